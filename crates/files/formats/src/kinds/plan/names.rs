//! The names of a plan's rooms, keys or biomes.

use super::keys::Word;
use crate::guide::slug;
use levelproof_source::{Problem, Source, suggest};
use std::collections::HashMap;

/// Gives each name an index. Names that differ only in case and punctuation between words are one.
pub(super) struct NameTable<'a> {
    noun: &'static str,
    pub(super) names: Vec<&'a str>,
    indices: HashMap<String, usize>,
}

impl<'a> NameTable<'a> {
    pub(super) fn of(noun: &'static str, names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut table = Self { noun, names: Vec::new(), indices: HashMap::new() };
        names.into_iter().for_each(|name| _ = table.add(name));
        table
    }

    /// Of names that are each declared once.
    pub(super) fn declared(
        noun: &'static str,
        source: &Source,
        words: Vec<&'a Word>,
    ) -> Result<Self, Problem> {
        let mut table = Self::of(noun, []);
        for (index, word) in words.iter().enumerate() {
            let (name, offset) = (word.get_ref().trim(), word.span().start);
            let first = table.add(name);
            if name.is_empty() {
                return Err(source.problem(offset, format!("this {noun} has no name")));
            } else if first != index {
                let line = source.place(words[first].span().start).line;
                let cause = format!("there is already a {noun} called `{name}`, on line {line}");
                return Err(source.problem(offset, cause).help("give each a name of its own"));
            }
        }
        Ok(table)
    }

    /// The index of a name, which need not be new.
    pub(super) fn add(&mut self, name: &'a str) -> usize {
        *self.indices.entry(slug(name)).or_insert_with(|| {
            self.names.push(name.trim());
            self.names.len() - 1
        })
    }

    pub(super) fn get(&self, name: &str) -> Option<usize> {
        self.indices.get(&slug(name)).copied()
    }

    pub(super) fn find(
        &self,
        name: &str,
        source: &Source,
        offset: usize,
    ) -> Result<usize, Problem> {
        self.get(name).ok_or_else(|| {
            source
                .problem(offset, format!("there is no {} called `{name}`", self.noun))
                .help(suggest(name, self.names.iter().copied()))
        })
    }
}
