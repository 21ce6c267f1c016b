//! Calls of scripts' functions, and what to make of those that go elsewhere.

use super::instances::{Instance, PLAYER, Tracking};
use super::value::{Binding, Object, Value, ValueType};
use super::{Call, Compiler, Pass};
use crate::class::{Function, is_death};
use crate::heuristics::effects;
use crate::syntax;
use crate::syntax::{Declaration, Node, child};
use gdck_syntax::SyntaxKind;

/// Some of a script's code that can be run, and the instance that it is run for.
#[derive(Clone)]
pub(super) struct Callable<'a> {
    pub(super) instance: usize,
    pub(super) function: &'a Function<'a>,
    /// What has the parameters and the block: that function, or a lambda or an accessor in it.
    pub(super) node: Node<'a>,
    /// The statement with the `await` that it goes on from, if it does.
    pub(super) waited: Option<Node<'a>>,
    /// The locals that it begins with.
    pub(super) captured: Vec<(&'a str, Binding)>,
}

impl<'a> Callable<'a> {
    pub(super) fn of(instance: usize, function: &'a Function<'a>) -> Self {
        Self { instance, function, node: function.node, waited: None, captured: Vec::new() }
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        self.instance == other.instance
            && syntax::is_same(self.node, other.node)
            && self.waited.map(Node::id) == other.waited.map(Node::id)
    }
}

impl<'a> Compiler<'a> {
    /// What the engine calls of an instance by one name. Godot 3 calls that of each base too.
    pub(super) fn callbacks(&self, id: usize, name: &str) -> Vec<Callable<'a>> {
        let functions = self.instances[id].class.and_then(|class| class.functions.get(name));
        let count = if self.player.is_godot3 { usize::MAX } else { 1 };
        functions.into_iter().flatten().take(count).map(|it| Callable::of(id, it)).collect()
    }

    pub(super) fn call_from_engine(&mut self, id: usize, name: &str, arguments: &[Value]) {
        let mut callbacks = self.callbacks(id, name);
        if self.pass == Pass::Spawn {
            callbacks.reverse();
        }
        for callback in callbacks {
            self.invoke(&callback, Some(arguments.to_vec()), callback.node);
        }
    }

    pub(super) fn method(&self, id: usize, name: &str) -> Option<Callable<'a>> {
        Some(Callable::of(id, self.instances[id].class?.function(name)?))
    }

    pub(super) fn is_passed_over(&self, function: &Function) -> bool {
        let is_vouched_for = || {
            let (script, _) = self.library.locate(function.node);
            // The player's own ticks are still played.
            let is_player = self.player.files.iter().any(|it| std::ptr::eq(*it, function.file));
            self.is_vouched_for(script, Some(syntax::name(function.node)))
                || self.is_vouched_for(script, None)
                    && (!is_player || matches!(self.pass, Pass::SideEffects(_)))
        };
        function.file.is_ignored(function.node)
            || self.context.is_some_and(|it| !it.ignored.is_empty()) && is_vouched_for()
    }

    /// Writes a call out in full. With no `arguments`, each parameter may have any value.
    pub(super) fn invoke(
        &mut self,
        callable: &Callable<'a>,
        arguments: Option<Vec<Value>>,
        site: Node<'a>,
    ) -> Value {
        if self.is_passed_over(callable.function) || !self.code.is_reachable {
            return self.unknown(site);
        }
        let is_survey = matches!(self.pass, Pass::SideEffects(_));
        if self.instances[callable.instance].role != Tracking::Followed && !is_survey {
            self.defer(callable.clone(), arguments, site);
            return self.unknown(site);
        }
        if self.calls.iter().any(|call| call.callable.is_same(callable)) {
            if self.context.is_none() {
                return self.unknown_effect(site);
            }
            if !is_survey {
                self.defer(callable.clone(), None, site);
            }
            return self.unknown(site);
        }
        let (exit, guard) = (self.junction(), self.guard);
        let locals = callable.captured.clone();
        self.calls.push(Call { callable: callable.clone(), site, locals, exit, loops: Vec::new() });
        self.within(callable.instance, |compiler| compiler.body(callable, arguments));
        self.leave(None);
        self.guard = guard;
        let value = self.calls.pop().map_or(Value::bool(false), |call| self.meet(call.exit, site));
        let returned = callable.node.child_node_of(SyntaxKind::ReturnType).map(syntax::name);
        match returned.and_then(ValueType::named) {
            Some(kind) => self.converted(value, kind, site),
            None => value,
        }
    }

    fn body(&mut self, callable: &Callable<'a>, arguments: Option<Vec<Value>>) {
        let Some(block) = callable.node.child_node_of(SyntaxKind::Block) else { return };
        if let Some(waited) = callable.waited {
            return self.rest_of(block, waited);
        }
        let parameters = callable.node.child_node_of(SyntaxKind::ParamList);
        let mut arguments = arguments.map(Vec::into_iter);
        for parameter in parameters.into_iter().flat_map(Node::child_nodes) {
            let given = match &mut arguments {
                Some(arguments) => arguments.next(),
                None => Some(self.unknown(parameter)),
            };
            self.declare_local(&Declaration::of(parameter), given);
        }
        self.block(block);
    }

    /// The innermost call, with the locals as they are now, for code of it that will be run later.
    pub(super) fn capture(&mut self, node: Node<'a>) -> Option<Callable<'a>> {
        let call = self.calls.last()?;
        let (mut callable, locals) = (call.callable.clone(), call.locals.clone());
        let mut changing = None;
        let keep = |(name, binding)| {
            let value = match binding {
                Binding::Fixed(value) | Binding::Early(value, _)
                    if value.kind().is_none() || value.constants().is_some() =>
                {
                    value
                }
                _ => changing
                    .get_or_insert_with(|| {
                        let help = "in a copy of the script, keep it in a member";
                        self.unknown_because(
                            node,
                            "is followed by a use of a local variable that changes",
                            help,
                        )
                    })
                    .clone(),
            };
            (name, Binding::Fixed(value))
        };
        callable.captured = locals.into_iter().map(keep).collect();
        Some(callable)
    }

    /// The function of a base that a call runs through `super`, if it does.
    fn inherited(&self, callee: Node) -> Option<Callable<'a>> {
        let caller = self.calls.last()?.callable.function;
        let name = match syntax::own_name(callee) {
            Some("super") => syntax::name(caller.node),
            None if syntax::is_named(child(callee, 0), "super") => syntax::name(callee),
            _ => return None,
        };
        Some(Callable::of(self.this, self.class.inherited(name, caller)?))
    }

    /// A call that is a statement is there for what it does, and any other for its value.
    pub(super) fn call(&mut self, node: Node<'a>, is_statement: bool) -> Value {
        if self.context.is_some()
            && let Some(value) = self.signal_call(node)
        {
            return value;
        }
        let callee = child(node, 0);
        let (name, is_own) = (syntax::name(callee), syntax::own_name(callee).is_some());
        let owner =
            (!is_own && callee.kind() == SyntaxKind::AttributeExpr).then(|| child(callee, 0));
        let receiver = owner.map(|owner| self.receiver(owner));
        let arguments: Vec<_> =
            syntax::arguments(node).into_iter().map(|it| self.expression(it)).collect();
        let is_super = owner.is_some_and(|it| syntax::is_named(it, "super"));
        let id = if is_own { Some(self.this) } else { receiver.as_ref().and_then(Value::instance) };
        let is_given = self.options.values.contains_key(syntax::written(node));
        let own = id.filter(|_| is_own || !is_given).and_then(|id| self.method(id, name));
        if let Some(callable) = self.inherited(callee).or(own) {
            let value = self.invoke(&callable, Some(arguments), node);
            return self.as_called(value, node);
        }
        let understood = match (owner.and_then(syntax::own_name), &receiver) {
            _ if is_death(node) && (name != "queue_free" && !is_own || id == Some(PLAYER)) => {
                Some(self.die(node))
            }
            (Some("Input"), _) => self.input(name, &arguments, node),
            (Some("Engine"), _) if name == "is_editor_hint" => Some(Value::bool(false)),
            (Some("ProjectSettings"), _) => self.project_setting(name, &arguments, node),
            (_, Some(Value::Event(button))) => self.event(*button, name, &arguments, node),
            (_, Some(vector @ Value::Known(..))) => {
                self.vector_method(vector, name, &arguments, node)
            }
            _ => is_own.then(|| self.math(name, &arguments, node)).flatten(),
        };
        let understood =
            understood.or_else(|| self.engine_call(id, receiver.as_ref(), name, &arguments, node));
        if let Some(value) = understood {
            return value;
        }
        let is_harmless = match (id, &receiver) {
            _ if is_given => true,
            _ if self.hands_over_player(&arguments, node) => false,
            // What is inherited and not in a script is the engine's.
            _ if is_super => self.this != PLAYER || effects::is_harmless_function(name, false),
            (Some(id), _) => self.is_harmless_on(id, name, is_statement),
            (None, Some(receiver)) => {
                self.may_call_any(receiver, &arguments, node)
                    && (!self.is_strict() || is_harmless_on_unknown(receiver, name, is_statement))
            }
            (None, None) => !self.is_strict() || effects::is_harmless_function(name, is_statement),
        };
        match (is_harmless, receiver) {
            (false, _) => self.unknown_effect(node),
            (true, Some(receiver)) => self.unknown_part(node, &receiver),
            (true, None) => self.unknown(node),
        }
    }

    /// What another script's function gives, if that is not understood, is best doubted where it is called.
    fn as_called(&mut self, value: Value, node: Node<'a>) -> Value {
        let is_elsewhere = |doubt: usize| self.remarks[doubt].file != self.library.locate(node).0;
        match value {
            Value::Unknown { doubt, .. } if self.context.is_some() && is_elsewhere(doubt) => {
                self.unknown(node)
            }
            value => value,
        }
    }

    fn hands_over_player(&self, arguments: &[Value], node: Node) -> bool {
        if self.context.is_none() {
            let is_given = syntax::arguments(node).iter().any(|&it| syntax::is_named(it, "self"));
            return is_given && effects::could_move_argument(node);
        }
        let mut given = arguments.iter().filter_map(Value::instance);
        let name = syntax::name(child(node, 0));
        let animates = name.starts_with("tween_")
            || name.starts_with("interpolate_")
            || name.starts_with("follow_");
        given.any(|id| id == PLAYER || self.instances[id].is_collider)
            && (animates || self.is_strict() && !effects::is_question(name))
            && effects::could_move_argument(node)
    }

    /// For a method of the engine's that is not understood.
    fn is_harmless_on(&self, id: usize, name: &str, is_statement: bool) -> bool {
        let instance = &self.instances[id];
        let is_ground = ["TileMap", "StaticBody2D", "AnimatableBody2D"]
            .iter()
            .any(|it| instance.engine_class.starts_with(it));
        if id == PLAYER {
            effects::is_harmless_function(name, is_statement && self.is_strict())
        } else if instance.is_collider || is_ground && self.is_strict() {
            effects::is_question(name) || !is_statement || effects::is_harmless_function(name, true)
        } else if instance.script.is_some() && instance.class.is_none() {
            !self.is_strict() || effects::is_harmless_method(instance.name, name, is_statement)
        } else {
            !(self.carries_player(id)
                && effects::is_body_function(name)
                && !name.starts_with("set_"))
        }
    }

    /// The instances that something unknown may be, if it has what `has` asks for.
    pub(super) fn bearers_of(&self, has: impl Fn(&Instance) -> bool) -> Vec<usize> {
        // A script has no need to look for its own node.
        let is_other = |id: usize| id != self.this && self.instances[id].engine_class != "GDScript";
        (0..self.instances.len()).filter(|&id| is_other(id) && has(&self.instances[id])).collect()
    }

    /// A method of what is not known may be that of any script which has one of its name. Each is
    /// surveyed. Gives false for one of the engine's that would move the player.
    fn may_call_any(&mut self, receiver: &Value, arguments: &[Value], node: Node<'a>) -> bool {
        let (callee, name) = (child(node, 0), syntax::name(child(node, 0)));
        let may_be_player = self.may_be_player(child(callee, 0), receiver);
        let is_open =
            receiver.path().is_some() && matches!(receiver.object(), None | Some(Object::Null));
        if self.context.is_none() || !is_open && !may_be_player {
            return true;
        }
        for id in self.bearers_of(|it| it.class.is_some_and(|class| class.function(name).is_some()))
        {
            if let Some(callable) = self.method(id, name).filter(|_| !may_be_player || id == PLAYER)
            {
                self.survey_later(callable, Some(arguments.to_vec()), node);
            }
        }
        !(may_be_player && self.method(PLAYER, name).is_none() && effects::is_body_function(name))
    }
}

fn is_harmless_on_unknown(receiver: &Value, name: &str, is_statement: bool) -> bool {
    let is_apart = matches!(receiver.object(), Some(Object::Fresh | Object::Scene(_)));
    is_apart
        || receiver.path().is_none_or(|path| effects::is_harmless_method(path, name, is_statement))
}
