//! Levels for tests and benchmarks: from rows of marks, and at random.

pub mod outlines;
pub mod pieces;
pub mod scripts;

use fastrand::Rng;
use levelproof_platform::{
    Area, Blueprint, Cell, Level, Light, Limits, Movement, Platform, PlatformKind,
};
use std::time::Duration;

pub type Map = Vec<Vec<char>>;

pub fn limits() -> Limits {
    Limits::new(Duration::from_secs(600))
}

pub fn blueprint(map: &Map, movement: Movement) -> Blueprint {
    let mut blueprint = Blueprint::new(map[0].len(), map.len(), movement);
    for column in 0..blueprint.columns {
        let mut is_lit = false;
        for (row, marks) in map.iter().enumerate() {
            let (cell, mark) = (Cell { column, row }, marks[column]);
            let area = Area::of_cell(cell, blueprint.tile);
            match mark {
                '#' => blueprint.walls.push(area),
                '^' => blueprint.spikes.push(Area { top: area.centre().1, ..area }),
                '=' => blueprint.platforms.push(Platform { area, kind: PlatformKind::OneWay }),
                '+' => blueprint.platforms.push(Platform { area, kind: PlatformKind::Light }),
                'H' => blueprint.ladders.push(area),
                '@' => blueprint.start = cell,
                'P' => blueprint.checkpoints.push(cell),
                'X' => blueprint.exits.push(area),
                _ => {}
            }
            is_lit = mark == 'L' || is_lit && !"#.".contains(mark);
            blueprint.lights.extend(is_lit.then_some(Light { area, name: None, pulse: None }));
        }
    }
    blueprint
}

pub fn level(map: &Map, movement: Movement) -> Option<Level> {
    Level::new(blueprint(map, movement)).ok()
}

pub fn drawn(map: &Map) -> String {
    map.iter().map(|row| String::from_iter(row) + "\n").collect()
}

/// Two shores with hard things between: pits, towers, spikes, ceilings and odd blocks.
pub fn random_map(random: &mut Rng, columns: usize, rows: usize, has_light: bool) -> Map {
    let mut map = vec![vec!['.'; columns]; rows];
    let mut column = 0;
    while column < columns {
        let is_shore = column == 0 || column + 3 > columns;
        let width = if column == 0 { 2 } else { random.usize(1..=columns / 2) };
        let (height, is_spiked) = (
            random.usize(usize::from(is_shore)..=(rows - 3).min(4)),
            !is_shore && random.u8(..4) == 0,
        );
        let height = if !is_shore && random.bool() { 0 } else { height };
        let end = (column + width).min(if is_shore { columns } else { columns - 2 });
        map[rows - height..].iter_mut().for_each(|row| row[column..end].fill('#'));
        map[rows - height - 1][column..end].fill(if is_spiked && height > 0 { '^' } else { '.' });
        column = end;
    }
    for _ in 0..random.usize(..8) {
        let (row, column) = (random.usize(..rows), random.usize(2..columns - 1));
        let mark = random
            .choice(if has_light { "###=^++P" } else { "####=^P" }.chars().collect::<Vec<_>>())
            .unwrap();
        let length = if mark == 'P' { 1 } else { random.usize(1..4) };
        map[row][column..columns - 1].iter_mut().take(length).for_each(|cell| *cell = mark);
    }
    for _ in 0..random.usize(..3) * usize::from(has_light) {
        let (first, width) = (random.usize(..columns), random.usize(1..5));
        map.iter_mut()
            .flat_map(|row| row.iter_mut().skip(first).take(width))
            .filter(|cell| **cell == '.')
            .for_each(|cell| *cell = 'L');
    }
    for (column, mark) in [(0, '@'), (columns - 1, 'X')] {
        let ground = (1..rows).find(|&row| map[row][column] == '#').unwrap_or(rows);
        map[ground - 1][column] = mark;
    }
    map
}

/// Changes one tile at a time until `is_beatable` flips, and gives the maps on either side of that.
pub fn across_the_line(
    random: &mut Rng,
    mut map: Map,
    mut is_beatable: impl FnMut(&Map) -> Option<bool>,
) -> Option<[Map; 2]> {
    let at_first = is_beatable(&map)?;
    for _ in 0..40 {
        let (row, column) = (random.usize(..map.len()), random.usize(1..map[0].len() - 1));
        let mut changed = map.clone();
        changed[row][column] =
            if map[row][column] == '.' { random.choice(['#', '#', '^']).unwrap() } else { '.' };
        match is_beatable(&changed) {
            Some(now) if now != at_first => {
                return Some(if now { [changed, map] } else { [map, changed] });
            }
            Some(_) => map = changed,
            None => {}
        }
    }
    None
}
