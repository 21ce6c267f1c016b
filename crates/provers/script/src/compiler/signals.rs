//! Signals, functions that are handed on to be called later, and `await`.

use super::calls::Callable;
use super::instances::Tracking;
use super::side_effects::{ChangeTarget, Job, Trigger};
use super::value::{Object, Value};
use super::{Compiler, Pass};
use crate::scene::Scene;
use crate::syntax;
use crate::syntax::{Node, child};
use gdck_syntax::SyntaxKind::*;

/// What a spawn may wait for, and still be over before anyone could have played.
const AT_ONCE: [&str; 6] =
    ["ready", "tree_entered", "process_frame", "physics_frame", "idle_frame", "frame_post_draw"];
/// How the names begin or end of the signals that a person causes through a menu.
const OF_MENUS: [&str; 9] = [
    "pressed",
    "toggled",
    "button_",
    "_selected",
    "value_changed",
    "gui_input",
    "mouse_",
    "text_",
    "focus_",
];

/// A signal's connection to a function.
#[derive(Clone)]
pub(super) struct SignalLink<'a> {
    /// The instance that sends it, if that is known.
    source: Option<usize>,
    signal: &'a str,
    handler: Callable<'a>,
    /// Whether it is there from the spawn on, and the handler is called at once with just what is sent.
    is_plain: bool,
}

fn is_touch(signal: &str) -> bool {
    let is_of_overlap = signal.starts_with("body_") || signal.starts_with("area_");
    is_of_overlap && (signal.ends_with("_entered") || signal.ends_with("_exited"))
}

fn string_in(node: Node<'_>) -> Option<&str> {
    let is_string = node.kind() == Literal && matches!(syntax::operator(node), Str | StringName);
    is_string.then(|| syntax::unquoted(syntax::written(node)))
}

impl<'a> Compiler<'a> {
    /// What is before the last dot of a name, which is the script's own node if there is no dot.
    fn holder(&mut self, name: Node<'a>) -> Value {
        match syntax::own_name(name) {
            Some(_) => self.object(Object::Instance(self.this), name),
            None => self.receiver(child(name, 0)),
        }
    }

    /// A call of `connect`, `emit` or their like, in the spelling of either Godot.
    pub(super) fn signal_call(&mut self, node: Node<'a>) -> Option<Value> {
        let (callee, arguments) = (child(node, 0), syntax::arguments(node));
        let (name, subject) = (syntax::name(callee), child(callee, 0));
        let has_subject =
            callee.kind() == AttributeExpr && matches!(subject.kind(), NameRef | AttributeExpr);
        match (name, arguments.first().copied().and_then(string_in)) {
            ("connect", Some(signal)) if arguments.len() > 1 => {
                let source = self.holder(callee);
                self.connect(&source, signal, &arguments[1..], node);
            }
            ("connect", None) if has_subject && !arguments.is_empty() => {
                let source = self.holder(subject);
                self.connect(&source, syntax::name(subject), &arguments, node);
            }
            ("emit_signal", Some(signal)) => {
                let source = self.holder(callee).instance();
                let sent = arguments[1..].iter().map(|&it| self.expression(it)).collect();
                self.emit(source, signal, Some(sent), node);
            }
            ("emit", _) if has_subject => {
                let source = self.holder(subject).instance();
                let sent = arguments.iter().map(|&it| self.expression(it)).collect();
                self.emit(source, syntax::name(subject), Some(sent), node);
            }
            ("disconnect", _) if has_subject => self.disconnect(syntax::name(subject), &arguments),
            ("is_connected", _) => {}
            ("call_deferred", None) if has_subject && self.local_named(subject).is_none() => {
                let callable = self.method(self.this, syntax::own_name(subject)?)?;
                let given = arguments.iter().map(|&it| self.expression(it)).collect();
                self.call_deferred(callable, given, node);
            }
            _ => return None,
        }
        Some(self.unknown(node))
    }

    /// The function that some arguments name, and whether that is all that they say.
    fn handler(&mut self, arguments: &[Node<'a>]) -> Option<(Callable<'a>, bool)> {
        let first = syntax::without_brackets(*arguments.first()?);
        if let Some(name) = arguments.get(1).copied().and_then(string_in) {
            let id = self.receiver(first).instance()?;
            return Some((self.method(id, name)?, arguments.len() == 2));
        }
        let is_alone = arguments.len() == 1;
        match (first.kind(), syntax::name(child(first, 0))) {
            (LambdaExpr, _) => {
                Some((Callable { node: first, waited: None, ..self.capture(first)? }, is_alone))
            }
            (CallExpr, "Callable" | "funcref") => self
                .handler(&syntax::arguments(first))
                .map(|(it, is_plain)| (it, is_plain && is_alone)),
            (CallExpr, "bind" | "unbind") => {
                Some((self.handler(&[child(child(first, 0), 0)])?.0, false))
            }
            (NameRef | AttributeExpr, _) => {
                let id = self.holder(first).instance()?;
                Some((self.method(id, syntax::name(first))?, is_alone))
            }
            _ => None,
        }
    }

    fn connect(&mut self, source: &Value, signal: &'a str, arguments: &[Node<'a>], node: Node<'a>) {
        let Some((handler, is_plain)) = self.handler(arguments) else { return };
        if let Some(&Object::Delay(seconds)) = source.object() {
            if !(is_plain && self.start_wait(&handler, seconds, node)) {
                self.put_off(Trigger::Clock, Job::Call(handler, None), node);
            }
            return;
        }
        let is_plain = is_plain && self.pass == Pass::Spawn && self.code.is_certain();
        self.link(SignalLink { source: source.instance(), signal, handler, is_plain }, node);
    }

    fn disconnect(&mut self, signal: &str, arguments: &[Node<'a>]) {
        let signal = arguments.first().copied().and_then(string_in).unwrap_or(signal);
        let is_in_play = self.pass == Pass::Tick || self.pass == Pass::Spawn;
        for link in self.links.iter_mut().filter(|it| it.signal == signal && is_in_play) {
            link.is_plain = false;
        }
    }

    /// Makes the connections that were made in Godot's editor.
    pub(super) fn link_saved(&mut self, scene: &'a Scene, is_wanted: impl Fn(usize) -> bool) {
        for saved in scene.connections.iter().filter(|it| is_wanted(it.to)) {
            let to = self.node(scene, saved.to);
            let Some(handler) = self.method(to, &saved.method) else { continue };
            let (source, node) = (Some(self.node(scene, saved.from)), handler.node);
            self.within(to, |compiler| {
                compiler.link(
                    SignalLink { source, signal: &saved.signal, handler, is_plain: true },
                    node,
                )
            });
        }
    }

    /// A script's own signal is followed from where it is sent. One of the engine's may come at any time.
    fn link(&mut self, link: SignalLink<'a>, node: Node<'a>) {
        let source = link.source.map(|id| &self.instances[id]);
        let declares = |it: &super::instances::Instance| {
            it.class.is_some_and(|it| it.signals.contains(link.signal))
        };
        let is_sent_by_script = match source {
            Some(source) => {
                declares(source) || source.engine_class == "Timer" && link.signal == "timeout"
            }
            None => self.instances.iter().any(declares),
        };
        let is_known = |own: &SignalLink| {
            own.source == link.source
                && own.signal == link.signal
                && own.handler.is_same(&link.handler)
        };
        if is_sent_by_script {
            if self.code.is_reachable && !self.links.iter().any(is_known) {
                self.links.push(link);
            }
            return;
        }
        let is_of_menu =
            OF_MENUS.iter().any(|it| link.signal.starts_with(it) || link.signal.ends_with(it));
        let trigger = match source {
            _ if is_touch(link.signal) => Trigger::Touch,
            Some(source) if source.role == Tracking::Piece => Trigger::Touch,
            _ if is_of_menu || link.signal.starts_with("tree_exit") => Trigger::OptionalInput,
            Some(source) if source.is_of_player && link.signal.ends_with("_exited") => {
                Trigger::Clock
            }
            _ if link.signal == "timeout" => self.later(Trigger::Clock),
            _ if self.pass == Pass::SideEffects(Trigger::Touch) => Trigger::Touch,
            _ => Trigger::Other,
        };
        self.record_as(trigger, ChangeTarget::Job(Job::Call(link.handler, None)), node);
    }

    pub(super) fn emit(
        &mut self,
        source: Option<usize>,
        signal: &'a str,
        sent: Option<Vec<Value>>,
        node: Node<'a>,
    ) {
        let is_survey = matches!(self.pass, Pass::SideEffects(_));
        for link in self.links.iter().filter(|it| it.signal == signal).cloned().collect::<Vec<_>>()
        {
            let is_sure = source.is_some() && link.source == source;
            // One instance of a script is surveyed for all that have it.
            let is_twin = |one: usize, other: usize| {
                let (one, other) = (&self.instances[one], &self.instances[other]);
                one.role != Tracking::Followed && one.script.is_some() && one.script == other.script
            };
            if !is_sure && source.zip(link.source).is_some_and(|(one, other)| !is_twin(one, other))
            {
                continue;
            }
            let sent = sent.clone().filter(|_| link.is_plain);
            if is_sure && (link.is_plain || is_survey) {
                self.invoke(&link.handler, sent, node);
            } else if is_sure {
                self.defer(link.handler, sent, node);
            } else {
                self.survey_later(link.handler, sent, node);
            }
        }
    }

    /// A lambda that is given to something which may call it at any time.
    pub(super) fn hand_on(&mut self, lambda: Node<'a>) -> Value {
        if let Some(outer) = self.capture(lambda) {
            self.survey_later(Callable { node: lambda, waited: None, ..outer }, None, lambda);
        }
        self.unknown(lambda)
    }

    pub(super) fn call_deferred(
        &mut self,
        callable: Callable<'a>,
        given: Vec<Value>,
        node: Node<'a>,
    ) {
        let is_settled = given.iter().all(|it| it.kind().is_none() || it.constants().is_some());
        if self.pass == Pass::Spawn && self.code.is_certain() && is_settled {
            self.postponed.push((callable, given));
        } else {
            self.defer(callable, Some(given), node);
        }
    }

    /// An `await`, or a `yield` of Godot 3. A survey goes straight on, since it takes no account of time.
    pub(super) fn wait(&mut self, node: Node<'a>) -> Value {
        if self.context.is_none() {
            // What the rest of the function changes is in doubt already.
            self.leave(None);
            return self.unknown(node);
        }
        let (awaited, before) = (syntax::without_brackets(child(node, 0)), self.suspensions);
        let is_yield = awaited.kind() == CallExpr && syntax::is_named(child(awaited, 0), "yielded");
        let (source, signal) = match (awaited.kind(), &syntax::arguments(awaited)[..]) {
            (CallExpr, &[source, signal]) if is_yield => {
                (self.expression(source), string_in(signal))
            }
            (NameRef | AttributeExpr, _) => (self.holder(awaited), Some(syntax::name(awaited))),
            _ => (self.expression(awaited), None),
        };
        let is_call = signal.is_none_or(|signal| signal == "completed");
        if is_call && self.suspensions == before && source.kind().is_some()
            || matches!(self.pass, Pass::SideEffects(_))
        {
            return if is_call { source } else { self.unknown(node) };
        }
        let Some(rest) = self.capture(node).map(|it| Callable { waited: self.statement, ..it })
        else {
            return self.unknown(node);
        };
        let is_plain = self.statement.is_some_and(|it| it.kind() == ExprStmt)
            && self.calls.last().is_some_and(|call| call.loops.is_empty());
        let is_brief = signal.is_some_and(|signal| AT_ONCE.contains(&signal));
        self.suspensions += 1;
        match source.object() {
            _ if self.pass == Pass::Spawn && is_plain && is_brief && self.code.is_certain() => {
                self.postponed.push((rest, Vec::new()))
            }
            _ if self.pass == Pass::Tick && self.always_kills(&rest, None) => {
                _ = self.end_attempt()
            }
            Some(&Object::Delay(seconds)) if is_plain && self.start_wait(&rest, seconds, node) => {}
            _ => {
                let trigger =
                    if signal == Some("timeout") { Trigger::Clock } else { Trigger::Other };
                self.put_off(trigger, Job::Call(rest, None), node)
            }
        }
        self.leave(None);
        self.unknown(node)
    }
}
