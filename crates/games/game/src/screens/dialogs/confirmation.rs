//! The question that comes before anything of the player's is dropped.

use crate::Cue;
use crate::phrases::Phrase;
use crate::ui::{Button, Context, Menu, Screen, Transition, backdrop, row};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, Rect, palette};

const TEXT_BOX: Rect = Rect::new(16, 44, 224, 96);

/// The words of a question that comes before something is lost.
#[derive(Clone, Copy)]
pub(crate) struct ConfirmPrompt {
    pub(crate) heading: Phrase,
    /// What would be lost.
    pub(crate) text: Phrase,
    /// The label of the button that goes ahead.
    pub(crate) action: Phrase,
}

/// The screen that asks it. Cancel has the focus, and the Menu key cancels too, so no hurried press
/// loses anything.
struct Confirmation {
    prompt: ConfirmPrompt,
    then: Box<dyn Fn(&mut Context) -> Transition>,
}

#[derive(Clone, Copy)]
enum MenuChoice {
    Cancel,
    GoAhead,
}

impl ConfirmPrompt {
    /// Goes on at once if there is nothing to lose, and otherwise once the player agrees.
    pub(crate) fn ask_if(
        self,
        would_lose: bool,
        context: &mut Context,
        then: impl Fn(&mut Context) -> Transition + 'static,
    ) -> Transition {
        if would_lose {
            Transition::push(Confirmation { prompt: self, then: Box::new(then) })
        } else {
            then(context)
        }
    }
}

impl Menu for Confirmation {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let buttons = [
            (Icon::Left, context.say(Phrase::CANCEL), MenuChoice::Cancel),
            (Icon::Restart, context.say(self.prompt.action), MenuChoice::GoAhead),
        ];
        row(158, 24, &buttons)
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        if let MenuChoice::Cancel = choice {
            return Transition::back(context);
        }
        context.sound(Cue::Confirm);
        match (self.then)(context) {
            Transition::Stay => Transition::Pop,
            transition => transition,
        }
    }
}

impl Screen for Confirmation {
    fn name(&self) -> &'static str {
        "confirmation"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        [self.prompt.heading, self.prompt.text].map(|it| context.say(it).to_owned()).into()
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, context.say(self.prompt.heading));
        canvas.framed_box(TEXT_BOX, BoxStyle::Parchment);
        let text = context.say(self.prompt.text);
        canvas.text_in(text, TEXT_BOX.inset(12, 8), Align::Centre, palette::INK);
    }
}
