//! An image as it is drawn: sized, turned, animated and scrolled.

use super::bounds::{Bounds, is_within_limits, to_f32};
use serde::{Deserialize, Serialize};

/// An image as it is sized, flipped and turned.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sprite {
    /// One, unless it is animated.
    pub frames: Vec<SpriteFrame>,
    /// Where the image's top left corner is, from the place of a [`Placement`](super::Placement).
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
    /// An index into [`Art::images`](super::Art::images).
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

impl Parallax {
    pub(crate) fn new(factor: (f64, f64), origin: (f64, f64)) -> Self {
        Self { factor: to_f32(factor), origin: to_f32(origin), screen: None }
    }

    /// For what is laid out from the top left of a screen of some size.
    pub(crate) fn on_screen(factor: (f64, f64), size: (f64, f64)) -> Self {
        Self { screen: Some(to_f32(size)), ..Self::new(factor, (size.0 / 2.0, size.1 / 2.0)) }
    }

    pub(crate) fn shifted(self, (across, down): (f64, f64)) -> Self {
        Self { origin: [self.origin[0] + across as f32, self.origin[1] + down as f32], ..self }
    }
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

    /// Whether it can be drawn, in art that has so many images.
    pub(super) fn is_sound(&self, images: usize) -> bool {
        let parallax = self
            .parallax
            .iter()
            .flat_map(|it| [it.factor, it.origin, it.screen.unwrap_or_default()]);
        !self.frames.is_empty()
            && self.frames.iter().all(|frame| (frame.image as usize) < images)
            && [self.corner, self.across, self.down, self.repeat].into_iter().all(is_within_limits)
            && parallax.into_iter().all(is_within_limits)
    }
}
