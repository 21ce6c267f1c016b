//! A script and those that it extends: what they declare, and which code changes what.

use crate::Remark;
use crate::file::File;
use crate::syntax::{self, Declaration, Node, child};
use gdck_syntax::SyntaxKind;
use std::collections::{BTreeMap, BTreeSet};

/// The functions that the engine calls once, in their order.
pub(crate) const AT_SPAWN: [&str; 3] = ["_init", "_enter_tree", "_ready"];
/// Those that it calls for each change of a button.
pub(crate) const ON_INPUT: [&str; 3] = ["_input", "_unhandled_key_input", "_unhandled_input"];
/// Those that it calls on each tick, if a frame is drawn for each.
pub(crate) const EACH_TICK: [&str; 2] = ["_physics_process", "_process"];
/// The calls that end an attempt.
pub(crate) const DEATHS: [&str; 2] = ["reload_current_scene", "queue_free"];

/// A name that a body of code changes or calls.
struct Mention<'a> {
    name: &'a str,
    node: Node<'a>,
    is_write: bool,
    /// Whether it is in a lambda or after an `await`, or is a function handed on to be called.
    is_deferred: bool,
}

pub(crate) struct Function<'a> {
    pub(crate) node: Node<'a>,
    pub(crate) file: &'a File,
    mentions: Vec<Mention<'a>>,
    /// Its parameters and variables.
    locals: BTreeSet<&'a str>,
}

pub(crate) struct Class<'a> {
    pub(crate) files: &'a [File],
    /// Variables and constants, those of a base first.
    pub(crate) members: Vec<Declaration<'a>>,
    pub(crate) enums: Vec<Node<'a>>,
    /// For each name, the most derived first.
    pub(crate) functions: BTreeMap<&'a str, Vec<Function<'a>>>,
    pub(crate) is_godot3: bool,
    /// The member that holds the velocity.
    pub(crate) velocity: &'a str,
}

/// The variable that an assignment to a node changes, or a part of.
fn variable_of(mut node: Node<'_>) -> Option<&str> {
    loop {
        match syntax::flip_name(node).or(syntax::own_name(node)) {
            None if node.kind() == SyntaxKind::AttributeExpr
                && ["x", "y"].contains(&syntax::name(node)) => {}
            None if node.kind() == SyntaxKind::SubscriptExpr => {}
            name => return name,
        }
        node = child(node, 0);
    }
}

impl<'a> Function<'a> {
    fn new(node: Node<'a>, file: &'a File) -> Self {
        let mut function = Self { node, file, mentions: Vec::new(), locals: BTreeSet::new() };
        node.child_nodes().for_each(|part| function.scan(part, &mut false));
        let awaited = node
            .descendants()
            .find(|it| it.kind() == SyntaxKind::AwaitExpr && !file.is_ignored(*it));
        let resumed = awaited.map_or(u32::MAX, |it| it.range().end());
        function
            .mentions
            .iter_mut()
            .for_each(|it| it.is_deferred |= it.node.range().start() >= resumed);
        function
    }

    fn scan(&mut self, node: Node<'a>, is_deferred: &mut bool) {
        let mut mention = |name: Option<&'a str>, is_write, is_deferred| {
            self.mentions.extend(name.map(|name| Mention { name, node, is_write, is_deferred }));
        };
        let mut skipped = 0;
        match node.kind() {
            kind if is_statement(kind) && self.file.is_ignored(node) => return,
            SyntaxKind::AssignStmt => {
                mention(variable_of(child(child(node, 0), 0)), true, *is_deferred)
            }
            SyntaxKind::CallExpr => {
                let callee = child(node, 0);
                let is_super = syntax::is_named(child(callee, 0), "super");
                let is_death =
                    DEATHS.contains(&syntax::name(callee)) && syntax::name(callee) != "queue_free";
                let name = syntax::own_name(callee)
                    .or((is_super || is_death).then(|| syntax::name(callee)));
                mention(name, false, *is_deferred);
                mention(
                    name.filter(|&name| name == "set_velocity").map(|_| "velocity"),
                    true,
                    *is_deferred,
                );
                skipped = usize::from(name.is_some());
            }
            SyntaxKind::NameRef | SyntaxKind::AttributeExpr => {
                mention(syntax::own_name(node), false, true)
            }
            SyntaxKind::VarDecl
            | SyntaxKind::ConstDecl
            | SyntaxKind::Param
            | SyntaxKind::ForStmt => {
                self.locals.insert(syntax::name(node));
            }
            SyntaxKind::LambdaExpr => {
                return node.child_nodes().for_each(|part| self.scan(part, &mut true));
            }
            _ => {}
        }
        node.child_nodes().skip(skipped).for_each(|part| self.scan(part, is_deferred));
    }

    /// Whether it assigns to a name, of its own or the class's.
    pub(crate) fn writes(&self, name: &str) -> bool {
        self.mentions.iter().any(|it| it.is_write && it.name == name)
    }

    /// A local hides a member, unless that is written with `self`.
    fn is_of_class(&self, mention: &Mention) -> bool {
        !self.locals.contains(mention.name) || syntax::written(mention.node).starts_with("self.")
    }

    fn ends_attempt(&self) -> bool {
        self.mentions.iter().any(|it| DEATHS.contains(&it.name))
    }
}

fn is_statement(kind: SyntaxKind) -> bool {
    use SyntaxKind::*;
    matches!(
        kind,
        AssignStmt | ExprStmt | IfStmt | ElifClause | MatchStmt | MatchArm | ForStmt | WhileStmt
    )
}

impl<'a> Class<'a> {
    pub(crate) fn new(files: &'a [File]) -> Self {
        let (mut members, mut enums) = (Vec::new(), Vec::new());
        let mut functions = BTreeMap::<_, Vec<_>>::new();
        for file in files.iter().rev() {
            for node in file.tree.root().child_nodes() {
                match node.kind() {
                    SyntaxKind::VarDecl | SyntaxKind::ConstDecl => {
                        members.push(Declaration::of(node))
                    }
                    SyntaxKind::EnumDecl => enums.push(node),
                    SyntaxKind::FuncDecl => {
                        functions
                            .entry(syntax::name(node))
                            .or_default()
                            .insert(0, Function::new(node, file));
                    }
                    _ => {}
                }
                // A setter or a getter runs whenever its variable is used, from here or outside.
                if let Some(accessors) = node.child_node_of(SyntaxKind::Accessors) {
                    functions.entry("").or_default().push(Function::new(accessors, file));
                }
            }
        }
        let calls = files.iter().flat_map(|file| file.tree.root().descendants());
        let slides = calls.filter(|it| it.kind() == SyntaxKind::CallExpr);
        let slides =
            slides.filter(|call| syntax::name(child(*call, 0)).starts_with("move_and_slide"));
        let given: Vec<_> =
            slides.filter_map(|call| syntax::arguments(call).first().copied()).collect();
        let is_member = |name: &&str| members.iter().any(|member| member.name == *name);
        let velocity = given.iter().filter_map(|&it| syntax::own_name(it)).find(is_member);
        let is_godot3 =
            !given.is_empty() || files.iter().any(|it| it.extended_class() == "KinematicBody2D");
        Self {
            files,
            members,
            enums,
            functions,
            is_godot3,
            velocity: velocity.unwrap_or("velocity"),
        }
    }

    pub(crate) fn file_of(&self, node: Node) -> &'a File {
        let mut files = self.files.iter();
        files.find(|file| std::ptr::eq(&file.tree, node.tree())).unwrap_or(&self.files[0])
    }

    pub(crate) fn remark(&self, node: Node, cause: String, help: impl Into<String>) -> Remark {
        let file = self.file_of(node);
        Remark {
            file: file.index,
            line: file.line_of(node),
            cause,
            help: help.into(),
            setting: None,
        }
    }

    /// The functions that a call of some names may run, with `is_followed` saying which mentions lead on.
    fn called(
        &self,
        roots: impl IntoIterator<Item = &'a str>,
        is_followed: fn(&Mention) -> bool,
    ) -> Vec<&Function<'a>> {
        let (mut waiting, mut seen, mut called) =
            (Vec::from_iter(roots), BTreeSet::new(), Vec::new());
        while let Some(name) = waiting.pop() {
            let functions =
                self.functions.get(name).filter(|_| seen.insert(name)).into_iter().flatten();
            for function in functions.filter(|it| !it.file.is_ignored(it.node)) {
                let calls = function.mentions.iter().filter(|it| !it.is_write && is_followed(it));
                waiting.extend(calls.filter(|it| function.is_of_class(it)).map(|it| it.name));
                called.push(function);
            }
        }
        called
    }

    /// The members that the engine's calls of some functions may change.
    pub(crate) fn written_by(&self, roots: &[&'a str]) -> BTreeSet<&'a str> {
        let called = self.called(roots.iter().copied(), |it| !it.is_deferred);
        let writes = called.into_iter().flat_map(|function| {
            function.mentions.iter().filter(|it| it.is_write && function.is_of_class(it))
        });
        writes.map(|it| it.name).collect()
    }

    /// The members that are changed at times which the script does not show: by a signal, by
    /// another node, or after an `await`. Each comes with a line that does so.
    pub(crate) fn written_from_outside(&self) -> Vec<(&'a str, Node<'a>)> {
        let roots = [&AT_SPAWN[..], &ON_INPUT, &EACH_TICK].concat();
        let own = self.called(roots, |it| !it.is_deferred);
        let is_own = |function: &Function| own.iter().any(|it| std::ptr::eq(*it, function));
        // What kills the player is in the legend, whatever a script does on the way.
        let is_fatal = |name| self.called([name], |_| true).iter().any(|it| it.ends_attempt());
        let others =
            self.functions.iter().filter(|(_, all)| !all.iter().any(is_own)).map(|(&name, _)| name);
        let deferred = || {
            let surviving = own.iter().filter(|function| !function.ends_attempt());
            surviving.flat_map(|it| {
                it.mentions.iter().filter(|own| own.is_deferred && it.is_of_class(own))
            })
        };
        let later = deferred().filter(|it| !it.is_write).map(|it| it.name);
        let roots: BTreeSet<_> =
            others.chain(later).filter(|name| self.functions.contains_key(name)).collect();
        let outside = self.called(roots.into_iter().filter(|&name| !is_fatal(name)), |_| true);
        let writes =
            outside.into_iter().flat_map(|it| it.mentions.iter().filter(|own| it.is_of_class(own)));
        writes.chain(deferred()).filter(|it| it.is_write).map(|it| (it.name, it.node)).collect()
    }
}
