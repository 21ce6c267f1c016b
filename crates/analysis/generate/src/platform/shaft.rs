//! The shafts that join one storey to the next. A shaft's own coordinates begin just past the
//! doorway that leads to it, so that is at `(-1, 0)`. Each can be climbed both ways.

use super::legend::Legend;
use super::plot::{Bounds, Part};
use super::scene::{Climb, Vertical};
use super::site::{Piece, Spot};
use super::sizes::Sizes;
use crate::Rng;
use std::rc::Rc;

/// A shaft whose height waits on the rooms that it must clear.
#[derive(Clone)]
pub(super) struct Joint {
    pub(super) sizes: Rc<Sizes>,
    pub(super) climb: Climb,
    /// The ways that it may go, the better first.
    pub(super) ways: Vec<Vertical>,
    /// Whether the next storey runs back the other way.
    pub(super) turns: bool,
    /// Whether the strip says which way it goes, so that a long way round is better than none.
    pub(super) is_asked: bool,
    pub(super) is_lit: bool,
    pub(super) has_secret: bool,
    pub(super) width: i32,
    /// Its least height, in units of [`Joint::step`].
    pub(super) least_steps: i32,
    /// Tells its portals from those of other shafts.
    pub(super) number: usize,
}

/// Where a shaft goes.
#[derive(Clone, Copy)]
pub(super) struct Course {
    /// The length of the passage before it.
    pub(super) lead: i32,
    /// Negative if it goes down.
    pub(super) rise: i32,
}

/// Where ledges go from side to side of a well. Each leaves a hole, with the next ledge under it.
pub(super) struct Zigzag {
    pub(super) left: i32,
    pub(super) width: i32,
    /// The levels of the floor and of the top ledge.
    pub(super) low: i32,
    pub(super) high: i32,
    pub(super) is_top_left: bool,
}

impl Zigzag {
    /// Every cell of the ledges. Nobody can fall past two, so no drop lands out of view.
    pub(super) fn cells(&self, sizes: &Sizes) -> Vec<Spot> {
        let levels = (self.low + 1..=self.high).rev().step_by(sizes.stair as usize);
        let ledge = |(index, level): (usize, i32)| {
            let is_left = (index % 2 == 0) == self.is_top_left;
            let left = if is_left { self.left } else { self.left + sizes.small_gap };
            (left..left + self.width - sizes.small_gap).map(move |x| (x, level - 1))
        };
        levels.enumerate().flat_map(ledge).collect()
    }
}

impl Joint {
    /// Its height is a whole number of these.
    pub(super) fn step(&self) -> i32 {
        let sizes = &self.sizes;
        match self.climb {
            Climb::Ledges => sizes.stair,
            Climb::Ladder => sizes.cliff.max(sizes.deepest).max(sizes.tall + 2),
            Climb::WallJump | Climb::Portal => 1,
        }
    }

    /// The first cell of the next storey.
    pub(super) fn exit(&self, Course { lead, rise }: Course) -> Spot {
        (if self.turns { lead - 1 } else { lead + self.width }, rise)
    }

    /// The upright part.
    pub(super) fn well(&self, Course { lead, rise }: Course) -> Bounds {
        let top = rise.max(0) + self.sizes.clear - 1;
        Bounds { left: lead, right: lead + self.width - 1, bottom: rise.min(0), top }
    }

    fn passage(&self, course: Course) -> Option<Bounds> {
        let (right, top) = (course.lead - 1, self.sizes.tall);
        (course.lead > 0).then_some(Bounds { left: 0, right, bottom: 0, top })
    }

    /// A room behind the wall that faces the lower doorway.
    pub(super) fn secret(&self, course: Course) -> Option<Bounds> {
        let (well, length) = (self.well(course), self.sizes.pad + 2);
        let is_left = course.rise < 0 && !self.turns;
        let left = if is_left { well.left - length } else { well.right + 1 };
        let top = well.bottom + self.sizes.tall;
        self.has_secret.then_some(Bounds { left, right: left + length - 1, top, ..well })
    }

    /// All that it takes up, with the well first.
    pub(super) fn bounds(&self, course: Course) -> Vec<Bounds> {
        let parts = [Some(self.well(course)), self.passage(course), self.secret(course)];
        parts.into_iter().flatten().collect()
    }

    pub(super) fn title(&self, course: Course, rng: &mut Rng) -> &'static str {
        let titles: &[&str] = match self.climb {
            Climb::Portal => &["The Far Door", "Elsewhere", "The Short Way"],
            Climb::WallJump => &["The Chimney", "Wall to Wall", "The Flue"],
            Climb::Ladder => &["Iron Rungs", "The Hatches", "Service Way"],
            Climb::Ledges if course.rise > 0 => &["Stairwell", "Upward", "The Spire", "Light Well"],
            Climb::Ledges => &["The Well", "Down Below", "Cellar Steps", "The Sink"],
        };
        titles[rng.below(titles.len())]
    }

    pub(super) fn remark(&self, course: Course) -> String {
        let way = if course.rise > 0 { "up" } else { "down" };
        let then = if self.turns { "turns back" } else { "goes on" };
        format!("It leads {} tiles {way}, and the level {then}.", course.rise.abs())
    }

    pub(super) fn build(&self, course: Course, legend: &mut Legend, rng: &mut Rng) -> Part {
        let (sizes, well) = (&self.sizes, self.well(course));
        // A climb of one stair takes about as long as a run of two pads.
        let length = course.lead + course.rise.abs() * 2 * sizes.pad / sizes.stair.max(1);
        let is_lit = self.is_lit || length > sizes.darkness / 2;
        let air = if is_lit { 'L' } else { '.' };
        let mut part = Part { secret: self.secret(course), ..Part::default() };
        let open = well.spots().chain(self.passage(course).into_iter().flat_map(Bounds::spots));
        part.cells.extend(open.map(|spot| (spot, air)));
        part.skylights
            .extend(is_lit.then(|| (well.left..=well.right).map(|x| (x, well.top)).collect()));
        if let Some(room) = part.secret {
            part.cells.extend(room.spots().map(|spot| (spot, '.')));
            part.cells.extend((room.left + 1..room.right).map(|x| ((x, room.bottom), 'o')));
        }
        let zigzag = Zigzag {
            left: well.left,
            width: self.width,
            low: well.bottom,
            high: course.rise.max(0),
            is_top_left: course.rise < 0 || self.turns,
        };
        match self.climb {
            Climb::Ledges if course.rise > 0 => self.scatter(&zigzag, &mut part, rng),
            Climb::Ledges => part.cells.extend(zigzag.cells(sizes).into_iter().map(|it| (it, '='))),
            Climb::Ladder => self.ladders(&zigzag, &mut part),
            Climb::WallJump => {
                let prompt = Piece::Prompt("{jump} Jump off a wall");
                part.pieces.push(((well.left, well.bottom), prompt));
            }
            Climb::Portal => self.portals(course, &mut part, legend),
        }
        part
    }

    /// Ledges that wander from side to side, each a short jump from the one below.
    fn scatter(&self, well: &Zigzag, part: &mut Part, rng: &mut Rng) {
        let (pad, room) = (self.sizes.pad, self.width - self.sizes.pad);
        let (mut offset, mut way) = if well.is_top_left { (0, 1) } else { (room, -1) };
        for level in (well.low + 1..=well.high).rev().step_by(self.sizes.stair as usize) {
            let left = well.left + offset;
            part.cells.extend((left..left + pad).map(|x| ((x, level - 1), '=')));
            if level < well.high && rng.chance(1, 4) {
                part.cells.insert((left + pad / 2, level), 'o');
            }
            let shift = pad + rng.below(self.sizes.small_gap as usize + 1) as i32;
            if !(0..=room).contains(&(offset + way * (pad - 1))) {
                way = -way;
            }
            offset = (offset + way * shift).clamp(0, room);
        }
    }

    /// Floors across the well, with a ladder up through each on alternate sides.
    fn ladders(&self, well: &Zigzag, part: &mut Part) {
        let (flight, right) = (self.step(), well.left + self.width - 1);
        let mut is_left = !well.is_top_left;
        for level in (well.low + 1..=well.high).rev().step_by(flight as usize) {
            part.cells.retain(|&(x, y), _| y != level - 1 || !(well.left..=right).contains(&x));
            let hatch = self.sizes.wide;
            let left = if is_left { well.left + 1 } else { right - hatch };
            let rungs =
                Bounds { left, right: left + hatch - 1, bottom: level - flight, top: level - 1 };
            part.cells.extend(rungs.spots().map(|spot| (spot, 'H')));
            is_left = !is_left;
        }
    }

    /// Two closed rooms, each with a portal to the other at its far end.
    fn portals(&self, course: Course, part: &mut Part, legend: &mut Legend) {
        let (well, sizes) = (self.well(course), &self.sizes);
        let between = well.bottom + sizes.clear..course.rise.max(0);
        part.cells.retain(|&(x, y), _| x < well.left || !between.contains(&y));
        let far = well.right + 1 - sizes.wide;
        let ends = [
            (far, 0, "near", "far"),
            (if self.turns { far } else { well.left }, course.rise, "far", "near"),
        ];
        for (left, bottom, name, to) in ends {
            let number = self.number;
            let keys = [format!("name = \"{name} {number}\""), format!("to = \"{to} {number}\"")];
            let mark = legend.mark("Op", "portal", &keys);
            let door =
                Bounds { left, right: left + sizes.wide - 1, bottom, top: bottom + sizes.tall - 1 };
            part.cells.extend(door.spots().map(|spot| (spot, mark)));
        }
    }
}
