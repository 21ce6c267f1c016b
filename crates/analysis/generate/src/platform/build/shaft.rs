//! The shafts that join one storey to the next. A shaft's own coordinates begin just past the
//! doorway that leads to it, so that is at `(-1, 0)`. Each can be climbed both ways.

use super::contents::{Contents, Piece};
use super::geometry::{Bounds, Point};
use crate::Rng;
use crate::platform::game::sizes::Sizes;
use crate::platform::legend::Legend;
use crate::platform::room_spec::{Climb, Vertical};
use std::rc::Rc;

/// A shaft whose height is not yet known, because it depends on the rooms that it must clear.
#[derive(Clone)]
pub(crate) struct PendingShaft {
    pub(crate) sizes: Rc<Sizes>,
    pub(crate) climb: Climb,
    /// The ways that it may go, the better first.
    pub(crate) ways: Vec<Vertical>,
    /// Whether the next storey runs back the other way.
    pub(crate) turns: bool,
    /// Whether the strip says which way it goes, so that a long way round is better than none.
    pub(crate) is_asked: bool,
    pub(crate) is_lit: bool,
    pub(crate) has_secret: bool,
    pub(crate) width: i32,
    /// Its least height, in units of [`PendingShaft::step`].
    pub(crate) min_steps: i32,
    /// Tells its portals from those of other shafts.
    pub(crate) number: usize,
}

/// Where a shaft goes.
#[derive(Clone, Copy)]
pub(crate) struct ShaftPath {
    /// The length of the passage before it.
    pub(crate) passage_length: i32,
    /// Negative if it goes down.
    pub(crate) rise: i32,
}

/// Where ledges go from side to side of a well. Each leaves a hole, with the next ledge under it.
pub(crate) struct Zigzag {
    pub(crate) left: i32,
    pub(crate) width: i32,
    /// The levels of the floor and of the top ledge.
    pub(crate) low: i32,
    pub(crate) high: i32,
    pub(crate) is_top_left: bool,
}

impl Zigzag {
    /// Every cell of the ledges. Nobody can fall past two, so no drop lands out of view.
    pub(crate) fn cells(&self, sizes: &Sizes) -> Vec<Point> {
        let levels = (self.low + 1..=self.high).rev().step_by(sizes.stair as usize);
        let ledge = |(index, level): (usize, i32)| {
            let is_left = (index % 2 == 0) == self.is_top_left;
            let left = if is_left { self.left } else { self.left + sizes.small_gap };
            (left..left + self.width - sizes.small_gap).map(move |x| (x, level - 1))
        };
        levels.enumerate().flat_map(ledge).collect()
    }
}

impl PendingShaft {
    /// The unit of its height: the rise from one ledge or ladder to the next.
    pub(crate) fn step(&self) -> i32 {
        let sizes = &self.sizes;
        match self.climb {
            Climb::Ledges => sizes.stair,
            Climb::Ladder => sizes.cliff.max(sizes.max_drop).max(sizes.player_height + 2),
            Climb::WallJump | Climb::Portal => 1,
        }
    }

    /// The first cell of the next storey.
    pub(crate) fn exit(&self, ShaftPath { passage_length, rise }: ShaftPath) -> Point {
        (if self.turns { passage_length - 1 } else { passage_length + self.width }, rise)
    }

    /// The upright part.
    pub(crate) fn well(&self, ShaftPath { passage_length, rise }: ShaftPath) -> Bounds {
        let top = rise.max(0) + self.sizes.headroom - 1;
        Bounds {
            left: passage_length,
            right: passage_length + self.width - 1,
            bottom: rise.min(0),
            top,
        }
    }

    fn passage(&self, path: ShaftPath) -> Option<Bounds> {
        let (right, top) = (path.passage_length - 1, self.sizes.player_height);
        (path.passage_length > 0).then_some(Bounds { left: 0, right, bottom: 0, top })
    }

    /// A room behind the wall that faces the lower doorway.
    pub(crate) fn secret(&self, path: ShaftPath) -> Option<Bounds> {
        let (well, length) = (self.well(path), self.sizes.runway + 2);
        let is_left = path.rise < 0 && !self.turns;
        let left = if is_left { well.left - length } else { well.right + 1 };
        let top = well.bottom + self.sizes.player_height;
        self.has_secret.then_some(Bounds { left, right: left + length - 1, top, ..well })
    }

    /// All that it takes up, with the well first.
    pub(crate) fn bounds(&self, path: ShaftPath) -> Vec<Bounds> {
        let parts = [Some(self.well(path)), self.passage(path), self.secret(path)];
        parts.into_iter().flatten().collect()
    }

    pub(crate) fn title(&self, path: ShaftPath, rng: &mut Rng) -> &'static str {
        let titles: &[&str] = match self.climb {
            Climb::Portal => &["The Far Door", "Elsewhere", "The Short Way"],
            Climb::WallJump => &["The Chimney", "Wall to Wall", "The Flue"],
            Climb::Ladder => &["Iron Rungs", "The Hatches", "Service Way"],
            Climb::Ledges if path.rise > 0 => &["Stairwell", "Upward", "The Spire", "Light Well"],
            Climb::Ledges => &["The Well", "Down Below", "Cellar Steps", "The Sink"],
        };
        titles[rng.below(titles.len())]
    }

    pub(crate) fn comment(&self, path: ShaftPath) -> String {
        let way = if path.rise > 0 { "up" } else { "down" };
        let then = if self.turns { "turns back" } else { "goes on" };
        format!("It leads {} tiles {way}, and the level {then}.", path.rise.abs())
    }

    pub(crate) fn build(&self, path: ShaftPath, legend: &mut Legend, rng: &mut Rng) -> Contents {
        let (sizes, well) = (&self.sizes, self.well(path));
        // A climb of one stair takes about as long as a run of two runways.
        let length = path.passage_length + path.rise.abs() * 2 * sizes.runway / sizes.stair.max(1);
        let is_lit = self.is_lit || length > sizes.shadow_range / 2;
        let air = if is_lit { 'L' } else { '.' };
        let mut part = Contents { secret: self.secret(path), ..Contents::default() };
        let open = well.points().chain(self.passage(path).into_iter().flat_map(Bounds::points));
        part.cells.extend(open.map(|point| (point, air)));
        part.skylights
            .extend(is_lit.then(|| (well.left..=well.right).map(|x| (x, well.top)).collect()));
        if let Some(room) = part.secret {
            part.cells.extend(room.points().map(|point| (point, '.')));
            part.cells.extend((room.left + 1..room.right).map(|x| ((x, room.bottom), 'o')));
        }
        let zigzag = Zigzag {
            left: well.left,
            width: self.width,
            low: well.bottom,
            high: path.rise.max(0),
            is_top_left: path.rise < 0 || self.turns,
        };
        match self.climb {
            Climb::Ledges if path.rise > 0 => self.scatter(&zigzag, &mut part, rng),
            Climb::Ledges => part.cells.extend(zigzag.cells(sizes).into_iter().map(|it| (it, '='))),
            Climb::Ladder => self.ladders(&zigzag, &mut part),
            Climb::WallJump => {
                let prompt = Piece::Prompt("{jump} Jump off a wall");
                part.pieces.push(((well.left, well.bottom), prompt));
            }
            Climb::Portal => self.portals(path, &mut part, legend),
        }
        part
    }

    /// Ledges that wander from side to side, each a short jump from the one below.
    fn scatter(&self, well: &Zigzag, part: &mut Contents, rng: &mut Rng) {
        let (runway, room) = (self.sizes.runway, self.width - self.sizes.runway);
        let (mut offset, mut way) = if well.is_top_left { (0, 1) } else { (room, -1) };
        for level in (well.low + 1..=well.high).rev().step_by(self.sizes.stair as usize) {
            let left = well.left + offset;
            part.cells.extend((left..left + runway).map(|x| ((x, level - 1), '=')));
            if level < well.high && rng.chance(1, 4) {
                part.cells.insert((left + runway / 2, level), 'o');
            }
            let shift = runway + rng.below(self.sizes.small_gap as usize + 1) as i32;
            if !(0..=room).contains(&(offset + way * (runway - 1))) {
                way = -way;
            }
            offset = (offset + way * shift).clamp(0, room);
        }
    }

    /// Floors across the well, with a ladder up through each on alternate sides.
    fn ladders(&self, well: &Zigzag, part: &mut Contents) {
        let (flight, right) = (self.step(), well.left + self.width - 1);
        let mut is_left = !well.is_top_left;
        for level in (well.low + 1..=well.high).rev().step_by(flight as usize) {
            part.cells.retain(|&(x, y), _| y != level - 1 || !(well.left..=right).contains(&x));
            let hatch = self.sizes.player_width;
            let left = if is_left { well.left + 1 } else { right - hatch };
            let rungs =
                Bounds { left, right: left + hatch - 1, bottom: level - flight, top: level - 1 };
            part.cells.extend(rungs.points().map(|point| (point, 'H')));
            is_left = !is_left;
        }
    }

    /// Two closed rooms, each with a portal to the other at its far end.
    fn portals(&self, path: ShaftPath, part: &mut Contents, legend: &mut Legend) {
        let (well, sizes) = (self.well(path), &self.sizes);
        let between = well.bottom + sizes.headroom..path.rise.max(0);
        part.cells.retain(|&(x, y), _| x < well.left || !between.contains(&y));
        let far = well.right + 1 - sizes.player_width;
        let ends = [
            (far, 0, "near", "far"),
            (if self.turns { far } else { well.left }, path.rise, "far", "near"),
        ];
        for (left, bottom, name, to) in ends {
            let number = self.number;
            let keys = [format!("name = \"{name} {number}\""), format!("to = \"{to} {number}\"")];
            let mark = legend.mark("Op", "portal", &keys);
            let door = Bounds {
                left,
                right: left + sizes.player_width - 1,
                bottom,
                top: bottom + sizes.player_height - 1,
            };
            part.cells.extend(door.points().map(|point| (point, mark)));
        }
    }
}
