//! One open level, with its tools and all that is known of it.

mod brushes;
mod canvas;
mod commands;
mod dialogs;
mod floating;
mod imported;
mod lines;
mod menus;
mod panels;
mod position;
mod removal;
mod save_as;
mod selection;
mod solution;
mod toolbox;
mod trial;
mod verdict;

use crate::{Options, Request, theme};
use brushes::{Brush, Icons};
use canvas::{Camera, Drag, Layers, Minimap, Picture};
use dialogs::Dialog;
use egui::{CentralPanel, Frame, Panel, Ui};
use floating::Floating;
use imported::Focus;
use levelproof_editor_core::{
    Clip, Draft, Judgement, Part, PieceId, PositionJudge, Project, Prover, Region, Scope, Spot,
    Things, Workspace,
};
use levelproof_formats::{Look, Problem};
use panels::{Script, Tab};
use solution::Solution;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Between looks at the disk, in seconds.
const POLL_INTERVAL: f64 = 0.5;

/// Where the designer goes from here.
pub enum Exit {
    Home { is_for_new: bool },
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

pub struct Desk {
    workspace: Workspace,
    /// Made at the first frame, when there is a window to wake.
    prover: Option<Prover>,
    /// Made when an overlay first needs it.
    position: Option<PositionJudge>,
    /// The workspace's revision that the prover and the picture have.
    revision: Option<u64>,
    /// Which level that was, and whether it was a puzzle.
    subject: Option<(Option<PathBuf>, usize, bool)>,
    polled_at: f64,
    playtests: Option<PathBuf>,
    camera: Camera,
    picture: Picture,
    minimap: Minimap,
    layers: Layers,
    solution: Solution,
    icons: Icons,
    tool: Tool,
    brush: &'static Brush,
    /// The piece whose keys the brush gives to what it paints.
    model: Option<Things>,
    /// Which pieces the form of one that shares its mark changes.
    scope: Scope,
    selection: Selection,
    /// What was last moved, and the level's text after that.
    floating: Option<(Floating, String)>,
    drag: Option<Drag>,
    /// Counts drags, so that each is undone by itself.
    drags: u64,
    /// The cell that the drag was last applied at, and the length of its stroke then.
    dragged_to: Option<(Spot, usize)>,
    /// Where a line would begin.
    last_painted: Option<Spot>,
    /// The cell that the pointer is in, or was last in.
    cursor: Option<Spot>,
    /// The cell of the finding that was last clicked.
    beacon: Option<Spot>,
    /// The cell of the suggestion that the pointer is on.
    hinted: Option<Spot>,
    /// The cell of an imported map that was last clicked.
    picked_cell: Option<Spot>,
    focus: Option<Focus>,
    script: Script,
    /// Made when its list is first shown.
    project: Option<Project>,
    clip: Option<Clip>,
    tab: Tab,
    dialog: Option<Dialog>,
    /// The last thing to tell the designer, and whether it is a fault.
    message: Option<(String, bool)>,
    exit: Option<Exit>,
    /// It was closed without saving, so there is no going back to it.
    pub is_given_up: bool,
}

impl Desk {
    pub fn new(workspace: Workspace, options: &Options) -> Self {
        Self {
            tab: if workspace.is_of_folder() { Tab::Project } else { Tab::Findings },
            workspace,
            prover: None,
            position: None,
            revision: None,
            subject: None,
            polled_at: 0.0,
            playtests: options.playtests.clone(),
            camera: Camera::default(),
            picture: Picture::default(),
            minimap: Minimap::default(),
            layers: Layers::new(options.playtests.is_some()),
            solution: Solution::default(),
            icons: Icons::default(),
            tool: Tool::Brush,
            brush: &brushes::of(true)[0],
            model: None,
            scope: Scope::One,
            selection: Selection::Nothing,
            floating: None,
            drag: None,
            drags: 0,
            dragged_to: None,
            last_painted: None,
            cursor: None,
            beacon: None,
            hinted: None,
            picked_cell: None,
            focus: None,
            script: Script::default(),
            project: None,
            clip: None,
            dialog: None,
            message: None,
            exit: None,
            is_given_up: false,
        }
    }

    pub fn title(&self) -> String {
        self.workspace.name() + if self.workspace.is_unsaved() { " *" } else { "" }
    }

    pub fn file(&self) -> Option<&Path> {
        self.workspace.path(Part::Level)
    }

    pub fn may_quit(&mut self) -> bool {
        self.close(Exit::Window(Request::Quit));
        self.exit.take().is_some()
    }

    fn is_push(&self) -> bool {
        !matches!(self.workspace.look(), Some(Look::Platform { .. }))
    }

    fn draft(&self) -> Option<&Draft> {
        self.workspace.draft(Part::Level)
    }

    fn is_read_only(&self) -> bool {
        self.workspace.text(Part::Level).is_none()
    }

    fn say(&mut self, message: impl Into<String>) {
        self.message = Some((message.into(), false));
    }

    /// Shows a fault, if there is one, and says whether all went well.
    fn report(&mut self, outcome: Result<(), impl ToString>) -> bool {
        outcome.map_err(|fault| self.message = Some((fault.to_string(), true))).is_ok()
    }

    fn save(&mut self) -> bool {
        let offered = self.workspace.offer().and(self.workspace.path(Part::Game));
        let files = self.workspace.unsaved().chain(offered);
        let mut names: Vec<_> = files.map(imported::file_name).collect();
        names.dedup();
        let names = if names.is_empty() { self.workspace.name() } else { names.join(", ") };
        let outcome: Result<(), Problem> = self.workspace.save();
        self.say(format!("Saved {names}."));
        self.report(outcome)
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Exit> {
        let is_covered = self.dialog.is_some() || egui::Popup::is_any_open(ui.ctx());
        self.follow_disk(ui);
        self.follow_level(ui);
        self.follow_project(ui);
        if !is_covered {
            self.take_keys(ui);
        }
        self.hinted = None;
        let side = Frame::side_top_panel(ui.style()).inner_margin(8.0);
        Panel::top("menus").show(ui, |ui| self.menus(ui));
        Panel::bottom("status").show(ui, |ui| self.status(ui));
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
            self.workspace.settle();
        }
        if self.revision != Some(self.workspace.revision()) {
            self.follow_level(ui);
        }
        self.exit.take()
    }

    fn follow_disk(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        if self.drag.is_none() && now - self.polled_at >= POLL_INTERVAL {
            self.workspace.poll();
            self.polled_at = now;
        }
        self.workspace.take_notice().into_iter().for_each(|notice| self.say(notice));
        ui.ctx().request_repaint_after(Duration::from_secs_f64(POLL_INTERVAL + 0.05));
    }

    /// Has the prover start again if the level has changed, and takes in what it has found.
    fn follow_level(&mut self, ui: &Ui) {
        let subject = (self.file().map(Path::to_owned), self.workspace.choice(), self.is_push());
        let prover = self.prover.get_or_insert_with(|| {
            let egui = ui.ctx().clone();
            Prover::new(move || egui.request_repaint())
        });
        if self.subject.as_ref() != Some(&subject) {
            prover.forget();
            self.workspace.codex.clear();
            self.model = None;
            (self.picked_cell, self.focus, self.script) = Default::default();
            (self.camera, self.picture, self.solution) = Default::default();
            (self.selection, self.cursor, self.brush) =
                (Selection::Nothing, None, &brushes::of(subject.2)[0]);
            (self.subject, self.last_painted) = (Some(subject), None);
        }
        let is_changed = self.revision.replace(self.workspace.revision()) != self.revision;
        if is_changed {
            prover.prove(self.workspace.reading(), self.playtests.clone());
            self.beacon = None;
            self.solution.rewind();
            ui.ctx().request_repaint();
        }
        if prover.receive() || self.solution.is_behind {
            self.solution.follow(prover);
            if let Some(Judgement::Platform(entry, _)) =
                prover.judgement.as_ref().map(|it| &it.value)
            {
                self.workspace.codex.clone_from(&entry.level.blueprint().codex);
            }
        }
    }
}
