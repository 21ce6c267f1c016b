//! `render`.

use crate::arguments::Render;
use crate::output::report::LevelReport;
use crate::output::text;
use crate::status::Outcome;
use crate::targets::Library;
use crate::{Status, batch};
use levelproof_formats::Problem;
use levelproof_push::{Limits, Verdict, solve};
use levelproof_render::{contact_sheet, encode_png, level_picture, write_solution_gif};
use std::io::{self, BufWriter, Write};
use std::path::Path;

const MOST_ON_A_SHEET: usize = 1_000;

pub fn run(arguments: &Render) -> Outcome {
    let library = Library::new(&arguments.reading)?;
    match arguments.out.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref()
    {
        Some("png") => picture(&library, arguments),
        Some("gif") => animation(&library, arguments),
        _ => Err(Problem::new(arguments.out.display(), "cannot tell what to draw")
            .help("end the name in .png or .gif")
            .into()),
    }
}

fn picture(library: &Library, arguments: &Render) -> Outcome {
    let mut status = Status::Fine;
    let mut complain = |problem: Problem| {
        text::complain(&problem);
        status = Status::BadInput;
    };
    let good = library.levels(&arguments.target).filter_map(|level| {
        level.and_then(|level| level.into_push("draw")).map_err(&mut complain).ok()
    });
    let entries: Vec<_> = good.take(MOST_ON_A_SHEET + 1).collect();
    let canvas = match &entries[..] {
        [] => return Ok(status),
        [entry] => level_picture(entry),
        _ => (entries.len() <= MOST_ON_A_SHEET)
            .then(|| contact_sheet(&entries))
            .flatten()
            .ok_or_else(|| {
                let problem =
                    Problem::new(arguments.target.display(), "too many levels for one picture");
                problem.help(format!("pick one, as in `{}`", entries[0].source))
            })?,
    };
    save(&arguments.out, |file| encode_png(&canvas, file))?;
    Ok(status)
}

fn animation(library: &Library, arguments: &Render) -> Outcome {
    let entry = library.only_level(&arguments.target)?.into_push("draw")?;
    let (_, memory) = batch::plan(Some(1), arguments.effort.memory());
    let proof = solve(&entry.level, &Limits::new(arguments.effort.time_limit).with_memory(memory));
    let Some(solution) =
        proof.solution().filter(|_| proof.verdict(entry.level.budget()) == Verdict::Beatable)
    else {
        let report = LevelReport::solved(&entry, &proof);
        text::remark(&format!(
            "{}There is no solution to play. A .png shows the level.",
            text::level(&report)
        ));
        return Ok(report.status());
    };
    save(&arguments.out, |file| write_solution_gif(&entry, solution, file))?;
    Ok(Status::Fine)
}

/// Replaces the file only once all of it is written.
fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Problem> {
    let attempt = || {
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Made by hand because a temporary file is otherwise readable by its owner alone.
        let mut draft = BufWriter::new(
            tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?,
        );
        write(&mut draft)?;
        draft.into_inner()?.persist(path)?;
        io::Result::Ok(())
    };
    attempt().map_err(|error| Problem::new(path.display(), format!("cannot write it: {error}")))?;
    text::remark(&format!("Wrote {}", text::plain(&path.display().to_string())));
    Ok(())
}
