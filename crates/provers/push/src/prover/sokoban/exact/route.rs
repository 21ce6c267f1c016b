//! Turns the two nodes at which a search met back into inputs.

use super::board::Board;
use super::layout::Layout;
use super::nodes::{Node, NodeTable};
use super::symmetry::Symmetry;
use super::walker::{QueueFlood, Walker};
use crate::Direction;
use crate::prover::motion::Motion;
use crate::prover::square::Square;

/// The square that a crate is pushed from, and which way.
type Push = (Square, Direction);

pub(super) fn inputs<L: Layout>(
    board: &Board,
    nodes: &NodeTable<L>,
    forward: &Node<L>,
    backward: Option<&Node<L>>,
) -> Option<Vec<Direction>> {
    let identity = [Symmetry::identity(board.wall())];
    let symmetries = if board.symmetries.is_empty() { &identity } else { &board.symmetries[..] };
    let (mut pushes, start) = pushes_behind(board, symmetries, nodes, forward.clone())?;
    pushes.reverse();
    if let Some(backward) = backward {
        pushes.extend(pushes_behind(board, symmetries, nodes, backward.clone())?.0);
    }
    // The pushes may solve an image of the level.
    let undo_symmetry =
        symmetries.iter().find(|symmetry| symmetry.square(start) == board.player)?;

    let mut walker = QueueFlood::new(board);
    let (mut player, mut crates) = (board.player, board.crates.clone());
    let mut inputs = Vec::new();
    for (from, direction) in pushes {
        let (from, direction) = (undo_symmetry.square(from), undo_symmetry.direction(direction));
        walker.flood_from(board, player, &crates);
        inputs.extend(walker.path_to(board, board.next(from, direction.opposite())));
        inputs.push(direction);
        *crates.iter_mut().find(|square| **square == from)? = board.next(from, direction);
        player = from;
    }
    Some(inputs)
}

/// The pushes between a node and the root of its half, nearest first, and the player's square at
/// that root. Nodes store no parent: it is whichever node of the previous layout is cheap enough to
/// account for this one's moves.
fn pushes_behind<L: Layout>(
    board: &Board,
    symmetries: &[Symmetry],
    nodes: &NodeTable<L>,
    mut node: Node<L>,
) -> Option<(Vec<Push>, Square)> {
    let inverses: Vec<_> = symmetries.iter().map(Symmetry::inverse).collect();
    let mut walker = QueueFlood::new(board);
    let (mut pushes, mut crates, mut siblings) = (Vec::new(), Vec::new(), Vec::new());
    while node.moves > 0 {
        let (motion, player) = (node.last_shift.motion(), Square::from(node.player));
        let toward_crate = node.last_shift.side().opposite();
        let moved = board.next(player, toward_crate);
        let (push, previous, player_before) = match motion {
            Motion::Push => (player, player, board.next(player, toward_crate.opposite())),
            Motion::Pull => (moved, board.next(moved, toward_crate), moved),
        };
        pushes.push((push, toward_crate));

        let layout = node.layout.moved(moved, previous);
        layout.list(&mut crates);
        walker.flood_from(board, player_before, &crates);
        let images = symmetries.iter().map(|symmetry| symmetry.layout::<L>(&crates));
        let (stored, back) = images.zip(&inverses).min_by(|(one, _), (other, _)| one.cmp(other))?;
        nodes.siblings(&stored, &mut siblings);
        let cost = |parent: &Node<L>| parent.moves + walker.steps_to(parent.player.into());
        let parents = siblings.iter().map(|&slot| back.node(&nodes[slot], layout.clone()));
        node = parents
            .filter(|parent| {
                parent.last_shift.motion() == motion && walker.reaches(parent.player.into())
            })
            .min_by_key(|parent| cost(parent))
            .filter(|parent| cost(parent) < node.moves)?;
    }
    Some((pushes, node.player.into()))
}
