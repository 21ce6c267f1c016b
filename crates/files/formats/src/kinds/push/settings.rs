//! What a push game sets for its levels, and the built-in push games.

use crate::game::Guessed;
use crate::legend::{Legend, SelectorEntry};
use crate::{Game, Guide, Severity};
use levelproof_proof::Unknown;
use levelproof_push::{Rules, Thing};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What each mark of a push map stands for.
pub(crate) type PushLegend = Legend<Thing>;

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
    pub(crate) legend: PushLegend,
    pub(crate) selector_entries: Vec<SelectorEntry<Thing>>,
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
            selector_entries: Vec::new(),
            guessed: BTreeSet::new(),
        };
        Self::built_in("aventura", Guide::of_genre("puzzle"), settings)
    }

    pub(super) fn kick() -> Self {
        let usual = Self::aventura();
        let settings = PushSettings { rules: Rules::KICK, theme: Theme::Cave, ..usual.settings };
        Self { name: "kick", settings, ..usual }
    }

    pub(crate) fn sokoban() -> Self {
        let usual = Self::aventura();
        let settings = PushSettings { rules: Rules::SOKOBAN, theme: Theme::Mill, ..usual.settings };
        // Sokoban authors seal off floor as decoration.
        let severities = [("unreachable-area".to_owned(), Severity::Info)].into();
        Self { name: "sokoban", severities, settings, ..usual }
    }
}
