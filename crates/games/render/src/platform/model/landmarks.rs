//! Which picture a landmark has, by the words of its name.

use levelproof_platform::Landmark;

/// The words for each column of the sheet.
const WORDS: [&[&str]; 17] = [
    &["dish", "lens"],
    &["bell"],
    &["mirror"],
    &["transmitter"],
    &["mast", "tower", "antenna", "beacon"],
    &["sundial"],
    &["arch"],
    &["lamp"],
    &["obelisk"],
    &["orrery"],
    &["statue"],
    &["rings"],
    &["geyser"],
    &["wheel"],
    &["furnace"],
    &["telescope"],
    &["moon"],
];

pub(crate) const BELL: i32 = 1;

pub(crate) const MIRROR: i32 = 2;

pub(crate) const TRANSMITTER: i32 = 3;

const OBELISK: i32 = 8;

pub(crate) const MOON: i32 = 16;

/// Heights above the foot, in pixels of art.
pub(crate) const MIRROR_HEIGHT: i32 = 44;

/// A landmark's column of the sheet. The earlier word wins, so a "bell tower" is a bell.
pub(crate) fn sheet_column(landmark: &Landmark) -> i32 {
    let name = landmark.name.to_lowercase();
    let column = WORDS.iter().position(|words| words.iter().any(|word| name.contains(word)));
    column.map_or(OBELISK, |column| column as i32)
}

/// The words of a landmark's name that decide how it looks and sounds, and no others.
pub fn landmark_words(landmark: &Landmark) -> String {
    let name = landmark.name.to_lowercase();
    let found = WORDS.into_iter().flatten().copied().filter(|word| name.contains(word));
    found.collect::<Vec<_>>().join(" ")
}
