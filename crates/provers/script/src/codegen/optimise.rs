//! Takes out all that cannot affect movement, and packs the rest into few registers.

use super::code::Line;
use levelproof_platform::controller::*;
use std::collections::{BTreeMap, BTreeSet};

/// For each line, whether it can affect an action or a register that is `wanted` at the end. Also
/// gives the registers whose first values can.
///
/// It goes backward, and notes for each line the first needed one that play comes to from there. A
/// jump is needed only if that differs between its two ways.
fn needed(lines: &[Line], wanted: &BTreeSet<Register>) -> (Vec<bool>, BTreeSet<Register>) {
    let targets: BTreeSet<_> = lines.iter().filter_map(|it| it.instruction.target()).collect();
    let mut is_needed = vec![false; lines.len() + 1];
    let mut next_needed = vec![lines.len(); lines.len() + 1];
    let mut live = wanted.clone();
    let mut live_at = BTreeMap::from([(lines.len(), live.clone())]);
    for (index, Line { instruction, .. }) in lines.iter().enumerate().rev() {
        let target = instruction.target().map(usize::from);
        is_needed[index] = match *instruction {
            Instruction::Compute(to, Op::Copy, [from, ..]) if from == Operand::Register(to) => {
                false
            }
            Instruction::Compute(to, ..) | Instruction::Read(to, _) => live.remove(&to),
            Instruction::Jump(to) | Instruction::JumpIf(.., to) => {
                next_needed[usize::from(to)] != next_needed[index + 1]
            }
            // These only ask, and the next line reads the answer.
            Instruction::Act(action) if action.only_asks() => {
                is_needed[index + 1]
                    && matches!(lines[index + 1].instruction, Instruction::Read(_, Reading::Answer))
            }
            Instruction::Act(_) => true,
        };
        next_needed[index] = match (instruction, target) {
            (Instruction::Jump(_), Some(to)) => {
                live.clone_from(&live_at[&to]);
                next_needed[to]
            }
            _ if is_needed[index] => {
                live.extend(target.into_iter().flat_map(|to| &live_at[&to]));
                live.extend(instruction.sources());
                index
            }
            _ => next_needed[index + 1],
        };
        if targets.contains(&(index as u16)) {
            live_at.insert(index, live.clone());
        }
    }
    is_needed.pop();
    (is_needed, live)
}

fn retain(lines: &mut Vec<Line>, is_kept: &[bool]) {
    let mut indices = vec![0];
    is_kept.iter().for_each(|&it| indices.push(indices[indices.len() - 1] + u16::from(it)));
    let mut is_kept = is_kept.iter();
    lines.retain(|_| is_kept.next() == Some(&true));
    for line in lines {
        if let Instruction::Jump(to) | Instruction::JumpIf(.., to) = &mut line.instruction {
            *to = indices[usize::from(*to)];
        }
    }
}

/// How often each register is mentioned in some way.
fn counts<I: IntoIterator<Item = Register>>(
    lines: &[Line],
    mentions: fn(Instruction) -> I,
) -> BTreeMap<Register, usize> {
    let mut counts = BTreeMap::new();
    lines
        .iter()
        .flat_map(|it| mentions(it.instruction))
        .for_each(|it| *counts.entry(it).or_default() += 1);
    counts
}

/// Reads a register in place of a copy of it, where no line between the two changes it. A test of
/// the copy would not narrow the register in a bound.
fn bypass_copies(lines: &mut [Line], is_temporary: impl Fn(Register) -> bool) {
    let writes = counts(lines, Instruction::result);
    let (mut copies, mut last_write) = (BTreeMap::new(), BTreeMap::new());
    for (index, Line { instruction, doubt }) in lines.iter_mut().enumerate() {
        for operand in instruction.operands_mut() {
            if let Some(&(source, copied)) = operand.register().and_then(|it| copies.get(&it))
                && Operand::register(source).and_then(|it| last_write.get(&it)) < Some(&copied)
            {
                *operand = source;
            }
        }
        match *instruction {
            Instruction::Compute(to, Op::Copy, [from, ..]) if from == Operand::Register(to) => {
                continue;
            }
            Instruction::Compute(to, Op::Copy, [from, ..])
                if doubt.is_none() && is_temporary(to) && writes[&to] == 1 =>
            {
                copies.insert(to, (from, index));
            }
            Instruction::Act(Action::Slide { .. }) => {
                last_write.extend(VELOCITY.map(|it| (it, index)))
            }
            _ => {}
        }
        last_write.extend(instruction.result().map(|to| (to, index)));
    }
}

/// Puts a result straight where the next line would copy it.
fn skip_copies(lines: &mut Vec<Line>, is_temporary: impl Fn(Register) -> bool) {
    let reads = counts(lines, Instruction::sources);
    let targets: BTreeSet<_> = lines.iter().filter_map(|it| it.instruction.target()).collect();
    let mut is_kept = vec![true; lines.len()];
    for index in (1..lines.len()).rev().filter(|&index| !targets.contains(&(index as u16))) {
        if let Instruction::Compute(to, Op::Copy, [Operand::Register(from), ..]) =
            lines[index].instruction
            && let Instruction::Compute(result, ..) | Instruction::Read(result, _) =
                &mut lines[index - 1].instruction
            && *result == from
            && is_temporary(from)
            && reads[&from] == 1
        {
            (*result, is_kept[index]) = (to, false);
        }
    }
    retain(lines, &is_kept);
}

/// Simplifies a tick. Gives those of `members` that a later tick can tell the values of.
pub(crate) fn simplify(lines: &mut Vec<Line>, members: &BTreeSet<Register>) -> BTreeSet<Register> {
    let mut kept = members.clone();
    loop {
        let (count, before) = (lines.len(), kept.clone());
        let is_temporary = |register| register >= FIRST_MEMBER && !before.contains(&register);
        bypass_copies(lines, is_temporary);
        // A member matters if an action can depend on it, or a member that matters can.
        kept.clear();
        let is_needed = loop {
            let (is_needed, live) = needed(lines, &kept.iter().copied().chain(VELOCITY).collect());
            let grown: BTreeSet<_> = live.intersection(members).chain(&kept).copied().collect();
            if std::mem::replace(&mut kept, grown) == kept {
                break is_needed;
            }
        };
        retain(lines, &is_needed);
        skip_copies(lines, is_temporary);
        if lines.len() == count && kept == before {
            return kept;
        }
    }
}

/// Gives the members their registers in this order, and each other result one that is free until its
/// last mention. Gives nothing if there are too few.
pub(crate) fn allocate(lines: &[Line], members: &[Register]) -> Option<Vec<Instruction>> {
    let mentions = |it: Instruction| it.sources().into_iter().chain(it.result());
    let last_mentions: BTreeMap<_, _> = (0..)
        .zip(lines)
        .flat_map(|(index, it)| mentions(it.instruction).map(move |own| (own, index)))
        .collect();
    let fixed = (0..FIRST_MEMBER).chain(members.iter().copied());
    let mut places: BTreeMap<Register, Register> = fixed.zip(0..).collect();
    let first_free = places.len() as Register;
    let mut free: BTreeSet<_> = (first_free..MAX_REGISTERS as Register).collect();
    let mut instructions = Vec::new();
    for (index, line) in (0_usize..).zip(lines) {
        let mut instruction = line.instruction;
        for register in mentions(instruction) {
            if let std::collections::btree_map::Entry::Vacant(place) = places.entry(register) {
                place.insert(free.pop_first()?);
            }
        }
        let ended =
            mentions(instruction).filter(|it| last_mentions[it] == index).map(|it| places[&it]);
        free.extend(ended.filter(|&place| place >= first_free));
        for operand in instruction.operands_mut() {
            *operand = operand.register().map_or(*operand, |it| Operand::Register(places[&it]));
        }
        if let Instruction::Compute(to, ..) | Instruction::Read(to, _) = &mut instruction {
            *to = places[to];
        }
        instructions.push(instruction);
    }
    Some(instructions)
}
