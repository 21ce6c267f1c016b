//! Turns and reflections that leave a board's floor, crates and targets as they are.
//!
//! The images of a position are all as far from the goal. So a search may start from every image of
//! the player's square, and keep only the least image of each layout.

use super::board::{Board, Square};
use super::layout::Layout;
use super::nodes::{Node, Origin};
use crate::{Cell, Direction};

#[derive(Clone)]
pub(super) struct Symmetry {
    /// The image of each square.
    squares: Vec<u16>,
    directions: [Direction; 4],
}

impl Symmetry {
    pub(super) fn identity(board: &Board) -> Self {
        Self { squares: (0..board.wall() as u16).collect(), directions: Direction::ALL }
    }

    /// All that a board has, with the identity first.
    pub(super) fn all(board: &Board) -> Vec<Self> {
        let (width, height) = board.extent;
        let mut square_at = vec![None; width * height];
        for (square, at) in board.positions.iter().enumerate() {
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
            let squares = board.positions.iter().map(square).collect::<Option<_>>()?;
            let symmetry = Self { squares, directions: Direction::ALL.map(direction) };
            (symmetry.keeps(&board.crates) && symmetry.keeps(&board.targets)).then_some(symmetry)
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
            origin: Origin::new(node.origin.side(), self.direction(node.origin.flank())),
            ..*node
        }
    }
}

/// Replaces each node with its images that have the least layout. A layout that is itself symmetric
/// has several, and all are kept, so that the two sides of a search cannot pass each other there.
pub(super) fn fold<L: Layout>(symmetries: &[Symmetry], nodes: &mut Vec<(Node<L>, u32)>) {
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
