//! A script's numbers and what is measured from it, for telling two versions of a game apart.

use crate::kinds::platform::PlatformEntry;
use levelproof_platform::PIXEL;

/// To ten figures, so that a product does not print as 14.399999999999999.
fn tidy(value: f64) -> f64 {
    format!("{value:.9e}").parse().unwrap_or(value)
}

/// A script's numbers may be written in it, in a scene or in a resource, or have no name at all.
pub(crate) fn script_settings(entry: &PlatformEntry) -> Vec<(String, String)> {
    let Some(scripted) = entry.game.settings.scripted().filter(|it| it.built_in().is_none()) else {
        return Vec::new();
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
