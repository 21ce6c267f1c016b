//! `check`, alone or against a baseline.

use super::{Depth, prove, watch};
use crate::Status;
use crate::baseline::{Baseline, Comparison, picture};
use crate::destination::{Destination, FileKind};
use crate::flags::{Format, Proving, Replacing, percent};
use crate::output::changes::{self, markdown};
use crate::output::{print_json, text};
use crate::status::Outcome;
use clap::Args;
use levelproof_design::counted;
use levelproof_formats::{Disk, Files, Problem};
use levelproof_render::encode_png;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    proving: Proving,
    /// Check again whenever a file is saved
    #[arg(long)]
    watch: bool,
    /// Also prove platform levels for a character this much weaker and stronger: 0 to 90
    #[arg(long, value_name = "PERCENT", value_parser = percent, allow_negative_numbers = true)]
    margin: Option<u8>,
    /// Also replay the recordings that `play --record` saved in this folder
    #[arg(long, value_name = "DIR")]
    playtests: Option<PathBuf>,
    /// Say only what has changed since this file was written, and exit with 1 only if something got worse
    #[arg(long, value_name = "FILE", conflicts_with = "playtests")]
    baseline: Option<PathBuf>,
    /// Accept the levels as they are, and write the baseline
    #[arg(long, requires = "baseline", conflicts_with = "watch")]
    update_baseline: bool,
    /// Write the changes as Markdown, for a pull request
    #[arg(long, value_name = "FILE", requires = "baseline")]
    summary: Option<PathBuf>,
    /// Draw the levels that changed, before and after, as a .png
    #[arg(long, value_name = "FILE", requires = "baseline")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    replacing: Replacing,
}

pub fn run(mut arguments: Check) -> Outcome {
    arguments.proving.playtests = arguments.playtests.take();
    let once = |files: &dyn Files| match &arguments.baseline {
        Some(path) => against_baseline(files, &arguments, path),
        None => prove::run_on(files, &arguments.proving, Depth::Check { margin: arguments.margin }),
    };
    if arguments.watch { watch::run(&arguments.proving, once) } else { once(&Disk) }
}

fn against_baseline(files: &dyn Files, arguments: &Check, path: &Path) -> Outcome {
    let Check { proving, update_baseline, .. } = arguments;
    let summary = claim(arguments, arguments.summary.as_deref(), FileKind::Markdown);
    let drawing = claim(arguments, arguments.picture.as_deref(), FileKind::Png);
    let opened = (|| {
        let (baseline, outputs) = (open(files, path, *update_baseline)?, (summary?, drawing?));
        let empty = Baseline::default();
        let stored = (baseline.as_ref().unwrap_or(&empty), path);
        let comparison =
            Comparison::of(files, proving, arguments.margin, stored, &prove::progress_bar())?;
        Ok((baseline, outputs, comparison))
    })();
    let (baseline, (summary, drawing), mut comparison) = match opened {
        Ok(opened) => opened,
        Err(problem) => {
            let refused = Comparison { errors: vec![problem], ..Comparison::default() };
            return print(&refused, proving.format(), path, false).map(|_| Status::BadInput);
        }
    };
    if let Some(old) = baseline.as_ref().filter(|it| !it.is_by_this_version()) {
        let author = text::plain(&old.written_by);
        text::remark(&format!("The baseline is by {author}, so every level was checked again."));
    }
    // The first baseline would list every level as new.
    let status = print(&comparison, proving.format(), path, baseline.is_some())?;
    if proving.format() == Format::Github {
        add_to_job_summary(&markdown::summary(&comparison));
    }
    summary
        .map(|it| it.save(|file| file.write_all(markdown::summary(&comparison).as_bytes())))
        .transpose()?;
    drawing.map(|it| it.save(|file| encode_png(&picture::draw(&comparison), file))).transpose()?;
    if !update_baseline {
        if matches!(status, Status::Failed | Status::Unknown) && proving.format() == Format::Text {
            text::remark("If this is meant, run the same check with --update-baseline.");
        }
        return Ok(status);
    }
    if !comparison.levels.is_empty() {
        comparison.updated.write(path)?;
        let (name, held) =
            (text::plain(&path.display().to_string()), contents(&comparison.updated));
        text::remark(&format!("{name} now holds {held}."));
        let cut_short =
            comparison.updated.levels.iter().filter(|it| !it.skipped.is_empty()).count();
        if cut_short > 0 {
            let levels = counted(cut_short as u64, "level");
            text::remark(&format!(
                "In {levels} some rules did not finish, so it cannot vouch for those. A greater --time-limit may help."
            ));
        }
    }
    Ok(if comparison.errors.is_empty() { Status::Fine } else { Status::BadInput })
}

/// `None` if there is none yet, and one is to be written.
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
        crate::output::require_ending(path, &["png"], "the picture is a PNG")?;
    }
    let is_same =
        |other: &PathBuf| crate::destination::resolved(other) == crate::destination::resolved(path);
    if arguments.baseline.as_ref().is_some_and(is_same) {
        return Err(Problem::new(path.display(), "this is the baseline")
            .help(format!("choose another name with {flag}")));
    }
    let claimed = Destination::claim_for(flag, path, kind, arguments.replacing.force, |inputs| {
        for target in prove::targets(&arguments.proving) {
            inputs.read_target(&target, &arguments.proving.reading);
        }
    });
    claimed.map(Some)
}

fn print(comparison: &Comparison, format: Format, path: &Path, lists_changes: bool) -> Outcome {
    let unlisted = Comparison { errors: comparison.errors.clone(), ..Comparison::default() };
    if format != Format::Github {
        comparison.errors.iter().for_each(text::complain);
    }
    let printed = match format {
        Format::Json => print_json(&changes::json(comparison)).map(|()| String::new())?,
        Format::Text if lists_changes => changes::text(comparison),
        Format::Text => String::new(),
        Format::Github if lists_changes => changes::github(comparison, &path.to_string_lossy()),
        Format::Github => unlisted.errors.iter().map(crate::output::github::problem).collect(),
    };
    anstream::stdout().write_all(printed.as_bytes())?;
    let statuses = comparison.changes().into_iter().map(|change| change.effect.status());
    Ok(statuses
        .chain(comparison.errors.first().map(|_| Status::BadInput))
        .max()
        .unwrap_or_default())
}

/// As in "5 levels: 4 beatable, 1 unbeatable".
fn contents(baseline: &Baseline) -> String {
    use crate::baseline::record::Verdict::{Beatable, Unbeatable, Unknown};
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
        text::warn(&Problem::new(path.display(), format!("cannot add the summary to it: {error}")));
    }
}
