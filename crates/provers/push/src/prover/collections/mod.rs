//! The queue, the state table and the hash mixing that the searches share.

pub(crate) mod hash;
pub(crate) mod queue;
pub(crate) mod store;
