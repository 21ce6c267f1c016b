//! What is true of a program in any level: how far each member can go, and which are counters.

use super::arithmetic::{Interval, LARGEST, Op};
use super::intervals::{Frame, Interpreter, Liveness, Readings, bit, member_bits};
use super::program::{
    Action, FIRST_MEMBER, Instruction, Number, Operand, Program, Reading, Register, VELOCITY,
};
use rustc_hash::FxHashSet;

/// A member with more values than this is no counter.
pub(crate) const MAX_COUNTS: usize = 256;

/// What a bound can keep of a member.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MemberRange {
    /// Every value that it can have is in this.
    pub(crate) all: Interval,
    /// Where its values are worth telling apart. A countdown that runs on below 0 is just "below".
    pub(crate) counted: Interval,
    /// How many values it has there, or more than `MAX_COUNTS`.
    pub(crate) count: usize,
}

impl MemberRange {
    /// The range that stands for a range of values, of which there are finitely many.
    pub(crate) fn widened(&self, range: Interval) -> Interval {
        let all = self.all.hull(range);
        match range {
            _ if range.high < self.counted.low => {
                Interval { high: self.counted.low.next_down(), ..all }
            }
            _ if range.low > self.counted.high => {
                Interval { low: self.counted.high.next_up(), ..all }
            }
            _ if range.is_exact() => range,
            _ => all,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ProgramAnalysis {
    pub(crate) liveness: Liveness,
    pub(crate) register_count: usize,
    pub(crate) member_ranges: Vec<MemberRange>,
    pub(crate) reads_position: bool,
    /// Whether it uses the sideways speed in a way that a plain range follows badly, as in
    /// `x - x / 10` or `abs(x) < 200`. Each use would stand for any speed in the range.
    pub(crate) reuses_speed: bool,
}

impl ProgramAnalysis {
    pub(crate) fn new(program: &Program) -> Self {
        let mut analysis = Self {
            liveness: Liveness::new(program),
            register_count: program.register_count(),
            member_ranges: Vec::new(),
            reads_position: program.reads(Reading::X) || program.reads(Reading::Y),
            reuses_speed: reuses_speed(program),
        };
        let all = analysis.envelope(program);
        analysis.member_ranges =
            (0..all.len()).map(|member| analysis.member_range(program, &all, member)).collect();
        analysis
    }

    /// The members after a tick in any level. Frames are kept apart by the registers in `exact`.
    fn tick(&self, program: &Program, members: &[Interval], exact: u64) -> Vec<Vec<Interval>> {
        let either = Interval { low: 0.0, high: 1.0 };
        let readings = Readings {
            contacts: [either, either, Interval { low: -1.0, high: 1.0 }],
            position: [Interval::ANY; 2],
            answer: either,
        };
        let kept = usize::from(FIRST_MEMBER)..usize::from(FIRST_MEMBER) + members.len();
        let mut registers = vec![Interval::ANY; self.register_count];
        registers[kept.clone()].copy_from_slice(members);
        let loose = (member_bits(program) | (bit(FIRST_MEMBER) - 1)) & !exact;
        let interpreter = Interpreter { program, liveness: &self.liveness, exact, loose };
        let mut paused = Vec::new();
        interpreter.run(Frame { next: 0, registers, asked: 0, held: 0 }, &readings, &mut paused);
        let end = program.instructions.len();
        while let Some(index) =
            (0..paused.len()).filter(|&it| paused[it].next < end).min_by_key(|&it| paused[it].next)
        {
            let mut frame = paused.swap_remove(index);
            if matches!(program.instructions[frame.next], Instruction::Act(Action::Slide { .. })) {
                frame.registers[..VELOCITY.len()].fill(Interval::ANY);
            }
            frame.next += 1;
            interpreter.run(frame, &readings, &mut paused);
        }
        paused.into_iter().map(|frame| frame.registers[kept.clone()].to_vec()).collect()
    }

    /// Ranges that hold the members at a spawn, and that no tick leaves.
    fn envelope(&self, program: &Program) -> Vec<Interval> {
        /// After these, an end that still moves goes straight to a power of 2, and then to the largest number.
        const PLAIN_ROUNDS: usize = 40;
        const DOUBLING_ROUNDS: usize = 60;
        let mut all: Vec<_> =
            program.members.iter().map(|it| Interval::at(it.initial.get())).collect();
        for round in 0.. {
            let before = all.clone();
            for members in self.tick(program, &before, 0) {
                all.iter_mut().zip(members).for_each(|(own, other)| *own = own.hull(other));
            }
            if all == before {
                break;
            }
            let beyond = |end: f64| match round < DOUBLING_ROUNDS {
                true => ((end.abs() as u64 + 1).next_power_of_two() as f64).min(LARGEST),
                false => LARGEST,
            };
            for (own, before) in all.iter_mut().zip(before).filter(|_| round >= PLAIN_ROUNDS) {
                own.low = if own.low < before.low { -beyond(own.low) } else { own.low };
                own.high = if own.high > before.high { beyond(own.high) } else { own.high };
            }
        }
        all
    }

    /// Follows one member through its values, with all the others anywhere.
    fn member_range(&self, program: &Program, all: &[Interval], member: usize) -> MemberRange {
        let register = FIRST_MEMBER + member as Register;
        let initial = Interval::at(program.members[member].initial.get());
        let followed = |counted| {
            let mut member_range = MemberRange { all: all[member], counted, count: 0 };
            let (mut seen, mut waiting, mut members) =
                (FxHashSet::default(), vec![initial], all.to_vec());
            while let Some(range) = waiting.pop().filter(|_| seen.len() <= MAX_COUNTS) {
                if seen.insert([range.low, range.high].map(Number::new)) {
                    members[member] = range;
                    let results = self.tick(program, &members, bit(register));
                    waiting.extend(
                        results.iter().map(|members| member_range.widened(members[member])),
                    );
                }
            }
            member_range.count = seen.len();
            member_range
        };
        let named =
            constants_beside(program, register).map(Interval::at).fold(initial, Interval::hull);
        let is_bounded = all[member].low > -LARGEST && all[member].high < LARGEST;
        let whole = is_bounded.then(|| followed(Interval::ANY)).filter(|it| it.count <= MAX_COUNTS);
        whole.unwrap_or_else(|| followed(named))
    }
}

/// The constants that a register is set to or compared with.
fn constants_beside(program: &Program, register: Register) -> impl Iterator<Item = f64> {
    let beside = program.instructions.iter().flat_map(move |instruction| match instruction {
        Instruction::Compute(to, Op::Copy, operands) if *to == register => &operands[..1],
        Instruction::JumpIf(_, operands, _) if operands.contains(&Operand::Register(register)) => {
            &operands[..]
        }
        _ => &[],
    });
    beside.filter_map(|operand| operand.constant())
}

fn reuses_speed(program: &Program) -> bool {
    // For each instruction, the registers that may hold something made from the speed.
    let mut derived = vec![0; program.instructions.len() + 1];
    derived[0] = bit(VELOCITY[0]);
    for (index, &instruction) in program.instructions.iter().enumerate() {
        let mut own = derived[index];
        let sources: Vec<_> =
            instruction.sources().into_iter().filter(|&it| own & bit(it) != 0).collect();
        match instruction {
            Instruction::Compute(..) if sources.len() > 1 => return true,
            Instruction::JumpIf(..) if sources.iter().any(|&it| it != VELOCITY[0]) => return true,
            _ => {}
        }
        if let Some(to) = instruction.result() {
            own = own & !bit(to) | (bit(to) * u64::from(!sources.is_empty()));
        }
        instruction.target().inspect(|&to| derived[usize::from(to)] |= own);
        derived[index + 1] |= if matches!(instruction, Instruction::Jump(_)) { 0 } else { own };
    }
    false
}
