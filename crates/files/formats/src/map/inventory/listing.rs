//! From a level's maps and legend to its inventory.

use super::{Element, Inventory, LegendLine, LegendWord};
use crate::geometry::Rect;
use crate::legend::{IGNORE, Label, LegendThing, Rank, SelectorEntry, key_of};
use crate::map::matcher::LegendMatcher;
use crate::map::model::Prototype;
use crate::map::physics::PhysicsRole;
use crate::map::space::Space;
use std::borrow::Borrow;
use std::collections::HashSet;

/// In tiles: the least side of an element, so that a point can be pointed at.
const MIN_SIDE: f64 = 0.5;

/// A tile or object, before the legend is applied.
pub(crate) struct MapElement<S> {
    pub(crate) prototype: S,
    /// In the space's pixels.
    pub(crate) areas: Vec<Rect>,
    /// The selector that its importer knows it by.
    pub(crate) selector: Option<String>,
    pub(crate) default_meaning: DefaultMeaning,
}

/// What a tile or object is if the legend does not name it.
#[derive(Clone, Copy)]
pub(crate) enum DefaultMeaning {
    Unknown,
    OnlyDrawn,
    Untouched,
    Role(PhysicsRole),
}

impl DefaultMeaning {
    fn of(prototype: &Prototype) -> Self {
        let is_of_layer = prototype.labels.iter().any(|label| label.rank == Rank::Layer);
        match prototype.physics.role {
            Some(role) => Self::Role(role),
            None if prototype.is_picture() || !is_of_layer => Self::OnlyDrawn,
            None => Self::Unknown,
        }
    }

    fn words(self) -> Option<&'static str> {
        Some(match self {
            Self::Unknown => return None,
            Self::OnlyDrawn => "only drawn",
            Self::Untouched => "nothing that the player can touch",
            Self::Role(PhysicsRole::Solid) => "wall, by its own shape",
            Self::Role(PhysicsRole::OneWay) => "one-way, by its own shape",
            Self::Role(PhysicsRole::Start) => "the start",
        })
    }
}

/// All that is placed in a space's maps.
pub(crate) fn placed_elements<'a>(space: &Space<'a>) -> Vec<MapElement<&'a Prototype>> {
    let mut all = Vec::new();
    for part in &space.parts {
        let found = |prototype| MapElement {
            prototype,
            areas: Vec::new(),
            selector: None,
            default_meaning: DefaultMeaning::of(prototype),
        };
        let mut own: Vec<_> = part.map.prototypes.iter().map(found).collect();
        for item in &part.map.items {
            let MapElement { prototype, areas, .. } = &mut own[item.prototype as usize];
            areas.push(prototype.home().shifted(item.at).shifted(part.shift));
        }
        all.extend(own.into_iter().filter(|found| !found.areas.is_empty()));
    }
    all
}

/// Applies the legend to a map's elements. `first_cell` is the level's top left cell, in the space's pixels.
pub(crate) fn list_elements<T: LegendThing>(
    found: &[MapElement<impl Borrow<Prototype>>],
    matcher: &LegendMatcher<T>,
    first_cell: Rect,
) -> Vec<Element> {
    let prototypes = || found.iter().map(|found| found.prototype.borrow());
    let named = prototypes().filter(|prototype| matcher.deciding_entry(prototype).is_some());
    let layers_with_names: HashSet<_> = named.map(layer_of).collect();
    let element = |found: &MapElement<_>| {
        let prototype: &Prototype = Borrow::borrow(&found.prototype);
        let mut lines: Vec<_> = matcher.shape_winners(prototype).into_iter().flatten().collect();
        lines.extend(matcher.winner(prototype).filter(|_| lines.is_empty()));
        lines.sort_unstable();
        lines.dedup();
        let deciding: Vec<_> = lines.iter().map(|&line| &matcher.entries[line]).collect();
        let is_whole_layer =
            prototype.cell.is_some() && !layers_with_names.contains(layer_of(prototype));
        Element {
            layer: layer_of(prototype).to_owned(),
            title: title(prototype, found.selector.as_deref()),
            is_tile: prototype.cell.is_some(),
            selectors: selectors(prototype, found.selector.as_deref(), &deciding, is_whole_layer),
            lines,
            by_itself: found.default_meaning.words(),
            areas: found.areas.iter().map(|&area| in_tiles(area, first_cell)).collect(),
            keys: prototype.labels.iter().map(|label| key_of(&label.text)).collect(),
        }
    };
    found.iter().map(element).collect()
}

impl Inventory {
    pub(crate) fn new<T: LegendThing>(
        space: &Space,
        elements: Vec<Element>,
        matcher: &LegendMatcher<T>,
        empty: T,
    ) -> Self {
        let line = |entry: &SelectorEntry<T>| LegendLine {
            selector: entry.selector.clone(),
            words: match &entry.things[..] {
                [] => vec![IGNORE],
                things => things.iter().map(|thing| thing.name()).collect(),
            },
            place: entry.place.clone(),
        };
        let words = T::ALL.iter().map(|it| LegendWord { name: it.name(), keys: it.keys() });
        let is_start = |prototype: &Prototype| match matcher.deciding_entry(prototype) {
            Some(entry) => entry.things.iter().any(|thing| thing.name() == "start"),
            None => prototype.physics.role == Some(PhysicsRole::Start),
        };
        let starts = placed_elements(space).into_iter().filter(|found| is_start(found.prototype));
        Self {
            elements,
            lines: matcher.entries.iter().map(line).collect(),
            words: words.chain([LegendWord { name: IGNORE, keys: Vec::new() }]).collect(),
            empty: empty.name(),
            guessed: Vec::new(),
            marks_start: starts.map(|found| found.areas.len()).sum::<usize>() == 1,
            table: None,
            map_name: space.first().name.clone(),
            map_file: space.first().source.name().to_owned(),
        }
    }
}

fn layer_of(prototype: &Prototype) -> &str {
    prototype.layers.first().map_or("", String::as_str)
}

fn in_tiles(area: Rect, first_cell: Rect) -> [f32; 4] {
    let (cell_width, cell_height) = first_cell.size();
    let (x, y) = area.shifted((-first_cell.left, -first_cell.top)).centre();
    let width = (area.size().0 / cell_width).max(MIN_SIDE);
    let height = (area.size().1 / cell_height).max(MIN_SIDE);
    [x / cell_width - width / 2.0, y / cell_height - height / 2.0, width, height]
        .map(|length| length as f32)
}

/// The labels of some ranks, in the order of those. A label with no name is no use to anyone.
fn labels_of<'a>(prototype: &'a Prototype, ranks: &'a [Rank]) -> impl Iterator<Item = &'a Label> {
    let of_rank = |rank| prototype.labels.iter().filter(move |label| label.rank == rank);
    ranks.iter().copied().flat_map(of_rank).filter(|label| !label.text.ends_with(':'))
}

fn title(prototype: &Prototype, selector: Option<&str>) -> String {
    let name = |text: &str| text.split_once(':').map_or(text, |(_, name)| name).to_owned();
    let first = |rank| labels_of(prototype, &[rank]).next().map(|label| name(&label.text));
    let tile = first(Rank::Tile).map(|number| format!("tile {number}"));
    let mut parts = if prototype.cell.is_some() {
        let values = prototype.labels.iter().filter(|label| label.text.starts_with("value:"));
        let values: Vec<_> = values.filter_map(|label| label.text.rsplit('=').next()).collect();
        let value = (!values.is_empty()).then(|| format!("value {}", values.join(", ")));
        vec![value, tile, first(Rank::Class)]
    } else if let Some(selector) = selector {
        vec![first(Rank::Name), selector.split(" & ").next().map(name)]
    } else {
        vec![first(Rank::Name), first(Rank::Class), tile]
    };
    parts.retain(Option::is_some);
    parts.dedup();
    match &parts.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] if prototype.is_picture() => "an image".to_owned(),
        [] if prototype.physics.role == Some(PhysicsRole::Start) => "the player".to_owned(),
        [] if prototype.cell.is_some() => "a tile".to_owned(),
        [] => "an object".to_owned(),
        parts => parts.join(", "),
    }
}

/// Those that a line could decide it by, the likeliest first. `is_whole_layer` says that it is a
/// tile of a layer in which nothing is named, where one line is most likely meant for all.
fn selectors<T>(
    prototype: &Prototype,
    own: Option<&str>,
    deciding: &[&SelectorEntry<T>],
    is_whole_layer: bool,
) -> Vec<String> {
    use Rank::*;
    let ranks: &[Rank] = match (prototype.cell, is_whole_layer) {
        (Some(_), true) => &[Value, Class, Layer, Tile, Tag, Property, Collision, OfLayer, Group],
        (Some(_), false) => &[Value, Class, Tile, Tag, Property, Collision, Layer, OfLayer, Group],
        (None, _) => &[Class, Name, Tile, Tag, Value, Property, Layer, OfLayer, Group],
    };
    // A looser selector than the one that decides it would have no effect on it.
    let is_deciding = |label: &&Label| deciding.iter().any(|it| it.selects(&key_of(&label.text)));
    let least = prototype.labels.iter().filter(is_deciding).map(|label| label.rank).min();
    let is_joined = deciding.iter().any(|entry| !entry.parts.is_empty());
    let labels =
        labels_of(prototype, ranks).filter(|label| !is_joined && Some(label.rank) >= least);

    let in_force = deciding.iter().map(|entry| entry.selector.as_str());
    let own = own.filter(|_| deciding.is_empty());
    // A click on a thing that has a class or name of its own is about it, and not about its layer.
    let is_by_layer = !is_joined && least.is_some_and(|rank| rank <= Collision);
    let own_name = labels_of(prototype, &[Value, Class, Name]).next().filter(|_| is_by_layer);
    let all = own_name.map(|label| label.text.as_str()).into_iter().chain(in_force).chain(own);
    let all = all.chain(labels.map(|label| label.text.as_str()));
    let mut known = HashSet::new();
    all.filter(|selector| known.insert(key_of(selector))).map(str::to_owned).collect()
}
