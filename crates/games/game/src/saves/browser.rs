//! Saves in a browser, where all the games on a site such as itch.io share one storage.

use super::store::Store;
use std::io;
use std::path::Path;
use std::rc::Rc;

/// A site's local storage.
pub trait WebStorage {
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
pub(crate) struct BrowserStore {
    storage: Rc<dyn WebStorage>,
    prefix: String,
}

impl BrowserStore {
    pub(crate) fn of_launcher(storage: &Rc<dyn WebStorage>) -> Self {
        Self { storage: Rc::clone(storage), prefix: "levelproof".to_owned() }
    }

    pub(crate) fn of_game(storage: &Rc<dyn WebStorage>, id: &str) -> Self {
        Self { storage: Rc::clone(storage), prefix: format!("{GAMES}{id}") }
    }

    fn key(&self, file: &Path) -> String {
        format!("{}/{}", self.prefix, file.display())
    }
}

impl Store for BrowserStore {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.storage.get(&self.key(file))?.map(String::into_bytes))
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.storage.set(&self.key(file), Some(&String::from_utf8_lossy(bytes)))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        self.storage.set(&self.key(from), None)
    }
}
