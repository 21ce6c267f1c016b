//! A platform run as its inputs. A save, a best run and its ghost are each one of these.
//!
//! It is spelled as `levelproof replay` spells inputs, with marks such as `@retry` for what only
//! the pause menu can do.

use levelproof_platform::{Buttons, Input, Inputs};
use std::fmt;

/// The assists that are in use. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Assists {
    pub no_drain: bool,
    /// Whether a dash that would take the last of the charge leaves one unit. The game turns it on
    /// with `no_drain`. It is a flag of its own so that a replay without it replays as it was
    /// played.
    pub reserve: bool,
    pub harmless_watchers: bool,
    pub slow: bool,
    pub route: bool,
}

impl Assists {
    fn flags(&mut self) -> [(&'static str, &mut bool); 5] {
        [
            ("no-drain", &mut self.no_drain),
            ("reserve", &mut self.reserve),
            ("harmless-watchers", &mut self.harmless_watchers),
            ("slow", &mut self.slow),
            ("route", &mut self.route),
        ]
    }
}

/// Something that changes a platform run.
#[derive(Clone, Debug, PartialEq)]
pub enum ReplayEvent {
    /// Buttons, held for so many ticks.
    Hold(Buttons, u32),
    /// The right word, at a terminal.
    Submit(String),
    /// Back to the last checkpoint.
    Retry,
    /// The assists in use from here on.
    Assist(Assists),
}

/// A platform run from its start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    /// Its events, in order.
    pub events: Vec<ReplayEvent>,
}

impl ReplayEvent {
    /// How many ticks it lasts. Only a hold takes any time.
    pub(crate) fn ticks(&self) -> u64 {
        if let Self::Hold(_, ticks) = self { u64::from(*ticks) } else { 0 }
    }

    /// Whether it makes a run an assisted one, when these assists are in use.
    pub(crate) fn is_assisted_by(&self, assists: Assists) -> bool {
        matches!(self, Self::Hold(..)) && assists != Assists::default()
    }

    /// Merges the next event into this one if it only continues it, and says whether it did.
    pub(crate) fn absorb(&mut self, next: &Self) -> bool {
        match (self, next) {
            (Self::Hold(last, ticks), Self::Hold(buttons, more)) if last == buttons => {
                *ticks += more;
                true
            }
            (last, next) => *last == Self::Retry && *next == Self::Retry,
        }
    }
}

impl Replay {
    /// Adds to the end.
    pub fn push(&mut self, event: ReplayEvent) {
        if !self.events.last_mut().is_some_and(|last| last.absorb(&event)) {
            self.events.push(event);
        }
    }

    /// Whether any tick of it is played with an assist, which is what [`Playthrough::was_assisted`]
    /// comes to. One that is turned on and off again within a pause does not count.
    ///
    /// [`Playthrough::was_assisted`]: crate::Playthrough::was_assisted
    pub fn is_assisted(&self) -> bool {
        let mut assists = Assists::default();
        self.events.iter().any(|event| {
            if let ReplayEvent::Assist(chosen) = event {
                assists = *chosen;
            }
            event.is_assisted_by(assists)
        })
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u64 {
        self.events.iter().map(ReplayEvent::ticks).sum()
    }

    /// Reads a spelling. `None` if it is misspelt, or too long to play through in a moment.
    pub fn read(text: &str) -> Option<Self> {
        let (mut replay, mut total) = (Self::default(), 0);
        for word in text.split_whitespace() {
            if word == "@retry" {
                replay.push(ReplayEvent::Retry);
            } else if let Some(names) = word.strip_prefix("@assists=") {
                let mut assists = Assists::default();
                for name in names.split_terminator('+') {
                    *assists.flags().into_iter().find(|(known, _)| *known == name)?.1 = true;
                }
                replay.push(ReplayEvent::Assist(assists));
            } else {
                let inputs: Inputs = word.parse().ok()?;
                total = Some(total + inputs.ticks()).filter(|&sum| sum <= Inputs::MAX_TICKS)?;
                inputs.iter().cloned().for_each(|input| {
                    replay.push(match input {
                        Input::Hold(buttons, ticks) => ReplayEvent::Hold(buttons, ticks),
                        Input::Submit(word) => ReplayEvent::Submit(word),
                    })
                });
            }
        }
        Some(replay)
    }
}

impl fmt::Display for ReplayEvent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let spelled = |input| {
            let mut inputs = Inputs::default();
            inputs.push(input);
            inputs.to_string()
        };
        out.write_str(&match self.clone() {
            ReplayEvent::Hold(buttons, ticks) => spelled(Input::Hold(buttons, ticks)),
            ReplayEvent::Submit(word) => spelled(Input::Submit(word)),
            ReplayEvent::Retry => "@retry".to_owned(),
            ReplayEvent::Assist(mut assists) => {
                let used = assists.flags().into_iter().filter(|(_, is_on)| **is_on);
                format!("@assists={}", used.map(|(name, _)| name).collect::<Vec<_>>().join("+"))
            }
        })
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.events.iter().map(ReplayEvent::to_string).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spelling_is_read_back_whole() {
        let text = "R*33 @assists=no-drain+slow RJ*12 !SUN @retry @assists= -*5";
        assert_eq!(Replay::read(text).unwrap().to_string(), text);
    }

    #[test]
    fn a_damaged_or_endless_spelling_is_refused() {
        for text in ["R*3 Q*1", "@assists=wings", "@again", "R*9000000 R*9000000"] {
            assert_eq!(Replay::read(text), None, "{text}");
        }
    }
}
