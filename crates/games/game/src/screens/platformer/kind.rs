//! How a campaign's flow plays, replays and previews a platform level.

use super::attempt::best_run;
use super::playing::PlatformScreen;
use super::replay::ReplayScreen;
use crate::campaign::LevelRef;
use crate::display::WORLD;
use crate::screens::flow::{LevelKind, Preview};
use crate::ui::{Context, Screen, Transition, draw_centred};
use levelproof_formats::PlatformEntry;
use levelproof_platform::Run;
use levelproof_recording::{Playthrough, Replay};
use levelproof_render::platform::{DrawOptions, PlatformScene};
use levelproof_render::{Canvas, palette};
use std::sync::Arc;

impl LevelKind for PlatformEntry {
    fn play(&self, level_ref: LevelRef, inputs: &str, context: &Context) -> Transition {
        Transition::switch_to(PlatformScreen::new(level_ref, self, inputs, context))
    }

    fn replay(&self, level_ref: LevelRef, context: &Context) -> Box<dyn Screen> {
        Box::new(ReplayScreen::new(&level_ref, self, context))
    }

    fn best_summary(&self, level_ref: &LevelRef, context: &Context) -> Option<String> {
        let (time, _) = best_run(&Arc::new(self.level.clone()), context.progress())?;
        level_ref.shows_best(context).then(|| time.in_words(context))
    }

    fn is_won_by(&self, inputs: &str) -> bool {
        let replay = Replay::read(inputs).unwrap_or_default();
        Playthrough::after(&Arc::new(self.level.clone()), &replay).run.is_won()
    }

    fn preview(&self) -> Box<dyn Preview> {
        let level = Arc::new(self.level.clone());
        let run = Run::new(Arc::clone(&level));
        Box::new(
            PlatformScene::new(level, self.game.settings.theme, &run).with_art(self.art.as_ref()),
        )
    }

    fn has_win_screen(&self) -> bool {
        true
    }
}

impl Preview for PlatformScene {
    fn board_size(&self) -> (i32, i32) {
        (WORLD.width, WORLD.height)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = Canvas::new(WORLD.width, WORLD.height, palette::INK);
        PlatformScene::draw(
            self,
            &mut world,
            &DrawOptions { hides_meter: true, ..DrawOptions::default() },
        );
        draw_centred(canvas, &world);
    }
}
