//! What a baseline holds of one level. The fields are those of its file, format 1.

use super::thumbnail::Thumbnail;
use super::{DoubtReport, FindingReport, LevelReport, Obstacle};
use levelproof_design::RULES;
use levelproof_design::study::StudySummary;
use levelproof_formats::{Place, Severity};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// What a level is known by.
#[derive(Clone)]
pub struct Identity {
    pub source: String,
    /// The file of its map, if a campaign or a world lists that.
    pub file: Option<String>,
    pub title: Option<String>,
    pub fingerprint: String,
}

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Unbeatable,
    Unknown,
    Beatable,
}

impl From<levelproof_proof::Verdict> for Verdict {
    fn from(verdict: levelproof_proof::Verdict) -> Self {
        match verdict {
            levelproof_proof::Verdict::Beatable => Self::Beatable,
            levelproof_proof::Verdict::Unbeatable => Self::Unbeatable,
            levelproof_proof::Verdict::Unknown => Self::Unknown,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub source: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    pub game: String,
    pub verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provisional: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Doubt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provisional_solution: Option<String>,
    /// The most forgiving win of a platform level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f32>,
    /// Mechanics, or a plan's keys.
    pub needs: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tick_rate: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jumps: Option<Vec<Jump>>,
    pub findings: Vec<Finding>,
    /// The rules and measurements that were cut short, other than by a doubt.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<String>,
    /// The name of its table in the baseline's `settings`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub settings: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sketch: Option<Thumbnail>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cache: Option<Cache>,
    #[serde(skip)]
    pub unstored: Unstored,
}

/// What lets a later run take the record for its own result.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cache {
    pub fingerprint: String,
    /// See [`Record::checksum`].
    pub checksum: String,
    /// The limits that it was checked within, if greater ones might find more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limits: Option<Limits>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub campaign: Option<StudySummary>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub milliseconds: u64,
    pub mib: u32,
}

/// What this run has learned of a level, and does not store.
#[derive(Clone, Default)]
pub struct Unstored {
    /// Whether the level is the one that the earlier record is of, in all that matters to a check.
    pub is_unchanged: bool,
    /// Whether the level was searched, and its record not taken from the baseline.
    pub is_searched: bool,
    pub has_controller: bool,
    pub obstacle: Option<Obstacle>,
    /// Every rule and measurement that did not finish.
    pub unfinished: Vec<String>,
    /// Those of them whose findings are errors, each with the reason.
    pub unfinished_errors: Vec<(String, String)>,
    pub bypasses: Vec<Bypass>,
}

/// A mechanic or a key that a level is shown not to need.
#[derive(Clone)]
pub struct Bypass {
    pub need: String,
    /// A win that does without it.
    pub inputs: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doubt {
    pub kind: String,
    pub what: String,
    pub at: [usize; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setting: Option<String>,
    #[serde(skip)]
    pub advice: Advice,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Jump {
    pub at: [usize; 2],
    pub to: [usize; 2],
    pub window: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finding {
    pub rule: String,
    #[serde(serialize_with = "super::json::severity_name")]
    pub severity: Severity,
    pub message: String,
    pub at: [usize; 2],
    #[serde(skip)]
    pub advice: Advice,
}

/// What is told of a new finding or doubt. A stored one has none of it.
#[derive(Clone, Default, PartialEq)]
pub struct Advice {
    pub fix: Option<String>,
    pub place: Option<Place>,
    pub inputs: Option<String>,
}

impl From<&FindingReport> for Finding {
    fn from(finding: &FindingReport) -> Self {
        let FindingReport { rule, severity, message, fix, at, place, inputs, .. } = finding;
        Self {
            rule: (*rule).to_owned(),
            severity: *severity,
            message: message.clone(),
            at: *at,
            advice: Advice { fix: Some(fix.clone()), place: place.clone(), inputs: inputs.clone() },
        }
    }
}

impl Record {
    /// What every kind of level has. Each kind then sets the fields that are its own.
    pub fn new(identity: &Identity, report: &LevelReport) -> Self {
        let errors = report.unfinished().filter(|skip| skip.is_error && skip.what != "unbeatable");
        let skips = || report.check.iter().flat_map(|check| &check.skipped);
        let doubt = |it: &DoubtReport| Doubt {
            kind: it.kind.name().to_owned(),
            what: it.in_script().map_or(&it.what[..], |(_, what)| what).to_owned(),
            at: it.at,
            setting: it.setting.clone(),
            advice: Advice { fix: Some(it.remedy()), place: it.place.clone(), inputs: None },
        };
        Self {
            source: identity.source.clone(),
            file: identity.file.clone(),
            title: identity.title.clone(),
            game: report.game.to_owned(),
            verdict: report.verdict.into(),
            provisional: report.provisional.map(Verdict::from),
            reason: report.reason.clone().filter(|_| report.provisional.is_none()),
            doubts: report.doubts.iter().map(doubt).collect(),
            solution: report.solution.clone(),
            provisional_solution: report.provisional_solution.clone(),
            route: None,
            budget: None,
            moves: report.moves,
            shortest: None,
            at_least: None,
            solutions: None,
            difficulty: None,
            needs: report.needs().iter().map(|&need| need.to_owned()).collect(),
            tick_rate: None,
            jumps: None,
            findings: report.findings().iter().map(Finding::from).collect(),
            skipped: skips().filter(|it| !it.is_in_doubt()).map(|it| it.what.to_owned()).collect(),
            settings: String::new(),
            sketch: None,
            cache: Some(Cache { fingerprint: identity.fingerprint.clone(), ..Cache::default() }),
            unstored: Unstored {
                is_searched: true,
                obstacle: report.obstacle.clone(),
                unfinished: skips().map(|it| it.what.to_owned()).collect(),
                unfinished_errors: errors
                    .map(|it| (it.what.to_owned(), it.reason.clone()))
                    .collect(),
                ..Unstored::default()
            },
        }
    }

    pub fn identity(&self) -> Identity {
        Identity {
            source: self.source.clone(),
            file: self.file.clone(),
            title: self.title.clone(),
            fingerprint: self.cache.as_ref().map(|it| it.fingerprint.clone()).unwrap_or_default(),
        }
    }

    /// The needs of this record that a level which can still be won is no longer proved to have.
    pub fn lost_needs<'a>(&'a self, now: &'a LevelReport) -> impl Iterator<Item = &'a String> {
        let is_lost = |need: &&String| !now.needs().contains(&need.as_str());
        self.needs.iter().filter(is_lost).filter(|_| now.solution.is_some())
    }

    /// Inputs that won in the simulation.
    pub fn win(&self) -> Option<&str> {
        self.solution.as_deref().or(self.provisional_solution.as_deref())
    }

    /// Of its results, and of the program that found them. A record is not believed if a merge or a
    /// person has changed it, or if it is by a version with other rules.
    pub fn checksum(&self) -> String {
        static PROGRAM: LazyLock<crc32fast::Hasher> = LazyLock::new(|| {
            let mut hasher = crc32fast::Hasher::new();
            hasher.update(env!("CARGO_PKG_VERSION").as_bytes());
            RULES.iter().for_each(|rule| hasher.update(rule.page().as_bytes()));
            hasher
        });
        let cache = self.cache.clone().map(|cache| Cache { checksum: String::new(), ..cache });
        let (source, settings) = Default::default();
        let results = Self { source, settings, file: None, title: None, cache, ..self.clone() };
        let mut hasher = PROGRAM.clone();
        hasher.update(&serde_json::to_vec(&results).expect("a record is plain data"));
        format!("{:08x}", hasher.finalize())
    }
}
