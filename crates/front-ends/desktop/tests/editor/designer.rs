//! Someone at the window, with a mouse and a keyboard.

use crate::screen::Textures;
use eframe::egui::{
    Color32, Event, Key, Modifiers, PointerButton, Pos2, Shape, ViewportCommand, ViewportId, pos2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use levelproof_desktop::{Editor, Window, editor_options};
use levelproof_game::{BuiltIn, Folders, Shell};
use std::path::Path;

/// A test that waits this many frames, of a few milliseconds each, has hung.
const PATIENCE: usize = 8_000;

pub struct Designer {
    pub harness: Harness<'static, Window>,
    textures: Textures,
}

impl Designer {
    fn at(window: Window) -> Self {
        let builder = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(1.0 / 60.0);
        let textures = Textures::default();
        let builder = builder.renderer(textures.clone());
        let harness = builder.build_ui_state(|ui, window: &mut Window| window.show(ui), window);
        Self { harness, textures }
    }

    /// As `levelproof edit FILE`, with saves beside the file.
    pub fn editing(file: &Path) -> Self {
        let folders = Folders::at(file.with_file_name(".home"));
        Self::in_editor(Editor::open(file, editor_options(&folders)).unwrap(), folders)
    }

    pub fn in_editor(editor: Editor, folders: Folders) -> Self {
        Self::at(Window::editing(editor, folders, "en"))
    }

    /// As `levelproof edit NAME`, for a built-in campaign.
    pub fn studying(name: &str, home: &Path) -> Self {
        let (levels, folders) = (BuiltIn::named(name).unwrap().read(), Folders::at(home));
        let editor = Editor::showing(name, levels, editor_options(&folders)).unwrap();
        Self::at(Window::editing(editor, folders, "en"))
    }

    pub fn at_launcher(home: &Path) -> Self {
        Self::at(Window::playing(Shell::new(Folders::at(home), "en"), Folders::at(home), "en"))
    }

    /// Begins in a file with this text.
    pub fn with_level(file: &Path, text: &str) -> Self {
        std::fs::write(file, text).unwrap();
        Self::editing(file)
    }

    /// Saves, and gives what a file then holds.
    pub fn saves(&mut self, file: &Path) -> String {
        self.presses_with(Modifiers::COMMAND, Key::S);
        std::fs::read_to_string(file).unwrap()
    }

    pub fn wait(&mut self, frames: usize) {
        self.harness.run_steps(frames);
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// The colour of the level's art at a place, in tiles.
    pub fn colour_at(&self, column: f32, row: f32) -> Color32 {
        let point = self.point(column, row);
        self.shapes().find_map(|shape| self.textures.colour(shape, point)).unwrap()
    }

    /// The words of every widget, and those that are only painted.
    pub fn words(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive();
        let painted = self.shapes().filter_map(|shape| match shape {
            Shape::Text(text) => Some(text.galley.text().to_owned()),
            _ => None,
        });
        let labels = nodes.filter_map(|node| node.accesskit_node().label().or(node.value()));
        labels.chain(painted).collect()
    }

    pub fn sees(&self, words: &str) -> bool {
        self.words().iter().any(|shown| shown.starts_with(words))
    }

    pub fn waits_for(&mut self, words: &str) {
        for _ in 0..PATIENCE {
            self.harness.step();
            if self.sees(words) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        panic!("`{words}` never came: {:?}", self.words());
    }

    /// Clicks the first widget, other than a label, whose words begin so.
    pub fn clicks(&mut self, words: &str) {
        self.find(words, |node| node.scroll_to_me());
        self.wait(20);
        self.find(words, |node| node.click());
        self.wait(3);
    }

    fn find(&mut self, words: &str, act: impl Fn(&egui_kittest::Node)) {
        self.wait(1);
        let has = |label: &str| label == words || label.starts_with(&format!("{words} "));
        let found = self
            .harness
            .root()
            .children_recursive()
            .find(|node| node.accesskit_node().label().is_some_and(|it| has(&it)));
        act(&found.unwrap_or_else(|| panic!("no `{words}` in {:?}", self.words())));
    }

    pub fn types(&mut self, field: &str, text: &str) {
        self.clicks(field);
        self.presses_with(Modifiers::COMMAND, Key::A);
        self.presses(Key::Backspace);
        self.enters(text);
    }

    /// Types into whatever has the keyboard.
    pub fn enters(&mut self, text: &str) {
        text.chars().for_each(|letter| self.harness.event(Event::Text(letter.into())));
        self.presses(Key::Enter);
    }

    pub fn presses(&mut self, key: Key) {
        self.presses_with(Modifiers::NONE, key);
    }

    pub fn presses_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.wait(2);
    }

    /// The point on the screen of a place in the level, in tiles.
    pub fn point(&self, column: f32, row: f32) -> Pos2 {
        let size = self.words().into_iter().find(|words| words.contains(" × ")).unwrap();
        let columns: f32 = size.split(' ').next().unwrap().parse().unwrap();
        let map = self.harness.get_by_label("Canvas").rect();
        map.min + pos2(column, row).to_vec2() * map.width() / columns
    }

    /// From the middle of one cell to that of another.
    pub fn drags(&mut self, from: (i32, i32), to: (i32, i32)) {
        let middle = |(column, row)| [column as f32 + 0.5, row as f32 + 0.5];
        self.drags_with(PointerButton::Primary, middle(from), middle(to));
    }

    pub fn drags_with(&mut self, button: PointerButton, from: [f32; 2], to: [f32; 2]) {
        self.drags_holding(Modifiers::NONE, button, from, to);
    }

    pub fn drags_holding(
        &mut self,
        modifiers: Modifiers,
        button: PointerButton,
        from: [f32; 2],
        to: [f32; 2],
    ) {
        for ([column, row], pressed) in [(from, true), (to, false)] {
            let pos = self.point(column, row);
            self.harness.event(Event::PointerMoved(pos));
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.wait(1);
    }

    pub fn paints(&mut self, brush: &str, cell: (i32, i32)) {
        self.clicks(brush);
        self.drags(cell, cell);
    }

    pub fn points_at(&mut self, column: f32, row: f32) {
        self.harness.hover_at(self.point(column, row));
        self.wait(1);
    }

    /// The name of the game's screen, unless the editor is showing.
    pub fn screen(&self) -> Option<&'static str> {
        self.harness.state().shell().map(|shell| shell.view().screen)
    }

    /// Presses the window's close button, and says whether the window let that happen.
    pub fn closes_window(&mut self) -> bool {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(eframe::egui::ViewportEvent::Close);
        self.harness.step();
        let output = &self.harness.output().viewport_output[&ViewportId::ROOT];
        !output.commands.contains(&ViewportCommand::CancelClose)
    }
}
