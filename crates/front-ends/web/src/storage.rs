//! The browser's local storage, as the game sees it.

use crate::host::Storage;
use levelproof_game::WebStorage;
use std::io;
use wasm_bindgen::JsValue;

fn io_error(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_default())
}

impl WebStorage for Storage {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        self.read(key).map_err(io_error)
    }

    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()> {
        self.write(key, text).map_err(io_error)
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        self.list().map_err(io_error)
    }
}
