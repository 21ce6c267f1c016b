//! Heatmaps: how often something happened, as colour over a level's picture.

use super::font::{Align, LINE_HEIGHT, text_width};
use crate::{Canvas, Colour, Rect, palette};

/// From least to most. Each is lighter than the last, so the order survives greyscale.
const RAMP: [[u8; 3]; 7] = [
    [0x5a, 0x5c, 0xe8],
    [0x9c, 0x52, 0xe0],
    [0xdc, 0x4c, 0xa8],
    [0xfa, 0x64, 0x62],
    [0xff, 0x96, 0x3c],
    [0xff, 0xce, 0x48],
    [0xff, 0xfa, 0xc0],
];
/// Laid over the level first, so that its sunlight is not taken for heat.
const VEIL: Colour = [0x12, 0x0e, 0x1e, 80];

/// What a heatmap shows.
#[derive(Clone, Debug, Default)]
pub struct Heat {
    /// Columns and rows of a grid, each with a count.
    pub spots: Vec<[usize; 3]>,
    /// How many of the grid's squares lie along a tile.
    pub squares_per_tile: usize,
    /// How far each spot reaches, in tiles.
    pub radius: f32,
    /// What is counted, such as `deaths in a cell`.
    pub unit: &'static str,
    /// A few words at each of some cells. One that would cover an earlier one is dropped.
    pub labels: Vec<([usize; 2], String)>,
}

impl Heat {
    fn most(&self) -> usize {
        self.spots.iter().map(|spot| spot[2]).max().unwrap_or(0)
    }

    /// The step of the ramp for a count. The greatest has the last, and a square root keeps it
    /// from drowning the rest.
    fn step(count: usize, most: usize) -> usize {
        let (last, range) = (RAMP.len() - 1, most.saturating_sub(1));
        let share = if range == 0 { 1.0 } else { count.saturating_sub(1) as f32 / range as f32 };
        (share.sqrt() * last as f32).round() as usize
    }

    /// `origin` is the pixel of the map's top left corner, and `tile` is in pixels.
    pub(crate) fn draw(&self, canvas: &mut Canvas, origin: (i32, i32), tile: i32) {
        let (bounds, most) = (canvas.bounds(), self.most());
        canvas.fill(bounds, VEIL);
        let (pitch, radius) =
            (tile as f32 / self.squares_per_tile.max(1) as f32, self.radius * tile as f32);
        // For each pixel, how nearly it is at the middle of a spot, and the step of the one that
        // shows.
        let mut field = vec![(0.0_f32, 0); canvas.pixels.len()];
        for &[column, row, count] in &self.spots {
            let middle = |index: usize, origin: i32| origin as f32 + (index as f32 + 0.5) * pitch;
            let (x, y, reach) =
                (middle(column, origin.0), middle(row, origin.1), radius as i32 + 1);
            let around = Rect::new(x as i32, y as i32, 1, 1).inset(-reach, -reach).within(bounds);
            let step = Self::step(count, most);
            for down in around.y..around.bottom() {
                for across in around.x..around.right() {
                    let distance = (across as f32 + 0.5 - x).hypot(down as f32 + 0.5 - y);
                    let nearness = 1.0 - distance / radius;
                    if nearness > 0.0 {
                        // A spot cools toward its rim, so that a hot one has a halo.
                        let cooled = (step as f32 * (2.0 * nearness).min(1.0)).round() as usize;
                        let pixel = &mut field[(down * bounds.width + across) as usize];
                        *pixel = (pixel.0.max(nearness), pixel.1.max(cooled));
                    }
                }
            }
        }
        for (index, &(nearness, step)) in (0..).zip(&field).filter(|(_, pixel)| pixel.0 > 0.0) {
            let ([red, green, blue], alpha) = (RAMP[step], if nearness < 0.25 { 110 } else { 230 });
            let pixel = Rect::new(index % bounds.width, index / bounds.width, 1, 1);
            canvas.fill(pixel, [red, green, blue, alpha]);
        }
    }

    /// Each pixel of a label is a square of `zoom`.
    pub(crate) fn draw_labels(
        &self,
        canvas: &mut Canvas,
        origin: (i32, i32),
        tile: i32,
        zoom: i32,
    ) {
        let (bounds, mut taken) = (canvas.bounds(), Vec::<Rect>::new());
        for &([column, row], ref text) in &self.labels {
            let (x, top) =
                (origin.0 + column as i32 * tile + tile / 2, origin.1 + row as i32 * tile);
            let mut label = Canvas::new(text_width(text) + 6, LINE_HEIGHT, palette::CREAM);
            label.text(text, (3, 0), Align::Left, palette::INK);
            let label = label.enlarged(zoom);
            let Rect { width, height, .. } = label.bounds();
            let left = (x - width / 2).min(bounds.width - width).max(0);
            let area = Rect::new(left, (top - height - 2 * zoom).max(0), width, height);
            let is_clear = |other: &Rect| other.within(area).is_empty();
            if bounds.contains((x, top)) && taken.iter().all(is_clear) {
                canvas.fill(Rect::new(x, area.bottom(), zoom, 4 * zoom), palette::CREAM);
                canvas.paste(&label, (area.x, area.y));
                taken.push(area);
            }
        }
    }

    /// The picture, with a key to the colours beneath it.
    pub(crate) fn keyed(&self, picture: &Canvas, zoom: i32) -> Canvas {
        const SWATCH: i32 = 7;
        let (size, most) = (picture.bounds(), self.most());
        let mut key = Canvas::new(size.width / zoom, LINE_HEIGHT + 4, palette::INK);
        let mut x = 6;
        if most > 1 {
            key.text("1", (x, 1), Align::Left, palette::CREAM);
            x += 8;
        }
        for &[red, green, blue] in &RAMP[Self::step(1, most)..] {
            key.fill(Rect::new(x, 3, SWATCH, 8), [red, green, blue, 255]);
            x += SWATCH;
        }
        key.text(&format!("{most} {}", self.unit), (x + 4, 1), Align::Left, palette::CREAM);
        let key = key.enlarged(zoom);
        let height = size.height + if most > 0 { key.bounds().height } else { 0 };
        let mut page = Canvas::new(size.width, height, palette::INK);
        page.paste(picture, (0, 0));
        page.paste(&key, (0, size.height));
        page
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spot_has_the_colour_of_its_count_and_leaves_other_cells_alone() {
        let spots = vec![[0, 0, 1], [2, 0, 9], [900, 900, 5]];
        let heat = Heat { spots, squares_per_tile: 1, radius: 0.5, ..Heat::default() };
        let mut canvas = Canvas::new(40, 10, palette::INK);
        heat.draw(&mut canvas, (0, 0), 10);
        let [cool, none, hot] = [5, 15, 25].map(|x| canvas.pixel(x, 5));
        assert!(cool[2] > 200 && cool[0] < 100 && hot[0] > 220 && hot[1] > 220);
        assert_eq!(none, canvas.pixel(35, 5));
    }
}
