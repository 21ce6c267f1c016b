//! Turns and reflections that leave a board's floor, crates and targets as they are.
//!
//! The images of a position are all as far from the goal. So a search may start from every image of
//! the player's square, and keep only the least image of each layout.

use super::layout::Layout;
use super::nodes::{LastShift, Node};
use crate::prover::square::Square;
use crate::{Cell, Direction};

#[derive(Clone)]
pub(super) struct Symmetry {
    /// The image of each square.
    squares: Vec<u16>,
    directions: [Direction; 4],
}

impl Symmetry {
    pub(super) fn identity(squares: usize) -> Self {
        Self { squares: (0..squares as u16).collect(), directions: Direction::ALL }
    }

    /// The symmetries of a floor in a rectangle that map each of the `kept` sets to itself, with
    /// the identity first.
    pub(super) fn all(
        width: usize,
        height: usize,
        floor: &[Cell],
        kept: [&[Square]; 2],
    ) -> Vec<Self> {
        let mut square_at = vec![None; width * height];
        for (square, at) in floor.iter().enumerate() {
            square_at[at.row * width + at.column] = Some(square as u16);
        }
        let symmetry = |kind: u8| {
            let [flips_columns, flips_rows, transposes] = [1, 2, 4].map(|bit| kind & bit != 0);
            if transposes && width != height {
                return None;
            }
            let square = |at: &Cell| {
                let column = if flips_columns { width - 1 - at.column } else { at.column };
                let row = if flips_rows { height - 1 - at.row } else { at.row };
                square_at[if transposes { column * width + row } else { row * width + column }]
            };
            let direction = |direction: Direction| {
                let is_flipped = if direction.offset().0 == 0 { flips_rows } else { flips_columns };
                let flipped = if is_flipped { direction.opposite() } else { direction };
                // Transposing swaps left with up, and right with down.
                Direction::ALL[flipped as usize ^ usize::from(transposes)]
            };
            let squares = floor.iter().map(square).collect::<Option<_>>()?;
            let symmetry = Self { squares, directions: Direction::ALL.map(direction) };
            kept.iter().all(|squares| symmetry.keeps(squares)).then_some(symmetry)
        };
        (0..8).filter_map(symmetry).collect()
    }

    fn keeps(&self, rising: &[Square]) -> bool {
        rising.iter().all(|&square| rising.binary_search(&self.square(square)).is_ok())
    }

    pub(super) fn square(&self, square: Square) -> Square {
        self.squares[square].into()
    }

    pub(super) fn direction(&self, direction: Direction) -> Direction {
        self.directions[direction as usize]
    }

    pub(super) fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        for (square, &image) in self.squares.iter().enumerate() {
            inverse.squares[usize::from(image)] = square as u16;
        }
        for direction in Direction::ALL {
            inverse.directions[self.direction(direction) as usize] = direction;
        }
        inverse
    }

    pub(super) fn layout<L: Layout>(&self, crates: &[Square]) -> L {
        L::of(crates.iter().map(|&square| self.square(square)))
    }

    /// The image of a node, given that of its layout.
    pub(super) fn node<L>(&self, node: &Node<L>, layout: L) -> Node<L> {
        Node {
            layout,
            player: self.squares[usize::from(node.player)],
            last_shift: LastShift::new(
                node.last_shift.motion(),
                self.direction(node.last_shift.side()),
            ),
            ..*node
        }
    }
}

/// Replaces each node with its images that have the least layout. A layout that is itself symmetric
/// has several, and all are kept, so that the two halves of a search cannot pass each other there.
pub(super) fn canonicalise<L: Layout>(symmetries: &[Symmetry], nodes: &mut Vec<(Node<L>, u32)>) {
    let (count, mut crates, mut layouts) = (nodes.len(), Vec::new(), Vec::<L>::new());
    for index in 0..count {
        let (node, priority) = nodes[index].clone();
        node.layout.list(&mut crates);
        layouts.clear();
        layouts.extend(symmetries.iter().map(|symmetry| symmetry.layout(&crates)));
        let least = layouts.iter().min();
        for (symmetry, layout) in symmetries.iter().zip(&layouts) {
            if Some(layout) == least {
                nodes.push((symmetry.node(&node, layout.clone()), priority));
            }
        }
    }
    nodes.drain(..count);
}
