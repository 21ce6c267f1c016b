//! Checkpoints, pickups, exits and ladders, which every game has.

use super::builder::LevelBuilder;
use super::sunlight::terminal_flags;
use super::{AnyRule, Effect, Rule};
use crate::Area;
use crate::sim::kernel::{Flags, Player, Tick};
use crate::terrain::TriggerRole;

pub(super) fn lay_out(builder: &mut LevelBuilder) {
    let blueprint = builder.blueprint;
    for index in 0..blueprint.checkpoints.len() {
        builder.zone_with_role(blueprint.checkpoint_area(index), TriggerRole::Checkpoint(index));
        builder.add(AnyRule::Checkpoint(Checkpoint(index)));
    }
    for (index, &area) in blueprint.pickups.iter().enumerate() {
        builder.outlined_zone(area, TriggerRole::Pickup(index));
        builder.add(AnyRule::Pickup(Pickup(index)));
    }
    let locks = terminal_flags(blueprint);
    for (index, &area) in
        blueprint.exits.iter().enumerate().filter(|_| !blueprint.wins_by_collecting)
    {
        builder.outlined_zone(area, TriggerRole::Exit(index));
        builder.add(AnyRule::Exit(Exit { locks }));
    }
    for (index, &area) in blueprint.ladders.iter().enumerate() {
        // Feet on its top count as touching it.
        builder.zone_with_role(Area { top: area.top - 1, ..area }, TriggerRole::Ladder(index));
        builder.add(AnyRule::Ladder(Ladder));
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Checkpoint(usize);

impl Rule for Checkpoint {
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        tick.player.take_checkpoint(self.0);
        Effect::None
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pickup(usize);

impl Rule for Pickup {
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        let blueprint = &tick.level.blueprint;
        if blueprint.needs_pickups() {
            tick.player.collect(self.0);
        }
        let wins =
            blueprint.wins_by_collecting && tick.player.has_every_pickup(blueprint.pickups.len());
        if wins { Effect::Win } else { Effect::None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Exit {
    /// The flags that must all be set.
    locks: Flags,
}

impl Rule for Exit {
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        let blueprint = &tick.level.blueprint;
        let is_open = tick.player.has_flags(self.locks, self.locks.count_ones())
            && (!blueprint.exit_needs_pickups
                || tick.player.has_every_pickup(blueprint.pickups.len()));
        if is_open { Effect::Win } else { Effect::None }
    }
}

/// It does nothing itself: climbing is a move.
#[derive(Clone, Debug)]
pub(crate) struct Ladder;

impl Rule for Ladder {}
