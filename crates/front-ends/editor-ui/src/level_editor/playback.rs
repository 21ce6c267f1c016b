//! The solution, played out so that it can be drawn, watched and scrubbed through.

use super::LevelEditor;
use super::canvas::Pen;
use crate::theme;
use egui::{Pos2, Slider, Ui};
use levelproof_push::Direction;

/// How long a puzzle's last move is shown before it goes back to its start, in moves.
const PAUSE_AT_END: f32 = 5.0;

/// A win, as a row of steps. A step is a move or a tick, and step 0 is the start.
pub trait Replay {
    fn steps(&self) -> usize;

    fn steps_a_second(&self) -> f32;

    /// What the scrubber says of a step.
    fn caption(&self, step: usize) -> String;

    /// The path of the player's middle, in tiles. A death or a portal begins a new line.
    fn lines(&self) -> &[Vec<Pos2>];

    /// Its moves, if it is played in turns. The board after them then takes the level's place.
    fn moves(&self) -> Option<&[Direction]> {
        None
    }

    /// The place that the camera keeps in view at a step.
    fn camera_target(&self, _step: usize) -> Option<Pos2> {
        None
    }

    /// Draws all that has moved by a step, over the level's art.
    fn draw_step(&self, _pen: &Pen, _step: usize, _shows_cones: bool) {}
}

/// A replay, and how far through it the editor is.
#[derive(Default)]
pub struct Playback {
    pub replay: Option<Box<dyn Replay>>,
    /// The designer's own moves, which are shown in place of the solution's.
    tried: Option<Vec<Direction>>,
    /// In steps.
    position: f32,
    is_playing: bool,
    /// Whether a newer win waits for the one that is being watched to be put away.
    pub is_behind: bool,
}

impl Playback {
    pub fn rewind(&mut self) {
        self.position = 0.0;
        self.is_playing = false;
        self.tried = None;
    }

    /// Shows a puzzle after these inputs.
    pub fn show(&mut self, inputs: Vec<Direction>) {
        self.rewind();
        self.tried = Some(inputs);
    }

    fn moves(&self) -> Option<&[Direction]> {
        self.replay.as_ref()?.moves()
    }

    /// The inputs that lead to the position of a puzzle that is shown.
    pub fn inputs_shown(&self) -> &[Direction] {
        let watched = || Some(&self.moves()?[..self.step()]);
        self.tried.as_deref().or_else(watched).unwrap_or_default()
    }

    pub fn lines(&self) -> &[Vec<Pos2>] {
        self.replay.as_ref().map(|replay| replay.lines()).unwrap_or_default()
    }

    /// The step that is shown.
    pub fn step(&self) -> usize {
        (self.position as usize).min(self.length())
    }

    fn length(&self) -> usize {
        self.replay.as_ref().map_or(0, |replay| replay.steps())
    }

    /// Takes the newest win, unless that would change a board that is being watched.
    pub fn sync(&mut self, newest: impl FnOnce() -> Option<Box<dyn Replay>>) {
        let is_watched = self.is_playing || self.position > 0.0;
        self.is_behind = is_watched && self.moves().is_some();
        if !self.is_behind {
            self.replay = newest();
        }
    }

    fn advance(&mut self, steps: f32) {
        self.position += steps;
        if self.moves().is_none() {
            self.is_playing = self.step() < self.length();
        } else if self.position >= self.length() as f32 + PAUSE_AT_END {
            // The board takes the place of the level, which must come back to be drawn on.
            self.rewind();
        }
    }
}

impl LevelEditor {
    pub(super) fn scrubber(&mut self, ui: &mut Ui) {
        let is_fresh = self.result().is_some_and(|it| !it.is_stale);
        let playback = &mut self.playback;
        let (length, before) = (playback.length(), playback.step());
        let (rate, moment) = match &playback.replay {
            None => (0.0, "no solution".to_owned()),
            Some(_) if playback.tried.is_some() => (0.0, "your own moves".to_owned()),
            Some(replay) => (replay.steps_a_second(), replay.caption(before)),
        };
        ui.add_enabled_ui(is_fresh && length > 0, |ui| {
            ui.horizontal(|ui| {
                let label = if playback.is_playing { "Pause" } else { "Watch" };
                if ui.add_sized([62.0, 22.0], egui::Button::new(label)).clicked() {
                    playback.tried = None;
                    playback.is_playing ^= true;
                    playback.position = if before == length { 0.0 } else { playback.position };
                }
                let mut step = playback.step();
                ui.spacing_mut().slider_width = (ui.available_width() - 150.0).max(40.0);
                let slider = ui.add(
                    Slider::new(&mut step, 0..=length.max(1)).show_value(false).trailing_fill(true),
                );
                slider.widget_info(|| egui::WidgetInfo::slider(true, step as f64, "Scrubber"));
                if slider.changed() {
                    playback.tried = None;
                    (playback.position, playback.is_playing) = (step as f32, false);
                }
                theme::aside(ui, moment);
            });
        });
        if playback.is_playing {
            playback.advance(rate * ui.input(|input| input.stable_dt).min(0.1));
            ui.ctx().request_repaint();
        }
        let moved = playback.replay.as_ref().filter(|_| playback.step() != before);
        if let Some(target) = moved.and_then(|replay| replay.camera_target(playback.step())) {
            self.camera.keep_in_view(target);
        }
    }
}
