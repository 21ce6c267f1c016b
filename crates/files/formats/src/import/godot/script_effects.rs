//! The changes that a level's scripts make to it, each traced to a node.

use super::cells::is_tile_map;
use super::changes::{Change, ChangeTarget, Effect, changes};
use super::level::SceneLevel;
use super::loader::ProjectLoader;
use super::objects::Object;
use super::project_files::{ADDONS, ROOT, ending, file_name};
use super::things::{is_area, is_body};
use levelproof_platform::TICKS_PER_SECOND;
use levelproof_proof::{Unknown, UnknownKind};
use levelproof_script::scene::{Lookup, Motions, Script, Variant};
use std::collections::HashMap;
use std::sync::Arc;

/// The `ignore_scripts` of a game file: each script's path, and any one function.
pub(super) type Ignored = [(String, Option<String>)];

/// A line of a script that changes a node.
#[derive(Clone)]
pub(super) struct ScriptLine {
    pub(super) change: Change,
    /// The node that has the script.
    pub(super) from: usize,
    name: String,
    path: String,
}

impl ScriptLine {
    /// One that only passing over its whole script settles.
    fn of_whole(script: &Script, from: usize, line: usize) -> Self {
        let target = ChangeTarget::Path(".".into());
        let change = Change {
            effect: Effect::Builds,
            target,
            function: String::new(),
            line,
            follows_touch: false,
        };
        Self { change, from, name: script.name.clone(), path: script.path.clone() }
    }

    /// `what` is what it does, as in "moves `Lift`".
    pub(super) fn unknown(&self, kind: UnknownKind, what: &str, fix: &str) -> Unknown {
        let Self { name, change: Change { line, function, .. }, .. } = self;
        let mut unknown = Unknown::new(kind, format!("{name}:{line}: {what}"), fix);
        unknown.script_line = Some((name.clone(), *line));
        let file = file_name(&self.path);
        let whole =
            if function.is_empty() { file.to_owned() } else { format!("{file}:{function}") };
        unknown.settled_by(toml::Value::from(whole).to_string())
    }
}

/// The lines of a level's scripts that change it.
#[derive(Default)]
pub(crate) struct ScriptEffects {
    /// By the node that they change.
    on_nodes: HashMap<usize, Vec<ScriptLine>>,
    /// Those that add to the level, or paint its tiles.
    pub(super) builders: Vec<ScriptLine>,
    /// The first line of each script that is not GDScript.
    pub(super) unread: Vec<ScriptLine>,
    /// Those that change the project's physics.
    pub(super) settings: Vec<ScriptLine>,
}

impl ScriptEffects {
    /// The lines that change an object, the greatest change first.
    pub(super) fn changing(&self, level: &SceneLevel, object: &Object) -> Vec<&ScriptLine> {
        let scene = &level.tree.scene;
        let mut lines = Vec::new();
        for &shape in &object.shape_nodes {
            for node in
                scene.ancestry(shape).filter(|&it| !level.things.is_layout(it) || it == shape)
            {
                let applies = |line: &&ScriptLine| match line.change.effect {
                    Effect::Moves => scene.carriers(shape).any(|it| it == node),
                    Effect::Reshapes => node == shape,
                    _ => true,
                };
                lines.extend(self.on_nodes.get(&node).into_iter().flatten().filter(applies));
            }
        }
        lines
            .sort_by_key(|line| (line.change.follows_touch, std::cmp::Reverse(line.change.effect)));
        lines
    }

    /// Whether a script moves an object all the time, and not only once it is touched.
    pub(crate) fn moves(&self, level: &SceneLevel, object: &Object) -> bool {
        self.changing(level, object)
            .iter()
            .any(|it| it.change.effect == Effect::Moves && !it.change.follows_touch)
    }
}

/// The nodes that a line of the script of `from` acts on, if they can be told.
fn targets(level: &SceneLevel, from: usize, change: &Change) -> Option<Vec<usize>> {
    let scene = &level.tree.scene;
    let find = |path: &str| scene.find(from, path);
    Some(match &change.target {
        ChangeTarget::Path(path) => Vec::from_iter(find(path)),
        ChangeTarget::Children(path) => {
            find(path).map(|it| scene.nodes[it].children.clone()).unwrap_or_default()
        }
        ChangeTarget::Group(group) => (0..scene.nodes.len())
            .filter(|&it| scene.nodes[it].groups.contains(group.as_str()))
            .collect(),
        ChangeTarget::Variable(name) => {
            // A state or a component moves its thing through a variable that is set in play.
            let thing = Some(level.things.root(scene, from)).filter(|&root| {
                root != from && change.effect == Effect::Moves && !change.follows_touch
            });
            vec![scene.nodes[from].text(name).map_or(thing, find)?]
        }
    })
}

/// The lines of any script that change the project's physics.
fn settings_changed(level: &SceneLevel, ignored: &Ignored) -> Vec<ScriptLine> {
    const SETTER: &str = "set_setting(\"physics/";
    let scripts = level
        .project
        .scripts
        .iter()
        .filter(|it| it.text.contains(SETTER) && !it.path.starts_with(ADDONS));
    let heeded = scripts.filter(|script| ignored.iter().all(|(path, _)| *path != script.path));
    let line = |script: &Arc<Script>| {
        let line = (1..)
            .zip(script.text.lines())
            .find(|(_, code)| code.split('#').next().is_some_and(|it| it.contains(SETTER)))?
            .0;
        Some(ScriptLine::of_whole(script, 0, line))
    };
    heeded.filter_map(line).collect()
}

impl ProjectLoader<'_> {
    /// With no game file to pass over any script.
    pub(crate) fn scripted_as_saved(&mut self, level: &SceneLevel) -> ScriptEffects {
        self.scripted(
            level,
            &[],
            &Motions::new(&level.tree.scene, &level.project, TICKS_PER_SECOND),
        )
    }

    pub(super) fn scripted(
        &mut self,
        level: &SceneLevel,
        ignored: &Ignored,
        motions: &Motions,
    ) -> ScriptEffects {
        let scene = &level.tree.scene;
        let mut found = ScriptEffects::default();
        for (from, node) in scene.nodes.iter().enumerate() {
            // What the player's own scripts do is the compiler's to judge.
            let is_players = || scene.ancestry(from).any(|it| it == level.player.node);
            for script in
                node.script.iter().filter(|_| !is_players()).flat_map(|script| script.chain())
            {
                let is_ignored = |function: &str| {
                    ignored.iter().any(|(path, only)| {
                        *path == script.path && only.as_ref().is_none_or(|it| it == function)
                    })
                };
                let line = |change| ScriptLine {
                    change,
                    from,
                    name: script.name.clone(),
                    path: script.path.clone(),
                };
                if ending(&script.path) != "gd" && script.text.is_empty() && !is_ignored("") {
                    found.unread.push(ScriptLine::of_whole(script, from, 1));
                }
                let is_followed =
                    |it: &Change| it.effect == Effect::Moves && motions.follows_script(from);
                for change in self
                    .changes(script)
                    .iter()
                    .filter(|it| !is_ignored(&it.function) && !is_followed(it))
                {
                    let targets = targets(level, from, change);
                    let has_tiles =
                        targets.iter().flatten().any(|&it| is_tile_map(&scene.nodes[it]));
                    let builds = match change.effect {
                        Effect::Clears => has_tiles,
                        Effect::Paints => has_tiles || targets.as_ref().is_none_or(Vec::is_empty),
                        Effect::Instantiates => self.may_add_shapes(level, from, script),
                        effect => effect == Effect::Builds,
                    };
                    found.builders.extend(builds.then(|| line(change.clone())));
                    for target in
                        targets.into_iter().flatten().filter(|_| change.effect <= Effect::Moves)
                    {
                        found.on_nodes.entry(target).or_default().push(line(change.clone()));
                    }
                }
            }
        }
        found.settings = settings_changed(level, ignored);
        found
    }

    fn changes(&mut self, script: &Script) -> Arc<[Change]> {
        let known = self.cache.changes.entry(std::ptr::from_ref(script).addr());
        Arc::clone(known.or_insert_with(|| changes(&script.text).into()))
    }

    /// Whether some scene that a script could make an instance of has a shape, or none of them is known.
    fn may_add_shapes(&mut self, level: &SceneLevel, node: usize, script: &Script) -> bool {
        let scene = &level.tree.scene;
        let values =
            scene.nodes[node].properties.values().flat_map(|it| it.items().iter().chain([it]));
        let set = values.filter_map(|it| {
            if let Variant::File(file) = it { Some(file.path.clone()) } else { None }
        });
        let loaded = levelproof_script::loaded_paths(&script.text).into_iter();
        let mut paths: Vec<_> =
            loaded.map(|it| self.locate(&it, &script.path)).chain(set).collect();
        paths.retain(|path| path.starts_with(ROOT) && ending(path).ends_with("scn"));
        let is_players = |path: &str| {
            scene
                .ancestry(level.player.node)
                .any(|it| it > 0 && scene.nodes[it].scenes.iter().any(|own| **own == *path))
        };
        paths.is_empty()
            || paths.iter().filter(|path| !is_players(path)).any(|path| {
                let has_shape = |tree: Arc<super::tree::Tree>| {
                    tree.scene.nodes.iter().any(|it| is_area(it) || is_body(it) || is_tile_map(it))
                };
                self.tree(path).map_or(true, has_shape)
            })
    }
}
