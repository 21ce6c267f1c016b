//! The screen in which a level is edited.
//!
//! [`LevelEditor`] holds all its state, and each module adds the methods of one part of the screen:
//! `menus` at the top, `toolbox` on the left, `canvas` in the middle between `verdict` and
//! `playback`, and `inspector` on the right. What depends on the kind of level is in `kinds`.

mod brushes;
mod canvas;
mod commands;
mod dialogs;
mod floating;
mod form;
mod imported;
mod inspector;
mod inventory;
mod kinds;
mod lines;
mod menus;
mod play_mode;
mod playback;
mod selection;
mod toolbox;
mod verdict;

use crate::words::file_name;
use crate::{Options, Request, theme};
use brushes::Brush;
use canvas::{ArtCache, Camera, Drag, Minimap, Overlays};
use dialogs::Dialog;
use egui::{CentralPanel, Frame, Panel, Ui};
use floating::FloatingSelection;
use inspector::Tab;
use inventory::LegendFocus;
use kinds::{ControllerFields, KindUi};
use levelproof_editor_core::{
    BackgroundProver, Cached, CellContents, Clip, Coord, Document, EditScope, FileRole, PieceId,
    PositionAnalyser, Project, ProofResult, Region, Workspace,
};
use levelproof_formats::Problem;
use playback::Playback;
use std::path::{Path, PathBuf};
use std::time::Duration;
use toolbox::Icons;

/// Between looks at the disk, in seconds.
const POLL_INTERVAL: f64 = 0.5;

/// Where the designer goes from here.
pub enum Exit {
    StartPage { is_for_new: bool },
    Window(Request),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tool {
    Select,
    Region,
    Brush,
    Eraser,
    Fill,
    Rectangle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Selection {
    Nothing,
    Region(Region),
    Piece(PieceId),
}

/// Tells one level from another. When it changes, the view and the tools start afresh.
#[derive(PartialEq)]
struct LevelId {
    file: Option<PathBuf>,
    /// Which of its file's levels it is.
    index: usize,
    kind: &'static str,
}

/// What the status bar says.
struct StatusMessage {
    text: String,
    is_error: bool,
}

/// One open level, with its tools and all that is known of it.
pub struct LevelEditor {
    workspace: Workspace,
    /// Made at the first frame, when there is a window to wake.
    prover: Option<BackgroundProver>,
    /// Made when an overlay first needs it.
    analyser: Option<PositionAnalyser>,
    /// The workspace's revision that the prover and the picture have.
    revision: Option<u64>,
    /// Which level that was.
    level_id: Option<LevelId>,
    polled_at: f64,
    playtests: Option<PathBuf>,
    camera: Camera,
    art: ArtCache,
    minimap: Option<Minimap>,
    overlays: Overlays,
    playback: Playback,
    icons: Icons,
    tool: Tool,
    brush: &'static Brush,
    /// The piece whose keys the brush gives to what it paints.
    sample: Option<CellContents>,
    /// Which pieces the form of one that shares its mark changes.
    scope: EditScope,
    selection: Selection,
    /// What was last moved, and the level's text after that.
    floating: Option<(FloatingSelection, String)>,
    drag: Option<Drag>,
    /// Counts drags, so that each is undone by itself.
    drags: u64,
    /// The cell that the drag was last applied at, and the length of its stroke then.
    dragged_to: Option<(Coord, usize)>,
    /// Where a line would begin.
    last_painted: Option<Coord>,
    /// The cell that the pointer is in, or was last in.
    cursor: Option<Coord>,
    /// The cell of the finding that was last clicked.
    highlighted: Option<Coord>,
    /// The cell of the suggestion that the pointer is on.
    hovered_suggestion: Option<Coord>,
    /// The cell of an imported map that was last clicked.
    picked_cell: Option<Coord>,
    focus: Option<LegendFocus>,
    script: ControllerFields,
    /// Made when its list is first shown.
    project: Option<Project>,
    clip: Option<Clip>,
    tab: Tab,
    dialog: Option<Dialog>,
    message: Option<StatusMessage>,
    exit: Option<Exit>,
    /// It was closed without saving, so there is no going back to it.
    pub is_discarded: bool,
}

impl LevelEditor {
    pub fn new(workspace: Workspace, options: &Options) -> Self {
        Self {
            tab: if workspace.is_of_folder() { Tab::Project } else { Tab::Findings },
            workspace,
            prover: None,
            analyser: None,
            revision: None,
            level_id: None,
            polled_at: 0.0,
            playtests: options.playtests.clone(),
            camera: Camera::default(),
            art: ArtCache::default(),
            minimap: None,
            overlays: Overlays::new(options.playtests.is_some()),
            playback: Playback::default(),
            icons: Icons::default(),
            tool: Tool::Brush,
            brush: &kinds::of(None).brushes()[0],
            sample: None,
            scope: EditScope::One,
            selection: Selection::Nothing,
            floating: None,
            drag: None,
            drags: 0,
            dragged_to: None,
            last_painted: None,
            cursor: None,
            highlighted: None,
            hovered_suggestion: None,
            picked_cell: None,
            focus: None,
            script: ControllerFields::default(),
            project: None,
            clip: None,
            dialog: None,
            message: None,
            exit: None,
            is_discarded: false,
        }
    }

    pub fn title(&self) -> String {
        self.workspace.name() + if self.workspace.is_unsaved() { " *" } else { "" }
    }

    pub fn file(&self) -> Option<&Path> {
        self.workspace.path(FileRole::Level)
    }

    pub fn may_quit(&mut self) -> bool {
        self.close(Exit::Window(Request::Quit));
        self.exit.take().is_some()
    }

    fn kind(&self) -> &'static dyn KindUi {
        kinds::of(self.workspace.look())
    }

    /// The prover's newest result, which may be of the level before its last change.
    fn result(&self) -> Option<&Cached<ProofResult>> {
        self.prover.as_ref()?.result.as_ref()
    }

    fn document(&self) -> Option<&Document> {
        self.workspace.document(FileRole::Level)
    }

    fn is_read_only(&self) -> bool {
        self.workspace.text(FileRole::Level).is_none()
    }

    fn show_message(&mut self, message: impl Into<String>) {
        self.message = Some(StatusMessage { text: message.into(), is_error: false });
    }

    /// Shows a fault, if there is one, and says whether all went well.
    fn show_if_error(&mut self, outcome: Result<(), impl ToString>) -> bool {
        if let Err(fault) = &outcome {
            self.message = Some(StatusMessage { text: fault.to_string(), is_error: true });
        }
        outcome.is_ok()
    }

    fn save(&mut self) -> bool {
        let offered = self.workspace.proposal().and(self.workspace.path(FileRole::Game));
        let files = self.workspace.unsaved().chain(offered);
        let mut names: Vec<_> = files.map(file_name).collect();
        names.dedup();
        let names = if names.is_empty() { self.workspace.name() } else { names.join(", ") };
        let outcome: Result<(), Problem> = self.workspace.save();
        self.show_message(format!("Saved {names}."));
        self.show_if_error(outcome)
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Exit> {
        let is_covered = self.dialog.is_some() || egui::Popup::is_any_open(ui.ctx());
        self.sync_disk(ui);
        self.sync_level(ui);
        self.sync_project(ui);
        if !is_covered {
            self.handle_keys(ui);
        }
        self.hovered_suggestion = None;
        let side = Frame::side_top_panel(ui.style()).inner_margin(8.0);
        Panel::top("menus").show(ui, |ui| self.menus(ui));
        Panel::bottom("status").show(ui, |ui| self.status_bar(ui));
        Panel::left("tools")
            .frame(side)
            .resizable(false)
            .exact_size(218.0)
            .show(ui, |ui| self.toolbox(ui));
        let tabs = Panel::right("tabs").frame(side).default_size(346.0).size_range(300.0..=900.0);
        tabs.show(ui, |ui| self.tabs(ui));
        Panel::top("verdict")
            .frame(side)
            .exact_size(58.0)
            .resizable(false)
            .show(ui, |ui| self.verdict(ui));
        if self.workspace.conflict().is_some() {
            Panel::top("conflict").frame(side).show(ui, |ui| self.conflict(ui));
        }
        Panel::bottom("solution").frame(side).show(ui, |ui| self.scrubber(ui));
        let dark = Frame::new().fill(theme::INK.gamma_multiply(0.7).to_opaque());
        CentralPanel::default().frame(dark).show(ui, |ui| self.canvas(ui, is_covered));
        self.dialogs(ui);

        if self.drag.is_none() && !ui.ctx().text_edit_focused() {
            self.workspace.end_gesture();
        }
        if self.revision != Some(self.workspace.revision()) {
            self.sync_level(ui);
        }
        self.exit.take()
    }

    fn sync_disk(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        if self.drag.is_none() && now - self.polled_at >= POLL_INTERVAL {
            self.workspace.poll();
            self.polled_at = now;
        }
        self.workspace.take_notice().into_iter().for_each(|notice| self.show_message(notice));
        ui.ctx().request_repaint_after(Duration::from_secs_f64(POLL_INTERVAL + 0.05));
    }

    /// Has the prover start again if the level has changed, and takes in what it has found.
    fn sync_level(&mut self, ui: &Ui) {
        let kind = self.kind();
        let level_id = LevelId {
            file: self.file().map(Path::to_owned),
            index: self.workspace.choice(),
            kind: kind.name(),
        };
        let prover = self.prover.get_or_insert_with(|| {
            let egui = ui.ctx().clone();
            BackgroundProver::new(move || egui.request_repaint())
        });
        if self.level_id.as_ref() != Some(&level_id) {
            prover.forget();
            self.workspace.codex.clear();
            self.sample = None;
            self.analyser = None;
            self.picked_cell = None;
            self.focus = None;
            self.script = ControllerFields::default();
            self.camera = Camera::default();
            self.art = ArtCache::default();
            self.playback = Playback::default();
            self.selection = Selection::Nothing;
            self.cursor = None;
            self.last_painted = None;
            self.brush = &kind.brushes()[0];
            self.level_id = Some(level_id);
        }
        let is_changed = self.revision.replace(self.workspace.revision()) != self.revision;
        if is_changed {
            prover.prove(self.workspace.deferred_level(), self.playtests.clone());
            self.highlighted = None;
            self.playback.rewind();
            ui.ctx().request_repaint();
        }
        if prover.receive() || self.playback.is_behind {
            self.playback.sync(|| kinds::replay(prover));
            if let Some(codex) = prover.result.as_ref().and_then(|it| it.value.codex()) {
                self.workspace.codex = codex.to_vec();
            }
        }
    }
}
