//! A puzzle with what is known of it: why it is lost, its dead squares, and which pushes lose.
//!
//! Each mark has a shape of its own as well as a colour.

use super::picture::{CAPTION_HEIGHT, captioned, framing, zoom_for};
use super::scene::PushScene;
use crate::colour::with_alpha;
use crate::graphics::close_up::RING;
use crate::sheets::CELL;
use crate::{Align, Canvas, Colour, LINE_HEIGHT, Rect, palette, text_width, wrap};
use levelproof_formats::Entry;
use levelproof_push::{Cause, CauseKind, Cell, Direction, Play, Push, Verdict};
use std::collections::HashSet;

const WINNING: Colour = [0x6e, 0xe7, 0xa8, 255];
const LOSING: Colour = [0xd9, 0x1f, 0x4e, 255];
const MARGIN: i32 = 6;
/// Marks are drawn twice as fine as the art, unless that would make a side longer than this.
const MAX_DOUBLED_SIDE: i32 = 4_000;

/// What a picture of a puzzle shows besides the level.
#[derive(Clone, Debug, Default)]
pub struct PushOverlay<'a> {
    /// The position to show in place of the start.
    pub play: Option<&'a Play>,
    /// Why that is lost.
    pub cause: Option<&'a Cause>,
    /// Words to go under the picture.
    pub note: String,
    /// The cells from which no crate reaches a target.
    pub dead_squares: Vec<Cell>,
    /// The pushes that can be made.
    pub pushes: Vec<Push>,
}

/// The outline and the sign of a push's arrow, in cells: along the push from the middle of what is
/// pushed, and across it. The editor draws the same.
pub mod push_arrow {
    /// Convex and clockwise.
    pub const OUTLINE: [[f32; 2]; 5] =
        [[0.33, -0.25], [0.70, -0.25], [0.96, 0.0], [0.70, 0.25], [0.33, 0.25]];
    /// How far along the middle of the sign is.
    pub const SIGN_AT: f32 = 0.57;
    /// The strokes of a sign, right and down from its middle.
    pub type Sign = [[[f32; 2]; 2]; 2];
    /// For a push that loses.
    pub const CROSS: Sign = [[[-0.11, -0.11], [0.11, 0.11]], [[-0.11, 0.11], [0.11, -0.11]]];
    /// For one that does not.
    pub const TICK: Sign = [[[-0.12, 0.01], [-0.04, 0.10]], [[-0.04, 0.10], [0.12, -0.10]]];
}

/// One puzzle under an overlay, with a key to its marks.
pub fn push_picture(entry: &Entry, overlay: &PushOverlay) -> Canvas {
    let mut scene = PushScene::of(entry);
    let mut count = entry.level.budget().map(|budget| format!("Budget {budget}"));
    if let Some(play) = overlay.play {
        scene.jump_to(play.clone());
        let budget = entry.level.budget().map(|budget| format!(" of {budget}"));
        count = Some(format!("Move {}{}", play.moves(), budget.unwrap_or_default()));
    }
    let plain = captioned(entry, &scene, framing(&scene), &count.unwrap_or_default(), None);
    let size = plain.bounds();
    let board = Rect { height: size.height - CAPTION_HEIGHT, ..size };
    let can_double = 2 * size.width.max(size.height) <= MAX_DOUBLED_SIDE;
    let zoom = zoom_for(size).max(1 + i32::from(can_double));
    let mut picture = scene.enlarge(&plain, board, board, zoom);
    let (left, top) = scene.origin(board, None);
    MarkPainter { canvas: &mut picture, origin: (left * zoom, top * zoom), zoom }.draw(overlay);

    let (footer, size) = (footer(overlay, size.width, zoom), picture.bounds());
    let mut page = Canvas::new(size.width, size.height + footer.bounds().height, palette::INK);
    page.paste(&picture, (0, 0));
    page.paste(&footer, (0, size.height));
    page
}

/// Draws on a board that is `zoom` times as large as the art.
struct MarkPainter<'a> {
    canvas: &'a mut Canvas,
    origin: (i32, i32),
    zoom: i32,
}

impl MarkPainter<'_> {
    fn draw(&mut self, overlay: &PushOverlay) {
        overlay.dead_squares.iter().for_each(|&at| self.dead_square(at));
        if let Some(cause) = overlay.cause {
            self.room(&cause.room);
            cause.related().for_each(|at| self.related(at));
            cause.subjects().iter().for_each(|&at| self.subject(at));
        }
        overlay.pushes.iter().for_each(|push| self.arrow(push.at, push.direction, push.verdict));
    }

    fn cell(&self, at: Cell) -> Rect {
        let side = CELL * self.zoom;
        let (x, y) = (at.column as i32 * side, at.row as i32 * side);
        Rect::new(self.origin.0 + x, self.origin.1 + y, side, side)
    }

    /// Lays colours over a cell by the column and row of each pixel of its art.
    fn pattern(&mut self, at: Cell, colour_at: impl Fn(i32, i32) -> Option<Colour>) {
        let (cell, zoom) = (self.cell(at), self.zoom);
        for (x, y) in (0..CELL).flat_map(|y| (0..CELL).map(move |x| (x, y))) {
            if let Some(colour) = colour_at(x, y) {
                self.canvas
                    .fill(Rect::new(cell.x + x * zoom, cell.y + y * zoom, zoom, zoom), colour);
            }
        }
    }

    fn dead_square(&mut self, at: Cell) {
        self.pattern(at, |x, y| {
            Some(with_alpha(palette::INK, if (x + y) % 4 == 0 { 150 } else { 50 }))
        });
    }

    /// Tinted, with a dotted edge.
    fn room(&mut self, cells: &[Cell]) {
        let inside: HashSet<_> = cells.iter().map(|it| (it.column as i32, it.row as i32)).collect();
        for &at in cells {
            let is_inside = |x: i32, y: i32| {
                inside.contains(&(
                    at.column as i32 + x.div_euclid(CELL),
                    at.row as i32 + y.div_euclid(CELL),
                ))
            };
            self.pattern(at, |x, y| {
                let around = Direction::ALL.map(Direction::offset);
                let is_edge = depth(x, y) == 0
                    && around.iter().any(|(across, down)| !is_inside(x + across, y + down));
                Some(match (is_edge, (x + y) / 2 % 2) {
                    (false, _) => with_alpha(RING, 70),
                    (true, 0) => palette::CREAM,
                    (true, _) => RING,
                })
            });
        }
    }

    /// A whole frame.
    fn subject(&mut self, at: Cell) {
        let (cell, zoom) = (self.cell(at), self.zoom);
        let half = (zoom + 1) / 2;
        let mut area = cell.inset(-zoom, -zoom);
        for (colour, width) in [(palette::CREAM, half), (RING, zoom + half), (palette::INK, half)] {
            let Rect { x, y, .. } = area;
            for edge in [
                Rect { height: width, ..area },
                Rect { width, ..area },
                Rect::new(x, area.bottom() - width, area.width, width),
                Rect::new(area.right() - width, y, width, area.height),
            ] {
                self.canvas.fill(edge, colour);
            }
            area = area.inset(width, width);
        }
    }

    /// Only the corners of one.
    fn related(&mut self, at: Cell) {
        self.pattern(at, |x, y| {
            let along = depth(x, x).max(depth(y, y));
            match (depth(x, y), along) {
                (0..=1, 0..=3) => Some(palette::CREAM),
                (0..=2, 0..=4) => Some(palette::INK),
                _ => None,
            }
        });
    }

    fn arrow(&mut self, at: Cell, direction: Direction, verdict: Verdict) {
        const EDGE: f32 = 0.045;
        const STROKE: f32 = 0.045;
        let (fill, edge, sign) = match verdict {
            Verdict::Beatable => (WINNING, palette::INK, Some((push_arrow::TICK, palette::INK))),
            Verdict::Unbeatable => (LOSING, palette::INK, Some((push_arrow::CROSS, [255; 4]))),
            Verdict::Unknown => (palette::DUSK, palette::CREAM, None),
        };
        let cell = self.cell(at);
        let (side, middle) = (cell.width, cell.centre());
        let (across, down) = direction.offset();
        let way = [across as f32, down as f32];
        for (x, y) in (-side..side).flat_map(|y| (-side..side).map(move |x| (x, y))) {
            let point = [x, y].map(|it| (it as f32 + 0.5) / side as f32);
            let turned =
                [point[0] * way[0] + point[1] * way[1], point[1] * way[0] - point[0] * way[1]];
            let inset = inset_in(&push_arrow::OUTLINE, turned);
            let in_sign = [0, 1].map(|axis| point[axis] - way[axis] * push_arrow::SIGN_AT);
            let is_inked = |sign: &push_arrow::Sign| {
                sign.iter().any(|&stroke| distance_to(stroke, in_sign) < STROKE)
            };
            let colour = match sign {
                _ if inset < 0.0 => continue,
                _ if inset < EDGE => edge,
                Some((sign, ink)) if is_inked(&sign) => ink,
                _ => fill,
            };
            self.canvas.fill(Rect::new(middle.0 + x, middle.1 + y, 1, 1), colour);
        }
    }
}

/// How far a pixel of a cell is from its edge.
fn depth(x: i32, y: i32) -> i32 {
    x.min(y).min(CELL - 1 - x).min(CELL - 1 - y)
}

/// How far inside a convex, clockwise outline a point is. It is negative outside.
fn inset_in(outline: &[[f32; 2]], [x, y]: [f32; 2]) -> f32 {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let from_edge = |(from, to): (&[f32; 2], &[f32; 2])| {
        let (across, down) = (to[0] - from[0], to[1] - from[1]);
        (across * (y - from[1]) - down * (x - from[0])) / (across * across + down * down).sqrt()
    };
    edges.map(from_edge).fold(f32::MAX, f32::min)
}

fn distance_to([from, to]: [[f32; 2]; 2], [x, y]: [f32; 2]) -> f32 {
    let (across, down, x, y) = (to[0] - from[0], to[1] - from[1], x - from[0], y - from[1]);
    let share = ((x * across + y * down) / (across * across + down * down)).clamp(0.0, 1.0);
    ((x - share * across).powi(2) + (y - share * down).powi(2)).sqrt()
}

/// Draws a sample of a mark in the cell at the marker's origin.
type Sample = fn(&mut MarkPainter);

fn key(overlay: &PushOverlay) -> Vec<(String, Sample)> {
    const CORNER: Cell = Cell { column: 0, row: 0 };
    fn arrow(marker: &mut MarkPainter, verdict: Verdict) {
        // An arrow is about half a cell across, and this one should fill the cell.
        let side = CELL * marker.zoom;
        marker.zoom += marker.zoom / 2;
        let larger = CELL * marker.zoom;
        marker.origin.0 -= larger * 5 / 6;
        marker.origin.1 -= (larger - side) / 2;
        marker.arrow(CORNER, Direction::Right, verdict);
    }
    let arrows: [(Verdict, [&str; 2], Sample); 3] = [
        (Verdict::Unbeatable, ["push loses", "pushes lose"], |it| arrow(it, Verdict::Unbeatable)),
        (Verdict::Beatable, ["can still win"; 2], |it| arrow(it, Verdict::Beatable)),
        (Verdict::Unknown, ["not known"; 2], |it| arrow(it, Verdict::Unknown)),
    ];
    let mut key = Vec::<(String, Sample)>::new();
    for (verdict, words, sample) in arrows {
        let count = overlay.pushes.iter().filter(|push| push.verdict == verdict).count();
        key.extend(
            (count > 0).then(|| (format!("{count} {}", words[usize::from(count > 1)]), sample)),
        );
    }
    if !overlay.dead_squares.is_empty() {
        key.push(("dead square".into(), |marker| {
            marker.canvas.fill(marker.cell(CORNER), palette::MIST);
            marker.dead_square(CORNER);
        }));
    }
    if let Some(cause) = overlay.cause {
        if !cause.subjects().is_empty() {
            key.push(("the cause".into(), |marker| marker.subject(CORNER)));
        }
        if cause.related().next().is_some() {
            key.push(("also involved".into(), |marker| marker.related(CORNER)));
        }
        if !cause.room.is_empty() {
            let name = match cause.kind {
                CauseKind::Corral => "closed off",
                CauseKind::ShutIn => "where the player can walk",
                _ if cause.crates.len() == 1 => "where it can go",
                _ => "where they can go",
            };
            key.push((name.into(), |marker| marker.room(&[CORNER])));
        }
    }
    key
}

/// The key and the note. `width` is in pixels of the art.
fn footer(overlay: &PushOverlay, width: i32, zoom: i32) -> Canvas {
    const PITCH: i32 = CELL + 4;
    // Words as large as the art's would take up more of the page than a small level does.
    let text_zoom = zoom.min(2);
    let [width, margin] = [width, MARGIN].map(|length| length * zoom / text_zoom);
    let (key, note) = (key(overlay), wrap(&overlay.note, width - 2 * margin));
    let note = if overlay.note.is_empty() { &[] } else { &note[..] };
    let (mut x, mut y) = (margin, note.len() as i32 * LINE_HEIGHT + MARGIN);
    let mut places = Vec::new();
    for (name, _) in &key {
        let length = PITCH + text_width(name);
        if x > margin && x + length > width - margin {
            (x, y) = (margin, y + PITCH);
        }
        places.push((x, y));
        x += length + 2 * MARGIN;
    }
    let mut words = Canvas::new(width, y + if key.is_empty() { 0 } else { PITCH }, palette::INK);
    for (row, line) in (0..).zip(note) {
        words.text(line, (margin, 2 + row * LINE_HEIGHT), Align::Left, palette::CREAM);
    }
    for ((name, _), (x, y)) in key.iter().zip(&places) {
        words.text(name, (x + PITCH, y + 2), Align::Left, palette::MIST);
    }
    let mut footer = words.enlarged(text_zoom);
    for ((_, sample), (x, y)) in key.iter().zip(places) {
        let origin = (x * text_zoom, y * text_zoom);
        sample(&mut MarkPainter { canvas: &mut footer, origin, zoom: text_zoom });
    }
    footer
}
