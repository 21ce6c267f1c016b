//! Jumps from the ground and in the air, coyote time, and cutting a jump short.

use crate::Speed;
use crate::sim::kernel::{Intent, Player, Tick, Var};

#[inline(always)]
pub(crate) fn jump<P: Player>(tick: &mut Tick<P>) {
    let (movement, mode) = (tick.movement, *tick.mode());
    let is_in_air = !mode.can_jump();
    if (is_in_air && mode.air_jumps >= movement.air_jumps) || !tick.player.wants(Intent::Jump) {
        tick.mode().coyote = mode.coyote.saturating_sub((!mode.is_grounded()).into());
        return;
    }
    if is_in_air || mode.is_climbing {
        lift(tick);
    }
    tick.mode().air_jumps += u8::from(is_in_air);
    take_off(
        tick,
        if is_in_air { movement.effective_air_jump_speed() } else { movement.jump_speed },
    );
}

/// Begins a jump of any kind.
#[inline(always)]
pub(super) fn take_off<P: Player>(tick: &mut Tick<P>, speed: Speed) {
    tick.player.take_jump();
    tick.player.set(Var::VelocityY, -speed);
    tick.mode().coyote = 0;
    tick.mode().is_climbing = false;
    tick.mode().can_cut = tick.movement.can_cut();
}

#[inline(always)]
pub(crate) fn cut<P: Player>(tick: &mut Tick<P>) {
    if !tick.mode().can_cut {
        return;
    }
    let movement = tick.movement;
    if tick.player.at_least(Var::VelocityY, 0) {
        tick.mode().can_cut = false;
    } else if !tick.player.wants(Intent::Rise) {
        tick.player.map(Var::VelocityY, Var::VelocityY, |speed| movement.cut(speed));
        tick.mode().can_cut = false;
    }
}

/// Raises the player to a launch height. It is too little to see, and leaves the first stage of the bound so
/// few heights to fly from that it can try them all. Stored runs depend on it.
pub(super) fn lift<P: Player>(tick: &mut Tick<P>) {
    let level = tick.level;
    tick.raise(|y| level.launch_height_above(y));
    tick.sense();
}
