//! A burst of speed along the facing.

use crate::sim::kernel::{Intent, Player, Tick, Var};

/// Turns the player, and sets `Move` if they dash on this tick. A `heading` takes the place of the
/// held direction.
#[inline(always)]
pub(crate) fn dash<P: Player>(tick: &mut Tick<P>, heading: Option<i32>) -> bool {
    let movement = tick.movement;
    if tick.mode().dash == 0 {
        tick.player.face(heading);
    }
    let Some(dash) = movement.dash else {
        // A pickup may have taken the dash away in the middle of one.
        (tick.mode().dash, tick.mode().dashes_left) = (0, false);
        return false;
    };
    let has_footing = tick.mode().has_footing();
    if has_footing {
        tick.mode().air_dashes = 0;
    }
    if tick.mode().dash == 0 && !tick.mode().is_climbing {
        // A jump that began on this tick has not yet left the ground, and counts as flight.
        let is_in_flight = !has_footing || !tick.player.at_least(Var::VelocityY, 0);
        let made = tick.mode().air_dashes;
        let is_allowed = !is_in_flight || movement.air_dashes.is_none_or(|most| made < most);
        let cost = movement.dash_cost();
        if is_allowed && tick.player.at_least(Var::Charge, cost) && tick.player.wants(Intent::Dash)
        {
            tick.player.shift(Var::Charge, -cost);
            let goes_left =
                heading.map_or_else(|| tick.player.wants(Intent::FaceLeft), |it| it < 0);
            let is_counted = is_in_flight && tick.level.counts_air_dashes;
            // Past the most that is asked about, the count would only keep equal states apart.
            let most = movement.air_dashes.unwrap_or(2);
            let mode = tick.mode();
            mode.dash = dash.ticks;
            mode.dashes_left = goes_left;
            mode.air_dashes = made.max(made.saturating_add(is_counted.into()).min(most));
        }
    }
    let mode = tick.player.mode_mut();
    if mode.dash == 0 {
        return false;
    }
    let facing = if mode.dashes_left { -1 } else { 1 };
    tick.dashed = Some(dash.ticks.saturating_sub(mode.dash));
    mode.dash -= 1;
    mode.dashes_left &= mode.dash > 0;
    let kept = facing * movement.run_speed * i32::from(tick.level.has_momentum);
    tick.player.set(Var::VelocityX, kept);
    tick.player.set(Var::Move, facing * dash.speed);
    true
}
