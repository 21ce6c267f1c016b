//! Keeps the recording of the level being played up to date.

use crate::Outbox;
use crate::flow::Leg;
use crate::saves::Trouble;
use crate::shell::Screen;
use levelproof_playtest::{Answer, Beat, Ending, Log, Move, Recording, Topic, Visit};
use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

/// The most play that a killed game loses.
const WRITE_DELAY: u64 = 2_000;
/// Any longer with no input, and the tester is taken to have been away.
const LONGEST_THOUGHT: u64 = 300_000;

/// A handle to what records. The default records nothing.
#[derive(Clone, Default)]
pub(crate) struct Recorder(Option<Rc<RefCell<Desk>>>);

struct Desk {
    outbox: Outbox,
    sitting: Option<Sitting>,
    /// With the fingerprint of the level that each was about, so that none is asked twice.
    answered: Vec<(String, Topic)>,
    /// The first of a spell of failures to write, until it has been shown.
    trouble: Option<Trouble>,
    is_failing: bool,
}

struct Sitting {
    leg: Leg,
    recording: Recording,
    /// When the top screen was last looked at, whether it was the level, and what visit it was.
    seen: Option<(u64, bool, Option<Visit>)>,
    /// The time counted since the last change.
    thought: u64,
    has_changed: bool,
    is_written: bool,
    due: Option<u64>,
    was_won: bool,
    was_asked: bool,
}

impl Sitting {
    /// Gives the time since the last look to the screen that was then on top.
    fn follow(&mut self, top: &dyn Screen, now: u64) {
        let (then, was_playing, visit) = self.seen.unwrap_or((now, false, None));
        self.seen = Some((now, top.is_playing(), top.visit()));
        let passed = now.saturating_sub(then).min(LONGEST_THOUGHT - self.thought);
        let is_back = std::mem::take(&mut self.has_changed) || was_playing != top.is_playing();
        self.thought = if is_back { 0 } else { self.thought + passed };
        match &mut self.recording.log {
            Log::Push { milliseconds, .. } if was_playing => {
                // The time up to the winning move is counted as that is made.
                *milliseconds += passed * u64::from(!self.was_won);
                self.is_written &= passed == 0 || self.was_won;
            }
            Log::Platform(beats) if visit.is_some() => {
                let mut visits = beats.iter_mut().rev();
                if let Some(Beat::Visit(_, time)) = visits.find(|it| matches!(it, Beat::Visit(..)))
                {
                    *time += passed;
                    self.is_written &= passed == 0;
                }
            }
            _ => {}
        }
        self.was_won = self.recording.ended == Ending::Won;
        if let Some(opened) = top.visit().filter(|&opened| Some(opened) != visit) {
            self.recording.log.add_beat(Beat::Visit(opened, 0));
            self.is_written = false;
        }
    }
}

impl Desk {
    fn write(&mut self) {
        let Some(sitting) = &mut self.sitting else { return };
        sitting.due = None;
        if sitting.is_written || sitting.recording.log.is_empty() {
            return;
        }
        let failure = self.outbox.write(&sitting.recording).err();
        sitting.is_written = failure.is_none();
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        if let Some(error) = failure.filter(|_| !was_failing) {
            let file = self.outbox.file(&sitting.recording);
            self.trouble = Some(Trouble::CannotSave { file, error: error.kind().into() });
        }
    }
}

impl Recorder {
    pub(crate) fn new(outbox: Outbox) -> Self {
        let desk =
            Desk { outbox, sitting: None, answered: Vec::new(), trouble: None, is_failing: false };
        Self(Some(Rc::new(RefCell::new(desk))))
    }

    pub(crate) fn is_on(&self) -> bool {
        self.0.is_some()
    }

    fn with_desk<T>(&self, act: impl FnOnce(&mut Desk) -> Option<T>) -> Option<T> {
        act(&mut self.0.as_ref()?.borrow_mut())
    }

    fn change(&self, change: impl FnOnce(&mut Recording)) {
        self.with_desk(|desk| {
            let sitting = desk.sitting.as_mut()?;
            (sitting.has_changed, sitting.is_written) = (true, false);
            change(&mut sitting.recording);
            Some(())
        });
    }

    /// Ends the last sitting, and begins one where a save's inputs leave a level.
    pub(crate) fn begin(&self, leg: &Leg, resumed: &dyn Display) {
        self.write();
        self.with_desk(|desk| {
            desk.sitting.replace(Sitting {
                recording: Recording::new(leg.level(), &resumed.to_string()),
                leg: leg.clone(),
                seen: None,
                thought: 0,
                has_changed: false,
                is_written: true,
                due: None,
                was_won: false,
                was_asked: false,
            })
        });
    }

    pub(crate) fn add_beat(&self, beat: Beat, is_won: bool) {
        self.change(|recording| {
            recording.log.add_beat(beat);
            recording.ended = if is_won { Ending::Won } else { Ending::Left };
        });
    }

    pub(crate) fn add_move(&self, made: Move, is_won: bool) {
        self.change(|recording| {
            if let Log::Push { moves, .. } = &mut recording.log {
                moves.push(made);
            }
            recording.ended = if is_won { Ending::Won } else { Ending::Left };
        });
    }

    /// Writes at once, so that a sitting which resumes this save is known to go on from this one.
    pub(crate) fn note_save(&self, inputs: &str) {
        self.change(|recording| inputs.clone_into(&mut recording.saved));
        self.write();
    }

    pub(crate) fn note_restart(&self) {
        self.change(|recording| recording.ended = Ending::Restarted);
    }

    /// What the tester met and has yet to answer for this level. A sitting is asked about once.
    pub(super) fn take_topics(&self) -> Vec<Topic> {
        let topics = self.with_desk(|desk| {
            let sitting = desk.sitting.as_mut().filter(|sitting| !sitting.was_asked)?;
            sitting.was_asked = true;
            let level = sitting.leg.level();
            let mut topics = sitting.recording.topics(level);
            topics.retain(|&topic| !desk.answered.contains(&(level.fingerprint(), topic)));
            Some(topics)
        });
        topics.unwrap_or_default()
    }

    pub(super) fn answer(&self, topic: Topic, answer: Answer) {
        self.change(|recording| _ = recording.answers.insert(topic, answer));
        self.with_desk(|desk| {
            desk.answered.push((desk.sitting.as_ref()?.leg.level().fingerprint(), topic));
            Some(())
        });
        self.write();
    }

    /// Call it whenever the top screen may have changed, and by [`Recorder::due`].
    pub(crate) fn follow(&self, top: &dyn Screen, now: u64) {
        let due = self.with_desk(|desk| {
            let sitting = desk.sitting.as_mut()?;
            // Time alone is no reason to write, or an idle game would never sleep.
            let has_news = !sitting.is_written;
            sitting.follow(top, now);
            let is_wanted = has_news && !sitting.recording.log.is_empty();
            is_wanted.then(|| *sitting.due.get_or_insert(now + WRITE_DELAY))
        });
        if due.is_some_and(|due| due <= now) {
            self.write();
        }
    }

    /// When the file is next to be written.
    pub(crate) fn due(&self) -> Option<u64> {
        self.with_desk(|desk| desk.sitting.as_ref()?.due)
    }

    pub(crate) fn write(&self) {
        self.0.iter().for_each(|desk| desk.borrow_mut().write());
    }

    pub(crate) fn take_trouble(&self) -> Option<Trouble> {
        self.with_desk(|desk| desk.trouble.take())
    }
}
