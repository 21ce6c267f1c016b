//! An instance's variables, constants and enums, and the values that it is made with.

use super::Compiler;
use super::assignments::Assignment;
use super::body::{GRAVITY, SLIDE_SETTINGS};
use super::instances::{InstanceMember, PLAYER, Tracking};
use super::names::Place;
use super::nodes::PROCESSING;
use super::rays::COLLIDING;
use super::timers::{COUNTDOWN, STOPPED};
use super::value::{Object, Value, ValueType, Variable, advice_on_value};
use crate::scene::Variant;
use crate::syntax;
use crate::syntax::{Declaration, Node};
use gdck_syntax::SyntaxKind;
use levelproof_platform::controller::*;

fn is_constant(declaration: &Declaration) -> bool {
    declaration.node.kind() == SyntaxKind::ConstDecl
}

impl<'a> Compiler<'a> {
    /// The kind of a declaration's type, if that is understood.
    fn hinted(&self, declaration: &Declaration) -> Option<ValueType> {
        let hint = declaration.hint?;
        let written =
            declaration.node.child_node_of(SyntaxKind::TypeHint).map_or("", syntax::written);
        // Another script's enum is named after a dot.
        let is_of_another =
            self.context.is_some() && written.contains('.') && !written.contains('[');
        let is_enum = self.class.enums.iter().any(|&it| syntax::name(it) == hint);
        ValueType::named(hint).or((is_enum || is_of_another).then_some(ValueType::Int))
    }

    /// A declaration's first value, and its type if it has one.
    pub(super) fn declared(
        &mut self,
        declaration: &Declaration<'a>,
        given: Option<Value>,
    ) -> (Value, Option<ValueType>) {
        let (node, hint) = (declaration.node, self.hinted(declaration));
        let value = match (given, declaration.initial, hint) {
            (Some(value), ..) => value,
            (None, Some(initial), _) => self.expression(initial),
            (None, None, Some(kind)) => Value::Known(kind, [Operand::ZERO; 2]),
            (None, None, None) => self.blank(declaration),
        };
        // What it is called, and what it is said to be, both show what it is for.
        let named =
            |path| format!("{} {} {path}", declaration.name, declaration.hint.unwrap_or_default());
        let value = match (value, hint) {
            (Value::Unknown { doubt, path }, _) => Value::Unknown { doubt, path: named(path) },
            (Value::Object { object, doubt, path }, _) => {
                Value::Object { object, doubt, path: named(path) }
            }
            (value, Some(kind)) => self.converted(value, kind, node),
            (value, None) => value,
        };
        let inferred =
            value.kind().filter(|&kind| declaration.is_inferred && kind != ValueType::IntOrFloat);
        (value, hint.or(inferred))
    }

    /// The value of a variable that is declared with none.
    fn blank(&mut self, declaration: &Declaration<'a>) -> Value {
        let help = "give it one where it is declared";
        let value = self.unknown_because(declaration.node, "is read before it has a value", help);
        // These are made empty, and Godot 3 gives an export the default of the type in its brackets.
        let is_made = |hint: &str| {
            [
                "Array",
                "Dictionary",
                "Packed",
                "Pool",
                "Vector",
                "Color",
                "Rect",
                "Transform",
                "NodePath",
                "Callable",
            ]
            .iter()
            .any(|it| hint.starts_with(it))
        };
        let is_null = !declaration.hint.is_some_and(is_made);
        let annotation = declaration.node.child_node_of(SyntaxKind::Annotation);
        let exported = annotation.and_then(|it| syntax::arguments(it).first().copied());
        match (value, exported.and_then(|it| ValueType::named(syntax::written(it)))) {
            (value, _) if self.context.is_none() => value,
            (_, Some(kind)) => Value::Known(kind, [Operand::ZERO; 2]),
            (Value::Unknown { doubt, path }, _) if is_null => {
                Value::Object { object: Object::Null, doubt, path }
            }
            (value, _) => value,
        }
    }

    pub(super) fn variable(
        &mut self,
        value: Value,
        kind: Option<ValueType>,
        node: Node,
    ) -> Variable {
        let registers = [self.code.register(), self.code.register()];
        let mut variable = Variable {
            registers,
            kind: kind.ok_or(value.clone().opaque()),
            is_typed: kind.is_some(),
        };
        self.store(&mut variable, value, node);
        variable
    }

    /// The number that the game file gives one of the player's members in place of its own.
    fn given(&self, name: &str, is_exported: bool, own: &Value) -> Option<f64> {
        // Scripts use -1 for "not set", and never for a speed upward.
        let is_negative = own.constant().is_some_and(|own| own < 0.0 && own != -1.0);
        let size = self.options.movement.get(name).filter(|_| is_exported);
        let size = size.map(|&size| if is_negative { -size } else { size });
        self.options.values.get(name).copied().or(size).filter(|_| self.this == PLAYER)
    }

    fn overridden(&mut self, name: &str, is_exported: bool, own: Value) -> Value {
        let value = match (self.given(name, is_exported, &own), own.kind()) {
            (None, _) | (_, Some(ValueType::Vector | ValueType::Text)) => own,
            (Some(given), Some(ValueType::Bool)) => Value::bool(given != 0.0),
            (Some(given), Some(ValueType::Int)) if given.fract() == 0.0 => {
                Value::scalar(ValueType::Int, Operand::of(given))
            }
            (Some(given), _) => Value::float(given.clamp(-LARGEST, LARGEST)),
        };
        if self.this == PLAYER {
            self.note_setting(name, &value, is_exported);
        }
        value
    }

    fn declare_enum(&mut self, node: Node<'a>) {
        let mut next = Value::scalar(ValueType::Int, Operand::ZERO);
        for variant in node.descendants().filter(|it| it.kind() == SyntaxKind::EnumVariant) {
            let value = variant.child_nodes().next().map_or(next, |given| self.expression(given));
            next = self.apply(Op::Add, &[&value, &Value::scalar(ValueType::Int, Operand::of(1.0))]);
            self.instances[self.this]
                .variants
                .insert((syntax::name(node), syntax::name(variant)), value);
        }
    }

    fn declare(&mut self, declaration: &'a Declaration<'a>) {
        let (mut value, mut kind) = self.declared(declaration, None);
        if declaration.has_accessor(SyntaxKind::Getter) && self.context.is_none() {
            let help = "in a copy of the script, make it a plain variable";
            value = self.unknown_because(
                declaration.node,
                "has a getter, which is not understood",
                help,
            );
        } else {
            if let Value::Unknown { doubt, .. } = value
                && declaration.initial.is_some()
                && self.this == PLAYER
            {
                self.remarks[doubt].help = advice_on_value(declaration.name);
            }
            value = self.overridden(declaration.name, declaration.has_annotation("export"), value);
            // A game file may give a fraction where the script has a whole number.
            kind = kind.map(|kind| value.kind().unwrap_or(kind));
            value = self.settled(&value.clone(), value, None, declaration.node);
        }
        let member = InstanceMember::new(value, kind, Some(declaration));
        self.instances[self.this].members.insert(declaration.name, member);
    }

    /// The properties of the engine's that are followed, with their defaults.
    fn engine_members(&self, id: usize) -> Vec<(&'a str, Value)> {
        let (instance, no) = (&self.instances[id], Value::bool(false));
        let mut members = match instance.engine_class {
            _ if id == PLAYER => vec![
                ("velocity", Value::vector([0.0; 2])),
                ("up_direction", Value::vector([0.0, -1.0])),
                ("floor_snap_length", Value::float(1.0)),
                ("floor_stop_on_slope", Value::bool(true)),
                ("safe_margin", Value::float(0.08)),
                (GRAVITY, Value::float(self.gravity().0)),
            ],
            "Timer" => vec![
                (COUNTDOWN, Value::float(STOPPED)),
                ("wait_time", Value::float(1.0)),
                ("one_shot", no.clone()),
                ("autostart", no.clone()),
                ("paused", no.clone()),
            ],
            "RayCast2D" => vec![(COLLIDING, no.clone())],
            // Scripts keep their facing in these.
            "Sprite" | "Sprite2D" | "AnimatedSprite" | "AnimatedSprite2D" => {
                vec![("flip_h", no.clone()), ("scale", Value::vector([1.0; 2]))]
            }
            _ => Vec::new(),
        };
        if id == PLAYER && self.context.is_none() {
            members.extend(self.player.flips().into_iter().map(|name| (name, no.clone())));
        } else if id == PLAYER && !self.player.is_godot3 {
            members.extend(SLIDE_SETTINGS.iter().map(|it| (it.name, Value::float(it.usual))));
        }
        members.extend(
            PROCESSING
                .iter()
                .filter(|_| instance.class.is_some())
                .map(|&it| (it, Value::bool(true))),
        );
        members
    }

    /// Gives an instance its members, as they are before it comes into the tree.
    pub(super) fn construct(&mut self, id: usize) {
        let node = self.instances[id].class.unwrap_or(self.player).files[0].tree.root();
        for (name, mut value) in self.engine_members(id) {
            let (kind, instance) = (value.kind(), &self.instances[id]);
            let saved = instance.saved(name).or(instance.saved(&format!("collision/{name}")));
            if let Some((saved, kind)) =
                saved.filter(|it| !matches!(it, Variant::Resource(_))).zip(kind)
            {
                value = self.value_of(saved, node);
                value = self.converted(value, kind, node);
            }
            if id == PLAYER && self.context.is_some() && self.options.values.contains_key(name) {
                value = self.within(id, |compiler| compiler.overridden(name, false, value));
            }
            self.instances[id].members.insert(name, InstanceMember::new(value, kind, None));
        }
        let Some(class) = self.instances[id].class else { return };
        self.at_spawn(id, |compiler| {
            let known = compiler.settings.len();
            // Constants and enums may name each other in any order, and two rounds settle nearly all.
            for _ in 0..2 {
                compiler.settings.truncate(known);
                class.enums.iter().for_each(|&node| compiler.declare_enum(node));
                class
                    .members
                    .iter()
                    .filter(|it| is_constant(it))
                    .for_each(|it| compiler.declare(it));
            }
            if compiler.instances[id].engine_class == "GDScript" {
                let is_static =
                    |it: &&Declaration| syntax::operator(it.node) == SyntaxKind::StaticKw;
                return class.members.iter().filter(is_static).for_each(|it| compiler.declare(it));
            }
            for declaration in class.members.iter().filter(|it| !is_constant(it)) {
                if !declaration.has_annotation("onready") {
                    compiler.declare(declaration);
                } else if compiler.context.is_some() {
                    let member =
                        InstanceMember::new(compiler.blank(declaration), None, Some(declaration));
                    compiler.instances[id].members.insert(declaration.name, member);
                }
            }
        });
    }

    /// Runs `_init`, and then gives the instance what its file sets, through any setters.
    pub(super) fn restore(&mut self, id: usize) {
        let Some(class) = self.instances[id].class else { return };
        let is_followed = self.instances[id].role == Tracking::Followed;
        if is_followed {
            self.at_spawn(id, |compiler| compiler.call_from_engine(id, "_init", &[]));
        }
        for declaration in class.members.iter().filter(|it| !is_constant(it)) {
            let (name, node) = (declaration.name, declaration.node);
            let Some(member) = self.instances[id].members.get(name) else { continue };
            let (own, saved) = (member.initial.clone(), self.instances[id].saved(name));
            let is_exported = declaration.has_annotation("export");
            let is_given =
                id == PLAYER && self.within(id, |it| it.given(name, is_exported, &own)).is_some();
            if saved.is_none() && !(is_given && is_exported) {
                continue;
            }
            self.at_spawn(id, |compiler| {
                let value = saved.map_or(own, |saved| compiler.saved_value(saved, declaration));
                let kind = compiler.instances[id].members[name].kind;
                let value =
                    kind.map_or(value.clone(), |kind| compiler.converted(value, kind, node));
                let value = compiler.overridden(name, is_exported, value);
                match is_followed {
                    true => compiler.assign(&Place::Member(id, name), value, Assignment::at(node)),
                    false => compiler.write_member((id, name), None, value, node),
                }
            });
        }
    }

    /// Godot 4 saves an exported node as its path.
    fn saved_value(&mut self, saved: &'a Variant, declaration: &Declaration<'a>) -> Value {
        let is_node = declaration.hint.is_some_and(|it| {
            ValueType::named(it).is_none() && it != "NodePath" && it != "Variant"
        });
        let Some(path) = saved.text().filter(|_| is_node) else {
            return self.value_of(saved, declaration.node);
        };
        match self.node_at(self.this, path) {
            Some(id) => self.object(Object::Instance(id), declaration.node),
            None => self.unknown(declaration.node),
        }
    }

    /// Gives the variables that are marked `@onready` their values.
    pub(super) fn declare_late(&mut self, id: usize) {
        let members = self.instances[id].class.into_iter().flat_map(|class| &class.members);
        let late = members.filter(|it| !is_constant(it) && it.has_annotation("onready"));
        self.at_spawn(id, |compiler| late.for_each(|it| compiler.declare(it)));
    }
}
