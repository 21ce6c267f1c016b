//! A level's own tiles and sprites.
//!
//! A [`Reader`](crate::Reader) that is made `with_art` notes what an editor's map shows, and opens no
//! image. [`Images`] then reads those, and gives the level its [`Art`].
//!
//! | Step | Where |
//! |---|---|
//! | What a map shows, and what in it a player must be able to see | `layout` |
//! | Read the files, and cut tiles and sprites from them | `images`, `cutout`, `gradient` |
//! | Find what the designer's art leaves unseen | `visibility`, `kill_planes` |
//! | Put those together | `assemble` |
//! | The result | `model`, `sprite`, `image` |

mod assemble;
mod bounds;
mod cutout;
mod gradient;
mod image;
mod images;
mod index;
mod kill_planes;
mod layout;
mod model;
mod sprite;
mod visibility;

pub use bounds::Bounds;
pub(crate) use cutout::{Cutout, Fill, ImageFile, Region, SheetCell, WHITE, multiplied};
pub(crate) use gradient::Gradient;
pub use image::{Image, Rgba};
pub use images::Images;
pub use index::SpatialIndex;
pub(crate) use layout::{ArtLayout, Graphic, Placed, Purpose, VisibilityNeed};
pub use model::{Art, Placement, PlayElement, Pose, Role};
pub use sprite::{Parallax, Sprite, SpriteFrame};
