//! From a class to a program.
//!
//! There are two passes. The first compiles what happens at a spawn, and runs it, which gives each
//! member its first value. The second compiles a tick, in which a member that no tick changes is a constant.

mod body;
mod calls;
mod expressions;
mod input;
mod math;
mod members;
mod statements;
mod value;

pub use input::BUTTON_NAMES;

use crate::class::{Class, EACH_TICK};
use crate::code::{Code, Label};
use crate::function::Function;
use crate::{Compiled, Options, Remark, Setting, optimise};
use levelproof_platform::Buttons;
use levelproof_platform::controller::*;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;
use value::{Binding, Junction, Kind, Value};

/// The most expressions and statements, counting a function's each time that it is called.
const MAX_STEPS: usize = 100_000;
/// The most that are inside one another, through calls too.
const MAX_DEPTH: usize = 250;

/// A call that is being compiled. Each is written out in full, in its place.
struct Call<'a> {
    function: &'a Function<'a>,
    /// The innermost last.
    locals: Vec<(&'a str, Binding)>,
    exit: Junction,
    /// The end of each loop that it is in.
    loops: Vec<Label>,
}

/// What the lines that are being compiled depend on.
#[derive(Clone, Copy, PartialEq)]
enum Guard {
    Nothing,
    /// Only a press of a button.
    Press,
    Other,
}

struct Compiler<'a> {
    class: &'a Class<'a>,
    options: &'a Options,
    code: Code,
    /// Whether this is the pass for a spawn.
    is_spawning: bool,
    members: BTreeMap<&'a str, Binding>,
    /// For the name of an enum, which may have none, and the name of one of its values.
    variants: BTreeMap<(&'a str, &'a str), Value>,
    calls: Vec<Call<'a>>,
    guard: Guard,
    /// The registers of members that a press of a button sets.
    set_by_press: BTreeSet<Register>,
    /// The index of each string. The empty one is 0, and so is false.
    texts: BTreeMap<String, usize>,
    /// The action that each button has been guessed for.
    guessed_actions: Vec<(Buttons, String)>,
    actions: BTreeMap<String, Option<Buttons>>,
    touched: Vec<String>,
    settings: Vec<Setting>,
    /// All that could be said, and the indices of those that must be.
    remarks: Vec<Remark>,
    raised: Vec<usize>,
    /// For each remark, the text that it is about.
    excerpts: Vec<String>,
    /// The remarks that stand for where the player spawns.
    spawn_positions: Vec<usize>,
    steps: usize,
    depth: usize,
}

pub(crate) fn compile<'a>(class: &'a Class<'a>, options: &'a Options) -> Result<Compiled, Remark> {
    let mut compiler = Compiler {
        class,
        options,
        code: Code::new(),
        is_spawning: true,
        members: BTreeMap::new(),
        variants: BTreeMap::new(),
        calls: Vec::new(),
        guard: Guard::Nothing,
        set_by_press: BTreeSet::new(),
        texts: BTreeMap::from([(String::new(), 0)]),
        guessed_actions: Vec::new(),
        actions: BTreeMap::new(),
        touched: Vec::new(),
        settings: Vec::new(),
        remarks: Vec::new(),
        raised: Vec::new(),
        excerpts: Vec::new(),
        spawn_positions: Vec::new(),
        steps: 0,
        depth: 0,
    };
    if !EACH_TICK.iter().any(|name| class.functions.contains_key(name)) {
        let help = "begin the movement with `func _physics_process(delta):`";
        return Err(compiler.fault("the script has no `_physics_process`".into(), help));
    }
    let initial = compiler.spawn()?;
    (compiler.code, compiler.is_spawning) = (Code::new(), false);
    let slots = compiler.begin_tick(initial);
    compiler.handle_input();
    for name in EACH_TICK {
        compiler.call_from_engine(name, &[compiler.delta()]);
    }
    compiler.check_size()?;
    compiler.finish(slots)
}

impl Compiler<'_> {
    /// A fault of the script as a whole.
    fn fault(&self, cause: String, help: &str) -> Remark {
        Remark { file: 0, line: 1, cause, help: help.into(), setting: None }
    }

    fn too_long(&self) -> Remark {
        let cause = format!(
            "the script's movement is too long: the limit is {MAX_INSTRUCTIONS} steps a tick, with each call counted in full, on {MAX_CONSTANTS} different numbers"
        );
        self.fault(cause, "copy what moves the player to a shorter script")
    }

    fn check_size(&self) -> Result<(), Remark> {
        if self.steps > MAX_STEPS { Err(self.too_long()) } else { Ok(()) }
    }

    /// Compiles one expression or statement, unless the script has proved too large.
    fn step<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.steps += if self.depth == MAX_DEPTH || self.code.is_full() { MAX_STEPS } else { 1 };
        self.steps = self.steps.min(2 * MAX_STEPS);
        (self.steps <= MAX_STEPS).then(|| {
            self.depth += 1;
            let result = compile(self);
            self.depth -= 1;
            result
        })
    }

    fn delta(&self) -> Value {
        let delta = 1.0 / f64::from(self.options.tick_rate);
        // Godot 3 has it in single precision, which can end a countdown a tick sooner.
        Value::float(if self.class.is_godot3 { f64::from(delta as f32) } else { delta })
    }

    fn finish(mut self, slots: Vec<members::Slot>) -> Result<Compiled, Remark> {
        let mut lines = self.code.resolved();
        let kept = optimise::simplify(&mut lines, &slots.iter().map(|it| it.register).collect());
        self.raised.extend(lines.iter().filter_map(|line| line.doubt));
        let is_used = |register| {
            let mut mentions = lines.iter().flat_map(|line| line.instruction.sources());
            register < FIRST_MEMBER || mentions.any(|own| own == register)
        };
        let doubted = slots.iter().filter(|slot| is_used(slot.register));
        self.raised.extend(doubted.flat_map(|slot| slot.doubts(kept.contains(&slot.register))));

        let mut members: Vec<_> = slots
            .iter()
            .filter(|slot| slot.register >= FIRST_MEMBER && kept.contains(&slot.register))
            .map(|slot| (slot, self.member(slot)))
            .collect();
        members.sort_by_key(|(_, member)| member.is_boolean);
        for (is_boolean, most, what) in
            [(false, MAX_NUMBERS, "numbers"), (true, MAX_BOOLEANS, "booleans")]
        {
            let own = members.iter().filter(|(_, member)| member.is_boolean == is_boolean);
            let names: Vec<_> = own.map(|(slot, _)| slot.name).collect();
            if names.len() > most {
                let cause = format!(
                    "the movement keeps {} {what} from tick to tick, and the limit is {most}: `{}`",
                    names.len(),
                    names.join("`, `")
                );
                return Err(self.fault(cause, "leave out the moves that no level needs"));
            }
        }
        let registers: Vec<_> = members.iter().map(|(slot, _)| slot.register).collect();
        let instructions = optimise::allocate(&lines, &registers);
        let mut program = Program {
            instructions: instructions.ok_or_else(|| self.too_long())?,
            members: members.into_iter().map(|(_, member)| member).collect(),
            touched: std::mem::take(&mut self.touched),
            speeds_are_per_tick: self.class.speed.is_per_tick,
            identity: self.identity(),
        };
        self.jump_with_up(&mut program);
        if !program.is_valid() {
            return Err(self.too_long());
        }

        let mut doubts: Vec<_> =
            self.raised.iter().map(|&doubt| self.remarks[doubt].clone()).collect();
        doubts.sort_by_key(|doubt| (doubt.file, doubt.line));
        doubts.dedup_by_key(|doubt| (doubt.file, doubt.line, doubt.setting.clone()));
        let moves = |it: &Instruction| {
            matches!(
                it,
                Instruction::Act(
                    Action::Slide { .. } | Action::MoveX | Action::MoveY | Action::Separate
                )
            )
        };
        if doubts.is_empty() && !program.instructions.iter().any(moves) {
            let help = "end `_physics_process` with `move_and_slide()`";
            return Err(self.fault("the script never moves the player".into(), help));
        }
        Ok(Compiled { program, doubts, settings: self.settings, actions: self.actions })
    }

    fn member(&self, slot: &members::Slot) -> Member {
        let is_boolean = match self.members.get(slot.name) {
            Some(Binding::Variable(variable)) => variable.kind == Ok(Kind::Bool),
            _ => true,
        };
        let follows_buttons = self.set_by_press.contains(&slot.register);
        Member { initial: Number::new(slot.initial), is_boolean, follows_buttons }
    }

    /// It is of the script's words and not of the instructions, which a later version may improve on.
    fn identity(&self) -> u64 {
        let (mut hasher, options) = (fnv::FnvHasher::default(), self.options);
        self.class.files.iter().for_each(|file| hasher.write(&file.identity.to_le_bytes()));
        let values = self.settings.iter().map(|setting| setting.value).chain(options.gravity);
        values.for_each(|value| hasher.write(&value.to_le_bytes()));
        for (action, &buttons) in &options.actions {
            hasher.write(action.as_bytes());
            hasher.write(&Buttons::EACH.map(|button| buttons.has(button).into()));
        }
        hasher.finish()
    }
}
