//! The shapes of a body or an area, and what an area detects.
//!
//! Layers and masks say what could meet. Most projects leave everything on the first layer, so the
//! signals that are connected say what does.

use super::collision_layers::CollisionLayers;
use super::shapes::{CollisionShape, points};
use super::things::is_shape;
use super::tree::Tree;
use crate::geometry::Xy;
use levelproof_script::scene::{Lookup, Scene};
use levelproof_source::Problem;

/// A `CollisionShape2D` or `CollisionPolygon2D`.
pub(super) struct ShapeNode {
    pub(super) node: usize,
    /// In the level's pixels.
    pub(super) forms: Vec<CollisionShape>,
    pub(super) is_enabled: bool,
    /// The way in which it blocks, if it blocks only one.
    pub(super) one_way: Option<Xy>,
}

/// Those of a body or an area. `version` is Godot's.
pub(super) fn shapes_of(
    tree: &Tree,
    owner: usize,
    version: u32,
) -> Result<Vec<ShapeNode>, Problem> {
    let scene = &tree.scene;
    let shape = |&node: &usize| {
        let own = &scene.nodes[node];
        let corners = points(own.numbers("polygon").unwrap_or_default());
        let forms = match tree.needed(node, own, "shape")? {
            Some(shape) => CollisionShape::of(shape, version).ok_or_else(|| {
                tree.heading(node)
                    .problem(format!("`{}` is not one of Godot's 2D shapes", shape.class))
            })?,
            None if own.number("build_mode") == Some(1.0) => CollisionShape::sides(&corners),
            None => CollisionShape::polygon(corners),
        };
        let transform = scene.global_transform(node);
        Ok(ShapeNode {
            node,
            forms: forms.iter().map(|form| form.transformed(&transform)).collect(),
            is_enabled: own.flag("disabled") != Some(true),
            one_way: (own.flag("one_way_collision") == Some(true)).then_some(transform.y),
        })
    };
    scene.nodes[owner]
        .children
        .iter()
        .filter(|&&it| is_shape(&scene.nodes[it]))
        .map(shape)
        .collect()
}

/// An area, and what it listens for.
pub(super) struct Listener {
    layers: CollisionLayers,
    is_monitoring: bool,
    is_monitorable: bool,
    /// Whether the scene connects one of its signals, which then says all that it listens for.
    pub(super) is_connected: bool,
    pub(super) hears_bodies: bool,
    pub(super) hears_areas: bool,
}

/// Whether a script has a word that begins so, and that is not just the end of a handler's name.
fn has_word(text: &str, start: &str) -> bool {
    let mut found = text.match_indices(start);
    found.any(|(at, _)| {
        !text[..at].ends_with(|before: char| before.is_alphanumeric() || before == '_')
    })
}

impl Listener {
    pub(super) fn new(scene: &Scene, area: usize) -> Self {
        let own = &scene.nodes[area];
        let signals: Vec<_> =
            scene.connections.iter().filter(|it| it.from == area).map(|it| &it.signal).collect();
        let hears = |kind: &str, plural: &str| {
            let words = [
                format!("{kind}_entered"),
                format!("{kind}_shape_entered"),
                format!("overlaps_{kind}"),
            ];
            let is_in = |node: usize| {
                let mut scripts = scene.nodes[node].script.iter().flat_map(|script| script.chain());
                scripts.any(|script| {
                    words.iter().any(|word| has_word(&script.text, word))
                        || script.text.contains(&format!("overlapping_{plural}"))
                })
            };
            // Its own script or its scene's may connect it, and so may any above, if the editor has not.
            let above = scene.ancestry(area).take(if signals.is_empty() { usize::MAX } else { 1 });
            let near = above.take_while(|&it| Some(it) >= own.owner);
            signals.iter().any(|signal| signal.starts_with(kind)) || near.into_iter().any(is_in)
        };
        Self {
            layers: CollisionLayers::of(own),
            is_monitoring: own.flag("monitoring") != Some(false),
            is_monitorable: own.flag("monitorable") != Some(false),
            is_connected: signals
                .iter()
                .any(|signal| signal.starts_with("body") || signal.starts_with("area")),
            hears_bodies: hears("body", "bodies"),
            hears_areas: hears("area", "areas"),
        }
    }

    pub(super) fn detects(&self, other: CollisionLayers, version: u32) -> bool {
        self.is_monitoring && self.layers.meets(other, version)
    }

    pub(super) fn detects_area(&self, other: &Self, version: u32) -> bool {
        other.is_monitorable && self.detects(other.layers, version)
    }
}
