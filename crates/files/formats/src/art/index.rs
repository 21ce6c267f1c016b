//! Finding the boxes that are near a place.

use super::Bounds;
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// The side of a bucket, in cells.
const BUCKET_CELLS: f32 = 4.0;
/// A box that lies in more buckets is offered for every place.
const MAX_BUCKETS: usize = 256;

/// A list of boxes, sorted into the squares of a grid.
#[derive(Clone, Debug)]
pub struct SpatialIndex {
    side: f32,
    buckets: HashMap<(i32, i32), Vec<u32>>,
    everywhere: Vec<u32>,
}

struct Buckets {
    columns: RangeInclusive<i32>,
    rows: RangeInclusive<i32>,
}

impl Buckets {
    fn count(&self) -> usize {
        self.columns.size_hint().0.saturating_mul(self.rows.size_hint().0)
    }

    fn each(self) -> impl Iterator<Item = (i32, i32)> {
        let Self { columns, rows } = self;
        rows.flat_map(move |row| columns.clone().map(move |column| (column, row)))
    }
}

impl SpatialIndex {
    /// `cell` is the side of a usual box. A thing with no box may be anywhere.
    pub fn new(cell: f32, boxes: impl Iterator<Item = Option<Bounds>>) -> Self {
        let mut index =
            Self { side: cell * BUCKET_CELLS, buckets: HashMap::new(), everywhere: Vec::new() };
        for (number, bounds) in (0..).zip(boxes) {
            match bounds.map(|it| index.buckets_of(it)).filter(|it| it.count() <= MAX_BUCKETS) {
                Some(own) => {
                    own.each().for_each(|it| index.buckets.entry(it).or_default().push(number))
                }
                None => index.everywhere.push(number),
            }
        }
        index
    }

    fn buckets_of(&self, bounds: Bounds) -> Buckets {
        let bucket = |along: f32| (along / self.side).floor() as i32;
        Buckets {
            columns: bucket(bounds.left)..=bucket(bounds.right),
            rows: bucket(bounds.top)..=bucket(bounds.bottom),
        }
    }

    /// The numbers of all that touch a box and of some that do not, in order.
    pub fn near(&self, bounds: Bounds) -> Vec<u32> {
        let (wanted, mut found) = (self.buckets_of(bounds), self.everywhere.clone());
        if wanted.count() > self.buckets.len() {
            let is_wanted =
                |(x, y): &(i32, i32)| wanted.columns.contains(x) && wanted.rows.contains(y);
            found.extend(self.buckets.iter().filter(|it| is_wanted(it.0)).flat_map(|it| it.1));
        } else {
            found.extend(wanted.each().filter_map(|bucket| self.buckets.get(&bucket)).flatten());
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
