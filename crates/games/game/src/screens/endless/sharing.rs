//! Handing a puzzle to a friend, and taking one from a friend's message.

use super::menu::EndlessMenu;
use crate::Cue;
use crate::campaign::{CodeError, EndlessPuzzle, PuzzleCode};
use crate::controls::Command;
use crate::phrases::Phrase;
use crate::ui::{Button, Context, Menu, Request, Screen, Transition, backdrop, row};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, LINE_HEIGHT, Rect, palette};

const TEXT_BOX: Rect = Rect::new(14, 30, 228, 78);
const FOOTNOTE: Rect = Rect::new(14, 111, 228, LINE_HEIGHT);

/// Finds the code in a link, in a message, or alone.
pub(super) fn code_in(text: &str) -> Result<PuzzleCode, CodeError> {
    let after_mark = text.rsplit('#').next().unwrap_or_default();
    let is_separator = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
    // Alone, it may have a space or another dash in place of its own.
    let alone = after_mark.replace("%20", "").replace(is_separator, "");
    let words = after_mark.split(is_separator).chain(text.split(is_separator));
    let mut error = CodeError::Mistyped;
    for word in [alone.as_str()].into_iter().chain(words) {
        match word.parse() {
            Ok(code) => return Ok(code),
            Err(CodeError::OtherVersion) => error = CodeError::OtherVersion,
            Err(CodeError::Mistyped) => {}
        }
    }
    Err(error)
}

/// A puzzle's code, with ways to copy it: on request, or after its win.
pub(super) struct ShareScreen {
    puzzle: EndlessPuzzle,
    win: Option<WinSummary>,
}

pub(super) struct WinSummary {
    pub(super) text: String,
    pub(super) score: String,
    /// The puzzle that follows, in the player's own run.
    pub(super) next: Option<EndlessPuzzle>,
}

#[derive(Clone, Copy)]
pub(super) enum MenuChoice {
    Leave,
    Code,
    Link,
}

impl ShareScreen {
    pub(super) fn new(puzzle: EndlessPuzzle, win: Option<WinSummary>) -> Self {
        Self { puzzle, win }
    }
}

impl Menu for ShareScreen {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let copies = [
            (Icon::Scroll, context.say(Phrase::COPY_CODE), MenuChoice::Code),
            (Icon::Globe, context.say(Phrase::COPY_LINK), MenuChoice::Link),
        ];
        let copies = if context.browser.is_some() { &copies[..] } else { &copies[..1] };
        let (icon, leave) = match self.win {
            Some(_) => (Icon::Play, Phrase::CONTINUE),
            None => (Icon::Left, Phrase::BACK),
        };
        [row(128, 26, copies), row(157, 26, &[(icon, context.say(leave), MenuChoice::Leave)])]
            .concat()
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        let code = self.puzzle.code();
        let text = match (choice, &self.win, &context.browser) {
            (MenuChoice::Leave, None, _) => return Transition::back(context),
            (MenuChoice::Leave, Some(win), _) => {
                context.sound(Cue::Page);
                return win.next.map_or_else(EndlessMenu::enter, EndlessPuzzle::generate);
            }
            (MenuChoice::Link, _, Some(browser)) => format!("{}#{code}", browser.address),
            _ => code,
        };
        context.request(Request::Copy(text));
        Transition::Stay
    }
}

impl Screen for ShareScreen {
    fn name(&self) -> &'static str {
        if self.win.is_some() { "success" } else { "share" }
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let (heading, text, footnote) = match &self.win {
            Some(win) => (Phrase::SOLVED, win.text.as_str(), win.score.as_str()),
            None => (Phrase::SHARE, context.say(Phrase::ABOUT_CODES), ""),
        };
        let footnote = if context.has_copied { context.say(Phrase::COPIED) } else { footnote };
        [context.say(heading), text, footnote, &self.puzzle.code()].map(str::to_owned).into()
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let words = self.words(context);
        backdrop(canvas, &words[0]);
        canvas.framed_box(TEXT_BOX, BoxStyle::Parchment);
        let text = Rect { height: 3 * LINE_HEIGHT + 2, ..TEXT_BOX.inset(8, 5) };
        canvas.text_in(&words[1], text, Align::Centre, palette::INK);
        let plate = Rect { y: text.bottom(), height: 30, ..TEXT_BOX.inset(52, 0) };
        canvas.framed_box(plate, BoxStyle::Well);
        canvas.headline(&words[3], (plate.centre().0, plate.y + 2), 2, palette::GOLD);
        canvas.text_in(&words[2], FOOTNOTE, Align::Centre, palette::GOLD);
    }

    fn first_focus(&self, context: &Context) -> Option<usize> {
        Some(if self.win.is_some() { self.buttons(context).len() - 1 } else { 0 })
    }

    /// There is no going back into a puzzle that is won.
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        (command == Command::Menu).then(|| self.choose(MenuChoice::Leave, 1, context))
    }
}
