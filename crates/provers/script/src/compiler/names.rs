//! What a name stands for, by itself or after a dot.

use super::instances::PLAYER;
use super::value::{Binding, Object, Value, ValueType};
use super::{Compiler, Pass};
use crate::class::flip_name;
use crate::heuristics::words;
use crate::syntax::{Node, child};
use crate::{Setting, syntax};
use gdck_syntax::SyntaxKind::*;
use levelproof_platform::controller::{LARGEST, Operand};
use std::f64::consts::{PI, TAU};

/// The names for where a node is.
pub(super) const POSITIONS: [&str; 2] = ["position", "global_position"];

/// What can be read or assigned to.
#[derive(Clone)]
pub(super) enum Place<'a> {
    /// An index into the locals of the innermost call.
    Local(usize),
    Member(usize, &'a str),
    /// Any other name of an instance, which may be a property of the engine's.
    Property(usize, &'a str),
    /// A part of some other value.
    Part(Value, &'a str),
    /// Such as an item of an array.
    Elsewhere,
}

fn vector_constant(name: &str) -> Option<[f64; 2]> {
    Some(match name {
        "ZERO" => [0.0, 0.0],
        "ONE" => [1.0, 1.0],
        "LEFT" => [-1.0, 0.0],
        "RIGHT" => [1.0, 0.0],
        "UP" => [0.0, -1.0],
        "DOWN" => [0.0, 1.0],
        _ => return None,
    })
}

pub(super) fn axis_named(name: &str) -> Option<usize> {
    ["x", "y"].iter().position(|&own| own == name)
}

impl<'a> Compiler<'a> {
    pub(super) fn place_in(&self, id: usize, name: &'a str) -> Place<'a> {
        match self.instances[id].members.contains_key(name) {
            true => Place::Member(id, name),
            false => Place::Property(id, name),
        }
    }

    pub(super) fn local_named(&self, node: Node) -> Option<usize> {
        let call = self.calls.last().filter(|_| node.kind() == NameRef)?;
        call.locals.iter().rposition(|(own, _)| *own == syntax::name(node))
    }

    /// Compiles whatever is before the last dot.
    pub(super) fn place(&mut self, node: Node<'a>) -> Place<'a> {
        if let Some(index) = self.local_named(node) {
            return Place::Local(index);
        }
        // With no scene, a sprite is known by how it is spelt.
        let flip = self.context.is_none().then(|| flip_name(node, &self.class.members)).flatten();
        let flip = flip.filter(|name| self.instances[PLAYER].members.contains_key(name));
        if let Some(name) = flip.or(syntax::own_name(node)) {
            return self.place_in(self.this, name);
        }
        if node.kind() != AttributeExpr {
            return Place::Elsewhere;
        }
        let owner = self.receiver(child(node, 0));
        match owner.instance() {
            Some(id) => self.place_in(id, syntax::name(node)),
            None => Place::Part(owner, syntax::name(node)),
        }
    }

    /// What is before a dot. A survey takes what is named like the player to be them.
    pub(super) fn receiver(&mut self, node: Node<'a>) -> Value {
        let value = self.expression(node);
        match matches!(self.pass, Pass::SideEffects(_)) && self.may_be_player(node, &value) {
            true => self.object(Object::Instance(PLAYER), node),
            false => value,
        }
    }

    /// Whether a value that is not known to be anything is named like the player.
    pub(super) fn may_be_player(&self, node: Node, value: &Value) -> bool {
        let is_open = matches!(value.object(), None | Some(Object::Null | Object::Fresh));
        let is_elsewhere = self.this != PLAYER && self.context.is_some();
        let Some(path) = value.path().filter(|_| is_open && is_elsewhere) else { return false };
        let mut node = syntax::without_brackets(node);
        while matches!(node.kind(), CallExpr | SubscriptExpr) {
            let given = syntax::arguments(node).first().copied().filter(|it| it.kind() == Literal);
            node = given.unwrap_or(child(node, 0));
        }
        let name = match node.kind() {
            Literal => syntax::written(node).rsplit('/').next().unwrap_or_default(),
            _ => syntax::name(node),
        };
        // A variable's path has its name, and then its type.
        let hint = path.strip_prefix(name).and_then(|rest| rest.split(' ').nth(1));
        let mut classes = self.player.files.iter().take(1).filter_map(|file| file.class_name());
        let holders: &[&str] = match self.instances[self.this].is_of_player {
            true => &["body", "target", "parent", "owner", "actor", "host", "entity"],
            false if value.object() == Some(&Object::Fresh) => &[],
            false => &["body"],
        };
        words::names_player(name)
            || words::words_of(name).last().is_some_and(|last| holders.contains(&last.as_str()))
            || classes.any(|class| class == name || hint == Some(&class))
    }

    /// A name, or a part of something such as `velocity.x`.
    pub(super) fn name(&mut self, node: Node<'a>) -> Value {
        if let Some(value) = self.engine_constant(node) {
            return value;
        }
        let place = self.place(node);
        let is_of_another =
            matches!(place, Place::Member(id, _) if id != PLAYER) && self.context.is_some();
        if is_of_another
            && self.options.values.contains_key(syntax::written(node))
            && node.kind() == AttributeExpr
        {
            return self.unknown(node);
        }
        let value = self.read(&place, node);
        if let Place::Member(id, name) = place
            && is_of_another
            && self.is_strict()
            && self.instances[id].members[name].declaration.is_some()
        {
            self.note_setting(syntax::written(node), &value, false);
        }
        value
    }

    /// Lists a number or a boolean among those that a game file can set.
    pub(super) fn note_setting(&mut self, name: &str, value: &Value, is_exported: bool) {
        let Some(number) = value.constant() else { return };
        let setting = Setting {
            name: name.into(),
            value: number,
            is_exported,
            is_fixed_number: value.kind() != Some(ValueType::Bool),
            is_whole: value.kind() == Some(ValueType::Int),
        };
        // Only in a scene is one given a value twice.
        let own = self.settings.iter_mut().find(|own| own.name == name);
        match own.filter(|_| self.context.is_some()) {
            Some(own) => *own = setting,
            None => self.settings.push(setting),
        }
    }

    fn engine_constant(&mut self, node: Node<'a>) -> Option<Value> {
        let owner = Some(child(node, 0)).filter(|_| node.kind() == AttributeExpr)?;
        let is_viewport = || {
            let written = syntax::written(owner);
            ["get_viewport_rect()", "get_viewport().get_visible_rect()"].contains(&written)
        };
        Some(match (syntax::own_name(owner).unwrap_or_default(), syntax::name(node)) {
            ("Vector2", name) => Value::vector(vector_constant(name)?),
            ("Engine", "physics_ticks_per_second" | "iterations_per_second") => {
                Value::scalar(ValueType::Int, Operand::of(self.options.tick_rate.into()))
            }
            ("Engine", "editor_hint") => Value::bool(false),
            (_, "size") if self.context.is_some() && is_viewport() => self.viewport_size(),
            _ => return None,
        })
    }

    /// Godot 3 runs a setter or a getter only for a name after a dot.
    pub(super) fn uses_accessors(&self, node: Node) -> bool {
        !self.player.is_godot3 || node.kind() != NameRef
    }

    pub(super) fn read(&mut self, place: &Place<'a>, node: Node<'a>) -> Value {
        match *place {
            Place::Local(index) => match self.calls[self.calls.len() - 1].locals[index].1.clone() {
                Binding::Fixed(value) | Binding::Early(value, _) => value,
                Binding::Variable(variable) => self.load(&variable),
            },
            Place::Member(id, name) => {
                match self.accessor((id, name), Getter).filter(|_| self.uses_accessors(node)) {
                    Some(getter) => self.invoke(&getter, Some(Vec::new()), node),
                    None => self.read_member(id, name, node),
                }
            }
            Place::Property(id, name) => {
                self.property(id, name, node).unwrap_or_else(|| self.unknown_property(id, node))
            }
            Place::Part(ref owner, name) => match (owner.object(), axis_named(name)) {
                (Some(Object::Enum(id, own)), _) => {
                    let mut variants = self.instances[*id].variants.iter();
                    let variant = variants.find(|(key, _)| **key == (own.as_str(), name));
                    variant.map(|(_, value)| value.clone()).unwrap_or_else(|| self.unknown(node))
                }
                (Some(Object::Tree), _) if name == "current_scene" && self.context.is_some() => {
                    let root = self.instances[PLAYER].node.filter(|&(_, player)| player != 0);
                    let root = root.map(|(scene, _)| self.node(scene, 0));
                    root.map(|id| self.object(Object::Instance(id), node))
                        .unwrap_or_else(|| self.unknown(node))
                }
                // No time passes in a level while it is paused.
                (Some(Object::Tree), _) if name == "paused" => Value::bool(false),
                (_, Some(axis)) => self.axis_of(owner.clone(), axis, node),
                _ => self.unknown_part(node, owner),
            },
            Place::Elsewhere => self.unknown(node),
        }
    }

    fn unknown_property(&mut self, id: usize, node: Node<'a>) -> Value {
        match self.unknown(node) {
            Value::Unknown { doubt, path } if id != self.this => {
                Value::Unknown { doubt, path: format!("{} {path}", self.instances[id].name) }
            }
            value => value,
        }
    }

    /// A name that an instance has no variable for.
    fn property(&mut self, id: usize, name: &'a str, node: Node<'a>) -> Option<Value> {
        let instance = &self.instances[id];
        if let Some(variant) = instance.variants.get(&("", name)) {
            return Some(variant.clone());
        }
        let object = match name {
            "PI" => return Some(Value::float(PI)),
            "TAU" => return Some(Value::float(TAU)),
            "INF" => return Some(Value::float(LARGEST)),
            _ if id == PLAYER && POSITIONS.contains(&name) => {
                return Some(self.position(name, node));
            }
            _ if instance.variants.keys().any(|(own, _)| *own == name) => {
                Object::Enum(id, name.into())
            }
            _ if self.context.is_none() => return None,
            _ if instance.class.is_some_and(|class| class.function(name).is_some()) => {
                let function = instance.class?.function(name)?;
                self.defer(super::calls::Callable::of(id, function), None, node);
                return None;
            }
            "self" => Object::Instance(id),
            "time_left" if instance.engine_class == "Timer" => {
                return Some(self.time_left(id, node));
            }
            "owner" => Object::Instance(self.owner_of(id)?),
            "shape" if instance.is_collider => {
                let shape = self.value_of(instance.saved(name)?, node);
                self.instances[shape.instance()?].is_collider = true;
                return Some(shape);
            }
            _ if POSITIONS.contains(&name) && instance.node.is_some() => Object::PlaceOf(id),
            _ if node.kind() == NameRef => Object::Instance(self.global(name)?),
            _ => return None,
        };
        Some(self.object(object, node))
    }

    pub(super) fn owner_of(&mut self, id: usize) -> Option<usize> {
        let (scene, index) = self.instances[id].node?;
        Some(self.node(scene, scene.nodes[index].owner?))
    }
}
