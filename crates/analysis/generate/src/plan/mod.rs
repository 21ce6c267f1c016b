//! Plans: a roguelike's run or an RPG's dungeon.
//!
//! A `draft` is built in four passes: `acts` decides which rooms there are, `layout` links them,
//! `locks` hides the keys, and `decorate` names and paces them. It is kept only if `check` finds
//! nothing in its `file`.

mod acts;
mod decorate;
mod draft;
mod file;
mod layout;
mod locks;
mod names;
mod request;

pub use request::{Flow, Genre, PlanRequest, UnknownName};

use crate::{BaseGame, GenerateError, Progress, Rng};
use draft::Draft;
use levelproof_design::{PlanReview, check_plan};
use levelproof_formats::{Loaded, PlanEntry};
use levelproof_proof::Limits;
use levelproof_source::MAX_TOML_BYTES;
use std::time::Duration;

const MAX_DRAFTS: usize = 40;
/// The time for checking one draft. Running out of it is an error, so the clock never picks the
/// draft.
const TIME_LIMIT: Duration = Duration::from_secs(600);

/// A plan that is beatable, has no trap and draws no finding.
#[derive(Clone, Debug)]
pub struct GeneratedPlan {
    /// Its file.
    pub text: String,
    /// What that file reads as.
    pub entry: PlanEntry,
    /// What `check` says of it.
    pub review: PlanReview,
}

/// Makes the plan of a request and a seed.
///
/// ```
/// use levelproof_generate::plan::{Genre, PlanRequest, generate};
///
/// let request = PlanRequest { rooms: 12, ..PlanRequest::new(Genre::Rpg) };
/// let plan = generate(&request, 7, &mut |_progress| {})?;
/// assert_eq!(plan.entry.level.rooms.len(), 12);
/// assert!(plan.review.proof.route().is_some());
/// # Ok::<(), levelproof_generate::GenerateError>(())
/// ```
pub fn generate(
    request: &PlanRequest,
    seed: u64,
    progress: &mut dyn FnMut(Progress),
) -> Result<GeneratedPlan, GenerateError> {
    request.validate()?;
    let mut rng = Rng::new(seed);
    let mut fault = String::new();
    for number in 1..=MAX_DRAFTS {
        progress(Progress { done: 0, total: 1, doing: &format!("proving draft {number}") });
        let plan = check_marking_detours(build_draft(request, &mut rng), request, seed)?;
        let flow = plan.review.flow.shape.name();
        fault = match plan.review.findings.first() {
            Some(finding) => finding.message.clone(),
            None if flow != request.flow.name() => format!("the flow is {flow}"),
            None => return Ok(plan),
        };
    }
    let message = format!("none of {MAX_DRAFTS} drafts met the wish; in the last, {fault}");
    Err(GenerateError::new(message).help("try another seed, or more rooms"))
}

fn build_draft(request: &PlanRequest, rng: &mut Rng) -> Draft {
    let mut draft = Draft::default();
    let steps = layout::lay_out(&mut draft, &acts::acts(request, rng), request, rng);
    locks::lock(&mut draft, &steps, request, rng);
    decorate::decorate(&mut draft, &steps, request, rng);
    draft
}

/// Checks a draft, and marks each long way round as optional until none is left to mark.
fn check_marking_detours(
    mut draft: Draft,
    request: &PlanRequest,
    seed: u64,
) -> Result<GeneratedPlan, GenerateError> {
    loop {
        let plan = check_text(file::write(&draft, request, seed), request)?;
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

fn check_text(text: String, request: &PlanRequest) -> Result<GeneratedPlan, GenerateError> {
    if text.len() > MAX_TOML_BYTES {
        return Err(request.too_large());
    }
    let Loaded::Plan(entry) = BaseGame::built_in("plan").read_back(&text)? else {
        unreachable!("the text names the game `plan`")
    };
    let review = check_plan(&entry, &Limits::new(TIME_LIMIT));
    if review.proof.route().is_none() && review.findings.is_empty() || !review.skipped.is_empty() {
        return Err(
            GenerateError::new("the plan is too large to prove").help("ask for fewer rooms")
        );
    }
    Ok(GeneratedPlan { text, entry: *entry, review })
}
