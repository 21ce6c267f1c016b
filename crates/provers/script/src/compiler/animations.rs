//! What the tracks of an `AnimationPlayer` do besides being seen.

use super::Compiler;
use super::assignments::Assignment;
use super::names::{Place, axis_named};
use super::side_effects::{Job, Trigger};
use super::value::Value;
use crate::heuristics::effects;
use crate::scene::{Lookup, Properties, Resource, Variant};
use crate::syntax::Node;

/// An `AnimationPlayer`'s animations, with their names.
fn animations(properties: &Properties) -> Vec<(String, &Resource)> {
    let (mut animations, mut libraries) = (Vec::new(), Vec::new());
    for (key, value) in properties {
        match (key.split_once('/').unwrap_or((key, "")), value) {
            (("anims", name), Variant::Resource(own)) => animations.push((name.into(), &**own)),
            (("libraries", name), Variant::Resource(_)) => libraries.push((name, value)),
            (("libraries", _), Variant::Dictionary(all)) => {
                libraries.extend(all.iter().map(|(name, library)| (&**name, library)))
            }
            _ => {}
        }
    }
    for (library, value) in libraries {
        let data = value.resource().and_then(|it| it.value("_data"));
        let Some(Variant::Dictionary(data)) = data else { continue };
        let prefix = if library.is_empty() { String::new() } else { format!("{library}/") };
        let named =
            data.iter().filter_map(|(name, it)| Some((format!("{prefix}{name}"), it.resource()?)));
        animations.extend(named);
    }
    animations
}

fn entry<'a>(dictionary: &'a Variant, key: &str) -> Option<&'a Variant> {
    if let Variant::Dictionary(entries) = dictionary { entries.value(key) } else { None }
}

fn is_same(one: &Variant, other: &Variant) -> bool {
    match (one, other) {
        (Variant::Bool(one), Variant::Bool(other)) => one == other,
        (Variant::Vector(x, y), Variant::Vector(across, down)) => (x, y) == (across, down),
        (Variant::Resource(one), Variant::Resource(other)) => std::sync::Arc::ptr_eq(one, other),
        _ => one.number().is_some() && one.number() == other.number(),
    }
}

/// Whether a key gives a property the value that a scene leaves out.
fn is_default(property: &str, key: &Variant) -> bool {
    match (property, key) {
        ("scale", &Variant::Vector(across, down)) => (across, down) == (1.0, 1.0),
        ("position", &Variant::Vector(across, down)) => (across, down) == (0.0, 0.0),
        ("rotation" | "rotation_degrees" | "skew", _) => key.number() == Some(0.0),
        _ => false,
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn animation_method(
        &mut self,
        id: usize,
        name: &str,
        arguments: &[Value],
        node: Node<'a>,
    ) -> Option<Value> {
        if !name.starts_with("play") && name != "queue" {
            return None;
        }
        let named = arguments.first().and_then(|it| self.text_of(it));
        self.put_off(Trigger::Other, Job::Animation(id, named), node);
        Some(self.unknown(node))
    }

    /// Surveys one animation, or all of them. `node` is the line that plays it.
    pub(super) fn survey_animation(&mut self, id: usize, name: Option<&str>, node: Node<'a>) {
        let instance = &self.instances[id];
        let root = instance.saved("root_node").and_then(Variant::text).unwrap_or("..");
        let all = instance.properties.map(animations).unwrap_or_default();
        for (_, animation) in
            all.iter().filter(|(own, _)| name.map_or(own != "RESET", |it| it == own))
        {
            for track in 0.. {
                let field = |name: &str| animation.value(&format!("tracks/{track}/{name}"));
                let Some(path) = field("path").and_then(Variant::text) else { break };
                let (path, property) = path.split_once(':').unwrap_or((path, ""));
                let target = self.node_at(id, format!("{root}/{path}").trim_end_matches('/'));
                let is_on = !matches!(field("enabled"), Some(Variant::Bool(false)));
                let Some(target) = target.filter(|_| is_on) else { continue };
                let keys = field("keys").and_then(|it| entry(it, "values")).map(Variant::items);
                match field("type").and_then(Variant::text) {
                    Some("method") => self.survey_calls(target, keys.unwrap_or_default(), node),
                    Some("value" | "bezier") => self.survey_values(target, property, keys, node),
                    _ => {}
                }
            }
        }
    }

    fn survey_calls(&mut self, target: usize, keys: &'a [Variant], node: Node<'a>) {
        for name in keys.iter().filter_map(|key| entry(key, "method")?.text()) {
            match self.method(target, name) {
                Some(callable) => self.survey_later(callable, None, node),
                None if target == super::instances::PLAYER && effects::is_body_function(name) => {
                    self.unknown_effect(node);
                }
                None => {}
            }
        }
    }

    /// `keys` is nothing for a curve.
    fn survey_values(
        &mut self,
        target: usize,
        property: &'a str,
        keys: Option<&'a [Variant]>,
        node: Node<'a>,
    ) {
        let (name, part) = property.split_once(':').unwrap_or((property, ""));
        let (place, saved) = (self.place_in(target, name), self.instances[target].saved(name));
        let is_kept = |key: &Variant| {
            let saved = match (saved, part) {
                (Some(Variant::Resource(resource)), part) if !part.is_empty() => {
                    resource.value(part)
                }
                _ => saved,
            };
            matches!(place, Place::Property(..))
                && saved.map_or(is_default(name, key), |it| is_same(it, key))
        };
        let values = match keys {
            Some(keys) => keys.iter().filter(|key| !is_kept(key)).map(Some).collect(),
            None => vec![None],
        };
        // Keys of a sprite are many, and one says as much as all.
        let most = if self.instances[target].class.is_some() || self.instances[target].is_collider {
            usize::MAX
        } else {
            2
        };
        for key in values.into_iter().take(most) {
            let value = match key {
                Some(key) if !matches!(key, Variant::Resource(_)) => self.value_of(key, node),
                _ => self.unknown(node),
            };
            self.assign(
                &place,
                value,
                Assignment { axis: axis_named(part), ..Assignment::at(node) },
            );
        }
    }
}
