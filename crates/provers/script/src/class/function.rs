//! What one function changes and calls, from its text alone.

use crate::heuristics::effects;
use crate::syntax;
use crate::syntax::{Declaration, File, Node, child};
use gdck_syntax::SyntaxKind::{self, *};
use std::collections::BTreeSet;

/// What is changed by anything that moves the body or alters its collider.
pub(crate) const BODY: &str = "the body";

/// A name of the class's that some code changes or calls.
pub(crate) struct Mention<'a> {
    pub(crate) name: &'a str,
    pub(crate) node: Node<'a>,
    pub(crate) is_write: bool,
    /// Whether it is in a lambda or after an `await`, or is a function handed on to be called.
    pub(crate) is_deferred: bool,
    /// Whether the player dies whenever it is run. What kills them is in the legend, whatever a
    /// script does on the way.
    pub(crate) is_fatal: bool,
}

pub(crate) struct Function<'a> {
    pub(crate) node: Node<'a>,
    pub(crate) file: &'a File,
    pub(crate) mentions: Vec<Mention<'a>>,
    /// Its own variables and parameters that it assigns to.
    pub(crate) written_locals: BTreeSet<&'a str>,
}

/// What a class declares.
pub(crate) struct Names<'a, 'c> {
    pub(crate) members: &'c [Declaration<'a>],
    pub(crate) functions: &'c BTreeSet<&'a str>,
    /// The functions that always kill the player.
    pub(crate) fatal: &'c BTreeSet<&'a str>,
}

/// Whether a call ends the attempt.
pub(crate) fn is_death(call: Node) -> bool {
    let callee = child(call, 0);
    let deferred = syntax::arguments(call)
        .first()
        .filter(|_| syntax::name(callee) == "call_deferred")
        .copied();
    let name = deferred.map_or(syntax::name(callee), |it| syntax::unquoted(syntax::written(it)));
    let is_deferred_method =
        name == "call_deferred" && syntax::name(child(callee, 0)) == "reload_current_scene";
    name == "reload_current_scene"
        || is_deferred_method
        || name == "queue_free" && syntax::own_name(callee).is_some()
}

/// For a block, the index of the first statement from which every way through it kills the player.
pub(crate) fn fatal_from(block: Node, fatal: &BTreeSet<&str>) -> Option<usize> {
    let kills = |statement: &Node| {
        let call = child(*statement, 0);
        statement.kind() == ExprStmt
            && call.kind() == CallExpr
            && (is_death(call)
                || syntax::own_name(child(call, 0)).is_some_and(|it| fatal.contains(it)))
    };
    let statements: Vec<_> = block.child_nodes().collect();
    let before = &statements[..statements.iter().position(kills)?];
    let returns = |statement: &Node| statement.descendants().any(|it| it.kind() == ReturnStmt);
    Some(before.iter().rposition(returns).map_or(0, |last| last + 1))
}

/// The name of the variable that stands for a sprite's `flip_h`, in which scripts keep their facing.
/// It is the sprite's path, however the script spells that here.
pub(crate) fn flip_name<'a>(node: Node<'a>, members: &[Declaration<'a>]) -> Option<&'a str> {
    let sprite =
        (node.kind() == AttributeExpr && syntax::name(node) == "flip_h").then(|| child(node, 0))?;
    match syntax::own_name(sprite) {
        Some(name) => {
            let initial =
                members.iter().find(|member| member.name == name).and_then(|member| member.initial);
            let path = initial.map(|it| if it.kind() == CastExpr { child(it, 0) } else { it });
            Some(syntax::written(path.filter(|it| it.kind() == Literal).unwrap_or(node)))
        }
        None => Some(syntax::written(sprite)),
    }
}

fn is_statement(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        AssignStmt | ExprStmt | IfStmt | ElifClause | MatchStmt | MatchArm | ForStmt | WhileStmt
    )
}

struct MentionScan<'a, 'c> {
    function: Function<'a>,
    names: &'c Names<'a, 'c>,
    /// The locals that are in scope.
    locals: Vec<&'a str>,
    has_awaited: bool,
    lambdas: usize,
    is_fatal: bool,
}

impl<'a> Function<'a> {
    /// `node` is a function, or a variable with a setter or a getter.
    pub(crate) fn new(node: Node<'a>, file: &'a File, names: &Names<'a, '_>) -> Self {
        let function = Self { node, file, mentions: Vec::new(), written_locals: BTreeSet::new() };
        let mut scan = MentionScan {
            function,
            names,
            locals: Vec::new(),
            has_awaited: false,
            lambdas: 0,
            is_fatal: false,
        };
        node.child_nodes().for_each(|part| scan.node(part));
        scan.function
    }

    pub(crate) fn is_setter_of(&self, member: &str) -> bool {
        let name = syntax::name(self.node);
        match self.node.kind() {
            VarDecl => name == member,
            _ => {
                name.trim_start_matches('_').strip_prefix("set_")
                    == Some(member.trim_start_matches('_'))
            }
        }
    }
}

impl<'a> MentionScan<'a, '_> {
    fn mention(&mut self, name: &'a str, node: Node<'a>, is_write: bool, is_handed_on: bool) {
        let is_deferred = is_handed_on || self.has_awaited || self.lambdas > 0;
        self.function.mentions.push(Mention {
            name,
            node,
            is_write,
            is_deferred,
            is_fatal: self.is_fatal,
        });
    }

    fn is_local(&self, node: Node) -> bool {
        node.kind() == NameRef && self.locals.contains(&syntax::name(node))
    }

    fn node(&mut self, node: Node<'a>) {
        let (known, was_fatal) = (self.locals.len(), self.is_fatal);
        let (mut parts, mut fatal) = (node.child_nodes().enumerate(), None);
        match node.kind() {
            kind if is_statement(kind) && self.function.file.is_ignored(node) => return,
            Block => fatal = fatal_from(node, self.names.fatal),
            AssignStmt => self.assignment(node),
            CallExpr if self.call(node) => _ = parts.next(),
            NameRef | AttributeExpr if !self.is_local(node) => {
                let function =
                    syntax::own_name(node).filter(|name| self.names.functions.contains(name));
                function.inspect(|name| self.mention(name, node, false, true));
            }
            ForStmt => self.locals.push(syntax::name(node)),
            LambdaExpr => self.lambdas += 1,
            _ => {}
        }
        for (index, part) in parts {
            self.is_fatal |= fatal == Some(index);
            self.node(part);
        }
        self.is_fatal = was_fatal;
        match node.kind() {
            VarDecl | ConstDecl | Param => self.locals.push(syntax::name(node)),
            Block | ForStmt | LambdaExpr => self.locals.truncate(known),
            _ => {}
        }
        self.lambdas -= usize::from(node.kind() == LambdaExpr);
        self.has_awaited |= node.kind() == AwaitExpr && self.lambdas == 0;
    }

    fn assignment(&mut self, node: Node<'a>) {
        let target = child(child(node, 0), 0);
        let root = effects::root_of(target);
        if let Some(name) = flip_name(target, self.names.members) {
            return self.mention(name, node, true, false);
        }
        let name = syntax::own_name(root).unwrap_or_default();
        let member = self.names.members.iter().find(|member| member.name == name);
        // `sprite.visible = false` changes the sprite, and not the variable that holds it.
        let rest = &syntax::written(target)[syntax::written(root).len()..];
        let is_whole = ["", ".x", ".y"].contains(&rest) || rest.starts_with('[');
        if self.is_local(root) {
            self.function.written_locals.extend(is_whole.then_some(name));
        } else if is_whole && (member.is_some() || crate::class::PROPERTIES.contains(&name)) {
            self.mention(name, node, true, false);
        } else if !effects::is_harmless_assignment(node, member.map(|it| syntax::written(it.node)))
        {
            self.mention(BODY, node, true, false);
        }
    }

    /// Gives whether it is of the class's own, so that its name is not also a function handed on.
    fn call(&mut self, node: Node<'a>) -> bool {
        let callee = child(node, 0);
        let name = syntax::name(callee);
        let is_own =
            syntax::own_name(callee).is_some() || syntax::is_named(child(callee, 0), "super");
        let is_defined = is_own && self.names.functions.contains(name);
        if is_defined {
            self.mention(name, node, false, false);
        } else if is_own && effects::is_body_function(name) && !is_death(node)
            || effects::changes_collider(node)
        {
            self.mention(BODY, node, true, false);
        }
        // Godot 3 hands a function on by its name.
        if ["connect", "call", "Callable", "funcref", "interpolate_callback"]
            .iter()
            .any(|it| name.starts_with(it))
        {
            let named =
                syntax::arguments(node).into_iter().map(|it| syntax::unquoted(syntax::written(it)));
            let named = named.filter(|name| self.names.functions.contains(name));
            named
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|name| self.mention(name, node, false, true));
        }
        is_own
    }
}
