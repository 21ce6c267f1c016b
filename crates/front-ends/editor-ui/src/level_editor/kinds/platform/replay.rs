//! A platform level's solution, tick by tick.

use super::overlays::draw_moment;
use crate::level_editor::canvas::{Pen, in_tiles};
use crate::level_editor::playback::Replay;
use egui::Pos2;
use levelproof_editor_core::{ProvedPlatform, Review};
use levelproof_platform::{Level, Run, State};
use levelproof_render::platform::{RouteLine, route_lines};

struct PlatformReplay {
    level: Level,
    /// The start, and then the state after each tick.
    states: Vec<State>,
    lines: Vec<Vec<Pos2>>,
}

/// The most forgiving win once the review has found that, and until then the prover's.
pub fn replay(proved: &ProvedPlatform, review: Option<&Review>) -> Option<Box<dyn Replay>> {
    let inputs =
        review.and_then(|review| review.route.as_ref()).or(proved.proof.simulated_win())?;
    let level = &proved.entry.level;
    let mut states = vec![level.start()];
    Run::new(level).play(inputs, |run, _| states.push(*run.state()));
    let middles =
        |line: RouteLine| line.waypoints.iter().map(|it| in_tiles(level, it.centre)).collect();
    let mut lines: Vec<Vec<_>> = route_lines(level, inputs, &[]).into_iter().map(middles).collect();
    lines.iter_mut().for_each(Vec::dedup);
    Some(Box::new(PlatformReplay { level: level.clone(), states, lines }))
}

impl Replay for PlatformReplay {
    fn steps(&self) -> usize {
        self.states.len() - 1
    }

    fn steps_a_second(&self) -> f32 {
        self.level.blueprint().movement.tick_rate as f32
    }

    fn caption(&self, step: usize) -> String {
        let movement = self.level.blueprint().movement;
        let charge = movement.charge.map(|charge| {
            let percent = i64::from(self.states[step].charge()) * 100 / i64::from(charge.full);
            format!(", {percent}% charge")
        });
        format!("{:.2} s{}", movement.seconds(step as u32), charge.unwrap_or_default())
    }

    fn lines(&self) -> &[Vec<Pos2>] {
        &self.lines
    }

    fn camera_target(&self, step: usize) -> Option<Pos2> {
        Some(in_tiles(&self.level, self.level.body(&self.states[step]).centre()))
    }

    fn draw_step(&self, pen: &Pen, step: usize, shows_cones: bool) {
        draw_moment(pen, &self.level, &self.states[step], shows_cones);
    }
}
