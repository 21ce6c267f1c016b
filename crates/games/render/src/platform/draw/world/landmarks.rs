//! Draws the scenery that a player steers by.

use crate::colour::{scale_alpha, with_alpha};
use crate::geometry::Pixel;
use crate::platform::draw::renderer::{Daylight, Renderer};
use crate::platform::model::{BELL, Finale, MIRROR, MIRROR_HEIGHT, Trigger, sheet_column};
use crate::platform::sprites::{SHADE, Sprite, StyledSprite};
use crate::{Canvas, palette};

const BELL_HEIGHT: i32 = 48;
const MIRROR_FRAMES: f32 = 12.0;
/// The ticks that a landmark takes to wake.
const WAKING: f32 = 40.0;

/// Stands a picture that is dimmed by `shade` wherever light does not fall on it.
fn stand(canvas: &mut Canvas, styled: StyledSprite, foot: Pixel, shade: u8, daylight: &Daylight) {
    for &area in &daylight.shadow {
        styled.tinted(with_alpha(SHADE, shade)).clipped(area).stand(canvas, foot);
    }
    for &area in &daylight.lit {
        styled.tinted(with_alpha(palette::GOLD, 64)).clipped(area).stand(canvas, foot);
    }
}

impl Renderer<'_> {
    /// The ticks since the landmarks woke, if they have.
    pub(crate) fn waking(&self) -> Option<f32> {
        let age = self.age(Trigger::Woke);
        let is_solved =
            !self.blueprint().terminals.is_empty() && self.level.is_exit_open(self.state());
        (is_solved || age.is_finite()).then_some(age)
    }

    pub(crate) fn draw_landmarks(&self, canvas: &mut Canvas, daylight: &Daylight) {
        let (view, is_near, waking) = (self.view, self.is_near(), self.waking());
        let awake = waking.map_or(0.0, |age| (age / WAKING).min(1.0));
        let shade = (105.0 - 80.0 * awake) as u8;
        for (index, landmark) in self.blueprint().landmarks.iter().enumerate() {
            if !is_near(landmark.area.grown(4 * self.blueprint().tile, 0))
                || self.is_hidden(landmark.area)
            {
                continue;
            }
            let (sheet_column, foot) = (sheet_column(landmark), view.foot(landmark.area));
            let sprite = Sprite::LANDMARK.variant(sheet_column);
            if awake < 1.0 {
                stand(canvas, self.sprite(sprite), foot, shade, daylight);
            }
            if awake > 0.0 {
                let woken = self.sprite(sprite.lower(1)).with_opacity((awake * 255.0) as u8);
                stand(canvas, woken, foot, shade, daylight);
            }
            if sheet_column == MIRROR {
                let finale = Finale::of(self.blueprint());
                let (start, faces_left) =
                    finale.and_then(|finale| finale.turn(index)).unwrap_or_default();
                let turned =
                    waking.map_or(0.0, |age| ((age - start) / Finale::TURNING).clamp(0.0, 1.0));
                let head = Sprite::MIRROR.variant((turned * (MIRROR_FRAMES - 1.0)) as i32);
                let chin = view.beside(foot, 0, 18 - MIRROR_HEIGHT);
                stand(canvas, self.sprite(head).flipped(faces_left), chin, shade, daylight);
            } else if sheet_column == BELL {
                self.draw_toll(canvas, view.beside(foot, 0, -BELL_HEIGHT));
            }
        }
    }

    fn draw_toll(&self, canvas: &mut Canvas, bell: Pixel) {
        for echo in [0.0, 16.0, 32.0] {
            let share = (self.age(Trigger::Tolled) - echo) / 110.0;
            if (0.0..1.0).contains(&share) && !self.options.reduced_motion {
                let radius = 24.0 + 230.0 * share.powf(0.7);
                let colour = scale_alpha(palette::GOLD, (1.0 - share) * (0.55 - echo / 100.0));
                canvas.glowing_ring(bell, [radius - 4.0, radius], self.view.zoom, colour);
            }
        }
    }
}
