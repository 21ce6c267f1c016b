//! The question that comes before anything of the player's is dropped.

use super::{backdrop, row};
use crate::Cue;
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Menu, Screen, Step};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, Rect, palette};

const SHEET: Rect = Rect::new(16, 44, 224, 96);

/// What is asked.
#[derive(Clone, Copy)]
pub(crate) struct Warning {
    pub(crate) heading: Phrase,
    /// What would be lost.
    pub(crate) text: Phrase,
    /// The label of the button that goes ahead.
    pub(crate) action: Phrase,
}

/// Cancel has the focus, and the Menu key cancels too, so no hurried press loses anything.
struct Confirmation {
    warning: Warning,
    then: Box<dyn Fn(&mut Context) -> Step>,
}

#[derive(Clone, Copy)]
enum Choice {
    Cancel,
    GoAhead,
}

impl Warning {
    /// Goes on at once if there is nothing to lose, and otherwise once the player agrees.
    pub(crate) fn ask_if(
        self,
        would_lose: bool,
        context: &mut Context,
        then: impl Fn(&mut Context) -> Step + 'static,
    ) -> Step {
        if would_lose {
            Step::push(Confirmation { warning: self, then: Box::new(then) })
        } else {
            then(context)
        }
    }
}

impl Menu for Confirmation {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let buttons = [
            (Icon::Left, context.say(Phrase::CANCEL), Choice::Cancel),
            (Icon::Restart, context.say(self.warning.action), Choice::GoAhead),
        ];
        row(158, 24, &buttons)
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        if let Choice::Cancel = choice {
            return Step::back(context);
        }
        context.sound(Cue::Confirm);
        match (self.then)(context) {
            Step::Stay => Step::Pop,
            step => step,
        }
    }
}

impl Screen for Confirmation {
    fn name(&self) -> &'static str {
        "confirmation"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        [self.warning.heading, self.warning.text].map(|it| context.say(it).to_owned()).into()
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, context.say(self.warning.heading));
        canvas.framed_box(SHEET, BoxStyle::Parchment);
        let text = context.say(self.warning.text);
        canvas.text_in(text, SHEET.inset(12, 8), Align::Centre, palette::INK);
    }
}
