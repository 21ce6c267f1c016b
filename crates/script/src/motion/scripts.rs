//! What a scene's scripts set going as the level starts, and what they may do to that later.
//!
//! The lines of `_ready`, `_process` and `_physics_process` are followed while their values are known.
//! Every other line may run at any time, and is only looked at for what it could change.

use super::clip::{Channel, Easing, Key, Looping, Playback, Property};
use super::constants::{Known, Scope, arithmetic};
use super::follower::Follower;
use super::tween::{Tween, Tweener};
use super::{CONTROLS, PLACEMENTS, rig};
use crate::file::File;
use crate::library::{ScriptCache, address};
use crate::scene::Scene;
use crate::syntax::{self, Declaration, Node, child};
use gdck_syntax::NodeId;
use gdck_syntax::SyntaxKind::*;
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// The most calls of a script's own functions, one within another, that are followed.
const MAX_CALL_DEPTH: usize = 8;
/// The methods that move the node that they are called on.
const MOVERS: [&str; 10] = [
    "translate",
    "global_translate",
    "rotate",
    "look_at",
    "move_local_x",
    "move_local_y",
    "move_and_slide",
    "move_and_slide_with_snap",
    "move_and_collide",
    "apply_scale",
];

/// Something that a script may do at any time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Act {
    /// It plays the animation with a name, or else any.
    Plays(Option<String>),
    /// It stops an `AnimationPlayer`, or changes its time or speed.
    Interrupts,
    /// It sets a `PathFollow2D`'s progress.
    Advances,
    Moves,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Later {
    /// The node whose script does it.
    pub(super) by: usize,
    /// The node that it is done to, if that is known.
    pub(super) target: Option<usize>,
    pub(super) act: Act,
}

#[derive(Debug, Default)]
pub(super) struct Scripted {
    /// For an `AnimationPlayer`, the animation that is played at the start, and its own speed.
    pub(super) plays: BTreeMap<usize, (String, f64)>,
    pub(super) speed_scales: BTreeMap<usize, f64>,
    /// With the node whose script sets each going.
    pub(super) channels: Vec<(usize, Playback, Channel)>,
    pub(super) later: BTreeSet<Later>,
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
                    Reader::read(scene, node, &chain, &set_from_outside, tick_rate, &mut all)
                }
                None => all.later.extend([Act::Plays(None), Act::Advances].map(|act| Later {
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
enum Flow {
    GoesOn,
    Returns,
    /// Perhaps, or after a wait.
    IsLost,
}

/// One node's script.
struct Reader<'a, 'b> {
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

impl<'a, 'b> Reader<'a, 'b> {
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

    fn follow_function(&mut self, function: Node<'a>, arguments: Vec<Option<Known>>) -> Flow {
        let values = arguments.into_iter().chain(std::iter::repeat(None));
        let locals = parameters(function).into_iter().zip(values).collect();
        let outer = std::mem::replace(&mut self.scope.locals, locals);
        self.depth += 1;
        let flow =
            function.child_node_of(Block).map_or(Flow::GoesOn, |block| self.follow_block(block));
        self.depth -= 1;
        self.scope.locals = outer;
        flow
    }

    fn follow_block(&mut self, block: Node<'a>) -> Flow {
        let mut flow = Flow::GoesOn;
        for statement in block.child_nodes() {
            match flow {
                Flow::GoesOn => {
                    flow = self.follow(statement).unwrap_or_else(|| self.pass_over(statement))
                }
                Flow::IsLost => _ = self.pass_over(statement),
                Flow::Returns => {}
            }
            self.done.insert(identity(statement));
        }
        flow
    }

    /// Gives nothing for a statement that is not understood.
    fn follow(&mut self, statement: Node<'a>) -> Option<Flow> {
        let is_starting = self.callback.0 == "_ready";
        match statement.kind() {
            PassStmt => {}
            ReturnStmt if statement.child_nodes().next().is_none() => return Some(Flow::Returns),
            IfStmt => {
                return Some(
                    self.branch(statement)?.map_or(Flow::GoesOn, |it| self.follow_block(it)),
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
        Some(Flow::GoesOn)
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
            value.take_if(|value| !matches!(value, Known::Tween(_)));
        }
    }

    /// Takes a statement for one that may run at any time.
    fn pass_over(&mut self, statement: Node<'a>) -> Flow {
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
        if may_leave { Flow::IsLost } else { Flow::GoesOn }
    }

    fn player(&self, owner: Option<Known>) -> Option<usize> {
        let Known::Node(node) = owner? else { return None };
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
    fn perform(&mut self, expression: Node<'a>) -> Option<Known> {
        if let Some(value) = self.scope.value(expression) {
            return Some(value);
        }
        let callee = Some(child(expression, 0)).filter(|_| expression.kind() == CallExpr)?;
        let name = syntax::name(callee);
        let arguments: Vec<_> =
            syntax::arguments(expression).into_iter().map(|it| self.scope.value(it)).collect();
        if name == "create_tween" {
            self.tweens.push(Tween::default());
            return Some(Known::Tween(self.tweens.len() - 1));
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
            return Some(Known::Bool(false));
        }
        let owner = if callee.kind() == NameRef {
            Known::Node(self.scope.node)
        } else {
            self.perform(child(callee, 0))?
        };
        if let Known::Tween(index) | Known::Tweener(index) = owner {
            let result = self.build_tween(&owner, index, name, &arguments);
            self.tweens[index].is_spoiled |= result.is_none();
            return result;
        }
        let is_own = owner == Known::Node(self.scope.node);
        match (name, &arguments.into_iter().collect::<Option<Vec<_>>>()?[..]) {
            ("set_process", [Known::Bool(false)]) if is_own => _ = self.stopped.insert("_process"),
            ("set_physics_process", [Known::Bool(false)]) if is_own => {
                _ = self.stopped.insert("_physics_process")
            }
            ("play", [animation, rest @ ..]) if rest.len() <= 2 => {
                let speed = rest.get(1).map_or(Some(1.0), Known::number)?;
                self.found
                    .plays
                    .insert(self.player(Some(owner))?, (animation.text()?.into(), speed));
            }
            ("set_speed_scale", [speed]) => {
                self.found.speed_scales.insert(self.player(Some(owner))?, speed.number()?);
            }
            _ => return None,
        }
        Some(Known::Bool(false))
    }

    fn build_tween(
        &mut self,
        owner: &Known,
        index: usize,
        method: &str,
        arguments: &[Option<Known>],
    ) -> Option<Known> {
        let argument = |index: usize| arguments.get(index)?.as_ref();
        let seconds = |index| argument(index)?.number().filter(|&it| it >= 0.0);
        let (goals, duration) = match method {
            "tween_property" => {
                (Some(self.goals(argument(0), argument(1), argument(2))?), seconds(3))
            }
            "tween_interval" => (Some(Vec::new()), seconds(0)),
            _ => (None, None),
        };
        let tween = &mut self.tweens[index];
        if let Some(goals) = goals {
            let is_parallel = tween.is_parallel[1] && !tween.tweeners.is_empty();
            tween.is_parallel[1] = tween.is_parallel[0];
            let (duration, style) = (duration?, tween.style);
            tween.tweeners.push(Tweener {
                goals,
                duration,
                style,
                is_parallel,
                ..Tweener::default()
            });
            return Some(Known::Tweener(index));
        }
        match (tween.tweeners.last_mut().filter(|_| matches!(owner, Known::Tweener(_))), method) {
            (Some(tweener), "set_trans" | "set_ease") => tweener.style.set(argument(0)?.text()?)?,
            (Some(tweener), "set_delay") => tweener.delay = seconds(0)?,
            (Some(tweener), "as_relative") => tweener.is_relative = true,
            (Some(tweener), "from") => tweener.from = Some(argument(0)?.numbers()?),
            (None, "set_trans" | "set_ease") => tween.style.set(argument(0)?.text()?)?,
            (None, "set_loops") if arguments.is_empty() || seconds(0)? == 0.0 => tween.loops = true,
            (None, "set_parallel") => {
                tween.is_parallel = [arguments.is_empty() || argument(0)?.truth()?; 2]
            }
            (None, "parallel" | "chain") => tween.is_parallel[1] = method == "parallel",
            (None, "set_process_mode" | "set_pause_mode" | "bind_node" | "play") => {}
            _ => return None,
        }
        Some(owner.clone())
    }

    /// What a call of `tween_property` does to the numbers that place a node.
    fn goals(
        &self,
        target: Option<&Known>,
        path: Option<&Known>,
        value: Option<&Known>,
    ) -> Option<Vec<(usize, Property, f64)>> {
        let (path, scene) = (path?.text()?, self.scope.scene);
        let name = path.split(':').next().unwrap_or(path);
        if !PLACEMENTS.contains(&name) && !PROGRESS.contains(&name) {
            return Some(Vec::new());
        }
        let &Known::Node(node) = target? else { return None };
        let (properties, factor) = Property::named(path, &scene.nodes[node].class)?;
        let values = value?.numbers().filter(|all| all.len() == properties.len())?;
        // The scene has no ratio for a tween to begin from, unless it is 0.
        let has_start = properties[0] != Property::Ratio
            || rig::numbers(&scene.nodes[node])[Property::Progress as usize] == 0.0;
        let goals = properties
            .iter()
            .zip(values)
            .map(|(&property, value)| (node, property, value * factor));
        (has_start && factor == 1.0).then(|| goals.collect())
    }

    fn finish_tweens(&mut self) {
        let by = self.scope.node;
        for tween in &self.tweens {
            if let Some((playback, channels)) = tween.channels(self.scope.scene) {
                self.found.channels.extend(channels.into_iter().map(|it| (by, playback, it)));
                continue;
            }
            for &(node, ..) in tween.tweeners.iter().flat_map(|it| &it.goals) {
                self.found.later.insert(Later { by, target: Some(node), act: Act::Moves });
            }
        }
    }

    /// Follows a line of each frame that adds a fixed step to a `PathFollow2D`'s progress.
    fn advance(&mut self, statement: Node<'a>) -> Option<()> {
        let (target, name, operator, value) = if statement.kind() == AssignStmt {
            let target = Some(target_of(statement)).filter(|&it| !self.scope.is_variable(it))?;
            (target, syntax::name(target), syntax::operator(statement), child(statement, 1))
        } else {
            let call = Some(child(statement, 0)).filter(|it| it.kind() == CallExpr)?;
            let name = syntax::name(child(call, 0)).strip_prefix("set_")?;
            (child(call, 0), name, Eq, *syntax::arguments(call).first()?)
        };
        let Known::Node(node) = self.scope.owner(target)? else { return None };
        let scene = self.scope.scene;
        let (follower, (properties, _)) =
            (Follower::of(scene, node)?, Property::named(name, "PathFollow2D")?);
        let unit = match properties {
            [Property::Progress] => 1.0,
            [Property::Ratio] => follower.length(),
            _ => return None,
        };
        let (callback, parameter) = self.callback;
        let mut step = |from: f64, delta: f64| {
            self.scope.supposed = Some((node, properties[0], from));
            self.scope.locals.insert(parameter, Some(Known::Float(delta)));
            let value = self.scope.value(value);
            self.scope.supposed = None;
            self.scope.locals.insert(parameter, None);
            let to = if operator == Eq {
                value?
            } else {
                arithmetic(operator, Known::Float(from), value?)?
            };
            Some(to.number()? - from)
        };
        let delta = 1.0 / f64::from(self.tick_rate);
        let usual = step(0.0, delta)?;
        let is_usual = |other: f64| (other - usual).abs() < 1e-9;
        // It must not depend on where it is. Frames come at any rate, so in those it must go by the time.
        let is_even = !value.descendants().any(|it| it.kind() == TernaryExpr)
            && is_usual(step(0.3, delta)?)
            && is_usual(step(977.0, delta)?)
            && (callback == "_physics_process" || is_usual(step(0.0, 2.0 * delta)? / 2.0));
        is_even.then_some(())?;
        if usual != 0.0 {
            let (start, lap) =
                (rig::numbers(&scene.nodes[node])[Property::Progress as usize], follower.length());
            let length = lap / (usual.abs() * unit) * delta;
            let keys = [(0.0, start), (length, start + lap.copysign(usual))];
            let keys = keys.map(|(time, value)| Key { time, value, easing: Easing::LINEAR });
            let looping = if follower.loops { Looping::Linear } else { Looping::None };
            let channel = Channel::linear(node, Property::Progress, keys.into());
            self.found.channels.push((
                self.scope.node,
                Playback { length, looping, speed: 1.0 },
                channel,
            ));
        }
        Some(())
    }

    /// Notes all that the lines within a node could do, except for those that have been dealt with.
    fn look_over(&mut self, node: Node<'a>) {
        if self.done.contains(&identity(node)) {
            return;
        }
        match node.kind() {
            AssignStmt => {
                if let Some(target) =
                    assigned(node).next().filter(|&it| !self.scope.is_variable(it))
                {
                    self.note_change(
                        self.scope.owner(target),
                        syntax::name(target),
                        Some(child(node, 1)),
                    );
                }
            }
            CallExpr => self.note_call(node),
            NameRef | AttributeExpr => {
                if let Some(Known::Tween(index) | Known::Tweener(index)) = self.scope.value(node) {
                    self.tweens[index].is_spoiled = true;
                }
            }
            _ => {}
        }
        // A function's own variables hide the script's, and their values are not known.
        let outer = (node.kind() == FuncDecl).then(|| {
            let declared =
                node.descendants().filter(|it| matches!(it.kind(), VarDecl | Param | ForStmt));
            std::mem::replace(
                &mut self.scope.locals,
                declared.map(|it| (syntax::name(it), None)).collect(),
            )
        });
        for part in node.child_nodes() {
            let is_open = part.kind() == IfStmt && !self.done.contains(&identity(part));
            match is_open.then(|| self.branch(part)).flatten() {
                None => self.look_over(part),
                Some(None) => {}
                Some(Some(block)) => {
                    self.look_over(block);
                    if block.child_node_of(ReturnStmt).is_some() {
                        break;
                    }
                }
            }
        }
        if let Some(outer) = outer {
            self.scope.locals = outer;
        }
    }

    fn note_call(&mut self, call: Node<'a>) {
        let (callee, arguments) = (child(call, 0), syntax::arguments(call));
        let (name, owner) = (syntax::name(callee), self.scope.owner(callee));
        let value = |index: usize| self.scope.value(*arguments.get(index)?);
        let text =
            |index| value(index).and_then(|it| Some(it.text()?.split(':').next()?.to_owned()));
        match name {
            "tween_property" | "interpolate_property" | "follow_property" => {
                self.note_change(value(0), text(1).as_deref().unwrap_or("position"), None);
            }
            "set" | "set_deferred" | "call" | "call_deferred" => {
                let name = text(0).unwrap_or_default();
                self.note_change(
                    owner,
                    name.strip_prefix("set_").unwrap_or(&name),
                    arguments.get(1).copied(),
                );
            }
            _ => self.note_change(
                owner,
                name.strip_prefix("set_").unwrap_or(name),
                arguments.first().copied(),
            ),
        }
    }

    /// `name` is that of a property that is set, or of a method that is called.
    fn note_change(&mut self, owner: Option<Known>, name: &str, value: Option<Node>) {
        let act = match name {
            "play" | "play_backwards" | "queue" | "current_animation" | "assigned_animation" => {
                match value.map(|it| self.scope.value(it)) {
                    Some(Some(Known::Text(animation))) => Act::Plays(Some(animation)),
                    Some(None) => Act::Plays(None),
                    _ => Act::Interrupts,
                }
            }
            _ if CONTROLS.contains(&name) => Act::Interrupts,
            _ if PROGRESS.contains(&name) => Act::Advances,
            _ if PLACEMENTS.contains(&name) || MOVERS.contains(&name) => Act::Moves,
            _ => return,
        };
        let target = match owner {
            Some(Known::Node(node)) => Some(node),
            Some(_) => return,
            None => None,
        };
        self.found.later.insert(Later { by: self.scope.node, target, act });
    }
}

/// The properties that put a `PathFollow2D` on its curve.
const PROGRESS: [&str; 6] =
    ["progress", "progress_ratio", "offset", "unit_offset", "h_offset", "v_offset"];
