//! The parts of a feature space search, which the search for a solution and the search for a
//! packing order share.

pub(crate) mod advisor;
pub(crate) mod features;
pub(crate) mod frontier;
pub(crate) mod tree;
