//! One session at one level, and the file that holds it.

use crate::log::{SessionLog, in_lines, seconds};
use crate::survey::{SurveyAnswer, SurveyTopic};
use levelproof_formats::Loaded;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// How a session ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The level was won.
    Won,
    /// The player chose to begin the level again.
    Restarted,
    /// In any other way, even by the game being killed.
    Left,
}

/// One session at one level. A run that is left and resumed makes several.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// A random name, by which a copy of the file is known.
    pub id: String,
    /// What the level is called.
    pub level: String,
    /// The fingerprint of the level as it was played.
    pub fingerprint: String,
    /// The save that it went on from, which is replayed and not counted.
    pub resumed: String,
    /// The last save made, which a later session may go on from.
    pub saved: String,
    /// What was done.
    pub log: SessionLog,
    /// What the tester said afterwards.
    pub answers: BTreeMap<SurveyTopic, SurveyAnswer>,
    /// How it ended, or would if the game stopped now.
    pub ended: Ending,
}

impl Recording {
    /// Begins where a save's inputs leave a level. With none, that is its start.
    pub fn new(level: &Loaded, resumed: &str) -> Self {
        Self {
            id: format!("{:016x}", fastrand::u64(..)),
            level: level.caption().to_owned(),
            fingerprint: level.fingerprint(),
            resumed: resumed.to_owned(),
            saved: resumed.to_owned(),
            log: SessionLog::new(level),
            answers: BTreeMap::new(),
            ended: Ending::Left,
        }
    }

    /// The move budget that a push level had, which its fingerprint leaves out.
    pub fn budget(&self) -> Option<u32> {
        if let SessionLog::Push { budget, .. } = self.log { budget } else { None }
    }
}

/// The word that the file has for a value.
fn word(value: impl Serialize) -> Result<String, fmt::Error> {
    toml::Value::try_from(value).ok().and_then(|word| word.try_into().ok()).ok_or(fmt::Error)
}

/// The file. `ended` comes last, so that a file which is cut short anywhere cannot pass for whole.
impl fmt::Display for Recording {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |text: &str| toml::Value::from(text);
        writeln!(out, "# A recording for `levelproof report --playtests`.\nformat = 1")?;
        writeln!(out, "id = {}\nlevel = {}", quoted(&self.id), quoted(&self.level))?;
        writeln!(out, "fingerprint = {}", quoted(&self.fingerprint))?;
        match self.log {
            SessionLog::Platform(_) => writeln!(out, "kind = \"platform\"")?,
            SessionLog::Push { budget, milliseconds, .. } => {
                writeln!(out, "kind = \"push\"")?;
                budget.iter().try_for_each(|budget| writeln!(out, "budget = {budget}"))?;
                writeln!(out, "seconds = {}", seconds(milliseconds))?;
            }
        }
        let saved = if self.ended == Ending::Left { self.saved.as_str() } else { "" };
        for (key, spelling) in [
            ("resumed", in_lines(self.resumed.split_whitespace())),
            ("inputs", self.log.spelling()),
            ("saved", in_lines(saved.split_whitespace())),
        ] {
            if key == "inputs" || !spelling.is_empty() {
                writeln!(out, "{key} = {}", quoted(&spelling))?;
            }
        }
        for (topic, answer) in &self.answers {
            writeln!(out, "answers.{} = \"{}\"", word(topic)?, word(answer)?)?;
        }
        writeln!(out, "ended = \"{}\"", word(self.ended)?)
    }
}
