//! The search for a route through a platform level, from where the player stands.

use levelproof_platform::{Area, Blueprint, Goal, Level, Query, find_inputs};
use levelproof_proof::Limits;
use levelproof_recording::{Playthrough, Replay};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A way back to the route gets one of this many shares of the time.
const JOIN_SHARES: u32 = 16;

/// Asks for a way on from where a replay leaves a level.
#[derive(Serialize, Deserialize)]
pub(crate) struct RouteRequest {
    /// The level. As JSON it leaves out what is not modelled, as the game on the screen does.
    pub(crate) blueprint: Blueprint,
    pub(crate) replay: String,
    /// A place on a known route. A way there will do, if one is found quickly.
    pub(crate) join: Option<Area>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct RouteAnswer {
    pub(crate) inputs: String,
    /// Whether the inputs win. Otherwise they end at the place to join.
    pub(crate) wins: bool,
}

impl RouteRequest {
    pub(crate) fn search(self, limits: &Limits) -> Option<RouteAnswer> {
        let level = Arc::new(Level::new(self.blueprint).ok()?);
        let run = Playthrough::after(&level, &Replay::read(&self.replay)?).run;
        let level = run.level().provisional();
        let find = |goal, is_gentle, shares| {
            let mut query = Query::to(goal);
            query.from = Some(*run.state());
            query.is_gentle = is_gentle;
            query.may_die = goal == Goal::Exit;
            let inputs = find_inputs(&level, query, &limits.share(shares)).ok()??;
            Some(RouteAnswer { inputs: inputs.to_string(), wins: goal == Goal::Exit })
        };
        // Half of the time is saved for a route that is hard to follow.
        self.join
            .and_then(|place| find(Goal::Stand(place), true, JOIN_SHARES))
            .or_else(|| find(Goal::Exit, true, 2))
            .or_else(|| find(Goal::Exit, false, 1))
    }
}
