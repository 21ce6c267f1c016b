//! Colours and image files, as Tiled and LDtk write them.

use super::loader::beside;
use crate::art::{Cutout, ImageFile, Rgba};
use levelproof_source::Source;

/// `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
pub(super) fn colour(text: &str) -> Option<Rgba> {
    let digits = text.trim_start_matches('#');
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        6 => Some([red, green, blue, 255]),
        8 => Some([red, green, blue, alpha]),
        _ => None,
    }
}

/// The image that a file of Tiled or LDtk writes as `name`.
pub(super) fn image_named(source: &Source, name: &str, transparent: Option<[u8; 3]>) -> Cutout {
    let named_in = Some(beside(source, ""));
    Cutout::of_file(ImageFile { path: beside(source, name), named_in, transparent })
}

/// The tint that only fades, by an opacity from 0 to 1.
pub(super) fn fading(opacity: f64) -> Rgba {
    [255, 255, 255, (opacity * 255.0).round() as u8]
}
