//! A file's format.
//!
//! Its ending decides, and then that format's parser reports any fault. The text is looked at only
//! where an ending says too little: `.txt`, an unknown one, and Sokoban's, which collections mix up.

use std::path::Path;

/// The format of a file that may hold levels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileFormat {
    Toml,
    Sokoban,
    SokobanXml,
    /// C source.
    TileArray,
    /// A Sokoban collection, or one map in the marks of a game.
    Text,
    /// An ending that only an importer's files have: a Tiled map, an LDtk project or a Godot scene.
    Editor,
    /// An ending that importers share with other programs.
    Json,
}

impl FileFormat {
    pub(crate) fn by_extension(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "toml" => Some(Self::Toml),
            "xsb" | "sok" => Some(Self::Sokoban),
            "slc" => Some(Self::SokobanXml),
            "h" | "hpp" | "c" => Some(Self::TileArray),
            "txt" => Some(Self::Text),
            "tmx" | "tmj" | "ldtk" | "tscn" | "scn" => Some(Self::Editor),
            "json" | "world" => Some(Self::Json),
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
            format => format,
        }
    }

    /// Whether files with this ending are often about something other than levels.
    pub(crate) fn is_shared_ending(self) -> bool {
        matches!(self, Self::Toml | Self::TileArray | Self::Text | Self::Json)
    }
}

/// Whether text is XML or JSON of any kind that Tiled or LDtk saves, or is in our JSON form.
fn is_editor_file(text: &str) -> bool {
    let signs = ["tilewidth", "<template", "\"template\"", "\"layerInstances\""];
    text.trim_start().starts_with(['<', '{'])
        && (signs.iter().any(|sign| text.contains(sign)) || has_form_version(text))
}

/// Whether JSON has `"levelproof": 1` or the like. A `package.json` has text under such a key.
pub(crate) fn has_form_version(text: &str) -> bool {
    let values = text.split("\"levelproof\"").skip(1);
    values
        .filter_map(|rest| rest.trim_start().strip_prefix(':'))
        .any(|value| value.trim_start().starts_with(|first: char| first.is_ascii_digit()))
}

/// The value on each line of TOML that sets a key, in any table. The text need not parse.
pub(crate) fn values_of<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    let pairs = text.lines().filter_map(|line| line.split_once('='));
    let is_key = move |name: &str| name.trim().trim_matches(['"', '\'']).eq_ignore_ascii_case(key);
    pairs.filter(move |(name, _)| is_key(name)).map(|(_, value)| value.trim())
}

/// Whether any line of TOML sets a key.
pub(crate) fn sets_key(text: &str, key: &str) -> bool {
    values_of(text, key).next().is_some()
}
