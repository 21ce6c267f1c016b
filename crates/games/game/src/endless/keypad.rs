//! Entering a friend's code.

use super::Serving;
use super::code::{ALPHABET, Code, GROUP, LENGTH, Refusal, forgiven};
use super::sharing::code_in;
use crate::Cue;
use crate::controls::Command;
use crate::menus::{backdrop, row};
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Device, Menu, Request, Screen, Shape, Step};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, Rect, palette};

const COLUMNS: i32 = 8;
const PLAY_BUTTON: usize = ALPHABET.len() + 3;

#[derive(Default)]
pub(super) struct Keypad {
    typed: String,
    complaint: Option<Phrase>,
    focus_wish: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Letter(char),
    Erase,
    Paste,
    Play,
    Back,
}

impl Keypad {
    fn message(&self) -> Phrase {
        self.complaint.unwrap_or(Phrase::ABOUT_CODES)
    }

    /// Plays a code, or says why there is none.
    fn take(
        &mut self,
        read: Result<Code, Refusal>,
        mistyped: Phrase,
        context: &mut Context,
    ) -> Step {
        context.sound(if read.is_ok() { Cue::Confirm } else { Cue::Rejected });
        self.complaint = Some(match read {
            Ok(code) => return Serving { code, number: None }.make(),
            Err(Refusal::Mistyped) => mistyped,
            Err(Refusal::OtherVersion) => Phrase::OTHER_VERSION,
        });
        Step::Stay
    }
}

impl Menu for Keypad {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let letters = (0..).zip(ALPHABET.chars()).map(|(index, letter)| {
            let area = Rect::new(13 + 29 * (index % COLUMNS), 76 + 21 * (index / COLUMNS), 27, 19);
            (Button::new(Shape::Key, area, None, letter), Choice::Letter(letter))
        });
        let tools = [
            (Icon::Left, context.say(Phrase::BACK), Choice::Back),
            (Icon::Cross, context.say(Phrase::ERASE), Choice::Erase),
            (Icon::Scroll, context.say(Phrase::PASTE), Choice::Paste),
            (Icon::Play, context.say(Phrase::PLAY), Choice::Play),
        ];
        letters.chain(row(163, 21, &tools)).collect()
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        self.complaint = None;
        let cue = match choice {
            Choice::Back => return Step::back(context),
            Choice::Letter(letter) if self.typed.len() < LENGTH => {
                self.typed.push(letter);
                self.focus_wish = (self.typed.len() == LENGTH).then_some(PLAY_BUTTON);
                Cue::Type
            }
            Choice::Erase if self.typed.pop().is_some() => Cue::Erase,
            Choice::Play if self.typed.len() == LENGTH => {
                return self.take(self.typed.parse(), Phrase::MISTYPED, context);
            }
            Choice::Paste => {
                context.request(Request::Paste { accepts_file: false });
                Cue::Confirm
            }
            _ => Cue::Blocked,
        };
        context.sound(cue);
        Step::Stay
    }
}

impl Screen for Keypad {
    fn name(&self) -> &'static str {
        "code"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let [heading, message] = [Phrase::ENTER_CODE, self.message()].map(|it| context.say(it));
        vec![heading.to_owned(), self.typed.clone(), message.to_owned()]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, context.say(Phrase::ENTER_CODE));
        for place in 0..LENGTH {
            let dash = if place < GROUP { 0 } else { 12 };
            let slot = Rect::new(36 + 25 * place as i32 + dash, 29, 23, 30);
            let style = if place == self.typed.len() { BoxStyle::Focused } else { BoxStyle::Well };
            canvas.framed_box(slot, style);
            if let Some(letter) = self.typed.get(place..=place) {
                canvas.headline(letter, (slot.centre().0, slot.y + 2), 2, palette::GOLD);
            }
        }
        canvas.fill(Rect::new(38 + 25 * GROUP as i32, 43, 6, 2), palette::MIST);
        let colour = if self.complaint.is_some() { palette::EMBER } else { palette::MIST };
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

    fn take_focus_wish(&mut self) -> Option<usize> {
        self.focus_wish.take()
    }

    /// Letters are typed, whatever else they are bound to.
    fn capture(&mut self, key: &str, context: &mut Context) -> bool {
        let letter = key.parse().ok().and_then(forgiven);
        let choice = letter.map(Choice::Letter).or((key == "Backspace").then_some(Choice::Erase));
        choice.inspect(|&choice| _ = self.choose(choice, 1, context)).is_some()
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Step {
        self.take(code_in(text), Phrase::NO_CODE_IN_IT, context)
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Step> {
        matches!(command, Command::Undo | Command::Redo)
            .then(|| self.choose(Choice::Erase, 1, context))
    }
}
