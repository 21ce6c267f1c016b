//! Keeps a press from answering a screen that the player has not had time to see.
//!
//! After a screen that the player opened, only a second press of the same kind is in doubt: the same
//! key, or a tap in the same place. Any other shows that they know where they are. A screen that opens
//! by itself, as after a win, comes while they are still pressing things, so every answer waits.

use super::repeat::Holdable;
use crate::controls::Command;

/// The longest gap of a double press of a key, in milliseconds.
const KEY_TIME: u64 = 300;
/// The same for a tap or click, and the time that it takes to notice an unexpected screen.
const TAP_TIME: u64 = 450;
/// A finger that goes on drumming is held off for this long at most.
const LONGEST: u64 = 1_500;

#[derive(Clone, PartialEq)]
pub(super) enum Press {
    Button(Holdable),
    /// In the window's pixels.
    Tap((i32, i32)),
}

#[derive(Default)]
pub(super) struct Guard {
    /// The last press that was let through.
    last: Option<Press>,
    watch: Option<Watch>,
}

struct Watch {
    is_unexpected: bool,
    began: u64,
    ends: u64,
}

impl Guard {
    pub(super) fn begin(&mut self, is_unexpected: bool, now: u64) {
        let is_key = !is_unexpected && matches!(self.last, Some(Press::Button(_)));
        let ends = now + if is_key { KEY_TIME } else { TAP_TIME };
        self.watch = Some(Watch { is_unexpected, began: now, ends });
    }

    pub(super) fn ends(&self) -> Option<u64> {
        self.watch.as_ref().map(|watch| watch.ends)
    }

    /// Only this ends a watch by time. A press that waited out a slow frame comes with a late time,
    /// but it comes before that frame's `advance`.
    pub(super) fn advance(&mut self, now: u64) {
        self.watch.take_if(|watch| watch.ends <= now);
    }

    /// `answer` says what the key would do.
    pub(super) fn allows_button(&mut self, source: &Holdable, answer: Answer) -> bool {
        let press = Press::Button(source.clone());
        if let Some(watch) = &self.watch {
            let is_repeated = self.last.as_ref() == Some(&press);
            match answer {
                Answer::None if watch.is_unexpected => return true,
                Answer::Choice if watch.is_unexpected => return false,
                Answer::Choice | Answer::Letter if is_repeated => return false,
                _ => self.watch = None,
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
        if let Some(watch) = self.watch.as_mut().filter(|it| it.is_unexpected || is_repeated) {
            if is_question {
                watch.ends = (now + TAP_TIME).min(watch.began + LONGEST);
            }
            return false;
        }
        (self.last, self.watch) = (Some(Press::Tap(at)), None);
        true
    }
}

/// What a key would do to a screen.
#[derive(Clone, Copy)]
pub(super) enum Answer {
    /// It moves the player or the focus, or goes back.
    None,
    Choice,
    Letter,
}

impl Answer {
    pub(super) fn of(command: Option<Command>, is_typed: bool) -> Self {
        match command {
            Some(Command::Confirm) => Self::Choice,
            _ if is_typed => Self::Letter,
            _ => Self::None,
        }
    }
}
