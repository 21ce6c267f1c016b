//! Random play, with buttons that are held for a while as a person's are.

use super::holds::PRESSES;
use super::pilot::{EarlyEnd, Pilot};
use crate::{Buttons, Movement, Ticks};
use fastrand::Rng;

/// The buttons of one rollout. They follow from its seed and the state that it begins in.
pub(super) struct Rollout {
    random: Rng,
    /// The direction, and then each of `PRESSES`: what is held, and for how many more ticks.
    holds: [(Buttons, u32); 1 + PRESSES.len()],
}

/// In ticks. Short and long holds are about as likely.
fn duration(random: &mut Rng, movement: &Movement) -> Ticks {
    let longest = [4, 12, 24, 48][usize::from(random.u8(..4))];
    random.u32(1..=movement.ticks(longest).max(1))
}

impl Rollout {
    /// It goes on with what the pilot holds, so that a jump in progress is not always cut.
    pub(super) fn new(seed: u32, pilot: &Pilot) -> Self {
        let (mut random, held) = (Rng::with_seed(seed.into()), pilot.state.held);
        let movement = &pilot.level.blueprint.movement;
        let direction = [Buttons::LEFT, Buttons::RIGHT].into_iter().find(|&it| held.has(it));
        let holds = std::array::from_fn(|index| {
            let buttons = match index.checked_sub(1) {
                None => direction.unwrap_or(Buttons::NONE),
                Some(press) => PRESSES[press].0.when(held.has(PRESSES[press].0)),
            };
            (buttons, duration(&mut random, movement) - 1)
        });
        Self { random, holds }
    }

    pub(super) fn tick(&mut self, pilot: &mut Pilot) -> Result<(), EarlyEnd> {
        let (random, movement) = (&mut self.random, &pilot.level.blueprint.movement);
        let mut buttons = Buttons::NONE;
        for (index, (held, ticks)) in self.holds.iter_mut().enumerate() {
            if *ticks == 0 {
                *held = match index.checked_sub(1).map(|press| PRESSES[press]) {
                    None => Buttons::toward([-1, -1, 0, 1, 1][usize::from(random.u8(..5))]),
                    Some((Buttons::JUMP, _)) => Buttons::JUMP.when(*held == Buttons::NONE),
                    Some((button, intents)) => {
                        button.when(pilot.asked & intents != 0 && random.bool())
                    }
                };
                *ticks = duration(random, movement);
            }
            *ticks -= 1;
            buttons = buttons | *held;
        }
        pilot.tick(buttons)
    }
}
