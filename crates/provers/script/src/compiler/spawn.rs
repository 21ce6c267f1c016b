//! The start of a level: each node is made, comes into the tree and is ready, in the engine's order.

use super::instances::{Instance, Origin, PLAYER, Tracking};
use super::side_effects::{Job, Trigger};
use super::{Compiler, Pass};
use crate::Remark;
use crate::heuristics::words;
use crate::library::address;
use crate::scene::{Context, Lookup, Scene, Script};
use std::collections::BTreeSet;

/// The most variables, constants and functions.
const MAX_DECLARATIONS: usize = 1_000;
/// The most calls that a spawn may put off to its end. One may put off another, without end.
const MAX_POSTPONED: usize = 1_000;

/// A scene's nodes, each after those under it.
fn children_first(scene: &Scene) -> Vec<usize> {
    let (mut waiting, mut order) = (vec![0; scene.nodes.len().min(1)], Vec::new());
    while let Some(index) = waiting.pop() {
        order.push(index);
        waiting.extend(&scene.nodes[index].children);
    }
    order.reverse();
    order
}

/// Whether a script may be that of a scene which puts levels into itself, and so is there in play.
fn may_hold_levels(script: &Script) -> bool {
    let text = &script.text;
    let makes_scenes = text.contains("add_child")
        && (text.contains(".instantiate(") || text.contains(".instance("));
    makes_scenes
        && text.lines().any(|it| {
            it.contains("add_child") && words::has_any(it, &["level*", "stage", "map", "room"])
        })
}

impl<'a> Compiler<'a> {
    /// Runs some of an instance's code as a part of the spawn.
    pub(super) fn at_spawn(&mut self, id: usize, compile: impl FnOnce(&mut Self)) {
        let run = self.run(Pass::Spawn, |compiler| compiler.within(id, compile));
        self.findings.of_spawn.extend(run.changes);
        if run.is_too_long && id == PLAYER {
            self.steps = 2 * super::MAX_STEPS;
        } else if run.is_too_long {
            self.doubt_script(id, "is too long to see all that it does as a level begins");
        }
    }

    fn doubt_script(&mut self, id: usize, cause: &str) {
        let Some(file) = self.instances[id].script.filter(|&it| !self.is_vouched_for(it, None))
        else {
            return;
        };
        let cause = format!("the script of `{}` {cause}", self.instances[id].name);
        let help = "if it does nothing to the player, list it under `ignore_scripts`";
        let doubt = self.doubt(self.player.files[0].tree.root(), cause, help);
        let line =
            self.library.class(file).err().filter(|it| it.file == file).map_or(1, |it| it.line);
        self.remarks[doubt] = Remark { file, line, ..self.remarks[doubt].clone() };
        self.raised.push(doubt);
    }

    pub(super) fn spawn(&mut self) -> Result<(), Remark> {
        if self.player.members.len() + self.player.functions.len() > MAX_DECLARATIONS {
            let cause = format!(
                "the script has more than {MAX_DECLARATIONS} variables, constants and functions"
            );
            return Err(self.fault(cause, "copy what moves the player to a shorter script"));
        }
        match self.context {
            Some(context) => self.spawn_level(context),
            None => {
                let script = &*self.library.scripts[0];
                self.instance(Origin::Statics(address(script)), Some(script), |_| Instance {
                    is_of_player: true,
                    ..Instance::new("self", "")
                });
                self.declare_late(PLAYER);
                for name in crate::class::AT_SPAWN {
                    self.at_spawn(PLAYER, |compiler| compiler.call_from_engine(PLAYER, name, &[]));
                }
            }
        }
        if self.steps > super::MAX_STEPS { Err(self.too_long()) } else { Ok(()) }
    }

    fn spawn_level(&mut self, context: &'a Context) {
        // The player is the first instance, and the autoloads are ready before the level is made.
        self.reserve_player(context);
        context.project.autoloads.values().for_each(|scene| self.spawn_scene(scene));
        self.make_player();
        self.spawn_scene(&context.scene);
        for _ in 0..MAX_POSTPONED {
            if self.postponed.is_empty() {
                break;
            }
            let (callable, given) = self.postponed.remove(0);
            self.at_spawn(callable.instance, |it| {
                _ = it.invoke(&callable, Some(given), callable.node)
            });
        }
        self.add_holders(context);
    }

    fn reserve_player(&mut self, context: &'a Context) {
        let node = &context.scene.nodes[context.player];
        self.instance_ids.insert(Origin::Node(address(node)), PLAYER);
        self.instances.push(Instance {
            script: Some(0),
            class: Some(self.player),
            node: Some((&context.scene, context.player)),
            properties: Some(&node.properties),
            is_of_player: true,
            ..Instance::new(&node.name, &node.class)
        });
    }

    fn make_player(&mut self) {
        self.construct(PLAYER);
        self.restore(PLAYER);
    }

    /// The nodes of a scene that do something of themselves. One stands for all with its script.
    fn active_nodes(&mut self, scene: &'a Scene) -> BTreeSet<usize> {
        let player = self.context.filter(|_| self.is_level(scene)).map(|context| context.player);
        let own: BTreeSet<_> = player.into_iter().flat_map(|it| scene.subtree(it)).collect();
        let (mut active, mut seen) = (BTreeSet::new(), BTreeSet::new());
        for (index, node) in scene.nodes.iter().enumerate() {
            let starts = node.flag("autostart") == Some(true) || node.text("autoplay").is_some();
            let is_player = matches!(&*node.class, "Timer" | "AnimationPlayer" | "AnimationTree");
            let is_active = match &node.script {
                _ if own.contains(&index) => node.script.is_some() || is_player,
                Some(script) => {
                    !script.path.starts_with("res://addons/")
                        && seen.insert((address(&**script), self.is_piece(scene, index)))
                }
                None => is_player && starts && !self.is_piece(scene, index),
            };
            active.extend(is_active.then_some(index));
        }
        active
    }

    fn spawn_scene(&mut self, scene: &'a Scene) {
        let active = self.active_nodes(scene);
        let ids: Vec<_> = active.iter().map(|&index| self.node(scene, index)).collect();
        // A level may connect each of its pieces to something else.
        let is_listening =
            |index: usize| scene.nodes[index].script.is_some() && active.contains(&index);
        let run = self.run(Pass::Spawn, |compiler| compiler.link_saved(scene, is_listening));
        self.findings.of_spawn.extend(run.changes);
        for id in ids {
            self.check_script(id);
            self.at_spawn(id, |compiler| compiler.call_from_engine(id, "_enter_tree", &[]));
        }
        for index in children_first(scene).into_iter().filter(|index| active.contains(index)) {
            let id = self.node(scene, index);
            self.declare_late(id);
            self.instances[id].is_ready = true;
            self.at_spawn(id, |compiler| {
                compiler.start_by_itself(id);
                compiler.call_from_engine(id, "_ready", &[]);
            });
        }
    }

    /// A script that cannot be read is a doubt, unless it plainly has nothing to do with the player.
    fn check_script(&mut self, id: usize) {
        let instance = &self.instances[id];
        let Some(index) = instance.script.filter(|_| instance.role != Tracking::Piece) else {
            return;
        };
        let text = &self.library.scripts[index].text;
        let is_other_language =
            text.is_empty() && self.library.scripts[index].path.ends_with(".cs");
        let mut names = text.split(|it: char| !it.is_alphanumeric() && it != '_');
        if is_other_language {
            self.doubt_script(id, "is not GDScript, so what it does to the player is not seen");
        } else if instance.class.is_none()
            && (instance.is_of_player || names.any(words::names_player))
        {
            self.doubt_script(
                id,
                "cannot be read from this line on, so what it does to the player is not seen",
            );
        }
    }

    fn start_by_itself(&mut self, id: usize) {
        let (instance, root) = (&self.instances[id], self.player.files[0].tree.root());
        let text = |name| instance.saved(name).and_then(|it| it.text());
        let job = match (instance.engine_class, text("autoplay")) {
            ("AnimationPlayer", Some(name)) => Some(Job::Animation(id, Some(name.into()))),
            ("AnimationTree", _) => {
                let player = text("anim_player").and_then(|path| self.node_at(id, path));
                Some(Job::Animation(player.unwrap_or(id), None))
            }
            _ => None,
        };
        job.into_iter().for_each(|job| self.put_off(Trigger::Other, job, root));
        self.autostart(id, root);
    }

    /// Has the scripts surveyed that may be above the level in the tree.
    fn add_holders(&mut self, context: &'a Context) {
        for script in context.project.scripts.iter().filter(|it| may_hold_levels(it)) {
            let index = self.library.index_of(script);
            if self.instances.iter().any(|it| it.script == index && it.node.is_some())
                || index.is_some_and(|it| self.is_add_on(it))
            {
                continue;
            }
            let id = self.instance(Origin::Made(PLAYER, address(&**script)), Some(script), |_| {
                Instance { role: Tracking::Sampled, ..Instance::new(&script.name, "Object") }
            });
            self.declare_late(id);
            self.at_spawn(id, |compiler| compiler.call_from_engine(id, "_ready", &[]));
        }
    }
}
