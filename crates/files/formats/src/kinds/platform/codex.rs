//! What a platform level takes from its campaign's codex, and adds to it.

use super::PlatformEntry;
use crate::Text;
use crate::campaign::Codex;
use levelproof_platform::{Area, Blueprint, Level};
use levelproof_source::Problem;

/// Each glyph of a level with its letter, and where it stands if it does.
fn glyphs(blueprint: &Blueprint) -> impl Iterator<Item = (&String, char, Option<Area>)> {
    let clues = blueprint.clues.iter().map(|clue| (&clue.glyph, clue.letter, Some(clue.area)));
    let words = blueprint.terminals.iter().flat_map(|terminal| {
        terminal.glyphs.iter().map(|(glyph, letter)| (glyph, *letter, Some(terminal.area)))
    });
    clues.chain(words).chain(blueprint.codex.iter().map(|(glyph, letter)| (glyph, *letter, None)))
}

fn problem(entry: &PlatformEntry, area: Option<Area>, cause: String) -> Problem {
    let place = area.and_then(|area| entry.place(entry.level.cell_at(area.centre())));
    let mut problem = Problem::new(entry.file(), cause);
    problem.place = place.map(Box::new);
    problem.in_part(entry.title.iter().flat_map(Text::spellings))
}

/// Gives a level the glyphs of the words that were solved before it, and adds its own to the codex.
pub(super) fn pass_through(entry: &mut PlatformEntry, codex: &mut Codex) -> Result<(), Problem> {
    let mut blueprint = entry.level.blueprint().clone();
    for (glyph, letter, area) in glyphs(&blueprint) {
        let first = (letter, entry.file().to_owned());
        let (known, file) = codex.meanings.entry(glyph.clone()).or_insert(first);
        if *known != letter {
            let cause = format!("the glyph `{glyph}` is `{letter}` here, and `{known}` in {file}");
            return Err(problem(entry, area, cause).help(
                "a glyph keeps its letter through a campaign, unless that has `keep_codex = false`",
            ));
        }
    }
    codex.certain.extend(std::mem::take(&mut blueprint.codex));
    blueprint.codex = codex.certain.clone().into_iter().collect();
    codex.certain.extend(blueprint.terminals.iter().flat_map(|terminal| terminal.glyphs.clone()));
    if blueprint.codex != entry.level.blueprint().codex {
        entry.level = Level::new(blueprint).map_err(|error| Problem::new(entry.file(), error))?;
    }

    for (index, terminal) in entry.level.blueprint().terminals.iter().enumerate() {
        if let Some((glyph, _)) = entry.level.untaught(index).first().filter(|_| codex.has_gap) {
            let cause =
                format!("the glyph `{glyph}` may come from an earlier level that cannot be read");
            return Err(problem(entry, Some(terminal.area), cause).help("mend that level first"));
        }
    }
    Ok(())
}
