//! `generate`: what its kinds share. Each kind has its flags and its `run` in a file of its own.

mod job;
mod paths;
mod plan;
mod platform;
mod push;

use crate::flags::ForceFlag;
use crate::status::{Failure, Outcome, Status};
use crate::terminal;

use clap::{Args, Subcommand};
use job::Job;
use levelproof_formats::Problem;
use levelproof_generate::GenerateError;
use std::path::PathBuf;

#[derive(Args)]
#[command(after_help = "\
The same seed and options give the same file on every machine.

Exit codes: 0 the level is written; 1 no level was found for the wish; 2 bad input or usage.")]
pub struct Generate {
    #[command(subcommand)]
    kind: Kind,
    /// Picks the level [default: any, which is printed]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    seed: Option<u64>,
    /// The .toml file to write [default: print it]
    #[arg(long, short, global = true, value_name = "FILE", display_order = 101)]
    out: Option<PathBuf>,
    #[command(flatten)]
    replacing: ForceFlag,
}

#[derive(Subcommand)]
enum Kind {
    /// A push puzzle of an exact length, or a campaign of them
    Push(push::Flags),
    /// A graph of rooms for a roguelike or an RPG, with locks that never strand a player
    Plan(plan::Flags),
    /// A platform graybox that follows a route strip
    Platform(platform::Flags),
}

pub fn run(Generate { kind, seed, out, replacing }: &Generate) -> Outcome {
    let job = Job::new(*seed, out.as_deref(), replacing.force)?;
    let made = match kind {
        Kind::Push(flags) => push::run(flags, &job),
        Kind::Plan(flags) => plan::run(flags, &job),
        Kind::Platform(flags) => platform::run(flags, &job),
    };
    match made {
        Ok(()) => Ok(Status::Fine),
        Err(Halt::Failure(failure)) => Err(failure),
        Err(Halt::Generate(GenerateError { message, help, is_bad_input })) => {
            let mut problem = Problem::new("generate", message);
            problem.help = help;
            terminal::print_error(&problem);
            Ok(if is_bad_input { Status::BadInput } else { Status::Failed })
        }
    }
}

/// Why nothing was written.
enum Halt {
    Generate(GenerateError),
    Failure(Failure),
}

impl From<GenerateError> for Halt {
    fn from(error: GenerateError) -> Self {
        Self::Generate(error)
    }
}

impl<T: Into<Failure>> From<T> for Halt {
    fn from(failure: T) -> Self {
        Self::Failure(failure.into())
    }
}
