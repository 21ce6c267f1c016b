//! Calls of the script's own functions, and what to make of those that go elsewhere.

use super::value::Value;
use super::{Call, Compiler};
use crate::class::Function;
use crate::syntax::{self, Declaration, Node, child};
use gdck_syntax::SyntaxKind;
use heck::ToSnakeCase;

/// The engine's functions that move nothing, by how their names begin.
const HARMLESS_FUNCTIONS: &[&str] = &[
    "print",
    "push_",
    "assert",
    "emit_signal",
    "connect",
    "disconnect",
    "queue_redraw",
    "update",
    "draw_",
    "add_child",
    "remove_child",
    "add_to_group",
    "remove_from_group",
    "show",
    "hide",
    "randomize",
    "seed",
    "set_process_input",
    "set_process_unhandled",
    "set_meta",
    "set_modulate",
    "set_visible",
    "get_",
    "is_",
    "has_",
    "create_tween",
];
/// The same for methods of other nodes.
const HARMLESS_METHODS: &[&str] = &[
    "play",
    "stop",
    "start",
    "restart",
    "pause",
    "travel",
    "emit",
    "connect",
    "disconnect",
    "show",
    "hide",
    "add_child",
    "add_sibling",
    "queue_free",
    "append",
    "push_",
    "pop_",
    "erase",
    "clear",
    "tween_",
    "kill",
    "set_trans",
    "set_ease",
    "set_text",
    "set_input_as_handled",
    "set_mouse_mode",
    "make_current",
    "quit",
    "get_",
    "is_",
    "has_",
];
/// Words in the names of nodes that are only seen or heard.
const DECORATIONS: &[&str] = &[
    "sprite", "anim", "sound", "sfx", "audio", "music", "camera", "cam", "particle", "dust",
    "trail", "effect", "label", "hud", "light", "tween",
];
/// Words in the names of nodes and singletons that change how the player moves.
const MECHANISMS: &[&str] = &["collision", "collider", "shape", "engine", "physics", "project"];
/// The player's own properties that are only seen.
const LOOKS: &[&str] = &["modulate", "self_modulate", "visible", "z_index", "material", "name"];

fn has_word(path: &str, words: &[&str]) -> bool {
    let is_listed = |own: &str| {
        words.iter().any(|word| own == *word || word.len() > 3 && own.starts_with(word))
    };
    path.to_snake_case().split('_').any(is_listed)
}

fn begins_with_any(name: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| name.starts_with(prefix))
}

/// Whether a call hands the player to something that could move them.
fn hands_over_player(call: Node) -> bool {
    let (name, arguments) = (syntax::name(child(call, 0)), syntax::arguments(call));
    let is_look = |it: &Node| {
        LOOKS
            .contains(&syntax::unquoted(syntax::written(*it)).split(':').next().unwrap_or_default())
    };
    arguments.iter().any(|&argument| syntax::is_named(argument, "self"))
        && !begins_with_any(name, &["print", "emit", "connect", "disconnect", "is_"])
        && !arguments.iter().any(is_look)
}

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
            (Some("Input"), _) => self.input(name, &arguments, node),
            (Some("ProjectSettings"), _) => self.project_setting(name, &arguments),
            (_, Some(Value::Event(button))) => self.event(*button, name, &arguments, node),
            (_, Some(vector @ Value::Known(..))) => {
                self.vector_method(vector, name, &arguments, node)
            }
            (_, Some(_)) if name == "reload_current_scene" => {
                self.body_function(name, &arguments, node)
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
            _ if hands_over_player(node) => false,
            Some(Value::Unknown { path, .. }) if is_statement => {
                let is_harmless =
                    begins_with_any(name, HARMLESS_METHODS) || has_word(path, DECORATIONS);
                is_harmless && !has_word(path, MECHANISMS)
            }
            Some(_) => true,
            None => {
                !is_statement && !name.starts_with("move")
                    || name == "super"
                    || begins_with_any(name, HARMLESS_FUNCTIONS)
            }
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
        let mut root = target;
        while syntax::own_name(root).is_none()
            && matches!(root.kind(), SyntaxKind::AttributeExpr | SyntaxKind::SubscriptExpr)
        {
            root = child(root, 0);
        }
        let is_declared = self.binding(root).is_some();
        let is_harmless = match syntax::own_name(root) {
            // Turning the player to face left leaves a centred collider where it was.
            Some("scale") if !is_declared => {
                syntax::written(target).ends_with(".x") && syntax::written(node).contains('-')
                    || syntax::written(node).ends_with("= 1")
            }
            // Any other name in lower case is a property of the body.
            Some(name) if !is_declared && !name.starts_with(char::is_uppercase) => {
                LOOKS.contains(&name)
            }
            _ => match self.expression(root) {
                Value::Unknown { path, .. } => {
                    !has_word(&format!("{path} {}", syntax::excerpt(target)), MECHANISMS)
                }
                _ => false,
            },
        };
        if !is_harmless {
            self.unknown_effect(node);
        }
    }
}
