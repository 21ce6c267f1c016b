//! Platforms, ladders and spikes.

use super::outlines::draw_kill_plane;
use crate::colour::with_alpha;
use crate::platform::draw::renderer::Renderer;
use crate::platform::screen::TILE;
use crate::platform::sprites::{ICE, PLATFORMS, StyledSprite};
use crate::{Canvas, Colour, Rect, palette};
use levelproof_formats::art::PlayElement;
use levelproof_platform::PlatformKind;

const PLATFORM_HEIGHT: i32 = 10;
const PLATFORM_END: i32 = 6;
// The sheet's row for each look of a platform.
const ONE_WAY_ROW: i32 = 0;
const FAINT_LIGHT_ROW: i32 = 1;
const SOLID_LIGHT_ROW: i32 = 2;
const FAINT_BEAM_ROW: i32 = 3;
const SOLID_BEAM_ROW: i32 = 4;
const MOVING_ROW: i32 = 5;
const SPIKES: Rect = Rect::new(0, 6 * PLATFORM_HEIGHT, TILE, 9);
const LADDER: Rect = Rect::new(0, 7 * PLATFORM_HEIGHT, TILE, 6);
const BEAM_GLOW: Colour = [0xc8, 0xa0, 0xff, 255];

impl Renderer<'_> {
    /// Two ends and a repeated middle, from a row of the sheet. Its top row is the one stood on.
    fn draw_platform(&self, canvas: &mut Canvas, row: i32, area: Rect) {
        let zoom = self.view.zoom;
        let rect = Rect { height: PLATFORM_HEIGHT * zoom, ..area };
        let end = PLATFORM_END.min((area.width / zoom + 1) / 2);
        let part = |x, width| {
            StyledSprite::new(
                &PLATFORMS,
                Rect::new(x, row * PLATFORM_HEIGHT, width, PLATFORM_HEIGHT),
                zoom,
            )
        };
        part(PLATFORM_END, TILE).repeat(canvas, rect.inset(end * zoom, 0));
        part(0, end).draw(canvas, (rect.x, rect.y));
        part(2 * PLATFORM_END + TILE - end, end).draw(canvas, (rect.right() - end * zoom, rect.y));
    }

    pub(crate) fn draw_platforms(&self, canvas: &mut Canvas) {
        let (view, is_near) = (self.view, self.is_near());
        for platform in
            self.blueprint().platforms.iter().filter(|platform| is_near(platform.sweep()))
        {
            let mut rect = view.rect(platform.area);
            let (row, glow) = match platform.kind {
                PlatformKind::OneWay => {
                    let parts = self.bare_parts(PlayElement::Platform, platform.area);
                    parts
                        .into_iter()
                        .for_each(|part| self.draw_platform(canvas, ONE_WAY_ROW, view.rect(part)));
                    continue;
                }
                PlatformKind::Light if self.is_still || self.state().is_lit() => {
                    (SOLID_LIGHT_ROW, Some(ICE))
                }
                PlatformKind::Light => (FAINT_LIGHT_ROW, None),
                PlatformKind::Beam(light) if self.shines(light) => {
                    (SOLID_BEAM_ROW, Some(BEAM_GLOW))
                }
                PlatformKind::Beam(_) => (FAINT_BEAM_ROW, None),
                PlatformKind::Moving { travel, .. } => {
                    self.draw_track(canvas, &[rect, view.rect(platform.area.shifted(travel))]);
                    let areas = self.states.map(|state| platform.area_at(state.clock()));
                    (rect.x, rect.y) = self.between(areas.map(|area| (area.left, area.top)));
                    (MOVING_ROW, None)
                }
            };
            if let Some(glow) = glow.filter(|_| !self.is_still) {
                for depth in [9, 12, 16] {
                    let under = Rect { height: depth * view.zoom, ..rect };
                    canvas.blend_rect(
                        under.inset(depth / 2 * view.zoom - 2, 0),
                        with_alpha(glow, 40),
                    );
                }
            }
            self.draw_platform(canvas, row, rect);
        }
    }

    pub(crate) fn draw_moving_platform(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_platform(canvas, MOVING_ROW, area);
    }

    /// The way that a platform goes, from one of its places to the next.
    pub(crate) fn draw_track(&self, canvas: &mut Canvas, places: &[Rect]) {
        let view = self.view;
        let stop = |place: &Rect| view.beside((place.centre().0, place.y), 0, 2);
        for leg in places.windows(2) {
            canvas.dotted_line(stop(&leg[0]), stop(&leg[1]), view.zoom, palette::MIST);
        }
        for stop in places.iter().map(stop) {
            canvas.blend_rect(view.patch(stop, Rect::new(-2, -2, 5, 5)), palette::INK);
            canvas.blend_rect(view.patch(stop, Rect::new(-1, -1, 3, 3)), palette::MIST);
        }
        if let Some(&end) = places.last().filter(|_| self.is_still) {
            canvas.dashed_box(Rect { height: 5, ..end }, palette::MIST);
        }
    }

    pub(crate) fn draw_ladders_and_spikes(&self, canvas: &mut Canvas) {
        let (blueprint, is_near) = (self.blueprint(), self.is_near());
        let fill = |canvas: &mut Canvas, part, area| {
            StyledSprite::new(&PLATFORMS, part, self.view.zoom)
                .repeat(canvas, self.view.rect(area));
        };
        for &area in blueprint.ladders.iter().filter(|&&area| is_near(area)) {
            self.bare_parts(PlayElement::Ladder, area)
                .into_iter()
                .for_each(|it| fill(canvas, LADDER, it));
        }
        for &area in blueprint.spikes.iter().filter(|&&area| is_near(area)) {
            let parts = self.bare_parts(PlayElement::Hazard, area);
            if !parts.is_empty() && !self.draw_shaped_hazard(canvas, area) {
                parts.into_iter().for_each(|part| fill(canvas, SPIKES, part));
            }
            if self.is_still && self.painter().is_some() {
                let parts = self.bare_parts(PlayElement::KillPlane, area);
                parts.into_iter().for_each(|part| draw_kill_plane(canvas, self.view.rect(part)));
            }
        }
    }
}
