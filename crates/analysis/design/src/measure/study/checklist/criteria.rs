//! Whether each item of the checklist is true of one level.

use crate::measure::study::Study;
use levelproof_push::{Stop, Verdict};

pub(super) enum Answer {
    Yes,
    /// With the rule or topic that says so.
    No(&'static str),
    /// With why it could not be checked.
    Open(String),
    /// The level has a win, but time or memory ran out before this was checked.
    CutShort(Stop),
}

fn open(why: &str) -> Answer {
    Answer::Open(why.into())
}

/// For a rule or measurement that gave no answer.
fn unanswered(study: &Study, what: &str, otherwise: &str) -> Answer {
    match study.record.stops.iter().find(|(name, _)| *name == what) {
        Some(&(_, stop @ (Stop::Time | Stop::Memory))) => Answer::CutShort(stop),
        Some((_, stop)) => Answer::Open(format!("`{what}` has no answer: {stop}")),
        None => open(otherwise),
    }
}

/// `Yes` only if the level was measured, each of `rules` ran and found nothing, and there is no
/// advice on any of `topics`.
fn is_clear(study: &Study, rules: &[&'static str], topics: &[&'static str]) -> Answer {
    let record = &study.record;
    let advised =
        study.advice.iter().map(|advice| advice.topic).find(|topic| topics.contains(topic));
    if let Some(fault) =
        rules.iter().copied().find(|rule| record.tripped.contains(rule)).or(advised)
    {
        return Answer::No(fault);
    }
    match (record.verdict, rules.iter().find(|rule| record.is_unchecked(rule))) {
        (None, _) => open("it was not measured"),
        (Some(Verdict::Unknown), _) => open("the verdict is unknown"),
        _ if study.pacing.is_none() => unanswered(study, "jumps", "it has no route to measure"),
        (_, Some(rule)) => unanswered(study, rule, &format!("`{rule}` is off or did not run")),
        _ => Answer::Yes,
    }
}

impl Answer {
    /// Turns a `Yes` into `Open`, with the reason `otherwise`, unless a further condition holds.
    fn given(self, is_so: bool, otherwise: &str) -> Self {
        if matches!(self, Self::Yes) && !is_so { open(otherwise) } else { self }
    }

    /// For an item that rests on proving something impossible. In a level where no such proof can be
    /// made, it gives that as the reason, since more time would not help.
    fn given_proofs(self, study: &Study, unproved: &str) -> Self {
        let is_won = study.record.verdict == Some(Verdict::Beatable);
        match &study.record.proof_limit {
            Some(limit) if is_won && !matches!(self, Self::No(_)) => {
                Self::Open(format!("{limit}, so {unproved}"))
            }
            _ => self,
        }
    }

    fn for_kind(study: &Study, puzzle: &[&'static str], platform: &[&'static str]) -> Self {
        is_clear(study, if study.record.is_puzzle { puzzle } else { platform }, &[])
    }
}

pub(super) fn core_mechanic(study: &Study) -> Answer {
    let has_need = study.teaching.iter().any(|lesson| lesson.needed);
    let answer = Answer::for_kind(study, &["trivial"], &[]);
    if has_need {
        return answer;
    }
    let answer = match answer {
        Answer::Yes => unanswered(study, "needs", "no mechanic is proved to be needed"),
        other => other,
    };
    answer.given_proofs(study, "no mechanic can be proved to be needed")
}

pub(super) fn duration(study: &Study) -> Answer {
    let has_target = study.pacing.as_ref().is_some_and(|pacing| pacing.minutes.target.is_some());
    is_clear(study, &[], &["duration"]).given(has_target, "no target is declared")
}

pub(super) fn navigation(study: &Study) -> Answer {
    let rule = if study.record.is_puzzle { "unreachable-area" } else { "blind-jump" };
    let has_paths = study.navigation.as_ref().is_none_or(|way| way.side_paths.is_some());
    is_clear(study, &[rule], &["landmarks", "dead-end"])
        .given(has_paths, "the ground in reach is not known")
}

pub(super) fn pacing(study: &Study) -> Answer {
    let pacing = study.pacing.as_ref();
    let spacing = pacing.and_then(|pacing| pacing.checkpoint_minutes);
    is_clear(study, &[], &["climax", "checkpoints"])
        .given(!study.record.is_puzzle, "a puzzle's climax is in the player's head")
        .given(pacing.is_some_and(|pacing| pacing.anatomy.is_some()), "nothing in it is tense")
        .given(
            spacing.is_some_and(|it| it.target.is_some()),
            "no limit is declared on what a death may undo",
        )
}

pub(super) fn has_intensity_target(study: &Study) -> Answer {
    let has_target = study.pacing.as_ref().is_some_and(|pacing| pacing.high_share.target.is_some());
    is_clear(study, &[], &[]).given(has_target, "its genre declares no proportion")
}

pub(super) fn fairness(study: &Study) -> Answer {
    let platform = [
        "tight-jump",
        "blind-jump",
        "long-retry",
        "needs-death",
        "watcher-at-entrance",
        "checkpoint-in-sight",
        "threat-budget",
        "unsolvable-cipher",
    ];
    Answer::for_kind(study, &["too-many-enemies"], &platform)
}

pub(super) fn teaching(study: &Study) -> Answer {
    is_clear(study, &["untaught-mechanic", "needs"], &[])
}

pub(super) fn curve(study: &Study) -> Answer {
    is_clear(study, &["difficulty-spike", "difficulty-plateau"], &[])
}

pub(super) fn paths(study: &Study) -> Answer {
    if study.record.verdict == Some(Verdict::Unbeatable) {
        return Answer::No("unbeatable");
    }
    if study.record.is_sound {
        return Answer::Yes;
    }
    let platform = [
        "soft-lock",
        "checkpoint-dead-end",
        "unreachable-exit",
        "unreachable-pickup",
        "route-mismatch",
    ];
    Answer::for_kind(study, &[], &platform).given_proofs(study, "no trap can be proved")
}
