//! One try at a level, from its start to its win: what the level's screens all look at.

use super::guide::Guide;
use super::lessons::Lessons;
use super::pace::Pace;
use super::placement::Placed;
use super::playback::Playback;
use super::records::{self, Time};
use super::remarks::{Before, Remark, Remarks};
use super::route_offer::RouteOffer;
use super::sounds::Ear;
use crate::Cue;
use crate::flow::Leg;
use crate::recording::Recorder;
use crate::shell::Context;
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Buttons, Death, Level, Outcome, State};
use levelproof_playtest::{Beat, Course, Event, Tape};
use levelproof_render::Canvas;
use levelproof_render::platform::{DrawOptions, PlatformScene};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// Jump and Use also turn a story's pages, so for this many milliseconds they do not dismiss an opening note.
const NOTE_GUARD: u64 = 400;

pub(super) type Shared = Rc<RefCell<Attempt>>;

pub(super) struct Attempt {
    pub(super) leg: Leg,
    pub(super) course: Course,
    pub(super) stage: PlatformScene,
    pub(super) pace: Pace,
    pub(super) guide: Guide,
    pub(super) remarks: Remarks,
    /// As it stood when this attempt began.
    pub(super) best: Option<Time>,
    /// Prompts wait for this.
    pub(super) has_moved: bool,
    /// Whether the charge ran out on a player who stood still, and who has still not run.
    pub(super) needs_keys: bool,
    pub(super) route_offer: RouteOffer,
    /// Where the banners were in the last frame.
    pub(super) banners: Vec<Placed>,
    /// The last two states that the stage shows. During a death, the run is already past them.
    pub(super) shown: [State; 2],
    /// Since when the level has waited for its opening note to be read.
    waiting_since: Option<u64>,
    /// Since the last death.
    has_run: bool,
    tape: Tape,
    ghost: Option<Playback>,
    ear: Ear,
    recorder: Recorder,
    is_saved: bool,
}

impl Attempt {
    /// Takes up a saved tape at its last checkpoint.
    pub(super) fn new(leg: Leg, entry: &PlatformEntry, saved: &str, context: &Context) -> Self {
        let (level, mut tape) =
            (Arc::new(entry.level.clone()), Tape::read(saved).unwrap_or_default());
        context.recorder.begin(&leg, &tape);
        let has_moved = !tape.0.is_empty();
        tape.0.extend(has_moved.then_some(Event::Retry));
        let course = Course::after(&level, &tape);
        let best_run = records::best(&level, context.progress());
        let (best, best_tape) = best_run.filter(|_| leg.shows_best(context)).unzip();
        let mut ghost = best_tape.map(|tape| Playback::new(&level, tape));
        if let Some(ghost) = &mut ghost {
            (0..course.run.ticks()).for_each(|_| _ = ghost.step());
        }
        let has_note = leg.chapter().note.is_some() && !course.run.is_won();
        let lessons = Lessons::new(&leg, level.blueprint(), best.is_some());
        let mut attempt = Self {
            stage: PlatformScene::new(Arc::clone(&level), entry.game.settings.theme, &course.run)
                .with_art(entry.art.as_ref()),
            pace: Pace::new(level.blueprint().movement.tick_rate, context.now),
            guide: Guide::default(),
            remarks: Remarks::new(&level, lessons, !has_note),
            needs_keys: false,
            route_offer: RouteOffer::default(),
            banners: Vec::new(),
            shown: [*course.run.state(); 2],
            waiting_since: has_note.then_some(context.now),
            has_run: false,
            ear: Ear::new(&course.run),
            recorder: context.recorder.clone(),
            is_saved: true,
            leg,
            course,
            best,
            has_moved,
            tape,
            ghost,
        };
        attempt.course.found_secrets().iter().for_each(|&room| attempt.stage.reveal(room));
        attempt.take_up_assists(context);
        attempt
    }

    pub(super) fn level(&self) -> &Level {
        &self.course.level
    }

    pub(super) fn state(&self) -> &State {
        self.course.run.state()
    }

    fn apply(&mut self, event: Event) -> Outcome {
        let outcome = self.course.apply(&event);
        self.recorder.add_beat(Beat::Played(event.clone()), self.course.run.is_won());
        self.tape.push(event);
        self.is_saved = false;
        outcome
    }

    pub(super) fn take_up_assists(&mut self, context: &Context) {
        let help = context.settings().assists.help();
        if help != self.course.help && !self.course.run.is_won() {
            self.apply(Event::Assist(help));
            self.guide.forget();
        }
    }

    /// Whether the level has yet to start, because its opening note is being read.
    pub(super) fn is_waiting(&self) -> bool {
        self.waiting_since.is_some()
    }

    pub(super) fn stop_waiting(&mut self) {
        self.waiting_since = None;
    }

    /// Lets a tick of the wait go by. Any button starts the level, and one that moves the player counts.
    pub(super) fn wait(&mut self, buttons: Buttons, context: &mut Context) {
        let is_early = self.waiting_since.is_some_and(|since| context.now < since + NOTE_GUARD);
        let sets_off = buttons.direction() != 0 || buttons.has(Buttons::DASH);
        if sets_off || buttons != Buttons::NONE && !is_early {
            self.stop_waiting();
        }
        if !self.is_waiting() && (sets_off || buttons.has(Buttons::JUMP)) {
            self.step(buttons, context);
        } else {
            self.stage.linger();
        }
    }

    /// Plays one tick.
    pub(super) fn step(&mut self, buttons: Buttons, context: &mut Context) {
        let before = Before::of(&self.course);
        let outcome = self.apply(Event::Hold(buttons, 1));
        let run = &self.course.run;
        // The key that started the level may still be down, and it holds Up.
        self.has_moved |=
            ![Buttons::NONE, Buttons::UP].contains(&buttons) || run.state().is_climbing();
        self.has_run |= buttons.direction() != 0;
        self.needs_keys =
            !self.has_run && (self.needs_keys || outcome == Outcome::Died(Death::Drained));
        self.stage.follow(run, outcome);
        self.ear.follow(run, outcome, &self.stage).into_iter().for_each(|cue| context.sound(cue));
        self.ghost.iter_mut().for_each(|ghost| _ = ghost.step());
        let news = self.remarks.follow(&self.course, &before, outcome, self.stage.view());
        let has_found_secret = before.new_secret(&self.course).is_some();
        if has_found_secret {
            context.sound(Cue::Secret);
        }
        let has_died = matches!(outcome, Outcome::Died(_));
        self.shown = [before.state, if has_died { before.state } else { *run.state() }];
        if has_died {
            self.has_run = false;
            self.guide.forget();
        } else if context.settings().assists.route {
            self.guide.follow(&self.course, &self.tape, &context.tasks);
        }
        let has_checkpoint = run.state().checkpoint() != before.state.checkpoint();
        let has_gained = matches!(news, Some(Remark::Glyph(_) | Remark::Spark));
        if run.is_won() || has_checkpoint || has_gained || has_found_secret {
            self.save(context);
        }
    }

    /// Lets a tick of a death or of the win go by.
    pub(super) fn linger(&mut self, context: &mut Context) {
        let was_holding = self.stage.is_holding();
        self.stage.linger();
        let respawns = was_holding && !self.stage.is_holding() && !self.course.run.is_won();
        if respawns {
            self.shown = [*self.state(); 2];
        }
        let cues = self.ear.linger().into_iter().chain(respawns.then_some(Cue::Respawn));
        cues.for_each(|cue| context.sound(cue));
    }

    /// Says whether the word solved a terminal. A wrong one changes nothing.
    pub(super) fn submit(&mut self, word: &str, context: &mut Context) -> bool {
        let is_right = self.course.run.clone().submit(word);
        if is_right {
            self.apply(Event::Submit(word.to_owned()));
            self.save(context);
        } else {
            self.recorder.add_beat(Beat::Wrong(word.to_owned()), false);
        }
        is_right
    }

    pub(super) fn retry(&mut self, context: &mut Context) {
        self.apply(Event::Retry);
        self.stage.cut_to(&self.course.run);
        self.shown = [*self.state(); 2];
        self.ear = Ear::new(&self.course.run);
        self.guide.forget();
        context.sound(Cue::Respawn);
    }

    /// The letter of every glyph that the player knows.
    pub(super) fn codex(&self, context: &Context) -> BTreeMap<String, char> {
        let (level, state, plan) = (self.level(), self.state(), self.level().blueprint());
        let mut codex = BTreeMap::new();
        if self.leg.campaign.story.keeps_codex {
            codex = context.progress().codex(&self.leg.campaign);
        }
        // A level may have been edited since a glyph was saved, and then the level is right.
        let clues = plan.clues.iter().map(|clue| (clue.glyph.clone(), clue.letter));
        let words = plan.terminals.iter().flat_map(|terminal| terminal.glyphs.clone());
        for (glyph, letter) in clues.clone().chain(words) {
            codex.retain(|known, meaning| *known != glyph || *meaning == letter);
        }
        codex.extend(plan.codex.iter().cloned());
        codex.extend(clues.enumerate().filter(|(at, _)| level.has_read(state, *at)).map(|it| it.1));
        let solved =
            plan.terminals.iter().enumerate().filter(|(at, _)| level.has_solved(state, *at));
        codex.extend(solved.flat_map(|(_, terminal)| terminal.glyphs.clone()));
        codex
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        if std::mem::replace(&mut self.is_saved, true) {
            return;
        }
        let (leg, is_won) = (&self.leg, self.course.run.is_won());
        let (inputs, codex) = (self.tape.to_string(), self.codex(context));
        self.recorder.note_save(&inputs);
        if is_won {
            context.change_records(|progress| records::record(&self.course, &self.tape, progress));
        }
        context.change_game(&leg.campaign, |game| {
            game.save_attempt(leg.index, &inputs);
            if leg.campaign.story.keeps_codex {
                game.codex.extend(codex);
            }
            if is_won && leg.chapter().questions.is_empty() {
                game.pass(leg.index);
            }
        });
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (assists, is_won) = (context.settings().assists, self.course.run.is_won());
        let ghost =
            self.ghost.as_ref().filter(|ghost| assists.ghost && !ghost.is_over() && !is_won);
        // The ghost waits out the player's death, so that both keep the same clock.
        let ghost = ghost.filter(|_| !self.stage.is_holding());
        let options = DrawOptions {
            blend: self.pace.blend(),
            ghost: ghost.map(|ghost| [ghost.before, *ghost.course.run.state()]),
            route: if is_won { &[] } else { self.guide.ahead() },
            are_watchers_harmless: self.course.help.harmless_watchers,
            is_calm: context.settings().reduced_motion,
            hides_meter: is_won,
        };
        self.stage.draw(canvas, &options);
    }
}
