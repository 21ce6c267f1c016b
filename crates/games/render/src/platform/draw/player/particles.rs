//! Dust, sparks and afterimages. Each is worked out from its age, so nothing needs stepping.

use super::figure::PlayerFrame;
use crate::colour::{WHITE, scale_alpha, with_alpha};
use crate::graphics::noise::HashRng;
use crate::platform::draw::renderer::Renderer;
use crate::platform::screen::TILE;
use crate::platform::sprites::ICE;
use crate::{Canvas, Colour, Rect, palette};
use levelproof_platform::Point;
use std::f32::consts::TAU;

/// No burst lasts longer, in ticks.
pub(crate) const LONGEST: u32 = 40;

#[derive(Clone, Copy)]
pub(crate) enum Effect {
    /// So many puffs along the ground.
    Dust(i32),
    /// Of a dash, and whether it went left.
    Afterimage(PlayerFrame, bool),
    /// A block of this colour falls to bits, which are thrown so many pixels a tick.
    Rubble(Colour, f32),
    /// Drops leap from water.
    Splash,
    /// Grit flies from a wall on this side: so many grains.
    Grit(i32, i32),
    /// A ring and a scatter of stars.
    Sparks(Colour),
    /// Light gathers into the player.
    Arrival,
    /// A speck of sunlight is drawn to the player.
    Charge,
}

#[derive(Clone, Copy)]
pub(crate) struct Burst {
    pub(crate) effect: Effect,
    pub(crate) at: Point,
    pub(crate) born: u32,
}

impl Renderer<'_> {
    pub(crate) fn draw_burst(&self, canvas: &mut Canvas, burst: &Burst) {
        let age = (self.timeline.now - burst.born) as f32 + self.options.blend;
        let (zoom, at) = (self.view.zoom, self.between([burst.at; 2]));
        let mut rng = HashRng::new(burst.born as i32, burst.at.0);
        let around = |(x, y): (i32, i32), angle: f32, radius: f32| {
            (x + (angle.cos() * radius) as i32, y + (angle.sin() * radius) as i32)
        };
        match burst.effect {
            Effect::Dust(_) | Effect::Charge | Effect::Grit(..) if self.options.reduced_motion => {}
            Effect::Rubble(colour, force) => {
                let (reach, strength) = (TILE as f32 / 3.0, 3.0 - 3.0 * age / LONGEST as f32);
                for chip in 0..9 {
                    let (across, down) = ((chip % 3 - 1) as f32, (chip / 3 - 1) as f32);
                    let speed = force * rng.between(0.5, 1.0);
                    let x = across * reach + (across + rng.between(-0.5, 0.5)) * speed * age;
                    let drop = rng.between(0.03, 0.06) * age * age;
                    let y = down * reach + (down - 1.5) * speed * age + drop;
                    let side = rng.between(2.0, 5.0) as i32;
                    let chip =
                        self.view.patch(at, Rect::new(x as i32 - 2, y as i32 - 2, side, side));
                    canvas
                        .blend_rect(chip.inset(-zoom, -zoom), scale_alpha(palette::INK, strength));
                    canvas.blend_rect(chip, scale_alpha(colour, strength));
                }
            }
            Effect::Splash => {
                for drop in 0..12 {
                    let x = rng.between(-5.0, 5.0) + rng.between(-0.6, 0.6) * age;
                    let y = age * (0.06 * age - rng.between(0.9, 2.0));
                    let (size, colour) = if drop % 3 == 0 { (2, WHITE) } else { (1, ICE) };
                    if y < 0.0 {
                        let drop = Rect::new(x as i32, y as i32, size, 2);
                        canvas.blend_rect(self.view.patch(at, drop), colour);
                    }
                }
            }
            Effect::Grit(side, grains) => {
                for _ in 0..grains {
                    let share = (age / rng.between(12.0, 22.0)).min(1.0);
                    let out = -side as f32 * rng.between(2.0, 3.0 + 1.5 * grains as f32);
                    let down = rng.between(-2.0, 2.0) * grains as f32;
                    let [x, y] = [out, down].map(|length| (length * share.sqrt()) as i32);
                    let radius = rng.between(1.5, 2.5) * zoom as f32;
                    let colour = scale_alpha(palette::CREAM, 0.8 * (1.0 - share));
                    canvas.ring(self.view.beside(at, x, y), [0.0, radius], zoom, colour);
                }
            }
            Effect::Dust(puffs) => {
                for puff in 0..puffs {
                    let share = (age / rng.between(14.0, 26.0)).min(1.0);
                    let side = if puff % 2 == 0 { -1.0 } else { 1.0 };
                    let across = side * rng.between(2.0, 3.5 * puffs as f32) * share.sqrt();
                    let up = 2.0 + rng.between(2.0, 9.0) * share;
                    let radius = rng.between(3.0, 5.5) * (1.0 - share * 0.6);
                    let colour = scale_alpha(palette::CREAM, 0.6 * (1.0 - share));
                    canvas.ring(
                        (at.0 + across as i32, at.1 - up as i32),
                        [0.0, radius],
                        zoom,
                        colour,
                    );
                }
            }
            Effect::Afterimage(pose, faces_left) => {
                let opacity = (170.0 - age * 12.0).max(0.0) as u8;
                let figure =
                    self.figure(pose, faces_left).tinted(with_alpha([0x3c, 0xd8, 0xe0, 255], 215));
                figure.with_opacity(opacity).stand(canvas, at);
            }
            Effect::Sparks(colour) => {
                let share = age / LONGEST as f32;
                let radius = 8.0 + 44.0 * share.sqrt();
                canvas.ring(
                    at,
                    [radius - 3.0, radius],
                    zoom,
                    scale_alpha(colour, 1.0 - share * 2.0),
                );
                for spark in 0..if self.options.reduced_motion { 0 } else { 12 } {
                    let angle = (spark as f32 + rng.between(0.0, 1.0)) * TAU / 12.0;
                    let (x, y) = around(at, angle, radius * rng.between(0.5, 1.2));
                    let reach = (rng.between(1.0, 3.5) * (1.0 - share)) as i32;
                    let colour =
                        scale_alpha(if spark % 3 == 0 { WHITE } else { colour }, 2.5 - share * 2.5);
                    canvas.glint((x, y + (share * share * 14.0) as i32), reach, zoom, colour);
                }
            }
            Effect::Arrival => {
                let left = 1.0 - age / 24.0;
                let width = (left * 22.0) as i32;
                for height in [40, 70, 100] {
                    canvas.blend_rect(
                        Rect::new(at.0 - width / 2, at.1 - height, width, height),
                        with_alpha(ICE, 50),
                    );
                }
                for spark in 0..8 {
                    let angle = spark as f32 * TAU / 8.0 + left;
                    let place =
                        around(self.player_centre(self.states), angle, 8.0 + 44.0 * left * left);
                    canvas.glint(place, 1, zoom, scale_alpha(ICE, left * 4.0));
                }
            }
            Effect::Charge => {
                let left = 1.0 - age / 20.0;
                let radius = 8.0 + rng.between(24.0, 38.0) * left.max(0.0).sqrt();
                let place = around(self.player_centre(self.states), rng.between(-3.6, 0.5), radius);
                canvas.glint(place, 1, zoom, scale_alpha(WHITE, (left * 5.0).min(age / 5.0)));
            }
        }
    }
}
