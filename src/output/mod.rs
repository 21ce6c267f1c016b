//! Results, printed as text for people, as JSON for programs and as annotations for CI.

pub mod arcs;
pub mod changes;
pub mod comparison;
pub mod doubts;
pub mod github;
pub mod json;
pub mod text;
pub mod tuning;
