//! What a platform player can see to steer by.

use super::figure::rounded;
use super::replayed::Replayed;
use super::side_paths::{SidePath, side_paths};
use super::trace::stretches;
use super::{Basis, Figure};
use levelproof_platform::{Area, Jump, Level, Metrics, PIXEL, State};
use serde::Serialize;
use std::ops::Range;

/// The ticks between one look at the screen and the next.
const GLANCE: usize = 6;

/// How easy a level is to find a way through.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Navigation {
    /// The longest part of the route with no landmark, pickup or exit in view, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub longest_unmarked: Option<Stretch>,
    /// Absent if the ground in reach was not worked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side_paths: Option<Vec<SidePath>>,
    /// The jumps with less than a comfortable window, or a dash, in order.
    pub hard_jumps: Vec<HardJump>,
}

/// A part of the route.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stretch {
    /// How long it takes.
    pub seconds: Figure,
    /// Its first cell.
    pub from: [usize; 2],
    /// The cell halfway along.
    pub middle: [usize; 2],
    /// Its last cell.
    pub to: [usize; 2],
    /// Its first and last tick.
    #[serde(skip)]
    pub(super) ticks: [usize; 2],
}

/// A jump that takes aiming.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct HardJump {
    /// The last cell on the ground.
    pub at: [usize; 2],
    /// The ticks of the route before it.
    pub tick: u32,
    /// The take-off ticks in a row that make it.
    pub window: u32,
    /// How long those take.
    pub seconds: f64,
    /// Whether the route dashes in it.
    pub dashes: bool,
    /// Whether it is fatal to miss.
    pub deadly: bool,
    /// Whether the landing is on the screen at take-off.
    pub landing_in_view: bool,
    /// What this rests on.
    pub basis: Basis,
}

/// 640×360 pixels, centred on the player and kept inside the map.
fn view(level: &Level, state: &State) -> Area {
    let (plan, (x, y)) = (level.blueprint(), level.body(state).centre());
    let (width, height) = (640 * PIXEL, 360 * PIXEL);
    let first = |middle: i32, length: i32, tiles: usize| {
        (middle - length / 2).min(tiles as i32 * plan.tile - length).max(0)
    };
    let (left, top) = (first(x, width, plan.columns), first(y, height, plan.rows));
    Area { left, top, right: left + width, bottom: top + height }
}

pub(crate) fn shows_landing(level: &Level, from: &State, jump: &Jump) -> bool {
    // A platform on top of the map has its surface at the very edge of the view.
    view(level, from).grown(1, 1).contains((jump.landing.0, jump.landing.1.max(0)))
}

/// The screen at every few ticks.
pub(super) fn views(route: &Replayed) -> impl Iterator<Item = (usize, Area)> {
    let states = route.states.iter().enumerate().step_by(GLANCE);
    states.map(|(tick, state)| (tick, view(route.level, state)))
}

impl Navigation {
    pub(super) fn of(route: &Replayed, ground: &[Area], traps: &[Area]) -> Self {
        let plan = route.level.blueprint();
        let comfortable = plan.movement.ticks(Metrics::COMFORTABLE);
        let hard_jump = |jump: &Jump, ticks: Range<usize>| {
            let aimed_at = route.events.launches.last_turn(ticks).unwrap_or(jump.tick as usize);
            let window = jump.window.filter(|&window| window < comfortable || jump.dashes)?;
            Some(HardJump {
                window,
                seconds: rounded(plan.movement.seconds(window)),
                at: route.place(jump.tick as usize),
                tick: jump.tick,
                dashes: jump.dashes,
                deadly: jump.is_deadly,
                landing_in_view: shows_landing(route.level, &route.states[aimed_at], jump),
                basis: Basis::Measured,
            })
        };
        Self {
            longest_unmarked: longest_unmarked(route),
            side_paths: (!ground.is_empty()).then(|| side_paths(route, ground, traps)),
            hard_jumps: route
                .flights
                .iter()
                .filter_map(|(jump, ticks)| hard_jump(jump, ticks.clone()))
                .collect(),
        }
    }

    /// The side paths that lead nowhere and hold nothing. One with a trap in it has a finding instead.
    pub fn bare_dead_ends(&self) -> impl Iterator<Item = &SidePath> {
        self.side_paths
            .iter()
            .flatten()
            .filter(|path| !path.rejoins && !path.rewarded && !path.trapped)
    }
}

fn longest_unmarked(route: &Replayed) -> Option<Stretch> {
    let plan = route.level.blueprint();
    let marks = || plan.landmarks.iter().map(|it| &it.area).chain(&plan.pickups).chain(&plan.exits);
    let is_bare = |(_, view): (usize, Area)| !marks().any(|mark| mark.overlaps(view));
    let glances = stretches(views(route).map(is_bare)).into_iter().max_by_key(|it| it.len())?;
    let (first, last) = (glances.start * GLANCE, (glances.end - 1) * GLANCE);
    Some(Stretch {
        seconds: Basis::Measured.of(route.seconds(glances.len() * GLANCE)),
        from: route.place(first),
        middle: route.place(first.midpoint(last)),
        to: route.place(last),
        ticks: [first, last],
    })
}
