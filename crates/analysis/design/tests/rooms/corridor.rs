//! The first sweep, which Watcher Hall and the slice both have.

use crate::support::*;
use levelproof_platform::*;

/// Seven lit tiles under a Watcher, parted by three of shadow.
pub struct Corridor<'a> {
    stage: &'a Milestone,
    watcher: usize,
    onward: Buttons,
    /// The last shadow before the light.
    entrance: Cell,
    alcove: Cell,
    /// The first shadow after it.
    end: Cell,
}

impl<'a> Corridor<'a> {
    pub fn find(stage: &'a Milestone, room: Area, onward: Buttons) -> Self {
        let watcher = stage.watcher_in(room);
        let alcove = stage.ground_under(stage.eye(watcher)).unwrap();
        assert!(!stage.is_lit(alcove) && stage.stretch(alcove).len() == 3);
        let [left, right] = [-2, 2].map(|side| stage.stretch(beside(alcove, side)));
        assert!(left.len() + right.len() == 7 && left.len().abs_diff(right.len()) == 1);
        let mut ends = [left.start - 1, right.end].map(|column| Cell { column, ..alcove });
        ends.rotate_left((onward == Buttons::LEFT).into());
        Self { stage, watcher, onward, entrance: ends[0], alcove, end: ends[1] }
    }

    /// The first step into light shows the warning, and nobody dies of it.
    pub fn entrance_is_safe(&self) {
        let (level, mut state) = (&self.stage.level, self.stage.standing(self.entrance));
        while !state.is_lit() {
            level.step(&mut state, self.onward);
        }
        let waited = (0..300).map(|ticks| self.stage.wait(state, ticks).unwrap());
        assert!(waited.map(|state| state.warning(self.watcher)).max().unwrap() >= 6);
    }

    pub fn both_halves_take_timing(&self) {
        for (from, to) in [(self.entrance, self.alcove), (self.alcove, self.end)] {
            self.stage.assert_takes_timing(self.watcher, self.stage.standing(from), to);
        }
    }

    /// The cone passes over the alcove, so that only its shadow makes it a place to wait.
    pub fn alcove_hides(&self) {
        let waiting = self.stage.standing(self.alcove);
        assert!(self.stage.is_watched(self.watcher, self.alcove));
        assert_eq!(self.stage.wait(waiting, 300).err(), None);
        let lamp = Light { area: area(self.alcove), name: None, pulse: None };
        let lit = self.stage.altered(|plan| plan.lights.push(lamp));
        let end = play(&lit, waiting, &held(Buttons::NONE, 300));
        assert_eq!(end, Err(Death::Watcher(self.watcher)));
    }

    /// For each moment to set off, the warning on the tick before the alcove, or the death.
    pub fn runs_to_alcove(&self) -> Vec<Result<u8, Death>> {
        let (level, from) = (&self.stage.level, self.stage.standing(self.entrance));
        let run = |delay| {
            let mut state = self.stage.wait(from, delay).unwrap();
            loop {
                let before = state;
                state = play(level, state, &held(self.onward, 1))?;
                if before.is_lit() && !state.is_lit() {
                    assert_eq!(state.warning(self.watcher), 0);
                    return Ok(before.warning(self.watcher));
                }
            }
        };
        (0..self.stage.plan().watchers[self.watcher].period).map(run).collect()
    }

    /// A player just past the alcove, in the light, with this much of a warning run out.
    pub fn caught(&self, warning: u8) -> State {
        let (level, mut state) = (&self.stage.level, self.stage.standing(self.alcove));
        while !state.is_lit() {
            level.step(&mut state, self.onward);
        }
        while state.warning(self.watcher) < warning {
            assert_eq!(level.step(&mut state, Buttons::NONE), Outcome::Alive);
        }
        state
    }
}
