//! What the tracks of an `AnimationPlayer`'s animations do to the nodes of a scene.

use super::clip::{Channel, Easing, Interpolation, Keyframe, Looping, Playback, Property};
use super::{CONTROLS, PLACEMENTS};
use crate::scene::{Lookup, Properties, Resource, Scene, SceneNode, Variant};

/// The properties that switch collisions on and off or change them, with their defaults as numbers.
const SWITCHES: [(&str, Option<f64>); 19] = [
    ("disabled", Some(0.0)),
    ("one_way_collision", Some(0.0)),
    ("monitoring", Some(1.0)),
    ("monitorable", Some(1.0)),
    ("enabled", Some(1.0)),
    ("collision_enabled", Some(1.0)),
    ("collision_layer", Some(1.0)),
    ("collision_mask", Some(1.0)),
    ("process_mode", Some(0.0)),
    ("freeze", Some(0.0)),
    ("shape", None),
    ("polygon", None),
    ("curve", None),
    ("tile_set", None),
    ("tile_map_data", None),
    ("constant_linear_velocity", None),
    ("remote_path", None),
    ("update_position", Some(1.0)),
    ("top_level", Some(0.0)),
];

/// What one track does.
#[derive(Clone, Debug)]
pub(super) enum TrackEffect {
    /// It changes one of the numbers that place a node.
    Moves(Channel),
    /// It places a node in a way that is not followed. The words follow "a platform that".
    Displaces(usize, String),
    /// It changes whether or how a node collides, and leaves it where it is.
    Switches(usize, String),
    /// It starts, stops or changes another `AnimationPlayer`.
    Controls(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Animation {
    /// With its library's, as in `lifts/up`.
    pub(super) name: String,
    /// At its usual speed.
    pub(super) playback: Playback,
    pub(super) effects: Vec<TrackEffect>,
}

/// Each that could be read, by its full name.
fn resources(player: &SceneNode) -> Vec<(String, &Resource)> {
    let mut libraries: Vec<(&str, &Variant)> = Vec::new();
    let mut all = Vec::new();
    for (key, value) in &player.properties {
        if let Some(name) = key.strip_prefix("anims/") {
            all.extend(value.resource().map(|it| (name.to_owned(), it)));
        } else if let ("libraries", Variant::Dictionary(named)) = (&**key, value) {
            libraries.extend(named.iter().map(|(name, library)| (&**name, library)));
        } else if let Some(name) = key.strip_prefix("libraries/") {
            libraries.push((name, value));
        }
    }
    for (prefix, library) in libraries {
        let data = library.resource().and_then(|library| library.value("_data"));
        let Some(Variant::Dictionary(animations)) = data else { continue };
        for (name, animation) in animations.iter() {
            let name =
                if prefix.is_empty() { name.to_string() } else { format!("{prefix}/{name}") };
            all.extend(animation.resource().map(|it| (name, it)));
        }
    }
    all
}

/// The node that a player's tracks begin their paths from.
pub(super) fn root_of(scene: &Scene, player: usize) -> Option<usize> {
    scene.find(player, scene.nodes[player].text("root_node").unwrap_or(".."))
}

pub(super) fn animations(scene: &Scene, player: usize, version: u32) -> Vec<Animation> {
    let Some(root) = root_of(scene, player) else { return Vec::new() };
    let read = |(name, resource): (String, &Resource)| {
        let looping = match (resource.flag("loop"), resource.number("loop_mode")) {
            (Some(true), _) | (_, Some(1.0)) => Looping::Linear,
            (_, Some(2.0)) => Looping::PingPong,
            _ => Looping::None,
        };
        let length = resource.number("length").unwrap_or(1.0).max(0.001);
        let playback = Playback { length, looping, speed: 1.0 };
        let track = |index| Track { scene, resource, index, playback, version };
        let tracks = (0..).map(track).take_while(|track| track.value("type").is_some());
        let effects = tracks.filter_map(|track| track.effects(root)).flatten().collect();
        Animation { name, playback, effects }
    };
    resources(&scene.nodes[player]).into_iter().map(read).collect()
}

struct Track<'a> {
    scene: &'a Scene,
    resource: &'a Resource,
    index: usize,
    playback: Playback,
    version: u32,
}

fn as_number(value: &Variant) -> Option<f64> {
    if let &Variant::Bool(flag) = value { Some(flag.into()) } else { value.number() }
}

/// Whether calling a method of a node could move it, remove it or change how it collides.
fn could_matter(node: &SceneNode, method: &str) -> bool {
    const WORDS: [&str; 8] =
        ["free", "disabled", "monitor", "collision", "position", "rotat", "translate", "transform"];
    let has_word = |text: &str| WORDS.iter().any(|word| text.contains(word));
    let mut scripts = node.script.iter().flat_map(|script| script.chain());
    let body = scripts.find_map(|script| script.text.split_once(&format!("func {method}(")));
    match body {
        Some((_, rest)) => has_word(rest.split("\nfunc ").next().unwrap_or(rest)),
        None => {
            has_word(method) || ["set", "set_deferred", "call", "call_deferred"].contains(&method)
        }
    }
}

impl Track<'_> {
    fn value(&self, field: &str) -> Option<&Variant> {
        self.resource.value(&format!("tracks/{}/{field}", self.index))
    }

    fn is_set(&self, field: &str) -> bool {
        !matches!(self.value(field), Some(Variant::Bool(false)))
    }

    fn effects(&self, root: usize) -> Option<Vec<TrackEffect>> {
        let path = self.value("path")?.text().filter(|_| self.is_set("enabled"))?;
        let (target, property) = path.split_once(':').unwrap_or((path, ""));
        let index = if target.is_empty() { root } else { self.scene.find(root, target)? };
        let Variant::Dictionary(keys) = self.value("keys")? else { return None };
        let (node, kind) = (&self.scene.nodes[index], self.value("type")?.text()?);
        let values = keys.value("values").map_or(&[][..], Variant::items);
        let name = property.split(':').next().unwrap_or(property);
        keys.numbers("times")?.first()?;

        let effect = if &*node.class == "AnimationPlayer" {
            (kind != "value" || CONTROLS.contains(&name)).then_some(TrackEffect::Controls(index))?
        } else if kind == "method" {
            let mut methods = values.iter().filter_map(|call| match call {
                Variant::Dictionary(call) => call.text("method"),
                _ => None,
            });
            // What is called on the level itself, as at the end of a fade, is about no one shape.
            let method = methods.find(|method| index != 0 && could_matter(node, method))?;
            TrackEffect::Displaces(index, format!("has `{method}` called by an animation"))
        } else if let Some((properties, factor)) = Property::named(property, &node.class) {
            let channel =
                |axis| self.channel(keys, index, properties, axis, factor).map(TrackEffect::Moves);
            let channels: Option<Vec<_>> = (0..properties.len()).map(channel).collect();
            let why = format!("has its `{name}` animated by keys that are not followed");
            return Some(channels.unwrap_or_else(|| vec![TrackEffect::Displaces(index, why)]));
        } else if PLACEMENTS.contains(&name) {
            TrackEffect::Displaces(index, format!("has its `{name}` animated"))
        } else {
            let &(_, default) = SWITCHES.iter().find(|switch| switch.0 == name)?;
            let own = default.and(node.value(name).and_then(as_number).or(default));
            if kind == "value" && own.is_some() && values.iter().all(|it| as_number(it) == own) {
                return None;
            }
            let why = format!("has its `{name}` animated");
            if default.is_some() {
                TrackEffect::Switches(index, why)
            } else {
                TrackEffect::Displaces(index, why)
            }
        };
        Some(vec![effect])
    }

    /// There is none for keys that are damaged, or that versions of Godot play differently.
    fn channel(
        &self,
        data: &Properties,
        node: usize,
        properties: &[Property],
        axis: usize,
        factor: f64,
    ) -> Option<Channel> {
        let (times, property) =
            (data.numbers("times").filter(|it| it.is_sorted())?, properties[axis]);
        if self.value("type")?.text()? == "bezier" {
            let keys = bezier_keys(times, data.numbers("points")?, factor);
            return Some(Channel::linear(node, property, keys.filter(|_| properties.len() == 1)?));
        }
        let Playback { length, looping, .. } = self.playback;
        let (update, interp) =
            (data.number("update"), self.value("interp").and_then(Variant::number));
        let is_discrete = update == Some(1.0) || update == Some(2.0) && self.version == 3;
        let key = |(index, (&time, value)): (usize, (&f64, &Variant))| {
            let value = match *value {
                Variant::Vector(x, y) if properties.len() == 2 => [x, y][axis],
                _ => value.number().filter(|_| properties.len() == 1)?,
            };
            let transition = data.numbers("transitions").and_then(|all| all.get(index).copied());
            let holds = is_discrete || interp == Some(0.0);
            let easing = Easing::Transition(if holds { 0.0 } else { transition.unwrap_or(1.0) });
            Some(Keyframe { time, value: value * factor, easing })
        };
        let pairs = times.iter().zip(data.value("values")?.items());
        let keys: Vec<_> = pairs
            .take_while(|(time, _)| **time <= length + 1e-5)
            .enumerate()
            .map(key)
            .collect::<Option<_>>()?;

        let loops = looping != Looping::None && self.is_set("loop_wrap");
        let interpolation = match interp {
            Some(2.0) if self.version == 3 && !loops => Interpolation::CatmullRom,
            Some(2.0) if self.version != 3 && !(loops && looping == Looping::PingPong) => {
                Interpolation::BarryGoldman
            }
            None | Some(0.0 | 1.0) => Interpolation::Linear,
            _ if keys.len() == 1 => Interpolation::Linear,
            _ => return None,
        };
        // Before its first key, a track sets that key's value in some versions, and leaves the node alone
        // in others. A discrete one leaves it as the last round did.
        let (first, last) = (keys.first()?, keys.last()?);
        let is_own = |key: &Keyframe| {
            (key.value - super::rig::numbers(&self.scene.nodes[node])[property as usize]).abs()
                < 0.01
        };
        let is_continuous = update.is_none_or(|update| update == 0.0);
        let is_set_early = first.time <= 0.0 || is_continuous && loops;
        let is_plain =
            is_set_early || is_own(first) && (looping != Looping::Linear || is_own(last));
        let wraps_after = (loops && looping == Looping::Linear).then_some(length);
        let plays_back = is_discrete && looping == Looping::PingPong && keys.len() > 1;
        (is_plain && !plays_back).then_some(Channel {
            node,
            property,
            keys,
            interpolation,
            wraps_after,
        })
    }
}

/// Each point is a value, the handle before it, and the handle after it.
fn bezier_keys(times: &[f64], points: &[f64], factor: f64) -> Option<Vec<Keyframe>> {
    let (points, _) = points.as_chunks::<5>();
    let key = |(index, (&time, own)): (usize, (&f64, &[f64; 5]))| {
        let handles = match points.get(index + 1) {
            Some(next) => [(own[3], own[4] * factor), (next[1], next[2] * factor)],
            None => [(0.0, 0.0); 2],
        };
        Keyframe { time, value: own[0] * factor, easing: Easing::Bezier(handles) }
    };
    (points.len() == times.len()).then(|| times.iter().zip(points).enumerate().map(key).collect())
}
