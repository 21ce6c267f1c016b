//! From the pointer's events to drags, pans and zooms.

use super::Drag;
use super::drag::{apply, coord_of, extend, keyed_region};
use crate::level_editor::brushes::Paint;
use crate::level_editor::dialogs::Awareness;
use crate::level_editor::inspector::Tab;
use crate::level_editor::{LevelEditor, Selection, Tool};
use egui::{CursorIcon, Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, Response, Ui};
use levelproof_editor_core::{Coord, EditScope, FileRole, Region};

impl LevelEditor {
    /// Reads events and not the pointer's state, since a press and its release can share a frame.
    pub(super) fn handle_pointer(&mut self, ui: &Ui, canvas: &Response) {
        let (events, holds_space, modifiers) =
            ui.input(|input| (input.events.clone(), input.key_down(Key::Space), input.modifiers));
        let step = if modifiers.command { 0.25 } else { 1.0 };
        // The panel beside it is resized by the canvas's edge.
        let (inside, minimap) = (canvas.rect.shrink2(egui::vec2(5.0, 0.0)), self.minimap_area());
        let is_inside =
            |point: Pos2| inside.contains(point) && minimap.is_none_or(|it| !it.contains(point));
        let (hover, mut moved_to) = (ui.input(|input| input.pointer.latest_pos()), None);
        for event in events {
            match event {
                Event::PointerMoved(point) => {
                    let place = self.camera.in_level(point);
                    if let Some(Drag::Stroke(coords, _)) = &mut self.drag {
                        extend(coords, coord_of(place));
                    }
                    self.cursor =
                        self.coord_in_map(place).filter(|_| is_inside(point)).or(self.cursor);
                    moved_to = Some(place);
                }
                Event::PointerButton { pos, button, pressed: true, .. }
                    if matches!(self.drag, Some(Drag::Paste(_))) =>
                {
                    if is_inside(pos) && button == PointerButton::Primary {
                        self.drag_to(self.camera.in_level(pos), step);
                        let is_piece = matches!(self.selection, Selection::Piece(_));
                        self.tool = if is_piece { Tool::Select } else { Tool::Region };
                        self.message = None;
                        self.release();
                    } else {
                        self.cancel_drag();
                    }
                }
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if self.drag.is_none() && is_inside(pos) =>
                {
                    let pans =
                        holds_space || button == PointerButton::Middle || self.is_read_only();
                    let drag =
                        if pans { Some(Drag::Pan) } else { self.press(pos, button, modifiers) };
                    drag.into_iter().for_each(|drag| self.begin_drag(drag));
                    // A handle stays put until it is moved, whether or not it is on the grid.
                    moved_to = Some(self.camera.in_level(pos))
                        .filter(|_| !matches!(self.drag, Some(Drag::Handle(..))));
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false)
                    if !matches!(self.drag, None | Some(Drag::Paste(_))) =>
                {
                    moved_to.take().into_iter().for_each(|place| self.drag_to(place, step));
                    self.release();
                }
                Event::MouseWheel { unit, delta, modifiers, .. }
                    if hover.is_some_and(is_inside) =>
                {
                    match unit {
                        // A touchpad scrolls, and a wheel zooms.
                        MouseWheelUnit::Point if !modifiers.command => {
                            self.camera.pan(-delta / self.camera.scale())
                        }
                        _ if modifiers.shift || delta.y == 0.0 => {
                            self.camera.pan(egui::vec2(delta.x + delta.y, 0.0) * -4.0)
                        }
                        MouseWheelUnit::Point => self.zoom_by(ui, delta.y / 60.0, hover),
                        _ => self.zoom_by(ui, delta.y, hover),
                    }
                }
                Event::Zoom(factor) => self.zoom_by(ui, factor.log(1.4), hover),
                _ => {}
            }
        }
        // In an imported map a drag pans, and a click picks.
        let click = canvas.interact_pointer_pos().filter(|_| canvas.clicked() && !holds_space);
        if let Some(cell) = click.and_then(|point| self.coord_in_map(self.camera.in_level(point))) {
            self.pick_cell(cell);
        }
        let is_pasting = matches!(self.drag, Some(Drag::Paste(_)));
        let moved_to =
            moved_to.or(hover.filter(|_| is_pasting).map(|point| self.camera.in_level(point)));
        moved_to.into_iter().for_each(|place| self.drag_to(place, step));
        if matches!(self.drag, Some(Drag::Pan)) {
            self.camera.pan(-ui.input(|input| input.pointer.delta()) / self.camera.scale());
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if hover.is_some_and(|point| {
            is_inside(point) && (holds_space || self.handle_at(point).is_some())
        }) {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
    }

    /// Small turns of a fine wheel add up to whole steps.
    fn zoom_by(&mut self, ui: &Ui, steps: f32, about: Option<Pos2>) {
        let steps = ui.data_mut(|data| {
            let owed = data.get_temp_mut_or_default::<f32>(egui::Id::unique("zoom"));
            let total = *owed + steps;
            *owed = total.fract();
            total.trunc()
        });
        self.camera.zoom(steps as isize, about);
    }

    fn coord_in_map(&self, place: Pos2) -> Option<Coord> {
        let (columns, rows) = self.workspace.look()?.size();
        let whole = Region { left: 0, top: 0, right: columns as i32, bottom: rows as i32 };
        Some(coord_of(place)).filter(|&coord| whole.contains(coord))
    }

    /// Where a click would draw a line from.
    pub(super) fn line_start(&self, modifiers: Modifiers) -> Option<Coord> {
        let draws = matches!(
            (self.tool, self.brush.paint),
            (Tool::Eraser, _) | (Tool::Brush, Paint::Thing(_))
        );
        self.last_painted.filter(|_| modifiers.shift && draws)
    }

    /// The drag that a press begins, if it begins one.
    fn press(&mut self, point: Pos2, button: PointerButton, modifiers: Modifiers) -> Option<Drag> {
        if self.document().is_none_or(|document| document.size() == (0, 0)) {
            self.show_if_error(Err("Mend the file's fault, or undo, before drawing."));
            return None;
        }
        self.playback.rewind();
        self.scope = EditScope::One;
        let (place, erases) = (self.camera.in_level(point), button == PointerButton::Secondary);
        if let Some((id, handle)) = self.handle_at(point).filter(|_| !erases) {
            return Some(Drag::Handle(id, handle));
        }
        let (columns, rows) = self.document()?.size();
        let free = coord_of(place);
        let coord = (free.0.clamp(0, columns - 1), free.1.clamp(0, rows - 1));
        let is_boxed = modifiers.shift || self.tool == Tool::Rectangle;
        let line_from = self.line_start(modifiers).filter(|_| free == coord);
        let inked = |ink| match line_from {
            Some(from) => Drag::Line(from, coord, ink),
            None if is_boxed => Drag::Rectangle(coord, ink),
            None => Drag::Stroke(vec![free], ink),
        };
        match (self.tool, self.brush.paint) {
            _ if modifiers.alt => self.pick(free),
            _ if erases || self.tool == Tool::Eraser => return Some(inked(None)),
            (Tool::Select | Tool::Region, _) => return self.grab(place, coord),
            _ if free != coord && !is_boxed => self.selection = Selection::Nothing,
            (_, Paint::Piece(list)) => return Some(Drag::NewPiece(coord, list)),
            (Tool::Fill, Paint::Thing(thing)) => {
                // A fill that begins in the selection stays in it.
                let fence = match self.selection {
                    Selection::Region(region)
                        if region.contains(coord) && region != Region::between(coord, coord) =>
                    {
                        Some(region)
                    }
                    _ => None,
                };
                let is_open = |coord: &Coord| fence.is_none_or(|it| it.contains(*coord));
                let filled = self.workspace.edit(FileRole::Level, |document| {
                    let coords: Vec<_> =
                        document.flood(coord).into_iter().filter(is_open).collect();
                    apply(document, &coords, Some(thing), self.sample.as_ref())
                });
                (self.selection, self.message) = (filled?, None);
            }
            (_, Paint::Thing(thing)) => return Some(inked(Some(thing))),
        }
        None
    }

    /// What a press of a selecting tool takes hold of.
    fn grab(&self, place: Pos2, coord: Coord) -> Option<Drag> {
        let is_loose = |thing: &str| {
            !matches!(thing, "wall" | "light" | "one-way" | "light-platform" | "ladder")
        };
        let thing = self
            .document()
            .and_then(|document| document.top_thing(coord_of(place)))
            .filter(|it| is_loose(it));
        let piece = self.piece_at(place).filter(|piece| piece.is_on_mark || thing.is_none());
        let joined = keyed_region(self.document()?, coord_of(place))
            .filter(|&region| region != Region::between(coord, coord));
        Some(match (self.selection, piece) {
            (Selection::Region(region), _)
                if region.contains(coord_of(place)) && region != Region::between(coord, coord) =>
            {
                Drag::MoveRegion(coord, self.pick_up(self.selection)?.into())
            }
            _ if self.tool == Tool::Region => Drag::Marquee(coord),
            (_, Some(piece)) => {
                Drag::MovePiece(place, self.pick_up(Selection::Piece(piece.id))?.into())
            }
            _ if thing.is_some() => match joined {
                Some(region) => {
                    Drag::MoveRegion(coord, self.pick_up(Selection::Region(region))?.into())
                }
                None => Drag::MoveThing(coord),
            },
            _ => Drag::Marquee(coord),
        })
    }

    /// Selects the brush of what is in a cell, as an eyedropper does.
    fn pick(&mut self, coord: Coord) {
        let Some(document) = self.document() else { return };
        let thing = document.top_thing(coord).unwrap_or(document.empty_thing());
        let brush = self.kind().brushes().iter().find(|brush| brush.paint == Paint::Thing(thing));
        brush.into_iter().for_each(|brush| self.select_brush(brush));
        self.sample =
            self.document().and_then(|document| document.sample(coord)).filter(|_| brush.is_some());
    }

    fn release(&mut self) {
        let is_one_cell = matches!(&self.drag, Some(Drag::Stroke(coords, _)) if coords.len() == 1);
        self.end_gesture_or_ask(if is_one_cell { Awareness::Settings } else { Awareness::Places });
        if self.dialog.is_some() {
            self.selection = Selection::Nothing;
        }
        match (self.drag.take(), self.selection) {
            (Some(Drag::Pan), _) => {}
            (_, Selection::Piece(_)) => self.tab = Tab::Piece,
            (Some(Drag::Marquee(from)), Selection::Region(region))
                if region == Region::between(from, from) =>
            {
                self.selection = Selection::Nothing;
            }
            (Some(Drag::Marquee(_)), _) => {}
            _ if self.selected_keyed_piece().is_some() => self.tab = Tab::Piece,
            _ => {}
        }
    }
}
