//! The boxes of a platform level's pieces, and the handles of the one that is selected.

use super::pen::{Pen, dashed_box, tiles};
use crate::level_editor::{LevelEditor, Selection};
use crate::theme;
use egui::{Align2, Pos2, Rect, StrokeKind, Vec2, vec2};
use levelproof_editor_core::{Document, PieceId, PlacedPiece, number};
use levelproof_formats::UsualWatcher;

/// How near the pointer must be, in points.
const GRAB_RADIUS: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    /// A side or corner: -1 is left or top, and 1 is right or bottom.
    Edge(i8, i8),
    /// Where a moving platform goes.
    Destination,
    /// The first or second end of a Watcher's sweep.
    Sweep(usize),
    Range,
    Cone,
}

/// A hostile Watcher's settings, with the reader's defaults.
struct ViewCone {
    eye: Pos2,
    sweep: [f64; 2],
    cone: f64,
    range: f64,
}

impl ViewCone {
    fn of(document: &Document, piece: &PlacedPiece) -> Option<Self> {
        let get = |key| document.get(&piece.id.key(key));
        (piece.id.list() == "watchers" && get("dormant") != true).then(|| Self {
            eye: tiles(piece.area).center(),
            sweep: document
                .numbers(piece.id, "sweep")
                .unwrap_or(UsualWatcher::SWEEP.map(f64::from)),
            cone: get("cone").as_f64().unwrap_or(UsualWatcher::CONE.into()),
            range: get("range").as_f64().unwrap_or(UsualWatcher::RANGE.into()),
        })
    }

    fn toward(&self, degrees: f64, share: f64) -> Pos2 {
        let (across, down) = degrees.to_radians().sin_cos();
        self.eye + vec2(across as f32, down as f32) * (self.range * share) as f32
    }

    /// The angle of a place, as near to another angle as whole turns can bring it: the difference
    /// between the two is wrapped into `-180..180`, so that a drag never jumps by a turn.
    fn angle(&self, place: Pos2, near: f64) -> f64 {
        let degrees = f64::from((place.x - self.eye.x).atan2(place.y - self.eye.y).to_degrees());
        (near + (degrees - near + 180.0).rem_euclid(360.0) - 180.0).clamp(-360.0, 360.0)
    }
}

fn handles(document: &Document, piece: &PlacedPiece) -> Vec<(Handle, Pos2)> {
    if let Some(view_cone) = ViewCone::of(document, piece) {
        let [from, to] = view_cone.sweep;
        return vec![
            (Handle::Sweep(0), view_cone.toward(from, 0.75)),
            (Handle::Sweep(1), view_cone.toward(to, 0.75)),
            (Handle::Range, view_cone.toward(from.midpoint(to), 1.0)),
            (Handle::Cone, view_cone.toward(from - view_cone.cone / 2.0, 0.5)),
        ];
    }
    let area = tiles(piece.area);
    let edges = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y)));
    let has_size = !piece.is_on_mark && !piece.id.is_only_a_cell();
    let edges = edges.filter(|&edge| edge != (0, 0) && has_size);
    let edge = |(x, y): (i8, i8)| {
        (Handle::Edge(x, y), area.center() + area.size() / 2.0 * vec2(x.into(), y.into()))
    };
    let to = document
        .numbers(piece.id, "to")
        .map(|[x, y]| egui::pos2(x as f32, y as f32) + area.size() / 2.0);
    to.map(|place| (Handle::Destination, place)).into_iter().chain(edges.map(edge)).collect()
}

/// Drags a handle to a place. Lengths keep to `step`, and angles to five times that. Gives the
/// piece's id, which is new if it had no table.
pub fn drag_handle(
    document: &mut Document,
    id: PieceId,
    handle: Handle,
    place: Pos2,
    step: f64,
) -> PieceId {
    let id = document.ensure_table(id);
    let Some(piece) = document.piece(id) else { return id };
    let snap = |value: f64, step: f64| (value / step).round() * step;
    let (mut area, degree) = (piece.area, if step < 1.0 { 1.0 } else { 5.0 });
    match (handle, ViewCone::of(document, &piece)) {
        (Handle::Edge(x, y), _) => {
            for (axis, side, to) in [(0, x, place.x), (1, y, place.y)] {
                let (to, end) = (snap(to.into(), step), area[axis] + area[axis + 2]);
                if side < 0 {
                    area[axis] = to.min(end - step);
                    area[axis + 2] = end - area[axis];
                } else if side > 0 {
                    area[axis + 2] = (to - area[axis]).max(step);
                }
            }
            document.reshape(id, area);
        }
        (Handle::Destination, _) => {
            let corner = place - tiles(area).size() / 2.0;
            document.set(
                &id.key("to"),
                [corner.x, corner.y].map(|it| number(snap(it.into(), step))).to_vec(),
            );
        }
        (Handle::Sweep(end), Some(mut view_cone)) => {
            view_cone.sweep[end] = snap(view_cone.angle(place, view_cone.sweep[end]), degree);
            document.set(&id.key("sweep"), view_cone.sweep.map(number).to_vec());
        }
        (Handle::Range, Some(view_cone)) => {
            document.set(
                &id.key("range"),
                number(snap(view_cone.eye.distance(place).into(), step).max(step)),
            );
        }
        (Handle::Cone, Some(view_cone)) => {
            let half = (view_cone.angle(place, view_cone.sweep[0]) - view_cone.sweep[0]).abs();
            document.set(&id.key("cone"), number(snap(2.0 * half, degree).clamp(degree, 180.0)));
        }
        (_, None) => {}
    }
    id
}

/// A large box is taken by its edge or its label, so that what is inside can still be reached.
fn is_hollow(piece: &PlacedPiece) -> bool {
    matches!(piece.id.list(), "rooms" | "prompts")
}

impl LevelEditor {
    fn selected_piece(&self) -> Option<(&Document, PlacedPiece)> {
        let Selection::Piece(id) = self.selection else { return None };
        self.document().and_then(|document| Some((document, document.piece(id)?)))
    }

    pub(super) fn handle_at(&self, point: Pos2) -> Option<(PieceId, Handle)> {
        let (document, piece) = self.selected_piece()?;
        let distance = |place| self.camera.on_screen(place).distance(point);
        let near = handles(document, &piece).into_iter().filter(|it| distance(it.1) <= GRAB_RADIUS);
        let (handle, place) =
            near.min_by(|one, other| distance(one.1).total_cmp(&distance(other.1)))?;
        // The middle of a small box moves it, though its handles are near.
        let is_box = matches!(handle, Handle::Edge(..));
        (!is_box || distance(place) < distance(tiles(piece.area).center()))
            .then_some((piece.id, handle))
    }

    /// The smallest piece at a place.
    pub(super) fn piece_at(&self, place: Pos2) -> Option<PlacedPiece> {
        let grip = GRAB_RADIUS / self.camera.scale() / 2.0;
        let is_hit = |piece: &PlacedPiece| {
            let area = tiles(piece.area);
            if !is_hollow(piece) {
                return area.contains(place);
            }
            let label = Rect::from_min_size(area.min, vec2(48.0, 18.0) / self.camera.scale());
            area.expand(grip).contains(place)
                && (!area.shrink(grip).contains(place) || label.contains(place))
        };
        let hit = self.document()?.pieces().into_iter().rev().filter(is_hit);
        hit.min_by(|one, other| tiles(one.area).area().total_cmp(&tiles(other.area).area()))
    }

    pub(super) fn draw_pieces(&self, pen: &Pen) {
        let Some(document) = self.document() else { return };
        for piece in document.pieces().into_iter().filter(|piece| !piece.is_on_mark) {
            let area = pen.rect(piece.area);
            if !area.intersects(pen.camera.area) {
                continue;
            }
            let name = document.get(&piece.id.key("name"));
            let (label, colour) = match piece.id.list() {
                "landmarks" => (None, theme::MIST),
                "prompts" => (Some("prompt"), theme::MIST),
                "bays" => (Some("bay"), theme::GOLD),
                "refuges" => (Some("refuge"), theme::ICE),
                _ => (name.as_str(), theme::MIST),
            };
            dashed_box(&pen.painter, area, colour);
            let (point, anchor) = if piece.id.is_only_a_cell() {
                (area.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_TOP)
            } else {
                (area.min + Vec2::splat(2.0), Align2::LEFT_TOP)
            };
            if let Some(label) = label.filter(|_| pen.camera.scale() >= 12.0) {
                pen.tag(point, anchor, label, colour);
            }
        }
        let Some((document, piece)) = self.selected_piece() else { return };
        pen.outline(pen.rect(piece.area), theme::GOLD);
        let middle = tiles(piece.area).center();
        for (handle, place) in handles(document, &piece) {
            let point = pen.camera.on_screen(place);
            let label = match handle {
                Handle::Edge(..) => {
                    let square = Rect::from_center_size(point, Vec2::splat(7.0));
                    pen.painter.rect(
                        square,
                        1.0,
                        theme::CREAM,
                        (1.5, theme::INK),
                        StrokeKind::Outside,
                    );
                    continue;
                }
                Handle::Destination | Handle::Sweep(1) => "to",
                Handle::Sweep(_) => "from",
                Handle::Range => "range",
                Handle::Cone => "cone",
            };
            pen.line([middle, place], 1.0, theme::GOLD);
            pen.painter.circle(point, 6.0, theme::CREAM, (1.5, theme::INK));
            pen.tag(point + vec2(0.0, 9.0), Align2::CENTER_TOP, label, theme::CREAM);
        }
    }
}
