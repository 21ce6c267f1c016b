//! Folds a site into storeys. Each is moved, and mirrored if it runs leftward, to where it fits.
//! Here too `y` grows upward, and every cell that is not listed is wall.

use super::scene::Vertical;
use super::shaft::{Course, Joint};
use super::site::{Ground, Piece, Room, Site, Spot};
use std::collections::BTreeMap;

/// The most by which a passage may be drawn out, in pads, to bring a shaft clear of other rooms.
const LONGEST_LEAD: i32 = 60;
/// The tallest shaft, in heights of a room, when the seed chose it and when the strip did.
const TALLEST_CHOSEN: i32 = 5;
const TALLEST_ASKED: i32 = 30;

/// A box of cells. All four edges are inside it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub(super) left: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
    pub(super) top: i32,
}

impl Bounds {
    /// The least box around some cells. With none, it is the cell at the origin.
    pub(super) fn around(spots: impl IntoIterator<Item = Spot>) -> Self {
        let cell = |(x, y)| Self { left: x, right: x, bottom: y, top: y };
        let hull = |one: Self, other: Self| Self {
            left: one.left.min(other.left),
            right: one.right.max(other.right),
            bottom: one.bottom.min(other.bottom),
            top: one.top.max(other.top),
        };
        spots.into_iter().map(cell).reduce(hull).unwrap_or(cell((0, 0)))
    }

    pub(super) fn grown(self, by: i32) -> Self {
        let Self { left, right, bottom, top } = self;
        Self { left: left - by, right: right + by, bottom: bottom - by, top: top + by }
    }

    pub(super) fn spots(self) -> impl Iterator<Item = Spot> {
        (self.left..=self.right).flat_map(move |x| (self.bottom..=self.top).map(move |y| (x, y)))
    }

    /// Whether there is no room for a wall between the two.
    fn touches(self, other: Self) -> bool {
        self.left <= other.right + 1
            && other.left <= self.right + 1
            && self.bottom <= other.top + 1
            && other.bottom <= self.top + 1
    }
}

/// Where a part's own coordinates lie in the plot.
#[derive(Clone, Copy)]
struct Placement {
    /// Where its `(0, 0)` goes.
    origin: Spot,
    heading: i32,
}

impl Placement {
    /// The one that puts a part's cell `own` at `spot`.
    fn taking(own: Spot, spot: Spot, heading: i32) -> Self {
        Self { origin: (spot.0 - heading * own.0, spot.1 - own.1), heading }
    }

    fn spot(self, (x, y): Spot) -> Spot {
        (self.origin.0 + self.heading * x, self.origin.1 + y)
    }

    fn bounds(self, own: Bounds) -> Bounds {
        Bounds::around([(own.left, own.bottom), (own.right, own.top)].map(|it| self.spot(it)))
    }
}

/// A room's contents, in its own coordinates or in the plot's.
#[derive(Default)]
pub(super) struct Part {
    /// All but walls.
    pub(super) cells: BTreeMap<Spot, char>,
    pub(super) pieces: Vec<(Spot, Piece)>,
    /// The top cells of each light that could come from the sky.
    pub(super) skylights: Vec<Vec<Spot>>,
    /// The spikes of each bed that could be an open pit.
    pub(super) pits: Vec<Vec<Spot>>,
    pub(super) secret: Option<Bounds>,
}

pub(super) struct PlacedRoom {
    pub(super) title: &'static str,
    pub(super) remarks: Vec<String>,
    pub(super) area: Bounds,
    /// 1 if it is crossed to the right, and -1 if to the left.
    pub(super) heading: i32,
    pub(super) part: Part,
}

#[derive(Default)]
pub(super) struct Plot {
    pub(super) rooms: Vec<PlacedRoom>,
    pub(super) bays: Vec<Spot>,
    pub(super) refuges: Vec<Spot>,
    /// The boxes that later rooms must keep a wall away from. The newest is last.
    taken: Vec<Bounds>,
}

/// Rooms in a row. All storeys but the last end with the doorway of a shaft.
struct Storey {
    rooms: Vec<(Room, Part)>,
    /// Its first and last cells underfoot.
    entry: Spot,
    exit: Spot,
    bounds: Vec<Bounds>,
}

impl Plot {
    /// `None` if some storey finds no place.
    pub(super) fn of(site: &mut Site, mut heading: i32) -> Option<Self> {
        let mut plot = Self::default();
        let mut storeys = storeys(site).into_iter().peekable();
        let mut placement = Placement { origin: (0, 0), heading };
        while let Some(storey) = storeys.next() {
            plot.taken.extend(storey.bounds.iter().map(|&own| placement.bounds(own)));
            let is_here = |spot: &&Spot| (storey.entry.0..=storey.exit.0).contains(&spot.0);
            plot.bays.extend(site.bays.iter().filter(is_here).map(|&it| placement.spot(it)));
            plot.refuges.extend(site.refuges.iter().filter(is_here).map(|&it| placement.spot(it)));
            let mouth = Placement::taking((-1, 0), placement.spot(storey.exit), heading);
            let joint = storey.rooms.last().and_then(|(room, _)| room.joint.clone());
            for (room, part) in storey.rooms {
                plot.add(room, part, placement);
            }
            let Some((joint, next)) = joint.zip(storeys.peek()) else { break };
            let course = plot.course(&joint, mouth, next)?;
            plot.taken.extend(joint.bounds(course).into_iter().map(|own| mouth.bounds(own)));
            let part = joint.build(course, &mut site.legend, &mut site.rng);
            let shaft = plot.rooms.last_mut()?;
            shaft.area = mouth.bounds(joint.well(course));
            shaft.title = joint.title(course, &mut site.rng);
            shaft.remarks.push(joint.remark(course));
            shaft.part.take(part, mouth);
            heading *= if joint.turns { -1 } else { 1 };
            placement = Placement::taking(next.entry, mouth.spot(joint.exit(course)), heading);
        }
        Some(plot)
    }

    fn add(&mut self, Room { title, remarks, .. }: Room, own: Part, placement: Placement) {
        let mut part = Part::default();
        part.take(own, placement);
        let area = Bounds::around(part.cells.keys().copied());
        self.rooms.push(PlacedRoom { title, remarks, area, heading: placement.heading, part });
    }

    /// The shortest shaft that leaves room for itself and for the next storey.
    fn course(&self, joint: &Joint, mouth: Placement, next: &Storey) -> Option<Course> {
        let (pad, step) = (joint.sizes.pad, joint.step());
        let tallest =
            joint.sizes.clear * if joint.is_asked { TALLEST_ASKED } else { TALLEST_CHOSEN };
        let leads = 0..=if joint.is_asked { LONGEST_LEAD } else { 2 };
        let heights = joint.least_steps..=(tallest / step).max(joint.least_steps);
        let mut courses = leads.flat_map(|lead| {
            let heights = heights.clone();
            joint.ways.iter().flat_map(move |&way| {
                let sign = if way == Vertical::Up { 1 } else { -1 };
                heights
                    .clone()
                    .map(move |steps| Course { lead: lead * pad, rise: sign * steps * step })
            })
        });
        courses.find(|&course| self.has_room(joint, course, mouth, next))
    }

    fn has_room(&self, joint: &Joint, course: Course, mouth: Placement, next: &Storey) -> bool {
        let heading = if joint.turns { -mouth.heading } else { mouth.heading };
        let onward = Placement::taking(next.entry, mouth.spot(joint.exit(course)), heading);
        let shaft: Vec<_> = joint.bounds(course).into_iter().map(|it| mouth.bounds(it)).collect();
        let rooms: Vec<_> = next.bounds.iter().map(|&it| onward.bounds(it)).collect();
        let are_apart = |some: &[Bounds], others: &[Bounds]| {
            some.iter().all(|one| others.iter().all(|&other| !one.touches(other)))
        };
        // The shaft is meant to touch the doorway before it, and its well the room after it.
        let (earlier, doorway) = self.taken.split_at(self.taken.len() - 1);
        let (well, beside) = shaft.split_at(1);
        let secret = joint.secret(course).map(|it| mouth.bounds(it));
        are_apart(&shaft, earlier)
            && are_apart(secret.as_slice(), doorway)
            && are_apart(&rooms, &self.taken)
            && are_apart(&rooms, beside)
            && are_apart(&rooms[1..], well)
    }
}

impl Part {
    fn take(&mut self, other: Self, placement: Placement) {
        let moved = |spots: Vec<Spot>| spots.into_iter().map(|it| placement.spot(it)).collect();
        self.cells.extend(other.cells.into_iter().map(|(spot, mark)| (placement.spot(spot), mark)));
        self.pieces.extend(other.pieces.into_iter().map(|(spot, it)| (placement.spot(spot), it)));
        self.skylights.extend(other.skylights.into_iter().map(moved));
        self.pits.extend(other.pits.into_iter().map(moved));
        self.secret = other.secret.map(|own| placement.bounds(own)).or(self.secret);
    }

    /// A room of a site, under a vault.
    fn of(site: &mut Site, room: &Room) -> Self {
        let mut part = Self { secret: room.secret, ..Self::default() };
        let (mut lights, mut beds) = (Vec::new(), Vec::new());
        for (x, vault) in room.columns.clone().zip(vault(site, room)) {
            let column = site.columns[x as usize];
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
            if let Some(floor) = column.shaft {
                let top = floor + room.sizes.clear;
                part.cells.extend((floor..=top).map(|y| ((x, y), 'L')));
                lights.push((x, top));
            } else if column.is_lit && column.roof.is_none() {
                lights.push((x, roof - 1));
            }
        }
        let marks = site.marks.range((room.columns.start, i32::MIN)..(room.columns.end, i32::MIN));
        part.cells.extend(marks);
        part.cells.retain(|_, mark| *mark != '#');
        let pieces = site.pieces.iter().filter(|((x, _), _)| room.columns.contains(x));
        part.pieces = pieces.cloned().collect();
        let runs = |spots: Vec<Spot>| {
            spots.chunk_by(|one, next| one.0 + 1 == next.0).map(<[_]>::to_vec).collect()
        };
        Self { skylights: runs(lights), pits: runs(beds), ..part }
    }
}

fn storeys(site: &mut Site) -> Vec<Storey> {
    let rooms = std::mem::take(&mut site.rooms);
    let storey = |rooms: &[Room]| {
        let underfoot = |x: i32| (x, site.columns[x as usize].level);
        let entry = underfoot(rooms[0].columns.start);
        let exit = underfoot(rooms[rooms.len() - 1].columns.end - 1);
        let rooms: Vec<_> = rooms.iter().map(|room| (room.clone(), Part::of(site, room))).collect();
        let bounds = rooms.iter().map(|(_, it)| Bounds::around(it.cells.keys().copied())).collect();
        Storey { rooms, entry, exit, bounds }
    };
    rooms.split_inclusive(|room| room.joint.is_some()).map(storey).collect()
}

/// The roof of each column: one that clears every jump, rounded at its ends and ribbed here and there.
fn vault(site: &mut Site, room: &Room) -> Vec<i32> {
    let (clear, pad) = (room.sizes.clear, room.sizes.pad);
    let (height, rib) = (site.between(1, 2), site.between(2 * pad, 4 * pad));
    let columns = &*site.span(room.columns.clone());
    let first = columns.iter().position(|column| column.roof.is_none()).unwrap_or(0);
    let roof = |index: usize| {
        let near = index.saturating_sub(pad as usize)..columns.len().min(index + pad as usize + 1);
        let peak = columns[near].iter().map(|column| column.peak).max().unwrap_or(0);
        let along = index.saturating_sub(first) as i32 % rib;
        // A rib would cut into a light, and hide some of it from a Watcher.
        let from_rib = if columns[index].is_lit { height } else { along.min(rib - along) };
        let arch = from_rib.min((columns.len() - 1 - index) as i32);
        peak + clear + arch.min(height)
    };
    (0..columns.len()).map(roof).collect()
}
