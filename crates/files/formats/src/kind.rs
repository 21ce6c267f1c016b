//! Tells what a file holds from its name and a look at its text.

use crate::likeness::{has_form_version, sets_key};
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Toml,
    Sokoban,
    SokobanXml,
    TileArray,
    Text,
    /// An ending that only an importer's files have: a Tiled map, an LDtk project or a Godot scene.
    Editor,
    /// An ending that importers share with other programs.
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
            "tmx" | "tmj" | "ldtk" | "tscn" | "scn" => Some(Self::Editor),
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

/// Whether text is XML or JSON of any kind that Tiled or LDtk saves, or is in our JSON form.
fn is_editor_file(text: &str) -> bool {
    let signs = ["tilewidth", "<template", "\"template\"", "\"layerInstances\""];
    text.trim_start().starts_with(['<', '{'])
        && (signs.iter().any(|sign| text.contains(sign)) || has_form_version(text))
}
