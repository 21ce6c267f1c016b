//! `completions`.

use crate::status::{Outcome, Status};
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use levelproof_design::RULE_NAMES;
use levelproof_formats::GAMES;
use levelproof_generate::plan::{Flow, Genre};
use std::io::Write;

pub fn run(shell: Shell, command: Command) -> Outcome {
    // `generate` panics if a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_hints(command), "levelproof", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Status::Fine)
}

fn with_hints(command: Command) -> Command {
    command.mut_args(with_hint).mut_subcommands(with_hints)
}

/// Names are only offered here. The real parsers take more, and explain a mistake better.
fn with_hint(argument: Arg) -> Arg {
    if !argument.get_action().takes_values() || !argument.get_possible_values().is_empty() {
        return argument;
    }
    let offering = |names: &[&'static str]| {
        argument.clone().value_parser(PossibleValuesParser::new(names.iter().copied()))
    };
    match argument.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str()) {
        "RULE" => offering(&RULE_NAMES),
        "NAME|FILE" => offering(&GAMES),
        "GENRE" => offering(&Genre::ALL.map(Genre::name)),
        "FLOW" => offering(&Flow::ALL.map(Flow::name)),
        "DIR" => argument.value_hint(ValueHint::DirPath),
        "FILE" => argument.value_hint(ValueHint::FilePath),
        "TARGET" | "PATH" => argument.value_hint(ValueHint::AnyPath),
        _ => argument.value_hint(ValueHint::Other),
    }
}
