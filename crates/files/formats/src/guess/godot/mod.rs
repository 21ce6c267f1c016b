//! A first game file for a Godot project: its levels, its player, and what its areas are.

mod legend;
mod roles;
mod writing;

pub(crate) use roles::names_start;

use super::ends::{Ends, Goal};
use super::legend::Line;
use super::role::Role;
use super::{Guess, ends};
use crate::import::godot::{NoLevel, ProjectCaches, ProjectLoader, SceneLevel, file_name};
use crate::kinds::platform::{MapLayout, PlayerScene, Thing, tile_of};
use crate::legend::{LegendThing, SelectorEntry};
use crate::map::{EditorMap, LegendMatcher, Space};
use crate::nearby::{PROJECT_FILE, project_folder};
use crate::{Game, PlatformSettings};
use legend::Surveyed;
use levelproof_platform::{Buttons, Movement, PIXEL};
use levelproof_script::Options;
use levelproof_source::{Disk, Files, Problem};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many names under a folder are looked at for the project that it holds.
const MAX_SEARCHED: usize = 20_000;

/// All that goes into the file.
#[derive(Default)]
struct Findings {
    player: Option<String>,
    lines: Vec<Line>,
    /// Each level's name in a `[per_level]` table, and what that must say.
    levels: Vec<(String, Ends)>,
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
        let mut inside = crate::target::files_under(folder, MAX_SEARCHED)
            .filter(|it| it.ends_with(PROJECT_FILE));
        inside.next().filter(|_| inside.next().is_none())?.parent().map(Path::to_owned)
    })
}

pub(super) fn guess(folder: &Path, files: &dyn Files) -> Result<Guess, Problem> {
    let project = folder.join(PROJECT_FILE);
    let findings = ProjectCaches::default().with(&project, files, |loader| Ok(find(loader)))?;
    if findings.levels.is_empty() {
        let cause = match findings.player {
            Some(_) => "no scene of this Godot project has ground for its player to stand on",
            None => "no scene of this Godot project has both ground and a player",
        };
        let help = "a level has a TileMap or a StaticBody2D, and a player is a CharacterBody2D or KinematicBody2D";
        return Err(findings
            .faults
            .into_iter()
            .next()
            .unwrap_or(Problem::new(project.display(), cause).help(help)));
    }
    Ok(Guess { text: writing::file(&findings), notes: writing::notes(&findings) })
}

/// The scene that a level's player is an instance of, or that all such inherit from.
fn scene_of_player(level: &SceneLevel) -> Option<String> {
    let scene = &level.tree.scene;
    scene.nodes[level.things.root(scene, level.player.node)].scenes.first().map(ToString::to_string)
}

/// Every scene that has ground, with a player in it or put into it.
fn candidates(loader: &mut ProjectLoader, findings: &mut Findings) -> Vec<SceneLevel> {
    let (mut levels, mut playerless, mut players) =
        (Vec::new(), Vec::new(), BTreeMap::<_, usize>::new());
    let scenes = loader.scenes();
    for path in &scenes {
        match loader.level(path, None, false) {
            Ok(Ok(level)) => levels.push(level),
            Ok(Err(NoLevel::NoPlayer)) => playerless.push(path),
            Ok(Err(_)) => {}
            Err(fault) => findings.faults.push(fault),
        }
    }
    levels
        .iter()
        .filter_map(scene_of_player)
        .for_each(|path| *players.entry(path).or_default() += 1);
    let commonest = players.into_iter().max_by_key(|(_, count)| *count).map(|(path, _)| path);
    findings.player = commonest.or_else(|| loader.likeliest_player(&scenes));
    let player = findings.player.clone().map(|path| PlayerScene { path, place: None });
    for path in playerless {
        match loader.level(path, player.as_ref(), false) {
            Ok(level) => levels.extend(level.ok()),
            Err(fault) => findings.faults.push(fault),
        }
    }
    levels.sort_by(|one, other| natord::compare_ignore_case(&one.path, &other.path));
    levels
}

fn find(loader: &mut ProjectLoader) -> Findings {
    let mut findings = Findings::default();
    let survey = |level: SceneLevel, loader: &mut ProjectLoader| {
        let scripted = loader.scripted_as_saved(&level);
        Surveyed::new(level, &scripted)
    };
    let mut levels: Vec<_> =
        candidates(loader, &mut findings).into_iter().map(|it| survey(it, loader)).collect();

    let used = |it: &Surveyed| {
        it.level
            .tree
            .scene
            .nodes
            .iter()
            .flat_map(|node| &node.scenes)
            .skip(1)
            .map(ToString::to_string)
            .collect::<Vec<_>>()
    };
    let parts: std::collections::HashSet<_> = levels.iter().flat_map(used).collect();
    let is_template = |it: &Surveyed| {
        parts.contains(&it.level.path) && !(it.level.has_player && it.has(Role::Exit))
            || it.level.path.to_lowercase().contains("template")
    };
    let is_marked =
        |it: &Surveyed| it.level.has_player || it.has(Role::Start) || it.has(Role::Exit);
    let names = table_names(&levels.iter().map(|it| it.level.path.clone()).collect::<Vec<_>>());
    let templates = levels.extract_if(.., |it| is_template(it)).filter(is_marked);
    findings.templates = templates.map(|it| names[&it.level.path].clone()).collect();
    if levels.iter().any(is_marked) {
        levels.retain(is_marked);
    }

    findings.lines = legend::lines(&levels);
    let settings = settings_of(&findings);
    for surveyed in &levels {
        let file = loader.file_of(&surveyed.level.path);
        let map = loader.map(&file, &settings, true, false);
        match map.and_then(|map| {
            map.map(|map| ends_of(&map, surveyed, &settings, &mut findings)).transpose()
        }) {
            Ok(ends) => {
                findings.levels.extend(ends.map(|ends| (names[&surveyed.level.path].clone(), ends)))
            }
            Err(fault) => findings.faults.push(fault),
        }
    }
    findings
}

/// By path: its file's name, or all of it where two files have one name.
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

fn settings_of(findings: &Findings) -> PlatformSettings {
    let mut settings = Game::platformer("jumper", Movement::JUMPER).settings;
    settings.player = findings.player.clone().map(|path| PlayerScene { path, place: None });
    let entry = |line: &Line| {
        let role = line.role?;
        Some(SelectorEntry::new(
            &line.written,
            Thing::ALL.iter().copied().filter(|it| it.name() == role.name()).collect(),
        ))
    };
    settings.selector_entries = findings.lines.iter().filter_map(entry).collect();
    settings
}

/// What a level's own table must say. It also notes what its player's script reads.
fn ends_of(
    map: &EditorMap,
    surveyed: &Surveyed,
    settings: &PlatformSettings,
    findings: &mut Findings,
) -> Result<Ends, Problem> {
    let mut movement = Movement::JUMPER;
    if let Some(player) = map.scene_data.as_ref().map(|engine| &engine.player) {
        let side = |pixels: f64| (pixels.clamp(1.0, 1_024.0) * f64::from(PIXEL)) as i32;
        (movement.width, movement.height) = (side(player.size.0), side(player.size.1));
        findings.unplayable =
            findings.unplayable.take().or(player.unplayable.as_ref().map(ToString::to_string));
        let options =
            Options { context: Some(Arc::new(player.context.clone())), ..Options::default() };
        let compiled = levelproof_script::compile_player(&options, &player.scripts)
            .and_then(|it| it.compiled.ok());
        let compiled = compiled.filter(|_| player.unplayable.is_none());
        findings.actions.extend(compiled.into_iter().flat_map(|it| it.actions));
    }
    let (space, matcher) = (Space::alone(map), LegendMatcher::new(&settings.selector_entries));
    let layout = MapLayout::new(&space, &matcher, tile_of(&space), movement)?;
    let mut ends = ends::guess_without_edges(&layout);
    // To leave it out would hide the reason that its player cannot be played.
    ends.is_hopeless &= findings.unplayable.is_none();
    if surveyed.counted.is_some() && !layout.blueprint.pickups.is_empty() {
        ends.goal = Some(if layout.blueprint.exits.is_empty() {
            Goal::CollectAll
        } else {
            Goal::CollectThenExit
        });
    }
    Ok(ends)
}
