//! The platformer's own colours.

use crate::Colour;

pub(crate) const ABYSS: Colour = [0x06, 0x05, 0x10, 255];
pub(crate) const SHADE: Colour = [0x1a, 0x1e, 0x48, 255];
pub(crate) const GLARE: Colour = [0xff, 0xfb, 0xe8, 255];
pub(crate) const ALARM: Colour = [0xd8, 0x3a, 0x4a, 255];
pub(crate) const ROSE: Colour = [0xff, 0x8f, 0x9a, 255];
pub(crate) const MINT: Colour = [0x7c, 0xf0, 0xa8, 255];
pub(crate) const ICE: Colour = [0xa8, 0xf4, 0xec, 255];
pub(crate) const SUNBEAM: Colour = [0xff, 0xe9, 0xa0, 255];
