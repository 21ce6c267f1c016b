//! Clockwork beetles, and the evening's moths. One that can be stomped is smooth, and any other has
//! spines.

use super::PropInstance;
use crate::colour::with_alpha;
use crate::geometry::Pixel;
use crate::graphics::shapes::around;
use crate::platform::draw::renderer::Renderer;
use crate::platform::draw::world::Sun;
use crate::platform::model::{PieceEvent, Prop};
use crate::platform::screen::TILE;
use crate::platform::sprites::{ALARM, ROSE, Sprite};
use crate::{Canvas, Rect, palette};
use levelproof_formats::Scenery;
use levelproof_platform::{Area, Blueprint};

/// The ticks for which a beaten one lies flat.
const FLAT: f32 = 30.0;

/// In pixels of art: the sprite's cell, of which the beetle takes about a tile.
const CELL: (i32, i32) = (24, 32);
/// The side of the smallest beetle that a thin box gets, which can still be made out.
const SMALLEST: i32 = 12;

/// The beetles that stand for one enemy. Each keeps its shape, so a long box has a row of them.
struct Swarm {
    size: (i32, i32),
    feet: Vec<Pixel>,
}

impl Swarm {
    fn filling(rect: Rect, zoom: i32) -> Self {
        let (short, long) = (rect.width.min(rect.height), rect.width.max(rect.height));
        let is_wide = rect.width >= rect.height;
        // A beetle is wider than it is tall.
        let pitch = (if is_wide { short * 3 / 2 } else { short }).max(SMALLEST * zoom);
        let count = ((long + pitch / 2) / pitch).max(1);
        // Resizing spoils pixel art, so it is only for a box of quite another size.
        let side = match long / count {
            side if (side / zoom - TILE).abs() <= 3 => TILE * zoom,
            side => side.max(TILE / 4),
        };
        let along =
            |halves: i32| (i64::from(long) * i64::from(halves) / i64::from(2 * count)) as i32;
        let foot = |index: i32| match is_wide {
            true => (rect.x + along(2 * index + 1), rect.bottom()),
            false => (rect.centre().0, rect.bottom() - along(2 * index)),
        };
        let size = (CELL.0 * side / TILE, CELL.1 * side / TILE);
        Self { size, feet: (0..count).map(foot).collect() }
    }
}

/// Whether it keeps to one height, and begins on something.
fn walks(blueprint: &Blueprint, props: &[Prop], index: usize) -> bool {
    let area = blueprint.pieces[index].area;
    let under = Area { top: area.bottom, bottom: area.bottom + blueprint.tile / 8, ..area };
    let blocks = blueprint.pieces.iter().zip(props).filter(|(_, prop)| prop.kind.is_block());
    let platforms = blueprint.platforms.iter().map(|platform| platform.area);
    let mut ground =
        blueprint.walls.iter().copied().chain(platforms).chain(blocks.map(|(it, _)| it.area));
    props[index].path.iter().all(|&(_, y)| y == area.top) && ground.any(|it| it.overlaps(under))
}

/// Whether an enemy is drawn as a moth, as any that flies in the evening is.
pub(crate) fn is_moth(
    blueprint: &Blueprint,
    props: &[Prop],
    index: usize,
    scenery: Scenery,
) -> bool {
    Sun::of(scenery).is_some() && !walks(blueprint, props, index)
}

impl Renderer<'_> {
    pub(crate) fn draw_enemy(&self, canvas: &mut Canvas, instance: &PropInstance) {
        let (rect, zoom) = (instance.rect, self.view.zoom);
        let Swarm { size: (width, height), feet } = Swarm::filling(rect, zoom);
        if instance.look.is_used {
            let age = self.since(PieceEvent::Used, instance);
            let flat = self.sprite(Sprite::FLAT_ENEMY).sized(width, height);
            let opacity = (2.0 - 2.0 * age / FLAT).clamp(0.0, 1.0) * 255.0;
            return feet
                .iter()
                .for_each(|&foot| flat.with_opacity(opacity as u8).stand(canvas, foot));
        }
        let step =
            instance.look.area.left - self.level.look(instance.index, &self.states[0]).area.left;
        let faces_left = match instance.prop.path.get(1) {
            _ if step != 0 => step < 0,
            Some(&(x, _)) if x != instance.piece.area.left => x < instance.piece.area.left,
            _ => self.level.body(self.state()).centre().0 < instance.look.area.centre().0,
        };
        let spines = i32::from(instance.piece.values.get("stomp").is_none());
        let beetle = Sprite::ENEMY.variant(4 * spines);
        let sprite = match walks(self.blueprint(), self.props(), instance.index) {
            true if instance.prop.path.len() < 2 => beetle,
            true => beetle.variant(self.frame(instance, 8, 2)),
            false if self.has_low_sun() => {
                Sprite::MOTH.variant(2 * spines + self.frame(instance, 7, 2))
            }
            false => beetle.variant(2 + self.frame(instance, 3, 2)),
        };
        let squash = (1.0 - self.since(PieceEvent::Launched, instance) / 12.0).max(0.0) * 0.4;
        let height = height - (height as f32 * squash) as i32;
        if !self.is_still && !instance.look.is_away {
            canvas.halo(rect.centre(), 18, zoom, with_alpha(ALARM, 60));
        }
        let beetle = self.sprite(sprite).sized(width, height);
        let opacity = if instance.look.is_away { 60 } else { 255 };
        let beetle = beetle.with_opacity(opacity).flipped(faces_left);
        feet.iter().for_each(|&foot| beetle.stand(canvas, foot));
    }

    /// The way that something goes, through the middles of some boxes.
    pub(crate) fn draw_patrol(&self, canvas: &mut Canvas, stops: &[Rect]) {
        for leg in stops.windows(2) {
            canvas.dotted_line(leg[0].centre(), leg[1].centre(), 1, ROSE);
            canvas.blend_rect(around(leg[1].centre(), 2), palette::INK);
            canvas.blend_rect(around(leg[1].centre(), 1), ROSE);
        }
        stops.last().into_iter().for_each(|&end| canvas.dashed_box(end, ROSE));
    }
}
