//! What a platform player can see to steer by.

use super::side_paths::{SidePath, side_paths};
use crate::measure::figure::{Basis, Figure, rounded};
use crate::measure::route::{Playthrough, shows_landing, view};
use crate::measure::runs::stretches;
use levelproof_platform::{Area, Jump, Metrics};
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
    /// The parts that the route leaves alone. Absent if the ground in reach was not worked out.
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
    pub(crate) ticks: [usize; 2],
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

/// The screen at every few ticks.
pub(crate) fn views(route: &Playthrough) -> impl Iterator<Item = (usize, Area)> {
    let states = route.states.iter().enumerate().step_by(GLANCE);
    states.map(|(tick, state)| (tick, view(route.level, state)))
}

impl Navigation {
    pub(crate) fn of(route: &Playthrough, ground: &[Area], traps: &[Area]) -> Self {
        let blueprint = route.level.blueprint();
        let comfortable = blueprint.movement.ticks(Metrics::COMFORTABLE);
        let hard_jump = |jump: &Jump, ticks: Range<usize>| {
            let aimed_at = route.events.launches.last_turn(ticks).unwrap_or(jump.tick as usize);
            let window = jump.window.filter(|&window| window < comfortable || jump.dashes)?;
            Some(HardJump {
                window,
                seconds: rounded(blueprint.movement.seconds(window)),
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

fn longest_unmarked(route: &Playthrough) -> Option<Stretch> {
    let blueprint = route.level.blueprint();
    let marks = || {
        blueprint
            .landmarks
            .iter()
            .map(|it| &it.area)
            .chain(&blueprint.pickups)
            .chain(&blueprint.exits)
    };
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
