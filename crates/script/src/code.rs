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
    pub(crate) register_count: usize,
    /// Whether play can get to the next line. Nothing is written down where it cannot.
    pub(crate) is_reachable: bool,
}

impl Code {
    pub(crate) fn new() -> Self {
        Self {
            lines: Vec::new(),
            labels: Vec::new(),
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
    }

    pub(crate) fn jump(&mut self, label: Label) {
        self.labels[usize::from(label.0)].0 |= self.is_reachable;
        self.push(Instruction::Jump(label.0), None);
        self.is_reachable = false;
    }

    pub(crate) fn jump_if(&mut self, test: Test, operands: [Operand; 2], label: Label) {
        match operands.map(Operand::constant) {
            [Some(left), Some(right)] if test.holds(left, right) => self.jump(label),
            [Some(_), Some(_)] => {}
            _ => {
                self.labels[usize::from(label.0)].0 |= self.is_reachable;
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
