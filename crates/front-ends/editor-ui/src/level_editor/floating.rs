//! A selection that has been moved or pasted remembers what is under it, so that moving it on
//! uncovers that again.

use super::{LevelEditor, Selection};
use levelproof_editor_core::{Clip, Coord, Document, FileRole, PieceId, PlacedPiece, Region};

/// In tiles, across and down.
pub type Offset = [f64; 2];

/// How many places in a row an arrow key tries, to get past pieces that are in the way.
const MAX_HOP: u32 = 8;

/// What is moved, and where it began.
#[derive(Clone)]
enum Payload {
    Region(Region),
    Piece(PieceId),
    Copy(Clip, Coord),
}

#[derive(Clone)]
pub struct FloatingSelection {
    /// The level before any of the moves.
    under: Document,
    payload: Payload,
    offset: Offset,
    /// What is selected at that offset.
    pub selection: Selection,
}

impl FloatingSelection {
    /// Puts a copy down in a level.
    pub fn pasted(document: &mut Document, clip: &Clip, at: Coord) -> Self {
        let (under, payload) = (document.clone(), Payload::Copy(clip.clone(), at));
        Self { under, payload, offset: [0.0; 2], selection: paste(document, clip, at) }
    }

    /// Makes `document` the level with the payload this much further on, or as far as it can go.
    pub fn moved(&self, document: &mut Document, by: Offset) -> Self {
        document.revert_to(&self.under);
        let wanted = self.further(by);
        let cells = (wanted[0] as i32, wanted[1] as i32);
        let (selection, offset) = match self.payload {
            Payload::Region(from) => {
                let to = document.shift(from, cells);
                (Selection::Region(to), [to.left - from.left, to.top - from.top].map(f64::from))
            }
            Payload::Piece(id) => {
                let moved = document.move_piece(id, wanted);
                let areas = self.under.piece(id).zip(document.piece(moved));
                let gone = |(from, to): (PlacedPiece, PlacedPiece)| {
                    [0, 1].map(|it| to.area[it] - from.area[it])
                };
                (Selection::Piece(moved), areas.map(gone).unwrap_or_default())
            }
            Payload::Copy(ref clip, (column, row)) => {
                // It goes no further over the map's edge than it was put.
                let (copy, map) = (clip.region_at((column, row)), document.bounds());
                let across =
                    cells.0.clamp(-column, (map.right - copy.right.max(column + 1)).max(0));
                let down = cells.1.clamp(-row, (map.bottom - copy.bottom.max(row + 1)).max(0));
                (
                    paste(document, clip, (column + across, row + down)),
                    [across, down].map(f64::from),
                )
            }
        };
        Self { offset, selection, ..self.clone() }
    }

    fn further(&self, by: Offset) -> Offset {
        [self.offset[0] + by[0], self.offset[1] + by[1]]
    }

    /// Whether it can go just so far, without taking the place of a piece that has settings.
    fn can_go(&self, by: Offset) -> bool {
        const EPSILON: f64 = 1e-4;
        let mut document = self.under.clone();
        let (reached, wanted) = (self.moved(&mut document, by).offset, self.further(by));
        let arrives = (0..2).all(|axis| (reached[axis] - wanted[axis]).abs() < EPSILON);
        arrives && document.losses().is_empty()
    }
}

/// Selects what was put down: a copy of one piece, or else the block.
fn paste(document: &mut Document, clip: &Clip, at: Coord) -> Selection {
    let (before, region) = (document.pieces(), clip.region_at(at).within(document.bounds()));
    document.paste(clip, at);
    let is_new = |piece: &PlacedPiece| before.iter().all(|old| old.id != piece.id);
    match region.coords().take(2).count() {
        count @ ..2 => match document.pieces().into_iter().find(is_new) {
            Some(piece) => Selection::Piece(piece.id),
            None if count == 0 => Selection::Nothing,
            None => Selection::Region(region),
        },
        _ => Selection::Region(region),
    }
}

impl LevelEditor {
    /// Takes hold of a selection. One that is as its last move left it goes on from there.
    pub(super) fn pick_up(&self, selection: Selection) -> Option<FloatingSelection> {
        if let Some((floating, text)) = &self.floating
            && floating.selection == selection
            && self.workspace.text(FileRole::Level) == Some(text)
        {
            return Some(floating.clone());
        }
        let payload = match selection {
            Selection::Nothing => return None,
            Selection::Region(region) => Payload::Region(region),
            Selection::Piece(id) => Payload::Piece(id),
        };
        Some(FloatingSelection {
            under: self.document()?.clone(),
            payload,
            offset: [0.0; 2],
            selection,
        })
    }

    /// Selects what has just been moved.
    pub(super) fn keep_floating(&mut self, floating: FloatingSelection) {
        self.selection = floating.selection;
        self.floating =
            self.workspace.text(FileRole::Level).map(|text| (floating, text.to_owned()));
    }

    /// Moves the selection to the next free place in a direction, or else the view.
    pub(super) fn nudge(&mut self, (across, down): Coord) {
        let Some(floating) = self.pick_up(self.selection) else {
            return self.camera.pan(egui::vec2(across as f32, down as f32) * 4.0);
        };
        let hop = |length: u32| [across, down].map(|step| f64::from(step) * f64::from(length));
        let Some(by) = (1..=MAX_HOP).map(hop).find(|&by| floating.can_go(by)) else { return };
        if let Some(moved) =
            self.workspace.edit(FileRole::Level, |document| floating.moved(document, by))
        {
            self.keep_floating(moved);
        }
    }
}
