//! The shapes that pieces add to a level, before they are indexed.

use super::Trigger;
use super::blockers::Blocker;
use super::outlines::Outlines;
use super::solid::Side;
use super::track::Track;
use crate::Area;
use crate::geometry::{Region, Span};
use std::sync::Arc;

/// Something to stand on that moves, slants, or comes and goes. All other ground is a ledge.
#[derive(Clone, Debug)]
pub(crate) struct Surface {
    /// Its index among the level's pieces.
    pub(crate) piece: usize,
    /// The positions of a player who stands on it, at any time.
    pub(crate) span: Span,
    pub(crate) heights: Span,
    /// Where it is drawn, and how it moves from there.
    pub(crate) area: Area,
    pub(crate) track: Option<Arc<Track>>,
    /// The side that a player slides off, if it is too steep to stand on.
    pub(crate) steep_side: Option<Side>,
    /// How far it goes down for each unit to the right.
    pub(crate) gradient: f64,
}

/// Every shape that a level's pieces are made of.
#[derive(Default)]
pub(crate) struct PieceShapes {
    /// Those that are always solid.
    pub(crate) walls: Vec<Area>,
    /// Where each piece acts.
    pub(crate) zones: Vec<(Region, Trigger)>,
    pub(crate) outlines: Outlines,
    pub(crate) blockers: Vec<Blocker>,
    pub(crate) surfaces: Vec<Surface>,
    /// The boxes of the slopes that can be walked up.
    pub(crate) slopes: Vec<Area>,
}
