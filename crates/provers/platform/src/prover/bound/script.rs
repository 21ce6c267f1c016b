//! A controller's program on a box of states.
//!
//! The velocity is a range, as in any box. Booleans, enums and counters are a part of the box's
//! class, and any other member stands for all the values that it can have.

use super::Precision;
use crate::controller::{
    Action, Contacts, FIRST_MEMBER, Frame, Instruction, Interpreter, Interval, MOTION,
    MemberValues, Number, ProgramAnalysis, Readings, Register, VELOCITY, bit, member_bits,
};
use crate::geometry::Span;
use crate::{Controller, Level, Movement};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The results of this many runs are kept. Most boxes have the speeds of some box before them.
const MAX_REMEMBERED: usize = 20_000;

/// What a program is told as it goes on.
pub(super) struct ScriptInputs {
    pub(super) contacts: Contacts,
    pub(super) position: [Span; 2],
    pub(super) velocity: [Span; 2],
    pub(super) answer: bool,
}

/// One way in which a program comes to an action, or to its end.
#[derive(Clone, Copy)]
pub(super) struct ScriptStep {
    pub(super) action: Option<Action>,
    pub(super) velocity: [Span; 2],
    pub(super) motion: [Span; 2],
    /// At the end, the index of the members' values.
    pub(super) memory: u32,
}

/// Where a run of a tick has got to in a program.
#[derive(Clone, Copy)]
pub(crate) enum ScriptPosition {
    Start,
    /// At the action of the step with this index.
    After(usize),
}

pub(super) struct IntervalMachine<'a> {
    controller: &'a Controller,
    movement: &'a Movement,
    analysis: &'a ProgramAnalysis,
    /// The registers of the members that are not counted.
    forgotten: u64,
    /// The ranges of the members, for each class that there is so far.
    memories: Vec<Vec<Interval>>,
    memory_ids: FxHashMap<Vec<Number>, u32>,
    steps: Vec<(ScriptStep, Frame)>,
    /// For all that a run begins with, its part of `steps`.
    runs: FxHashMap<Vec<u64>, Range<usize>>,
    /// Kept only to spare allocations.
    key: Vec<u64>,
}

impl<'a> IntervalMachine<'a> {
    pub(super) fn new(level: &'a Level, precision: Precision) -> Option<Self> {
        let controller = level.blueprint.controller.as_ref()?;
        let analysis =
            level.program_analysis.get_or_init(|| ProgramAnalysis::new(&controller.program));
        let members =
            (FIRST_MEMBER..).zip(controller.program.members.iter().zip(&analysis.member_ranges));
        let forgotten = members.filter(|(_, (member, member_range))| {
            member_range.count > precision.max_counter_values
                || member.follows_buttons && !precision.has_exact_buffers
        });
        Some(Self {
            controller,
            movement: &level.blueprint.movement,
            analysis,
            forgotten: forgotten.map(|(register, _)| bit(register)).sum(),
            memories: Vec::new(),
            memory_ids: FxHashMap::default(),
            steps: Vec::new(),
            runs: FxHashMap::default(),
            key: Vec::new(),
        })
    }

    pub(super) fn bytes(&self) -> usize {
        let registers = self.analysis.register_count * size_of::<Interval>();
        self.steps.len() * (size_of::<(ScriptStep, Frame)>() + registers)
            + self.memories.len() * 2 * registers
    }

    /// The index of the ranges that stand for a state's members.
    pub(super) fn memory_of(&mut self, memory: &MemberValues) -> u32 {
        let ranges: Vec<_> = memory.values(&self.controller.program).map(Interval::at).collect();
        self.memory_id(&ranges)
    }

    pub(super) fn memories(&self) -> &[Vec<Interval>] {
        &self.memories
    }

    fn memory_id(&mut self, members: &[Interval]) -> u32 {
        let member_ranges = (FIRST_MEMBER..).zip(members.iter().zip(&self.analysis.member_ranges));
        let widened = member_ranges.map(|(register, (&range, member_range))| {
            match self.forgotten & bit(register) {
                0 => member_range.widened(range),
                _ => member_range.all.hull(range),
            }
        });
        let ranges: Vec<_> = widened.collect();
        let key =
            ranges.iter().flat_map(|range| [range.low, range.high].map(Number::new)).collect();
        *self.memory_ids.entry(key).or_insert_with(|| {
            self.memories.push(ranges);
            self.memories.len() as u32 - 1
        })
    }

    /// No index of a step outlives a tick, so this is the time to make room.
    pub(super) fn begin(&mut self) -> ScriptPosition {
        if self.runs.len() > MAX_REMEMBERED {
            self.runs.clear();
            self.steps.clear();
        }
        ScriptPosition::Start
    }

    pub(super) fn step(&self, index: usize) -> ScriptStep {
        self.steps[index].0
    }

    /// The indices of the steps that can come next.
    #[inline]
    pub(super) fn resume(
        &mut self,
        progress: ScriptPosition,
        memory: u32,
        around: &ScriptInputs,
    ) -> Range<usize> {
        let (origin, takes_velocity) = match progress {
            ScriptPosition::Start => (u64::from(memory), true),
            ScriptPosition::After(index) => (
                (index as u64 + 1) << 32,
                matches!(self.step(index).action, Some(Action::Slide { .. })),
            ),
        };
        let packed = |span: &Span| u64::from(span.low as u32) << 32 | u64::from(span.high as u32);
        self.key.clear();
        self.key
            .extend([origin, u64::from(around.contacts.bits()) << 1 | u64::from(around.answer)]);
        self.key.extend(around.velocity.iter().filter(|_| takes_velocity).map(packed));
        self.key
            .extend(around.position.iter().filter(|_| self.analysis.reads_position).map(packed));
        if let Some(known) = self.runs.get(&self.key) {
            return known.clone();
        }
        let steps = self.run(progress, memory, around, takes_velocity);
        self.runs.insert(self.key.clone(), steps.clone());
        steps
    }

    #[inline(never)]
    fn run(
        &mut self,
        progress: ScriptPosition,
        memory: u32,
        around: &ScriptInputs,
        takes_velocity: bool,
    ) -> Range<usize> {
        let (controller, program) = (self.controller, &*self.controller.program);
        let members = usize::from(FIRST_MEMBER)..usize::from(FIRST_MEMBER) + program.members.len();
        let mut frame = match progress {
            ScriptPosition::Start => {
                let mut registers = vec![Interval::at(0.0); self.analysis.register_count];
                registers[members.clone()].copy_from_slice(&self.memories[memory as usize]);
                Frame { next: 0, registers, asked: 0, held: 0 }
            }
            ScriptPosition::After(index) => {
                let frame = &self.steps[index].1;
                Frame { next: frame.next + 1, ..frame.clone() }
            }
        };
        let [x, y] = around.position;
        let [least, most] =
            [(x.low, y.low), (x.high, y.high)].map(|it| self.movement.middle_in_pixels(it));
        let readings = Readings {
            contacts: around.contacts.readings().map(Interval::at),
            position: [0, 1].map(|axis| Interval { low: least[axis], high: most[axis] }),
            answer: Interval::at(around.answer.into()),
        };
        let interpreter = Interpreter {
            program,
            liveness: &self.analysis.liveness,
            exact: bit(VELOCITY[1]) | bit(MOTION[1]) | member_bits(program),
            loose: bit(VELOCITY[0]) | bit(MOTION[0]) | self.forgotten,
        };
        let in_pixels = |Span { low, high }| Interval {
            low: controller.speed_in_pixels(low),
            high: controller.speed_in_pixels(high),
        };
        let mut paused = Vec::new();
        if takes_velocity {
            let is_cut = self.analysis.reuses_speed && frame.next < program.instructions.len();
            frame.registers[usize::from(VELOCITY[1])] = in_pixels(around.velocity[1]);
            for part in parts(around.velocity[0], is_cut) {
                frame.registers[usize::from(VELOCITY[0])] = in_pixels(part);
                interpreter.run(frame.clone(), &readings, &mut paused);
            }
        } else {
            interpreter.run(frame, &readings, &mut paused);
        }

        let first = self.steps.len();
        for frame in paused {
            let action = match program.instructions.get(frame.next) {
                Some(&Instruction::Act(action)) => Some(action),
                _ => None,
            };
            let in_units = |registers: [Register; 2], convert: fn(&Controller, f64) -> i32| {
                registers.map(|register| {
                    let Interval { low, high } = frame.registers[usize::from(register)];
                    Span { low: convert(controller, low), high: convert(controller, high) }
                })
            };
            let step = ScriptStep {
                action,
                velocity: in_units(VELOCITY, Controller::speed_in_units),
                motion: in_units(MOTION, Controller::length_in_units),
                memory: action
                    .map_or_else(|| self.memory_id(&frame.registers[members.clone()]), |_| memory),
            };
            self.steps.push((step, frame));
        }
        first..self.steps.len()
    }
}

/// A range whole, or cut into parts that double in width from each end.
///
/// Where a speed is used twice, a part's result is too wide by some share of the part's own width. A
/// part is no wider than its distance from the end, so that seldom shows past the result of the end
/// itself, which is exact.
fn parts(mut range: Span, is_cut: bool) -> Vec<Span> {
    let (mut parts, mut width) = (Vec::new(), 1);
    while is_cut && range.high - range.low >= 2 * width {
        parts.push(Span { low: range.low, high: range.low + width - 1 });
        parts.push(Span { low: range.high - width + 1, high: range.high });
        range = range.widened(-width);
        width *= 2;
    }
    parts.push(range);
    parts
}
