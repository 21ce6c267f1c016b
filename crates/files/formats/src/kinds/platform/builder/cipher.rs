//! The tables of clues, dormant Watchers and terminals.

use super::LevelBuilder;
use crate::Text;
use crate::kinds::platform::keys::{Keys, Placed, TerminalKeys, WatcherKeys, Word};
use crate::kinds::platform::thing::Thing;
use crate::legend::LegendThing;
use levelproof_platform::{Area, Clue, Terminal};
use levelproof_source::{Problem, Source, Spanned};
use std::collections::BTreeMap;

/// The letter of each glyph met so far.
type Meanings = BTreeMap<String, char>;

/// One letter or digit, as a capital.
pub(crate) fn letter(source: &Source, written: &Word) -> Result<char, Problem> {
    let capital = written.get_ref().to_uppercase().parse::<char>().ok();
    capital.filter(|letter| letter.is_alphanumeric()).ok_or_else(|| {
        source.problem(written.span().start, format!("`{written}` is not one letter or digit"))
    })
}

impl LevelBuilder<'_> {
    pub(crate) fn add_cipher(
        &mut self,
        keys: &Keys,
        dormant: Vec<(Area, &Spanned<WatcherKeys>)>,
    ) -> Result<(), Problem> {
        let mut meanings: Meanings = self.blueprint.codex.iter().cloned().collect();
        let example = "glyph = \"disc\", letter = \"S\"";
        let areas = self.areas_of_marks(&keys.clues, Thing::Clue, example)?;
        let clues = areas.into_iter().zip(keys.clues.iter().map(Spanned::get_ref));
        let mut lessons: Vec<_> =
            clues.map(|(area, clue)| (area, &clue.glyph, &clue.letter, false)).collect();
        for (area, table) in dormant {
            let (glyph, letter) = self.lesson_of(table)?;
            lessons.push((area, glyph, letter, true));
        }
        for (area, glyph, written, is_dormant_watcher) in lessons {
            let letter = letter(self.source, written)?;
            self.define(&mut meanings, glyph, letter, written)?;
            self.blueprint.clues.push(Clue {
                area,
                glyph: glyph.clone(),
                letter,
                is_dormant_watcher,
            });
        }

        let example = "word = \"SUN\", glyphs = [\"disc\", \"cup\", \"needle\"]";
        let areas = self.areas_of_marks(&keys.terminals, Thing::Terminal, example)?;
        for (area, table) in areas.into_iter().zip(&keys.terminals) {
            let terminal = self.terminal(area, table.get_ref(), &mut meanings)?;
            self.blueprint.terminals.push(terminal);
        }
        Ok(())
    }

    /// The box of each table, for a thing whose every mark needs one. `example` has its other keys.
    fn areas_of_marks<T: Placed>(
        &self,
        tables: &[Spanned<T>],
        thing: Thing,
        example: &str,
    ) -> Result<Vec<Area>, Problem> {
        let (areas, bare) = self.match_marks(tables, thing)?;
        let Some(&cell) = bare.first() else { return Ok(areas) };
        let cause = format!("this {} has no [[{}]] table", thing.name(), T::KEY);
        let (key, column, row) = (T::KEY, cell.column, cell.row);
        let lines = example.replacen(", ", "`, `", 1);
        let help = format!("add the lines `[[{key}]]`, `at = [{column}, {row}]`, `{lines}`");
        Err(self.source.problem(self.cells.offset_of(cell), cause).help(help))
    }

    fn lesson_of<'k>(
        &self,
        table: &'k Spanned<WatcherKeys>,
    ) -> Result<(&'k String, &'k Word), Problem> {
        let keys = table.get_ref();
        let looks = keys.sweep.is_some()
            || [&keys.cone, &keys.range, &keys.period].into_iter().any(Option::is_some);
        if looks {
            let cause = "a dormant Watcher takes no `sweep`, `cone`, `range` or `period`";
            return Err(self.problem(table, cause));
        }
        let lesson = keys.glyph.as_ref().zip(keys.letter.as_ref());
        lesson.ok_or_else(|| self.problem(table, "a dormant Watcher needs `glyph` and `letter`"))
    }

    fn define(
        &self,
        meanings: &mut Meanings,
        glyph: &str,
        letter: char,
        written: &Word,
    ) -> Result<(), Problem> {
        let known = *meanings.entry(glyph.to_owned()).or_insert(letter);
        if known == letter {
            return Ok(());
        }
        let cause = format!("the glyph `{glyph}` is `{letter}` here, and `{known}` elsewhere");
        Err(self.problem(written, cause).help("a glyph stands for one letter"))
    }

    fn terminal(
        &self,
        area: Area,
        keys: &TerminalKeys,
        meanings: &mut Meanings,
    ) -> Result<Terminal, Problem> {
        let word = keys.word.get_ref().to_uppercase();
        if word.is_empty() || !word.chars().all(char::is_alphanumeric) {
            let problem = self.problem(&keys.word, "a word is letters or digits, with no spaces");
            return Err(problem.help("solutions spell it as `!WORD`"));
        }
        let (letters, names) = (word.chars().count(), keys.glyphs.get_ref());
        if letters != names.len() {
            let cause = format!(
                "`{word}` needs a glyph for each letter: {letters}, and not {}",
                names.len()
            );
            return Err(self.problem(&keys.glyphs, cause));
        }
        let mut glyphs = Vec::new();
        for (name, letter) in names.iter().zip(word.chars()) {
            self.define(meanings, name.get_ref(), letter, name)?;
            glyphs.push((name.get_ref().clone(), letter));
        }
        let guess = |written| match letter(self.source, written)? {
            letter if word.contains(letter) => Ok(letter),
            letter => {
                Err(self.problem(written, format!("the guess `{letter}` is not in `{word}`")))
            }
        };
        let guesses = keys.guesses.iter().flatten().map(guess).collect::<Result<_, _>>()?;
        Ok(Terminal { area, glyphs, guesses, hint: keys.hint.as_ref().map(Text::words) })
    }
}
