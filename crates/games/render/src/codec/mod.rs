//! Image files: PNG in and out, and GIF out.

pub(crate) mod gif;
pub(crate) mod gif_palette;
mod png;
mod small_png;

pub use png::{decode_png, encode_png};
pub use small_png::encode_small_png;
