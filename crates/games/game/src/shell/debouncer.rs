//! Keeps a press from answering a screen that the player has not had time to see.
//!
//! After a screen that the player opened, only a second press of the same kind is in doubt: the
//! same key, or a tap in the same place. Any other shows that they know where they are. A screen
//! that opens by itself, as after a win, comes while they are still pressing things, so every
//! answer waits.

use crate::controls::{Command, InputSource};

/// The longest gap of a double press of a key, in milliseconds.
const KEY_TIME: u64 = 300;
/// The longest gap of a double tap or click, and the time that it takes to notice an unexpected
/// screen.
const TAP_TIME: u64 = 450;
/// A finger that goes on drumming is held off for this long at most.
const LONGEST: u64 = 1_500;

#[derive(Clone, PartialEq)]
pub(super) enum Press {
    Button(InputSource),
    /// In the window's pixels.
    Tap((i32, i32)),
}

/// Drops the presses that come too soon after a change of screen.
#[derive(Default)]
pub(super) struct Debouncer {
    /// The last press that was let through.
    last: Option<Press>,
    lockout: Option<Lockout>,
}

/// The time after a change of screen in which presses are in doubt.
struct Lockout {
    is_unexpected: bool,
    began: u64,
    ends: u64,
}

impl Debouncer {
    pub(super) fn begin(&mut self, is_unexpected: bool, now: u64) {
        let is_key = !is_unexpected && matches!(self.last, Some(Press::Button(_)));
        let ends = now + if is_key { KEY_TIME } else { TAP_TIME };
        self.lockout = Some(Lockout { is_unexpected, began: now, ends });
    }

    pub(super) fn ends(&self) -> Option<u64> {
        self.lockout.as_ref().map(|lockout| lockout.ends)
    }

    /// Only this ends a lockout by time. A press that waited out a slow frame comes with a late
    /// time, but it comes before that frame's `advance`.
    pub(super) fn advance(&mut self, now: u64) {
        self.lockout.take_if(|lockout| lockout.ends <= now);
    }

    /// `effect` says what the key would do.
    pub(super) fn allows_button(&mut self, source: &InputSource, effect: KeyEffect) -> bool {
        let press = Press::Button(source.clone());
        if let Some(lockout) = &self.lockout {
            let is_repeated = self.last.as_ref() == Some(&press);
            match effect {
                KeyEffect::None if lockout.is_unexpected => return true,
                KeyEffect::Choice if lockout.is_unexpected => return false,
                KeyEffect::Choice | KeyEffect::Letter if is_repeated => return false,
                _ => self.lockout = None,
            }
        }
        self.last = Some(press);
        true
    }

    /// Taps within `reach` of each other are in one place. A screen with something to get wrong
    /// `is_question`.
    pub(super) fn allows_tap(
        &mut self,
        at: (i32, i32),
        reach: i32,
        is_question: bool,
        now: u64,
    ) -> bool {
        let is_near = |(x, y): (i32, i32)| x.abs_diff(at.0).max(y.abs_diff(at.1)) <= reach as u32;
        let is_repeated = matches!(self.last, Some(Press::Tap(last)) if is_near(last));
        if let Some(lockout) = self.lockout.as_mut().filter(|it| it.is_unexpected || is_repeated) {
            if is_question {
                lockout.ends = (now + TAP_TIME).min(lockout.began + LONGEST);
            }
            return false;
        }
        (self.last, self.lockout) = (Some(Press::Tap(at)), None);
        true
    }
}

/// What a key would do to a screen.
#[derive(Clone, Copy)]
pub(super) enum KeyEffect {
    /// It moves the player or the focus, or goes back.
    None,
    Choice,
    Letter,
}

impl KeyEffect {
    pub(super) fn of(command: Option<Command>, is_typed: bool) -> Self {
        match command {
            Some(Command::Confirm) => Self::Choice,
            _ if is_typed => Self::Letter,
            _ => Self::None,
        }
    }
}
