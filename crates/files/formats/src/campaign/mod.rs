//! Campaigns: levels in order, with a story around them. A [`Reader`](crate::Reader) reads one.

mod codex;
mod id;
mod keys;
mod story;

pub(crate) use codex::Codex;
pub use id::{is_original_id, new_campaign_id};
pub(crate) use keys::{CampaignKeys, FrameKeys, LevelKeys, QuestionKeys};
pub use story::{Chapter, Frame, Picture, Question, Story};
