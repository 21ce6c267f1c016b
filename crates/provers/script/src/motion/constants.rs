//! What an expression in a node's script is, where the scene and the script's first lines settle that.

use super::clip::Property;
use super::rig::numbers;
use crate::scene::{Lookup, Scene, Variant};
use crate::syntax;
use crate::syntax::{Declaration, File, Node, child};
use gdck_syntax::SyntaxKind::*;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum ConstValue {
    Bool(bool),
    Int(i64),
    Float(f64),
    Vector(f64, f64),
    /// Also a constant of `Tween`, by its name.
    Text(String),
    Node(usize),
    /// The tween with an index, or the last tweener of that.
    Tween(usize),
    Tweener(usize),
}

impl ConstValue {
    fn of(value: &Variant) -> Option<Self> {
        Some(match *value {
            Variant::Bool(flag) => Self::Bool(flag),
            Variant::Int(number) => Self::Int(number),
            Variant::Float(number) => Self::Float(number),
            Variant::Vector(x, y) => Self::Vector(x, y),
            _ => Self::Text(value.text()?.into()),
        })
    }

    pub(super) fn number(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number).filter(|it| it.is_finite()),
            _ => None,
        }
    }

    /// A number, or the two of a vector.
    pub(super) fn numbers(&self) -> Option<Vec<f64>> {
        if let &Self::Vector(x, y) = self { Some(vec![x, y]) } else { Some(vec![self.number()?]) }
    }

    pub(super) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(super) fn truth(&self) -> Option<bool> {
        match *self {
            Self::Bool(flag) => Some(flag),
            Self::Node(_) => Some(true),
            _ => Some(self.number()? != 0.0),
        }
    }
}

/// The names that one node's script can see. One that is there with no value is not known.
pub(super) struct Scope<'a> {
    pub(super) scene: &'a Scene,
    pub(super) node: usize,
    pub(super) members: BTreeMap<&'a str, Option<ConstValue>>,
    pub(super) locals: BTreeMap<&'a str, Option<ConstValue>>,
    /// Whether the nodes are where the scene has them.
    pub(super) is_starting: bool,
    /// What to take one of a node's numbers for, in place of what the scene has.
    pub(super) supposed: Option<(usize, Property, f64)>,
}

impl<'a> Scope<'a> {
    /// `files` are the node's script and those that it extends. `changed` are the names that could be
    /// assigned at any time.
    pub(super) fn new(
        scene: &'a Scene,
        node: usize,
        files: &[&'a File],
        changed: &BTreeSet<&str>,
    ) -> Self {
        let (members, locals) = (BTreeMap::new(), BTreeMap::new());
        let mut scope = Self { scene, node, members, locals, is_starting: false, supposed: None };
        let declared = files.iter().rev().flat_map(|file| file.tree.root().child_nodes());
        let declared = declared.filter(|it| matches!(it.kind(), VarDecl | ConstDecl));
        let (late, early): (Vec<_>, Vec<_>) =
            declared.map(Declaration::of).partition(|it| it.has_annotation("onready"));
        let set = |scope: &mut Self, declaration: &Declaration<'a>, value| {
            let is_fixed = !changed.contains(declaration.name) && !declaration.has_accessor(Getter);
            let value = scope.typed(value, declaration).filter(|_| is_fixed);
            scope.members.insert(declaration.name, value);
        };
        // Godot makes the script's own values first, then sets the scene's, and then those that wait for that.
        for declaration in &early {
            let value = scope.initial(declaration);
            set(&mut scope, declaration, value);
        }
        for declaration in &early {
            if let Some(value) = scene.nodes[node].value(declaration.name) {
                set(&mut scope, declaration, ConstValue::of(value));
            }
        }
        scope.is_starting = true;
        for declaration in &late {
            let value = scope.initial(declaration);
            set(&mut scope, declaration, value);
        }
        scope
    }

    fn initial(&self, declaration: &Declaration) -> Option<ConstValue> {
        match (declaration.initial, declaration.hint) {
            (Some(initial), _) => self.value(initial),
            (None, Some("bool")) => Some(ConstValue::Bool(false)),
            (None, Some("int" | "float")) => Some(ConstValue::Int(0)),
            (None, Some("Vector2")) => Some(ConstValue::Vector(0.0, 0.0)),
            _ => None,
        }
    }

    /// A value as a variable of a declared type holds it. A scene gives an exported node as its path.
    pub(super) fn typed(
        &self,
        value: Option<ConstValue>,
        declaration: &Declaration,
    ) -> Option<ConstValue> {
        match (value?, declaration.hint) {
            (ConstValue::Int(number), Some("float")) => Some(ConstValue::Float(number as f64)),
            (ConstValue::Float(number), Some("int")) => Some(ConstValue::Int(number as i64)),
            (ConstValue::Text(path), Some(hint))
                if !["String", "StringName", "NodePath"].contains(&hint) =>
            {
                self.scene.find(self.node, &path).map(ConstValue::Node)
            }
            (value, _) => Some(value),
        }
    }

    /// The node or the value that `name` or `owner.name` is a part of.
    pub(super) fn owner(&self, named: Node) -> Option<ConstValue> {
        match named.kind() {
            AttributeExpr => self.value(child(named, 0)),
            NameRef => Some(ConstValue::Node(self.node)),
            _ => None,
        }
    }

    pub(super) fn is_variable(&self, named: Node) -> bool {
        syntax::own_name(named)
            .is_some_and(|name| self.locals.contains_key(name) || self.members.contains_key(name))
    }

    pub(super) fn value(&self, node: Node) -> Option<ConstValue> {
        let operand = |index| self.value(child(node, index));
        match node.kind() {
            ParenExpr | CastExpr => operand(0),
            Literal => self.literal(node),
            NameRef | AttributeExpr => self.named(node),
            CallExpr => self.called(node),
            TernaryExpr => operand(if operand(1)?.truth()? { 0 } else { 2 }),
            UnaryExpr => match syntax::operator(node) {
                NotKw | Bang => Some(ConstValue::Bool(!operand(0)?.truth()?)),
                operator => arithmetic(operator, ConstValue::Int(0), operand(0)?),
            },
            BinaryExpr => arithmetic(syntax::operator(node), operand(0)?, operand(1)?),
            _ => None,
        }
    }

    fn literal(&self, node: Node) -> Option<ConstValue> {
        let text = syntax::written(node);
        match syntax::operator(node) {
            Int => text.replace('_', "").parse().ok().map(ConstValue::Int),
            Float => text.replace('_', "").parse().ok().map(ConstValue::Float),
            TrueKw | FalseKw => Some(ConstValue::Bool(text == "true")),
            Str | StringName | NodePath => Some(ConstValue::Text(syntax::unquoted(text).into())),
            GetNode | UniqueNode => self
                .scene
                .find(self.node, &text.replace(['$', '"', '\''], ""))
                .map(ConstValue::Node),
            _ => None,
        }
    }

    fn named(&self, node: Node) -> Option<ConstValue> {
        let name = syntax::name(node);
        let local = self.locals.get(name).filter(|_| node.kind() == NameRef);
        if let Some(value) =
            local.or(syntax::own_name(node).and_then(|name| self.members.get(name)))
        {
            return value.clone();
        }
        let class = if node.kind() == NameRef { "" } else { syntax::written(child(node, 0)) };
        Some(match (class, name) {
            ("", "self") => ConstValue::Node(self.node),
            ("", "PI") => ConstValue::Float(std::f64::consts::PI),
            ("", "TAU") => ConstValue::Float(std::f64::consts::TAU),
            ("Engine", "editor_hint") => ConstValue::Bool(false),
            ("Tween", _) => ConstValue::Text(name.into()),
            ("Vector2", "ZERO") => ConstValue::Vector(0.0, 0.0),
            ("Vector2", "LEFT") => ConstValue::Vector(-1.0, 0.0),
            ("Vector2", "RIGHT") => ConstValue::Vector(1.0, 0.0),
            ("Vector2", "UP") => ConstValue::Vector(0.0, -1.0),
            ("Vector2", "DOWN") => ConstValue::Vector(0.0, 1.0),
            _ => match (self.owner(node)?, name) {
                (ConstValue::Vector(x, _), "x") => ConstValue::Float(x),
                (ConstValue::Vector(_, y), "y") => ConstValue::Float(y),
                (ConstValue::Node(owner), _) => self.property(owner, name)?,
                _ => return None,
            },
        })
    }

    fn property(&self, node: usize, name: &str) -> Option<ConstValue> {
        if name == "global_position" && self.is_starting {
            let (x, y) = self.scene.global_transform(node).origin;
            return Some(ConstValue::Vector(x, y));
        }
        let (properties, factor) = Property::named(name, &self.scene.nodes[node].class)?;
        let number = |property: Property| match self.supposed {
            Some((own, supposed, value)) => ((own, supposed) == (node, property)).then_some(value),
            None if !self.is_starting || property == Property::Ratio => None,
            None => Some(numbers(&self.scene.nodes[node])[property as usize] / factor),
        };
        match *properties {
            [x, y] => Some(ConstValue::Vector(number(x)?, number(y)?)),
            _ => number(properties[0]).map(ConstValue::Float),
        }
    }

    fn called(&self, call: Node) -> Option<ConstValue> {
        let callee = child(call, 0);
        if syntax::written(callee) == "Engine.is_editor_hint" {
            return Some(ConstValue::Bool(false));
        }
        let arguments = syntax::arguments(call).into_iter().map(|it| self.value(it));
        let arguments: Vec<_> = arguments.collect::<Option<_>>()?;
        Some(match (self.owner(callee)?, syntax::name(callee), &arguments[..]) {
            (_, "Vector2", []) => ConstValue::Vector(0.0, 0.0),
            (_, "Vector2", [x, y]) => ConstValue::Vector(x.number()?, y.number()?),
            (_, "float", [number]) => ConstValue::Float(number.number()?),
            (ConstValue::Vector(x, y), "length", []) => ConstValue::Float(libm::hypot(x, y)),
            (ConstValue::Vector(x, y), "distance_to", &[ConstValue::Vector(to_x, to_y)]) => {
                ConstValue::Float(libm::hypot(to_x - x, to_y - y))
            }
            (ConstValue::Node(from), "get_node" | "get_node_or_null", [path]) => {
                ConstValue::Node(self.scene.find(from, path.text()?)?)
            }
            (ConstValue::Node(from), "get_parent", []) => {
                ConstValue::Node(self.scene.nodes[from].parent?)
            }
            (ConstValue::Node(node), getter, []) => {
                self.property(node, getter.strip_prefix("get_")?)?
            }
            _ => return None,
        })
    }
}

pub(super) fn arithmetic(
    operator: gdck_syntax::SyntaxKind,
    left: ConstValue,
    right: ConstValue,
) -> Option<ConstValue> {
    let of_numbers = |left: f64, right: f64| match operator {
        Plus | PlusEq => Some(left + right),
        Minus | MinusEq => Some(left - right),
        Star | StarEq => Some(left * right),
        Slash | SlashEq if right != 0.0 => Some(left / right),
        _ => None,
    };
    let pair = |value: &ConstValue| match *value {
        ConstValue::Vector(x, y) => Some((x, y)),
        _ => value.number().map(|it| (it, it)),
    };
    let order = || left.number()?.partial_cmp(&right.number()?);
    let is_equal = || order().map_or(left == right, |it| it.is_eq());
    Some(match (operator, &left, &right) {
        (AndKw | AmpAmp, ..) => ConstValue::Bool(left.truth()? && right.truth()?),
        (OrKw | PipePipe, ..) => ConstValue::Bool(left.truth()? || right.truth()?),
        (EqEq, ..) => ConstValue::Bool(is_equal()),
        (BangEq, ..) => ConstValue::Bool(!is_equal()),
        (Lt, ..) => ConstValue::Bool(order()?.is_lt()),
        (LtEq, ..) => ConstValue::Bool(order()?.is_le()),
        (Gt, ..) => ConstValue::Bool(order()?.is_gt()),
        (GtEq, ..) => ConstValue::Bool(order()?.is_ge()),
        (_, &ConstValue::Int(left), &ConstValue::Int(right)) => {
            ConstValue::Int(of_numbers(left as f64, right as f64)? as i64)
        }
        (_, ConstValue::Vector(..), _) | (_, _, ConstValue::Vector(..)) => {
            let (left, right) = (pair(&left)?, pair(&right)?);
            ConstValue::Vector(of_numbers(left.0, right.0)?, of_numbers(left.1, right.1)?)
        }
        _ => ConstValue::Float(of_numbers(left.number()?, right.number()?)?),
    })
}
