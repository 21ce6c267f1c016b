//! The picture above the endless mode's menus: a courtyard, where the hero paces while a puzzle is made.

use crate::shell::{Context, SCREEN};
use levelproof_formats::Theme;
use levelproof_generate::Base;
use levelproof_push::{Direction, Play};
use levelproof_render::{Canvas, PushScene, palette};

const COURTYARD: &str = "map = '''
############
############
###.e..$.###
##.@......##
##..####..##
##........##
###.$..Ne###
############
'''";
/// Once round the wall in the middle.
const ROUND: &str = "rrrrrddllllluu";
const STRIDE: u64 = 190;

pub(super) struct Scene {
    play: Play,
    stage: PushScene,
    steps: usize,
    next_step: u64,
}

impl Scene {
    pub(super) const SIZE: Option<(i32, i32)> = Some((SCREEN.width, SCREEN.height));

    pub(super) fn new(theme: Theme) -> Self {
        let game = Base::built_in("aventura");
        let read = game.read_back(&(game.game_line() + COURTYARD)).and_then(|it| it.into_push());
        let play = Play::new(read.expect("a test draws the courtyard").level);
        Self { stage: PushScene::new(play.clone(), theme), play, steps: 0, next_step: 0 }
    }

    /// Takes a step, if one is due.
    pub(super) fn pace(&mut self, context: &Context) {
        let Some(now) = context.moment().filter(|&now| now >= self.next_step) else { return };
        let way = Direction::spelled(ROUND).nth(self.steps % ROUND.len());
        if let Some(action) = way.and_then(|way| self.play.step(way)) {
            self.stage.act(action, self.play.clone(), now);
        }
        (self.steps, self.next_step) = (self.steps + 1, now + STRIDE);
    }

    pub(super) fn next_change(&self, context: &Context) -> Option<u64> {
        self.stage.next_change(context.moment())
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, title: &str, context: &Context) {
        self.stage.draw(canvas, context.moment());
        let (x, y) = canvas.bounds().centre();
        canvas.headline(title, (x, y - 84), 3, palette::GOLD);
    }
}
