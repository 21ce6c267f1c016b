//! Platforms, spikes and the things that stand in a level.

use super::pen::around;
use super::scene::Scene;
use super::sheets::{ICE, PLATFORMS, Sprite};
use super::view::TILE;
use crate::{Align, Canvas, Rect, palette};
use levelproof_platform::{Area, Platform, PlatformKind};

const DECK_HEIGHT: i32 = 10;
const DECK_END: i32 = 6;
const SPIKES: Rect = Rect::new(0, 6 * DECK_HEIGHT, TILE, 9);

/// Two ends and a repeated middle, from a row of the sheet. Its top row is the one stood on.
fn draw_deck(canvas: &mut Canvas, row: i32, area: Rect) {
    let (deck, end) = (Rect { height: DECK_HEIGHT, ..area }, DECK_END.min((area.width + 1) / 2));
    let part = |x, width| Rect::new(x, row * DECK_HEIGHT, width, DECK_HEIGHT);
    canvas.repeat(&PLATFORMS, part(DECK_END, TILE), deck.inset(end, 0), (deck.x + end, deck.y));
    canvas.blit(&PLATFORMS, part(0, end), (deck.x, deck.y));
    canvas.blit(&PLATFORMS, part(2 * DECK_END + TILE - end, end), (deck.right() - end, deck.y));
}

impl Scene<'_> {
    pub(super) fn draw_landmarks(&self, canvas: &mut Canvas) {
        for landmark in &self.plan().landmarks {
            let name = landmark.name.to_lowercase();
            let is_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
            let look = match () {
                () if is_any(&["mirror", "dish", "lens"]) => 0,
                () if is_any(&["mast", "tower", "antenna", "beacon"]) => 1,
                () => 2,
            };
            Sprite::LANDMARK.variant(look).stand(canvas, self.view.foot(landmark.area));
        }
    }

    pub(super) fn draw_platforms(&self, canvas: &mut Canvas) {
        let state = self.run.state();
        for platform in &self.plan().platforms {
            let row = match platform.kind {
                PlatformKind::OneWay => 0,
                PlatformKind::Light => 1 + i32::from(self.is_still || state.is_lit()),
                PlatformKind::Beam(light) => 3 + i32::from(self.shines(light)),
                PlatformKind::Moving { travel, .. } => {
                    self.draw_track(canvas, platform, platform.area.shifted(travel));
                    5
                }
            };
            draw_deck(canvas, row, self.view.rect(platform.area_at(state.clock())));
        }
    }

    fn draw_track(&self, canvas: &mut Canvas, platform: &Platform, far_end: Area) {
        let ends = [platform.area, far_end].map(|area| self.view.rect(area));
        let [from, to] = ends.map(|end| (end.centre().0, end.y + 2));
        canvas.dotted_line(from, to, palette::MIST);
        for stop in [from, to] {
            canvas.fill(around(stop, 2), palette::INK);
            canvas.fill(around(stop, 1), palette::MIST);
        }
        if self.is_still {
            canvas.dashed_box(Rect { height: 5, ..ends[1] }, palette::MIST);
        }
    }

    pub(super) fn draw_spikes(&self, canvas: &mut Canvas) {
        for area in self.plan().spikes.iter().map(|&area| self.view.rect(area)) {
            canvas.repeat(&PLATFORMS, SPIKES, area, (area.x, area.y));
        }
    }

    /// Stands a sprite in its box, which is outlined if it is too large for the sprite to show.
    fn stand(&self, canvas: &mut Canvas, sprite: Sprite, area: Area) {
        let outline = self.view.rect(area);
        if self.is_still && outline.width.max(outline.height) > 2 * TILE {
            canvas.dashed_box(outline, ICE);
        }
        sprite.stand(canvas, self.view.foot(area));
    }

    pub(super) fn draw_fixtures(&self, canvas: &mut Canvas) {
        let (level, plan, state) = (self.level, self.plan(), self.run.state());
        for &exit in &plan.exits {
            self.stand(canvas, Sprite::EXIT.variant(level.is_exit_open(state)), exit);
        }
        self.stand(canvas, Sprite::START, Area::of_cell(plan.start, plan.tile));
        for (index, &cell) in plan.checkpoints.iter().enumerate() {
            let flag =
                Sprite::CHECKPOINT.variant(self.is_still || state.checkpoint() == Some(index));
            self.stand(canvas, flag, Area::of_cell(cell, plan.tile));
        }
        for (index, terminal) in plan.terminals.iter().enumerate() {
            let sprite = Sprite::TERMINAL.variant(level.has_solved(state, index));
            self.stand(canvas, sprite, terminal.area);
        }
        for (index, relay) in plan.relays.iter().enumerate() {
            let is_thrown = level.has_thrown(state, index);
            self.stand(canvas, Sprite::RELAY.variant(is_thrown), relay.area);
        }
        self.draw_clues(canvas);
        let spin = (self.run.ticks() / 9 % 4) as i32;
        for (pickup, _) in plan.pickups.iter().zip(self.run.collected()).filter(|(_, got)| !**got) {
            Sprite::PICKUP.variant(spin).centre(canvas, self.view.pixel(pickup.centre()));
        }
    }

    fn draw_clues(&self, canvas: &mut Canvas) {
        for (index, clue) in self.plan().clues.iter().enumerate() {
            let is_read = self.level.has_read(self.run.state(), index);
            let (sprite, letter_height) = if clue.is_dormant_watcher {
                (Sprite::DORMANT_WATCHER, 31)
            } else {
                (Sprite::CLUE, 18)
            };
            self.stand(canvas, sprite.variant(is_read), clue.area);
            let letter = if is_read || self.is_still { clue.letter } else { '?' };
            let (x, y) = self.view.foot(clue.area);
            canvas.text(&letter.to_string(), (x, y - letter_height), Align::Centre, palette::INK);
        }
    }
}
