//! From a file to a recording.

use crate::log::{SessionLog, milliseconds};
use crate::recording::{Ending, Recording};
use crate::survey::{SurveyAnswer, SurveyTopic};
use levelproof_formats::{Problem, Source, read_toml};
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Push,
    Platform,
}

/// The keys of a recording's file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    id: String,
    level: String,
    fingerprint: String,
    kind: Kind,
    budget: Option<u32>,
    seconds: Option<Spanned<f64>>,
    resumed: Option<Spanned<String>>,
    inputs: Spanned<String>,
    saved: Option<String>,
    #[serde(default)]
    answers: BTreeMap<SurveyTopic, SurveyAnswer>,
    ended: Ending,
}

/// A save's spelling, without the line breaks that the file adds.
fn unwrapped(spelling: Option<String>) -> String {
    spelling.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Recording {
    /// Reads a file's text.
    pub fn read(source: &Source) -> Result<Self, Problem> {
        let keys: Keys = read_toml(source).map_err(|problem| {
            let mut lines = source.text().lines();
            if problem.help.is_some()
                || lines.any(|line| {
                    line.trim_end().starts_with("ended = ") && line.matches('"').count() == 2
                })
            {
                return problem;
            }
            let cause = "this stops before its `ended` line, so it is half-written or no recording";
            Problem::new(source.name(), cause)
        })?;
        let time = keys.seconds.map_or(Ok(0), |seconds| {
            milliseconds(*seconds.get_ref()).ok_or_else(|| {
                source.problem(seconds.span().start, "`seconds` must be from 0 to 10000000")
            })
        })?;
        let blank = match keys.kind {
            Kind::Push => {
                SessionLog::Push { budget: keys.budget, milliseconds: time, moves: Vec::new() }
            }
            Kind::Platform => SessionLog::Platform(Vec::new()),
        };
        let read = |key: &Spanned<String>| {
            let mut log = blank.clone();
            let outcome = log.read(key.get_ref());
            outcome
                .map(|()| log)
                .map_err(|error| source.problem(key.span().start, error.to_string()))
        };
        keys.resumed.as_ref().map(read).transpose()?;
        Ok(Self {
            log: read(&keys.inputs)?,
            id: keys.id,
            level: keys.level,
            fingerprint: keys.fingerprint,
            resumed: unwrapped(keys.resumed.map(Spanned::into_inner)),
            saved: unwrapped(keys.saved),
            answers: keys.answers,
            ended: keys.ended,
        })
    }
}
