//! A level as its player sees it.

use crate::{Canvas, Rect};
use levelproof_formats::Scenery;
use levelproof_platform::{Area, Level, Outcome, Point, Run, State};
use std::sync::Arc;

/// What is drawn besides the level and its player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras<'a> {
    /// How far from the last tick but one to the last this frame lies, from 0 to 1.
    pub blend: f32,
    /// Another run's last two states.
    pub ghost: Option<[State; 2]>,
    /// A way ahead, as the player's state on each tick.
    pub route: &'a [State],
    /// Whether Watchers have been made harmless.
    pub is_truce: bool,
    /// Whether to leave out shake, flashes and drifting things.
    pub is_calm: bool,
    /// Whether to leave out the charge meter, as behind a menu.
    pub hides_meter: bool,
}

/// Follows a run tick by tick with a camera and animations, and draws it.
pub struct Stage {
    level: Arc<Level>,
    state: State,
}

impl Stage {
    /// The size of what it draws.
    pub const SCREEN: Rect = Rect::new(0, 0, 640, 360);

    /// Shows `level` as `run` now stands in it, with the camera at rest and no animation under way.
    /// The run itself may be in a copy of the level that assists have made easier.
    pub fn new(level: Arc<Level>, _scenery: Scenery, run: &Run<Arc<Level>>) -> Self {
        Self { level, state: *run.state() }
    }

    /// Takes in a tick of the run, which ended in `outcome`.
    pub fn follow(&mut self, run: &Run<Arc<Level>>, _outcome: Outcome) {
        self.state = *run.state();
    }

    /// Cuts to a run that was put back at its checkpoint.
    pub fn cut_to(&mut self, run: &Run<Arc<Level>>) {
        self.state = *run.state();
    }

    /// Whether a death or the win is being shown. The run waits, and [`Stage::linger`] is called instead.
    pub fn is_holding(&self) -> bool {
        false
    }

    /// Lets a tick pass in which the run stands still.
    pub fn linger(&mut self) {}

    /// The part of the level that the camera shows.
    pub fn view(&self) -> Area {
        self.level.body(&self.state)
    }

    /// The pixel of the screen that shows a place in the level.
    pub fn on_screen(&self, _point: Point, _blend: f32) -> (i32, i32) {
        Self::SCREEN.centre()
    }

    /// Covers a canvas of [`Stage::SCREEN`]'s size.
    pub fn draw(&self, _canvas: &mut Canvas, _extras: &Extras) {}
}
