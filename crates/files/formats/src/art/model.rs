//! A level's finished art, which is what a renderer draws and a pack holds.

use super::bounds::{Bounds, is_within_limits};
use super::image::{Image, Rgba};
use super::sprite::Sprite;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

/// All that a level looks like. Lengths are in its own pixels, from its top left corner.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Art {
    /// The width and height of a cell.
    pub cell: [f32; 2],
    /// Those of the level.
    pub size: [f32; 2],
    /// What lies behind all else, if the level says.
    pub background: Option<Rgba>,
    /// What [`SpriteFrame::image`](super::SpriteFrame::image) counts in.
    #[serde(skip)]
    pub images: Vec<Arc<Image>>,
    /// What [`Placement::sprite`] counts in.
    pub sprites: Vec<Sprite>,
    /// From back to front.
    pub placements: Vec<Placement>,
    /// What matters to play, never changes, and cannot be seen in this art.
    pub bare: Vec<(PlayElement, Bounds)>,
    /// The indices of the blueprint's pieces that can be seen in it.
    pub pictured_pieces: BTreeSet<u32>,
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
    Cell(PlayElement, [u32; 2]),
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
pub enum PlayElement {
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

impl Role {
    fn is_scenery(&self) -> bool {
        *self == Self::Scenery
    }

    /// Whether play may take it away from where it is placed.
    pub fn may_move(self) -> bool {
        matches!(
            self,
            Self::Player(_)
                | Self::Piece(_)
                | Self::Cell(PlayElement::Crate | PlayElement::Enemy, _)
        )
    }
}

impl Art {
    /// Whether it can be drawn: each index leads somewhere, and each length is a sensible number.
    pub fn is_sound(&self) -> bool {
        let is_placed =
            |it: &Placement| (it.sprite as usize) < self.sprites.len() && is_within_limits(it.at);
        let is_box = |it: Bounds| {
            is_within_limits([it.left, it.top]) && is_within_limits([it.right, it.bottom])
        };
        self.cell.iter().all(|&side| side > 0.0)
            && is_within_limits(self.cell)
            && is_within_limits(self.size)
            && self.sprites.iter().all(|sprite| sprite.is_sound(self.images.len()))
            && self.placements.iter().all(is_placed)
            && self.bare.iter().all(|&(_, bounds)| is_box(bounds))
    }

    /// The sprite of one of its placements.
    pub fn sprite_of(&self, placement: &Placement) -> &Sprite {
        &self.sprites[placement.sprite as usize]
    }
}
