//! The keys of push level and game files, and how they change a game.

use super::settings::Theme;
use crate::game::{Guessed, LintKeys};
use crate::legend::LegendKeys;
use crate::{Game, Text, legend, toml_file};
use levelproof_push::Goal;
use levelproof_source::{Problem, Source, Spanned};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeSet;

/// A level file, or without `map` a game file.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Keys {
    /// The level's name, or in a game file the game's: a string, or one for each language.
    pub(crate) title: Option<Text>,
    /// The moves that the player has.
    budget: Option<u32>,
    /// Rows of marks.
    pub(crate) map: Option<Spanned<String>>,
    /// What wins.
    goal: Option<GoalName>,
    /// The scenery and NPC.
    theme: Option<Theme>,
    /// What `init` guessed and nobody has confirmed. Every verdict is unknown until it is empty.
    guessed: Option<BTreeSet<Guessed>>,
    /// The rules of pushing, and limits for lints.
    #[serde(default)]
    push: PushKeys,
    /// What each mark, or each selector such as `layer:Ground`, stands for.
    #[serde(default)]
    legend: LegendKeys,
    /// The severity of each lint rule.
    #[serde(default)]
    lints: LintKeys,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum GoalName {
    Npc,
    Targets,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PushKeys {
    /// Whether the player follows a push.
    follow: Option<bool>,
    /// Whether pushing a stuck crate costs a move.
    blocked_push_counts: Option<bool>,
    /// The spare moves that `loose-budget` allows.
    spare_moves: Option<u32>,
    /// The enemies that `too-many-enemies` allows.
    max_enemies: Option<u32>,
}

impl Keys {
    /// Reads a file's keys, and lays them over its game.
    pub(super) fn read_over(
        game: &mut Game,
        source: &Source,
        rules: &[&str],
    ) -> Result<Self, Problem> {
        let keys: Self = toml_file::body(source)?;
        keys.apply(game, source, rules)?;
        Ok(keys)
    }

    /// `rules` are the names of the lint rules.
    fn apply(&self, game: &mut Game, source: &Source, rules: &[&str]) -> Result<(), Problem> {
        game.set_severities(&self.lints, source, rules)?;
        let game = &mut game.settings;
        game.budget = self.budget.or(game.budget);
        game.theme = self.theme.unwrap_or(game.theme);
        if let Some(guessed) = &self.guessed {
            game.guessed.clone_from(guessed);
        }
        game.rules.goal = match self.goal {
            Some(GoalName::Npc) => Goal::Npc,
            Some(GoalName::Targets) => Goal::Targets,
            None => game.rules.goal,
        };
        game.rules.follow = self.push.follow.unwrap_or(game.rules.follow);
        game.rules.blocked_push_counts =
            self.push.blocked_push_counts.unwrap_or(game.rules.blocked_push_counts);
        game.spare_moves = self.push.spare_moves.unwrap_or(game.spare_moves);
        game.max_enemies = self.push.max_enemies.unwrap_or(game.max_enemies);
        // No thing of a push game takes keys.
        let details = &mut legend::MarkDetails::new();
        legend::extend(&mut game.legend, details, &mut game.selector_entries, &self.legend, source)
    }
}
