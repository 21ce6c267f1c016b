//! Tiled's global tile ids.

use crate::geometry::Xy;

/// A tile's number in a map, with its flips in the top bits.
#[derive(Clone, Copy)]
pub(super) struct Gid(pub(super) u32);

impl Gid {
    /// The fourth bit turns a hexagon, and may be left over in any map.
    pub(super) fn number(self) -> u32 {
        self.0 & 0x0FFF_FFFF
    }

    pub(super) fn swaps_axes(self) -> bool {
        self.0 & 1 << 29 != 0
    }

    /// Where a point of the unit square goes. The axes are swapped first.
    pub(super) fn flip(self, (x, y): Xy) -> Xy {
        let (x, y) = if self.swaps_axes() { (y, x) } else { (x, y) };
        let mirror =
            |along: f64, bit: u32| if self.0 & 1 << bit == 0 { along } else { 1.0 - along };
        (mirror(x, 31), mirror(y, 30))
    }
}
