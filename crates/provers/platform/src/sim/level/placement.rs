//! Putting the player where a run in another engine had them.
//!
//! No verdict rests on this: a state that is made here may be one that no inputs reach.

use crate::blueprint::COORDINATE_RANGE;
use crate::geometry::Span;
use crate::terrain::Side;
use crate::{Length, Level, Point, State};

impl Level {
    /// The same state at another position, which is as [`State::position`] gives it. Engines rest a
    /// little way into a wall or above a floor, so it may be moved by up to `slack` along each axis.
    /// `None` if the player does not fit even so.
    pub fn placed(&self, state: &State, (x, y): Point, slack: Length) -> Option<State> {
        let floor = |x| self.floor_near((x, y), slack).filter(|&floor| floor < y);
        let nudges = (1..=8).flat_map(|step| [slack * step / 8, -slack * step / 8]);
        let mut places = [(x, floor(x).unwrap_or(y))]
            .into_iter()
            .chain(nudges.flat_map(|by| [(x + by, floor(x + by).unwrap_or(y)), (x, y + by)]));
        let (x, y) = places.find(|&place| self.is_clear(place))?;
        let mut state = State { x, y, ..*state };
        self.sense(&mut state);
        Some(state)
    }

    /// The height of a floor that is within `slack` of feet at a position. What moves counts as a
    /// floor wherever it goes.
    pub fn floor_near(&self, (x, y): Point, slack: Length) -> Option<Length> {
        let heights = Span { low: y - slack, high: y + slack };
        let first = self.ledges.partition_point(|ledge| ledge.y < heights.low);
        let ledges = self.ledges[first..].iter().take_while(|ledge| ledge.y <= heights.high);
        let flat = ledges.filter(|ledge| ledge.span.has(x)).map(|ledge| ledge.y);
        let others = self
            .blockers
            .meeting(Span::at(x), heights)
            .map(|blocker| if blocker.catches { y } else { blocker.solid.face(Side::Top, x) });
        flat.chain(others).filter(|&floor| heights.has(floor)).min_by_key(|floor| (floor - y).abs())
    }

    /// Doors and the like may be open, so only walls and slopes count.
    fn is_clear(&self, (x, y): Point) -> bool {
        let mut solids = self.blockers.meeting(Span::at(x), Span::at(y)).map(|it| &it.solid);
        (0..=self.rightmost).contains(&x)
            && COORDINATE_RANGE.contains(&y)
            && self.is_free((x, y))
            && !solids.any(|it| it.is_slanted(Side::Top) && !it.is_one_way && it.contains((x, y)))
    }
}
