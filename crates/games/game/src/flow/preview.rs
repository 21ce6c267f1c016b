//! A still picture of a level, for menus.

use levelproof_platform::Run;
use levelproof_push::Play;
use levelproof_render::platform::{self, DrawOptions};
use levelproof_render::{Canvas, PushScene, palette};
use std::sync::Arc;

use crate::campaign::Playable;
use crate::menus::show;
use crate::shell::{SCREEN, WORLD};

pub(super) enum Preview {
    Push(Box<PushScene>),
    Platform(Box<platform::PlatformScene>),
}

impl Preview {
    pub(super) fn new(level: Playable) -> Self {
        match level {
            Playable::Push(entry) => {
                let play = Play::new(entry.level.clone());
                Self::Push(Box::new(
                    PushScene::new(play, entry.game.settings.theme).with_art(entry.art.as_ref()),
                ))
            }
            Playable::Platform(entry) => {
                let level = Arc::new(entry.level.clone());
                let run = Run::new(Arc::clone(&level));
                let stage = platform::PlatformScene::new(level, entry.game.settings.theme, &run);
                Self::Platform(Box::new(stage.with_art(entry.art.as_ref())))
            }
        }
    }

    pub(super) fn board_size(&self) -> Option<(i32, i32)> {
        match self {
            Self::Push(stage) => Some(stage.snug_size()),
            Self::Platform(_) => Some((WORLD.width, WORLD.height)),
        }
    }

    /// The size of the upper screen, which `is_wide` in a platformer.
    pub(super) fn picture(&self, is_wide: bool) -> Canvas {
        let screen = if is_wide { WORLD } else { SCREEN };
        let mut picture = Canvas::new(screen.width, screen.height, palette::INK);
        self.draw(&mut picture);
        picture
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Push(stage) => stage.draw(canvas, None),
            Self::Platform(stage) => {
                let mut world = Canvas::new(WORLD.width, WORLD.height, palette::INK);
                stage.draw(&mut world, &DrawOptions { hides_meter: true, ..DrawOptions::default() });
                show(canvas, &world);
            }
        }
    }
}
