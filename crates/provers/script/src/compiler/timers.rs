//! `Timer` nodes, and the timers of `create_timer`. A frame is taken to be drawn for each tick.

use super::calls::Callable;
use super::instances::{Instance, InstanceMember, Tracking};
use super::side_effects::{Job, Trigger};
use super::value::{Binding, Value, ValueType};
use super::{Compiler, Pass};
use crate::syntax::Node;
use levelproof_platform::controller::{Op, Operand, Test};

/// The member that holds a timer's seconds, as the engine does.
pub(super) const COUNTDOWN: &str = "countdown";
/// What that holds while it is stopped.
pub(super) const STOPPED: f64 = -1.0;

/// The members that hold a wait's bits.
const WORDS: [&str; 4] = ["wait", "wait 2", "wait 3", "wait 4"];
/// A number holds this many exactly, and stays under `LARGEST`.
const WORD_BITS: usize = 48;

/// Code that is run some ticks after each time that a tick asks for it.
///
/// It may be asked for again before then, so one countdown would not do. There is a bit for each tick to
/// come, and all move down by one at the end of a tick.
pub(super) struct Wait<'a> {
    rest: Callable<'a>,
    ticks: usize,
    /// The instance whose members hold the bits.
    holder: usize,
}

fn has_same_locals(one: &Callable, other: &Callable) -> bool {
    let is_same = |pair: (&(&str, Binding), &(&str, Binding))| match (&pair.0.1, &pair.1.1) {
        (Binding::Fixed(Value::Unknown { .. }), Binding::Fixed(Value::Unknown { .. })) => true,
        (Binding::Fixed(one), Binding::Fixed(other)) => one == other || one.is_always(other),
        _ => false,
    };
    one.captured.iter().zip(&other.captured).all(is_same)
}

impl<'a> Compiler<'a> {
    /// Compiles something that happens only if a test of two numbers holds.
    pub(super) fn only_if(
        &mut self,
        test: Test,
        values: [&Value; 2],
        compile: impl FnOnce(&mut Self),
    ) {
        let (otherwise, guard) = (self.code.label(), self.guard);
        let (test, operands) = test.negated(values.map(|value| self.parts(value)[0]));
        self.code.jump_if(test, operands, otherwise);
        if self.code.is_used(otherwise) {
            self.guard = super::Guard::Other;
        }
        if self.code.is_reachable {
            compile(self);
        }
        self.guard = guard;
        self.code.place(otherwise);
    }

    /// Whether the program counts a timer down. Those of the rest of a level would only make the states
    /// many, so what they do is surveyed.
    pub(super) fn is_counted(&self, id: usize) -> bool {
        let instance = &self.instances[id];
        instance.engine_class == "Timer"
            && instance.is_of_player
            && instance.role == Tracking::Followed
    }

    pub(super) fn time_left(&mut self, id: usize, node: Node<'a>) -> Value {
        let countdown = self.read_member(id, COUNTDOWN, node);
        self.apply(Op::Max, &[&countdown, &Value::float(0.0)])
    }

    pub(super) fn timer_method(
        &mut self,
        id: usize,
        name: &str,
        arguments: &[Value],
        node: Node<'a>,
    ) -> Option<Value> {
        match (name, arguments) {
            ("start", []) => self.start_timer(id, node),
            ("start", [seconds]) => {
                self.only_if(Test::Less, [&Value::float(0.0), seconds], |compiler| {
                    compiler.write_member((id, "wait_time"), None, seconds.clone(), node)
                });
                self.start_timer(id, node);
            }
            ("stop", []) => self.write_member((id, COUNTDOWN), None, Value::float(STOPPED), node),
            ("get_time_left", []) => return Some(self.time_left(id, node)),
            ("is_stopped", []) => {
                let countdown = self.read_member(id, COUNTDOWN, node);
                let runs = self.exceeds(&countdown, &Value::float(0.0));
                return Some(self.compute(
                    Op::Subtract,
                    ValueType::Bool,
                    &[&Value::float(1.0), &runs],
                ));
            }
            _ => return None,
        }
        Some(self.unknown(node))
    }

    fn start_timer(&mut self, id: usize, node: Node<'a>) {
        if !self.is_counted(id) || matches!(self.pass, Pass::SideEffects(_)) {
            self.may_change((id, COUNTDOWN), node);
            return self.put_off(Trigger::Clock, Job::Timeout(id), node);
        }
        let seconds = self.read_member(id, "wait_time", node);
        self.write_member((id, COUNTDOWN), None, seconds, node);
    }

    /// Starts a timer that starts itself, as it comes into the tree.
    pub(super) fn autostart(&mut self, id: usize, node: Node<'a>) {
        if self.instances[id].engine_class == "Timer" {
            let starts = self.read_member(id, "autostart", node);
            self.only_if(Test::Unequal, [&starts, &Value::bool(false)], |it| {
                it.start_timer(id, node)
            });
        }
    }

    /// Whether a timer counts with the physics, and so before any `_process`.
    pub(super) fn counts_with_physics(&self, id: usize) -> bool {
        let name = if self.player.is_godot3 { "process_mode" } else { "process_callback" };
        self.instances[id].saved(name).and_then(|it| it.number()) == Some(0.0)
    }

    /// As `Timer::_notification` has it: the time runs out once less than nothing is left.
    pub(super) fn count_down(&mut self, id: usize) {
        let (node, zero) = (self.player.files[0].tree.root(), Value::float(0.0));
        let [countdown, is_paused] = [COUNTDOWN, "paused"].map(|it| self.read_member(id, it, node));
        self.only_if(Test::AtMost, [&zero, &countdown], |compiler| {
            compiler.only_if(Test::Equal, [&is_paused, &zero], |compiler| {
                let left = compiler.apply(Op::Subtract, &[&countdown, &compiler.delta()]);
                compiler.write_member((id, COUNTDOWN), None, left, node);
                let left = compiler.read_member(id, COUNTDOWN, node);
                compiler.only_if(Test::Less, [&left, &zero], |it| it.time_out(id, &left, node));
            })
        });
    }

    fn time_out(&mut self, id: usize, left: &Value, node: Node<'a>) {
        let (is_one_shot, no) = (self.read_member(id, "one_shot", node), Value::bool(false));
        self.only_if(Test::Unequal, [&is_one_shot, &no], |compiler| {
            compiler.write_member((id, COUNTDOWN), None, Value::float(STOPPED), node)
        });
        self.only_if(Test::Equal, [&is_one_shot, &no], |compiler| {
            let seconds = compiler.read_member(id, "wait_time", node);
            let left = compiler.apply(Op::Add, &[left, &seconds]);
            // One that is shorter than a tick runs out on every tick.
            let left = compiler.apply(Op::Max, &[&left, &Value::float(0.0)]);
            compiler.write_member((id, COUNTDOWN), None, left, node);
        });
        self.emit(Some(id), "timeout", Some(Vec::new()), node);
    }

    /// Has some code run after some seconds. Gives whether the program can do that.
    pub(super) fn start_wait(&mut self, rest: &Callable<'a>, seconds: f64, node: Node<'a>) -> bool {
        // As `SceneTree::process_timers` has it, the time runs out once nothing is left.
        let delta = self.seconds_per_tick();
        let mut left = std::iter::successors(Some(seconds - delta), |left| Some(left - delta));
        let last = left.by_ref().take(WORDS.len() * WORD_BITS).position(|left| left <= 0.0);
        let is_own = self.pass == Pass::Tick && self.instances[self.this].is_of_player;
        let Some(last) = last.filter(|_| is_own) else { return false };
        let is_it = |it: &&Wait| {
            it.ticks == last + 1 && it.rest.is_same(rest) && has_same_locals(&it.rest, rest)
        };
        let holder = self.waits.iter().find(is_it).map(|it| it.holder).unwrap_or_else(|| {
            let mut holder = Instance::new(crate::syntax::name(rest.function.node), "");
            let word = |&name| {
                (name, InstanceMember::new(Value::float(0.0), Some(ValueType::Float), None))
            };
            holder.members.extend(WORDS[..=last / WORD_BITS].iter().map(word));
            self.instances.push(holder);
            self.waits.push(Wait {
                rest: rest.clone(),
                ticks: last + 1,
                holder: self.instances.len() - 1,
            });
            self.instances.len() - 1
        });
        let (name, bit) =
            (WORDS[last / WORD_BITS], Value::float((1_u64 << (last % WORD_BITS)) as f64));
        let word = self.read_member(holder, name, node);
        self.only_if(Test::Less, [&word, &bit], |compiler| {
            let word = compiler.apply(Op::Add, &[&word, &bit]);
            compiler.write_member((holder, name), None, word, node);
        });
        true
    }

    /// Moves every wait on by a tick, and then runs those that are over.
    pub(super) fn end_waits(&mut self) {
        let mut ended = Vec::new();
        for index in 0..self.waits.len() {
            let Wait { ref rest, ticks, holder } = self.waits[index];
            let (rest, mut carry) = (rest.clone(), Value::scalar(ValueType::Float, Operand::ZERO));
            for name in WORDS[..ticks.div_ceil(WORD_BITS)].iter().rev() {
                let word = self.read_member(holder, name, rest.node);
                let half = self.apply(Op::Multiply, &[&word, &Value::float(0.5)]);
                let half = self.apply(Op::Floor, &[&half]);
                let top = self.apply(
                    Op::Multiply,
                    &[&carry, &Value::float((1_u64 << (WORD_BITS - 1)) as f64)],
                );
                carry = self.apply(Op::Remainder, &[&word, &Value::float(2.0)]);
                let shifted = self.apply(Op::Add, &[&half, &top]);
                self.write_member((holder, name), None, shifted, rest.node);
            }
            ended.push((rest, carry));
        }
        for (rest, is_over) in ended {
            self.only_if(Test::Unequal, [&is_over, &Value::float(0.0)], |compiler| {
                compiler.invoke(&rest, Some(Vec::new()), rest.node);
            });
        }
    }
}
