use crate::guessed::Guessed;
use crate::legend::Legend;
use crate::selection::Selection;
use crate::{GameTitle, Guide, PlanSettings, PlatformSettings, Problem, Source};
use levelproof_platform::Movement;
use levelproof_proof::Unknown;
use levelproof_push::{Rules, Thing};
use levelproof_source::{Spanned, suggest};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// How much a lint rule's findings matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The rule is not run.
    Off,
    /// Advice.
    Info,
    /// A likely fault.
    #[serde(alias = "warn")]
    Warning,
    /// A fault that fails the check.
    Error,
}

impl Severity {
    /// The word for it in files and reports.
    pub fn name(self) -> &'static str {
        ["off", "info", "warning", "error"][self as usize]
    }
}

/// The scenery and NPC that a push level is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Theme {
    Orchard,
    Harbour,
    Mill,
    Cave,
    Lighthouse,
}

/// A file's `[lints]`.
pub(crate) type LintKeys = BTreeMap<Spanned<String>, Severity>;

/// A built-in game, with whatever game files and the level have changed.
#[derive(Clone, Debug)]
pub struct Game<S = PushSettings> {
    /// The built-in game that it is based on.
    pub name: &'static str,
    /// What its game file calls it.
    pub title: Option<Arc<GameTitle>>,
    /// The rules whose severity is not their usual one.
    pub severities: BTreeMap<String, Severity>,
    /// The figures that advice is measured against.
    pub guide: Guide,
    /// What only its kind of game has.
    pub settings: S,
    /// The text of each file that has changed it, in the order in which they did.
    pub(crate) texts: Vec<Arc<str>>,
}

/// The settings of a push game.
#[derive(Clone, Debug)]
pub struct PushSettings {
    /// How it is played.
    pub rules: Rules,
    /// The budget of a level that gives none.
    pub budget: Option<u32>,
    /// How it is drawn.
    pub theme: Theme,
    /// How many moves a budget may have over the shortest solution.
    pub spare_moves: u32,
    /// How many enemies a level may have.
    pub max_enemies: u32,
    pub(crate) legend: Legend,
    pub(crate) selections: Vec<Selection<Thing>>,
    pub(crate) guessed: BTreeSet<Guessed>,
}

impl PushSettings {
    /// The parts of its game file that are only guesses.
    pub fn guesses(&self) -> impl Iterator<Item = Unknown> {
        self.guessed.iter().map(|part| part.unknown())
    }

    /// Each mark of a map, and what it stands for.
    pub fn marks(&self) -> impl Iterator<Item = (char, &[Thing])> {
        self.legend.iter().map(|(&mark, things)| (mark, things.as_slice()))
    }
}

/// A game of any kind.
#[derive(Clone)]
pub(crate) enum AnyGame {
    Push(Arc<Game>),
    Platform(Arc<Game<PlatformSettings>>),
    Plan(Arc<Game<PlanSettings>>),
}

/// The names of the built-in games.
pub const GAMES: [&str; 6] = ["aventura", "kick", "sokoban", "sunlight", "jumper", "plan"];

impl AnyGame {
    pub(crate) fn built_in(name: &str) -> Option<Self> {
        Some(match name.trim().to_lowercase().as_str() {
            "aventura" => Self::Push(Game::aventura().into()),
            "kick" => Self::Push(Game::kick().into()),
            "sokoban" => Self::Push(Game::sokoban().into()),
            "sunlight" => Self::Platform(Game::moving("sunlight", Movement::SUNLIGHT).into()),
            "jumper" => Self::Platform(Game::moving("jumper", Movement::JUMPER).into()),
            "plan" => Self::Plan(Game::plan().into()),
            _ => return None,
        })
    }

    pub(crate) fn set_title(&mut self, title: GameTitle) {
        let title = Some(Arc::new(title));
        match self {
            Self::Push(game) => Arc::make_mut(game).title = title,
            Self::Platform(game) => Arc::make_mut(game).title = title,
            Self::Plan(game) => Arc::make_mut(game).title = title,
        }
    }

    pub(crate) fn texts_mut(&mut self) -> &mut Vec<Arc<str>> {
        match self {
            Self::Push(game) => &mut Arc::make_mut(game).texts,
            Self::Platform(game) => &mut Arc::make_mut(game).texts,
            Self::Plan(game) => &mut Arc::make_mut(game).texts,
        }
    }

    pub(crate) fn guide_mut(&mut self) -> &mut Guide {
        match self {
            Self::Push(game) => &mut Arc::make_mut(game).guide,
            Self::Platform(game) => &mut Arc::make_mut(game).guide,
            Self::Plan(game) => &mut Arc::make_mut(game).guide,
        }
    }
}

impl<S> Game<S> {
    /// `rules` are the names of the lint rules.
    pub(crate) fn set_severities(
        &mut self,
        keys: &LintKeys,
        source: &Source,
        rules: &[&str],
    ) -> Result<(), Problem> {
        for (key, &severity) in keys {
            let rule = key.get_ref().to_lowercase().replace('_', "-");
            if !rules.contains(&rule.as_str()) {
                let problem = source
                    .problem(key.span().start, format!("unknown lint rule `{}`", key.get_ref()));
                return Err(problem.help(suggest(&rule, rules.iter().copied())));
            }
            self.severities.insert(rule, severity);
        }
        Ok(())
    }
}

impl Game {
    pub(crate) fn aventura() -> Self {
        use Thing::*;
        let marks: [(char, &[Thing]); 14] = [
            ('#', &[Wall]),
            ('.', &[Floor]),
            (' ', &[Floor]),
            ('@', &[Start]),
            ('$', &[Crate]),
            ('e', &[Enemy]),
            ('N', &[Npc]),
            ('o', &[Target]),
            ('*', &[Crate, Target]),
            ('^', &[Spikes]),
            ('t', &[TrapDown]),
            ('T', &[TrapUp]),
            ('k', &[Key]),
            ('L', &[Lock]),
        ];
        let settings = PushSettings {
            rules: Rules::AVENTURA,
            budget: None,
            theme: Theme::Orchard,
            spare_moves: 3,
            max_enemies: 10,
            legend: marks.into_iter().map(|(mark, things)| (mark, things.to_vec())).collect(),
            selections: Vec::new(),
            guessed: BTreeSet::new(),
        };
        Self {
            name: "aventura",
            title: None,
            severities: BTreeMap::new(),
            guide: Guide::of_genre("puzzle"),
            settings,
            texts: Vec::new(),
        }
    }

    fn kick() -> Self {
        let usual = Self::aventura();
        let settings = PushSettings { rules: Rules::KICK, theme: Theme::Cave, ..usual.settings };
        Self { name: "kick", settings, ..usual }
    }

    pub(crate) fn sokoban() -> Self {
        let Self { settings: usual, guide, .. } = Self::aventura();
        Self {
            name: "sokoban",
            title: None,
            // Sokoban authors seal off floor as decoration.
            severities: [("unreachable-area".to_owned(), Severity::Info)].into(),
            guide,
            settings: PushSettings { rules: Rules::SOKOBAN, theme: Theme::Mill, ..usual },
            texts: Vec::new(),
        }
    }
}
