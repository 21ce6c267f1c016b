//! Deaths, and the player's part in a win.

use super::figure::{CHEER, KNEEL, SAG, STRUCK};
use crate::colour::{WHITE, mix, scale_alpha, with_alpha};
use crate::geometry::Pixel;
use crate::graphics::noise::HashRng;
use crate::platform::draw::renderer::Renderer;
use crate::platform::model::Trigger;
use crate::platform::screen::UI_ZOOM;
use crate::platform::sprites::{ABYSS, ALARM, ICE, ROSE, StyledSprite};
use crate::{Canvas, Colour, Rect, palette};
use levelproof_platform::Death;

/// The ticks over which the screen darkens before a respawn, and clears after it.
const FADE: f32 = 7.0;

/// For how many ticks a death is shown.
pub(crate) fn death_ticks(death: Death) -> f32 {
    match death {
        Death::Pit => 20.0,
        Death::Spikes => 36.0,
        Death::Piece(_) => 42.0,
        Death::Watcher(_) => 44.0,
        Death::Drained => 48.0,
    }
}

impl Renderer<'_> {
    pub(crate) fn draw_death(&self, canvas: &mut Canvas, death: Death) {
        let (age, zoom) = (self.age(Trigger::Ended), self.view.zoom);
        let (feet, player_centre) = (self.feet(self.states), self.player_centre(self.states));
        let figure = |pose| self.figure(pose, self.state().faces_left());
        match death {
            Death::Drained => {
                let grey = scale_alpha(palette::DUSK_LIGHT, 0.2 + (age / 30.0).min(0.5));
                crumble(
                    canvas,
                    figure(if age < 8.0 { SAG } else { KNEEL }).tinted(grey),
                    feet,
                    age - 17.0,
                );
                let spark = (
                    player_centre.0 + ((age * 0.3).sin() * 5.0) as i32,
                    player_centre.1 - (age * 1.3) as i32,
                );
                canvas.halo(spark, 8, zoom, scale_alpha(ICE, 0.7 - age / 64.0));
                canvas.glint(spark, 1, zoom, scale_alpha(WHITE, 1.4 - age / 32.0));
            }
            Death::Piece(piece) => {
                // The player is knocked away from it, and then breaks up.
                let from = self.view.pixel(self.level.look(piece, self.state()).area.centre());
                let (away, time) = (
                    if from.0 > player_centre.0 { -1.0 } else { 1.0 },
                    (age - 4.0).clamp(0.0, 14.0),
                );
                let (across, up) = (away * time * 1.1, time * (22.0 - time) / 9.0);
                let thrown = self.view.beside(feet, across as i32, -up as i32);
                let struck =
                    self.figure(STRUCK, away > 0.0).tinted(scale_alpha(WHITE, 1.2 - age / 8.0));
                shatter(canvas, struck, thrown, age - 17.0, 0.1, ROSE);
                let blow = (player_centre.0.midpoint(from.0), player_centre.1.midpoint(from.1));
                let radius = (5.0 + age * 1.4) * zoom as f32;
                canvas.ring(
                    blow,
                    [radius - 4.0, radius],
                    zoom,
                    scale_alpha(ROSE, 1.0 - age / 14.0),
                );
                canvas.glint(blow, 9 - age as i32 / 2, zoom, scale_alpha(WHITE, 2.0 - age / 6.0));
            }
            Death::Spikes => {
                let struck = figure(STRUCK).tinted(scale_alpha(WHITE, 1.0 - age / 8.0));
                shatter(canvas, struck, feet, age - 5.0, 0.16, ROSE);
            }
            Death::Watcher(watcher) => {
                if age < 18.0 {
                    self.draw_bolt(
                        canvas,
                        self.view.pixel(self.blueprint().watchers[watcher].eye),
                        player_centre,
                        age,
                    );
                }
                canvas.halo(player_centre, 36, zoom, scale_alpha(WHITE, 1.0 - age / 22.0));
                let radius = 14.0 + age.sqrt() * 13.0;
                canvas.ring(
                    player_centre,
                    [radius - 4.0, radius],
                    zoom,
                    scale_alpha(WHITE, 1.0 - age / 26.0),
                );
                shatter(
                    canvas,
                    figure(STRUCK).tinted(palette::INK),
                    feet,
                    age - 13.0,
                    -0.03,
                    ALARM,
                );
            }
            Death::Pit => {
                let mouth = (feet.0, self.floor().min(self.view.window.height));
                canvas.halo(mouth, 26, zoom, scale_alpha(ICE, 0.7 - age / 24.0));
                for (across, speed) in [(-8, 3.5), (0, 6.0), (8, 4.5)] {
                    let (x, y) = (mouth.0 + across, mouth.1 - (age * speed) as i32);
                    canvas
                        .blend_rect(Rect::new(x, y, zoom, 20), scale_alpha(ICE, 0.8 - age / 24.0));
                    canvas.glint((x, y), 2, zoom, scale_alpha(WHITE, 1.4 - age / 16.0));
                }
            }
        }
    }

    fn draw_bolt(&self, canvas: &mut Canvas, eye: Pixel, player_centre: Pixel, age: f32) {
        const JOINTS: i32 = 7;
        let mut rng = HashRng::new(if self.options.reduced_motion { 0 } else { age as i32 / 3 }, 0);
        let joint = |index: i32| {
            let sway = if index % JOINTS == 0 { 0.0 } else { 11.0 };
            let mut along = |from: i32, to: i32| {
                from + (to - from) * index / JOINTS + rng.between(-sway, sway) as i32
            };
            (along(eye.0, player_centre.0), along(eye.1, player_centre.1))
        };
        let joints: Vec<_> = (0..=JOINTS).map(joint).collect();
        let core = (7.0 - age / 3.0) as i32;
        for (width, colour) in [(core + 10, palette::INK), (core + 6, ALARM), (core, WHITE)] {
            joints.windows(2).for_each(|ends| canvas.stroke(ends[0], ends[1], width, colour));
        }
    }

    pub(crate) fn draw_winner(&self, canvas: &mut Canvas) {
        let (age, (x, y)) = (self.age(Trigger::Ended), self.feet(self.states));
        let hop = (age * (24.0 - age) / 12.0).max(0.0) as i32;
        canvas.halo(
            self.player_centre(self.states),
            28,
            self.view.zoom,
            with_alpha(palette::GOLD, 80),
        );
        self.figure(CHEER, self.state().faces_left()).stand(canvas, (x, y - hop));
    }

    /// Hides the cut back to the checkpoint, or through a portal.
    pub(crate) fn draw_fade(&self, canvas: &mut Canvas, death: Option<Death>) {
        let from_cut = death.map_or(self.age(Trigger::Respawned), |death| {
            death_ticks(death) - self.age(Trigger::Ended)
        });
        let from_cut = from_cut.min(self.age(Trigger::Cut));
        if from_cut < FADE {
            canvas.blend_rect(canvas.bounds(), scale_alpha(ABYSS, 0.85 * (1.0 - from_cut / FADE)));
        }
    }
}

/// The figure falls to a heap of dust, from the head down.
fn crumble(canvas: &mut Canvas, figure: StyledSprite, feet: Pixel, age: f32) {
    let whole = figure.standing(feet);
    for (block, colour) in figure.blocks(UI_ZOOM) {
        let mut rng = HashRng::new(block.x, block.y);
        let start = 14.0 * block.y as f32 / whole.height as f32 + rng.between(-4.0, 2.0);
        let time = (age - start).max(0.0);
        let aside = rng.between(-1.0, 1.0) * time.min(12.0);
        let heap = (7.0 - (block.x as f32 + aside - whole.width as f32 / 2.0).abs() / 3.0).max(0.0);
        let rest = whole.height - block.height - rng.between(0.0, heap) as i32;
        let y = (block.y + (time * time * 0.16) as i32).min(rest.max(block.y));
        let grain = Rect { x: whole.x + block.x + aside as i32, y: whole.y + y, ..block };
        canvas.blend_rect(grain, mix(colour, palette::MIST, (time * 10.0).min(110.0) as u8));
    }
}

/// The figure flies apart in shards, which turn to `ember` and fade.
fn shatter(
    canvas: &mut Canvas,
    figure: StyledSprite,
    feet: Pixel,
    age: f32,
    gravity: f32,
    ember: Colour,
) {
    let (whole, time) = (figure.standing(feet), age.max(0.0));
    for (block, colour) in figure.blocks(UI_ZOOM) {
        let (column, row) = (block.x / 6, block.y / 6);
        let mut rng = HashRng::new(column, row);
        let mut flight = |shard: i32, length: i32| {
            ((shard * 6 + 3 - length / 2) as f32 / 9.0 + rng.between(-0.9, 0.9)) * time
        };
        let (across, down) = (flight(column, whole.width), flight(row, whole.height));
        let drop = gravity * time * (time / 2.0 - if gravity > 0.0 { 18.0 } else { 0.0 });
        let (x, y) = (whole.x + block.x + across as i32, whole.y + block.y + (down + drop) as i32);
        let colour = mix(colour, ember, (time * 8.0).min(200.0) as u8);
        canvas.blend_rect(Rect { x, y, ..block }, scale_alpha(colour, 2.0 - time / 15.0));
    }
}
