//! Text that leaves the game or comes into it, by clipboard, file or link.

use super::Shell;
use super::debouncer::Debouncer;
use crate::Cue;
use crate::campaign::PlayMode;
use crate::phrases::Phrase;
use crate::screens::endless;
use crate::screens::settings::TransferScreen;
use crate::ui::{Browser, Request, Transition};

/// The words of a page's own dialog, which stands in for a clipboard that it may not use.
#[derive(Clone, Debug, serde::Serialize)]
#[expect(missing_docs, reason = "each is the label that its name says")]
pub struct DialogWords {
    pub how_to_copy: &'static str,
    pub how_to_paste: &'static str,
    pub copy: &'static str,
    pub choose_file: &'static str,
    pub accept: &'static str,
    pub close: &'static str,
}

impl Shell {
    /// Tells what the page's browser can do. If it may forget progress, the player is told at once.
    pub fn run_in(&mut self, browser: Browser) {
        self.context.browser = Some(browser);
        let offers = self.context.may_forget();
        self.apply(if offers {
            Transition::push(TransferScreen::offered())
        } else {
            Transition::Stay
        });
        self.debouncer = Debouncer::default();
    }

    /// What has been asked of the window or page since this was last called.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    /// In the player's language.
    pub fn dialog_words(&self) -> DialogWords {
        let say = |phrase| self.context.say(phrase);
        DialogWords {
            how_to_copy: say(Phrase::HOW_TO_COPY),
            how_to_paste: say(Phrase::HOW_TO_PASTE),
            copy: say(Phrase::COPY),
            choose_file: say(Phrase::CHOOSE_FILE),
            accept: say(Phrase::CONTINUE),
            close: say(Phrase::BACK),
        }
    }

    /// Goes to the Endless puzzle that a link names after its `#`, and says if there is such a
    /// mode.
    pub fn follow_link(&mut self, link: &str) -> bool {
        if self.context.has_launcher() {
            self.save();
            let transition = endless::open(link, &mut self.context);
            self.apply(transition);
        }
        self.context.has_launcher()
    }

    /// Copies the code of any Endless puzzle that is open.
    pub(super) fn copy(&mut self) {
        if let Some(PlayMode::Endless(puzzle)) = self.context.in_play.as_ref().map(|it| it.mode) {
            self.context.request(Request::Copy(puzzle.code()));
        }
    }

    pub(super) fn note_copied(&mut self) {
        self.context.has_copied = true;
        self.context.sound(Cue::Confirm);
        self.is_stale = true;
    }

    /// Where progress may be forgotten, carrying it out is offered again whenever the player comes
    /// out of play with more of it.
    pub(super) fn is_time_to_offer_transfer(&mut self) -> bool {
        let screen = &self.top().screen;
        let is_offered = screen.name() == TransferScreen::NAME;
        let is_resting = is_offered || screen.is_home();
        let has_more = self.context.may_forget() && self.offered != *self.context.progress();
        if has_more && is_resting {
            self.offered = self.context.progress().clone();
        }
        has_more && is_resting && !is_offered
    }
}
