//! The questions that a tester is asked when a run ends.

use crate::Cue;
use crate::controls::Command;
use crate::phrases::Phrase;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, panel};
use levelproof_recording::{SurveyAnswer, SurveyTopic};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, Rect, palette};
use std::rc::Rc;

const PANEL: Rect = Rect::new(28, 3, 264, 174);
const TEXT_BOX: Rect = Rect::new(40, 31, 240, 46);

struct SurveyScreen {
    topics: Vec<SurveyTopic>,
    answered: usize,
    then: Rc<dyn Fn(&mut Context) -> Transition>,
}

#[derive(Clone, Copy)]
enum MenuChoice {
    Answer(SurveyAnswer),
    Skip,
    SkipAll,
}

/// Goes on from a menu that ends a run, after any questions about it.
pub(crate) fn ask_then(
    context: &mut Context,
    then: impl Fn(&mut Context) -> Transition + 'static,
) -> Transition {
    let topics = context.recorder.take_topics();
    if topics.is_empty() {
        return then(context);
    }
    Transition::Replace(Box::new(SurveyScreen { topics, answered: 0, then: Rc::new(then) }))
}

impl SurveyScreen {
    /// The question, and its answers from yes to no.
    fn phrases(&self) -> (Phrase, [Phrase; 3]) {
        match self.topics[self.answered] {
            SurveyTopic::Meter => {
                (Phrase::ASK_METER, [Phrase::AT_ONCE, Phrase::AFTER_A_WHILE, Phrase::NOT_REALLY])
            }
            SurveyTopic::Anchors => {
                (Phrase::ASK_ANCHORS, [Phrase::EVERY_TIME, Phrase::SOMETIMES, Phrase::NEVER_SAW])
            }
            SurveyTopic::Pause => (
                Phrase::ASK_PAUSE,
                [Phrase::WELCOME_REST, Phrase::DID_NOT_MIND, Phrase::BROKE_RHYTHM],
            ),
        }
    }
}

impl Menu for SurveyScreen {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let answers = self.phrases().1.into_iter().zip([
            SurveyAnswer::Yes,
            SurveyAnswer::Partly,
            SurveyAnswer::No,
        ]);
        let answers = (0..).zip(answers).map(|(row, (label, answer))| {
            let area = Rect { y: TEXT_BOX.bottom() + 3 + 22 * row, height: 20, ..TEXT_BOX };
            (
                Button::new(ButtonStyle::Centred, area, None, context.say(label)),
                MenuChoice::Answer(answer),
            )
        });
        let foot = |x, icon, label| {
            let area = Rect::new(x, PANEL.bottom() - 28, 94, 20);
            Button::new(ButtonStyle::Centred, area, icon, context.say(label))
        };
        let skips = [
            (foot(TEXT_BOX.x, Icon::Right, Phrase::SKIP), MenuChoice::Skip),
            (foot(TEXT_BOX.right() - 94, Icon::Cross, Phrase::SKIP_ALL), MenuChoice::SkipAll),
        ];
        answers.chain(skips).collect()
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        context.sound(Cue::Confirm);
        if let MenuChoice::Answer(answer) = choice {
            context.recorder.answer(self.topics[self.answered], answer);
        }
        let answered = self.answered + 1;
        if answered == self.topics.len() || matches!(choice, MenuChoice::SkipAll) {
            return (self.then)(context);
        }
        let (topics, then) = (self.topics.clone(), Rc::clone(&self.then));
        Transition::Replace(Box::new(Self { topics, answered, then }))
    }
}

impl Screen for SurveyScreen {
    fn name(&self) -> &'static str {
        "survey"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![
            context.say(Phrase::FOR_DESIGNER).to_owned(),
            context.say(self.phrases().0).to_owned(),
            context.say_with(Phrase::QUESTION, &[&(self.answered + 1), &self.topics.len()]),
        ]
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let words = self.words(context);
        panel(canvas, PANEL, &words[0]);
        canvas.framed_box(TEXT_BOX, BoxStyle::Parchment);
        canvas.text_in(&words[1], TEXT_BOX.inset(8, 3), Align::Centre, palette::INK);
        canvas.text(
            &words[2],
            (PANEL.centre().0, PANEL.bottom() - 24),
            Align::Centre,
            palette::MIST,
        );
    }

    /// On Skip, so that a tester who hurries through gives no false answer.
    fn first_focus(&self, _: &Context) -> Option<usize> {
        Some(3)
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        (command == Command::Menu).then(|| self.choose(MenuChoice::SkipAll, 1, context))
    }
}
