//! What an engine's scene says besides where things are: what blocks, what touches, and who plays.

use crate::geometry::{Rect, Xy};
use levelproof_platform::OnLeave;
use levelproof_proof::Unknown;
use levelproof_script::ScriptCache;
use levelproof_script::scene::Context;
use levelproof_source::Problem;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

/// All within `radius` of the convex hull of `corners`.
#[derive(Clone, Debug)]
pub(crate) struct Convex {
    pub(crate) corners: Vec<Xy>,
    pub(crate) radius: f64,
}

/// What a tile or object is if no entry of the legend decides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PhysicsRole {
    Solid,
    OneWay,
    Start,
}

/// The true shapes of something that the player touches.
#[derive(Clone, Debug)]
pub(crate) struct ContactShapes {
    /// From the place of its item.
    pub(crate) shapes: Vec<Convex>,
    /// The player's shapes that it meets, from the middle of the collider.
    pub(crate) sensors: Vec<Convex>,
}

/// How far something is from where it is drawn, at each tick.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MotionTrack {
    pub(crate) offsets: Vec<Xy>,
    pub(crate) loops: bool,
    /// Whether a platform on it blocks from every side.
    pub(crate) is_solid: bool,
    pub(crate) on_leave: OnLeave,
}

/// How an engine treats one tile or object. A Tiled or LDtk map says nothing of that.
#[derive(Clone, Debug, Default)]
pub(crate) struct Physics {
    pub(crate) role: Option<PhysicsRole>,
    pub(crate) touch: Option<Arc<ContactShapes>>,
    pub(crate) track: Option<Arc<MotionTrack>>,
}

/// Something that the importer could not follow.
pub(crate) struct SceneDoubt {
    pub(crate) unknown: Unknown,
    /// In the map's pixels.
    pub(crate) areas: Vec<Rect>,
    /// Where in the map's source it is written.
    pub(crate) offset: usize,
    /// Whether it is about a pickup, and so matters only if a win takes them all.
    pub(crate) is_about_pickup: bool,
}

/// Why a player's own script cannot be the controller.
pub(crate) enum Unplayable {
    /// The level is still read, and has no verdict.
    Doubt(Unknown),
    Fault(Problem),
}

impl fmt::Display for Unplayable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Doubt(doubt) => out.write_str(&doubt.what),
            Self::Fault(fault) => out.write_str(&fault.cause),
        }
    }
}

/// The player that a scene brings with it.
pub(crate) struct ScenePlayer {
    /// The collider's width and height.
    pub(crate) size: Xy,
    pub(crate) corner_radius: f64,
    /// The doubt to raise if those are not its true shape.
    pub(crate) inexact: Option<Unknown>,
    /// The project's, if that can be simulated.
    pub(crate) tick_rate: Option<u32>,
    /// Its offsets are for a map whose top left is the scene's origin.
    pub(crate) context: Context,
    pub(crate) scripts: Arc<ScriptCache>,
    pub(crate) unplayable: Option<Unplayable>,
    /// Where in the map's source it is written.
    pub(crate) offset: usize,
}

/// What an engine's scene has besides its tiles and objects.
pub(crate) struct SceneData {
    pub(crate) player: ScenePlayer,
    pub(crate) doubts: Vec<SceneDoubt>,
    /// The path of the node that is written at each offset of the map's source.
    pub(crate) nodes: BTreeMap<u32, String>,
}
