//! Warnings of tile numbers that no tileset has, in a map or in the legend.

use super::matcher::{LegendMatcher, Meaning};
use super::model::EditorMap;
use super::space::Space;
use super::tile_numbers::{TileIds, TileNumbers, UnknownTile};
use levelproof_source::Problem;
use std::collections::BTreeSet;

/// The most numbers or tilesets that a message lists.
const MAX_LISTED: usize = 5;

/// What each tileset has, for a message.
fn listing<'a>(tilesets: impl Iterator<Item = &'a TileNumbers>, by_id: bool) -> String {
    let describe = |set: &TileNumbers| {
        let first = if by_id { 0 } else { set.first };
        let gaps = if matches!(set.ids, TileIds::Collection(_)) { "some of " } else { "" };
        let span = set.ids.span()?;
        Some(format!("`{}` has {gaps}{} to {}", set.name, first + span.start(), first + span.end()))
    };
    let mut all: Vec<_> = tilesets.filter_map(describe).collect();
    all.dedup();
    all.truncate(MAX_LISTED);
    if all.is_empty() { String::new() } else { format!(" ({})", all.join(", ")) }
}

/// The advice for a legend's entry, if it is for tiles and no tileset has any of them.
pub(crate) fn unknown_in_legend(key: &str, tilesets: &BTreeSet<TileNumbers>) -> Option<String> {
    let rest = key.strip_prefix("tile:")?;
    let (name, numbers) = rest.rsplit_once('=').map_or((None, rest), |(name, id)| (Some(name), id));
    let (low, high) = numbers.split_once('-').unwrap_or((numbers, numbers));
    let (low, high): (u64, u64) = (low.trim().parse().ok()?, high.trim().parse().ok()?);
    let is_meant =
        |set: &&TileNumbers| name.is_none_or(|name| set.name.trim().to_lowercase() == name);
    let meant = tilesets.iter().filter(is_meant);
    let has_one = |set: &TileNumbers| {
        let first = if name.is_some() { 0 } else { set.first };
        low <= high && first <= high && set.ids.has_any(low.saturating_sub(first)..=high - first)
    };
    // A tileset's name that no map has is a misspelling, which is reported with the nearest names.
    let is_unknown = meant.clone().next().is_some() && !meant.clone().any(has_one);
    is_unknown.then(|| format!("use the number of a tile{}", listing(meant, name.is_some())))
}

/// One warning for each map of a space that uses such tiles, but in layers that are ignored.
pub(crate) fn unknown_in_maps<T: Meaning>(
    space: &Space,
    matcher: &LegendMatcher<T>,
) -> Vec<Problem> {
    space.parts.iter().filter_map(|part| unknown_in_map(part.map, matcher)).collect()
}

fn unknown_in_map<T: Meaning>(map: &EditorMap, matcher: &LegendMatcher<T>) -> Option<Problem> {
    let counts = |tile: &&UnknownTile| {
        let layers = map.prototypes[tile.prototype as usize].layers.iter();
        let mut entries = layers.filter_map(|name| matcher.entry_for(&format!("layer:{name}")));
        !entries.any(|index| matcher.entries[index].things.is_empty())
    };
    let mut tiles = map.unknown_tiles.iter().filter(counts);
    let first = tiles.next()?;
    let others: BTreeSet<_> =
        tiles.map(|tile| tile.number).filter(|&it| it != first.number).collect();
    let listed: Vec<_> = others.iter().take(MAX_LISTED).map(u64::to_string).collect();
    let more = match others.len() {
        0 => String::new(),
        1..=MAX_LISTED => format!(", nor {}", listed.join(", ")),
        count => format!(", nor {count} others, such as {}", listed.join(", ")),
    };
    let layer = &map.prototypes[first.prototype as usize].layers[0];
    let cause = format!("no tileset has tile {} of the layer `{layer}`{more}", first.number);
    let known = listing(map.tilesets.iter(), false);
    let help =
        format!("erase it or draw it again, or restore the tileset that it came from{known}");
    Some(map.source.problem(first.offset, cause).help(help))
}
