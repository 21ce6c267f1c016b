//! A platformer's game file, from the legend through to each level's own settings.

use super::body::Body;
use super::ends::{Ends, Goal};
use super::engine::Evidence;
use super::legend::Line;
use super::markers::Markers;
use super::role::Role;
use super::survey::Survey;
use super::text_grid::TextGrid;
use super::{
    Guess, check_size, ends, ground, legend, markers, naming, summary, text_grid, tile_pixels,
    writing,
};
use crate::kinds::platform::{MapLayout, Thing, tile_of};
use crate::legend::{LegendThing, SelectorEntry};
use crate::map::{EditorMap, LegendMatcher, LevelName, MapProject, Space};
use levelproof_source::{Files, Problem, fold_path};
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

/// A level with more is refused.
const MAX_CHECKPOINTS: usize = u8::MAX as usize;

/// What is known before the maps are read with the legend.
struct Draft<'a> {
    spaces: Vec<Space<'a>>,
    /// Those of each space.
    markers: Vec<Markers>,
    lines: Vec<Line>,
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
    let draft = Draft {
        spaces: grids.iter().map(|grid| Space::alone(&grid.map)).collect(),
        markers: vec![Markers::default(); grids.len()],
        lines: text_grid::lines(grids),
        has_usual_legend: text_grid::have_usual_marks(grids),
        joins_levels: false,
        has_pixels: false,
        faults: Vec::new(),
    };
    draft.finish(folder, files)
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

    let mut survey = Survey::new(&spaces);
    naming::choose(&mut survey);
    let mut markers = markers::choose(&mut survey);
    ground::choose(&mut survey, &markers);
    let ground = ground::ground_rasters(&survey);
    markers::add_unnamed(&mut survey, &ground, &mut markers);
    let lines = legend::lines(&survey);
    Draft {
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
    let mut survey = Survey::new(&rooms);
    naming::choose(&mut survey);
    let markers = markers::choose(&mut survey);
    let starts = markers.iter().filter(|markers| markers.start.is_some()).count();
    !rooms.is_empty() && 2 * starts <= rooms.len()
}

fn selector_entries(lines: &[Line]) -> Vec<SelectorEntry<Thing>> {
    let selection = |line: &Line| {
        let name = line.role?.name();
        let things = Thing::ALL.iter().copied().filter(|thing| thing.name() == name);
        Some(SelectorEntry::new(&line.selector, things.collect()))
    };
    lines.iter().filter_map(selection).collect()
}

/// Whether the level would be refused for its checkpoints.
fn has_bad_checkpoints(layout: &MapLayout) -> bool {
    let plan = &layout.blueprint;
    let is_cramped = |index: usize| {
        let body = plan.spawn_body(Some(index));
        let is_past_side = body.left < 0 || body.right > plan.columns as i32 * plan.tile;
        is_past_side || plan.walls.iter().any(|wall| wall.overlaps(body))
    };
    plan.checkpoints.len() > MAX_CHECKPOINTS
        || !layout.has_room && (0..plan.checkpoints.len()).any(is_cramped)
}

fn is_off_grid(MapLayout { blueprint: plan, .. }: &MapLayout) -> bool {
    let mut ground = plan.walls.iter().chain(plan.platforms.iter().map(|platform| &platform.area));
    ground.any(|area| {
        let edges = [area.left, area.top, area.right, area.bottom];
        edges.into_iter().any(|edge| edge > 0 && edge % plan.tile != 0)
    })
}

/// What reading every space with one body showed.
struct Trial {
    body: Body,
    /// Those of each space.
    ends: Vec<Result<Ends, Problem>>,
    /// In how many spaces the player fits at no marked start.
    cramped_starts: usize,
    has_bad_checkpoints: bool,
    is_off_grid: bool,
}

impl Draft<'_> {
    fn try_body(&self, body: Body) -> Trial {
        let selector_entries = selector_entries(&self.lines);
        let matcher = LegendMatcher::new(&selector_entries);
        let mut trial = Trial {
            body,
            ends: Vec::new(),
            cramped_starts: 0,
            has_bad_checkpoints: false,
            is_off_grid: false,
        };
        for (space, &markers) in self.spaces.iter().zip(&self.markers) {
            let layout = MapLayout::new(space, &matcher, tile_of(space), body.movement());
            let ends = layout.map(|layout| {
                trial.has_bad_checkpoints |= has_bad_checkpoints(&layout);
                trial.is_off_grid |= is_off_grid(&layout);
                let mut ends = ends::guess(&layout, markers);
                // In the built-in marks, the first checkpoint stands in for a start.
                if self.has_usual_legend
                    && layout.starts.is_empty()
                    && !layout.blueprint.checkpoints.is_empty()
                {
                    ends.start = None;
                }
                ends
            });
            let is_moved = |ends: &Ends| matches!(ends.start, Some(ends::Start::Moved(_)));
            trial.cramped_starts += usize::from(ends.as_ref().is_ok_and(is_moved));
            trial.ends.push(ends);
        }
        trial
    }

    /// The trial of the likeliest body that fits at as many starts as any.
    fn best_trial(&self, tile: f64, evidence: Option<&Evidence>) -> Option<Trial> {
        let mut best: Option<Trial> = None;
        let collider = evidence.and_then(|it| it.collider.as_ref()).map(|it| it.value);
        for body in Body::candidates(tile, &self.markers, collider) {
            let faults = |trial: &Trial| {
                let hopeless = trial.ends.iter().flatten().filter(|ends| ends.is_hopeless);
                trial.cramped_starts + hopeless.count()
            };
            if best.as_ref().is_some_and(|best| faults(best) == 0) {
                break;
            }
            let trial = self.try_body(body);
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
        let evidence = Evidence::around(folder, files, tile.filter(|_| self.has_pixels));
        let evidence = evidence.as_ref();
        let Some((tile, trial)) =
            tile.and_then(|tile| Some((tile, self.best_trial(tile, evidence)?)))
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
        let mut notes = summary::of_platform(lines, &all_ends, tile, trial.body, evidence);
        notes.extend(summary::faults(&self.faults));

        let shared_goal = take_shared_goal(&mut levels);
        let guessed = ["movement", "start", "goal", "legend"];
        let mut text = writing::heading("jumper", &guessed[..if lines.is_empty() { 3 } else { 4 }]);
        text += &writing::tile(tile, tiles.iter().all(|&other| other == tile));
        text += &writing::world(self.joins_levels, shared_goal);
        text += &match evidence {
            Some(evidence) => writing::controller(trial.body, evidence),
            None => writing::movement(trial.body),
        };
        text += &writing::legend::<Thing>(lines, "");
        text += &writing::lints(trial.is_off_grid);
        for (name, ends) in per_level(&levels, folder) {
            text += &writing::per_level(&name, &ends);
        }
        Ok(Guess { text, notes })
    }
}

/// A kind of goal that every level has may suit the maps to come, where a cell is one level's alone.
fn take_shared_goal(levels: &mut [(&Space, Ends)]) -> Option<Goal> {
    // With nothing else to check, a refusal says more than a skipped level does.
    if levels.iter().all(|(_, ends)| ends.is_hopeless) {
        levels.iter_mut().for_each(|(_, ends)| ends.is_hopeless = false);
    }
    let mut goals = levels.iter().filter(|(_, ends)| !ends.is_hopeless).map(|(_, ends)| ends.goal);
    let goal = goals.next()?.filter(|goal| matches!(goal, Goal::RightEdge | Goal::CollectAll))?;
    if !goals.all(|other| other == Some(goal)) {
        return None;
    }
    levels.iter_mut().for_each(|(_, ends)| ends.goal = None);
    Some(goal)
}

/// The name and settings of each `[per_level]` table.
fn per_level(levels: &[(&Space, Ends)], folder: &Path) -> Vec<(String, Ends)> {
    let mut maps: Vec<(&EditorMap, Ends)> = Vec::new();
    for (space, ends) in levels {
        // `skip` leaves out one level, and not those that touch it.
        let parts = if ends.is_hopeless { &space.parts[..] } else { &space.parts[..1] };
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
        if (!is_shared || ends != Ends::default()) && written.insert(name.to_lowercase()) {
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
