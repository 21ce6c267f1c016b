//! Writing the level to another file, where it must still be the same level.

use super::paths::{game_from, is_built_in, is_toml, relative};
use super::{FileRole, Shown, Workspace};
use crate::storage::{Buffer, backup, canonical_path};
use crate::{Document, keys, kinds};
use levelproof_formats::Problem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The changes that keep a level the same when its text goes to another file.
struct Relocation {
    from: PathBuf,
    to: PathBuf,
    /// The game that it had without naming one.
    game: Option<String>,
    /// The glyphs that its campaign taught it.
    codex: Vec<(String, char)>,
}

impl Relocation {
    fn text(&self, text: &str) -> Arc<str> {
        let Some(mut document) = Document::new(text, None) else { return text.into() };
        let unchanged = document.clone().into_text();
        let folder = |file: &Path| canonical_path(&file.with_file_name("."));
        for key in ["game", "guide"] {
            let name = document.get(&keys![key]).as_str().map(|name| name.replace('\\', "/"));
            let is_built_in = |name: &str| key == "game" && is_built_in(name);
            let name = name.filter(|name| !is_built_in(name) && Path::new(name).is_relative());
            if let Some(name) = name.filter(|_| folder(&self.from) != folder(&self.to)) {
                document.set(&keys![key], relative(&self.from.with_file_name(name), &self.to));
            }
        }
        if let Some(game) = self.game.as_ref().filter(|_| !document.has("game")) {
            document.set(&keys!["game"], game_from(game, &self.to));
        }
        for (glyph, letter) in &self.codex {
            document.set(&keys!["codex", &**glyph], letter.to_string());
        }
        Some(document.into_text()).filter(|new| *new != unchanged).map_or(text.into(), Arc::from)
    }
}

impl Workspace {
    /// The shown level's file and text, if it is TOML. A built-in level has them too.
    fn source(&self) -> Option<(&Path, &str)> {
        match &self.shown {
            Shown::Editable(_) => self.path(FileRole::Level).zip(self.text(FileRole::Level)),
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
    ) -> Result<(Buffer, Relocation), Problem> {
        let refuse = |cause: &str| Problem::new(file.display(), cause);
        let (from, text) =
            self.source().ok_or_else(|| refuse("only a TOML level can be saved as one"))?;
        if !is_toml(file) {
            return Err(refuse("the name of a level ends in `.toml`"));
        } else if self.buffers.iter().any(|open| open.canonical_path == canonical_path(file)) {
            return Err(refuse("that file is open in the editor"));
        } else if backup::path_for(&self.backups, &canonical_path(file)).exists() {
            return Err(refuse("there is unsaved work on that file"));
        }
        let mut buffer = Buffer::open(file, &self.backups)?;
        // A buffer that is dropped while unsaved leaves a backup.
        let written = self.relocation(from, file, is_listed).and_then(|relocation| {
            if file.symlink_metadata().is_ok() {
                let old = Document::new(&buffer.text, None);
                if old.is_none_or(|old| !old.has("map")) {
                    return Err(refuse("there is already such a file, and it is no level"));
                } else if !replaces {
                    return Err(refuse("there is already such a file"));
                }
            }
            buffer.text = relocation.text(text);
            buffer.save().map(|()| relocation)
        });
        buffer.discard();
        Ok((buffer, written?))
    }

    fn relocation(&self, from: &Path, to: &Path, is_listed: bool) -> Result<Relocation, Problem> {
        let mut overlay = self.overlay();
        let mut relocation = Relocation {
            from: from.to_owned(),
            to: to.to_owned(),
            game: overlay.game.clone(),
            codex: Vec::new(),
        };
        let text = relocation.text(self.source().map_or("", |source| source.1));
        overlay.open.push((canonical_path(to), text));
        let alone = overlay.reader().and_then(|reader| reader.sketch(to));
        match alone {
            Ok(ref sketch) if !is_listed && let Some(own) = kinds::codex_of_look(&sketch.look) => {
                // An unfinished level cannot be read, so the last codex that it had stands in.
                let level = self.deferred_level()().ok();
                relocation.codex =
                    level.as_ref().and_then(kinds::codex_of).unwrap_or(&self.codex).to_vec();
                relocation.codex.retain(|known| !own.contains(known));
            }
            // A built-in level may need other files that are built in.
            Err(problem) if self.text(FileRole::Level).is_none() => return Err(problem),
            _ => {}
        }
        Ok(relocation)
    }

    /// Writes the level to a file that does not exist yet, as [`Workspace::save_as`] would.
    pub fn save_copy(&self, file: &Path) -> Result<(), Problem> {
        self.write(file, false, false).map(drop)
    }

    /// Saves the level in another file, and goes on in that one. The old file stays as it was last
    /// saved. The new one names the same game, and knows the glyphs that its campaign taught. A file
    /// that exists is refused, unless it is a level and `replaces` is given.
    pub fn save_as(&mut self, file: &Path, replaces: bool) -> Result<(), Problem> {
        self.end_gesture();
        let old = self.buffer(FileRole::Level);
        if let Some(same) =
            old.filter(|&it| self.buffers[it].canonical_path == canonical_path(file))
        {
            return self.buffers[same].save();
        }
        // Its campaign would be left listing a file that was never written.
        let entry =
            self.entry.filter(|_| self.path(FileRole::Level).is_some_and(|it| !it.exists()));
        let (buffer, relocation) = self.write(file, replaces, entry.is_some())?;
        if let Some(old) = old {
            std::mem::replace(&mut self.buffers[old], buffer).discard();
            self.history.rewrite(old, |text| relocation.text(text));
        } else {
            self.shown = Shown::Editable(self.buffers.len());
            self.buffers.push(buffer);
        }
        self.campaign = self.campaign.or_else(|| self.campaign_near(file));
        let _ = self.refresh();
        if let Some((entry, campaign)) = entry.zip(self.path(FileRole::Campaign)) {
            let name = relative(file, campaign);
            self.edit(FileRole::Campaign, |document| {
                document.set(&keys!["levels", entry, "file"], name)
            });
        }
        Ok(())
    }
}
