//! The picture above the endless mode's menus: a courtyard, where the hero paces while a puzzle is
//! made.

use crate::display::SCREEN;
use crate::ui::Context;
use levelproof_formats::Theme;
use levelproof_generate::BaseGame;
use levelproof_push::{Direction, Play};
use levelproof_render::{Canvas, PushScene, palette};

const MAP: &str = "map = '''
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

pub(super) struct Courtyard {
    play: Play,
    scene: PushScene,
    steps: usize,
    next_step: u64,
}

impl Courtyard {
    pub(super) const SIZE: Option<(i32, i32)> = Some((SCREEN.width, SCREEN.height));

    pub(super) fn new(theme: Theme) -> Self {
        let game = BaseGame::built_in("aventura");
        let read = game.read_back(&(game.game_line() + MAP)).and_then(|it| it.into_push());
        let play = Play::new(read.expect("a test draws the courtyard").level);
        Self { scene: PushScene::new(play.clone(), theme), play, steps: 0, next_step: 0 }
    }

    /// Takes a step, if one is due.
    pub(super) fn pace(&mut self, context: &Context) {
        let Some(now) = context.animation_time().filter(|&now| now >= self.next_step) else {
            return;
        };
        let way = Direction::spelled(ROUND).nth(self.steps % ROUND.len());
        if let Some(action) = way.and_then(|way| self.play.step(way)) {
            self.scene.act(action, self.play.clone(), now);
        }
        (self.steps, self.next_step) = (self.steps + 1, now + STRIDE);
    }

    pub(super) fn next_change(&self, context: &Context) -> Option<u64> {
        self.scene.next_change(context.animation_time())
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, title: &str, context: &Context) {
        self.scene.draw(canvas, context.animation_time());
        let (x, y) = canvas.bounds().centre();
        canvas.headline(title, (x, y - 84), 3, palette::GOLD);
    }
}
