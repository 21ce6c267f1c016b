//! A level in its own art, and which of its things are left for ours.

use super::renderer::Renderer;
use crate::level_art::{ArtPainter, ArtView, Transform};
use crate::platform::model::{PieceEvent, PropKind};
use crate::platform::view::View;
use crate::{Canvas, Rect, palette};
use levelproof_formats::art::{Bounds, PlayElement, Pose, Role};
use levelproof_platform::{Area, PIXEL, TICKS_PER_SECOND};
use std::ops::Range;

/// The ticks over which what is taken, opened or beaten fades.
const FADING: f32 = 8.0;
/// How much of something that comes and goes is gone while it is away, of 255.
const AWAY: u8 = 200;

fn in_pixels(area: Area) -> Bounds {
    let pixels = |units: i32| (f64::from(units) / f64::from(PIXEL)) as f32;
    Bounds {
        left: pixels(area.left),
        top: pixels(area.top),
        right: pixels(area.right),
        bottom: pixels(area.bottom),
    }
}

fn in_units(bounds: Bounds) -> Area {
    let units = |pixels: f32| (f64::from(pixels) * f64::from(PIXEL)).round() as i32;
    Area {
        left: units(bounds.left),
        top: units(bounds.top),
        right: units(bounds.right),
        bottom: units(bounds.bottom),
    }
}

/// Whether a placement is of the player in a pose.
pub(crate) fn is_player_in(pose: Pose, role: Role) -> bool {
    matches!(role, Role::Player(own) if own.is_none_or(|own| own == pose))
}

impl<'a> Renderer<'a> {
    pub(crate) fn painter(&self) -> Option<&'a ArtPainter> {
        self.cache.painter.as_deref()
    }

    /// The parts of a box that are ours to draw: all of it, unless the level has art of its own.
    pub(crate) fn bare_parts(&self, subject: PlayElement, area: Area) -> Vec<Area> {
        let Some(painter) = self.painter() else { return vec![area] };
        let shown = area.common(self.view.area(6 * self.view.side));
        let bare = painter.bare_in(in_pixels(shown)).filter(|(own, _)| *own == subject);
        let parts = bare.map(|(_, bounds)| in_units(bounds).common(area));
        // Two boxes that share an edge may overlap by a rounding.
        let is_real = |low: i32, high: i32, whole: i32| high - low >= whole.min(PIXEL) / 4;
        parts
            .filter(|part| is_real(part.left, part.right, area.right - area.left))
            .filter(|part| is_real(part.top, part.bottom, area.bottom - area.top))
            .collect()
    }

    pub(crate) fn is_bare(&self, subject: PlayElement, area: Area) -> bool {
        !self.bare_parts(subject, area).is_empty()
    }

    /// Whether the level's art shows all that is in a box.
    pub(crate) fn is_all_pictured(&self, area: Area) -> bool {
        let inside = in_pixels(area).grown(-0.25);
        self.painter()
            .is_some_and(|it| it.bare_in(inside).all(|bare| bare.0 == PlayElement::KillPlane))
    }

    pub(crate) fn is_piece_bare(&self, index: usize) -> bool {
        let Some(painter) = self.painter() else { return true };
        let area = self.blueprint().pieces[index].area;
        match self.props()[index].kind {
            PropKind::Slope { .. } => {
                self.is_bare(PlayElement::Wall, area) || self.is_bare(PlayElement::Platform, area)
            }
            _ => !painter.art.pictured_pieces.contains(&(index as u32)),
        }
    }

    pub(crate) fn has_picture_of(&self, role: Role) -> bool {
        self.painter().is_some_and(|painter| painter.has(role))
    }

    pub(crate) fn has_own_player(&self) -> bool {
        self.painter().is_some_and(ArtPainter::has_player)
    }

    fn piece_change(&self, index: usize) -> Option<Transform> {
        let prop = self.props().get(index)?;
        let instance = self.instance(index);
        let (home, look) = (self.view.rect(instance.piece.area), instance.look);
        let middle = in_pixels(instance.piece.area);
        let middle = middle.left.midpoint(middle.right);
        let mut change = Transform {
            shift: (instance.rect.x - home.x, instance.rect.y - home.y),
            mirror: None,
            fade: if look.is_away { AWAY } else { 0 },
        };
        match prop.kind {
            PropKind::Switch => {
                change.mirror = look.is_used.then_some(middle);
                change.fade = if look.is_used { AWAY / 2 } else { 0 };
            }
            _ if look.is_used => {
                let share = self.since(PieceEvent::Used, &instance) / FADING;
                change.fade = (share < 1.0).then_some((share * 255.0) as u8)?;
            }
            PropKind::Crumble if look.countdown.is_some() => {
                change.shift.0 += [0, 1, 0, -1][self.frame(&instance, 2, 4) as usize];
            }
            // It is taken to face the way in which it sets out.
            PropKind::Enemy => {
                let first_leg = prop.path.get(1).map_or(0, |to| to.0 - prop.path[0].0);
                let step = look.area.left - self.level.look(index, &self.states[0]).area.left;
                change.mirror = (first_leg.signum() * step.signum() < 0).then_some(middle);
            }
            _ => {}
        }
        Some(change)
    }

    fn player_change(&self) -> Transform {
        let (x, y) = self.view.on_map(self.feet(self.states));
        let mirror = self.state().faces_left().then_some(0.0);
        Transform { shift: (x, y + self.footing_drop(self.state())), mirror, fade: 0 }
    }

    /// Draws some of the placements, on a canvas that is `detail` times as large as the view.
    fn draw_placements(
        &self,
        canvas: &mut Canvas,
        range: Range<usize>,
        shows_player: bool,
        detail: i32,
    ) {
        let Some(painter) = self.painter() else { return };
        let View { side, zoom, window, .. } = self.view;
        let milliseconds = (self.ambient_time() * 1_000.0) as u64 / u64::from(TICKS_PER_SECOND);
        let milliseconds = (!self.is_still).then_some(milliseconds);
        let pose = shows_player.then(|| self.own_pose());
        let art_view = ArtView { cell: side * zoom, window, milliseconds, detail };
        painter.draw(canvas, art_view, range, |role| match role {
            Role::Scenery => Some(Transform::default()),
            Role::Pickup(index) => {
                (self.collected.get(index as usize) != Some(&true)).then(Transform::default)
            }
            Role::Piece(index) => self.piece_change(index as usize),
            Role::Player(_) => is_player_in(pose?, role).then(|| self.player_change()),
            Role::Cell(..) => None,
        });
    }

    /// All that is not in front of the player. A still picture has the player too.
    pub(crate) fn draw_own_background(&self, canvas: &mut Canvas, shows_start: bool) {
        let end = self.painter().map_or(0, |painter| painter.foreground);
        self.draw_placements(canvas, 0..end, self.is_still && shows_start, 1);
    }

    pub(crate) fn draw_own_player(&self, canvas: &mut Canvas) {
        let Some(painter) = self.painter().filter(|_| !self.is_still) else { return };
        let View { side, zoom, window, .. } = self.view;
        let milliseconds = Some(u64::from(self.timeline.now) * 1_000 / u64::from(TICKS_PER_SECOND));
        let (pose, art_view) =
            (self.own_pose(), ArtView { cell: side * zoom, window, milliseconds, detail: 1 });
        let change = |role| is_player_in(pose, role).then(|| self.player_change());
        painter.draw(canvas, art_view, 0..painter.foreground, change);
    }

    pub(crate) fn draw_own_foreground(&self, canvas: &mut Canvas) {
        let Some(painter) = self.painter() else { return };
        self.draw_placements(canvas, painter.foreground..usize::MAX, false, 1);
        // The player cannot pass the map's sides, and a fall ends at its bottom.
        let (all, (left, _)) = (canvas.bounds(), self.view.shown((0, 0)));
        let right = left + self.view.tiles(self.blueprint().columns);
        canvas.blend_rect(Rect { width: left, ..all }, palette::INK);
        canvas.blend_rect(Rect { x: right, width: all.width - right, ..all }, palette::INK);
        canvas.blend_rect(
            Rect { y: self.floor(), height: all.height - self.floor(), ..all },
            palette::INK,
        );
    }

    /// Gives back the detail of the level's art to a still of this scene, which has been enlarged
    /// and lies at a pixel of `picture`. `draw_backdrop` draws what it had behind that art.
    pub(crate) fn refine(
        &self,
        picture: &mut Canvas,
        at: (i32, i32),
        zoom: i32,
        draw_backdrop: impl FnOnce(&mut Canvas),
    ) {
        if self.painter().is_none() || zoom == 1 {
            return;
        }
        let mut coarse = Canvas::new(self.view.window.width, self.view.window.height, palette::INK);
        draw_backdrop(&mut coarse);
        let mut fine = coarse.enlarged(zoom);
        self.draw_placements(&mut coarse, 0..usize::MAX, true, 1);
        self.draw_placements(&mut fine, 0..usize::MAX, true, zoom);
        picture.refine(&coarse, &fine, at);
    }
}
