//! Saves in a browser, where all the games on a site such as itch.io share one storage.

use super::Store;
use std::io;
use std::path::Path;
use std::rc::Rc;

/// A site's local storage.
pub trait Site {
    /// A key's text, or `None` if there is no such key.
    fn get(&self, key: &str) -> io::Result<Option<String>>;

    /// Sets a key's text, or with `None` removes the key.
    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()>;

    /// Every key, of every game.
    fn keys(&self) -> io::Result<Vec<String>>;
}

/// What the keys of exported games begin with. An id follows, and then a file's name.
pub(super) const GAMES: &str = "levelproof/games/";

/// One game's files on a site.
pub(crate) struct SiteStore {
    site: Rc<dyn Site>,
    prefix: String,
}

impl SiteStore {
    pub(crate) fn of_launcher(site: &Rc<dyn Site>) -> Self {
        Self { site: Rc::clone(site), prefix: "levelproof".to_owned() }
    }

    pub(crate) fn of_game(site: &Rc<dyn Site>, id: &str) -> Self {
        Self { site: Rc::clone(site), prefix: format!("{GAMES}{id}") }
    }

    fn key(&self, file: &Path) -> String {
        format!("{}/{}", self.prefix, file.display())
    }
}

impl Store for SiteStore {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.site.get(&self.key(file))?.map(String::into_bytes))
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.site.set(&self.key(file), Some(&String::from_utf8_lossy(bytes)))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        self.site.set(&self.key(from), None)
    }
}
