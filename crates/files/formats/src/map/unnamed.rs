//! The tiles and objects that no legend entry names, grouped by the line that would name them.

use super::matcher::{LegendMatcher, Meaning};
use super::model::{EditorMap, Item, Prototype};
use crate::geometry::Rect;
use crate::legend::{IGNORE, Rank};
use levelproof_proof::{Unknown, UnknownKind};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// A layer in which nothing is named gets one line for all its objects, if they would take more than this.
const FEW_LINES: usize = 3;
/// No layer gets more lines than this, though each of its objects has a name of its own.
const MAX_LINES: usize = 20;

/// The tiles or objects that one more line of the legend would name.
pub(crate) struct Unnamed<'a> {
    pub(crate) unknown: Unknown,
    /// Each tile or object, with the box of its unnamed part in the map's pixels.
    pub(crate) places: Vec<(&'a Item, Rect)>,
}

/// What to tell the designer to name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group<'a> {
    /// A layer in which nothing is named.
    Layer(&'a str),
    /// What is left of a layer that has named things too.
    RestOfLayer(&'a str),
    /// All that this selector matches.
    Label(&'a str),
}

/// `empty` is the legend's word for open space in this kind of game.
pub(crate) fn find_unnamed<'a, T: Meaning>(
    map: &'a EditorMap,
    matcher: &LegendMatcher<T>,
    empty: &str,
) -> Vec<Unnamed<'a>> {
    let choices = matcher.deciding_entries(map);
    let boxes: Vec<_> = (map.prototypes.iter().zip(&choices))
        .map(|(prototype, it)| {
            unnamed_box(prototype, it.is_some() || prototype.physics.role.is_some(), matcher)
        })
        .collect();
    let has_names: BTreeSet<_> = (map.prototypes.iter().zip(&choices))
        .filter(|(prototype, choice)| choice.is_some() || prototype.physics.role.is_some())
        .map(|(prototype, _)| layer_of(prototype))
        .collect();
    let mut labels_in: HashMap<_, BTreeSet<_>> = HashMap::new();
    for (prototype, _) in map.prototypes.iter().zip(&boxes).filter(|(_, area)| area.is_some()) {
        labels_in.entry(layer_of(prototype)).or_default().insert(own_label(prototype));
    }

    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for item in &map.items {
        let Some(area) = boxes[item.prototype as usize] else { continue };
        let prototype = map.prototype_of(item);
        let (layer, is_tile) = (layer_of(prototype), prototype.cell.is_some());
        let labels = &labels_in[layer];
        let takes_few_lines = labels.len() <= FEW_LINES && !labels.contains(&None);
        let group = match own_label(prototype) {
            _ if !has_names.contains(layer) && !takes_few_lines => Group::Layer(layer),
            Some(label) if labels.len() <= MAX_LINES => Group::Label(label),
            _ => Group::RestOfLayer(layer),
        };
        groups.entry((group, is_tile)).or_default().push((item, area.shifted(item.at)));
    }
    let of_group =
        |((group, is_tile), places)| Unnamed { unknown: unknown(group, is_tile, empty), places };
    groups.into_iter().map(of_group).collect()
}

fn layer_of(prototype: &Prototype) -> &str {
    prototype.layers.first().map_or("", String::as_str)
}

/// The box around all of a tile or object that no entry decides.
fn unnamed_box<T: Meaning>(
    prototype: &Prototype,
    is_named: bool,
    matcher: &LegendMatcher<T>,
) -> Option<Rect> {
    // Text, and the tiles that dress an IntGrid layer, are not of their layer: they are only drawn.
    if prototype.is_picture() || prototype.labels.iter().all(|label| label.rank != Rank::Layer) {
        return None;
    }
    let (figure, by_shape) = (&prototype.figure, matcher.deciding_entries_by_shape(prototype));
    let shapes = figure.collision.iter().map(|shape| shape.area);
    if by_shape.is_empty() {
        return (!is_named).then(|| shapes.fold(figure.outline.area, Rect::hull));
    }
    shapes
        .zip(by_shape)
        .filter(|(_, choice)| choice.is_none())
        .map(|(area, _)| area)
        .reduce(Rect::hull)
}

/// The selector that a designer would know it by. A tile's number means little, so a tile has none
/// unless it has a class or is an IntGrid value.
fn own_label(prototype: &Prototype) -> Option<&str> {
    let ranks: &[Rank] = match prototype.cell {
        Some(_) => &[Rank::Value, Rank::Class],
        None => &[Rank::Class, Rank::Name, Rank::Tile],
    };
    let of_rank = |&rank: &Rank| {
        let mut labels =
            prototype.labels.iter().filter(|label| label.rank == rank && label.shape.is_none());
        labels.find(|label| !label.text.ends_with(':'))
    };
    ranks.iter().find_map(of_rank).map(|label| label.text.as_str())
}

fn unknown(group: Group, is_tile: bool, empty: &str) -> Unknown {
    let kind = if is_tile { UnknownKind::UnnamedTiles } else { UnknownKind::UnnamedObjects };
    let (what, selector, thing) = match group {
        Group::Layer(name) => {
            (format!("the layer `{name}` is not in the legend"), format!("layer:{name}"), IGNORE)
        }
        // `ignore` would leave out the whole layer, with what is named in it.
        Group::RestOfLayer(name) => {
            let things = if is_tile { "tiles" } else { "objects" };
            let what = format!("some {things} of the layer `{name}` are not in the legend");
            (what, format!("layer:{name}"), empty)
        }
        Group::Label(label) => {
            (format!("`{label}` is not in the legend"), label.to_owned(), IGNORE)
        }
    };
    let fix = "under [legend], say what each is. For scenery, add";
    let selector = toml::Value::from(selector);
    Unknown::new(kind, what, fix).settled_by(format!("{selector} = \"{thing}\""))
}
