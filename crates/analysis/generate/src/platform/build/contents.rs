//! What a room holds: its cells, and the pieces that have a table in the file.

use super::geometry::{Bounds, Point, Transform};
use crate::platform::cipher::{Cipher, Mapping};
use crate::platform::game::calibration::Sweep;
use std::collections::BTreeMap;

/// Something that has a table of its own in the file. Times are in tenths of a second.
#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Watcher(Sweep),
    Clue(Mapping),
    Terminal(Cipher),
    Ferry {
        width: i32,
        travel: i32,
        tenths: i32,
    },
    Lift {
        width: i32,
        rise: i32,
        tenths: i32,
    },
    /// A relay, its light and a beam platform in that. They share a number.
    Relay(usize),
    Beam {
        number: usize,
        width: i32,
        height: i32,
    },
    BeamLedge {
        number: usize,
        width: i32,
    },
    Landmark(&'static str),
    Prompt(&'static str),
}

/// A room's contents, in its own coordinates or in the floor plan's.
#[derive(Default)]
pub(crate) struct Contents {
    /// The mark of each cell that is not wall.
    pub(crate) cells: BTreeMap<Point, char>,
    pub(crate) pieces: Vec<(Point, Piece)>,
    /// The top cells of each light that could come from the sky.
    pub(crate) skylights: Vec<Vec<Point>>,
    /// The spikes of each bed that could be an open pit.
    pub(crate) pits: Vec<Vec<Point>>,
    pub(crate) secret: Option<Bounds>,
}

impl Contents {
    /// Adds other contents, moved by a transform.
    pub(crate) fn merge(&mut self, other: Self, transform: Transform) {
        let moved = |points: Vec<Point>| points.into_iter().map(|it| transform.point(it)).collect();
        self.cells
            .extend(other.cells.into_iter().map(|(point, mark)| (transform.point(point), mark)));
        self.pieces
            .extend(other.pieces.into_iter().map(|(point, it)| (transform.point(point), it)));
        self.skylights.extend(other.skylights.into_iter().map(moved));
        self.pits.extend(other.pits.into_iter().map(moved));
        self.secret = other.secret.map(|own| transform.bounds(own)).or(self.secret);
    }
}
