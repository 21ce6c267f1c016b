//! The NPC's questions.

use super::pause::PauseMenu;
use crate::campaign::LevelRef;
use crate::controls::Command;
use crate::display::SCREEN;
use crate::phrases::Phrase;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, backdrop, draw_centred};
use crate::{Cue, Music};
use levelproof_formats::Question;
use levelproof_render::{Align, BoxStyle, Canvas, Icon, Rect, palette};
use std::rc::Rc;

const ANSWERS: [Rect; 2] =
    [Rect::spanning((50, 138), (213, 161)), Rect::spanning((50, 165), (213, 189))];
const TEXT_BOX: Rect = Rect::spanning((16, 30), (239, 116));

pub(super) struct Quiz {
    level_ref: LevelRef,
    /// What the level took, in words.
    score: String,
    answered: usize,
}

impl Quiz {
    pub(super) fn new(level_ref: LevelRef, score: String) -> Self {
        Self { level_ref, score, answered: 0 }
    }

    fn questions(&self) -> &[Question] {
        &self.level_ref.chapter().questions
    }

    fn portrait(&self) -> Option<Rc<Canvas>> {
        self.level_ref.campaign.picture(self.level_ref.chapter().portrait.as_ref())
    }
}

impl Menu for Quiz {
    type Choice = usize;

    fn buttons(&self, context: &Context) -> Vec<(Button, usize)> {
        let answers = &self.questions()[self.answered].answers;
        [0, 1]
            .map(|index| {
                (
                    Button::new(
                        ButtonStyle::Centred,
                        ANSWERS[index],
                        None,
                        context.localised(&answers[index]),
                    ),
                    index,
                )
            })
            .into()
    }

    fn choose(&mut self, answer: usize, _: i32, context: &mut Context) -> Transition {
        if answer != self.questions()[self.answered].right {
            Transition::Replace(Box::new(self.level_ref.failure(context)))
        } else if self.answered + 1 == self.questions().len() {
            self.level_ref.success(self.score.clone(), context)
        } else {
            context.sound(Cue::Right);
            let (level_ref, score) = (self.level_ref.clone(), self.score.clone());
            Transition::Replace(Box::new(Self { level_ref, score, answered: self.answered + 1 }))
        }
    }
}

impl Screen for Quiz {
    fn name(&self) -> &'static str {
        "question"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let host =
            self.level_ref.chapter().host.as_ref().map(|host| context.localised(host).to_owned());
        vec![
            host.unwrap_or_else(|| self.level_ref.heading(context)),
            context.localised(&self.questions()[self.answered].text).to_owned(),
            context.say_with(Phrase::QUESTION, &[&(self.answered + 1), &self.questions().len()]),
        ]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        const MAX_MARKS: usize = 8;
        let words = self.words(context);
        backdrop(canvas, &words[0]);
        canvas.framed_box(TEXT_BOX, BoxStyle::Parchment);
        canvas.text_in(&words[1], TEXT_BOX.inset(10, 4), Align::Centre, palette::INK);
        let y = TEXT_BOX.bottom() + 4;
        canvas.text(&words[2], (ANSWERS[0].x + 2, y), Align::Left, palette::MIST);
        let marks = self.questions().len().min(MAX_MARKS);
        for index in 0..marks {
            let x = ANSWERS[0].right() - (marks - index) as i32 * (Icon::SIZE + 2);
            canvas.icon(
                if index < self.answered { Icon::Star } else { Icon::EmptyStar },
                (x, y),
                true,
            );
        }
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, _: &Context) -> bool {
        self.portrait().inspect(|portrait| draw_centred(canvas, portrait)).is_some()
    }

    fn board_size(&self, _: Option<usize>) -> Option<(i32, i32)> {
        self.portrait().map(|_| (SCREEN.width, SCREEN.height))
    }

    /// Neither answer is picked for the player, so a stray press of the confirm key costs nothing.
    fn first_focus(&self, _: &Context) -> Option<usize> {
        None
    }

    fn command(&mut self, command: Command, _: &mut Context) -> Option<Transition> {
        (command == Command::Menu).then(|| Transition::push(PauseMenu::new(self.level_ref.clone())))
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Story)
    }
}
