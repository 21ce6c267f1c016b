//! What is fuzzed. `cargo test` compiles this folder too, and runs each reader on its seeds.

mod files;
mod godot;
mod levels;
mod played;
mod scripts;
mod seeds;
mod traces;
mod words;

/// One reader.
pub struct Subject {
    pub name: &'static str,
    /// Inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Panics if the reader misbehaves, and otherwise says whether it accepted the input.
    pub read: fn(&[u8]) -> bool,
}

pub static READERS: [Subject; 16] = [
    Subject { name: "level", seeds: seeds::levels, read: levels::level },
    Subject { name: "game", seeds: seeds::games, read: levels::game },
    Subject { name: "campaign", seeds: seeds::campaigns, read: levels::campaign },
    Subject { name: "plan", seeds: seeds::plans, read: levels::plan },
    Subject { name: "sokoban", seeds: seeds::sokoban, read: levels::sokoban },
    Subject { name: "tile-array", seeds: seeds::tile_arrays, read: levels::tile_array },
    Subject { name: "tiled", seeds: seeds::tiled, read: levels::tiled },
    Subject { name: "ldtk", seeds: seeds::ldtk, read: levels::ldtk },
    Subject { name: "godot", seeds: seeds::godot, read: godot::project },
    Subject { name: "json-form", seeds: seeds::json_form, read: levels::json_form },
    Subject { name: "script", seeds: scripts::seeds, read: scripts::script },
    Subject { name: "inputs", seeds: seeds::inputs, read: words::inputs },
    Subject { name: "route", seeds: seeds::routes, read: words::route },
    Subject { name: "trace", seeds: traces::seeds, read: traces::trace },
    Subject { name: "save", seeds: played::saves, read: played::save },
    Subject { name: "recording", seeds: played::recordings, read: played::recording },
];
