//! Instructions as they are written down: each result in a register of its own, and jumps to labels.

use levelproof_platform::controller::{
    Action, FIRST_MEMBER, Instruction, Op, Operand, Reading, Register, Test,
};

/// An instruction, with the index of the doubt that it stands in for, if it does.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub(crate) instruction: Instruction,
    pub(crate) doubt: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Label(u16);

/// The most instructions before those that cannot affect movement are taken out.
/// With two registers and a constant for each, they can still be numbered.
const MAX_LINES: usize = 12_000;

const ZERO: Operand = Operand::ZERO;

pub(crate) struct Code {
    lines: Vec<Line>,
    /// For each label, whether anything jumps to it, and the index that it has been put at.
    labels: Vec<(bool, u16)>,
    /// How many of them have been jumped to, and not yet put anywhere.
    open_labels: usize,
    register_count: usize,
    /// The doubt of the latest placeholder.
    pub(crate) last_doubt: Option<usize>,
    /// Whether play can get to the next line. Nothing is written down where it cannot.
    pub(crate) is_reachable: bool,
}

impl Code {
    pub(crate) fn new() -> Self {
        Self {
            lines: Vec::new(),
            labels: Vec::new(),
            open_labels: 0,
            last_doubt: None,
            register_count: FIRST_MEMBER.into(),
            is_reachable: true,
        }
    }

    /// Once it is, what has been written is of no use.
    pub(crate) fn is_full(&self) -> bool {
        self.lines.len().max(self.labels.len()).max(self.register_count / 2) > MAX_LINES
    }

    pub(crate) fn register(&mut self) -> Register {
        self.register_count += 1;
        (self.register_count - 1) as Register
    }

    fn push(&mut self, instruction: Instruction, doubt: Option<usize>) {
        self.lines.extend(self.is_reachable.then_some(Line { instruction, doubt }));
    }

    pub(crate) fn copy(&mut self, to: Register, from: Operand) {
        self.push(Instruction::Compute(to, Op::Copy, [from, ZERO, ZERO]), None);
    }

    /// An operation on constants is done here and now.
    pub(crate) fn compute(&mut self, op: Op, operands: &[Operand]) -> Operand {
        let operands = [0, 1, 2].map(|index| operands.get(index).copied().unwrap_or(ZERO));
        match (op, operands.map(Operand::constant)) {
            (_, [Some(first), Some(second), Some(third)]) => {
                Operand::of(op.apply([first, second, third]))
            }
            (Op::Multiply, [Some(0.0), ..] | [_, Some(0.0), _]) => ZERO,
            (Op::Multiply | Op::Divide, [_, Some(1.0), _])
            | (Op::Add | Op::Subtract, [_, Some(0.0), _]) => operands[0],
            _ => {
                let to = self.register();
                self.push(Instruction::Compute(to, op, operands), None);
                Operand::Register(to)
            }
        }
    }

    pub(crate) fn read(&mut self, reading: Reading) -> Operand {
        let to = self.register();
        self.push(Instruction::Read(to, reading), None);
        Operand::Register(to)
    }

    /// A 0 that stands in for a value which is not understood.
    pub(crate) fn placeholder(&mut self, doubt: usize) -> Operand {
        self.last_doubt = Some(doubt);
        let to = self.register();
        self.push(Instruction::Compute(to, Op::Copy, [ZERO; 3]), Some(doubt));
        Operand::Register(to)
    }

    /// Gives the action's answer.
    pub(crate) fn act(&mut self, action: Action) -> Operand {
        self.push(Instruction::Act(action), None);
        self.read(Reading::Answer)
    }

    pub(crate) fn label(&mut self) -> Label {
        self.labels.push((false, 0));
        Label((self.labels.len() - 1) as u16)
    }

    pub(crate) fn is_used(&self, label: Label) -> bool {
        self.labels[usize::from(label.0)].0
    }

    pub(crate) fn place(&mut self, label: Label) {
        self.labels[usize::from(label.0)].1 = self.lines.len() as u16;
        self.is_reachable |= self.is_used(label);
        self.open_labels -= usize::from(self.is_used(label));
    }

    fn note_jump(&mut self, label: Label) {
        self.open_labels += usize::from(self.is_reachable && !self.is_used(label));
        self.labels[usize::from(label.0)].0 |= self.is_reachable;
    }

    /// Whether play gets to the next line whatever happens.
    pub(crate) fn is_certain(&self) -> bool {
        self.is_reachable && self.open_labels == 0
    }

    /// The index of the next line.
    pub(crate) fn position(&self) -> usize {
        self.lines.len()
    }

    /// For each position, whether the player dies on every way through it, before or after.
    pub(crate) fn fatal_positions(&self) -> Vec<bool> {
        let lines = self.resolved();
        let is_death = |index: usize| lines[index].instruction == Instruction::Act(Action::Die);
        let next = |index: usize| {
            let instruction = lines[index].instruction;
            let goes_on = !matches!(instruction, Instruction::Jump(_));
            let target = instruction.target().map(|to| usize::from(to).min(lines.len()));
            goes_on.then_some(index + 1).into_iter().chain(target)
        };
        let mut will_die = vec![false; lines.len() + 1];
        for index in (0..lines.len()).rev() {
            will_die[index] = is_death(index) || next(index).all(|to| will_die[to]);
        }
        let mut has_died = vec![true; lines.len() + 1];
        has_died[0] = false;
        for index in 0..lines.len() {
            let is_dead = has_died[index] || is_death(index);
            next(index).for_each(|to| has_died[to] &= is_dead);
        }
        will_die.into_iter().zip(has_died).map(|(after, before)| after || before).collect()
    }

    pub(crate) fn jump(&mut self, label: Label) {
        self.note_jump(label);
        self.push(Instruction::Jump(label.0), None);
        self.is_reachable = false;
    }

    pub(crate) fn jump_if(&mut self, test: Test, operands: [Operand; 2], label: Label) {
        match operands.map(Operand::constant) {
            [Some(left), Some(right)] if test.holds(left, right) => self.jump(label),
            [Some(_), Some(_)] => {}
            _ => {
                self.note_jump(label);
                self.push(Instruction::JumpIf(test, operands, label.0), None);
            }
        }
    }

    /// The lines, with each jump to an index.
    pub(crate) fn resolved(&self) -> Vec<Line> {
        let mut lines = self.lines.clone();
        for line in &mut lines {
            if let Instruction::Jump(to) | Instruction::JumpIf(.., to) = &mut line.instruction {
                *to = self.labels[usize::from(*to)].1;
            }
        }
        lines
    }
}
