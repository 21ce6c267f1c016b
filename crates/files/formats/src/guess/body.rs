//! The player's size, and the scale of their movement.

use super::markers::Markers;
use super::survey::MAX_FIGURE_SIZE;
use levelproof_platform::{Movement, PIXEL};

/// The largest `unit` whose speeds a game file may have.
const MAX_UNIT: f64 = 150.0;

/// All in pixels.
#[derive(Clone, Copy)]
pub(super) struct Body {
    pub(super) width: f64,
    pub(super) height: f64,
    /// The length that speeds and jumps are multiples of: a tile, unless the player is very tall.
    pub(super) unit: f64,
}

impl Body {
    /// From the likeliest to the smallest. `collider` is one that the game's code gives.
    pub(super) fn candidates(
        tile: f64,
        markers: &[Markers],
        collider: Option<(f64, f64)>,
    ) -> Vec<Self> {
        let sizes = markers.iter().filter_map(|markers| Some(markers.start?.area.size()));
        let mut sprites: Vec<_> = sizes.collect();
        // A larger marker is a region, and a smaller one only says where.
        let heights = tile / 2.0..=MAX_FIGURE_SIZE.1 * tile;
        sprites.retain(|(width, height)| heights.contains(height) && *width > 0.0);
        sprites.sort_by(|one, other| one.1.total_cmp(&other.1));
        let sprite = sprites.get(sprites.len() / 2).copied();

        let unit = sprite.map_or(tile, |(_, height)| tile.max(height / 3.0)).min(MAX_UNIT);
        let body = |width: f64, height: f64| {
            let side = |length: f64| length.round().clamp(1.0, 1_024.0);
            Self { width: side(width), height: side(height), unit }
        };
        let small = body(0.75 * tile, 0.875 * tile);
        // A sprite is wider than what collides.
        let drawn = sprite.map(|(width, height)| {
            body((0.5 * width.min(2.0 * height)).max(small.width.min(width)), 0.9 * height)
        });
        let coded = collider.map(|(width, height)| body(width, height));
        coded.into_iter().chain(drawn).chain([small]).collect()
    }

    /// Enough of a movement to place the player with.
    pub(super) fn movement(self) -> Movement {
        Movement {
            width: self.width as i32 * PIXEL,
            height: self.height as i32 * PIXEL,
            ..Movement::JUMPER
        }
    }
}
