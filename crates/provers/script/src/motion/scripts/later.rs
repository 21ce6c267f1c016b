//! What the lines that may run at any time could change.

use super::{PROGRESS, ScriptReader, assigned, identity};
use crate::motion::constants::ConstValue;
use crate::motion::{CONTROLS, PLACEMENTS};
use crate::syntax;
use crate::syntax::{Node, child};
use gdck_syntax::SyntaxKind::*;

/// The methods that move the node that they are called on.
const MOVERS: [&str; 10] = [
    "translate",
    "global_translate",
    "rotate",
    "look_at",
    "move_local_x",
    "move_local_y",
    "move_and_slide",
    "move_and_slide_with_snap",
    "move_and_collide",
    "apply_scale",
];

/// Something that a script may do at any time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Act {
    /// It plays the animation with a name, or else any.
    Plays(Option<String>),
    /// It stops an `AnimationPlayer`, or changes its time or speed.
    Interrupts,
    /// It sets a `PathFollow2D`'s progress.
    Advances,
    Moves,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LaterAct {
    /// The node whose script does it.
    pub(crate) by: usize,
    /// The node that it is done to, if that is known.
    pub(crate) target: Option<usize>,
    pub(crate) act: Act,
}

impl<'a> ScriptReader<'a, '_> {
    /// Notes all that the lines within a node could do, except for those that have been dealt with.
    pub(super) fn look_over(&mut self, node: Node<'a>) {
        if self.done.contains(&identity(node)) {
            return;
        }
        match node.kind() {
            AssignStmt => {
                if let Some(target) =
                    assigned(node).next().filter(|&it| !self.scope.is_variable(it))
                {
                    self.note_change(
                        self.scope.owner(target),
                        syntax::name(target),
                        Some(child(node, 1)),
                    );
                }
            }
            CallExpr => self.note_call(node),
            NameRef | AttributeExpr => {
                if let Some(ConstValue::Tween(index) | ConstValue::Tweener(index)) =
                    self.scope.value(node)
                {
                    self.tweens[index].is_spoiled = true;
                }
            }
            _ => {}
        }
        // A function's own variables hide the script's, and their values are not known.
        let outer = (node.kind() == FuncDecl).then(|| {
            let declared =
                node.descendants().filter(|it| matches!(it.kind(), VarDecl | Param | ForStmt));
            std::mem::replace(
                &mut self.scope.locals,
                declared.map(|it| (syntax::name(it), None)).collect(),
            )
        });
        for part in node.child_nodes() {
            let is_open = part.kind() == IfStmt && !self.done.contains(&identity(part));
            match is_open.then(|| self.branch(part)).flatten() {
                None => self.look_over(part),
                Some(None) => {}
                Some(Some(block)) => {
                    self.look_over(block);
                    if block.child_node_of(ReturnStmt).is_some() {
                        break;
                    }
                }
            }
        }
        if let Some(outer) = outer {
            self.scope.locals = outer;
        }
    }

    fn note_call(&mut self, call: Node<'a>) {
        let (callee, arguments) = (child(call, 0), syntax::arguments(call));
        let (name, owner) = (syntax::name(callee), self.scope.owner(callee));
        let value = |index: usize| self.scope.value(*arguments.get(index)?);
        let text =
            |index| value(index).and_then(|it| Some(it.text()?.split(':').next()?.to_owned()));
        match name {
            "tween_property" | "interpolate_property" | "follow_property" => {
                self.note_change(value(0), text(1).as_deref().unwrap_or("position"), None);
            }
            "set" | "set_deferred" | "call" | "call_deferred" => {
                let name = text(0).unwrap_or_default();
                self.note_change(
                    owner,
                    name.strip_prefix("set_").unwrap_or(&name),
                    arguments.get(1).copied(),
                );
            }
            _ => self.note_change(
                owner,
                name.strip_prefix("set_").unwrap_or(name),
                arguments.first().copied(),
            ),
        }
    }

    /// `name` is that of a property that is set, or of a method that is called.
    fn note_change(&mut self, owner: Option<ConstValue>, name: &str, value: Option<Node>) {
        let act = match name {
            "play" | "play_backwards" | "queue" | "current_animation" | "assigned_animation" => {
                match value.map(|it| self.scope.value(it)) {
                    Some(Some(ConstValue::Text(animation))) => Act::Plays(Some(animation)),
                    Some(None) => Act::Plays(None),
                    _ => Act::Interrupts,
                }
            }
            _ if CONTROLS.contains(&name) => Act::Interrupts,
            _ if PROGRESS.contains(&name) => Act::Advances,
            _ if PLACEMENTS.contains(&name) || MOVERS.contains(&name) => Act::Moves,
            _ => return,
        };
        let target = match owner {
            Some(ConstValue::Node(node)) => Some(node),
            Some(_) => return,
            None => None,
        };
        self.found.later.insert(LaterAct { by: self.scope.node, target, act });
    }
}
