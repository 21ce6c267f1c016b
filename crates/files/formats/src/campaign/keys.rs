//! The keys of a campaign file, as they are written.

use crate::Text;
use levelproof_source::Spanned;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CampaignKeys {
    /// What players' progress is saved under. Give each game its own, and never change it.
    pub(crate) id: Option<Spanned<String>>,
    /// Its name: a string, or one for each language.
    pub(crate) title: Option<Text>,
    /// One short line about it, for a list of games.
    pub(crate) blurb: Option<Text>,
    /// The title screen's PNG.
    pub(crate) cover: Option<Spanned<String>>,
    /// The words of the credits page.
    pub(crate) credits: Option<Text>,
    /// Whether glyphs carry over between platform levels.
    pub(crate) keep_codex: Option<bool>,
    /// The path of an earlier campaign, whose codex this one takes over and whose levels it numbers on from.
    pub(crate) follows: Option<Spanned<String>>,
    /// Frames before a new game.
    #[serde(default)]
    pub(crate) opening: Vec<FrameKeys>,
    /// The frame after each level but the last.
    pub(crate) success: Option<FrameKeys>,
    /// The frame after a wrong answer.
    pub(crate) failure: Option<FrameKeys>,
    /// The frame after the last level.
    pub(crate) finale: Option<FrameKeys>,
    /// Frames after the finale.
    #[serde(default)]
    pub(crate) ending: Vec<FrameKeys>,
    /// In the order in which they are played.
    pub(crate) levels: Vec<LevelKeys>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct FrameKeys {
    /// The path of a PNG.
    pub(crate) picture: Option<Spanned<String>>,
    pub(crate) text: Text,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a [[levels]] table with a `file`")]
pub(crate) struct LevelKeys {
    /// The path of a level or collection. `FILE#3` picks one level.
    pub(crate) file: Spanned<String>,
    /// Shown with the level.
    pub(crate) note: Option<Text>,
    /// Who asks the questions.
    pub(crate) host: Option<Text>,
    /// The PNG that is shown while they ask.
    pub(crate) portrait: Option<Spanned<String>>,
    /// Asked in order after a win.
    #[serde(default)]
    pub(crate) questions: Vec<QuestionKeys>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct QuestionKeys {
    pub(crate) text: Text,
    /// Exactly two.
    pub(crate) answers: Spanned<Vec<Text>>,
    /// 0 for the first answer, 1 for the second.
    pub(crate) right: Spanned<u32>,
}
