//! Tells what a file holds from its name and a look at its text.

use crate::likeness::sets_key;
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
    /// A Godot scene.
    Scene,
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
            "tscn" | "scn" => Some(Self::Scene),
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
