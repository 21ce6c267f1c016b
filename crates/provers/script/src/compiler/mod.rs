//! Compiles a class, and the scene that it is in, to a program.
//!
//! One [`Compiler`] goes over the code in three kinds of [`Pass`]:
//!
//! 1. The **spawn** gives each member its first value.
//! 2. The **tick** is the program itself. A member that no tick changes is a constant in it.
//! 3. A **side effects** pass surveys code that runs at other times, such as on a signal, for what
//!    it changes.
//!
//! What the last two find can open new ways through the code, so they are repeated until neither
//! finds more.
//!
//! | Files | Job |
//! |---|---|
//! | `spawn`, `tick`, `side_effects` | The passes |
//! | `value`, `instances`, `members`, `names` | What the compiler knows of values and objects |
//! | `declarations`, `statements`, `expressions`, `assignments`, `calls`, `math` | The language |
//! | `body`, `position`, `contacts`, `rays` | Godot's physics |
//! | `input`, `actions`, `nodes`, `signals`, `timers`, `animations` | The rest of Godot |

mod actions;
mod animations;
mod assignments;
mod body;
mod calls;
mod contacts;
mod declarations;
mod expressions;
mod input;
mod instances;
mod math;
mod members;
mod names;
mod nodes;
mod position;
mod rays;
mod side_effects;
mod signals;
mod spawn;
mod statements;
mod tick;
mod timers;
mod value;

pub use actions::BUTTON_NAMES;

use crate::class::{Class, EACH_TICK};
use crate::codegen::{Code, Label, optimise};
use crate::library::Library;
use crate::scene::Context;
use crate::syntax::Node;
use crate::{Compiled, Options, Placement, Remark, Setting};
use calls::Callable;
use instances::{Instance, Origin, PLAYER};
use levelproof_platform::Buttons;
use levelproof_platform::controller::*;
use side_effects::{Change, Findings, Trigger};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;
use value::{Binding, JoinPoint, Value, ValueType};

/// The most expressions and statements of one run, counting a function's each time that it is called.
const MAX_STEPS: usize = 100_000;
/// The most of all ticks together, and of all other runs.
const MAX_TOTAL_STEPS: usize = 1_000_000;
/// The most that are inside one another, through calls too.
const MAX_DEPTH: usize = 250;

/// What the code is being compiled for.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Spawn,
    Tick,
    SideEffects(Trigger),
}

/// A call that is being compiled. Each is written out in full, in its place.
struct Call<'a> {
    callable: Callable<'a>,
    /// Where it is made.
    site: Node<'a>,
    /// The innermost last.
    locals: Vec<(&'a str, Binding)>,
    exit: JoinPoint,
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

/// What is noted while a tick is compiled, and is begun afresh when it is compiled again.
#[derive(Default)]
struct TickNotes<'a> {
    slots: Vec<tick::Slot<'a>>,
    /// The registers of members that a press of a button sets.
    set_by_press: BTreeSet<Register>,
    /// The action that each button has been guessed for.
    guessed_actions: Vec<(Buttons, String)>,
    actions: BTreeMap<String, Option<Buttons>>,
    touched: Vec<String>,
    rays: Vec<Ray>,
    doubts_on_slopes: Vec<usize>,
}

/// All that is known while one player is compiled.
struct Compiler<'a> {
    library: &'a Library<'a>,
    options: &'a Options,
    context: Option<&'a Context>,
    player: &'a Class<'a>,
    /// The nodes and resources that have been come upon. The player is first.
    instances: Vec<Instance<'a>>,
    instance_ids: BTreeMap<Origin, usize>,
    /// The one whose code is being compiled, and its class.
    this: usize,
    class: &'a Class<'a>,
    pass: Pass,
    code: Code,
    calls: Vec<Call<'a>>,
    statement: Option<Node<'a>>,
    guard: Guard,
    /// What the code that is being compiled does to the player, besides what `code` holds.
    changes: Vec<Change<'a>>,
    /// The functions that have had to wait so far, counted.
    suspensions: usize,
    /// What a spawn has put off to its end.
    postponed: Vec<(Callable<'a>, Vec<Value>)>,
    links: Vec<signals::SignalLink<'a>>,
    waits: Vec<timers::Wait<'a>>,
    findings: Findings<'a>,
    round: TickNotes<'a>,
    placement: Option<Placement>,
    /// The index of each string. The empty one is 0, and so is false.
    texts: BTreeMap<String, usize>,
    settings: Vec<Setting>,
    /// All that could be said, and the indices of those that must be.
    remarks: Vec<Remark>,
    raised: Vec<usize>,
    /// For each remark, the text that it is about.
    excerpts: Vec<String>,
    steps: usize,
    total_steps: [usize; 2],
    depth: usize,
}

/// The first script of the library is the player's.
pub(crate) fn compile<'a>(
    library: &'a Library<'a>,
    options: &'a Options,
) -> Result<Compiled, Remark> {
    let class = library.class(0)?;
    let mut compiler = Compiler {
        library,
        options,
        context: options.context.as_deref(),
        player: class,
        instances: Vec::new(),
        instance_ids: BTreeMap::new(),
        this: PLAYER,
        class,
        pass: Pass::Spawn,
        code: Code::new(),
        calls: Vec::new(),
        statement: None,
        guard: Guard::Nothing,
        changes: Vec::new(),
        suspensions: 0,
        postponed: Vec::new(),
        links: Vec::new(),
        waits: Vec::new(),
        findings: Findings::default(),
        round: TickNotes::default(),
        placement: None,
        texts: BTreeMap::from([(String::new(), 0)]),
        settings: Vec::new(),
        remarks: Vec::new(),
        raised: Vec::new(),
        excerpts: Vec::new(),
        steps: 0,
        total_steps: [0; 2],
        depth: 0,
    };
    // In a scene, another node may have it.
    if options.context.is_none() && !EACH_TICK.iter().any(|it| class.functions.contains_key(it)) {
        let help = "begin the movement with `func _physics_process(delta):`";
        return Err(compiler.fault("the script has no `_physics_process`".into(), help));
    }
    compiler.spawn()?;
    let tick = compiler.settle_tick()?;
    compiler.finish(&tick)
}

/// What one run of the compiler has written down.
struct Emitted<'a> {
    code: Code,
    changes: Vec<Change<'a>>,
    /// Whether it was cut short.
    is_too_long: bool,
}

impl<'a> Compiler<'a> {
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

    /// Compiles one expression or statement, unless the script has proved too large.
    fn step<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let budget = usize::from(self.pass == Pass::Tick);
        let is_stuck = self.depth >= MAX_DEPTH
            || self.code.is_full()
            || self.total_steps[budget] > MAX_TOTAL_STEPS;
        self.steps = (self.steps + if is_stuck { MAX_STEPS } else { 1 }).min(2 * MAX_STEPS);
        (self.steps <= MAX_STEPS).then(|| {
            self.total_steps[budget] += 1;
            self.depth += 1;
            let result = compile(self);
            self.depth -= 1;
            result
        })
    }

    /// Compiles something by itself, and then goes on with what was being compiled.
    fn run(&mut self, pass: Pass, compile: impl FnOnce(&mut Self)) -> Emitted<'a> {
        use std::mem::{replace, take};
        let (code, calls) = (replace(&mut self.code, Code::new()), take(&mut self.calls));
        let (changes, steps) = (take(&mut self.changes), take(&mut self.steps));
        let (pass, guard) =
            (replace(&mut self.pass, pass), replace(&mut self.guard, Guard::Nothing));
        self.depth += 1;
        compile(self);
        self.depth -= 1;
        (self.calls, self.pass, self.guard) = (calls, pass, guard);
        let mut run = Emitted {
            code: replace(&mut self.code, code),
            changes: replace(&mut self.changes, changes),
            is_too_long: replace(&mut self.steps, steps) > MAX_STEPS,
        };
        if self.context.is_some() {
            run.drop_fatal_changes();
        }
        run
    }

    /// Compiles something as the code of an instance that has a script.
    fn within<T>(&mut self, id: usize, compile: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.this, self.class);
        (self.this, self.class) = (id, self.instances[id].class.unwrap_or(self.class));
        let result = compile(self);
        (self.this, self.class) = outer;
        result
    }

    /// Whether a call that goes nobody knows where is taken to move the player. That is so in the
    /// player's own ticks and spawn. Any other script is mostly about other things.
    fn is_strict(&self) -> bool {
        self.this == PLAYER && !matches!(self.pass, Pass::SideEffects(_))
    }

    fn delta(&self) -> Value {
        Value::float(self.seconds_per_tick())
    }

    fn seconds_per_tick(&self) -> f64 {
        let delta = 1.0 / f64::from(self.options.tick_rate);
        // Godot 3 has it in single precision, which can end a countdown a tick sooner.
        if self.player.is_godot3 { f64::from(delta as f32) } else { delta }
    }

    fn listed(&self, doubts: &[usize]) -> Vec<Remark> {
        let mut doubts: Vec<_> = doubts.iter().map(|&doubt| self.remarks[doubt].clone()).collect();
        doubts.sort_by_key(|doubt| (doubt.file, doubt.line));
        doubts.dedup_by_key(|doubt| (doubt.file, doubt.line, doubt.setting.clone()));
        doubts
    }

    fn finish(mut self, tick: &Code) -> Result<Compiled, Remark> {
        let (mut lines, slots) = (tick.resolved(), std::mem::take(&mut self.round.slots));
        let kept = optimise::simplify(&mut lines, &slots.iter().map(|it| it.register).collect());
        self.raised.extend(lines.iter().filter_map(|line| line.doubt));
        let is_used = |register| {
            let mut mentions = lines.iter().flat_map(|line| line.instruction.sources());
            register < FIRST_MEMBER || mentions.any(|own| own == register)
        };
        for slot in slots.iter().filter(|slot| is_used(slot.register)) {
            // What it holds between ticks matters only if it is kept.
            if slot.register < FIRST_MEMBER || kept.contains(&slot.register) {
                let outside = self.findings.doubted.get(&slot.member).into_iter().flatten();
                self.raised.extend(outside.copied().chain(slot.initial_doubt));
            }
        }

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
            let names: Vec<_> = own.map(|(slot, _)| self.name_of(slot.member)).collect();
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
            touched: std::mem::take(&mut self.round.touched),
            rays: Vec::new(),
            speeds_are_per_tick: self.player.speed.is_per_tick,
            identity: 0,
        };
        self.jump_with_up(&mut program);
        self.list_rays(&mut program);
        program.identity = self.identity(&program);
        if !program.is_valid() {
            return Err(self.too_long());
        }
        let mut doubts = self.listed(&self.raised);
        if doubts.is_empty() {
            doubts.extend(self.check_movement(&program)?);
        }
        Ok(Compiled {
            program,
            doubts,
            doubts_on_slopes: self.listed(&self.round.doubts_on_slopes),
            placement: self.placement,
            settings: self.settings,
            actions: self.round.actions,
        })
    }

    /// Nobody makes a player who cannot be played, so something has been missed if this is one.
    fn check_movement(&self, program: &Program) -> Result<Option<Remark>, Remark> {
        use Action::{MoveX, MoveY, Separate, Slide};
        let has = |is_it: fn(&Instruction) -> bool| program.instructions.iter().any(is_it);
        if !has(|it| matches!(it, Instruction::Act(Slide { .. } | MoveX | MoveY | Separate))) {
            let help = "end `_physics_process` with `move_and_slide()`";
            return Err(self.fault("the script never moves the player".into(), help));
        }
        let is_deaf = !has(|it| matches!(it, Instruction::Read(_, Reading::Held(_))));
        Ok((is_deaf && self.context.is_some()).then(|| {
            let help = "if a variable holds the player still at first, give it under [exports] the value that it has in play";
            self.fault("no button has any effect on the player".into(), help)
        }))
    }

    fn member(&self, slot: &tick::Slot) -> Member {
        let (id, name) = slot.member;
        let variable = self.instances[id].members.get(name).and_then(|it| it.variable.as_ref());
        let is_boolean = variable.is_none_or(|variable| variable.kind == Ok(ValueType::Bool));
        let follows_buttons = self.round.set_by_press.contains(&slot.register);
        Member { initial: Number::new(slot.initial), is_boolean, follows_buttons }
    }

    /// It is of the script's words and not of the instructions, which a later version may improve on.
    /// A scene has too many ways to change the movement for that, so there the instructions count too.
    fn identity(&self, program: &Program) -> u64 {
        let (mut hasher, options) = (fnv::FnvHasher::default(), self.options);
        self.player.files.iter().for_each(|file| hasher.write(&file.identity.to_le_bytes()));
        let values = self.settings.iter().map(|setting| setting.value).chain(options.gravity);
        values.for_each(|value| hasher.write(&value.to_le_bytes()));
        for (action, &buttons) in &options.actions {
            hasher.write(action.as_bytes());
            hasher.write(&Buttons::EACH.map(|button| buttons.has(button).into()));
        }
        if self.context.is_some() {
            hasher.write(
                format!("{:?}", (&program.instructions, &program.members, &program.rays))
                    .as_bytes(),
            );
        }
        hasher.finish()
    }
}
