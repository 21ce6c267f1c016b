//! What a drag does to the level. Each step starts again from the level as the drag found it.

use super::handles::{Handle, drag_handle};
use crate::level_editor::floating::FloatingSelection;
use crate::level_editor::{LevelEditor, Selection};
use egui::Pos2;
use levelproof_editor_core::{
    CellContents, Clip, Coord, Document, FileRole, PieceId, PlacedPiece, Region,
};

/// A thing's name, or nothing for the eraser.
type Ink = Option<&'static str>;

/// What the held pointer is doing, with where it began.
#[derive(Clone)]
pub enum Drag {
    Pan,
    Stroke(Vec<Coord>, Ink),
    Rectangle(Coord, Ink),
    /// From the last painted cell to the one that is pressed. Leaving that one makes it a rectangle.
    Line(Coord, Coord, Ink),
    NewPiece(Coord, &'static str),
    Marquee(Coord),
    MoveRegion(Coord, Box<FloatingSelection>),
    MoveThing(Coord),
    MovePiece(Pos2, Box<FloatingSelection>),
    Handle(PieceId, Handle),
    /// Follows the pointer until a click.
    Paste(Clip),
}

pub fn coord_of(place: Pos2) -> Coord {
    (place.x.floor() as i32, place.y.floor() as i32)
}

/// Adds every cell on the way, since the pointer may have jumped.
pub fn extend(stroke: &mut Vec<Coord>, to: Coord) {
    let from = stroke.last().copied().unwrap_or(to);
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
    let along = |from: i32, to: i32, step: i32| {
        from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
    };
    stroke.extend((1..=steps).map(|step| (along(from.0, to.0, step), along(from.1, to.1, step))));
}

/// The cells of a line, without its first unless that is all.
pub fn line(from: Coord, to: Coord) -> Vec<Coord> {
    let mut coords = vec![from];
    extend(&mut coords, to);
    coords.split_off(usize::from(from != to))
}

/// The cells to select for the piece in one, if that has its keys in the legend.
pub fn keyed_region(document: &Document, coord: Coord) -> Option<Region> {
    Some(document.keyed_piece(coord)?.region().unwrap_or(Region::between(coord, coord)))
}

/// Selects a piece that was just painted, so that its settings are at hand.
pub fn apply(
    document: &mut Document,
    coords: &[Coord],
    ink: Ink,
    sample: Option<&CellContents>,
) -> Selection {
    let Some(thing) = ink else {
        document.erase(coords);
        return Selection::Nothing;
    };
    match sample {
        Some(sample) => document.paint_like(coords, sample),
        None => document.paint(coords, thing),
    }
    let last =
        coords.last().filter(|&&coord| thing != "light" && document.things(coord).contains(&thing));
    if let Some(region) = last.and_then(|&coord| keyed_region(document, coord)) {
        return Selection::Region(region);
    }
    let is_painted = |piece: &PlacedPiece| {
        piece.is_on_mark
            && piece.cell() == coords.last().copied()
            && piece.id.list().starts_with(thing)
    };
    document
        .pieces()
        .into_iter()
        .find(is_painted)
        .map_or(Selection::Nothing, |it| Selection::Piece(it.id))
}

impl LevelEditor {
    pub(in crate::level_editor) fn begin_drag(&mut self, drag: Drag) {
        self.drags += 1;
        (self.drag, self.dragged_to, self.message) = (Some(drag), None, None);
    }

    /// Takes back the drag.
    pub(in crate::level_editor) fn cancel_drag(&mut self) {
        self.workspace.cancel_gesture();
        (self.drag, self.selection, self.message) = (None, Selection::Nothing, None);
    }

    /// `step` is what boxes keep to, in tiles.
    pub(super) fn drag_to(&mut self, place: Pos2, step: f64) {
        let Some((columns, rows)) = self.document().map(Document::size) else { return };
        let free = coord_of(place);
        let coord = (free.0.min(columns - 1).max(0), free.1.min(rows - 1).max(0));
        if let Some(Drag::Line(_, pressed, ink)) = self.drag
            && pressed != coord
        {
            self.drag = Some(Drag::Rectangle(pressed, ink));
        }
        let Some(drag) = &self.drag else { return };
        let reached = (free, if let Drag::Stroke(coords, _) = drag { coords.len() } else { 0 });
        let keeps_to_cells = !matches!(drag, Drag::MovePiece(..) | Drag::Handle(..));
        if self.dragged_to.replace(reached) == Some(reached) && keeps_to_cells {
            return;
        }
        if matches!(drag, Drag::Stroke(..) | Drag::Rectangle(..) | Drag::Line(..)) {
            self.last_painted = Some(coord);
        }
        let sample = self.sample.as_ref();
        let mut moved = None;
        let mut keep = |floating: FloatingSelection| moved.insert(floating).selection;
        let edit = |document: &mut Document| match *drag {
            Drag::Pan | Drag::Marquee(_) => Selection::Nothing,
            Drag::Stroke(ref coords, ink) => apply(document, coords, ink, sample),
            Drag::Rectangle(from, ink) => {
                let mut coords: Vec<_> = Region::between(from, coord).coords().collect();
                coords.push(coord);
                apply(document, &coords, ink, sample)
            }
            Drag::Line(from, to, ink) => apply(document, &line(from, to), ink, sample),
            Drag::NewPiece(from, list) => {
                Selection::Piece(document.add_piece(list, Region::between(from, coord).area()))
            }
            Drag::MoveRegion(from, ref floating) => {
                keep(floating.moved(document, [free.0 - from.0, free.1 - from.1].map(f64::from)))
            }
            Drag::MoveThing(from) => {
                document.move_thing(from, coord);
                Selection::Region(Region::between(coord, coord))
            }
            Drag::MovePiece(from, ref floating) => {
                let by = [place.x - from.x, place.y - from.y]
                    .map(|by| (f64::from(by) / step).round() * step);
                keep(floating.moved(document, by))
            }
            Drag::Handle(id, handle) => {
                Selection::Piece(drag_handle(document, id, handle, place, step))
            }
            Drag::Paste(ref clip) => keep(FloatingSelection::pasted(document, clip, coord)),
        };
        self.selection = match *drag {
            Drag::Pan => self.selection,
            Drag::Marquee(from) => Selection::Region(Region::between(from, coord)),
            _ => self.workspace.change(FileRole::Level, self.drags, edit).unwrap_or(self.selection),
        };
        moved.into_iter().for_each(|floating| self.keep_floating(floating));
    }
}
