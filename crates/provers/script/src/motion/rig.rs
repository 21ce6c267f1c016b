//! The nodes whose places decide that of one shape, and where they put it at any time.

use super::clip::{Channel, Playback, Property};
use super::follower::Follower;
use crate::scene::{Lookup, Scene, SceneNode, Transform};
use std::collections::BTreeMap;

/// The most nodes that one shape's place may depend on.
const MAX_LINKS: usize = 128;

/// What a scene gives each [`Property`] of a node. A `Ratio` is never saved, and is 0.
pub(super) fn numbers(node: &SceneNode) -> [f64; Property::COUNT] {
    let (x, y) = node.vector("position").unwrap_or_default();
    let (across, down) = node.vector("scale").unwrap_or((1.0, 1.0));
    let degrees = node.number("rotation_degrees").map(f64::to_radians);
    let [rotation, progress, h_offset, v_offset] = [
        node.number("rotation").or(degrees),
        node.number("progress").or(node.number("offset")),
        node.number("h_offset"),
        node.number("v_offset"),
    ]
    .map(Option::unwrap_or_default);
    [x, y, rotation, across, down, progress, 0.0, h_offset, v_offset]
}

/// A channel that is playing.
pub(super) type Drive<'a> = (Playback, &'a Channel);

pub(super) struct RigLink {
    pub(super) node: usize,
    /// The link that it moves with.
    pub(super) parent: Option<usize>,
    /// The link of a `RemoteTransform2D` that places it.
    pub(super) remote: Option<usize>,
    pub(super) follower: Option<Follower>,
    numbers: [f64; Property::COUNT],
    skew: f64,
    /// From its space to its parent's, unless something changes that.
    saved: Transform,
    /// As a `RemoteTransform2D`: whether it sets the position, the rotation and the scale, and in the level's space.
    pushes: [bool; 4],
}

/// Each link comes after those that it depends on, and the shape's is last.
pub(super) struct Rig(pub(super) Vec<RigLink>);

fn composed(origin: (f64, f64), rotation: f64, scale: (f64, f64), skew: f64) -> Transform {
    let ((sin, cos), (down_sin, down_cos)) =
        (libm::sincos(rotation), libm::sincos(rotation + skew));
    Transform {
        x: (cos * scale.0, sin * scale.0),
        y: (-down_sin * scale.1, down_cos * scale.1),
        origin,
    }
}

fn determinant(transform: &Transform) -> f64 {
    transform.x.0 * transform.y.1 - transform.x.1 * transform.y.0
}

impl Rig {
    /// `remotes` has the `RemoteTransform2D` nodes that place each node. An error is one that is in
    /// a circle, is one of several, or is too deep.
    pub(super) fn new(
        scene: &Scene,
        shape: usize,
        remotes: &BTreeMap<usize, Vec<usize>>,
    ) -> Result<Self, usize> {
        let mut rig = Self(Vec::new());
        rig.add(scene, shape, remotes, 0)?;
        Ok(rig)
    }

    fn add(
        &mut self,
        scene: &Scene,
        node: usize,
        remotes: &BTreeMap<usize, Vec<usize>>,
        depth: usize,
    ) -> Result<usize, usize> {
        if let Some(known) = self.link_of(node) {
            return Ok(known);
        }
        let placers = remotes.get(&node).map_or(&[][..], Vec::as_slice);
        if depth.max(self.0.len()) >= MAX_LINKS || placers.len() > 1 {
            return Err(placers.last().copied().unwrap_or(node));
        }
        let mut add = |other: Option<usize>| {
            other.map(|it| self.add(scene, it, remotes, depth + 1)).transpose()
        };
        let (parent, remote) = (add(scene.carriers(node).nth(1))?, add(placers.first().copied())?);
        let own = &scene.nodes[node];
        let pushes =
            ["update_position", "update_rotation", "update_scale", "use_global_coordinates"];
        self.0.push(RigLink {
            node,
            parent,
            remote,
            follower: Follower::of(scene, node),
            numbers: numbers(own),
            skew: own.number("skew").unwrap_or_default(),
            saved: own.transform(),
            pushes: pushes.map(|name| own.flag(name) != Some(false)),
        });
        Ok(self.0.len() - 1)
    }

    pub(super) fn link_of(&self, node: usize) -> Option<usize> {
        self.0.iter().position(|link| link.node == node)
    }

    /// Whether it is anything but what the scene has, with nothing playing.
    pub(super) fn is_placed(&self) -> bool {
        self.0.iter().any(|link| link.remote.is_some() || link.follower.is_some())
    }

    /// From each link's space to the level's.
    pub(super) fn pose(&self, drives: &[Drive], seconds: f64) -> Vec<Transform> {
        let (mut locals, mut globals) = (Vec::new(), Vec::<Transform>::new());
        for link in &self.0 {
            let outer = link.parent.map_or(Transform::IDENTITY, |parent| globals[parent]);
            let local = link.local(drives, seconds);
            let (local, global) = match link.remote.map(|it| (it, self.0[it].pushes)) {
                Some((remote, [pushes @ .., true])) => {
                    (local, mixed(&outer.times(&local), &globals[remote], pushes))
                }
                Some((remote, [pushes @ .., false])) => {
                    let local = mixed(&local, &locals[remote], pushes);
                    (local, outer.times(&local))
                }
                None => (local, outer.times(&local)),
            };
            locals.push(local);
            globals.push(global);
        }
        globals
    }
}

/// A transform, with the position, the rotation or the scale of another.
fn mixed(own: &Transform, other: &Transform, takes: [bool; 3]) -> Transform {
    let [position, rotation, scale] = takes.map(|takes| if takes { other } else { own });
    if takes[1] == takes[2] {
        return Transform { origin: position.origin, ..*rotation };
    }
    let (across, down) = scale.scale();
    let angle = libm::atan2(rotation.x.1, rotation.x.0);
    composed(position.origin, angle, (across, down.copysign(determinant(scale))), 0.0)
}

impl RigLink {
    /// Whether its curve, or a `RemoteTransform2D`, may set one of its numbers.
    pub(super) fn is_set_for_it(&self, property: Property) -> bool {
        let by_curve = |follower: &Follower| {
            property <= Property::Y || property == Property::Rotation && follower.rotates
        };
        self.remote.is_some() || self.follower.as_ref().is_some_and(by_curve)
    }

    fn local(&self, drives: &[Drive], seconds: f64) -> Transform {
        let mut own = drives.iter().filter(|(_, channel)| channel.node == self.node).peekable();
        if own.peek().is_none() && self.follower.is_none() {
            return self.saved;
        }
        let mut numbers = self.numbers;
        for (playback, channel) in own {
            let value = playback.value(channel, seconds);
            match (channel.property, &self.follower) {
                (Property::Ratio, Some(follower)) => {
                    numbers[Property::Progress as usize] = value * follower.length()
                }
                (property, _) => numbers[property as usize] = value,
            }
        }
        let [x, y, mut rotation, across, down, progress, _, h_offset, v_offset] = numbers;
        let mut origin = (x, y);
        if let Some(follower) = &self.follower {
            let [place, direction] = follower.place(progress);
            let (ahead_x, ahead_y) = if follower.rotates { direction } else { (1.0, 0.0) };
            rotation = if follower.rotates { libm::atan2(ahead_y, ahead_x) } else { rotation };
            origin = (
                place.0 + ahead_x * h_offset - ahead_y * v_offset,
                place.1 + ahead_y * h_offset + ahead_x * v_offset,
            );
        }
        composed(origin, rotation, (across, down), self.skew)
    }
}
