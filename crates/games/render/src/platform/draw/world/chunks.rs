//! The layers that change only when a light does. They are drawn in square chunks as those come
//! into view, and cached.

use crate::geometry::pixels;
use crate::graphics::mask::Mask;
use crate::platform::draw::cache::{CHUNK_MARGIN, ChunkKey};
use crate::platform::draw::renderer::Renderer;
use crate::{Canvas, Rect};
use levelproof_formats::art::PlayElement;
use levelproof_platform::Area;

/// In pixels of art.
const CHUNK: i32 = 96;
/// About 7 MB, and ten screens.
const MAX_CHUNKS: usize = 192;

impl Renderer<'_> {
    /// Stone, clutter, pits, and the glow in and around light, on a part of the canvas.
    pub(crate) fn draw_chunks(&self, canvas: &mut Canvas, clip: Rect) {
        let (zoom, now, clip) =
            (self.view.zoom, self.timeline.now, clip.within(self.view.bounds()));
        let (x, y) = self.view.on_map((clip.x, clip.y));
        let window = Rect { x, y, ..clip };
        let side = CHUNK * zoom;
        let chunk_of = |x: i32, y: i32| (x.div_euclid(side), y.div_euclid(side));
        let (first, last) =
            (chunk_of(window.x, window.y), chunk_of(window.right() - 1, window.bottom() - 1));
        let shining: Vec<_> = self
            .lights_near(CHUNK + CHUNK_MARGIN)
            .filter(|&(light, _)| self.shines(light))
            .collect();
        let mut chunks = self.cache.chunks.borrow_mut();
        for (column, row) in pixels(Rect::spanning(first, last)) {
            if chunks.len() >= MAX_CHUNKS {
                let oldest = chunks.values().map(|&(_, drawn)| drawn).min();
                chunks.retain(|_, (_, drawn)| Some(*drawn) != oldest);
            }
            let (x, y) = self.view.shown((column * side, row * side));
            let reach =
                Rect::new(x, y, side, side).inset(-CHUNK_MARGIN * zoom, -CHUNK_MARGIN * zoom);
            let reaches = |part: Rect| !part.is_empty();
            let lights = shining.iter().filter(|(_, area)| reaches(area.within(reach)));
            let lights = lights.map(|&(light, _)| light).collect();
            let is_close = |&wall: &Area| reaches(self.view.rect(wall).within(reach));
            let false_walls = self.false_walls().filter(is_close).collect();
            let key = ChunkKey { column, row, lights, false_walls };
            let (chunk, drawn) = chunks.entry(key).or_insert_with_key(|key| (self.chunk(key), now));
            *drawn = now;
            canvas.blit_zoomed(chunk, chunk.bounds(), (x, y), zoom, clip);
        }
    }

    fn chunk(&self, ChunkKey { column, row, lights, false_walls }: &ChunkKey) -> Canvas {
        let view = self.view.zoomed(1).of(Rect::new(column * CHUNK, row * CHUNK, CHUNK, CHUNK));
        let (renderer, bounds) =
            (Renderer { view, ..*self }, view.bounds().inset(-CHUNK_MARGIN, -CHUNK_MARGIN));
        let solid = renderer.wall_mask(bounds, false_walls);
        let boxes = lights.iter().map(|&light| view.rect(self.blueprint().lights[light].area));
        let lit = Mask::new(bounds, boxes).without(&solid);
        let near_light = lit.blurred_copy(7);
        let mut chunk = Canvas::new(CHUNK, CHUNK, [0; 4]);
        if self.painter().is_none() || !lights.is_empty() {
            renderer.draw_air(&mut chunk, &solid, &lit, &near_light);
        }
        if self.painter().is_none() && !self.is_still {
            renderer.draw_clutter(&mut chunk, &solid, &lit);
        }
        renderer.draw_walls(&mut chunk, &solid, &lit, &near_light);
        // Drawing on a clear canvas has left colours multiplied by their alpha.
        for [colour @ .., alpha] in
            chunk.pixels.iter_mut().filter(|pixel| (1..255).contains(&pixel[3]))
        {
            *colour = colour.map(|part| (u16::from(part) * 255 / u16::from(*alpha)).min(255) as u8);
        }
        chunk
    }

    fn wall_mask(&self, bounds: Rect, false_walls: &[Area]) -> Mask {
        let (blueprint, left) = (self.blueprint(), -self.view.window.x);
        let mut near = self.view.area(CHUNK_MARGIN + 1);
        near.top = near.top.min(blueprint.rows as i32 * blueprint.tile - 1);
        let walls = blueprint.walls.iter().filter(|wall| wall.overlaps(near));
        let walls = walls.flat_map(|&wall| self.bare_parts(PlayElement::Wall, wall));
        let walls = walls.chain(false_walls.iter().copied());
        let walls = walls.map(|wall| self.view.rect(wall)).chain(self.stonework(near, bounds));
        if self.painter().is_some() {
            return Mask::new(bounds, walls);
        }
        // Walls that reach the map's bottom seem to go on down.
        let walls = walls.map(|wall| match wall.bottom() {
            bottom if bottom == self.floor() => {
                Rect { height: bounds.bottom().max(bottom) - wall.y, ..wall }
            }
            _ => wall,
        });
        let right = left + self.view.tiles(blueprint.columns);
        let sides = [
            Rect { width: left - bounds.x, ..bounds },
            Rect { x: right, width: bounds.right() - right, ..bounds },
        ];
        Mask::new(bounds, walls.chain(sides))
    }
}
