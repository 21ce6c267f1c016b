//! The inputs of a recording, and their spelling.

use crate::{Event, Tape};
use levelproof_push::Direction;

// These bound the time and memory that replaying one file takes.
const MAX_TICKS: u64 = 1_000_000;
const MAX_MOVES: usize = 100_000;
const MAX_ASSIST_CHANGES: usize = 500;

const LINE_LENGTH: usize = 100;

/// Something done in a push level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Move {
    Step(Direction),
    Undo,
    Redo,
    Restart,
    Hint,
}

const MARKS: [(Move, &str); 4] = [
    (Move::Undo, "@undo"),
    (Move::Redo, "@redo"),
    (Move::Restart, "@restart"),
    (Move::Hint, "@hint"),
];

/// A screen beneath which a platform level waits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Visit {
    Terminal,
    Codex,
}

/// Something done in a platform level.
#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// What a tape holds too.
    Played(Event),
    /// A word that the terminal refused.
    Wrong(String),
    /// A screen was opened, and stayed open for so many milliseconds.
    Visit(Visit, u64),
}

/// All that was done at one sitting.
#[derive(Clone, Debug, PartialEq)]
pub enum Log {
    /// In a push level.
    Push {
        /// The level's own, which its fingerprint leaves out.
        budget: Option<u32>,
        /// The time spent looking at the board.
        milliseconds: u64,
        /// In order.
        moves: Vec<Move>,
    },
    /// In a platform level.
    Platform(Vec<Beat>),
}

impl Log {
    /// Adds to a platform level's log.
    pub fn add_beat(&mut self, beat: Beat) {
        let Self::Platform(beats) = self else { return };
        let is_absorbed = match (beats.last_mut(), &beat) {
            (Some(Beat::Played(last)), Beat::Played(event)) => last.absorb(event),
            _ => false,
        };
        beats.extend((!is_absorbed).then_some(beat));
    }

    /// Whether nothing has been done yet.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Push { moves, .. } => moves.is_empty(),
            Self::Platform(beats) => beats.is_empty(),
        }
    }

    /// In lines that fit a screen.
    pub(crate) fn spelling(&self) -> String {
        let words = match self {
            Self::Push { moves, .. } => {
                let both_step = |one: &Move, next: &Move| one.mark().or(next.mark()).is_none();
                let words = moves.chunk_by(both_step).flat_map(|walk| walk.chunks(LINE_LENGTH));
                words.map(Move::word).collect()
            }
            Self::Platform(beats) => beats.iter().map(Beat::word).collect::<Vec<_>>(),
        };
        in_lines(words.iter().map(String::as_str))
    }

    /// Reads on from a spelling, or says what is wrong with it.
    pub(crate) fn read(&mut self, spelling: &str) -> Result<(), String> {
        for word in spelling.split_whitespace() {
            let is_read = match self {
                Self::Push { moves, .. } => Move::read(word).map(|read| moves.extend(read)),
                Self::Platform(beats) => Beat::read(word).map(|read| beats.extend(read)),
            };
            is_read.ok_or_else(|| format!("cannot read the input `{word:.24}`"))?;
        }
        self.check_length()
    }

    fn check_length(&self) -> Result<(), String> {
        let within = |count: u64, most: u64, what: &str| {
            let cause = || format!("the run is too long: the limit is {most} {what}");
            (count <= most).then_some(()).ok_or_else(cause)
        };
        let beats = match self {
            Self::Push { moves, .. } => {
                return within(moves.len() as u64, MAX_MOVES as u64, "inputs");
            }
            Self::Platform(beats) => beats,
        };
        let (mut ticks, mut changes) = (0, 0);
        for beat in beats {
            match beat {
                Beat::Played(Event::Hold(_, held)) => ticks += u64::from(*held),
                Beat::Played(Event::Assist(_)) => changes += 1,
                _ => {}
            }
        }
        within(ticks, MAX_TICKS, "ticks")?;
        within(changes, MAX_ASSIST_CHANGES as u64, "changes of assists")
    }
}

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

pub(crate) fn seconds(milliseconds: u64) -> String {
    format!("{:.1}", milliseconds as f64 / 1e3)
}

impl Move {
    fn mark(self) -> Option<&'static str> {
        MARKS.iter().find(|(it, _)| *it == self).map(|(_, mark)| *mark)
    }

    /// Of some steps, or of one other move.
    fn word(moves: &[Self]) -> String {
        let spelled = |made: &Self| match made {
            Self::Step(direction) => direction.letter().to_string(),
            other => other.mark().unwrap_or_default().to_owned(),
        };
        moves.iter().map(spelled).collect()
    }

    fn read(word: &str) -> Option<Vec<Self>> {
        match MARKS.iter().find(|(_, mark)| *mark == word) {
            Some((made, _)) => Some(vec![*made]),
            None => word.chars().map(|it| Direction::from_letter(it).map(Self::Step)).collect(),
        }
    }
}

impl Beat {
    fn word(&self) -> String {
        match self {
            Self::Played(event) => event.to_string(),
            Self::Wrong(word) => format!("@wrong={word}"),
            Self::Visit(Visit::Terminal, time) => format!("@terminal={}", seconds(*time)),
            Self::Visit(Visit::Codex, time) => format!("@codex={}", seconds(*time)),
        }
    }

    fn read(word: &str) -> Option<Vec<Self>> {
        let visit = |to, time: &str| Some(Self::Visit(to, milliseconds(time.parse().ok()?)?));
        Some(vec![match word.split_once('=') {
            Some(("@wrong", typed)) => Self::Wrong(typed.to_owned()),
            Some(("@terminal", time)) => visit(Visit::Terminal, time)?,
            Some(("@codex", time)) => visit(Visit::Codex, time)?,
            _ => return Some(Tape::read(word)?.0.into_iter().map(Self::Played).collect()),
        }])
    }
}
