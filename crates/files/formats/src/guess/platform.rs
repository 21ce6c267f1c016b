//! A platformer's game file, from the legend through to each level's own settings.

use super::classify::{Catalog, Markers, ground, markers, naming};
use super::engine::EngineFacts;
use super::legend::GuessedLine;
use super::output::{game_file, movement, notes};
use super::player::{Goal, PlayerSize, StartAndGoal, start_and_goal};
use super::scale::{check_size, tile_pixels};
use super::text_grid::TextGrid;
use super::{Guess, legend, text_grid};
use crate::kinds::platform::{MapLayout, Thing, tile_of};
use crate::map::{EditorMap, LegendMatcher, LevelName, MapProject, Space};
use crate::vocabulary::Role;
use levelproof_source::{Files, Problem, fold_path};
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

/// A level with more is refused.
const MAX_CHECKPOINTS: usize = u8::MAX as usize;

/// A platformer's maps and their legend, before the one has been read with the other.
struct PlatformMaps<'a> {
    spaces: Vec<Space<'a>>,
    /// Those of each space.
    markers: Vec<Markers>,
    lines: Vec<GuessedLine>,
    /// Whether the lines only repeat the built-in marks, and so are not written.
    has_usual_legend: bool,
    joins_levels: bool,
    /// Whether the maps have pixels of their own, as text does not.
    has_pixels: bool,
    /// Why some maps are not among the spaces.
    faults: Vec<Problem>,
}

pub(super) fn of_text(
    grids: &[TextGrid],
    folder: &Path,
    files: &dyn Files,
) -> Result<Guess, Problem> {
    let maps = PlatformMaps {
        spaces: grids.iter().map(|grid| Space::alone(&grid.map)).collect(),
        markers: vec![Markers::default(); grids.len()],
        lines: text_grid::lines(grids),
        has_usual_legend: text_grid::have_usual_marks(grids),
        joins_levels: false,
        has_pixels: false,
        faults: Vec::new(),
    };
    maps.finish(folder, files)
}

pub(super) fn of_projects(
    projects: &[MapProject],
    folder: &Path,
    files: &dyn Files,
) -> Result<Guess, Problem> {
    let joined: Vec<_> = projects.iter().flat_map(|it| Space::joined(&maps_of(it))).collect();
    let is_whole = projects.iter().all(|project| project.maps.iter().all(Result::is_ok));
    let joins_levels = is_whole && are_one_world(&joined);
    let mut spaces = match joins_levels {
        true => joined,
        false => projects.iter().flat_map(maps_of).map(Space::alone).collect(),
    };
    let faults: Vec<_> = spaces.iter().filter_map(|space| check_size(space).err()).collect();
    spaces.retain(|space| check_size(space).is_ok());

    let mut catalog = Catalog::new(&spaces);
    naming::assign(&mut catalog);
    let mut markers = markers::assign(&mut catalog);
    ground::assign(&mut catalog, &markers);
    let ground = ground::ground_rasters(&catalog);
    markers::add_unnamed(&mut catalog, &ground, &mut markers);
    let lines = legend::lines(&catalog);
    PlatformMaps {
        spaces,
        markers,
        lines,
        has_usual_legend: false,
        joins_levels,
        has_pixels: true,
        faults,
    }
    .finish(folder, files)
}

fn maps_of(project: &MapProject) -> Vec<&EditorMap> {
    project.maps.iter().flatten().collect()
}

/// Whether the maps that touch are the rooms of one world. If most have a start of their own, they
/// are levels that were only laid side by side.
fn are_one_world(joined: &[Space]) -> bool {
    let touching = joined.iter().filter(|space| space.parts.len() > 1);
    if touching.clone().any(|space| check_size(space).is_err()) {
        return false;
    }
    let rooms: Vec<_> =
        touching.flat_map(|space| &space.parts).map(|part| Space::alone(part.map)).collect();
    let mut catalog = Catalog::new(&rooms);
    naming::assign(&mut catalog);
    let markers = markers::assign(&mut catalog);
    let starts = markers.iter().filter(|markers| markers.start.is_some()).count();
    !rooms.is_empty() && 2 * starts <= rooms.len()
}

/// Whether the level would be refused for its checkpoints.
fn has_bad_checkpoints(layout: &MapLayout) -> bool {
    let blueprint = &layout.blueprint;
    let is_cramped = |index: usize| {
        let body = blueprint.spawn_body(Some(index));
        let is_past_side = body.left < 0 || body.right > blueprint.columns as i32 * blueprint.tile;
        is_past_side || blueprint.walls.iter().any(|wall| wall.overlaps(body))
    };
    blueprint.checkpoints.len() > MAX_CHECKPOINTS
        || !layout.has_room && (0..blueprint.checkpoints.len()).any(is_cramped)
}

fn is_off_grid(MapLayout { blueprint, .. }: &MapLayout) -> bool {
    let mut ground =
        blueprint.walls.iter().chain(blueprint.platforms.iter().map(|platform| &platform.area));
    ground.any(|area| {
        let edges = [area.left, area.top, area.right, area.bottom];
        edges.into_iter().any(|edge| edge > 0 && edge % blueprint.tile != 0)
    })
}

/// What came of reading every level with a player of one size.
struct SizeTrial {
    size: PlayerSize,
    /// Those of each space.
    ends: Vec<Result<StartAndGoal, Problem>>,
    /// In how many spaces the player fits at no marked start.
    cramped_starts: usize,
    has_bad_checkpoints: bool,
    is_off_grid: bool,
}

impl PlatformMaps<'_> {
    fn try_size(&self, size: PlayerSize) -> SizeTrial {
        let selector_entries = legend::platform_selections(&self.lines);
        let matcher = LegendMatcher::new(&selector_entries);
        let mut trial = SizeTrial {
            size,
            ends: Vec::new(),
            cramped_starts: 0,
            has_bad_checkpoints: false,
            is_off_grid: false,
        };
        for (space, &markers) in self.spaces.iter().zip(&self.markers) {
            let layout = MapLayout::new(space, &matcher, tile_of(space), size.movement());
            let ends = layout.map(|layout| {
                trial.has_bad_checkpoints |= has_bad_checkpoints(&layout);
                trial.is_off_grid |= is_off_grid(&layout);
                let mut ends = start_and_goal::guess(&layout, markers);
                // In the built-in marks, the first checkpoint stands in for a start.
                if self.has_usual_legend
                    && layout.starts.is_empty()
                    && !layout.blueprint.checkpoints.is_empty()
                {
                    ends.start = None;
                }
                ends
            });
            let is_moved =
                |ends: &StartAndGoal| matches!(ends.start, Some(start_and_goal::Start::Moved(_)));
            trial.cramped_starts += usize::from(ends.as_ref().is_ok_and(is_moved));
            trial.ends.push(ends);
        }
        trial
    }

    /// The trial of the likeliest size that fits at as many starts as any.
    fn best_trial(&self, tile: f64, facts: Option<&EngineFacts>) -> Option<SizeTrial> {
        let mut best: Option<SizeTrial> = None;
        let collider = facts.and_then(|it| it.collider.as_ref()).map(|it| it.value);
        for size in PlayerSize::candidates(tile, &self.markers, collider) {
            let faults = |trial: &SizeTrial| {
                let unplaceable = trial.ends.iter().flatten().filter(|ends| ends.is_unplaceable);
                trial.cramped_starts + unplaceable.count()
            };
            if best.as_ref().is_some_and(|best| faults(best) == 0) {
                break;
            }
            let trial = self.try_size(size);
            if best.as_ref().is_none_or(|best| faults(&trial) < faults(best)) {
                best = Some(trial);
            }
        }
        best
    }

    fn finish(mut self, folder: &Path, files: &dyn Files) -> Result<Guess, Problem> {
        let mut tiles: Vec<_> = self.spaces.iter().map(tile_pixels).collect();
        tiles.sort_by(f64::total_cmp);
        let tile = tiles.get(tiles.len() / 2).copied();
        let facts = EngineFacts::around(folder, files, tile.filter(|_| self.has_pixels));
        let facts = facts.as_ref();
        let Some((tile, trial)) = tile.and_then(|tile| Some((tile, self.best_trial(tile, facts)?)))
        else {
            return Err(self.faults.swap_remove(0));
        };
        if let [Err(fault), ..] = &trial.ends[..]
            && trial.ends.iter().all(Result::is_err)
        {
            return Err(fault.clone());
        }
        if trial.has_bad_checkpoints {
            let lines = self.lines.iter_mut().filter(|line| line.role == Some(Role::Checkpoint));
            lines.for_each(|line| line.role = None);
        }
        let mut levels = Vec::new();
        for (space, ends) in self.spaces.iter().zip(trial.ends) {
            match ends {
                Ok(ends) => levels.push((space, ends)),
                Err(fault) => self.faults.push(fault),
            }
        }
        let all_ends: Vec<_> = levels.iter().map(|(_, ends)| *ends).collect();
        let lines = if self.has_usual_legend { &[] } else { &self.lines[..] };
        let mut notes = notes::of_platform(lines, &all_ends, tile, trial.size, facts);
        notes.extend(notes::faults(&self.faults));

        let shared_goal = take_shared_goal(&mut levels);
        let mut guessed = vec!["movement", "start", "goal"];
        guessed.extend((!lines.is_empty()).then_some("legend"));
        let mut text = game_file::heading("jumper", &guessed);
        text += &game_file::tile(tile, tiles.iter().all(|&other| other == tile));
        text += &game_file::world(self.joins_levels, shared_goal);
        text += &match facts {
            Some(facts) => movement::with_controller(trial.size, facts),
            None => movement::made_up(trial.size),
        };
        text += &game_file::legend::<Thing>(lines, "");
        text += &game_file::lints(trial.is_off_grid);
        for (name, ends) in per_level(&levels, folder) {
            text += &game_file::per_level(&name, &ends);
        }
        Ok(Guess { text, notes })
    }
}

/// A kind of goal that every level has may suit the maps to come, where a cell is one level's alone.
fn take_shared_goal(levels: &mut [(&Space, StartAndGoal)]) -> Option<Goal> {
    // With nothing else to check, a refusal says more than a skipped level does.
    if levels.iter().all(|(_, ends)| ends.is_unplaceable) {
        levels.iter_mut().for_each(|(_, ends)| ends.is_unplaceable = false);
    }
    let mut goals =
        levels.iter().filter(|(_, ends)| !ends.is_unplaceable).map(|(_, ends)| ends.goal);
    let goal = goals.next()?.filter(|goal| matches!(goal, Goal::RightEdge | Goal::CollectAll))?;
    if !goals.all(|other| other == Some(goal)) {
        return None;
    }
    levels.iter_mut().for_each(|(_, ends)| ends.goal = None);
    Some(goal)
}

/// The name and settings of each `[per_level]` table.
fn per_level(levels: &[(&Space, StartAndGoal)], folder: &Path) -> Vec<(String, StartAndGoal)> {
    let mut maps: Vec<(&EditorMap, StartAndGoal)> = Vec::new();
    for (space, ends) in levels {
        // `skip` leaves out one level, and not those that touch it.
        let parts = if ends.is_unplaceable { &space.parts[..] } else { &space.parts[..1] };
        maps.extend(parts.iter().map(|part| (part.map, *ends)));
    }
    let mut by_name: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (map, ends) in &maps {
        by_name.entry(map.name.to_lowercase()).or_default().push(*ends);
    }
    let mut tables = Vec::new();
    let mut written = HashSet::new();
    for (map, ends) in maps {
        // Namesakes that differ each get a table, even an empty one, so that none takes another's.
        let is_shared = by_name[&map.name.to_lowercase()].iter().all(|other| *other == ends);
        let name = if is_shared { map.name.clone() } else { full_name(map, folder) };
        if (!is_shared || ends != StartAndGoal::default()) && written.insert(name.to_lowercase()) {
            tables.push((name, ends));
        }
    }
    tables
}

/// A map's name with its path from the game's folder.
fn full_name(map: &EditorMap, folder: &Path) -> String {
    let file = fold_path(Path::new(map.source.name()));
    LevelName::of(map).with_path(file.strip_prefix(fold_path(folder)).unwrap_or(&file))
}
