//! One saved file: versioned, replaced atomically, with its previous copy kept beside it.

use super::store::Store;
use levelproof_formats::Source;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// What a saved file holds.
pub(crate) trait Versioned:
    Default + Clone + PartialEq + Serialize + DeserializeOwned
{
    /// The format that is written. Every earlier one is read too.
    const FORMAT: i64;
}

/// Something that the player should be told about a file.
#[derive(Debug)]
pub(crate) enum SaveIssue {
    SetAside { file: PathBuf, now: PathBuf, is_newer: bool },
    Restored,
    CannotSave { file: PathBuf, error: io::Error },
}

/// What a saved file turned out to hold.
pub(super) enum Parsed<T> {
    Missing,
    Good { value: T, format: i64 },
    Damaged,
    Newer,
}

/// A value that is kept in step with its file.
pub(crate) struct SaveFile<T> {
    store: Rc<dyn Store>,
    folder: PathBuf,
    stem: &'static str,
    value: T,
    /// The last save failed, so the disk is behind `value` and the player has been told.
    is_failing: bool,
    /// Until the disk has been read, `value` is no successor to what it holds.
    has_read: bool,
}

impl<T: Versioned> SaveFile<T> {
    pub(crate) fn open(
        store: Rc<dyn Store>,
        folder: PathBuf,
        stem: &'static str,
        issues: &mut Vec<SaveIssue>,
    ) -> Self {
        let mut file =
            Self { store, folder, stem, value: T::default(), is_failing: false, has_read: false };
        let loaded = file.reload(issues).map(drop);
        file.note(loaded, issues);
        file
    }

    pub(crate) fn get(&self) -> &T {
        &self.value
    }

    /// Takes up what another running copy of the game has saved, and gives the value that this
    /// replaced. A file that cannot be read is left for the next save to deal with.
    pub(crate) fn refresh(&mut self) -> Option<T> {
        if self.is_failing && self.has_read {
            return None;
        }
        let bytes = self.store.read(&self.path("")).ok()??;
        let Parsed::Good { value, .. } = parse(&bytes) else { return None };
        self.is_failing = false;
        self.has_read = true;
        (value != self.value).then(|| std::mem::replace(&mut self.value, value))
    }

    /// Makes a change and saves it. The file is read again first, so that what another running copy
    /// of the game has saved is kept.
    pub(crate) fn update(&mut self, issues: &mut Vec<SaveIssue>, change: impl FnOnce(&mut T)) {
        let unsaved = (self.is_failing && self.has_read).then(|| self.value.clone());
        let stored = self.reload(issues);
        if let Some(unsaved) = unsaved {
            self.value = unsaved;
        }
        change(&mut self.value);
        let saved = stored.and_then(|stored| {
            if stored.as_ref() == Some(&self.value) { Ok(()) } else { self.write() }
        });
        self.note(saved, issues);
    }

    fn note(&mut self, outcome: io::Result<()>, issues: &mut Vec<SaveIssue>) {
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        let error = outcome.err().filter(|_| !was_failing);
        issues.extend(error.map(|error| SaveIssue::CannotSave { file: self.path(""), error }));
    }

    fn path(&self, suffix: &str) -> PathBuf {
        self.folder.join(format!("{}{suffix}.toml", self.stem))
    }

    /// Takes up what is on disk, and gives it. Afterward neither copy is one that must be kept.
    fn reload(&mut self, issues: &mut Vec<SaveIssue>) -> io::Result<Option<T>> {
        let issues_before = issues.len();
        let mut stored = self.salvage(&self.path(""), issues)?;
        let was_set_aside = issues.len() > issues_before;
        let previous = self.salvage(&self.path(".previous"), issues)?;
        if was_set_aside && previous.is_some() {
            stored = previous;
            issues.push(SaveIssue::Restored);
            self.value = stored.clone().unwrap_or_default();
            self.write()?;
        }
        stored.iter().for_each(|stored| self.value.clone_from(stored));
        self.has_read = true;
        Ok(stored)
    }

    /// A file's value. One that cannot be understood is moved out of the way.
    fn salvage(&self, file: &Path, issues: &mut Vec<SaveIssue>) -> io::Result<Option<T>> {
        let is_newer = match self.store.read(file)?.as_deref().map_or(Parsed::Missing, parse) {
            Parsed::Missing => return Ok(None),
            Parsed::Good { value, .. } => return Ok(Some(value)),
            Parsed::Damaged => false,
            Parsed::Newer => true,
        };
        let name = |number| {
            self.path(&format!(".{}-{number}", if is_newer { "newer" } else { "damaged" }))
        };
        let now = (1_u32..).map(name).find(|name| !self.store.has(name)).unwrap_or_default();
        self.store.rename(file, &now)?;
        issues.push(SaveIssue::SetAside { file: file.to_owned(), now, is_newer });
        Ok(None)
    }

    fn write(&self) -> io::Result<()> {
        let text = text_of(&self.value)?;
        if let Ok(Some(current)) = self.store.read(&self.path("")) {
            self.store.write(&self.path(".previous"), &current)?;
        }
        self.store.write(&self.path(""), text.as_bytes())
    }
}

/// A file's value, if it is sound and of the first format.
pub(super) fn parse_format_1<T: Versioned>(bytes: &[u8]) -> Option<T> {
    match parse(bytes) {
        Parsed::Good { value, format: 1 } => Some(value),
        _ => None,
    }
}

/// A file's text.
pub(super) fn text_of<T: Versioned>(value: &T) -> io::Result<String> {
    Ok(format!("format = {}\n{}", T::FORMAT, toml::to_string(value).map_err(io::Error::other)?))
}

pub(super) fn parse<T: Versioned>(bytes: &[u8]) -> Parsed<T> {
    let table =
        Source::decode("", bytes).ok().and_then(|source| source.text().parse::<toml::Table>().ok());
    let Some(mut table) = table else { return Parsed::Damaged };
    match table.remove("format").and_then(|format| format.as_integer()) {
        Some(format) if format > T::FORMAT => Parsed::Newer,
        Some(format @ 1..) => {
            table.try_into().map_or(Parsed::Damaged, |value| Parsed::Good { value, format })
        }
        _ => Parsed::Damaged,
    }
}
