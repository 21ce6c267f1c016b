//! The entry points. Each gives a kind's check the lint passes for that kind.

mod assertion;
mod campaign;

pub use assertion::assert_beatable;

use crate::kinds::plan::{self, PlanReview};
use crate::kinds::platform::{self, KnownWins, PlatformReview};
use crate::kinds::push::{self, Review};
use crate::lints::passes;
use levelproof_formats::{Entry, PlanEntry, PlatformEntry};
use levelproof_plan::Move;
use levelproof_proof::Limits;
use levelproof_push::{Direction, Proof};

/// Proves and lints a push level. The verdict may take all the time, and the search for the
/// shortest solution most of what is left.
///
/// ```
/// use levelproof_design::{RULE_NAMES, check};
/// use levelproof_formats::{Disk, Loaded, Reader, Target};
/// use levelproof_proof::{Limits, Verdict};
/// use std::time::Duration;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("level.toml");
/// let text = r#"
///     game = "sokoban"
///     budget = 10
///     map = "@$..o"
/// "#;
/// std::fs::write(&path, text)?;
/// let mut read = Reader::new(&Disk, &RULE_NAMES).read(&Target::new(&path, None));
/// let Ok(Loaded::Push(entry)) = read.levels.remove(0) else { panic!("not a push level") };
///
/// let review = check(&entry, &Limits::new(Duration::from_secs(60)));
/// assert_eq!(review.verdict.verdict, Verdict::Beatable);
/// assert_eq!(review.proof.shortest(), Some(3));
/// assert_eq!(review.findings[0].rule, "loose-budget");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn check(entry: &Entry, limits: &Limits) -> Review {
    check_given(entry, &[], limits)
}

/// As [`check`], with inputs that may win. If they do, running out of time cannot lose the verdict.
pub fn check_given(entry: &Entry, known: &[Direction], limits: &Limits) -> Review {
    check_proved(entry, push::review::prove(&entry.level, known, limits), limits)
}

/// As [`check`], with the level's proof already made. Whatever needs the shortest solution is
/// skipped if the proof does not have it.
pub fn check_proved(entry: &Entry, proof: Proof, limits: &Limits) -> Review {
    push::review::review(entry, proof, passes(), limits)
}

/// Proves and lints a platform level, and measures its jumps. The proof may take all the time, and
/// the rest share what it leaves.
///
/// ```
/// use levelproof_design::{RULE_NAMES, check_platform};
/// use levelproof_formats::{Disk, Loaded, Reader, Target};
/// use levelproof_proof::{Limits, Verdict};
/// use std::time::Duration;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("level.toml");
/// let text = r#"
///     game = "jumper"
///     map = """
///     .@.........X
///     =====...====
///     """
/// "#;
/// std::fs::write(&path, text)?;
/// let mut read = Reader::new(&Disk, &RULE_NAMES).read(&Target::new(&path, None));
/// let Ok(Loaded::Platform(entry)) = read.levels.remove(0) else { panic!("not a platform level") };
///
/// let review = check_platform(&entry, &Limits::new(Duration::from_secs(60)));
/// assert_eq!(review.proof.verdict(), Verdict::Beatable);
/// // The jump over the pit can be made from 20 or more take-off ticks in a row.
/// assert!(review.jumps[0].is_deadly && review.jumps[0].window >= Some(20));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn check_platform(entry: &PlatformEntry, limits: &Limits) -> PlatformReview {
    check_platform_with_margin(entry, None, limits)
}

/// As [`check_platform`]. Given a percentage, it also proves the level for characters who are that
/// much weaker and stronger.
pub fn check_platform_with_margin(
    entry: &PlatformEntry,
    percent: Option<u8>,
    limits: &Limits,
) -> PlatformReview {
    platform::review::review(entry, percent, None, passes(), limits)
}

/// As [`check_platform_with_margin`], for a result that will be compared with another version's.
/// It first replays what has won before, and looks harder for a route with no narrow window.
pub fn check_platform_given(
    entry: &PlatformEntry,
    percent: Option<u8>,
    known: &KnownWins,
    limits: &Limits,
) -> PlatformReview {
    platform::review::review(entry, percent, Some(known), passes(), limits)
}

/// Proves and lints a plan. The proof may take all the time, and the rules share what it leaves.
///
/// ```
/// use levelproof_design::{RULE_NAMES, check_plan};
/// use levelproof_formats::{Disk, Loaded, Reader, Target};
/// use levelproof_proof::{Limits, Verdict};
/// use std::time::Duration;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("level.toml");
/// let text = r#"
///     game = "plan"
///     exit = "Gate"
///     rooms = [{ name = "Hall" }, { name = "Gate", keys = "iron key" }]
///     links = [{ from = "Hall", to = "Gate", lock = "iron key" }]
/// "#;
/// std::fs::write(&path, text)?;
/// let mut read = Reader::new(&Disk, &RULE_NAMES).read(&Target::new(&path, None));
/// let Ok(Loaded::Plan(entry)) = read.levels.remove(0) else { panic!("not a plan") };
///
/// // The key is behind its own lock.
/// let review = check_plan(&entry, &Limits::new(Duration::from_secs(60)));
/// assert_eq!(review.proof.verdict(), Verdict::Unbeatable);
/// assert_eq!(review.findings[0].rule, "unbeatable");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn check_plan(entry: &PlanEntry, limits: &Limits) -> PlanReview {
    check_plan_given(entry, &[], limits)
}

/// As [`check_plan`], with moves that may win. If they do, running out of time cannot lose the verdict.
pub fn check_plan_given(entry: &PlanEntry, known: &[Move], limits: &Limits) -> PlanReview {
    plan::review::review(entry, known, passes(), limits)
}
