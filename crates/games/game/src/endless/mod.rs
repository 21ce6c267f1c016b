//! Generated puzzles, one after another, each with a code to share.

mod code;
mod keypad;
mod lobby;
mod making;
mod scene;
mod sharing;

pub(crate) use lobby::Lobby;

use crate::Cue;
use crate::menus::Warning;
use crate::phrases::{Language, Phrase};
use crate::shell::{Context, Screen, Step};
use code::Code;
use keypad::Keypad;
use making::Making;
use sharing::{Sharing, Win};

const SKIP: Warning =
    Warning { heading: Phrase::ASK_SKIP, text: Phrase::SKIP_DROPS, action: Phrase::SKIP_IT };

/// A puzzle that is being made or played.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Serving {
    code: Code,
    /// Which of the player's own puzzles it is, from 1. A friend's has no number, and leaves the
    /// player's own as it was.
    number: Option<u32>,
}

impl Serving {
    /// The player's own puzzle, unless there is none or another version made it.
    fn current(context: &Context) -> Option<Self> {
        let saved = &context.progress().endless;
        Some(Self { code: saved.code.parse().ok()?, number: Some(saved.wins.saturating_add(1)) })
    }

    /// Makes a new puzzle the player's own, and counts a win with the same save.
    fn deal(rank: usize, wins: u32, context: &mut Context) -> Self {
        let last = Self::current(context).map(|last| last.code.theme());
        let mut code = Code::new(rank, context.luck.roll());
        while Some(code.theme()) == last {
            code = Code::new(rank, context.luck.roll());
        }
        context.change_progress(|progress| {
            let saved = &mut progress.endless;
            (saved.wins, saved.code) = (saved.wins.saturating_add(wins), code.to_string());
            saved.inputs.clear();
        });
        Self { code, number: Some(context.progress().endless.wins.saturating_add(1)) }
    }

    fn make(self) -> Step {
        Step::enter(Making::new(self))
    }

    pub(crate) fn code(self) -> String {
        self.code.to_string()
    }

    pub(crate) fn share(self) -> Step {
        Step::push(Sharing::new(self, None))
    }

    pub(crate) fn is_own(self) -> bool {
        self.number.is_some()
    }

    pub(crate) fn heading(self, language: Language) -> String {
        match self.number {
            Some(number) => Phrase::OWN_PUZZLE.fill(language, &[&number, &self.code]),
            None => Phrase::SHARED_PUZZLE.fill(language, &[&self.code]),
        }
    }

    fn saved_inputs(self, context: &Context) -> String {
        let saved = &context.progress().endless;
        if self.is_own() && saved.code.parse() == Ok(self.code) {
            saved.inputs.clone()
        } else {
            String::new()
        }
    }

    pub(crate) fn save(self, inputs: &str, context: &mut Context) {
        if self.is_own() {
            context.change_progress(|progress| {
                let saved = &mut progress.endless;
                (saved.code, saved.inputs) = (self.code.to_string(), inputs.to_owned());
            });
        }
    }

    /// Skips it, after asking if moves have been made in it.
    pub(crate) fn offer_skip(self, context: &mut Context) -> Step {
        let would_lose = !self.saved_inputs(context).is_empty();
        SKIP.ask_if(would_lose, context, move |context| self.skip(context))
    }

    /// Goes to another puzzle that is as hard.
    fn skip(self, context: &mut Context) -> Step {
        Self::deal(self.code.rank(), 0, context).make()
    }

    /// The page that follows a win, and leads to a harder puzzle.
    pub(crate) fn success(self, score: String, context: &mut Context) -> Step {
        context.sound(Cue::Success);
        let next = self.number.map(|_| Self::deal(self.code.rank() + 1, 1, context));
        let mut text = context.fill(Phrase::SHARE_CODE, &[&self.code.moves()]);
        if self.is_own() {
            text = format!(
                "{}\n{text}",
                context.fill(Phrase::WINS, &[&context.progress().endless.wins])
            );
        }
        Step::Replace(Box::new(Sharing::new(self, Some(Win { text, score, next }))))
    }
}

/// Opens the puzzle whose code is in a link or message, or else says what is wrong with that.
pub(crate) fn open(text: &str, context: &mut Context) -> Step {
    let mut keypad = Keypad::default();
    match keypad.paste(text, context) {
        Step::Stay => Step::push(keypad),
        step => step,
    }
}
