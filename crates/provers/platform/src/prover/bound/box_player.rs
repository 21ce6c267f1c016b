//! The [`Player`] that is a box of states: a range for each number, and exact values for the rest.
//!
//! Each primitive keeps one promise. Take any state in the box. Among the primitive's branches
//! there is one that gives the state's own answer, and whose box holds the state's own result.
//!
//! - A question with one answer throughout the box changes nothing.
//! - A question with both answers is a branch (`branches.rs`). Each side keeps at least the states
//!   that give its answer.
//! - A monotone function takes a range to the range between the images of its ends.
//! - A sum takes two ranges to the range between the sums of their ends.
//! - What the box does not track, such as the buttons, has both answers.
//!
//! `tests.rs` holds each primitive to this. Nothing else in the bound on boxes knows a rule.

use super::Precision;
use super::branches::Branches;
use super::facts::{Fact, Facts};
use super::rounded::SlideStart;
use super::script::{IntervalMachine, ScriptInputs, ScriptPosition};
use crate::controller::Action;
use crate::geometry::Span;
use crate::sim::engines::rounded::Slide;
use crate::sim::kernel::{Certainty, ClockValue, Flags, Intent, Intents, Mode, Player, Timer, Var};
use crate::terrain::{Track, Trigger, TriggerRole};
use crate::{Area, Controller, Length, Level, State, Ticks};

/// What is the same for all the states of a box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct DiscreteState {
    pub(super) mode: Mode,
    /// The persistent flags, if the bound tells them apart.
    pub(super) flags: Flags,
    pub(super) phase: Option<Phase>,
    /// The timer that was started last, if the bound counts it.
    pub(super) timer: Timer,
    /// Whether the player has just been put here, and has yet to sense what is there.
    pub(super) is_spawn: bool,
    /// The index of the ranges of a script's members.
    pub(super) memory: u32,
}

/// The level clock, less whole cycles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Phase {
    pub(super) time: u16,
    pub(super) cycle: u16,
}

/// One streak that is known to have lasted at least so long. With no ticks, none is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Streak {
    pub(super) counter: u8,
    pub(super) ticks: u8,
}

/// The variables that last from tick to tick.
pub(super) const STATE_VARS: usize = Var::Move as usize;

/// A set of states between two ticks.
#[derive(Clone, Copy, Debug)]
pub(super) struct StateBox {
    pub(super) class: DiscreteState,
    pub(super) streak: Streak,
    pub(super) vars: [Span; STATE_VARS],
}

impl StateBox {
    pub(super) fn around(state: &State, precision: Precision) -> Self {
        let flags = if precision.has_exact_flags { state.flags } else { 0 };
        Self {
            class: DiscreteState { mode: state.mode, flags, ..DiscreteState::default() },
            streak: Streak::default(),
            vars: [state.x, state.y, state.velocity_x, state.velocity_y, state.charge]
                .map(Span::at),
        }
    }
}

/// What does not change from one box to the next.
#[derive(Clone, Copy)]
pub(super) struct BoxSettings {
    pub(super) precision: Precision,
    /// The most that a box grows in height by being put on a slope.
    pub(super) cell_height: Length,
    /// The ticks after which all that is timed is as it began, if that is soon enough to be of use.
    pub(super) cycle: Option<u16>,
}

impl BoxSettings {
    pub(super) fn new(level: &Level, precision: Precision, cell_height: Length) -> Self {
        const LONGEST_CYCLE: u32 = 1_440;
        let cycle = level.hints.cycle.filter(|&cycle| cycle <= LONGEST_CYCLE).map(|it| it as u16);
        Self { precision, cell_height, cycle }
    }
}

/// A box during one run of a tick.
pub(super) struct BoxPlayer<'e, 'a> {
    pub(super) class: DiscreteState,
    streak: Streak,
    vars: [Span; Var::COUNT],
    /// The intents that have been asked about, and those of them that are wanted.
    asked: Intents,
    wanted: Intents,
    has_asked_time: bool,
    pub(super) is_ruled_out: bool,
    settings: &'e BoxSettings,
    branches: &'e mut Branches,
    pub(super) facts: &'e mut Facts,
    script: Option<&'e mut IntervalMachine<'a>>,
}

impl<'e, 'a> BoxPlayer<'e, 'a> {
    #[inline]
    pub(super) fn new(
        from: &StateBox,
        settings: &'e BoxSettings,
        branches: &'e mut Branches,
        facts: &'e mut Facts,
        script: Option<&'e mut IntervalMachine<'a>>,
    ) -> Self {
        let mut vars = [Span::at(0); Var::COUNT];
        vars[..STATE_VARS].copy_from_slice(&from.vars);
        Self {
            class: from.class,
            streak: from.streak,
            vars,
            asked: 0,
            wanted: 0,
            has_asked_time: false,
            is_ruled_out: false,
            settings,
            branches,
            facts,
            script,
        }
    }

    /// What the clock does as a tick begins.
    #[inline]
    pub(super) fn pass_time(&mut self) {
        if let Some(Phase { time, cycle }) = &mut self.class.phase {
            *time = (*time + 1) % *cycle;
        }
        let timer = &mut self.class.timer;
        timer.ticks_left = timer.ticks_left.saturating_sub(1);
        timer.id *= u16::from(timer.ticks_left > 0);
    }

    /// The box at the end of the tick, without the variables that last for one tick only.
    #[inline]
    pub(super) fn finish(&self) -> StateBox {
        // A player who stands clear of all that is timed could wait for any phase.
        let may_wait = self.class.mode.has_footing() && !self.has_asked_time;
        StateBox {
            class: DiscreteState {
                phase: self.class.phase.filter(|_| !may_wait),
                is_spawn: false,
                ..self.class
            },
            streak: self.streak,
            vars: std::array::from_fn(|index| self.vars[index]),
        }
    }

    #[inline(always)]
    fn either(&mut self) -> bool {
        self.choose(2) == 0
    }

    #[inline(always)]
    fn choose(&mut self, count: u32) -> u32 {
        if self.is_ruled_out || count == 1 { 0 } else { self.branches.choose(count) }
    }

    /// The clock as a piece with a period sees it. A bound that counts phases tries each in turn.
    fn time(&mut self, period: Ticks) -> ClockValue {
        if !self.settings.precision.has_exact_phases {
            return ClockValue::Any;
        }
        let is_taken = std::mem::replace(&mut self.has_asked_time, true);
        if let Some(phase) = self.class.phase.filter(|phase| u32::from(phase.cycle) % period == 0) {
            return ClockValue::At(phase.time.into());
        }
        // A box has one phase. Trying every pair for two unrelated periods would only be forgotten.
        if is_taken {
            return ClockValue::Any;
        }
        let shared = self.settings.cycle.filter(|&cycle| u32::from(cycle) % period == 0);
        let Some(cycle) = shared.or(u16::try_from(period).ok()) else { return ClockValue::Any };
        let time = self.choose(cycle.into());
        self.class.phase = Some(Phase { time: time as u16, cycle });
        ClockValue::At(time)
    }

    /// Narrows a variable to the values that pass a test, which changes at most once and is passed
    /// by one end of the range.
    fn narrow(&mut self, var: Var, passes: impl Fn(i32) -> bool) {
        let range = &mut self.vars[var as usize];
        debug_assert!(
            passes(range.low) || passes(range.high),
            "an answer is given only if some state has it"
        );
        let (mut good, mut bad, end) = match (passes(range.low), passes(range.high)) {
            (true, true) => return,
            (true, false) => (range.low, range.high, &mut range.high),
            (false, _) => (range.high, range.low, &mut range.low),
        };
        while good.abs_diff(bad) > 1 {
            let middle = good.midpoint(bad);
            *if passes(middle) { &mut good } else { &mut bad } = middle;
        }
        *end = good;
    }

    fn find(&mut self, fact: Fact) {
        if !self.is_ruled_out {
            self.facts.find(fact);
        }
    }
}

/// The range of a monotone function is that of its values at the two ends.
#[inline(always)]
fn image(range: Span, f: impl Fn(i32) -> i32) -> Span {
    Span::at(f(range.low)).hull(Span::at(f(range.high)))
}

fn bits(flags: Flags) -> impl Iterator<Item = u8> {
    let rest = std::iter::successors(Some(flags), |flags| Some(flags & flags.wrapping_sub(1)));
    rest.take_while(|&flags| flags != 0).map(|flags| flags.trailing_zeros() as u8)
}

impl Player for BoxPlayer<'_, '_> {
    type Machine = ScriptPosition;

    #[inline(always)]
    fn mode(&self) -> &Mode {
        &self.class.mode
    }

    #[inline(always)]
    fn mode_mut(&mut self) -> &mut Mode {
        &mut self.class.mode
    }

    #[inline(always)]
    fn range(&self, var: Var) -> Span {
        self.vars[var as usize]
    }

    #[inline(always)]
    fn at_least(&mut self, var: Var, value: i32) -> bool {
        let Span { low, high } = self.range(var);
        if low >= value || high < value {
            return low >= value;
        }
        let answer = self.either();
        self.vars[var as usize] =
            if answer { Span { low: value, high } } else { Span { low, high: value - 1 } };
        answer
    }

    /// Let `var` be in `a..=b`, and `f(other)` in `m..=n`. If `a > n` every state says yes, and if
    /// `b <= m` every state says no. Otherwise both ranges are narrowed:
    ///
    /// - Yes needs `var > f(other) >= m`, and `f(other) < var <= b`.
    /// - No needs `var <= f(other) <= n`, and `f(other) >= var >= a`.
    ///
    /// Since `f` is monotone, the values of `other` that are left are a range.
    #[inline]
    fn exceeds(&mut self, var: Var, other: Var, f: impl Fn(i32) -> i32) -> bool {
        let (own, limits) = (self.range(var), image(self.range(other), &f));
        if own.low > limits.high || own.high <= limits.low {
            return own.low > limits.high;
        }
        let answer = self.either();
        if answer {
            self.vars[var as usize].low = own.low.max(limits.low + 1);
            self.narrow(other, |value| own.high > f(value));
        } else {
            self.vars[var as usize].high = own.high.min(limits.high);
            self.narrow(other, |value| own.low <= f(value));
        }
        answer
    }

    #[inline(always)]
    fn map(&mut self, to: Var, from: Var, f: impl Fn(i32) -> i32) {
        let range = self.range(from);
        let result = image(range, &f);
        debug_assert!(
            result.has(f(range.low.midpoint(range.high))),
            "the function of a `map` must never rise, or never fall"
        );
        self.vars[to as usize] = result;
    }

    /// The box around a long piece of a slanted line has corners far from it, so the line is cut up.
    fn put_on(&mut self, to: Var, from: Var, f: impl Fn(i32) -> i32) {
        loop {
            let range = self.range(from);
            let result = image(range, &f);
            if to != Var::Y || result.high - result.low <= self.settings.cell_height {
                self.vars[to as usize] = result;
                return;
            }
            self.at_least(from, range.low + (range.high - range.low) / 2 + 1);
        }
    }

    #[inline(always)]
    fn add(&mut self, to: Var, from: Var) {
        let (own, other) = (self.range(to), self.range(from));
        self.vars[to as usize] = Span { low: own.low + other.low, high: own.high + other.high };
    }

    #[inline(always)]
    fn steer(&mut self, to: Var, f: impl Fn(i32, i32) -> i32) {
        let velocity = self.range(Var::VelocityX);
        let [left, still, right] = [-1, 0, 1].map(|held| image(velocity, |speed| f(speed, held)));
        self.vars[to as usize] = left.hull(still).hull(right);
    }

    fn may_be_either(&mut self) -> bool {
        self.either()
    }

    fn slide_rounded(&mut self, slide: &Slide) {
        if self.is_ruled_out {
            return;
        }
        self.at_least(Var::VelocityX, 0);
        self.at_least(Var::VelocityY, 0);
        let ([x, y, velocity_x, velocity_y, ..], snap) = (self.vars, self.range(Var::MotionY));
        let start =
            SlideStart { position: [x, y], velocity: [velocity_x, velocity_y], snap: snap.high };
        let count = self.branches.last_slide.results(slide, start).len();
        if count == 0 {
            return self.rule_out();
        }
        let index = self.choose(count as u32) as usize;
        let moved = self.branches.last_slide.results[index];
        self.vars[..4].copy_from_slice([moved.position, moved.velocity].as_flattened());
        (self.class.mode.contacts, self.class.mode.footing) = (moved.contacts, moved.footing);
    }

    fn rule_out(&mut self) {
        self.is_ruled_out = true;
    }

    #[inline(always)]
    fn wants(&mut self, intent: Intent) -> bool {
        if self.asked & intent.bit() == 0 {
            self.asked |= intent.bit();
            self.wanted |= intent.bit() * Intents::from(self.either());
        }
        self.wanted & intent.bit() != 0
    }

    #[inline(always)]
    fn take_jump(&mut self) {}

    #[inline(always)]
    fn face(&mut self, _: Option<i32>) {}

    fn follow(&mut self, track: &Track) {
        let times = track.period().filter(|&period| period > 1).map(|period| self.time(period));
        let pose = match times {
            Some(ClockValue::At(clock)) => track.pose(clock).map(Span::at),
            _ => {
                // The clock only goes on from where the bound begins, until a death.
                let from = self.facts.from.clock;
                let is_any =
                    from == 0 || track.period().is_some() || self.facts.may_hold(Fact::Respawned);
                let parts = track.parts_from(if is_any { 0 } else { from });
                parts[self.choose(parts.len() as u32) as usize].pose
            }
        };
        self.vars[Var::PieceX as usize..].copy_from_slice(&pose);
    }

    fn is_time(&mut self, period: Ticks, holds: impl Fn(u32) -> bool) -> bool {
        match self.time(period) {
            ClockValue::At(clock) => holds(clock),
            ClockValue::Any => self.either(),
        }
    }

    /// A box counts a streak only while it surely goes on for all of its states, so the count is a
    /// lower bound. A death is noted as soon as the streak might go on for any.
    fn streak(
        &mut self,
        counter: usize,
        limit: u8,
        period: Ticks,
        judge: impl Fn(Area, ClockValue) -> Certainty,
    ) -> bool {
        let (x, y) = (self.range(Var::X), self.range(Var::Y));
        let positions = Area { left: x.low, top: y.low, right: x.high + 1, bottom: y.high + 1 };
        let mut sight = judge(positions, ClockValue::Any);
        if sight == Certainty::Perhaps && self.settings.precision.has_exact_phases {
            sight = judge(positions, self.time(period));
        }
        if sight != Certainty::Never && !self.is_ruled_out {
            // The streak may have begun at any time before.
            self.facts.reach.exposures[counter] = true;
            self.facts.note_death(self.class.mode.gifts, self.class.flags);
        }
        let is_free = self.streak.ticks == 0 || usize::from(self.streak.counter) == counter;
        if sight == Certainty::Always && is_free && self.settings.precision.has_exact_counters {
            self.streak =
                Streak { counter: counter as u8, ticks: self.streak.ticks.saturating_add(1) };
            return self.streak.ticks >= limit;
        }
        self.end_streak(counter);
        false
    }

    #[inline]
    fn end_streak(&mut self, counter: usize) {
        if usize::from(self.streak.counter) == counter {
            self.streak = Streak::default();
        }
    }

    /// With loose flags, those of the first state are surely set, and any that some box has set may
    /// be.
    fn has_flags(&mut self, flags: Flags, count: u32) -> bool {
        let is_enough = |set: Flags| (set & flags).count_ones() >= count;
        if self.settings.precision.has_exact_flags {
            return is_enough(self.class.flags);
        }
        if is_enough(self.facts.from.flags) {
            return true;
        }
        if is_enough(self.facts.persistent) {
            return self.either();
        }
        bits(flags & !self.facts.persistent)
            .for_each(|flag| self.facts.wait_for(Fact::Persistent(flag)));
        false
    }

    fn set_flags(&mut self, flags: Flags) {
        if self.settings.precision.has_exact_flags {
            self.class.flags |= flags;
        }
        bits(flags & !self.facts.persistent).for_each(|flag| self.find(Fact::Persistent(flag)));
    }

    fn has_transient_flag(&mut self, flag: usize) -> bool {
        if self.facts.from.transient.has(flag) && !self.facts.may_hold(Fact::Respawned) {
            return true;
        }
        self.facts.may_hold(Fact::Transient(flag as u16)) && self.either()
    }

    fn set_transient_flag(&mut self, flag: usize) {
        self.find(Fact::Transient(flag as u16));
    }

    fn has_time_left(&mut self, timer: u16, ticks: u16) -> bool {
        match self.class.timer {
            Timer { id, ticks_left } if id == timer && ticks_left > 0 => ticks_left > ticks,
            _ => self.facts.may_hold(Fact::Running(timer)) && self.either(),
        }
    }

    fn start_timer(&mut self, id: u16, ticks_left: u16) {
        let mut uncounted = Timer { id, ticks_left };
        if self.settings.precision.has_exact_counters {
            uncounted = std::mem::replace(&mut self.class.timer, uncounted);
            uncounted.ticks_left *= u16::from(uncounted.id != id);
        }
        if uncounted.ticks_left > 0 {
            self.find(Fact::Running(uncounted.id));
        }
    }

    fn collect(&mut self, _: usize) {
        if !self.facts.reach.pickups.contains(&false) {
            self.find(Fact::EveryPickup);
        }
    }

    fn has_every_pickup(&mut self, _: usize) -> bool {
        self.facts.may_hold(Fact::EveryPickup) && self.either()
    }

    /// Touching it has been noted, and any that has been touched may be the last.
    fn take_checkpoint(&mut self, _: usize) {}

    fn note_touch(&mut self, trigger: Trigger) {
        if trigger.role != TriggerRole::Other && !self.is_ruled_out {
            self.facts.has_grown |= self.facts.reach.note(trigger.role);
        }
    }

    fn begin_script(&mut self, _: &Level, _: &Controller) -> ScriptPosition {
        self.script.as_mut().map_or(ScriptPosition::Start, |script| script.begin())
    }

    fn resume_script(
        &mut self,
        _: &Level,
        _: &Controller,
        progress: &mut ScriptPosition,
        answer: bool,
    ) -> Option<Action> {
        let around = ScriptInputs {
            contacts: self.class.mode.contacts,
            position: [Var::X, Var::Y].map(|var| self.range(var)),
            velocity: [Var::VelocityX, Var::VelocityY].map(|var| self.range(var)),
            answer,
        };
        let steps = self.script.as_mut()?.resume(*progress, self.class.memory, &around);
        let index = steps.start + self.choose(steps.len() as u32) as usize;
        let step = self.script.as_ref()?.step(index);
        self.vars[Var::VelocityX as usize..][..2].copy_from_slice(&step.velocity);
        self.vars[Var::MotionX as usize..][..2].copy_from_slice(&step.motion);
        (self.class.memory, *progress) = (step.memory, ScriptPosition::After(index));
        step.action
    }
}
