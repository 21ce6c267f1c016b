//! Keeping letters and glyphs in step, so that a designer need only type letters.

use super::{Coord, Document, PieceId};
use crate::keys;
use serde_json::{Value as Json, json};

const FIRST_WORD: &str = "SUN";

fn letters(json: &Json) -> Vec<char> {
    json.as_str().unwrap_or_default().trim().to_uppercase().chars().collect()
}

impl Document {
    fn tables(&self, list: &str) -> Vec<Json> {
        self.get(&keys![list]).as_array().cloned().unwrap_or_default()
    }

    /// Each glyph that a clue, a dormant Watcher or the codex teaches, with its letter.
    fn taught(&self) -> Vec<(Json, char)> {
        let teachers = [self.tables("clues"), self.tables("watchers")].concat().into_iter();
        let placed = teachers.map(|table| (table["glyph"].clone(), table["letter"].clone()));
        let codex = self.fields(&keys!["codex"]).into_iter().map(|(glyph, it)| (glyph.into(), it));
        placed
            .chain(codex)
            .filter_map(|(glyph, it)| Some((glyph, *letters(&it).first()?)))
            .collect()
    }

    /// Each glyph of each terminal's word, with its letter.
    fn asked(&self) -> Vec<(Json, char)> {
        let pairs = |terminal: Json| {
            let glyphs = terminal["glyphs"].as_array().cloned().unwrap_or_default();
            glyphs.into_iter().zip(letters(&terminal["word"]))
        };
        self.tables("terminals").into_iter().flat_map(pairs).collect()
    }

    /// Each glyph that the level's own file has, with its letter.
    pub fn glyphs(&self) -> Vec<(String, char)> {
        let all = self.asked().into_iter().chain(self.taught());
        all.filter_map(|(glyph, letter)| Some((glyph.as_str()?.to_owned(), letter))).collect()
    }

    /// The glyph that a letter has in this level or an earlier one, or else a new one.
    fn glyph_for(&self, letter: char) -> Json {
        let known = self.glyphs().into_iter().chain(self.codex.clone()).find(|it| it.1 == letter);
        known.map_or_else(|| format!("glyph_{letter}").to_lowercase(), |pair| pair.0).into()
    }

    /// Puts one glyph for another in every clue, Watcher and word of the level, and in its codex.
    pub fn replace_glyph(&mut self, old: &str, new: &str) {
        let mut places = Vec::new();
        for list in ["clues", "watchers"] {
            let tables = 0..self.count(&keys![list]);
            places.extend(tables.map(|index| keys![list, index, "glyph"].to_vec()));
        }
        for terminal in 0..self.count(&keys!["terminals"]) {
            let glyphs = 0..self.count(&keys!["terminals", terminal, "glyphs"]);
            places.extend(glyphs.map(|it| keys!["terminals", terminal, "glyphs", it].to_vec()));
        }
        places.retain(|place| self.get(place) == old);
        places.iter().for_each(|place| self.set(place, new));
        let letter = self.get(&keys!["codex", old]);
        if !letter.is_null() && old != new {
            self.set(&keys!["codex", new], letter);
            self.remove(&keys!["codex", old]);
        }
    }

    /// A letter that a terminal needs and nothing teaches yet, or else any that is untaught.
    fn wanted_letter(&self) -> char {
        let taught = self.taught();
        let wanted = self.asked().into_iter().map(|pair| pair.1).chain(FIRST_WORD.chars());
        let is_untaught = |letter: &char| {
            !taught
                .iter()
                .map(|it| it.1)
                .chain(self.codex.iter().map(|it| it.1))
                .any(|it| it == *letter)
        };
        wanted.chain('A'..='Z').find(is_untaught).unwrap_or('A')
    }

    /// Adds the table of a new mark. A terminal asks for the letters that are taught.
    pub(super) fn add_marked(&mut self, list: &'static str, coord: Coord) -> usize {
        let index = self.add_table(&keys![list], &[("at", json!(coord))]);
        let id = PieceId::Table(list, index);
        if list == "clues" {
            self.set_letter(id, &self.wanted_letter().to_string());
        } else if list == "terminals" {
            let taught: String = self.taught().iter().map(|pair| pair.1).take(8).collect();
            self.set_word(id, if taught.is_empty() { FIRST_WORD } else { &taught });
        }
        index
    }

    /// Sets the letter that a clue or dormant Watcher teaches, and the glyph that goes with it.
    pub fn set_letter(&mut self, id: PieceId, letter: &str) {
        let Some(letter) = letters(&letter.into()).pop() else { return };
        self.set(&id.key("glyph"), self.glyph_for(letter));
        self.set(&id.key("letter"), letter.to_string());
    }

    /// Sets a terminal's word, and a glyph for each of its letters.
    pub fn set_word(&mut self, id: PieceId, word: &str) {
        let word = letters(&word.into());
        let glyphs: Vec<_> = word.iter().map(|&letter| self.glyph_for(letter)).collect();
        self.set(&id.key("word"), String::from_iter(&word));
        self.set(&id.key("glyphs"), glyphs);
        if let Json::Array(mut guesses) = self.get(&id.key("guesses")) {
            guesses.retain(|guess| letters(guess).iter().all(|letter| word.contains(letter)));
            self.set(&id.key("guesses"), guesses);
        }
    }

    /// Makes a Watcher dormant, with a letter to teach, or hostile.
    pub fn set_dormant(&mut self, id: PieceId, is_dormant: bool) {
        let others = ["dormant", "glyph", "letter", "sweep", "cone", "range", "period"];
        others.into_iter().for_each(|key| self.remove(&id.key(key)));
        if is_dormant {
            self.set(&id.key("dormant"), true);
            self.set_letter(id, &self.wanted_letter().to_string());
        }
    }
}
