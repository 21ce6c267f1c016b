//! The settings file.

use super::file::Versioned;
use crate::controls::Bindings;
use crate::phrases::Language;
use levelproof_recording::Assists;
use serde::{Deserialize, Serialize};

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The loudness of sounds, from 0 to 10.
    pub sound: u8,
    /// The loudness of music, from 0 to 10.
    pub music: u8,
    /// Whether the window covers the display.
    pub fullscreen: bool,
    pub(crate) reduced_motion: bool,
    /// Until one is chosen, the system's is used.
    pub(crate) language: Option<Language>,
    pub(crate) keys: Bindings,
    pub(crate) assists: AssistSettings,
}

/// What makes a platform level easier, and what is shown beside it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct AssistSettings {
    /// The ticks played in a second, as a percentage of the game's own rate.
    speed: u8,
    pub(crate) no_drain: bool,
    pub(crate) harmless_watchers: bool,
    pub(crate) route: bool,
    pub(crate) ghost: bool,
    pub(crate) timer: bool,
}

impl AssistSettings {
    const MIN_SPEED: u8 = 30;
    const FULL_SPEED: u8 = 100;

    pub(crate) fn speed(self) -> u8 {
        self.speed.clamp(Self::MIN_SPEED, Self::FULL_SPEED)
    }

    /// The assists that make a run count as assisted.
    pub(crate) fn in_play(self) -> Assists {
        let Self { no_drain, harmless_watchers, route, .. } = self;
        Assists {
            no_drain,
            reserve: no_drain,
            harmless_watchers,
            slow: self.speed() < Self::FULL_SPEED,
            route,
        }
    }

    pub(crate) fn turn_speed(&mut self, turn: i32) {
        self.speed = self.speed().saturating_add_signed(10 * turn as i8);
        self.speed = self.speed();
    }
}

impl Default for AssistSettings {
    fn default() -> Self {
        Self {
            speed: Self::FULL_SPEED,
            no_drain: false,
            harmless_watchers: false,
            route: false,
            ghost: true,
            timer: true,
        }
    }
}

impl Versioned for Settings {
    const FORMAT: i64 = 1;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: 8,
            music: 6,
            fullscreen: false,
            reduced_motion: false,
            language: None,
            keys: Bindings::default(),
            assists: AssistSettings::default(),
        }
    }
}
