//! Calls of the script's own functions, and what to make of those that go elsewhere.

use super::value::Value;
use super::{Call, Compiler};
use crate::effects;
use crate::function::{Function, is_death};
use crate::syntax::{self, Declaration, Node, child};
use gdck_syntax::SyntaxKind;

impl<'a> Compiler<'a> {
    /// Calls one of the functions that the engine calls. Godot 3 calls that of each base too.
    pub(super) fn call_from_engine(&mut self, name: &str, arguments: &[Value]) {
        let functions = self.class.functions.get(name).map_or(&[][..], |all| &all[..]);
        let mut called: Vec<_> =
            functions.iter().take(if self.class.is_godot3 { usize::MAX } else { 1 }).collect();
        if self.is_spawning {
            called.reverse();
        }
        for function in called {
            self.inline(function, arguments.to_vec(), function.node);
        }
    }

    fn inline(&mut self, function: &'a Function<'a>, arguments: Vec<Value>, node: Node) -> Value {
        if function.file.is_ignored(function.node) {
            return self.unknown(node);
        }
        if self.calls.iter().any(|call| std::ptr::eq(call.function, function)) {
            return self.unknown_effect(node);
        }
        let (exit, guard) = (self.junction(), self.guard);
        self.calls.push(Call { function, locals: Vec::new(), exit, loops: Vec::new() });
        let parameters = function
            .node
            .child_node_of(SyntaxKind::ParamList)
            .into_iter()
            .flat_map(Node::child_nodes);
        let mut arguments = arguments.into_iter();
        parameters.for_each(|parameter| {
            self.declare_local(&Declaration::of(parameter), arguments.next())
        });
        function.node.child_node_of(SyntaxKind::Block).inspect(|&block| self.block(block));
        self.leave(None);
        self.guard = guard;
        let value = self.calls.pop().map_or(Value::bool(false), |call| self.meet(call.exit, node));
        let returned = function.node.child_node_of(SyntaxKind::ReturnType).map(syntax::name);
        match returned.and_then(super::value::Kind::named) {
            Some(kind) => self.converted(value, kind, node),
            None => value,
        }
    }

    /// The script's function that a call runs, if it runs one.
    fn own_function(&self, callee: Node) -> Option<&'a Function<'a>> {
        let caller = self.calls.last().map(|call| call.function);
        let inherited = |name| {
            self.class
                .functions
                .get(name)?
                .iter()
                .find(|it| Some(it.file.index) > caller.map(|it| it.file.index))
        };
        match syntax::own_name(callee) {
            Some("super") => inherited(syntax::name(caller?.node)),
            Some(name) => self.class.functions.get(name)?.first(),
            None if syntax::is_named(child(callee, 0), "super") => inherited(syntax::name(callee)),
            None => None,
        }
    }

    /// A call that is a statement is there for what it does, and any other for its value.
    pub(super) fn call(&mut self, node: Node<'a>, is_statement: bool) -> Value {
        let (callee, written) = (child(node, 0), syntax::arguments(node));
        let (name, is_own) = (syntax::name(callee), syntax::own_name(callee).is_some());
        let owner =
            (!is_own && callee.kind() == SyntaxKind::AttributeExpr).then(|| child(callee, 0));
        let receiver = owner.map(|owner| self.expression(owner));
        let arguments: Vec<_> = written.iter().map(|&argument| self.expression(argument)).collect();
        if let Some(function) = self.own_function(callee) {
            return self.inline(function, arguments, node);
        }
        let understood = match (owner.and_then(syntax::own_name), &receiver) {
            _ if is_death(node) => Some(self.die(node)),
            (Some("Input"), _) => self.input(name, &arguments, node),
            (Some("Engine"), _) if name == "is_editor_hint" => Some(Value::bool(false)),
            (Some("ProjectSettings"), _) => self.project_setting(name, &arguments),
            (_, Some(Value::Event(button))) => self.event(*button, name, &arguments, node),
            (_, Some(vector @ Value::Known(..))) => {
                self.vector_method(vector, name, &arguments, node)
            }
            _ if is_own => self
                .math(name, &arguments, node)
                .or_else(|| self.body_function(name, &arguments, node)),
            _ => None,
        };
        if let Some(value) = understood {
            return value;
        }
        let is_harmless = match &receiver {
            _ if self.options.values.contains_key(syntax::written(node)) => true,
            _ if effects::hands_over_player(node) => false,
            // What is inherited and not in a script is the engine's.
            _ if owner.is_some_and(|it| syntax::is_named(it, "super")) => {
                effects::is_harmless_function(name, false)
            }
            Some(Value::Unknown { path, .. }) => {
                effects::is_harmless_method(path, name, is_statement)
            }
            Some(_) => true,
            None => effects::is_harmless_function(name, is_statement),
        };
        match (is_harmless, receiver) {
            (false, _) => self.unknown_effect(node),
            (true, Some(receiver)) => self.unknown_part(node, &receiver),
            (true, None) => self.unknown(node),
        }
    }

    /// An assignment to something that is not the script's own. Reading it back is not understood,
    /// so it matters only if the engine acts on it.
    pub(super) fn foreign_assignment(&mut self, node: Node<'a>, target: Node<'a>) {
        let (root, written) = (effects::root_of(target), syntax::written(target));
        let is_given = self.options.values.keys().any(|name| name.starts_with(written));
        let path = match self.binding(root).is_some().then(|| self.expression(root)) {
            Some(Value::Unknown { path, .. }) => Some(path),
            Some(_) => {
                self.unknown_effect(node);
                return;
            }
            None => None,
        };
        if is_given || !effects::is_harmless_assignment(node, path.as_deref()) {
            self.unknown_effect(node);
        }
    }
}
