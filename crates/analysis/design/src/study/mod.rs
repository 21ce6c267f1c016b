//! What a level and a campaign are like to play, measured on their proofs and routes.
//!
//! Each kind of level is played into a `Trace`, and teaching and pacing are read from that.
//! `docs/guides/report.md` defines each figure.

mod advice;
mod campaign;
mod checklist;
mod dangers;
mod figure;
mod level;
mod line;
mod navigation;
mod pacing;
mod platform;
mod players;
mod push;
pub(crate) mod replayed;
mod scaling;
mod side_paths;
mod sitting;
mod synopsis;
mod teaching;
mod trace;

pub use advice::Advice;
pub use campaign::{Campaign, CampaignStudy, Firsts, Rung};
pub use checklist::Checklist;
pub use figure::{Basis, Comparison, Fact, Figure};
pub use level::{Difficulty, Rating, Study};
pub use line::{Line, Standing};
pub use navigation::{HardJump, Navigation, Stretch};
pub use pacing::{Anatomy, Pacing, Tension};
pub use players::Players;
pub use side_paths::SidePath;
pub use sitting::Period;
pub use synopsis::Synopsis;
pub use teaching::{Lesson, Pillars, Stage};

pub(crate) use navigation::shows_landing;
