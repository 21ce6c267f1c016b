//! Levels in their order. Each is judged only against those before it, so none waits for the rest.

use super::scaling::Challenges;
use super::session::Session;
use super::{
    Advice, Basis, Checklist, ChecklistItem, Comparison, Figure, SessionPhase, Study, pacing,
};
use crate::Finding;
use levelproof_formats::{Guide, Story};
use serde::Serialize;

/// A campaign that is being measured. Give it each level with [`Campaign::add`], and then
/// [`finish`](Campaign::finish) it.
pub struct Campaign {
    source: String,
    title: Option<String>,
    guide: Guide,
    pub(crate) curve: Vec<CurvePoint>,
    pub(crate) teaching: Vec<MechanicFirsts>,
    session: Session,
    checklist: Checklist,
}

/// The design of a whole campaign. Levels are numbered from 1.
#[derive(Clone, Debug, Serialize)]
pub struct CampaignStudy {
    /// The target that names it.
    pub source: String,
    /// Its title, in English if it has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The genre whose targets apply.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub genre: Option<String>,
    /// The game type whose targets apply.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game_type: Option<String>,
    /// One for each level.
    pub curve: Vec<CurvePoint>,
    /// One for each mechanic, in the order in which they are met.
    pub teaching: Vec<MechanicFirsts>,
    /// How many levels it has.
    pub level_count: Comparison,
    /// How long a newcomer takes to finish it. This, `high_share` and `pacing` need every level
    /// to be measured.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<Figure>,
    /// The share of that time that is at high tension.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high_share: Option<Comparison>,
    /// The phases of a player's first session.
    pub pacing: Vec<SessionPhase>,
    /// What the figures suggest.
    pub advice: Vec<Advice>,
    /// What should be true of it.
    pub checklist: Vec<ChecklistItem>,
}

/// One level's place on the difficulty curve.
#[derive(Clone, Debug, Default, Serialize)]
pub struct CurvePoint {
    /// Absent if it has no win to measure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Figure>,
    /// How it asks more than the level before. Absent if the two cannot be compared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scaling: Option<Vec<&'static str>>,
    /// The mechanics that no earlier route uses.
    pub introduces: Vec<&'static str>,
    #[serde(skip)]
    pub(crate) is_puzzle: bool,
    #[serde(skip)]
    challenges: Challenges,
}

/// The number of the first level in which a mechanic gets to each stage of teaching.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[expect(missing_docs, reason = "see `Lesson`")]
pub struct MechanicFirsts {
    pub mechanic: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub told: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub done: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tested: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub combined: Option<usize>,
    /// Whether some level has both needed and tested it.
    #[serde(skip)]
    pub(crate) was_demanded: bool,
}

impl Campaign {
    /// A campaign with no levels yet. `source` is the target that names it.
    pub fn new(source: String, story: &Story) -> Self {
        Self {
            source,
            title: story.title.as_ref().map(|title| title.english().to_owned()),
            guide: story.guide.clone(),
            curve: Vec::new(),
            teaching: Vec::new(),
            session: Session::default(),
            checklist: Checklist::of_campaign(story),
        }
    }

    /// The point on the difficulty curve that a level would have, if it came next.
    pub(crate) fn next_point(&self, study: &Study) -> CurvePoint {
        let record = &study.record;
        let is_new = |mechanic| {
            self.firsts(mechanic).is_none_or(|it| it.done.is_none() && it.tested.is_none())
        };
        let used = study.teaching.iter().filter(|it| it.done.is_some() || it.tested.is_some());
        let before = self.curve.last().filter(|before| {
            before.is_puzzle == record.is_puzzle
                && before.difficulty.is_some()
                && study.score().is_some()
        });
        CurvePoint {
            difficulty: study.score().map(|score| Basis::Estimated.of(score)),
            scaling: before.map(|before| record.challenges.rises_from(&before.challenges)),
            introduces: used.map(|lesson| lesson.mechanic).filter(|&name| is_new(name)).collect(),
            is_puzzle: record.is_puzzle,
            challenges: record.challenges,
        }
    }

    /// Appends a level, with what the campaign rules found in it and those that could not run.
    pub(crate) fn push(
        &mut self,
        source: &str,
        point: CurvePoint,
        study: &Study,
        findings: &[Finding],
        skipped: &[&'static str],
    ) {
        self.curve.push(point);
        let number = self.curve.len();
        self.learn(number, study);
        study.pacing.iter().for_each(|pacing| self.session.add(number, pacing));

        let mut judged = study.clone();
        judged.record.tripped.extend(findings.iter().map(|finding| finding.rule));
        judged.record.unfinished.extend(skipped);
        self.checklist.add(source, &judged);
    }

    /// Takes in a level that could not be read.
    pub fn add_unreadable(&mut self, source: &str) {
        self.curve.push(CurvePoint::default());
        self.checklist.add(source, &Study::default());
    }

    pub(crate) fn firsts(&self, mechanic: &str) -> Option<&MechanicFirsts> {
        self.teaching.iter().find(|firsts| firsts.mechanic == mechanic)
    }

    /// Notes the stages of teaching that the level with this number is the first to reach.
    fn learn(&mut self, number: usize, study: &Study) {
        for lesson in &study.teaching {
            if self.firsts(lesson.mechanic).is_none() {
                self.teaching.push(MechanicFirsts {
                    mechanic: lesson.mechanic,
                    ..MechanicFirsts::default()
                });
            }
            for firsts in self.teaching.iter_mut().filter(|it| it.mechanic == lesson.mechanic) {
                firsts.was_demanded |= lesson.needed && lesson.tested.is_some();
                for (first, stage) in [
                    (&mut firsts.told, &lesson.told),
                    (&mut firsts.shown, &lesson.shown),
                    (&mut firsts.done, &lesson.done),
                    (&mut firsts.tested, &lesson.tested),
                    (&mut firsts.combined, &lesson.combined),
                ] {
                    *first = first.or(stage.as_ref().map(|_| number));
                }
            }
        }
    }

    /// Sums up the campaign, after its last level.
    pub fn finish(self) -> CampaignStudy {
        let Self { guide, session, curve, .. } = self;
        let is_whole =
            curve.iter().all(|point| point.difficulty.is_some()) && session.minutes > 0.0;
        let level_count = Basis::Measured.of(curve.len() as f64).against(guide.level_count);
        let high_share = is_whole.then(|| {
            Basis::Estimated
                .of(session.tense_minutes / session.minutes)
                .against(pacing::high_span(&guide))
        });
        let message = |count, range| format!("the levels number {count}, and the aim is {range}");
        let fixes = ["add levels, or declare another game type", "cut the weakest levels"];
        let phases = guide.pacing.iter().filter(|_| is_whole);
        let pacing: Vec<_> = phases.map(|phase| session.period(phase)).collect();
        let advice = Advice::on_miss("level-count", &level_count, 1.0, message, fixes)
            .into_iter()
            .chain(high_share.and_then(|it| session.advice_on_intensity(&it, guide.high_intensity)))
            .chain(pacing.iter().filter_map(|period| session.advice_on_period(period)))
            .collect();
        CampaignStudy {
            source: self.source,
            title: self.title,
            teaching: self.teaching,
            minutes: is_whole.then(|| Basis::Estimated.of(session.minutes)),
            pacing,
            advice,
            checklist: self.checklist.items(),
            genre: guide.genre,
            game_type: guide.game_type,
            curve,
            level_count,
            high_share,
        }
    }
}
