//! The seven playtest questions, answered in words.

use super::pieces::{GapFigures, PlatformFigures, WordFigures};
use crate::playback::NEAR_MISS;
use crate::runs::TesterRun;
use levelproof_platform::{Blueprint, DashNeed, PlatformKind};
use levelproof_recording::{SurveyAnswer, SurveyTopic};
use serde::Serialize;
use std::cmp::Reverse;

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "`Subject::question` says it all")]
pub enum Subject {
    Meter,
    Anchors,
    Shadow,
    Checkpoints,
    Cipher,
    Gaps,
    Pause,
}

impl Subject {
    fn question(self) -> &'static str {
        match self {
            Self::Meter => "Was it clear what makes the charge rise and fall?",
            Self::Anchors => "Were light platforms noticed while they were still faint?",
            Self::Shadow => "Could players count on shadow to end a Watcher's warning?",
            Self::Checkpoints => "Is there a checkpoint from which the charge always ran out?",
            Self::Cipher => "Could players spell each word from what the terminal shows?",
            Self::Gaps => "Where did players misjudge the need for a dash?",
            Self::Pause => "Was the stop at a terminal a rest, or an interruption?",
        }
    }
}

/// Where an answer comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// From replaying the recordings.
    Measured,
    /// From what testers said.
    Declared,
}

/// A playtest question, and what some runs say to it.
#[derive(Clone, Debug, Serialize)]
pub struct Question {
    /// Which it is.
    pub subject: Subject,
    /// In words.
    pub question: &'static str,
    /// Where the answer comes from.
    pub basis: Basis,
    /// The runs that bear on it.
    pub runs: usize,
    /// Whether the level needs a look. Absent if no run bears on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_trouble: Option<bool>,
    /// In a sentence.
    pub answer: String,
    /// The particulars.
    pub evidence: Vec<String>,
}

impl Question {
    /// `answer` is dropped if no run bears on it.
    fn new(subject: Subject, runs: usize, is_trouble: bool, answer: String) -> Self {
        let is_asked = matches!(subject, Subject::Meter | Subject::Anchors | Subject::Pause);
        let nothing = if is_asked { "No tester has answered." } else { "No run shows this yet." };
        Self {
            subject,
            question: subject.question(),
            basis: if is_asked { Basis::Declared } else { Basis::Measured },
            runs,
            is_trouble: (runs > 0).then_some(is_trouble),
            answer: if runs > 0 { answer } else { nothing.to_owned() },
            evidence: Vec::new(),
        }
    }

    fn with(self, evidence: impl IntoIterator<Item = String>) -> Self {
        Self { evidence: evidence.into_iter().collect(), ..self }
    }
}

/// Whether something went wrong often enough to be the level's doing: a third of the time or more.
fn is_common(count: usize, out_of: usize) -> bool {
    count > 0 && 3 * count >= out_of
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn cell([column, row]: [usize; 2]) -> String {
    format!("column {column}, row {row}")
}

/// The questions that are about something which the level has.
pub(crate) fn all(
    blueprint: &Blueprint,
    figures: &PlatformFigures,
    runs: &[TesterRun],
) -> Vec<Question> {
    let (has_charge, has_words) =
        (blueprint.movement.charge.is_some(), !blueprint.terminals.is_empty());
    let mut kinds = blueprint.platforms.iter().map(|platform| platform.kind);
    let has_anchors = kinds.any(|kind| matches!(kind, PlatformKind::Light | PlatformKind::Beam(_)));
    let questions = [
        has_charge.then(|| asked(SurveyTopic::Meter, runs)),
        has_anchors.then(|| asked(SurveyTopic::Anchors, runs)),
        (!blueprint.watchers.is_empty()).then(|| shadow(blueprint, figures)),
        has_charge.then(|| checkpoints(figures, runs)),
        has_words.then(|| cipher(figures, runs)),
        blueprint.movement.dash.map(|_| gaps(figures, runs)),
        has_words.then(|| asked(SurveyTopic::Pause, runs)),
    ];
    questions.into_iter().flatten().collect()
}

fn asked(topic: SurveyTopic, runs: &[TesterRun]) -> Question {
    let (subject, words) = match topic {
        SurveyTopic::Meter => (Subject::Meter, ["At once", "after a while", "not really"]),
        SurveyTopic::Anchors => (Subject::Anchors, ["Every time", "only sometimes", "never"]),
        SurveyTopic::Pause => {
            (Subject::Pause, ["A welcome rest", "did not mind", "broke the rhythm"])
        }
    };
    let [yes, partly, no] = [SurveyAnswer::Yes, SurveyAnswer::Partly, SurveyAnswer::No]
        .map(|answer| runs.iter().filter(|run| run.answer(topic) == Some(answer)).count());
    let answer = format!("{}: {yes}; {}: {partly}; {}: {no}.", words[0], words[1], words[2]);
    let met =
        runs.iter().filter(|run| run.session_stats().any(|stats| stats.topics.contains(&topic)));
    let silent = met.filter(|run| run.answer(topic).is_none()).count();
    Question::new(subject, yes + partly + no, is_common(no, yes + partly + no), answer).with(
        (silent > 0).then(|| format!("{} met it and gave no answer.", counted(silent, "run"))),
    )
}

fn shadow(blueprint: &Blueprint, figures: &PlatformFigures) -> Question {
    let (warnings, movement) = (&figures.warnings, &blueprint.movement);
    let allowed = f64::from(movement.warning_ticks) / f64::from(movement.tick_rate);
    let answer = format!(
        "Shadow ended {} of {}, and {} came within {NEAR_MISS} s of reaching it.",
        warnings.cancelled,
        counted(warnings.cancelled + warnings.evaded + warnings.fatal, "warning"),
        counted(warnings.just_short, "death"),
    );
    let cancelled = warnings.cancelled_after.map(|[_, median, most]| {
        format!("Shadow came {median:.2} s into a warning at the median, and {most:.2} s at the latest. A warning lasts {allowed:.2} s.")
    });
    let others = (warnings.evaded + warnings.fatal > 0).then(|| {
        format!(
            "{} ended in death, and {} with the player still lit but out of sight.",
            warnings.fatal, warnings.evaded
        )
    });
    let is_trouble = is_common(warnings.just_short, warnings.just_short + warnings.cancelled);
    Question::new(Subject::Shadow, warnings.runs, is_trouble, answer)
        .with(cancelled.into_iter().chain(others))
}

fn checkpoints(figures: &PlatformFigures, runs: &[TesterRun]) -> Question {
    let all = &figures.checkpoints;
    // Once is bad luck.
    let hopeless = all.iter().filter(|it| it.ran_out == it.restarts && it.restarts > 1);
    let hopeless: Vec<_> = hopeless.map(|it| cell(it.at)).collect();
    let answer = if hopeless.is_empty() {
        let restarts = counted(all.iter().map(|it| it.restarts).sum(), "restart");
        format!("No, in {restarts} from {}.", counted(all.len(), "checkpoint"))
    } else {
        format!("Yes: at {}.", hopeless.join("; at "))
    };
    let evidence = all.iter().filter(|it| it.ran_out > 0).map(|it| {
        let (restarts, at) = (counted(it.restarts, "restart"), cell(it.at));
        format!("From {at}, {} of {restarts} ran out, and {} got further.", it.ran_out, it.got_on)
    });
    let runs =
        runs.iter().filter(|run| run.session_stats().any(|stats| !stats.lives.is_empty())).count();
    Question::new(Subject::Checkpoints, runs, !hopeless.is_empty(), answer).with(evidence)
}

fn cipher(figures: &PlatformFigures, runs: &[TesterRun]) -> Question {
    let words = || figures.words.iter().filter(|word| word.runs > 0);
    let answer = format!(
        "The first word sent was right {} out of {}.",
        counted(words().map(|word| word.right_first_time).sum(), "time"),
        words().map(|word| word.runs).sum::<usize>(),
    );
    let particulars = |word: &WordFigures| {
        let wrong: Vec<_> =
            word.wrong.iter().map(|(word, count)| format!("{word} ×{count}")).collect();
        format!(
            "{}: {} of {} right first time, {} solved, and {} went away and came back; {:.0} s at the median.{}",
            word.word,
            word.right_first_time,
            counted(word.runs, "run"),
            word.solved,
            word.came_back,
            word.seconds.unwrap_or_default()[1],
            if wrong.is_empty() { String::new() } else { format!(" Wrong: {}.", wrong.join(", ")) },
        )
    };
    let codex = figures.codex_seconds.map(|[_, median, _]| {
        let visits = counted(figures.codex_visits, "time");
        format!("The codex was opened {visits}, for {median:.0} s at the median.")
    });
    let is_trouble = words().any(|word| is_common(word.runs - word.right_first_time, word.runs));
    let runs = runs
        .iter()
        .filter(|run| run.session_stats().any(|stats| !stats.terminal_uses.is_empty()))
        .count();
    Question::new(Subject::Cipher, runs, is_trouble, answer)
        .with(words().map(particulars).chain(codex))
}

fn gaps(figures: &PlatformFigures, runs: &[TesterRun]) -> Question {
    let mistaken = |gap: &GapFigures| match gap.dash_need {
        DashNeed::Optional => gap.dashed,
        _ => gap.fell_without_dash,
    };
    let mut gaps: Vec<_> = figures.gaps.iter().filter(|gap| mistaken(gap) > 0).collect();
    gaps.sort_by_key(|gap| Reverse(1_000 * mistaken(gap) / gap.runs));
    let is_misjudged = |gap: &&&GapFigures| {
        gap.dash_need != DashNeed::Unknown && is_common(mistaken(gap), gap.runs)
    };
    let misjudged = gaps.iter().filter(is_misjudged).count();
    let tried = counted(figures.gaps.iter().filter(|gap| gap.runs > 0).count(), "gap");
    let answer = format!("Of the {tried} tried, {misjudged} misled a third of runs or more.");
    let evidence = gaps.iter().map(|gap| {
        let (need, deed) = match gap.dash_need {
            DashNeed::Optional => ("needs no dash", "dashed"),
            DashNeed::Required => ("is proved to need a dash", "fell without one"),
            DashNeed::Unknown => ("may need a dash, which is not proved", "fell without one"),
        };
        let (at, runs) = (cell(gap.at), counted(gap.runs, "run"));
        format!("The gap {} of {at} {need}, and {} of {runs} {deed}.", gap.toward, mistaken(gap))
    });
    let runs =
        runs.iter().filter(|run| run.session_stats().any(|stats| !stats.crossings.is_empty()));
    Question::new(Subject::Gaps, runs.count(), misjudged > 0, answer).with(evidence)
}
