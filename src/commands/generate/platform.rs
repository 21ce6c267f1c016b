//! `generate platform`.

use super::{Halt, Job};
use crate::terminal;

use clap::Args;
use levelproof_design::counted;
use levelproof_generate::platform::{self, Graybox, GrayboxRequest};
use levelproof_platform::Limits;
use std::time::Duration;

#[derive(Args)]
pub struct Flags {
    /// The steps, such as "P/S -> L charge bay -> S jump lane -> L clues -> T/S -> X"
    #[arg(long, value_name = "STRIP")]
    route: String,
    /// sunlight, jumper, or a game file, whose metrics size the level
    #[arg(long, value_name = "NAME|FILE", default_value = "sunlight")]
    game: String,
    /// When to give up proving. It never changes the level
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = crate::flags::seconds, allow_negative_numbers = true)]
    time_limit: Duration,
}

pub fn run(flags: &Flags, job: &Job) -> Result<(), Halt> {
    let request =
        GrayboxRequest { base: &job.game(&flags.game)?, route: &flags.route, seed: job.seed };
    let limits = Limits::new(flags.time_limit);
    let made = job.watch(|progress| platform::generate(request, &limits, progress))?;
    describe(&made);
    Ok(job.deliver(&made.text)?)
}

fn describe(Graybox { entry, review, notes, .. }: &Graybox) {
    let plan = entry.level.blueprint();
    let needs: Vec<_> = review.needs.iter().map(|mechanic| mechanic.name()).collect();
    let needs =
        if needs.is_empty() { String::new() } else { format!(", needs {}", needs.join(", ")) };
    terminal::print_note(&format!(
        "{}: {}x{}, {}, beatable{needs}",
        entry.caption(),
        plan.columns,
        plan.rows,
        counted(plan.notes.rooms.len() as u64, "room")
    ));
    notes.iter().for_each(|note| terminal::print_note(&format!("note: {note}")));
}
