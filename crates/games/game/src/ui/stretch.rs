//! Makes a screen's buttons large enough for fingers, without the screen knowing.
//!
//! A screen draws itself at one size. Rows of pixels are then added inside each row of buttons that
//! is too low, by repeating the plainest row there, so that frames grow and words stay whole.

use super::button::{Button, ButtonStyle};
use levelproof_render::{Canvas, Rect};

/// Between buttons that have had to close up.
const GAP: i32 = 1;

/// A screen's lower picture and buttons, as they are shown.
pub(crate) struct StretchedScreen {
    /// The part of the screen's own canvas that is shown.
    source: Rect,
    bands: Vec<Band>,
    /// From the stretched screen's top left.
    pub(crate) buttons: Vec<Button>,
}

/// Some rows of the screen's own canvas, and how many are added among them.
struct Band {
    top: i32,
    /// The first row past it.
    end: i32,
    added: i32,
}

impl StretchedScreen {
    /// No button has a side under `min_side`, if its row has the room.
    pub(crate) fn new(source: Rect, mut buttons: Vec<Button>, min_side: i32) -> Self {
        let is_key = |button: &Button| button.style == ButtonStyle::Key;
        let keys: Vec<_> = buttons.iter().filter(|it| is_key(it)).map(|it| it.area).collect();
        let grid = keys.iter().any(|key| key.width < min_side).then(|| Grid::new(&keys, min_side));
        let is_in_grid = |button: &Button| grid.is_some() && is_key(button);

        let others = buttons.iter().filter(|button| !is_in_grid(button));
        let mut needs: Vec<_> = others.map(|button| (button.area, min_side)).collect();
        needs.extend(grid.as_ref().map(|grid| (grid.area, grid.height())));
        let mut stretched = Self { source, bands: bands_for(source, &needs), buttons: Vec::new() };

        // Each row is kept in order from the left.
        let mut rows: Vec<Vec<&mut Rect>> = Vec::new();
        let mut key_count = 0;
        for button in &mut buttons {
            if let Some(grid) = grid.as_ref().filter(|_| is_key(button)) {
                button.area = grid.cell(key_count, stretched.map_rect(grid.area));
                key_count += 1;
                continue;
            }
            let area = &mut button.area;
            *area = stretched.map_rect(*area);
            match rows.iter_mut().find(|row| (row[0].y, row[0].height) == (area.y, area.height)) {
                Some(row) => row.insert(row.partition_point(|other| other.x < area.x), area),
                None => rows.push(vec![area]),
            }
        }
        rows.into_iter().for_each(|row| widen(row, min_side, source.width));
        stretched.buttons = buttons;
        stretched
    }

    pub(crate) fn size(&self) -> Rect {
        self.map_rect(self.source)
    }

    fn map_rect(&self, area: Rect) -> Rect {
        let moved = |y: i32| {
            let above = self.bands.iter().filter(|band| band.end <= y);
            y - self.source.y + above.map(|band| band.added).sum::<i32>()
        };
        let y = moved(area.y);
        Rect::new(area.x - self.source.x, y, area.width, moved(area.bottom()) - y)
    }

    /// Lays the screen's own canvas over another, without the buttons.
    pub(crate) fn draw(&self, own: &Canvas, canvas: &mut Canvas, (x, mut y): (i32, i32)) {
        let mut repeats = Vec::new();
        for &Band { top, end, added } in &self.bands {
            // Half go above any words beside the buttons, and half below.
            let middle = (top + end) / 2;
            repeats.push((plainest(own, top..=middle), added / 2));
            repeats.push((plainest(own, (middle..end).rev()), added - added / 2));
        }
        for row in self.source.y..self.source.bottom() {
            let added = repeats.iter().filter(|(plain, _)| *plain == row).map(|(_, count)| count);
            for _ in 0..=added.sum::<i32>() {
                canvas.overlay(own, Rect { y: row, height: 1, ..self.source }, (x, y));
                y += 1;
            }
        }
    }
}

/// The first of the rows whose colour changes least often from side to side.
fn plainest(canvas: &Canvas, rows: impl Iterator<Item = i32>) -> i32 {
    let size = canvas.bounds();
    let changes = |&y: &i32| {
        (1..size.width).filter(|&x| canvas.pixel(x, y) != canvas.pixel(x - 1, y)).count()
    };
    rows.filter(|y| (0..size.height).contains(y)).min_by_key(changes).unwrap_or(0)
}

/// Cuts the screen into bands at the top and bottom of every area, and adds to the tallest band of
/// each area what that lacks of the height that it needs.
fn bands_for(source: Rect, needs: &[(Rect, i32)]) -> Vec<Band> {
    let is_edge = |y: &i32| needs.iter().any(|(area, _)| [area.y, area.bottom()].contains(y));
    let edges: Vec<_> = (source.y..=source.bottom()).filter(is_edge).collect();
    let mut bands: Vec<_> =
        edges.windows(2).map(|pair| Band { top: pair[0], end: pair[1], added: 0 }).collect();
    for &(area, height) in needs {
        let is_inside = |band: &Band| band.top >= area.y && band.end <= area.bottom();
        let added: i32 = bands.iter().filter(|band| is_inside(band)).map(|band| band.added).sum();
        let inside = bands.iter_mut().filter(|band| is_inside(band));
        if let Some(band) = inside.max_by_key(|band| band.end - band.top) {
            band.added += (height - area.height - added).max(0);
        }
    }
    bands.retain(|band| band.added > 0);
    bands
}

/// Widens a row's narrow buttons at the cost of the gaps, and then of its widest buttons.
fn widen(row: Vec<&mut Rect>, min_side: i32, room: i32) {
    if row.iter().all(|area| area.width >= min_side) {
        return;
    }
    let (left, right) = (row[0].x, row[row.len() - 1].right());
    let mut gaps: Vec<_> = row.windows(2).map(|pair| pair[1].x - pair[0].right()).collect();
    let mut widths: Vec<_> = row.iter().map(|area| area.width.max(min_side)).collect();
    let mut excess = gaps.iter().chain(&widths).sum::<i32>() - (right - left);
    for (lengths, shortest) in [(&mut gaps, 2 * GAP), (&mut widths, min_side)] {
        while excess > 0
            && let Some(longest) = lengths.iter_mut().max().filter(|it| **it > shortest)
        {
            *longest -= 1;
            excess -= 1;
        }
    }
    let mut x = (left - excess / 2).min(room - (right - left + excess)).max(0);
    for ((area, width), gap) in row.into_iter().zip(widths).zip(gaps.into_iter().chain([0])) {
        (area.x, area.width) = (x, width);
        x += width + gap;
    }
}

/// Letter keys, in as many rows as it takes.
struct Grid {
    /// What they covered before.
    area: Rect,
    columns: i32,
    rows: i32,
    min_side: i32,
}

impl Grid {
    fn new(keys: &[Rect], min_side: i32) -> Self {
        let area = keys.iter().copied().reduce(Rect::hull).unwrap_or_default();
        let most_columns = ((area.width + GAP) / (min_side + GAP)).max(1) as usize;
        let rows = keys.len().div_ceil(most_columns);
        Self { area, columns: keys.len().div_ceil(rows) as i32, rows: rows as i32, min_side }
    }

    fn height(&self) -> i32 {
        self.rows * (self.min_side + GAP) - GAP
    }

    fn cell(&self, index: i32, room: Rect) -> Rect {
        let (across, down) = ((room.width + GAP) / self.columns, (room.height + GAP) / self.rows);
        let left = room.x + (room.width + GAP - across * self.columns) / 2;
        let (column, row) = (index % self.columns, index / self.columns);
        Rect::new(left + column * across, room.y + row * down, across - GAP, down - GAP)
    }
}

/// The part of a clear canvas that has been drawn on.
pub(crate) fn drawn_part(canvas: &Canvas) -> Option<Rect> {
    let size = canvas.bounds();
    let row = |y: i32| {
        let mut drawn = (0..size.width).filter(|&x| canvas.pixel(x, y)[3] > 0);
        let first = drawn.next()?;
        Some(Rect::spanning((first, y), (drawn.next_back().unwrap_or(first), y)))
    };
    (0..size.height).filter_map(row).reduce(Rect::hull)
}
