//! The solution, played out so that it can be drawn and scrubbed through.

use super::Desk;
use crate::theme;
use egui::{Pos2, Slider, Ui, pos2};
use levelproof_editor_core::{Judgement, Prover};
use levelproof_formats::{Entry, Look, PlatformEntry};
use levelproof_platform::{Inputs, Run, State};
use levelproof_push::{Direction, Piece, Play, Spikes, Thing};
use levelproof_render::platform::{RouteLine, route_lines};

const MOVES_A_SECOND: f32 = 5.0;
/// How long a puzzle's last move is shown before it goes back to its start, in moves.
const PAUSE_AT_END: f32 = 5.0;

pub enum Film {
    Push(Vec<Direction>),
    Platform(Box<PlatformEntry>, Vec<State>),
}

#[derive(Default)]
pub struct Solution {
    pub film: Option<Film>,
    /// The player's middle, in tiles. A death or a portal begins a new line.
    pub lines: Vec<Vec<Pos2>>,
    /// The puzzle that was last judged, whether or not it has a solution.
    puzzle: Option<Box<Entry>>,
    /// The designer's own moves, which are shown in place of the solution's.
    tried: Option<Vec<Direction>>,
    position: f32,
    is_playing: bool,
    /// Whether a newer win waits for the one that is being watched to be put away.
    pub is_behind: bool,
}

impl Solution {
    pub fn rewind(&mut self) {
        (self.position, self.is_playing) = (0.0, false);
        self.tried = None;
    }

    /// Shows a puzzle after these inputs.
    pub fn show(&mut self, inputs: Vec<Direction>) {
        self.rewind();
        self.tried = Some(inputs);
    }

    /// The inputs that lead to the position of a puzzle that is shown.
    pub fn inputs_shown(&self) -> &[Direction] {
        match (&self.tried, &self.film) {
            (Some(inputs), _) => inputs,
            (None, Some(Film::Push(inputs))) => &inputs[..self.step()],
            _ => &[],
        }
    }

    /// The moves or ticks before the moment that is shown.
    pub fn step(&self) -> usize {
        (self.position as usize).min(self.length())
    }

    fn length(&self) -> usize {
        match &self.film {
            None => 0,
            Some(Film::Push(inputs)) => inputs.len(),
            Some(Film::Platform(_, states)) => states.len() - 1,
        }
    }

    /// Takes the newest win. For a platform level the gentlest one replaces the first.
    pub fn follow(&mut self, prover: &Prover) {
        let is_watched = self.is_playing || self.position > 0.0;
        self.is_behind = is_watched && matches!(self.film, Some(Film::Push(..)));
        if self.is_behind {
            return;
        }
        let review = prover.review.as_ref().filter(|review| !review.is_stale);
        let route = review.and_then(|review| review.value.route.as_ref());
        (self.film, self.lines) = match prover.judgement.as_ref().map(|it| &it.value) {
            Some(Judgement::Push(entry, proof)) => {
                self.puzzle = Some(entry.clone());
                proof.solution().map(|win| push_film(entry, win.inputs().collect()))
            }
            Some(Judgement::Platform(entry, proof)) => {
                route.or(proof.simulated_win()).map(|win| platform_film(entry, win))
            }
            _ => None,
        }
        .map_or((None, Vec::new()), |(film, lines)| (Some(film), lines));
    }

    /// A puzzle's board at the moment that is shown, unless that is the start.
    pub fn board(&self) -> Option<Look> {
        let inputs = self.inputs_shown();
        let entry = self.puzzle.as_ref().filter(|_| !inputs.is_empty())?;
        let (level, mut play) = (&entry.level, Play::new(entry.level.clone().with_budget(None)));
        inputs.iter().for_each(|&input| _ = play.step(input));
        let things = |at| {
            let fixed = [Thing::Wall, Thing::Npc, Thing::Target, Thing::Key].into_iter();
            let fixed =
                fixed.filter(|&it| level.holds(at, it) && !(it == Thing::Key && play.has_key()));
            let piece = play.piece_at(at).map(|piece| match piece {
                Piece::Crate => Thing::Crate,
                Piece::Enemy => Thing::Enemy,
                Piece::Lock => Thing::Lock,
            });
            let spikes = play.spikes_at(at).map(|spikes| match spikes {
                Spikes::Fixed => Thing::Spikes,
                Spikes::Raised => Thing::TrapUp,
                Spikes::Lowered => Thing::TrapDown,
            });
            fixed
                .chain(piece)
                .chain(spikes)
                .chain((at == play.player()).then_some(Thing::Start))
                .collect()
        };
        let cells: Vec<Vec<Thing>> = level.positions().map(things).collect();
        let cells = cells.chunks(level.width()).map(<[_]>::to_vec).collect();
        Some(Look::Push { cells, theme: entry.game.settings.theme })
    }
}

fn push_film(entry: &Entry, inputs: Vec<Direction>) -> (Film, Vec<Vec<Pos2>>) {
    let mut play = Play::new(entry.level.clone().with_budget(None));
    let middle =
        |play: &Play| pos2(play.player().column as f32 + 0.5, play.player().row as f32 + 0.5);
    let mut line = vec![middle(&play)];
    for &input in &inputs {
        play.step(input);
        line.push(middle(&play));
    }
    line.dedup();
    (Film::Push(inputs), vec![line])
}

fn platform_film(entry: &PlatformEntry, inputs: &Inputs) -> (Film, Vec<Vec<Pos2>>) {
    let level = &entry.level;
    let mut states = vec![level.start()];
    Run::new(level).play(inputs, |run, _| states.push(*run.state()));
    let in_tiles = |line: RouteLine| {
        let middles = line.waypoints.iter().map(|it| super::canvas::in_tiles(level, it.centre));
        middles.collect()
    };
    let mut lines: Vec<Vec<_>> =
        route_lines(level, inputs, &[]).into_iter().map(in_tiles).collect();
    lines.iter_mut().for_each(Vec::dedup);
    (Film::Platform(entry.clone().into(), states), lines)
}

impl Desk {
    pub(super) fn scrubber(&mut self, ui: &mut Ui) {
        let is_fresh = self.prover.iter().flat_map(|it| &it.judgement).any(|it| !it.is_stale);
        let solution = &mut self.solution;
        let (length, before) = (solution.length(), solution.step());
        let (rate, moment) = match &solution.film {
            None => (0.0, "no solution".to_owned()),
            Some(Film::Push(..)) if solution.tried.is_some() => (0.0, "your own moves".to_owned()),
            Some(Film::Push(..)) => (MOVES_A_SECOND, format!("step {before} of {length}")),
            Some(Film::Platform(entry, states)) => {
                let movement = entry.level.blueprint().movement;
                let charge = movement.charge.map(|it| {
                    format!(
                        ", {}% charge",
                        i64::from(states[before].charge()) * 100 / i64::from(it.full)
                    )
                });
                let seconds = movement.seconds(before as u32);
                (movement.tick_rate as f32, format!("{seconds:.2} s{}", charge.unwrap_or_default()))
            }
        };
        ui.add_enabled_ui(is_fresh && length > 0, |ui| {
            ui.horizontal(|ui| {
                let label = if solution.is_playing { "Pause" } else { "Watch" };
                if ui.add_sized([62.0, 22.0], egui::Button::new(label)).clicked() {
                    solution.tried = None;
                    solution.is_playing ^= true;
                    solution.position = if before == length { 0.0 } else { solution.position };
                }
                let mut step = solution.step();
                ui.spacing_mut().slider_width = (ui.available_width() - 150.0).max(40.0);
                let slider = ui.add(
                    Slider::new(&mut step, 0..=length.max(1)).show_value(false).trailing_fill(true),
                );
                slider.widget_info(|| egui::WidgetInfo::slider(true, step as f64, "Scrubber"));
                if slider.changed() {
                    solution.tried = None;
                    (solution.position, solution.is_playing) = (step as f32, false);
                }
                theme::aside(ui, moment);
            });
        });
        if solution.is_playing {
            solution.position += rate * ui.input(|input| input.stable_dt).min(0.1);
            match solution.film {
                // Its board takes the place of the level, which must come back to be drawn on.
                Some(Film::Push(..)) if solution.position >= length as f32 + PAUSE_AT_END => {
                    solution.rewind();
                }
                Some(Film::Push(..)) => {}
                _ => solution.is_playing = solution.step() < length,
            }
            ui.ctx().request_repaint();
        }
        if let Some(Film::Platform(entry, states)) =
            solution.film.as_ref().filter(|_| solution.step() != before)
        {
            let body = entry.level.body(&states[solution.step()]);
            self.camera.keep_in_view(super::canvas::in_tiles(&entry.level, body.centre()));
        }
    }
}
