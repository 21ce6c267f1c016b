//! The keys of level and game files, and how they change a game.

use crate::game::Legend;
use crate::{Game, Problem, Severity, Source, Text, Theme, suggest};
use levelproof_push::{Goal, Thing};
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;
use toml::Spanned;

/// A level file, or without `map` a game file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    #[serde(rename = "format")]
    _format: Option<IgnoredAny>,
    pub(crate) game: Option<Spanned<String>>,
    pub(crate) title: Option<Text>,
    budget: Option<u32>,
    pub(crate) map: Option<Spanned<String>>,
    goal: Option<GoalName>,
    theme: Option<Theme>,
    #[serde(default)]
    push: PushSettings,
    #[serde(default)]
    legend: BTreeMap<Spanned<String>, Spanned<Names>>,
    #[serde(default)]
    lints: BTreeMap<Spanned<String>, Severity>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum GoalName {
    Npc,
    Targets,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct PushSettings {
    follow: Option<bool>,
    blocked_push_counts: Option<bool>,
    spare_moves: Option<u32>,
    max_enemies: Option<u32>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected the name of a thing, or a list of names; keys such as `budget` belong above [legend]"
)]
enum Names {
    One(String),
    Many(Vec<String>),
}

impl Settings {
    /// Lays these settings over a game. `rules` are the names of the lint rules.
    pub(crate) fn apply(
        &self,
        game: &mut Game,
        source: &Source,
        rules: &[&str],
    ) -> Result<(), Problem> {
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

        for (key, &severity) in &self.lints {
            let rule = key.get_ref().to_lowercase().replace('_', "-");
            if !rules.contains(&rule.as_str()) {
                let problem = source
                    .problem(key.span().start, format!("unknown lint rule `{}`", key.get_ref()));
                return Err(problem.help(suggest(&rule, rules.iter().copied())));
            }
            game.severities.insert(rule, severity);
        }
        self.extend_legend(&mut game.legend, source)
    }

    fn extend_legend(&self, legend: &mut Legend, source: &Source) -> Result<(), Problem> {
        for (key, names) in &self.legend {
            let Ok(mark) = key.get_ref().parse::<char>() else {
                let cause =
                    format!("a legend's mark is one character, and `{}` is not", key.get_ref());
                return Err(source
                    .problem(key.span().start, cause)
                    .help("if it is a key of the level, move it above [legend]"));
            };
            let thing = |name: &String| {
                let spelling = name.trim().to_lowercase().replace(['_', ' '], "-");
                Thing::ALL.into_iter().find(|thing| thing.name() == spelling).ok_or_else(|| {
                    let problem =
                        source.problem(names.span().start, format!("unknown thing `{name}`"));
                    problem.help(suggest(name, Thing::ALL.map(Thing::name)))
                })
            };
            let listed = match names.get_ref() {
                Names::One(name) => std::slice::from_ref(name),
                Names::Many(names) => names,
            };
            let mut things = listed.iter().map(thing).collect::<Result<Vec<_>, _>>()?;
            things.sort_by_key(|&thing| thing as u8);
            things.dedup();
            legend.insert(mark, things);
        }
        Ok(())
    }
}
