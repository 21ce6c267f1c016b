//! What a platform game sets for its levels.

use super::cipher::letter;
use super::controller::{ControllerSettings, Scripted};
use super::keys::{GoalKey, Keys, Numbers, Word};
use super::level_name::LevelName;
use super::moves::MoveSettings;
use super::thing::Thing;
use super::units::{Measure, PIXELS, cell};
use super::unknowns::OpenQuestions;
use super::values::Scale;
use super::{hit_boxes, listed, movement};
use crate::guessed::Guessed;
use crate::import::godot::{IgnoredScript, PlayerScene};
use crate::legend::{self, Legend, MarkDetails};
use crate::selection::Selection;
use crate::{Game, Guide, Place, Problem, Reader, Source};
use levelproof_platform::{Blueprint, Cell, Movement, PIXEL};
use levelproof_source::{Spanned, suggest};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Exit,
    RightEdge,
    CollectAll,
    CollectThenExit,
    Cell(Cell),
}

/// The backdrop and stone that a platform level is drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Scenery {
    #[default]
    Station,
    Hall,
    Summit,
    Dunes,
    Canyon,
    Cistern,
    Foundry,
    Observatory,
    Eclipse,
}

impl Scenery {
    /// Each one as a file spells it. A generator's seed picks by position.
    pub const NAMES: [&str; 9] = [
        "station",
        "hall",
        "summit",
        "dunes",
        "canyon",
        "cistern",
        "foundry",
        "observatory",
        "eclipse",
    ];
}

/// The settings of a platform game.
#[derive(Clone, Debug)]
pub struct PlatformSettings {
    /// The side of a tile.
    pub tile: i32,
    /// How the player moves. With a controller, this is measured from its script.
    pub movement: Movement,
    /// How it is drawn.
    pub theme: Scenery,
    moves: MoveSettings,
    pub(super) controller: ControllerSettings,
    /// The player of a Godot project.
    pub(crate) player: Option<PlayerScene>,
    pub(crate) ignored_scripts: Vec<IgnoredScript>,
    /// Whether a file sets `collider`, or `tick_rate`. If none does, a scene has its own.
    pub(super) is_collider_given: bool,
    is_tick_rate_given: bool,
    pub(super) start: Option<Cell>,
    pub(super) goal: Goal,
    pub(super) threat_budget: Option<usize>,
    pub(super) codex: BTreeMap<String, char>,
    pub(crate) legend: Legend<Thing>,
    pub(crate) mark_details: MarkDetails,
    pub(crate) selections: Vec<Selection<Thing>>,
    /// Whether a file sets `tile`. If none does, an editor's map has its own.
    pub(super) is_tile_given: bool,
    pub(crate) joins_levels: bool,
    pub(super) open_questions: OpenQuestions,
    /// By name, in lower case.
    per_level: BTreeMap<String, PerLevel>,
}

/// What a game file says of one of its maps.
#[derive(Clone, Debug)]
pub(crate) struct PerLevel {
    /// As it is written.
    pub(crate) name: String,
    pub(crate) place: Place,
    start: Option<Cell>,
    goal: Option<Goal>,
    is_skipped: bool,
}

impl PerLevel {
    pub(crate) fn is_for(&self, level: LevelName) -> bool {
        level.spellings().contains(&self.name.to_lowercase())
    }
}

impl PlatformSettings {
    /// The controller, if the game has one.
    pub fn scripted(&self) -> Option<&Scripted> {
        self.controller.scripted.as_ref()
    }

    /// Whether its `guessed` has "movement".
    pub fn is_movement_guessed(&self) -> bool {
        self.open_questions.guessed.contains(&Guessed::Movement)
    }

    /// Whether its files give a controller, or a number of how the player moves.
    pub(crate) fn has_own_movement(&self) -> bool {
        self.scripted().is_some() || self.controller.has_numbers()
    }

    pub(crate) fn guessed(&self) -> impl Iterator<Item = Guessed> {
        self.open_questions.guessed.iter().copied()
    }

    pub(crate) fn per_level(&self) -> impl Iterator<Item = &PerLevel> {
        self.per_level.values()
    }

    pub(crate) fn of_level(&self, level: LevelName) -> Option<&PerLevel> {
        level.spellings().iter().find_map(|name| self.per_level.get(name))
    }

    pub(crate) fn skips(&self, level: LevelName) -> bool {
        self.of_level(level).is_some_and(|level| level.is_skipped)
    }

    /// Whether a level's own table gives its start.
    pub(crate) fn has_own_start(&self, level: LevelName) -> bool {
        self.of_level(level).is_some_and(|level| level.start.is_some())
    }

    pub(crate) fn given_tick_rate(&self) -> Option<u32> {
        self.is_tick_rate_given.then_some(self.movement.tick_rate)
    }

    pub(super) fn scale(&self) -> Scale<'_> {
        Scale { tile: self.tile, movement: &self.movement, moves: &self.moves }
    }

    /// `plan` has its start and its goal, which guesses point at.
    pub(super) fn add_open_questions(&self, plan: &mut Blueprint) {
        self.open_questions.add_to(plan, self.moves.is_wall_jump_unknown());
        self.scripted().inspect(|scripted| scripted.add_doubts(plan));
    }

    pub(super) fn add_notes(&self, plan: &mut Blueprint) {
        self.scripted().inspect(|scripted| scripted.add_to(plan));
        plan.corner_radius = self.controller.corner_radius.unwrap_or(plan.corner_radius);
        plan.codex = self.codex.clone().into_iter().collect();
        plan.notes.threat_budget = self.threat_budget;
    }
}

impl Game<PlatformSettings> {
    pub(crate) fn moving(name: &'static str, movement: Movement) -> Self {
        let settings = PlatformSettings {
            tile: 36 * PIXEL,
            movement,
            theme: Scenery::default(),
            moves: MoveSettings::default(),
            controller: ControllerSettings::default(),
            player: None,
            ignored_scripts: Vec::new(),
            is_collider_given: false,
            is_tick_rate_given: false,
            start: None,
            goal: Goal::Exit,
            threat_budget: None,
            codex: BTreeMap::new(),
            legend: Thing::usual_legend(),
            mark_details: MarkDetails::new(),
            selections: Vec::new(),
            is_tile_given: false,
            joins_levels: false,
            open_questions: OpenQuestions::default(),
            per_level: BTreeMap::new(),
        };
        Self {
            name,
            title: None,
            severities: BTreeMap::new(),
            guide: Guide::of_genre("platformer"),
            settings,
            texts: Vec::new(),
        }
    }

    /// The game as it is for the map of this name.
    pub(super) fn for_level(&self, name: LevelName) -> Self {
        let mut game = self.clone();
        if let Some(level) = self.settings.of_level(name) {
            game.settings.start = level.start.or(self.settings.start);
            game.settings.goal = level.goal.unwrap_or(self.settings.goal);
        }
        game
    }
}

impl Keys {
    /// Lays these settings over a game.
    pub(super) fn apply(
        &self,
        game: &mut Game<PlatformSettings>,
        source: &Source,
        reader: &Reader,
    ) -> Result<(), Problem> {
        game.set_severities(&self.lints, source, reader.rules)?;
        let own = &mut game.settings;
        own.tile = Measure(2.0, 1_024.0, PIXELS).read_or(source, "tile", &self.tile, own.tile)?;
        own.theme = self.theme.unwrap_or(own.theme);
        own.is_tile_given |= self.tile.is_some();
        own.joins_levels = self.join_levels.unwrap_or(own.joins_levels);
        let start = |key: &Option<Numbers>| {
            key.as_ref().map(|list| cell(source, list.span().start, list.get_ref())).transpose()
        };
        own.start = start(&self.start)?.or(own.start);
        for (name, keys) in &self.per_level {
            let goal = keys.goal.as_ref().map(|key| goal(key, source)).transpose()?;
            let is_skipped = keys.skip == Some(true);
            let (place, name) = (source.place(name.span().start), name.get_ref().clone());
            let level = PerLevel { name, place, start: start(&keys.start)?, goal, is_skipped };
            own.per_level.insert(level.name.to_lowercase(), level);
        }
        own.goal = self.goal.as_ref().map_or(Ok(own.goal), |key| goal(key, source))?;
        own.threat_budget = self.threat_budget.map(|most| most as usize).or(own.threat_budget);
        for (glyph, written) in &self.codex {
            own.codex.insert(glyph.clone(), letter(source, written)?);
        }
        own.open_questions.apply(self);
        let place = |word: &Word| source.place(word.span().start);
        if let Some(path) = &self.player {
            own.player = Some(PlayerScene {
                path: path.get_ref().trim().to_owned(),
                place: Some(place(path)),
            });
            own.controller.awaits_scene = true;
        }
        let ignored = self.ignore_scripts.iter().flatten();
        own.ignored_scripts.extend(
            ignored.map(|it| IgnoredScript { written: it.get_ref().clone(), place: place(it) }),
        );
        if let Some(table) = &self.movement {
            own.is_collider_given |= table.get_ref().own.collider.is_some();
            own.is_tick_rate_given |= table.get_ref().own.tick_rate.is_some();
        }
        own.movement = own.scripted().map_or(own.movement, |scripted| scripted.written);
        movement::apply(self, &mut own.movement, &mut own.moves, source)?;
        own.controller.apply(self, &mut own.movement, source, reader.files)?;
        own.controller.round_corners(self, &own.movement, source)?;
        let details = &mut own.mark_details;
        legend::extend(&mut own.legend, details, &mut own.selections, &self.legend, source)?;
        hit_boxes::check_marks(own)?;
        listed::check_legend(own)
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
        "collect-then-exit" => return Ok(Goal::CollectThenExit),
        "npc" | "targets" => format!("`{name}` is a goal of push games"),
        _ => format!("unknown goal `{name}`"),
    };
    Err(source
        .problem(offset, cause)
        .help(suggest(name, ["exit", "right-edge", "collect-all", "collect-then-exit"])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_the_sceneries_are_those_that_a_file_may_use() {
        assert_eq!(schemars::schema_for!(Scenery).get("enum"), Some(&Scenery::NAMES.into()));
    }
}
