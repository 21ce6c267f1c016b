//! A class's variables, constants and enums, and the values that they have at a spawn.

use super::Compiler;
use super::value::{Binding, Kind, Value, Variable, advice_on_value};
use crate::class::{AT_SPAWN, EACH_TICK, ON_INPUT};
use crate::file::IGNORE;
use crate::function::BODY;
use crate::syntax::{self, Declaration, Node};
use crate::{Remark, Setting, optimise};
use gdck_syntax::SyntaxKind;
use levelproof_platform::controller::*;
use std::collections::{BTreeMap, BTreeSet};

/// The names for where the player is.
pub(super) const POSITIONS: [&str; 2] = ["position", "global_position"];
/// The most variables, constants and functions.
const MAX_DECLARATIONS: usize = 1_000;

/// A register that may have to be kept from tick to tick.
pub(super) struct Slot<'a> {
    pub(super) name: &'a str,
    pub(super) register: Register,
    pub(super) initial: f64,
    /// The doubt about that, if it is not understood.
    initial_doubt: Option<usize>,
    /// Those about changes to it from outside a tick.
    outside: Vec<usize>,
}

impl Slot<'_> {
    /// Those to raise if movement depends on it. What it holds between ticks matters only if it is kept.
    pub(super) fn doubts(&self, is_kept: bool) -> impl Iterator<Item = usize> {
        let matters = is_kept || self.register < FIRST_MEMBER;
        self.outside.iter().copied().chain(self.initial_doubt).filter(move |_| matters)
    }
}

/// A member's value at a spawn, and its type if it has one.
pub(super) type Initial<'a> = BTreeMap<&'a str, (Value, Option<Kind>)>;

impl<'a> Compiler<'a> {
    /// A declaration's first value, and its type if it has one.
    pub(super) fn declared(
        &mut self,
        declaration: &Declaration<'a>,
        given: Option<Value>,
    ) -> (Value, Option<Kind>) {
        let node = declaration.node;
        let is_enum = |hint| self.class.enums.iter().any(|&it| syntax::name(it) == hint);
        let hint = declaration
            .hint
            .and_then(|hint| Kind::named(hint).or(is_enum(hint).then_some(Kind::Int)));
        let value = match (given, declaration.initial, hint) {
            (Some(value), ..) => value,
            (None, Some(initial), _) => self.expression(initial),
            (None, None, Some(kind)) => Value::Known(kind, [Operand::ZERO; 2]),
            (None, None, None) => self.unknown_because(
                node,
                "is read before it has a value",
                "give it one where it is declared",
            ),
        };
        let value = match (value, hint) {
            // What it is called, and what it is said to be, both show what it is for.
            (Value::Unknown { doubt, path }, _) => {
                let hint = declaration.hint.unwrap_or_default();
                Value::Unknown { doubt, path: format!("{} {hint} {path}", declaration.name) }
            }
            (value, Some(kind)) => self.converted(value, kind, node),
            (value, None) => value,
        };
        let kind = hint
            .or(value.kind().filter(|&kind| declaration.is_inferred && kind != Kind::IntOrFloat));
        (value, kind)
    }

    pub(super) fn variable(&mut self, value: Value, kind: Option<Kind>, node: Node) -> Variable {
        let registers = [self.code.register(), self.code.register()];
        let mut variable =
            Variable { registers, kind: kind.ok_or(value.clone()), is_typed: kind.is_some() };
        self.store(&mut variable, value, node);
        variable
    }

    /// The value that the game file gives a member in place of its own.
    fn overridden(&mut self, declaration: &Declaration, own: Value) -> Value {
        let is_exported = declaration.has_annotation("export");
        let size = self.options.movement.get(declaration.name).filter(|_| is_exported);
        let size = size.map(|&size| {
            if own.constant() < Some(0.0) && own.constant().is_some() && !self.is_unset(&own) {
                -size
            } else {
                size
            }
        });
        let given = self.options.values.get(declaration.name).copied().or(size);
        let value = match (given, own.kind()) {
            (None, _) | (_, Some(Kind::Vector | Kind::Text)) => own,
            (Some(given), Some(Kind::Bool)) => Value::bool(given != 0.0),
            (Some(given), Some(Kind::Int)) if given.fract() == 0.0 => {
                Value::scalar(Kind::Int, Operand::of(given))
            }
            (Some(given), _) => Value::float(given.clamp(-LARGEST, LARGEST)),
        };
        if let Some(number) = value.constant() {
            let is_fixed_number = value.kind() != Some(Kind::Bool);
            self.settings.push(Setting {
                name: declaration.name.into(),
                value: number,
                is_exported,
                is_fixed_number,
                is_whole: value.kind() == Some(Kind::Int),
            });
        }
        value
    }

    /// Scripts use -1 for "not set", and never for a speed upward.
    fn is_unset(&self, value: &Value) -> bool {
        value.constant() == Some(-1.0)
    }

    fn declare_enum(&mut self, node: Node<'a>) {
        let mut next = Value::scalar(Kind::Int, Operand::ZERO);
        for variant in node.descendants().filter(|it| it.kind() == SyntaxKind::EnumVariant) {
            let value = variant.child_nodes().next().map_or(next, |given| self.expression(given));
            next = self.apply(Op::Add, &[&value, &Value::scalar(Kind::Int, Operand::of(1.0))]);
            self.variants.insert((syntax::name(node), syntax::name(variant)), value);
        }
    }

    fn declare(
        &mut self,
        declaration: &Declaration<'a>,
        written: &BTreeSet<&str>,
        kinds: &mut BTreeMap<&'a str, Kind>,
    ) {
        let (mut value, mut kind) = self.declared(declaration, None);
        if declaration.has_accessor(SyntaxKind::Getter) {
            let help = "in a copy of the script, make it a plain variable";
            value = self.unknown_because(
                declaration.node,
                "has a getter, which is not understood",
                help,
            );
            self.members.insert(declaration.name, Binding::Fixed(value));
            return;
        }
        if let Value::Unknown { doubt, .. } = value
            && declaration.initial.is_some()
        {
            self.remarks[doubt].help = advice_on_value(declaration.name);
        }
        value = self.overridden(declaration, value);
        // A game file may give a fraction where the script has a whole number.
        kind = kind.map(|kind| value.kind().unwrap_or(kind));
        kinds.extend(kind.map(|kind| (declaration.name, kind)));
        self.bind_member(declaration.name, value, kind, written, declaration.node);
    }

    fn bind_member(
        &mut self,
        name: &'a str,
        value: Value,
        kind: Option<Kind>,
        written: &BTreeSet<&str>,
        node: Node,
    ) {
        let binding = match written.contains(name) {
            true => Binding::Variable(self.variable(value, kind, node)),
            false => Binding::Fixed(value),
        };
        self.members.insert(name, binding);
    }

    /// Compiles and runs the declarations, `_init` and `_ready`.
    pub(super) fn spawn(&mut self) -> Result<Initial<'a>, Remark> {
        let class = self.class;
        if class.members.len() + class.functions.len() > MAX_DECLARATIONS {
            let cause = format!(
                "the script has more than {MAX_DECLARATIONS} variables, constants and functions"
            );
            return Err(self.fault(cause, "copy what moves the player to a shorter script"));
        }
        let (written, root) = (class.written_by(&AT_SPAWN), class.files[0].tree.root());
        let flips = class.flips().into_iter().map(|name| (name, Value::bool(false)));
        let of_engine = [
            ("velocity", Value::vector([0.0; 2])),
            ("up_direction", Value::vector([0.0, -1.0])),
            ("floor_snap_length", Value::float(1.0)),
            ("floor_stop_on_slope", Value::bool(true)),
        ];
        let mut kinds = BTreeMap::new();
        for (name, value) in of_engine.into_iter().chain(flips) {
            kinds.extend(value.kind().map(|kind| (name, kind)));
            self.bind_member(name, value.clone(), value.kind(), &written, root);
        }
        // Constants and enums may name each other in any order, and two rounds settle nearly all.
        let is_constant = |it: &&Declaration| it.node.kind() == SyntaxKind::ConstDecl;
        for _ in 0..2 {
            self.settings.clear();
            class.enums.iter().for_each(|&node| self.declare_enum(node));
            class
                .members
                .iter()
                .filter(is_constant)
                .for_each(|it| self.declare(it, &BTreeSet::new(), &mut kinds));
        }
        for is_late in [false, true] {
            let variables = class.members.iter().filter(|it| !is_constant(it));
            for declaration in variables.filter(|it| it.has_annotation("onready") == is_late) {
                kinds.remove(declaration.name);
                self.declare(declaration, &written, &mut kinds);
            }
        }
        AT_SPAWN.into_iter().for_each(|name| self.call_from_engine(name, &[]));
        self.check_size()?;
        Ok(self.run_spawn(&kinds))
    }

    fn run_spawn(&mut self, kinds: &BTreeMap<&'a str, Kind>) -> Initial<'a> {
        let lines = self.code.resolved();
        let instructions: Vec<_> = lines.iter().map(|line| line.instruction).collect();
        // A spawn has no action but a death, and the script is in doubt then.
        let registers = Executable::new(&instructions, self.code.register_count).evaluate();
        let has_doubts = lines.iter().any(|line| line.doubt.is_some());
        let settled = |(name, binding): (&'a str, Binding)| {
            let value = match binding {
                Binding::Fixed(value) | Binding::Variable(Variable { kind: Err(value), .. }) => {
                    value
                }
                Binding::Variable(Variable { registers, kind: Ok(kind), .. }) => {
                    let second = registers[usize::from(kind == Kind::Vector)];
                    Value::Known(kind, [registers[0], second].map(Operand::Register))
                }
            };
            let Value::Known(kind, parts) = value else {
                return (name, (value, kinds.get(name).copied()));
            };
            let wanted: BTreeSet<_> = parts.iter().filter_map(|part| part.register()).collect();
            let is_needed = if has_doubts && !wanted.is_empty() {
                optimise::needed(&lines, &wanted).0
            } else {
                Vec::new()
            };
            let doubt = lines
                .iter()
                .zip(is_needed)
                .find_map(|(line, is_needed)| line.doubt.filter(|_| is_needed));
            let result = |part: Operand| {
                part.register().map_or(part, |it| Operand::of(registers[usize::from(it)]))
            };
            let value = match doubt {
                Some(doubt) => Value::Unknown { doubt, path: name.into() },
                None => Value::Known(kind, parts.map(result)),
            };
            (name, (value, kinds.get(name).copied()))
        };
        std::mem::take(&mut self.members).into_iter().map(settled).collect()
    }

    /// Gives a register to each member that can change, and makes constants of the others.
    pub(super) fn begin_tick(&mut self, initial: Initial<'a>) -> Vec<Slot<'a>> {
        let class = self.class;
        let mut outside = BTreeMap::<_, Vec<_>>::new();
        for (name, node) in class.written_from_outside() {
            let changed = if name == BODY {
                "where the player is, or how they collide,".into()
            } else {
                format!("`{name}`")
            };
            let cause = format!(
                "`{}` changes {changed} at a time that the script does not show, as on a signal",
                if node.kind() == SyntaxKind::FuncDecl {
                    syntax::name(node).into()
                } else {
                    syntax::excerpt(node)
                }
            );
            let help = format!(
                "if the legend covers it, or it cannot affect movement, end that line with `# {IGNORE}`"
            );
            let doubt = self.doubt(node, cause, &help);
            self.raised.extend((name == BODY).then_some(doubt));
            outside.entry(name).or_default().push(doubt);
        }
        let written = class.written_by(&[&ON_INPUT[..], &EACH_TICK].concat());
        let mut slots = Vec::new();
        for (name, (value, typed)) in initial {
            let is_velocity = class.speed.vector == Some(name)
                && matches!(value.kind(), Some(Kind::Vector) | None);
            let is_number =
                matches!(value.kind(), Some(Kind::Int | Kind::Float | Kind::IntOrFloat));
            let axis = class
                .speed
                .numbers
                .iter()
                .position(|&own| own == Some(name) && is_number && written.contains(name));
            let has_getter =
                |it: &Declaration| it.name == name && it.has_accessor(SyntaxKind::Getter);
            if !is_velocity && !written.contains(name) && !outside.contains_key(name)
                || class.members.iter().any(has_getter)
            {
                self.members.insert(name, Binding::Fixed(value));
                continue;
            }
            self.settings.iter_mut().for_each(|it| it.is_fixed_number &= it.name != name);
            let own = [self.code.register(), self.code.register()];
            let registers = if is_velocity {
                VELOCITY
            } else {
                [axis.map_or(own[0], |axis| VELOCITY[axis]), own[1]]
            };
            let untyped =
                value.kind().map(|kind| if kind == Kind::Int { Kind::IntOrFloat } else { kind });
            let kind =
                is_velocity.then_some(Kind::Vector).or(typed).or(untyped).ok_or(value.clone());
            // One that is declared with no value is null, which only a comparison could tell from 0.
            let is_blank = |it: &Declaration| it.name == name && it.initial.is_none();
            let initial_doubt = match value {
                Value::Unknown { doubt, .. }
                    if !is_velocity || !class.members.iter().any(is_blank) =>
                {
                    Some(doubt)
                }
                _ => None,
            };
            let (initial, outside) =
                (value.constants().unwrap_or_default(), outside.remove(name).unwrap_or_default());
            for (register, initial) in registers.into_iter().zip(initial) {
                slots.push(Slot {
                    name,
                    register,
                    initial,
                    initial_doubt,
                    outside: outside.clone(),
                });
            }
            let speeds = registers
                .into_iter()
                .zip(initial)
                .filter(|&(it, speed)| it < FIRST_MEMBER && speed != 0.0);
            speeds.for_each(|(register, speed)| slots.push(self.set_off(register, speed)));
            self.members.insert(
                name,
                Binding::Variable(Variable {
                    registers,
                    kind,
                    is_typed: is_velocity || typed.is_some(),
                }),
            );
        }
        slots
    }

    /// The simulation spawns a player at rest, so the first tick gives them the script's velocity.
    fn set_off(&mut self, axis: Register, speed: f64) -> Slot<'a> {
        let (register, begun) = (self.code.register(), self.code.label());
        self.code.jump_if(Test::Unequal, [Operand::Register(register), Operand::ZERO], begun);
        self.code.copy(register, Operand::of(1.0));
        self.code.copy(axis, Operand::of(speed));
        self.code.place(begun);
        Slot {
            name: "the first tick",
            register,
            initial: 0.0,
            initial_doubt: None,
            outside: Vec::new(),
        }
    }
}
