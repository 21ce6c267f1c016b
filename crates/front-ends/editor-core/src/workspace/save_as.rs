//! Writing the level to another file, where it must still be the same level.

use super::campaign::{game_from, relative};
use super::game::is_built_in;
use super::opening::is_toml;
use super::{Part, Shown, Workspace};
use crate::document::Document;
use crate::overlay_fs::identity;
use crate::{Draft, backup, keys};
use levelproof_formats::{Loaded, Look, Problem};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a level's text needs in a new place.
struct Move {
    from: PathBuf,
    to: PathBuf,
    /// The game that it had without naming one.
    game: Option<String>,
    /// The glyphs that its campaign taught it.
    codex: Vec<(String, char)>,
}

impl Move {
    fn text(&self, text: &str) -> Arc<str> {
        let Some(mut draft) = Draft::new(text, None) else { return text.into() };
        let unchanged = draft.clone().finish();
        let folder = |file: &Path| identity(&file.with_file_name("."));
        for key in ["game", "guide"] {
            let name = draft.get(&keys![key]).as_str().map(|name| name.replace('\\', "/"));
            let is_built_in = |name: &str| key == "game" && is_built_in(name);
            let name = name.filter(|name| !is_built_in(name) && Path::new(name).is_relative());
            if let Some(name) = name.filter(|_| folder(&self.from) != folder(&self.to)) {
                draft.set(&keys![key], relative(&self.from.with_file_name(name), &self.to));
            }
        }
        if let Some(game) = self.game.as_ref().filter(|_| draft.get(&keys!["game"]).is_null()) {
            draft.set(&keys!["game"], game_from(game, &self.to));
        }
        for (glyph, letter) in &self.codex {
            draft.set(&keys!["codex", &**glyph], letter.to_string());
        }
        Some(draft.finish()).filter(|new| *new != unchanged).map_or(text.into(), Arc::from)
    }
}

fn codex(level: Result<Loaded, Problem>) -> Option<Vec<(String, char)>> {
    let Ok(Loaded::Platform(entry)) = level else { return None };
    Some(entry.level.blueprint().codex.clone())
}

impl Workspace {
    /// The shown level's file and text, if it is TOML. A built-in level has them too.
    fn source(&self) -> Option<(&Path, &str)> {
        match &self.shown {
            Shown::Editable(_) => self.path(Part::Level).zip(self.text(Part::Level)),
            Shown::ReadOnly { file: None, levels, index } => {
                let level = levels.get(*index)?.as_ref().ok()?;
                Some((Path::new(level.file()), level.file_text())).filter(|it| is_toml(it.0))
            }
            Shown::ReadOnly { .. } => None,
        }
    }

    /// The name of the level's file, if [`Workspace::save_as`] can write it under another.
    pub fn stem(&self) -> Option<String> {
        Some(self.source()?.0.file_stem()?.to_string_lossy().into_owned())
    }

    /// Writes the level to a file. `is_listed` says that its campaign will list that one too.
    fn write(
        &self,
        file: &Path,
        replaces: bool,
        is_listed: bool,
    ) -> Result<(Document, Move), Problem> {
        let refuse = |cause: &str| Problem::new(file.display(), cause);
        let (from, text) =
            self.source().ok_or_else(|| refuse("only a TOML level can be saved as one"))?;
        if !is_toml(file) {
            return Err(refuse("the name of a level ends in `.toml`"));
        } else if self.documents.iter().any(|open| open.identity == identity(file)) {
            return Err(refuse("that file is open in the editor"));
        } else if backup::place(&self.backups, &identity(file)).exists() {
            return Err(refuse("there is unsaved work on that file"));
        }
        let mut document = Document::open(file, &self.backups)?;
        // A document that is dropped while unsaved leaves a backup.
        let written = self.moved(from, file, is_listed).and_then(|moved| {
            if file.symlink_metadata().is_ok() {
                let old = Draft::new(&document.text, None);
                if old.is_none_or(|old| old.get(&keys!["map"]).is_null()) {
                    return Err(refuse("there is already such a file, and it is no level"));
                } else if !replaces {
                    return Err(refuse("there is already such a file"));
                }
            }
            document.text = moved.text(text);
            document.save().map(|()| moved)
        });
        document.discard();
        Ok((document, written?))
    }

    fn moved(&self, from: &Path, to: &Path, is_listed: bool) -> Result<Move, Problem> {
        let mut shelf = self.shelf();
        let mut moved = Move {
            from: from.to_owned(),
            to: to.to_owned(),
            game: shelf.game.clone(),
            codex: Vec::new(),
        };
        let text = moved.text(self.source().map_or("", |source| source.1));
        shelf.open.push((identity(to), text));
        let alone = shelf.reader().and_then(|reader| reader.sketch(to));
        match alone.map(|sketch| sketch.look) {
            Ok(Look::Platform { level, .. }) if !is_listed => {
                // An unfinished level has no reading, so the last one that it had stands in.
                moved.codex = codex(self.reading()()).unwrap_or_else(|| self.codex.clone());
                moved.codex.retain(|known| !level.blueprint().codex.contains(known));
            }
            // A built-in level may need other files that are built in.
            Err(problem) if self.text(Part::Level).is_none() => return Err(problem),
            _ => {}
        }
        Ok(moved)
    }

    /// Writes the level to a file that does not exist yet, as [`Workspace::save_as`] would.
    pub fn save_copy(&self, file: &Path) -> Result<(), Problem> {
        self.write(file, false, false).map(drop)
    }

    /// Saves the level in another file, and goes on in that one. The old file stays as it was last
    /// saved. The new one names the same game, and knows the glyphs that its campaign taught. A file
    /// that exists is refused, unless it is a level and `replaces` is given.
    pub fn save_as(&mut self, file: &Path, replaces: bool) -> Result<(), Problem> {
        self.settle();
        let old = self.document(Part::Level);
        if let Some(same) = old.filter(|&it| self.documents[it].identity == identity(file)) {
            return self.documents[same].save();
        }
        // Its campaign would be left listing a file that was never written.
        let entry = self.entry.filter(|_| self.path(Part::Level).is_some_and(|it| !it.exists()));
        let (document, moved) = self.write(file, replaces, entry.is_some())?;
        if let Some(old) = old {
            std::mem::replace(&mut self.documents[old], document).discard();
            self.history.rewrite(old, |text| moved.text(text));
        } else {
            self.shown = Shown::Editable(self.documents.len());
            self.documents.push(document);
        }
        self.campaign = self.campaign.or_else(|| self.campaign_near(file));
        let _ = self.refresh();
        if let Some((entry, campaign)) = entry.zip(self.path(Part::Campaign)) {
            let name = relative(file, campaign);
            self.edit(Part::Campaign, |draft| draft.set(&keys!["levels", entry, "file"], name));
        }
        Ok(())
    }
}
