//! A script and those that it extends: what they declare, and which code changes what.

mod function;
mod velocity;

pub(crate) use function::{BODY, Function, flip_name, is_death};

use crate::syntax;
use crate::syntax::{Declaration, File, Node, child};
use function::{Mention, Names, fatal_from};
use gdck_syntax::SyntaxKind;
use std::collections::{BTreeMap, BTreeSet};
use velocity::VelocityVariables;

/// The functions that the engine calls once, in their order.
pub(crate) const AT_SPAWN: [&str; 3] = ["_init", "_enter_tree", "_ready"];
/// Those that it calls for each change of a button.
pub(crate) const ON_INPUT: [&str; 3] = ["_input", "_unhandled_key_input", "_unhandled_input"];
/// Those that it calls on each tick, if a frame is drawn for each.
pub(crate) const EACH_TICK: [&str; 2] = ["_physics_process", "_process"];
/// The body's properties that are understood, as if the script had declared them.
pub(crate) const PROPERTIES: [&str; 5] =
    ["velocity", "up_direction", "floor_snap_length", "floor_stop_on_slope", "safe_margin"];

pub(crate) struct Class<'a> {
    pub(crate) files: Vec<&'a File>,
    /// Variables and constants, those of a base first.
    pub(crate) members: Vec<Declaration<'a>>,
    pub(crate) enums: Vec<Node<'a>>,
    pub(crate) signals: BTreeSet<&'a str>,
    /// For each name, the most derived first. Setters and getters have the empty name.
    pub(crate) functions: BTreeMap<&'a str, Vec<Function<'a>>>,
    pub(crate) is_godot3: bool,
    pub(crate) speed: VelocityVariables<'a>,
}

/// The functions that always kill the player. Each round finds those that call one found before.
fn fatal_functions<'a>(functions: &[Node<'a>]) -> BTreeSet<&'a str> {
    const ROUNDS: usize = 4;
    (0..ROUNDS).fold(BTreeSet::new(), |known, _| {
        let is_fatal = |node: &&Node| {
            node.child_node_of(SyntaxKind::Block)
                .is_some_and(|body| fatal_from(body, &known).is_some())
        };
        functions.iter().filter(is_fatal).map(|&node| syntax::name(node)).collect()
    })
}

impl<'a> Class<'a> {
    pub(crate) fn new(files: Vec<&'a File>, version: Option<u32>) -> Self {
        let declared = || {
            files
                .iter()
                .rev()
                .flat_map(|&file| file.tree.root().child_nodes().map(move |node| (file, node)))
        };
        let of_kinds = |kinds: &[SyntaxKind]| -> Vec<_> {
            declared().map(|(_, node)| node).filter(|node| kinds.contains(&node.kind())).collect()
        };
        let members: Vec<_> = of_kinds(&[SyntaxKind::VarDecl, SyntaxKind::ConstDecl])
            .into_iter()
            .map(Declaration::of)
            .collect();
        let bodies = of_kinds(&[SyntaxKind::FuncDecl]);
        let (defined, fatal) =
            (bodies.iter().map(|&it| syntax::name(it)).collect(), fatal_functions(&bodies));
        let names = Names { members: &members, functions: &defined, fatal: &fatal };
        let mut functions = BTreeMap::<_, Vec<_>>::new();
        for (file, node) in declared() {
            let is_function = node.kind() == SyntaxKind::FuncDecl;
            if is_function || node.child_node_of(SyntaxKind::Accessors).is_some() {
                let name = if is_function { syntax::name(node) } else { "" };
                functions.entry(name).or_default().insert(0, Function::new(node, file, &names));
            }
        }
        let nodes = files.iter().flat_map(|&file| file.tree.root().descendants());
        let calls: Vec<_> = nodes.filter(|it| it.kind() == SyntaxKind::CallExpr).collect();
        let is_old = |&call: &Node| {
            syntax::name(child(call, 0)).starts_with("move_and_slide")
                && !syntax::arguments(call).is_empty()
        };
        let looks_old = || {
            calls.iter().any(is_old)
                || files.iter().any(|it| it.extended_class() == "KinematicBody2D")
        };
        let is_godot3 = version.map_or_else(looks_old, |version| version == 3);
        let enums = of_kinds(&[SyntaxKind::EnumDecl]);
        let signals = of_kinds(&[SyntaxKind::SignalDecl]).into_iter().map(syntax::name).collect();
        let speed = VelocityVariables::of(&calls, &members);
        Self { files, members, enums, signals, functions, is_godot3, speed }
    }

    pub(crate) fn file_of(&self, node: Node) -> &'a File {
        let mut files = self.files.iter().copied();
        files.find(|file| std::ptr::eq(&file.tree, node.tree())).unwrap_or(self.files[0])
    }

    /// The most derived function with a name.
    pub(crate) fn function(&self, name: &str) -> Option<&Function<'a>> {
        self.functions.get(name).filter(|_| !name.is_empty())?.first()
    }

    /// The function that `super` finds from within another.
    pub(crate) fn inherited(&self, name: &str, from: &Function) -> Option<&Function<'a>> {
        let depth = |of: &Function| self.files.iter().position(|it| std::ptr::eq(*it, of.file));
        self.functions.get(name)?.iter().find(|it| depth(it) > depth(from))
    }

    /// A member's `Setter` or `Getter`: the function that holds it, and the node with its block.
    pub(crate) fn accessor(
        &self,
        member: &Declaration<'a>,
        kind: SyntaxKind,
    ) -> Option<(&Function<'a>, Node<'a>)> {
        let named = |name: &str| self.function(name).map(|function| (function, function.node));
        let Some(accessors) = member.node.child_node_of(SyntaxKind::Accessors) else {
            let mut setgets = self.files.iter().flat_map(|file| &file.setgets);
            let own = setgets.find(|it| it.name == member.name)?;
            return named(if kind == SyntaxKind::Setter { &own.setter } else { &own.getter });
        };
        let accessor = accessors.child_node_of(kind)?;
        if accessor.child_node_of(SyntaxKind::Block).is_none() {
            return named(syntax::name(child(accessor, 0)));
        }
        let holder =
            self.functions.get("")?.iter().find(|it| syntax::is_same(it.node, member.node));
        Some((holder?, accessor))
    }

    /// The variables that stand for the sprites which the script turns.
    pub(crate) fn flips(&self) -> BTreeSet<&'a str> {
        let writes =
            self.functions.values().flatten().flat_map(|it| &it.mentions).filter(|it| it.is_write);
        writes.filter_map(|it| flip_name(child(child(it.node, 0), 0), &self.members)).collect()
    }

    /// The functions that a call may run, but for those whose names have been `seen`, which it adds to.
    fn called(
        &self,
        root: &'a str,
        seen: &mut BTreeSet<&'a str>,
        is_followed: fn(&Mention) -> bool,
    ) -> Vec<&Function<'a>> {
        let (mut waiting, mut called) = (vec![root], Vec::new());
        while let Some(name) = waiting.pop() {
            let functions =
                self.functions.get(name).filter(|_| seen.insert(name)).into_iter().flatten();
            for function in functions.filter(|it| !it.file.is_ignored(it.node)) {
                waiting.extend(
                    function
                        .mentions
                        .iter()
                        .filter(|it| !it.is_write && is_followed(it))
                        .map(|it| it.name),
                );
                called.push(function);
            }
        }
        called
    }

    /// The functions that the engine's calls of some may run at once.
    fn run_by(&self, roots: &[&'a str]) -> Vec<&Function<'a>> {
        let mut seen = BTreeSet::new();
        // A call that follows an `await` in the text may be on a way that has none.
        let is_call = |it: &Mention| {
            it.node.kind() == SyntaxKind::CallExpr && syntax::name(child(it.node, 0)) == it.name
        };
        roots.iter().flat_map(|root| self.called(root, &mut seen, is_call)).collect()
    }

    /// The members that those may change.
    pub(crate) fn written_by(&self, roots: &[&'a str]) -> BTreeSet<&'a str> {
        let mentions = self.run_by(roots).into_iter().flat_map(|function| &function.mentions);
        mentions.filter(|it| it.is_write).map(|it| it.name).collect()
    }

    /// The members that are changed at times which the script does not show: by a signal, by
    /// another node, or after an `await`. Each comes with the function or the line that does so.
    pub(crate) fn written_from_outside(&self) -> Vec<(&'a str, Node<'a>)> {
        let own = self.run_by(&[&AT_SPAWN[..], &ON_INPUT, &EACH_TICK].concat());
        let own_names: BTreeSet<_> =
            own.iter().map(|function| syntax::name(function.node)).collect();
        let deferred =
            own.iter().flat_map(|it| &it.mentions).filter(|it| it.is_deferred && !it.is_fatal);
        let (later_writes, later_calls): (Vec<_>, Vec<_>) = deferred.partition(|it| it.is_write);
        let mut writes: Vec<_> = later_writes.into_iter().map(|it| (it.name, it.node)).collect();

        let uncalled = self.functions.keys().copied().filter(|name| !own_names.contains(name));
        let mut roots: Vec<_> = later_calls.into_iter().map(|it| it.name).chain(uncalled).collect();
        // What a setter does to its own variable, any node could do without one, unseen. So that counts
        // only where some other function calls it, and those go first.
        let is_setter =
            |name: &str| name.is_empty() || name.trim_start_matches('_').starts_with("set_");
        roots.sort_by_key(|name| is_setter(name));
        let mut seen = BTreeSet::new();
        for root in roots {
            for function in self.called(root, &mut seen, |it| !it.is_fatal) {
                let is_seen = |it: &&Mention| {
                    it.is_write
                        && !it.is_fatal
                        && !(is_setter(root) && function.is_setter_of(it.name))
                };
                let node =
                    if root.is_empty() { function.node } else { self.functions[root][0].node };
                writes.extend(function.mentions.iter().filter(is_seen).map(|it| (it.name, node)));
            }
        }
        writes
    }
}
