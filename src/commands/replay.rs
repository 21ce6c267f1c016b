//! `replay`.

use crate::flags::ReadFlags;
use crate::kinds::kind_of;
use crate::output::json::{print_json, print_refusal};
use crate::results::ReplayReport;
use crate::status::{Outcome, Status};
use crate::targets::Loader;
use crate::terminal;
use clap::Args;
use levelproof_formats::{Disk, Files, Problem, Source};
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

#[derive(Args)]
pub struct Replay {
    /// One level
    target: OsString,
    /// A file of inputs
    #[arg(required_unless_present = "inputs", conflicts_with = "inputs")]
    file: Option<PathBuf>,
    /// The inputs, as `l u r d` for a push level, `R*33 RJ*12 !SUN` for a platform level or `Hall > Gate` for a plan
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    inputs: Option<String>,
    #[command(flatten)]
    reading: ReadFlags,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Replay) -> Outcome {
    let replayed = match replay(arguments) {
        Ok(replayed) => replayed,
        Err(problem) => {
            if arguments.json {
                print_refusal(&problem)?;
            }
            return Err(problem.into());
        }
    };
    if arguments.json {
        print_json(&replayed)?;
    } else {
        writeln!(
            anstream::stdout(),
            "{}: {}",
            terminal::sanitized(&replayed.source),
            replayed.summary
        )?;
    }
    Ok(if replayed.won { Status::Fine } else { Status::Failed })
}

fn replay(arguments: &Replay) -> Result<ReplayReport, Problem> {
    let level = Loader::new(&arguments.reading)?.only_level(&arguments.target)?;
    let written = match &arguments.file {
        Some(file) => Disk.source(file)?,
        None => {
            Source::decode("--inputs", arguments.inputs.as_deref().unwrap_or_default().as_bytes())?
        }
    };
    kind_of(&level).replay(&written)
}
