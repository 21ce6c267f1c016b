//! Tells what a file holds from its name and a look at its text.

use crate::game::AnyGame;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Toml,
    Sokoban,
    SokobanXml,
    TileArray,
    Text,
    /// A Tiled map or an LDtk project.
    Editor,
    /// An ending that Tiled shares with other programs.
    PerhapsEditor,
}

impl Kind {
    pub(crate) fn by_extension(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "toml" => Some(Self::Toml),
            "xsb" | "sok" => Some(Self::Sokoban),
            "slc" => Some(Self::SokobanXml),
            "h" | "hpp" | "c" => Some(Self::TileArray),
            "txt" => Some(Self::Text),
            "tmx" | "tmj" | "ldtk" => Some(Self::Editor),
            "json" | "world" => Some(Self::PerhapsEditor),
            _ => None,
        }
    }

    /// Text editors add `.txt` to any name, so the text decides for those and for unknown endings.
    pub(crate) fn of(path: &Path, text: &str) -> Self {
        let is_xml = || text.trim_start().starts_with('<') && text.contains("</L>");
        match Self::by_extension(path).unwrap_or(Self::Text) {
            Self::Text | Self::Sokoban if is_xml() => Self::SokobanXml,
            Self::SokobanXml if !text.contains('<') => Self::Sokoban,
            Self::Text if is_editor_file(text) => Self::Editor,
            Self::Text if sets_key(text, "game") && sets_key(text, "map") => Self::Toml,
            kind => kind,
        }
    }

    /// Whether files with this ending are often about something other than levels.
    pub(crate) fn has_other_uses(self) -> bool {
        matches!(self, Self::Toml | Self::TileArray | Self::Text | Self::PerhapsEditor)
    }
}

/// Whether text is XML or JSON of any kind that Tiled or LDtk saves.
fn is_editor_file(text: &str) -> bool {
    let signs = ["tilewidth", "<template", "\"template\"", "\"layerInstances\""];
    text.trim_start().starts_with(['<', '{']) && signs.iter().any(|sign| text.contains(sign))
}

/// Whether JSON has the keys of a map, world or project, even if it does not parse.
pub(crate) fn is_editor_json(text: &str) -> bool {
    let forms = [
        ["\"tilewidth\"", "\"layers\"", "\"tilesets\""],
        ["\"world\"", "\"maps\"", "\"fileName\""],
        ["\"world\"", "\"patterns\"", "\"regexp\""],
        ["\"jsonVersion\"", "\"defs\"", "\"layerInstances\""],
    ];
    text.trim_start().starts_with('{')
        && forms.iter().any(|keys| keys.iter().all(|key| text.contains(key)))
}

fn sets_key(text: &str, key: &str) -> bool {
    let mut names = text.lines().filter_map(|line| Some(line.split_once('=')?.0));
    names.any(|name| name.trim().trim_matches(['"', '\'']).eq_ignore_ascii_case(key))
}

/// Whether TOML has a key of a level, game or campaign file, even if it does not parse.
pub(crate) fn is_our_toml(text: &str) -> bool {
    // Keys under a table, as in `[dependencies]`, are another program's.
    let top = text.split("\n[").next().filter(|top| !top.starts_with('[')).unwrap_or_default();
    ["game", "map", "levels"].into_iter().any(|key| sets_key(top, key))
        || text.contains("[[levels]]")
        || text.contains("[legend]") && sets_key(text, "map")
}

/// Whether text is mostly a game's marks, as a map with a slip or a title is and prose is not.
pub(crate) fn is_mostly_map(text: &str, game: &AnyGame) -> bool {
    let is_known = |mark: &char| match game {
        AnyGame::Push(game) => game.settings.legend.contains_key(mark),
        AnyGame::Platform(game) => game.settings.legend.contains_key(mark),
        AnyGame::Plan(_) => false,
    };
    let is_row = |line: &&str| {
        let known = line.chars().filter(is_known).count();
        // A push map is walled in, and a platform map is open to the sky.
        let has_shape = match game {
            AnyGame::Push(_) => line.matches('#').nth(1).is_some(),
            AnyGame::Platform(_) | AnyGame::Plan(_) => known > 2,
        };
        has_shape && known + 1 >= line.chars().count()
    };
    let filled = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let has_pieces = filled().filter(is_row).any(|row| row.contains(|mark| !"# ".contains(mark)));
    has_pieces && 2 * filled().filter(is_row).count() >= filled().count()
}

/// Whether bytes that cannot be read as a whole have a row with a Sokoban player in them.
pub(crate) fn has_player_row(bytes: &[u8]) -> bool {
    let is_mark = |byte: &u8| b"#@+$*.-_|0123456789 \0".contains(byte);
    bytes.split(|byte| b"\r\n".contains(byte)).any(|line| {
        line.len() > 4 && line.contains(&b'#') && line.contains(&b'@') && line.iter().all(is_mark)
    })
}
