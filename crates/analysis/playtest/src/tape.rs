//! All that a player did in a level, which is what a save, a best run and its ghost are made of.
//!
//! It is spelled as `replay` spells inputs, with marks for what only the pause menu can do.

use levelproof_platform::{Buttons, Input, Inputs};
use std::fmt;

/// The assists that are in use. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Help {
    pub no_drain: bool,
    /// Whether a dash that would take the last of the charge leaves one unit. The game turns it on
    /// with `no_drain`. It is a flag of its own so that a tape without it replays as it was played.
    pub reserve: bool,
    pub harmless_watchers: bool,
    pub slow: bool,
    pub route: bool,
}

impl Help {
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
pub enum Event {
    /// Buttons, held for so many ticks.
    Hold(Buttons, u32),
    /// The right word, at a terminal.
    Submit(String),
    /// Back to the last checkpoint.
    Retry,
    /// The assists in use from here on.
    Assist(Help),
}

/// A platform run from its start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tape(pub Vec<Event>);

impl Event {
    /// Whether it makes a run an assisted one, when these assists are in use.
    pub(crate) fn is_assisted_by(&self, help: Help) -> bool {
        matches!(self, Self::Hold(..)) && help != Help::default()
    }

    /// Takes in the next event if it only goes on with this one, and says if it did.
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

impl Tape {
    /// Adds to the end.
    pub fn push(&mut self, event: Event) {
        if !self.0.last_mut().is_some_and(|last| last.absorb(&event)) {
            self.0.push(event);
        }
    }

    /// Whether any tick of it is played with an assist, which is what [`Course::was_assisted`]
    /// comes to. One that is turned on and off again within a pause does not count.
    ///
    /// [`Course::was_assisted`]: crate::Course::was_assisted
    pub fn is_assisted(&self) -> bool {
        let mut help = Help::default();
        self.0.iter().any(|event| {
            if let Event::Assist(chosen) = event {
                help = *chosen;
            }
            event.is_assisted_by(help)
        })
    }

    /// `None` if it is misspelt, or too long to play through in a moment.
    pub fn read(text: &str) -> Option<Self> {
        let (mut tape, mut total) = (Self::default(), 0);
        for word in text.split_whitespace() {
            if word == "@retry" {
                tape.push(Event::Retry);
            } else if let Some(names) = word.strip_prefix("@assists=") {
                let mut help = Help::default();
                for name in names.split_terminator('+') {
                    *help.flags().into_iter().find(|(known, _)| *known == name)?.1 = true;
                }
                tape.push(Event::Assist(help));
            } else {
                let inputs: Inputs = word.parse().ok()?;
                total = Some(total + inputs.ticks()).filter(|&sum| sum <= Inputs::MAX_TICKS)?;
                inputs.iter().cloned().for_each(|input| {
                    tape.push(match input {
                        Input::Hold(buttons, ticks) => Event::Hold(buttons, ticks),
                        Input::Submit(word) => Event::Submit(word),
                    })
                });
            }
        }
        Some(tape)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let spelled = |input| {
            let mut inputs = Inputs::default();
            inputs.push(input);
            inputs.to_string()
        };
        out.write_str(&match self.clone() {
            Event::Hold(buttons, ticks) => spelled(Input::Hold(buttons, ticks)),
            Event::Submit(word) => spelled(Input::Submit(word)),
            Event::Retry => "@retry".to_owned(),
            Event::Assist(mut help) => {
                let used = help.flags().into_iter().filter(|(_, is_on)| **is_on);
                format!("@assists={}", used.map(|(name, _)| name).collect::<Vec<_>>().join("+"))
            }
        })
    }
}

impl fmt::Display for Tape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.iter().map(Event::to_string).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spelling_is_read_back_whole() {
        let text = "R*33 @assists=no-drain+slow RJ*12 !SUN @retry @assists= -*5";
        assert_eq!(Tape::read(text).unwrap().to_string(), text);
    }

    #[test]
    fn a_damaged_or_endless_spelling_is_refused() {
        for text in ["R*3 Q*1", "@assists=wings", "@again", "R*9000000 R*9000000"] {
            assert_eq!(Tape::read(text), None, "{text}");
        }
    }
}
