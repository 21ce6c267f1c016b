//! Plays back the player's best run of a puzzle.

use super::hud::{self, Hud};
use super::sounds::cues;
use crate::campaign::LevelRef;
use crate::phrases::Phrase;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition};
use crate::{Cue, Music};
use levelproof_formats::Entry;
use levelproof_push::{Direction, Play};
use levelproof_render::{Canvas, Icon, PushScene, Rect};

const FIRST_PAUSE: u64 = 700;
const PACE: u64 = 280;

/// Plays back the player's best run of a level.
pub(crate) struct ReplayScreen {
    level_ref: LevelRef,
    best: Option<u32>,
    inputs: std::vec::IntoIter<Direction>,
    play: Play,
    scene: PushScene,
    due: u64,
}

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Again,
    Back,
}

impl ReplayScreen {
    pub(crate) fn new(level_ref: LevelRef, entry: &Entry, context: &Context) -> Self {
        let run = level_ref.best_moves(entry, context);
        let inputs: Vec<_> = run.iter().flat_map(|run| Direction::spelled(&run.inputs)).collect();
        let play = Play::new(entry.level.clone());
        let scene =
            PushScene::new(play.clone(), entry.game.settings.theme).with_art(entry.art.as_ref());
        Self {
            best: run.map(|run| run.moves),
            inputs: inputs.into_iter(),
            play,
            scene,
            due: context.now + FIRST_PAUSE,
            level_ref,
        }
    }

    fn hud(&self, context: &Context) -> Hud<'_> {
        let message = context.say(Phrase::WATCHING).to_owned();
        Hud {
            heading: self.level_ref.heading(context),
            play: &self.play,
            best: self.best,
            message,
            help: String::new(),
        }
    }
}

impl Menu for ReplayScreen {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let below = Rect { y: hud::tool(0).y, ..hud::RESTART };
        vec![
            (
                Button::new(ButtonStyle::Centred, below, Icon::Left, context.say(Phrase::BACK)),
                MenuChoice::Back,
            ),
            (
                Button::new(
                    ButtonStyle::Centred,
                    hud::RESTART,
                    Icon::Film,
                    context.say(Phrase::AGAIN),
                ),
                MenuChoice::Again,
            ),
        ]
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        match choice {
            MenuChoice::Again => {
                context.sound(Cue::Restart);
                Transition::Replace(self.level_ref.replay(context))
            }
            MenuChoice::Back => Transition::back(context),
        }
    }
}

impl Screen for ReplayScreen {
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
        self.scene.draw(canvas, context.animation_time());
        true
    }

    fn board_size(&self, _: Option<usize>) -> Option<(i32, i32)> {
        Some(self.scene.snug_size())
    }

    fn next_change(&self, context: &Context) -> Option<u64> {
        self.scene
            .next_change(context.animation_time())
            .into_iter()
            .chain((self.inputs.len() > 0).then_some(self.due))
            .min()
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if context.now >= self.due {
            self.due = context.now + PACE;
            let before = self.play.clone();
            if let Some(action) = self.inputs.next().and_then(|input| self.play.step(input)) {
                cues(&before, action, &self.play).for_each(|cue| context.sound(cue));
                self.scene.act(action, self.play.clone(), context.now);
            }
        }
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Puzzle)
    }
}
