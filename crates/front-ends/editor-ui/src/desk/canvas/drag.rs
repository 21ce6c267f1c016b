//! What a drag does to the level. Each step starts again from the level as the drag found it.

use super::handles::{Handle, pull};
use crate::desk::floating::Floating;
use crate::desk::{Desk, Selection};
use egui::Pos2;
use levelproof_editor_core::{Clip, Draft, Part, Piece, PieceId, Region, Spot, Things};

/// A thing's name, or nothing for the eraser.
type Ink = Option<&'static str>;

#[derive(Clone)]
pub enum Drag {
    Pan,
    Stroke(Vec<Spot>, Ink),
    Rectangle(Spot, Ink),
    /// From the last painted cell to the one that is pressed. Leaving that one makes it a rectangle.
    Line(Spot, Spot, Ink),
    NewPiece(Spot, &'static str),
    Marquee(Spot),
    MoveRegion(Spot, Box<Floating>),
    MoveThing(Spot),
    MovePiece(Pos2, Box<Floating>),
    Pull(PieceId, Handle),
    /// Follows the pointer until a click.
    Paste(Clip),
}

pub fn spot_of(place: Pos2) -> Spot {
    (place.x.floor() as i32, place.y.floor() as i32)
}

/// Adds every cell on the way, since the pointer may have jumped.
pub fn extend(stroke: &mut Vec<Spot>, to: Spot) {
    let from = stroke.last().copied().unwrap_or(to);
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
    let along = |from: i32, to: i32, step: i32| {
        from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
    };
    stroke.extend((1..=steps).map(|step| (along(from.0, to.0, step), along(from.1, to.1, step))));
}

/// The cells of a line, without its first unless that is all.
pub fn line(from: Spot, to: Spot) -> Vec<Spot> {
    let mut spots = vec![from];
    extend(&mut spots, to);
    spots.split_off(usize::from(from != to))
}

/// The cells to select for the piece in one, if that has its keys in the legend.
pub fn keyed_region(draft: &Draft, spot: Spot) -> Option<Region> {
    Some(draft.keyed_piece(spot)?.region().unwrap_or(Region::between(spot, spot)))
}

/// Selects a piece that was just painted, so that its settings are at hand.
pub fn apply(draft: &mut Draft, spots: &[Spot], ink: Ink, model: Option<&Things>) -> Selection {
    let Some(thing) = ink else {
        draft.erase(spots);
        return Selection::Nothing;
    };
    match model {
        Some(model) => draft.paint_like(spots, model),
        None => draft.paint(spots, thing),
    }
    let last =
        spots.last().filter(|&&spot| thing != "light" && draft.things(spot).contains(&thing));
    if let Some(region) = last.and_then(|&spot| keyed_region(draft, spot)) {
        return Selection::Region(region);
    }
    let is_painted = |piece: &Piece| {
        piece.is_on_mark
            && piece.cell() == spots.last().copied()
            && piece.id.list().starts_with(thing)
    };
    draft
        .pieces()
        .into_iter()
        .find(is_painted)
        .map_or(Selection::Nothing, |it| Selection::Piece(it.id))
}

impl Desk {
    pub(in crate::desk) fn begin(&mut self, drag: Drag) {
        self.drags += 1;
        (self.drag, self.dragged_to, self.message) = (Some(drag), None, None);
    }

    /// Takes back the drag.
    pub(in crate::desk) fn abandon(&mut self) {
        self.workspace.abandon();
        (self.drag, self.selection, self.message) = (None, Selection::Nothing, None);
    }

    /// `step` is what boxes keep to, in tiles.
    pub(super) fn drag_to(&mut self, place: Pos2, step: f64) {
        let Some((columns, rows)) = self.draft().map(Draft::size) else { return };
        let free = spot_of(place);
        let spot = (free.0.min(columns - 1).max(0), free.1.min(rows - 1).max(0));
        if let Some(Drag::Line(_, pressed, ink)) = self.drag
            && pressed != spot
        {
            self.drag = Some(Drag::Rectangle(pressed, ink));
        }
        let Some(drag) = &self.drag else { return };
        let reached = (free, if let Drag::Stroke(spots, _) = drag { spots.len() } else { 0 });
        let keeps_to_cells = !matches!(drag, Drag::MovePiece(..) | Drag::Pull(..));
        if self.dragged_to.replace(reached) == Some(reached) && keeps_to_cells {
            return;
        }
        if matches!(drag, Drag::Stroke(..) | Drag::Rectangle(..) | Drag::Line(..)) {
            self.last_painted = Some(spot);
        }
        let model = self.model.as_ref();
        let mut moved = None;
        let mut keep = |floating: Floating| moved.insert(floating).selection;
        let edit = |draft: &mut Draft| match *drag {
            Drag::Pan | Drag::Marquee(_) => Selection::Nothing,
            Drag::Stroke(ref spots, ink) => apply(draft, spots, ink, model),
            Drag::Rectangle(from, ink) => {
                let mut spots: Vec<_> = Region::between(from, spot).spots().collect();
                spots.push(spot);
                apply(draft, &spots, ink, model)
            }
            Drag::Line(from, to, ink) => apply(draft, &line(from, to), ink, model),
            Drag::NewPiece(from, list) => {
                Selection::Piece(draft.add_piece(list, Region::between(from, spot).area()))
            }
            Drag::MoveRegion(from, ref floating) => {
                keep(floating.moved(draft, [free.0 - from.0, free.1 - from.1].map(f64::from)))
            }
            Drag::MoveThing(from) => {
                draft.carry(from, spot);
                Selection::Region(Region::between(spot, spot))
            }
            Drag::MovePiece(from, ref floating) => {
                let by = [place.x - from.x, place.y - from.y]
                    .map(|by| (f64::from(by) / step).round() * step);
                keep(floating.moved(draft, by))
            }
            Drag::Pull(id, handle) => Selection::Piece(pull(draft, id, handle, place, step)),
            Drag::Paste(ref clip) => keep(Floating::pasted(draft, clip, spot)),
        };
        self.selection = match *drag {
            Drag::Pan => self.selection,
            Drag::Marquee(from) => Selection::Region(Region::between(from, spot)),
            _ => self.workspace.change(Part::Level, self.drags, edit).unwrap_or(self.selection),
        };
        moved.into_iter().for_each(|floating| self.keep_floating(floating));
    }
}
