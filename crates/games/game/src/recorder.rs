//! Keeps the recording of the level being played up to date.

use crate::campaign::LevelRef;
use crate::saves::SaveIssue;
use levelproof_recording::{
    Ending, Modal, PlatformAction, PushAction, Recording, RecordingFolder, SurveyAnswer,
    SurveyTopic,
};
use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

/// The most play that a killed game loses.
const WRITE_DELAY: u64 = 2_000;
/// Any longer with no input, and the tester is taken to have been away.
const MAX_IDLE_TIME: u64 = 300_000;

/// A shared handle that records each session to a folder. The default records nothing.
#[derive(Clone, Default)]
pub(crate) struct Recorder(Option<Rc<RefCell<RecorderState>>>);

/// What a [`Recorder`] that is on holds.
struct RecorderState {
    folder: RecordingFolder,
    session: Option<Session>,
    /// The topics that have been answered, each with its level's fingerprint, so that none is asked
    /// twice.
    answered: Vec<(String, SurveyTopic)>,
    /// The first of a spell of failures to write, until it has been shown.
    issue: Option<SaveIssue>,
    is_failing: bool,
}

/// What the recorder needs to know of the screen that is on top.
#[derive(Clone, Copy, Default)]
pub(crate) struct TopScreen {
    /// Whether it is the level itself.
    pub(crate) is_playing: bool,
    /// Which modal screen of the level it is, if it is one.
    pub(crate) modal: Option<Modal>,
}

/// The session that is being recorded.
struct Session {
    level_ref: LevelRef,
    recording: Recording,
    /// When the top screen was last looked at, and what it was.
    seen: Option<(u64, TopScreen)>,
    /// The time counted since the last change.
    idle_time: u64,
    has_changed: bool,
    is_written: bool,
    due: Option<u64>,
    was_won: bool,
    was_asked: bool,
}

impl Session {
    /// Gives the time since the last look to the screen that was then on top.
    fn follow(&mut self, top: TopScreen, now: u64) {
        let (then, before) = self.seen.replace((now, top)).unwrap_or((now, TopScreen::default()));
        let passed = now.saturating_sub(then).min(MAX_IDLE_TIME - self.idle_time);
        let is_back = std::mem::take(&mut self.has_changed) || before.is_playing != top.is_playing;
        self.idle_time = if is_back { 0 } else { self.idle_time + passed };
        let log = &mut self.recording.log;
        // The time up to the winning move is counted as that is made.
        if before.is_playing && !self.was_won {
            self.is_written &= !log.add_thinking_time(passed);
        }
        if before.modal.is_some() {
            self.is_written &= !log.add_modal_time(passed);
        }
        self.was_won = self.recording.ended == Ending::Won;
        if let Some(opened) = top.modal.filter(|_| top.modal != before.modal) {
            self.recording.log.add_action(PlatformAction::Opened(opened, 0));
            self.is_written = false;
        }
    }
}

impl RecorderState {
    fn write(&mut self) {
        let Some(session) = &mut self.session else { return };
        session.due = None;
        if session.is_written || session.recording.log.is_empty() {
            return;
        }
        let failure = self.folder.write(&session.recording).err();
        session.is_written = failure.is_none();
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        if let Some(error) = failure.filter(|_| !was_failing) {
            let file = self.folder.file(&session.recording);
            self.issue = Some(SaveIssue::CannotSave { file, error: error.kind().into() });
        }
    }
}

impl Recorder {
    pub(crate) fn new(folder: RecordingFolder) -> Self {
        let state = RecorderState {
            folder,
            session: None,
            answered: Vec::new(),
            issue: None,
            is_failing: false,
        };
        Self(Some(Rc::new(RefCell::new(state))))
    }

    pub(crate) fn is_on(&self) -> bool {
        self.0.is_some()
    }

    fn with_state<T>(&self, act: impl FnOnce(&mut RecorderState) -> Option<T>) -> Option<T> {
        act(&mut self.0.as_ref()?.borrow_mut())
    }

    fn change(&self, change: impl FnOnce(&mut Recording)) {
        self.with_state(|state| {
            let session = state.session.as_mut()?;
            (session.has_changed, session.is_written) = (true, false);
            change(&mut session.recording);
            Some(())
        });
    }

    /// Ends the last session, and begins one where a save's inputs leave a level.
    pub(crate) fn begin(&self, level_ref: &LevelRef, resumed: &dyn Display) {
        self.write();
        self.with_state(|state| {
            state.session.replace(Session {
                recording: Recording::new(level_ref.level(), &resumed.to_string()),
                level_ref: level_ref.clone(),
                seen: None,
                idle_time: 0,
                has_changed: false,
                is_written: true,
                due: None,
                was_won: false,
                was_asked: false,
            })
        });
    }

    pub(crate) fn add_action(&self, action: PlatformAction, is_won: bool) {
        self.change(|recording| {
            recording.log.add_action(action);
            recording.ended = if is_won { Ending::Won } else { Ending::Left };
        });
    }

    pub(crate) fn add_move(&self, made: PushAction, is_won: bool) {
        self.change(|recording| {
            recording.log.add_move(made);
            recording.ended = if is_won { Ending::Won } else { Ending::Left };
        });
    }

    /// Writes at once, so that a session which resumes this save is known to go on from this one.
    pub(crate) fn note_save(&self, inputs: &str) {
        self.change(|recording| inputs.clone_into(&mut recording.saved));
        self.write();
    }

    pub(crate) fn note_restart(&self) {
        self.change(|recording| recording.ended = Ending::Restarted);
    }

    /// What the tester met and has yet to answer for this level. A session is asked about once.
    pub(crate) fn take_topics(&self) -> Vec<SurveyTopic> {
        let topics = self.with_state(|state| {
            let session = state.session.as_mut().filter(|session| !session.was_asked)?;
            session.was_asked = true;
            let level = session.level_ref.level();
            let mut topics = session.recording.topics(level);
            topics.retain(|&topic| !state.answered.contains(&(level.fingerprint(), topic)));
            Some(topics)
        });
        topics.unwrap_or_default()
    }

    pub(crate) fn answer(&self, topic: SurveyTopic, answer: SurveyAnswer) {
        self.change(|recording| _ = recording.answers.insert(topic, answer));
        self.with_state(|state| {
            state.answered.push((state.session.as_ref()?.level_ref.level().fingerprint(), topic));
            Some(())
        });
        self.write();
    }

    /// Counts the time that has passed, and writes the file if that is due. Call it whenever the
    /// top screen may have changed, and by [`Recorder::due`].
    pub(crate) fn follow(&self, top: TopScreen, now: u64) {
        let due = self.with_state(|state| {
            let session = state.session.as_mut()?;
            // Time alone is no reason to write, or an idle game would never sleep.
            let has_news = !session.is_written;
            session.follow(top, now);
            let is_wanted = has_news && !session.recording.log.is_empty();
            is_wanted.then(|| *session.due.get_or_insert(now + WRITE_DELAY))
        });
        if due.is_some_and(|due| due <= now) {
            self.write();
        }
    }

    /// When the file is next to be written.
    pub(crate) fn due(&self) -> Option<u64> {
        self.with_state(|state| state.session.as_ref()?.due)
    }

    pub(crate) fn write(&self) {
        self.0.iter().for_each(|state| state.borrow_mut().write());
    }

    pub(crate) fn take_issue(&self) -> Option<SaveIssue> {
        self.with_state(|state| state.issue.take())
    }
}
