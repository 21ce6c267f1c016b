//! Slopes. Those of stone are part of the walls, so the same trim follows them.

use super::PropInstance;
use crate::platform::draw::renderer::Renderer;
use crate::platform::model::PropKind;
use crate::platform::screen::TILE;
use crate::platform::sprites::{PLATFORMS, StyledSprite};
use crate::{Canvas, Rect};
use levelproof_platform::{Area, PIXEL, Piece, State};
use std::ops::Range;

/// Of a slope that is only a line, in pixels of art.
const THICKNESS: i32 = 5;
/// The top rows of the middle of a one-way platform.
const PLANK: Rect = Rect::new(6, 0, TILE, THICKNESS);

/// The row of the diagonal of a box at the edge of a column.
fn diagonal(area: Rect, rises: bool, x: i32) -> i32 {
    let along = if rises { area.right() - x } else { x - area.x };
    area.y + (i64::from(along) * i64::from(area.height) / i64::from(area.width)) as i32
}

/// Each column of a box that is within `bounds`, with the rows in which its diagonal crosses that.
fn columns(area: Rect, rises: bool, bounds: Rect) -> impl Iterator<Item = (i32, Range<i32>)> {
    (area.x.max(bounds.x)..area.right().min(bounds.right())).map(move |x| {
        let [one, other] = [x, x + 1].map(|edge| diagonal(area, rises, edge));
        (x, one.min(other)..one.max(other))
    })
}

/// How far down a line must be drawn to be as thick at its angle as a level one is.
fn depth(area: Rect) -> i32 {
    let (width, height) = (area.width as f32, area.height as f32);
    (THICKNESS as f32 * width.hypot(height) / width) as i32
}

/// The stone of a slope in a box, as columns a pixel wide.
pub(crate) fn stone(solid: &str, area: Rect, rises: bool, bounds: Rect) -> Vec<Rect> {
    let column = |(x, line): (i32, Range<i32>)| {
        let middle = line.start.midpoint(line.end);
        let rows = match solid {
            "one-way" => return None,
            "above" => area.y..middle + 1,
            "line" => line.start..(line.start + depth(area)).min(area.bottom() + THICKNESS),
            _ => middle..area.bottom(),
        };
        Some(Rect::new(x, rows.start, 1, rows.end - rows.start))
    };
    columns(area, rises, bounds).filter_map(column).collect()
}

impl Renderer<'_> {
    /// What slopes and conveyors add to the walls. The scene is not zoomed.
    pub(crate) fn stonework(&self, near: Area, bounds: Rect) -> Vec<Rect> {
        let pieces = self.blueprint().pieces.iter().zip(self.props()).enumerate();
        let parts = |(piece, kind): (&Piece, PropKind)| match (kind, self.view.rect(piece.area)) {
            (PropKind::Slope { rises }, area) => {
                stone(piece.values.name("solid"), area, rises, bounds)
            }
            (PropKind::Conveyor, area) => vec![area],
            _ => Vec::new(),
        };
        let near =
            pieces.filter(|(index, (it, _))| it.area.overlaps(near) && self.is_piece_bare(*index));
        near.map(|(_, (piece, prop))| (piece, prop.kind)).flat_map(parts).collect()
    }

    /// A slope that can be jumped through has the planks of a platform that can.
    pub(crate) fn draw_ramp(&self, canvas: &mut Canvas, instance: &PropInstance, rises: bool) {
        if instance.piece.values.name("solid") != "one-way" {
            return;
        }
        let (rect, zoom) = (instance.rect, self.view.zoom);
        let art = Rect::new(0, 0, rect.width / zoom, rect.height / zoom);
        let shown = Rect::new(-rect.x / zoom - 1, 0, canvas.bounds().width / zoom + 3, 1);
        for (x, line) in columns(art, rises, shown) {
            let slice = Rect { x: PLANK.x + x % PLANK.width, width: 1, ..PLANK };
            let height = depth(art).min(art.height + THICKNESS - line.start);
            let plank = StyledSprite::new(&PLATFORMS, slice, zoom).sized(zoom, height * zoom);
            plank.draw(canvas, self.view.beside((rect.x, rect.y), x, line.start));
        }
    }

    /// The collider rests on a slope by one corner. This is how far the feet must be drawn below
    /// its middle to reach the ground, in pixels of the canvas.
    pub(crate) fn footing_drop(&self, state: &State) -> i32 {
        let body = self.level.body(state);
        let soles = Area { top: body.bottom - PIXEL, ..body }.grown(0, PIXEL);
        let below = Area { bottom: soles.bottom + body.right - body.left, ..soles };
        let middle = body.centre().0;
        let ground = |(piece, kind): (&Piece, PropKind)| {
            let (PropKind::Slope { rises }, area) = (kind, piece.area) else { return None };
            let depth = |x: i32| {
                let (width, height) = (area.right - area.left, area.bottom - area.top);
                let x = x.clamp(area.left, area.right);
                diagonal(Rect::new(area.left, area.top, width, height), rises, x) - body.bottom
            };
            let is_floor = area.overlaps(below) && piece.values.name("solid") != "above";
            let aside = (area.left - middle).max(middle - area.right).max(0);
            let corner = depth(body.left).min(depth(body.right));
            is_floor.then(|| (aside, depth(middle), corner.abs() <= PIXEL))
        };
        let kinds = self.props().iter().map(|prop| prop.kind);
        let slopes: Vec<_> = self.blueprint().pieces.iter().zip(kinds).filter_map(ground).collect();
        let is_on_one = state.is_grounded() && slopes.iter().any(|&(.., bears)| bears);
        let nearest = slopes.iter().filter(|it| is_on_one && it.1 >= 0).min();
        nearest.map_or(0, |it| self.view.exact(it.1.min(body.right - body.left)) as i32)
    }
}
