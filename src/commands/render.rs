//! `render`.

use crate::destination::{Destination, FileKind};
use crate::flags::{ForceFlag, LimitFlags, ReadFlags};
use crate::kinds::kind_of;
use crate::kinds::push::{PositionFlags, position_picture};
use crate::output::text;
use crate::status::{Outcome, Status};
use crate::targets::{Loader, warn_of_undecoded};
use crate::{parallel, terminal};
use clap::Args;
use levelproof_formats::{Loaded, Problem};
use levelproof_proof::Limits;
use levelproof_render::{contact_sheet, encode_png};
use std::ffi::OsString;
use std::path::PathBuf;

const MAX_ON_A_SHEET: usize = 1_000;

#[derive(Args)]
pub struct Render {
    /// One level, or for a PNG several
    target: OsString,
    /// A .png for the level, or a .gif for its solution being played
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// Leave out the level's own tiles and sprites, and show it as the prover sees it
    #[arg(long)]
    no_art: bool,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    replacing: ForceFlag,
}

pub fn run(arguments: &Render) -> Outcome {
    let Render { target, out, reading, replacing, .. } = arguments;
    let loader = Loader::new(&ReadFlags { art: !arguments.no_art, ..reading.clone() })?;
    let claim = |kind| {
        Destination::claim(out, kind, replacing.force, |inputs| inputs.read_target(target, reading))
    };
    match out.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
        Some("png") => picture(&loader, &claim(FileKind::Png)?, arguments),
        Some("gif") => animation(&loader, &claim(FileKind::Gif)?, arguments),
        _ => Err(Problem::new(out.display(), "cannot tell what to draw")
            .help("end the name in .png or .gif")
            .into()),
    }
}

fn limits(arguments: &Render) -> Limits {
    Limits::new(arguments.limits.time_limit)
        .with_memory(parallel::plan(Some(1), arguments.limits.memory()).1)
        .with_threads(parallel::cores(None))
}

fn picture(loader: &Loader, out: &Destination, arguments: &Render) -> Outcome {
    let mut status = Status::Fine;
    let mut print_error = |problem: Problem| {
        terminal::print_error(&problem);
        status = Status::BadInput;
    };
    let files = loader.read_to_prove(Loader::find(std::slice::from_ref(&arguments.target)));
    let all = files.inspect(warn_of_undecoded).flat_map(|file| file.levels);
    let good = all.filter_map(|level| level.map_err(&mut print_error).ok());
    let levels: Vec<_> = good.take(MAX_ON_A_SHEET + 1).collect();
    let refuse = |cause: &str| {
        let problem = Problem::new(arguments.target.display(), cause);
        if levels.len() > 1 {
            problem.help(format!("pick one, as in `{}`", levels[0].source()))
        } else {
            problem
        }
    };
    let canvas = match &levels[..] {
        [] => return Ok(status),
        [Loaded::Push(entry)] if arguments.position.is_given() => {
            position_picture(entry, &arguments.position, &limits(arguments))?
        }
        [level] => {
            arguments.position.refuse()?;
            kind_of(level)
                .picture(&limits(arguments))
                .map_err(|error| refuse(&error.to_string()))?
        }
        _ => {
            arguments.position.refuse()?;
            let entries: Result<Vec<_>, _> =
                levels.iter().map(|level| level.clone().into_push()).collect();
            let entries = entries
                .map_err(|_| refuse("platform levels and plans are drawn one to a picture"))?;
            let sheet =
                (entries.len() <= MAX_ON_A_SHEET).then(|| contact_sheet(&entries)).flatten();
            sheet.ok_or_else(|| refuse("too many levels for one picture"))?
        }
    };
    out.save(|file| encode_png(&canvas, file))?;
    Ok(status)
}

fn animation(loader: &Loader, out: &Destination, arguments: &Render) -> Outcome {
    arguments.position.refuse()?;
    let level = loader.only_level(&arguments.target)?;
    let report = kind_of(&level).save_animation(&limits(arguments), out)?;
    if report.provisional_solution.is_some() {
        terminal::print_note(&format!(
            "{}The win that is played is provisional.",
            text::level(&report)
        ));
    } else if report.solution.is_none() {
        terminal::print_note(&format!(
            "{}There is no solution to play. A .png shows the level.",
            text::level(&report)
        ));
    }
    Ok(report.status())
}
