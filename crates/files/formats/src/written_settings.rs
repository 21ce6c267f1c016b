//! A game's settings as its files write them, to tell how two versions of it differ.

use crate::settings::PUSH_KEYS;
use crate::with_entry;
use crate::{Game, Loaded, PlatformEntry, platform};
use levelproof_platform::PIXEL;
use std::collections::BTreeMap;
use toml::{Table, Value};

/// The settings that every kind of game has.
const SHARED_KEYS: [&str; 7] =
    ["goal", "guessed", "legend", "lints", "genre", "game_type", "guide"];

type Settings = BTreeMap<String, String>;

impl Loaded {
    /// Each setting that its files give, by a dotted key such as `movement.gravity`, with the value
    /// as TOML. With a script, also its numbers and what is measured from it.
    pub fn settings(&self) -> Settings {
        let mut all = with_entry!(self, entry => written(&entry.game));
        match self {
            Self::Platform(entry) => all.extend(of_script(entry)),
            // `--budget` may have taken the place of the written one.
            Self::Push(entry) => {
                all.extend(entry.level.budget().map(|it| ("budget".into(), it.to_string())))
            }
            Self::Plan(_) => {}
        }
        all
    }
}

fn written<S>(game: &Game<S>) -> Settings {
    let mut all = Settings::from([("game".to_owned(), format!("\"{}\"", game.name))]);
    let keys = [&SHARED_KEYS[..], PUSH_KEYS, platform::GAME_KEYS].concat();
    let tables = game.texts.iter().filter_map(|text| text.parse::<Table>().ok());
    for (key, value) in tables.flatten().filter(|(key, _)| keys.contains(&key.as_str())) {
        add(&mut all, key, value);
    }
    all
}

fn add(all: &mut Settings, key: String, value: Value) {
    match value {
        // A legend's entry replaces an earlier one whole.
        Value::Table(table) if !key.starts_with("legend.") => {
            for (name, value) in table {
                let is_bare = name.chars().all(|it| it.is_alphanumeric() || "_-".contains(it));
                let name = if is_bare { name } else { format!("{name:?}") };
                add(all, format!("{key}.{name}"), value);
            }
        }
        // 430 and 430.0 are one value.
        Value::Float(number) => _ = all.insert(key, number.to_string()),
        other => _ = all.insert(key, other.to_string()),
    }
}

/// To ten figures, so that a product does not print as 14.399999999999999.
fn tidy(value: f64) -> f64 {
    format!("{value:.9e}").parse().unwrap_or(value)
}

/// A script's numbers may be written in it, in a scene or in a resource, or have no name at all.
fn of_script(entry: &PlatformEntry) -> Settings {
    let Some(scripted) = entry.game.settings.scripted().filter(|it| it.built_in().is_none()) else {
        return Settings::new();
    };
    let movement = &entry.level.blueprint().movement;
    let pixels = |units: f64| (units / f64::from(PIXEL) * 10.0).round() / 10.0;
    let run_speed = pixels(f64::from(movement.run_speed) * f64::from(movement.tick_rate));
    let [width, height] = [movement.width, movement.height].map(|it| pixels(it.into()));
    let measured = [
        ("measured.jump_height", pixels(movement.jump_height().into()).to_string()),
        ("measured.run_speed", run_speed.to_string()),
        ("movement.collider", format!("[{width}, {height}]")),
        ("movement.tick_rate", movement.tick_rate.to_string()),
    ];
    let numbers = scripted.settings.iter().filter(|it| it.is_fixed_number || it.is_exported);
    let numbers = numbers.map(|it| (format!("exports.{}", it.name), tidy(it.value).to_string()));
    measured.into_iter().map(|(key, value)| (key.to_owned(), value)).chain(numbers).collect()
}
