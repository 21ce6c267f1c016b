//! From a trace's coordinates to the level's: which point of the player, and which way up.

use super::{Anchor, Assumptions, YAxis};
use crate::pixels::{pixels, shown};
use crate::read::Row;
use crate::{Position, Trace};
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Buttons, Level};

/// The most rows whose places are tried against the level's walls and floors.
const SAMPLED_ROWS: usize = 300;

/// One way to read a trace's positions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    anchor: Anchor,
    y_axis: YAxis,
    /// Added to a position, once that is in pixels with `y` downward.
    offset: Position,
    /// Whether `offset` was chosen to put the first row at the start.
    pub(super) is_shifted: bool,
    scale: f64,
    /// What all of these add up to.
    shift: Position,
}

impl Frame {
    fn new(
        entry: &PlatformEntry,
        anchor: Anchor,
        y_axis: YAxis,
        offset: Position,
        scale: f64,
    ) -> Self {
        let blueprint = entry.level.blueprint();
        let (width, height) = (pixels(blueprint.movement.width), pixels(blueprint.movement.height));
        let (x, y) = match anchor {
            Anchor::Feet => (0.0, 0.0),
            Anchor::Centre => (0.0, height / 2.0),
            Anchor::TopLeft => (width / 2.0, height),
            Anchor::BottomLeft => (width / 2.0, 0.0),
        };
        let top = match y_axis {
            YAxis::Down | YAxis::UpFromTop => -entry.corner.1,
            YAxis::Up => blueprint.rows as f64 * pixels(blueprint.tile),
        };
        let shift = offset + Position { x: x - entry.corner.0, y: y + top };
        Self { anchor, y_axis, offset, is_shifted: false, scale, shift }
    }

    /// Every frame that the assumptions allow, with the likeliest first.
    pub(super) fn candidates(
        entry: &PlatformEntry,
        trace: &Trace,
        given: &Assumptions,
    ) -> Vec<Self> {
        let y_axes = [YAxis::Down, YAxis::Up, YAxis::UpFromTop];
        let anchors = [Anchor::Feet, Anchor::Centre, Anchor::TopLeft, Anchor::BottomLeft];
        let (mut named, mut shifted) = (Vec::new(), Vec::new());
        let falls_down = falls_toward_greater_y(trace);
        let is_allowed = |&y_axis: &YAxis| match given.y_axis {
            Some(own) => own == y_axis,
            None => falls_down.is_none_or(|down| down == (y_axis == YAxis::Down)),
        };
        for y_axis in y_axes.into_iter().filter(is_allowed) {
            let frame = |anchor, offset| Self::new(entry, anchor, y_axis, offset, given.scale);
            let allowed =
                anchors.into_iter().filter(|&it| given.anchor.is_none_or(|own| own == it));
            named.extend(allowed.map(|anchor| frame(anchor, given.offset.unwrap_or_default())));
            if given.anchor.is_none() && given.offset.is_none() {
                let offsets =
                    frame(Anchor::Feet, Position::default()).sprite_offsets(&entry.level, trace);
                shifted
                    .extend(offsets.map(|it| Self { is_shifted: true, ..frame(Anchor::Feet, it) }));
            }
        }
        [named, shifted].concat()
    }

    /// A sprite's origin may be anywhere about the collider. These offsets put the first row at the
    /// start, or the first row that stands on the floor under it.
    fn sprite_offsets(self, level: &Level, trace: &Trace) -> impl Iterator<Item = Position> {
        let mut state = level.start();
        let start = Position::of(level, &state);
        let first = start - self.feet(trace.rows[0].at);
        let lands = (0..600).any(|_| {
            level.step(&mut state, Buttons::NONE);
            state.is_grounded()
        });
        let standing = trace.rows.windows(4).find(|rows| is_level(rows)).filter(|_| lands);
        let landed = standing.map(|rows| Position {
            y: Position::of(level, &state).y - self.feet(rows[0].at).y,
            ..first
        });
        let movement = &level.blueprint().movement;
        let reach = 1.5 * pixels(movement.width.max(movement.height).max(level.blueprint().tile));
        landed.into_iter().chain([first]).filter(move |offset| offset.length() <= reach)
    }

    /// The middle of the feet, from the level's top left corner.
    pub(crate) fn feet(self, at: Position) -> Position {
        Position { x: at.x * self.scale, y: at.y * self.scale * self.sign() } + self.shift
    }

    /// The reverse of [`Self::feet`].
    pub(crate) fn logged(self, feet: Position) -> Position {
        let Position { x, y } = feet - self.shift;
        Position { x: x / self.scale, y: y / self.scale * self.sign() }
    }

    fn sign(self) -> f64 {
        if self.y_axis == YAxis::Down { 1.0 } else { -1.0 }
    }

    /// From 0 to 1: the share of rows that are in a wall or off the map, or of those that stand
    /// with nothing under them. It does not depend on the movement's numbers, which may be far off.
    pub(super) fn misfit(self, level: &Level, trace: &Trace) -> f64 {
        let (start, blueprint) = (level.start(), level.blueprint());
        let bottom = blueprint.rows as f64 * pixels(blueprint.tile);
        let is_lost = |feet: Position| {
            !(-bottom..=2.0 * bottom).contains(&feet.y) || feet.place(level, &start).is_none()
        };
        let standing = trace.rows.windows(4).filter(|rows| is_level(rows)).map(|rows| rows[1]);
        let share = |rows: &[Row], is_wrong: &dyn Fn(Position) -> bool| {
            let sample = rows.iter().step_by(rows.len().div_ceil(SAMPLED_ROWS).max(1));
            let count = sample.len().max(1);
            sample.filter(|row| is_wrong(self.feet(row.at))).count() as f64 / count as f64
        };
        // A game may hold the player still while they die, so a long wait counts as one row.
        let mut standing: Vec<_> = standing.collect();
        standing.dedup_by_key(|row| row.at);
        share(&trace.rows, &is_lost).max(share(&standing, &|feet| !feet.has_floor(level)))
    }

    pub(super) fn describe(self) -> String {
        let point = match self.anchor {
            _ if self.is_shifted => {
                let side = |by: f64, [less, more]: [&str; 2]| {
                    format!("{} px {}", shown(by.abs()), if by > 0.0 { less } else { more })
                };
                let across = side(self.offset.x, ["left of", "right of"]);
                format!(
                    "a point {across} the feet and {} them",
                    side(self.offset.y, ["above", "below"])
                )
            }
            Anchor::Feet => "the middle of the feet".into(),
            Anchor::Centre => "the collider's centre".into(),
            Anchor::TopLeft => "the collider's top left corner".into(),
            Anchor::BottomLeft => "the collider's bottom left corner".into(),
        };
        let y_axis = match self.y_axis {
            YAxis::Down => "y downward",
            YAxis::Up => "y upward from the map's bottom",
            YAxis::UpFromTop => "y upward from the map's top",
        };
        format!("{point}, with {y_axis}")
    }
}

/// Whether gravity pulls toward greater `y` in a trace. `None` if there is too little flight to
/// tell.
///
/// The second difference of `y` is the acceleration. Gravity gives it one sign on every tick of a
/// flight, and the ground gives it the other only at either end, so the commoner sign is gravity's.
fn falls_toward_greater_y(trace: &Trace) -> Option<bool> {
    let bends = trace.rows.windows(3).map(|it| it[0].at.y - 2.0 * it[1].at.y + it[2].at.y);
    let count = |sign: f64| bends.clone().filter(|bend| bend * sign > 0.002).count();
    let (greater, lesser) = (count(1.0), count(-1.0));
    // Whole pixels hide gravity's bend, and not the ground's.
    let is_plain = !trace.is_whole() && greater.max(lesser) > 3 * greater.min(lesser) + 6;
    is_plain.then_some(greater > lesser)
}

fn is_level(rows: &[Row]) -> bool {
    rows.iter().all(|row| (row.at.y - rows[0].at.y).abs() < 1e-3)
}
