//! The keys of push level and game files, and how they change a game.

use crate::game::LintKeys;
use crate::legend::{self, LegendKeys};
use crate::{Game, Problem, Source, Text, Theme};
use levelproof_push::Goal;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

/// The keys that only push files have.
pub(crate) const PUSH_KEYS: &[&str] = &["budget", "push"];

/// A level file, or without `map` a game file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    #[serde(rename = "format")]
    _format: Option<IgnoredAny>,
    #[serde(rename = "genre")]
    _genre: Option<IgnoredAny>,
    #[serde(rename = "game_type")]
    _game_type: Option<IgnoredAny>,
    #[serde(rename = "guide")]
    _guide: Option<IgnoredAny>,
    #[serde(rename = "game")]
    _game: Option<IgnoredAny>,
    pub(crate) title: Option<Text>,
    budget: Option<u32>,
    pub(crate) map: Option<Spanned<String>>,
    goal: Option<GoalName>,
    theme: Option<Theme>,
    #[serde(default)]
    push: PushKeys,
    #[serde(default)]
    legend: LegendKeys,
    #[serde(default)]
    lints: LintKeys,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum GoalName {
    Npc,
    Targets,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct PushKeys {
    follow: Option<bool>,
    blocked_push_counts: Option<bool>,
    spare_moves: Option<u32>,
    max_enemies: Option<u32>,
}

impl Settings {
    /// Lays these settings over a game. `rules` are the names of the lint rules.
    pub(crate) fn apply(
        &self,
        game: &mut Game,
        source: &Source,
        rules: &[&str],
    ) -> Result<(), Problem> {
        game.set_severities(&self.lints, source, rules)?;
        let game = &mut game.settings;
        game.budget = self.budget.or(game.budget);
        game.theme = self.theme.unwrap_or(game.theme);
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
        legend::extend(&mut game.legend, &mut game.selections, &self.legend, source)
    }
}
