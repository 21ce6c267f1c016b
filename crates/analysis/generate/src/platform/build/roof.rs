//! Turns a room's columns into cells, under a vaulted roof.

use super::builder::{Ground, Room, RowBuilder};
use super::contents::Contents;
use super::geometry::Point;

/// The cells and pieces of a room, in the row's coordinates.
pub(super) fn room_contents(builder: &mut RowBuilder, room: &Room) -> Contents {
    let mut part = Contents { secret: room.secret, ..Contents::default() };
    let (mut lights, mut beds) = (Vec::new(), Vec::new());
    for (x, vault) in room.columns.clone().zip(vault(builder, room)) {
        let column = builder.columns[x as usize];
        let (air, roof) = (if column.is_lit { 'L' } else { '.' }, column.roof.unwrap_or(vault));
        let lowest = match column.ground {
            Ground::Floor => column.level,
            Ground::Spikes(bed) | Ground::Pit(bed) => bed,
        };
        part.cells.extend((lowest..roof).map(|y| ((x, y), air)));
        if column.ground != Ground::Floor {
            part.cells.insert((x, lowest), '^');
        }
        if let Ground::Pit(bed) = column.ground {
            beds.push((x, bed));
        }
        if let Some(floor) = column.light_shaft {
            let top = floor + room.sizes.headroom;
            part.cells.extend((floor..=top).map(|y| ((x, y), 'L')));
            lights.push((x, top));
        } else if column.is_lit && column.roof.is_none() {
            lights.push((x, roof - 1));
        }
    }
    let marks = builder.marks.range((room.columns.start, i32::MIN)..(room.columns.end, i32::MIN));
    part.cells.extend(marks);
    part.cells.retain(|_, mark| *mark != '#');
    let pieces = builder.pieces.iter().filter(|((x, _), _)| room.columns.contains(x));
    part.pieces = pieces.cloned().collect();
    let runs = |points: Vec<Point>| {
        points.chunk_by(|one, next| one.0 + 1 == next.0).map(<[_]>::to_vec).collect()
    };
    Contents { skylights: runs(lights), pits: runs(beds), ..part }
}

/// The roof of each column: one that clears every jump, rounded at its ends and ribbed here and
/// there.
fn vault(builder: &mut RowBuilder, room: &Room) -> Vec<i32> {
    let (headroom, runway) = (room.sizes.headroom, room.sizes.runway);
    let (height, rib) = (builder.between(1, 2), builder.between(2 * runway, 4 * runway));
    let columns = &*builder.span(room.columns.clone());
    let first = columns.iter().position(|column| column.roof.is_none()).unwrap_or(0);
    let roof = |index: usize| {
        let near =
            index.saturating_sub(runway as usize)..columns.len().min(index + runway as usize + 1);
        let peak = columns[near].iter().map(|column| column.peak).max().unwrap_or(0);
        let along = index.saturating_sub(first) as i32 % rib;
        // A rib would cut into a light, and hide some of it from a Watcher.
        let from_rib = if columns[index].is_lit { height } else { along.min(rib - along) };
        let arch = from_rib.min((columns.len() - 1 - index) as i32);
        peak + headroom + arch.min(height)
    };
    (0..columns.len()).map(roof).collect()
}
