//! Measures the design of a push level that has been checked.

mod timeline;

use super::Review;
use crate::measure::difficulty::{Difficulty, Rating, rate_knowledge};
use crate::measure::figure::Basis::{Estimated, Measured, Proved};
use crate::measure::study::level::{CheckRecord, SECONDS_A_QUESTION};
use crate::measure::study::players::{listed, questions};
use crate::measure::study::scaling::Challenges;
use crate::measure::study::teaching::lessons;
use crate::measure::study::{Fact, Pacing, Pillars, PlayerTypes, Study, advice};
use levelproof_formats::Entry;
use levelproof_push::{Thing, Verdict};

impl Study {
    /// Measures a push level that has been checked. It makes no further search.
    pub fn of_push(entry: &Entry, review: &Review) -> Self {
        let (verdict, start) = (review.verdict.verdict, entry.level.start());
        let mut record =
            CheckRecord::new(&entry.game, verdict, start, &review.findings, &review.skipped);
        record.is_puzzle = true;
        let difficulty = difficulty(entry, review);
        let solution = review.proof.solution().filter(|_| verdict == Verdict::Beatable);
        let (Some(solution), Some(rated)) = (solution, &difficulty) else {
            return Self { difficulty, record, ..Self::default() };
        };
        let timeline = timeline::of_win(entry, solution);
        let needs: Vec<_> = review.needs.iter().map(|mechanic| mechanic.name()).collect();
        let teaching = lessons(&timeline, &timeline::MECHANICS, &needs, true);
        record.challenges = Challenges::of(rated, &teaching);
        record.challenges.enemies = entry.level.find(Thing::Enemy).count();
        let seconds = timeline::newcomer_seconds(solution.moves(), rated.score.value)
            + SECONDS_A_QUESTION * entry.chapter.questions.len() as f64;
        let length = Measured.fact("moves", timeline.places.len() as f64);
        let pacing = Pacing::of(&timeline, length, seconds, &entry.game.guide);
        Self {
            difficulty,
            pillars: Some(Pillars::of(&teaching, rewards(entry))),
            teaching,
            advice: pacing.iter().flat_map(advice::on_pacing).collect(),
            pacing,
            navigation: None,
            players: Some(player_types(entry, review)),
            record,
        }
    }
}

/// The check's estimate of difficulty, sorted into the types that every kind of level shares.
fn difficulty(entry: &Entry, review: &Review) -> Option<Difficulty> {
    let rated = review.difficulty.as_ref()?;
    let terms = rated.terms.iter().filter(|term| !["base", "spare moves"].contains(&term.name));
    let spare = |budget: u32| {
        let spare = budget.checked_sub(review.proof.solution()?.moves())?;
        let basis = if review.proof.shortest().is_some() { Proved } else { Measured };
        Some(basis.fact("spare moves", spare))
    };
    let is_modelled = |name| rated.is_rough || ["luck", "early traps"].contains(&name);
    let basis = |name| if is_modelled(name) { Estimated } else { Measured };
    Some(Difficulty {
        score: Estimated.of(rated.score),
        execution: None,
        strategy: Rating {
            figure: Estimated.of(rated.strategy),
            from: terms.map(|term| basis(term.name).fact(term.name, term.value)).collect(),
        },
        resource: entry.level.budget().map(|budget| Rating {
            figure: Estimated.of(rated.resource),
            from: spare(budget).into_iter().collect(),
        }),
        knowledge: rate_knowledge(entry.chapter.questions.len(), &[]),
    })
}

/// What the level offers each type of player.
fn player_types(entry: &Entry, review: &Review) -> PlayerTypes {
    let count = |thing| entry.level.find(thing).count();
    let several_wins = review.solutions.filter(|&all| all > 1);
    let shortest = review.proof.shortest();
    PlayerTypes {
        explorer: listed([several_wins.map(|all| Proved.fact("ways to win", all as f64))]),
        achiever: listed([shortest.map(|moves| Proved.fact("moves in a perfect win", moves))]),
        socializer: listed([
            Measured.count("characters to meet", count(Thing::Npc)),
            questions(&entry.chapter),
        ]),
        competitor: listed([Measured.count("enemies to beat", count(Thing::Enemy))]),
    }
}

/// What there is to gain besides the win.
fn rewards(entry: &Entry) -> Vec<Fact> {
    let hosts = entry.level.find(Thing::Npc).count();
    listed([Measured.count("characters to meet", hosts), questions(&entry.chapter)])
}
