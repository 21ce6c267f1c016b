//! Assignments, to the script's own variables and to what is not its own.

use super::instances::PLAYER;
use super::names::{POSITIONS, Place, axis_named};
use super::value::{Binding, Object, Value};
use super::{Compiler, Pass};
use crate::heuristics::effects;
use crate::syntax;
use crate::syntax::{Node, child};
use gdck_syntax::SyntaxKind::{self, *};

/// The properties that say where a node is.
#[rustfmt::skip]
pub(super) const PLACEMENT: [&str; 10] = [
    "position", "global_position", "rotation", "global_rotation", "rotation_degrees", "scale", "global_scale",
    "skew", "transform", "global_transform",
];
/// The player's properties that change nothing in the legend's account of a level.
const UNHEEDED: [&str; 6] = [
    "collision_layer",
    "y_sort_enabled",
    "light_mask",
    "z_as_relative",
    "texture_filter",
    "pause_mode",
];

/// The operator that an assignment such as `+=` applies.
fn operator_of(assignment: SyntaxKind) -> Option<SyntaxKind> {
    Some(match assignment {
        Eq => return None,
        PlusEq => Plus,
        MinusEq => Minus,
        StarEq => Star,
        StarStarEq => StarStar,
        SlashEq => Slash,
        PercentEq => Percent,
        other => other,
    })
}

/// An assignment, or a call of `set` that makes one.
#[derive(Clone, Copy)]
pub(super) struct Assignment<'a> {
    pub(super) node: Node<'a>,
    /// What is assigned to, without any `.x` or `.y`.
    pub(super) target: Node<'a>,
    pub(super) axis: Option<usize>,
    pub(super) operator: Option<SyntaxKind>,
}

impl<'a> Assignment<'a> {
    /// One of a whole value, for which the script has only this node.
    pub(super) fn at(node: Node<'a>) -> Self {
        Self { node, target: node, axis: None, operator: None }
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn assignment(&mut self, node: Node<'a>) {
        let whole = child(child(node, 0), 0);
        let is_part = whole.kind() == AttributeExpr && syntax::own_name(whole).is_none();
        let axis = axis_named(syntax::name(whole)).filter(|_| is_part);
        let target = if axis.is_some() { child(whole, 0) } else { whole };
        let value = self.expression(child(node, 1));
        let place = self.place(target);
        let operator = operator_of(syntax::operator(node));
        self.assign(&place, value, Assignment { node, target, axis, operator });
    }

    pub(super) fn assign(
        &mut self,
        place: &Place<'a>,
        mut value: Value,
        assignment: Assignment<'a>,
    ) {
        let Assignment { node, target, axis, operator } = assignment;
        if let (Some(operator), Place::Local(_) | Place::Member(..)) = (operator, place) {
            let mut before = self.read(place, target);
            if let Some(axis) = axis {
                before = self.axis_of(before, axis, target);
            }
            value = self.arithmetic(operator, before, value, node);
        }
        match *place {
            Place::Local(index) => self.assign_local(index, value, assignment),
            Place::Member(id, name) => self.assign_member(id, name, value, assignment),
            Place::Property(PLAYER, name) if POSITIONS.contains(&name) => {
                self.reposition(&value, assignment)
            }
            _ if self.context.is_none() => self.assign_by_name(node),
            Place::Property(id, name) => self.assign_property(id, name, &value, assignment),
            Place::Part(ref owner, name) => self.assign_part(owner, name, &value, assignment),
            Place::Elsewhere => self.assign_item(node),
        }
    }

    fn assign_local(&mut self, index: usize, value: Value, assignment: Assignment<'a>) {
        let (Assignment { node, axis, .. }, innermost) = (assignment, self.calls.len() - 1);
        let binding = match self.calls[innermost].locals[index].1.clone() {
            Binding::Variable(mut variable) => {
                self.store_part(&mut variable, axis, value, node);
                Binding::Variable(variable)
            }
            Binding::Early(before, kind) => {
                let value = match axis {
                    Some(axis) => self.with_axis(before.clone(), axis, value, node),
                    None => value,
                };
                Binding::Early(self.settled(&before, value, kind, node), kind)
            }
            Binding::Fixed(_) => Binding::Fixed(self.unknown(node)),
        };
        self.calls[innermost].locals[index].1 = binding;
    }

    fn assign_member(
        &mut self,
        id: usize,
        name: &'a str,
        mut value: Value,
        assignment: Assignment<'a>,
    ) {
        let Assignment { node, target, axis, .. } = assignment;
        if let Some(setter) =
            self.accessor((id, name), Setter).filter(|_| self.uses_accessors(target))
        {
            if let Some(axis) = axis {
                let before = self.read(&Place::Member(id, name), target);
                value = self.with_axis(before, axis, value, node);
            }
            self.invoke(&setter, Some(vec![value]), node);
            return;
        }
        let declaration = self.instances[id].members[name].declaration;
        if self.context.is_none()
            && declaration.is_some_and(|it| it.has_accessor(Setter))
            && !self.calls.last().is_some_and(|call| call.callable.function.is_setter_of(name))
        {
            let help = "in a copy of the script, make it a plain variable";
            value = self.unknown_because(node, "runs a setter, which is not understood", help);
        }
        self.write_member((id, name), axis, value, node);
    }

    /// With no scene, an assignment to what is not the script's own is judged by the names in it.
    /// Reading it back is not understood, so it matters only if the engine acts on it.
    fn assign_by_name(&mut self, node: Node<'a>) {
        let target = child(child(node, 0), 0);
        let (root, written) = (effects::root_of(target), syntax::written(target));
        let is_given = self.options.values.keys().any(|name| name.starts_with(written));
        let is_declared = self.local_named(root).is_some()
            || syntax::own_name(root)
                .is_some_and(|it| self.instances[self.this].members.contains_key(it));
        let value = is_declared.then(|| self.expression(root));
        let is_number = value.as_ref().is_some_and(|value| value.path().is_none());
        let path = value.as_ref().and_then(Value::path);
        if is_given || is_number || !effects::is_harmless_assignment(node, path) {
            self.unknown_effect(node);
        }
    }

    /// One to a property of the engine's.
    pub(super) fn assign_property(
        &mut self,
        id: usize,
        name: &'a str,
        value: &Value,
        assignment: Assignment<'a>,
    ) {
        let instance = &self.instances[id];
        let is_kept = instance.saved(name).and_then(|saved| match *saved {
            crate::scene::Variant::Bool(flag) => Some(f64::from(flag)),
            _ => saved.number(),
        });
        let is_kept = is_kept.or((name == "disabled").then_some(0.0));
        let is_kept =
            assignment.operator.is_none() && is_kept.is_some() && is_kept == value.constant();
        let matters = if id == PLAYER {
            // Turning the player to face the other way leaves a centred collider where it was.
            let turns = name == "scale"
                && assignment.axis == Some(0)
                && value.constant().is_none_or(|it| it.abs() == 1.0);
            !turns && !effects::is_look(name) && !UNHEEDED.contains(&name)
        } else if instance.is_collider {
            !effects::is_look(name) && name != "debug_color"
        } else {
            PLACEMENT.contains(&name) && self.carries_player(id)
        };
        if matters && !is_kept {
            self.unknown_effect(assignment.node);
        } else {
            let name = if PLACEMENT.contains(&name) { PLACEMENT[0] } else { name };
            self.findings.altered.insert((id, name));
        }
    }

    /// One to a part of something that is not known to be any instance.
    fn assign_part(
        &mut self,
        owner: &Value,
        name: &'a str,
        value: &Value,
        assignment: Assignment<'a>,
    ) {
        let (Assignment { node, target, .. }, holder) = (assignment, child(assignment.target, 0));
        if syntax::is_named(holder, "Engine") && name != "max_fps" && name != "target_fps" {
            if name != "time_scale"
                || !matches!(value.constant(), Some(0.0 | 1.0))
                || assignment.operator.is_some()
            {
                self.unknown_effect(node);
            }
        } else if self.may_be_player(holder, owner) {
            match self.place_in(PLAYER, name) {
                Place::Member(..) => self.may_change((PLAYER, name), node),
                _ if POSITIONS.contains(&name) && self.pass == Pass::Spawn => {
                    self.reposition(value, assignment)
                }
                _ => self.assign_property(PLAYER, name, value, assignment),
            }
        } else if matches!(owner.object(), None | Some(Object::Null)) && owner.path().is_some() {
            for id in self.bearers_of(|instance| {
                instance
                    .members
                    .get(name)
                    .is_some_and(|it| it.declaration.is_some() || name == "velocity")
            }) {
                self.may_change((id, name), node);
            }
            // As in `modulate.a` or `transform.origin`.
            let root = effects::root_of(target);
            let is_of_body = syntax::own_name(root).is_some_and(|it| PLACEMENT.contains(&it))
                && self.this == PLAYER;
            if is_of_body && self.local_named(root).is_none() {
                self.unknown_effect(node);
            } else if self.is_strict() && node.kind() == AssignStmt && !self.is_node(root) {
                self.assign_by_name(node);
            }
        }
    }

    /// Whether a name holds a node of the scene that is not the player's collider.
    fn is_node(&mut self, root: Node<'a>) -> bool {
        let id = matches!(root.kind(), NameRef | Literal).then(|| self.expression(root).instance());
        id.flatten().is_some_and(|id| !self.instances[id].is_collider && id != PLAYER)
    }

    /// One to an item of an array or a dictionary, neither of which is ever understood, or of a vector.
    fn assign_item(&mut self, node: Node<'a>) {
        let holder = self.expression(child(child(child(node, 0), 0), 0));
        let is_of_player = self.this == PLAYER && holder.kind().is_some();
        if is_of_player || holder.instance() == Some(PLAYER) {
            self.unknown_effect(node);
        }
    }
}
