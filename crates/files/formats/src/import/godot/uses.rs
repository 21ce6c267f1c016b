//! What becomes of each object, by its shapes and the legend.

use super::cells::is_tile_map;
use super::level::SceneLevel;
use super::objects::{CollisionKind, Object};
use super::project_files::file_name;
use super::things::{is_area, is_body, stem};
use crate::kinds::platform::Thing;
use crate::legend::{Rank, SelectorEntry};
use std::collections::HashMap;

type LegendEntry = SelectorEntry<Thing>;

/// What the legend makes of an object.
#[derive(Clone, Copy)]
pub(super) enum ObjectUse<'a> {
    /// It is not in the level.
    Nothing,
    /// No entry matches it.
    Unnamed,
    /// An entry has been written for its thing, and it stays the ground that its shapes make it.
    Ground,
    Named(&'a LegendEntry),
}

/// Whether an entry says what a thing's solid parts are, and not what its areas are.
pub(super) fn is_for_ground(entry: &LegendEntry) -> bool {
    entry.things.iter().any(|thing| thing.is_stood_on())
}

pub(super) fn is_enemy(entry: &LegendEntry) -> bool {
    entry.things.contains(&Thing::enemy())
}

/// `choices` are the entry that decides each of a level's objects, if any does.
///
/// An entry matches all the parts of a thing, and is for only some: `exit` is for a door's area and
/// not its frame, and `crumble` for a platform and not the area that sets it off.
pub(super) fn uses<'a>(
    level: &SceneLevel,
    choices: &[Option<&'a LegendEntry>],
) -> Vec<ObjectUse<'a>> {
    let key = |object: &Object, entry: &LegendEntry| {
        let own = object.cell.is_some().then_some(object.node);
        (
            own.unwrap_or_else(|| level.things.root(&level.tree.scene, object.node)),
            std::ptr::from_ref(entry),
        )
    };
    let mut collision_kinds: HashMap<_, Vec<CollisionKind>> = HashMap::new();
    for (object, entry) in level.objects.iter().zip(choices) {
        entry.iter().for_each(|entry| {
            collision_kinds.entry(key(object, entry)).or_default().push(object.collision_kind)
        });
    }
    collision_kinds.values_mut().for_each(|all| {
        all.sort_unstable();
        all.dedup();
    });
    let decide = |object: &Object, entry: &'a LegendEntry| {
        let has = |collision_kind| collision_kinds[&key(object, entry)].contains(&collision_kind);
        let has_ground = [CollisionKind::Solid, CollisionKind::OneWay, CollisionKind::Sideways]
            .into_iter()
            .any(has);
        match object.collision_kind {
            _ if entry.things.iter().all(|&thing| thing == Thing::Shadow) => ObjectUse::Nothing,
            _ if is_enemy(entry) => ObjectUse::Named(entry),
            CollisionKind::Solid | CollisionKind::OneWay
                if entry.things == [Thing::Wall] && !entry.details.has_box() =>
            {
                ObjectUse::Ground
            }
            _ if object.blocks()
                && !is_for_ground(entry)
                && has(CollisionKind::Touched)
                && object.cell.is_none() =>
            {
                ObjectUse::Ground
            }
            _ if object.blocks() => ObjectUse::Named(entry),
            _ if is_for_ground(entry) && has_ground => ObjectUse::Nothing,
            CollisionKind::Inert | CollisionKind::Bare
                if has(CollisionKind::Touched) || has_ground =>
            {
                ObjectUse::Nothing
            }
            _ => ObjectUse::Named(entry),
        }
    };
    let all = level.objects.iter().zip(choices);
    all.map(|(object, entry)| entry.map_or(ObjectUse::Unnamed, |entry| decide(object, entry)))
        .collect()
}

impl SceneLevel {
    /// The body or area that carries an object, with all else that it carries.
    pub(super) fn carrier(&self, object: &Object) -> usize {
        let scene = &self.tree.scene;
        let mut chain = self.things.chain(scene, object.node).into_iter();
        chain
            .rfind(|&it| is_body(&scene.nodes[it]) || is_area(&scene.nodes[it]))
            .unwrap_or(object.node)
    }

    /// The selector that a designer would know an object by.
    pub(crate) fn selector(&self, object: &Object) -> String {
        let scene = &self.tree.scene;
        let root = &scene.nodes[self.things.root(scene, object.node)];
        let is_part_of_scene = !root.scenes.is_empty() && !is_tile_map(root);
        if object.cell.is_some() && !is_part_of_scene {
            let layer =
                format!("layer:{}", object.holders.first().map_or(&*root.name, String::as_str));
            let is_own = |it: &&Object| it.node == object.node && it.holders == object.holders;
            let is_all_alike =
                self.objects.iter().filter(is_own).all(|it| {
                    it.collision_kind == object.collision_kind && it.layers == object.layers
                });
            let of_rank = |rank, kind| {
                let mut labels = object.labels.iter();
                labels
                    .find(|label| label.rank == rank && label.text.starts_with(kind))
                    .map(|it| it.text.clone())
            };
            let in_layers =
                of_rank(Rank::OfLayer, "collision:").map(|it| format!("{layer} & {it}"));
            return of_rank(Rank::Property, "property:")
                .or(in_layers.filter(|_| !is_all_alike))
                .unwrap_or(layer);
        }
        if let Some(path) = root.scenes.first() {
            return format!("scene:{}", file_name(path));
        }
        // One that still has its class for a name is known by what holds it.
        let holder = root
            .parent
            .filter(|&it| stem(&root.name) == &*root.class && !self.things.is_layout(it));
        let holder = holder
            .map(|it| &scene.nodes[it])
            .filter(|it| it.scenes.is_empty() && it.class.starts_with(['N', 'S']));
        match holder {
            Some(holder) => format!("name:{}", stem(&holder.name)),
            None if stem(&root.name) == &*root.class => format!("name:{}", root.name),
            None => format!("name:{}", stem(&root.name)),
        }
    }

    /// The same, but not for the solid parts of its thing, if it is an area.
    pub(crate) fn own_selector(&self, object: &Object) -> String {
        let scene = &self.tree.scene;
        let root = self.things.root(scene, object.node);
        let has_body = scene.subtree(root).any(|it| is_body(&scene.nodes[it]));
        let selector = self.selector(object);
        if has_body && is_area(&scene.nodes[object.node]) {
            format!("{selector} & class:Area2D")
        } else {
            selector
        }
    }
}
