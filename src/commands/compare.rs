//! `compare`.

use crate::destination::{Destination, FileKind, require_ending};
use crate::flags::{ForceFlag, ReadFlags, seconds};
use crate::output::comparison::{Agreement, ComparisonReport, FitReport};
use crate::output::json::{print_json, print_refusal};
use crate::results::FORMAT;
use crate::status::{Outcome, Status};
use crate::targets::{Loader, with_ticks};
use clap::{Args, ValueEnum};
use levelproof_formats::{Disk, Files, PlatformEntry, Problem, Severity};
use levelproof_proof::Limits;
use levelproof_render::platform::{Mark, Overlay, Trails, picture};
use levelproof_render::{Canvas, encode_png};
use levelproof_trace::{
    AlignedTrace, Anchor, Assumptions, Comparison, Fit, Position, Timing, Trace, YAxis,
};
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

const IF_MISREAD: &str = "If the trace is misread";

#[derive(Args)]
pub struct Compare {
    /// One platform level
    target: OsString,
    /// A CSV file with the buttons and position of each tick, as `solve --trace` writes it
    trace: PathBuf,
    /// Propose the numbers with which the simulation matches the trace
    #[arg(long)]
    fit: bool,
    /// How far apart two positions may be, along either axis, and still agree
    #[arg(long, value_name = "PIXELS", default_value = "1", value_parser = length, allow_negative_numbers = true)]
    tolerance: f64,
    /// Draw both paths on the level, as a .png
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The time for --fit. Fractions are allowed
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    replacing: ForceFlag,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The point of the collider that x and y are
    #[arg(long, value_enum, help_heading = IF_MISREAD)]
    anchor: Option<AnchorFlag>,
    /// Which way y grows: down from the map's top, up from its bottom, or up from its top
    #[arg(long, value_enum, help_heading = IF_MISREAD)]
    y_axis: Option<YAxisFlag>,
    /// Whether a row's position is from after or before its buttons move the player
    #[arg(long, value_enum, help_heading = IF_MISREAD)]
    logged: Option<TimingFlag>,
    /// The pixels in one of the trace's units
    #[arg(long, value_name = "PIXELS", default_value = "1", value_parser = scale, allow_negative_numbers = true, help_heading = IF_MISREAD)]
    scale: f64,
    /// Pixels to add to each position, rightward and downward
    #[arg(long, value_name = "X,Y", value_parser = offset, allow_hyphen_values = true, help_heading = IF_MISREAD)]
    offset: Option<Position>,
}

#[derive(Clone, Copy, ValueEnum)]
enum AnchorFlag {
    Feet,
    #[value(alias = "center")]
    Centre,
    TopLeft,
    BottomLeft,
}

#[derive(Clone, Copy, ValueEnum)]
enum YAxisFlag {
    Down,
    Up,
    UpFromTop,
}

#[derive(Clone, Copy, ValueEnum)]
enum TimingFlag {
    After,
    Before,
}

fn number(text: &str) -> Option<f64> {
    text.trim().trim_end_matches("px").parse().ok().filter(|number: &f64| number.abs() <= 1e9)
}

fn length(text: &str) -> Result<f64, &'static str> {
    number(text).filter(|&it| it >= 0.0).ok_or("expected a number of pixels, such as 2 or 0.5")
}

fn scale(text: &str) -> Result<f64, &'static str> {
    number(text)
        .filter(|it| (0.001..=10_000.0).contains(it))
        .ok_or("expected a number from 0.001 to 10000")
}

fn offset(text: &str) -> Result<Position, &'static str> {
    let pair =
        text.split_once(',').and_then(|(x, y)| Some(Position { x: number(x)?, y: number(y)? }));
    pair.ok_or("expected two numbers of pixels, such as -256,0")
}

impl Compare {
    fn assumptions(&self) -> Assumptions {
        Assumptions {
            anchor: self.anchor.map(|flag| match flag {
                AnchorFlag::Feet => Anchor::Feet,
                AnchorFlag::Centre => Anchor::Centre,
                AnchorFlag::TopLeft => Anchor::TopLeft,
                AnchorFlag::BottomLeft => Anchor::BottomLeft,
            }),
            y_axis: self.y_axis.map(|flag| match flag {
                YAxisFlag::Down => YAxis::Down,
                YAxisFlag::Up => YAxis::Up,
                YAxisFlag::UpFromTop => YAxis::UpFromTop,
            }),
            timing: self.logged.map(|flag| match flag {
                TimingFlag::After => Timing::After,
                TimingFlag::Before => Timing::Before,
            }),
            offset: self.offset,
            scale: self.scale,
            tolerance: self.tolerance,
        }
    }
}

pub fn run(arguments: &Compare) -> Outcome {
    let report = match compare(arguments) {
        Ok(report) => report,
        Err(problem) => {
            if arguments.json {
                print_refusal(&problem)?;
            }
            return Err(problem.into());
        }
    };
    if arguments.json {
        print_json(&report)?;
    } else {
        anstream::stdout().write_all(report.text().as_bytes())?;
    }
    Ok(if report.agreement.agrees { Status::Fine } else { Status::Failed })
}

fn compare(arguments: &Compare) -> Result<ComparisonReport, Problem> {
    let Compare { target, trace, reading, replacing, .. } = arguments;
    let claim = |path| {
        require_ending(path, &["png"], "the paths are drawn as a PNG")?;
        Destination::claim(path, FileKind::Png, replacing.force, |inputs| {
            inputs.read_target(target, reading);
            _ = inputs.bytes(trace);
        })
    };
    let destination = arguments.out.as_deref().map(claim).transpose()?;
    if trace.extension().is_some_and(|it| it != "csv") && target.to_string_lossy().ends_with(".csv")
    {
        let help = format!("run `levelproof compare {} {}`", trace.display(), target.display());
        return Err(Problem::new(target.display(), "the level comes before the trace").help(help));
    }
    let entry = with_ticks(Loader::new(reading)?.only_level(target)?)?;
    let (rows, given) = (Trace::read(&Disk.source(trace)?)?, arguments.assumptions());
    let recording = AlignedTrace::align(&entry, &rows, &given)?;
    let comparison = Comparison::of(&entry, &recording);
    let limits = Limits::new(arguments.time_limit);
    let fit = arguments.fit.then(|| Fit::of(&entry, &rows, &given, &limits)).transpose()?;
    let report = ComparisonReport {
        format: FORMAT,
        source: entry.source.clone(),
        trace: trace.display().to_string(),
        tolerance: given.tolerance,
        agreement: Agreement::of(&entry, &comparison, recording.reading(&entry.level)),
        fit: fit.map(|fit| FitReport::of(&entry, fit)),
    };
    if let Some(destination) = destination {
        let canvas = both_paths(&entry, &comparison, &report.agreement)
            .ok_or_else(|| Problem::new(&entry.source, "the level is too large to draw"))?;
        destination.save(|file| encode_png(&canvas, file))?;
    }
    Ok(report)
}

fn both_paths(
    entry: &PlatformEntry,
    comparison: &Comparison,
    agreement: &Agreement,
) -> Option<Canvas> {
    let half_height = entry.level.blueprint().movement.height / 2;
    let centre = |feet: &Position| (feet.in_units().0, feet.in_units().1 - half_height);
    let mark = comparison.first.map(|first| Mark {
        at: entry.level.cell_at(centre(&first.feet)),
        label: match &comparison.hint {
            Some(hint) => format!("tick {}: {}", first.tick, hint.replace('`', "")),
            None => format!("tick {}: the paths part", first.tick),
        },
        severity: Severity::Error,
    });
    let overlay = Overlay {
        title: entry.caption(),
        verdict: &agreement.headline(),
        scenery: entry.game.settings.theme,
        trails: Some(Trails {
            theirs: comparison.trace_path.iter().map(centre).collect(),
            ours: comparison.our_path.iter().map(centre).collect(),
        }),
        marks: Vec::from_iter(mark),
        ..Overlay::default()
    };
    picture(&entry.level, &overlay)
}
