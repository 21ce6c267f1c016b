//! The usual controllers of some engines, as ordinary scripts.

macro_rules! scripts {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../controllers/", $name, ".gd")))),+]
    };
}

/// The name and the text of each.
pub const BUILT_IN: [(&str, &str); 7] =
    scripts!("godot4", "godot3", "phaser", "flixel", "melon", "bump", "pygame");

/// The name and the text of the one with a name, in any letter case.
pub fn built_in(name: &str) -> Option<(&'static str, &'static str)> {
    BUILT_IN.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name.trim()))
}
