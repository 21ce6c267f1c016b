//! A level's own tiles and sprites.
//!
//! A [`Reader`](crate::Reader) that is made `with_art` notes what an editor's map shows, and opens no
//! image. [`Images`] then reads those, and gives the level its [`Art`].

mod bare;
mod cutout;
mod gradient;
mod images;
mod index;
mod kill_planes;
mod layout;

pub(crate) use cutout::{Cutout, Fill, ImageFile, Region, SheetCell, WHITE, multiplied};
pub(crate) use gradient::Gradient;
pub use images::Images;
pub use index::SpatialIndex;
pub(crate) use layout::{ArtLayout, Graphic, Need, Placed, Purpose};

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Red, green, blue and alpha, which is not premultiplied.
pub type Rgba = [u8; 4];

/// The pixels of one tile or sprite.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Image {
    width: u32,
    height: u32,
    pixels: Vec<Rgba>,
}

/// All that a level looks like. Lengths are in its own pixels, from its top left corner.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Art {
    /// The width and height of a cell.
    pub cell: [f32; 2],
    /// Those of the level.
    pub size: [f32; 2],
    /// What lies behind all else, if the level says.
    pub background: Option<Rgba>,
    /// What [`SpriteFrame::image`] counts in.
    #[serde(skip)]
    pub images: Vec<Arc<Image>>,
    /// What [`Placement::sprite`] counts in.
    pub sprites: Vec<Sprite>,
    /// From back to front.
    pub placements: Vec<Placement>,
    /// What matters to play, never changes, and cannot be seen in this art.
    pub bare: Vec<(Subject, Bounds)>,
    /// The indices of the blueprint's pieces that can be seen in it.
    pub pictured_pieces: BTreeSet<u32>,
}

/// An image as it is sized, flipped and turned.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sprite {
    /// One, unless it is animated.
    pub frames: Vec<SpriteFrame>,
    /// Where the image's top left corner is, from the place of a [`Placement`].
    pub corner: [f32; 2],
    /// From there to the image's top right corner.
    pub across: [f32; 2],
    /// From there to its bottom left corner.
    pub down: [f32; 2],
    /// How it scrolls, if not with the level.
    pub parallax: Option<Parallax>,
    /// How far apart its endless copies are along each axis, or 0 for none.
    pub repeat: [f32; 2],
}

/// One image of a sprite's loop.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SpriteFrame {
    /// An index into [`Art::images`].
    pub image: u32,
    /// How long it is shown.
    pub milliseconds: u32,
}

/// Scrolling at another rate than the level's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Parallax {
    /// 1 keeps pace with the level, and 0 with the camera.
    pub factor: [f32; 2],
    /// With the middle of the view here, it is where it was placed.
    pub origin: [f32; 2],
    /// The size of the game's own screen, if that is known. What never scrolls along an axis is
    /// stretched from that to the view, or to a still picture's whole level.
    pub screen: Option<[f32; 2]>,
}

/// A sprite in its place.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Placement {
    /// An index into [`Art::sprites`].
    pub sprite: u32,
    /// For the player, this is from the middle of their feet.
    pub at: [f32; 2],
    /// What it shows.
    #[serde(default, skip_serializing_if = "Role::is_scenery")]
    pub role: Role,
}

/// What a placement follows in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    /// Nothing: it stays as it is.
    #[default]
    Scenery,
    /// The player, in one pose or in all.
    Player(Option<Pose>),
    /// The blueprint's pickup with this index.
    Pickup(u32),
    /// The blueprint's piece with this index.
    Piece(u32),
    /// Something in a push level, with the column and row in which it begins.
    Cell(Subject, [u32; 2]),
}

/// What a platformer's player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Pose {
    Idle,
    Run,
    Jump,
    Fall,
}

/// Something that a player has to be able to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Subject {
    Wall,
    Platform,
    Ladder,
    Hazard,
    /// A hazard beyond the ground, which only a designer is shown.
    KillPlane,
    Exit,
    Checkpoint,
    Unmodelled,
    /// The blueprint's piece with this index.
    Piece(u32),
    Target,
    Npc,
    Crate,
    Enemy,
    Lock,
    Key,
    RaisedTrap,
    LoweredTrap,
}

/// A box in a level's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Bounds {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl std::fmt::Debug for Image {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Image({}×{})", self.width, self.height)
    }
}

impl Image {
    /// From its pixels in reading order, which must be whole rows, and at least one.
    pub fn new(width: u32, pixels: Vec<Rgba>) -> Option<Self> {
        let is_whole = !pixels.is_empty() && pixels.len().is_multiple_of(width as usize);
        is_whole.then(|| Self { width, height: (pixels.len() / width as usize) as u32, pixels })
    }

    /// Its width and height.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// In reading order.
    pub fn pixels(&self) -> &[Rgba] {
        &self.pixels
    }

    /// The pixel at shares of its width and height. Outside 0 to 1 it is clear.
    #[inline]
    pub fn sample(&self, [across, down]: [f32; 2]) -> Rgba {
        if !((0.0..1.0).contains(&across) && (0.0..1.0).contains(&down)) {
            return [0; 4];
        }
        let column = ((across * self.width as f32) as u32).min(self.width - 1);
        let row = ((down * self.height as f32) as u32).min(self.height - 1);
        self.pixels[(row * self.width + column) as usize]
    }
}

impl Role {
    fn is_scenery(&self) -> bool {
        *self == Self::Scenery
    }

    /// Whether play may take it away from where it is placed.
    pub fn may_move(self) -> bool {
        matches!(
            self,
            Self::Player(_) | Self::Piece(_) | Self::Cell(Subject::Crate | Subject::Enemy, _)
        )
    }
}

impl Bounds {
    /// Whether the two have more than an edge in common.
    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// The smallest box that holds both.
    #[must_use]
    pub fn hull(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Larger by a margin on each side.
    #[must_use]
    pub fn grown(self, margin: f32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }
}

impl Parallax {
    pub(crate) fn new(factor: (f64, f64), origin: (f64, f64)) -> Self {
        Self { factor: pair(factor), origin: pair(origin), screen: None }
    }

    /// For what is laid out from the top left of a screen of some size.
    pub(crate) fn on_screen(factor: (f64, f64), size: (f64, f64)) -> Self {
        Self { screen: Some(pair(size)), ..Self::new(factor, (size.0 / 2.0, size.1 / 2.0)) }
    }

    pub(crate) fn shifted(self, (across, down): (f64, f64)) -> Self {
        Self { origin: [self.origin[0] + across as f32, self.origin[1] + down as f32], ..self }
    }
}

fn pair((x, y): (f64, f64)) -> [f32; 2] {
    [x as f32, y as f32]
}

impl Sprite {
    /// The box around it, when it is placed at a point.
    pub fn bounds(&self, at: [f32; 2]) -> Bounds {
        let edge = |axis: usize, outer: fn(f32, f32) -> f32| {
            let reach = outer(self.across[axis], 0.0) + outer(self.down[axis], 0.0);
            at[axis] + self.corner[axis] + reach
        };
        Bounds {
            left: edge(0, f32::min),
            top: edge(1, f32::min),
            right: edge(0, f32::max),
            bottom: edge(1, f32::max),
        }
    }

    /// How far across and down its image a point is, as shares. The point is from where it is placed.
    ///
    /// It solves `point = corner + u * across + v * down` by Cramer's rule.
    #[inline]
    pub fn shares_at(&self, point: [f32; 2]) -> [f32; 2] {
        let cross = |one: [f32; 2], other: [f32; 2]| one[0] * other[1] - one[1] * other[0];
        let step = [point[0] - self.corner[0], point[1] - self.corner[1]];
        let area = cross(self.across, self.down);
        [cross(step, self.down) / area, cross(self.across, step) / area]
    }

    /// The index of the image that it shows at a time.
    pub fn image_at(&self, milliseconds: u64) -> u32 {
        let period: u64 = self.frames.iter().map(|frame| u64::from(frame.milliseconds)).sum();
        let mut left = milliseconds % period.max(1);
        for frame in &self.frames {
            match left.checked_sub(frame.milliseconds.into()) {
                Some(rest) => left = rest,
                None => return frame.image,
            }
        }
        self.frames[0].image
    }

    /// Whether it is always where it is placed, and only there.
    pub fn is_fixed(&self) -> bool {
        self.parallax.is_none() && self.repeat == [0.0; 2]
    }

    fn is_sound(&self, images: usize) -> bool {
        let parallax = self
            .parallax
            .iter()
            .flat_map(|it| [it.factor, it.origin, it.screen.unwrap_or_default()]);
        !self.frames.is_empty()
            && self.frames.iter().all(|frame| (frame.image as usize) < images)
            && [self.corner, self.across, self.down, self.repeat].into_iter().all(is_near)
            && parallax.into_iter().all(is_near)
    }
}

/// Whether a length is a number, and no longer than any map.
fn is_near(point: [f32; 2]) -> bool {
    const FARTHEST: f32 = 4e6;
    point.iter().all(|length| length.abs() <= FARTHEST)
}

impl Art {
    /// Whether it can be drawn: each index leads somewhere, and each length is a sensible number.
    pub fn is_sound(&self) -> bool {
        let is_placed =
            |it: &Placement| (it.sprite as usize) < self.sprites.len() && is_near(it.at);
        let is_box = |it: Bounds| is_near([it.left, it.top]) && is_near([it.right, it.bottom]);
        self.cell.iter().all(|&side| side > 0.0)
            && is_near(self.cell)
            && is_near(self.size)
            && self.sprites.iter().all(|sprite| sprite.is_sound(self.images.len()))
            && self.placements.iter().all(is_placed)
            && self.bare.iter().all(|&(_, bounds)| is_box(bounds))
    }

    /// The sprite of one of its placements.
    pub fn sprite_of(&self, placement: &Placement) -> &Sprite {
        &self.sprites[placement.sprite as usize]
    }
}
