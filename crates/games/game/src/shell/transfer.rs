//! Text that leaves the game or comes into it, by clipboard, file or link.

use super::guard::Guard;
use super::{Context, Shell, Step};
use crate::campaign::Purpose;
use crate::menus::Carrying;
use crate::phrases::Phrase;
use crate::{Cue, endless};

/// Something that only the window or page can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Put this on the clipboard, and then send [`Input::Copied`](crate::Input::Copied).
    Copy(String),
    /// Send the clipboard's text, or what the player gives in its place, as
    /// [`Input::Paste`](crate::Input::Paste).
    Paste {
        /// Whether that may be a file's text.
        accepts_file: bool,
    },
    /// Hand the player a file. It is asked only of a page.
    Download {
        /// The file's name.
        name: String,
        /// All that it holds.
        text: String,
    },
}

/// What a web page knows of its browser.
#[derive(Clone, Debug, Default)]
pub struct Browser {
    /// The page's address, with no `#`.
    pub address: String,
    /// Whether it can fill the display, which an iPhone's cannot.
    pub has_fullscreen: bool,
    /// Whether it may forget the page's storage, as WebKit does that of a page inside another.
    pub may_forget: bool,
}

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

impl Context {
    pub(crate) fn request(&mut self, request: Request) {
        self.has_copied = false;
        self.requests.push(request);
    }

    pub(crate) fn has_fullscreen(&self) -> bool {
        self.browser.as_ref().is_none_or(|browser| browser.has_fullscreen)
    }

    pub(crate) fn may_forget(&self) -> bool {
        self.browser.as_ref().is_some_and(|browser| browser.may_forget)
    }
}

impl Shell {
    /// Tells what the page's browser can do. If it may forget progress, the player is told at once.
    pub fn run_in(&mut self, browser: Browser) {
        self.context.browser = Some(browser);
        let offers = self.context.may_forget();
        self.take(if offers { Step::push(Carrying::offered()) } else { Step::Stay });
        self.guard = Guard::default();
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

    /// Goes to the Endless puzzle that a link names after its `#`, and says if there is such a mode.
    pub fn follow_link(&mut self, link: &str) -> bool {
        if self.context.has_launcher() {
            self.save();
            let step = endless::open(link, &mut self.context);
            self.take(step);
        }
        self.context.has_launcher()
    }

    /// Copies the code of any Endless puzzle that is open.
    pub(super) fn copy(&mut self) {
        if let Some(Purpose::Endless(serving)) = self.context.in_play.as_ref().map(|it| it.purpose)
        {
            self.context.request(Request::Copy(serving.code()));
        }
    }

    pub(super) fn note_copied(&mut self) {
        self.context.has_copied = true;
        self.context.sound(Cue::Confirm);
        self.is_stale = true;
    }

    /// Where progress may be forgotten, carrying it out is offered again whenever the player comes
    /// out of play with more of it.
    pub(super) fn is_time_to_offer_carrying(&mut self) -> bool {
        let name = self.top().screen.name();
        let is_offered = name == Carrying::NAME;
        let is_resting = is_offered || ["launcher", "title", "endless"].contains(&name);
        let has_more = self.context.may_forget() && self.offered != *self.context.progress();
        if has_more && is_resting {
            self.offered = self.context.progress().clone();
        }
        has_more && is_resting && !is_offered
    }
}
