//! What the campaign rules need of a level, in a form that can be stored.

use super::level::CheckRecord;
use super::{Basis, Difficulty, Lesson, Milestone, Rating, Study};
use levelproof_push::Verdict;
use serde::{Deserialize, Serialize};

/// The part of a [`Study`] by which a campaign judges its level and those after it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StudySummary {
    difficulty: Option<f64>,
    is_puzzle: bool,
    start: [usize; 2],
    lessons: Vec<StoredLesson>,
}

/// A [`Lesson`], with the step of the route at which each stage comes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredLesson {
    mechanic: String,
    needed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    told: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shown: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    done: Option<usize>,
    /// The step, the cell and the pressure. Baselines store it as a list of the three.
    #[serde(skip_serializing_if = "Option::is_none")]
    tested: Option<(usize, [usize; 2], Option<String>)>,
}

impl From<&Study> for StudySummary {
    fn from(study: &Study) -> Self {
        let step = |stage: &Option<Milestone>| stage.as_ref().map(|it| it.step);
        let taught = |lesson: &Lesson| StoredLesson {
            mechanic: lesson.mechanic.to_owned(),
            needed: lesson.needed,
            told: step(&lesson.told),
            shown: step(&lesson.shown),
            done: step(&lesson.done),
            tested: lesson.tested.as_ref().map(|it| (it.step, it.at, it.how.map(str::to_owned))),
        };
        Self {
            difficulty: study.score(),
            is_puzzle: study.record.is_puzzle,
            start: study.record.start,
            lessons: study.teaching.iter().map(taught).collect(),
        }
    }
}

impl StudySummary {
    /// Rebuilds enough of the study for [`Campaign::add`](super::Campaign::add) to give the same findings.
    pub fn study(&self) -> Study {
        // A study's names are constants. These few words stay allocated to stand in for them.
        let constant = |name: &String| &*name.clone().leak();
        let stage = |step, at, how| Milestone { step, at, how, basis: Basis::Measured };
        let at_step = |step: Option<usize>| step.map(|step| stage(step, self.start, None));
        let lesson = |taught: &StoredLesson| Lesson {
            mechanic: constant(&taught.mechanic),
            needed: taught.needed,
            told: at_step(taught.told),
            shown: at_step(taught.shown),
            done: at_step(taught.done),
            tested: (taught.tested.as_ref())
                .map(|(step, at, how)| stage(*step, *at, how.as_ref().map(constant))),
            combined: None,
        };
        let unrated = Rating { figure: Basis::Estimated.of(0), from: Vec::new() };
        let difficulty = |score: f64| Difficulty {
            score: Basis::Estimated.of(score),
            execution: None,
            strategy: unrated.clone(),
            resource: None,
            knowledge: unrated.clone(),
        };
        Study {
            difficulty: self.difficulty.map(difficulty),
            teaching: self.lessons.iter().map(lesson).collect(),
            record: CheckRecord {
                verdict: self.difficulty.map(|_| Verdict::Beatable),
                is_puzzle: self.is_puzzle,
                start: self.start,
                ..CheckRecord::default()
            },
            ..Study::default()
        }
    }
}
