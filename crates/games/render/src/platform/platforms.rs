//! Platforms, ladders and spikes.

use super::outlines::draw_kill_plane;
use super::scene::Scene;
use super::sheets::{ICE, PLATFORMS, faded};
use super::stamp::Stamp;
use super::view::TILE;
use crate::{Canvas, Colour, Rect, palette};
use levelproof_formats::art::Subject;
use levelproof_platform::PlatformKind;

const DECK_HEIGHT: i32 = 10;
const DECK_END: i32 = 6;
/// The row of a moving platform.
const FERRY: i32 = 5;
const SPIKES: Rect = Rect::new(0, 6 * DECK_HEIGHT, TILE, 9);
const LADDER: Rect = Rect::new(0, 7 * DECK_HEIGHT, TILE, 6);
const BEAM_GLOW: Colour = [0xc8, 0xa0, 0xff, 255];

impl Scene<'_> {
    /// Two ends and a repeated middle, from a row of the sheet. Its top row is the one stood on.
    fn draw_deck(&self, canvas: &mut Canvas, row: i32, area: Rect) {
        let zoom = self.view.zoom;
        let deck = Rect { height: DECK_HEIGHT * zoom, ..area };
        let end = DECK_END.min((area.width / zoom + 1) / 2);
        let part = |x, width| {
            Stamp::new(&PLATFORMS, Rect::new(x, row * DECK_HEIGHT, width, DECK_HEIGHT), zoom)
        };
        part(DECK_END, TILE).repeat(canvas, deck.inset(end * zoom, 0));
        part(0, end).draw(canvas, (deck.x, deck.y));
        part(2 * DECK_END + TILE - end, end).draw(canvas, (deck.right() - end * zoom, deck.y));
    }

    pub(super) fn draw_platforms(&self, canvas: &mut Canvas) {
        let (view, is_near) = (self.view, self.is_near());
        for platform in self.plan().platforms.iter().filter(|platform| is_near(platform.sweep())) {
            let mut deck = view.rect(platform.area);
            let (row, glow) = match platform.kind {
                PlatformKind::OneWay => {
                    let parts = self.bare_parts(Subject::Platform, platform.area);
                    parts.into_iter().for_each(|part| self.draw_deck(canvas, 0, view.rect(part)));
                    continue;
                }
                PlatformKind::Light if self.is_still || self.state().is_lit() => (2, Some(ICE)),
                PlatformKind::Light => (1, None),
                PlatformKind::Beam(light) if self.shines(light) => (4, Some(BEAM_GLOW)),
                PlatformKind::Beam(_) => (3, None),
                PlatformKind::Moving { travel, .. } => {
                    self.draw_track(canvas, &[deck, view.rect(platform.area.shifted(travel))]);
                    let areas = self.states.map(|state| platform.area_at(state.clock()));
                    (deck.x, deck.y) = self.between(areas.map(|area| (area.left, area.top)));
                    (FERRY, None)
                }
            };
            if let Some(glow) = glow.filter(|_| !self.is_still) {
                for depth in [9, 12, 16] {
                    let under = Rect { height: depth * view.zoom, ..deck };
                    canvas.wash(under.inset(depth / 2 * view.zoom - 2, 0), faded(glow, 40));
                }
            }
            self.draw_deck(canvas, row, deck);
        }
    }

    pub(super) fn draw_ferry(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_deck(canvas, FERRY, area);
    }

    /// The way that a platform goes, from one of its places to the next.
    pub(super) fn draw_track(&self, canvas: &mut Canvas, places: &[Rect]) {
        let view = self.view;
        let stop = |place: &Rect| view.beside((place.centre().0, place.y), 0, 2);
        for leg in places.windows(2) {
            canvas.dotted_line(stop(&leg[0]), stop(&leg[1]), view.zoom, palette::MIST);
        }
        for stop in places.iter().map(stop) {
            canvas.wash(view.patch(stop, Rect::new(-2, -2, 5, 5)), palette::INK);
            canvas.wash(view.patch(stop, Rect::new(-1, -1, 3, 3)), palette::MIST);
        }
        if let Some(&end) = places.last().filter(|_| self.is_still) {
            canvas.dashed_box(Rect { height: 5, ..end }, palette::MIST);
        }
    }

    pub(super) fn draw_ladders_and_spikes(&self, canvas: &mut Canvas) {
        let (plan, is_near) = (self.plan(), self.is_near());
        let fill = |canvas: &mut Canvas, part, area| {
            Stamp::new(&PLATFORMS, part, self.view.zoom).repeat(canvas, self.view.rect(area));
        };
        for &area in plan.ladders.iter().filter(|&&area| is_near(area)) {
            self.bare_parts(Subject::Ladder, area)
                .into_iter()
                .for_each(|it| fill(canvas, LADDER, it));
        }
        for &area in plan.spikes.iter().filter(|&&area| is_near(area)) {
            let parts = self.bare_parts(Subject::Hazard, area);
            if !parts.is_empty() && !self.draw_shaped_hazard(canvas, area) {
                parts.into_iter().for_each(|part| fill(canvas, SPIKES, part));
            }
            if self.is_still && self.painter().is_some() {
                let parts = self.bare_parts(Subject::KillPlane, area);
                parts.into_iter().for_each(|part| draw_kill_plane(canvas, self.view.rect(part)));
            }
        }
    }
}
