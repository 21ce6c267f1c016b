//! One tick: the members that it keeps, and the order in which the engine calls its parts.

use super::instances::{MemberKey, PLAYER};
use super::nodes::PROCESSING;
use super::value::{Value, ValueType, Variable};
use super::{Compiler, Pass, TickNotes};
use crate::Remark;
use crate::class::{EACH_TICK, ON_INPUT};
use crate::codegen::Code;
use gdck_syntax::SyntaxKind;
use levelproof_platform::controller::*;

/// A register that may have to be kept from tick to tick.
pub(super) struct Slot<'a> {
    pub(super) member: MemberKey<'a>,
    pub(super) register: Register,
    pub(super) initial: f64,
    /// The doubt about that, if it is not understood.
    pub(super) initial_doubt: Option<usize>,
}

impl<'a> Compiler<'a> {
    /// What grows whenever a tick would be compiled differently, and whenever a survey would be.
    fn knowledge(&self) -> [usize; 2] {
        let findings = &self.findings;
        let shared = findings.ticked.len() + self.links.len() + self.instances.len();
        let of_tick = findings.doubted.len() + findings.lethal.len() + findings.altered.len();
        [shared + of_tick, shared + findings.volatile.len()]
    }

    /// Compiles the tick and surveys the rest, until neither finds anything new.
    pub(super) fn settle_tick(&mut self) -> Result<Code, Remark> {
        self.findings.ticked.extend(self.player.speed.vector.map(|name| (PLAYER, name)));
        self.findings.assigned.clone_from(&self.findings.ticked);
        if self.context.is_none() {
            let written = self.player.written_by(&[&ON_INPUT[..], &EACH_TICK].concat());
            self.findings.ticked.extend(written.into_iter().map(|name| (PLAYER, name)));
            self.survey_by_text();
        }
        let settings = self.settings.clone();
        loop {
            let [known, _] = self.knowledge();
            (self.round, self.settings) = (TickNotes::default(), settings.clone());
            let tick = self.run(Pass::Tick, Self::tick);
            if tick.is_too_long {
                return Err(self.too_long());
            }
            if self.knowledge()[0] != known {
                continue;
            }
            let kept = (std::mem::take(&mut self.round), self.settings.clone());
            let raised = loop {
                let [_, known] = self.knowledge();
                let raised = self.survey(tick.changes.clone());
                if self.knowledge()[1] == known {
                    break raised;
                }
            };
            if self.knowledge()[0] == known {
                (self.round, self.settings) = kept;
                self.raised.extend(raised);
                return Ok(tick.code);
            }
        }
    }

    fn tick(&mut self) {
        let keys = self.instances.iter().enumerate();
        let keys =
            keys.flat_map(|(id, instance)| instance.members.keys().map(move |&name| (id, name)));
        keys.collect::<Vec<_>>().into_iter().for_each(|key| self.give_registers(key));

        // Autoloads come first in the tree, and a node comes before those under it.
        let mut order: Vec<_> = (0..self.instances.len())
            .filter(|&id| self.is_ticked(id) || self.is_counted(id))
            .collect();
        order.sort_by_key(|&id| {
            let instance = &self.instances[id];
            (!instance.is_lasting, instance.node.map_or(usize::MAX, |(_, index)| index))
        });
        for &id in &order {
            if self.instances[id].is_of_player {
                self.handle_input(id);
            }
        }
        let root = self.player.files[0].tree.root();
        self.cast_rays(root);
        for (name, switch) in EACH_TICK.into_iter().zip(PROCESSING) {
            for &id in &order {
                if self.is_counted(id) && self.counts_with_physics(id) == (name == EACH_TICK[0]) {
                    self.count_down(id);
                }
                if self.is_ticked(id) && !self.callbacks(id, name).is_empty() {
                    let is_on = self.read_member(id, switch, root);
                    self.only_if(Test::Unequal, [&is_on, &Value::bool(false)], |compiler| {
                        compiler.call_from_engine(id, name, &[compiler.delta()])
                    });
                }
            }
        }
        self.end_waits();
    }

    /// Gives registers to a member that can change, and makes a constant of any other.
    fn give_registers(&mut self, key @ (id, name): MemberKey<'a>) {
        let (member, speed) = (&self.instances[id].members[name], &self.player.speed);
        let (value, typed, declaration) =
            (member.initial.clone().opaque(), member.kind, member.declaration);
        let (is_written, doubts) =
            (self.findings.ticked.contains(&key), self.findings.doubted.get(&key));
        let is_velocity = id == PLAYER
            && speed.vector == Some(name)
            && matches!(value.kind(), Some(ValueType::Vector) | None);
        let is_number =
            matches!(value.kind(), Some(ValueType::Int | ValueType::Float | ValueType::IntOrFloat));
        let axis = speed
            .numbers
            .iter()
            .position(|&own| id == PLAYER && own == Some(name) && is_number && is_written);
        let has_getter = declaration.is_some_and(|it| it.has_accessor(SyntaxKind::Getter));
        if !is_written && doubts.is_none() || has_getter && self.context.is_none() {
            return;
        }
        if id == PLAYER {
            self.settings.iter_mut().for_each(|it| it.is_fixed_number &= it.name != name);
        }
        let own = [self.code.register(), self.code.register()];
        let registers = if is_velocity {
            VELOCITY
        } else {
            [axis.map_or(own[0], |axis| VELOCITY[axis]), own[1]]
        };
        let untyped = value
            .kind()
            .map(|kind| if kind == ValueType::Int { ValueType::IntOrFloat } else { kind });
        // What replaces an object says more of why it is not understood than the object does.
        let unknown = match (&value, doubts.and_then(|it| it.first())) {
            (Value::Unknown { path, .. }, Some(&doubt)) if self.context.is_some() => {
                Value::Unknown { doubt, path: path.clone() }
            }
            _ => value.clone(),
        };
        let kind = is_velocity.then_some(ValueType::Vector).or(typed).or(untyped).ok_or(unknown);
        // One that is declared with no value is null, which only a comparison could tell from 0.
        let is_blank = declaration.is_some_and(|it| it.initial.is_none());
        let initial_doubt = match value {
            Value::Unknown { doubt, .. } if !is_velocity || !is_blank => Some(doubt),
            _ => None,
        };
        let parts = registers.into_iter().zip(value.constants().unwrap_or_default());
        for (register, initial) in parts.clone() {
            self.round.slots.push(Slot { member: key, register, initial, initial_doubt });
        }
        for (register, speed) in parts.filter(|&(it, speed)| it < FIRST_MEMBER && speed != 0.0) {
            self.set_off(register, speed);
        }
        let variable = Variable { registers, kind, is_typed: is_velocity || typed.is_some() };
        self.instances[id].members.entry(name).and_modify(|it| it.variable = Some(variable));
    }

    /// The simulation spawns a player at rest, so the first tick gives them the script's velocity.
    fn set_off(&mut self, axis: Register, speed: f64) {
        let (register, begun) = (self.code.register(), self.code.label());
        self.code.jump_if(Test::Unequal, [Operand::Register(register), Operand::ZERO], begun);
        self.code.copy(register, Operand::of(1.0));
        self.code.copy(axis, Operand::of(speed));
        self.code.place(begun);
        let member = (PLAYER, "the first tick");
        self.round.slots.push(Slot { member, register, initial: 0.0, initial_doubt: None });
    }
}
