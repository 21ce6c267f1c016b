//! The endless mode's own title screen.

use super::code_entry::CodeEntry;
use super::courtyard::Courtyard;
use crate::Cue;
use crate::campaign::EndlessPuzzle;
use crate::phrases::Phrase;
use crate::screens::dialogs::ConfirmPrompt;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, backdrop, row};
use levelproof_formats::Theme;
use levelproof_render::{Align, Canvas, Icon, Rect, palette};

/// The ranks that a run can start from.
const STARTS: [(Icon, Phrase, usize); 3] = [
    (Icon::Boot, Phrase::EASY, 0),
    (Icon::Crate, Phrase::MEDIUM, 6),
    (Icon::Fogling, Phrase::HARD, 11),
];

const START: ConfirmPrompt = ConfirmPrompt {
    heading: Phrase::ASK_START_AFRESH,
    text: Phrase::START_AFRESH_DROPS,
    action: Phrase::START_OVER,
};

pub(crate) struct EndlessMenu(Courtyard);

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Continue(EndlessPuzzle),
    Start(usize),
    EnterCode,
    Back,
}

impl EndlessMenu {
    pub(crate) fn enter() -> Transition {
        Transition::switch_to(Self(Courtyard::new(Theme::Orchard)))
    }
}

impl Menu for EndlessMenu {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let resume = EndlessPuzzle::current(context).map(|puzzle| {
            let button = Button::new(
                ButtonStyle::Row,
                Rect::new(14, 66, 228, 24),
                Icon::Play,
                context.say(Phrase::CONTINUE),
            );
            (button.detail(puzzle.heading(context.language())), MenuChoice::Continue(puzzle))
        });
        let starts =
            STARTS.map(|(icon, name, rank)| (icon, context.say(name), MenuChoice::Start(rank)));
        let others = [
            (Icon::Key, context.say(Phrase::ENTER_CODE), MenuChoice::EnterCode),
            (Icon::Left, context.say(Phrase::BACK), MenuChoice::Back),
        ];
        resume.into_iter().chain(row(114, 26, &starts)).chain(row(158, 24, &others)).collect()
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        let transition = match choice {
            MenuChoice::Continue(puzzle) => puzzle.generate(),
            MenuChoice::Start(rank) => {
                let would_lose = EndlessPuzzle::current(context).is_some();
                START.ask_if(would_lose, context, move |context| {
                    EndlessPuzzle::next_own(rank, 0, context).generate()
                })
            }
            MenuChoice::EnterCode => Transition::push(CodeEntry::default()),
            MenuChoice::Back => return Transition::back(context),
        };
        context.sound(Cue::Confirm);
        transition
    }
}

impl Screen for EndlessMenu {
    fn name(&self) -> &'static str {
        "endless"
    }

    fn is_home(&self) -> bool {
        true
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let (about, prompt) = match EndlessPuzzle::current(context) {
            Some(_) => (
                context.say_with(Phrase::WINS, &[&context.progress().endless.wins]),
                Phrase::START_AFRESH,
            ),
            None => (context.say(Phrase::ABOUT_ENDLESS).to_owned(), Phrase::CHOOSE_START),
        };
        vec![context.say(Phrase::ENDLESS).to_owned(), about, context.say(prompt).to_owned()]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let words = self.words(context);
        backdrop(canvas, &words[0]);
        let height = if EndlessPuzzle::current(context).is_some() { 32 } else { 62 };
        canvas.text_in(&words[1], Rect::new(24, 30, 208, height), Align::Centre, palette::CREAM);
        canvas.text(&words[2], (128, 100), Align::Centre, palette::MIST);
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        self.0.draw(canvas, context.say(Phrase::ENDLESS), context);
        true
    }

    fn board_size(&self, _: Option<usize>) -> Option<(i32, i32)> {
        Courtyard::SIZE
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Transition {
        super::open(text, context)
    }

    fn next_change(&self, context: &Context) -> Option<u64> {
        self.0.next_change(context)
    }
}
