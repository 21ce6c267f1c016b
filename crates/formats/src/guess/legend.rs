//! A legend for an editor's maps, from what things are called and how the layers are filled.

use super::Line;
use super::words::{Vocabulary, has_any, is_dressing, is_scenery, meaning};
use crate::editors::{Map, Matcher, Sort};
use crate::selection::{Rank, Selection, key_of};
use std::collections::{BTreeMap, HashSet};

/// A sort, and how many of it there are.
type Stock<'a> = (&'a Sort, usize);

/// The thing for each selector.
type Guesses = BTreeMap<String, &'static str>;

fn stock<'a>(maps: &[&'a Map]) -> Vec<Stock<'a>> {
    let counted = maps.iter().flat_map(|map| {
        let mut counts = vec![0; map.sorts.len()];
        map.items.iter().for_each(|item| counts[item.sort as usize] += 1);
        map.sorts.iter().zip(counts)
    });
    counted.collect()
}

/// Its labels of one rank, whole and without their kind.
fn labels(sort: &Sort, rank: Rank) -> impl Iterator<Item = (&str, &str)> {
    let ranked = sort.labels.iter().filter(move |label| label.rank == rank);
    ranked.filter_map(|label| Some((label.text.as_str(), label.text.split_once(':')?.1)))
}

fn by_property(property: &str, words: Vocabulary) -> Option<&'static str> {
    match property.split_once('=') {
        None => meaning(property, words).filter(|&thing| thing != "start"),
        Some((name, _)) if !has_any(name, "type kind body physic collision") => None,
        Some((_, value)) if has_any(value, "static") => Some("wall"),
        Some((_, value)) if has_any(value, "dynamic kinematic") => meaning("moving", words),
        Some((_, value)) => meaning(value, words),
    }
}

/// A value with no name is whatever its layer is, which is most often ground.
fn by_value(value: &str, words: Vocabulary) -> Option<&'static str> {
    let (layer, name) = value.split_once('=')?;
    match name.parse::<u32>() {
        _ if is_scenery(layer) => None,
        Ok(_) => meaning(layer, words).or(Some("wall")),
        Err(_) => meaning(name, words),
    }
}

/// What a tile or object says of itself, from the most telling kind of label that says anything.
fn own_guesses(sort: &Sort, words: Vocabulary) -> Vec<(String, &'static str)> {
    let guess = |rank, by: fn(&str, Vocabulary) -> Option<&'static str>| -> Vec<_> {
        // A value's number comes after its name, and adds nothing to it.
        let all = labels(sort, rank).take(if rank == Rank::Value { 1 } else { usize::MAX });
        all.filter_map(|(label, name)| Some((label.to_owned(), by(name, words)?))).collect()
    };
    let found = [
        guess(Rank::Class, meaning),
        guess(Rank::Tag, meaning),
        guess(Rank::Value, by_value),
        guess(Rank::Property, by_property),
        guess(Rank::Name, meaning),
        guess(Rank::Collision, |_, _| Some("wall")),
        guess(Rank::OfLayer, by_property),
    ];
    found.into_iter().find(|guesses| !guesses.is_empty()).unwrap_or_default()
}

/// The tile layer that has the most tiles with room on top, as a backdrop has none.
fn likeliest_ground(maps: &[&Map], found: &Guesses) -> Option<String> {
    let mut tops: BTreeMap<&str, usize> = BTreeMap::new();
    for map in maps {
        let tiles = map.items.iter().map(|item| (map.sort_of(item), item.at));
        let tiles = tiles
            .filter(|(sort, _)| sort.cell.is_some() && labels(sort, Rank::Layer).next().is_some());
        let cells: HashSet<_> = tiles
            .map(|(sort, (x, y))| {
                (sort.layers[0].as_str(), x as i64, y as i64, sort.home().size().1 as i64)
            })
            .collect();
        for &(layer, x, y, height) in &cells {
            let has_room =
                y as f64 > map.bounds.top && !cells.contains(&(layer, x, y - height, height));
            *tops.entry(layer).or_default() += usize::from(has_room);
        }
    }
    tops.retain(|layer, _| found.get(&format!("layer:{layer}")) != Some(&"spikes"));
    let best = tops.into_iter().max_by_key(|&(layer, tops)| (tops > 0, !is_scenery(layer), tops));
    best.map(|(layer, _)| format!("layer:{layer}"))
}

/// What a layer says its solid tiles are, if that is not wall: a spike that collides is a spike.
fn layer_guess(sort: &Sort, words: Vocabulary) -> Option<(&str, &'static str)> {
    let own = own_guesses(sort, words);
    let is_wall = !own.is_empty() && own.iter().all(|(_, thing)| *thing == "wall");
    if !is_wall || labels(sort, Rank::Value).next().is_some() || is_dressing(&sort.layers[0]) {
        return None;
    }
    // A layer called `Ground and Lava` holds both.
    let names = labels(sort, Rank::Layer).filter(|(_, layer)| !has_any(layer, "and"));
    let named = names.map(|(selector, layer)| (selector, meaning(layer, words)));
    let of_layer =
        labels(sort, Rank::OfLayer).map(|(label, name)| (label, by_property(name, words)));
    let mut all = of_layer.chain(named).filter_map(|(selector, thing)| Some((selector, thing?)));
    all.find(|(_, thing)| matches!(*thing, "spikes" | "one-way" | "ladder" | "slope"))
}

/// A line for each tile whose own class or property would overrule its layer. One that is something
/// else in another layer gets none, and `check` then says that the layer's line has no effect.
fn tile_guesses(stock: &[Stock], words: Vocabulary) -> Guesses {
    let mut uses = BTreeMap::new();
    for (sort, _) in stock.iter().filter(|(sort, _)| !is_dressing(&sort.layers[0])) {
        let Some((tile, _)) = labels(sort, Rank::Tile).last() else { continue };
        let is_overruled = own_guesses(sort, words).iter().any(|(it, _)| it != "tile:collision");
        let thing = layer_guess(sort, words).filter(|_| is_overruled).map(|(_, thing)| thing);
        let known = uses.entry(tile).or_insert(thing);
        *known = thing.filter(|_| *known == thing);
    }
    uses.into_iter().filter_map(|(tile, thing)| Some((tile.to_owned(), thing?))).collect()
}

fn guesses(maps: &[&Map], stock: &[Stock], words: Vocabulary) -> Guesses {
    let mut found = tile_guesses(stock, words);
    // The layers in which some tiles or objects say that they are walls, so that the rest are not.
    let mut picky = HashSet::new();
    for (sort, _) in stock {
        let of_layer = layer_guess(sort, words);
        found.extend(of_layer.map(|(selector, thing)| (selector.to_owned(), thing)));
        for (selector, thing) in own_guesses(sort, words) {
            picky.extend((thing == "wall" && of_layer.is_none()).then_some(&sort.layers[0]));
            found.insert(selector, thing);
        }
    }
    let mut has_ground = picky.iter().any(|layer| !is_dressing(layer));
    for (sort, _) in stock.iter().filter(|(sort, _)| own_guesses(sort, words).is_empty()) {
        let is_named_value = labels(sort, Rank::Value).next().is_some();
        for (selector, layer) in labels(sort, Rank::Layer).filter(|_| !is_named_value) {
            let is_open = !is_scenery(layer) && !picky.contains(&sort.layers[0]);
            let thing = meaning(layer, words).filter(|_| is_open);
            has_ground |= thing == Some("wall");
            found.extend(thing.map(|thing| (selector.to_owned(), thing)));
        }
    }
    if has_ground {
        // A tile that is solid in the ground is often used again behind it.
        let dressing = picky.iter().filter(|layer| is_dressing(layer));
        found.extend(dressing.map(|layer| (format!("layer:{layer}"), "ignore")));
    } else if picky.is_empty() {
        found.extend(likeliest_ground(maps, &found).map(|selector| (selector, "wall")));
    }
    found
}

/// The legend's lines. Those with no thing are what could not be placed.
pub(super) fn legend(maps: &[&Map], words: Vocabulary) -> Vec<Line> {
    let stock = stock(maps);
    let mut found: Vec<_> = guesses(maps, &stock, words).into_iter().collect();
    // Of two properties the later decides, and a spike that collides is still a spike.
    found.sort_by_key(|&(_, thing)| (thing != "wall", thing));
    let entry = |(selector, thing): &(String, &'static str)| {
        Selection::new(selector, [*thing].into_iter().filter(|&thing| thing != "ignore").collect())
    };
    let entries: Vec<_> = found.iter().map(entry).collect();
    let matcher = Matcher::new(&entries);
    let choices = maps.iter().flat_map(|map| matcher.choices(map));

    let (mut counts, mut unplaced) = (BTreeMap::new(), BTreeMap::new());
    for ((sort, count), choice) in stock.iter().zip(choices) {
        // A layer's line is written even where a closer one decides.
        let of_layer = layer_guess(sort, words).map(|(selector, _)| key_of(selector));
        if let Some(key) = of_layer.filter(|key| choice.is_none_or(|entry| entry.key != *key)) {
            *counts.entry(key).or_insert(0) += count;
        }
        let ranks = [Rank::Class, Rank::Name, Rank::Value, Rank::Layer];
        match (choice, ranks.into_iter().find_map(|rank| labels(sort, rank).next())) {
            (Some(entry), _) => *counts.entry(entry.key.clone()).or_insert(0) += count,
            (None, Some((selector, _))) => *unplaced.entry(selector).or_insert(0) += count,
            (None, None) => {}
        }
    }
    let placed = found.iter().filter_map(|(selector, thing)| {
        Some(Line::new(selector, Some(thing), counts.remove(&key_of(selector))?))
    });
    let rest = unplaced.into_iter().map(|(selector, count)| Line::new(selector, None, count));
    placed.chain(rest).collect()
}
