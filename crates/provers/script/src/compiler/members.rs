//! Reading and writing the variables of instances, in each kind of pass.

use super::calls::Callable;
use super::instances::{InstanceMember, MemberKey, PLAYER, Tracking};
use super::side_effects::{ChangeTarget, Trigger};
use super::value::{Value, ValueType, Variable, advice_on_value};
use super::{Compiler, Guard, Pass};
use crate::class::AT_SPAWN;
use crate::heuristics::words;
use crate::syntax::{Declaration, IGNORE, Node};
use crate::{Remark, syntax};
use gdck_syntax::SyntaxKind;
use levelproof_platform::controller::{Op, Operand};

impl<'a> InstanceMember<'a> {
    pub(super) fn new(
        initial: Value,
        kind: Option<ValueType>,
        declaration: Option<&'a Declaration<'a>>,
    ) -> Self {
        Self { initial, kind, declaration, variable: None, is_reset: false, earlier_writer: None }
    }

    pub(super) fn is_constant(&self) -> bool {
        self.declaration.is_some_and(|it| it.node.kind() == SyntaxKind::ConstDecl)
    }

    /// Whether it says only that the player is alive and in play.
    pub(super) fn says_in_play(&self, name: &str) -> bool {
        let parts =
            self.initial.constants().filter(|_| self.initial.kind() != Some(ValueType::Text));
        parts.is_some_and(|parts| {
            parts.iter().all(|&part| {
                words::says_in_play(name, part, self.initial.kind() == Some(ValueType::Bool))
            })
        })
    }
}

/// The first line of a text that assigns to `target`, or to a part of it.
fn line_assigning(text: &str, target: &str) -> Option<usize> {
    let assigns = |line: &str| {
        let code = line.split('#').next().unwrap_or_default();
        code.match_indices(target).any(|(at, _)| {
            let rest = &code[at + target.len()..];
            let rest = rest.strip_prefix(".x").or(rest.strip_prefix(".y")).unwrap_or(rest);
            let rest = rest.trim_start().trim_start_matches(['+', '-', '*', '/', '%', '|', '&']);
            rest.starts_with('=') && !rest.starts_with("==")
        })
    };
    let is_assignment = |line: &str| assigns(line) && !line.to_lowercase().contains(IGNORE);
    text.contains(target).then(|| text.lines().position(is_assignment))?.map(|index| index + 1)
}

impl<'a> Compiler<'a> {
    /// As a message names it.
    pub(super) fn name_of(&self, (id, name): MemberKey) -> String {
        if id == PLAYER { name.into() } else { format!("{}.{name}", self.instances[id].name) }
    }

    /// A member's `Setter` or `Getter`, unless that is what is being compiled.
    pub(super) fn accessor(
        &self,
        (id, name): MemberKey<'a>,
        kind: SyntaxKind,
    ) -> Option<Callable<'a>> {
        let instance = &self.instances[id];
        let declaration =
            instance.members.get(name)?.declaration.filter(|_| self.context.is_some())?;
        let class = instance.class?;
        let is_inside = |kind| {
            let pair = class.accessor(declaration, kind).zip(self.calls.last());
            pair.is_some_and(|((_, own), call)| {
                self.this == id && syntax::is_same(own, call.callable.node)
            })
        };
        let (function, node) = class.accessor(declaration, kind)?;
        let is_direct = is_inside(SyntaxKind::Setter) || is_inside(SyntaxKind::Getter);
        (!is_direct).then(|| Callable { node, ..Callable::of(id, function) })
    }

    pub(super) fn read_member(&mut self, id: usize, name: &'a str, node: Node<'a>) -> Value {
        let instance = &self.instances[id];
        let Some(member) = instance.members.get(name) else { return self.unknown(node) };
        let (initial, findings) = (member.initial.clone(), &self.findings);
        if member.is_constant() {
            return initial;
        }
        let varies =
            findings.ticked.contains(&(id, name)) || findings.volatile.contains(&(id, name));
        let is_sampled = instance.role != Tracking::Followed && initial.instance().is_none();
        let value = match (self.pass, member.variable.clone()) {
            _ if is_sampled => return self.any_value(&initial, node),
            (Pass::SideEffects(_), _) if varies => return self.any_value(&initial, node),
            (Pass::SideEffects(_), _) => return initial,
            (Pass::Tick, Some(variable)) => self.load(&variable),
            _ => initial,
        };
        let Some(doubt) = self.doubt_of_earlier_scenes((id, name), node) else { return value };
        match (self.pass, value.kind()) {
            // The placeholder is 0, so play goes on with the value that the project begins with.
            (Pass::Tick, Some(kind)) => {
                let change = Value::scalar(kind, self.code.placeholder(doubt));
                self.compute(Op::Add, kind, &[&value, &change])
            }
            _ => Value::Unknown { doubt, path: name.into() },
        }
    }

    /// What may be anything that the same variable could hold.
    fn any_value(&mut self, like: &Value, node: Node) -> Value {
        match like.kind() {
            Some(_) => self.unknown(node),
            None => like.clone().opaque(),
        }
    }

    /// An autoload or a resource comes to a level as the scenes before it have left it.
    fn doubt_of_earlier_scenes(
        &mut self,
        key @ (id, name): MemberKey<'a>,
        node: Node<'a>,
    ) -> Option<usize> {
        let (instance, member) = (&self.instances[id], &self.instances[id].members[name]);
        let is_own_spawn = self.pass == Pass::Spawn && self.this == id && !instance.is_ready;
        if !instance.is_lasting || member.is_reset || is_own_spawn || member.says_in_play(name) {
            return None;
        }
        let writer = member.earlier_writer.unwrap_or_else(|| self.find_writer(key));
        self.instances[id].members.get_mut(name)?.earlier_writer = Some(writer);
        let (file, line) = writer?;
        let cause = format!(
            "this changes `{}`, so its value in a level depends on what has been played before",
            self.name_of(key)
        );
        let help = advice_on_value(&syntax::excerpt(node));
        let doubt = self.doubt(node, cause, &help);
        self.remarks[doubt] = Remark { file, line, ..self.remarks[doubt].clone() };
        Some(doubt)
    }

    fn find_writer(&self, key @ (id, name): MemberKey<'a>) -> Option<(usize, usize)> {
        let functions = self.instances[id].class?.functions.iter();
        let functions =
            functions.filter(|(own, _)| !AT_SPAWN.contains(own)).flat_map(|(_, all)| all);
        let mut mentions = functions
            .filter(|it| !it.is_setter_of(name) && !self.is_passed_over(it))
            .flat_map(|it| &it.mentions);
        let own = mentions.find(|it| it.is_write && it.name == name);
        own.map(|it| self.library.locate(it.node)).or_else(|| {
            let target = self.name_of(key);
            let scripts = self.library.scripts.iter().enumerate();
            let mut scripts = scripts.filter(|&(index, _)| !self.is_vouched_for(index, None));
            scripts.find_map(|(index, it)| Some((index, line_assigning(&it.text, &target)?)))
        })
    }

    /// Gives a value to a member, or to one axis of it. No setter is run.
    pub(super) fn write_member(
        &mut self,
        key @ (id, name): MemberKey<'a>,
        axis: Option<usize>,
        value: Value,
        node: Node<'a>,
    ) {
        let Some(member) = self.instances[id].members.get(name) else { return };
        if !self.code.is_reachable {
            return;
        }
        let (initial, kind, variable) =
            (member.initial.clone(), member.kind, member.variable.clone());
        let is_followed = self.instances[id].role == Tracking::Followed;
        let is_unchanged = match axis {
            Some(axis) => value
                .constant()
                .is_some_and(|it| Some(it) == initial.constants().map(|own| own[axis])),
            None => {
                value.is_always(&initial)
                    || kind == Some(ValueType::Float)
                        && value.constant().is_some_and(|it| Some(it) == initial.constant())
            }
        };
        if name == "scale" && !is_unchanged {
            self.findings.altered.insert((id, "position"));
        }
        match (self.pass, variable) {
            (Pass::Spawn, _) => {
                let value = match axis {
                    Some(axis) => self.with_axis(initial.clone(), axis, value, node),
                    None => value,
                };
                let value = self.settled(&initial, value, kind, node);
                let root = self.calls.first().map(|call| &self.instances[call.callable.instance]);
                let is_by_level =
                    root.is_some_and(|root| !root.is_lasting) && self.code.is_certain();
                if let Some(member) = self.instances[id].members.get_mut(name) {
                    member.initial = value;
                    member.is_reset |= is_by_level;
                }
            }
            (Pass::SideEffects(_), _) => {
                self.record(ChangeTarget::Member { key, is_unchanged }, node)
            }
            (Pass::Tick, _) if !is_followed => {}
            (Pass::Tick, variable) => {
                self.findings.assigned.insert(key);
                if !is_unchanged {
                    self.findings.ticked.insert(key);
                }
                let Some(mut variable) = variable else { return };
                if self.guard == Guard::Press && value.constants().is_some() {
                    self.round.set_by_press.extend(variable.registers);
                }
                self.store_part(&mut variable, axis, value, node);
                self.instances[id]
                    .members
                    .entry(name)
                    .and_modify(|it| it.variable = Some(variable));
            }
        }
    }

    pub(super) fn store_part(
        &mut self,
        variable: &mut Variable,
        axis: Option<usize>,
        value: Value,
        node: Node,
    ) {
        match axis {
            Some(axis) => {
                let number: Operand = self.number(value, node);
                self.code.copy(variable.registers[axis], number);
            }
            None => self.store(variable, value, node),
        }
    }

    /// Notes that a member may be changed here, in a way that is not followed.
    pub(super) fn may_change(&mut self, key: MemberKey<'a>, node: Node<'a>) {
        let target = ChangeTarget::Member { key, is_unchanged: false };
        self.record_as(self.later(Trigger::Other), target, node);
    }
}
