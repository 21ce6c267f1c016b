//! `check` and `solve`.

use crate::arguments::{Format, Proving};
use crate::output::report::{ErrorReport, LevelReport, Run};
use crate::output::{self, github, text};
use crate::status::Outcome;
use crate::targets::Library;
use crate::{Status, batch};
use indicatif::{ProgressBar, ProgressStyle};
use levelproof_design::{check, check_plan, check_platform_with_margin};
use levelproof_formats::{Disk, Files, Loaded, Problem};
use levelproof_game::BUILT_IN;
use levelproof_push::{Limits, solve};
use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Solve,
    Check { margin: Option<u8> },
}

pub fn targets(arguments: &Proving) -> Vec<OsString> {
    if arguments.targets.is_empty() {
        BUILT_IN.map(OsString::from).into()
    } else {
        arguments.targets.clone()
    }
}

pub fn run(arguments: &Proving, depth: Depth) -> Outcome {
    run_on(&Disk, arguments, depth)
}

pub fn run_on(files: &dyn Files, arguments: &Proving, depth: Depth) -> Outcome {
    let mut run = Run::default();
    let mut summary = text::Summary::default();
    let mut out = anstream::stdout();
    let progress = progress_bar();
    let mut status = Status::Fine;
    let mut receive = |result: Result<LevelReport, Problem>| -> io::Result<()> {
        status = status.max(result.as_ref().map_or(Status::BadInput, LevelReport::status));
        summary.add(&result);
        let printed = match (result, arguments.format()) {
            (Ok(level), Format::Text) => text::level(&level),
            (Ok(level), Format::Github) => github::level(&level),
            (Err(problem), Format::Github) => github::problem(&problem),
            (Ok(level), Format::Json) => {
                run.levels.push(level);
                return Ok(());
            }
            (Err(problem), _) => {
                progress.suspend(|| text::complain(&problem));
                run.errors.push(ErrorReport::from(&problem));
                return Ok(());
            }
        };
        progress.suspend(|| out.write_all(printed.as_bytes()))
    };

    each_level(files, arguments, depth, &progress, |event| match event {
        Event::Level(report, _) => receive(Ok(*report)),
        Event::Refused(problem) => receive(Err(problem)),
    })?;

    match arguments.format() {
        Format::Json => output::print_json(&run)?,
        Format::Text if summary.is_of_one() => {}
        Format::Text | Format::Github => out.write_all(summary.line().as_bytes())?,
    }
    Ok(status)
}

/// What a run finds, in the order of its input.
pub enum Event {
    Level(Box<LevelReport>, Box<Loaded>),
    Refused(Problem),
}

/// Proves every level of the targets. Stops early if `receive` fails.
pub fn each_level(
    files: &dyn Files,
    arguments: &Proving,
    depth: Depth,
    progress: &ProgressBar,
    mut receive: impl FnMut(Event) -> io::Result<()>,
) -> io::Result<()> {
    let finished = match Library::with_files(files, &arguments.reading) {
        Err(problem) => receive(Event::Refused(problem)),
        Ok(library) => {
            let pending = Library::find(&targets(arguments));
            // Each file counts as one level until it has been read.
            progress.set_length(pending.len() as u64);
            let levels = library.read(pending).flat_map(|collection| {
                progress.inc_length(collection.levels.len() as u64);
                progress.dec_length(1);
                collection.levels
            });
            let (jobs, memory) = batch::plan(arguments.jobs, arguments.effort.memory());
            let prove = |entry: Result<Loaded, Problem>| {
                let limits = Limits::new(arguments.effort.time_limit).with_memory(memory);
                let event = entry.map_or_else(Event::Refused, |level| {
                    Event::Level(report(&level, depth, &limits).into(), level.into())
                });
                progress.inc(1);
                event
            };
            batch::in_order(levels, jobs, prove, receive)
        }
    };
    progress.finish_and_clear();
    finished
}

fn report(level: &Loaded, depth: Depth, limits: &Limits) -> LevelReport {
    match (level, depth) {
        (Loaded::Push(entry), Depth::Solve) => {
            LevelReport::solved(entry, &solve(&entry.level, limits))
        }
        (Loaded::Push(entry), Depth::Check { .. }) => {
            LevelReport::checked(entry, &check(entry, limits))
        }
        (Loaded::Plan(entry), Depth::Solve) => {
            LevelReport::plan_solved(entry, &levelproof_plan::solve(&entry.level, limits))
        }
        (Loaded::Plan(entry), Depth::Check { .. }) => {
            LevelReport::plan_checked(entry, &check_plan(entry, limits))
        }
        (Loaded::Platform(entry), Depth::Solve) => {
            LevelReport::platform_solved(entry, &levelproof_platform::solve(&entry.level, limits))
        }
        (Loaded::Platform(entry), Depth::Check { margin }) => {
            LevelReport::platform_checked(entry, &check_platform_with_margin(entry, margin, limits))
        }
    }
}

/// Shown only when standard error is a terminal.
pub fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template(
        "{spinner} {bar:30.yellow/blue} {pos}/{len} levels, {elapsed}",
    );
    let bar =
        ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
