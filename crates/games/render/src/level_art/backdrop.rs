//! A plain colour to stand behind art that names none.

use crate::Colour;
use levelproof_formats::art::Art;

const DAY: Colour = [0x6a, 0x96, 0xba, 255];
const DUSK: Colour = [0x2c, 0x34, 0x4a, 255];
/// About so many placements are looked at, each at these shares of its width and height.
const SAMPLED: usize = 512;
const SHARES: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
/// Colours are hard to tell apart if no channel differs by more than this.
const ALIKE: u8 = 40;
/// Art in which every channel is above this is nearly white, and was drawn for the dark.
const PALE: u8 = 200;

/// A daytime sky, unless much more of the art would be lost against that than against dusk.
pub(super) fn backdrop_for(art: &Art) -> Colour {
    let sampled = art.placements.iter().step_by(art.placements.len() / SAMPLED + 1);
    let images = sampled.map(|it| &art.images[art.sprite_of(it).image_at(0) as usize]);
    let samples = images.flat_map(|image| SHARES.map(|y| SHARES.map(|x| image.sample([x, y]))));
    let samples: Vec<_> = samples.flatten().filter(|colour| colour[3] > 127).collect();
    let is_like =
        |one: &Colour, other: Colour| (0..3).all(|it| one[it].abs_diff(other[it]) <= ALIKE);
    let is_pale = |colour: &Colour| colour.iter().all(|&channel| channel > PALE);
    let lost_by_day = samples.iter().filter(|it| is_like(it, DAY) || is_pale(it)).count();
    let lost_at_dusk = samples.iter().filter(|it| is_like(it, DUSK)).count();
    if lost_by_day > lost_at_dusk + samples.len() / 5 { DUSK } else { DAY }
}
