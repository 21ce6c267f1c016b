//! What an object of a Godot scene is likely to be, by its names and its scripts.

use crate::import::godot::{CollisionKind, Object, SceneLevel, ScriptEffects, file_name};
use crate::legend::Rank;
use crate::vocabulary::{Name, Role, Sense, names_start};

/// Code that ends a level.
const ENDS: [&str; 7] = [
    "change_scene",
    "next_level",
    "next_scene",
    "level_complete",
    "load_level",
    "level_finished",
    "WIN",
];
/// Code that kills or hurts the player.
const KILLS: [&str; 8] = [
    "reload_current_scene",
    "die(",
    "kill(",
    "take_damage",
    "hurt(",
    "respawn",
    "lives -=",
    "health -=",
];
/// Code that counts a pickup.
const COUNTS: [&str; 4] = ["score", "collect", "picked", "add_point"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LikelyRole {
    Is(Role),
    /// An exit, unless the level has something that is more surely one.
    PerhapsExit,
}

/// An object's names, the most descriptive first: from those of its thing's outermost node, to those
/// of its layers.
fn names(level: &SceneLevel, object: &Object) -> Vec<String> {
    let scene = &level.tree.scene;
    let data = object.properties.iter().filter(|_| object.cell.is_some());
    let mut names: Vec<_> = data.flat_map(|(name, value)| [value.clone(), name.clone()]).collect();
    let bare = |path: &str| file_name(path).split('.').next().unwrap_or_default().to_owned();
    for node in level.things.chain(scene, object.node).into_iter().rev().map(|it| &scene.nodes[it])
    {
        names.extend(node.scenes.iter().map(|path| bare(path)));
        names.push(node.name.replace("2D", ""));
        names.extend(node.groups.iter().map(ToString::to_string));
        names.extend(node.script.iter().map(|script| bare(&script.path)));
    }
    let loose = object.labels.iter().filter(|it| {
        it.rank == Rank::Tile
            || it.text.starts_with("collision:") && object.collision_kind == CollisionKind::Touched
    });
    names.extend(object.holders.first().cloned());
    names.extend(loose.filter_map(|label| Some(label.text.split_once(':')?.1.to_owned())));
    names
}

/// The scripts of its thing, and the functions elsewhere that its signals are connected to.
fn code(level: &SceneLevel, object: &Object) -> String {
    let scene = &level.tree.scene;
    let chain = level.things.chain(scene, object.node);
    let scripts = |node: usize| {
        scene.nodes[node].script.iter().flat_map(|it| it.chain()).map(|it| it.text.as_str())
    };
    let mut code: Vec<_> = chain.iter().flat_map(|&node| scripts(node)).collect();
    for connection in
        scene.connections.iter().filter(|it| chain.contains(&it.from) && !chain.contains(&it.to))
    {
        let bodies = scripts(connection.to)
            .filter_map(|text| text.split_once(&format!("func {}(", connection.method)));
        code.extend(bodies.filter_map(|(_, rest)| rest.split("\nfunc ").next()));
    }
    code.join("\n")
}

/// The scene that an object's exported variable leads to, and that variable.
pub(super) fn destination(object: &Object) -> Option<(&String, &String)> {
    object.properties.iter().find(|(_, value)| value.ends_with(".tscn"))
}

/// Whether an area only tells its thing that the player is near, and another of its areas does the work.
pub(super) fn is_detector(level: &SceneLevel, object: &Object) -> bool {
    const WORDS: [&str; 9] =
        ["detect", "trigger", "sensor", "sight", "vision", "range", "aggro", "magnet", "activat"];
    let scene = &level.tree.scene;
    let looks = |it: &Object| {
        WORDS.iter().any(|word| scene.nodes[it.node].name.to_lowercase().contains(word))
    };
    let thing = level.things.root(scene, object.node);
    let does_the_work = |it: &Object| {
        it.collision_kind == CollisionKind::Touched
            && !looks(it)
            && level.things.root(scene, it.node) == thing
    };
    object.collision_kind == CollisionKind::Touched
        && object.node != thing
        && looks(object)
        && level.objects.iter().any(does_the_work)
}

fn by_name(name: &Name) -> Option<LikelyRole> {
    use Sense::{Control, Door, End, Exit, Flag, Key, Level, Locked, Prize};
    match name.role() {
        Some(Role::Wall | Role::OneWay | Role::Slope) | None => {}
        Some(role) => return Some(LikelyRole::Is(role)),
    }
    if name.has_any(&[Key, Control, Locked]) {
        None
    } else if name.has(Exit) || name.has(End) && name.has(Level) {
        Some(LikelyRole::Is(Role::Exit))
    } else if name.has_any(&[Door, Flag, Prize]) || name.is_only(&[End]) {
        Some(LikelyRole::PerhapsExit)
    } else {
        None
    }
}

/// The likely role of an object. `has_shapes` says whether the level's ground has collision shapes.
/// If not, names are all that there is to go by.
pub(super) fn likely_role(
    level: &SceneLevel,
    scripted: &ScriptEffects,
    object: &Object,
    has_shapes: bool,
) -> Option<LikelyRole> {
    let names = names(level, object);
    let read: Vec<_> = names.iter().map(|name| Name::new(name)).collect();
    let named = read.iter().find_map(by_name);
    let is_moved = scripted.moves(level, object);
    let is = |role| Some(LikelyRole::Is(role));
    match object.collision_kind {
        CollisionKind::Bare if object.cell.is_none() && names_start(&names[0]) => is(Role::Start),
        CollisionKind::Bare if !has_shapes && object.cell.is_some() => match named {
            Some(LikelyRole::Is(Role::Spikes | Role::Ignore)) => named,
            _ if read.iter().any(|it| it.role_of_cells() == Some(Role::Wall)) => is(Role::Wall),
            _ => is(Role::Wall).filter(|_| {
                level.objects.iter().all(|it| it.cell.is_none() || it.node == object.node)
            }),
        },
        CollisionKind::Bare
            if !has_shapes || object.cell.is_some() && !object.properties.is_empty() =>
        {
            named.filter(|&it| it != LikelyRole::Is(Role::Unmodelled))
        }
        CollisionKind::Bare | CollisionKind::Inert => None,
        _ if named == is(Role::Enemy) => named,
        _ if is_moved && named == is(Role::Spikes) => is(Role::Enemy),
        _ if is_moved && level.is_character(object) => {
            let is_ground = read.iter().any(|it| {
                it.has_any(&[Sense::Platform, Sense::Mover, Sense::Vehicle, Sense::Ground])
            });
            is(Role::Enemy).filter(|_| !is_ground && named.is_none())
        }
        CollisionKind::Touched => {
            let code = code(level, object);
            let has = |words: &[&str]| words.iter().any(|word| code.contains(word));
            let ends = has(&ENDS) || destination(object).is_some();
            match named {
                Some(LikelyRole::PerhapsExit | LikelyRole::Is(Role::Checkpoint)) if ends => {
                    is(Role::Exit)
                }
                // It has numbers that no name gives.
                Some(LikelyRole::Is(Role::Unmodelled)) => None,
                Some(_) => named,
                None if has(&KILLS) => is(if is_moved { Role::Enemy } else { Role::Spikes }),
                None if ends => Some(LikelyRole::PerhapsExit),
                None if has(&COUNTS) && has(&["queue_free", "hide("]) => is(Role::Pickup),
                None => None,
            }
        }
        _ => named.filter(|&it| it == LikelyRole::Is(Role::Spikes)),
    }
}
