//! `report`.

mod close_ups;
mod notes;
mod playtests;
mod shortlist;

use crate::destination::{Destination, FileKind, require_ending};
use crate::flags::{ForceFlag, Format, JobFlags, LimitFlags, ProveFlags, ReadFlags};
use crate::kinds::kind_of;
use crate::proving::{self, Depth, Event, RecordingsReport};
use crate::results::ReportImages;
use crate::terminal;

use crate::status::{Outcome, Status};
use clap::Args;
use levelproof_formats::Disk;
use levelproof_report::{Page, Playtests};
use shortlist::Shortlist;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

const MAX_ERRORS: usize = 20;

#[derive(Args)]
pub struct Report {
    /// A file, a folder or a built-in campaign
    pub target: OsString,
    /// The .html file to write
    #[arg(long, short, value_name = "FILE")]
    pub out: PathBuf,
    #[command(flatten)]
    pub reading: ReadFlags,
    #[command(flatten)]
    pub limits: LimitFlags,
    #[command(flatten)]
    pub cores: JobFlags,
    /// Also replay the recordings that `play --record` saved in this folder
    #[arg(long, value_name = "DIR")]
    pub playtests: Option<PathBuf>,
    #[command(flatten)]
    pub replacing: ForceFlag,
}

impl Report {
    /// The `check` that it reports on.
    pub fn proving(&self) -> ProveFlags {
        ProveFlags {
            targets: vec![self.target.clone()],
            reading: self.reading.with_art(),
            limits: self.limits.clone(),
            cores: self.cores.clone(),
            stop_at_verdict: false,
            format: Format::Text,
            json: false,
            playtests: self.playtests.clone(),
        }
    }
}

/// The name of the file or folder, or else the target as it was given.
fn title_of(target: &OsStr) -> String {
    let path = std::fs::canonicalize(target).unwrap_or_else(|_| target.into());
    terminal::sanitized(&path.file_name().unwrap_or(target).to_string_lossy())
}

pub fn run(arguments: &Report) -> Outcome {
    require_ending(&arguments.out, &["html", "htm"], "a report is a web page")?;
    let out =
        Destination::claim(&arguments.out, FileKind::Html, arguments.replacing.force, |inputs| {
            inputs.read_target(&arguments.target, &arguments.reading)
        })?;
    let target = terminal::sanitized(&arguments.target.to_string_lossy());
    let mut page = Page { title: title_of(&arguments.target), target, ..Page::default() };
    let (mut shortlist, mut status) = (Shortlist::default(), Status::Fine);
    let (mut played, mut heatmaps) = (Vec::new(), ReportImages::default());
    let progress = terminal::progress_bar("levels");
    let receive = |event| {
        match event {
            Event::Level(mut report, level) => {
                status = status.max(report.status());
                page.totals.verdicts[report.verdict as usize] += 1;
                for finding in report.findings() {
                    page.totals.severities[finding.severity as usize] += 1;
                }
                let skipped = report.check.as_ref().is_some_and(|check| !check.skipped.is_empty());
                page.totals.unfinished += u64::from(skipped);
                let moves = kind_of(&level).declared_moves();
                page.totals.with_other_moves += u64::from(!moves.is_empty());
                let names = moves.iter().flat_map(|unknown| &unknown.declared_move);
                page.other_moves.extend(names.map(|name| terminal::sanitized(name)));
                let mut recorded = Vec::new();
                if let Some(study) = report.playtests.take() {
                    playtests::supersede_estimate(&mut report, &study);
                    let number = shortlist.next_number();
                    let images = (played.len() < Playtests::MAX_SHOWN).then_some(&mut heatmaps);
                    recorded = playtests::notes(
                        played.push_mut(playtests::played(number, &level, *study, images)),
                    );
                }
                shortlist.add(*report, *level, recorded);
            }
            Event::Refused(problem) => {
                progress.suspend(|| terminal::print_error(&problem));
                status = Status::BadInput;
                page.totals.refused += 1;
                shortlist.pass();
                if page.errors.len() < MAX_ERRORS {
                    page.errors.push(terminal::sanitized(&problem.to_string()));
                }
            }
            Event::Campaign(campaign) => {
                page.checklist = campaign.checklist.clone();
                page.campaign = Some(*campaign);
            }
            Event::Playtests(RecordingsReport { files, mut left_out }) => {
                for file in &mut left_out {
                    (file.file, file.message) =
                        (terminal::sanitized(&file.file), terminal::sanitized(&file.message));
                }
                let levels = std::mem::take(&mut played);
                page.playtests = Some(Playtests { files, left_out, levels });
            }
            Event::Checklist(lines) => (page.checklist, page.campaign) = (lines, None),
        }
        Ok(())
    };
    proving::each_level(
        &Disk,
        &arguments.proving(),
        Depth::Check { margin: None },
        &progress,
        receive,
    )?;

    let advice = page.campaign.iter().flat_map(|campaign| &campaign.advice);
    page.notes = advice.filter_map(|advice| shortlist.advise(advice)).collect();
    page.levels = shortlist.into_levels();
    match &page.levels[..] {
        // An earlier report is worth more than an empty one.
        [] => return Ok(status),
        [only] => page.title = only.title.clone(),
        _ => {}
    }
    if let Some(title) = page.campaign.as_ref().and_then(|campaign| campaign.title.as_ref()) {
        page.title = terminal::sanitized(title);
    }
    page.checklist.iter_mut().for_each(|line| line.evidence = terminal::sanitized(&line.evidence));
    out.save(|file| file.write_all(levelproof_report::html(&page).as_bytes()))?;
    Ok(status)
}
