//! A level's boxes, indexed by where the player can be.
//!
//! Each box is grown by the collider, so that the player is a point: the left edge and the feet.
//! Heights at which the same boxes are met form a band, in which each box is a span of `x`.

use crate::floor::{Ceiling, Floor, ceilings, floors};
use crate::{Area, Blueprint, Movement, Unmodelled};

/// Values of `x` from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub(crate) low: i32,
    pub(crate) high: i32,
}

impl Span {
    /// Where the player overlaps a box from side to side.
    pub(crate) fn across(area: Area, movement: &Movement) -> Self {
        Self { low: area.left - movement.width + 1, high: area.right - 1 }
    }

    pub(crate) fn has(self, x: i32) -> bool {
        (self.low..=self.high).contains(&x)
    }

    /// What is in both, which is nothing if `low` is above `high`.
    pub(crate) fn common(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub(crate) fn widened(self, by: i32) -> Self {
        Self { low: self.low - by, high: self.high + by }
    }

    pub(crate) fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }
}

/// Spans in rising order that do not touch.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spans(Vec<Span>);

impl FromIterator<Span> for Spans {
    fn from_iter<I: IntoIterator<Item = Span>>(spans: I) -> Self {
        let mut spans: Vec<_> = spans.into_iter().collect();
        spans.sort_unstable();
        spans.dedup_by(|next, last| {
            let joins = next.low <= last.high + 1;
            last.high = if joins { last.high.max(next.high) } else { last.high };
            joins
        });
        Self(spans)
    }
}

impl Spans {
    pub(crate) fn all(&self) -> &[Span] {
        &self.0
    }

    /// Those that end at or after `x`.
    #[inline]
    pub(crate) fn from(&self, x: i32) -> &[Span] {
        &self.0[self.0.partition_point(|span| span.high < x)..]
    }

    #[inline]
    pub(crate) fn has(&self, x: i32) -> bool {
        self.from(x).first().is_some_and(|span| span.low <= x)
    }

    /// The parts of `whole` that they cover.
    #[inline]
    pub(crate) fn within(&self, whole: Span) -> impl Iterator<Item = Span> + '_ {
        let met = self.from(whole.low).iter().take_while(move |span| span.low <= whole.high);
        met.map(move |span| span.common(whole))
    }

    /// The parts of `whole` that they leave.
    #[inline]
    pub(crate) fn gaps(&self, whole: Span) -> impl Iterator<Item = Span> + '_ {
        let mut low = whole.low;
        let covered = self.within(whole).chain([Span { low: whole.high + 1, high: whole.high }]);
        covered.filter_map(move |span| {
            let gap = Span { low: std::mem::replace(&mut low, span.high + 1), high: span.low - 1 };
            (gap.low <= gap.high).then_some(gap)
        })
    }
}

/// Something that acts when touched, with its index in the blueprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// One that pulses or waits for a relay.
    Light(usize),
    Clue(usize),
    Relay(usize),
    Terminal(usize),
    Checkpoint(usize),
    Pickup(usize),
    /// Feet on its top count as touching it.
    Ladder(usize),
    Exit,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Band {
    /// The sides of the map among them.
    pub(crate) walls: Spans,
    pub(crate) spikes: Spans,
    /// The lights that are always on.
    pub(crate) light: Spans,
    /// Where the player touches a ladder and no wall.
    pub(crate) rungs: Spans,
    /// The ground that the simulation leaves out.
    pub(crate) unmodelled: Spans,
    /// In rising order of `low`.
    triggers: Vec<(Span, Trigger)>,
    widest_trigger: i32,
}

impl Band {
    /// The room between the walls on either side of a free `x`.
    #[inline]
    pub(crate) fn room(&self, x: i32) -> Span {
        let walls = self.walls.all();
        let next = walls.partition_point(|wall| wall.high < x).clamp(1, walls.len() - 1);
        Span { low: walls[next - 1].high + 1, high: walls[next].low - 1 }
    }

    pub(crate) fn has_triggers(&self) -> bool {
        !self.triggers.is_empty()
    }

    #[inline]
    pub(crate) fn triggers(&self, touched: Span) -> impl Iterator<Item = (Span, Trigger)> + '_ {
        let first = self.triggers.partition_point(|(span, _)| {
            span.low < touched.low.saturating_sub(self.widest_trigger)
        });
        let near =
            self.triggers[first..].iter().take_while(move |(span, _)| span.low <= touched.high);
        near.copied().filter(move |(span, _)| span.meets(touched))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    /// The height at which each band begins. The first reaches up for ever.
    pub(crate) tops: Vec<i32>,
    pub(crate) bands: Vec<Band>,
    /// From the highest down, as are `ceilings`.
    pub(crate) floors: Vec<Floor>,
    pub(crate) ceilings: Vec<Ceiling>,
}

/// Beyond anywhere that the player can be, and small enough to add to.
const FAR: i32 = 1 << 30;

/// The most spans in all bands, which bounds memory when tall boxes cross many heights.
const MOST_SPANS: usize = 8_000_000;

enum Stuff {
    Wall,
    Spikes,
    Light,
    Unmodelled,
    Trigger(Trigger),
}

impl Terrain {
    /// `None` if the boxes are too many. `is_steady` says of each light whether it is always on.
    pub(crate) fn new(plan: &Blueprint, is_steady: impl Fn(usize) -> bool) -> Option<Self> {
        let (movement, boxes) = (&plan.movement, boxes(plan, is_steady));
        let heights = |area: &Area| [area.top + 1, area.bottom + movement.height];
        let mut tops: Vec<_> = boxes
            .iter()
            .flat_map(|(area, _)| heights(area))
            .chain(plan.platforms.iter().map(|platform| platform.area.top + 1))
            .chain(plan.ladders.iter().map(|ladder| ladder.top + 1))
            .chain([i32::MIN])
            .collect();
        tops.sort_unstable();
        tops.dedup();

        let bands_of = |area: &Area| {
            let [first, end] = heights(area).map(|y| tops.partition_point(|&top| top < y));
            first..end
        };
        if boxes.iter().map(|(area, _)| bands_of(area).len()).sum::<usize>() > MOST_SPANS {
            return None;
        }
        let mut met = vec![Vec::new(); tops.len()];
        for (area, stuff) in &boxes {
            bands_of(area).for_each(|band| met[band].push((Span::across(*area, movement), stuff)));
        }
        let width = plan.columns as i32 * plan.tile;
        let sides =
            [Span { low: -FAR, high: -1 }, Span { low: width - movement.width + 1, high: FAR }];
        let bands = met.iter().map(|met| band(met, sides)).collect();
        let mut terrain = Self { tops, bands, floors: Vec::new(), ceilings: ceilings(plan) };
        terrain.floors = floors(plan, &terrain);
        Some(terrain)
    }

    #[inline]
    pub(crate) fn band_index(&self, y: i32) -> usize {
        self.tops.partition_point(|&top| top <= y) - 1
    }

    /// The same, when it is known to be close to the band `near`.
    #[inline]
    pub(crate) fn band_near(&self, mut near: usize, y: i32) -> usize {
        while self.tops[near] > y {
            near -= 1;
        }
        while self.tops.get(near + 1).is_some_and(|&top| top <= y) {
            near += 1;
        }
        near
    }

    #[inline]
    pub(crate) fn band(&self, y: i32) -> &Band {
        &self.bands[self.band_index(y)]
    }

    /// The floors that feet at `y` would pass through on their way to `to`, highest first.
    #[inline]
    pub(crate) fn floors_between(&self, y: i32, to: i32) -> impl Iterator<Item = &Floor> {
        let first = self.floors.partition_point(|floor| floor.y < y);
        self.floors[first..].iter().take_while(move |floor| floor.y < to)
    }

    /// The ceilings that stop feet at `y` on their way up to `to`, lowest first.
    #[inline]
    pub(crate) fn ceilings_between(&self, y: i32, to: i32) -> impl Iterator<Item = &Ceiling> {
        let end = self.ceilings.partition_point(|ceiling| ceiling.y <= y);
        self.ceilings[..end].iter().rev().take_while(move |ceiling| ceiling.y > to)
    }
}

fn boxes(plan: &Blueprint, is_steady: impl Fn(usize) -> bool) -> Vec<(Area, Stuff)> {
    let mut boxes = Vec::new();
    let mut triggers = |areas: Vec<Area>, trigger: fn(usize) -> Trigger| {
        boxes.extend(
            areas
                .into_iter()
                .enumerate()
                .map(|(index, area)| (area, Stuff::Trigger(trigger(index)))),
        );
    };
    triggers(plan.clues.iter().map(|clue| clue.area).collect(), Trigger::Clue);
    triggers(plan.relays.iter().map(|relay| relay.area).collect(), Trigger::Relay);
    triggers(plan.terminals.iter().map(|terminal| terminal.area).collect(), Trigger::Terminal);
    triggers(
        plan.checkpoints.iter().map(|&cell| Area::of_cell(cell, plan.tile)).collect(),
        Trigger::Checkpoint,
    );
    triggers(plan.pickups.clone(), Trigger::Pickup);
    if !plan.wins_by_collecting {
        triggers(plan.exits.clone(), |_| Trigger::Exit);
    }
    let with_top = |&ladder: &Area| Area { top: ladder.top - 1, ..ladder };
    triggers(plan.ladders.iter().map(with_top).collect(), Trigger::Ladder);
    let unmodelled = plan.unmodelled.iter().filter_map(Unmodelled::ground);
    boxes.extend(unmodelled.map(|area| (area, Stuff::Unmodelled)));
    boxes.extend(plan.walls.iter().map(|&area| (area, Stuff::Wall)));
    boxes.extend(plan.spikes.iter().map(|&area| (area, Stuff::Spikes)));
    let light =
        |index| if is_steady(index) { Stuff::Light } else { Stuff::Trigger(Trigger::Light(index)) };
    boxes.extend(plan.lights.iter().enumerate().map(|(index, lamp)| (lamp.area, light(index))));
    boxes
}

fn band(met: &[(Span, &Stuff)], sides: [Span; 2]) -> Band {
    let spans = |wanted: fn(&Stuff) -> bool| {
        met.iter().filter(move |(_, stuff)| wanted(stuff)).map(|(span, _)| *span)
    };
    let trigger = |(span, stuff): &(Span, &Stuff)| {
        if let Stuff::Trigger(trigger) = stuff { Some((*span, *trigger)) } else { None }
    };
    let mut triggers: Vec<_> = met.iter().filter_map(trigger).collect();
    triggers.sort_by_key(|(span, _)| span.low);
    let walls: Spans = spans(|stuff| matches!(stuff, Stuff::Wall)).chain(sides).collect();
    let ladders = spans(|stuff| matches!(stuff, Stuff::Trigger(Trigger::Ladder(_))));
    Band {
        rungs: ladders.flat_map(|ladder| walls.gaps(ladder)).collect(),
        unmodelled: spans(|stuff| matches!(stuff, Stuff::Unmodelled)).collect(),
        walls,
        spikes: spans(|stuff| matches!(stuff, Stuff::Spikes)).collect(),
        light: spans(|stuff| matches!(stuff, Stuff::Light)).collect(),
        widest_trigger: triggers.iter().map(|(span, _)| span.high - span.low).max().unwrap_or(0),
        triggers,
    }
}
