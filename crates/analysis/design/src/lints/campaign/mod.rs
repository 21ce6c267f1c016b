//! The rules that judge a level by those before it in a campaign.

pub(super) mod difficulty_plateau;
pub(super) mod difficulty_spike;
pub(super) mod untaught_mechanic;
