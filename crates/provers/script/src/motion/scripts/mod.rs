//! What a scene's scripts set going as the level starts, and what they may do to that later.
//!
//! The lines of `_ready`, `_process` and `_physics_process` are followed while their values are known.
//! Every other line may run at any time, and is only looked at for what it could change.

mod later;
mod progress;
mod tweens;

pub(crate) use later::{Act, LaterAct};

use super::clip::{Channel, Playback};
use super::constants::{ConstValue, Scope};
use super::tween::Tween;
use crate::library::address;
use crate::scene::Scene;
use crate::syntax::{Declaration, File, Node, child};
use crate::{ScriptCache, syntax};
use gdck_syntax::NodeId;
use gdck_syntax::SyntaxKind::*;
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// The most calls of a script's own functions, one within another, that are followed.
const MAX_CALL_DEPTH: usize = 8;
#[derive(Debug, Default)]
pub(super) struct Scripted {
    /// For an `AnimationPlayer`, the animation that is played at the start, and its own speed.
    pub(super) plays: BTreeMap<usize, (String, f64)>,
    pub(super) speed_scales: BTreeMap<usize, f64>,
    /// With the node whose script sets each going.
    pub(super) channels: Vec<(usize, Playback, Channel)>,
    pub(super) later: BTreeSet<LaterAct>,
}

fn functions(file: &File) -> impl Iterator<Item = Node<'_>> {
    file.tree.root().child_nodes().filter(|it| it.kind() == FuncDecl)
}

fn target_of(assignment: Node) -> Node {
    child(child(assignment, 0), 0)
}

/// What each assignment within a node is to, as `a` in `a = 1` and in `a.x = 1`.
fn assigned(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let targets = node.descendants().filter(|it| it.kind() == AssignStmt).map(target_of);
    targets.map(|target| {
        let is_axis = target.kind() == AttributeExpr && ["x", "y"].contains(&syntax::name(target));
        if is_axis { child(target, 0) } else { target }
    })
}

impl Scripted {
    pub(super) fn new(scene: &Scene, tick_rate: u32, cache: &ScriptCache) -> Self {
        let mut files = BTreeMap::new();
        let scripts = scene.nodes.iter().map(|node| node.script.as_ref());
        for script in scripts.flat_map(|own| std::iter::successors(own, |it| it.base.as_ref())) {
            let parse = || cache.parse(script).ok().filter(|_| !script.text.is_empty());
            files.entry(address(&**script)).or_insert_with(parse);
        }
        let everywhere = files.values().flatten().flat_map(|file| assigned(file.tree.root()));
        let set_from_outside: BTreeSet<_> =
            everywhere.filter(|&it| syntax::own_name(it).is_none()).map(syntax::name).collect();

        let mut all = Self::default();
        // Godot readies a node after its children.
        for (node, own) in scene.nodes.iter().enumerate().rev() {
            let Some(script) = &own.script else { continue };
            match script
                .chain()
                .map(|it| files[&address(it)].as_deref())
                .collect::<Option<Vec<_>>>()
            {
                Some(chain) => {
                    ScriptReader::read(scene, node, &chain, &set_from_outside, tick_rate, &mut all)
                }
                None => all.later.extend([Act::Plays(None), Act::Advances].map(|act| LaterAct {
                    by: node,
                    target: None,
                    act,
                })),
            }
        }
        all
    }
}

/// Whether the lines after one are reached.
#[derive(Clone, Copy, PartialEq)]
enum Reachability {
    GoesOn,
    Returns,
    /// Perhaps, or after a wait.
    IsLost,
}

/// One node's script.
struct ScriptReader<'a, 'b> {
    scope: Scope<'a>,
    files: &'b [&'a File],
    found: &'b mut Scripted,
    tick_rate: u32,
    /// The members that could be assigned at any time.
    changed: Vec<&'a str>,
    /// The statements and functions that have been dealt with, each with the address of its tree.
    done: HashSet<(usize, NodeId)>,
    tweens: Vec<Tween>,
    /// The callbacks that `_ready` has switched off.
    stopped: BTreeSet<&'static str>,
    /// The one that is being followed, and the name of its parameter.
    callback: (&'static str, &'a str),
    depth: usize,
}

fn identity(node: Node) -> (usize, NodeId) {
    (address(node.tree()), node.id())
}

fn parameters(function: Node<'_>) -> Vec<&str> {
    let list = function.child_node_of(ParamList);
    list.iter().flat_map(|list| list.child_nodes()).map(syntax::name).collect()
}

impl<'a, 'b> ScriptReader<'a, 'b> {
    fn read(
        scene: &'a Scene,
        node: usize,
        files: &'b [&'a File],
        set_from_outside: &BTreeSet<&'a str>,
        tick_rate: u32,
        found: &'b mut Scripted,
    ) {
        let roots = || files.iter().map(|file| file.tree.root());
        let is_ready = |it: &Node| it.kind() == FuncDecl && syntax::name(*it) == "_ready";
        let elsewhere = roots().flat_map(Node::child_nodes).filter(|it| !is_ready(it));
        let mut changed = set_from_outside.clone();
        changed.extend(elsewhere.flat_map(assigned).filter_map(syntax::own_name));
        let scope = Scope::new(scene, node, files, &changed);
        let mut reader = Self {
            changed: scope.members.keys().copied().filter(|name| changed.contains(name)).collect(),
            scope,
            files,
            found,
            tick_rate,
            done: HashSet::new(),
            tweens: Vec::new(),
            stopped: BTreeSet::new(),
            callback: ("_ready", ""),
            depth: 0,
        };
        reader.follow_callback("_ready");
        reader.scope.is_starting = false;
        changed.iter().for_each(|name| reader.forget(name));
        for (callback, switch) in
            [("_process", "set_process"), ("_physics_process", "set_physics_process")]
        {
            if reader.mentions(switch) == usize::from(reader.stopped.contains(callback)) {
                reader.follow_callback(callback);
            }
        }
        roots().for_each(|root| reader.look_over(root));
        reader.finish_tweens();
    }

    fn function(&self, name: &str) -> Option<Node<'a>> {
        self.files.iter().flat_map(|file| functions(file)).find(|&it| syntax::name(it) == name)
    }

    /// How often a name is in the script's text.
    fn mentions(&self, name: &str) -> usize {
        let words = self
            .files
            .iter()
            .flat_map(|file| file.tree.text().split(|it: char| !it.is_alphanumeric() && it != '_'));
        words.filter(|&word| word == name).count()
    }

    fn follow_callback(&mut self, name: &'static str) {
        let Some(function) = self.function(name) else { return };
        if self.stopped.contains(name) {
            self.done.insert(identity(function));
        } else {
            self.callback = (name, parameters(function).first().copied().unwrap_or_default());
            self.follow_function(function, Vec::new());
        }
    }

    fn follow_function(
        &mut self,
        function: Node<'a>,
        arguments: Vec<Option<ConstValue>>,
    ) -> Reachability {
        let values = arguments.into_iter().chain(std::iter::repeat(None));
        let locals = parameters(function).into_iter().zip(values).collect();
        let outer = std::mem::replace(&mut self.scope.locals, locals);
        self.depth += 1;
        let flow = function
            .child_node_of(Block)
            .map_or(Reachability::GoesOn, |block| self.follow_block(block));
        self.depth -= 1;
        self.scope.locals = outer;
        flow
    }

    fn follow_block(&mut self, block: Node<'a>) -> Reachability {
        let mut flow = Reachability::GoesOn;
        for statement in block.child_nodes() {
            match flow {
                Reachability::GoesOn => {
                    flow = self.follow(statement).unwrap_or_else(|| self.pass_over(statement))
                }
                Reachability::IsLost => _ = self.pass_over(statement),
                Reachability::Returns => {}
            }
            self.done.insert(identity(statement));
        }
        flow
    }

    /// Gives nothing for a statement that is not understood.
    fn follow(&mut self, statement: Node<'a>) -> Option<Reachability> {
        let is_starting = self.callback.0 == "_ready";
        match statement.kind() {
            PassStmt => {}
            ReturnStmt if statement.child_nodes().next().is_none() => {
                return Some(Reachability::Returns);
            }
            IfStmt => {
                return Some(
                    self.branch(statement)?
                        .map_or(Reachability::GoesOn, |it| self.follow_block(it)),
                );
            }
            VarDecl | ConstDecl if is_starting => {
                let declaration = Declaration::of(statement);
                let value = self.perform(declaration.initial?)?;
                let value = self.scope.typed(Some(value), &declaration);
                self.scope.locals.insert(declaration.name, value);
            }
            AssignStmt if is_starting => self.assign(statement)?,
            ExprStmt if is_starting => _ = self.perform(child(statement, 0))?,
            AssignStmt | ExprStmt => self.advance(statement)?,
            _ => return None,
        }
        Some(Reachability::GoesOn)
    }

    /// The block of an `if` that runs, if any does. It gives nothing if that is not known.
    fn branch(&self, statement: Node<'a>) -> Option<Option<Node<'a>>> {
        for clause in [statement].into_iter().chain(statement.child_nodes().skip(2)) {
            if clause.kind() == ElseClause || self.scope.value(child(clause, 0))?.truth()? {
                return Some(clause.child_node_of(Block));
            }
        }
        Some(None)
    }

    fn forget(&mut self, name: &str) {
        let scope = &mut self.scope;
        if let Some(value) = scope.locals.get_mut(name).or(scope.members.get_mut(name)) {
            // Whatever is later done with a tween is still done to that one.
            value.take_if(|value| !matches!(value, ConstValue::Tween(_)));
        }
    }

    /// Takes a statement for one that may run at any time.
    fn pass_over(&mut self, statement: Node<'a>) -> Reachability {
        assigned(statement).filter_map(syntax::own_name).for_each(|name| self.forget(name));
        // It may be a callback, or come after a wait. By then any member may have changed.
        let was_starting = std::mem::replace(&mut self.scope.is_starting, false);
        let members = self.scope.members.clone();
        self.changed.clone().into_iter().for_each(|name| self.forget(name));
        self.look_over(statement);
        (self.scope.is_starting, self.scope.members) = (was_starting, members);
        if statement.kind() == VarDecl {
            self.scope.locals.insert(syntax::name(statement), None);
        }
        let may_leave =
            statement.descendants().any(|it| matches!(it.kind(), ReturnStmt | AwaitExpr));
        if may_leave { Reachability::IsLost } else { Reachability::GoesOn }
    }

    fn player(&self, owner: Option<ConstValue>) -> Option<usize> {
        let ConstValue::Node(node) = owner? else { return None };
        (&*self.scope.scene.nodes[node].class == "AnimationPlayer").then_some(node)
    }

    fn assign(&mut self, statement: Node<'a>) -> Option<()> {
        let target = Some(target_of(statement)).filter(|_| syntax::operator(statement) == Eq)?;
        let name = syntax::name(target);
        if self.scope.is_variable(target) {
            let value = self.perform(child(statement, 1))?;
            let scope = &mut self.scope;
            *scope.locals.get_mut(name).or(scope.members.get_mut(name))? = Some(value);
            return Some(());
        }
        let (player, value) =
            (self.player(self.scope.owner(target))?, self.scope.value(child(statement, 1))?);
        match name {
            "speed_scale" | "playback_speed" => {
                _ = self.found.speed_scales.insert(player, value.number()?)
            }
            "current_animation" => _ = self.found.plays.insert(player, (value.text()?.into(), 1.0)),
            _ => return None,
        }
        Some(())
    }

    /// The value of an expression that may start something. A call that gives nothing gives `false`.
    fn perform(&mut self, expression: Node<'a>) -> Option<ConstValue> {
        if let Some(value) = self.scope.value(expression) {
            return Some(value);
        }
        let callee = Some(child(expression, 0)).filter(|_| expression.kind() == CallExpr)?;
        let name = syntax::name(callee);
        let arguments: Vec<_> =
            syntax::arguments(expression).into_iter().map(|it| self.scope.value(it)).collect();
        if name == "create_tween" {
            self.tweens.push(Tween::default());
            return Some(ConstValue::Tween(self.tweens.len() - 1));
        }
        if let Some(function) = syntax::own_name(callee).and_then(|name| self.function(name)) {
            let (scene, node) = (self.scope.scene, self.scope.node);
            let is_connected =
                scene.connections.iter().any(|it| it.to == node && *it.method == *name);
            let is_plain = self.mentions(name) == 2 && !is_connected && self.depth < MAX_CALL_DEPTH;
            let gives_nothing = !function
                .descendants()
                .any(|it| it.kind() == ReturnStmt && it.child_nodes().next().is_some());
            (is_plain && gives_nothing).then(|| self.follow_function(function, arguments))?;
            return Some(ConstValue::Bool(false));
        }
        let owner = if callee.kind() == NameRef {
            ConstValue::Node(self.scope.node)
        } else {
            self.perform(child(callee, 0))?
        };
        if let ConstValue::Tween(index) | ConstValue::Tweener(index) = owner {
            let result = self.build_tween(&owner, index, name, &arguments);
            self.tweens[index].is_spoiled |= result.is_none();
            return result;
        }
        let is_own = owner == ConstValue::Node(self.scope.node);
        match (name, &arguments.into_iter().collect::<Option<Vec<_>>>()?[..]) {
            ("set_process", [ConstValue::Bool(false)]) if is_own => {
                _ = self.stopped.insert("_process")
            }
            ("set_physics_process", [ConstValue::Bool(false)]) if is_own => {
                _ = self.stopped.insert("_physics_process")
            }
            ("play", [animation, rest @ ..]) if rest.len() <= 2 => {
                let speed = rest.get(1).map_or(Some(1.0), ConstValue::number)?;
                self.found
                    .plays
                    .insert(self.player(Some(owner))?, (animation.text()?.into(), speed));
            }
            ("set_speed_scale", [speed]) => {
                self.found.speed_scales.insert(self.player(Some(owner))?, speed.number()?);
            }
            _ => return None,
        }
        Some(ConstValue::Bool(false))
    }
}

/// The properties that put a `PathFollow2D` on its curve.
const PROGRESS: [&str; 6] =
    ["progress", "progress_ratio", "offset", "unit_offset", "h_offset", "v_offset"];
