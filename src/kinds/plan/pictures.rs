//! Pictures of a plan.

use crate::results::ReportImages;
use levelproof_design::PlanReview;
use levelproof_formats::PlanEntry;
use levelproof_render::plan;
use levelproof_report::PlanDetail;

/// All that `check` found, to be drawn over the plan.
pub(super) fn overlay(review: &PlanReview) -> plan::Overlay<'_> {
    let verdict =
        [review.proof.verdict().name().to_owned(), format!("{} flow", review.flow.shape.name())];
    let minutes = review.minutes.map(|minutes| format!("route of {minutes:.1} min"));
    let cut = review.skipped.iter().map(|skip| format!("{} unfinished", skip.what));
    let caption = verdict.into_iter().chain(minutes).chain(cut).collect::<Vec<_>>().join(" · ");
    let PlanReview { proof, traps, obstacles, unreachable, .. } = review;
    plan::Overlay { title: "", caption, route: proof.route(), traps, obstacles, unreachable }
}

pub(super) fn for_report(
    entry: &PlanEntry,
    review: &PlanReview,
    images: &mut ReportImages,
) -> PlanDetail {
    let svg = images.add_svg(plan::svg(&entry.level, &overlay(review))).unwrap_or_default();
    PlanDetail { svg, entry: entry.clone(), review: review.clone() }
}
