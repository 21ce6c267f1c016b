//! Handing a puzzle to a friend, and taking one from a friend's message.

use super::code::{Code, Refusal};
use super::{Lobby, Serving};
use crate::Cue;
use crate::controls::Command;
use crate::menus::{backdrop, row};
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Menu, Request, Screen, Step};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, LINE_HEIGHT, Rect, palette};

const SHEET: Rect = Rect::new(14, 30, 228, 78);
const FOOTNOTE: Rect = Rect::new(14, 111, 228, LINE_HEIGHT);

/// Finds the code in a link, in a message, or alone.
pub(super) fn code_in(text: &str) -> Result<Code, Refusal> {
    let after_mark = text.rsplit('#').next().unwrap_or_default();
    let is_separator = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
    // Alone, it may have a space or another dash in place of its own.
    let alone = after_mark.replace("%20", "").replace(is_separator, "");
    let words = after_mark.split(is_separator).chain(text.split(is_separator));
    let mut refusal = Refusal::Mistyped;
    for word in [alone.as_str()].into_iter().chain(words) {
        match word.parse() {
            Ok(code) => return Ok(code),
            Err(Refusal::OtherVersion) => refusal = Refusal::OtherVersion,
            Err(Refusal::Mistyped) => {}
        }
    }
    Err(refusal)
}

/// A puzzle's code, with ways to copy it: on request, or after its win.
pub(super) struct Sharing {
    serving: Serving,
    win: Option<Win>,
}

pub(super) struct Win {
    pub(super) text: String,
    pub(super) score: String,
    /// The puzzle that follows, in the player's own run.
    pub(super) next: Option<Serving>,
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Leave,
    Code,
    Link,
}

impl Sharing {
    pub(super) fn new(serving: Serving, win: Option<Win>) -> Self {
        Self { serving, win }
    }
}

impl Menu for Sharing {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let copies = [
            (Icon::Scroll, context.say(Phrase::COPY_CODE), Choice::Code),
            (Icon::Globe, context.say(Phrase::COPY_LINK), Choice::Link),
        ];
        let copies = if context.browser.is_some() { &copies[..] } else { &copies[..1] };
        let (icon, leave) = match self.win {
            Some(_) => (Icon::Play, Phrase::CONTINUE),
            None => (Icon::Left, Phrase::BACK),
        };
        [row(128, 26, copies), row(157, 26, &[(icon, context.say(leave), Choice::Leave)])].concat()
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        let code = self.serving.code();
        let text = match (choice, &self.win, &context.browser) {
            (Choice::Leave, None, _) => return Step::back(context),
            (Choice::Leave, Some(win), _) => {
                context.sound(Cue::Page);
                return win.next.map_or_else(Lobby::enter, Serving::make);
            }
            (Choice::Link, _, Some(browser)) => format!("{}#{code}", browser.address),
            _ => code,
        };
        context.request(Request::Copy(text));
        Step::Stay
    }
}

impl Screen for Sharing {
    fn name(&self) -> &'static str {
        if self.win.is_some() { "success" } else { "share" }
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let (heading, text, footnote) = match &self.win {
            Some(win) => (Phrase::SOLVED, win.text.as_str(), win.score.as_str()),
            None => (Phrase::SHARE, context.say(Phrase::ABOUT_CODES), ""),
        };
        let footnote = if context.has_copied { context.say(Phrase::COPIED) } else { footnote };
        [context.say(heading), text, footnote, &self.serving.code()].map(str::to_owned).into()
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let words = self.words(context);
        backdrop(canvas, &words[0]);
        canvas.framed_box(SHEET, BoxStyle::Parchment);
        let text = Rect { height: 3 * LINE_HEIGHT + 2, ..SHEET.inset(8, 5) };
        canvas.text_in(&words[1], text, Align::Centre, palette::INK);
        let plate = Rect { y: text.bottom(), height: 30, ..SHEET.inset(52, 0) };
        canvas.framed_box(plate, BoxStyle::Well);
        canvas.headline(&words[3], (plate.centre().0, plate.y + 2), 2, palette::GOLD);
        canvas.text_in(&words[2], FOOTNOTE, Align::Centre, palette::GOLD);
    }

    fn first_focus(&self, context: &Context) -> Option<usize> {
        Some(if self.win.is_some() { self.buttons(context).len() - 1 } else { 0 })
    }

    /// There is no going back into a puzzle that is won.
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Step> {
        (command == Command::Menu).then(|| self.choose(Choice::Leave, 1, context))
    }
}
