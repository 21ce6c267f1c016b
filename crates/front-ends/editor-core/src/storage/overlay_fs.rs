//! The files as the editor sees them: the disk, with unsaved texts laid over it.

use super::canonical_path;
use levelproof_design::RULE_NAMES;
use levelproof_formats::{
    Collection, Files, Loaded, Problem, Reader, SharedLegends, Sketch, Target,
};
use levelproof_source::Watched;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// A snapshot of the open files over the disk, which any thread can read levels from.
#[derive(Clone)]
pub(crate) struct OverlayFs {
    /// Each open file's canonical path and text.
    pub(crate) open: Vec<(PathBuf, Arc<str>)>,
    pub(crate) disk: Arc<Watched>,
    /// The game of files that name none.
    pub(crate) game: Option<String>,
}

impl Files for OverlayFs {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let wanted = canonical_path(path);
        let open = self.open.iter().find(|(file, _)| *file == wanted);
        open.map_or_else(|| self.disk.bytes(path), |(_, text)| Ok(text.as_bytes().to_vec()))
    }

    fn has(&self, path: &Path) -> bool {
        // A game file that has never been saved is still the nearest one.
        let is_open = |(file, _): &(PathBuf, _)| {
            file.file_name() == path.file_name() && *file == canonical_path(path)
        };
        self.open.iter().any(is_open) || self.disk.has(path)
    }

    fn names_ending(&self, folder: &Path, ending: &str) -> Vec<String> {
        self.disk.names_ending(folder, ending)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        self.disk.names_in(folder)
    }
}

/// Notes the text of each file that is read through it.
struct Recorder<'a> {
    overlay: &'a OverlayFs,
    read: Mutex<Vec<(PathBuf, String)>>,
}

impl Files for Recorder<'_> {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let text = self.overlay.source(path).map(|source| source.text().to_owned());
        if let (Ok(mut read), Ok(text)) = (self.read.lock(), text) {
            read.push((path.to_owned(), text));
        }
        self.overlay.bytes(path)
    }

    fn has(&self, path: &Path) -> bool {
        self.overlay.has(path)
    }

    fn names_ending(&self, folder: &Path, ending: &str) -> Vec<String> {
        self.overlay.names_ending(folder, ending)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        self.overlay.names_in(folder)
    }
}

impl OverlayFs {
    /// A level's sketch, and the texts of the game files that it builds on, the nearest first.
    pub(crate) fn sketch(&self, level: &Path) -> Result<(Sketch, Vec<String>), Problem> {
        let recorder = Recorder { overlay: self, read: Mutex::default() };
        let sketch = self.reader_of(&recorder)?.sketch(level)?;
        let mut read = recorder.read.into_inner().unwrap_or_default();
        // The campaign's game is read before the level, and counts only if that names none.
        let own = read.iter().position(|(path, _)| path == level).unwrap_or(0);
        read.rotate_left(own);
        read.retain(|(path, _)| path != level);
        Ok((sketch, read.into_iter().map(|(_, text)| text).collect()))
    }

    pub(crate) fn reader(&self) -> Result<Reader<'_>, Problem> {
        self.reader_of(self)
    }

    /// For levels that will be drawn, so that it notes where their own tiles and sprites go.
    pub(crate) fn reader_with_art(&self) -> Result<Reader<'_>, Problem> {
        self.reader().map(Reader::with_art)
    }

    fn reader_of<'a>(&self, files: &'a impl Files) -> Result<Reader<'a>, Problem> {
        let reader = Reader::new(files, &RULE_NAMES);
        self.game.as_ref().map_or(Ok(reader.clone()), |game| reader.with_game(game))
    }

    pub(crate) fn levels(&self, file: &Path, choice: Option<&str>) -> Vec<Result<Loaded, Problem>> {
        match self.reader_with_art().map(|reader| reader.read(&Target::new(file, choice))) {
            Ok(Collection { levels, .. }) => levels,
            Err(problem) => vec![Err(problem)],
        }
    }

    /// Drops each warning about an unused line of the level's legend if another map uses that line,
    /// as `check` does. If the game was chosen by name, the maps under `folder` count too.
    pub(crate) fn among_other_maps(
        &self,
        level: Loaded,
        folder: Option<&Path>,
    ) -> Result<Loaded, Problem> {
        let named = folder.filter(|_| self.game.is_some());
        let targets = named.into_iter().flat_map(|it| Target::expand(it.as_os_str())).flatten();
        let targets = targets.map(|target| target.path().to_owned()).collect();
        let mut alone = Collection { levels: vec![Ok(level)], story: None };
        SharedLegends::new(self.reader()?, targets).judge(&mut alone);
        alone.levels.remove(0)
    }

    /// A level as its campaign plays it, with its questions and the glyphs of earlier levels.
    /// `is_only` says that its file holds no other.
    pub(crate) fn in_campaign(
        &self,
        alone: Loaded,
        is_only: bool,
        campaign: &Path,
    ) -> Result<Loaded, Problem> {
        let file = canonical_path(Path::new(alone.file()));
        let is_ours = |name: &str| canonical_path(Path::new(name)) == file;
        let (mut own_fault, mut campaign_fault) = (None, None);
        for level in self.levels(campaign, None) {
            match level {
                Ok(level)
                    if is_ours(level.file()) && (is_only || level.title() == alone.title()) =>
                {
                    // Untitled levels of a collection are told apart by what is in them.
                    if is_only
                        || level.title().is_some()
                        || level.fingerprint() == alone.fingerprint()
                    {
                        return Ok(level);
                    }
                }
                Ok(_) => {}
                Err(problem) if is_ours(&problem.file) => _ = own_fault.get_or_insert(problem),
                Err(problem) if Path::new(&problem.file) == campaign => {
                    campaign_fault.get_or_insert(problem);
                }
                Err(_) => {}
            }
        }
        own_fault.or(campaign_fault).filter(|_| is_only).map_or(Ok(alone), Err)
    }
}
