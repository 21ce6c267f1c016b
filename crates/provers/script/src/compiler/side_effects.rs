//! Finds what is done to the player at times that the program does not show, and which of it is a doubt.

use super::calls::Callable;
use super::instances::{MemberKey, PLAYER, Tracking};
use super::value::Value;
use super::{Compiler, Emitted, Pass};
use crate::class::{BODY, EACH_TICK, ON_INPUT};
use crate::heuristics::words;
use crate::syntax;
use crate::syntax::Node;
use gdck_syntax::SyntaxKind;
use std::collections::{BTreeMap, BTreeSet};

/// The most sets of arguments that one function is surveyed with.
const MAX_VARIANTS: usize = 16;

const COVERED: &str = "if the legend covers it, or it cannot affect movement";

/// What has some code run.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trigger {
    /// The touch of an area or a body, or anything that a piece does. The legend answers for it.
    Touch,
    /// A key or a menu, which nobody has to use.
    OptionalInput,
    /// Each frame of another node, with no key held.
    Frame,
    /// The passing of time from the level's start.
    Clock,
    Other,
}

#[derive(Clone)]
pub(super) enum Job<'a> {
    /// With no arguments, each parameter may have any value.
    Call(Callable<'a>, Option<Vec<Value>>),
    /// What the timer with this index is connected to.
    Timeout(usize),
    /// One animation of an `AnimationPlayer`, or any of them.
    Animation(usize, Option<String>),
}

#[derive(Clone)]
pub(super) enum ChangeTarget<'a> {
    /// `is_unchanged` if it is given the value that it has at a spawn.
    Member {
        key: MemberKey<'a>,
        is_unchanged: bool,
    },
    /// Where the player is or how they collide, with the doubt about that.
    Body(usize),
    Death,
    /// More code is run, later.
    Job(Job<'a>),
}

/// Something that code does, and that the program does not.
#[derive(Clone)]
pub(super) struct Change<'a> {
    target: ChangeTarget<'a>,
    /// Nothing for a line of the spawn or the tick itself.
    trigger: Option<Trigger>,
    /// The line to name.
    node: Node<'a>,
    /// Its place in the code of its run.
    position: usize,
    /// Whether the code that it is a part of sets the player's speed, or follows code that does.
    throws: bool,
}

/// What the passes have found out so far. Nothing is ever taken out of it.
#[derive(Default)]
pub(super) struct Findings<'a> {
    /// What the spawn has set going.
    pub(super) of_spawn: Vec<Change<'a>>,
    /// The members that a tick changes.
    pub(super) ticked: BTreeSet<MemberKey<'a>>,
    /// Those, and the ones that it only gives the value which they have already.
    pub(super) assigned: BTreeSet<MemberKey<'a>>,
    /// Those that other code changes.
    pub(super) volatile: BTreeSet<MemberKey<'a>>,
    /// Those of them that are in doubt if the movement depends on them, with the doubts.
    pub(super) doubted: BTreeMap<MemberKey<'a>, Vec<usize>>,
    /// The engine's properties that any code assigns to. A change of a node's place is one of `position`.
    pub(super) altered: BTreeSet<MemberKey<'a>>,
    /// The nodes outside the player whose frames can kill them. The tick runs those too.
    pub(super) lethal: BTreeSet<usize>,
}

impl Job<'_> {
    fn is_same(&self, other: &Self) -> bool {
        let objects = |given: &Option<Vec<Value>>| -> Vec<_> {
            given.iter().flatten().map(|it| (it.instance(), it.constants())).collect()
        };
        match (self, other) {
            (Self::Call(one, given), Self::Call(other, own)) => {
                one.is_same(other) && objects(given) == objects(own)
            }
            (Self::Timeout(one), Self::Timeout(other)) => one == other,
            (Self::Animation(one, name), Self::Animation(other, own)) => {
                one == other && name == own
            }
            _ => false,
        }
    }
}

impl Emitted<'_> {
    /// What kills the player is in the legend or the program, whatever a script does on the way.
    pub(super) fn drop_fatal_changes(&mut self) {
        if !self.changes.is_empty() {
            let is_fatal = self.code.fatal_positions();
            self.changes
                .retain(|it| matches!(it.target, ChangeTarget::Death) || !is_fatal[it.position]);
        }
    }
}

impl<'a> Compiler<'a> {
    /// The trigger of code that this code has run later. It is `usual`, unless this has one of its own.
    pub(super) fn later(&self, usual: Trigger) -> Trigger {
        match self.pass {
            Pass::SideEffects(Trigger::Frame) | Pass::Tick => Trigger::Other,
            // The `_ready` of a sampled instance is surveyed, and is a part of the spawn all the same.
            Pass::SideEffects(Trigger::Other)
                if self
                    .calls
                    .first()
                    .is_some_and(|it| syntax::name(it.callable.node) == "_ready") =>
            {
                usual
            }
            Pass::SideEffects(trigger) => trigger,
            Pass::Spawn if self.instances[self.this].role == Tracking::Piece => Trigger::Touch,
            Pass::Spawn => usual,
        }
    }

    /// Where another script has called the player's, that is the line to name.
    fn blamed(&self, node: Node<'a>) -> Node<'a> {
        let own = self.calls.iter().rev().take_while(|call| call.callable.instance == PLAYER);
        own.last().map(|call| call.site).filter(|&site| !self.is_in_player(site)).unwrap_or(node)
    }

    fn is_in_player(&self, node: Node) -> bool {
        self.player.files.iter().any(|file| std::ptr::eq(&file.tree, node.tree()))
    }

    fn note(&mut self, trigger: Option<Trigger>, target: ChangeTarget<'a>, node: Node<'a>) {
        if self.code.is_reachable {
            let (node, position) = (self.blamed(node), self.code.position());
            self.changes.push(Change { target, trigger, node, position, throws: false });
        }
    }

    pub(super) fn record(&mut self, target: ChangeTarget<'a>, node: Node<'a>) {
        let trigger = if let Pass::SideEffects(trigger) = self.pass { Some(trigger) } else { None };
        self.note(trigger, target, node);
    }

    pub(super) fn record_as(&mut self, trigger: Trigger, target: ChangeTarget<'a>, node: Node<'a>) {
        self.note(Some(trigger), target, node);
    }

    /// Has a doubt said, if this line can be reached.
    pub(super) fn raise(&mut self, doubt: usize, node: Node<'a>) {
        self.record(ChangeTarget::Body(doubt), node);
    }

    pub(super) fn put_off(&mut self, usual: Trigger, job: Job<'a>, node: Node<'a>) {
        self.record_as(self.later(usual), ChangeTarget::Job(job), node);
    }

    /// Has some code surveyed that may be run from here.
    pub(super) fn survey_later(
        &mut self,
        callable: Callable<'a>,
        given: Option<Vec<Value>>,
        node: Node<'a>,
    ) {
        let given = given.map(|given| given.into_iter().map(|it| self.lasting(it, node)).collect());
        let trigger = match self.pass {
            _ if self.instances[callable.instance].role == Tracking::Piece => Trigger::Touch,
            _ => self.later(Trigger::Other),
        };
        self.record_as(trigger, ChangeTarget::Job(Job::Call(callable, given)), node);
    }

    /// A value as it can be kept beyond the run that it was worked out in.
    fn lasting(&mut self, value: Value, node: Node) -> Value {
        if value.path().is_some() || value.constants().is_some() {
            value
        } else {
            self.unknown(node)
        }
    }

    /// Has some code surveyed that is sure to be run later. If it always kills the player, that is all it does.
    pub(super) fn defer(
        &mut self,
        callable: Callable<'a>,
        given: Option<Vec<Value>>,
        node: Node<'a>,
    ) {
        if self.pass == Pass::Tick && self.always_kills(&callable, None) {
            self.end_attempt();
        } else {
            self.survey_later(callable, given, node);
        }
    }

    pub(super) fn always_kills(
        &mut self,
        callable: &Callable<'a>,
        given: Option<Vec<Value>>,
    ) -> bool {
        let run = self.run(Pass::SideEffects(Trigger::Other), |compiler| {
            compiler.invoke(callable, given, callable.node);
        });
        // Leaving for another scene may be a win.
        let has_death = run.changes.iter().any(|it| matches!(it.target, ChangeTarget::Death));
        (has_death || self.is_dying()) && !run.is_too_long && run.code.fatal_positions()[0]
    }

    /// Whether the tick runs an instance's `_physics_process` and `_process`.
    pub(super) fn is_ticked(&self, id: usize) -> bool {
        let instance = &self.instances[id];
        let is_own = instance.is_of_player && (instance.node.is_some() || id == PLAYER);
        is_own || self.findings.lethal.contains(&id)
    }

    /// The functions that the engine calls for the instances that the tick does not run.
    fn engine_callbacks(&self) -> Vec<Change<'a>> {
        let (mut jobs, mut sampled) = (Vec::new(), BTreeSet::new());
        for (id, instance) in self.instances.iter().enumerate() {
            let is_in_tree = instance.node.is_some() || instance.engine_class == "Object";
            let is_own = instance.is_of_player && instance.node.is_some();
            let is_piece = instance.role == Tracking::Piece;
            let is_repeat =
                instance.role != Tracking::Followed && !sampled.insert((instance.script, is_piece));
            if !is_in_tree || is_own || is_repeat || !self.is_surveyed(id) {
                continue;
            }
            let frames = EACH_TICK.into_iter().filter(|_| !self.is_ticked(id));
            let calls = frames.map(|name| (name, Trigger::Frame));
            let calls = calls.chain(
                EACH_TICK.into_iter().chain(ON_INPUT).map(|it| (it, Trigger::OptionalInput)),
            );
            for (name, trigger) in calls {
                let trigger = Some(if is_piece { Trigger::Touch } else { trigger });
                jobs.extend(self.callbacks(id, name).into_iter().map(|callable| Change {
                    node: callable.node,
                    target: ChangeTarget::Job(Job::Call(callable, None)),
                    trigger,
                    position: 0,
                    throws: false,
                }));
            }
        }
        jobs
    }

    /// An add-on knows nothing of the player, unless it is a part of them.
    fn is_surveyed(&self, id: usize) -> bool {
        let instance = &self.instances[id];
        instance.script.is_some_and(|it| instance.is_of_player || !self.is_add_on(it))
    }

    pub(super) fn is_add_on(&self, script: usize) -> bool {
        self.library.scripts[script].path.starts_with("res://addons/")
    }

    fn do_job(&mut self, job: &Job<'a>, node: Node<'a>) {
        match job {
            Job::Call(callable, given) => _ = self.invoke(callable, given.clone(), node),
            Job::Timeout(id) => self.emit(Some(*id), "timeout", Some(Vec::new()), node),
            Job::Animation(id, name) => self.survey_animation(*id, name.as_deref(), node),
        }
    }

    /// Surveys all that the spawn and a tick set going, and whatever else the engine calls. Gives the
    /// doubts that stand whatever the movement depends on.
    pub(super) fn survey(&mut self, of_tick: Vec<Change<'a>>) -> Vec<usize> {
        let mut waiting =
            [of_tick, self.findings.of_spawn.clone(), self.engine_callbacks()].concat();
        let (mut done, mut raised) = (Vec::<(Trigger, Job)>::new(), Vec::new());
        while let Some(change) = waiting.pop() {
            let (ChangeTarget::Job(job), Some(trigger)) = (&change.target, change.trigger) else {
                raised.extend(self.doubt_of_change(&change));
                continue;
            };
            if done.iter().any(|(own, other)| *own == trigger && other.is_same(job)) {
                continue;
            }
            // A function may have itself called again and again, with a new number each time.
            if let Job::Call(callable, Some(_)) = job
                && calls_of(&done, callable) >= MAX_VARIANTS
            {
                waiting.push(Change {
                    target: ChangeTarget::Job(Job::Call(callable.clone(), None)),
                    ..change
                });
                continue;
            }
            done.push((trigger, job.clone()));
            let mut run = self.run(Pass::SideEffects(trigger), |it| it.do_job(job, change.node));
            if run.is_too_long && trigger != Trigger::Touch {
                let cause = format!("{} is too long to see all that it does", subject(change.node));
                raised.push(self.doubt(change.node, cause, &self.advice(COVERED, change.node)));
            }
            if let Job::Call(callable, _) = job
                && trigger == Trigger::Frame
                && self.instances[callable.instance].role == Tracking::Followed
                && run.changes.iter().any(|it| matches!(it.target, ChangeTarget::Death))
            {
                self.findings.lethal.insert(callable.instance);
                run.changes.clear();
            }
            let is_throw = |it: &Change<'a>| matches!(it.target, ChangeTarget::Member { key, .. } if self.is_speed(key));
            let throws = change.throws || run.changes.iter().any(is_throw);
            waiting.extend(run.changes.into_iter().map(|it| Change { throws, ..it }));
        }
        raised
    }

    /// Gives the doubt that a change is in any case. One of a member is kept, in case that matters.
    fn doubt_of_change(&mut self, change: &Change<'a>) -> Option<usize> {
        let node = change.node;
        match (&change.target, change.trigger) {
            (&ChangeTarget::Body(doubt), None) => Some(doubt),
            (ChangeTarget::Body(_), Some(trigger)) if trigger != Trigger::Touch => {
                Some(self.doubt_change(node, None))
            }
            (ChangeTarget::Death, Some(Trigger::Frame | Trigger::Clock)) => {
                let cause =
                    format!("{} ends the attempt at a time that is not modelled", subject(node));
                Some(self.doubt(node, cause, &self.advice(COVERED, node)))
            }
            (&ChangeTarget::Member { key, is_unchanged }, Some(trigger)) => {
                let findings = &mut self.findings;
                if is_unchanged && !findings.ticked.contains(&key) {
                    return None;
                }
                findings.volatile.insert(key);
                if !self.is_answered_for(key, trigger, change) {
                    let doubt = match trigger {
                        Trigger::Touch => self.doubt_power_up(key, node),
                        _ => self.doubt_change(node, Some(key)),
                    };
                    self.doubt_member(key, doubt);
                }
                None
            }
            _ => None,
        }
    }

    fn doubt_member(&mut self, key: MemberKey<'a>, doubt: usize) {
        let place = |doubt: usize| (self.remarks[doubt].file, self.remarks[doubt].line);
        let doubts = self.findings.doubted.entry(key).or_default();
        if doubts.iter().all(|&own| place(own) != place(doubt)) {
            doubts.push(doubt);
        }
    }

    fn is_speed(&self, (id, name): MemberKey<'a>) -> bool {
        let speed = &self.player.speed;
        id == PLAYER && (speed.vector == Some(name) || speed.numbers.contains(&Some(name)))
    }

    /// A piece can stop or kill the player, and can throw them, with what that does to the variables
    /// of their ticks. No piece gives them a move or changes one.
    fn is_answered_for(
        &self,
        key @ (id, name): MemberKey<'a>,
        trigger: Trigger,
        change: &Change,
    ) -> bool {
        let (throws, code) = (change.throws, syntax::excerpt(change.node));
        let instance = &self.instances[id];
        let Some(member) = instance.members.get(name) else { return true };
        let is_state = match instance.engine_class {
            "Timer" => throws || words::says_in_play(instance.name, 0.0, false),
            _ if words::has_any(name, &["state"]) => {
                throws || words::is_of_terrain(&code) || words::is_of_stop(&code)
            }
            _ if member.declaration.is_none() && id != PLAYER => true,
            _ => self.findings.assigned.contains(&key) && throws,
        };
        match trigger {
            Trigger::Touch => member.says_in_play(name) || words::is_of_terrain(name) || is_state,
            Trigger::OptionalInput => member.says_in_play(name),
            _ => false,
        }
    }

    fn doubt_power_up(&mut self, key: MemberKey<'a>, node: Node<'a>) -> usize {
        let cause = format!(
            "{} changes `{}` on a touch, which no piece of the legend does",
            subject(node),
            self.name_of(key)
        );
        self.doubt(node, cause, &self.advice("if no level needs that", node))
    }

    /// With no member, it is of the body.
    fn doubt_change(&mut self, node: Node<'a>, key: Option<MemberKey<'a>>) -> usize {
        let changed = match key {
            Some(key) => format!("`{}`", self.name_of(key)),
            None => "where the player is, or how they collide,".into(),
        };
        let cause = match node.kind() {
            SyntaxKind::SourceFile => format!(
                "an animation that plays by itself changes {}",
                changed.trim_end_matches(',')
            ),
            _ => format!(
                "{} changes {changed} at a time that the script does not show, as on a signal",
                subject(node)
            ),
        };
        self.doubt(node, cause, &self.advice(COVERED, node))
    }

    /// With no scene to say what calls them, any function that the engine does not call may be run.
    pub(super) fn survey_by_text(&mut self) {
        for (name, node) in self.player.written_from_outside() {
            let key = (name != BODY).then_some((PLAYER, name));
            let doubt = self.doubt_change(node, key);
            match key {
                Some(key) => self.doubt_member(key, doubt),
                None => self.raised.push(doubt),
            }
        }
    }
}

fn calls_of(done: &[(Trigger, Job)], callable: &Callable) -> usize {
    done.iter().filter(|(_, job)| matches!(job, Job::Call(own, _) if own.is_same(callable))).count()
}

fn subject(node: Node) -> String {
    match node.kind() {
        SyntaxKind::FuncDecl => format!("`{}`", syntax::name(node)),
        _ => format!("`{}`", syntax::excerpt(node)),
    }
}
