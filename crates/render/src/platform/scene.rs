//! A level at one moment, drawn from back to front.

use super::backdrop::backdrop;
use super::view::{TILE, View};
use crate::Canvas;
use levelproof_platform::{Blueprint, Level, Run};

pub(super) struct Scene<'a> {
    pub(super) level: &'a Level,
    pub(super) run: &'a Run<&'a Level>,
    pub(super) view: View,
    /// A still picture also shows what only time would reveal: sweeps, pulses and letters.
    pub(super) is_still: bool,
}

impl Scene<'_> {
    pub(super) fn plan(&self) -> &Blueprint {
        self.level.blueprint()
    }

    /// The canvas row just below the map.
    pub(super) fn floor(&self) -> i32 {
        self.plan().rows as i32 * TILE - self.view.window.y
    }

    /// Everything but the courier.
    pub(super) fn draw(&self) -> Canvas {
        let mut canvas = backdrop(self.view, self.floor(), false);
        let lit = self.draw_lights(&mut canvas);
        self.draw_cones(&mut canvas);
        self.draw_landmarks(&mut canvas);
        self.draw_walls(&mut canvas, &lit);
        self.draw_light_controls(&mut canvas);
        self.draw_platforms(&mut canvas);
        self.draw_spikes(&mut canvas);
        self.draw_fixtures(&mut canvas);
        self.draw_watchers(&mut canvas);
        canvas
    }
}
