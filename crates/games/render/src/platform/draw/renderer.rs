//! The renderer of one frame, and the order of its layers.

use super::cache::RenderCache;
use crate::geometry::Pixel;
use crate::platform::interpolation::{feet, place, tweens};
use crate::platform::model::{Timeline, Trigger};
use crate::platform::screen::TILE;
use crate::platform::sprites::{Sprite, StyledSprite};
use crate::platform::view::View;
use crate::{Canvas, Rect};
use levelproof_platform::{Area, Blueprint, Level, Point, State};

/// All that is needed to draw one frame. It borrows everything, so a changed copy is cheap.
#[derive(Clone, Copy)]
pub(crate) struct Renderer<'a> {
    pub(crate) level: &'a Level,
    pub(crate) cache: &'a RenderCache,
    pub(crate) view: View,
    /// The last tick but one, and the last.
    pub(crate) states: [State; 2],
    pub(crate) collected: &'a [bool],
    /// The secret rooms that look like wall, in order.
    pub(crate) hidden: &'a [usize],
    /// Whether the level ends in an eclipse.
    pub(crate) has_eclipse: bool,
    /// Whether the eclipse has put out every light.
    pub(crate) is_unlit: bool,
    pub(crate) timeline: &'a Timeline,
    pub(crate) options: &'a DrawOptions<'a>,
    /// Whether this is a still picture, and no frame of play. A still also shows what only time
    /// would reveal: sweeps, pulses and letters. It leaves out what is only for atmosphere.
    pub(crate) is_still: bool,
}

/// What an editor may leave out.
#[derive(Clone, Copy)]
pub(crate) struct EditorLayers {
    pub(crate) start: bool,
    pub(crate) cones: bool,
}

/// Calls `job` with a renderer for a still picture of a level's start.
pub(crate) fn with_still<T>(
    level: &Level,
    cache: &RenderCache,
    view: View,
    job: impl FnOnce(&Renderer) -> T,
) -> T {
    job(&Renderer {
        level,
        cache,
        view,
        states: [level.start(); 2],
        collected: &[],
        hidden: &[],
        has_eclipse: false,
        is_unlit: false,
        timeline: &Timeline::default(),
        options: &DrawOptions { reduced_motion: true, ..DrawOptions::default() },
        is_still: true,
    })
}

impl Renderer<'_> {
    pub(crate) fn blueprint(&self) -> &Blueprint {
        self.level.blueprint()
    }

    pub(crate) fn state(&self) -> &State {
        &self.states[1]
    }

    /// The canvas row just below the map.
    pub(crate) fn floor(&self) -> i32 {
        self.view.tiles(self.blueprint().rows) - self.view.window.y
    }

    /// The ticks since something happened, to the part of a tick.
    pub(crate) fn age(&self, trigger: Trigger) -> f32 {
        self.timeline.age(trigger) + self.options.blend
    }

    /// The clock of ambient motion, in ticks, which stands at 0 with reduced motion. It starts over
    /// before it grows too large for an `f32` to be exact.
    pub(crate) fn ambient_time(&self) -> f32 {
        if self.options.reduced_motion {
            0.0
        } else {
            (self.timeline.now % (1 << 18)) as f32 + self.options.blend
        }
    }

    /// A sine wave between 0 and 1, with a period in ticks.
    pub(crate) fn oscillation(&self, period: f32) -> f32 {
        (self.ambient_time() * std::f32::consts::TAU / period).sin().mul_add(0.5, 0.5)
    }

    /// A test of whether something in a box, or reaching a few tiles out of it, may show.
    pub(crate) fn is_near(&self) -> impl Fn(Area) -> bool {
        let near = self.view.area(6 * TILE);
        move |area| area.overlaps(near) && !self.is_hidden(area)
    }

    /// A sprite at this frame's zoom.
    pub(crate) fn sprite(&self, sprite: Sprite) -> StyledSprite<'static> {
        sprite.zoomed(self.view.zoom)
    }

    /// Draws everything but the player.
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let daylight = self.daylight();
        self.draw_backdrop(canvas, &daylight);
        self.draw_level(canvas, &daylight, EditorLayers { start: true, cones: true });
    }

    pub(crate) fn draw_level(&self, canvas: &mut Canvas, daylight: &Daylight, shown: EditorLayers) {
        self.draw_own_background(canvas, shown.start);
        self.draw_rays(canvas, daylight);
        self.draw_landmarks(canvas, daylight);
        self.draw_switched_lights(canvas, daylight);
        self.draw_water(canvas, daylight);
        self.draw_chunks(canvas, self.view.bounds());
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

/// What is drawn besides the level and its player.
#[derive(Clone, Copy, Debug, Default)]
pub struct DrawOptions<'a> {
    /// How far from the last tick but one to the last this frame lies, from 0 to 1.
    pub blend: f32,
    /// Another run's last two states.
    pub ghost: Option<[State; 2]>,
    /// A way ahead, as the player's state on each tick.
    pub route: &'a [State],
    /// Whether Watchers have been made harmless.
    pub are_watchers_harmless: bool,
    /// Whether to leave out shake, flashes and drifting things.
    pub reduced_motion: bool,
    /// Whether to leave out the charge meter and the keys in hand, as behind a menu.
    pub hides_meter: bool,
}

/// The canvas, divided into lit and shaded boxes that do not overlap.
pub(crate) struct Daylight {
    pub(crate) lit: Vec<Rect>,
    pub(crate) shadow: Vec<Rect>,
}

impl Renderer<'_> {
    /// The canvas pixel of something on its way between two places.
    pub(crate) fn between(&self, points: [Point; 2]) -> Pixel {
        let player = tweens(self.view, self.states.map(|state| feet(self.level, &state)));
        let [x, y] = tweens(self.view, points);
        let blend = self.options.blend;
        self.view.shown((place(x, player[0], blend), place(y, player[1], blend)))
    }

    pub(crate) fn feet(&self, states: [State; 2]) -> Pixel {
        self.between(states.map(|state| feet(self.level, &state)))
    }

    /// The middle of the collider.
    pub(crate) fn player_centre(&self, states: [State; 2]) -> Pixel {
        let (x, y) = self.feet(states);
        (x, y - self.view.length(self.blueprint().movement.height) / 2)
    }
}
