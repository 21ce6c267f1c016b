//! The endless mode's own title screen.

use super::Serving;
use super::keypad::Keypad;
use super::scene::Scene;
use crate::Cue;
use crate::menus::{Warning, backdrop, row};
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Menu, Screen, Shape, Step};
use levelproof_formats::Theme;
use levelproof_render::{Align, Canvas, Icon, Rect, palette};

/// The ranks that a run can start from.
const STARTS: [(Icon, Phrase, usize); 3] = [
    (Icon::Boot, Phrase::EASY, 0),
    (Icon::Crate, Phrase::MEDIUM, 6),
    (Icon::Fogling, Phrase::HARD, 11),
];

const START: Warning = Warning {
    heading: Phrase::ASK_START_AFRESH,
    text: Phrase::START_AFRESH_DROPS,
    action: Phrase::START_OVER,
};

pub(crate) struct Lobby(Scene);

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Continue(Serving),
    Start(usize),
    EnterCode,
    Back,
}

impl Lobby {
    pub(crate) fn enter() -> Step {
        Step::enter(Self(Scene::new(Theme::Orchard)))
    }
}

impl Menu for Lobby {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let resume = Serving::current(context).map(|serving| {
            let button = Button::new(
                Shape::Row,
                Rect::new(14, 66, 228, 24),
                Icon::Play,
                context.say(Phrase::CONTINUE),
            );
            (button.detail(serving.heading(context.language())), Choice::Continue(serving))
        });
        let starts =
            STARTS.map(|(icon, name, rank)| (icon, context.say(name), Choice::Start(rank)));
        let others = [
            (Icon::Key, context.say(Phrase::ENTER_CODE), Choice::EnterCode),
            (Icon::Left, context.say(Phrase::BACK), Choice::Back),
        ];
        resume.into_iter().chain(row(114, 26, &starts)).chain(row(158, 24, &others)).collect()
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        let step = match choice {
            Choice::Continue(serving) => serving.make(),
            Choice::Start(rank) => {
                let would_lose = Serving::current(context).is_some();
                START.ask_if(would_lose, context, move |context| {
                    Serving::deal(rank, 0, context).make()
                })
            }
            Choice::EnterCode => Step::push(Keypad::default()),
            Choice::Back => return Step::back(context),
        };
        context.sound(Cue::Confirm);
        step
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "endless"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let (about, prompt) = match Serving::current(context) {
            Some(_) => (
                context.fill(Phrase::WINS, &[&context.progress().endless.wins]),
                Phrase::START_AFRESH,
            ),
            None => (context.say(Phrase::ABOUT_ENDLESS).to_owned(), Phrase::CHOOSE_START),
        };
        vec![context.say(Phrase::ENDLESS).to_owned(), about, context.say(prompt).to_owned()]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let words = self.words(context);
        backdrop(canvas, &words[0]);
        let height = if Serving::current(context).is_some() { 32 } else { 62 };
        canvas.text_in(&words[1], Rect::new(24, 30, 208, height), Align::Centre, palette::CREAM);
        canvas.text(&words[2], (128, 100), Align::Centre, palette::MIST);
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        self.0.draw(canvas, context.say(Phrase::ENDLESS), context);
        true
    }

    fn board_size(&self, _: Option<usize>) -> Option<(i32, i32)> {
        Scene::SIZE
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Step {
        super::open(text, context)
    }

    fn next_change(&self, context: &Context) -> Option<u64> {
        self.0.next_change(context)
    }
}
