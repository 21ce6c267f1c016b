//! Colours, and the palette that code draws with.

/// Red, green, blue and alpha.
pub type Colour = [u8; 4];

/// The colours that code draws with, which are among those of the art.
#[expect(missing_docs, reason = "the names say it all")]
pub mod palette {
    use super::Colour;

    pub const INK: Colour = [0x1b, 0x15, 0x28, 255];
    pub const NIGHT: Colour = [0x26, 0x24, 0x47, 255];
    pub const DUSK: Colour = [0x3a, 0x3a, 0x66, 255];
    pub const DUSK_LIGHT: Colour = [0x6e, 0x6a, 0x9e, 255];
    pub const MIST: Colour = [0xb4, 0xab, 0xdc, 255];
    pub const CREAM: Colour = [0xfb, 0xf0, 0xd3, 255];
    pub const GOLD: Colour = [0xff, 0xc9, 0x4a, 255];
    pub const EMBER: Colour = [0xe8, 0x74, 0x3b, 255];
}

pub(crate) const WHITE: Colour = [255; 4];

/// The same colour with another alpha.
pub(crate) const fn with_alpha([red, green, blue, _]: Colour, alpha: u8) -> Colour {
    [red, green, blue, alpha]
}

/// A colour with a share of its alpha, from 0 to 1.
pub(crate) fn scale_alpha(colour: Colour, share: f32) -> Colour {
    with_alpha(colour, (f32::from(colour[3]) * share.clamp(0.0, 1.0)) as u8)
}

/// Moves `under` towards `over` by `share` in 255, and keeps its alpha.
///
/// Adding its top bit takes `share` from 0..=255 to 0..=256, so that a shift can do the division. A
/// channel times 256 fits in 16 bits, so red and blue, which lie 16 bits apart, are mixed in one
/// multiplication.
#[inline]
pub(crate) fn mix(under: Colour, over: Colour, share: u8) -> Colour {
    let share = u32::from(share) + u32::from(share >> 7);
    let (under, over) = (u32::from_le_bytes(under), u32::from_le_bytes(over));
    let part = |mask: u32| ((under & mask) * (256 - share) + (over & mask) * share) >> 8 & mask;
    (part(0x00ff_00ff) | part(0xff00) | under & 0xff00_0000).to_le_bytes()
}
