//! Plans: a roguelike's run or an RPG's dungeon.
//!
//! `acts` decides which rooms there are, `layout` links them, `locks` hides the keys, and `dress`
//! names and rates them. A draft is kept only if `check` finds nothing in it.

mod acts;
mod draft;
mod dress;
mod layout;
mod locks;
mod lore;
mod wish;

pub use wish::{Flow, Genre, Wish};

use crate::{Base, Progress, Rng, Unmet};
use draft::Draft;
use levelproof_design::{PlanReview, check_plan};
use levelproof_formats::{Loaded, MAX_TOML_BYTES, PlanEntry};
use levelproof_proof::Limits;
use std::time::Duration;

const MAX_DRAFTS: usize = 40;
/// Running out of it ends the work, so that the clock never picks the draft.
const PATIENCE: Duration = Duration::from_secs(600);

/// A plan that is beatable, has no trap and draws no finding.
#[derive(Clone, Debug)]
pub struct Generated {
    /// Its file.
    pub text: String,
    /// What that file reads as.
    pub entry: PlanEntry,
    /// What `check` says of it.
    pub review: PlanReview,
}

/// The plan of a wish and a seed.
pub fn generate(
    wish: &Wish,
    seed: u64,
    progress: &mut dyn FnMut(Progress),
) -> Result<Generated, Unmet> {
    wish.judge()?;
    let mut rng = Rng::new(seed);
    let mut fault = String::new();
    for number in 1..=MAX_DRAFTS {
        progress(Progress { done: 0, total: 1, doing: &format!("proving draft {number}") });
        let plan = mended(Draft::new(wish, &mut rng), wish, seed)?;
        let flow = plan.review.flow.shape.name();
        fault = match plan.review.findings.first() {
            Some(finding) => finding.message.clone(),
            None if flow != wish.flow.name() => format!("the flow is {flow}"),
            None => return Ok(plan),
        };
    }
    let message = format!("none of {MAX_DRAFTS} drafts met the wish; in the last, {fault}");
    Err(Unmet::new(message).help("try another seed, or more rooms"))
}

/// Checks a draft, and marks each long way round as optional.
fn mended(mut draft: Draft, wish: &Wish, seed: u64) -> Result<Generated, Unmet> {
    loop {
        let plan = checked(draft.text(wish, seed), wish)?;
        let findings = plan.review.findings.iter();
        let mut has_changed = false;
        for finding in findings.filter(|finding| finding.rule == "unequal-paths") {
            has_changed |= !std::mem::replace(&mut draft.rooms[finding.at.row].is_optional, true);
        }
        if !has_changed {
            return Ok(plan);
        }
    }
}

fn checked(text: String, wish: &Wish) -> Result<Generated, Unmet> {
    if text.len() > MAX_TOML_BYTES {
        return Err(wish.too_large());
    }
    let Loaded::Plan(entry) = Base::built_in("plan").read_back(&text)? else {
        unreachable!("the text names the game `plan`")
    };
    let review = check_plan(&entry, &Limits::new(PATIENCE));
    if review.proof.route().is_none() && review.findings.is_empty() || !review.skipped.is_empty() {
        return Err(Unmet::new("the plan is too large to prove").help("ask for fewer rooms"));
    }
    Ok(Generated { text, entry: *entry, review })
}
