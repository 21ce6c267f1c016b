//! One file that is open: its text, and how that stands to the disk.

use crate::backup::{self, Backup};
use crate::overlay_fs::identity;
use levelproof_formats::{Disk, Files, Guess, Problem, Source, replace_file};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(crate) struct Document {
    /// As the user spelled it.
    pub(crate) path: PathBuf,
    pub(crate) identity: PathBuf,
    pub(crate) text: Arc<str>,
    /// The disk's text when it was last read or written.
    saved: Option<Arc<str>>,
    /// The disk has changed since, and so has the text.
    pub(crate) has_conflict: bool,
    /// For a game file, the map that it was last shown with.
    pub(crate) map: Option<PathBuf>,
    /// For a game file that is not on the disk, the guess that it began as. Losing that loses no work.
    pub(crate) offer: Option<Guess>,
    backup: PathBuf,
    backed_up: Option<Arc<str>>,
}

type BytesAndText = (Vec<u8>, Arc<str>);

/// What a file holds now, if it exists. One that does not all decode is neither opened nor saved over.
fn stored(path: &Path) -> Result<Option<BytesAndText>, Problem> {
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

impl Document {
    /// A file that does not exist is empty.
    pub(crate) fn open(path: &Path, backups: &Path) -> Result<Self, Problem> {
        let (saved, identity) = (stored(path)?.map(|(_, text)| text), identity(path));
        Ok(Self {
            path: path.to_owned(),
            backup: backup::place(backups, &identity),
            identity,
            text: saved.clone().unwrap_or_default(),
            saved,
            has_conflict: false,
            map: None,
            offer: None,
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
        let offered = self.offer.as_ref().map(|guess| guess.text.as_str());
        self.saved.as_deref().or(offered) != Some(&self.text)
    }

    /// Looks at the disk. Gives the file's new text if no work would be lost by taking it.
    pub(crate) fn poll(&mut self) -> Option<Arc<str>> {
        let now = stored(&self.path).ok()?.map(|(_, text)| text);
        let is_changed = now != self.saved;
        let is_harmless = now.as_ref().is_none_or(|now| *now == self.text) || !self.is_unsaved();
        self.has_conflict = is_changed && !is_harmless;
        (is_changed && is_harmless).then(|| (self.saved, self.offer) = (now, None))?;
        self.saved.clone()
    }

    /// Gives the disk's text, and counts it as seen.
    pub(crate) fn accept_disk(&mut self) -> Result<Option<Arc<str>>, Problem> {
        (self.saved, self.has_conflict) = (stored(&self.path)?.map(|(_, text)| text), false);
        self.offer = None;
        Ok(self.saved.clone())
    }

    /// Keeps the file's line endings and byte order mark. The encoding is UTF-8, as TOML asks.
    pub(crate) fn save(&mut self) -> Result<(), Problem> {
        let blame = |cause: String| Problem::new(self.path.display(), cause);
        let (bytes, now) = stored(&self.path)?.unzip();
        if now.is_some() && now != self.saved && now.as_ref() != Some(&self.text) {
            self.has_conflict = true;
            return Err(blame("another program has changed it, so it was not saved".into()));
        }
        let bytes = bytes.unwrap_or_default();
        let has_mark = bytes.starts_with(BYTE_ORDER_MARK.as_bytes());
        let ending = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
        let text = if has_mark { BYTE_ORDER_MARK } else { "" }.to_owned()
            + &self.text.replace('\n', ending);
        replace_file(&self.path, |out| out.write_all(text.as_bytes()))
            .map_err(|error| blame(format!("cannot save it: {error}")))?;
        (self.saved, self.has_conflict) = (Some(Arc::clone(&self.text)), false);
        self.offer = None;
        self.drop_backup();
        Ok(())
    }

    /// Brings the backup up to date. Another editor of this file may have removed it. A fault is
    /// given once for each text.
    pub(crate) fn back_up(&mut self) -> io::Result<()> {
        if !self.is_unsaved() {
            self.drop_backup();
        } else if self.backed_up.as_ref() != Some(&self.text) || !self.backup.exists() {
            let is_new = self.backed_up.replace(Arc::clone(&self.text)) != self.backed_up;
            let work = Backup {
                saved: self.saved.as_deref().map(str::to_owned),
                text: self.text.to_string(),
                map: self.map.clone(),
            };
            let written = backup::write(&self.backup, &self.identity, work);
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

impl Drop for Document {
    /// The last half second of work survives a panic or a lost display too.
    fn drop(&mut self) {
        let _ = self.back_up();
    }
}
