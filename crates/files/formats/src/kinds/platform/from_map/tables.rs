//! An object's properties as the table that a level file would have for it.

use super::piece::MapPiece;
use super::properties;
use crate::Text;
use crate::kinds::platform::keys::{
    ClueKeys, Keys, Number, Numbers, TerminalKeys, WatcherKeys, Word,
};
use crate::kinds::platform::thing::Thing;
use crate::legend::LegendThing;
use levelproof_platform::Area;
use levelproof_source::{Problem, Source, Spanned};

/// Reads an object's properties as if they were written in a level file.
struct ObjectProperties<'a> {
    piece: &'a MapPiece<'a>,
    source: &'a Source,
}

impl ObjectProperties<'_> {
    fn here<T>(&self, value: T) -> Spanned<T> {
        Spanned::new(self.piece.offset..self.piece.offset, value)
    }

    fn text(&self, key: &str) -> Option<&str> {
        properties::text(self.piece.prototype, key)
    }

    fn word(&self, key: &str) -> Option<Word> {
        self.text(key).map(|text| self.here(text.to_owned()))
    }

    /// A list property, or text with commas, with or without TOML's brackets and quotes.
    fn words(&self, key: &str) -> Option<Vec<Word>> {
        let items = self.text(key)?.trim_matches(['[', ']']).split(',');
        Some(
            items.map(|item| self.here(item.trim().trim_matches(['"', '\'']).to_owned())).collect(),
        )
    }

    fn parsed(&self, key: &str, text: &str) -> Result<Number, Problem> {
        text.parse().map(|number| self.here(number)).map_err(|_| {
            let cause = format!("the property `{key}` takes numbers, and `{text}` is not one");
            self.source.problem(self.piece.offset, cause)
        })
    }

    fn number(&self, key: &str) -> Result<Option<Number>, Problem> {
        self.text(key).map(|text| self.parsed(key, text)).transpose()
    }

    fn numbers(&self, key: &str) -> Result<Option<Numbers>, Problem> {
        let read =
            |words: Vec<Word>| words.iter().map(|word| self.parsed(key, word.get_ref())).collect();
        self.words(key).map(|words| Result::map(read(words), |list| self.here(list))).transpose()
    }

    fn needed<T>(&self, key: &str, value: Option<T>) -> Result<T, Problem> {
        value.ok_or_else(|| {
            let cause = format!("this {} needs a property named `{key}`", self.piece.thing.name());
            self.source.problem(self.piece.offset, cause)
        })
    }

    /// An editor gives every object of a class all its properties, so each kind takes only its own.
    fn watcher(&self, area: Option<Numbers>) -> Result<WatcherKeys, Problem> {
        let is_dormant = self.text("dormant").is_some_and(|flag| flag.eq_ignore_ascii_case("true"));
        let number = |key| if is_dormant { Ok(None) } else { self.number(key) };
        Ok(WatcherKeys {
            at: None,
            area,
            sweep: if is_dormant { None } else { self.numbers("sweep")? },
            cone: number("cone")?,
            range: number("range")?,
            period: number("period")?,
            dormant: Some(is_dormant),
            glyph: self.text("glyph").filter(|_| is_dormant).map(str::to_owned),
            letter: self.word("letter").filter(|_| is_dormant),
        })
    }

    fn clue(&self, area: Option<Numbers>) -> Result<ClueKeys, Problem> {
        let glyph = self.needed("glyph", self.text("glyph"))?.to_owned();
        Ok(ClueKeys { at: None, area, glyph, letter: self.needed("letter", self.word("letter"))? })
    }

    fn terminal(&self, area: Option<Numbers>) -> Result<TerminalKeys, Problem> {
        Ok(TerminalKeys {
            at: None,
            area,
            word: self.needed("word", self.word("word"))?,
            glyphs: self.here(self.needed("glyphs", self.words("glyphs"))?),
            guesses: self.words("guesses"),
            hint: self.text("hint").map(|hint| Text::Plain(hint.to_owned())),
        })
    }
}

pub(super) fn tables(
    fixtures: &[(Area, MapPiece)],
    tile: i32,
    source: &Source,
) -> Result<Keys, Problem> {
    let mut keys = Keys::default();
    for (Area { left, top, right, bottom }, piece) in fixtures {
        let object = ObjectProperties { piece, source };
        let tiles = |length: i32| object.here(f64::from(length) / f64::from(tile));
        let area = Some(object.here([*left, *top, right - left, bottom - top].map(tiles).into()));
        match piece.thing {
            Thing::Watcher => keys.watchers.push(object.here(object.watcher(area)?)),
            Thing::Clue => keys.clues.push(object.here(object.clue(area)?)),
            _ => keys.terminals.push(object.here(object.terminal(area)?)),
        }
    }
    Ok(keys)
}
