//! Where the player is, and what it means when a script puts them somewhere else.

use super::assignments::Assignment;
use super::body::distance;
use super::instances::{PLAYER, limited};
use super::value::{Object, Value, ValueType};
use super::{Compiler, Pass};
use crate::heuristics::words;
use crate::scene::Scene;
use crate::syntax::{Node, child};
use crate::{Placement, syntax};
use gdck_syntax::SyntaxKind;
use levelproof_platform::controller::{Action, Op, Reading};

impl<'a> Compiler<'a> {
    /// `name` is one of `POSITIONS`.
    pub(super) fn position(&mut self, name: &str, node: Node) -> Value {
        if self.pass == Pass::Spawn {
            let path = syntax::excerpt(node);
            let cause =
                format!("`{path}` is where the player spawns, which a script cannot be told");
            let doubt =
                self.doubt(node, cause, "in a copy of the script, put a number in its place");
            return Value::Object { object: Object::Start, doubt, path };
        }
        let middle =
            Value::Known(ValueType::Vector, [Reading::X, Reading::Y].map(|it| self.code.read(it)));
        let (across, down) = match self.context {
            Some(context) if name == "position" => context.local_offset,
            Some(context) => context.global_offset,
            None => (0.0, 0.0),
        };
        self.apply(Op::Add, &[&middle, &Value::vector([across, down].map(limited))])
    }

    /// Whether any function that is being compiled is named for a death.
    pub(super) fn is_dying(&self) -> bool {
        self.calls.iter().any(|call| words::is_of_death(syntax::name(call.callable.function.node)))
    }

    fn place_at(&mut self, scene: &Scene, marker: usize, node: Node<'a>) {
        let (x, y) = scene.global_transform(marker).origin;
        let (across, down) = self.context.map_or((0.0, 0.0), |context| context.global_offset);
        let name = &scene.nodes[marker].name;
        let cause = format!("this puts the player at `{name}`, which is not the level's start");
        let doubt =
            self.library.remark(node, cause, format!("under [legend], call `{name}` the `start`"));
        self.placement = Some(Placement { middle: (x - across, y - down), doubt });
    }

    /// An assignment to `position`, or to a part of it. A script cannot put the player just anywhere.
    pub(super) fn reposition(&mut self, value: &Value, assignment: Assignment<'a>) {
        let Assignment { node, axis, operator, .. } = assignment;
        let depth = value.constant().filter(|&depth| depth > 0.0).and_then(distance);
        if let (Some(SyntaxKind::Plus), Some(1), Some(depth)) = (operator, axis, depth) {
            self.act(Action::Sink(depth), node);
            return;
        }
        let is_whole = operator.is_none() && axis.is_none();
        let marker = match value.object() {
            Some(&Object::PlaceOf(id)) => Some(&self.instances[id]),
            _ => None,
        };
        let is_start = value.object() == Some(&Object::Start);
        let is_written = node.kind() == SyntaxKind::AssignStmt;
        let given = if is_written { syntax::written(child(node, 1)) } else { "" };
        if self.pass == Pass::Spawn && self.context.is_some() && is_whole {
            // A player who has not died has no checkpoint to be put at.
            if !self.code.is_certain() && words::has_any(given, &["checkpoint*", "respawn*"]) {
                return;
            }
            let marker = marker.and_then(|it| it.node).filter(|(scene, _)| self.is_level(scene));
            if is_start || marker.is_some() && self.code.is_certain() {
                marker.into_iter().for_each(|(scene, index)| self.place_at(scene, index, node));
                return;
            }
        }
        // Going back to the start is how a game with no scene to reload has the player die.
        let is_named_start =
            words::is_of_start(given) || marker.is_some_and(|it| words::is_of_start(it.name));
        let goes_back = self.context.is_some()
            && self.pass != Pass::Spawn
            && (is_named_start
                || self.is_dying() && !given.contains(['+', '-'])
                || self.is_dying() && value.constants().is_some());
        if is_whole && (is_start || goes_back) {
            self.within(PLAYER, |compiler| compiler.die(node));
        } else {
            self.unknown_effect(node);
        }
    }
}
