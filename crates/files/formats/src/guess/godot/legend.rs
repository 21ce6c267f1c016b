//! The lines of a legend for a project's levels.

use super::roles::{LikelyRole, destination, is_detector, likely_role};
use crate::guess::legend::GuessedLine;
use crate::import::godot::{CollisionKind, Object, SceneLevel, ScriptEffects, file_name, stem};
use crate::vocabulary::Role;
use std::collections::{BTreeMap, HashSet};

/// A level, and what each of its objects is likely to be.
pub(super) struct ClassifiedLevel {
    pub(super) level: SceneLevel,
    pub(super) roles: Vec<Option<Role>>,
    /// The group that a script counts to see whether all has been collected.
    pub(super) counted: Option<String>,
    /// For each object, whether it is a doubt while it has no name.
    needs_name: Vec<bool>,
}

/// A group that some of the level's pickups are in, and that one of its scripts counts.
fn counted_group(level: &SceneLevel, pickups: &[&Object]) -> Option<String> {
    let scene = &level.tree.scene;
    let nodes = scene.nodes.iter().chain(level.project.autoloads.values().flat_map(|it| &it.nodes));
    let mut texts: Vec<_> =
        nodes.filter_map(|node| Some(node.script.as_ref()?.text.as_str())).collect();
    texts.dedup_by_key(|text| text.as_ptr());
    let chains = pickups.iter().flat_map(|it| level.things.chain(scene, it.node));
    let groups: std::collections::BTreeSet<_> =
        chains.flat_map(|node| &scene.nodes[node].groups).collect();
    let is_counted = |group: &str, text: &str| {
        let mut lines = text.lines().filter(|line| line.contains(&format!("\"{group}\"")));
        lines.any(|line| {
            line.contains("get_node_count_in_group")
                || line.contains("get_nodes_in_group")
                    && [".size()", "empty()", "len("].iter().any(|it| text.contains(it))
        })
    };
    groups
        .into_iter()
        .find(|group| texts.iter().any(|text| is_counted(group, text)))
        .map(ToString::to_string)
}

impl ClassifiedLevel {
    pub(super) fn new(level: SceneLevel, scripted: &ScriptEffects) -> Self {
        let has_shapes = level.objects.iter().any(Object::blocks);
        let likely_role: Vec<_> =
            level.objects.iter().map(|it| likely_role(&level, scripted, it, has_shapes)).collect();
        let has_exit = likely_role.contains(&Some(LikelyRole::Is(Role::Exit)));
        let is_marked = |object: &Object| {
            let name = &level.tree.scene.nodes[object.node].name;
            !level.has_player
                || level.project.scripts.iter().any(|script| script.text.contains(&**name))
        };
        let role = |(likely_role, object): (&Option<LikelyRole>, &Object)| match (*likely_role)? {
            LikelyRole::PerhapsExit => (!has_exit).then_some(Role::Exit),
            LikelyRole::Is(Role::Start) if !is_marked(object) => None,
            LikelyRole::Is(role) => Some(role),
        };
        let roles: Vec<_> = likely_role.iter().zip(&level.objects).map(role).collect();
        let pickups =
            level.objects.iter().zip(&roles).filter(|(_, role)| **role == Some(Role::Pickup));
        let counted = counted_group(&level, &pickups.map(|(object, _)| object).collect::<Vec<_>>());
        let needs_name = |it: &Object| {
            it.collision_kind == CollisionKind::Touched
                || it.blocks() && (level.is_loose(it) || scripted.moves(&level, it))
        };
        let needs_name = level.objects.iter().map(needs_name).collect();
        Self { level, roles, counted, needs_name }
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    /// The line for an exit that leads to an earlier level. To touch it is to leave this one unbeaten.
    fn way_back(&self, object: &Object, levels: &[Self]) -> Option<String> {
        let (variable, to) = destination(object)?;
        let is_earlier = series_of(to) == series_of(&self.level.path)
            && !series_of(to).is_empty()
            && natord::compare(to, &self.level.path).is_lt();
        // The last level of many a game leads round to an early one.
        let is_between = |path: &str| {
            natord::compare(to, path).is_lt() && natord::compare(path, &self.level.path).is_lt()
        };
        let is_first = levels.iter().all(|other| {
            series_of(&other.level.path) != series_of(to)
                || natord::compare(&other.level.path, to).is_ge()
        });
        let is_round = is_first || levels.iter().any(|other| is_between(&other.level.path));
        let is_only = self.roles.iter().filter(|&&role| role == Some(Role::Exit)).count() == 1;
        let line = format!("scene:{} & property:{variable}={to}", file_name(&self.level.path));
        (is_earlier && !(is_round && is_only)).then_some(line)
    }
}

/// What the paths of a series of levels share: all that comes before the last number.
fn series_of(path: &str) -> &str {
    let numbered = path.trim_end_matches(|it: char| !it.is_ascii_digit());
    numbered.trim_end_matches(|it: char| it.is_ascii_digit())
}

/// A line for each selector, with the role that most of its objects have.
pub(super) fn lines(levels: &[ClassifiedLevel]) -> Vec<GuessedLine> {
    let mut counts: BTreeMap<String, BTreeMap<Option<Role>, usize>> = BTreeMap::new();
    let mut still_hazards = HashSet::new();
    for ClassifiedLevel { level, roles, .. } in levels {
        let hazards =
            level.objects.iter().zip(roles).filter(|(_, role)| **role == Some(Role::Spikes));
        still_hazards.extend(hazards.map(|(object, _)| level.selector(object)));
    }
    for classified in levels {
        let level = &classified.level;
        let mut seen = HashSet::new();
        for (index, (object, &role)) in level.objects.iter().zip(&classified.roles).enumerate() {
            let group = classified.counted.as_ref().map(|group| format!("group:{group}"));
            let is_in = |group: &String| object.labels.iter().any(|label| label.text == *group);
            let (selector, role) = match (role, group) {
                (Some(_), _) if is_detector(level, object) => {
                    let name = &level.tree.scene.nodes[object.node].name;
                    (format!("{} & name:{name}", level.selector(object)), Some(Role::Ignore))
                }
                (None, _) if !classified.needs_name[index] => continue,
                (Some(Role::Pickup), Some(group)) if is_in(&group) => (group, role),
                (Some(Role::Pickup), Some(_)) | (Some(Role::Ignore), _) => {
                    (level.own_selector(object), Some(Role::Ignore))
                }
                (Some(Role::Exit), _) => match classified.way_back(object, levels) {
                    Some(line) => (line, Some(Role::Spikes)),
                    None => (level.selector(object), role),
                },
                // A kill zone that an enemy carries is the same scene as one that lies still.
                (Some(Role::Enemy), _)
                    if still_hazards.contains(&level.selector(object))
                        && !object.holders.is_empty() =>
                {
                    let carrier = stem(&object.holders[0]);
                    (format!("{} & layer:{carrier}", level.selector(object)), role)
                }
                _ => (level.selector(object), role),
            };
            let thing = level.things.root(&level.tree.scene, object.node);
            let is_new = object.cell.is_some() || seen.insert((thing, selector.clone()));
            *counts.entry(selector).or_default().entry(role).or_default() +=
                object.places.len() * usize::from(is_new);
        }
    }
    let line = |(written, roles): (String, BTreeMap<Option<Role>, usize>)| {
        let role = roles
            .iter()
            .max_by_key(|(role, count)| (role.is_some(), **count))
            .and_then(|(role, _)| *role);
        GuessedLine::new(&written, role, roles.values().sum())
    };
    let mut lines: Vec<_> = counts.into_iter().map(line).collect();
    lines.sort_by_key(|line| line.role);
    lines
}
