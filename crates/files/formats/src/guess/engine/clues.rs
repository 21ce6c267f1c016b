//! Which statements give a movement's numbers: by what is done with a number, or else by its name.

use super::code::{Code, CodeFile};
use super::project::GameEngine;
use super::statements::{Operation, Statement, terms};
use heck::ToSnakeCase;
use regex_lite::Regex;
use std::sync::LazyLock;

/// How many names one number may be looked up through.
const MAX_LOOK_UPS: usize = 4;
/// Factors that leave a speed's size as it is, or only make it a step.
const NEUTRAL: [&str; 9] =
    ["dt", "delta", "elapsed", "deltatime", "dir", "direction", "facing", "axis", "input"];
/// Words in a name that make it some other thing's number.
const OTHER_OWNERS: [&str; 24] = [
    "enemy",
    "bullet",
    "particle",
    "particles",
    "emitter",
    "camera",
    "anim",
    "animation",
    "wall",
    "wallslide",
    "slide",
    "dash",
    "water",
    "swim",
    "ladder",
    "climb",
    "scroll",
    "spring",
    "hold",
    "blip",
    "boss",
    "air",
    "double",
    "platform",
];

/// Words in a name that make it only a factor of a number.
const FACTORS: [&str; 3] = ["scale", "multiplier", "factor"];

static DIRECTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\([^*/]*right[^*/]*-[^*/]*left[^*/]*\)").expect("the pattern is valid")
});

/// What a number may measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quantity {
    RunSpeed,
    Acceleration,
    Braking,
    Gravity,
    /// Phaser adds a body's own gravity to this. Godot's scripts may read it.
    WorldGravity,
    JumpSpeed,
    FallSpeed,
    CoyoteTime,
    JumpBuffer,
    Width,
    Height,
    TickRate,
}

/// Why a number is taken for a quantity, from the best reason to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    /// It is given to the engine as that.
    Engine,
    /// The player's code keeps a speed within it.
    Limit,
    /// The player's code uses it so.
    Use,
    /// It is named for it.
    Name,
}

/// A number in the code that may be one of the player's.
#[derive(Clone, Debug)]
pub(super) struct Clue {
    pub(super) quantity: Quantity,
    /// Above 0, in the code's own units.
    pub(super) size: f64,
    pub(super) reason: Reason,
    /// The file and line where the number is written.
    pub(super) place: String,
}

/// Every clue, from the best, and then in the order of the code.
pub(super) fn all(engine: GameEngine, code: &Code) -> Vec<Clue> {
    let mut clues = Vec::new();
    for (index, file) in code.files.iter().enumerate() {
        let is_players = index == 0 && code.player().is_some();
        for statement in &file.statements {
            let name = Identifier::of(&statement.name);
            let is_of_player =
                !name.has_any(&OTHER_OWNERS) && (is_players || name.has_any(&["player", "hero"]));
            let uses = if is_of_player { by_use(engine, &name, statement) } else { Vec::new() };
            let named = by_name(&name, statement, is_of_player).filter(|_| uses.is_empty());
            let named = named.map(|quantity| (quantity, Reason::Name, statement.terms[0].clone()));
            for (quantity, reason, term) in uses.into_iter().chain(named) {
                let found = Lookup { code, file }.value(&term, statement.line, 0);
                let is_upward = |value: f64| {
                    value < 0.0 || quantity != Quantity::JumpSpeed || reason == Reason::Name
                };
                let found = found.filter(|(value, _)| value.is_normal() && is_upward(*value));
                clues.extend(found.map(|(value, place)| Clue {
                    quantity,
                    size: value.abs(),
                    reason,
                    place,
                }));
            }
        }
    }
    clues.sort_by_key(|clue| clue.reason);
    clues
}

/// The words of a name in the code, in lower case.
struct Identifier {
    words: Vec<String>,
    /// Those after its last dot.
    own: Vec<String>,
}

impl Identifier {
    fn of(name: &str) -> Self {
        let words = |text: &str| text.to_snake_case().split('_').map(str::to_owned).collect();
        Self { words: words(name), own: words(name.rsplit('.').next().unwrap_or(name)) }
    }

    fn has_any(&self, words: &[&str]) -> bool {
        self.words.iter().any(|word| words.contains(&word.as_str()))
    }

    /// Whether its last words, run together, are one of these.
    fn ends_in(&self, endings: &[&str]) -> bool {
        (0..self.words.len()).any(|from| endings.contains(&self.words[from..].concat().as_str()))
    }

    fn is_speed_along(&self, axis: &str) -> bool {
        let forms = [
            "velocity?",
            "vel?",
            "v?",
            "?speed",
            "?vel",
            "?velocity",
            "speed?",
            "d?",
            "direction?",
            "change?",
            "motion?",
        ];
        let forms = forms.map(|form| form.replace('?', axis));
        self.ends_in(&forms.each_ref().map(String::as_str)) && !self.has_any(&["max"])
    }
}

/// What the terms of a statement of the player's measure, by what is done with them.
fn by_use(
    engine: GameEngine,
    name: &Identifier,
    statement: &Statement,
) -> Vec<(Quantity, Reason, String)> {
    use Quantity::*;
    let each = |quantities: &[Quantity], reason, terms: &[String]| -> Vec<_> {
        quantities
            .iter()
            .zip(terms)
            .map(|(&quantity, term)| (quantity, reason, term.clone()))
            .collect()
    };
    let given: [(&[&str], &[Quantity]); 9] = [
        (
            &["setmaxvelocity", "maxvelocityset", "maxvelocitysetto", "maxvelset"],
            &[RunSpeed, FallSpeed],
        ),
        (&["maxvelocityx", "maxvelx"], &[RunSpeed]),
        (&["maxvelocityy", "maxvely"], &[FallSpeed]),
        (&["accelerationx"], &[Acceleration]),
        (&["dragx", "setdrag", "dragset", "dragsetto"], &[Braking]),
        (&["bodygravityy", "setgravityy"], &[Gravity]),
        (if engine == GameEngine::Flixel { &["accelerationy"] } else { &[] }, &[Gravity]),
        (if engine == GameEngine::Melon { &["setfriction", "frictionx"] } else { &[] }, &[Braking]),
        (&["setsize", "setbodysize"], &[Width, Height]),
    ];
    let is_given = matches!(statement.operation, Operation::Sets | Operation::Calls);
    if let Some((_, quantities)) =
        given.iter().find(|(endings, _)| is_given && name.ends_in(endings))
    {
        return each(quantities, Reason::Engine, &statement.terms);
    }
    let (is_across, is_upright) = (name.is_speed_along("x"), name.is_speed_along("y"));
    let term = &statement.terms[0];
    let call = term.split_once('(').filter(|(function, _)| !function.contains(' '));
    let call =
        call.map(|(function, rest)| (function.rsplit('.').next().unwrap_or(function), terms(rest)));
    let is_limit = Identifier::of(term).has_any(&["max", "cutoff", "limit", "top", "terminal"])
        && !term.contains('/');
    if statement.operation == Operation::Compares {
        let quantity = if is_across { RunSpeed } else { FallSpeed };
        let is_speed_limit = is_limit && (is_across || is_upright);
        return each(&[quantity][..usize::from(is_speed_limit)], Reason::Limit, &statement.terms);
    }
    if Identifier::of(term).has_any(&OTHER_OWNERS) {
        return Vec::new();
    }
    let is_for_jump = ["jump", "space", ".up.", "\"up\"", "'up'", "k_up", "accept"]
        .iter()
        .any(|it| statement.context.contains(it));
    let (quantities, terms): (&[Quantity], _) = match (statement.operation, call) {
        (Operation::Sets, Some(("min" | "minf", terms))) if is_upright => {
            (&[FallSpeed, FallSpeed], terms)
        }
        (Operation::Sets, Some(("min" | "max" | "clamp" | "clampf" | "Clamp", terms)))
            if is_across =>
        {
            (&[RunSpeed; 3], terms)
        }
        (Operation::Sets, Some(("move_toward", terms))) if is_across && terms.len() == 3 => {
            match &*terms[1] {
                "0" | "0.0" => (&[Braking], terms[2..].to_vec()),
                _ => (&[RunSpeed, Acceleration], terms[1..].to_vec()),
            }
        }
        (Operation::Sets | Operation::Calls, _) if is_across => (&[RunSpeed], vec![term.clone()]),
        (Operation::Sets | Operation::Calls, _) if is_upright && is_for_jump => {
            (&[JumpSpeed], vec![term.clone()])
        }

        // Half of gravity may be added twice, so a number that is named for it is better.
        (Operation::Adds, _)
            if is_upright && !term.to_lowercase().contains("grav") && !is_for_jump =>
        {
            (&[Gravity], vec![term.clone()])
        }
        _ => return Vec::new(),
    };
    each(quantities, Reason::Use, &terms)
}

/// What a statement's value measures, by the name that it is given to.
fn by_name(name: &Identifier, statement: &Statement, is_of_player: bool) -> Option<Quantity> {
    use Quantity::*;
    if statement.operation == Operation::Calls && name.ends_in(&["clocktick"]) {
        return Some(TickRate);
    }
    if statement.operation != Operation::Sets
        || name.has_any(&OTHER_OWNERS)
        || name.has_any(&FACTORS)
    {
        return None;
    }
    if name.ends_in(&["gravityy", "defaultgravity"]) {
        return Some(WorldGravity);
    }
    let fillers = ["player", "hero", "const", "default", "base", "y"];
    let own: String =
        name.own.iter().filter(|it| !fillers.contains(&it.as_str())).map(String::as_str).collect();
    let own = own.replace("velocity", "speed").replace("vel", "speed").replace("maximum", "max");
    Some(match own.as_str() {
        "gravity" | "grav" => Gravity,
        "jumpspeed" | "jumpforce" | "jumppower" | "jumpstrength" | "jumpimpulse" => JumpSpeed,
        "runspeed" | "walkspeed" | "movespeed" | "maxrunspeed" => RunSpeed,
        "maxfallspeed" | "maxfall" | "terminalspeed" | "fallspeed" => FallSpeed,
        "coyotetime" => CoyoteTime,
        "jumpbuffer" | "jumpbuffertime" => JumpBuffer,
        "physicsfps" | "physicstickspersecond" => TickRate,
        "speed" | "maxspeed" if is_of_player => RunSpeed,
        // Settings may give these to anything, but for a few engines' custom of a `game` table.
        "acceleration" | "accel" | "acc" if is_of_player || name.has_any(&["game"]) => Acceleration,
        "friction" | "deceleration" | "decel" | "drag"
            if is_of_player || name.has_any(&["game"]) =>
        {
            Braking
        }
        _ => return None,
    })
}

/// Works out products of numbers and of names that the code gives numbers to.
#[derive(Clone, Copy)]
struct Lookup<'a> {
    code: &'a Code,
    file: &'a CodeFile,
}

impl Lookup<'_> {
    /// The value of a term, and where its largest factor is written.
    fn value(self, term: &str, line: usize, depth: usize) -> Option<(f64, String)> {
        // Of `held ? low : usual`, the last is taken. `(right - left)` is only a direction.
        let term = DIRECTION.replace(term.rsplit(':').next()?, "dir").replace(['(', ')', ' '], "");
        let mut product = 1.0;
        let mut largest: Option<(f64, String)> = None;
        let mut divides = false;
        let mut factors = 0;
        for part in term.split_inclusive(['*', '/']) {
            let factor = part.trim_end_matches(['*', '/']);
            let sign = if factor.starts_with('-') { -1.0 } else { 1.0 };
            if let Some((value, place)) =
                self.factor(factor.trim_start_matches(['-', '+']), line, depth)?
            {
                product *= if divides { 1.0 / value } else { value };
                factors += usize::from(value.abs() != 1.0);
                largest = largest.filter(|it| it.0 >= value.abs()).or(Some((value.abs(), place)));
            }
            product *= sign;
            divides = part.ends_with('/');
        }
        let (_, place) = largest?;
        Some((product, if factors > 1 { format!("{}:{line}", self.file.name) } else { place }))
    }

    /// The value of a number or a name, and where it is written. It is `Some(None)` for a factor
    /// that can be left out, such as a direction.
    fn factor(self, text: &str, line: usize, depth: usize) -> Option<Option<(f64, String)>> {
        if text.starts_with(|it: char| it.is_ascii_digit() || it == '.') {
            return Some(Some((text.parse().ok()?, format!("{}:{line}", self.file.name))));
        }
        let is_name = text.chars().all(|it| it.is_alphanumeric() || "_.".contains(it));
        let last = text.rsplit('.').next().filter(|_| is_name && depth < MAX_LOOK_UPS)?;
        if Identifier::of(text).has_any(&NEUTRAL) {
            return Some(None);
        }
        // An `x` or a `y` means nothing without what it belongs to.
        let parts = if matches!(last, "x" | "y") { 2 } else { 1 };
        let tail =
            |name: &'_ str| name.rsplit('.').take(parts).map(str::to_owned).collect::<Vec<_>>();
        let wanted = tail(text);
        let mut files = [self.file].into_iter().chain(&self.code.files);
        let (file, setting) = files.find_map(|file| {
            let mut settings = file
                .statements
                .iter()
                .filter(|it| it.operation == Operation::Sets && it.name.ends_with(last));
            Some((file, settings.find(|it| tail(&it.name) == wanted)?))
        })?;
        Self { file, ..self }.value(&setting.terms[0], setting.line, depth + 1).map(Some)
    }
}
