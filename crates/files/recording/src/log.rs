//! The inputs of a recording, and their spelling.

use crate::replay::{Replay, ReplayEvent};
use levelproof_formats::Loaded;
use levelproof_push::Direction;

// These bound the time and memory that replaying one file takes.
const MAX_TICKS: u64 = 1_000_000;
const MAX_MOVES: u64 = 100_000;
const MAX_ASSIST_CHANGES: u64 = 500;

const LINE_LENGTH: usize = 100;

/// Something done in a push level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PushAction {
    Step(Direction),
    Undo,
    Redo,
    Restart,
    Hint,
}

/// A screen beneath which a platform level waits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Modal {
    Terminal,
    Codex,
}

/// Something done in a platform level.
#[derive(Clone, Debug, PartialEq)]
pub enum PlatformAction {
    /// Something that changed the run.
    Played(ReplayEvent),
    /// A word that the terminal refused.
    Wrong(String),
    /// A screen was opened, and stayed open for so many milliseconds.
    Opened(Modal, u64),
}

/// All that was done at one session.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionLog {
    /// In a push level.
    Push {
        /// The level's own, which its fingerprint leaves out.
        budget: Option<u32>,
        /// The time spent looking at the board.
        milliseconds: u64,
        /// In order.
        moves: Vec<PushAction>,
    },
    /// In a platform level.
    Platform(Vec<PlatformAction>),
}

/// Why the inputs of a file are refused.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LogError {
    #[error("cannot read the input `{0:.24}`")]
    Misspelt(String),
    #[error("the run is too long: the limit is {limit} {unit}")]
    TooLong { limit: u64, unit: &'static str },
}

impl SessionLog {
    /// An empty log for a level.
    pub(crate) fn new(level: &Loaded) -> Self {
        match level {
            Loaded::Push(entry) => {
                Self::Push { budget: entry.level.budget(), milliseconds: 0, moves: Vec::new() }
            }
            _ => Self::Platform(Vec::new()),
        }
    }

    /// Adds to a push level's log.
    pub fn add_move(&mut self, made: PushAction) {
        if let Self::Push { moves, .. } = self {
            moves.push(made);
        }
    }

    /// Counts time spent looking at a push level, and says whether the log has changed. A platform
    /// level's time is in its ticks.
    pub fn add_thinking_time(&mut self, passed: u64) -> bool {
        let Self::Push { milliseconds, .. } = self else { return false };
        *milliseconds += passed;
        passed > 0
    }

    /// Counts time spent in the modal screen that was last opened, and says whether the log has
    /// changed.
    pub fn add_modal_time(&mut self, passed: u64) -> bool {
        let Self::Platform(actions) = self else { return false };
        let last = actions.iter_mut().rfind(|action| matches!(action, PlatformAction::Opened(..)));
        let Some(PlatformAction::Opened(_, milliseconds)) = last else { return false };
        *milliseconds += passed;
        passed > 0
    }

    /// Adds to a platform level's log.
    pub fn add_action(&mut self, action: PlatformAction) {
        let Self::Platform(actions) = self else { return };
        let is_absorbed = match (actions.last_mut(), &action) {
            (Some(PlatformAction::Played(last)), PlatformAction::Played(event)) => {
                last.absorb(event)
            }
            _ => false,
        };
        actions.extend((!is_absorbed).then_some(action));
    }

    /// Whether nothing has been done yet.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Push { moves, .. } => moves.is_empty(),
            Self::Platform(actions) => actions.is_empty(),
        }
    }

    /// The text of the `inputs` key, in lines that fit a screen.
    pub(crate) fn spelling(&self) -> String {
        let words = match self {
            Self::Push { moves, .. } => {
                let both_step =
                    |one: &PushAction, next: &PushAction| one.mark().or(next.mark()).is_none();
                let words = moves.chunk_by(both_step).flat_map(|walk| walk.chunks(LINE_LENGTH));
                words.map(PushAction::word).collect()
            }
            Self::Platform(actions) => actions.iter().map(PlatformAction::word).collect::<Vec<_>>(),
        };
        in_lines(words.iter().map(String::as_str))
    }

    /// Reads on from a spelling, or says what is wrong with it.
    pub(crate) fn read(&mut self, spelling: &str) -> Result<(), LogError> {
        for word in spelling.split_whitespace() {
            let is_read = match self {
                Self::Push { moves, .. } => PushAction::read(word).map(|read| moves.extend(read)),
                Self::Platform(actions) => {
                    PlatformAction::read(word).map(|read| actions.extend(read))
                }
            };
            is_read.ok_or_else(|| LogError::Misspelt(word.to_owned()))?;
        }
        self.check_length()
    }

    fn check_length(&self) -> Result<(), LogError> {
        let within = |count: u64, limit: u64, unit| {
            if count <= limit { Ok(()) } else { Err(LogError::TooLong { limit, unit }) }
        };
        let actions = match self {
            Self::Push { moves, .. } => return within(moves.len() as u64, MAX_MOVES, "inputs"),
            Self::Platform(actions) => actions,
        };
        let (mut ticks, mut changes) = (0, 0);
        for action in actions {
            if let PlatformAction::Played(event) = action {
                ticks += event.ticks();
                changes += u64::from(matches!(event, ReplayEvent::Assist(_)));
            }
        }
        within(ticks, MAX_TICKS, "ticks")?;
        within(changes, MAX_ASSIST_CHANGES, "changes of assists")
    }
}

/// Joins words with spaces, in lines of about [`LINE_LENGTH`].
pub(crate) fn in_lines<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for word in words {
        if text.len() > line_start && text.len() - line_start + word.len() >= LINE_LENGTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(word);
    }
    text
}

/// Milliseconds from seconds, if they are a likely time.
pub(crate) fn milliseconds(seconds: f64) -> Option<u64> {
    (0.0..=1e7).contains(&seconds).then(|| (seconds * 1e3).round() as u64)
}

/// Milliseconds as the seconds that a file holds.
pub(crate) fn seconds(milliseconds: u64) -> String {
    format!("{:.1}", milliseconds as f64 / 1e3)
}

impl PushAction {
    /// Its word in a file. A step has a letter instead.
    fn mark(self) -> Option<&'static str> {
        match self {
            Self::Step(_) => None,
            Self::Undo => Some("@undo"),
            Self::Redo => Some("@redo"),
            Self::Restart => Some("@restart"),
            Self::Hint => Some("@hint"),
        }
    }

    /// The word for some steps, or for one other move.
    fn word(moves: &[Self]) -> String {
        let spelled = |made: &Self| match made {
            Self::Step(direction) => direction.letter().to_string(),
            other => other.mark().unwrap_or_default().to_owned(),
        };
        moves.iter().map(spelled).collect()
    }

    fn read(word: &str) -> Option<Vec<Self>> {
        let marked = [Self::Undo, Self::Redo, Self::Restart, Self::Hint];
        match marked.into_iter().find(|made| made.mark() == Some(word)) {
            Some(made) => Some(vec![made]),
            None => word.chars().map(|it| Direction::from_letter(it).map(Self::Step)).collect(),
        }
    }
}

impl PlatformAction {
    fn word(&self) -> String {
        match self {
            Self::Played(event) => event.to_string(),
            Self::Wrong(word) => format!("@wrong={word}"),
            Self::Opened(Modal::Terminal, time) => format!("@terminal={}", seconds(*time)),
            Self::Opened(Modal::Codex, time) => format!("@codex={}", seconds(*time)),
        }
    }

    fn read(word: &str) -> Option<Vec<Self>> {
        let visit = |to, time: &str| Some(Self::Opened(to, milliseconds(time.parse().ok()?)?));
        Some(vec![match word.split_once('=') {
            Some(("@wrong", typed)) => Self::Wrong(typed.to_owned()),
            Some(("@terminal", time)) => visit(Modal::Terminal, time)?,
            Some(("@codex", time)) => visit(Modal::Codex, time)?,
            _ => return Some(Replay::read(word)?.events.into_iter().map(Self::Played).collect()),
        }])
    }
}
