//! Collision layers and masks.

use levelproof_script::scene::{Lookup, Project, SceneNode};

/// A body's or an area's `collision_layer` and `collision_mask`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CollisionLayers {
    /// A bit for each layer that it is in.
    pub(super) layer: u32,
    /// A bit for each that it looks at.
    pub(super) mask: u32,
}

impl CollisionLayers {
    pub(super) fn of(node: &SceneNode) -> Self {
        let bits = |name| node.number(name).map_or(1, |bits| bits as i64 as u32);
        Self { layer: bits("collision_layer"), mask: bits("collision_mask") }
    }

    /// Whether it is stopped by the other, or detects it. In Godot 3 a match either way will do.
    pub(super) fn meets(self, other: Self, version: u32) -> bool {
        self.mask & other.layer != 0 || version == 3 && other.mask & self.layer != 0
    }

    /// The number of each layer that it is in, as the editor counts, and any name that the project gives that.
    pub(super) fn names(self, project: &Project) -> impl Iterator<Item = String> {
        let numbers = (1..=u32::BITS).filter(move |number| self.layer >> (number - 1) & 1 == 1);
        numbers.flat_map(|number| {
            let name = project.settings.text(&format!("layer_names/2d_physics/layer_{number}"));
            name.map(str::to_owned).into_iter().chain([number.to_string()])
        })
    }
}
