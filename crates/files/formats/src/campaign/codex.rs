//! The glyphs that a campaign hands from each level to the next.

use std::collections::BTreeMap;

/// The glyphs that the levels so far have taught, and the letter that each stands for.
#[derive(Default)]
pub(crate) struct Codex {
    /// What every player who has come this far knows. A clue that can be walked past is not in it.
    pub(crate) certain: BTreeMap<String, char>,
    /// Every glyph so far, with its letter and the file that first gave it.
    pub(crate) meanings: BTreeMap<String, (char, String)>,
    /// A level could not be read, so it may have taught anything.
    pub(crate) has_gap: bool,
}

impl Codex {
    /// The letter of every glyph so far.
    pub(crate) fn letters(&self) -> BTreeMap<String, char> {
        self.meanings.iter().map(|(glyph, (letter, _))| (glyph.clone(), *letter)).collect()
    }
}
