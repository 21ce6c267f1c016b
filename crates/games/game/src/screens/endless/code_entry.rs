//! Entering a friend's code.

use super::sharing::code_in;
use crate::Cue;
use crate::campaign::{
    CODE_ALPHABET, CODE_GROUP, CODE_LENGTH, CodeError, EndlessPuzzle, PuzzleCode, code_letter,
};
use crate::controls::Command;
use crate::phrases::Phrase;
use crate::ui::{
    Button, ButtonStyle, Context, Device, Menu, Request, Screen, Transition, backdrop, row,
};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, Rect, palette};

const COLUMNS: i32 = 8;
const PLAY_BUTTON: usize = CODE_ALPHABET.len() + 3;

#[derive(Default)]
pub(super) struct CodeEntry {
    typed: String,
    error_message: Option<Phrase>,
    focus_request: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum MenuChoice {
    Letter(char),
    Erase,
    Paste,
    Play,
    Back,
}

impl CodeEntry {
    fn message(&self) -> Phrase {
        self.error_message.unwrap_or(Phrase::ABOUT_CODES)
    }

    /// Plays a code, or says why there is none.
    fn take(
        &mut self,
        read: Result<PuzzleCode, CodeError>,
        mistyped: Phrase,
        context: &mut Context,
    ) -> Transition {
        context.sound(if read.is_ok() { Cue::Confirm } else { Cue::Rejected });
        self.error_message = Some(match read {
            Ok(code) => return EndlessPuzzle { code, number: None }.generate(),
            Err(CodeError::Mistyped) => mistyped,
            Err(CodeError::OtherVersion) => Phrase::OTHER_VERSION,
        });
        Transition::Stay
    }
}

impl Menu for CodeEntry {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let letters = (0..).zip(CODE_ALPHABET.chars()).map(|(index, letter)| {
            let area = Rect::new(13 + 29 * (index % COLUMNS), 76 + 21 * (index / COLUMNS), 27, 19);
            (Button::new(ButtonStyle::Key, area, None, letter), MenuChoice::Letter(letter))
        });
        let tools = [
            (Icon::Left, context.say(Phrase::BACK), MenuChoice::Back),
            (Icon::Cross, context.say(Phrase::ERASE), MenuChoice::Erase),
            (Icon::Scroll, context.say(Phrase::PASTE), MenuChoice::Paste),
            (Icon::Play, context.say(Phrase::PLAY), MenuChoice::Play),
        ];
        letters.chain(row(163, 21, &tools)).collect()
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        self.error_message = None;
        let cue = match choice {
            MenuChoice::Back => return Transition::back(context),
            MenuChoice::Letter(letter) if self.typed.len() < CODE_LENGTH => {
                self.typed.push(letter);
                self.focus_request = (self.typed.len() == CODE_LENGTH).then_some(PLAY_BUTTON);
                Cue::Type
            }
            MenuChoice::Erase if self.typed.pop().is_some() => Cue::Erase,
            MenuChoice::Play if self.typed.len() == CODE_LENGTH => {
                return self.take(self.typed.parse(), Phrase::MISTYPED, context);
            }
            MenuChoice::Paste => {
                context.request(Request::Paste { accepts_file: false });
                Cue::Confirm
            }
            _ => Cue::Blocked,
        };
        context.sound(cue);
        Transition::Stay
    }
}

impl Screen for CodeEntry {
    fn name(&self) -> &'static str {
        "code"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let [heading, message] = [Phrase::ENTER_CODE, self.message()].map(|it| context.say(it));
        vec![heading.to_owned(), self.typed.clone(), message.to_owned()]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, context.say(Phrase::ENTER_CODE));
        for place in 0..CODE_LENGTH {
            let dash = if place < CODE_GROUP { 0 } else { 12 };
            let slot = Rect::new(36 + 25 * place as i32 + dash, 29, 23, 30);
            let style = if place == self.typed.len() { BoxStyle::Focused } else { BoxStyle::Well };
            canvas.framed_box(slot, style);
            if let Some(letter) = self.typed.get(place..=place) {
                canvas.headline(letter, (slot.centre().0, slot.y + 2), 2, palette::GOLD);
            }
        }
        canvas.fill(Rect::new(38 + 25 * CODE_GROUP as i32, 43, 6, 2), palette::MIST);
        let colour = if self.error_message.is_some() { palette::EMBER } else { palette::MIST };
        canvas.text_in(
            context.say(self.message()),
            Rect::new(8, 62, 240, 12),
            Align::Centre,
            colour,
        );
    }

    /// On a keyboard, a second press of Enter must not type a letter.
    fn first_focus(&self, context: &Context) -> Option<usize> {
        Some(if context.device == Device::Keyboard { PLAY_BUTTON } else { 0 })
    }

    fn take_focus_request(&mut self) -> Option<usize> {
        self.focus_request.take()
    }

    /// Letters are typed, whatever else they are bound to.
    fn capture(&mut self, key: &str, context: &mut Context) -> bool {
        let letter = key.parse().ok().and_then(code_letter);
        let choice =
            letter.map(MenuChoice::Letter).or((key == "Backspace").then_some(MenuChoice::Erase));
        choice.inspect(|&choice| _ = self.choose(choice, 1, context)).is_some()
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Transition {
        self.take(code_in(text), Phrase::NO_CODE_IN_IT, context)
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        matches!(command, Command::Undo | Command::Redo)
            .then(|| self.choose(MenuChoice::Erase, 1, context))
    }
}
