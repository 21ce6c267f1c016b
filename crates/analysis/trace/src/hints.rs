//! The likely cause of a difference, from the steps that each player makes as the paths part.
//!
//! A hint that is wrong costs more time than none, so each asks for plain evidence.

use crate::comparison::{Ending, Playback};
use crate::pixels::pixels;
use crate::{Position, Recording};
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Buttons, Death, Level};

/// No player goes farther in a tick, in pixels, unless the game moves them.
pub(crate) const LONGEST_STEP: f64 = 48.0;
/// Steps that differ by less, in pixels, are the same.
const SAME: f64 = 0.02;
/// How many steps show a steady speed.
const STEADY_TICKS: usize = 6;

/// `index` is the first tick that is past the tolerance.
pub(crate) fn likely_cause(
    entry: &PlatformEntry,
    recording: &Recording,
    playback: &Playback,
    index: usize,
) -> Option<String> {
    let theirs = recording.samples.iter().map(|sample| sample.feet);
    let scene = Scene {
        level: &entry.level,
        has_keys: entry.game.settings.scripted().is_none_or(|it| it.built_in().is_some()),
        recording,
        playback,
        theirs: steps(playback.start, theirs),
        ours: steps(playback.start, playback.feet.iter().copied()),
        index,
    };
    let gap = recording.samples[index].feet - playback.feet[index];
    let along = || if gap.x.abs() > gap.y.abs() { scene.across() } else { scene.upright() };
    scene.death().or_else(|| scene.leap()).or_else(|| scene.uneven_ticks()).or_else(along)
}

fn steps(start: Position, path: impl Iterator<Item = Position>) -> Vec<Position> {
    path.scan(start, |last, at| Some(at - std::mem::replace(last, at))).collect()
}

struct Scene<'a> {
    level: &'a Level,
    /// Whether `[movement]` sets the movement, as it does not for a designer's own script.
    has_keys: bool,
    recording: &'a Recording,
    playback: &'a Playback,
    /// The step of each tick.
    theirs: Vec<Position>,
    ours: Vec<Position>,
    index: usize,
}

impl Scene<'_> {
    fn held(&self, index: usize) -> Buttons {
        self.recording.samples[index].buttons
    }

    fn rate(&self) -> f64 {
        self.level.blueprint().movement.tick_rate.into()
    }

    /// Whole pixels make each step up to one longer or shorter.
    fn noise(&self) -> f64 {
        self.recording.grain + SAME
    }

    /// The first of the ticks, up to the one that differs, on each of which the steps are unlike.
    fn onset(&self, axis: fn(Position) -> f64) -> usize {
        let is_alike =
            |&index: &usize| axis(self.theirs[index] - self.ours[index]).abs() <= self.noise();
        // The trace's first step is from our start, which may not be quite its own.
        (0..self.index).rfind(is_alike).map_or(self.index.min(1), |index| index + 1)
    }

    /// The two speeds in a sentence, and the key that sets ours.
    fn speeds(&self, doing: &str, [theirs, ours]: [f64; 2], key: &str) -> String {
        let [theirs, ours] = [theirs, ours].map(|step| (step.abs() * self.rate()).round());
        format!("your player {doing} at {theirs} px/s, and ours at {ours}{}", self.see(key))
    }

    fn see(&self, key: &str) -> String {
        if self.has_keys { format!(": see `{key}`") } else { String::new() }
    }

    fn death(&self) -> Option<String> {
        let Some(Ending::WeDie(death)) = self.playback.ending else { return None };
        let cause = match death {
            Death::Spikes => "on spikes",
            Death::Drained => "with no charge",
            Death::Watcher(_) => "in a Watcher's sight",
            Death::Piece(_) | Death::Pit => "on an enemy or a hazard",
        };
        (self.index + 1 == self.playback.feet.len()).then(|| {
            format!(
                "our player dies {cause} here, and yours goes on: check its box, and the collider"
            )
        })
    }

    fn leap(&self) -> Option<String> {
        let [theirs, ours] =
            [&self.theirs, &self.ours].map(|it| it[self.index].length() > LONGEST_STEP);
        match (theirs, ours) {
            (true, false) => Some(
                "your game moves the player here, as for a death or a door, and ours does not"
                    .into(),
            ),
            (false, true) => {
                Some("our player dies or takes a portal here, and yours does not".into())
            }
            _ => None,
        }
    }

    /// At a steady run on the flat, steps that go up and down come of a time step that does.
    fn uneven_ticks(&self) -> Option<String> {
        const SPAN: usize = 16;
        let wavers = |start: usize| {
            let steps = &self.theirs[start..start + SPAN];
            let is_running = (start..start + SPAN).all(|index| {
                let direction = f64::from(self.held(index).direction());
                self.held(index) == self.held(start) && self.theirs[index].x * direction > 0.0
            });
            let changes = steps.windows(2).map(|pair| pair[1].x - pair[0].x);
            let changes: Vec<_> = changes.filter(|change| change.abs() > self.noise()).collect();
            let turns = changes.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
            is_running && turns >= SPAN / 3
        };
        (1..self.theirs.len().saturating_sub(SPAN).min(self.index + 4 * SPAN)).any(wavers).then(|| {
            "your player's steps are uneven at a steady run, so the rows are not ticks of one length: \
             record with a fixed time step"
                .into()
        })
    }

    /// The mean step from a tick on, if it stays the same for a while.
    fn steady(&self, steps: &[Position], start: usize, axis: fn(Position) -> f64) -> Option<f64> {
        let (first, held) = (axis(*steps.get(start)?), self.held(start).direction());
        let is_same = |&index: &usize| {
            (axis(steps[index]) - first).abs() <= self.noise()
                && self.held(index).direction() == held
        };
        let count = (start..steps.len()).take_while(is_same).count();
        let needed = if self.recording.grain > 0.0 { 4 * STEADY_TICKS } else { STEADY_TICKS };
        let total: f64 = steps[start..start + count].iter().map(|&step| axis(step)).sum();
        (count >= needed).then(|| total / count as f64)
    }

    fn across(&self) -> Option<String> {
        let onset = self.onset(|it| it.x);
        let (theirs, ours, held) = (self.theirs[onset].x, self.ours[onset].x, self.held(onset));
        let was_moving = onset > 0 && self.theirs[onset - 1].x.abs() > self.noise();
        let is_stopped = |steps: &[Position]| {
            steps
                .get(onset + 1..onset + 3)
                .is_some_and(|it| it.iter().all(|step| step.x.abs() < SAME))
        };
        let (name, button) =
            if theirs < 0.0 { ("left", Buttons::LEFT) } else { ("right", Buttons::RIGHT) };
        if held.direction() == 0 && !was_moving && theirs.abs() > ours.abs() {
            return Some(match self.recording.logged.has(button) {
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
                    self.see(key)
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
            let steady = |steps| self.steady(steps, start, |it| it.x).filter(|it| it.abs() > SAME);
            Some([steady(&self.theirs)?, steady(&self.ours)?])
        });
        match top_speeds {
            Some([theirs, ours]) if (theirs - ours).abs() > SAME + self.recording.grain / 12.0 => {
                Some(
                    self.tick_rate(theirs / ours)
                        .unwrap_or_else(|| self.speeds("runs", [theirs, ours], "run_speed")),
                )
            }
            _ if self.recording.grain > 0.0 => None,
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
                Some(format!("your player gains speed {sooner} than ours{}", self.see(key)))
            }
        }
    }

    /// At another rate, steps are longer by some factor, and gravity's change to them by its square.
    fn tick_rate(&self, factor: f64) -> Option<String> {
        let pull = |steps: &[Position]| {
            let changes = steps.windows(2).map(|pair| pair[1].y - pair[0].y);
            let mut pulls: Vec<_> = changes.filter(|&change| change > 1e-3).collect();
            pulls.sort_by(f64::total_cmp);
            pulls.get(pulls.len() / 2).copied()
        };
        let is_square =
            (pull(&self.theirs)? / pull(&self.ours)? / (factor * factor) - 1.0).abs() < 0.03;
        (is_square && (factor - 1.0).abs() > 0.1).then(|| {
            let (theirs, ours) = ((self.rate() / factor).round(), self.rate());
            format!("the trace seems to have {theirs} rows a second, and we run {ours} ticks: see `tick_rate`")
        })
    }

    fn upright(&self) -> Option<String> {
        let onset = self.onset(|it| it.y);
        let before = onset.checked_sub(1).map_or(0.0, |index| self.ours[index].y);
        let (theirs, ours) = (self.theirs[onset].y, self.ours[onset].y);
        let gravity = pixels(self.level.blueprint().movement.gravity);
        // A landing also ends a fall, but sends nobody upward.
        let takes_off = |step: f64| step < before.min(0.0) - 2.0 * gravity - self.noise();
        let was_grounded = onset == 0 || self.playback.is_grounded[onset - 1];
        match (takes_off(theirs), takes_off(ours)) {
            (true, true) => Some(self.take_off(onset)),
            (true, false) => Some(self.lone_jump(onset, was_grounded)),
            (false, true) => Some(self.missed_jump(onset, was_grounded)),
            (false, false) => self.contact(onset, before).or_else(|| self.flight(onset, before)),
        }
    }

    /// The first step of a jump has a tick of gravity in it, so a wrong gravity shows there too.
    fn take_off(&self, onset: usize) -> String {
        let pulls = self.pulls(onset + 1).filter(|_| self.recording.grain == 0.0);
        let [theirs, ours] = [self.theirs[onset].y, self.ours[onset].y];
        match pulls {
            Some(pulls) if ((theirs - pulls[0]) - (ours - pulls[1])).abs() <= SAME => {
                self.gravity(pulls, "gravity")
            }
            // A controller may leave gravity out of that step.
            Some(pulls) if self.level.blueprint().controller.is_none() => {
                self.speeds("jumps", [theirs - pulls[0], ours - pulls[1]], "jump_speed")
            }
            _ => {
                let faster = if theirs < ours { "faster" } else { "more slowly" };
                format!("your player takes off {faster} than ours{}", self.see("jump_speed"))
            }
        }
    }

    fn lone_jump(&self, onset: usize, was_grounded: bool) -> String {
        let is_pressed =
            (onset.saturating_sub(12)..=onset).any(|it| self.held(it).has(Buttons::JUMP));
        let has_just_left = (onset.saturating_sub(20)..onset)
            .rfind(|&it| self.playback.is_grounded[it])
            .is_some_and(|last| self.ours[last + 1..onset].iter().all(|step| step.y >= 0.0));
        if !is_pressed && self.held(onset).has(Buttons::UP) {
            "your player rises when up is held: if that is your jump button, call its column `jump`"
                .into()
        } else if !self.recording.logged.has(Buttons::JUMP) {
            "your player jumps here, and the trace has no column for `jump`".into()
        } else if !is_pressed {
            "your player is thrown upward with no jump held, as by a spring or a slope that the legend lacks".into()
        } else if was_grounded {
            format!(
                "your player jumps on a press that came before the landing, and ours does not{}",
                self.see("jump_buffer")
            )
        } else if has_just_left {
            format!(
                "your player jumps after leaving the ledge, and ours cannot{}",
                self.see("coyote_time")
            )
        } else {
            format!(
                "your player jumps in the air or off a wall, and ours cannot{}",
                self.see("air_jumps` and `wall_jump")
            )
        }
    }

    fn missed_jump(&self, onset: usize, was_grounded: bool) -> String {
        let is_late = self
            .theirs
            .get(onset + 1)
            .is_some_and(|next| (next.y - self.ours[onset].y).abs() < 1.0);
        let is_press = self.held(onset).has(Buttons::JUMP)
            && (onset == 0 || !self.held(onset - 1).has(Buttons::JUMP));
        if is_late {
            "your player jumps a tick after ours: your code may move first, and read the button after".into()
        } else if !was_grounded {
            format!(
                "our player jumps in the air here, and yours does not{}",
                self.see("coyote_time` and `air_jumps")
            )
        } else if is_press {
            "our player jumps here, and yours does not: check which button the `jump` column logs"
                .into()
        } else {
            format!(
                "our player takes off on an earlier press or a spring, and yours does not{}",
                self.see("jump_buffer")
            )
        }
    }

    /// One player meets a floor or a ceiling, and the other does not.
    fn contact(&self, onset: usize, before: f64) -> Option<String> {
        let rests = |steps: &[Position]| {
            steps
                .get(onset + 1..onset + 4)
                .is_some_and(|it| it.iter().all(|step| step.y.abs() < SAME))
        };
        let is_bumped = |steps: &[Position]| {
            before < -1.0 - self.noise()
                && self.held(onset).has(Buttons::JUMP)
                && steps.get(onset + 1).is_some_and(|step| step.y >= 0.0)
        };
        let falls_on = |steps: &[Position]| {
            steps.get(onset + 1..onset + 4).is_some_and(|it| it.iter().all(|step| step.y >= 0.0))
        };
        let hint = match [&self.theirs, &self.ours]
            .map(|steps| (rests(steps), is_bumped(steps), falls_on(steps)))
        {
            [(true, ..), (false, _, true)] => {
                "your player stands here, and ours falls: check the legend, and the collider's width"
            }
            [(false, _, true), (true, ..)] => {
                "our player stands here, and yours falls: check the legend, and the collider's width"
            }
            [(_, true, _), (_, false, _)] => {
                "your player meets a ceiling here, and ours does not: check the legend, and the collider's height"
            }
            [(_, false, _), (_, true, _)] => {
                "our player meets a ceiling here, and yours does not: check the legend, and the collider's height"
            }
            _ => return None,
        };
        Some(hint.into())
    }

    /// What gravity adds to each player's step on a tick.
    fn pulls(&self, index: usize) -> Option<[f64; 2]> {
        let pull = |steps: &[Position]| Some(steps.get(index)?.y - steps[index - 1].y);
        Some([pull(&self.theirs)?, pull(&self.ours)?])
    }

    fn gravity(&self, pulls: [f64; 2], key: &str) -> String {
        let [theirs, ours] = pulls.map(|pull| (pull * self.rate() * self.rate()).round() + 0.0);
        format!("your gravity is {theirs} px/s² here, and ours is {ours}{}", self.see(key))
    }

    fn flight(&self, onset: usize, before: f64) -> Option<String> {
        let is_release = onset > 0
            && self.held(onset - 1).has(Buttons::JUMP)
            && !self.held(onset).has(Buttons::JUMP);
        if is_release && before < 0.0 {
            let is_tap = onset < 2 || !self.held(onset - 2).has(Buttons::JUMP);
            let is_higher = self.theirs[onset].y < self.ours[onset].y;
            let advice = match is_tap && is_higher {
                true => {
                    "; or the trace logs only the press, and should log 1 for as long as jump is held"
                }
                false => "",
            };
            let less = if is_higher { "less" } else { "more" };
            return Some(format!(
                "letting go of jump slows your player {less} than ours{}{advice}",
                self.see("jump_cut")
            ));
        }
        if self.recording.grain > 0.0 {
            return None;
        }
        // The first step that is unlike may be only partly so.
        let pulls = self.pulls(onset + 1)?;
        let [theirs, ours] = [self.theirs[onset + 1].y, self.ours[onset + 1].y];
        let is_capped = pulls.map(|pull| pull.abs() < 1e-3);
        match is_capped {
            [true, _] if theirs < 0.0 => Some(
                "your player rises at a steady speed here, and ours does not: a controller can describe that"
                    .into(),
            ),
            [true, false] if theirs > 0.0 => Some(format!(
                "your player falls no faster than {} px/s{}",
                (theirs * self.rate()).round(),
                self.see("max_fall_speed")
            )),
            [_, true] if ours > 0.0 && theirs > ours => Some(format!(
                "our player falls no faster than {} px/s, and yours does{}",
                (ours * self.rate()).round(),
                self.see("max_fall_speed")
            )),
            [false, false]
                if pulls.iter().all(|&pull| pull > 0.0) && (pulls[0] - pulls[1]).abs() > 1e-3 =>
            {
                // If a rise before it was alike, only the fall is not.
                let has_risen = self.ours[..onset].iter().any(|step| step.y < -1.0);
                Some(self.gravity(
                    pulls,
                    if theirs > 0.0 && has_risen { "fall_gravity" } else { "gravity" },
                ))
            }
            _ => None,
        }
    }
}
