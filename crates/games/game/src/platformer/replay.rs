//! Plays back the player's best run of a level.

use super::banner::plate;
use super::hud::draw_tag;
use super::pace::Pace;
use super::playback::Playback;
use super::records::{self, Time};
use super::remarks::Before;
use super::sounds::{self, Ear};
use crate::flow::Leg;
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Menu, OVERLAY, Screen, Shape, Step};
use crate::{Ambience, Cue, Music};
use levelproof_formats::PlatformEntry;
use levelproof_render::platform::{DrawOptions, PlatformScene};
use levelproof_render::{Align, Canvas, Icon, Rect, palette};
use std::sync::Arc;

const CAPTION: Rect = Rect::new(150, 159, 166, 16);

pub(crate) struct Replay {
    leg: Leg,
    playback: Playback,
    stage: PlatformScene,
    ear: Ear,
    pace: Pace,
    is_assisted: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Back,
    Again,
}

impl Replay {
    pub(crate) fn new(leg: &Leg, entry: &PlatformEntry, context: &Context) -> Self {
        let level = Arc::new(entry.level.clone());
        let (time, tape) = records::best(&level, context.progress()).unzip();
        let playback = Playback::new(&level, tape.unwrap_or_default());
        Self {
            leg: leg.clone(),
            pace: Pace::new(level.blueprint().movement.tick_rate, context.now),
            stage: PlatformScene::new(level, entry.game.settings.theme, &playback.course.run)
                .with_art(entry.art.as_ref()),
            ear: Ear::new(&playback.course.run),
            is_assisted: time.is_some_and(|time| time.is_assisted),
            playback,
        }
    }

    fn step(&mut self) -> Vec<Cue> {
        let retries = self.playback.will_retry();
        let before = Before::of(&self.playback.course);
        let is_free = !self.stage.is_holding() && !self.playback.is_over();
        let outcome = is_free.then(|| self.playback.step()).flatten();
        let run = &self.playback.course.run;
        match outcome {
            Some(_) if retries => {
                self.stage.cut_to(run);
                self.ear = Ear::new(run);
                vec![Cue::Respawn]
            }
            Some(outcome) => {
                self.stage.follow(run, outcome);
                let secret = before.new_secret(&self.playback.course).map(|_| Cue::Secret);
                self.ear.follow(run, outcome, &self.stage).into_iter().chain(secret).collect()
            }
            None => {
                self.stage.linger();
                self.ear.linger().into_iter().collect()
            }
        }
    }
}

impl Menu for Replay {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let button = |x, icon, label| {
            Button::new(Shape::Centred, Rect::new(x, 158, 68, 18), icon, context.say(label))
        };
        vec![
            (button(4, Icon::Left, Phrase::BACK), Choice::Back),
            (button(75, Icon::Film, Phrase::AGAIN), Choice::Again),
        ]
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        let Choice::Again = choice else { return Step::back(context) };
        context.sound(Cue::Restart);
        Step::Replace(self.leg.replay(context))
    }
}

impl Screen for Replay {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let clock = Time::of(&self.playback.course).clock();
        let assisted = if self.is_assisted { context.say(Phrase::ASSISTED_RUN) } else { "" };
        let watching = context.say(Phrase::WATCHING);
        vec![self.leg.heading(context), clock, watching.to_owned(), assisted.to_owned()]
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
            blend: self.pace.blend(),
            are_watchers_harmless: self.playback.course.help.harmless_watchers,
            is_calm: context.settings().reduced_motion,
            ..DrawOptions::default()
        };
        self.stage.draw(canvas, &options);
        true
    }

    fn uncover(&mut self, context: &mut Context) {
        self.pace.skip_to(context.now);
    }

    fn next_change(&self, context: &Context) -> Option<u64> {
        Some(context.now + 1)
    }

    fn tick(&mut self, context: &mut Context) -> Step {
        for _ in 0..self.pace.advance(context.now, 100) {
            self.step().into_iter().for_each(|cue| context.sound(cue));
        }
        Step::Stay
    }

    fn ambience(&self) -> Option<Ambience> {
        Some(sounds::ambience(&self.playback.course.run))
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Station)
    }
}
