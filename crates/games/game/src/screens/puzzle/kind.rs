//! How a campaign's flow plays, replays and previews a puzzle.

use super::playing::PuzzleScreen;
use super::replay::ReplayScreen;
use crate::campaign::LevelRef;
use crate::phrases::Phrase;
use crate::screens::flow::{LevelKind, Preview};
use crate::ui::{Context, Screen, Transition};
use levelproof_formats::Entry;
use levelproof_push::{Direction, Play};
use levelproof_render::{Canvas, PushScene};

impl LevelKind for Entry {
    fn play(&self, level_ref: LevelRef, inputs: &str, context: &Context) -> Transition {
        Transition::switch_to(PuzzleScreen::new(level_ref, self, inputs, context))
    }

    fn replay(&self, level_ref: LevelRef, context: &Context) -> Box<dyn Screen> {
        Box::new(ReplayScreen::new(level_ref, self, context))
    }

    fn best_summary(&self, level_ref: &LevelRef, context: &Context) -> Option<String> {
        let run = level_ref.best_moves(self, context)?;
        Some(context.say_with(Phrase::BEST, &[&run.moves]))
    }

    fn is_won_by(&self, inputs: &str) -> bool {
        let mut play = Play::new(self.level.clone());
        Direction::spelled(inputs).for_each(|input| _ = play.step(input));
        play.is_won()
    }

    fn preview(&self) -> Box<dyn Preview> {
        let play = Play::new(self.level.clone());
        Box::new(PushScene::new(play, self.game.settings.theme).with_art(self.art.as_ref()))
    }

    fn has_win_screen(&self) -> bool {
        false
    }
}

impl Preview for PushScene {
    fn board_size(&self) -> (i32, i32) {
        self.snug_size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        PushScene::draw(self, canvas, None);
    }
}
