//! The glyphs that a campaign hands from each platform level to the next.

use crate::{Loaded, PlatformEntry, Problem, Text};
use levelproof_platform::{Area, Blueprint, Level};
use std::collections::BTreeMap;

/// What has been learned so far.
#[derive(Default)]
pub(crate) struct Codex {
    /// What every player who has come this far knows. A clue that can be walked past is not in it.
    certain: BTreeMap<String, char>,
    /// Every glyph so far, with its letter and the file that first gave it.
    meanings: BTreeMap<String, (char, String)>,
    /// A level could not be read, so it may have taught anything.
    has_gap: bool,
}

/// Each glyph of a level with its letter, and where it stands if it does.
fn glyphs(plan: &Blueprint) -> impl Iterator<Item = (&String, char, Option<Area>)> {
    let clues = plan.clues.iter().map(|clue| (&clue.glyph, clue.letter, Some(clue.area)));
    let words = plan.terminals.iter().flat_map(|terminal| {
        terminal.glyphs.iter().map(|(glyph, letter)| (glyph, *letter, Some(terminal.area)))
    });
    clues.chain(words).chain(plan.codex.iter().map(|(glyph, letter)| (glyph, *letter, None)))
}

fn problem(entry: &PlatformEntry, area: Option<Area>, cause: String) -> Problem {
    let place = area.and_then(|area| entry.place(entry.level.cell_at(area.centre())));
    let mut problem = Problem::new(entry.file(), cause);
    problem.place = place.map(Box::new);
    problem.in_part(entry.title.iter().flat_map(Text::spellings))
}

impl Codex {
    /// Gives each platform level the glyphs of the words that were solved before it.
    pub(crate) fn carry_through(&mut self, levels: &mut [Result<Loaded, Problem>]) {
        for level in levels {
            if let Ok(Loaded::Platform(entry)) = level
                && let Err(problem) = self.pass_through(entry)
            {
                *level = Err(problem);
            }
            self.has_gap |= level.is_err();
        }
    }

    /// The letter of every glyph so far.
    pub(crate) fn letters(&self) -> BTreeMap<String, char> {
        self.meanings.iter().map(|(glyph, (letter, _))| (glyph.clone(), *letter)).collect()
    }

    fn pass_through(&mut self, entry: &mut PlatformEntry) -> Result<(), Problem> {
        let mut plan = entry.level.blueprint().clone();
        for (glyph, letter, area) in glyphs(&plan) {
            let first = (letter, entry.file().to_owned());
            let (known, file) = self.meanings.entry(glyph.clone()).or_insert(first);
            if *known != letter {
                let cause =
                    format!("the glyph `{glyph}` is `{letter}` here, and `{known}` in {file}");
                return Err(problem(entry, area, cause).help(
                    "a glyph keeps its letter through a campaign, unless that has `keep_codex = false`",
                ));
            }
        }
        self.certain.extend(std::mem::take(&mut plan.codex));
        plan.codex = self.certain.clone().into_iter().collect();
        self.certain.extend(plan.terminals.iter().flat_map(|terminal| terminal.glyphs.clone()));
        if plan.codex != entry.level.blueprint().codex {
            entry.level = Level::new(plan).map_err(|error| Problem::new(entry.file(), error))?;
        }

        for (index, terminal) in entry.level.blueprint().terminals.iter().enumerate() {
            if let Some((glyph, _)) = entry.level.untaught(index).first().filter(|_| self.has_gap) {
                let cause = format!(
                    "the glyph `{glyph}` may come from an earlier level that cannot be read"
                );
                return Err(
                    problem(entry, Some(terminal.area), cause).help("mend that level first")
                );
            }
        }
        Ok(())
    }
}
