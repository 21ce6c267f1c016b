//! The legend's entries for editors' maps, such as `"layer:Ground" = "wall"`.

use super::LegendThing;
use super::entry::EntryDetails;
use levelproof_source::{Problem, Source, suggest};
use std::fmt::Display;
use std::ops::RangeInclusive;

const KINDS: [&str; 10] = [
    "layer",
    "value",
    "property",
    "class",
    "name",
    "tile",
    "scene",
    "group",
    "script",
    "collision",
];
const OTHER_WORDS_FOR_CLASS: [&str; 3] = ["type", "entity", "tag"];

/// How specific a label is, from the loosest to the closest. Of the entries that match, the closest
/// decides.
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
    /// Several selectors that are joined by `&`, and how many.
    Joined(usize),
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

/// The selectors that `&` joins. A name may have that sign in it, so it joins only before a kind.
fn parts_of(text: &str) -> Vec<&str> {
    let begins_with_kind = |rest: &str| {
        let kind = rest.split_once(':').map(|(kind, _)| kind.trim().to_lowercase());
        kind.is_some_and(|kind| KINDS.contains(&&*kind) || OTHER_WORDS_FOR_CLASS.contains(&&*kind))
    };
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices('&').filter(|&(at, _)| begins_with_kind(&text[at + 1..])) {
        parts.push(text[start..at].trim());
        start = at + 1;
    }
    parts.push(text[start..].trim());
    parts
}

/// A selector or label without what does not matter: letter case, outer spaces, and how a number
/// is spelled.
pub(crate) fn key_of(text: &str) -> String {
    if !text.contains('&') {
        return key_of_part(text);
    }
    parts_of(text).into_iter().map(key_of_part).collect::<Vec<_>>().join(" & ")
}

fn key_of_part(text: &str) -> String {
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

/// A run of tile numbers or IntGrid values, as in `tile:129-132` or `tile:Cave=48-51`.
#[derive(Clone, Debug)]
pub(crate) struct NumberRange {
    /// The key up to the numbers, such as `tile:` or `tile:cave=`.
    pub(crate) prefix: String,
    pub(crate) numbers: RangeInclusive<u64>,
}

/// The key of a tile or value, parted before its number or name.
pub(crate) fn split_number(key: &str) -> Option<(&str, &str)> {
    let (kind, _) = key.split_once(':').filter(|(kind, _)| matches!(*kind, "tile" | "value"))?;
    Some(key.split_at(key.rfind('=').unwrap_or(kind.len()) + 1))
}

impl NumberRange {
    fn of(key: &str) -> Option<Self> {
        let (prefix, numbers) = split_number(key)?;
        let (first, last) = numbers.split_once('-')?;
        let numbers = first.trim().parse().ok()?..=last.trim().parse().ok()?;
        Some(Self { prefix: prefix.to_owned(), numbers })
    }
}

/// Whether a tile's key has more than a number where one belongs, as a mistyped range does.
fn has_bad_tile_number(key: &str) -> bool {
    let number = split_number(key).filter(|_| key.starts_with("tile:"));
    number.is_some_and(|(_, number)| {
        number.contains(|letter: char| letter.is_ascii_digit())
            && number.contains(['-', '–', '.', ',', ':'])
    })
}

/// An entry of a legend that picks tiles and objects by a selector. With no things, it is `ignore`.
#[derive(Clone, Debug)]
pub(crate) struct SelectorEntry<T> {
    /// As it is written.
    pub(crate) selector: String,
    pub(crate) key: String,
    /// The numbers that it selects, if it is for several.
    pub(crate) range: Option<NumberRange>,
    /// The selectors that must all match, if it joins several.
    pub(crate) parts: Vec<SelectorEntry<()>>,
    pub(crate) things: Vec<T>,
    pub(crate) details: EntryDetails,
    pub(crate) place: Option<crate::Place>,
}

impl<T> SelectorEntry<T> {
    pub(crate) fn new(selector: &str, things: Vec<T>) -> Self {
        let key = key_of(selector);
        let parts = match parts_of(selector)[..] {
            [_] => Vec::new(),
            ref parts => parts.iter().map(|part| SelectorEntry::new(part, Vec::new())).collect(),
        };
        Self {
            selector: selector.to_owned(),
            range: NumberRange::of(&key).filter(|_| parts.is_empty()),
            parts,
            key,
            things,
            details: EntryDetails::default(),
            place: None,
        }
    }

    /// Whether it selects a label that has this key.
    pub(crate) fn selects(&self, key: &str) -> bool {
        let is_in = |range: &NumberRange| {
            split_number(key).is_some_and(|(prefix, number)| {
                prefix == range.prefix && number.parse().is_ok_and(|it| range.numbers.contains(&it))
            })
        };
        key == self.key || self.range.as_ref().is_some_and(is_in)
    }

    /// The entry whose selector is written at `offset`, with no things yet.
    pub(crate) fn read(selector: &str, source: &Source, offset: usize) -> Result<Self, Problem> {
        let refuse = |cause: String, help: &str| Err(source.problem(offset, cause).help(help));
        let entry = Self::new(selector, Vec::new());
        for part in &entry.parts {
            Self::read(&part.selector, source, offset)?;
        }
        match entry.key.split_once(':').unwrap_or_default() {
            _ if !entry.parts.is_empty() => Ok(Self { place: Some(source.place(offset)), ..entry }),
            ("", _) => refuse(
                format!("a legend's mark is one character, and `{selector}` is not"),
                "if it is a key of the level, move it above [legend]; \
                 in an editor's map, say what it is, as in \"layer:Ground\" or \"class:Player\"",
            ),
            (kind, _) if OTHER_WORDS_FOR_CLASS.contains(&kind) => {
                refuse(format!("unknown selector `{selector}`"), "write `class:` for that")
            }
            (kind, _) if !KINDS.contains(&kind) => {
                refuse(format!("unknown selector `{selector}`"), &suggest(kind, KINDS))
            }
            ("value", rest) if !rest.contains('=') => refuse(
                format!("`{selector}` needs a layer and a value"),
                "write it like \"value:Collisions=1\"",
            ),
            _ if entry.range.as_ref().is_some_and(|range| range.numbers.is_empty()) => refuse(
                format!("the range in `{selector}` runs backwards"),
                "write the lower number first",
            ),
            _ if entry.range.is_none() && has_bad_tile_number(&entry.key) => refuse(
                format!("`{selector}` is not a tile or a range of tiles"),
                "write it like \"tile:129\", \"tile:129-132\" or \"tile:Cave=48-51\"",
            ),
            _ => Ok(Self { place: Some(source.place(offset)), ..entry }),
        }
    }
}

/// The kind of selector that a designer would most likely use for a thing in their editor.
#[derive(Clone, Copy)]
pub(crate) enum UsualSelector {
    /// An object's class, as in Tiled and LDtk.
    Class,
    /// A node's name, as in a scene.
    Name,
}

/// Advice on how to put a thing in an editor's map.
pub(crate) fn how_to_place<T: LegendThing>(
    entries: &[SelectorEntry<T>],
    thing: T,
    usual: UsualSelector,
) -> String {
    if let Some(entry) = entries.iter().find(|entry| entry.things.contains(&thing)) {
        return format!("place something that `{}` matches", entry.selector);
    }
    let (kind, start) = match usual {
        UsualSelector::Class => ("class", "Player"),
        UsualSelector::Name => ("name", "Spawn"),
    };
    let name = thing.name();
    let example = match name {
        "start" => start.to_owned(),
        _ => name[..1].to_uppercase() + &name[1..],
    };
    format!("add a line such as `\"{kind}:{example}\" = \"{name}\"` under [legend]")
}
