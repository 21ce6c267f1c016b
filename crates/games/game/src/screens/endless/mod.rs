//! Generated puzzles, one after another, each with a code to share.

mod code_entry;
mod courtyard;
mod generating;
mod menu;
mod sharing;

pub(crate) use menu::EndlessMenu;

use super::dialogs::ConfirmPrompt;
use crate::Cue;
use crate::campaign::{EndlessPuzzle, PuzzleCode};
use crate::phrases::Phrase;
use crate::ui::{Context, Screen, Transition};
use code_entry::CodeEntry;
use generating::GeneratingScreen;
use sharing::{ShareScreen, WinSummary};

const SKIP: ConfirmPrompt =
    ConfirmPrompt { heading: Phrase::ASK_SKIP, text: Phrase::SKIP_DROPS, action: Phrase::SKIP_IT };

impl EndlessPuzzle {
    /// The player's own puzzle, unless there is none or another version made it.
    fn current(context: &Context) -> Option<Self> {
        let saved = &context.progress().endless;
        Some(Self { code: saved.code.parse().ok()?, number: Some(saved.wins.saturating_add(1)) })
    }

    /// Makes a new puzzle the player's own, and counts a win with the same save.
    fn next_own(rank: usize, wins: u32, context: &mut Context) -> Self {
        let last = Self::current(context).map(|last| last.code.theme());
        let mut code = PuzzleCode::new(rank, context.rng.next_u64());
        while Some(code.theme()) == last {
            code = PuzzleCode::new(rank, context.rng.next_u64());
        }
        context.change_progress(|progress| {
            let saved = &mut progress.endless;
            (saved.wins, saved.code) = (saved.wins.saturating_add(wins), code.to_string());
            saved.inputs.clear();
        });
        Self { code, number: Some(context.progress().endless.wins.saturating_add(1)) }
    }

    /// Goes to the screen that generates it.
    fn generate(self) -> Transition {
        Transition::switch_to(GeneratingScreen::new(self))
    }

    pub(crate) fn share(self) -> Transition {
        Transition::push(ShareScreen::new(self, None))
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
    pub(crate) fn offer_skip(self, context: &mut Context) -> Transition {
        let would_lose = !self.saved_inputs(context).is_empty();
        SKIP.ask_if(would_lose, context, move |context| self.skip(context))
    }

    /// Goes to another puzzle that is as hard.
    fn skip(self, context: &mut Context) -> Transition {
        Self::next_own(self.code.rank(), 0, context).generate()
    }

    /// The page that follows a win, and leads to a harder puzzle.
    pub(crate) fn success(self, score: String, context: &mut Context) -> Transition {
        context.sound(Cue::Success);
        let next = self.number.map(|_| Self::next_own(self.code.rank() + 1, 1, context));
        let mut text = context.say_with(Phrase::SHARE_CODE, &[&self.code.moves()]);
        if self.is_own() {
            text = format!(
                "{}\n{text}",
                context.say_with(Phrase::WINS, &[&context.progress().endless.wins])
            );
        }
        Transition::Replace(Box::new(ShareScreen::new(
            self,
            Some(WinSummary { text, score, next }),
        )))
    }
}

/// Opens the puzzle whose code is in a link or message, or else says what is wrong with that.
pub(crate) fn open(text: &str, context: &mut Context) -> Transition {
    let mut entry = CodeEntry::default();
    match entry.paste(text, context) {
        Transition::Stay => Transition::push(entry),
        transition => transition,
    }
}
