use super::hud::{self, Hud};
use super::sounds::cues;
use crate::Music;
use crate::flow::Leg;
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Menu, Screen, Shape, Step};
use levelproof_formats::Entry;
use levelproof_push::{Direction, Play};
use levelproof_render::{Canvas, Icon, Rect, PushScene};

const FIRST_PAUSE: u64 = 700;
const PACE: u64 = 280;

/// Plays back the player's best run of a level.
pub(crate) struct Replay {
    leg: Leg,
    best: Option<u32>,
    inputs: std::vec::IntoIter<Direction>,
    play: Play,
    stage: PushScene,
    due: u64,
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Again,
    Back,
}

impl Replay {
    pub(crate) fn new(leg: Leg, entry: &Entry, context: &Context) -> Self {
        let run = leg.best_moves(entry, context);
        let inputs: Vec<_> = run.iter().flat_map(|run| Direction::spelled(&run.inputs)).collect();
        let play = Play::new(entry.level.clone());
        let stage =
            PushScene::new(play.clone(), entry.game.settings.theme).with_art(entry.art.as_ref());
        Self {
            best: run.map(|run| run.moves),
            inputs: inputs.into_iter(),
            play,
            stage,
            due: context.now + FIRST_PAUSE,
            leg,
        }
    }

    fn hud(&self, context: &Context) -> Hud<'_> {
        let message = context.say(Phrase::WATCHING).to_owned();
        Hud {
            heading: self.leg.heading(context),
            play: &self.play,
            best: self.best,
            message,
            help: String::new(),
        }
    }
}

impl Menu for Replay {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let below = Rect { y: hud::tool(0).y, ..hud::RESTART };
        vec![
            (
                Button::new(Shape::Centred, below, Icon::Left, context.say(Phrase::BACK)),
                Choice::Back,
            ),
            (
                Button::new(Shape::Centred, hud::RESTART, Icon::Film, context.say(Phrase::AGAIN)),
                Choice::Again,
            ),
        ]
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        match choice {
            Choice::Again => {
                context.sound(crate::Cue::Restart);
                Step::Replace(self.leg.replay(context))
            }
            Choice::Back => Step::back(context),
        }
    }
}

impl Screen for Replay {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        self.hud(context).words(context)
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        self.hud(context).draw(canvas, context);
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        self.stage.draw(canvas, context.moment());
        true
    }

    fn board_size(&self, _: Option<usize>) -> Option<(i32, i32)> {
        Some(self.stage.snug_size())
    }

    fn next_change(&self, context: &Context) -> Option<u64> {
        self.stage
            .next_change(context.moment())
            .into_iter()
            .chain((self.inputs.len() > 0).then_some(self.due))
            .min()
    }

    fn tick(&mut self, context: &mut Context) -> Step {
        if context.now >= self.due {
            self.due = context.now + PACE;
            let before = self.play.clone();
            if let Some(action) = self.inputs.next().and_then(|input| self.play.step(input)) {
                cues(&before, action, &self.play).for_each(|cue| context.sound(cue));
                self.stage.act(action, self.play.clone(), context.now);
            }
        }
        Step::Stay
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Puzzle)
    }
}
