//! How far a level takes each mechanic: shown, done, tested and combined.

use super::timeline::{MechanicUse, Timeline};
use super::{Basis, Fact};
use serde::Serialize;

/// What nearly every step of a platformer uses, so that using it with another is no combination.
const EVERYDAY: [&str; 4] = ["jump", "charge", "one-way", "cipher"];

/// The first time in a level that a mechanic gets to some stage.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Milestone {
    /// The ticks or moves of the route before it.
    pub step: usize,
    /// Where the player is.
    pub at: [usize; 2],
    /// The pressure that it is tested under, or the mechanic that it is combined with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub how: Option<&'static str>,
    /// What that rests on.
    pub basis: Basis,
}

/// One mechanic in one level.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Lesson {
    /// Its name, as in `needs`.
    pub mechanic: &'static str,
    /// Whether the level is proved unbeatable without it.
    pub needed: bool,
    /// A note or prompt names it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub told: Option<Milestone>,
    /// It comes into view, or is named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<Milestone>,
    /// It is used where a mistake costs little.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub done: Option<Milestone>,
    /// It is used under pressure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tested: Option<Milestone>,
    /// It is used together with another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub combined: Option<Milestone>,
}

/// What a level teaches, tests and gives.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Pillars {
    /// The mechanics that it names, or lets the player use safely.
    pub teaches: Vec<&'static str>,
    /// Those that it has the player use under pressure.
    pub tests: Vec<&'static str>,
    /// What there is to gain besides the win.
    pub rewards: Vec<Fact>,
}

impl Lesson {
    /// The four stages in their order, with their names.
    pub fn stages(&self) -> [(&'static str, Option<&Milestone>); 4] {
        [
            ("shown", &self.shown),
            ("done", &self.done),
            ("tested", &self.tested),
            ("combined", &self.combined),
        ]
        .map(|(name, stage)| (name, stage.as_ref()))
    }
}

impl Pillars {
    pub(crate) fn of(lessons: &[Lesson], rewards: Vec<Fact>) -> Self {
        let names = |is_so: fn(&&Lesson) -> bool| {
            lessons.iter().filter(is_so).map(|lesson| lesson.mechanic).collect()
        };
        Self {
            teaches: names(|lesson| lesson.told.is_some() || lesson.done.is_some()),
            tests: names(|lesson| lesson.tested.is_some()),
            rewards,
        }
    }
}

/// A lesson for each of `mechanics` that the level shows, uses or needs. In a puzzle, two mechanics
/// count as combined if the level needs both. Otherwise they must be used at the same time.
pub(crate) fn lessons(
    timeline: &Timeline,
    mechanics: &[&'static str],
    needs: &[&'static str],
    is_puzzle: bool,
) -> Vec<Lesson> {
    let stage = |step: usize, how, basis| {
        Some(Milestone { step, at: *timeline.places.get(step)?, how, basis })
    };
    let lesson = |&mechanic: &&'static str| {
        let first = |steps: &[(&str, usize)]| {
            steps.iter().filter(|(name, _)| *name == mechanic).map(|&(_, step)| step).min()
        };
        let mut uses: Vec<_> = timeline.uses.iter().filter(|it| it.mechanic == mechanic).collect();
        uses.sort_by_key(|it| it.steps.start);
        let needed = needs.contains(&mechanic);
        // A budget presses on every win alike. One route's dangers may be another's to avoid.
        let basis = if is_puzzle && needed { Basis::Proved } else { Basis::Measured };
        let used = |is_pressed: bool| {
            let one = uses.iter().find(|it| it.pressure.is_some() == is_pressed)?;
            stage(one.steps.start, one.pressure, basis)
        };
        let partner = |one: &MechanicUse| {
            if is_puzzle {
                return needs.iter().copied().find(|&other| needed && other != mechanic);
            }
            let coincides = |other: &&MechanicUse| {
                other.steps.start < one.steps.end && one.steps.start < other.steps.end
            };
            let others = timeline.uses.iter().filter(coincides).map(|other| other.mechanic);
            others.into_iter().find(|other| *other != mechanic && !EVERYDAY.contains(other))
        };
        let told = first(&timeline.told).and_then(|step| stage(step, None, Basis::Declared));
        let seen = first(&timeline.seen).and_then(|step| stage(step, None, Basis::Measured));
        let lesson = Lesson {
            mechanic,
            needed,
            shown: seen.into_iter().chain(told.clone()).min_by_key(|stage| stage.step),
            told,
            done: used(false),
            tested: used(true),
            combined: uses.iter().find_map(|it| stage(it.steps.start, Some(partner(it)?), basis)),
        };
        (needed || lesson.stages().iter().any(|(_, stage)| stage.is_some())).then_some(lesson)
    };
    mechanics.iter().filter_map(lesson).collect()
}
