//! Hints for paths that part sideways.

use super::{Divergence, SAME_STEP};
use crate::Position;
use levelproof_platform::Buttons;

/// How many steps show a steady speed.
const STEADY_TICKS: usize = 6;

impl Divergence<'_> {
    pub(super) fn horizontal_cause(&self) -> Option<String> {
        let onset = self.onset(|it| it.x);
        let (theirs, ours, held) = (self.theirs[onset].x, self.ours[onset].x, self.held(onset));
        let was_moving = onset > 0 && self.theirs[onset - 1].x.abs() > self.noise();
        let is_stopped = |steps: &[Position]| {
            steps
                .get(onset + 1..onset + 3)
                .is_some_and(|it| it.iter().all(|step| step.x.abs() < SAME_STEP))
        };
        let (name, button) =
            if theirs < 0.0 { ("left", Buttons::LEFT) } else { ("right", Buttons::RIGHT) };
        if held.direction() == 0 && !was_moving && theirs.abs() > ours.abs() {
            return Some(match self.aligned.logged.has(button) {
                true => format!(
                    "your player moves {name} with no direction held: something carries them, or a button is not logged"
                ),
                false => {
                    format!("your player moves {name}, and the trace has no column for `{name}`")
                }
            });
        }
        if held.has(Buttons::DASH) {
            return Some(self.speeds("dashes", [theirs, ours], "dash_speed"));
        }
        if held.direction() == 0 {
            let sooner = if theirs.abs() < ours.abs() { "sooner" } else { "later" };
            let key = if self.playback.is_grounded[onset] { "braking" } else { "air_braking" };
            return was_moving.then(|| {
                format!(
                    "when the direction is let go, your player stops {sooner} than ours{}",
                    self.see_key(key)
                )
            });
        }
        let is_still_held = (onset..onset + 3)
            .all(|it| it < self.theirs.len() && self.held(it).direction() == held.direction());
        match (is_stopped(&self.theirs), is_stopped(&self.ours)) {
            (true, false) if is_still_held => return Some("something stops your player here, and not ours: check the legend, and the collider's width".into()),
            (false, true) if is_still_held => return Some("a wall stops our player here, and not yours: check the legend, and the collider's size".into()),
            _ => {}
        }
        // Both may need a while to reach their top speeds.
        let same_hold = (onset..self.ours.len())
            .take_while(|&it| self.held(it).direction() == held.direction());
        let top_speeds = same_hold.take(240).find_map(|start| {
            let steady =
                |steps| self.steady(steps, start, |it| it.x).filter(|it| it.abs() > SAME_STEP);
            Some([steady(&self.theirs)?, steady(&self.ours)?])
        });
        match top_speeds {
            Some([theirs, ours])
                if (theirs - ours).abs() > SAME_STEP + self.aligned.resolution / 12.0 =>
            {
                Some(
                    self.tick_rate(theirs / ours)
                        .unwrap_or_else(|| self.speeds("runs", [theirs, ours], "run_speed")),
                )
            }
            _ if self.aligned.resolution > 0.0 => None,
            _ => {
                let sooner = if (theirs - ours) * f64::from(held.direction()) > 0.0 {
                    "faster"
                } else {
                    "more slowly"
                };
                let key = if self.playback.is_grounded[onset] {
                    "acceleration"
                } else {
                    "air_acceleration"
                };
                Some(format!("your player gains speed {sooner} than ours{}", self.see_key(key)))
            }
        }
    }

    /// The mean step from a tick on, if it stays the same for a while.
    fn steady(&self, steps: &[Position], start: usize, axis: fn(Position) -> f64) -> Option<f64> {
        let (first, held) = (axis(*steps.get(start)?), self.held(start).direction());
        let is_same = |&index: &usize| {
            (axis(steps[index]) - first).abs() <= self.noise()
                && self.held(index).direction() == held
        };
        let count = (start..steps.len()).take_while(is_same).count();
        let needed = if self.aligned.resolution > 0.0 { 4 * STEADY_TICKS } else { STEADY_TICKS };
        let total: f64 = steps[start..start + count].iter().map(|&step| axis(step)).sum();
        (count >= needed).then(|| total / count as f64)
    }

    /// At another rate, steps are longer by some factor, and gravity's change to them by its
    /// square.
    fn tick_rate(&self, factor: f64) -> Option<String> {
        let gravity_of = |steps: &[Position]| {
            let changes = steps.windows(2).map(|pair| pair[1].y - pair[0].y);
            let mut gravities: Vec<_> = changes.filter(|&change| change > 1e-3).collect();
            gravities.sort_by(f64::total_cmp);
            gravities.get(gravities.len() / 2).copied()
        };
        let is_square =
            (gravity_of(&self.theirs)? / gravity_of(&self.ours)? / (factor * factor) - 1.0).abs()
                < 0.03;
        (is_square && (factor - 1.0).abs() > 0.1).then(|| {
            let (theirs, ours) = ((self.rate() / factor).round(), self.rate());
            format!("the trace seems to have {theirs} rows a second, and we run {ours} ticks: see `tick_rate`")
        })
    }
}
