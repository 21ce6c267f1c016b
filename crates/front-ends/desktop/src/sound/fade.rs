//! The curves by which music and ambience fade.

use kira::{Easing, StartTime, Tween};
use levelproof_game::devices::mix::MUSIC_FADE;

// Fades run in decibels, where two straight lines would leave a hole in the middle.
pub(super) const FADE_IN: Tween = fade(Easing::OutPowi(4));
pub(super) const FADE_OUT: Tween = fade(Easing::InPowi(3));

const fn fade(easing: Easing) -> Tween {
    Tween { start_time: StartTime::Immediate, duration: MUSIC_FADE, easing }
}
