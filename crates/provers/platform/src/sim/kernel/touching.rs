//! Whether the player is in a true shape, or in a box that moves. Each is put as questions that a
//! box of states can answer too.

use super::player::{Player, Var};
use crate::geometry::{Region, Span};
use crate::terrain::{Outlines, Overlap, Side, Solid, Track};
use crate::{Length, Point};

impl Overlap {
    /// Whether two of the player's variables are in it, once it is moved by `offset`.
    pub(crate) fn holds(&self, player: &mut impl Player, [x, y]: [Var; 2], offset: Point) -> bool {
        let (bounds, (across, down)) = (self.bounds.shifted(offset), offset);
        let is_near = player.range(y).meets(bounds.heights)
            && player.is_within(x, bounds.span)
            && player.is_within(y, bounds.heights);
        if !is_near {
            return false;
        }
        // Each curve is monotone only on one side of its peak.
        player.at_least(x, self.top.peak + across);
        player.exceeds(y, x, |x| self.top.last_clear(x - across) + down) && {
            player.at_least(x, self.bottom.peak + across);
            !player.exceeds(y, x, |x| down - self.bottom.last_clear(x - across) - 1)
        }
    }

    /// Sets `to` to the last height that is above it, at an `x` that it holds once it is moved `across`.
    pub(crate) fn put_on_top(&self, player: &mut impl Player, to: Var, x: Var, across: Length) {
        player.at_least(x, self.top.peak + across);
        player.map(to, x, |x| self.top.last_clear(x - across));
    }
}

impl Outlines {
    /// Whether the player touches one that has been moved by `offset`.
    #[inline(never)]
    pub(crate) fn holds(&self, outline: usize, player: &mut impl Player, offset: Point) -> bool {
        self.parts(outline).iter().any(|part| part.holds(player, [Var::X, Var::Y], offset))
    }
}

impl Track {
    /// Whether the player is among such positions now. If they are, the track has been followed.
    pub(crate) fn brings(&self, region: Region, player: &mut impl Player) -> bool {
        let swept = self.sweep_region(region);
        if !player.range(Var::X).meets(swept.span) || !player.range(Var::Y).meets(swept.heights) {
            return false;
        }
        player.follow(self);
        let axes = [(Var::X, Var::PieceX, region.span), (Var::Y, Var::PieceY, region.heights)];
        axes.into_iter().all(|(own, its, span)| {
            player.exceeds(own, its, |offset| span.low + offset - 1)
                && !player.exceeds(own, its, |offset| span.high + offset)
        })
    }
}

impl Side {
    /// The coordinate that a face on this side limits, and the one that it runs along.
    pub(crate) fn axes(self) -> (Var, Var) {
        if matches!(self, Self::Left | Self::Right) { (Var::X, Var::Y) } else { (Var::Y, Var::X) }
    }
}

impl Solid {
    /// The values of a coordinate at which the player may overlap it.
    pub(crate) fn extent(&self, var: Var) -> Span {
        if var == Var::X { self.span } else { self.heights }
    }
}
