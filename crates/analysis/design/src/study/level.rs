//! Everything that is measured of one level.

use super::Basis::{Estimated, Measured, Proved};
use super::advice::Adviser;
use super::dangers::Dangers;
use super::figure::rounded;
use super::replayed::Replayed;
use super::scaling::Load;
use super::teaching::lessons;
use super::{Advice, Fact, Figure, Lesson, Navigation, Pacing, Pillars, Players};
use super::{advice, platform, players, push};
use crate::difficulty::{rate_knowledge, rate_platform};
use crate::features::Features;
use crate::{Finding, PlatformReview, RULES, Review, Skipped};
use levelproof_formats::{Entry, Game, PlatformEntry, Severity, Span};
use levelproof_push::{Stop, Thing, Verdict};
use serde::Serialize;

const SECONDS_A_QUESTION: f64 = 10.0;

/// The design of a level. All but its difficulty needs a win to measure.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Study {
    /// How hard it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// Each mechanic that it shows or uses.
    pub teaching: Vec<Lesson>,
    /// What it teaches, tests and gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pillars: Option<Pillars>,
    /// How it unfolds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pacing: Option<Pacing>,
    /// Absent in a puzzle, whose whole board is in view.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub navigation: Option<Navigation>,
    /// Whom it serves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Players>,
    /// What the figures suggest.
    pub advice: Vec<Advice>,
    #[serde(skip)]
    pub(crate) record: Record,
}

/// What a campaign and the checklist need besides.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    pub(crate) verdict: Option<Verdict>,
    pub(crate) is_puzzle: bool,
    pub(crate) start: [usize; 2],
    pub(crate) load: Load,
    /// The rules that found something.
    pub(crate) tripped: Vec<&'static str>,
    /// The rules and measurements that are off, or did not finish.
    pub(crate) unchecked: Vec<&'static str>,
    /// Why each that did not finish stopped.
    pub(crate) stops: Vec<(&'static str, Stop)>,
    /// What keeps anything in it from being proved impossible, as in "the move `sword` is not modelled".
    pub(crate) proof_limit: Option<String>,
    /// Whether it is a plan that is proved to have a win and no trap.
    pub(crate) is_sound: bool,
}

/// From 0 to 10. A type that the game lacks is absent.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difficulty {
    /// All in all.
    pub score: Figure,
    /// Timing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub execution: Option<Rating>,
    /// Planning.
    pub strategy: Rating,
    /// Making moves or charge last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resource: Option<Rating>,
    /// Remembering and guessing.
    pub knowledge: Rating,
}

/// One type of difficulty.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rating {
    /// From 0 to 10.
    #[serde(flatten)]
    pub figure: Figure,
    /// What it is worked out from.
    pub from: Vec<Fact>,
}

impl Difficulty {
    /// Each type, with its name.
    pub fn types(&self) -> [(&'static str, Option<&Rating>); 4] {
        [
            ("Execution", self.execution.as_ref()),
            ("Strategy", Some(&self.strategy)),
            ("Resource", self.resource.as_ref()),
            ("Knowledge", Some(&self.knowledge)),
        ]
    }
}

impl Record {
    fn new<S>(game: &Game<S>, verdict: Verdict, findings: &[Finding], skipped: &[Skipped]) -> Self {
        let off =
            RULES.iter().filter(|rule| game.severities.get(rule.name) == Some(&Severity::Off));
        Self {
            verdict: Some(verdict),
            tripped: findings.iter().map(|finding| finding.rule).collect(),
            unchecked: skipped.iter().map(|it| it.what).chain(off.map(|it| it.name)).collect(),
            stops: skipped.iter().map(|it| (it.what, it.stop)).collect(),
            ..Self::default()
        }
    }
}

fn push_difficulty(entry: &Entry, review: &Review) -> Option<Difficulty> {
    let rated = review.difficulty.as_ref()?;
    let terms = rated.terms.iter().filter(|term| !["base", "spare moves"].contains(&term.name));
    let spare = |budget: u32| {
        let spare = budget.checked_sub(review.proof.solution()?.moves())?;
        Some(
            if review.proof.shortest().is_some() { Proved } else { Measured }
                .fact("spare moves", spare),
        )
    };
    let is_modelled = |name| rated.is_rough || ["luck", "early traps"].contains(&name);
    let on = |name| if is_modelled(name) { Estimated } else { Measured };
    Some(Difficulty {
        score: Estimated.of(rated.score),
        execution: None,
        strategy: Rating {
            figure: Estimated.of(rated.strategy),
            from: terms.map(|term| on(term.name).fact(term.name, term.value)).collect(),
        },
        resource: entry.level.budget().map(|budget| Rating {
            figure: Estimated.of(rated.resource),
            from: spare(budget).into_iter().collect(),
        }),
        knowledge: rate_knowledge(entry.chapter.questions.len(), &[]),
    })
}

impl Study {
    /// Measures a push level that has been checked. It makes no further search.
    pub fn of_push(entry: &Entry, review: &Review) -> Self {
        let (verdict, start) = (review.verdict.verdict, entry.level.start());
        let mut record = Record::new(&entry.game, verdict, &review.findings, &review.skipped);
        (record.is_puzzle, record.start) = (true, [start.column, start.row]);
        let difficulty = push_difficulty(entry, review);
        let solution = review.proof.solution().filter(|_| verdict == Verdict::Beatable);
        let (Some(solution), Some(rated)) = (solution, &difficulty) else {
            return Self { difficulty, record, ..Self::default() };
        };
        let trace = push::trace(entry, solution);
        let needs: Vec<_> = review.needs.iter().map(|mechanic| mechanic.name()).collect();
        let teaching = lessons(&trace, &push::MECHANICS, &needs, true);
        record.load = Load::of(rated, &teaching);
        record.load.enemies = entry.level.find(Thing::Enemy).count();
        let seconds = push::seconds(solution.moves(), rated.score.value)
            + SECONDS_A_QUESTION * entry.chapter.questions.len() as f64;
        let length = Measured.fact("moves", trace.places.len() as f64);
        let pacing = Pacing::of(&trace, length, seconds, &entry.game.guide);
        Self {
            difficulty,
            pillars: Some(Pillars::of(&teaching, players::push_rewards(entry))),
            teaching,
            advice: pacing.iter().flat_map(advice::on_pacing).collect(),
            pacing,
            navigation: None,
            players: Some(Players::of_push(entry, review)),
            record,
        }
    }

    /// Measures a platform level that has been checked. It makes no further search.
    pub fn of_platform(entry: &PlatformEntry, review: &PlatformReview) -> Self {
        let (plan, guide, chapter) = (entry.level.blueprint(), &entry.game.guide, &entry.chapter);
        let mut record =
            Record::new(&entry.game, review.proof.verdict(), &review.findings, &review.skipped);
        record.start = [plan.start.column, plan.start.row];
        record.proof_limit = entry.level.unknown_against_every_bound().map(|it| it.what.clone());
        let Some(inputs) = &review.route else { return Self { record, ..Self::default() } };
        let route = Replayed::new(&entry.level, inputs, &review.jumps);
        let trace = platform::trace(&route, chapter);
        let needs: Vec<_> = review.needs.iter().map(|mechanic| mechanic.name()).collect();
        let teaching = lessons(&trace, &platform::mechanics(&route), &needs, false);
        let difficulty = rate_platform(&route, needs.len(), chapter.questions.len());
        record.load = Load::of(&difficulty, &teaching).along(&route);

        let (ticks, legs) = (route.states.len() - 1, platform::legs(&route));
        let seconds = legs.iter().map(|leg| leg.seconds).sum::<f64>()
            + SECONDS_A_QUESTION * chapter.questions.len() as f64;
        let length = Measured.fact("seconds", route.seconds(ticks));
        let longest_leg =
            legs.into_iter().max_by(|one, other| one.seconds.total_cmp(&other.seconds));
        let longest_leg = longest_leg.unwrap_or_default();
        let longest = Estimated.of(longest_leg.seconds / 60.0);
        let share = |tick: usize| rounded(tick as f64 / ticks as f64);
        let own_minutes = plan.notes.time.map(|time| Span {
            least: f64::from(time.least) / 60.0,
            most: f64::from(time.most) / 60.0,
        });
        // Checkpoints that are closer than the guide asks do no harm.
        let spacing = guide.checkpoint_minutes.map(|span| Span { least: 0.0, ..span });
        let pacing = Pacing::of(&trace, length, seconds, guide).map(|pacing| Pacing {
            minutes: pacing.minutes.figure.against(own_minutes.or(guide.level_minutes)),
            checkpoints: route.checkpoints().into_iter().map(share).collect(),
            checkpoint_minutes: Some(longest.against(spacing)),
            ..pacing
        });
        let dangers = Dangers::of(&route, review);
        let navigation = Navigation::of(&route, &review.ground, &dangers.traps);
        let adviser = Adviser {
            route: &route,
            features: Features::of(entry),
            dangers: &dangers,
            has_sought_traps: !record.unchecked.contains(&"soft-lock")
                && record.proof_limit.is_none(),
        };
        let advise = |pacing| adviser.advise(pacing, &navigation, longest_leg.ticks);
        let mut advice = pacing.as_ref().map(advise).unwrap_or_default();
        advice.extend(pacing.iter().flat_map(advice::on_pacing));
        Self {
            difficulty: Some(difficulty),
            pillars: Some(Pillars::of(&teaching, players::platform_rewards(plan, chapter))),
            teaching,
            pacing,
            players: Some(Players::of_platform(&route, &navigation, chapter)),
            navigation: Some(navigation),
            advice,
            record,
        }
    }

    /// What the checklist can know of a level that has no measurements, such as a plan.
    pub fn unmeasured(verdict: Verdict, tripped: Vec<&'static str>, is_sound: bool) -> Self {
        let verdict = Some(verdict);
        Self {
            record: Record { verdict, tripped, is_sound, ..Record::default() },
            ..Self::default()
        }
    }

    /// Whether it is of a push level.
    pub fn is_puzzle(&self) -> bool {
        self.record.is_puzzle
    }

    /// Its difficulty, if it has a win to measure that on.
    pub fn score(&self) -> Option<f64> {
        let is_won = self.record.verdict == Some(Verdict::Beatable);
        self.difficulty.as_ref().filter(|_| is_won).map(|difficulty| difficulty.score.value)
    }
}
