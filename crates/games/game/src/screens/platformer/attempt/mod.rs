//! One try at a level, from its start to its win: what the level's screens all look at.

mod guide;
mod lessons;
mod playback;
mod records;
mod route_offer;
mod timestep;
mod toasts;

pub(crate) use guide::GuideStatus;
pub(crate) use playback::Playback;
pub(crate) use records::{RunTime, best_run};
pub(crate) use timestep::FixedTimestep;
pub(crate) use toasts::{Snapshot, Toast};

use super::banner::PlacedBanner;
use super::sounds::SoundTracker;
use crate::Cue;
use crate::campaign::LevelRef;
use crate::recorder::Recorder;
use crate::ui::Context;
use guide::RouteGuide;
use lessons::Lessons;
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Buttons, Death, Level, Outcome, State};
use levelproof_recording::{PlatformAction, Playthrough, Replay, ReplayEvent};
use levelproof_render::Canvas;
use levelproof_render::platform::{DrawOptions, PlatformScene};
use records::keep_if_best;
use route_offer::RouteOffer;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use toasts::Toasts;

/// Jump and Use also turn a story's pages, so for this many milliseconds they do not dismiss an
/// opening note.
const NOTE_GUARD: u64 = 400;

/// An attempt, as the level's screen shares it with the menus that open over it.
pub(crate) type SharedAttempt = Rc<RefCell<Attempt>>;

/// One try at a level: the simulation, its picture and sound, and all that is said over it.
pub(crate) struct Attempt {
    pub(crate) level_ref: LevelRef,
    pub(crate) playthrough: Playthrough,
    pub(crate) scene: PlatformScene,
    pub(crate) timestep: FixedTimestep,
    pub(crate) guide: RouteGuide,
    pub(crate) toasts: Toasts,
    /// The best time, as it stood when this attempt began.
    pub(crate) best: Option<RunTime>,
    /// Whether the player has pressed anything yet. Prompts wait for that.
    pub(crate) has_moved: bool,
    /// Whether the charge ran out on a player who stood still, and who has still not run.
    pub(crate) needs_keys: bool,
    pub(crate) route_offer: RouteOffer,
    /// Where the banners were in the last frame.
    pub(crate) banners: Vec<PlacedBanner>,
    /// The last two states that the scene shows. During a death, the run is already past them.
    pub(crate) shown: [State; 2],
    /// Since when the level has waited for its opening note to be read.
    waiting_since: Option<u64>,
    /// Whether the player has run since the last death.
    has_run: bool,
    replay: Replay,
    ghost: Option<Playback>,
    sound_tracker: SoundTracker,
    recorder: Recorder,
    is_saved: bool,
}

impl Attempt {
    /// Resumes a save at its last checkpoint. An empty one begins the level.
    pub(crate) fn new(
        level_ref: LevelRef,
        entry: &PlatformEntry,
        saved: &str,
        context: &Context,
    ) -> Self {
        let (level, mut replay) =
            (Arc::new(entry.level.clone()), Replay::read(saved).unwrap_or_default());
        context.recorder.begin(&level_ref, &replay);
        let has_moved = !replay.events.is_empty();
        let playthrough = Playthrough::resumed(&level, &mut replay);
        let known_best = best_run(&level, context.progress());
        let (best, best_replay) = known_best.filter(|_| level_ref.shows_best(context)).unzip();
        let mut ghost = best_replay.map(|replay| Playback::new(&level, replay));
        if let Some(ghost) = &mut ghost {
            (0..playthrough.run.ticks()).for_each(|_| _ = ghost.step());
        }
        let has_note = level_ref.chapter().note.is_some() && !playthrough.run.is_won();
        let lessons = Lessons::new(&level_ref, level.blueprint(), best.is_some());
        let mut attempt = Self {
            scene: PlatformScene::new(
                Arc::clone(&level),
                entry.game.settings.theme,
                &playthrough.run,
            )
            .with_art(entry.art.as_ref()),
            timestep: FixedTimestep::new(level.blueprint().movement.tick_rate, context.now),
            guide: RouteGuide::default(),
            toasts: Toasts::new(&level, lessons, !has_note),
            needs_keys: false,
            route_offer: RouteOffer::default(),
            banners: Vec::new(),
            shown: [*playthrough.run.state(); 2],
            waiting_since: has_note.then_some(context.now),
            has_run: false,
            sound_tracker: SoundTracker::new(&playthrough.run),
            recorder: context.recorder.clone(),
            is_saved: true,
            level_ref,
            playthrough,
            best,
            has_moved,
            replay,
            ghost,
        };
        attempt.playthrough.found_secrets().iter().for_each(|&room| attempt.scene.reveal(room));
        attempt.apply_assists(context);
        attempt
    }

    pub(crate) fn level(&self) -> &Level {
        &self.playthrough.level
    }

    pub(crate) fn state(&self) -> &State {
        self.playthrough.run.state()
    }

    fn apply(&mut self, event: ReplayEvent) -> Outcome {
        let outcome = self.playthrough.apply(&event);
        self.recorder
            .add_action(PlatformAction::Played(event.clone()), self.playthrough.run.is_won());
        self.replay.push(event);
        self.is_saved = false;
        outcome
    }

    /// Applies the assists that the settings now ask for.
    pub(crate) fn apply_assists(&mut self, context: &Context) {
        let chosen = context.settings().assists.in_play();
        if chosen != self.playthrough.assists && !self.playthrough.run.is_won() {
            self.apply(ReplayEvent::Assist(chosen));
            self.guide.forget();
        }
    }

    /// Whether the level has yet to start, because its opening note is being read.
    pub(crate) fn is_waiting(&self) -> bool {
        self.waiting_since.is_some()
    }

    pub(crate) fn stop_waiting(&mut self) {
        self.waiting_since = None;
    }

    /// Lets a tick of the wait go by. Any button starts the level, and one that moves the player
    /// counts.
    pub(crate) fn wait(&mut self, buttons: Buttons, context: &mut Context) {
        let is_early = self.waiting_since.is_some_and(|since| context.now < since + NOTE_GUARD);
        let sets_off = buttons.direction() != 0 || buttons.has(Buttons::DASH);
        if sets_off || buttons != Buttons::NONE && !is_early {
            self.stop_waiting();
        }
        if !self.is_waiting() && (sets_off || buttons.has(Buttons::JUMP)) {
            self.step(buttons, context);
        } else {
            self.scene.linger();
        }
    }

    /// Plays one tick.
    pub(crate) fn step(&mut self, buttons: Buttons, context: &mut Context) {
        let before = Snapshot::of(&self.playthrough);
        let outcome = self.apply(ReplayEvent::Hold(buttons, 1));
        let run = &self.playthrough.run;
        // The key that started the level may still be down, and it holds Up.
        self.has_moved |=
            ![Buttons::NONE, Buttons::UP].contains(&buttons) || run.state().is_climbing();
        self.has_run |= buttons.direction() != 0;
        self.needs_keys =
            !self.has_run && (self.needs_keys || outcome == Outcome::Died(Death::Drained));
        self.scene.follow(run, outcome);
        self.sound_tracker
            .follow(run, outcome, &self.scene)
            .into_iter()
            .for_each(|cue| context.sound(cue));
        self.ghost.iter_mut().for_each(|ghost| _ = ghost.step());
        let news = self.toasts.follow(&self.playthrough, &before, outcome, self.scene.view());
        let has_found_secret = before.new_secret(&self.playthrough).is_some();
        if has_found_secret {
            context.sound(Cue::Secret);
        }
        let has_died = matches!(outcome, Outcome::Died(_));
        self.shown = [before.state, if has_died { before.state } else { *run.state() }];
        if has_died {
            self.has_run = false;
            self.guide.forget();
        } else if context.settings().assists.route {
            self.guide.follow(&self.playthrough, &self.replay, &context.tasks);
        }
        let has_checkpoint = run.state().checkpoint() != before.state.checkpoint();
        let has_gained = matches!(news, Some(Toast::Glyph(_) | Toast::Spark));
        if run.is_won() || has_checkpoint || has_gained || has_found_secret {
            self.save(context);
        }
    }

    /// Lets a tick of a death or of the win go by.
    pub(crate) fn linger(&mut self, context: &mut Context) {
        let was_holding = self.scene.is_holding();
        self.scene.linger();
        let respawns = was_holding && !self.scene.is_holding() && !self.playthrough.run.is_won();
        if respawns {
            self.shown = [*self.state(); 2];
        }
        let cues = self.sound_tracker.linger().into_iter().chain(respawns.then_some(Cue::Respawn));
        cues.for_each(|cue| context.sound(cue));
    }

    /// Says whether the word solved a terminal. A wrong one changes nothing.
    pub(crate) fn submit(&mut self, word: &str, context: &mut Context) -> bool {
        let is_right = self.playthrough.run.clone().submit(word);
        if is_right {
            self.apply(ReplayEvent::Submit(word.to_owned()));
            self.save(context);
        } else {
            self.recorder.add_action(PlatformAction::Wrong(word.to_owned()), false);
        }
        is_right
    }

    pub(crate) fn retry(&mut self, context: &mut Context) {
        self.apply(ReplayEvent::Retry);
        self.scene.cut_to(&self.playthrough.run);
        self.shown = [*self.state(); 2];
        self.sound_tracker = SoundTracker::new(&self.playthrough.run);
        self.guide.forget();
        context.sound(Cue::Respawn);
    }

    /// The letter of every glyph that the player knows.
    pub(crate) fn codex(&self, context: &Context) -> BTreeMap<String, char> {
        let (level, state, blueprint) = (self.level(), self.state(), self.level().blueprint());
        let mut codex = BTreeMap::new();
        if self.level_ref.campaign.story.keeps_codex {
            codex = context.progress().codex(&self.level_ref.campaign);
        }
        // A level may have been edited since a glyph was saved, and then the level is right.
        let clues = blueprint.clues.iter().map(|clue| (clue.glyph.clone(), clue.letter));
        let words = blueprint.terminals.iter().flat_map(|terminal| terminal.glyphs.clone());
        for (glyph, letter) in clues.clone().chain(words) {
            codex.retain(|known, meaning| *known != glyph || *meaning == letter);
        }
        codex.extend(blueprint.codex.iter().cloned());
        codex.extend(clues.enumerate().filter(|(at, _)| level.has_read(state, *at)).map(|it| it.1));
        let solved =
            blueprint.terminals.iter().enumerate().filter(|(at, _)| level.has_solved(state, *at));
        codex.extend(solved.flat_map(|(_, terminal)| terminal.glyphs.clone()));
        codex
    }

    pub(crate) fn save(&mut self, context: &mut Context) {
        if std::mem::replace(&mut self.is_saved, true) {
            return;
        }
        let (level_ref, is_won) = (&self.level_ref, self.playthrough.run.is_won());
        let (inputs, codex) = (self.replay.to_string(), self.codex(context));
        self.recorder.note_save(&inputs);
        if is_won {
            context
                .change_records(|progress| keep_if_best(&self.playthrough, &self.replay, progress));
        }
        context.change_game(&level_ref.campaign, |game| {
            game.save_attempt(level_ref.index, &inputs);
            if level_ref.campaign.story.keeps_codex {
                game.codex.extend(codex);
            }
            if is_won && level_ref.chapter().questions.is_empty() {
                game.mark_won(level_ref.index);
            }
        });
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (assists, is_won) = (context.settings().assists, self.playthrough.run.is_won());
        let ghost =
            self.ghost.as_ref().filter(|ghost| assists.ghost && !ghost.is_over() && !is_won);
        // The ghost waits out the player's death, so that both keep the same clock.
        let ghost = ghost.filter(|_| !self.scene.is_holding());
        let options = DrawOptions {
            blend: self.timestep.blend(),
            ghost: ghost.map(|ghost| [ghost.before, *ghost.playthrough.run.state()]),
            route: if is_won { &[] } else { self.guide.ahead() },
            are_watchers_harmless: self.playthrough.assists.harmless_watchers,
            reduced_motion: context.settings().reduced_motion,
            hides_meter: is_won,
        };
        self.scene.draw(canvas, &options);
    }
}
