//! Draws a level's own art at any scale.

mod backdrop;
mod portraits;
mod resampling;

use crate::graphics::blend::blend_row;
use crate::{Canvas, Colour, Rect};
use levelproof_formats::art::{Art, Bounds, Placement, PlayElement, Role, SpatialIndex, Sprite};
use resampling::Resampler;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

/// A sprite that is drawn larger than this is resampled anew for each frame, and only where it
/// shows.
const MAX_SPRITE_PIXELS: i64 = 4_000_000;
/// About 64 MB.
const MAX_KEPT_PIXELS: usize = 16_000_000;
/// Farther than any map's edge, in pixels of a canvas, and near enough that sums do not overflow.
const FARTHEST: f64 = 1e8;
/// Copies of a sprite that would be closer than this many pixels are drawn as one.
const MIN_REPEAT: f64 = 2.0;

/// The part of a level that a canvas shows.
#[derive(Clone, Copy)]
pub(crate) struct ArtView {
    /// The side of a cell on the canvas.
    pub(crate) cell: i32,
    /// In those pixels, from the level's top left corner.
    pub(crate) window: Rect,
    /// The time, for animations. A still picture has none, and no parallax.
    pub(crate) milliseconds: Option<u64>,
    /// How many times as large as all this the canvas really is.
    pub(crate) detail: i32,
}

/// What play has done to a placement.
#[derive(Clone, Copy, Default)]
pub(crate) struct Transform {
    /// In pixels of the view.
    pub(crate) shift: (i32, i32),
    /// The upright line that it is mirrored in, in the level's pixels, before it is shifted.
    pub(crate) mirror: Option<f32>,
    /// From 0, which is not at all, to 255.
    pub(crate) fade: u8,
}

/// A sprite's image as it is drawn.
#[derive(PartialEq, Eq, Hash)]
struct SpriteKey {
    sprite: u32,
    image: u32,
    size: (i32, i32),
    is_mirrored: bool,
}

#[derive(Default)]
struct SpriteCache {
    all: HashMap<SpriteKey, Canvas>,
    pixels: usize,
}

/// Draws the placements of a level's own art, and caches each sprite at each size.
pub(crate) struct ArtPainter {
    pub(crate) art: Arc<Art>,
    placements: SpatialIndex,
    bare: SpatialIndex,
    roles: HashSet<Role>,
    /// The first placement that is in front of the player.
    pub(crate) foreground: usize,
    /// What lies behind all of the art.
    pub(crate) background: Colour,
    cache: Mutex<SpriteCache>,
}

impl ArtPainter {
    pub(crate) fn new(art: &Arc<Art>) -> Self {
        let fixed_bounds = |placement: &Placement| {
            let sprite = art.sprite_of(placement);
            // One trap's picture may be borrowed for another.
            let stays = !placement.role.may_move() && !matches!(placement.role, Role::Cell(..));
            (stays && sprite.is_fixed()).then(|| sprite.bounds(placement.at))
        };
        let player = art.placements.iter().rposition(|it| matches!(it.role, Role::Player(_)));
        Self {
            placements: SpatialIndex::new(art.cell[1], art.placements.iter().map(fixed_bounds)),
            bare: SpatialIndex::new(art.cell[1], art.bare.iter().map(|it| Some(it.1))),
            roles: art.placements.iter().map(|placement| placement.role).collect(),
            foreground: player.map_or(art.placements.len(), |last| last + 1),
            background: art.background.unwrap_or_else(|| backdrop::backdrop_for(art)),
            cache: Mutex::default(),
            art: Arc::clone(art),
        }
    }

    /// Whether something has a picture that follows it.
    pub(crate) fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    pub(crate) fn has_player(&self) -> bool {
        self.roles.iter().any(|role| matches!(role, Role::Player(_)))
    }

    /// What the art does not show, of all that overlaps a box.
    pub(crate) fn bare_in(&self, area: Bounds) -> impl Iterator<Item = (PlayElement, Bounds)> {
        let near = self.bare.near(area).into_iter().map(|index| self.art.bare[index as usize]);
        near.filter(move |(_, bounds)| bounds.overlaps(area))
    }

    /// The level's pixels that a view shows.
    pub(crate) fn seen_by(&self, ArtView { cell, window, .. }: ArtView) -> Bounds {
        let length = |pixels: i32, axis: usize| pixels as f32 * self.art.cell[axis] / cell as f32;
        Bounds {
            left: length(window.x - 1, 0),
            top: length(window.y - 1, 1),
            right: length(window.right() + 1, 0),
            bottom: length(window.bottom() + 1, 1),
        }
    }

    /// Draws some of the placements, each once for every change that `changes` gives for its role.
    pub(crate) fn draw<Changes: IntoIterator<Item = Transform>>(
        &self,
        canvas: &mut Canvas,
        art_view: ArtView,
        range: Range<usize>,
        changes: impl Fn(Role) -> Changes,
    ) {
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        let near = self.placements.near(self.seen_by(art_view));
        for index in near.into_iter().map(|index| index as usize).filter(|it| range.contains(it)) {
            let placement = &self.art.placements[index];
            let sprite = self.art.sprite_of(placement);
            for change in changes(placement.role) {
                let image = sprite.image_at(art_view.milliseconds.unwrap_or(0));
                let [columns, rows] =
                    [0, 1].map(|axis| self.spans(sprite, placement, art_view, change, axis));
                for (across, down) in rows.iter().flat_map(|y| columns.iter().map(move |x| (x, y)))
                {
                    let to =
                        Rect::spanning((across.start, down.start), (across.end - 1, down.end - 1));
                    let is_mirrored = change.mirror.is_some();
                    let size = (to.width, to.height);
                    let key = SpriteKey { sprite: placement.sprite, image, size, is_mirrored };
                    self.draw_sprite(canvas, &mut cache, key, to, change.fade);
                }
            }
        }
    }

    /// The canvas's columns or rows that each copy of a placement covers, if it shows at all.
    fn spans(
        &self,
        sprite: &Sprite,
        placement: &Placement,
        art_view: ArtView,
        change: Transform,
        axis: usize,
    ) -> Vec<Range<i32>> {
        let (bounds, window) = (sprite.bounds(placement.at), art_view.window);
        let (edges, first, length, shift) = match (axis, change.mirror) {
            (0, None) => ([bounds.left, bounds.right], window.x, window.width, change.shift.0),
            (0, Some(line)) => {
                let edges = [2.0 * line - bounds.right, 2.0 * line - bounds.left];
                (edges, window.x, window.width, change.shift.0)
            }
            _ => ([bounds.top, bounds.bottom], window.y, window.height, change.shift.1),
        };
        let [first, length, shift] = [first, length, shift].map(|it| it * art_view.detail);
        let scale = f64::from(art_view.cell * art_view.detail) / f64::from(self.art.cell[axis]);
        let lag = sprite.parallax.filter(|_| art_view.milliseconds.is_some()).map_or(0.0, |it| {
            let travelled = f64::from(first + length / 2) - f64::from(it.origin[axis]) * scale;
            travelled * (1.0 - f64::from(it.factor[axis]))
        });
        let moved = lag.round() + f64::from(shift - first);
        let screen =
            sprite.parallax.filter(|it| it.factor[axis] == 0.0 && sprite.repeat[axis] == 0.0);
        let screen = screen.and_then(|it| Some((it.origin[axis], it.screen?[axis].max(1.0))));
        let [low, high] = edges.map(|edge| {
            let Some((middle, side)) = screen else { return f64::from(edge) * scale + moved };
            let share = f64::from((edge - middle) / side + 0.5);
            match art_view.milliseconds {
                Some(_) => share * f64::from(length),
                None => share * f64::from(self.art.size[axis]) * scale + moved,
            }
        });
        let period = f64::from(sprite.repeat[axis]) * scale;
        if sprite.repeat[axis] > 0.0 && period < MIN_REPEAT {
            return std::iter::once(0..length).collect();
        }
        let copies = match sprite.repeat[axis] > 0.0 {
            true => {
                // Copies that are wholly under the next are left out.
                let first = (-high.min(low + 2.0 * period) / period).ceil() as i64;
                first..=((f64::from(length) - low) / period).floor() as i64
            }
            false => 0..=0,
        };
        // Each edge is rounded by itself, so that tiles which share one still do.
        let span = |copy: i64| {
            let pixel = |edge: f64| {
                (edge + copy as f64 * period + 0.5).clamp(-FARTHEST, FARTHEST).floor() as i32
            };
            pixel(low)..pixel(high).max(pixel(low) + 1)
        };
        copies.map(span).filter(|span| span.end > 0 && span.start < length).collect()
    }

    fn draw_sprite(
        &self,
        canvas: &mut Canvas,
        cache: &mut SpriteCache,
        key: SpriteKey,
        to: Rect,
        fade: u8,
    ) {
        let shown = to.within(canvas.bounds());
        let part = Rect { x: shown.x - to.x, y: shown.y - to.y, ..shown };
        let (sprite, image) =
            (&self.art.sprites[key.sprite as usize], &self.art.images[key.image as usize]);
        let resampler = Resampler::new(sprite, image, key.size, key.is_mirrored);
        if shown.is_empty() {
            return;
        }
        let is_upright = sprite.across[1] == 0.0 && sprite.down[0] == 0.0;
        if let (&[colour], true, 0) = (image.pixels(), is_upright, fade) {
            return canvas.blend_rect(shown, colour);
        }
        if i64::from(to.width) * i64::from(to.height) > MAX_SPRITE_PIXELS {
            let piece = resampler.part(part);
            return blend_part(canvas, &piece, piece.bounds(), shown, fade);
        }
        if cache.pixels > MAX_KEPT_PIXELS {
            *cache = SpriteCache::default();
        }
        let scaled = cache.all.entry(key).or_insert_with(|| {
            cache.pixels += (to.width * to.height) as usize;
            resampler.part(Rect { x: 0, y: 0, ..to })
        });
        blend_part(canvas, scaled, part, shown, fade);
    }
}

/// Lays a part of a scaled sprite on an area of the same size, which is inside an opaque canvas.
fn blend_part(canvas: &mut Canvas, scaled: &Canvas, part: Rect, to: Rect, fade: u8) {
    if fade > 0 {
        let kept = |alpha: u8| (u16::from(alpha) * u16::from(255 - fade) / 255) as u8;
        let faded = |[red, green, blue, alpha]: Colour| [red, green, blue, kept(alpha)];
        return canvas.blit_as(scaled, part, (to.x, to.y), faded);
    }
    for y in 0..to.height {
        let row = canvas.row(to, y);
        blend_row(&mut canvas.pixels[row], &scaled.pixels[scaled.row(part, y)]);
    }
}

impl Canvas {
    /// Gives back to an enlarged picture the detail of the art in it. `coarse` is that art as it
    /// was drawn, `fine` is the same drawn large, and `at` is where that lies. What was drawn over
    /// it stays.
    pub(crate) fn refine(&mut self, coarse: &Self, fine: &Self, (left, top): (i32, i32)) {
        let (size, zoom) = (fine.bounds(), fine.bounds().width / coarse.bounds().width);
        for y in 0..size.height {
            let row = self.row(Rect { x: left, y: top, ..size }, y);
            let sources = (0..).zip(&fine.pixels[fine.row(size, y)]);
            for (pixel, (x, &detailed)) in self.pixels[row].iter_mut().zip(sources) {
                if *pixel == coarse.pixel(x / zoom, y / zoom) {
                    *pixel = detailed;
                }
            }
        }
    }
}
