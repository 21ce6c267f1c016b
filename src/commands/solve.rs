//! `solve`, and the trace that it can write.

use super::prove;
use crate::destination::{Destination, FileKind, require_ending};
use crate::flags::{ForceFlag, ProveFlags};
use crate::kinds::platform::solved;
use crate::parallel;
use crate::proving::{Depth, Event};
use crate::status::Outcome;
use crate::targets::{Loader, only_one, with_ticks};
use crate::terminal;
use clap::Args;
use levelproof_formats::{Loaded, PlatformEntry, Problem};
use levelproof_platform::{Input, Proof, solve, solve_with_room};
use levelproof_proof::Limits;
use levelproof_trace::write_trace;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    proving: ProveFlags,
    /// Write one platform level's win as a .csv, with the buttons and position of each tick
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    replacing: ForceFlag,
}

pub fn run(arguments: &Solve) -> Outcome {
    let proving = &arguments.proving;
    let Some(path) = &arguments.trace else { return prove::run(proving, Depth::Solve) };
    prove::print(proving.format(), Depth::Solve, |progress, receive| {
        progress.finish_and_clear();
        let (entry, destination) = match open(arguments, path) {
            Ok(opened) => opened,
            Err(problem) => return receive(Event::Refused(problem)),
        };
        let memory = parallel::plan(Some(1), proving.limits.memory()).1;
        let limits = Limits::new(proving.limits.time_limit).with_memory(memory);
        let search = if proving.stop_at_verdict { solve } else { solve_with_room };
        let proof = search(&entry.level, &limits);
        let report = solved(&entry, &proof);
        receive(Event::Level(report.into(), Loaded::Platform(entry.clone()).into()))?;
        save(&entry, &proof, &destination).or_else(|problem| receive(Event::Refused(problem)))
    })
}

fn open<'a>(
    Solve { proving, replacing, .. }: &Solve,
    path: &'a Path,
) -> Result<(Box<PlatformEntry>, Destination<'a>), Problem> {
    let [target] = &proving.targets[..] else {
        return Err(Problem::new(
            "--trace",
            "a trace is of one level, and there are several targets",
        )
        .help("run `solve` once for each"));
    };
    require_ending(path, &["csv"], "a trace is written as CSV")?;
    let destination = Destination::claim(path, FileKind::Csv, replacing.force, |inputs| {
        inputs.read_target(target, &proving.reading)
    })?;
    let loader = Loader::new(&proving.reading)?;
    let levels = loader.read_to_prove(Loader::find(&proving.targets)).flat_map(|it| it.levels);
    Ok((with_ticks(only_one(target, levels)?)?, destination))
}

fn save(entry: &PlatformEntry, proof: &Proof, destination: &Destination) -> Result<(), Problem> {
    let Some(inputs) = proof.simulated_win() else {
        terminal::print_note("There is no win, so no trace is written.");
        return Ok(());
    };
    destination.save(|file| write_trace(entry, inputs, file))?;
    if proof.solution().is_none() {
        terminal::print_note("The win in the trace is provisional.");
    }
    if inputs.iter().any(|input| matches!(input, Input::Submit(_))) {
        terminal::print_note(
            "The win also submits a word at a terminal, which a trace has no column for.",
        );
    }
    Ok(())
}
