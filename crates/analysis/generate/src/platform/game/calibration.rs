//! Finds a dash gap and a Watcher's sweep that suit a game, by playing them in small test levels.

use super::sizes::Sizes;
use crate::{GenerateError, Rng};
use levelproof_platform::{
    Area, Blueprint, Buttons, Cell, Dash, Goal, Level, Light, Limits, Mechanic, Metrics, Outcome,
    PIXEL, Query, Watcher, find_inputs, forgiving_route, jumps, needs,
};

/// How far ahead of the player a landing is safely in view.
const MAX_LANDING_DISTANCE: i32 = 310 * PIXEL;

/// A flat floor with `rows` of air over it, the start at its left end and the exit at its right.
struct TestLevel(Blueprint);

impl TestLevel {
    fn new(sizes: &Sizes, columns: i32, rows: i32) -> Self {
        let mut test = Self(Blueprint::new(columns as usize, rows as usize + 2, sizes.movement));
        test.0.tile = sizes.tile;
        test.0.start = Cell { column: sizes.runway as usize / 2, row: rows as usize };
        test.0.walls = vec![test.band(0, columns, 0), test.band(0, columns, rows + 1)];
        test.0.exits = vec![test.band(columns - 1, columns, rows)];
        test
    }

    fn band(&self, left: i32, right: i32, row: i32) -> Area {
        let tile = self.0.tile;
        Area { left: left * tile, top: row * tile, right: right * tile, bottom: (row + 1) * tile }
    }

    fn lit(mut self, left: i32, right: i32) -> Result<Level, GenerateError> {
        let area = self.band(left, right, 0).hull(self.band(left, right, self.0.rows as i32 - 1));
        self.0.lights.push(Light { area, name: None, pulse: None });
        Level::new(self.0)
            .map_err(|error| GenerateError::new(format!("the game does not fit: {error}")))
    }
}

/// A gap that needs a dash, and is fair with one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DashGap {
    pub(crate) width: i32,
    /// The height of the roof that must be over it, to cut long flights short.
    pub(crate) roof: Option<i32>,
    /// Whether spikes must lie just under its lip, so that no air jump is made from below.
    pub(crate) is_shallow: bool,
    /// Whether the need is proved. With air jumps it may only be likely.
    pub(crate) is_proved: bool,
}

/// The gap that is proved to need a dash, or failing that one where no other way is found.
pub(crate) fn dash_gap(sizes: &Sizes, limits: &Limits) -> Result<DashGap, GenerateError> {
    let (is_shallow, mut unproved) = (sizes.movement.air_jumps > 0, Vec::new());
    for height in (sizes.player_height..=sizes.headroom).rev() {
        let is_open = height == sizes.headroom && !is_shallow;
        let jumpable = sizes.metrics.gaps.iter().filter(|gap| is_open && gap.window > 0).count();
        for width in jumpable as i32 + 1..=MAX_LANDING_DISTANCE / sizes.tile {
            let roof = (!is_open).then_some(height);
            let gap = DashGap { width, roof, is_shallow, is_proved: false };
            let level = gap.test_level(sizes, sizes.movement.dash)?;
            if needs(&level, Mechanic::Dash, limits).map_err(GenerateError::unproved)? {
                if is_fair(&level, limits)? {
                    return Ok(DashGap { is_proved: true, ..gap });
                }
                break;
            }
            // Two are enough: the second is a little further from what a jump can do.
            if unproved.len() < 2 {
                let dashless = gap.test_level(sizes, None)?;
                let way = find_inputs(&dashless, Query::to(Goal::Exit), limits);
                if way.map_err(GenerateError::unproved)?.is_none() && is_fair(&level, limits)? {
                    unproved.push(gap);
                }
            }
        }
    }
    unproved.pop().ok_or_else(|| {
        GenerateError::new(
            "in this game no gap on the screen both needs a dash and is fair with one",
        )
        .help("leave `dash` out of the route, or make the dash longer")
    })
}

impl DashGap {
    fn test_level(self, sizes: &Sizes, dash: Option<Dash>) -> Result<Level, GenerateError> {
        let (approach, height) = (2 * sizes.runway, self.roof.unwrap_or(sizes.headroom));
        let (far_side, columns) = (approach + self.width, 2 * approach + self.width);
        let mut test = TestLevel::new(sizes, columns, height);
        test.0.movement.dash = dash;
        test.0.walls[1] = test.band(0, approach, height + 1);
        test.0.walls.push(test.band(far_side, columns, height + 1));
        let bed = test.band(approach, far_side, height + 1);
        test.0.spikes.extend(self.is_shallow.then_some(Area { top: bed.centre().1, ..bed }));
        test.lit(0, columns)
    }
}

fn is_fair(level: &Level, limits: &Limits) -> Result<bool, GenerateError> {
    let Some(route) = forgiving_route(level, limits).map_err(GenerateError::unproved)? else {
        return Ok(false);
    };
    let fair = level.blueprint().movement.ticks(Metrics::FAIR);
    Ok(jumps(level, &route, limits).iter().all(|jump| {
        jump.window.is_none_or(|window| window >= fair)
            && jump.landing.0 - level.body(&jump.from).centre().0 <= MAX_LANDING_DISTANCE
    }))
}

/// A Watcher's settings, in a level file's units.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep {
    pub(crate) angles: [i32; 2],
    pub(crate) cone: i32,
    pub(crate) range: i32,
    pub(crate) tenths: u32,
}

/// Finds a sweep over `half` tiles of light on each side of an eye that is `height` cells over the
/// floor.
///
/// A player who runs past must have a fair while in which to set off. If possible there is also a
/// wrong moment to set off, and no safety in standing still.
pub(crate) fn sweep(
    sizes: &Sizes,
    half: i32,
    height: i32,
    rng: &mut Rng,
) -> Result<Sweep, GenerateError> {
    const TRIES: usize = 60;
    const PHASES: u32 = 24;
    let range = (half * half + height * height - 1).isqrt() + 1;
    let (side, rows) = (range + sizes.runway, height + 1);
    let mut gentle = None;
    for _ in 0..TRIES {
        let mut between = |low, high| rng.between(low..=high) as i32;
        let angles = [-5 * between(8, 16), 5 * between(8, 16)];
        let (cone, tenths) = (2 * between(13, 25), 2 * between(12, 20) as u32);
        let period = sizes.movement.ticks(6 * tenths);
        let mut test = TestLevel::new(sizes, 2 * side + 1, rows);
        let eye = test.band(side, side + 1, rows - height).centre();
        test.0.watchers =
            vec![Watcher { eye, sweep: angles, cone, range: range * sizes.tile, period }];
        test.0.movement.charge = None;
        let level = test.lit(side - half, side + half + 1)?;
        let lives: Vec<_> =
            (0..PHASES).map(|phase| survives(&level, phase * period / PHASES)).collect();
        let twice = lives.repeat(2);
        let longest = twice.split(|lives| !lives).map(<[_]>::len).max().unwrap_or(0) as u32;
        let deaths = lives.iter().filter(|&&lives| !lives).count() as u32;
        let sweep = Sweep { angles, cone, range, tenths };
        // The cone crosses its angles in half a period, so it is on one place for this long.
        let dwell = cone as u32 * period / 2 / (angles[1] - angles[0]) as u32;
        let kills_idlers = dwell > u32::from(sizes.movement.warning_ticks) + 1;
        if longest >= PHASES / 2 && deaths >= PHASES / 6 && kills_idlers {
            return Ok(sweep);
        }
        gentle = gentle.or((longest >= PHASES / 4).then_some(sweep));
    }
    gentle.ok_or_else(|| {
        GenerateError::new(
            "in this game no Watcher that was tried leaves a fair moment to run past",
        )
        .help("leave `W` out of the route, or make `watcher_warning` longer")
    })
}

/// Whether a player who waits so many ticks, and then runs, gets past.
fn survives(level: &Level, wait: u32) -> bool {
    let mut state = level.start();
    let buttons = (0..wait).map(|_| Buttons::NONE).chain((0..100_000).map(|_| Buttons::RIGHT));
    let mut outcomes = buttons.map(|buttons| level.step(&mut state, buttons));
    !matches!(outcomes.find(|&outcome| outcome != Outcome::Alive), Some(Outcome::Died(_)))
}
