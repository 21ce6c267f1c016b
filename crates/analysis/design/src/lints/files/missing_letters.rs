use crate::kinds::LevelKind;
use crate::kinds::linter::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Entry;
use levelproof_proof::Stop;

rule! {
    /// Text that players will see has letters that the game's font lacks.
    ///
    /// The font has the letters of Windows-1252. Any other letter is replaced by a similar one, or
    /// drawn as a box. The rule reads the titles, prompts, hints, ciphers, notes, questions and
    /// story in level files and campaigns. The title of a game, an editor's map or a collection
    /// gets this warning only from `play` and `export`, since your own engine may be the one to
    /// show it.
    ///
    /// **Why.** Players would not see what you wrote, and could not tell a cipher's letters apart.
    ///
    /// **Fix.** Write the text with the font's letters. A page of story can have it in its picture.
    ///
    /// **Example.** This title would be shown as `Lódz`:
    ///
    /// ```toml
    /// game = "sokoban"
    /// title = "Łódź"
    /// map = "@$.o"
    /// ```
    ///
    /// Choose the spelling yourself:
    ///
    /// ```diff
    /// -title = "Łódź"
    /// +title = "Lodz"
    /// ```
    "missing-letters", Warning, push: run, platform: run
}

fn run<L, S>(lint: &mut Lint<Entry<L, S>>) -> Result<(), Stop>
where
    Entry<L, S>: LevelKind,
{
    let entry = lint.entry;
    lint.report_warnings(entry.default_cell(), &entry.warnings.missing_letters);
    Ok(())
}
