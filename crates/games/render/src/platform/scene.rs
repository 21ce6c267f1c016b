//! A level at one moment, drawn from back to front.

use super::cues::{Cue, Cues};
use super::light::Daylight;
use super::set::Set;
use super::sheets::Sprite;
use super::stage::Extras;
use super::stamp::Stamp;
use super::view::{TILE, View};
use crate::Canvas;
use levelproof_platform::{Area, Blueprint, Level, State};

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) level: &'a Level,
    pub(super) set: &'a Set,
    pub(super) view: View,
    /// The last tick but one, and the last.
    pub(super) states: [State; 2],
    pub(super) collected: &'a [bool],
    /// The secret rooms that look like wall, in order.
    pub(super) hidden: &'a [usize],
    /// Whether the level ends in an eclipse.
    pub(super) has_eclipse: bool,
    /// Whether that has put out every light.
    pub(super) is_unlit: bool,
    pub(super) cues: &'a Cues,
    pub(super) extras: &'a Extras<'a>,
    /// A still picture also shows what only time would reveal: sweeps, pulses and letters. It
    /// leaves out what is only for atmosphere.
    pub(super) is_still: bool,
}

/// What an editor may leave out.
#[derive(Clone, Copy)]
pub(crate) struct Shown {
    pub(crate) start: bool,
    pub(crate) cones: bool,
}

/// Does a job with a still picture of a level's start.
pub(super) fn with_still<T>(
    level: &Level,
    set: &Set,
    view: View,
    job: impl FnOnce(&Scene) -> T,
) -> T {
    job(&Scene {
        level,
        set,
        view,
        states: [level.start(); 2],
        collected: &[],
        hidden: &[],
        has_eclipse: false,
        is_unlit: false,
        cues: &Cues::default(),
        extras: &Extras { is_calm: true, ..Extras::default() },
        is_still: true,
    })
}

impl Scene<'_> {
    pub(super) fn plan(&self) -> &Blueprint {
        self.level.blueprint()
    }

    pub(super) fn state(&self) -> &State {
        &self.states[1]
    }

    /// The canvas row just below the map.
    pub(super) fn floor(&self) -> i32 {
        self.view.tiles(self.plan().rows) - self.view.window.y
    }

    /// The ticks since something happened, to the part of a tick.
    pub(super) fn age(&self, cue: Cue) -> f32 {
        self.cues.age(cue) + self.extras.blend
    }

    /// The ticks for which things have drifted. It starts over before it grows too large to be exact.
    pub(super) fn drift(&self) -> f32 {
        if self.extras.is_calm {
            0.0
        } else {
            (self.cues.now % (1 << 18)) as f32 + self.extras.blend
        }
    }

    /// A slow swell between 0 and 1.
    pub(super) fn swell(&self, period: f32) -> f32 {
        (self.drift() * std::f32::consts::TAU / period).sin().mul_add(0.5, 0.5)
    }

    /// Whether something in a box, or reaching a few tiles out of it, may show.
    pub(super) fn is_near(&self) -> impl Fn(Area) -> bool {
        let near = self.view.area(6 * TILE);
        move |area| area.overlaps(near) && !self.is_hidden(area)
    }

    pub(super) fn stamp(&self, sprite: Sprite) -> Stamp<'static> {
        sprite.zoomed(self.view.zoom)
    }

    /// Everything but the courier.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let daylight = self.daylight();
        self.draw_backdrop(canvas, &daylight);
        self.draw_level(canvas, &daylight, Shown { start: true, cones: true });
    }

    pub(super) fn draw_level(&self, canvas: &mut Canvas, daylight: &Daylight, shown: Shown) {
        self.draw_own_background(canvas, shown.start);
        self.draw_rays(canvas, daylight);
        self.draw_landmarks(canvas, daylight);
        self.draw_switched_lights(canvas, daylight);
        self.draw_water(canvas, daylight);
        self.draw_set(canvas, self.view.bounds());
        if !self.is_still || self.painter().is_none() {
            self.draw_unmodelled(canvas);
        }
        if shown.cones {
            self.draw_cones(canvas, daylight);
        }
        self.draw_light_controls(canvas);
        self.draw_ladders_and_spikes(canvas);
        self.draw_platforms(canvas);
        self.draw_fixtures(canvas, shown.start);
        self.draw_props(canvas);
        self.draw_watchers(canvas);
        if self.is_still && self.painter().is_some() {
            self.draw_own_foreground(canvas);
            self.draw_unmodelled(canvas);
        }
        self.draw_secrets(canvas);
    }
}
