//! Saves in the browser's local storage.

use crate::host::Storage;
use levelproof_game::Store;
use std::io;
use std::path::Path;
use wasm_bindgen::JsValue;

pub(crate) struct Saves {
    storage: Storage,
    /// All the games on a site such as itch.io share one storage.
    prefix: String,
}

impl Saves {
    /// For the launcher, or for the exported game with this id.
    pub(crate) fn new(storage: Storage, id: Option<String>) -> Self {
        let prefix = id.map_or("levelproof".to_owned(), |id| format!("levelproof/games/{id}"));
        Self { storage, prefix }
    }

    fn key(&self, file: &Path) -> String {
        format!("{}/{}", self.prefix, file.display())
    }
}

fn refusal(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_default())
}

impl Store for Saves {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.storage.get(&self.key(file)).map_err(refusal)?.map(String::into_bytes))
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.storage.set(&self.key(file), Some(&String::from_utf8_lossy(bytes))).map_err(refusal)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        self.storage.set(&self.key(from), None).map_err(refusal)
    }
}
