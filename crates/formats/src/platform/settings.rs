//! What a platform game sets for its levels.

use super::cipher::letter;
use super::keys::{GoalKey, Keys};
use super::movement;
use super::thing::Thing;
use super::units::{Measure, PIXELS, cell};
use crate::legend::{self, Legend};
use crate::{Game, Problem, Source, suggest};
use levelproof_platform::{Cell, Movement, PIXEL};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Exit,
    RightEdge,
    CollectAll,
    Cell(Cell),
}

/// The backdrop and stone that a platform level is drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Scenery {
    #[default]
    Station,
    Hall,
    Summit,
    Dunes,
}

/// The settings of a platform game.
#[derive(Clone, Debug)]
pub struct PlatformSettings {
    /// The side of a tile.
    pub tile: i32,
    /// How the player moves.
    pub movement: Movement,
    /// How it is drawn.
    pub theme: Scenery,
    pub(super) start: Option<Cell>,
    pub(super) goal: Goal,
    pub(super) threat_budget: Option<usize>,
    pub(super) codex: BTreeMap<String, char>,
    pub(crate) legend: Legend<Thing>,
}

impl Game<PlatformSettings> {
    pub(crate) fn moving(name: &'static str, movement: Movement) -> Self {
        let settings = PlatformSettings {
            tile: 36 * PIXEL,
            movement,
            theme: Scenery::default(),
            start: None,
            goal: Goal::Exit,
            threat_budget: None,
            codex: BTreeMap::new(),
            legend: Thing::usual_legend(),
        };
        Self { name, severities: BTreeMap::new(), settings }
    }
}

impl Keys {
    /// Lays these settings over a game. `rules` are the names of the lint rules.
    pub(super) fn apply(
        &self,
        game: &mut Game<PlatformSettings>,
        source: &Source,
        rules: &[&str],
    ) -> Result<(), Problem> {
        game.set_severities(&self.lints, source, rules)?;
        let own = &mut game.settings;
        own.tile = Measure(2.0, 1_024.0, PIXELS).read_or(source, "tile", &self.tile, own.tile)?;
        own.theme = self.theme.unwrap_or(own.theme);
        if let Some(start) = &self.start {
            own.start = Some(cell(source, start.span().start, start.get_ref())?);
        }
        own.goal = self.goal.as_ref().map_or(Ok(own.goal), |key| goal(key, source))?;
        own.threat_budget = self.threat_budget.map(|most| most as usize).or(own.threat_budget);
        for (glyph, written) in &self.codex {
            own.codex.insert(glyph.clone(), letter(source, written)?);
        }
        movement::apply(self, &mut own.movement, source)?;
        legend::extend(&mut own.legend, &self.legend, source)
    }
}

fn goal(key: &Spanned<GoalKey>, source: &Source) -> Result<Goal, Problem> {
    let offset = key.span().start;
    let name = match key.get_ref() {
        GoalKey::Cell(numbers) => return cell(source, offset, numbers).map(Goal::Cell),
        GoalKey::Name(name) => name,
    };
    let cause = match name.trim().to_lowercase().replace(['_', ' '], "-").as_str() {
        "exit" => return Ok(Goal::Exit),
        "right-edge" => return Ok(Goal::RightEdge),
        "collect-all" => return Ok(Goal::CollectAll),
        "npc" | "targets" => format!("`{name}` is a goal of push games"),
        _ => format!("unknown goal `{name}`"),
    };
    Err(source.problem(offset, cause).help(suggest(name, ["exit", "right-edge", "collect-all"])))
}
