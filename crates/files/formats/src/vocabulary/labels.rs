//! What the labels and properties of a tile or object say that it is.

use super::name::{Name, Sense};
use crate::legend::{Label, Rank};
use crate::map::Prototype;

/// A property with more words than this describes something else: `TriggerReactsOnCollision`.
const MAX_PROPERTY_WORDS: usize = 2;

/// A label without its kind.
pub(crate) fn name_of(label: &Label) -> &str {
    label.text.split_once(':').map_or("", |(_, name)| name)
}

/// The part of a label that says what a thing is, if any does. For a property that is its name if
/// it is true, or its value if it is called `type` or the like.
pub(crate) fn descriptive_text(label: &Label) -> Option<&str> {
    let text = name_of(label);
    match (label.rank, text.split_once('=')) {
        (Rank::Value, Some((_, value))) => Some(value),
        (Rank::Tile | Rank::Collision, _) => None,
        _ if !label.text.starts_with("property:") => Some(text),
        (_, None) => (Name::new(text).word_count() <= MAX_PROPERTY_WORDS).then_some(text),
        (_, Some((key, value))) => {
            let says_kind = Name::new(key).has_any(&[Sense::Kind, Sense::Solid]);
            // Physics engines call a body that never moves static.
            let value = if value.eq_ignore_ascii_case("static") { "solid" } else { value };
            says_kind.then_some(value)
        }
    }
}

pub(crate) fn descriptive_name(label: &Label) -> Option<Name> {
    descriptive_text(label).map(Name::new)
}

/// Whether a label says in so many words that its thing collides.
pub(crate) fn says_solid(label: &Label) -> bool {
    descriptive_name(label).is_some_and(|name| name.has(Sense::Solid))
}

/// Whether it has a property, such as a speed or a path, that only a moving thing would.
pub(crate) fn has_motion_property(prototype: &Prototype) -> bool {
    let is_set = |value: &str| match value.parse::<f64>() {
        Ok(number) => number != 0.0,
        Err(_) => !value.is_empty() && value != "false",
    };
    let is_motion = |key: &str| Name::new(key).has_any(&[Sense::Motion, Sense::Path]);
    prototype.properties.iter().any(|(key, value)| is_set(value) && is_motion(key))
}

/// Whether the names or properties of a tile or object suggest that it is a lift or the like.
pub(crate) fn seems_to_move(prototype: &Prototype) -> bool {
    // Tiles that are called platforms mostly stay put. An object is often one because it does not.
    let is_object = prototype.cell.is_none();
    let says_so = |name: Name| {
        name.has_any(&[Sense::Mover, Sense::Vehicle])
            || is_object && name.has_any(&[Sense::Platform, Sense::Motion])
    };
    has_motion_property(prototype)
        || prototype.labels.iter().filter_map(descriptive_name).any(says_so)
}
