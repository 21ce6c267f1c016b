//! What a level and a campaign are like to play, measured on their proofs and routes.
//!
//! [`Study`] measures one level. Its win is played into a timeline, which is the same for every kind
//! of level, and teaching and pacing are read from that. [`Campaign`] takes levels in order, and
//! [`Checklist`] sums up any set of them. `docs/reference/design-figures.md` defines each figure.

pub(crate) mod advice;
mod campaign;
mod checklist;
pub(crate) mod level;
pub(crate) mod navigation;
mod pacing;
pub(crate) mod players;
pub(crate) mod scaling;
mod session;
mod side_paths;
mod summary;
pub(crate) mod teaching;
pub(crate) mod timeline;

pub use super::difficulty::{Difficulty, Rating};
pub use super::figure::{Basis, Comparison, Fact, Figure};
pub use advice::Advice;
pub use campaign::{Campaign, CampaignStudy, CurvePoint, MechanicFirsts};
pub use checklist::{Checklist, ChecklistItem, ItemStatus};
pub use level::Study;
pub use navigation::{HardJump, Navigation, Stretch};
pub use pacing::{Pacing, Tension, TensionArc};
pub use players::PlayerTypes;
pub use session::SessionPhase;
pub use side_paths::SidePath;
pub use summary::StudySummary;
pub use teaching::{Lesson, Milestone, Pillars};
