//! All that a menu or a key can do. The keys are those of Tiled and LDtk.

use super::canvas::Drag;
use super::dialogs::Dialog;
use super::{Exit, LevelEditor, Selection, Tool};
use crate::Request;
use egui::{Event, Key, KeyboardShortcut, Modifiers, Ui, ViewportCommand};
use levelproof_editor_core::{Coord, Flip, Lines};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    New,
    Open,
    Save,
    SaveAs,
    SaveCopy,
    Leave,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Mirror(Flip),
    Delete,
    SelectAll,
    Deselect,
    Crop,
    InsertLines(Lines),
    DeleteLines(Lines),
    Nudge(Coord),
    Use(Tool),
    ZoomIn,
    ZoomOut,
    Fit,
    Grid,
    Minimap,
    Play,
    PlayFromCursor,
    PlayCampaign,
    Help,
}

use Command::*;

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

/// A command's first keys are the ones shown. Those with more modifiers are tried first.
const KEYS: [(Modifiers, Key, Command); 51] = [
    (CTRL_SHIFT, Key::S, SaveAs),
    (CTRL_SHIFT, Key::Z, Redo),
    (CTRL_SHIFT, Key::A, Deselect),
    (CTRL_SHIFT, Key::I, InsertLines(Lines::Rows)),
    (CTRL_SHIFT, Key::K, DeleteLines(Lines::Rows)),
    (Modifiers::SHIFT, Key::F5, PlayFromCursor),
    (CTRL, Key::O, Open),
    (CTRL, Key::N, New),
    (CTRL, Key::S, Save),
    (CTRL, Key::W, Leave),
    (CTRL, Key::Q, Quit),
    (CTRL, Key::Z, Undo),
    (CTRL, Key::Y, Redo),
    (CTRL, Key::X, Cut),
    (CTRL, Key::C, Copy),
    (CTRL, Key::V, Paste),
    (CTRL, Key::D, Duplicate),
    (CTRL, Key::A, SelectAll),
    (CTRL, Key::I, InsertLines(Lines::Columns)),
    (CTRL, Key::K, DeleteLines(Lines::Columns)),
    (CTRL, Key::G, Grid),
    (CTRL, Key::Num0, Fit),
    (CTRL, Key::Slash, Fit),
    (CTRL, Key::Plus, ZoomIn),
    (CTRL, Key::Equals, ZoomIn),
    (CTRL, Key::Minus, ZoomOut),
    (NONE, Key::Plus, ZoomIn),
    (NONE, Key::Equals, ZoomIn),
    (NONE, Key::Minus, ZoomOut),
    (NONE, Key::Home, Fit),
    (NONE, Key::G, Grid),
    (NONE, Key::M, Minimap),
    (NONE, Key::X, Mirror(Flip::LeftRight)),
    (NONE, Key::Y, Mirror(Flip::UpDown)),
    (NONE, Key::Delete, Delete),
    (NONE, Key::Backspace, Delete),
    (NONE, Key::Escape, Deselect),
    (NONE, Key::ArrowLeft, Nudge((-1, 0))),
    (NONE, Key::ArrowRight, Nudge((1, 0))),
    (NONE, Key::ArrowUp, Nudge((0, -1))),
    (NONE, Key::ArrowDown, Nudge((0, 1))),
    (NONE, Key::B, Use(Tool::Brush)),
    (NONE, Key::E, Use(Tool::Eraser)),
    (NONE, Key::F, Use(Tool::Fill)),
    (NONE, Key::P, Use(Tool::Rectangle)),
    (NONE, Key::S, Use(Tool::Select)),
    (NONE, Key::R, Use(Tool::Region)),
    (NONE, Key::F1, Help),
    (NONE, Key::F5, Play),
    (NONE, Key::F6, PlayFromCursor),
    (NONE, Key::F7, PlayCampaign),
];

impl Command {
    pub fn label(self) -> &'static str {
        match self {
            New => "New…",
            Open => "Open…",
            Save => "Save",
            SaveAs => "Save as…",
            SaveCopy => "Save a copy…",
            Leave => "Close the editor",
            Quit => "Quit",
            Undo => "Undo",
            Redo => "Redo",
            Cut => "Cut",
            Copy => "Copy",
            Paste => "Paste",
            Duplicate => "Duplicate",
            Mirror(Flip::LeftRight) => "Flip left to right",
            Mirror(Flip::UpDown) => "Flip upside down",
            Delete => "Delete",
            SelectAll => "Select all",
            Deselect => "Select nothing",
            Crop => "Crop to selection",
            InsertLines(Lines::Columns) => "Insert a column",
            InsertLines(Lines::Rows) => "Insert a row",
            DeleteLines(Lines::Columns) => "Delete a column",
            DeleteLines(Lines::Rows) => "Delete a row",
            Nudge(_) => "Nudge",
            Use(Tool::Brush) => "Brush",
            Use(Tool::Eraser) => "Eraser",
            Use(Tool::Fill) => "Fill",
            Use(Tool::Rectangle) => "Rectangle",
            Use(Tool::Select) => "Select",
            Use(Tool::Region) => "Region",
            ZoomIn => "Zoom in",
            ZoomOut => "Zoom out",
            Fit => "Show the whole level",
            Grid => "Grid on or off",
            Minimap => "Minimap on or off",
            Play => "Play",
            PlayFromCursor => "Play from the cursor",
            PlayCampaign => "Play the campaign",
            Help => "Keys and mouse",
        }
    }

    pub fn keys(self, ui: &Ui) -> String {
        let mut own = KEYS.iter().filter(|key| key.2 == self);
        let keys = if self == PlayFromCursor { own.next_back() } else { own.next() };
        let written = |&(modifiers, key, _): &_| {
            ui.ctx().format_shortcut(&KeyboardShortcut::new(modifiers, key))
        };
        keys.map(written).unwrap_or_default()
    }

    /// A text field keeps the keys that mean something in it.
    fn works_while_typing(self) -> bool {
        matches!(self, Undo | Redo | New | Open | Save | SaveAs | Leave | Quit | Help)
            || matches!(self, Play | PlayFromCursor | PlayCampaign)
    }
}

impl LevelEditor {
    pub(super) fn handle_keys(&mut self, ui: &Ui) {
        let is_typing = ui.ctx().text_edit_focused();
        for event in ui.input(|input| input.events.clone()) {
            let command = match event {
                Event::Key { key, modifiers, pressed: true, .. } => {
                    let found =
                        KEYS.iter().find(|it| it.1 == key && modifiers.matches_logically(it.0));
                    found.map(|it| it.2).filter(|_| !modifiers.alt)
                }
                Event::Copy => Some(Copy),
                Event::Cut => Some(Cut),
                Event::Paste(text) if !is_typing => {
                    self.begin_paste(&text);
                    None
                }
                _ => None,
            };
            if let Some(command) = command.filter(|it| !is_typing || it.works_while_typing()) {
                // A field's own undo would bring back the text of whichever file it last showed.
                if matches!(command, Undo | Redo) {
                    ui.memory_mut(|memory| memory.stop_text_input());
                }
                self.run(command, ui);
            }
        }
    }

    pub(super) fn can_run(&self, command: Command) -> bool {
        match command {
            Undo => self.workspace.can_undo(),
            Redo => self.workspace.can_redo(),
            Cut | Copy | Duplicate | Mirror(_) | Delete => self.selection != Selection::Nothing,
            Crop => matches!(self.selection, Selection::Region(_)),
            Paste | SelectAll => !self.is_read_only(),
            SaveAs | SaveCopy => self.workspace.stem().is_some(),
            Save => {
                let has_work = self.workspace.is_unsaved() || self.workspace.proposal().is_some();
                has_work || self.can_run(SaveAs)
            }
            InsertLines(lines) | DeleteLines(lines) => self.chosen_lines(lines).is_some(),
            PlayCampaign => self.workspace.has_others(),
            _ => true,
        }
    }

    pub(super) fn run(&mut self, command: Command, ui: &Ui) {
        if self.drag.is_some() && !matches!(command, ZoomIn | ZoomOut | Fit | Grid | Minimap) {
            // Escape and Undo take back a drag. Other keys wait for it to end.
            if matches!(command, Deselect | Undo) {
                self.cancel_drag();
            } else if let (Mirror(flip), Some(Drag::Paste(clip))) = (command, &mut self.drag) {
                clip.flip(flip);
                self.dragged_to = None;
            } else if matches!(self.drag, Some(Drag::Paste(_))) {
                self.show_if_error(Err("First click to put the copy down, or press Escape."));
            }
            return;
        }
        if self.kind().take_command(self, command) {
            return;
        }
        match command {
            Duplicate | Mirror(_) if !self.can_run(command) && !self.is_read_only() => {
                self.show_message("First select a region with R, or a piece with S.");
            }
            InsertLines(_) | DeleteLines(_) if !self.can_run(command) && !self.is_read_only() => {
                self.show_message("First point at a cell, or select a region with R.");
            }
            _ if !self.can_run(command) => {}
            New | Open => self.close(Exit::StartPage { is_for_new: command == New }),
            Leave => self.close(Exit::Window(Request::Leave)),
            Quit => self.close(Exit::Window(Request::Quit)),
            Save if self.file().is_some() => _ = self.save(),
            Save | SaveAs | SaveCopy => self.ask_for_file(command == SaveCopy),
            Help => self.dialog = Some(Dialog::Help),
            Undo | Redo => {
                if command == Undo {
                    self.workspace.undo()
                } else {
                    self.workspace.redo()
                }
                self.message = None;
                // A piece that stays keeps its handles or form. A region's cells have moved away.
                if matches!(self.selection, Selection::Region(_))
                    && self.selected_keyed_piece().is_none()
                {
                    self.selection = Selection::Nothing;
                }
            }
            Copy => self.copy(ui),
            Cut => self.cut(ui),
            Paste => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            Duplicate => self.selected_clip().into_iter().for_each(|clip| self.float(clip)),
            Mirror(flip) => self.flip(flip),
            Delete => self.delete(),
            SelectAll => {
                self.selection =
                    self.document().map_or(Selection::Nothing, |it| Selection::Region(it.bounds()));
                self.tool = Tool::Region;
            }
            Deselect => {
                (self.selection, self.highlighted) = (Selection::Nothing, None);
                (self.picked_cell, self.focus) = (None, None);
            }
            InsertLines(lines) => self.insert_lines(lines),
            DeleteLines(lines) => self.delete_lines(lines),
            Crop => {
                let Selection::Region(region) = self.selection else { return };
                self.resize(region);
            }
            Nudge(by) => self.nudge(by),
            Use(tool) => self.tool = tool,
            ZoomIn => self.camera.zoom(1, None),
            ZoomOut => self.camera.zoom(-1, None),
            Fit => self.workspace.look().into_iter().for_each(|look| self.camera.fit(look)),
            Grid => self.overlays.grid ^= true,
            Minimap => self.overlays.minimap ^= true,
            PlayCampaign => self.play_campaign(),
            Play => self.play(None),
            PlayFromCursor => match self.cursor {
                Some(coord) => self.play(Some(coord)),
                None => self.show_message("Point at the cell to play from, and press F6."),
            },
        }
    }
}
