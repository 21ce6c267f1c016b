//! All that changes only when a light does, painted in squares as they come into view.

use super::mask::Mask;
use super::props::{Prop, props};
use super::scene::Scene;
use super::view::pixels;
use crate::painter::Painter;
use crate::{Canvas, Rect};
use levelproof_formats::Scenery;
use levelproof_formats::art::{Role, Subject};
use levelproof_platform::{Area, Blueprint};
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

/// In pixels of art.
const CHUNK: i32 = 96;
/// How far outside a chunk a wall or light can affect it.
pub(super) const MARGIN: i32 = 32;
/// About 7 MB, and ten screens.
const MAX_CHUNKS: usize = 192;

/// All that a chunk's look depends on.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    column: i32,
    row: i32,
    /// Those that shine on it.
    lights: Vec<usize>,
    false_walls: Vec<Area>,
}

pub(super) struct Set {
    pub(super) scenery: Scenery,
    /// Draws the level's own art, if it has any.
    pub(super) painter: Option<Arc<Painter>>,
    /// The level's own player standing still, and the rows of that below their feet.
    pub(super) portrait: OnceCell<Option<(Canvas, i32)>>,
    /// Its own pictures of what the corner of the screen counts.
    pub(super) icons: RefCell<HashMap<Role, Option<Canvas>>>,
    /// Each with the tick on which it was last drawn.
    chunks: RefCell<HashMap<Key, (Canvas, u32)>>,
    props: OnceCell<Vec<Prop>>,
}

impl Set {
    pub(super) fn new(scenery: Scenery, painter: Option<Arc<Painter>>) -> Self {
        Self {
            scenery,
            painter,
            portrait: OnceCell::new(),
            icons: RefCell::default(),
            chunks: RefCell::default(),
            props: OnceCell::new(),
        }
    }

    /// A set only ever shows one level.
    pub(super) fn props(&self, plan: &Blueprint) -> &[Prop] {
        self.props.get_or_init(|| props(plan))
    }
}

impl Scene<'_> {
    /// Stone, clutter, pits, and the glow in and around light, on a part of the canvas.
    pub(super) fn draw_set(&self, canvas: &mut Canvas, clip: Rect) {
        let (zoom, now, clip) = (self.view.zoom, self.cues.now, clip.within(self.view.bounds()));
        let (x, y) = self.view.on_map((clip.x, clip.y));
        let window = Rect { x, y, ..clip };
        let side = CHUNK * zoom;
        let chunk_of = |x: i32, y: i32| (x.div_euclid(side), y.div_euclid(side));
        let (first, last) =
            (chunk_of(window.x, window.y), chunk_of(window.right() - 1, window.bottom() - 1));
        let shining: Vec<_> =
            self.lights_near(CHUNK + MARGIN).filter(|&(light, _)| self.shines(light)).collect();
        let mut chunks = self.set.chunks.borrow_mut();
        for (column, row) in pixels(Rect::spanning(first, last)) {
            if chunks.len() >= MAX_CHUNKS {
                let oldest = chunks.values().map(|&(_, drawn)| drawn).min();
                chunks.retain(|_, (_, drawn)| Some(*drawn) != oldest);
            }
            let (x, y) = self.view.shown((column * side, row * side));
            let reach = Rect::new(x, y, side, side).inset(-MARGIN * zoom, -MARGIN * zoom);
            let reaches = |part: Rect| part.width > 0 && part.height > 0;
            let lights = shining.iter().filter(|(_, area)| reaches(area.within(reach)));
            let lights = lights.map(|&(light, _)| light).collect();
            let is_close = |&wall: &Area| reaches(self.view.rect(wall).within(reach));
            let false_walls = self.false_walls().filter(is_close).collect();
            let key = Key { column, row, lights, false_walls };
            let (chunk, drawn) = chunks.entry(key).or_insert_with_key(|key| (self.chunk(key), now));
            *drawn = now;
            canvas.lay(chunk, chunk.bounds(), (x, y), zoom, clip);
        }
    }

    fn chunk(&self, Key { column, row, lights, false_walls }: &Key) -> Canvas {
        let view = self.view.zoomed(1).of(Rect::new(column * CHUNK, row * CHUNK, CHUNK, CHUNK));
        let (scene, bounds) = (Scene { view, ..*self }, view.bounds().inset(-MARGIN, -MARGIN));
        let solid = scene.wall_mask(bounds, false_walls);
        let boxes = lights.iter().map(|&light| view.rect(self.plan().lights[light].area));
        let lit = Mask::new(bounds, boxes).without(&solid);
        let near_light = lit.haze(7);
        let mut chunk = Canvas::new(CHUNK, CHUNK, [0; 4]);
        if self.painter().is_none() || !lights.is_empty() {
            scene.draw_air(&mut chunk, &solid, &lit, &near_light);
        }
        if self.painter().is_none() && !self.is_still {
            scene.draw_clutter(&mut chunk, &solid, &lit);
        }
        scene.draw_walls(&mut chunk, &solid, &lit, &near_light);
        // Drawing on a clear canvas has left colours multiplied by their alpha.
        for [colour @ .., alpha] in
            chunk.pixels.iter_mut().filter(|pixel| (1..255).contains(&pixel[3]))
        {
            *colour = colour.map(|part| (u16::from(part) * 255 / u16::from(*alpha)).min(255) as u8);
        }
        chunk
    }

    fn wall_mask(&self, bounds: Rect, false_walls: &[Area]) -> Mask {
        let (plan, left) = (self.plan(), -self.view.window.x);
        let mut near = self.view.area(MARGIN + 1);
        near.top = near.top.min(plan.rows as i32 * plan.tile - 1);
        let walls = plan.walls.iter().filter(|wall| wall.overlaps(near));
        let walls = walls.flat_map(|&wall| self.bare_parts(Subject::Wall, wall));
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
        let right = left + self.view.tiles(plan.columns);
        let sides = [
            Rect { width: left - bounds.x, ..bounds },
            Rect { x: right, width: bounds.right() - right, ..bounds },
        ];
        Mask::new(bounds, walls.chain(sides))
    }
}
