//! A first game file for a Godot project: its levels, its player, and what its areas are.

mod legend;
mod output;
mod roles;

use super::Guess;
use super::engine::MAX_PLAYER_SIDE;
use super::legend::{GuessedLine, platform_selections};
use super::player::{Goal, StartAndGoal, start_and_goal};
use crate::import::godot::{NoLevel, ProjectCaches, ProjectLoader, SceneLevel, file_name};
use crate::kinds::platform::{MapLayout, PlayerScene, tile_of};
use crate::map::{EditorMap, LegendMatcher, Space};
use crate::nearby::{PROJECT_FILE, project_folder};
use crate::reader::files_under;
use crate::vocabulary::Role;
use crate::{Game, PlatformSettings};
use legend::ClassifiedLevel;
use levelproof_platform::{Buttons, Movement, PIXEL};
use levelproof_script::Options;
use levelproof_source::{Disk, Files, Problem};
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many names under a folder are looked at for the project that it holds.
const MAX_SEARCHED: usize = 20_000;

/// All that has been guessed of a project, and goes into its game file.
#[derive(Default)]
struct ProjectGuess {
    player: Option<String>,
    lines: Vec<GuessedLine>,
    /// Each level's name in a `[per_level]` table, and what that must say.
    levels: Vec<(String, StartAndGoal)>,
    /// The scenes that other levels are made from.
    templates: Vec<String>,
    actions: BTreeMap<String, Option<Buttons>>,
    /// Whether the player's script cannot be their controller, and why.
    unplayable: Option<String>,
    faults: Vec<Problem>,
}

/// The Godot project that a folder is, is in, or has as its only one.
pub(super) fn project_around(folder: &Path) -> Option<PathBuf> {
    project_folder(&folder.join(PROJECT_FILE), &Disk).or_else(|| {
        let mut inside = files_under(folder, MAX_SEARCHED).filter(|it| it.ends_with(PROJECT_FILE));
        inside.next().filter(|_| inside.next().is_none())?.parent().map(Path::to_owned)
    })
}

pub(super) fn guess(folder: &Path, files: &dyn Files) -> Result<Guess, Problem> {
    let project = folder.join(PROJECT_FILE);
    let guess = ProjectCaches::default().with(&project, files, |loader| Ok(find(loader)))?;
    if guess.levels.is_empty() {
        let cause = match guess.player {
            Some(_) => "no scene of this Godot project has ground for its player to stand on",
            None => "no scene of this Godot project has both ground and a player",
        };
        let help = "a level has a TileMap or a StaticBody2D, and a player is a CharacterBody2D or KinematicBody2D";
        let first_fault = guess.faults.into_iter().next();
        return Err(first_fault.unwrap_or(Problem::new(project.display(), cause).help(help)));
    }
    Ok(Guess { text: output::file(&guess), notes: output::notes(&guess) })
}

/// The scene that a level's player is an instance of, or that all such inherit from.
fn scene_of_player(level: &SceneLevel) -> Option<String> {
    let scene = &level.tree.scene;
    scene.nodes[level.things.root(scene, level.player.node)].scenes.first().map(ToString::to_string)
}

/// The scenes that a level has instances of, or inherits from.
fn scenes_used(level: &SceneLevel) -> impl Iterator<Item = String> {
    let scenes = level.tree.scene.nodes.iter().flat_map(|node| &node.scenes);
    // The first is its own.
    scenes.skip(1).map(ToString::to_string)
}

/// Every scene that has ground, with a player in it or put into it.
fn candidates(loader: &mut ProjectLoader, guess: &mut ProjectGuess) -> Vec<SceneLevel> {
    let mut levels = Vec::new();
    let mut playerless = Vec::new();
    let scenes = loader.scenes();
    for path in &scenes {
        match loader.level(path, None, false) {
            Ok(Ok(level)) => levels.push(level),
            Ok(Err(NoLevel::NoPlayer)) => playerless.push(path),
            Ok(Err(_)) => {}
            Err(fault) => guess.faults.push(fault),
        }
    }
    let mut players = BTreeMap::<_, usize>::new();
    for path in levels.iter().filter_map(scene_of_player) {
        *players.entry(path).or_default() += 1;
    }
    let commonest = players.into_iter().max_by_key(|(_, count)| *count).map(|(path, _)| path);
    guess.player = commonest.or_else(|| loader.likeliest_player(&scenes));
    let player = guess.player.clone().map(|path| PlayerScene { path, place: None });
    for path in playerless {
        match loader.level(path, player.as_ref(), false) {
            Ok(level) => levels.extend(level.ok()),
            Err(fault) => guess.faults.push(fault),
        }
    }
    levels.sort_by(|one, other| natord::compare_ignore_case(&one.path, &other.path));
    levels
}

/// Picks out the levels, gives them a legend, and reads each with that for its start and goal.
fn find(loader: &mut ProjectLoader) -> ProjectGuess {
    let mut guess = ProjectGuess::default();
    let classify = |level: SceneLevel, loader: &mut ProjectLoader| {
        let scripted = loader.scripted_as_saved(&level);
        ClassifiedLevel::new(level, &scripted)
    };
    let mut levels: Vec<_> =
        candidates(loader, &mut guess).into_iter().map(|it| classify(it, loader)).collect();

    let instanced: HashSet<_> = levels.iter().flat_map(|it| scenes_used(&it.level)).collect();
    let is_template = |it: &ClassifiedLevel| {
        instanced.contains(&it.level.path) && !(it.level.has_player && it.has(Role::Exit))
            || it.level.path.to_lowercase().contains("template")
    };
    let is_marked =
        |it: &ClassifiedLevel| it.level.has_player || it.has(Role::Start) || it.has(Role::Exit);
    let names = table_names(&levels.iter().map(|it| it.level.path.clone()).collect::<Vec<_>>());
    let templates = levels.extract_if(.., |it| is_template(it)).filter(is_marked);
    guess.templates = templates.map(|it| names[&it.level.path].clone()).collect();
    if levels.iter().any(is_marked) {
        levels.retain(is_marked);
    }

    guess.lines = legend::lines(&levels);
    let settings = settings_of(&guess);
    for classified in &levels {
        let file = loader.file_of(&classified.level.path);
        let map = loader.map(&file, &settings, true, false);
        let Some(map) = map.transpose() else { continue };
        match map.and_then(|map| start_and_goal_of(&map, classified, &settings, &mut guess)) {
            Ok(ends) => guess.levels.push((names[&classified.level.path].clone(), ends)),
            Err(fault) => guess.faults.push(fault),
        }
    }
    guess
}

/// For each scene's path, the name of its `[per_level]` table: its file's name, or the whole path
/// where two files have one name.
fn table_names(paths: &[String]) -> BTreeMap<String, String> {
    let name = |path: &String| {
        let is_shared = paths
            .iter()
            .any(|other| other != path && file_name(other).eq_ignore_ascii_case(file_name(path)));
        let name = if is_shared {
            path.trim_start_matches("res://")
        } else {
            file_name(path).trim_end_matches(".tscn")
        };
        (path.clone(), name.to_owned())
    };
    paths.iter().map(name).collect()
}

/// The settings that the game file would give so far.
fn settings_of(guess: &ProjectGuess) -> PlatformSettings {
    let mut settings = Game::platformer("jumper", Movement::JUMPER).settings;
    settings.player = guess.player.clone().map(|path| PlayerScene { path, place: None });
    settings.selector_entries = platform_selections(&guess.lines);
    settings
}

/// What a level's own table must say. It also notes what its player's script reads.
fn start_and_goal_of(
    map: &EditorMap,
    classified: &ClassifiedLevel,
    settings: &PlatformSettings,
    guess: &mut ProjectGuess,
) -> Result<StartAndGoal, Problem> {
    let mut movement = Movement::JUMPER;
    if let Some(player) = map.scene_data.as_ref().map(|scene| &scene.player) {
        let side = |pixels: f64| (pixels.clamp(1.0, MAX_PLAYER_SIDE) * f64::from(PIXEL)) as i32;
        (movement.width, movement.height) = (side(player.size.0), side(player.size.1));
        guess.unplayable =
            guess.unplayable.take().or(player.unplayable.as_ref().map(ToString::to_string));
        let options =
            Options { context: Some(Arc::new(player.context.clone())), ..Options::default() };
        let compiled = levelproof_script::compile_player(&options, &player.scripts)
            .and_then(|it| it.compiled.ok());
        let compiled = compiled.filter(|_| player.unplayable.is_none());
        guess.actions.extend(compiled.into_iter().flat_map(|it| it.actions));
    }
    let (space, matcher) = (Space::alone(map), LegendMatcher::new(&settings.selector_entries));
    let layout = MapLayout::new(&space, &matcher, tile_of(&space), movement)?;
    let mut ends = start_and_goal::guess_without_edges(&layout);
    // To leave it out would hide the reason that its player cannot be played.
    ends.is_unplaceable &= guess.unplayable.is_none();
    if classified.counted.is_some() && !layout.blueprint.pickups.is_empty() {
        ends.goal = Some(if layout.blueprint.exits.is_empty() {
            Goal::CollectAll
        } else {
            Goal::CollectThenExit
        });
    }
    Ok(ends)
}
