//! The player's size, and the scale of their movement.

use crate::guess::classify::{MAX_SPRITE_SIZE, Markers};
use crate::guess::engine::MAX_PLAYER_SIDE;
use levelproof_platform::{Movement, PIXEL};

/// The largest `unit` whose speeds a game file may have.
const MAX_UNIT: f64 = 150.0;

/// The player's box, in pixels.
#[derive(Clone, Copy)]
pub(crate) struct PlayerSize {
    pub(crate) width: f64,
    pub(crate) height: f64,
    /// The length that speeds and jumps are multiples of: a tile, unless the player is very tall.
    pub(crate) unit: f64,
}

impl PlayerSize {
    /// The sizes to try, from the likeliest to the smallest. `collider` is one that the game's code gives.
    pub(crate) fn candidates(
        tile: f64,
        markers: &[Markers],
        collider: Option<(f64, f64)>,
    ) -> Vec<Self> {
        let sizes = markers.iter().filter_map(|markers| Some(markers.start?.area.size()));
        let mut sprites: Vec<_> = sizes.collect();
        // A larger marker is a region, and a smaller one only says where.
        let heights = tile / 2.0..=MAX_SPRITE_SIZE.1 * tile;
        sprites.retain(|(width, height)| heights.contains(height) && *width > 0.0);
        sprites.sort_by(|one, other| one.1.total_cmp(&other.1));
        let sprite = sprites.get(sprites.len() / 2).copied();

        let unit = sprite.map_or(tile, |(_, height)| tile.max(height / 3.0)).min(MAX_UNIT);
        let size = |width: f64, height: f64| {
            let side = |length: f64| length.round().clamp(1.0, MAX_PLAYER_SIDE);
            Self { width: side(width), height: side(height), unit }
        };
        let small = size(0.75 * tile, 0.875 * tile);
        // What collides is about half as wide as its sprite, and nearly as tall.
        let drawn = sprite.map(|(width, height)| {
            size((0.5 * width.min(2.0 * height)).max(small.width.min(width)), 0.9 * height)
        });
        let coded = collider.map(|(width, height)| size(width, height));
        coded.into_iter().chain(drawn).chain([small]).collect()
    }

    /// Enough of a movement to place the player with.
    pub(crate) fn movement(self) -> Movement {
        Movement {
            width: self.width as i32 * PIXEL,
            height: self.height as i32 * PIXEL,
            ..Movement::JUMPER
        }
    }
}
