//! The page for beginning a level or opening a file.

use crate::presets::{PRESETS, Preset};
use crate::words::file_name;
use crate::{Options, name_field, theme};
use egui::{Button, CentralPanel, RichText, ScrollArea, Ui};
use levelproof_editor_core::{Workspace, unsaved_files};
use levelproof_formats::{Problem, Target};
use std::path::{Path, PathBuf};

pub struct StartPage {
    folder: PathBuf,
    /// Each with whether it is a folder.
    listing: Vec<(PathBuf, bool)>,
    unsaved: Vec<PathBuf>,
    name: String,
    /// The name is to be given the keyboard.
    pub wants_name: bool,
    problem: Option<Problem>,
}

impl StartPage {
    /// `near` is the file that was last open, or the one to make.
    pub fn new(options: &Options, near: Option<&Path>) -> Self {
        let near = std::path::absolute(near.unwrap_or("level.toml".as_ref())).unwrap_or_default();
        let folder = near.parent().unwrap_or(&near).to_owned();
        let given = near.file_name().map(|name| name.to_string_lossy().into_owned());
        let mut names = given.into_iter().chain((2..).map(|number| format!("level-{number}.toml")));
        let is_free = |name: &String| !Workspace::exists(&folder.join(name), &options.backups);
        let name = names.find(is_free).unwrap_or_default();
        let unsaved = unsaved_files(&options.backups);
        let mut start_page = Self {
            folder: PathBuf::new(),
            listing: Vec::new(),
            unsaved,
            name,
            wants_name: false,
            problem: None,
        };
        start_page.enter(folder);
        start_page
    }

    fn enter(&mut self, folder: PathBuf) {
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let is_hidden = |path: &Path| file_name(path).starts_with('.');
        self.listing =
            paths.filter(|path| !is_hidden(path)).map(|it| (it.clone(), it.is_dir())).collect();
        self.listing.retain(|(path, is_folder)| *is_folder || Target::may_hold_levels(path));
        self.listing.sort_by_key(|(path, is_folder)| (!is_folder, file_name(path).to_lowercase()));
        self.folder = folder;
    }

    /// Gives what was opened, or `Some(None)` if the designer leaves.
    pub fn show(&mut self, ui: &mut Ui, options: &Options) -> Option<Option<Workspace>> {
        let (mut opened, mut leaves) = (None, false);
        let frame = egui::Frame::central_panel(ui.style()).inner_margin(28.0);
        CentralPanel::default().frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.label(RichText::new("Level editor").size(28.0).color(theme::GOLD));
                ui.add_space(12.0);
                leaves = ui.button("Back").clicked();
            });
            theme::aside(ui, "Draw a level, and see as you go whether it can be beaten.");
            self.problem.iter().for_each(|it| _ = ui.colored_label(theme::ALARM, it.to_string()));
            ui.add_space(8.0);
            ui.columns(2, |columns| {
                let made = self.new_level(&mut columns[0], options);
                let file = self.files(&mut columns[1]);
                let open = |file: PathBuf| {
                    Workspace::open(&file, options.game.as_deref(), &options.backups)
                };
                opened = made.or(file.map(open));
            });
        });
        if leaves || ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            return Some(None);
        }
        opened?.map_err(|problem| self.problem = Some(problem)).ok().map(Some)
    }

    fn new_level(&mut self, ui: &mut Ui, options: &Options) -> Option<Result<Workspace, Problem>> {
        theme::heading(ui, "New level");
        name_field::show(ui, &mut self.name, std::mem::take(&mut self.wants_name));
        theme::aside(ui, "It goes in the folder on the right when you first save.");
        ui.add_space(6.0);
        let mut chosen = None;
        for Preset { game, label, about } in PRESETS {
            ui.horizontal(|ui| {
                let button = Button::new(label).min_size(egui::vec2(170.0, 34.0));
                chosen = chosen.or(ui.add(button).clicked().then_some(game));
                theme::aside(ui, about);
            });
        }
        let file = name_field::path(&self.folder, &self.name);
        chosen.map(|game| Workspace::create(&file, game, &options.backups))
    }

    fn files(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let mut chosen = None;
        if !self.unsaved.is_empty() {
            theme::heading(ui, "Unsaved work");
        }
        for file in &self.unsaved {
            if ui.button(file.display().to_string()).clicked() {
                chosen = Some((file.clone(), false));
            }
        }
        theme::heading(ui, "Open");
        ui.horizontal(|ui| {
            if let Some(parent) = self.folder.parent().filter(|_| ui.button("Up").clicked()) {
                chosen = Some((parent.to_owned(), true));
            }
            let all = ui
                .button("Open the folder")
                .on_hover_text("Lists all its levels, with their verdicts.");
            if all.clicked() {
                chosen = Some((self.folder.clone(), false));
            }
            ui.add(egui::Label::new(self.folder.display().to_string()).truncate());
        });
        egui::Frame::new().fill(theme::INK).inner_margin(8.0).corner_radius(4.0).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show_rows(
                ui,
                22.0,
                self.listing.len(),
                |ui, rows| {
                    for (path, is_folder) in &self.listing[rows] {
                        let (slash, colour) =
                            if *is_folder { ("/", theme::MIST) } else { ("", theme::CREAM) };
                        let name = RichText::new(file_name(path) + slash).color(colour);
                        if ui.selectable_label(false, name).clicked() {
                            chosen = Some((path.clone(), *is_folder));
                        }
                    }
                },
            );
        });
        let (path, is_folder) = chosen?;
        if is_folder {
            self.enter(path);
            return None;
        }
        Some(path)
    }
}
