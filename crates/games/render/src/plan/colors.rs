//! The colours of a plan. Each thing that has one is also named in words or has a shape of its own.

use crate::{Colour, palette};

pub(super) const PAPER: Colour = palette::INK;
pub(super) const LINK: Colour = palette::DUSK_LIGHT;
pub(super) const ROUTE: Colour = palette::GOLD;
pub(super) const TRAP: Colour = [0xff, 0x55, 0x66, 255];
pub(super) const SAFE: Colour = [0x7f, 0xdc, 0x9a, 255];
pub(super) const SKY: Colour = [0x6f, 0xc8, 0xf5, 255];
const ROSE: Colour = [0xf2, 0x8a, 0xc4, 255];
const VIOLET: Colour = [0xb7, 0x94, 0xff, 255];
const TEAL: Colour = [0x5c, 0xd9, 0xcf, 255];
const CORAL: Colour = [0xff, 0x93, 0x6b, 255];
const LIME: Colour = [0xc9, 0xe2, 0x6b, 255];

pub(super) fn mixed(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|at| {
        (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share) as u8
    })
}

/// For the key or biome with this index.
pub(super) fn nth(index: usize) -> Colour {
    [TEAL, ROSE, LIME, VIOLET, CORAL, SKY, palette::CREAM][index % 7]
}

pub(super) fn of_type(kind: Option<&str>) -> Colour {
    match kind.unwrap_or_default() {
        "combat" | "chase" => CORAL,
        "boss" | "mini-boss" => ROSE,
        "puzzle" => SKY,
        "challenge" | "dungeon" => VIOLET,
        "treasure" | "secret" => palette::GOLD,
        "shop" | "hub" | "settlement" => TEAL,
        "entrance" | "exit" | "rest" => SAFE,
        _ => palette::MIST,
    }
}

/// From calm at 0 to fierce at 10.
pub(super) fn of_intensity(intensity: f32) -> Colour {
    let share = intensity / 5.0;
    if share < 1.0 {
        mixed(TEAL, palette::GOLD, share)
    } else {
        mixed(palette::GOLD, TRAP, share - 1.0)
    }
}
