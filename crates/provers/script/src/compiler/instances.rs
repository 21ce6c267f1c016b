//! The nodes, resources and other objects that scripts name.

use super::Compiler;
use super::value::{Object, Value, ValueType, Variable};
use crate::class::Class;
use crate::library::address;
use crate::scene::{Lookup, Properties, Scene, Script, Variant};
use crate::syntax::{Declaration, Node};
use levelproof_platform::controller::{LARGEST, Operand};
use std::collections::BTreeMap;

/// The index of the player's own instance.
pub(super) const PLAYER: usize = 0;

/// An instance's script is not read if it is come upon this deep in other code, or after this many others.
const MAX_CHAIN: usize = 60;
const MAX_INSTANCES: usize = 4_000;

/// What tells one instance from another. Each holds an address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    Node(usize),
    Resource(usize),
    /// The constants and static variables of a script.
    Statics(usize),
    /// What an instance makes at a place in its script's text.
    Made(usize, usize),
}

/// How closely an instance's code is followed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tracking {
    /// Its spawn is run, so its variables are known.
    Followed,
    /// One of several with its script. One of them is surveyed for all, with any values of its variables.
    Sampled,
    /// It is sampled, and the legend answers for it.
    Piece,
}

/// The index of an instance, and the name of one of its members.
pub(super) type MemberKey<'a> = (usize, &'a str);

/// A variable or a constant of a script, or a property that the engine gives a node.
pub(super) struct InstanceMember<'a> {
    /// Its value at a spawn.
    pub(super) initial: Value,
    /// Its type, if it has one.
    pub(super) kind: Option<ValueType>,
    pub(super) declaration: Option<&'a Declaration<'a>>,
    /// Its registers in the tick, unless it is a constant there.
    pub(super) variable: Option<Variable>,
    /// Whether the level gives it a value as it begins, whatever it had before.
    pub(super) is_reset: bool,
    /// Once it has been looked for, a script and a line that may have changed it in another scene.
    pub(super) earlier_writer: Option<Option<(usize, usize)>>,
}

/// A node, a resource or another object that a script can name.
pub(super) struct Instance<'a> {
    /// What scripts call it.
    pub(super) name: &'a str,
    pub(super) engine_class: &'a str,
    /// An index into the library.
    pub(super) script: Option<usize>,
    pub(super) class: Option<&'a Class<'a>>,
    /// Its scene, which is the level or an autoload, and its index there.
    pub(super) node: Option<(&'a Scene, usize)>,
    /// What its file sets.
    pub(super) properties: Option<&'a Properties>,
    pub(super) role: Tracking,
    /// Whether it is the player, or is under them in the tree, or is made by one that is.
    pub(super) is_of_player: bool,
    /// Whether it is one of the player's collision shapes.
    pub(super) is_collider: bool,
    /// Whether it keeps its variables from one scene to the next.
    pub(super) is_lasting: bool,
    pub(super) is_ready: bool,
    /// The groups that its script has put it in.
    pub(super) groups: Vec<String>,
    pub(super) members: BTreeMap<&'a str, InstanceMember<'a>>,
    /// For the name of an enum, which may have none, and the name of one of its values.
    pub(super) variants: BTreeMap<(&'a str, &'a str), Value>,
}

impl<'a> Instance<'a> {
    pub(super) fn new(name: &'a str, engine_class: &'a str) -> Self {
        Self {
            name,
            engine_class,
            script: None,
            class: None,
            node: None,
            properties: None,
            role: Tracking::Followed,
            is_of_player: false,
            is_collider: false,
            is_lasting: false,
            is_ready: false,
            groups: Vec::new(),
            members: BTreeMap::new(),
            variants: BTreeMap::new(),
        }
    }

    /// What its file sets a property to.
    pub(super) fn saved(&self, name: &str) -> Option<&'a Variant> {
        self.properties?.value(name)
    }
}

/// A number from a file, as one that a program can hold.
pub(super) fn limited(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(-LARGEST, LARGEST) }
}

impl<'a> Compiler<'a> {
    /// The instance from an origin. The first time, it is described and given its variables.
    pub(super) fn instance(
        &mut self,
        origin: Origin,
        script: Option<&Script>,
        describe: impl FnOnce(&Self) -> Instance<'a>,
    ) -> usize {
        if let Some(&id) = self.instance_ids.get(&origin) {
            return id;
        }
        let mut instance = describe(self);
        instance.script = script.and_then(|script| self.library.index_of(script));
        instance.class = instance.script.and_then(|index| self.library.class(index).ok());
        // One may lead to the next without end, as the points of a path do.
        let is_too_far = self.depth > MAX_CHAIN || self.instances.len() > MAX_INSTANCES;
        instance.class = instance.class.filter(|_| !is_too_far);
        let id = self.instances.len();
        self.instances.push(instance);
        self.instance_ids.insert(origin, id);
        self.construct(id);
        if self.context.is_some() && matches!(origin, Origin::Node(_) | Origin::Resource(_)) {
            self.restore(id);
        }
        id
    }

    pub(super) fn is_level(&self, scene: &Scene) -> bool {
        self.context.is_some_and(|context| std::ptr::eq(scene, &*context.scene))
    }

    pub(super) fn is_piece(&self, scene: &Scene, index: usize) -> bool {
        let Some(context) = self.context.filter(|_| self.is_level(scene)) else { return false };
        // The player's hurt box may be one, and the player is not.
        let holds_player = |node| scene.ancestry(context.player).any(|it| it == node);
        scene.ancestry(index).any(|it| context.pieces.contains(&it) && !holds_player(it))
    }

    pub(super) fn node(&mut self, scene: &'a Scene, index: usize) -> usize {
        let node = &scene.nodes[index];
        self.instance(Origin::Node(address(node)), node.script.as_deref(), |compiler| {
            let player = compiler.context.filter(|_| compiler.is_level(scene)).map(|it| it.player);
            let is_of_player = scene.ancestry(index).any(|it| Some(it) == player);
            let has_twins = node.script.as_ref().is_some_and(|own| {
                let scripts = scene.nodes.iter().filter_map(|it| it.script.as_deref());
                scripts.filter(|it| std::ptr::eq(*it, &**own)).nth(1).is_some()
            });
            let role = match is_of_player {
                false if compiler.is_piece(scene, index) => Tracking::Piece,
                false if has_twins => Tracking::Sampled,
                _ => Tracking::Followed,
            };
            let mut autoloads = compiler.context.iter().flat_map(|it| &it.project.autoloads);
            let autoload = autoloads.find(|(_, own)| index == 0 && std::ptr::eq(*own, scene));
            let is_shape = matches!(&*node.class, "CollisionShape2D" | "CollisionPolygon2D");
            Instance {
                node: Some((scene, index)),
                properties: Some(&node.properties),
                role,
                is_of_player,
                is_collider: is_shape && player.is_some() && node.parent == player,
                is_lasting: player.is_none(),
                ..Instance::new(autoload.map_or(&node.name, |(name, _)| name), &node.class)
            }
        })
    }

    /// The node that a path leads to from another.
    pub(super) fn node_at(&mut self, from: usize, path: &str) -> Option<usize> {
        let context = self.context?;
        let Some(path) = path.strip_prefix("/root/") else {
            let (scene, index) = self.instances[from].node?;
            return Some(self.node(scene, scene.find(index, path)?));
        };
        let (first, rest) = path.split_once('/').unwrap_or((path, "."));
        let level = Some(&*context.scene).filter(|level| *level.nodes[0].name == *first);
        let scene =
            context.project.autoloads.get(first).or(level).filter(|it| !it.nodes.is_empty())?;
        Some(self.node(scene, scene.find(0, rest)?))
    }

    /// An autoload, or a script with a `class_name`.
    pub(super) fn global(&mut self, name: &'a str) -> Option<usize> {
        let project = &self.context?.project;
        match project.autoloads.get(name).filter(|scene| !scene.nodes.is_empty()) {
            Some(scene) => Some(self.node(scene, 0)),
            None => project.classes.get(name).map(|script| self.statics(name, script)),
        }
    }

    fn statics(&mut self, name: &'a str, script: &Script) -> usize {
        self.instance(Origin::Statics(address(script)), Some(script), |_| Instance {
            is_lasting: true,
            ..Instance::new(name, "GDScript")
        })
    }

    /// What `load` or `preload` gives.
    pub(super) fn loaded(&mut self, path: &Value, node: Node<'a>) -> Option<Value> {
        let (context, path) = (self.context?, self.text_of(path)?);
        let file = context.loaded.get(&path);
        let path = if let Some(Variant::File(file)) = file { &file.path } else { &path };
        match context.project.scripts.iter().find(|script| script.path == *path) {
            Some(script) => {
                let id = self.statics(crate::syntax::name(node), script);
                Some(self.object(Object::Instance(id), node))
            }
            None => Some(self.value_of(file?, node)),
        }
    }

    /// A value that a file holds. `node` is what has it in a script.
    pub(super) fn value_of(&mut self, variant: &'a Variant, node: Node<'a>) -> Value {
        match variant {
            &Variant::Bool(flag) => Value::bool(flag),
            &Variant::Int(number) => {
                Value::scalar(ValueType::Int, Operand::of(limited(number as f64)))
            }
            &Variant::Float(number) => Value::float(limited(number)),
            &Variant::Vector(across, down) => Value::vector([across, down].map(limited)),
            Variant::Text(text) => self.text(text),
            Variant::Resource(resource) => {
                let origin = Origin::Resource(address(&**resource));
                let id = self.instance(origin, resource.script.as_deref(), |_| Instance {
                    properties: Some(&resource.properties),
                    is_lasting: true,
                    ..Instance::new(crate::syntax::name(node), &resource.class)
                });
                self.object(Object::Instance(id), node)
            }
            Variant::File(file) if file.path.ends_with("scn") => {
                let player = self.instances[PLAYER].node.map(|(scene, index)| &scene.nodes[index]);
                let is_own =
                    player.is_some_and(|it| it.scenes.iter().any(|own| **own == file.path));
                self.object(Object::Scene(is_own), node)
            }
            _ => self.unknown(node),
        }
    }

    /// Whether the player moves with an instance.
    pub(super) fn carries_player(&self, id: usize) -> bool {
        let pair = self.instances[id].node.zip(self.instances[PLAYER].node);
        pair.is_some_and(|((scene, index), (level, player))| {
            std::ptr::eq(scene, level) && level.carriers(player).any(|it| it == index)
        })
    }

    /// Whether the designer has vouched for a script, or for one of its functions.
    pub(super) fn is_vouched_for(&self, script: usize, function: Option<&str>) -> bool {
        let path = &self.library.scripts[script].path;
        let mut ignored = self.context.iter().flat_map(|context| &context.ignored);
        ignored.any(|(own, name)| own == path && name.as_deref() == function)
    }
}
