//! What the page's scripts do for the game. Each type is a class in `web/`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// See `web/display.js`.
    pub type Display;
    #[wasm_bindgen(method)]
    pub(crate) fn show(this: &Display, index: u32, rgba: &[u8], width: i32, place: &[f64]);

    /// See `web/audio.js`.
    pub type Audio;
    #[wasm_bindgen(method)]
    pub(crate) fn load(this: &Audio, name: &str, file: &[u8]);
    #[wasm_bindgen(method)]
    pub(crate) fn play(this: &Audio, name: &str, pitch_spread: f64);
    #[wasm_bindgen(method, js_name = setMusic)]
    pub(crate) fn set_music(this: &Audio, name: &str, fade: f64);
    #[wasm_bindgen(method, js_name = setAmbience)]
    pub(crate) fn set_ambience(this: &Audio, name: &str, fade: f64);
    #[wasm_bindgen(method, js_name = setVolumes)]
    pub(crate) fn set_volumes(this: &Audio, effects: f32, music: f32);

    /// See `web/storage.js`. It throws strings.
    pub type Storage;
    #[wasm_bindgen(method, catch, js_name = get)]
    pub(crate) fn read(this: &Storage, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = set)]
    pub(crate) fn write(this: &Storage, key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = keys)]
    pub(crate) fn list(this: &Storage) -> Result<Vec<String>, JsValue>;

    /// In milliseconds, on the clock that frames use.
    #[wasm_bindgen(js_namespace = performance)]
    pub(crate) fn now() -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub(crate) fn log_error(message: &str);
}
