//! A dash in any of eight directions.

use super::{ListedMove, Move};
use crate::sim::kernel::{Intent, Player, Tick, Var};
use crate::{Kind, Movement, Speed, Values};
use serde::{Deserialize, Serialize};

/// Its mode is the aim of the dash in progress: 0 if it is level, 1 on a diagonal and 2 if it is
/// upright. It is negative upward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AimedDash {}

const UPRIGHT: i16 = 2;

impl ListedMove for AimedDash {
    const KIND: Kind = Kind {
        need: Some("aimed-dash"),
        ..Kind::new(
            "aimed_dash",
            "Up and down aim a dash as it begins. It has no gravity, and leaves no speed up or down.",
            &[],
        )
    };

    fn new(_: &Values, _: &Movement) -> Self {
        Self {}
    }

    fn values(&self) -> Values {
        Values::default()
    }
}

/// The part of a speed along each axis of a diagonal: 181 / 256 is nearly 1 / √2.
fn diagonal(speed: Speed) -> Speed {
    (i64::from(speed) * 181 / 256) as i32
}

impl Move for AimedDash {
    fn before_moving<P: Player>(&self, tick: &mut Tick<P>) {
        if tick.dashed == Some(0) {
            // Well above the map there is nothing to dash up to, and no end to the sky.
            let has_sky_left = tick.player.at_least(Var::Y, -4 * tick.movement.height);
            let way = tick.player.vertical_intent().max(-i32::from(has_sky_left)) as i16;
            let is_aside = way == 0 || tick.player.wants(Intent::Aside);
            tick.mode().moves.aimed_dash = if is_aside { way } else { way * UPRIGHT };
        }
        match tick.mode().moves.aimed_dash.abs() {
            _ if tick.dashed.is_none() => tick.mode().moves.aimed_dash = 0,
            0 => {}
            UPRIGHT => {
                tick.player.set(Var::Move, 0);
                tick.player.set(Var::VelocityX, 0);
            }
            _ => tick.player.map(Var::Move, Var::Move, diagonal),
        }
    }

    fn before_falling<P: Player>(&self, tick: &mut Tick<P>) {
        let Some(dash) = tick.movement.dash.filter(|_| tick.dashed.is_some()) else { return };
        let aim = tick.mode().moves.aimed_dash;
        let speed = match aim.abs() {
            // The least speed downward keeps a level dash on the ground.
            _ if aim == 0 || tick.mode().dash == 0 => 1,
            UPRIGHT => dash.speed * i32::from(aim.signum()),
            _ => diagonal(dash.speed) * i32::from(aim),
        };
        tick.player.set(Var::VelocityY, speed);
        let is_counted = tick.level.counts_air_dashes;
        let mode = tick.mode();
        mode.can_cut = false;
        if aim < 0 {
            // Leaving the ground so begins a flight, in which this dash is the first.
            mode.air_dashes = mode.air_dashes.max(is_counted.into());
            mode.coyote = 0;
        }
        if mode.dash == 0 {
            mode.moves.aimed_dash = 0;
        }
    }
}
