//! All that a menu or a key can do. The keys are those of Tiled and LDtk.

use super::canvas::Drag;
use super::dialogs::Dialog;
use super::{Desk, Exit, Selection, Tool};
use crate::Request;
use egui::{Event, Key, KeyboardShortcut, Modifiers, Ui, ViewportCommand};
use levelproof_edit::{Part, Spot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Open,
    Save,
    SaveCopy,
    Leave,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    Deselect,
    Crop,
    Nudge(Spot),
    Use(Tool),
    ZoomIn,
    ZoomOut,
    Fit,
    Grid,
    Play,
    PlayFromCursor,
    Help,
}

use Command::*;

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

/// A command's first keys are the ones shown. Those with more modifiers are tried first.
const KEYS: [(Modifiers, Key, Command); 42] = [
    (CTRL_SHIFT, Key::S, SaveCopy),
    (CTRL_SHIFT, Key::Z, Redo),
    (CTRL_SHIFT, Key::A, Deselect),
    (Modifiers::SHIFT, Key::F5, PlayFromCursor),
    (CTRL, Key::O, Open),
    (CTRL, Key::N, Open),
    (CTRL, Key::S, Save),
    (CTRL, Key::W, Leave),
    (CTRL, Key::Q, Quit),
    (CTRL, Key::Z, Undo),
    (CTRL, Key::Y, Redo),
    (CTRL, Key::X, Cut),
    (CTRL, Key::C, Copy),
    (CTRL, Key::V, Paste),
    (CTRL, Key::A, SelectAll),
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
];

impl Command {
    pub fn label(self) -> &'static str {
        match self {
            Open => "New or open…",
            Save => "Save",
            SaveCopy => "Save a copy…",
            Leave => "Close the editor",
            Quit => "Quit",
            Undo => "Undo",
            Redo => "Redo",
            Cut => "Cut",
            Copy => "Copy",
            Paste => "Paste",
            Delete => "Delete",
            SelectAll => "Select all",
            Deselect => "Select nothing",
            Crop => "Crop to selection",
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
            Play => "Play",
            PlayFromCursor => "Play from the cursor",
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
        matches!(
            self,
            Undo | Redo | Open | Save | SaveCopy | Leave | Quit | Play | PlayFromCursor | Help
        )
    }
}

impl Desk {
    pub(super) fn take_keys(&mut self, ui: &Ui) {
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
            Undo => self.workspace.can_step().0,
            Redo => self.workspace.can_step().1,
            Cut | Copy | Delete => self.selection != Selection::Nothing,
            Crop => matches!(self.selection, Selection::Region(_)),
            SaveCopy | Paste | SelectAll => !self.is_read_only(),
            Save => !self.is_read_only() || self.workspace.is_unsaved(),
            _ => true,
        }
    }

    pub(super) fn run(&mut self, command: Command, ui: &Ui) {
        if self.drag.is_some() && !matches!(command, ZoomIn | ZoomOut | Fit | Grid) {
            // Escape and Undo take back a drag. Other keys wait for it to end.
            if matches!(command, Deselect | Undo) {
                self.workspace.abandon();
                (self.drag, self.selection, self.message) = (None, Selection::Nothing, None);
            } else if matches!(self.drag, Some(Drag::Paste(_))) {
                self.report(Err("First click to put the copy down, or press Escape."));
            }
            return;
        }
        match command {
            _ if !self.can_run(command) => {}
            Open => self.close(Exit::Home),
            Leave => self.close(Exit::Window(Request::Leave)),
            Quit => self.close(Exit::Window(Request::Quit)),
            Save => _ = self.save(),
            SaveCopy => self.dialog = Some(Dialog::copy_of(self.file())),
            Help => self.dialog = Some(Dialog::Help),
            Undo | Redo => {
                if command == Undo {
                    self.workspace.undo()
                } else {
                    self.workspace.redo()
                }
                self.message = None;
                // A piece that stays keeps its handles. A region's cells have moved away.
                if matches!(self.selection, Selection::Region(_)) {
                    self.selection = Selection::Nothing;
                }
            }
            Copy => self.copy(ui),
            Cut => [Copy, Delete].into_iter().for_each(|command| self.run(command, ui)),
            Paste => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            Delete => self.delete(),
            SelectAll => {
                self.selection =
                    self.draft().map_or(Selection::Nothing, |it| Selection::Region(it.whole()));
                self.tool = Tool::Region;
            }
            Deselect => (self.selection, self.beacon) = (Selection::Nothing, None),
            Crop => {
                let Selection::Region(region) = self.selection else { return };
                self.resize(region);
            }
            Nudge(by) => self.nudge(by),
            Use(tool) => self.tool = tool,
            ZoomIn => self.camera.zoom(1, None),
            ZoomOut => self.camera.zoom(-1, None),
            Fit => self.workspace.look().into_iter().for_each(|look| self.camera.fit(look)),
            Grid => self.layers.grid ^= true,
            Play => self.play(None),
            PlayFromCursor => match self.cursor {
                Some(spot) => self.play(Some(spot)),
                None => self.say("Point at the cell to play from, and press F6."),
            },
        }
    }

    pub(super) fn resize(&mut self, to: levelproof_edit::Region) {
        let outcome = self.workspace.edit(Part::Level, |draft| draft.resize(to));
        if self.report(outcome.unwrap_or(Ok(()))) {
            self.camera.pan(-egui::vec2(to.left as f32, to.top as f32));
            self.selection = Selection::Nothing;
        }
    }

    fn copy(&mut self, ui: &Ui) {
        self.clip = self.draft().and_then(|draft| match self.selection {
            Selection::Nothing => None,
            Selection::Region(region) => Some(draft.copy(region)),
            Selection::Piece(id) => draft.copy_piece(id),
        });
        self.clip.iter().for_each(|clip| ui.ctx().copy_text(clip.text.clone()));
        self.say("Copied. Paste, then click where it goes.");
    }

    fn begin_paste(&mut self, text: &str) {
        let Some(draft) = self.draft().filter(|_| self.drag.is_none()) else { return };
        match draft.read_clip(text, self.clip.as_ref()) {
            Ok(clip) => {
                self.begin(Drag::Paste(clip));
                self.say("Click to put it down. Escape cancels.");
            }
            Err(mark) => {
                _ = self.report(Err(format!("The clipboard holds no map: `{mark}` is not a mark.")))
            }
        }
    }

    pub(super) fn delete(&mut self) {
        let selection = std::mem::replace(&mut self.selection, Selection::Nothing);
        self.workspace.edit(Part::Level, |draft| match selection {
            Selection::Nothing => {}
            Selection::Region(region) => draft.clear(region),
            Selection::Piece(id) => draft.remove_piece(id),
        });
    }

    fn nudge(&mut self, by: Spot) {
        let moved = match self.selection {
            Selection::Nothing => {
                return self.camera.pan(egui::vec2(by.0 as f32, by.1 as f32) * 4.0);
            }
            Selection::Region(region) => {
                self.workspace.edit(Part::Level, |it| Selection::Region(it.shift(region, by)))
            }
            Selection::Piece(id) => {
                let by = [by.0.into(), by.1.into()];
                self.workspace.edit(Part::Level, |it| Selection::Piece(it.move_piece(id, by)))
            }
        };
        self.selection = moved.unwrap_or(self.selection);
    }
}
