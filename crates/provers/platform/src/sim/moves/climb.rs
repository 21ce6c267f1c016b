//! Taking hold of a ladder, climbing it, and letting go.

use super::jump::lift;
use crate::geometry::Span;
use crate::sim::kernel::{Intent, Player, Tick, Var};
use crate::terrain::{Footing, TRIGGER, TriggerRole};
use crate::{Area, Length, Level, State};

impl Level {
    /// The ladders that the player overlaps, and with `or_tops` those whose top the feet are on.
    pub(crate) fn ladders_at(&self, state: &State, or_tops: bool) -> impl Iterator<Item = Area> {
        let (triggers, y) = (self.terrain.band(state.y).triggers(Span::at(state.x)), state.y);
        let ladders = triggers.filter_map(|(_, trigger)| self.ladder(trigger.role));
        ladders.filter(move |ladder| or_tops || ladder.top < y)
    }

    #[inline(always)]
    pub(crate) fn is_at_ladder(&self, state: &State, or_tops: bool) -> bool {
        !self.blueprint.ladders.is_empty() && self.ladders_at(state, or_tops).next().is_some()
    }

    fn ladder(&self, role: TriggerRole) -> Option<Area> {
        if let TriggerRole::Ladder(index) = role {
            Some(self.blueprint.ladders[index])
        } else {
            None
        }
    }
}

/// The lowest foot of the ladders that the player overlaps, or with `or_tops` stands on.
fn ladder_foot<P: Player>(tick: &mut Tick<P>, or_tops: bool) -> Option<Length> {
    let (level, band) = (tick.level, tick.band());
    let mut foot = None;
    for (span, trigger) in band.triggers(tick.player.range(Var::X)) {
        if let Some(ladder) = level.ladder(trigger.role)
            && Some(ladder.bottom) > foot
            && (or_tops || tick.player.at_least(Var::Y, ladder.top + 1))
            && tick.player.is_within(Var::X, span)
        {
            foot = Some(ladder.bottom);
        }
    }
    foot
}

#[inline(always)]
pub(crate) fn grab<P: Player>(tick: &mut Tick<P>) {
    if !tick.level.blueprint.ladders.is_empty() && !tick.mode().is_climbing && tick.mode().dash == 0
    {
        try_to_grab(tick);
    }
}

fn try_to_grab<P: Player>(tick: &mut Tick<P>) {
    if tick.contents() & TRIGGER == 0 || ladder_foot(tick, true).is_none() {
        return;
    }
    let takes_hold = match tick.player.vertical_intent() {
        0 => false,
        -1 => ladder_foot(tick, false).is_some(),
        _ => !is_on_floor(tick),
    };
    // Or else nobody could jump off without first letting go of up.
    if takes_hold && (tick.player.at_least(Var::VelocityY, 0) || tick.player.wants(Intent::Grab)) {
        tick.player.set(Var::VelocityX, 0);
        tick.player.set(Var::VelocityY, 0);
        let mode = tick.mode();
        mode.is_climbing = true;
        mode.footing = Footing::Air;
        mode.can_cut = false;
        mode.coyote = 0;
        mode.air_jumps = 0;
    }
}

/// Whether the feet are on a floor that stops a climber.
fn is_on_floor<P: Player>(tick: &mut Tick<P>) -> bool {
    tick.band();
    let bottom = tick.cursor.heights.high;
    let mut floors = tick.level.terrain.floors_between(bottom, bottom.saturating_add(1));
    floors
        .any(|floor| tick.player.at_least(Var::Y, floor.y) && tick.is_among(&floor.stops_climbers))
}

/// A climber's move in `y`.
pub(crate) fn climb<P: Player>(tick: &mut Tick<P>) {
    let (way, movement) = (tick.player.vertical_intent(), tick.movement);
    let Some(foot) = ladder_foot(tick, way > 0) else {
        tick.mode().is_climbing = false;
        return lift(tick);
    };
    let to = |y: Length| (y + way * movement.climb_speed).min(foot + movement.height);
    let footing = if way < 0 { climb_up(tick, to) } else { climb_down(tick, to) };
    tick.mode().is_climbing = footing.is_none() && ladder_foot(tick, false).is_some();
    if let Some(footing) = footing {
        tick.mode().footing = footing;
        tick.mode().coyote = movement.coyote_ticks;
    }
}

/// Feet that come to a ladder's top stand on it.
fn climb_up<P: Player>(tick: &mut Tick<P>, to: impl Fn(i32) -> i32) -> Option<Footing> {
    tick.band();
    let top = tick.cursor.heights.low;
    tick.raise(to);
    let floors = &tick.level.terrain.floors;
    for floor in floors[..floors.count_below(top)].iter().rev() {
        if tick.player.at_least(Var::Y, floor.y + 1) {
            break;
        }
        if tick.is_among(&floor.ladder_tops) {
            tick.player.set(Var::Y, floor.y);
            return Some(Footing::Ground);
        }
    }
    None
}

fn climb_down<P: Player>(tick: &mut Tick<P>, to: impl Fn(i32) -> i32) -> Option<Footing> {
    tick.player.copy(Var::From, Var::Y);
    tick.player.map(Var::Y, Var::Y, to);
    let footing = tick.stop_on_floors(|floor| &floor.stops_climbers);
    tick.stop_on_blockers(false).or(footing)
}
