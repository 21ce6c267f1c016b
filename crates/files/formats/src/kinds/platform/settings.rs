//! What a platform game sets for its levels.

use super::controller::{ControllerSettings, Scripted};
use super::movement::MoveSettings;
use super::scenery::Scenery;
use super::thing::Thing;
use super::unknowns::OpenQuestions;
use super::values::ValueReader;
use crate::game::Guessed;
use crate::legend::{Legend, MarkDetails, SelectorEntry};
use crate::map::LevelName;
use crate::{Game, Guide};
use levelproof_platform::{Blueprint, Cell, Movement, PIXEL};
use levelproof_source::Place;
use std::collections::BTreeMap;

pub(super) type PlatformGame = Game<PlatformSettings>;

/// What wins a level.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Exit,
    RightEdge,
    CollectAll,
    CollectThenExit,
    Cell(Cell),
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
    pub(super) moves: MoveSettings,
    pub(super) controller: ControllerSettings,
    /// The player of a Godot project.
    pub(crate) player: Option<PlayerScene>,
    pub(crate) ignored_scripts: Vec<IgnoredScript>,
    /// Whether a file sets `collider`, or `tick_rate`. If none does, a scene has its own.
    pub(super) is_collider_given: bool,
    pub(super) is_tick_rate_given: bool,
    pub(super) start: Option<Cell>,
    pub(super) goal: Goal,
    pub(super) threat_budget: Option<usize>,
    pub(super) codex: BTreeMap<String, char>,
    pub(crate) legend: Legend<Thing>,
    pub(crate) mark_details: MarkDetails,
    pub(crate) selector_entries: Vec<SelectorEntry<Thing>>,
    /// Whether a file sets `tile`. If none does, an editor's map has its own.
    pub(super) is_tile_given: bool,
    pub(crate) joins_levels: bool,
    pub(super) open_questions: OpenQuestions,
    /// By name, in lower case.
    pub(super) per_level: BTreeMap<String, PerLevel>,
}

/// One item of a game file's `ignore_scripts`, as in `door.gd` or `door.gd:_ready`.
#[derive(Clone, Debug)]
pub(crate) struct IgnoredScript {
    pub(crate) written: String,
    pub(crate) place: Place,
}

/// The `player` of a game file.
#[derive(Clone, Debug)]
pub(crate) struct PlayerScene {
    pub(crate) path: String,
    pub(crate) place: Option<Place>,
}

/// What a game file says of one of its maps.
#[derive(Clone, Debug)]
pub(crate) struct PerLevel {
    /// As it is written.
    pub(crate) name: String,
    pub(crate) place: Place,
    pub(super) start: Option<Cell>,
    pub(super) goal: Option<Goal>,
    pub(super) is_skipped: bool,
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

    pub(super) fn value_reader(&self) -> ValueReader<'_> {
        ValueReader { tile: self.tile, movement: &self.movement, moves: &self.moves }
    }

    /// Adds the doubts that the game has. `blueprint` has its start and its goal, which guesses point at.
    pub(super) fn add_open_questions(&self, blueprint: &mut Blueprint) {
        self.open_questions.add_to(blueprint, self.moves.is_wall_jump_unknown());
        self.scripted().inspect(|scripted| scripted.add_doubts(blueprint));
    }

    /// Gives a blueprint what its game says of every level, besides the movement and the tile.
    pub(super) fn add_to(&self, blueprint: &mut Blueprint) {
        self.scripted().inspect(|scripted| scripted.add_to(blueprint));
        blueprint.corner_radius = self.controller.corner_radius.unwrap_or(blueprint.corner_radius);
        blueprint.codex = self.codex.clone().into_iter().collect();
        blueprint.notes.threat_budget = self.threat_budget;
    }
}

impl PlatformGame {
    /// A built-in game with this movement.
    pub(crate) fn platformer(name: &'static str, movement: Movement) -> Self {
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
            selector_entries: Vec::new(),
            is_tile_given: false,
            joins_levels: false,
            open_questions: OpenQuestions::default(),
            per_level: BTreeMap::new(),
        };
        Self::built_in(name, Guide::of_genre("platformer"), settings)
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
