//! Reads a route strip as people write one, and spells it as `check` expects.

use crate::Unmet;
use levelproof_formats::suggest;

/// What a word asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Shadow,
    Light,
    Checkpoint,
    Watcher,
    Watchers,
    Terminal,
    Exit,
    Platform,
    Platforms,
    Array,
    Moving,
    Clue,
    Clues,
    Split,
    Route,
    Bay,
    Dash,
    Jump,
    Spikes,
    Crossing,
    Ascent,
    Descent,
    Alternating,
    Sightline,
    Alcove,
    Turn,
    Back,
    Shaft,
    Up,
    Down,
    Fork,
    Loop,
    Secret,
    Straight,
    Key,
    Switch,
    Relay,
    Door,
    Timed,
    Spring,
    Slope,
    Conveyor,
    Water,
    Crumble,
    Breakable,
    Enemy,
    Enemies,
    Portal,
    Ability,
    Ladder,
    Lift,
    Wall,
    Chimney,
    Double,
    Filler,
}

/// Each word's spellings, and the sign that stands for it in a step that has none.
const WORDS: [(Word, &str, &str); 55] = [
    (Word::Shadow, "S shadow", "S"),
    (Word::Light, "L light sunlight", "L"),
    (Word::Checkpoint, "P start checkpoint", "P"),
    (Word::Watcher, "W watcher", "W"),
    (Word::Watchers, "watchers", "W"),
    (Word::Terminal, "T terminal cipher", "T"),
    (Word::Exit, "X exit win", "X"),
    (Word::Platform, "+ platform", "+"),
    (Word::Platforms, "platforms bridge", "+"),
    (Word::Array, "array", "+"),
    (Word::Moving, "moving", "+"),
    (Word::Clue, "C clue", "C"),
    (Word::Clues, "clues", "C"),
    (Word::Split, "split", "C"),
    (Word::Sightline, "sightline sweep", "W"),
    (Word::Bay, "charge bay", "L"),
    (Word::Dash, "dash", "L"),
    (Word::Crossing, "crossing", "L"),
    (Word::Alternating, "alternating", "L/S"),
    (Word::Jump, "jump jumps gap gaps pit pits", "S"),
    (Word::Spikes, "spikes spike", "S"),
    (Word::Ascent, "ascent climb tower stairs", "S"),
    (Word::Descent, "descent drop descend", "S"),
    (Word::Alcove, "alcove refuge", "S"),
    (Word::Route, "route", "S"),
    (Word::Turn, "switchback switchbacks turn reverse backtrack", "S"),
    (Word::Back, "back", "S"),
    (Word::Shaft, "shaft storey", "S"),
    (Word::Up, "up upward upstairs", "S"),
    (Word::Down, "down downward downstairs", "S"),
    (Word::Fork, "fork forks branch branches branching", "S"),
    (Word::Loop, "loop", "S"),
    (Word::Secret, "secret secrets hidden", "S"),
    (Word::Straight, "straight linear", "S"),
    (Word::Key, "key keys", "S"),
    (Word::Switch, "switch switches lever button", "S"),
    (Word::Relay, "relay beam", "S"),
    (Word::Door, "door doors gate lock locked", "S"),
    (Word::Timed, "timed timer", "S"),
    (Word::Spring, "spring springs trampoline bounce", "S"),
    (Word::Slope, "slope slopes ramp ramps hill", "S"),
    (Word::Conveyor, "conveyor conveyors belt belts", "S"),
    (Word::Water, "water pool swim flooded underwater", "S"),
    (Word::Crumble, "crumble crumbles crumbling collapsing", "S"),
    (Word::Breakable, "breakable breakables break smash", "S"),
    (Word::Enemy, "enemy stomp patrol", "S"),
    (Word::Enemies, "enemies patrols", "S"),
    (Word::Portal, "portal portals teleport teleporter", "S"),
    (Word::Ability, "ability powerup upgrade", "S"),
    (Word::Ladder, "ladder ladders", "S"),
    (Word::Lift, "lift elevator", "S"),
    (Word::Wall, "wall walls", "S"),
    (Word::Chimney, "chimney walljump", "S"),
    (Word::Double, "double air", "S"),
    (Word::Filler, "lane corridor hall room and", "S"),
];

/// Words that a designer may write, and that ask for nothing.
const ASIDES: &str = "a an the to of in on by for with over under through across past into then \
    area section path way floor ledge ledges block blocks pad pickup rejoin";

/// With one of these, `platform` says what the piece is like, and asks for no light platform.
const PLATFORM_PIECES: [Word; 6] =
    [Word::Crumble, Word::Conveyor, Word::Spring, Word::Breakable, Word::Lift, Word::Relay];

/// What cannot be met at one moment, and why.
const CLASHES: [(Word, Word, &str); 6] = [
    (Word::Checkpoint, Word::Light, "a checkpoint belongs in shadow"),
    (Word::Checkpoint, Word::Watcher, "a checkpoint belongs out of a Watcher's sight"),
    (Word::Terminal, Word::Light, "a terminal belongs in shadow"),
    (Word::Terminal, Word::Watcher, "a terminal belongs out of a Watcher's sight"),
    (Word::Terminal, Word::Exit, "the exit comes after the terminal"),
    (Word::Clue, Word::Shadow, "a clue can be read only in light"),
];

const ARROWS: [&str; 8] = ["-->", "–>", "—>", "=>", "→", "⟶", "⇒", "➔"];
const MAX_STEPS: usize = 40;

/// One step of a strip.
#[derive(Clone, Debug)]
pub(super) struct Step {
    /// As the level's `route` has it.
    pub(super) text: String,
    words: Vec<Word>,
}

impl Step {
    pub(super) fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    /// How often a word is repeated. Another spelling, as in `W watcher`, only describes it.
    pub(super) fn count(&self, word: Word) -> usize {
        let times = |spelling| self.text.split([' ', '/']).filter(|&own| own == spelling).count();
        let own = spellings().filter(|&(known, _)| known == word && self.has(word));
        own.map(|(_, spelling)| times(spelling)).max().unwrap_or(0)
    }

    fn read(written: &str) -> Result<Self, Unmet> {
        let (mut spelled, mut words) = (Vec::new(), Vec::new());
        let spaced = written.replace('+', " + ").replace([',', '-', '_', '&'], " ");
        let joined = spaced.split('/').map(str::trim).collect::<Vec<_>>().join("/");
        for group in joined.split_whitespace() {
            let parts = group.split('/').filter(|part| !part.is_empty());
            let found = parts.map(|part| look_up(part, written)).collect::<Result<Vec<_>, _>>()?;
            let (own, spellings): (Vec<_>, Vec<_>) = found.into_iter().unzip();
            let clash = CLASHES.iter().find(|(one, two, _)| own.contains(one) && own.contains(two));
            if let Some((.., why)) = clash {
                return Err(Unmet::new(format!("`{group}` cannot be built: {why}"))
                    .help("write the two as steps of their own"));
            }
            words.extend(own);
            spelled.push(spellings.join("/"));
        }
        if PLATFORM_PIECES.iter().any(|piece| words.contains(piece)) {
            // `check` would look for a light platform on the route.
            for spelling in spelled.iter_mut().filter(|it| it.starts_with("platform")) {
                *spelling = spelling.replace("platform", "ledge");
            }
            if !spelled.iter().any(|it| it.contains('+') || it.contains("platform")) {
                words.retain(|word| {
                    !matches!(word, Word::Platform | Word::Platforms | Word::Moving)
                });
            }
        }
        let Some((.., sign)) = WORDS.iter().find(|(word, ..)| words.contains(word)) else {
            return Err(Unmet::bad_input("the route has an empty step")
                .help("put a sign or a word on each side of every `->`"));
        };
        let mut text = spelled.join(" ");
        if text.parse::<levelproof_platform::Strip>().is_err() {
            text = format!("{sign} {text}");
        }
        Ok(Self { text, words })
    }
}

fn spellings() -> impl Iterator<Item = (Word, &'static str)> {
    WORDS.iter().flat_map(|&(word, all, _)| all.split(' ').map(move |one| (word, one)))
}

fn look_up(given: &str, step: &str) -> Result<(Word, &'static str), Unmet> {
    let asides = ASIDES.split_whitespace().map(|aside| (Word::Filler, aside));
    let mut all = spellings().chain(asides);
    all.find(|(_, known)| known.eq_ignore_ascii_case(given)).ok_or_else(|| {
        let (signs, mut words): (Vec<_>, Vec<_>) =
            spellings().map(|(_, known)| known).partition(|known| known.len() == 1);
        words.sort_unstable();
        let advice = suggest(given, words.iter().copied());
        let near = if advice.ends_with('?') { advice + " " } else { String::new() };
        let (signs, words) = (signs.join(", "), words.join(", "));
        let step = step.split_whitespace().collect::<Vec<_>>().join(" ");
        Unmet::bad_input(format!("unknown word `{given}` in the route's step `{step}`"))
            .help(format!("{near}the known signs are {signs}, and the known words are {words}"))
    })
}

pub(super) fn spell(steps: &[Step]) -> String {
    steps.iter().map(|step| step.text.as_str()).collect::<Vec<_>>().join(" -> ")
}

/// The steps of a strip. With no arrow in it, each line is one.
pub(super) fn read(strip: &str) -> Result<Vec<Step>, Unmet> {
    let strip =
        ARROWS.iter().fold(strip.trim().to_owned(), |text, arrow| text.replace(arrow, "->"));
    let written: Vec<_> = if strip.contains("->") {
        strip.split("->").collect()
    } else {
        strip.lines().filter(|line| !line.trim().is_empty()).collect()
    };
    match written.len() {
        0 => Err(Unmet::bad_input("the route is empty")
            .help("give steps such as `P/S -> L charge bay -> S jump lane -> X`")),
        1..=MAX_STEPS => written.into_iter().map(Step::read).collect(),
        count => {
            Err(Unmet::new(format!("the route has {count} steps, and the most is {MAX_STEPS}"))
                .help("split it into several levels"))
        }
    }
}
