//! What a player can ask for, and the keys and buttons that ask for it.

use crate::PadButton;
use crate::phrases::Phrase;
use levelproof_push::Direction;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Command {
    Left,
    Up,
    Right,
    Down,
    Confirm,
    Menu,
    Undo,
    Redo,
    Restart,
    Hint,
    Fullscreen,
}

/// Each command's name and its usual keys.
pub(crate) const COMMANDS: [(Command, Phrase, [&str; 2]); 11] = [
    (Command::Left, Phrase::Left, ["Left", "A"]),
    (Command::Up, Phrase::Up, ["Up", "W"]),
    (Command::Right, Phrase::Right, ["Right", "D"]),
    (Command::Down, Phrase::Down, ["Down", "S"]),
    (Command::Confirm, Phrase::Choose, ["Enter", "Space"]),
    (Command::Menu, Phrase::Menu, ["Escape", "P"]),
    (Command::Undo, Phrase::Undo, ["Z", "Backspace"]),
    (Command::Redo, Phrase::Redo, ["Y", "X"]),
    (Command::Restart, Phrase::Restart, ["R", "F5"]),
    (Command::Hint, Phrase::Hint, ["H", "F1"]),
    (Command::Fullscreen, Phrase::Fullscreen, ["F11", "F"]),
];

/// The one key that cannot be given another job, so that there is always a way out.
pub(crate) const ESCAPE: &str = "Escape";

impl Command {
    pub(crate) fn direction(self) -> Option<Direction> {
        Direction::ALL.get(self as usize).copied()
    }

    pub(crate) fn repeats(self) -> bool {
        self.direction().is_some() || matches!(self, Self::Undo | Self::Redo)
    }

    /// The east button goes back: a move during play, and a screen anywhere else.
    pub(crate) fn of_pad(button: PadButton, is_playing: bool) -> Self {
        match button {
            PadButton::Left => Self::Left,
            PadButton::Up => Self::Up,
            PadButton::Right => Self::Right,
            PadButton::Down => Self::Down,
            PadButton::South => Self::Confirm,
            PadButton::East if is_playing => Self::Undo,
            PadButton::East | PadButton::Start => Self::Menu,
            PadButton::LeftShoulder => Self::Undo,
            PadButton::RightShoulder | PadButton::West => Self::Redo,
            PadButton::North => Self::Hint,
            PadButton::Select => Self::Restart,
        }
    }
}

/// The keys of each command that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bindings(BTreeMap<Command, [String; 2]>);

impl Bindings {
    pub(crate) fn keys(&self, command: Command) -> [&str; 2] {
        self.0
            .get(&command)
            .map_or(COMMANDS[command as usize].2, |keys| keys.each_ref().map(String::as_str))
    }

    fn find(&self, key: &str) -> Option<(Command, usize)> {
        let slot =
            |command| self.keys(command).iter().position(|bound| bound.eq_ignore_ascii_case(key));
        // The player's own choices come first, in case a file edited by hand repeats a usual key.
        let commands = self.0.keys().copied().chain(COMMANDS.map(|(command, ..)| command));
        commands.into_iter().find_map(|command| Some((command, slot(command)?)))
    }

    pub(crate) fn command(&self, key: &str) -> Option<Command> {
        if key == ESCAPE { Some(Command::Menu) } else { self.find(key).map(|(command, _)| command) }
    }

    /// A key that is in use trades places, so no command is ever left without one.
    pub(crate) fn bind(&mut self, command: Command, slot: usize, key: &str) {
        let freed = self.keys(command)[slot].to_owned();
        if let Some((other, other_slot)) = self.find(key) {
            self.set(other, other_slot, &freed);
        }
        self.set(command, slot, key);
    }

    fn set(&mut self, command: Command, slot: usize, key: &str) {
        let mut keys = self.keys(command).map(str::to_owned);
        key.clone_into(&mut keys[slot]);
        self.0.insert(command, keys);
    }
}
