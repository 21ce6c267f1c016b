//! `check --baseline`, and the files that it writes.

use super::Check;
use crate::baseline::{Baseline, Comparison, picture};
use crate::destination::{Destination, FileKind, require_ending, resolved};
use crate::flags::Format;
use crate::output::changes::{self, markdown};
use crate::output::github;
use crate::output::json::print_json;
use crate::results::record::Verdict::{Beatable, Unbeatable, Unknown};
use crate::status::{Outcome, Status};
use crate::terminal;
use levelproof_design::counted;
use levelproof_formats::{Disk, Files, Problem};
use levelproof_render::encode_png;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// What must be in order before any level is checked.
struct Prepared<'a> {
    /// `None` if there is none yet, and one is to be written.
    baseline: Option<Baseline>,
    summary: Option<Destination<'a>>,
    picture: Option<Destination<'a>>,
}

pub fn run(files: &dyn Files, arguments: &Check, path: &Path) -> Outcome {
    let format = arguments.proving.format();
    let compared = prepare(files, arguments, path).and_then(|prepared| {
        let empty = Baseline::default();
        let stored = (prepared.baseline.as_ref().unwrap_or(&empty), path);
        let progress = terminal::progress_bar("levels");
        Ok((
            Comparison::of(files, &arguments.proving, arguments.margin, stored, &progress)?,
            prepared,
        ))
    });
    let (mut comparison, prepared) = match compared {
        Ok(compared) => compared,
        Err(problem) => {
            print(&Comparison { errors: vec![problem], ..Comparison::default() }, format, None)?;
            return Ok(Status::BadInput);
        }
    };
    if let Some(old) = prepared.baseline.as_ref().filter(|it| !it.is_by_this_version()) {
        let author = terminal::sanitized(&old.written_by);
        terminal::print_note(&format!(
            "The baseline is by {author}, so every level was checked again."
        ));
    }
    print(&comparison, format, prepared.baseline.as_ref().map(|_| path))?;
    if format == Format::Github {
        add_to_job_summary(&markdown::summary(&comparison));
    }
    if let Some(summary) = prepared.summary {
        summary.save(|file| file.write_all(markdown::summary(&comparison).as_bytes()))?;
    }
    if let Some(destination) = prepared.picture {
        destination.save(|file| encode_png(&picture::draw(&comparison), file))?;
    }

    let mut status = if comparison.errors.is_empty() { Status::Fine } else { Status::BadInput };
    if !arguments.update_baseline {
        status = comparison.changes().iter().map(|it| it.effect.status()).fold(status, Status::max);
    } else if !comparison.levels.is_empty() {
        update(&mut comparison.updated, path)?;
    }
    if matches!(status, Status::Failed | Status::Unknown) && format == Format::Text {
        terminal::print_note("If this is meant, run the same check with --update-baseline.");
    }
    Ok(status)
}

fn prepare<'a>(
    files: &dyn Files,
    arguments: &'a Check,
    path: &Path,
) -> Result<Prepared<'a>, Problem> {
    Ok(Prepared {
        baseline: open(files, path, arguments.update_baseline)?,
        summary: claim(arguments, arguments.summary.as_deref(), FileKind::Markdown)?,
        picture: claim(arguments, arguments.picture.as_deref(), FileKind::Png)?,
    })
}

fn open(files: &dyn Files, path: &Path, is_updating: bool) -> Result<Option<Baseline>, Problem> {
    match (path.symlink_metadata().is_ok(), is_updating) {
        (true, _) => Baseline::read(path, files).map(Some),
        (false, true) => Ok(None),
        (false, false) => {
            // This also has `--watch` look out for it.
            files.has(path);
            Err(Problem::new(path.display(), "there is no such baseline")
                .help("to write it, run the same check with --update-baseline"))
        }
    }
}

fn claim<'a>(
    arguments: &Check,
    path: Option<&'a Path>,
    kind: FileKind,
) -> Result<Option<Destination<'a>>, Problem> {
    let Some(path) = path else { return Ok(None) };
    let flag = if kind == FileKind::Png { "--picture" } else { "--summary" };
    if kind == FileKind::Png {
        require_ending(path, &["png"], "the picture is a PNG")?;
    }
    let is_same = |other: &PathBuf| resolved(other) == resolved(path);
    if arguments.baseline.as_ref().is_some_and(is_same) {
        return Err(Problem::new(path.display(), "this is the baseline")
            .help(format!("choose another name with {flag}")));
    }
    let claimed = Destination::claim_for(flag, path, kind, arguments.replacing.force, |inputs| {
        for target in arguments.proving.targets_or_built_in() {
            inputs.read_target(&target, &arguments.proving.reading);
        }
    });
    claimed.map(Some)
}

/// With no `baseline` yet, every level would be listed as new, so people are told only of errors.
fn print(comparison: &Comparison, format: Format, baseline: Option<&Path>) -> io::Result<()> {
    if format != Format::Github {
        comparison.errors.iter().for_each(terminal::print_error);
    }
    let printed = match (format, baseline) {
        (Format::Json, _) => return print_json(&changes::json(comparison)),
        (Format::Text, Some(_)) => changes::text(comparison),
        (Format::Text, None) => String::new(),
        (Format::Github, Some(path)) => changes::github(comparison, &path.to_string_lossy()),
        (Format::Github, None) => comparison.errors.iter().map(github::problem).collect(),
    };
    anstream::stdout().write_all(printed.as_bytes())
}

fn update(baseline: &mut Baseline, path: &Path) -> Result<(), Problem> {
    // A pull may have brought a conflict or a newer format while the levels were being checked.
    open(&Disk, path, true)?;
    baseline.write(path)?;
    let name = terminal::sanitized(&path.display().to_string());
    terminal::print_note(&format!("{name} now holds {}.", contents(baseline)));
    let cut_short = baseline.levels.iter().filter(|it| !it.skipped.is_empty()).count();
    if cut_short > 0 {
        let levels = counted(cut_short as u64, "level");
        terminal::print_note(&format!(
            "In {levels} some rules did not finish. A greater --time-limit may help."
        ));
    }
    Ok(())
}

/// As in "5 levels: 4 beatable, 1 unbeatable".
fn contents(baseline: &Baseline) -> String {
    let names = [(Beatable, "beatable"), (Unbeatable, "unbeatable"), (Unknown, "unknown")];
    let counts = names.map(|(verdict, name)| {
        (baseline.levels.iter().filter(|it| it.verdict == verdict).count(), name)
    });
    let listed: Vec<_> = counts
        .iter()
        .filter(|it| it.0 > 0)
        .map(|(count, name)| format!("{count} {name}"))
        .collect();
    format!("{}: {}", counted(baseline.levels.len() as u64, "level"), listed.join(", "))
}

/// GitHub shows this file on the page of the job. A check does not fail for want of it.
fn add_to_job_summary(summary: &str) {
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else {
        return;
    };
    let file = std::fs::File::options().append(true).create(true).open(&path);
    if let Err(error) = file.and_then(|mut file| writeln!(file, "{summary}")) {
        terminal::print_warning(&Problem::new(
            path.display(),
            format!("cannot add the summary to it: {error}"),
        ));
    }
}
