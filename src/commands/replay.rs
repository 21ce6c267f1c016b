//! `replay`.

use crate::Status;
use crate::arguments::Replay;
use crate::output::report::{ErrorReport, FORMAT, Run};
use crate::output::{self, text};
use crate::status::Outcome;
use crate::targets::Library;
use levelproof_design::counted;
use levelproof_formats::{Disk, Files, Problem, Source, read_inputs};
use levelproof_push::Play;
use serde::Serialize;
use std::io::Write;

#[derive(Serialize)]
struct Replayed {
    format: u32,
    source: String,
    won: bool,
    moves: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<u32>,
    /// The inputs that were not ignored.
    actions: String,
    at: [usize; 2],
}

pub fn run(arguments: &Replay) -> Outcome {
    let replayed = match replay(arguments) {
        Ok(replayed) => replayed,
        Err(problem) => {
            if arguments.json {
                output::print_json(&Run {
                    errors: vec![ErrorReport::from(&problem)],
                    ..Run::default()
                })?;
            }
            return Err(problem.into());
        }
    };
    if arguments.json {
        output::print_json(&replayed)?;
    } else {
        let Replayed { moves, at: [column, row], .. } = replayed;
        let outcome = match replayed.left {
            _ if replayed.won => format!("won in {}", counted(moves, "move")),
            Some(0) => format!("not won: out of moves at column {column}, row {row}"),
            _ => format!(
                "not won: the inputs end at column {column}, row {row}, after {}",
                counted(moves, "move")
            ),
        };
        let left = replayed
            .left
            .filter(|&left| left > 0)
            .map(|left| format!(", with {left} left"))
            .unwrap_or_default();
        writeln!(anstream::stdout(), "{}: {outcome}{left}", text::plain(&replayed.source))?;
    }
    Ok(if replayed.won { Status::Fine } else { Status::Failed })
}

fn replay(arguments: &Replay) -> Result<Replayed, Problem> {
    let entry = Library::new(&arguments.reading)?.only_level(&arguments.target)?;
    let written = match &arguments.file {
        Some(file) => Disk.source(file)?,
        None => {
            Source::decode("--inputs", arguments.inputs.as_deref().unwrap_or_default().as_bytes())?
        }
    };
    let mut play = Play::new(entry.level);
    let actions = read_inputs(&written)?
        .into_iter()
        .filter_map(|input| play.step(input))
        .map(|action| action.letter())
        .collect();
    Ok(Replayed {
        format: FORMAT,
        source: entry.source,
        won: play.is_won(),
        moves: play.moves(),
        left: play.moves_left(),
        actions,
        at: [play.player().column, play.player().row],
    })
}
