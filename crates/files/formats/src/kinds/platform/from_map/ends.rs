//! Where a level from an editor's map starts, and where it is won.

use super::marker::Spawn;
use super::piece::MapPiece;
use crate::kinds::platform::builder::LevelBuilder;
use crate::kinds::platform::settings::PlatformSettings;
use crate::kinds::platform::thing::Thing;
use crate::legend::{UsualSelector, how_to_place};
use crate::map::{LevelName, Space};
use levelproof_platform::Cell;
use levelproof_source::Problem;

impl LevelBuilder<'_> {
    /// Sets the start, from the map's `starts` or the game's, and then the goal. `could_join` says
    /// that the space touches another level, which may have what it lacks.
    pub(super) fn add_ends_of_map(
        &mut self,
        space: &Space,
        starts: &[(Spawn, MapPiece)],
        settings: &PlatformSettings,
        could_join: bool,
    ) -> Result<(), Problem> {
        let (source, offset) = (&space.source, space.offset());
        let is_scene = space.first().scene_data.is_some();
        let lacks = |cause: &str, thing: Thing, key: &str| {
            // A scene's things go by their nodes' names, and it has no right edge.
            let usual = if is_scene { UsualSelector::Name } else { UsualSelector::Class };
            let key = if is_scene && thing == Thing::Exit { "goal = [column, row]" } else { key };
            let add = how_to_place(&settings.selector_entries, thing, usual);
            let join = match could_join {
                true => "`join_levels = true` to check it with the levels that it touches, or ",
                false => "",
            };
            source.problem(offset, cause).help(format!("{add}, or set {join}`{key}`"))
        };

        let has_own_start = || settings.has_own_start(LevelName::of(space.first()));
        let second = starts.iter().find(|(spawn, _)| spawn.cell != starts[0].0.cell);
        let (cell, shift) = match (starts.first(), second, settings.start) {
            (Some((only, _)), None, _) if only.has_room || !has_own_start() => {
                (only.cell, only.shift)
            }
            (.., Some(cell)) => {
                let chosen = starts.iter().find(|(spawn, _)| spawn.cell == cell && spawn.has_room);
                (
                    self.inside(cell, "start", offset)?,
                    chosen.map_or((0, 0), |(spawn, _)| spawn.shift),
                )
            }
            (_, Some((spawn, piece)), None) => {
                let Cell { column, row } = spawn.cell;
                let help =
                    format!("keep only one, or choose this with `start = [{column}, {row}]`");
                return Err(source
                    .problem(piece.offset, "the map has more than one start")
                    .help(help));
            }
            (_, None, None) => {
                let cell = self.first_checkpoint(lacks)?;
                debug_assert_eq!(
                    self.blueprint.checkpoints.len(),
                    self.blueprint.checkpoint_shifts.len(),
                    "a map's layout gives each checkpoint a shift"
                );
                (cell, self.blueprint.checkpoint_shifts[0])
            }
        };
        self.blueprint.start = cell;
        self.blueprint.start_shift = shift;
        self.add_goal(settings.goal, offset, lacks)
    }
}
