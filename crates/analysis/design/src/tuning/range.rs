//! How far one number can go one way before some level is lost.

use super::TunedLevel;
use levelproof_platform::{Inputs, Limits, Mechanic, Obstacle, Proof, Verdict};
use std::collections::HashMap;

/// Which way a number is changed. A negative one falls toward 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Adjustment {
    Fall,
    Rise,
}

impl Adjustment {
    /// The most that is tried, in percent.
    pub fn furthest(self) -> u32 {
        match self {
            Self::Fall => 90,
            Self::Rise => 100,
        }
    }

    fn factor(self, percent: u32) -> f64 {
        1.0 + f64::from(percent) / if self == Self::Fall { -100.0 } else { 100.0 }
    }
}

/// How a level stops being the one that was designed.
#[derive(Clone, Debug, PartialEq)]
pub enum Breakage {
    /// It is proved unbeatable.
    Broken(Obstacle),
    /// These inputs win it without a mechanic that it needs today.
    Skipped(Mechanic, Inputs),
}

/// The value of a number at which something changes, and the level in which it does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Threshold {
    /// The level's index.
    pub level: usize,
    /// How far the value is from today's, in percent.
    pub percent: u32,
    /// The number in that level, since each may have its own.
    pub value: f64,
}

/// What was found for one number and one way.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tolerance {
    /// The furthest value at which every level was won.
    pub wins_to: Threshold,
    /// Whether some level's verdict is unknown just past that.
    pub is_unsettled: bool,
    /// The nearest value at which a level is proved unbeatable.
    pub broken: Option<(Threshold, Breakage)>,
    /// The nearest value at which a level was won without a mechanic that it needs.
    pub skipped: Option<(Threshold, Breakage)>,
    /// Whether some search for such a win was left unsettled, so that a nearer one may exist.
    pub may_be_skipped_sooner: bool,
}

/// A level to solve, perhaps with a mechanic taken out.
#[derive(Clone, Copy)]
struct Variant {
    /// The level's index.
    level: usize,
    without: Option<Mechanic>,
}

/// The search along one number in one direction, which remembers each proof that it makes.
struct Bisection<'a> {
    subjects: &'a [&'a TunedLevel<'a>],
    key: &'a str,
    way: Adjustment,
    limits_for: &'a dyn Fn(usize) -> Limits,
    /// By the variant and the value's bits. `None` for a value that cannot be simulated.
    proofs: HashMap<(usize, Option<&'static str>, u64), Option<Proof>>,
}

/// Finds how far the number `key` can change one way before some level breaks. Every level must
/// have a win, and that number. `limits_for` gives the limits for one search of a level, by its index.
pub fn range(
    subjects: &[&TunedLevel],
    key: &str,
    way: Adjustment,
    limits_for: &dyn Fn(usize) -> Limits,
) -> Tolerance {
    let mut bisection = Bisection { subjects, key, way, limits_for, proofs: HashMap::new() };
    let levels: Vec<Variant> =
        (0..subjects.len()).map(|level| Variant { level, without: None }).collect();
    let needs = subjects.iter().enumerate();
    let needs: Vec<Variant> = needs
        .flat_map(|(level, it)| {
            it.needs.iter().map(move |&need| Variant { level, without: Some(need) })
        })
        .collect();

    let unproved = bisection.nearest(&levels, way.furthest(), |it| it != Some(Verdict::Beatable));
    let (percent, level) =
        unproved.map_or((way.furthest(), 0), |(at, variant)| (at - 1, variant.level));
    let is_unsettled = unproved
        .is_some_and(|(at, variant)| bisection.verdict(variant, at) == Some(Verdict::Unknown));
    let broken = bisection.nearest(&levels, way.furthest(), |it| it == Some(Verdict::Unbeatable));
    // What can be skipped in a game that is already broken is of no interest.
    let last = broken.map_or(way.furthest(), |(at, _)| at - 1);
    let skipped = bisection.nearest(&needs, last, |it| it == Some(Verdict::Beatable));
    let before_skip = skipped.map_or(last, |(at, _)| at - 1);
    let may_be_skipped_sooner =
        needs.iter().any(|&it| bisection.verdict(it, before_skip) == Some(Verdict::Unknown));
    Tolerance {
        wins_to: bisection.limit(level, percent),
        is_unsettled,
        broken: broken.and_then(|(at, variant)| bisection.loss(variant, at)),
        skipped: skipped.and_then(|(at, variant)| bisection.loss(variant, at)),
        may_be_skipped_sooner,
    }
}

impl Bisection<'_> {
    fn limit(&self, level: usize, percent: u32) -> Threshold {
        let value = self.subjects[level].numbers.scaled(self.key, self.way.factor(percent));
        Threshold { level, percent, value: value.expect("every subject has the number") }
    }

    fn proof(&mut self, Variant { level, without }: Variant, percent: u32) -> Option<&Proof> {
        let (subject, value) = (self.subjects[level], self.limit(level, percent).value);
        let asked = (level, without.map(Mechanic::name), value.to_bits());
        let prove = || {
            let changed = subject.numbers.level_with(self.key, value)?;
            Some(subject.prove(changed, without, &(self.limits_for)(level)))
        };
        self.proofs.entry(asked).or_insert_with(prove).as_ref()
    }

    fn verdict(&mut self, variant: Variant, percent: u32) -> Option<Verdict> {
        match (percent, variant.without) {
            (0, None) => Some(Verdict::Beatable),
            (0, Some(_)) => Some(Verdict::Unbeatable),
            _ => self.proof(variant, percent).map(Proof::verdict),
        }
    }

    fn loss(&mut self, variant: Variant, percent: u32) -> Option<(Threshold, Breakage)> {
        let loss = match (self.proof(variant, percent)?, variant.without) {
            (Proof::Unbeatable(obstacle), None) => Breakage::Broken(obstacle.clone()),
            (Proof::Beatable(inputs), Some(mechanic)) => {
                Breakage::Skipped(mechanic, inputs.clone())
            }
            _ => return None,
        };
        Some((self.limit(variant.level, percent), loss))
    }

    /// The least percentage, up to `last`, at which some variant's verdict is a wanted one.
    ///
    /// A variant needs a bisection only if it beats the nearest so far, which few do. The round
    /// goes on until all have been tried just short of the nearest.
    fn nearest(
        &mut self,
        variants: &[Variant],
        mut last: u32,
        is_wanted: fn(Option<Verdict>) -> bool,
    ) -> Option<(u32, Variant)> {
        /// An extreme value is slow to search and often cannot be simulated, so these come first.
        const STOPS: [u32; 2] = [25, 50];
        let (mut nearest, mut passed) = (None, 0);
        for &variant in variants.iter().cycle() {
            if passed == variants.len() || last == 0 {
                break;
            }
            let stops = STOPS.into_iter().filter(|&stop| stop < last && nearest.is_none());
            let mut stops = stops.chain([last]).collect::<Vec<_>>().into_iter();
            let Some(mut high) = stops.find(|&it| is_wanted(self.verdict(variant, it))) else {
                passed += 1;
                continue;
            };
            let mut low = 0;
            while high - low > 1 {
                let middle = u32::midpoint(low, high);
                if is_wanted(self.verdict(variant, middle)) { high = middle } else { low = middle }
            }
            nearest = Some((high, variant));
            last = low;
            passed = 1;
        }
        nearest
    }
}
