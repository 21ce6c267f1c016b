//! Which hazards with no picture are kill planes: the unseen bounds that end a fall.

use super::{ArtLayout, Bounds, PlayElement, SpatialIndex, VisibilityNeed};
use crate::geometry::Rect;

/// The most places at which the top of one wall is looked at.
const MAX_SAMPLES: f64 = 64.0;

/// The part of a level in which it is played.
pub(super) struct Playfield {
    /// The box around all tops of ground that lie open, and around the pieces, ladders and exits.
    footholds: Rect,
    /// The bottom of the lowest ground.
    underside: f64,
}

impl Playfield {
    pub(super) fn of(layout: &ArtLayout) -> Option<Self> {
        let is_wall =
            |need: &&VisibilityNeed| need.subject == PlayElement::Wall && need.polyline.is_none();
        let walls: Vec<Bounds> =
            layout.needs.iter().filter(is_wall).map(|it| it.area.into()).collect();
        let index = SpatialIndex::new(layout.cell.1 as f32, walls.iter().copied().map(Some));
        let is_open = |area: Rect| {
            let width = area.size().0;
            let count = (width / layout.cell.0).ceil().clamp(1.0, MAX_SAMPLES);
            (0..count as usize).any(|sample| {
                let x = area.left + (sample as f64 + 0.5) * width / count;
                let above = Bounds::from(Rect::new((x, area.top - 1.0), (0.0, 0.0))).grown(0.25);
                !index.near(above).into_iter().any(|wall| walls[wall as usize].overlaps(above))
            })
        };
        let foothold = |need: &VisibilityNeed| match need.subject {
            PlayElement::Hazard => None,
            PlayElement::Wall | PlayElement::Platform if need.polyline.is_none() => {
                is_open(need.area).then_some(Rect { bottom: need.area.top, ..need.area })
            }
            _ => Some(need.area),
        };
        let ground = layout.needs.iter().filter(|need| need.subject != PlayElement::Hazard);
        Some(Self {
            footholds: layout.needs.iter().filter_map(foothold).reduce(Rect::hull)?,
            underside: ground.map(|need| need.area.bottom).reduce(f64::max)?,
        })
    }

    /// Whether only a player who has already fallen off the level can touch a hazard.
    pub(super) fn is_bounded_by(&self, hazard: Rect) -> bool {
        let (field, (width, height)) = (self.footholds, hazard.size());
        let is_beside = hazard.right <= field.left || hazard.left >= field.right;
        // Ground that is hollow has open tops deep inside it, which a kill plane may cut through.
        let spans_underside =
            hazard.bottom > self.underside && width > height && width >= field.size().0;
        hazard.top >= field.bottom || is_beside && height > width || spans_underside
    }
}
