//! What a [`Controller`]'s actions do in a level: each game engine's way of moving a body and
//! asking what is around it.
//!
//! `actions.rs` runs the program and hands each action to its file. `slide.rs` and `rounded/` are
//! Godot's, `separate.rs` is Phaser's, and `measure.rs` plays a new controller to learn how it
//! moves.

mod actions;
mod measure;
mod points;
mod rays;
pub(crate) mod rounded;
mod separate;
mod slide;
mod tight_gaps;

pub(crate) use actions::touchable;
pub(crate) use points::wall_points;
pub(crate) use rays::ray_zones;
pub(crate) use tight_gaps::gap_fillers;

use crate::{Blueprint, Controller, Length, PIXEL, Piece};

/// Godot's `safe_margin`. A body rests this far from what it touches, so it meets that again only
/// some way into its next move. Positions here leave the gap out, and keep that delay.
pub(super) const SAFE_MARGIN: Length = PIXEL * 8 / 100;

impl Controller {
    /// The names that a script can ask whether the player touches.
    pub fn touchable_kinds() -> impl Iterator<Item = &'static str> {
        let fixed = Piece::KINDS.iter().filter(|kind| kind.key("path").is_none());
        fixed.map(|kind| kind.name).chain(["ladder", "one-way"])
    }

    /// The first thing in a level that sets the player's speed, if the script would take no notice of that.
    pub fn unheeded(&self, blueprint: &Blueprint) -> Option<&'static str> {
        let throws = |piece: &&Piece| match piece.kind.name {
            "water" => !self.swims,
            name => name == "spring" || piece.values.speed("stomp").is_some(),
        };
        let piece = blueprint.pieces.iter().find(throws).map(|piece| piece.kind.name);
        let ladder = (!self.climbs && !blueprint.ladders.is_empty()).then_some("ladder");
        piece.or(ladder).filter(|_| !self.speeds.heeds_pushes)
    }
}
