//! A portal, which moves the player to another.

use super::builder::LevelBuilder;
use super::error::PieceError;
use super::{Effect, ListedPiece, Rule};
use crate::controller::Contacts;
use crate::sim::kernel::{Intent, Player, Tick, Var};
use crate::terrain::Footing;
use crate::{Area, Blueprint, Key, Kind, Piece, Point, Unit};

#[derive(Clone, Debug)]
pub(crate) struct Portal {
    /// Where it puts the player, unless it is only a way in.
    arrival: Option<Point>,
    needs_use: bool,
}

/// Where a player comes out of a portal: at its bottom middle, or the nearest to that with room.
fn arrival(area: Area, blueprint: &Blueprint) -> Option<Point> {
    let (width, height) = (blueprint.movement.width, blueprint.movement.height);
    let lefts = [area.centre().0 - width / 2, area.left, area.right - width];
    let bottoms = [area.bottom, area.top + height, area.bottom - blueprint.tile / 2];
    let mut places = bottoms.into_iter().flat_map(|bottom| lefts.map(|left| (left, bottom)));
    places.find(|&(left, bottom)| {
        let body = Area { left, top: bottom - height, right: left + width, bottom };
        left >= 0
            && body.right <= blueprint.columns as i32 * blueprint.tile
            && !blueprint.walls.iter().any(|wall| wall.overlaps(body))
    })
}

impl ListedPiece for Portal {
    const KIND: Kind = Kind {
        joins: true,
        ..Kind::new(
            "portal",
            "Touching it moves the player to another portal, at rest. They must leave that one before it works.",
            &[
                Key::new("name", Unit::Name, "\"cellar\"", "What other portals call it"),
                Key::new(
                    "to",
                    Unit::Name,
                    "\"attic\"",
                    "The `name` of the portal that it leads to. Without it, it is only a way in",
                ),
                Key::new("use", Unit::Flag, "true", "Whether up must be held"),
            ],
        )
    };

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let (blueprint, to) = (builder.blueprint, piece.values.name("to"));
        builder.zone(piece.area);
        if piece.values.is("use") {
            builder.reads_use();
        }
        if to.is_empty() {
            return Ok(Self { arrival: None, needs_use: false });
        }
        let others = blueprint.pieces.iter().filter(|other| {
            other.kind.name == Self::KIND.name
                && other.values.name("name") == to
                && other.area != piece.area
        });
        let target = match others.collect::<Vec<_>>()[..] {
            [target] => target,
            [] => {
                return Err(PieceError::invalid(format!(
                    "this portal leads to `{to}`, and no other portal has that `name`"
                )));
            }
            _ => {
                return Err(PieceError::invalid(format!(
                    "this portal leads to `{to}`, and several have that `name`"
                )));
            }
        };
        let arrival = arrival(target.area, blueprint).ok_or_else(|| {
            PieceError::invalid(format!(
                "the player does not fit at the portal `{to}`, which this leads to"
            ))
        })?;
        builder.teleports(piece.area, arrival);
        Ok(Self { arrival: Some(arrival), needs_use: piece.values.is("use") })
    }
}

impl Rule for Portal {
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        let Some((x, y)) = self.arrival else { return Effect::None };
        if self.needs_use && !tick.player.wants(Intent::Use) {
            return Effect::None;
        }
        // It counts down as the next tick begins, and so is still above 0 when that one ends.
        if std::mem::replace(&mut tick.mode().touch_cooldown, 2) > 0 {
            return Effect::None;
        }
        tick.player.set(Var::X, x);
        tick.player.set(Var::Y, y);
        tick.player.set(Var::VelocityX, 0);
        tick.player.set(Var::VelocityY, 0);
        let mode = tick.mode();
        mode.footing = Footing::Air;
        mode.is_climbing = false;
        mode.can_cut = false;
        mode.coyote = 0;
        mode.contacts = Contacts::NONE;
        Effect::Teleport
    }
}
