//! What each tile and object is, by what it and its layer are called.

use super::catalog::{Assignment, Batch, Catalog};
use crate::legend::{Label, Rank};
use crate::vocabulary::{
    Name, Role, Sense, descriptive_name, has_motion_property, name_of, says_solid,
};
use std::collections::{HashMap, HashSet};

/// What one label says.
pub(crate) fn hint(label: &Label) -> Option<Assignment<'_>> {
    let name = descriptive_name(label)?;
    let role = match label.rank {
        Rank::Value | Rank::Layer => name.role_of_cells(),
        // A property such as `background` is a setting, and seldom says what its owner is.
        Rank::Property => name.role().filter(|&role| role != Role::Ignore),
        _ => name.role(),
    };
    Some(Assignment { role: role?, label })
}

/// What a tile or object says of itself, by the most descriptive of its labels.
fn own_assignment<'a>(batch: &Batch<'a>) -> Option<Assignment<'a>> {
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
    let assignment = *refined.filter(|_| first.role == Role::Wall).unwrap_or(&first);
    let has_no_size = batch.prototype.home().size() == (0.0, 0.0);
    // An object that shows a tile is the end of a platform, and not of its track.
    let is_waypoint = batch.label(Rank::Tile).is_none()
        && descriptive_name(assignment.label).is_some_and(|name| name.is_waypoint());
    let role = match assignment.role {
        role if batch.is_tiles() => role,
        // Its box is then not where it kills.
        Role::Spikes if has_no_size || has_motion_property(batch.prototype) => Role::Enemy,
        Role::Wall | Role::OneWay if is_waypoint || has_motion_property(batch.prototype) => {
            Role::Unmodelled
        }
        role => role,
    };
    Some(Assignment { role, ..assignment })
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
fn layer_assignment<'a>(batch: &Batch<'a>) -> Option<Assignment<'a>> {
    let layer = batch.label(Rank::Layer)?;
    let scenery = Assignment { role: Role::Ignore, label: layer };
    let stated = batch.labels(Rank::OfLayer).filter_map(hint).max_by_key(|hint| hint.role);
    let named = hint(layer);
    let grouped = || batch.labels(Rank::Group).filter_map(hint);
    let assignment = match (stated, named) {
        (Some(stated), Some(named)) if stated.role == Role::Wall && named.role.refines_wall() => {
            named
        }
        (Some(stated), _) => stated,
        _ if has_parallax(batch) || grouped().any(|it| it.role == Role::Ignore) => scenery,
        _ => named.or_else(|| grouped().next())?,
    };
    Some(if assignment.role == Role::Ignore { scenery } else { assignment })
}

fn layer_key(batch: &Batch) -> String {
    batch.prototype.layers.first().map(|name| name.to_lowercase()).unwrap_or_default()
}

/// The layers in which the tiles that collide say so, so that the others do not.
fn selective_layers(catalog: &Catalog, own: &[Option<Assignment>]) -> HashSet<String> {
    let mut layers = HashSet::new();
    // For each layer, how many more of its tiles have collision shapes than have none.
    let mut shaped_lead: HashMap<String, isize> = HashMap::new();
    for (batch, own) in catalog.batches.iter().zip(own).filter(|(batch, _)| batch.is_tiles()) {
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
    own: Option<Assignment<'a>>,
    layer: Option<Assignment<'a>>,
    is_selective: bool,
) -> Option<Assignment<'a>> {
    let is_value = batch.label(Rank::Value).is_some();
    let shaped = batch.label(Rank::Collision).map(|label| Assignment { role: Role::Wall, label });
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

/// Assigns a role to each batch whose names or collision shapes say what it is.
pub(crate) fn assign(catalog: &mut Catalog) {
    let own: Vec<_> = catalog.batches.iter().map(own_assignment).collect();
    let layers: Vec<_> = catalog.batches.iter().map(layer_assignment).collect();
    let selective = selective_layers(catalog, &own);
    let is_scenery = |index: usize| layers[index].is_some_and(|it| it.role == Role::Ignore);
    // A tile that is solid in the ground is often used again behind it.
    let mut solid_scenery = HashSet::new();
    for (index, batch) in catalog.batches.iter_mut().enumerate() {
        let key = layer_key(batch);
        if !is_path(batch) {
            batch.assign(combined(batch, own[index], layers[index], selective.contains(&key)));
        }
        if is_scenery(index) && batch.is_tiles() && batch.role().is_some_and(Role::is_ground) {
            solid_scenery.insert(key);
        }
    }
    let is_ground = |batch: &Batch| batch.role().is_some_and(Role::is_ground);
    let mut all = catalog.batches.iter().enumerate();
    if all.any(|(index, batch)| is_ground(batch) && !is_scenery(index)) {
        for (index, batch) in catalog.batches.iter_mut().enumerate() {
            if is_scenery(index) && solid_scenery.contains(&layer_key(batch)) {
                batch.assign(layers[index]);
            }
        }
    }
}
