//! Folds the row of rooms into storeys. Each is moved, and mirrored if it runs leftward, to where
//! it fits. `y` grows upward, and every cell that is not listed is wall.

use super::builder::{Room, RowBuilder};
use super::contents::Contents;
use super::geometry::{Bounds, Point, Transform};
use super::roof::room_contents;
use super::shaft::{PendingShaft, ShaftPath};
use crate::platform::room_spec::Vertical;

/// The most by which a passage may be drawn out, in runways, to bring a shaft clear of other rooms.
const MAX_PASSAGE: i32 = 60;
/// The tallest shaft, in heights of a room, when the seed chose it and when the strip did.
const MAX_HEIGHT_IF_CHOSEN: i32 = 5;
const MAX_HEIGHT_IF_ASKED: i32 = 30;

pub(crate) struct PlacedRoom {
    pub(crate) title: &'static str,
    pub(crate) comments: Vec<String>,
    pub(crate) area: Bounds,
    /// 1 if it is crossed to the right, and -1 if to the left.
    pub(crate) heading: i32,
    pub(crate) part: Contents,
}

/// Every room in its final place.
#[derive(Default)]
pub(crate) struct FloorPlan {
    pub(crate) rooms: Vec<PlacedRoom>,
    pub(crate) bays: Vec<Point>,
    pub(crate) refuges: Vec<Point>,
    /// The boxes that later rooms must keep a wall away from. The newest is last.
    taken: Vec<Bounds>,
}

/// Rooms in a row. All storeys but the last end with the doorway of a shaft.
struct Storey {
    rooms: Vec<(Room, Contents)>,
    /// Its first and last cells underfoot.
    entry: Point,
    exit: Point,
    bounds: Vec<Bounds>,
}

impl FloorPlan {
    /// Places the storeys one after another. `None` if one of them finds no place.
    pub(crate) fn of(builder: &mut RowBuilder, mut heading: i32) -> Option<Self> {
        let mut floor_plan = Self::default();
        let mut storeys = storeys(builder).into_iter().peekable();
        let mut transform = Transform { origin: (0, 0), heading };
        while let Some(storey) = storeys.next() {
            floor_plan.taken.extend(storey.bounds.iter().map(|&own| transform.bounds(own)));
            let is_here = |point: &&Point| (storey.entry.0..=storey.exit.0).contains(&point.0);
            floor_plan
                .bays
                .extend(builder.bays.iter().filter(is_here).map(|&it| transform.point(it)));
            floor_plan
                .refuges
                .extend(builder.refuges.iter().filter(is_here).map(|&it| transform.point(it)));
            let mouth = Transform::mapping((-1, 0), transform.point(storey.exit), heading);
            let pending = storey.rooms.last().and_then(|(room, _)| room.pending_shaft.clone());
            for (room, part) in storey.rooms {
                floor_plan.add(room, part, transform);
            }
            let Some((pending, next)) = pending.zip(storeys.peek()) else { break };
            let path = floor_plan.find_path(&pending, mouth, next)?;
            floor_plan.taken.extend(pending.bounds(path).into_iter().map(|own| mouth.bounds(own)));
            let part = pending.build(path, &mut builder.legend, &mut builder.rng);
            let shaft = floor_plan.rooms.last_mut()?;
            shaft.area = mouth.bounds(pending.well(path));
            shaft.title = pending.title(path, &mut builder.rng);
            shaft.comments.push(pending.comment(path));
            shaft.part.merge(part, mouth);
            heading *= if pending.turns { -1 } else { 1 };
            transform = Transform::mapping(next.entry, mouth.point(pending.exit(path)), heading);
        }
        Some(floor_plan)
    }

    fn add(&mut self, Room { title, comments, .. }: Room, own: Contents, transform: Transform) {
        let mut part = Contents::default();
        part.merge(own, transform);
        let area = Bounds::around(part.cells.keys().copied());
        self.rooms.push(PlacedRoom { title, comments, area, heading: transform.heading, part });
    }

    /// The shortest shaft that leaves room for itself and for the next storey.
    fn find_path(
        &self,
        pending: &PendingShaft,
        mouth: Transform,
        next: &Storey,
    ) -> Option<ShaftPath> {
        let (runway, step) = (pending.sizes.runway, pending.step());
        let tallest = pending.sizes.headroom
            * if pending.is_asked { MAX_HEIGHT_IF_ASKED } else { MAX_HEIGHT_IF_CHOSEN };
        let leads = 0..=if pending.is_asked { MAX_PASSAGE } else { 2 };
        let heights = pending.min_steps..=(tallest / step).max(pending.min_steps);
        let mut paths = leads.flat_map(|passage_length| {
            let heights = heights.clone();
            pending.ways.iter().flat_map(move |&way| {
                let sign = if way == Vertical::Up { 1 } else { -1 };
                heights.clone().map(move |steps| ShaftPath {
                    passage_length: passage_length * runway,
                    rise: sign * steps * step,
                })
            })
        });
        paths.find(|&path| self.has_room(pending, path, mouth, next))
    }

    fn has_room(
        &self,
        pending: &PendingShaft,
        path: ShaftPath,
        mouth: Transform,
        next: &Storey,
    ) -> bool {
        let heading = if pending.turns { -mouth.heading } else { mouth.heading };
        let onward = Transform::mapping(next.entry, mouth.point(pending.exit(path)), heading);
        let shaft: Vec<_> = pending.bounds(path).into_iter().map(|it| mouth.bounds(it)).collect();
        let rooms: Vec<_> = next.bounds.iter().map(|&it| onward.bounds(it)).collect();
        let are_apart = |some: &[Bounds], others: &[Bounds]| {
            some.iter().all(|one| others.iter().all(|&other| !one.touches(other)))
        };
        // The shaft is meant to touch the doorway before it, and its well the room after it.
        let (earlier, doorway) = self.taken.split_at(self.taken.len() - 1);
        let (well, beside) = shaft.split_at(1);
        let secret = pending.secret(path).map(|it| mouth.bounds(it));
        are_apart(&shaft, earlier)
            && are_apart(secret.as_slice(), doorway)
            && are_apart(&rooms, &self.taken)
            && are_apart(&rooms, beside)
            && are_apart(&rooms[1..], well)
    }
}

fn storeys(builder: &mut RowBuilder) -> Vec<Storey> {
    let rooms = std::mem::take(&mut builder.rooms);
    let storey = |rooms: &[Room]| {
        let underfoot = |x: i32| (x, builder.columns[x as usize].level);
        let entry = underfoot(rooms[0].columns.start);
        let exit = underfoot(rooms[rooms.len() - 1].columns.end - 1);
        let rooms: Vec<_> =
            rooms.iter().map(|room| (room.clone(), room_contents(builder, room))).collect();
        let bounds = rooms.iter().map(|(_, it)| Bounds::around(it.cells.keys().copied())).collect();
        Storey { rooms, entry, exit, bounds }
    };
    rooms.split_inclusive(|room| room.pending_shaft.is_some()).map(storey).collect()
}
