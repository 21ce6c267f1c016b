//! Roofs a site, and draws it as a map.

use super::site::{Column, Ground, Site, Spot};

/// The rows of a map, with a wall at each side.
pub(super) struct Map {
    pub(super) rows: Vec<String>,
    /// The height of the first row.
    top: i32,
}

impl Map {
    pub(super) fn of(site: &mut Site) -> Self {
        let roofs = roofs(site);
        let (sizes, columns) = (site.sizes, &site.columns);
        let lowest = |column: &Column| match column.ground {
            Ground::Spikes(y) => y,
            _ => column.level - 2,
        };
        let bottom = columns.iter().map(lowest).min().unwrap_or(0) - 2;
        // Nobody may climb out through a shaft, and run over the top.
        let movement = sizes.movement;
        let air_leap = movement.air_jump_speed.unwrap_or(movement.jump_speed);
        let air_rise =
            levelproof_platform::Movement { jump_speed: air_leap, ..movement }.jump_height();
        let escape = sizes.clear + i32::from(movement.air_jumps) * (air_rise / sizes.tile + 1);
        let peak = columns.iter().map(|column| column.peak).max().unwrap_or(0);
        let top = roofs.iter().copied().fold(peak + escape, i32::max) + 1;

        let mark = |x: usize, y: i32| {
            let column = &columns[x];
            let air = if column.is_lit { 'L' } else { '.' };
            let is_open = column.is_lit && column.roof.is_none();
            site.marks.get(&(x as i32, y)).copied().unwrap_or(match column.ground {
                _ if column.shaft.is_some_and(|floor| y >= floor) => 'L',
                _ if y >= roofs[x] && !is_open => '#',
                Ground::Floor if y < column.level => '#',
                Ground::Spikes(bed) if y < bed => '#',
                Ground::Spikes(bed) if y == bed => '^',
                _ => air,
            })
        };
        let row = |y| format!("#{}#", (0..columns.len()).map(|x| mark(x, y)).collect::<String>());
        Self { rows: (bottom..=top).rev().map(row).collect(), top }
    }

    /// A spot's column and row.
    pub(super) fn cell(&self, (x, y): Spot) -> (i32, i32) {
        (x + 1, self.top - y)
    }
}

/// Each room gets a vault that clears every jump, rounded at its ends and ribbed here and there.
fn roofs(site: &mut Site) -> Vec<i32> {
    let (clear, pad) = (site.sizes.clear, site.sizes.pad);
    let mut roofs = Vec::new();
    for room in 0..site.rooms.len() {
        let span = site.rooms[room].columns.clone();
        let (height, rib) = (site.between(1, 2), site.between(2 * pad, 3 * pad));
        let columns = &*site.span(span);
        let first = columns.iter().position(|column| column.roof.is_none()).unwrap_or(0);
        for (index, column) in columns.iter().enumerate() {
            let near =
                index.saturating_sub(pad as usize)..columns.len().min(index + pad as usize + 1);
            let peak = columns[near].iter().map(|column| column.peak).max().unwrap_or(0);
            let along = index.saturating_sub(first) as i32 % rib;
            let arch = along.min(rib - along).min((columns.len() - 1 - index) as i32);
            roofs.push(column.roof.unwrap_or(peak + clear + arch.min(height)));
        }
    }
    roofs
}
