//! Finds the variables in which a script keeps the player's speed, from what its moves are given.
//!
//! Those share their registers with the simulation, so that a spring changes them and the bound
//! follows them.

use crate::syntax;
use crate::syntax::{Declaration, Node, child};
use gdck_syntax::SyntaxKind;

#[derive(Default)]
pub(crate) struct VelocityVariables<'a> {
    /// The vector that holds both axes. Without one, `numbers` may hold either.
    pub(crate) vector: Option<&'a str>,
    pub(crate) numbers: [Option<&'a str>; 2],
    /// Whether it is in pixels a tick, and not a second.
    pub(crate) is_per_tick: bool,
}

/// What one axis of a move is made of.
#[derive(Clone, Copy)]
struct Source<'a> {
    name: &'a str,
    is_vector: bool,
    is_per_tick: bool,
}

/// `node` is a distance if `is_distance`, and otherwise a speed. It is a vector if `is_whole`.
fn source<'a>(
    node: Node<'a>,
    axis: usize,
    is_whole: bool,
    is_distance: bool,
) -> Option<Source<'a>> {
    let node = syntax::without_brackets(node);
    let is_delta =
        |it: &Node| ["delta", "_delta", "dt"].iter().any(|name| syntax::is_named(*it, name));
    match node.kind() {
        SyntaxKind::BinaryExpr if is_distance && syntax::operator(node) == SyntaxKind::Star => {
            let (deltas, others): (Vec<_>, Vec<_>) = node.child_nodes().partition(is_delta);
            source(*others.first().filter(|_| deltas.len() == 1)?, axis, is_whole, false)
        }
        SyntaxKind::CallExpr if is_whole && syntax::is_named(child(node, 0), "Vector2") => {
            source(*syntax::arguments(node).get(axis)?, axis, false, is_distance)
        }
        SyntaxKind::AttributeExpr if !is_whole && syntax::name(node) == ["x", "y"][axis] => {
            source(child(node, 0), axis, true, is_distance)
        }
        _ => syntax::own_name(node).map(|name| Source {
            name,
            is_vector: is_whole,
            is_per_tick: is_distance,
        }),
    }
}

impl<'a> VelocityVariables<'a> {
    pub(crate) fn of(calls: &[Node<'a>], members: &[Declaration<'a>]) -> Self {
        let is_variable = |it: &Source| {
            it.name == "velocity"
                || members
                    .iter()
                    .any(|own| own.name == it.name && own.node.kind() == SyntaxKind::VarDecl)
        };
        let [across, down] = [0, 1].map(|axis| {
            let sources = calls.iter().filter_map(|&call| {
                let given = syntax::arguments(call).first().copied();
                match syntax::own_name(child(call, 0))? {
                    "move_and_slide" if given.is_none() => {
                        Some(Source { name: "velocity", is_vector: true, is_per_tick: false })
                    }
                    "move_and_slide" | "move_and_slide_with_snap" => {
                        source(given?, axis, true, false)
                    }
                    "move_and_separate" | "move_and_collide" => source(given?, axis, true, true),
                    name if name == ["move_x", "move_y"][axis] => source(given?, axis, false, true),
                    _ => None,
                }
            });
            sources.filter(is_variable).min_by_key(|it| it.is_per_tick)
        });
        match down {
            Some(down) if !down.is_vector => {
                let across = across.filter(|it| {
                    !it.is_vector && it.is_per_tick == down.is_per_tick && it.name != down.name
                });
                Self {
                    vector: None,
                    numbers: [across.map(|it| it.name), Some(down.name)],
                    is_per_tick: down.is_per_tick,
                }
            }
            _ => {
                let is_per_tick =
                    [across, down].iter().all(|it| it.is_some_and(|it| it.is_per_tick));
                Self {
                    vector: Some(down.map_or("velocity", |it| it.name)),
                    numbers: [None; 2],
                    is_per_tick,
                }
            }
        }
    }
}
