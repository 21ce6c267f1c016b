//! The things that stand in a level.

use crate::colour::{WHITE, scale_alpha, with_alpha};
use crate::geometry::{Pixel, pixels};
use crate::platform::draw::renderer::Renderer;
use crate::platform::model::Trigger;
use crate::platform::screen::TILE;
use crate::platform::sprites::{GLARE, ICE, MINT, SHADE, Sprite, draw_glyph};
use crate::{Canvas, Colour, Rect, palette};
use levelproof_formats::art::{PlayElement, Role};
use levelproof_platform::{Area, Clue, PIXEL};

/// The ticks that an exit's shutter takes to roll up.
const ROLLING: f32 = 30.0;
/// The opening that it covers, from the middle of the exit's foot.
const DOORWAY: Rect = Rect::new(-6, -22, 12, 22);

impl Renderer<'_> {
    /// Stands a sprite in its box, which a still outlines if it is too large for the sprite to
    /// show.
    fn stand(&self, canvas: &mut Canvas, sprite: Sprite, area: Area) {
        if self.is_hidden(area) {
            return;
        }
        let outline = self.view.rect(area);
        let is_large = outline.width.max(outline.height) > 2 * TILE;
        if self.is_still && is_large && self.outline_of(area).is_none() {
            canvas.dashed_box(outline, ICE);
        }
        self.sprite(sprite).stand(canvas, self.view.foot(area));
    }

    /// A glow so many pixels of art above the foot of a box.
    fn glow(&self, canvas: &mut Canvas, area: Area, height: i32, colour: Colour) {
        if !self.is_still && !self.is_hidden(area) {
            let at = self.view.beside(self.view.foot(area), 0, -height);
            canvas.halo(
                at,
                22,
                self.view.zoom,
                scale_alpha(colour, 0.3 + 0.1 * self.oscillation(130.0)),
            );
        }
    }

    pub(crate) fn draw_fixtures(&self, canvas: &mut Canvas, has_start: bool) {
        let (level, blueprint, state, is_near) =
            (self.level, self.blueprint(), self.state(), self.is_near());
        for &exit in blueprint.exits.iter().filter(|&&exit| is_near(exit)) {
            self.draw_exit(canvas, exit);
        }
        if has_start && self.painter().is_none() {
            self.stand(canvas, Sprite::START, blueprint.spawn_tile(None));
        }
        for index in 0..blueprint.checkpoints.len() {
            let (area, is_taken) =
                (blueprint.spawn_tile(Some(index)), state.checkpoint() == Some(index));
            if is_taken {
                self.glow(canvas, area, 23, scale_alpha(ICE, self.age(Trigger::Checkpoint) / 10.0));
            }
            if self.is_bare(
                PlayElement::Checkpoint,
                area.grown(blueprint.tile / 2, blueprint.tile / 2),
            ) {
                self.stand(canvas, Sprite::CHECKPOINT.variant(self.is_still || is_taken), area);
            }
        }
        for (index, terminal) in blueprint.terminals.iter().enumerate() {
            let is_solved = level.has_solved(state, index);
            self.glow(canvas, terminal.area, 16, if is_solved { MINT } else { ICE });
            self.stand(canvas, Sprite::TERMINAL.variant(is_solved), terminal.area);
        }
        for (index, relay) in blueprint.relays.iter().enumerate() {
            let is_thrown = level.has_thrown(state, index);
            self.glow(canvas, relay.area, 10, if is_thrown { MINT } else { palette::EMBER });
            self.stand(canvas, Sprite::RELAY.variant(is_thrown), relay.area);
        }
        for (index, clue) in
            blueprint.clues.iter().enumerate().filter(|(_, clue)| is_near(clue.area))
        {
            self.draw_clue(canvas, index, clue);
        }
        for (index, &pickup) in blueprint.pickups.iter().enumerate() {
            let is_there = is_near(pickup) && self.collected.get(index) != Some(&true);
            if is_there && !self.has_picture_of(Role::Pickup(index as u32)) {
                if self.is_still {
                    self.draw_pickup_outline(canvas, pickup);
                }
                self.draw_pickup(canvas, self.view.pixel(pickup.centre()), index);
            }
        }
    }

    fn draw_exit(&self, canvas: &mut Canvas, exit: Area) {
        let (view, blueprint) = (self.view, self.blueprint());
        if blueprint.terminals.iter().any(|terminal| terminal.area.overlaps(exit)) {
            return;
        }
        let is_open = self.level.is_exit_open(self.state());
        if !self.is_bare(PlayElement::Exit, exit.grown(PIXEL, PIXEL)) {
            if self.is_still {
                canvas.dashed_box(view.rect(exit), ICE);
            }
            return;
        }
        if let Some(outline) = self.outline_of(exit).filter(|_| self.is_still) {
            self.draw_exit_outline(canvas, outline);
        } else if exit.bottom - exit.top > 3 * blueprint.tile.max(blueprint.movement.height) {
            return self.draw_finish_line(canvas, view.rect(exit), is_open);
        }
        let share = if is_open { (self.age(Trigger::Opened) / ROLLING).min(1.0) } else { 0.0 };
        self.glow(canvas, exit, 12, scale_alpha(ICE, share));
        self.stand(canvas, Sprite::EXIT.variant(is_open), exit);
        if is_open && share < 1.0 {
            let (foot, shut) = (view.foot(exit), self.sprite(Sprite::EXIT));
            let (whole, doorway) = (shut.standing(foot), view.patch(foot, DOORWAY));
            let risen = (share * share * (doorway.height + 3 * view.zoom) as f32) as i32;
            shut.clipped(Rect { height: whole.height - risen, ..whole }).stand(canvas, foot);
            shut.clipped(doorway).stand(canvas, (foot.0, foot.1 - risen));
        }
    }

    /// A chequered ribbon down the near side of a goal, which is dark until the goal is open.
    fn draw_finish_line(&self, canvas: &mut Canvas, goal: Rect, is_open: bool) {
        let side = 4 * self.view.zoom;
        let edge = self.view.tiles(self.blueprint().columns) - self.view.window.x;
        let ribbon = Rect { x: goal.x.min(edge - 2 * side), width: 2 * side, ..goal };
        let shown = ribbon.within(canvas.bounds());
        let rows = Rect::new(0, (shown.y - goal.y) / side, 2, shown.height / side + 2);
        for (column, row) in pixels(rows) {
            let square = Rect::new(ribbon.x + column * side, goal.y + row * side, side, side);
            let colour = if (column + row) % 2 == 0 { palette::CREAM } else { palette::INK };
            canvas.blend_rect(
                square.within(shown),
                with_alpha(colour, if is_open { 210 } else { 70 }),
            );
        }
    }

    fn draw_clue(&self, canvas: &mut Canvas, index: usize, clue: &Clue) {
        let (view, zoom, foot) = (self.view, self.view.zoom, self.view.foot(clue.area));
        let is_read = self.level.has_read(self.state(), index);
        let shows_letter = is_read || self.is_still;
        // The letter rises into place.
        let rise = (6.0 - self.age(Trigger::Read(index)) / 2.0).max(0.0) as i32;
        let letter = |canvas: &mut Canvas, across, height| {
            let top = view.beside(foot, across, rise - height);
            canvas.zoomed_text(&clue.letter.to_string(), top, zoom, palette::INK);
        };
        if !clue.is_dormant_watcher {
            if shows_letter {
                self.sprite(Sprite::LETTER_TAB).stand(canvas, view.beside(foot, 0, rise - 31));
                letter(canvas, 0, 43);
            }
            self.stand(canvas, Sprite::CLUE.variant(is_read), clue.area);
            let ink = if is_read { palette::GOLD } else { GLARE };
            return draw_glyph(canvas, &clue.glyph, view.beside(foot, -7, -29), zoom, ink);
        }
        let reach = self.blueprint().tile;
        let stirs = clue.area.grown(reach, reach).overlaps(self.level.body(self.state()));
        if is_read {
            self.glow(canvas, clue.area, 10, ICE);
        }
        self.stand(canvas, Sprite::DORMANT_WATCHER.variant(is_read || stirs), clue.area);
        if shows_letter {
            for (half, across) in [(0, -12), (1, 12)] {
                let bubble = self.sprite(Sprite::BUBBLE.variant(half));
                bubble.stand(canvas, view.beside(foot, across, rise - 20));
            }
            draw_glyph(canvas, &clue.glyph, view.beside(foot, -13, rise - 39), zoom, SHADE);
            letter(canvas, 9, 38);
        } else if !stirs {
            for snore in [0.15, 0.65] {
                let share = (self.ambient_time() / 150.0 + snore).fract();
                let (x, y) = view.beside(foot, 7, -27);
                let at = (x + (share * 14.0) as i32, y - (share * 30.0) as i32);
                canvas.zoomed_text("z", at, zoom, scale_alpha(palette::CREAM, 2.0 - share * 2.0));
            }
        }
    }

    fn draw_pickup(&self, canvas: &mut Canvas, (x, y): Pixel, index: usize) {
        let (time, zoom) = (self.ambient_time() + (index % 16 * 23) as f32, self.view.zoom);
        let at =
            (x, y + ((time / 16.0).sin() * 1.5 * zoom as f32) as i32 * i32::from(!self.is_still));
        if !self.is_still {
            canvas.halo(at, 14, zoom, with_alpha(palette::GOLD, 110));
        }
        let turn = if self.options.reduced_motion { 0 } else { time as i32 / 9 % 4 };
        self.sprite(Sprite::PICKUP.variant(turn)).centre(canvas, at);
        let (round, tick) = (time as i32 / 40, time as i32 % 40);
        if !self.options.reduced_motion && tick < 20 {
            let (across, down) = [(5, -6), (-6, 2), (4, 5), (-5, -5)][round as usize % 4];
            canvas.glint(
                self.view.beside(at, across, down),
                3 - (tick - 10).abs() / 3,
                zoom,
                WHITE,
            );
        }
    }
}
