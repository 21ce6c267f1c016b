//! Hints for paths that part up or down.

use super::{Divergence, SAME_STEP};
use crate::Position;
use crate::pixels::pixels;
use levelproof_platform::Buttons;

impl Divergence<'_> {
    pub(super) fn vertical_cause(&self) -> Option<String> {
        let onset = self.onset(|it| it.y);
        let before = onset.checked_sub(1).map_or(0.0, |index| self.ours[index].y);
        let (theirs, ours) = (self.theirs[onset].y, self.ours[onset].y);
        let gravity = pixels(self.level.blueprint().movement.gravity);
        // A landing also ends a fall, but sends nobody upward.
        let takes_off = |step: f64| step < before.min(0.0) - 2.0 * gravity - self.noise();
        let was_grounded = onset == 0 || self.playback.is_grounded[onset - 1];
        match (takes_off(theirs), takes_off(ours)) {
            (true, true) => Some(self.take_off(onset)),
            (true, false) => Some(self.jump_only_in_trace(onset, was_grounded)),
            (false, true) => Some(self.jump_only_in_ours(onset, was_grounded)),
            (false, false) => self.contact(onset, before).or_else(|| self.flight(onset, before)),
        }
    }

    /// The first step of a jump has a tick of gravity in it, so a wrong gravity shows there too.
    fn take_off(&self, onset: usize) -> String {
        let gravities = self.gravities(onset + 1).filter(|_| self.aligned.resolution == 0.0);
        let [theirs, ours] = [self.theirs[onset].y, self.ours[onset].y];
        match gravities {
            Some(gravities)
                if ((theirs - gravities[0]) - (ours - gravities[1])).abs() <= SAME_STEP =>
            {
                self.gravity(gravities, "gravity")
            }
            // A controller may leave gravity out of that step.
            Some(gravities) if self.level.blueprint().controller.is_none() => {
                self.speeds("jumps", [theirs - gravities[0], ours - gravities[1]], "jump_speed")
            }
            _ => {
                let faster = if theirs < ours { "faster" } else { "more slowly" };
                format!("your player takes off {faster} than ours{}", self.see_key("jump_speed"))
            }
        }
    }

    fn jump_only_in_trace(&self, onset: usize, was_grounded: bool) -> String {
        let is_pressed =
            (onset.saturating_sub(12)..=onset).any(|it| self.held(it).has(Buttons::JUMP));
        let has_just_left = (onset.saturating_sub(20)..onset)
            .rfind(|&it| self.playback.is_grounded[it])
            .is_some_and(|last| self.ours[last + 1..onset].iter().all(|step| step.y >= 0.0));
        if !is_pressed && self.held(onset).has(Buttons::UP) {
            "your player rises when up is held: if that is your jump button, call its column `jump`"
                .into()
        } else if !self.aligned.logged.has(Buttons::JUMP) {
            "your player jumps here, and the trace has no column for `jump`".into()
        } else if !is_pressed {
            "your player is thrown upward with no jump held, as by a spring or a slope that the legend lacks".into()
        } else if was_grounded {
            format!(
                "your player jumps on a press that came before the landing, and ours does not{}",
                self.see_key("jump_buffer")
            )
        } else if has_just_left {
            format!(
                "your player jumps after leaving the ledge, and ours cannot{}",
                self.see_key("coyote_time")
            )
        } else {
            format!(
                "your player jumps in the air or off a wall, and ours cannot{}",
                self.see_key("air_jumps` and `wall_jump")
            )
        }
    }

    fn jump_only_in_ours(&self, onset: usize, was_grounded: bool) -> String {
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
                self.see_key("coyote_time` and `air_jumps")
            )
        } else if is_press {
            "our player jumps here, and yours does not: check which button the `jump` column logs"
                .into()
        } else {
            format!(
                "our player takes off on an earlier press or a spring, and yours does not{}",
                self.see_key("jump_buffer")
            )
        }
    }

    /// One player meets a floor or a ceiling, and the other does not.
    fn contact(&self, onset: usize, before: f64) -> Option<String> {
        let rests = |steps: &[Position]| {
            steps
                .get(onset + 1..onset + 4)
                .is_some_and(|it| it.iter().all(|step| step.y.abs() < SAME_STEP))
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
    fn gravities(&self, index: usize) -> Option<[f64; 2]> {
        let gravity_of = |steps: &[Position]| Some(steps.get(index)?.y - steps[index - 1].y);
        Some([gravity_of(&self.theirs)?, gravity_of(&self.ours)?])
    }

    fn gravity(&self, gravities: [f64; 2], key: &str) -> String {
        let [theirs, ours] =
            gravities.map(|gravity_of| (gravity_of * self.rate() * self.rate()).round() + 0.0);
        format!("your gravity is {theirs} px/s² here, and ours is {ours}{}", self.see_key(key))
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
                self.see_key("jump_cut")
            ));
        }
        if self.aligned.resolution > 0.0 {
            return None;
        }
        // The first step that is unlike may be only partly so.
        let gravities = self.gravities(onset + 1)?;
        let [theirs, ours] = [self.theirs[onset + 1].y, self.ours[onset + 1].y];
        let is_capped = gravities.map(|gravity_of| gravity_of.abs() < 1e-3);
        match is_capped {
            [true, _] if theirs < 0.0 => Some(
                "your player rises at a steady speed here, and ours does not: a controller can describe that"
                    .into(),
            ),
            [true, false] if theirs > 0.0 => Some(format!(
                "your player falls no faster than {} px/s{}",
                (theirs * self.rate()).round(),
                self.see_key("max_fall_speed")
            )),
            [_, true] if ours > 0.0 && theirs > ours => Some(format!(
                "our player falls no faster than {} px/s, and yours does{}",
                (ours * self.rate()).round(),
                self.see_key("max_fall_speed")
            )),
            [false, false]
                if gravities.iter().all(|&gravity_of| gravity_of > 0.0) && (gravities[0] - gravities[1]).abs() > 1e-3 =>
            {
                // If a rise before it was alike, only the fall is not.
                let has_risen = self.ours[..onset].iter().any(|step| step.y < -1.0);
                Some(self.gravity(
                    gravities,
                    if theirs > 0.0 && has_risen { "fall_gravity" } else { "gravity" },
                ))
            }
            _ => None,
        }
    }
}
