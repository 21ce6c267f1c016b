//! The names by which the games know keys.

use eframe::egui::Key;
use std::collections::HashMap;

/// Gives a key one name from its press to its release. Shift can change the name in between, and
/// the shell would then think the key held for ever.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// What each physical key meant when it went down.
    held: HashMap<Key, Key>,
}

impl Keyboard {
    pub(crate) fn name(&mut self, key: Key, physical: Option<Key>, pressed: bool) -> &'static str {
        let physical = physical.unwrap_or(key);
        let meant = if pressed {
            *self.held.entry(physical).or_insert(key)
        } else {
            self.held.remove(&physical).unwrap_or(key)
        };
        meant.name()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_released_under_the_name_it_was_pressed_with() {
        let mut keyboard = Keyboard::default();
        let names =
            [(Key::Semicolon, true), (Key::Colon, true), (Key::Colon, false), (Key::Colon, true)]
                .map(|(key, pressed)| keyboard.name(key, Some(Key::Semicolon), pressed));
        assert_eq!(names, ["Semicolon", "Semicolon", "Semicolon", "Colon"]);
    }
}
