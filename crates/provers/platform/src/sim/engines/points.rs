//! Tests of single points against the walls, which is how many games with no physics engine feel for them.

use crate::controller::{Action, Instruction};
use crate::sim::kernel::{Player, Tick, Var};
use crate::terrain::{Blocker, Blockers, Solid};
use crate::{Blueprint, Length, Movement};

/// The walls as they are to a collider of one unit, if the level's controller tests points.
pub(crate) fn wall_points(blueprint: &Blueprint) -> Blockers {
    let mut instructions = blueprint.controller.iter().flat_map(|it| &it.program.instructions);
    let is_asked = instructions.any(|it| matches!(it, Instruction::Act(Action::WallAt(..))));
    let speck = Movement { width: 1, height: 1, ..blueprint.movement };
    let zone = |&area| Blocker::sensor(Solid::block(area, &speck));
    Blockers::new(blueprint.walls.iter().filter(|_| is_asked).map(zone).collect())
}

impl<P: Player> Tick<'_, P> {
    pub(super) fn is_wall_at(&mut self, across: Length, down: Length) -> bool {
        // From the player's left edge and feet to those of a speck at the point.
        let across = across + self.movement.width / 2;
        let down = down - self.movement.height / 2 + 1;
        let player = &mut self.player;
        let (x, y) = (player.range(Var::X).shifted(across), player.range(Var::Y).shifted(down));
        self.level.wall_points.meeting(x, y).any(|wall| {
            player.is_within(Var::X, wall.solid.span.shifted(-across))
                && player.is_within(Var::Y, wall.solid.heights.shifted(-down))
        })
    }
}
