//! A level's art before its images have been read.

use super::bounds::to_f32;
use super::cutout::Cut;
use super::{Bounds, Cutout, Image, Parallax, PlayElement, Rgba, Role, Sprite, SpriteFrame};
use crate::geometry::{Polyline, Rect, Xy};
use levelproof_script::scene::Transform;
use std::sync::Arc;

/// Why a graphic is in a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    Picture,
    /// One level's colour, in a world of several.
    Background,
    /// An editor's colour for a value. It is shown only for what would otherwise not be seen.
    Placeholder,
}

/// What becomes a [`Sprite`].
#[derive(Clone, Debug)]
pub(crate) struct Graphic {
    /// Each with its milliseconds.
    pub(crate) frames: Vec<(Cutout, u32)>,
    /// What it is stretched to, if not that of its first frame.
    pub(crate) size: Option<Xy>,
    /// Its point that lies at the origin, as shares of its size.
    pub(crate) anchor: Xy,
    /// Whether it is mirrored within its own box, across and down.
    pub(crate) flips: (bool, bool),
    /// From there to the place of a [`Placed`].
    pub(crate) transform: Transform,
    pub(crate) parallax: Option<Parallax>,
    /// How far apart its copies are along each axis, if it has any. 0 is edge to edge.
    pub(crate) repeat: (Option<f64>, Option<f64>),
    pub(crate) purpose: Purpose,
}

/// What becomes a [`Placement`](super::Placement).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    /// An index into the graphics.
    pub(crate) graphic: usize,
    pub(crate) at: Xy,
    pub(crate) role: Role,
    /// The tile or object that it is a picture of.
    pub(crate) owner: Option<usize>,
    /// Higher for one that is nearer. Those of one layer share it.
    pub(crate) depth: usize,
}

/// A shape that matters to play, and so has to be seen: in the level's art, or else in ours.
#[derive(Clone, Debug)]
pub(crate) struct VisibilityNeed {
    pub(crate) subject: PlayElement,
    pub(crate) area: Rect,
    /// Its true edges if it is no box, and where they are measured from.
    pub(crate) polyline: Option<(Polyline, Xy)>,
    pub(crate) owner: Option<usize>,
    /// Whether it is one with the tiles of the same subject that it touches.
    pub(crate) is_tile: bool,
    /// Whether other art that lies there can stand for it, as it cannot for what moves or goes.
    pub(crate) is_static: bool,
}

/// What a map shows, and what must be seen in it. Lengths are in the level's pixels, from its top
/// left corner.
#[derive(Debug, Default)]
pub(crate) struct ArtLayout {
    pub(crate) cell: Xy,
    pub(crate) size: Xy,
    pub(crate) background: Option<Rgba>,
    pub(crate) graphics: Vec<Graphic>,
    pub(crate) placed: Vec<Placed>,
    pub(crate) needs: Vec<VisibilityNeed>,
}

/// A graphic whose images have been read. Its sprite's frames count in its own `images`.
pub(super) struct Resolved {
    pub(super) sprite: Sprite,
    pub(super) images: Vec<Arc<Image>>,
}

impl Graphic {
    pub(crate) fn new(cutout: Cutout) -> Self {
        Self {
            frames: vec![(cutout, 0)],
            size: None,
            anchor: (0.0, 0.0),
            flips: (false, false),
            transform: Transform::IDENTITY,
            parallax: None,
            repeat: (None, None),
            purpose: Purpose::Picture,
        }
    }

    /// Stretched over a box.
    pub(crate) fn filling(cutout: Cutout, area: Rect) -> Self {
        let transform = Transform::shift((area.left, area.top));
        Self { size: Some(area.size()), transform, ..Self::new(cutout) }
    }

    pub(crate) fn tint(&mut self, tint: Rgba) {
        for (cutout, _) in &mut self.frames {
            *cutout = cutout.clone().tinted(tint);
        }
    }

    /// Its sprite at a size, with no frames yet.
    pub(crate) fn sprite(&self, (width, height): Xy) -> Sprite {
        let side = |length: f64, anchor: f64, is_flipped: bool| match is_flipped {
            true => ((1.0 - anchor) * length, -length),
            false => (-anchor * length, length),
        };
        let (left, across) = side(width, self.anchor.0, self.flips.0);
        let (top, down) = side(height, self.anchor.1, self.flips.1);
        let (across, down) = (self.transform.turn((across, 0.0)), self.transform.turn((0.0, down)));
        let period = |given: Option<f64>, own: f64| {
            given.map_or(0.0, |given| if given > 0.0 { given } else { own.abs() })
        };
        Sprite {
            frames: Vec::new(),
            corner: to_f32(self.transform.apply((left, top))),
            across: to_f32(across),
            down: to_f32(down),
            parallax: self.parallax,
            repeat: to_f32((period(self.repeat.0, across.0), period(self.repeat.1, down.1))),
        }
    }

    pub(super) fn has_file(&self) -> bool {
        self.frames.iter().any(|(cutout, _)| cutout.file.is_some())
    }

    /// It with its images. Frames that cannot be read are left out.
    pub(super) fn resolved(
        &self,
        cut: &mut impl FnMut(&Cutout) -> Option<Cut>,
    ) -> Option<Resolved> {
        let frames = self.frames.iter().filter_map(|(cutout, time)| Some((cut(cutout)?, *time)));
        let frames: Vec<_> = frames.collect();
        let (width, height) = frames.first()?.0.size;
        let mut sprite = self.sprite(self.size.unwrap_or((width.into(), height.into())));
        let frame = |(image, &(_, milliseconds))| SpriteFrame { image, milliseconds };
        sprite.frames = (0..).zip(&frames).map(frame).collect();
        let images: Vec<_> = frames.into_iter().map(|(cut, _)| cut.image).collect();
        sprite.is_sound(images.len()).then_some(Resolved { sprite, images })
    }
}

impl Resolved {
    /// Whether it shows nothing. A tile with nothing on it is a common way to draw collision.
    pub(super) fn is_blank(&self) -> bool {
        let Bounds { left, top, right, bottom } = self.sprite.bounds([0.0; 2]);
        let is_clear = |image: &Arc<Image>| image.pixels.iter().all(|pixel| pixel[3] == 0);
        left == right || top == bottom || self.images.iter().all(is_clear)
    }
}

impl Placed {
    pub(super) fn place(&self) -> [f32; 2] {
        to_f32(self.at)
    }
}

impl ArtLayout {
    pub(super) fn bounds(&self) -> Bounds {
        Rect::new((0.0, 0.0), self.size).into()
    }
}
