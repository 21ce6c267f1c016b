//! What the flow of a campaign asks of each kind of level.

use crate::campaign::{LevelRef, Playable};
use crate::ui::{Context, Screen, Transition};
use levelproof_render::Canvas;

/// A kind of level, as the screens between levels see it. Each game's folder has its own.
pub(crate) trait LevelKind {
    /// Opens the level where saved inputs leave it.
    fn play(&self, level_ref: LevelRef, inputs: &str, context: &Context) -> Transition;

    /// A screen that plays back the best run.
    fn replay(&self, level_ref: LevelRef, context: &Context) -> Box<dyn Screen>;

    /// The best run in a few words, if there is one to show.
    fn best_summary(&self, level_ref: &LevelRef, context: &Context) -> Option<String>;

    /// Whether saved inputs end in a win.
    fn is_won_by(&self, inputs: &str) -> bool;

    /// A still picture of the level's start.
    fn preview(&self) -> Box<dyn Preview>;

    /// Whether play ends on a screen of its own, so that the win need not be announced again.
    fn has_win_screen(&self) -> bool;
}

/// A still picture of a level, for menus.
pub(crate) trait Preview {
    /// The pixels that the upper screen needs in order to show all of it.
    fn board_size(&self) -> (i32, i32);

    /// Covers the upper screen.
    fn draw(&self, canvas: &mut Canvas);
}

impl<'a> Playable<'a> {
    pub(super) fn kind(self) -> &'a dyn LevelKind {
        match self {
            Self::Push(entry) => entry,
            Self::Platform(entry) => entry,
        }
    }
}
