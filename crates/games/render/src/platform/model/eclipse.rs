//! The timing and framing of the eclipse that ends a level with a moon.

use super::landmarks::{MOON, sheet_column};
use super::timeline::{Timeline, Trigger};
use crate::Rect;
use crate::geometry::Pixel;
use crate::platform::screen::SCREEN;
use crate::platform::view::View;
use levelproof_platform::{Area, Blueprint};
use std::ops::Range;

/// The stages of an eclipse, in ticks from the solving of the last terminal.
pub(crate) const BLAZING: Range<f32> = 0.0..45.0;
pub(crate) const CROSSING: Range<f32> = 30.0..210.0;
pub(crate) const DARKENING: Range<f32> = 110.0..225.0;
pub(crate) const FLARING: Range<f32> = 195.0..250.0;
pub(crate) const SHUTTING: Range<f32> = 255.0..330.0;
pub(crate) const LENGTH: f32 = 420.0;

/// What is kept in view around the foot of the moon and of the terminal, in pixels of art.
const STANDING_ROOM: Rect = Rect::new(-44, -92, 88, 104);

/// Where the camera rests for an eclipse.
pub(crate) struct Eclipse {
    /// What to have in the middle of the screen, in its pixels from the map's corner.
    pub(crate) focus: Pixel,
}

impl Eclipse {
    /// A level's eclipse. Only one with a moon has one.
    pub(crate) fn of(blueprint: &Blueprint) -> Option<Self> {
        let moon = blueprint.landmarks.iter().rfind(|landmark| sheet_column(landmark) == MOON)?;
        let map = View::in_play(blueprint, None);
        // The sun is behind the middle of the screen, so the Great Watcher is put there, as far as
        // that leaves the moon in view, and above all the terminal.
        let star = blueprint.notes.great_watchers.last().unwrap_or(&moon.area);
        let terminal = blueprint.terminals.last().map_or(moon.area, |terminal| terminal.area);
        let keep_in_view = |(x, y): Pixel, area: Area| {
            let (thing, screen) = (map.patch(map.foot(area), STANDING_ROOM), SCREEN);
            let (across, down) = (screen.width / 2, screen.height / 2);
            (
                x.clamp(thing.right() - across, thing.x + across),
                y.clamp(thing.bottom() - down, thing.y + down),
            )
        };
        let focus = [moon.area, terminal].into_iter().fold(map.pixel(star.centre()), keep_in_view);
        Some(Self { focus })
    }

    /// Whether it has begun, and not yet come to rest.
    pub(crate) fn is_playing(timeline: &Timeline) -> bool {
        timeline.age(Trigger::Woke) < LENGTH || timeline.age(Trigger::Won) < LENGTH - SHUTTING.start
    }
}
