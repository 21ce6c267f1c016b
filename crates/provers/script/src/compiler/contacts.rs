//! Questions about what the player has run into, as in `collision.get_collider().is_in_group("spikes")`.
//!
//! Where only pieces of the legend could give a yes, that is a touch like any other. So the tick is told
//! no, and the function is surveyed for what a yes would do.

use super::calls::Callable;
use super::side_effects::{ChangeTarget, Job, Trigger};
use super::value::Value;
use super::{Compiler, Pass};
use crate::scene::SceneNode;
use crate::syntax;
use crate::syntax::Node;

impl<'a> Compiler<'a> {
    /// `subject.is_in_group(name)` or `subject.has_method(name)`.
    pub(super) fn contact_method(
        &mut self,
        subject: &Value,
        method: &str,
        name: &Value,
        node: Node<'a>,
    ) -> Option<Value> {
        let name = self.text_of(name)?;
        let mention = match method {
            "is_in_group" => format!("add_to_group(\"{name}\""),
            _ => format!("func {name}("),
        };
        self.contact(subject, node, |it| {
            let mut scripts = it.script.iter().flat_map(|script| script.chain());
            method == "is_in_group" && it.groups.contains(&*name)
                || scripts.any(|it| it.text.contains(&mention))
        })
    }

    /// `subject is Class`, for a script's class.
    pub(super) fn contact_class(
        &mut self,
        subject: &Value,
        class: Node,
        node: Node<'a>,
    ) -> Option<Value> {
        let class = self.context?.project.classes.get(syntax::name(class))?;
        self.contact(subject, node, |it| {
            it.script.iter().flat_map(|it| it.chain()).any(|it| it.path == class.path)
        })
    }

    fn contact(
        &mut self,
        subject: &Value,
        node: Node<'a>,
        says_yes: impl Fn(&SceneNode) -> bool,
    ) -> Option<Value> {
        let (Value::Unknown { path, .. }, Pass::Tick) = (subject, self.pass) else { return None };
        let is_met = ["collider", "get_overlapping_"].iter().any(|it| path.contains(it));
        let scene = &*self.context.filter(|_| is_met)?.scene;
        let mut matching = (0..scene.nodes.len()).filter(|&index| says_yes(&scene.nodes[index]));
        let caller = self.calls.first()?.callable.clone();
        matching.all(|index| self.is_piece(scene, index)).then(|| {
            let whole = Callable::of(caller.instance, caller.function);
            self.record_as(Trigger::Touch, ChangeTarget::Job(Job::Call(whole, None)), node);
            Value::bool(false)
        })
    }
}
