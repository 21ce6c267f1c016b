//! The platformer's sprites, and how one is drawn.

mod badges;
mod colours;
mod glyph;
mod sheets;
mod styled;

pub use badges::anonymous;
pub(crate) use badges::{Badge, badges};
pub(crate) use colours::{ABYSS, ALARM, GLARE, ICE, MINT, ROSE, SHADE, SUNBEAM};
pub use glyph::{GLYPH_SIZE, draw_glyph, glyph_names};
pub(crate) use sheets::{CLUTTER, COURIER, METER, PLATFORMS, Sprite, backdrop, walls};
pub(crate) use styled::StyledSprite;
