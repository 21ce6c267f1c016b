use levelproof_push::{Rules, Thing};
use serde::Deserialize;
use std::collections::BTreeMap;

/// How much a lint rule's findings matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Theme {
    Orchard,
    Harbour,
    Mill,
    Cave,
    Lighthouse,
}

/// What each mark of a map stands for.
pub(crate) type Legend = BTreeMap<char, Vec<Thing>>;

/// A built-in game, with whatever game files and the level have changed.
#[derive(Clone, Debug)]
pub struct Game {
    /// The built-in game that it is based on.
    pub name: &'static str,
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
    /// The rules whose severity is not their usual one.
    pub severities: BTreeMap<String, Severity>,
    pub(crate) legend: Legend,
}

impl Game {
    pub(crate) const NAMES: [&str; 3] = ["aventura", "kick", "sokoban"];

    pub(crate) fn built_in(name: &str) -> Option<Self> {
        match name.trim().to_lowercase().as_str() {
            "aventura" => Some(Self::aventura()),
            "kick" => Some(Self {
                name: "kick",
                rules: Rules::KICK,
                theme: Theme::Cave,
                ..Self::aventura()
            }),
            "sokoban" => Some(Self::sokoban()),
            _ => None,
        }
    }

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
        Self {
            name: "aventura",
            rules: Rules::AVENTURA,
            budget: None,
            theme: Theme::Orchard,
            spare_moves: 3,
            max_enemies: 10,
            severities: BTreeMap::new(),
            legend: marks.into_iter().map(|(mark, things)| (mark, things.to_vec())).collect(),
        }
    }

    pub(crate) fn sokoban() -> Self {
        Self {
            name: "sokoban",
            rules: Rules::SOKOBAN,
            theme: Theme::Mill,
            // Sokoban authors seal off floor as decoration.
            severities: [("unreachable-area".to_owned(), Severity::Info)].into(),
            ..Self::aventura()
        }
    }
}
