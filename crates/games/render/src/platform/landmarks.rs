//! Scenery that a player steers by.

use super::cues::Cue;
use super::finale::Finale;
use super::light::Daylight;
use super::scene::Scene;
use super::sheets::{SHADE, Sprite, dimmed, faded};
use super::stamp::Stamp;
use super::view::Pixel;
use crate::{Canvas, palette};
use levelproof_platform::Landmark;

/// The words for each column of the sheet.
const WORDS: [&[&str]; 17] = [
    &["dish", "lens"],
    &["bell"],
    &["mirror"],
    &["transmitter"],
    &["mast", "tower", "antenna", "beacon"],
    &["sundial"],
    &["arch"],
    &["lamp"],
    &["obelisk"],
    &["orrery"],
    &["statue"],
    &["rings"],
    &["geyser"],
    &["wheel"],
    &["furnace"],
    &["telescope"],
    &["moon"],
];
const BELL: i32 = 1;
pub(super) const MIRROR: i32 = 2;
pub(super) const TRANSMITTER: i32 = 3;
const OBELISK: i32 = 8;
pub(super) const MOON: i32 = 16;

/// Heights above the foot, in pixels of art.
pub(super) const MIRROR_HEIGHT: i32 = 44;
const BELL_HEIGHT: i32 = 48;
const MIRROR_FRAMES: f32 = 12.0;
/// The ticks that a landmark takes to wake.
const WAKING: f32 = 40.0;

/// The column of the sheet. The earlier wins, so a "bell tower" is a bell.
pub(super) fn look(landmark: &Landmark) -> i32 {
    let name = landmark.name.to_lowercase();
    let column = WORDS.iter().position(|words| words.iter().any(|word| name.contains(word)));
    column.map_or(OBELISK, |column| column as i32)
}

/// The words of a landmark's name that decide how it looks and sounds, and no others.
pub fn landmark_words(landmark: &Landmark) -> String {
    let name = landmark.name.to_lowercase();
    let found = WORDS.into_iter().flatten().copied().filter(|word| name.contains(word));
    found.collect::<Vec<_>>().join(" ")
}

/// Stands a picture that is dimmed by `shade` wherever light does not fall on it.
fn stand(canvas: &mut Canvas, stamp: Stamp, foot: Pixel, shade: u8, daylight: &Daylight) {
    for &area in &daylight.shadow {
        stamp.tinted(faded(SHADE, shade)).clipped(area).stand(canvas, foot);
    }
    for &area in &daylight.lit {
        stamp.tinted(faded(palette::GOLD, 64)).clipped(area).stand(canvas, foot);
    }
}

impl Scene<'_> {
    /// The ticks since the landmarks woke, if they have.
    pub(super) fn waking(&self) -> Option<f32> {
        let age = self.age(Cue::Woke);
        let is_solved = !self.plan().terminals.is_empty() && self.level.is_exit_open(self.state());
        (is_solved || age.is_finite()).then_some(age)
    }

    pub(super) fn draw_landmarks(&self, canvas: &mut Canvas, daylight: &Daylight) {
        let (view, is_near, waking) = (self.view, self.is_near(), self.waking());
        let awake = waking.map_or(0.0, |age| (age / WAKING).min(1.0));
        let shade = (105.0 - 80.0 * awake) as u8;
        for (index, landmark) in self.plan().landmarks.iter().enumerate() {
            if !is_near(landmark.area.grown(4 * self.plan().tile, 0))
                || self.is_hidden(landmark.area)
            {
                continue;
            }
            let (look, foot) = (look(landmark), view.foot(landmark.area));
            let sprite = Sprite::LANDMARK.variant(look);
            if awake < 1.0 {
                stand(canvas, self.stamp(sprite), foot, shade, daylight);
            }
            if awake > 0.0 {
                let woken = self.stamp(sprite.lower(1)).faded((awake * 255.0) as u8);
                stand(canvas, woken, foot, shade, daylight);
            }
            if look == MIRROR {
                let finale = Finale::of(self.plan());
                let (start, faces_left) =
                    finale.and_then(|finale| finale.turn(index)).unwrap_or_default();
                let turned =
                    waking.map_or(0.0, |age| ((age - start) / Finale::TURNING).clamp(0.0, 1.0));
                let head = Sprite::MIRROR.variant((turned * (MIRROR_FRAMES - 1.0)) as i32);
                let chin = view.beside(foot, 0, 18 - MIRROR_HEIGHT);
                stand(canvas, self.stamp(head).flipped(faces_left), chin, shade, daylight);
            } else if look == BELL {
                self.draw_toll(canvas, view.beside(foot, 0, -BELL_HEIGHT));
            }
        }
    }

    fn draw_toll(&self, canvas: &mut Canvas, bell: Pixel) {
        for echo in [0.0, 16.0, 32.0] {
            let share = (self.age(Cue::Tolled) - echo) / 110.0;
            if (0.0..1.0).contains(&share) && !self.extras.is_calm {
                let radius = 24.0 + 230.0 * share.powf(0.7);
                let colour = dimmed(palette::GOLD, (1.0 - share) * (0.55 - echo / 100.0));
                canvas.shining_ring(bell, [radius - 4.0, radius], self.view.zoom, colour);
            }
        }
    }
}
