//! What each tile and object is, by what it and its layer are called.

use super::role::Role;
use super::survey::{Batch, Choice, Survey, name_of};
use super::vocabulary::{Name, Sense};
use crate::legend::{Label, Rank};
use crate::map::Prototype;
use std::collections::{HashMap, HashSet};

/// A property with more words than this describes something else: `TriggerReactsOnCollision`.
const MAX_PROPERTY_WORDS: usize = 2;

/// The part of a label that says what a thing is, if any does. For a property that is its name if
/// it is true, or its value if it is called `type` or the like.
pub(super) fn telling_text(label: &Label) -> Option<&str> {
    let text = name_of(label);
    match (label.rank, text.split_once('=')) {
        (Rank::Value, Some((_, value))) => Some(value),
        (Rank::Tile | Rank::Collision, _) => None,
        _ if !label.text.starts_with("property:") => Some(text),
        (_, None) => (Name::new(text).word_count() <= MAX_PROPERTY_WORDS).then_some(text),
        (_, Some((key, value))) => {
            let says_kind = Name::new(key).has_any(&[Sense::Kind, Sense::Solid]);
            // Physics engines call a body that never moves static.
            let value = if value.eq_ignore_ascii_case("static") { "solid" } else { value };
            says_kind.then_some(value)
        }
    }
}

pub(super) fn telling_name(label: &Label) -> Option<Name> {
    telling_text(label).map(Name::new)
}

/// Whether a label says in so many words that its thing collides.
pub(super) fn says_solid(label: &Label) -> bool {
    telling_name(label).is_some_and(|name| name.has(Sense::Solid))
}

/// What one label says.
pub(super) fn hint(label: &Label) -> Option<Choice<'_>> {
    let name = telling_name(label)?;
    let role = match label.rank {
        Rank::Value | Rank::Layer => name.role_of_cells(),
        // A property such as `background` is a setting, and seldom says what its owner is.
        Rank::Property => name.role().filter(|&role| role != Role::Ignore),
        _ => name.role(),
    };
    Some(Choice { role: role?, label })
}

fn moves(prototype: &Prototype) -> bool {
    let is_set = |value: &str| match value.parse::<f64>() {
        Ok(number) => number != 0.0,
        Err(_) => !value.is_empty() && value != "false",
    };
    let is_motion = |key: &str| Name::new(key).has_any(&[Sense::Motion, Sense::Path]);
    prototype.properties.iter().any(|(key, value)| is_set(value) && is_motion(key))
}

/// Whether the names or properties of a tile or object suggest that it is a lift or the like.
pub(crate) fn seems_to_move(prototype: &Prototype) -> bool {
    // Tiles that are called platforms mostly stay put. An object is often one because it does not.
    let is_object = prototype.cell.is_none();
    let says_so = |name: Name| {
        name.has_any(&[Sense::Mover, Sense::Vehicle])
            || is_object && name.has_any(&[Sense::Platform, Sense::Motion])
    };
    moves(prototype) || prototype.labels.iter().filter_map(telling_name).any(says_so)
}

/// What a tile or object says of itself, by the most telling of its labels.
fn own_choice<'a>(batch: &Batch<'a>) -> Option<Choice<'a>> {
    let ranks = [Rank::Class, Rank::Tag, Rank::Value, Rank::Property, Rank::Name];
    let mut hints: Vec<_> =
        ranks.into_iter().flat_map(|rank| batch.labels(rank)).filter_map(hint).collect();
    // An `item` that is named `brick` is no wall, and nor is a tile that only dresses an IntGrid.
    let has_class = batch.label(Rank::Class).is_some();
    let is_dressing = batch.label(Rank::Layer).is_none();
    hints.retain(|hint| match hint.role {
        Role::Wall | Role::Ignore => !(is_dressing || has_class && hint.label.rank == Rank::Name),
        _ => true,
    });
    let first = *hints.first()?;
    let refined = hints.iter().filter(|hint| hint.role.refines_wall()).max_by_key(|hint| hint.role);
    let choice = *refined.filter(|_| first.role == Role::Wall).unwrap_or(&first);
    let has_no_size = batch.prototype.home().size() == (0.0, 0.0);
    // An object that shows a tile is the end of a platform, and not of its track.
    let is_waypoint = batch.label(Rank::Tile).is_none()
        && telling_name(choice.label).is_some_and(|name| name.is_waypoint());
    let role = match choice.role {
        role if batch.is_tiles() => role,
        // Its box is then not where it kills.
        Role::Spikes if has_no_size || moves(batch.prototype) => Role::Enemy,
        Role::Wall | Role::OneWay if is_waypoint || moves(batch.prototype) => Role::Unmodelled,
        role => role,
    };
    Some(Choice { role, ..choice })
}

/// Whether a layer scrolls at a rate of its own, which nothing that is played on does.
fn has_parallax(batch: &Batch) -> bool {
    let mut settings = batch.labels(Rank::OfLayer).filter_map(|it| name_of(it).split_once('='));
    settings.any(|(key, value)| {
        let is_own_rate = value.parse::<f64>().is_ok_and(|rate| rate > 0.0 && rate != 1.0);
        is_own_rate && key.to_lowercase().contains("parallax")
    })
}

/// What its layer, or a group around that, says of all that it holds.
fn layer_choice<'a>(batch: &Batch<'a>) -> Option<Choice<'a>> {
    let layer = batch.label(Rank::Layer)?;
    let scenery = Choice { role: Role::Ignore, label: layer };
    let stated = batch.labels(Rank::OfLayer).filter_map(hint).max_by_key(|hint| hint.role);
    let named = hint(layer);
    let grouped = || batch.labels(Rank::Group).filter_map(hint);
    let choice = match (stated, named) {
        (Some(stated), Some(named)) if stated.role == Role::Wall && named.role.refines_wall() => {
            named
        }
        (Some(stated), _) => stated,
        _ if has_parallax(batch) || grouped().any(|it| it.role == Role::Ignore) => scenery,
        _ => named.or_else(|| grouped().next())?,
    };
    Some(if choice.role == Role::Ignore { scenery } else { choice })
}

fn layer_key(batch: &Batch) -> String {
    batch.prototype.layers.first().map(|name| name.to_lowercase()).unwrap_or_default()
}

/// The layers in which the tiles that collide say so, so that the others do not.
fn selective_layers(survey: &Survey, own: &[Option<Choice>]) -> HashSet<String> {
    let mut layers = HashSet::new();
    // For each layer, how many more of its tiles have collision shapes than have none.
    let mut shaped_lead: HashMap<String, isize> = HashMap::new();
    for (batch, own) in survey.batches.iter().zip(own).filter(|(batch, _)| batch.is_tiles()) {
        if own.is_some_and(|own| own.label.rank != Rank::Value && says_solid(own.label)) {
            layers.insert(layer_key(batch));
        }
        let sign = if batch.label(Rank::Collision).is_some() { 1 } else { -1 };
        *shaped_lead.entry(layer_key(batch)).or_default() += sign * batch.count() as isize;
    }
    layers.extend(shaped_lead.into_iter().filter(|(_, lead)| *lead > 0).map(|(layer, _)| layer));
    layers
}

fn combined<'a>(
    batch: &Batch<'a>,
    own: Option<Choice<'a>>,
    layer: Option<Choice<'a>>,
    is_selective: bool,
) -> Option<Choice<'a>> {
    let is_value = batch.label(Rank::Value).is_some();
    let shaped = batch.label(Rank::Collision).map(|label| Choice { role: Role::Wall, label });
    match (own, layer) {
        (Some(own), Some(layer)) if own.role == Role::Wall && layer.role.refines_wall() => {
            Some(if is_value { own } else { layer })
        }
        // One line then does for objects with many names.
        (Some(own), Some(layer)) if own.role == layer.role && own.label.rank == Rank::Name => {
            Some(layer)
        }
        (Some(own), _) => Some(own),
        // The values of a collision layer differ for a reason, so each is judged by where it lies.
        (None, Some(layer)) if layer.role == Role::Wall && (is_selective || is_value) => shaped,
        (None, layer) => layer.or(shaped),
    }
}

fn is_path(batch: &Batch) -> bool {
    let layer = batch.label(Rank::Layer).map(|layer| Name::new(name_of(layer)));
    !batch.is_tiles() && layer.is_some_and(|name| name.has(Sense::Path))
}

/// Gives a choice to each batch whose names or collision shapes say what it is.
pub(super) fn choose(survey: &mut Survey) {
    let own: Vec<_> = survey.batches.iter().map(own_choice).collect();
    let layers: Vec<_> = survey.batches.iter().map(layer_choice).collect();
    let selective = selective_layers(survey, &own);
    let is_scenery = |index: usize| layers[index].is_some_and(|it| it.role == Role::Ignore);
    // A tile that is solid in the ground is often used again behind it.
    let mut solid_scenery = HashSet::new();
    for (index, batch) in survey.batches.iter_mut().enumerate() {
        let key = layer_key(batch);
        if !is_path(batch) {
            batch.choose(combined(batch, own[index], layers[index], selective.contains(&key)));
        }
        if is_scenery(index) && batch.is_tiles() && batch.role().is_some_and(Role::is_ground) {
            solid_scenery.insert(key);
        }
    }
    let is_ground = |batch: &Batch| batch.role().is_some_and(Role::is_ground);
    let mut all = survey.batches.iter().enumerate();
    if all.any(|(index, batch)| is_ground(batch) && !is_scenery(index)) {
        for (index, batch) in survey.batches.iter_mut().enumerate() {
            if is_scenery(index) && solid_scenery.contains(&layer_key(batch)) {
                batch.choose(layers[index]);
            }
        }
    }
}
