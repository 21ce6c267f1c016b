//! A map's two sketches, drawn alike so that only their differences stand out.

use super::{GREEN, RED, colour_of};
use crate::baseline::changes::Change;
use crate::results::thumbnail::{EMPTY, PARTS, Thumbnail};
use levelproof_render::{Canvas, Colour, Rect, palette};

pub const KEY: &str = "The gold line is a win, and the cells that differ have a blue frame. \
                       The start is the white figure, and the goal is green.";

/// In cells: the least that is shown around a change, and the most.
const MIN_VIEW: [i32; 2] = [36, 18];
const LARGEST_VIEW: [i32; 2] = [96, 48];
/// In pixels.
const LARGEST_CELL: i32 = 40;
const TALLEST_PANEL: i32 = 480;

const BLUE: Colour = [0x4c, 0xc9, 0xf0, 255];
const WOOD: Colour = [0xc8, 0x8f, 0x52, 255];
const VIOLET: Colour = [0xc7, 0x7d, 0xff, 255];

struct Grid {
    size: [i32; 2],
    marks: Vec<char>,
}

impl Grid {
    fn of(sketch: &Thumbnail) -> Option<Self> {
        Some(Self { marks: sketch.marks()?, size: sketch.size()?.map(|it| it as i32) })
    }

    fn mark(&self, [column, row]: [i32; 2]) -> Option<char> {
        let is_inside = (0..self.size[0]).contains(&column) && (0..self.size[1]).contains(&row);
        is_inside.then(|| self.marks[(row * self.size[0] + column) as usize])
    }
}

/// The part of the map that is drawn.
struct View {
    /// In cells.
    cells: Rect,
    /// A cell's side, in pixels.
    side: i32,
}

impl View {
    /// As much as fits of `places`, the first of which matter most.
    fn around(places: &[[i32; 2]], size: [i32; 2], room: i32) -> Self {
        const BORDER: i32 = 6;
        let first = places.first().copied().unwrap_or_default();
        let (mut low, mut high) = (first, first);
        for place in places {
            let [least, most] = [i32::min, i32::max];
            let (wider_low, wider_high) = (
                [0, 1].map(|it| least(low[it], place[it])),
                [0, 1].map(|it| most(high[it], place[it])),
            );
            if (0..2)
                .all(|axis| wider_high[axis] - wider_low[axis] + 2 * BORDER < LARGEST_VIEW[axis])
            {
                (low, high) = (wider_low, wider_high);
            }
        }
        let [(x, width), (y, height)] = [0, 1].map(|axis| {
            let wanted = if places.is_empty() {
                LARGEST_VIEW[axis]
            } else {
                high[axis] - low[axis] + 2 * BORDER + 1
            };
            let length = wanted.max(MIN_VIEW[axis]).min(size[axis]);
            (((low[axis] + high[axis] + 1 - length) / 2).clamp(0, size[axis] - length), length)
        });
        // Two panels are easiest to compare side by side.
        let beside = (room - 2 * LARGEST_CELL) / 2 / width;
        let side = if beside >= 16 { beside } else { room / width };
        Self {
            cells: Rect::new(x, y, width, height),
            side: side.min(TALLEST_PANEL / height).min(LARGEST_CELL),
        }
    }

    fn cell(&self, [column, row]: [i32; 2]) -> Rect {
        Rect::new(
            (column - self.cells.x) * self.side,
            (row - self.cells.y) * self.side,
            self.side,
            self.side,
        )
    }

    fn each_cell(&self) -> impl Iterator<Item = [i32; 2]> {
        let cells = self.cells;
        (cells.y..cells.bottom())
            .flat_map(move |row| (cells.x..cells.right()).map(move |column| [column, row]))
    }
}

/// The earlier map, if there is one, and today's. `room` is their width in pixels.
pub fn panels(
    before: Option<&Thumbnail>,
    after: &Thumbnail,
    changes: &[Change],
    room: i32,
) -> [Option<Canvas>; 2] {
    let (old, Some(new)) = (before.and_then(Grid::of), Grid::of(after)) else {
        return [None, None];
    };
    let size = [0, 1].map(|axis| new.size[axis].max(old.as_ref().map_or(0, |it| it.size[axis])));
    // With a column or row inserted, all after it would seem to differ.
    let comparable = old.as_ref().filter(|old| old.size == new.size);
    let differs =
        |cell: &[i32; 2]| comparable.is_some_and(|old| old.mark(*cell) != new.mark(*cell));
    let whole = View { cells: Rect::new(0, 0, new.size[0], new.size[1]), side: 1 };
    let cell_of = |change: &Change| Some(change.at?.map(|it| it.min(1 << 20) as i32));
    let places: Vec<_> =
        changes.iter().filter_map(cell_of).chain(whole.each_cell().filter(differs)).collect();
    let view = View::around(&places, size, room);

    let panel = |grid: &Grid, sketch: &Thumbnail| {
        let mut canvas =
            Canvas::new(view.cells.width * view.side, view.cells.height * view.side, palette::INK);
        for cell in view.each_cell() {
            grid.mark(cell).inspect(|&mark| draw_mark(&mut canvas, view.cell(cell), mark));
        }
        view.each_cell().filter(differs).for_each(|cell| frame(&mut canvas, view.cell(cell), BLUE));
        draw_path(&mut canvas, &view, sketch);
        canvas
    };
    let mut today = panel(&new, after);
    let pins: Vec<_> = changes.iter().filter_map(|it| Some((cell_of(it)?, it.effect))).collect();
    // The worst is drawn last, and so stays on top.
    for &(place, effect) in pins.iter().rev() {
        let (cell, colour) = (view.cell(place), colour_of(effect));
        let numbers = (1..).zip(&pins).filter(|(_, pin)| pin.0 == place);
        let label: Vec<_> = numbers.map(|(number, _): (u32, _)| number.to_string()).collect();
        let above = if cell.y >= 30 { cell.y - 30 } else { cell.bottom() + 6 };
        frame(&mut today, cell.inset(-4, -4), colour);
        today.headline(&label.join(","), (cell.centre().0, above), 2, colour);
    }
    [old.as_ref().zip(before).map(|(grid, sketch)| panel(grid, sketch)), Some(today)]
}

fn frame(canvas: &mut Canvas, area: Rect, colour: Colour) {
    const THICKNESS: i32 = 2;
    canvas.fill(Rect { height: THICKNESS, ..area }, colour);
    canvas.fill(Rect { width: THICKNESS, ..area }, colour);
    canvas.fill(Rect { y: area.bottom() - THICKNESS, height: THICKNESS, ..area }, colour);
    canvas.fill(Rect { x: area.right() - THICKNESS, width: THICKNESS, ..area }, colour);
}

fn draw_mark(canvas: &mut Canvas, cell: Rect, mark: char) {
    // Each shape says whether it holds a point, from -1 to 1 across and down the cell.
    let disc = |x: f32, y: f32| x.hypot(y) < 0.65;
    let (colour, holds): (Colour, &dyn Fn(f32, f32) -> bool) = match mark {
        EMPTY => (palette::NIGHT, &|_, _| false),
        '#' => (palette::DUSK_LIGHT, &|_, _| true),
        'u' => (palette::DUSK_LIGHT, &|x, y| x + y > 0.0),
        'd' => (palette::DUSK_LIGHT, &|x, y| y > x),
        '%' => (WOOD, &|x, y| (x > 0.0) == (y > 0.0)),
        '=' => (WOOD, &|_, y| y < -0.4),
        'H' => (WOOD, &|x, y| x.abs() < 0.7 && (x.abs() > 0.45 || (y.abs() - 0.5).abs() < 0.15)),
        '$' => (WOOD, &|x, y| x.abs().max(y.abs()) < 0.75),
        '*' => (GREEN, &|x, y| x.abs().max(y.abs()) < 0.75),
        'o' => (GREEN, &|x, y| (0.35..0.6).contains(&x.hypot(y))),
        'X' => (GREEN, &|x, y| x.abs() < 0.65 && (y > -0.2 || x.hypot(y + 0.2) < 0.65)),
        'C' => (GREEN, &|x, y| (-0.5..-0.3).contains(&x) || (-0.5..0.5).contains(&x) && y < 0.0),
        '^' | 'T' => (RED, &|x, y| (x.abs() - 0.5).abs() * 3.0 - 0.5 < y),
        't' => (RED, &|x, y| (x.abs() - 0.5).abs() * 1.5 + 0.3 < y),
        'e' => (RED, &disc),
        '@' => (palette::CREAM, &|x, y| x.hypot(y + 0.45) < 0.35 || x.abs() < 0.45 && y > 0.0),
        'p' => (palette::GOLD, &|x, y| x.abs() + y.abs() < 0.5),
        'k' => (VIOLET, &|x, y| x.abs() + y.abs() < 0.7),
        'L' => (VIOLET, &|x, y| x.abs() < 0.75 && x.hypot(y) > 0.25),
        '~' => ([0x2b, 0x4c, 0x8c, 255], &|_, _| true),
        'l' => ([0x4a, 0x42, 0x4a, 255], &|_, _| true),
        '?' => (palette::DUSK, &|x, y| (x > 0.0) == (y > 0.0)),
        _ => (palette::EMBER, &disc),
    };
    canvas.fill(cell, palette::NIGHT);
    let across = |pixel: i32| (2 * pixel + 1) as f32 / cell.width as f32 - 1.0;
    for (x, y) in (0..cell.height).flat_map(|y| (0..cell.width).map(move |x| (x, y))) {
        if holds(across(x), across(y)) {
            canvas.fill(Rect::new(cell.x + x, cell.y + y, 1, 1), colour);
        }
    }
}

fn draw_path(canvas: &mut Canvas, view: &View, sketch: &Thumbnail) {
    /// In pixels. A longer leg is a respawn or a portal, far out of view.
    const LONGEST: i64 = 20_000;
    let origin = [view.cells.x, view.cells.y];
    let pixel = |point: [i32; 2]| {
        [0, 1].map(|axis| {
            i64::from(point[axis] - origin[axis] * PARTS) * i64::from(view.side) / i64::from(PARTS)
        })
    };
    let points: Vec<_> = sketch.path().into_iter().map(pixel).collect();
    let Rect { width, height, .. } = canvas.bounds();
    for leg in points.windows(2) {
        let [across, down] = [0, 1].map(|axis| leg[1][axis] - leg[0][axis]);
        let steps = across.abs().max(down.abs()).max(1);
        for step in (0..=steps).take_while(|_| steps <= LONGEST) {
            let (x, y) = (leg[0][0] + across * step / steps, leg[0][1] + down * step / steps);
            if (0..width.into()).contains(&x) && (0..height.into()).contains(&y) {
                canvas.fill(Rect::new(x as i32 - 1, y as i32 - 1, 3, 3), palette::GOLD);
            }
        }
    }
}
