use crate::kinds::LevelKind;
use crate::kinds::linter::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Entry;
use levelproof_proof::Stop;

rule! {
    /// A comment, title or other text has bytes that are not UTF-8.
    ///
    /// Each such byte is read as `�`, and the rest of the file is read as usual. A file is reported
    /// once, at the first such line. If the bytes are in a map, a key or a name that the legend
    /// selects, the level is refused instead.
    ///
    /// **Why.** The file was probably saved in an older encoding, such as Windows-1252. The verdict
    /// is the same, but players would see `�`, and the editor does not open the file.
    ///
    /// **Fix.** Save the file as UTF-8, or convert it from the encoding that it is in:
    /// `iconv -f windows-1252 -t utf-8 old.toml > new.toml`.
    ///
    /// **Example.** Here `\xE9` stands for the single byte with which Windows-1252 writes `é`:
    ///
    /// ```toml
    /// game = "sokoban"
    /// title = "Caf\xE9"
    /// map = "@$.o"
    /// ```
    ///
    /// Save it as UTF-8:
    ///
    /// ```diff
    /// -title = "Caf\xE9"
    /// +title = "Café"
    /// ```
    "not-utf8", Warning, push: run, platform: run, plan: run
}

fn run<L, S>(lint: &mut Lint<Entry<L, S>>) -> Result<(), Stop>
where
    Entry<L, S>: LevelKind,
{
    let entry = lint.entry;
    lint.report_warnings(entry.default_cell(), &entry.warnings.undecoded);
    Ok(())
}
