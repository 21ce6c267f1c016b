//! Makes a screen's buttons large enough for fingers, without the screen knowing.
//!
//! A screen draws itself at one size. Rows of pixels are then added inside each row of buttons that
//! is too low, by repeating the plainest row there, so that frames grow and words stay whole.

use super::{Button, Shape};
use levelproof_render::{Canvas, Rect};
use std::collections::BTreeMap;

/// Between buttons that have had to close up.
const GAP: i32 = 1;

/// A screen's lower picture and buttons, as they are shown.
pub(super) struct Sheet {
    /// The part of the screen's own canvas that is shown.
    source: Rect,
    /// The rows added between each first row and the row past the last.
    added: BTreeMap<(i32, i32), i32>,
    /// From the sheet's top left.
    pub(super) buttons: Vec<Button>,
}

impl Sheet {
    /// No button has a side under `least`, if its row has the room.
    pub(super) fn new(source: Rect, mut buttons: Vec<Button>, least: i32) -> Self {
        let is_key = |button: &Button| button.shape == Shape::Key;
        let keys: Vec<_> = buttons.iter().filter(|it| is_key(it)).map(|it| it.area).collect();
        let grid = keys.iter().any(|key| key.width < least).then(|| Grid::new(&keys, least));
        let is_in_grid = |button: &Button| grid.is_some() && is_key(button);

        let others = buttons.iter().filter(|button| !is_in_grid(button));
        let mut needs: Vec<_> = others.map(|button| (button.area, least)).collect();
        needs.extend(grid.as_ref().map(|grid| (grid.area, grid.height())));
        let mut sheet = Self { source, added: rows_to_add(needs), buttons: Vec::new() };

        let mut rows: BTreeMap<_, Vec<&mut Rect>> = BTreeMap::new();
        let mut key_count = 0;
        for button in &mut buttons {
            if let Some(grid) = grid.as_ref().filter(|_| is_key(button)) {
                button.area = grid.cell(key_count, sheet.stretched(grid.area));
                key_count += 1;
            } else {
                button.area = sheet.stretched(button.area);
                rows.entry((button.area.y, button.area.height)).or_default().push(&mut button.area);
            }
        }
        rows.into_values().for_each(|row| widen(row, least, source.width));
        sheet.buttons = buttons;
        sheet
    }

    pub(super) fn size(&self) -> Rect {
        self.stretched(self.source)
    }

    fn stretched(&self, area: Rect) -> Rect {
        let moved = |y: i32| {
            let above = self.added.iter().filter(|((_, end), _)| *end <= y);
            y - self.source.y + above.map(|(_, count)| count).sum::<i32>()
        };
        let y = moved(area.y);
        Rect::new(area.x - self.source.x, y, area.width, moved(area.bottom()) - y)
    }

    /// Lays the screen's own canvas over another, without the buttons.
    pub(super) fn draw(&self, own: &Canvas, canvas: &mut Canvas, (x, mut y): (i32, i32)) {
        let mut repeats = BTreeMap::new();
        for (&(top, end), &count) in &self.added {
            // Half go above any words beside the buttons, and half below.
            let middle = (top + end) / 2;
            *repeats.entry(plainest(own, top..=middle)).or_insert(0) += count / 2;
            *repeats.entry(plainest(own, (middle..end).rev())).or_insert(0) += count - count / 2;
        }
        for row in self.source.y..self.source.bottom() {
            for _ in 0..=repeats.get(&row).copied().unwrap_or(0) {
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
fn rows_to_add(mut needs: Vec<(Rect, i32)>) -> BTreeMap<(i32, i32), i32> {
    let mut edges: Vec<_> = needs.iter().flat_map(|(area, _)| [area.y, area.bottom()]).collect();
    edges.sort_unstable();
    edges.dedup();
    needs.sort_by_key(|(area, _)| area.height);
    let mut added = BTreeMap::new();
    for (area, height) in needs {
        let bands = edges.windows(2).map(|pair| (pair[0], pair[1]));
        let inside = bands.filter(|&(top, end)| top >= area.y && end <= area.bottom());
        let has = area.height + inside.clone().filter_map(|band| added.get(&band)).sum::<i32>();
        if let Some(band) = inside.max_by_key(|(top, end)| end - top).filter(|_| has < height) {
            *added.entry(band).or_insert(0) += height - has;
        }
    }
    added
}

/// Widens a row's narrow buttons at the cost of the gaps, and then of its widest buttons.
fn widen(mut row: Vec<&mut Rect>, least: i32, room: i32) {
    if row.iter().all(|area| area.width >= least) {
        return;
    }
    row.sort_by_key(|area| area.x);
    let (left, right) = (row[0].x, row[row.len() - 1].right());
    let mut gaps: Vec<_> = row.windows(2).map(|pair| pair[1].x - pair[0].right()).collect();
    let mut widths: Vec<_> = row.iter().map(|area| area.width.max(least)).collect();
    let mut excess = gaps.iter().chain(&widths).sum::<i32>() - (right - left);
    for (lengths, shortest) in [(&mut gaps, 2 * GAP), (&mut widths, least)] {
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
    least: i32,
}

impl Grid {
    fn new(keys: &[Rect], least: i32) -> Self {
        let area = keys.iter().copied().reduce(around).unwrap_or_default();
        let most_columns = ((area.width + GAP) / (least + GAP)).max(1) as usize;
        let rows = keys.len().div_ceil(most_columns);
        Self { area, columns: keys.len().div_ceil(rows) as i32, rows: rows as i32, least }
    }

    fn height(&self) -> i32 {
        self.rows * (self.least + GAP) - GAP
    }

    fn cell(&self, index: i32, room: Rect) -> Rect {
        let (across, down) = ((room.width + GAP) / self.columns, (room.height + GAP) / self.rows);
        let left = room.x + (room.width + GAP - across * self.columns) / 2;
        let (column, row) = (index % self.columns, index / self.columns);
        Rect::new(left + column * across, room.y + row * down, across - GAP, down - GAP)
    }
}

/// The least rectangle that holds two.
pub(super) fn around(one: Rect, other: Rect) -> Rect {
    let (x, y) = (one.x.min(other.x), one.y.min(other.y));
    Rect::new(x, y, one.right().max(other.right()) - x, one.bottom().max(other.bottom()) - y)
}

/// The part of a clear canvas that has been drawn on.
pub(super) fn drawn_part(canvas: &Canvas) -> Option<Rect> {
    let size = canvas.bounds();
    let row = |y: i32| {
        let mut drawn = (0..size.width).filter(|&x| canvas.pixel(x, y)[3] > 0);
        let first = drawn.next()?;
        Some(Rect::spanning((first, y), (drawn.next_back().unwrap_or(first), y)))
    };
    (0..size.height).filter_map(row).reduce(around)
}
