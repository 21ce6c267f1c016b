//! The `levelproof` command.

mod arguments;
mod baseline;
mod batch;
mod commands;
mod copier;
mod destination;
mod flags;
mod output;
#[cfg(test)]
mod reference;
mod signals;
mod status;
mod targets;
mod title;

use arguments::{Arguments, Command};
use clap::Parser;
use commands::{explain, init, metrics, play, render, replay, report};
use status::{Outcome, Status};
use std::process::ExitCode;

fn main() -> ExitCode {
    signals::survive_size_limit();
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => arguments.command.map_or_else(play::launcher, run),
        Err(error) if error.use_stderr() => error.exit(),
        Err(help) => help.print().map(|()| Status::Fine).map_err(Into::into),
    };
    outcome.unwrap_or_else(status::Failure::report).into()
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Play { target, reading, record } => {
            play::run(&target, &reading, record.as_deref())
        }
        Command::Check(arguments) => commands::check::run(arguments),
        Command::Tune(arguments) => commands::tune::run(&arguments),
        Command::Edit(arguments) => commands::edit::run(&arguments),
        Command::Solve(arguments) => commands::solve::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Compare(arguments) => commands::compare::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Report(arguments) => report::run(&arguments),
        Command::Metrics(arguments) => metrics::run(&arguments),
        Command::Controller { name } => commands::controller::run(&name),
        Command::Init(arguments) => init::run(&arguments),
        Command::Generate(arguments) => commands::generate::run(&arguments),
        Command::Export(arguments) => commands::export::run(&arguments),
        Command::Tiled(job) => commands::tiled::run(&job),
        Command::Schema { kind } => commands::schema::run(&kind),
        Command::Explain { rule } => explain::run(rule.as_deref()),
        Command::Completions { shell } => commands::completions::run(shell),
    }
}
