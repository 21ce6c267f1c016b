//! Where a level starts and where it is won.

use super::LevelBuilder;
use crate::kinds::platform::keys::Keys;
use crate::kinds::platform::settings::{Goal, PlatformSettings};
use crate::kinds::platform::thing::Thing;
use crate::legend::{LegendThing, how_to_add};
use levelproof_platform::{Area, Cell, PIXEL};
use levelproof_source::{Fix, Problem};

/// How far above the map the right edge still wins.
const SKY: i32 = 5_000 * PIXEL;

impl LevelBuilder<'_> {
    /// What a game file sets is blamed on `map_offset`, since it is the map that does not suit it.
    pub(crate) fn add_ends(
        &mut self,
        keys: &Keys,
        game: &PlatformSettings,
        map_offset: usize,
    ) -> Result<(), Problem> {
        let lacks = |cause: &str, thing: Thing, key: &str| {
            let how = format!("{}, or set `{key}`", how_to_add(&game.legend, thing));
            self.source.problem(map_offset, cause).with_fix(Fix::Add { thing: thing.name(), how })
        };
        self.blueprint.start = match (&self.cells.holding(Thing::Start)[..], game.start) {
            ([only], _) => *only,
            ([_, second, ..], _) => {
                let offset = self.cells.offset_of(*second);
                let problem = self.source.problem(offset, "the map has more than one start");
                return Err(problem.help("keep only one"));
            }
            ([], Some(cell)) => {
                let offset = keys.start.as_ref().map_or(map_offset, |key| key.span().start);
                self.inside(cell, "start", offset)?
            }
            ([], None) => self.first_checkpoint(lacks)?,
        };
        let offset = keys.goal.as_ref().map_or(map_offset, |key| key.span().start);
        self.add_goal(game.goal, offset, lacks)
    }

    /// Where a level starts that has no start. `lacks` is as for [`Self::add_goal`].
    pub(crate) fn first_checkpoint(
        &self,
        lacks: impl Fn(&str, Thing, &str) -> Problem,
    ) -> Result<Cell, Problem> {
        let first = self.blueprint.checkpoints.first().copied();
        first.ok_or_else(|| lacks("the map has no start", Thing::Start, "start = [column, row]"))
    }

    /// `offset` is where the goal is set. `lacks` takes a cause, what to add, and a key to set instead.
    pub(crate) fn add_goal(
        &mut self,
        goal: Goal,
        offset: usize,
        lacks: impl Fn(&str, Thing, &str) -> Problem,
    ) -> Result<(), Problem> {
        let tile = self.blueprint.tile;
        match goal {
            Goal::Exit | Goal::CollectThenExit if self.blueprint.exits.is_empty() => {
                return Err(lacks("the map has no exit", Thing::Exit, "goal = \"right-edge\""));
            }
            Goal::Exit => {}
            Goal::CollectAll | Goal::CollectThenExit if self.blueprint.pickups.is_empty() => {
                return Err(lacks(
                    "the map has no pickup to collect",
                    Thing::Pickup,
                    "goal = \"exit\"",
                ));
            }
            Goal::CollectAll => {
                self.blueprint.wins_by_collecting = true;
                self.blueprint.exits.clear();
            }
            Goal::CollectThenExit => self.blueprint.exit_needs_pickups = true,
            Goal::RightEdge => {
                let corner =
                    Cell { column: self.blueprint.columns - 1, row: self.blueprint.rows - 1 };
                self.blueprint.exits = vec![Area { top: -SKY, ..Area::of_cell(corner, tile) }];
            }
            Goal::Cell(cell) => {
                self.blueprint.exits =
                    vec![Area::of_cell(self.inside(cell, "goal", offset)?, tile)];
            }
        }
        Ok(())
    }
}
