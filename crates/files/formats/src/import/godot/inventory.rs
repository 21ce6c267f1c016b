//! A scene's objects for an inventory, with those that the legend leaves out of the level.

use super::map_builder::legend_prototype;
use super::objects::{CollisionKind, Object};
use super::shapes::hull;
use crate::PlatformSettings;
use crate::import::ImportRequest;
use crate::map::{DefaultMeaning, MapElement, PhysicsRole, Prototype};

/// All the objects of the scene that a request is for. Its map has only those that the legend has
/// let into the level.
pub(crate) fn scene_elements(request: &ImportRequest) -> Option<Vec<MapElement<Prototype>>> {
    let ImportRequest { context, path: file, .. } = *request;
    let game = request.game().ok()??;
    let settings = &game.of_kind::<PlatformSettings>()?.settings;
    let level = context.godot_projects().with(file, context.files(), |loader| {
        let path = loader.cache.listing.path_of(file);
        loader.level(&path, settings.player.as_ref(), true)
    });
    let level = level.ok()?.ok()?;
    let found = |object: &Object| {
        let own = object.cell.or_else(|| hull(&object.forms))?;
        Some(MapElement {
            prototype: legend_prototype(object),
            areas: object.places.iter().map(|&place| own.shifted(place)).collect(),
            selector: Some(level.own_selector(object)),
            default_meaning: match object.collision_kind {
                CollisionKind::Bare => DefaultMeaning::OnlyDrawn,
                _ if level.is_character(object) => DefaultMeaning::Unknown,
                CollisionKind::Solid => DefaultMeaning::Role(PhysicsRole::Solid),
                CollisionKind::OneWay => DefaultMeaning::Role(PhysicsRole::OneWay),
                CollisionKind::Inert => DefaultMeaning::Untouched,
                CollisionKind::Sideways | CollisionKind::Touched => DefaultMeaning::Unknown,
            },
        })
    };
    Some(level.objects.iter().filter_map(found).collect())
}
