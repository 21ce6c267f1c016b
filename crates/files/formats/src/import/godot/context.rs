//! The player as the compiler and the simulation need them.

use super::decisions::ResolvedObject;
use super::level::SceneLevel;
use super::loader::ProjectLoader;
use super::objects::CollisionKind;
use super::player::is_character;
use super::project_files::ending;
use super::script_effects::Ignored;
use super::uses::ObjectUse;
use crate::map::{ScenePlayer, Unplayable};
use levelproof_platform::Movement;
use levelproof_proof::{Unknown, UnknownKind};
use levelproof_script::scene::{Context, Lookup, Project};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const DESCRIBE: &str = "give the player's numbers under [movement], with a `controller` such as \"godot4\" or a GDScript file of your own";

/// That of the project's physics, if it is one that can be simulated.
pub(super) fn tick_rate(project: &Project) -> Option<u32> {
    let setting = |name| project.settings.number(&format!("physics/common/{name}"));
    let rate =
        setting("physics_ticks_per_second").or(setting("physics_fps")).unwrap_or(60.0) as u32;
    Movement::TICK_RATES.contains(&rate).then_some(rate)
}

fn unplayable(level: &SceneLevel) -> Option<Unplayable> {
    let (node, name) =
        (&level.tree.scene.nodes[level.player.node], level.tree.scene.path_of(level.player.node));
    if let Some(script) =
        node.script.as_ref().filter(|it| it.text.is_empty() && ending(&it.path) != "gd")
    {
        let language = if ending(&script.path) == "cs" { "is C#" } else { "is not GDScript" };
        let cause =
            format!("the player's script, {}, {language}, and only GDScript is read", script.path);
        return Some(Unplayable::Fault(
            level.tree.heading(level.player.node).problem(cause).help(DESCRIBE),
        ));
    }
    let what = match &node.script {
        _ if !is_character(&node.class) => {
            format!(
                "the player `{name}` is a {}, and does not move by `move_and_slide`: the game has its own physics",
                node.class
            )
        }
        _ if !level.player.has_shape => format!("the player `{name}` has no collision shape"),
        None => format!("the player `{name}` has no script of their own"),
        Some(_) => return None,
    };
    Some(Unplayable::Doubt(Unknown::new(UnknownKind::Physics, what, DESCRIBE)))
}

impl ProjectLoader<'_> {
    /// `offset` is where the player is written in the map's source.
    pub(super) fn player(
        &mut self,
        level: &SceneLevel,
        all: &[ResolvedObject],
        ignored: &Ignored,
        offset: usize,
    ) -> ScenePlayer {
        let (scene, own) = (&level.tree.scene, &level.player);
        let (transform, middle) = (scene.global_transform(own.node), own.collider.centre());
        let parent = scene
            .carriers(own.node)
            .nth(1)
            .map_or((0.0, 0.0), |it| scene.global_transform(it).origin);
        let (across, down) = (middle.0 - transform.origin.0, middle.1 - transform.origin.1);

        let is_piece = |it: &&ResolvedObject| match it.used {
            ObjectUse::Unnamed => {
                it.doubt.is_some() && it.object.cell.is_none()
                    || it.object.collision_kind == CollisionKind::Inert
            }
            _ => true,
        };
        let roots = all.iter().filter(is_piece).map(|it| level.things.root(scene, it.object.node));
        let pieces =
            roots.filter(|&root| scene.ancestry(own.node).all(|above| above != root)).collect();
        let ground_layers: BTreeSet<_> = all
            .iter()
            .filter(|it| it.object.blocks())
            .filter_map(|it| Some(it.object.layers?.layer))
            .collect();

        let autoloads = level.project.autoloads.values().flat_map(|it| &it.nodes);
        let nodes = scene.subtree(own.node).map(|it| &scene.nodes[it]).chain(autoloads);
        let mut loaded = BTreeMap::new();
        for script in nodes.filter_map(|it| it.script.as_deref()).flat_map(|it| it.chain()) {
            for written in levelproof_script::loaded_paths(&script.text) {
                let path = self.locate(&written, &script.path);
                loaded.insert(written, self.load(&path));
            }
        }

        let corner_radius = own.corner_radius();
        let inexact = (corner_radius.is_none() || !own.has_shape).then(|| {
            let (width, height) = own.collider.size();
            let what = "the player's collider is not one upright box, capsule or circle";
            let unknown = Unknown::new(
                UnknownKind::Script,
                what,
                "under [movement], say which box stands for it",
            );
            unknown.settled_by(format!("collider = [{width}, {height}]"))
        });
        let context = Context {
            project: Arc::clone(&level.project),
            scene: Arc::new(scene.clone()),
            player: own.node,
            pieces,
            loaded,
            global_offset: (-across, -down),
            local_offset: (-across - parent.0, -down - parent.1),
            collider_offset: (across, down),
            scale: transform.scale(),
            ground_layers,
            ignored: ignored.to_vec(),
        };
        ScenePlayer {
            size: own.collider.size(),
            corner_radius: corner_radius.unwrap_or(0.0),
            inexact,
            tick_rate: tick_rate(&level.project),
            context,
            scripts: Arc::clone(&self.cache.parsed_scripts),
            unplayable: unplayable(level),
            offset,
        }
    }
}
