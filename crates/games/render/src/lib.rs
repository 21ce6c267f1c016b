//! State to pixels, on the CPU. The art is in this crate's `art` folder.
//!
//! [`level_picture`], [`platform::picture()`] and [`plan::picture()`] draw a whole level on a
//! [`Canvas`], which [`encode_png`] writes. A [`PushScene`] or a [`platform::PlatformScene`] draws
//! one as it is played.
//!
//! ```
//! use levelproof_formats::{Disk, Loaded, Reader, Target};
//! use levelproof_render::{decode_png, encode_png, level_picture};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("cellar.xsb");
//! # std::fs::write(&path, "######\n#@ $.#\n######\n")?;
//! let mut file = Reader::new(&Disk, &[]).read(&Target::new(path, None));
//! let Loaded::Push(entry) = file.levels.remove(0)? else { panic!("it is not a puzzle") };
//!
//! let picture = level_picture(&entry);
//! let mut png = Vec::new();
//! encode_png(&picture, &mut png)?;
//! assert_eq!(decode_png(&png)?, picture);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canvas;
mod codec;
mod colour;
mod editor_view;
mod geometry;
mod graphics;
mod level_art;
pub mod plan;
pub mod platform;
mod push;
mod sheets;
mod viewport;

pub use canvas::Canvas;
pub use codec::{decode_png, encode_png, encode_small_png};
pub use colour::{Colour, palette};
pub use geometry::Rect;
pub use graphics::{Align, BoxStyle, Heat, Icon, LINE_HEIGHT, text_width, wrap};
pub use push::{
    PushOverlay, PushScene, contact_sheet, level_close_ups, level_heatmap, level_picture,
    push_arrow, push_picture, write_solution_gif,
};
pub use sheets::{hud_backdrop, window_icon};
pub use viewport::Viewport;
