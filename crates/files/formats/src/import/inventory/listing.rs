//! From a level's maps and legend to its inventory.

use super::{Element, Inventory, LegendLine, LegendWord};
use crate::import::{Matcher, Rect, Role, Sort, Space};
use crate::legend::{IGNORE, Named};
use crate::selection::{Label, Rank, Selection, key_of};
use std::borrow::Borrow;
use std::collections::HashSet;

/// In tiles: the least side of an element, so that a point can be pointed at.
const MIN_SIDE: f64 = 0.5;

/// A tile or object, before the legend is applied.
pub(in crate::import) struct Found<S> {
    pub(in crate::import) sort: S,
    /// In the space's pixels.
    pub(in crate::import) areas: Vec<Rect>,
    /// The selector that its importer knows it by.
    pub(in crate::import) selector: Option<String>,
    pub(in crate::import) unlisted: Unlisted,
}

/// What a tile or object is if the legend does not name it.
#[derive(Clone, Copy)]
pub(in crate::import) enum Unlisted {
    Unknown,
    OnlyDrawn,
    Untouched,
    Role(Role),
}

impl Unlisted {
    fn of(sort: &Sort) -> Self {
        let is_of_layer = sort.labels.iter().any(|label| label.rank == Rank::Layer);
        match sort.physics.role {
            Some(role) => Self::Role(role),
            None if sort.is_picture() || !is_of_layer => Self::OnlyDrawn,
            None => Self::Unknown,
        }
    }

    fn words(self) -> Option<&'static str> {
        Some(match self {
            Self::Unknown => return None,
            Self::OnlyDrawn => "only drawn",
            Self::Untouched => "nothing that the player can touch",
            Self::Role(Role::Solid) => "wall, by its own shape",
            Self::Role(Role::OneWay) => "one-way, by its own shape",
            Self::Role(Role::Start) => "the start",
        })
    }
}

/// All that is placed in a space's maps.
pub(super) fn placed<'a>(space: &Space<'a>) -> Vec<Found<&'a Sort>> {
    let mut all = Vec::new();
    for part in &space.parts {
        let found =
            |sort| Found { sort, areas: Vec::new(), selector: None, unlisted: Unlisted::of(sort) };
        let mut own: Vec<_> = part.map.sorts.iter().map(found).collect();
        for item in &part.map.items {
            let Found { sort, areas, .. } = &mut own[item.sort as usize];
            areas.push(sort.home().shifted(item.at).shifted(part.shift));
        }
        all.extend(own.into_iter().filter(|found| !found.areas.is_empty()));
    }
    all
}

/// `first_cell` is the level's top left cell, in the space's pixels.
pub(super) fn elements<T: Named>(
    found: &[Found<impl Borrow<Sort>>],
    matcher: &Matcher<T>,
    first_cell: Rect,
) -> Vec<Element> {
    let sorts = || found.iter().map(|found| found.sort.borrow());
    let named = sorts().filter(|sort| matcher.choice(sort).is_some());
    let layers_with_names: HashSet<_> = named.map(layer_of).collect();
    let element = |found: &Found<_>| {
        let sort: &Sort = Borrow::borrow(&found.sort);
        let mut lines: Vec<_> = matcher.shape_winners(sort).into_iter().flatten().collect();
        lines.extend(matcher.winner(sort).filter(|_| lines.is_empty()));
        lines.sort_unstable();
        lines.dedup();
        let deciding: Vec<_> = lines.iter().map(|&line| &matcher.entries[line]).collect();
        let is_whole_layer = sort.cell.is_some() && !layers_with_names.contains(layer_of(sort));
        Element {
            layer: layer_of(sort).to_owned(),
            title: title(sort, found.selector.as_deref()),
            is_tile: sort.cell.is_some(),
            selectors: selectors(sort, found.selector.as_deref(), &deciding, is_whole_layer),
            lines,
            by_itself: found.unlisted.words(),
            areas: found.areas.iter().map(|&area| in_tiles(area, first_cell)).collect(),
            keys: sort.labels.iter().map(|label| key_of(&label.text)).collect(),
        }
    };
    found.iter().map(element).collect()
}

impl Inventory {
    pub(super) fn new<T: Named>(
        space: &Space,
        elements: Vec<Element>,
        matcher: &Matcher<T>,
        empty: T,
    ) -> Self {
        let line = |entry: &Selection<T>| LegendLine {
            selector: entry.selector.clone(),
            words: match &entry.things[..] {
                [] => vec![IGNORE],
                things => things.iter().map(|thing| thing.name()).collect(),
            },
            place: entry.place.clone(),
        };
        let words = T::ALL.iter().map(|it| LegendWord { name: it.name(), keys: it.keys() });
        let is_start = |sort: &Sort| match matcher.choice(sort) {
            Some(entry) => entry.things.iter().any(|thing| thing.name() == "start"),
            None => sort.physics.role == Some(Role::Start),
        };
        let starts = placed(space).into_iter().filter(|found| is_start(found.sort));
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

fn layer_of(sort: &Sort) -> &str {
    sort.layers.first().map_or("", String::as_str)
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
fn labels_of<'a>(sort: &'a Sort, ranks: &'a [Rank]) -> impl Iterator<Item = &'a Label> {
    let of_rank = |rank| sort.labels.iter().filter(move |label| label.rank == rank);
    ranks.iter().copied().flat_map(of_rank).filter(|label| !label.text.ends_with(':'))
}

fn title(sort: &Sort, selector: Option<&str>) -> String {
    let name = |text: &str| text.split_once(':').map_or(text, |(_, name)| name).to_owned();
    let first = |rank| labels_of(sort, &[rank]).next().map(|label| name(&label.text));
    let tile = first(Rank::Tile).map(|number| format!("tile {number}"));
    let mut parts = if sort.cell.is_some() {
        let values = sort.labels.iter().filter(|label| label.text.starts_with("value:"));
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
        [] if sort.is_picture() => "an image".to_owned(),
        [] if sort.physics.role == Some(Role::Start) => "the player".to_owned(),
        [] if sort.cell.is_some() => "a tile".to_owned(),
        [] => "an object".to_owned(),
        parts => parts.join(", "),
    }
}

/// Those that a line could decide it by, the likeliest first. `is_whole_layer` says that it is a
/// tile of a layer in which nothing is named, where one line is most likely meant for all.
fn selectors<T>(
    sort: &Sort,
    own: Option<&str>,
    deciding: &[&Selection<T>],
    is_whole_layer: bool,
) -> Vec<String> {
    use Rank::*;
    let ranks: &[Rank] = match (sort.cell, is_whole_layer) {
        (Some(_), true) => &[Value, Class, Layer, Tile, Tag, Property, Collision, OfLayer, Group],
        (Some(_), false) => &[Value, Class, Tile, Tag, Property, Collision, Layer, OfLayer, Group],
        (None, _) => &[Class, Name, Tile, Tag, Value, Property, Layer, OfLayer, Group],
    };
    // A looser selector than the one that decides it would have no effect on it.
    let is_deciding = |label: &&Label| deciding.iter().any(|it| it.selects(&key_of(&label.text)));
    let least = sort.labels.iter().filter(is_deciding).map(|label| label.rank).min();
    let is_joined = deciding.iter().any(|entry| !entry.parts.is_empty());
    let labels = labels_of(sort, ranks).filter(|label| !is_joined && Some(label.rank) >= least);

    let in_force = deciding.iter().map(|entry| entry.selector.as_str());
    let own = own.filter(|_| deciding.is_empty());
    // A click on a thing that has a class or name of its own is about it, and not about its layer.
    let is_by_layer = !is_joined && least.is_some_and(|rank| rank <= Collision);
    let own_name = labels_of(sort, &[Value, Class, Name]).next().filter(|_| is_by_layer);
    let all = own_name.map(|label| label.text.as_str()).into_iter().chain(in_force).chain(own);
    let all = all.chain(labels.map(|label| label.text.as_str()));
    let mut known = HashSet::new();
    all.filter(|selector| known.insert(key_of(selector))).map(str::to_owned).collect()
}
