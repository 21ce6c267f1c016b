//! What a script does to the level: the nodes that it moves, reshapes, switches off or adds.
//!
//! This goes by the words of each line, and so takes any script of either version of Godot. It may
//! find a change that is never made. That is only a doubt, which the designer can settle.

use regex_lite::Regex;
use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

/// What a line of a script does to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    Frees,
    /// Turns its collision on or off.
    Switches,
    Reshapes,
    Moves,
    /// Empties it, which only matters if it is a tile map.
    Clears,
    /// Sets or erases its tiles.
    Paints,
    /// Makes a body, an area or a shape.
    Builds,
    /// Makes an instance of a scene.
    Instantiates,
}

/// The node that a line acts on.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum ChangeTarget {
    /// From the script's own node.
    Path(String),
    /// A variable, which the scene may set to a node's path.
    Variable(String),
    /// Each child of the node at a path.
    Children(String),
    /// Each node of a group.
    Group(String),
}

/// A line of a script that changes the level.
#[derive(Clone, Debug)]
pub(super) struct Change {
    pub(super) effect: Effect,
    pub(super) target: ChangeTarget,
    pub(super) function: String,
    /// From 1.
    pub(super) line: usize,
    /// Whether only a touch of some area leads to it.
    pub(super) follows_touch: bool,
}

/// Properties, and methods without their `set_`.
const EFFECTS: [(Effect, &str); 6] = [
    (
        Effect::Moves,
        "position global_position transform global_transform rotation rotation_degrees global_rotation \
         global_rotation_degrees scale global_scale skew progress progress_ratio unit_offset move_and_slide \
         move_and_slide_with_snap move_and_collide translate global_translate rotate look_at move_local_x \
         move_local_y apply_scale constant_linear_velocity",
    ),
    (Effect::Reshapes, "shape polygon one_way_collision"),
    (
        Effect::Switches,
        "disabled enabled monitoring monitorable collision_layer collision_mask collision_layer_value \
         collision_mask_value collision_layer_bit collision_mask_bit collision_enabled layer_enabled freeze \
         freeze_enabled process_mode",
    ),
    (Effect::Clears, "clear clear_layer"),
    (Effect::Frees, "queue_free free"),
    (Effect::Paints, "cell cellv erase_cell cells_terrain_connect cells_terrain_path pattern"),
];

/// A node as a script names it.
const NODE: &str = r#"\$"[^"]+"|\$[\w/%]+|%[A-Za-z_]\w*|get_node\("[^"]+"\)|get_parent\(\)"#;

fn pattern(text: &str) -> Regex {
    Regex::new(&text.replace("NODE", NODE)).expect("the pattern is valid")
}

/// `head.members` before an assignment or a call, and the call's first argument if that is a string.
static STATEMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(var\s+)?(NODE|[A-Za-z_]\w*)((?:\.\w+)*)\s*(?:([-+*/]?=)(?:[^=]|$)|\(\s*(?:&?"([\w:]+)")?)"#,
    )
});
static TWEEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?:tween|interpolate)_property\(\s*(NODE|\w+)\s*,\s*[&^@]?"(\w+)"#)
});
static NODE_VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(\w+)\s*(?::\s*\w*\s*)?=\s*(NODE)\s*(?:as\s+\w+\s*)?$"));
static LOOP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"for\s+(\w+)[^=]*?\sin\s+(?:(?:(NODE|\w+)\.)?get_children\(|.*get_nodes_in_group\(&?"([^"]+)")"#,
    )
});
static GROUP_CALL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?:call|set)_group\(\s*&?"([^"]+)"\s*,\s*&?"(\w+)"#));
static NEW_BODY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\b(?:\w+Body2D|Area2D|CollisionShape2D|CollisionPolygon2D|TileMap\w*)\.new\(")
});

fn effect_of(member: &str) -> Option<Effect> {
    let member = member.split(':').next()?;
    let member = member.strip_prefix("set_").unwrap_or(member);
    EFFECTS.iter().find(|(_, words)| words.split_whitespace().any(|it| it == member)).map(|it| it.0)
}

/// The path that an expression such as `$Sprite` or `self` stands for.
fn path_of(node: &str) -> Option<String> {
    let path = match node {
        "self" => ".",
        "get_parent()" => "..",
        _ if node.starts_with('%') => node,
        _ => node.strip_prefix('$').or(node.strip_prefix("get_node("))?.trim_matches(['"', ')']),
    };
    Some(path.to_owned())
}

/// A line without its comment.
fn code_of(line: &str) -> &str {
    let mut quote = None;
    let comment = line.find(|letter| {
        match (quote, letter) {
            (None, '"' | '\'') => quote = Some(letter),
            (Some(open), _) if open == letter => quote = None,
            _ => {}
        }
        quote.is_none() && letter == '#'
    });
    line[..comment.unwrap_or(line.len())].trim_end()
}

/// Each line's number and code, and the function that it is in.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    let mut function = "";
    (1..).zip(text.lines()).filter_map(move |(number, line)| {
        let mut code = code_of(line);
        if let Some(rest) = code.trim_start_matches("static ").strip_prefix("func ") {
            function = rest.split('(').next().unwrap_or_default().trim();
            code = rest.split_once("):").map_or("", |(_, body)| body);
        } else if code.starts_with(|first: char| !first.is_whitespace()) {
            function = "";
        }
        let is_kept = !code.is_empty() && !line.to_lowercase().contains("levelproof: ignore");
        is_kept.then_some((number, code, function))
    })
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

/// The handlers of touch signals, and the functions that only they lead to.
fn touch_functions(text: &str) -> BTreeSet<&str> {
    let mut callers: HashMap<&str, BTreeSet<&str>> =
        lines(text).map(|it| (it.2, BTreeSet::new())).collect();
    for (_, code, function) in lines(text) {
        for word in words(code).filter(|word| !word.is_empty()) {
            callers.get_mut(word).map(|known| known.insert(function));
        }
    }
    let is_handler =
        |name: &&str| ["body_e", "area_e"].iter().any(|it| name.to_lowercase().contains(it));
    let mut found: BTreeSet<_> = callers.keys().copied().filter(is_handler).collect();
    // Longer chains of calls are rare, and to miss one only makes a doubt.
    for _ in 0..4 {
        let more = callers.iter().filter(|(_, from)| !from.is_empty() && from.is_subset(&found));
        found.extend(more.map(|(name, _)| *name).collect::<Vec<_>>());
    }
    found
}

pub(super) fn changes(text: &str) -> Vec<Change> {
    let mut variables = HashMap::new();
    for (_, code, _) in lines(text).filter(|(_, code, _)| code.contains(['$', '%', '"', ')'])) {
        let found = NODE_VARIABLE.captures(code);
        variables.extend(found.and_then(|it| Some((it.get(1)?.as_str(), path_of(&it[2])?))));
    }
    let path = |head: &str| path_of(head).or_else(|| variables.get(head).cloned());
    // By their functions and names.
    let mut loop_variables = HashMap::new();
    let touched = touch_functions(text);
    let mut found = Vec::new();
    for (line, code, function) in lines(text) {
        let follows_touch = touched.contains(function);
        if let Some(each) = code.contains(" in ").then(|| LOOP.captures(code)).flatten() {
            let group = each.get(3).map(|name| ChangeTarget::Group(name.as_str().into()));
            let children =
                || path(each.get(2).map_or("self", |it| it.as_str())).map(ChangeTarget::Children);
            loop_variables.insert((function, each[1].to_owned()), group.or_else(children));
        }
        let change = |effect, target| Change {
            effect,
            target,
            function: function.into(),
            line,
            follows_touch,
        };
        if let Some(call) = code.contains("_group(").then(|| GROUP_CALL.captures(code)).flatten() {
            found.extend(
                effect_of(&call[2])
                    .map(|effect| change(effect, ChangeTarget::Group(call[1].into()))),
            );
        }
        let mut add = |effect, head: &str| {
            let looped = loop_variables.get(&(function, head.to_owned())).cloned().flatten();
            let target = looped.or_else(|| path(head).map(ChangeTarget::Path));
            found.push(change(
                effect,
                target.unwrap_or_else(|| ChangeTarget::Variable(head.to_owned())),
            ));
        };
        if code.contains(".instantiate(") || code.contains(".instance(") {
            add(Effect::Instantiates, "self");
        }
        if code.contains(".new(") && NEW_BODY.is_match(code) {
            add(Effect::Builds, "self");
        }
        if !words(code).any(|word| effect_of(word).is_some()) {
            continue;
        }
        for tween in TWEEN.captures_iter(code) {
            effect_of(&tween[2]).into_iter().for_each(|effect| add(effect, &tween[1]));
        }
        for statement in STATEMENT.captures_iter(code).filter(|it| it.get(1).is_none()) {
            let members: Vec<_> =
                [&statement[2]].into_iter().chain(statement[3].split('.').skip(1)).collect();
            let (is_assignment, argument) =
                (statement.get(4).is_some(), statement.get(5).map(|it| it.as_str()));
            // A variable that holds a node may be named as a property is, such as `shape`.
            let is_node = variables.contains_key(members[0]);
            match written(&members, is_assignment, argument).filter(|_| !is_node) {
                Some(effect) => add(effect, "self"),
                None => written(&members[1..], is_assignment, argument)
                    .into_iter()
                    .for_each(|it| add(it, members[0])),
            }
        }
    }
    found
}

/// What is done to a node by assigning to, or calling, a chain of its members.
fn written(members: &[&str], is_assignment: bool, argument: Option<&str>) -> Option<Effect> {
    match *members {
        ["set" | "set_deferred" | "set_indexed" | "call" | "call_deferred"] => effect_of(argument?),
        [only] | [only, "call_deferred"] => effect_of(only),
        // `position.x = 0` and `shape.set_size(…)` change it, and `position.distance_to(…)` does not.
        [first, .., last] if is_assignment || last.starts_with("set_") => effect_of(first),
        _ => None,
    }
}
