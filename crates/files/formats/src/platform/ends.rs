//! Where a level starts and where it is won.

use super::draft::Draft;
use super::keys::Keys;
use super::settings::{Goal, PlatformSettings};
use super::thing::Thing;
use crate::Problem;
use crate::legend::how_to_add;
use levelproof_platform::{Area, Cell, PIXEL};

/// How far above the map the right edge still wins.
const SKY: i32 = 5_000 * PIXEL;

impl Draft<'_> {
    /// What a game file sets is blamed on `map_offset`, since it is the map that does not suit it.
    pub(super) fn add_ends(
        &mut self,
        keys: &Keys,
        game: &PlatformSettings,
        map_offset: usize,
    ) -> Result<(), Problem> {
        let lacks = |cause: &str, thing, key: &str| {
            let help = format!("{}, or set `{key}`", how_to_add(&game.legend, thing));
            self.source.problem(map_offset, cause).help(help)
        };
        self.plan.start = match (&self.cells.holding(Thing::Start)[..], game.start) {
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
            ([], None) => *self.plan.checkpoints.first().ok_or_else(|| {
                lacks("the map has no start", Thing::Start, "start = [column, row]")
            })?,
        };
        let offset = keys.goal.as_ref().map_or(map_offset, |key| key.span().start);
        self.add_goal(game.goal, offset, lacks)
    }

    /// `offset` is where the goal is set. `lacks` takes a cause, what to add, and a key to set instead.
    pub(super) fn add_goal(
        &mut self,
        goal: Goal,
        offset: usize,
        lacks: impl Fn(&str, Thing, &str) -> Problem,
    ) -> Result<(), Problem> {
        let tile = self.plan.tile;
        match goal {
            Goal::Exit | Goal::CollectThenExit if self.plan.exits.is_empty() => {
                return Err(lacks("the map has no exit", Thing::Exit, "goal = \"right-edge\""));
            }
            Goal::Exit => {}
            Goal::CollectAll | Goal::CollectThenExit if self.plan.pickups.is_empty() => {
                return Err(lacks(
                    "the map has no pickup to collect",
                    Thing::Pickup,
                    "goal = \"exit\"",
                ));
            }
            Goal::CollectAll => {
                (self.plan.wins_by_collecting, self.plan.exits) = (true, Vec::new())
            }
            Goal::CollectThenExit => self.plan.exit_needs_pickups = true,
            Goal::RightEdge => {
                let corner = Cell { column: self.plan.columns - 1, row: self.plan.rows - 1 };
                self.plan.exits = vec![Area { top: -SKY, ..Area::of_cell(corner, tile) }];
            }
            Goal::Cell(cell) => {
                self.plan.exits = vec![Area::of_cell(self.inside(cell, "goal", offset)?, tile)];
            }
        }
        Ok(())
    }
}
