//! Strongly connected components.

use petgraph::graph::{DiGraph, NodeIndex};

/// The number of each node's component. No edge leads to a component with a greater number.
pub(crate) fn components(nodes: usize, edges: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut graph = DiGraph::<(), ()>::new();
    (0..nodes).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(edges.map(|(from, to)| (NodeIndex::new(from), NodeIndex::new(to))));
    let mut numbers = vec![0; nodes];
    // Unlike `tarjan_scc` this does not recurse, so a long chain of rooms cannot overflow the
    // stack.
    for (number, members) in petgraph::algo::kosaraju_scc(&graph).iter().enumerate() {
        members.iter().for_each(|node| numbers[node.index()] = number);
    }
    numbers
}
