//! What a level offers each type of player.

use crate::measure::figure::Basis::Declared;
use crate::measure::figure::Fact;
use levelproof_formats::Chapter;
use serde::Serialize;

/// What a level offers each of four types of player. A list is empty if nothing was found for it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PlayerTypes {
    /// Who plays to discover.
    pub explorer: Vec<Fact>,
    /// Who plays to master.
    pub achiever: Vec<Fact>,
    /// Who plays for company. These games have one player, so characters stand in for others.
    pub socializer: Vec<Fact>,
    /// Who plays to win against someone.
    pub competitor: Vec<Fact>,
}

/// The facts that are there.
pub(crate) fn listed<const N: usize>(facts: [Option<Fact>; N]) -> Vec<Fact> {
    facts.into_iter().flatten().collect()
}

/// The number of questions that a campaign asks after a level, if it asks any.
pub(crate) fn questions(chapter: &Chapter) -> Option<Fact> {
    Declared.count("questions from a host", chapter.questions.len())
}

impl PlayerTypes {
    /// Each type, with its name.
    pub fn types(&self) -> [(&'static str, &[Fact]); 4] {
        [
            ("Explorer", &self.explorer),
            ("Achiever", &self.achiever),
            ("Socializer", &self.socializer),
            ("Competitor", &self.competitor),
        ]
    }
}
