//! A selection that has been moved or pasted remembers what is under it, so that moving it on
//! uncovers that again.

use super::{Desk, Selection};
use levelproof_editor_core::{Clip, Draft, Part, Piece, PieceId, Region, Spot};

/// In tiles, across and down.
pub type Offset = [f64; 2];

/// How many places in a row an arrow key tries, to get past pieces that are in the way.
const LONGEST_HOP: u32 = 8;

/// What is moved, and where it began.
#[derive(Clone)]
enum Load {
    Region(Region),
    Piece(PieceId),
    Copy(Clip, Spot),
}

#[derive(Clone)]
pub struct Floating {
    /// The level before any of the moves.
    under: Draft,
    load: Load,
    offset: Offset,
    /// What is selected at that offset.
    pub selection: Selection,
}

impl Floating {
    /// Puts a copy down in a level.
    pub fn pasted(draft: &mut Draft, clip: &Clip, at: Spot) -> Self {
        let (under, load) = (draft.clone(), Load::Copy(clip.clone(), at));
        Self { under, load, offset: [0.0; 2], selection: paste(draft, clip, at) }
    }

    /// Makes `draft` the level with the load this much further on, or as far as it can go.
    pub fn moved(&self, draft: &mut Draft, by: Offset) -> Self {
        draft.revert_to(&self.under);
        let wanted = self.further(by);
        let cells = (wanted[0] as i32, wanted[1] as i32);
        let (selection, offset) = match self.load {
            Load::Region(from) => {
                let to = draft.shift(from, cells);
                (Selection::Region(to), [to.left - from.left, to.top - from.top].map(f64::from))
            }
            Load::Piece(id) => {
                let moved = draft.move_piece(id, wanted);
                let areas = self.under.piece(id).zip(draft.piece(moved));
                let gone =
                    |(from, to): (Piece, Piece)| [0, 1].map(|it| to.area[it] - from.area[it]);
                (Selection::Piece(moved), areas.map(gone).unwrap_or_default())
            }
            Load::Copy(ref clip, (column, row)) => {
                // It goes no further over the map's edge than it was put.
                let (copy, map) = (clip.region_at((column, row)), draft.whole());
                let across =
                    cells.0.clamp(-column, (map.right - copy.right.max(column + 1)).max(0));
                let down = cells.1.clamp(-row, (map.bottom - copy.bottom.max(row + 1)).max(0));
                (paste(draft, clip, (column + across, row + down)), [across, down].map(f64::from))
            }
        };
        Self { offset, selection, ..self.clone() }
    }

    fn further(&self, by: Offset) -> Offset {
        [self.offset[0] + by[0], self.offset[1] + by[1]]
    }

    /// Whether it can go just so far, without taking the place of a piece that has settings.
    fn can_go(&self, by: Offset) -> bool {
        const DUST: f64 = 1e-4;
        let mut draft = self.under.clone();
        let (reached, wanted) = (self.moved(&mut draft, by).offset, self.further(by));
        let arrives = (0..2).all(|axis| (reached[axis] - wanted[axis]).abs() < DUST);
        arrives && draft.losses().is_empty()
    }
}

/// Selects what was put down: a copy of one piece, or else the block.
fn paste(draft: &mut Draft, clip: &Clip, at: Spot) -> Selection {
    let (before, region) = (draft.pieces(), clip.region_at(at).within(draft.whole()));
    draft.paste(clip, at);
    let is_new = |piece: &Piece| before.iter().all(|old| old.id != piece.id);
    match region.spots().take(2).count() {
        count @ ..2 => match draft.pieces().into_iter().find(is_new) {
            Some(piece) => Selection::Piece(piece.id),
            None if count == 0 => Selection::Nothing,
            None => Selection::Region(region),
        },
        _ => Selection::Region(region),
    }
}

impl Desk {
    /// Takes hold of a selection. One that is as its last move left it goes on from there.
    pub(super) fn lift(&self, selection: Selection) -> Option<Floating> {
        if let Some((floating, text)) = &self.floating
            && floating.selection == selection
            && self.workspace.text(Part::Level) == Some(text)
        {
            return Some(floating.clone());
        }
        let load = match selection {
            Selection::Nothing => return None,
            Selection::Region(region) => Load::Region(region),
            Selection::Piece(id) => Load::Piece(id),
        };
        Some(Floating { under: self.draft()?.clone(), load, offset: [0.0; 2], selection })
    }

    /// Selects what has just been moved.
    pub(super) fn keep_floating(&mut self, floating: Floating) {
        self.selection = floating.selection;
        self.floating = self.workspace.text(Part::Level).map(|text| (floating, text.to_owned()));
    }

    /// Moves the selection to the next free place in a direction, or else the view.
    pub(super) fn nudge(&mut self, (across, down): Spot) {
        let Some(floating) = self.lift(self.selection) else {
            return self.camera.pan(egui::vec2(across as f32, down as f32) * 4.0);
        };
        let hop = |length: u32| [across, down].map(|step| f64::from(step) * f64::from(length));
        let Some(by) = (1..=LONGEST_HOP).map(hop).find(|&by| floating.can_go(by)) else { return };
        if let Some(moved) = self.workspace.edit(Part::Level, |draft| floating.moved(draft, by)) {
            self.keep_floating(moved);
        }
    }
}
