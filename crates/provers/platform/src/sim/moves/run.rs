//! Running, on the ground and in the air.

use crate::sim::kernel::{Player, Tick, Var};

/// Sets `Move`. A `heading` takes the place of the held direction.
#[inline(always)]
pub(crate) fn run<P: Player>(tick: &mut Tick<P>, heading: Option<i32>) {
    let (movement, has_footing) = (tick.movement, tick.mode().has_footing());
    if tick.level.has_momentum {
        tick.player.steer(Var::VelocityX, |speed, held| {
            movement.steered(speed, heading.unwrap_or(held), has_footing)
        });
        tick.player.copy(Var::Move, Var::VelocityX);
    } else {
        tick.player.steer(Var::Move, |_, held| heading.unwrap_or(held) * movement.run_speed);
    }
}
