//! What `check` and `solve` share: printing each level as it is proved.

use crate::flags::{Format, ProveFlags};
use crate::output::doubts::DoubtFixes;
use crate::output::json::JsonStream;
use crate::output::{github, text};
use crate::proving::{Depth, Event, each_level};
use crate::results::{ErrorReport, LevelReport};
use crate::status::{Outcome, Status};
use crate::terminal;
use indicatif::ProgressBar;
use levelproof_formats::{Disk, Files, Loaded, Problem, Severity, with_entry};
use std::io::{self, Write};

pub fn run(arguments: &ProveFlags, depth: Depth) -> Outcome {
    run_on(&Disk, arguments, depth)
}

pub fn run_on(files: &dyn Files, arguments: &ProveFlags, depth: Depth) -> Outcome {
    print(arguments.format(), depth, |progress, receive| {
        each_level(files, arguments, depth, progress, receive)
    })
}

/// Prints what `prove` finds, as it is found.
pub fn print(
    format: Format,
    depth: Depth,
    prove: impl FnOnce(&ProgressBar, &mut dyn FnMut(Event) -> io::Result<()>) -> io::Result<()>,
) -> Outcome {
    let mut json = JsonStream::default();
    json.campaigns = (depth != Depth::Solve).then(Vec::new);
    let mut summary = text::Summary::default();
    let mut fixes = DoubtFixes::default();
    let mut out = anstream::stdout();
    let progress = terminal::progress_bar("levels");
    let mut status = Status::Fine;
    prove(&progress, &mut |event| {
        let result = match event {
            Event::Level(report, level) => {
                for (rule, warning) in reading_warnings(&level).filter(|_| depth == Depth::Solve) {
                    json.warnings.push(ErrorReport::from(warning));
                    progress.suspend(|| match format {
                        Format::Github => out.write_all(github::warning(rule, warning).as_bytes()),
                        Format::Text | Format::Json => {
                            terminal::print_warning(warning);
                            Ok(())
                        }
                    })?;
                }
                Ok(*report)
            }
            Event::Refused(problem) => Err(problem),
            Event::Campaign(campaign) => {
                json.campaigns.get_or_insert_default().push(*campaign);
                return Ok(());
            }
            Event::Playtests(recordings_report) => {
                json.playtests = Some(recordings_report);
                return Ok(());
            }
            Event::Checklist(lines) => {
                json.checklist = lines;
                return Ok(());
            }
        };
        status = status.max(result.as_ref().map_or(Status::BadInput, LevelReport::status));
        summary.add(&result);
        result.iter().for_each(|level| fixes.add(level));
        let printed = match (result, format) {
            (Ok(level), Format::Text) => text::level(&level),
            (Ok(level), Format::Github) => github::level(&level),
            (Err(problem), Format::Github) => github::problem(&problem),
            (Ok(level), Format::Json) => {
                let printed = json.level(&level)?;
                return progress.suspend(|| print_whole(&printed));
            }
            (Err(problem), _) => {
                progress.suspend(|| terminal::print_error(&problem));
                json.errors.push(ErrorReport::from(&problem));
                return Ok(());
            }
        };
        progress.suspend(|| out.write_all(printed.as_bytes()))
    })?;

    if format == Format::Text {
        out.write_all(fixes.text().as_bytes())?;
    }
    match format {
        Format::Json => print_whole(&json.ending()?)?,
        Format::Text if summary.is_of_one() => {}
        Format::Text | Format::Github => out.write_all(summary.line().as_bytes())?,
    }
    Ok(status)
}

/// `solve` runs no lints, but what a reader warns of may make its verdict one about some other
/// level. Each warning comes with the name of its rule.
fn reading_warnings(level: &Loaded) -> impl Iterator<Item = (&'static str, &Problem)> {
    let (unused, tiles) = with_entry!(level, entry => (&entry.warnings.unused_legend[..], &entry.warnings.unknown_tiles[..]));
    let is_excused =
        |rule: &str| level.severities().get(rule).is_some_and(|&it| it < Severity::Warning);
    let all = [("not-utf8", level.undecoded()), ("unused-legend", unused), ("unknown-tile", tiles)];
    let given = all.into_iter().filter(move |(rule, _)| !is_excused(rule));
    given.flat_map(|(rule, warnings)| warnings.iter().map(move |warning| (rule, warning)))
}

/// With nothing taken out, as `anstream` would take out what looks like a colour.
fn print_whole(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}
