//! The built-in games, as they are offered for a new level.

pub struct Preset {
    /// Its name in a file.
    pub game: &'static str,
    pub label: &'static str,
    pub about: &'static str,
}

pub const PRESETS: [Preset; 5] = [
    Preset {
        game: "aventura",
        label: "Push puzzle",
        about: "Reach a friend within a budget of moves",
    },
    Preset {
        game: "kick",
        label: "Kick puzzle",
        about: "The same, but a push leaves you where you stand",
    },
    Preset { game: "sokoban", label: "Sokoban", about: "Push every crate onto a target" },
    Preset {
        game: "sunlight",
        label: "Sunlight platformer",
        about: "Charge in light, dash, and decode a word",
    },
    Preset { game: "jumper", label: "Plain platformer", about: "Run and jump" },
];
