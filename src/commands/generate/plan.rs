//! `generate plan`.

use super::{Halt, Job};
use crate::terminal;

use clap::Args;
use levelproof_design::counted;
use levelproof_generate::plan::{self, Flow, Genre, PlanRequest};

#[derive(Args)]
pub struct Flags {
    /// roguelike, for the guide's room mix, or rpg, for its dungeon sequence
    #[arg(long)]
    genre: Genre,
    /// linear, branching, hub or open [default: branching]
    #[arg(long)]
    flow: Option<Flow>,
    /// All the rooms, with the entrance and the exit [default: 22 for roguelike, 18 for rpg]
    #[arg(long, value_name = "N")]
    rooms: Option<usize>,
}

pub fn run(&Flags { genre, flow, rooms }: &Flags, job: &Job) -> Result<(), Halt> {
    let usual = PlanRequest::new(genre);
    let request = PlanRequest {
        genre,
        flow: flow.unwrap_or(usual.flow),
        rooms: rooms.unwrap_or(usual.rooms),
    };
    let made = job.watch(|progress| plan::generate(&request, job.seed, progress))?;
    let [rooms, keys] = [(request.rooms, "room"), (made.entry.level.keys.len(), "key")]
        .map(|(count, thing)| counted(count as u64, thing));
    terminal::print_note(&format!(
        "{}: {rooms}, {keys}, {} flow",
        made.entry.caption(),
        request.flow.name()
    ));
    Ok(job.deliver(&made.text)?)
}
