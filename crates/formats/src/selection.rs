//! The legend's entries for editors' maps, such as `"layer:Ground" = "wall"`.

use crate::{Problem, Source, suggest};
use std::fmt::Display;

const KINDS: [&str; 6] = ["layer", "value", "property", "class", "name", "tile"];

/// How closely a label picks something out. Of the entries that match, the closest decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Group,
    Layer,
    /// The class or a property of its layer.
    OfLayer,
    /// That its tile has collision shapes.
    Collision,
    Value,
    Property,
    Tag,
    Class,
    Name,
    Tile,
}

/// Something that a legend can call a tile or object.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Label {
    pub(crate) rank: Rank,
    /// Such as `class:Player`.
    pub(crate) text: String,
    /// Which of a tile's collision shapes it is for, if not for the whole.
    pub(crate) shape: Option<u32>,
}

impl Label {
    pub(crate) fn new(rank: Rank, kind: &str, name: impl Display) -> Self {
        Self { rank, text: format!("{kind}:{name}"), shape: None }
    }

    /// About how many bytes it takes.
    pub(crate) fn size(&self) -> usize {
        size_of_val(self) + self.text.len()
    }
}

/// A selector or label without what does not matter: letter case, outer spaces, and how a number
/// is spelled.
pub(crate) fn key_of(text: &str) -> String {
    let text = text.to_lowercase();
    let (kind, rest) = text.split_once(':').unwrap_or(("", &text));
    let (kind, rest) = (kind.trim(), rest.trim());
    match rest.split_once('=').map(|(name, value)| (name.trim(), value.trim())) {
        Some((name, value)) => match value.parse::<f64>() {
            Ok(number) => format!("{kind}:{name}={number}"),
            Err(_) => format!("{kind}:{name}={value}"),
        },
        None => format!("{kind}:{rest}"),
    }
}

/// One entry. Without things, it is `ignore`.
#[derive(Clone, Debug)]
pub(crate) struct Selection<T> {
    /// As it is written.
    pub(crate) selector: String,
    pub(crate) key: String,
    pub(crate) things: Vec<T>,
    pub(crate) place: Option<crate::Place>,
}

impl<T> Selection<T> {
    pub(crate) fn new(selector: &str, things: Vec<T>) -> Self {
        Self { selector: selector.to_owned(), key: key_of(selector), things, place: None }
    }

    /// The entry whose selector is written at `offset`, with no things yet.
    pub(crate) fn read(selector: &str, source: &Source, offset: usize) -> Result<Self, Problem> {
        let refuse = |cause: String, help: &str| Err(source.problem(offset, cause).help(help));
        let entry = Self::new(selector, Vec::new());
        match entry.key.split_once(':').unwrap_or_default() {
            ("", _) => refuse(
                format!("a legend's mark is one character, and `{selector}` is not"),
                "if it is a key of the level, move it above [legend]; \
                 in a Tiled or LDtk map, say what it is, as in \"layer:Ground\" or \"class:Player\"",
            ),
            ("type" | "entity" | "tag", _) => {
                refuse(format!("unknown selector `{selector}`"), "write `class:` for that")
            }
            (kind, _) if !KINDS.contains(&kind) => {
                refuse(format!("unknown selector `{selector}`"), &suggest(kind, KINDS))
            }
            ("value", rest) if !rest.contains('=') => refuse(
                format!("`{selector}` needs a layer and a value"),
                "write it like \"value:Collisions=1\"",
            ),
            _ => Ok(Self { place: Some(source.place(offset)), ..entry }),
        }
    }
}
