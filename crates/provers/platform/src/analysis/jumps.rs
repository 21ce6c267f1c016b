//! How fair each jump of a route is.

use crate::prover::bound::{BoundQuery, refute};
use crate::prover::search::{AirTime, COMFORTABLE, WIDEST, WindowMeter, air_times};
use crate::{Buttons, Dash, Inputs, Level, Outcome, Point, Reach, State, Ticks};
use levelproof_proof::Limits;

/// Whether a jump can be made with no dash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DashNeed {
    /// Inputs with no dash make it.
    Optional,
    /// Proved: with no dash, no flight from its platform lands there.
    Required,
    /// Neither was shown.
    Unknown,
}

impl DashNeed {
    /// The word for it in reports.
    pub fn name(self) -> &'static str {
        ["optional", "required", "unknown"][self as usize]
    }
}

/// A jump, or a drop off an edge, on a route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Jump {
    /// The ticks of the route before it.
    pub tick: u32,
    /// The last state on the ground or on a ladder.
    pub from: State,
    /// The state on landing, or on winning.
    pub to: State,
    /// The nearest point of the platform that it lands on.
    pub landing: Point,
    /// The take-off ticks in a row that make it, up to a second's worth. A drop has none.
    pub window: Option<Ticks>,
    /// Whether the route dashes in it.
    pub dashes: bool,
    /// Absent in a game with no dash.
    pub dash: Option<DashNeed>,
    /// Whether running on without jumping is fatal.
    pub is_deadly: bool,
}

impl Jump {
    /// A window this wide, in sixtieths of a second, needs no timing and is not measured further.
    pub const WIDEST: u32 = WIDEST;
    /// A forgiving route gains nothing by a wider window than this, in the same.
    pub const AMPLE: u32 = COMFORTABLE;
}

/// The jumps and drops of a route from the start.
pub fn jumps(level: &Level, route: &Inputs, limits: &Limits) -> Vec<Jump> {
    let window_meter = WindowMeter::new(level);
    // A wall elsewhere can put the player on any phase, so the exact bound from one state would
    // prove too much. A dash no faster than running, in place of none, rules that bound out.
    let idle_dash = Dash { speed: level.blueprint.movement.run_speed, ticks: 1, cost: 0 };
    let dashless = level.blueprint.movements().find_map(|movement| movement.dash).map(|_| {
        level.altered(|blueprint| blueprint.change_movement(|it| it.dash = Some(idle_dash)))
    });
    let jump = |air_time: AirTime| Jump {
        tick: air_time.tick,
        from: air_time.from,
        to: air_time.to,
        landing: landing(level, &air_time),
        window: air_time
            .run_up
            .map(|_| window_meter.window(&air_time, level.blueprint.movement.ticks(WIDEST))),
        dashes: air_time.dashes(),
        dash: dashless
            .as_ref()
            .map(|dashless| dash_need(dashless, &window_meter, &air_time, limits)),
        is_deadly: air_time.run_up.is_some() && is_deadly(level, &air_time),
    };
    air_times(level, level.start(), route).into_iter().map(jump).collect()
}

fn landing(level: &Level, air_time: &AirTime) -> Point {
    let half = level.blueprint.movement.width / 2;
    match level
        .platform_under(&air_time.to)
        .map(|platform| level.platform_at(platform, air_time.to.clock))
    {
        Some((span, y)) => (air_time.from.x.clamp(span.low, span.high) + half, y),
        None => (air_time.to.x + half, air_time.to.y),
    }
}

fn dash_need(
    dashless: &Level,
    window_meter: &WindowMeter,
    air_time: &AirTime,
    limits: &Limits,
) -> DashNeed {
    if !air_time.dashes() || window_meter.works_without_dash(air_time) {
        return DashNeed::Optional;
    }
    let (source, target) =
        (dashless.platform_under(&air_time.from), dashless.platform_under(&air_time.to));
    // The bound does not say which ladders are caught.
    if target.is_none() && !air_time.wins {
        return DashNeed::Unknown;
    }
    let is_enough = |reach: &Reach| {
        reach.touches_exit()
            || reach.may_win
            || target.is_some_and(|target| reach.stands_on(dashless, target))
    };
    let full = dashless.start().charge;
    let question = BoundQuery {
        from: State { charge: full, ..air_time.from.without_dash() },
        respawns: false,
        goes_on_from: &|platform, _| source.is_none_or(|source| source == platform),
        is_enough: &is_enough,
    };
    if matches!(refute(dashless, &question, limits), Ok(Some(_))) {
        DashNeed::Required
    } else {
        DashNeed::Unknown
    }
}

fn is_deadly(level: &Level, air_time: &AirTime) -> bool {
    let (mut state, run) = (air_time.from, Buttons::toward(air_time.direction()));
    for _ in 0..air_time.buttons.len() + level.blueprint.movement.ticks(WIDEST) as usize {
        let before = state;
        match level.step(&mut state, run) {
            outcome if level.is_in_doubt(&before, &state, outcome) => return false,
            Outcome::Alive
                if !state.is_grounded() || (air_time.to.x - state.x) * air_time.direction() > 0 => {
            }
            outcome => return matches!(outcome, Outcome::Died(_)),
        }
    }
    false
}
