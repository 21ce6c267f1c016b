//! Tells from their names which calls and assignments that are not understood could move the player.
//!
//! What is done to the player's own body could, unless it is known not to. What is done to another
//! node could too, unless that node or method is known to be for sights, sounds or keeping score.

use crate::syntax;
use crate::syntax::{Node, child};
use gdck_syntax::SyntaxKind;
use heck::ToSnakeCase;

// In these lists, a name that ends in `_` stands for all that begin so.
#[rustfmt::skip]
const BODY_FUNCTIONS: &[&str] = &[
    "move_and_", "move_local_", "move_x", "move_y", "translate", "global_translate", "rotate",
    "look_at", "apply_", "set", "set_", "call", "callv", "call_deferred",
];
#[rustfmt::skip]
const HARMLESS_FUNCTIONS: &[&str] = &[
    "print", "print_", "prints", "printt", "printerr", "push_", "emit_signal", "connect", "disconnect",
    "queue_redraw", "update", "draw_", "add_child", "remove_child", "add_to_group", "remove_from_group",
    "show", "hide", "randomize", "seed", "set_process_input", "set_process_unhandled_", "set_meta",
    "set_modulate", "set_visible", "create_tween", "apply_floor_snap", "super",
];
#[rustfmt::skip]
const HARMLESS_METHODS: &[&str] = &[
    "play", "play_", "stop", "start", "restart", "pause", "travel", "emit", "emit_signal", "connect",
    "disconnect", "show", "hide", "add_child", "add_sibling", "queue_free", "append", "push_back",
    "push_front", "pop_", "erase", "clear", "tween_", "kill", "set_trans", "set_ease", "set_text",
    "set_input_as_handled", "set_mouse_mode", "make_current", "quit",
];
/// Methods that only give a value, where that is used.
#[rustfmt::skip]
const QUESTIONS: &[&str] = &[
    "get", "get_", "is_", "has", "has_", "can_", "find_", "to_", "create_", "new", "instantiate", "instance",
    "duplicate", "size", "empty", "keys", "values", "bind", "pick_random", "sample", "length", "normalized",
    "distance_", "direction_to", "angle", "angle_", "rotated", "lerp", "dot", "overlaps_", "lookup",
];
/// How words begin in the names of what is only seen, heard or counted.
#[rustfmt::skip]
const DECORATIONS: &[&str] = &[
    "sprite", "anim", "sound", "sfx", "audio", "music", "camera", "particle", "dust", "trail", "effect",
    "label", "hud", "light", "tween", "score", "coin",
];
/// Words in the names of nodes and singletons that change how the player moves.
const MECHANISMS: &[&str] = &["collision", "collider", "shape", "engine", "physics", "project"];
/// Words in the names of areas, whose shapes stop nobody.
const AREAS: &[&str] = &["area", "hitbox", "hurtbox", "hit", "hurt", "attack", "sword", "detector"];
/// Words for the player, or for what carries them.
const BODIES: &[&str] = &["self", "parent", "owner", "player"];
/// The player's own properties that are only seen.
const LOOKS: &[&str] = &["modulate", "self_modulate", "visible", "z_index", "material", "name"];

fn is_listed(name: &str, list: &[&str]) -> bool {
    list.iter().any(|own| if own.ends_with('_') { name.starts_with(own) } else { name == *own })
}

fn has_word(path: &str, is_it: impl Fn(&str) -> bool) -> bool {
    path.to_snake_case().split('_').any(|word| is_it(word.trim_end_matches('2')))
}

fn is_decoration(path: &str) -> bool {
    has_word(path, |word| word == "cam" || DECORATIONS.iter().any(|own| word.starts_with(own)))
}

fn is_mechanism(path: &str) -> bool {
    has_word(path, |word| MECHANISMS.contains(&word))
        && !has_word(path, |word| AREAS.contains(&word))
}

/// Whether a call could move the player, if they are among its arguments.
pub(crate) fn could_move_argument(call: Node) -> bool {
    let (name, arguments) = (syntax::name(child(call, 0)), syntax::arguments(call));
    let is_look = |it: &Node| {
        LOOKS
            .contains(&syntax::unquoted(syntax::written(*it)).split(':').next().unwrap_or_default())
    };
    !is_listed(name, HARMLESS_FUNCTIONS)
        && !is_listed(name, &["emit", "is_", "Callable", "funcref"])
        && !arguments.iter().any(is_look)
}

/// Whether a method only gives a value.
pub(crate) fn is_question(name: &str) -> bool {
    is_listed(name, QUESTIONS)
}

/// Whether a property of a node is only seen.
pub(crate) fn is_look(property: &str) -> bool {
    LOOKS.contains(&property)
}

/// Whether it is one of the engine's functions that move or change the body.
pub(crate) fn is_body_function(name: &str) -> bool {
    is_listed(name, BODY_FUNCTIONS) && !is_listed(name, HARMLESS_FUNCTIONS)
}

/// For a function that the script does not have. One that is called only for what it does must do something.
pub(crate) fn is_harmless_function(name: &str, is_statement: bool) -> bool {
    if is_statement { is_listed(name, HARMLESS_FUNCTIONS) } else { !is_body_function(name) }
}

/// `path` is how the script came by the method's owner.
pub(crate) fn is_harmless_method(path: &str, name: &str, is_statement: bool) -> bool {
    // A singleton's value is taken to be only looked up, as a node's may be made by moving the player.
    let is_question = is_listed(name, QUESTIONS) || path.starts_with(char::is_uppercase);
    !is_statement && is_question
        || (is_listed(name, HARMLESS_METHODS) || is_decoration(&format!("{path} {name}")))
            && !is_mechanism(path)
}

/// Whether a call of a node's method changes the player's collider, as `shape.set_deferred(…)` does.
pub(crate) fn changes_collider(call: Node) -> bool {
    let callee = child(call, 0);
    is_listed(syntax::name(callee), &["set", "set_"]) && is_mechanism(&syntax::excerpt(callee))
}

/// The name or the expression that an assignment's target is a part of.
pub(crate) fn root_of(mut target: Node) -> Node {
    while syntax::own_name(target).is_none()
        && matches!(target.kind(), SyntaxKind::AttributeExpr | SyntaxKind::SubscriptExpr)
    {
        target = child(target, 0);
    }
    target
}

/// For an assignment to what is not one of the script's variables. `path` is how the script came by
/// the target's root, unless that is a name which it does not declare.
pub(crate) fn is_harmless_assignment(assignment: Node, path: Option<&str>) -> bool {
    let (target, value) = (child(child(assignment, 0), 0), syntax::written(child(assignment, 1)));
    let (root, written) = (root_of(target), syntax::written(target));
    match (path, syntax::own_name(root)) {
        // Turning the player to face the other way leaves a centred collider where it was.
        (None, Some("scale")) => {
            written.ends_with(".x") && value.parse::<f64>().ok().is_none_or(|it| it.abs() == 1.0)
        }
        // Any other name in lower case is a property of the body.
        (None, Some(name)) if !name.starts_with(char::is_uppercase) => LOOKS.contains(&name),
        _ => {
            let path = path.unwrap_or(syntax::written(root));
            let property =
                written[syntax::written(root).len()..].split('.').nth(1).unwrap_or_default();
            let is_body = has_word(path, |word| BODIES.contains(&word)) && !is_decoration(path);
            !(is_mechanism(&format!("{path} {}", syntax::excerpt(target)))
                || is_body && (property == "velocity" || property.ends_with("position")))
        }
    }
}
