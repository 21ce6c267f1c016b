//! A Godot scene and its project, as data. A reader fills these in, and a script is compiled against them.

mod transform;

pub use crate::motion::{Motion, Motions};
pub use transform::Transform;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// By name. A value that equals its default is usually absent.
pub type Properties = BTreeMap<Arc<str>, Variant>;

/// The value of a property.
#[derive(Clone, Debug, Default)]
pub enum Variant {
    /// `null`, or a value of a type that nothing here reads.
    #[default]
    Nil,
    /// `true` or `false`.
    Bool(bool),
    /// A number that is written with no point.
    Int(i64),
    /// Any other number.
    Float(f64),
    /// A string, a `StringName` or a `NodePath`.
    Text(Arc<str>),
    /// A `Vector2` or `Vector2i`.
    Vector(f64, f64),
    /// Any other value that is only numbers, such as a `Transform2D` or a packed array.
    Numbers(Arc<[f64]>),
    /// A `PackedByteArray`.
    Bytes(Arc<[u8]>),
    /// An array of any values.
    Array(Arc<[Variant]>),
    /// A dictionary. A key that is no string is spelled as it is written.
    Dictionary(Arc<Properties>),
    /// A resource or an object, from this file or another.
    Resource(Arc<Resource>),
    /// A file that has not been read, such as a scene, a picture or a sound.
    File(Arc<FileReference>),
}

/// A resource, such as a shape, a tile set or a designer's own settings.
#[derive(Debug, Default)]
pub struct Resource {
    /// The engine's class.
    pub class: String,
    /// What its file sets.
    pub properties: Properties,
    /// Its own script, which has the defaults of its own properties.
    pub script: Option<Arc<Script>>,
}

/// A file that a property names.
#[derive(Debug)]
pub struct FileReference {
    /// Such as `res://levels/cave.tscn`.
    pub path: String,
    /// Why it could not be read, if that was tried.
    pub fault: Option<String>,
}

/// A script's file, or one that is embedded in a scene.
#[derive(Debug, Default)]
pub struct Script {
    /// Its file's name in messages.
    pub name: String,
    /// Such as `res://player/player.gd`.
    pub path: String,
    /// It is empty if the script is not GDScript.
    pub text: String,
    /// The script that it extends, unless that is a class of the engine.
    pub base: Option<Arc<Script>>,
}

/// A node, with every instance and override applied.
#[derive(Clone, Debug, Default)]
pub struct SceneNode {
    /// Unique among its siblings.
    pub name: Arc<str>,
    /// The engine's class, such as `Timer`.
    pub class: Arc<str>,
    /// An index into the scene's nodes, and less than its own. The root has none.
    pub parent: Option<usize>,
    /// In order.
    pub children: Vec<usize>,
    /// The root of the scene that it was saved in, within which a `%Name` is unique.
    pub owner: Option<usize>,
    /// All but `script`.
    pub properties: Properties,
    /// The groups that scenes put it in.
    pub groups: BTreeSet<Arc<str>>,
    /// Its script.
    pub script: Option<Arc<Script>>,
    /// The paths of the scenes that it is the root of, from the most derived.
    pub scenes: Vec<Arc<str>>,
}

/// A signal that was connected in Godot's editor.
#[derive(Clone, Debug)]
pub struct Connection {
    /// Such as `timeout`.
    pub signal: Arc<str>,
    /// The node that sends it.
    pub from: usize,
    /// The node whose method is called.
    pub to: usize,
    /// That method.
    pub method: Arc<str>,
}

/// A tree of nodes.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The root is first.
    pub nodes: Vec<SceneNode>,
    /// Those of its instances too.
    pub connections: Vec<Connection>,
}

/// What all of a project's scenes share.
#[derive(Debug, Default)]
pub struct Project {
    /// 3 or 4.
    pub version: u32,
    /// All of `project.godot`, as in `physics/2d/default_gravity` and `input/jump`.
    pub settings: Properties,
    /// Each autoload by its name. One that is a script is a scene of one node.
    pub autoloads: BTreeMap<String, Scene>,
    /// Every GDScript file.
    pub scripts: Vec<Arc<Script>>,
    /// By `class_name`.
    pub classes: BTreeMap<String, Arc<Script>>,
}

/// The player in a level.
#[derive(Clone, Debug)]
pub struct Context {
    /// The project that it is in.
    pub project: Arc<Project>,
    /// The level with the player in it, or else the player's own scene.
    pub scene: Arc<Scene>,
    /// The player's node.
    pub player: usize,
    /// The areas and bodies that the legend answers for, and the instances that hold them. What their
    /// scripts or signals do to the player is what the legend says, or else is a doubt already.
    pub pieces: BTreeSet<usize>,
    /// The resources and scripts that the player's and the autoloads' scripts load, by the text that names each.
    pub loaded: BTreeMap<String, Variant>,
    /// What to add to the collider's middle in the simulation to get `global_position`, in pixels.
    pub global_offset: (f64, f64),
    /// The same for `position`.
    pub local_offset: (f64, f64),
    /// From the player's origin to the middle of the collider, in the level's pixels.
    pub collider_offset: (f64, f64),
    /// How much the player is scaled in the level. It scales rays, and not `velocity`.
    pub scale: (f64, f64),
    /// The collision layers that all the level's ground is in, for a ray's mask to be held against.
    pub ground_layers: BTreeSet<u32>,
    /// The scripts to pass over, by their `path`, or with the name of one function.
    pub ignored: Vec<(String, Option<String>)>,
}

impl Variant {
    /// A whole number or a float.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// A string, name or path.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A resource that has been read.
    pub fn resource(&self) -> Option<&Resource> {
        if let Self::Resource(resource) = self { Some(resource) } else { None }
    }

    /// The items of an array. Any other value has none.
    pub fn items(&self) -> &[Self] {
        if let Self::Array(items) = self { items } else { &[] }
    }
}

/// Properties by their types. One that is absent, or of another type, gives nothing.
pub trait Lookup {
    /// All that it has.
    fn properties(&self) -> &Properties;

    /// A property of any type.
    fn value(&self, name: &str) -> Option<&Variant> {
        self.properties().get(name)
    }

    /// A whole number or a float.
    fn number(&self, name: &str) -> Option<f64> {
        self.value(name)?.number()
    }

    /// A boolean.
    fn flag(&self, name: &str) -> Option<bool> {
        if let &Variant::Bool(flag) = self.value(name)? { Some(flag) } else { None }
    }

    /// A string, name or path.
    fn text(&self, name: &str) -> Option<&str> {
        self.value(name)?.text()
    }

    /// A `Vector2` or `Vector2i`.
    fn vector(&self, name: &str) -> Option<(f64, f64)> {
        if let &Variant::Vector(x, y) = self.value(name)? { Some((x, y)) } else { None }
    }

    /// A packed array, a transform or the like.
    fn numbers(&self, name: &str) -> Option<&[f64]> {
        if let Variant::Numbers(numbers) = self.value(name)? { Some(numbers) } else { None }
    }

    /// A resource that has been read.
    fn resource(&self, name: &str) -> Option<&Resource> {
        self.value(name)?.resource()
    }
}

impl Lookup for Properties {
    fn properties(&self) -> &Properties {
        self
    }
}

impl Lookup for Resource {
    fn properties(&self) -> &Properties {
        &self.properties
    }
}

impl Lookup for SceneNode {
    fn properties(&self) -> &Properties {
        &self.properties
    }
}

impl Script {
    /// Itself, and then each script that it extends.
    pub fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |script| script.base.as_deref())
    }
}

impl Scene {
    /// A node, and then each above it.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    /// A node, and then all that is under it, in the order of the tree.
    pub fn subtree(&self, node: usize) -> impl Iterator<Item = usize> {
        let mut waiting = vec![node];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            waiting.extend(self.nodes[next].children.iter().rev());
            Some(next)
        })
    }

    /// Where a path such as `../Rays/Left` or `%Timer` leads from a node.
    pub fn find(&self, from: usize, path: &str) -> Option<usize> {
        path.split('/').try_fold(from, |at, step| match step {
            "." => Some(at),
            ".." => self.nodes[at].parent,
            _ => match step.strip_prefix('%') {
                Some(name) => self.unique(at, name),
                None => self.nodes[at]
                    .children
                    .iter()
                    .copied()
                    .find(|&it| *self.nodes[it].name == *step),
            },
        })
    }

    /// Godot looks among the nodes that `from` owns, and then among those of its owner.
    fn unique(&self, from: usize, name: &str) -> Option<usize> {
        let owned_by = |owner: usize| {
            self.subtree(owner).find(|&index| {
                let node = &self.nodes[index];
                node.owner == Some(owner)
                    && *node.name == *name
                    && node.flag("unique_name_in_owner") == Some(true)
            })
        };
        owned_by(from).or_else(|| owned_by(self.nodes[from].owner?))
    }

    /// A node's path from the root, as in `Enemies/Bat2`. That of the root is its name.
    pub fn path_of(&self, node: usize) -> String {
        let mut names: Vec<_> = self.ancestry(node).map(|it| &*self.nodes[it].name).collect();
        names.truncate((names.len() - 1).max(1));
        names.reverse();
        names.join("/")
    }
}
