//! Where a scene's nodes are.

use super::{Lookup, Scene, SceneNode};

/// A map from one node's space to another's, as Godot's `Transform2D`. `y` points down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Where a step to the right goes.
    pub x: (f64, f64),
    /// Where a step down goes.
    pub y: (f64, f64),
    /// Where `(0, 0)` goes.
    pub origin: (f64, f64),
}

impl Transform {
    /// It changes nothing.
    pub const IDENTITY: Self = Self::shift((0.0, 0.0));

    /// It only moves.
    pub const fn shift(origin: (f64, f64)) -> Self {
        Self { x: (1.0, 0.0), y: (0.0, 1.0), origin }
    }

    /// From a node's space to its parent's.
    pub fn of(node: &impl Lookup) -> Self {
        if let Some(transform) = node.numbers("transform").and_then(Self::from_numbers) {
            return transform;
        }
        let degrees = node.number("rotation_degrees").map(f64::to_radians);
        let rotation = node.number("rotation").or(degrees).unwrap_or(0.0);
        let skewed = rotation + node.number("skew").unwrap_or(0.0);
        let (across, down) = node.vector("scale").unwrap_or((1.0, 1.0));
        Self {
            x: (rotation.cos() * across, rotation.sin() * across),
            y: (-skewed.sin() * down, skewed.cos() * down),
            origin: node.vector("position").unwrap_or_default(),
        }
    }

    /// From the six numbers of a `Transform2D`.
    pub fn from_numbers(numbers: &[f64]) -> Option<Self> {
        let &[xx, xy, yx, yy, across, down] = numbers else { return None };
        Some(Self { x: (xx, xy), y: (yx, yy), origin: (across, down) })
    }

    /// Where a point goes.
    pub fn apply(&self, point: (f64, f64)) -> (f64, f64) {
        let (across, down) = self.turn(point);
        (across + self.origin.0, down + self.origin.1)
    }

    /// Where a direction goes.
    pub fn turn(&self, (across, down): (f64, f64)) -> (f64, f64) {
        (self.x.0 * across + self.y.0 * down, self.x.1 * across + self.y.1 * down)
    }

    /// That of a child, from that of its parent and its own.
    pub fn times(&self, inner: &Self) -> Self {
        Self { x: self.turn(inner.x), y: self.turn(inner.y), origin: self.apply(inner.origin) }
    }

    /// How much it stretches each axis.
    pub fn scale(&self) -> (f64, f64) {
        (self.x.0.hypot(self.x.1), self.y.0.hypot(self.y.1))
    }
}

impl SceneNode {
    /// Whether it has no place of its own, so that its children are placed from the level's origin.
    fn has_no_place(&self) -> bool {
        matches!(
            &*self.class,
            "Node" | "Timer" | "AnimationPlayer" | "CanvasLayer" | "Viewport" | "SubViewport"
        )
    }

    fn is_top_level(&self) -> bool {
        self.flag("top_level").or(self.flag("toplevel")) == Some(true)
    }

    /// From its space to its parent's. A `Control` is placed by its top left corner.
    pub fn transform(&self) -> Transform {
        let own = Transform::of(self);
        let edge = |in_4: &str, in_3: &str| self.number(in_4).or(self.number(in_3)).unwrap_or(0.0);
        let corner = (edge("offset_left", "margin_left"), edge("offset_top", "margin_top"));
        Transform::shift(corner).times(&own)
    }
}

impl Scene {
    /// A node, and each above it that it moves with.
    pub fn carriers(&self, node: usize) -> impl Iterator<Item = usize> {
        let parent = |&child: &usize| {
            let child = &self.nodes[child];
            child
                .parent
                .filter(|&parent| !child.is_top_level() && !self.nodes[parent].has_no_place())
        };
        std::iter::successors(Some(node), parent)
    }

    /// From a node's space to the level's.
    pub fn global_transform(&self, node: usize) -> Transform {
        self.carriers(node)
            .fold(Transform::IDENTITY, |inner, it| self.nodes[it].transform().times(&inner))
    }
}
