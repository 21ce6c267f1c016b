//! Searches for hints and routes, which a Web Worker runs in a second instance of this module.

use levelproof_game::{SEARCH_TIME, answer_request};
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// See `web/search.js`.
    pub type Searcher;
    #[wasm_bindgen(method, js_name = start)]
    fn post(this: &Searcher, request: &str);
    #[wasm_bindgen(method, js_name = takeAnswer)]
    fn receive(this: &Searcher) -> Option<String>;
    #[wasm_bindgen(method, js_name = stop)]
    fn terminate(this: &Searcher);
}

impl levelproof_game::Searcher for Searcher {
    fn start(&self, request: String) {
        self.post(&request);
    }

    fn take_answer(&self) -> Option<String> {
        self.receive()
    }

    fn stop(&self) {
        self.terminate();
    }
}

/// Answers a request, in the usual time or in so many milliseconds.
#[wasm_bindgen]
pub fn search(request: &str, milliseconds: Option<u32>) -> String {
    let time = milliseconds.map_or(SEARCH_TIME, |time| Duration::from_millis(time.into()));
    answer_request(request, time)
}
