//! `generate push`.

use super::paths::files_read;
use super::{Halt, Job};
use crate::destination::{Destination, resolved, uninterrupted};
use crate::terminal;

use clap::Args;
use levelproof_design::counted;
use levelproof_formats::{Problem, Target};
use levelproof_generate::push::{self, Puzzle, PuzzleRequest};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Flags {
    /// The length of the shortest solution
    #[arg(long, value_name = "N")]
    moves: u32,
    /// aventura, kick, sokoban, or a game file
    #[arg(long, value_name = "NAME|FILE", default_value = "aventura")]
    game: String,
    /// The map's columns and rows, with its walls [default: as large as it needs]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(usize, usize)>,
    /// From 0 to 10, as `check` gives it, to within half a point. In a campaign, the last level's
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    difficulty: Option<f32>,
    /// Several make a campaign, with its levels in a folder named after it
    #[arg(long, value_name = "K", default_value = "1", value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
}

pub fn run(flags: &Flags, job: &Job) -> Result<(), Halt> {
    let Flags { moves, size, difficulty, count, .. } = *flags;
    let request = |game| PuzzleRequest { moves, game, size, difficulty };
    if count == 1 {
        let request = request(job.game(&flags.game)?);
        let puzzle = job.watch(|progress| push::puzzle(&request, job.seed, progress))?;
        describe(&puzzle, moves);
        return Ok(job.deliver(&puzzle.text)?);
    }

    let out = job.out.ok_or_else(|| {
        Problem::new("--count", "a campaign is several files, so it cannot be printed")
            .help("name its file with --out")
    })?;
    let folder = out.file_stem().unwrap_or_default().to_string_lossy();
    if matches!(&*folder, "." | "..") {
        let problem = Problem::new(out.display(), "no folder of levels can be named after it");
        return Err(problem.help("give it a name such as campaign.toml").into());
    }
    let name = |number: usize| format!("{folder}/{number:02}.toml");
    let path = |number| out.with_file_name(name(number));
    let paths: Vec<_> = (1..=count.into()).map(path).collect();
    let request = request(job.game_for(&flags.game, &paths)?);
    if !job.is_forced {
        require_room(out, &paths)?;
    }
    let levels = paths.iter().map(|path| job.claim(path)).collect::<Result<Vec<_>, _>>()?;
    let series =
        job.watch(|progress| push::campaign(&request, count.into(), job.seed, progress))?;
    // All are written or none, even if someone has saved one of them during the search.
    job.claim(out)?;
    levels.iter().try_for_each(Destination::require_replaceable)?;
    uninterrupted(|| {
        for (level, puzzle) in levels.iter().zip(&series.puzzles) {
            describe(puzzle, moves);
            level.save(|out| out.write_all(puzzle.text.as_bytes()))?;
        }
        job.deliver(&series.text(name))
    })?;
    for left in (paths.len() + 1..).map(path).take_while(|path| path.exists()) {
        let left = terminal::sanitized(&left.display().to_string());
        terminal::print_note(&format!(
            "note: {left} is left as it was, and is not in the campaign"
        ));
    }
    Ok(())
}

/// Only the campaign was named, so no file but its own levels may be replaced.
fn require_room(campaign: &Path, levels: &[PathBuf]) -> Result<(), Problem> {
    // Reading a pipe would wait for ever.
    let old =
        Some(resolved(campaign)).filter(|old| old.is_file()).map(|old| Target::new(old, None));
    let own = files_read(|reader| drop(old.map(|old| reader.read(&old))));
    for level in levels.iter().filter(|level| resolved(level).exists()) {
        if !own.contains(&resolved(level)) {
            let cause =
                format!("it is no level of {}, and would be overwritten", campaign.display());
            return Err(Problem::new(level.display(), cause)
                .help("move it, choose another --out, or replace it with --force"));
        }
    }
    Ok(())
}

fn describe(puzzle: &Puzzle, moves: u32) {
    let (level, title) = (&puzzle.entry.level, puzzle.entry.caption());
    terminal::print_note(&format!(
        "{title}: {}x{}, {}, difficulty {:.1}",
        level.width(),
        level.height(),
        counted(moves, "move"),
        puzzle.difficulty()
    ));
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let side = |side: &str| side.trim().parse::<u16>().ok().map(usize::from);
    let sides = text.split_once(['x', 'X', '×']);
    sides
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or("expected columns and rows, such as 10x8".into())
}
