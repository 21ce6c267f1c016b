//! Tests of single points against the walls, which is how many games with no physics engine feel for them.

use crate::controller::{Action, Instruction};
use crate::geometry::Span;
use crate::sim::kernel::{Player, Tick, Var};
use crate::terrain::{Blocker, Blockers, Footing, Solid};
use crate::{Blueprint, Movement};

/// The walls as they are to a collider of one unit, if the level's controller tests points.
pub(crate) fn wall_points(blueprint: &Blueprint) -> Blockers {
    let mut instructions = blueprint.controller.iter().flat_map(|it| &it.program.instructions);
    let is_asked = instructions.any(|it| matches!(it, Instruction::Act(Action::WallAt(..))));
    let speck = Movement { width: 1, height: 1, ..blueprint.movement };
    let zone = |&area| Blocker {
        piece: 0,
        footing: Footing::Air,
        solid: Solid::block(area, &speck),
        catches: false,
    };
    Blockers::new(blueprint.walls.iter().filter(|_| is_asked).map(zone).collect())
}

fn shifted(span: Span, by: i32) -> Span {
    Span { low: span.low + by, high: span.high + by }
}

impl<P: Player> Tick<'_, P> {
    pub(super) fn is_wall_at(&mut self, across: i32, down: i32) -> bool {
        // From the player's left edge and feet to those of a speck at the point.
        let across = across + self.movement.width / 2;
        let down = down - self.movement.height / 2 + 1;
        let player = &mut self.player;
        let (x, y) = (shifted(player.range(Var::X), across), shifted(player.range(Var::Y), down));
        self.level.wall_points.meeting(x, y).any(|wall| {
            player.is_within(Var::X, shifted(wall.solid.span, -across))
                && player.is_within(Var::Y, shifted(wall.solid.heights, -down))
        })
    }
}
