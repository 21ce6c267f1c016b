//! A bound that was derived by hand from the rules that the built-in games use. It is several times
//! as quick as the bound on boxes, is exact about whole steps of running, and follows charge.
//!
//! Between collisions, vertical motion does not depend on `x`. So one vertical state carries a whole
//! cloud of `x`, and a tick widens the cloud and cuts it by what is at that height. Flight has no
//! cycles, so only landings are stored. Buttons, the buffer and the facing are left out, timed
//! pieces may be in any phase, and a Watcher may both be passed and kill. Air jumps and ladders add
//! places to fly from, at heights that the simulation keeps few.

mod closure;
mod cloud;
mod explorer;
mod lanes;
mod resources;

pub(crate) use closure::check_first_stage;

use super::BoundQuery;
use crate::{Blueprint, Level, Movement, Moves, Reach};
use explorer::LedgeExplorer;
use levelproof_proof::{Limits, Stop};
use resources::{ChargeBound, DashBudget, RunUp};

/// Whether a level has only the rules that this stage was derived from.
///
/// Every field is named, so that one which is added does not compile until it is listed as known,
/// or as a reason to leave the level to the bound on boxes. Any listed piece or move is such a reason.
#[rustfmt::skip]
pub(super) fn knows(level: &Level) -> bool {
    let Blueprint {
        tile: _, columns: _, rows: _, start: _, start_shift: _, walls: _, spikes: _, lights: _,
        platforms: _, ladders: _, checkpoints: _, checkpoint_shifts: _, exits: _, pickups: _,
        wins_by_collecting: _, unmodelled: _, landmarks: _, watchers: _, clues: _, codex: _,
        terminals: _, relays: _, notes: _,
        movement, controller, exit_needs_pickups, pieces, corner_radius, outlines,
    } = &level.blueprint;
    let Movement {
        tick_rate: _, width: _, height: _, run_speed: _, acceleration: _, braking: _,
        air_acceleration: _, air_braking: _, jump_speed: _, jump_cut: _, air_jumps: _,
        air_jump_speed: _, climb_speed: _, gravity: _, fall_gravity: _, fall_speed: _,
        coyote_ticks: _, buffer_ticks: _, dash: _, charge: _, warning_ticks: _,
        air_dashes, moves,
    } = movement;
    pieces.is_empty() && *moves == Moves::NONE && air_dashes.is_none() && !exit_needs_pickups
        && controller.is_none() && *corner_radius == 0 && outlines.is_empty()
}

/// What a bound makes the player pay for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tracked {
    Nothing,
    /// Speed, by the room that there was to gather it in.
    RunUps,
    /// Dashes, by the distance that they add.
    Dashes,
    /// Those, and time in shadow.
    DashesAndShadow,
    /// Each dash in full as it starts, and time in shadow while in the air.
    WholeDashes,
}

/// How tight a bound is. Each is sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FirstStageTier {
    pub(super) tracked: Tracked,
    /// Whether `x` keeps to the positions that running really reaches.
    pub(super) is_exact: bool,
}

impl FirstStageTier {
    /// The quick ones that suit a level, loosest first.
    pub(super) fn all(level: &Level) -> Vec<Self> {
        let movement = &level.blueprint.movement;
        let gathers_speed = movement.acceleration.is_some() && movement.dash.is_none();
        let loose = [Tracked::Nothing]
            .into_iter()
            .chain(gathers_speed.then_some(Tracked::RunUps))
            .chain(movement.charge.map(|_| Tracked::DashesAndShadow))
            .map(|tracked| Self { tracked, is_exact: false });
        loose.chain(Self::exact(level).filter(|_| movement.air_jumps == 0)).collect()
    }

    /// It suits a level in which `x` changes only by whole steps of running, or at a wall. It could
    /// step over something unknown without noticing.
    fn exact(level: &Level) -> Option<Self> {
        let (blueprint, movement) = (&level.blueprint, &level.blueprint.movement);
        let keeps_step = movement.dash.is_none()
            && !level.has_momentum
            && level.surfaces.is_empty()
            && blueprint.ladders.is_empty();
        let tracked = movement.charge.map_or(Tracked::Nothing, |_| Tracked::DashesAndShadow);
        (keeps_step && !level.unknowns.concern_bounds).then_some(Self { tracked, is_exact: true })
    }

    /// One that is far slower, for a query from the start that the others left open.
    pub(super) fn last_resort(level: &Level) -> Option<Self> {
        let (blueprint, movement) = (&level.blueprint, &level.blueprint.movement);
        if movement.air_jumps > 0 {
            return Self::exact(level);
        }
        let suits =
            movement.dash_cost() > 0 && level.surfaces.is_empty() && blueprint.ladders.is_empty();
        suits.then_some(Self { tracked: Tracked::WholeDashes, is_exact: false })
    }

    /// This tier with no drain of charge, if it has any.
    pub(super) fn without_drain(self) -> Option<Self> {
        (self.tracked == Tracked::DashesAndShadow)
            .then_some(Self { tracked: Tracked::Dashes, ..self })
    }
}

pub(super) fn explore(
    level: &Level,
    tier: FirstStageTier,
    query: &BoundQuery,
    limits: &Limits,
) -> Result<Reach, Stop> {
    match tier.tracked {
        Tracked::Nothing => LedgeExplorer::<()>::new(level, tier, query, limits).run(),
        Tracked::RunUps => LedgeExplorer::<RunUp>::new(level, tier, query, limits).run(),
        Tracked::Dashes | Tracked::DashesAndShadow => {
            LedgeExplorer::<ChargeBound>::new(level, tier, query, limits).run()
        }
        Tracked::WholeDashes => LedgeExplorer::<DashBudget>::new(level, tier, query, limits).run(),
    }
}
