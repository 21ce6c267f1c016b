//! Taking hold of a ladder, climbing it, and letting go.

use crate::span::Span;
use crate::state::Footing;
use crate::terrain::Trigger;
use crate::{Area, Buttons, Level, State};

impl Level {
    /// The ladders that the player overlaps, and with `or_tops` those whose top the feet are on.
    pub(crate) fn ladders_at(&self, state: &State, or_tops: bool) -> impl Iterator<Item = Area> {
        let (here, y) = (Span { low: state.x, high: state.x }, state.y);
        let ladder = |(_, trigger)| {
            if let Trigger::Ladder(index) = trigger { Some(self.plan.ladders[index]) } else { None }
        };
        let ladders = self.terrain.band(y).triggers(here).filter_map(ladder);
        ladders.filter(move |ladder| or_tops || ladder.top < y)
    }

    #[inline(always)]
    pub(crate) fn is_at_ladder(&self, state: &State, or_tops: bool) -> bool {
        !self.plan.ladders.is_empty() && self.ladders_at(state, or_tops).next().is_some()
    }

    pub(crate) fn grab(&self, state: &mut State, pressed: Buttons) {
        let way = state.held.vertical();
        // Or else nobody could jump off without first letting go of up.
        let is_meant = state.speed >= 0 || pressed.has(Buttons::UP | Buttons::DOWN);
        if way == 0 || state.is_climbing || state.dash > 0 || !is_meant {
            return;
        }
        let is_at_foot = way > 0 && self.floor_under_climber(state, state.y + 1).is_some();
        if !is_at_foot && self.is_at_ladder(state, way > 0) {
            (state.is_climbing, state.footing, state.can_cut) = (true, Footing::Air, false);
            (state.speed, state.across, state.coyote, state.air_jumps) = (0, 0, 0, 0);
        }
    }

    /// A climber's move in `y`.
    pub(crate) fn climb(&self, state: &mut State) {
        let (way, movement) = (state.held.vertical(), &self.plan.movement);
        let Some(foot) = self.ladders_at(state, way > 0).map(|ladder| ladder.bottom).max() else {
            state.is_climbing = false;
            return self.lift(state);
        };
        let to = (state.y + way * movement.climb_speed).min(foot + movement.height);
        let (to, floor) = if way < 0 {
            let to = self.headroom(state, to);
            let floors = self.terrain.floors_between(to, state.y);
            (to, floors.filter(|floor| floor.ladder_tops.has(state.x)).last().map(|floor| floor.y))
        } else {
            (to, self.floor_under_climber(state, to))
        };
        state.y = floor.unwrap_or(to);
        state.is_climbing = floor.is_none() && self.is_at_ladder(state, false);
        if floor.is_some() {
            (state.footing, state.coyote) = (Footing::Ground, movement.coyote_ticks);
        }
    }

    fn floor_under_climber(&self, state: &State, to: i32) -> Option<i32> {
        let mut floors = self.terrain.floors_between(state.y, to);
        floors.find(|floor| floor.stops_climbers.has(state.x)).map(|floor| floor.y)
    }
}
