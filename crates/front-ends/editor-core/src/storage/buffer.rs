//! The text of one open file, and whether it has been saved, backed up or changed on disk.

use super::backup::{self, Backup};
use super::canonical_path;
use levelproof_formats::{Disk, Files, Guess, Problem, Source};
use levelproof_source::replace_file;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One open file.
pub(crate) struct Buffer {
    /// As the user spelled it.
    pub(crate) path: PathBuf,
    /// The same for every spelling of the path.
    pub(crate) canonical_path: PathBuf,
    pub(crate) text: Arc<str>,
    /// The disk's text when it was last read or written.
    saved: Option<Arc<str>>,
    /// Whether both the file on disk and `text` have changed since then.
    pub(crate) has_conflict: bool,
    /// For a game file, the map that it was last shown with.
    pub(crate) map: Option<PathBuf>,
    /// For a game file that is not on the disk, the guess that it began as. Losing that loses no work.
    pub(crate) proposal: Option<Guess>,
    /// Where its backup goes.
    backup: PathBuf,
    /// The text that the backup holds.
    backed_up: Option<Arc<str>>,
}

type BytesAndText = (Vec<u8>, Arc<str>);

/// What a file holds now, if it exists. One that does not all decode is neither opened nor saved over.
fn read_from_disk(path: &Path) -> Result<Option<BytesAndText>, Problem> {
    if path.try_exists().is_ok_and(|exists| !exists) {
        return Ok(None);
    }
    let bytes = Disk.bytes(path)?;
    let source = Source::decode(path.display().to_string(), &bytes)?;
    if let Some(mut problem) = source.undecoded() {
        problem.cause += ", which the editor would lose";
        return Err(problem);
    }
    Ok(Some((bytes, source.text().into())))
}

impl Buffer {
    /// A file that does not exist is empty.
    pub(crate) fn open(path: &Path, backups: &Path) -> Result<Self, Problem> {
        let (saved, canonical_path) =
            (read_from_disk(path)?.map(|(_, text)| text), canonical_path(path));
        Ok(Self {
            path: path.to_owned(),
            backup: backup::path_for(backups, &canonical_path),
            canonical_path,
            text: saved.clone().unwrap_or_default(),
            saved,
            has_conflict: false,
            map: None,
            proposal: None,
            backed_up: None,
        })
    }

    /// The work that an earlier run left unsaved. The file may have changed since.
    pub(crate) fn recover(&mut self) -> Option<Arc<str>> {
        let backup = backup::read(&self.backup)?;
        let text = Arc::<str>::from(backup.text);
        self.backed_up = Some(Arc::clone(&text));
        (text != self.text).then(|| {
            if self.saved.is_some() && self.saved.as_deref() != backup.saved.as_deref() {
                (self.saved, self.has_conflict) = (backup.saved.map(Arc::from), true);
            }
            text
        })
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        let proposed = self.proposal.as_ref().map(|guess| guess.text.as_str());
        self.saved.as_deref().or(proposed) != Some(&self.text)
    }

    /// Looks at the disk. Gives the file's new text if no work would be lost by taking it.
    pub(crate) fn poll(&mut self) -> Option<Arc<str>> {
        let now = read_from_disk(&self.path).ok()?.map(|(_, text)| text);
        let is_changed = now != self.saved;
        let is_harmless = now.as_ref().is_none_or(|now| *now == self.text) || !self.is_unsaved();
        self.has_conflict = is_changed && !is_harmless;
        if !is_changed || self.has_conflict {
            return None;
        }
        self.saved = now;
        self.proposal = None;
        self.saved.clone()
    }

    /// Gives the disk's text, and counts it as seen.
    pub(crate) fn accept_disk(&mut self) -> Result<Option<Arc<str>>, Problem> {
        (self.saved, self.has_conflict) =
            (read_from_disk(&self.path)?.map(|(_, text)| text), false);
        self.proposal = None;
        Ok(self.saved.clone())
    }

    /// Keeps the file's line endings and byte order mark. The encoding is UTF-8, as TOML asks.
    pub(crate) fn save(&mut self) -> Result<(), Problem> {
        let problem_of = |cause: String| Problem::new(self.path.display(), cause);
        let (bytes, now) = read_from_disk(&self.path)?.unzip();
        if now.is_some() && now != self.saved && now.as_ref() != Some(&self.text) {
            self.has_conflict = true;
            return Err(problem_of("another program has changed it, so it was not saved".into()));
        }
        let bytes = bytes.unwrap_or_default();
        let has_mark = bytes.starts_with(BYTE_ORDER_MARK.as_bytes());
        let ending = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
        let text = if has_mark { BYTE_ORDER_MARK } else { "" }.to_owned()
            + &self.text.replace('\n', ending);
        replace_file(&self.path, |out| out.write_all(text.as_bytes()))
            .map_err(|error| problem_of(format!("cannot save it: {error}")))?;
        (self.saved, self.has_conflict) = (Some(Arc::clone(&self.text)), false);
        self.proposal = None;
        self.drop_backup();
        Ok(())
    }

    /// Brings the backup up to date. Another editor of this file may have removed it. A fault is
    /// given once for each text.
    pub(crate) fn back_up(&mut self) -> io::Result<()> {
        if !self.is_unsaved() {
            self.drop_backup();
        } else if self.backed_up.as_ref() != Some(&self.text) || !self.backup.exists() {
            let is_new = self.backed_up.as_ref() != Some(&self.text);
            self.backed_up = Some(Arc::clone(&self.text));
            let work = Backup {
                saved: self.saved.as_deref().map(str::to_owned),
                text: self.text.to_string(),
                map: self.map.clone(),
            };
            let written = backup::write(&self.backup, &self.canonical_path, work);
            written.or_else(|error| if is_new { Err(error) } else { Ok(()) })?;
        }
        Ok(())
    }

    /// Forgets that there is unsaved work.
    pub(crate) fn discard(&mut self) {
        self.saved = Some(Arc::clone(&self.text));
        self.drop_backup();
    }

    fn drop_backup(&mut self) {
        if self.backed_up.take().is_some() {
            // One that stays is offered again, which loses nothing.
            let _ = std::fs::remove_file(&self.backup);
        }
    }
}

impl Drop for Buffer {
    /// The last half second of work survives a panic or a lost display too.
    fn drop(&mut self) {
        let _ = self.back_up();
    }
}
