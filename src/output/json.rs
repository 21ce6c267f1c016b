//! Printing JSON.

use crate::proving::RecordingsReport;
use crate::results::{ErrorReport, FORMAT, LevelReport};
use levelproof_design::study::{CampaignStudy, ChecklistItem};
use levelproof_formats::Problem;
use serde::Serialize;
use std::io::{self, BufWriter, Write};

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer_pretty(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

/// What a command prints if its input is refused: the JSON of a `check` with no levels.
pub fn print_refusal(problem: &Problem) -> io::Result<()> {
    #[derive(Serialize)]
    struct Refusal {
        format: u32,
        levels: [(); 0],
        errors: [ErrorReport; 1],
    }
    print_json(&Refusal { format: FORMAT, levels: [], errors: [problem.into()] })
}

/// The JSON of `check` and `solve`. Each level is written as it comes, so that none is kept, and
/// these fields follow the last.
#[derive(Default, Serialize)]
pub struct JsonStream {
    #[serde(skip)]
    has_begun: bool,
    pub errors: Vec<ErrorReport>,
    /// What `check` has among its findings, and `solve` has no other place for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<ErrorReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub campaigns: Option<Vec<CampaignStudy>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub checklist: Vec<ChecklistItem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub playtests: Option<RecordingsReport>,
}

fn opening() -> String {
    format!("{{\n  \"format\": {FORMAT},\n  \"levels\": [")
}

impl JsonStream {
    pub fn level(&mut self, level: &LevelReport) -> io::Result<String> {
        let before =
            if std::mem::replace(&mut self.has_begun, true) { ",".into() } else { opening() };
        // JSON has no line break inside a string, so each is safe to indent.
        let object = format!("\n{}", serde_json::to_string_pretty(level)?);
        Ok(before + &object.replace('\n', "\n    "))
    }

    pub fn ending(&self) -> io::Result<String> {
        let before = if self.has_begun { "\n  ".into() } else { opening() };
        let rest = serde_json::to_string_pretty(self)?;
        Ok(format!("{before}],{}\n", rest.trim_start_matches('{')))
    }
}
