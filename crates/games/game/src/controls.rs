//! What a player can ask for, and the keys and buttons that ask for it.

use crate::phrases::Phrase;
use levelproof_platform::Buttons;
use levelproof_push::Direction;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Something that a key or a gamepad's button asks for.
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
    Jump,
    Dash,
    Codex,
}

/// What is on the screen, which decides what a key or button means.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum InputScope {
    Menu,
    Puzzle,
    Platformer,
}

/// Each command's name and its usual keys.
pub(crate) const COMMANDS: [(Command, Phrase, [&str; 2]); 14] = [
    (Command::Left, Phrase::LEFT, ["Left", "A"]),
    (Command::Up, Phrase::UP, ["Up", "W"]),
    (Command::Right, Phrase::RIGHT, ["Right", "D"]),
    (Command::Down, Phrase::DOWN, ["Down", "S"]),
    (Command::Confirm, Phrase::CHOOSE, ["Enter", "Space"]),
    (Command::Menu, Phrase::MENU, ["Escape", "P"]),
    (Command::Undo, Phrase::UNDO, ["Z", "Backspace"]),
    (Command::Redo, Phrase::REDO, ["Y", "X"]),
    (Command::Restart, Phrase::RESTART, ["R", "F5"]),
    (Command::Hint, Phrase::HINT, ["H", "F1"]),
    (Command::Fullscreen, Phrase::FULLSCREEN, ["F11", "F"]),
    (Command::Jump, Phrase::JUMP, ["Space", "Z"]),
    (Command::Dash, Phrase::DASH, ["X", "ShiftLeft"]),
    (Command::Codex, Phrase::CODEX, ["Tab", "C"]),
];

/// The one key that cannot be given another job, so that there is always a way out.
pub(crate) const ESCAPE: &str = "Escape";

impl Command {
    pub(crate) fn direction(self) -> Option<Direction> {
        Some(match self {
            Self::Left => Direction::Left,
            Self::Up => Direction::Up,
            Self::Right => Direction::Right,
            Self::Down => Direction::Down,
            _ => return None,
        })
    }

    pub(crate) fn repeats(self) -> bool {
        self.direction().is_some() || matches!(self, Self::Undo | Self::Redo)
    }

    /// What it holds down in a platformer.
    pub(crate) fn button(self) -> Option<Buttons> {
        Some(match self {
            Self::Left => Buttons::LEFT,
            Self::Right => Buttons::RIGHT,
            Self::Up | Self::Confirm => Buttons::UP,
            Self::Down => Buttons::DOWN,
            Self::Jump => Buttons::JUMP,
            Self::Dash => Buttons::DASH,
            _ => return None,
        })
    }

    /// Two commands may share a key if no scope has both.
    fn is_in(self, scope: InputScope) -> bool {
        match self {
            Self::Confirm | Self::Undo | Self::Redo => scope != InputScope::Platformer,
            Self::Jump | Self::Dash | Self::Codex => scope == InputScope::Platformer,
            _ => true,
        }
    }

    /// The east button goes back: a move in a puzzle, and a screen in a menu.
    pub(crate) fn of_pad(button: PadButton, scope: InputScope) -> Self {
        let is_running = scope == InputScope::Platformer;
        match button {
            PadButton::South if is_running => Self::Jump,
            PadButton::West | PadButton::RightShoulder if is_running => Self::Dash,
            PadButton::East | PadButton::North if is_running => Self::Up,
            PadButton::LeftShoulder if is_running => Self::Hint,
            PadButton::Select if scope != InputScope::Puzzle => Self::Codex,
            PadButton::Left => Self::Left,
            PadButton::Up => Self::Up,
            PadButton::Right => Self::Right,
            PadButton::Down => Self::Down,
            PadButton::South => Self::Confirm,
            PadButton::East if scope == InputScope::Puzzle => Self::Undo,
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
        let (listed, _, usual) = COMMANDS[command as usize];
        debug_assert_eq!(listed, command, "`COMMANDS` is in the order of the enum");
        self.0.get(&command).map_or(usual, |keys| keys.each_ref().map(String::as_str))
    }

    /// Every command that has a key, and in which slot. The player's own choices come first, in
    /// case a file edited by hand repeats a usual key.
    fn holders<'a>(&'a self, key: &'a str) -> impl Iterator<Item = (Command, usize)> + 'a {
        let usual = COMMANDS.map(|(command, ..)| command);
        let unchanged = usual.into_iter().filter(|command| !self.0.contains_key(command));
        self.0.keys().copied().chain(unchanged).filter_map(move |command| {
            let slot = self.keys(command).iter().position(|bound| bound.eq_ignore_ascii_case(key));
            Some((command, slot?))
        })
    }

    /// A key with no job in the scope keeps the one that it has in another.
    pub(crate) fn command(&self, key: &str, scope: InputScope) -> Option<Command> {
        let commands = self.holders(key).map(|(command, _)| command);
        let nearest = commands.min_by_key(|command| !command.is_in(scope));
        if key == ESCAPE { Some(Command::Menu) } else { nearest }
    }

    /// A key that is in use trades places, so no command is ever left without one.
    pub(crate) fn bind(&mut self, command: Command, slot: usize, key: &str) {
        let freed = self.keys(command)[slot].to_owned();
        let trades = |from, to: &str| -> Vec<_> {
            self.holders(from).map(|(command, slot)| (command, slot, to.to_owned())).collect()
        };
        let mut trades = [trades(key, &freed), trades(&freed, key)].concat();
        // The other game's commands move too only if a command of both games does.
        let scope =
            if command.is_in(InputScope::Menu) { InputScope::Menu } else { InputScope::Platformer };
        let is_shared =
            |other: Command| other.is_in(InputScope::Menu) && other.is_in(InputScope::Platformer);
        if !trades.iter().any(|&(other, ..)| is_shared(other)) {
            trades.retain(|(other, ..)| other.is_in(scope));
        }
        trades.iter().for_each(|(other, slot, key)| self.set(*other, *slot, key));
        self.set(command, slot, key);
    }

    fn set(&mut self, command: Command, slot: usize, key: &str) {
        let mut keys = self.keys(command).map(str::to_owned);
        key.clone_into(&mut keys[slot]);
        self.0.insert(command, keys);
    }
}

/// A key, a gamepad's button or a finger: anything that can be held down.
#[derive(Clone, PartialEq)]
pub(crate) enum InputSource {
    Key(String),
    Pad(PadButton),
    Finger(u64),
}

/// A gamepad's button, by its place. The left stick counts as the direction pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PadButton {
    Left,
    Up,
    Right,
    Down,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Start,
    Select,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_keys_are_traded_each_works_in_every_scope_of_its_command() {
        let (mut random, mut bindings) = (fastrand::Rng::with_seed(1), Bindings::default());
        let keys: Vec<_> = COMMANDS.iter().flat_map(|(.., keys)| *keys).chain(["Q", "E"]).collect();
        for _ in 0..2_000 {
            let (command, slot) = (COMMANDS[random.usize(..COMMANDS.len())].0, random.usize(..2));
            let key = keys[random.usize(..keys.len())];
            if key == ESCAPE || bindings.keys(command)[slot] == ESCAPE {
                continue;
            }
            bindings.bind(command, slot, key);
            assert_eq!(bindings.keys(command)[slot], key);
            for scope in [InputScope::Menu, InputScope::Platformer] {
                for (command, ..) in COMMANDS.into_iter().filter(|(other, ..)| other.is_in(scope)) {
                    let meant = bindings.keys(command).map(|key| bindings.command(key, scope));
                    assert_eq!(meant, [Some(command); 2]);
                }
            }
        }
    }
}
