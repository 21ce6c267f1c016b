//! Taking progress out as a code or a file, and bringing it back in.

use crate::Cue;
use crate::phrases::Phrase;
use crate::saves::{Progress, ProgressCodeError};
use crate::screens::dialogs::ConfirmPrompt;
use crate::screens::flow;
use crate::ui::{Button, Context, Menu, Request, Screen, Transition, backdrop, row};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, Rect, palette};
use std::cell::Cell;
use std::rc::Rc;

const TEXT_BOX: Rect = Rect::new(14, 30, 228, 92);
const FILE: &str = "progress.txt";
const REPLACE: ConfirmPrompt = ConfirmPrompt {
    heading: Phrase::ASK_BRING_IN,
    text: Phrase::BRING_IN_DROPS,
    action: Phrase::BRING_IN,
};

#[derive(Default)]
pub(crate) struct TransferScreen {
    /// Whether the game opened it, and not the player.
    is_offer: bool,
    /// How the last thing that was tried went. The question about an attempt sets it too.
    outcome: Rc<Cell<Option<Phrase>>>,
}

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Copy,
    Download,
    BringIn,
    Back,
}

impl TransferScreen {
    pub(crate) const NAME: &str = "progress";

    pub(crate) fn offered() -> Self {
        Self { is_offer: true, ..Self::default() }
    }

    fn message(&self, context: &Context) -> &'static str {
        context.say(match self.outcome.get() {
            _ if context.has_copied => Phrase::PROGRESS_COPIED,
            Some(outcome) => outcome,
            None if context.may_forget() => Phrase::MAY_FORGET,
            None => Phrase::ABOUT_CARRYING,
        })
    }
}

impl Menu for TransferScreen {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let out = [
            (Icon::Scroll, context.say(Phrase::COPY_CODE), MenuChoice::Copy),
            (Icon::Down, context.say(Phrase::SAVE_FILE), MenuChoice::Download),
        ];
        let out = if context.browser.is_some() { &out[..] } else { &out[..1] };
        let (icon, leave) =
            if self.is_offer { (Icon::Play, Phrase::PLAY) } else { (Icon::Left, Phrase::BACK) };
        let others = [
            (Icon::Key, context.say(Phrase::BRING_IN), MenuChoice::BringIn),
            (icon, context.say(leave), MenuChoice::Back),
        ];
        [row(128, 26, out), row(157, 26, &others)].concat()
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        let code = || context.progress().to_code(&context.game_ids[0]);
        let request = match choice {
            MenuChoice::Back => return Transition::back(context),
            MenuChoice::BringIn => Ok(Request::Paste { accepts_file: true }),
            MenuChoice::Copy => code().map(Request::Copy),
            MenuChoice::Download => {
                code().map(|text| Request::Download { name: FILE.into(), text })
            }
        };
        self.outcome.set(match (&request, choice) {
            (Err(_), _) => Some(Phrase::CANNOT_CARRY),
            (_, MenuChoice::Download) => Some(Phrase::FILE_SENT),
            (_, MenuChoice::BringIn) if context.browser.is_none() => Some(Phrase::NO_PROGRESS_CODE),
            _ => None,
        });
        request.into_iter().for_each(|request| context.request(request));
        Transition::Stay
    }
}

impl Screen for TransferScreen {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![context.say(Phrase::YOUR_PROGRESS).to_owned(), self.message(context).to_owned()]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, context.say(Phrase::YOUR_PROGRESS));
        canvas.framed_box(TEXT_BOX, BoxStyle::Parchment);
        canvas.text_in(self.message(context), TEXT_BOX.inset(10, 5), Align::Centre, palette::INK);
    }

    fn first_focus(&self, context: &Context) -> Option<usize> {
        Some(if self.is_offer { self.buttons(context).len() - 1 } else { 0 })
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Transition {
        let theirs = match Progress::from_code(text, &context.game_ids) {
            Ok(theirs) => theirs,
            Err(fault) => {
                context.sound(Cue::Rejected);
                self.outcome.set(Some(match fault {
                    ProgressCodeError::NoCode => Phrase::NO_PROGRESS_CODE,
                    ProgressCodeError::Damaged => Phrase::CODE_DAMAGED,
                    ProgressCodeError::OtherGame => Phrase::CODE_OF_OTHER_GAME,
                    ProgressCodeError::Newer => Phrase::CODE_NEWER,
                }));
                return Transition::Stay;
            }
        };
        self.outcome.set(None);
        let would_lose = context.progress().clone().merge(theirs.clone());
        let outcome = Rc::clone(&self.outcome);
        REPLACE.ask_if(would_lose, context, move |context| {
            context.sound(Cue::Success);
            outcome.set(Some(Phrase::BROUGHT_IN));
            // A level that is open would save itself over what came in.
            let Some(overtaken) = context.bring_in(theirs.clone()) else { return Transition::Stay };
            context.notify(Phrase::BROUGHT_IN);
            flow::title(&overtaken)
        })
    }
}
