//! What a campaign shows and asks around its levels. `export` publishes all that is serialised here.

use crate::text::MissingLetters;
use crate::{Guide, Text};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The bytes of a PNG file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// Its name in messages.
    pub file: String,
    /// What it holds. A pack keeps that apart, once for all who show it.
    #[serde(skip)]
    pub png: Arc<[u8]>,
}

/// One page of story.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// Shown on the upper screen.
    pub picture: Option<Picture>,
    /// Shown on the lower screen.
    pub text: Text,
}

/// What an NPC asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The question.
    pub text: Text,
    /// The upper and lower answer.
    pub answers: [Text; 2],
    /// 0 or 1.
    pub right: usize,
}

/// What a campaign says around one level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// Shown beside the board.
    pub note: Option<Text>,
    /// The NPC's name.
    pub host: Option<Text>,
    /// Shown while the NPC asks.
    pub portrait: Option<Picture>,
    /// Asked in order once the level is won.
    pub questions: Vec<Question>,
}

impl Chapter {
    /// Notes each of its texts that the font cannot show.
    pub(crate) fn check_letters(&self, missing: &mut MissingLetters) {
        missing.add_texts("note", &self.note);
        missing.add_texts("name", &self.host);
        for question in &self.questions {
            missing.add_texts("question", [&question.text]);
            missing.add_texts("answer", &question.answers);
        }
    }

    /// About how many bytes a copy takes.
    pub(crate) fn size(&self) -> usize {
        let asked = self
            .questions
            .iter()
            .flat_map(|question| question.answers.iter().chain([&question.text]));
        self.note.iter().chain(&self.host).chain(asked).map(Text::size).sum()
    }
}

/// What a campaign says besides its levels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// Its first level's figures, with the campaign's own laid over them.
    #[serde(skip)]
    pub guide: Guide,
    /// What its players' progress is saved under.
    pub id: Option<String>,
    /// The campaign's name.
    pub title: Option<Text>,
    /// One short line about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub blurb: Option<Text>,
    /// The title screen's picture.
    pub cover: Option<Picture>,
    /// Who made it.
    pub credits: Option<Text>,
    /// Whether glyphs learned in one platform level are known in the next.
    pub keeps_codex: bool,
    /// How many levels there are in the campaigns that it follows, after which its own are numbered.
    #[serde(default)]
    pub levels_before: usize,
    /// Every glyph of those campaigns with its letter, whether or not a player has to meet it.
    #[serde(default)]
    pub glyphs_before: BTreeMap<String, char>,
    /// Before the first level.
    pub opening: Vec<Frame>,
    /// After a level's questions are all answered rightly.
    pub success: Option<Frame>,
    /// After a wrong answer.
    pub failure: Option<Frame>,
    /// In place of `success` after the last level.
    pub finale: Option<Frame>,
    /// After the finale.
    pub ending: Vec<Frame>,
}

impl Story {
    /// Notes each of its texts that the font cannot show.
    pub(crate) fn check_letters(&self, missing: &mut MissingLetters) {
        missing.add_texts("title", &self.title);
        missing.add_texts("credit", &self.credits);
        let results = [&self.success, &self.failure, &self.finale].into_iter().flatten();
        let frames = self.opening.iter().chain(results).chain(&self.ending);
        missing.add_texts("page", frames.map(|frame| &frame.text));
    }

    /// Each picture that it shows.
    pub fn pictures_mut(&mut self) -> impl Iterator<Item = &mut Picture> {
        let pages = self.opening.iter_mut().chain(&mut self.ending);
        let results =
            [&mut self.success, &mut self.failure, &mut self.finale].into_iter().flatten();
        pages.chain(results).flat_map(|frame| &mut frame.picture).chain(&mut self.cover)
    }
}
