//! From a route strip to the list of rooms that it asks for.

pub(super) mod room_list;
pub(super) mod steps;
mod vocabulary;
