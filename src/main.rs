//! The `levelproof` command.

mod arguments;
mod batch;
mod commands;
mod output;
mod status;
mod targets;

use arguments::{Arguments, Command};
use clap::Parser;
use commands::{Depth, explain, prove, render, replay, watch};
use status::Status;
use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Check { proving, watch: true } => watch::run(&proving),
        Command::Check { proving, watch: false } => prove::run(&proving, Depth::Check),
        Command::Solve { proving } => prove::run(&proving, Depth::Solve),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Explain { rule } => explain::run(rule.as_deref()),
    };
    outcome.unwrap_or_else(status::Failure::report).into()
}
