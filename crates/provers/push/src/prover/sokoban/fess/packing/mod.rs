//! The order in which to fill the goals (`order`), and the search that finds one (`planner`).

pub(crate) mod order;
pub(crate) mod planner;
