//! Hostile Watchers and their cones. The simulation is asked about each pixel, so cones are exact.

use super::mask::Mask;
use super::pen::around;
use super::scene::Scene;
use super::sheets::{ALARM, ROSE, Sprite, faded};
use super::view::pixels;
use crate::Canvas;
use levelproof_platform::{Point, Watcher};

/// The times at which a Watcher comes nearest to facing a point, which saves trying every tick.
fn best_clocks(watcher: &Watcher, (x, y): Point) -> impl Iterator<Item = u32> {
    let bearing = f64::from(x - watcher.eye.0).atan2(f64::from(y - watcher.eye.1)).to_degrees();
    let [from, to] = watcher.sweep.map(f64::from);
    let half_period = f64::from(watcher.period) / 2.0;
    [0.0, -360.0, 360.0].into_iter().map(move |turn| {
        let share = if from == to { 0.0 } else { (bearing + turn - from) / (to - from) };
        (share.clamp(0.0, 1.0) * half_period).round() as u32
    })
}

impl Scene<'_> {
    fn sight_mask(&self, watcher: &Watcher, is_seen: impl Fn(Point) -> bool) -> Mask {
        let bounds = self.view.rect(watcher.reach()).within(self.view.bounds().inset(-1, -1));
        let seen = pixels(bounds).filter(|&at| is_seen(self.view.point(at)));
        Mask::new(bounds, seen.map(|at| around(at, 0)))
    }

    /// Whether a warning is in the bright half of its pulse.
    fn is_flashing(&self, watcher: usize) -> bool {
        let warning = self.run.state().warning(watcher);
        warning > 0 && warning % 12 < 7
    }

    pub(super) fn draw_cones(&self, canvas: &mut Canvas) {
        for (index, watcher) in self.plan().watchers.iter().enumerate() {
            let reach = self.view.rect(watcher.reach());
            if self.is_still {
                let swept = self.sight_mask(watcher, |point| {
                    best_clocks(watcher, point).any(|clock| self.level.sees(index, point, clock))
                });
                canvas.paint(reach, |at @ (x, y)| match swept.has(at) {
                    false => None,
                    true if swept.is_edge(at) => Some(faded(ALARM, 200)),
                    true => Some(faded(ALARM, if (x - y) % 6 == 0 { 100 } else { 24 })),
                });
            }
            let clock = self.run.state().clock();
            let cone = self.sight_mask(watcher, |point| self.level.sees(index, point, clock));
            let (edge, alpha) = if self.is_flashing(index) { (ROSE, 180) } else { (ALARM, 90) };
            canvas.paint(reach, |at| {
                cone.has(at).then(|| if cone.is_edge(at) { edge } else { faded(ALARM, alpha) })
            });
        }
    }

    pub(super) fn draw_watchers(&self, canvas: &mut Canvas) {
        for (index, watcher) in self.plan().watchers.iter().enumerate() {
            let (x, y) = self.view.pixel(watcher.eye);
            Sprite::WATCHER.variant(self.is_flashing(index)).centre(canvas, (x, y));
            let (across, down) =
                watcher.degrees_at(self.run.state().clock()).to_radians().sin_cos();
            let pupil = (x + (across * 2.0).round() as i32, y + (down * 1.4).round() as i32);
            Sprite::PUPIL.centre(canvas, pupil);
        }
    }
}
