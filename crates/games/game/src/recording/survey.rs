//! The questions that a tester is asked when a run ends.

use crate::Cue;
use crate::controls::Command;
use crate::menus::panel;
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Menu, Screen, Shape, Step};
use levelproof_playtest::{Answer, Topic};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, Rect, palette};
use std::rc::Rc;

const PANEL: Rect = Rect::new(28, 3, 264, 174);
const SHEET: Rect = Rect::new(40, 31, 240, 46);

struct Survey {
    topics: Vec<Topic>,
    answered: usize,
    then: Rc<dyn Fn(&mut Context) -> Step>,
}

#[derive(Clone, Copy)]
enum Choice {
    Answer(Answer),
    Skip,
    SkipAll,
}

/// Goes on from a menu that ends a run, after any questions about it.
pub(crate) fn ask_then(
    context: &mut Context,
    then: impl Fn(&mut Context) -> Step + 'static,
) -> Step {
    let topics = context.recorder.take_topics();
    if topics.is_empty() {
        return then(context);
    }
    Step::Replace(Box::new(Survey { topics, answered: 0, then: Rc::new(then) }))
}

impl Survey {
    /// The question, and its answers from yes to no.
    fn phrases(&self) -> (Phrase, [Phrase; 3]) {
        match self.topics[self.answered] {
            Topic::Meter => {
                (Phrase::ASK_METER, [Phrase::AT_ONCE, Phrase::AFTER_A_WHILE, Phrase::NOT_REALLY])
            }
            Topic::Anchors => {
                (Phrase::ASK_ANCHORS, [Phrase::EVERY_TIME, Phrase::SOMETIMES, Phrase::NEVER_SAW])
            }
            Topic::Pause => (
                Phrase::ASK_PAUSE,
                [Phrase::WELCOME_REST, Phrase::DID_NOT_MIND, Phrase::BROKE_RHYTHM],
            ),
        }
    }
}

impl Menu for Survey {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let answers = self.phrases().1.into_iter().zip([Answer::Yes, Answer::Partly, Answer::No]);
        let answers = (0..).zip(answers).map(|(row, (label, answer))| {
            let area = Rect { y: SHEET.bottom() + 3 + 22 * row, height: 20, ..SHEET };
            (Button::new(Shape::Centred, area, None, context.say(label)), Choice::Answer(answer))
        });
        let foot = |x, icon, label| {
            let area = Rect::new(x, PANEL.bottom() - 28, 94, 20);
            Button::new(Shape::Centred, area, icon, context.say(label))
        };
        let skips = [
            (foot(SHEET.x, Icon::Right, Phrase::SKIP), Choice::Skip),
            (foot(SHEET.right() - 94, Icon::Cross, Phrase::SKIP_ALL), Choice::SkipAll),
        ];
        answers.chain(skips).collect()
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        context.sound(Cue::Confirm);
        if let Choice::Answer(answer) = choice {
            context.recorder.answer(self.topics[self.answered], answer);
        }
        let answered = self.answered + 1;
        if answered == self.topics.len() || matches!(choice, Choice::SkipAll) {
            return (self.then)(context);
        }
        let (topics, then) = (self.topics.clone(), Rc::clone(&self.then));
        Step::Replace(Box::new(Self { topics, answered, then }))
    }
}

impl Screen for Survey {
    fn name(&self) -> &'static str {
        "survey"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![
            context.say(Phrase::FOR_DESIGNER).to_owned(),
            context.say(self.phrases().0).to_owned(),
            context.fill(Phrase::QUESTION, &[&(self.answered + 1), &self.topics.len()]),
        ]
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let words = self.words(context);
        panel(canvas, PANEL, &words[0]);
        canvas.framed_box(SHEET, BoxStyle::Parchment);
        canvas.text_in(&words[1], SHEET.inset(8, 3), Align::Centre, palette::INK);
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

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Step> {
        (command == Command::Menu).then(|| self.choose(Choice::SkipAll, 1, context))
    }
}
