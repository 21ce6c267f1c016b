//! Plays back the player's best run of a level.

use super::attempt::{FixedTimestep, Playback, RunTime, Snapshot, best_run};
use super::banner::plate;
use super::hud::draw_tag;
use super::sounds::{self, SoundTracker};
use crate::campaign::LevelRef;
use crate::display::OVERLAY;
use crate::phrases::Phrase;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition};
use crate::{Ambience, Cue, Music};
use levelproof_formats::PlatformEntry;
use levelproof_render::platform::{DrawOptions, PlatformScene};
use levelproof_render::{Align, Canvas, Icon, Rect, palette};
use std::sync::Arc;

const CAPTION: Rect = Rect::new(150, 159, 166, 16);

pub(crate) struct ReplayScreen {
    level_ref: LevelRef,
    playback: Playback,
    scene: PlatformScene,
    sound_tracker: SoundTracker,
    timestep: FixedTimestep,
    is_assisted: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Back,
    Again,
}

impl ReplayScreen {
    pub(crate) fn new(level_ref: &LevelRef, entry: &PlatformEntry, context: &Context) -> Self {
        let level = Arc::new(entry.level.clone());
        let (time, replay) = best_run(&level, context.progress()).unzip();
        let playback = Playback::new(&level, replay.unwrap_or_default());
        Self {
            level_ref: level_ref.clone(),
            timestep: FixedTimestep::new(level.blueprint().movement.tick_rate, context.now),
            scene: PlatformScene::new(level, entry.game.settings.theme, &playback.playthrough.run)
                .with_art(entry.art.as_ref()),
            sound_tracker: SoundTracker::new(&playback.playthrough.run),
            is_assisted: time.is_some_and(|time| time.is_assisted),
            playback,
        }
    }

    fn step(&mut self) -> Vec<Cue> {
        let retries = self.playback.will_retry();
        let before = Snapshot::of(&self.playback.playthrough);
        let is_free = !self.scene.is_holding() && !self.playback.is_over();
        let outcome = is_free.then(|| self.playback.step()).flatten();
        let run = &self.playback.playthrough.run;
        match outcome {
            Some(_) if retries => {
                self.scene.cut_to(run);
                self.sound_tracker = SoundTracker::new(run);
                vec![Cue::Respawn]
            }
            Some(outcome) => {
                self.scene.follow(run, outcome);
                let secret = before.new_secret(&self.playback.playthrough).map(|_| Cue::Secret);
                self.sound_tracker
                    .follow(run, outcome, &self.scene)
                    .into_iter()
                    .chain(secret)
                    .collect()
            }
            None => {
                self.scene.linger();
                self.sound_tracker.linger().into_iter().collect()
            }
        }
    }
}

impl Menu for ReplayScreen {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let button = |x, icon, label| {
            Button::new(ButtonStyle::Centred, Rect::new(x, 158, 68, 18), icon, context.say(label))
        };
        vec![
            (button(4, Icon::Left, Phrase::BACK), MenuChoice::Back),
            (button(75, Icon::Film, Phrase::AGAIN), MenuChoice::Again),
        ]
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        let MenuChoice::Again = choice else { return Transition::back(context) };
        context.sound(Cue::Restart);
        Transition::Replace(self.level_ref.replay(context))
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let clock = RunTime::of(&self.playback.playthrough).clock();
        let assisted = if self.is_assisted { context.say(Phrase::ASSISTED_RUN) } else { "" };
        let watching = context.say(Phrase::WATCHING);
        vec![self.level_ref.heading(context), clock, watching.to_owned(), assisted.to_owned()]
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let words = self.words(context);
        plate(canvas, CAPTION);
        canvas.text_in(&words[2], CAPTION.inset(4, 0), Align::Left, palette::CREAM);
        canvas.text_in(&words[1], CAPTION.inset(4, 0), Align::Right, palette::MIST);
        draw_tag(canvas, &words[3], OVERLAY.width - 2, palette::EMBER);
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        let options = DrawOptions {
            blend: self.timestep.blend(),
            are_watchers_harmless: self.playback.playthrough.assists.harmless_watchers,
            reduced_motion: context.settings().reduced_motion,
            ..DrawOptions::default()
        };
        self.scene.draw(canvas, &options);
        true
    }

    fn uncover(&mut self, context: &mut Context) {
        self.timestep.skip_to(context.now);
    }

    fn next_change(&self, context: &Context) -> Option<u64> {
        Some(context.now + 1)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        for _ in 0..self.timestep.advance(context.now, 100) {
            self.step().into_iter().for_each(|cue| context.sound(cue));
        }
        Transition::Stay
    }

    fn ambience(&self) -> Option<Ambience> {
        Some(sounds::ambience(&self.playback.playthrough.run))
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Station)
    }
}
