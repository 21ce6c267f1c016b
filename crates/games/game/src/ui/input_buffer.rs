//! Turns presses and releases, whenever they arrive, into the buttons of each tick.

use crate::controls::InputSource;
use levelproof_platform::Buttons;

/// Each button, and whether two presses of it must be told apart by a tick without it.
const BUTTONS: [(Buttons, bool); 6] = [
    (Buttons::LEFT, false),
    (Buttons::RIGHT, false),
    (Buttons::DOWN, false),
    (Buttons::UP, true),
    (Buttons::JUMP, true),
    (Buttons::DASH, true),
];

/// What is held, and the presses that no tick has seen yet.
#[derive(Default)]
pub(crate) struct InputBuffer {
    sources: Vec<(InputSource, Buttons)>,
    unseen: [u8; BUTTONS.len()],
    last: Buttons,
}

impl InputBuffer {
    /// Makes `source` hold `button` and nothing else, as when a finger slides from one to another.
    pub(crate) fn press(&mut self, source: InputSource, button: Buttons) {
        if self.sources.contains(&(source.clone(), button)) {
            return;
        }
        self.release(&source);
        self.sources.push((source, button));
        for (unseen, (known, is_counted)) in self.unseen.iter_mut().zip(BUTTONS) {
            if button.has(known) {
                *unseen = if is_counted { unseen.saturating_add(1) } else { 1 };
            }
        }
    }

    pub(crate) fn release(&mut self, source: &InputSource) {
        self.sources.retain(|(held, _)| held != source);
    }

    /// Keeps only the way that is being run, so that a press that closes a menu does not also jump.
    pub(crate) fn settle(&mut self) {
        self.sources.retain(|(_, button)| button.direction() != 0);
        self.forget_presses();
    }

    /// For while nobody can act on them.
    pub(crate) fn forget_presses(&mut self) {
        self.unseen = Default::default();
    }

    pub(crate) fn is_down(&self, button: Buttons) -> bool {
        self.sources.iter().any(|&(_, held)| held.has(button))
    }

    /// The buttons of the next tick. Every press lasts at least one, however soon it was released.
    pub(crate) fn sample(&mut self) -> Buttons {
        let mut buttons = Buttons::NONE;
        for (index, (button, is_counted)) in BUTTONS.into_iter().enumerate() {
            let is_held = match self.unseen[index] {
                0 => self.is_down(button),
                _ if is_counted && self.last.has(button) => false,
                _ => {
                    self.unseen[index] -= 1;
                    true
                }
            };
            if is_held {
                buttons = buttons | button;
            }
        }
        self.last = buttons;
        buttons
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tap(held: &mut InputBuffer, button: Buttons) {
        held.press(InputSource::Finger(0), button);
        held.release(&InputSource::Finger(0));
    }

    #[test]
    fn two_taps_between_ticks_are_two_presses() {
        let mut held = InputBuffer::default();
        tap(&mut held, Buttons::DASH);
        tap(&mut held, Buttons::DASH);
        assert_eq!([(); 4].map(|()| held.sample().has(Buttons::DASH)), [true, false, true, false]);
    }

    #[test]
    fn a_direction_is_held_until_its_last_key_is_released() {
        let mut held = InputBuffer::default();
        for finger in [1, 2] {
            held.press(InputSource::Finger(finger), Buttons::LEFT);
            assert_eq!(held.sample(), Buttons::LEFT);
        }
        held.release(&InputSource::Finger(1));
        assert_eq!(held.sample(), Buttons::LEFT);
        held.release(&InputSource::Finger(2));
        assert_eq!(held.sample(), Buttons::NONE);
    }
}
