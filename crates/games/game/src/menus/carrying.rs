//! Carrying progress out as a code or file, and back in.

use super::{Warning, backdrop, row};
use crate::phrases::Phrase;
use crate::saves::{BadCode, Progress};
use crate::shell::{Button, Context, Menu, Request, Screen, Step};
use crate::{Cue, flow};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, Rect, palette};
use std::cell::Cell;
use std::rc::Rc;

const SHEET: Rect = Rect::new(14, 30, 228, 92);
const FILE: &str = "progress.txt";
const REPLACE: Warning = Warning {
    heading: Phrase::ASK_BRING_IN,
    text: Phrase::BRING_IN_DROPS,
    action: Phrase::BRING_IN,
};

#[derive(Default)]
pub(crate) struct Carrying {
    /// Whether the game opened it, and not the player.
    is_offer: bool,
    /// How the last thing that was tried went. The question about an attempt sets it too.
    outcome: Rc<Cell<Option<Phrase>>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Copy,
    Download,
    BringIn,
    Back,
}

impl Carrying {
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

impl Menu for Carrying {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let out = [
            (Icon::Scroll, context.say(Phrase::COPY_CODE), Choice::Copy),
            (Icon::Down, context.say(Phrase::SAVE_FILE), Choice::Download),
        ];
        let out = if context.browser.is_some() { &out[..] } else { &out[..1] };
        let (icon, leave) =
            if self.is_offer { (Icon::Play, Phrase::PLAY) } else { (Icon::Left, Phrase::BACK) };
        let others = [
            (Icon::Key, context.say(Phrase::BRING_IN), Choice::BringIn),
            (icon, context.say(leave), Choice::Back),
        ];
        [row(128, 26, out), row(157, 26, &others)].concat()
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        let code = || context.progress().to_code(&context.game_ids[0]);
        let request = match choice {
            Choice::Back => return Step::back(context),
            Choice::BringIn => Ok(Request::Paste { accepts_file: true }),
            Choice::Copy => code().map(Request::Copy),
            Choice::Download => code().map(|text| Request::Download { name: FILE.into(), text }),
        };
        self.outcome.set(match (&request, choice) {
            (Err(_), _) => Some(Phrase::CANNOT_CARRY),
            (_, Choice::Download) => Some(Phrase::FILE_SENT),
            (_, Choice::BringIn) if context.browser.is_none() => Some(Phrase::NO_PROGRESS_CODE),
            _ => None,
        });
        request.into_iter().for_each(|request| context.request(request));
        Step::Stay
    }
}

impl Screen for Carrying {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![context.say(Phrase::YOUR_PROGRESS).to_owned(), self.message(context).to_owned()]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, context.say(Phrase::YOUR_PROGRESS));
        canvas.framed_box(SHEET, BoxStyle::Parchment);
        canvas.text_in(self.message(context), SHEET.inset(10, 5), Align::Centre, palette::INK);
    }

    fn first_focus(&self, context: &Context) -> Option<usize> {
        Some(if self.is_offer { self.buttons(context).len() - 1 } else { 0 })
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Step {
        let theirs = match Progress::from_code(text, &context.game_ids) {
            Ok(theirs) => theirs,
            Err(fault) => {
                context.sound(Cue::Rejected);
                self.outcome.set(Some(match fault {
                    BadCode::NoCode => Phrase::NO_PROGRESS_CODE,
                    BadCode::Damaged => Phrase::CODE_DAMAGED,
                    BadCode::OtherGame => Phrase::CODE_OF_OTHER_GAME,
                    BadCode::Newer => Phrase::CODE_NEWER,
                }));
                return Step::Stay;
            }
        };
        self.outcome.set(None);
        let would_lose = context.progress().clone().merge(theirs.clone());
        let outcome = Rc::clone(&self.outcome);
        REPLACE.ask_if(would_lose, context, move |context| {
            context.sound(Cue::Success);
            outcome.set(Some(Phrase::BROUGHT_IN));
            // A level that is open would save itself over what came in.
            let Some(overtaken) = context.bring_in(theirs.clone()) else { return Step::Stay };
            context.notify(Phrase::BROUGHT_IN);
            flow::title(&overtaken)
        })
    }
}
