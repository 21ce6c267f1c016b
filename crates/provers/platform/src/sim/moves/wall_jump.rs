//! Sliding down a wall, and jumping off it.

use super::jump::take_off;
use super::{ListedMove, Move};
use crate::sim::kernel::{Intent, Player, Tick, Var};
use crate::terrain::Side;
use crate::{Key, Kind, Length, Movement, PIXEL, Speed, Ticks, Unit, Value, Values};
use serde::{Deserialize, Serialize};

/// Its mode is the ticks of the push that are left, and is negative to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WallJump {
    speed: Speed,
    push: Speed,
    lock: Ticks,
    slide: Option<Speed>,
    reach: Length,
}

impl ListedMove for WallJump {
    const KIND: Kind = Kind {
        need: Some("wall-jump"),
        ..Kind::new(
            "wall_jump",
            "In the air beside a wall, jump goes up and away from it. The sides of the map are no such wall.",
            &[
                Key::new("speed", Unit::Speed, "430", "Upward. Without it, `jump_speed`"),
                Key::new(
                    "push",
                    Unit::Velocity,
                    "220",
                    "Away from the wall. Without it, `run_speed`",
                ),
                Key::new(
                    "lock",
                    Unit::Seconds,
                    "0.2",
                    "How long the push cannot be steered. Without it, one tick",
                ),
                Key::new(
                    "slide",
                    Unit::Speed,
                    "120",
                    "The top speed of a fall while pressing against a wall. Without it there is no slide",
                ),
                Key::new("reach", Unit::Pixels, "2", "How near the wall must be. Without it, 2"),
            ],
        )
    };

    fn new(values: &Values, movement: &Movement) -> Self {
        Self {
            speed: values.speed("speed").unwrap_or(movement.jump_speed.max(PIXEL / 20)),
            push: values.speed("push").unwrap_or(movement.run_speed),
            lock: values.ticks("lock").unwrap_or(0),
            slide: values.speed("slide"),
            reach: values.length("reach").unwrap_or(2 * PIXEL),
        }
    }

    fn values(&self) -> Values {
        let values = Values::default()
            .with("speed", Value::Speed(self.speed))
            .with("push", Value::Speed(self.push))
            .with("lock", Value::Ticks(self.lock))
            .with("reach", Value::Length(self.reach));
        self.slide.into_iter().fold(values, |values, it| values.with("slide", Value::Speed(it)))
    }
}

impl Move for WallJump {
    fn jump<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        if tick.mode().has_footing() {
            tick.mode().moves.wall_jump = 0;
        }
        if tick.mode().can_jump() {
            return false;
        }
        let Some(wall) = tick.wall_beside(self.reach).filter(|_| tick.player.wants(Intent::Jump))
        else {
            return false;
        };
        take_off(tick, self.speed);
        tick.mode().moves.wall_jump = self.lock.max(1) as i16 * -wall.sign() as i16;
        true
    }

    fn heading<P: Player>(&self, tick: &mut Tick<P>) -> Option<i32> {
        Some(tick.mode().moves.wall_jump.signum().into()).filter(|&away| away != 0)
    }

    fn before_moving<P: Player>(&self, tick: &mut Tick<P>) {
        let left = std::mem::take(&mut tick.mode().moves.wall_jump);
        // A dash ends the push.
        if left != 0 && tick.dashed.is_none() {
            tick.mode().moves.wall_jump = left - left.signum();
            let velocity = self.push * i32::from(left.signum());
            tick.player.set(Var::Move, velocity);
            tick.player.set(Var::VelocityX, velocity * i32::from(tick.level.has_momentum));
        }
    }

    fn at_wall<P: Player>(&self, tick: &mut Tick<P>, _: Side) -> bool {
        tick.mode().moves.wall_jump = 0;
        false
    }

    fn before_falling<P: Player>(&self, tick: &mut Tick<P>) {
        let may_slide = |&slide: &i32| tick.player.range(Var::VelocityY).high > slide;
        let Some(slide) = self.slide.filter(may_slide) else { return };
        let presses = tick.wall_beside(0).is_some_and(|side| {
            tick.player.at_least(Var::VelocityY, slide + 1)
                && tick.player.wants(if side == Side::Left { Intent::Left } else { Intent::Right })
        });
        if presses {
            tick.player.set(Var::VelocityY, slide);
        }
    }
}
