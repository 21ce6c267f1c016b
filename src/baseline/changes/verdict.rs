//! A verdict that has changed, and the verdict of a new level.

use super::{Change, Effect, Kind};
use crate::results::record::{Record, Verdict};

fn words(record: &Record) -> &'static str {
    match (record.verdict, record.provisional) {
        (Verdict::Beatable, _) => "beatable",
        (Verdict::Unbeatable, _) => "unbeatable",
        (_, Some(Verdict::Beatable)) => "provisionally beatable",
        (_, Some(Verdict::Unbeatable)) => "provisionally unbeatable",
        _ => "unknown",
    }
}

/// The verdict, with any doubts set aside.
pub(super) fn likely(record: &Record) -> Verdict {
    record.provisional.unwrap_or(record.verdict)
}

pub(super) fn change(before: Option<&Record>, after: &Record) -> Option<Change> {
    use Verdict::{Beatable, Unbeatable, Unknown};
    let now = words(after);
    let Some(before) = before else {
        let (kind, effect) = match after.verdict {
            Beatable => (Kind::Added, Effect::Neutral),
            Unknown => (Kind::Added, Effect::Unknown),
            Unbeatable => (Kind::Broken, Effect::Worse),
        };
        return Some(explained(kind, effect, format!("this new level is {now}"), after));
    };
    let (kind, effect) = match (likely(before), likely(after)) {
        _ if words(before) == now => return None,
        (Beatable, Unbeatable) => (Kind::Broken, Effect::Worse),
        (Unknown, Unbeatable) if after.verdict == Unbeatable => (Kind::Broken, Effect::Worse),
        (Unknown, Unbeatable) => (Kind::Verdict, Effect::Warning),
        (Unbeatable, Beatable) => (Kind::Mended, Effect::Better),
        (Beatable, _) if after.verdict == Unknown => (Kind::Verdict, Effect::Unknown),
        (_, Beatable) => (Kind::Verdict, Effect::Better),
        (Unbeatable | Unknown, _) | (Beatable, Unknown) => (Kind::Verdict, Effect::Neutral),
    };
    Some(explained(kind, effect, format!("it was {}, and is now {now}", words(before)), after))
}

/// With the cause and the place of a verdict that is not `beatable`.
fn explained(kind: Kind, effect: Effect, verdict: String, after: &Record) -> Change {
    let change = |cause: &str| Change::new(kind, effect, format!("{verdict}{cause}"));
    let finding = after.findings.iter().find(|finding| finding.rule == "unbeatable");
    // A guess is about the whole game, so it says least about this level.
    let doubt = after.doubts.iter().min_by_key(|doubt| doubt.kind == "guess");
    let mut change = match (finding, &after.unstored.obstacle, doubt) {
        _ if after.verdict == Verdict::Beatable => change(""),
        (Some(it), ..) => change(&format!(": {}", it.message)).at(it.at).advised(&it.advice),
        (None, Some(it), _) => change(&format!(": {}", it.message)).at(it.at),
        _ if effect == Effect::Better || likely(after) == Verdict::Unbeatable => change(""),
        (None, None, Some(it)) => change(&format!(": {}", it.what)).at(it.at).advised(&it.advice),
        (None, None, None) => {
            change(&after.reason.as_ref().map(|it| format!(": {it}")).unwrap_or_default())
        }
    };
    // A proof outranks what is only provisional.
    change.slack = after.provisional.is_some().into();
    change
}
