//! The `levelproof` command.

mod arguments;
mod baseline;
mod commands;
mod destination;
mod flags;
mod kinds;
mod output;
mod parallel;
mod proving;
#[cfg(test)]
mod reference;
mod results;
mod status;
mod targets;
mod terminal;
mod title;

use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};
use commands::{explain, init, metrics, play, render, replay, report};
use levelproof_formats::Problem;
use status::{Failure, Outcome, Status};
use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    destination::survive_size_limit();
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => arguments.command.map_or_else(play::launcher, run),
        Err(error) if error.use_stderr() => error.exit(),
        Err(help) => help.print().map(|()| Status::Fine).map_err(Into::into),
    };
    outcome.unwrap_or_else(report_failure).into()
}

fn report_failure(failure: Failure) -> Status {
    match failure {
        Failure::Input(problem) => terminal::print_error(&problem),
        // Whoever closed the pipe has read all they want.
        Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Failure::Output(error) => terminal::print_error(&Problem::new(
            "standard output",
            format!("cannot write: {error}"),
        )),
    }
    Status::BadInput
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
        Command::Completions { shell } => commands::completions::run(shell, Arguments::command()),
    }
}
