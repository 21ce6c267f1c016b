use super::words::passage;
use crate::lint::rule;
use crate::plan_check::Lint;
use crate::study::Basis;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// After a one-way link in a plan, nothing leads back to where it began, even with every lock open.
    ///
    /// A link into an exit is not reported, nor any in a genre that goes `one_way`, as roguelikes do.
    ///
    /// **Why.** A player who is lost, or who left something undone, has no known place to go back to.
    ///
    /// **Fix.** Add a loop back or fast travel. If it is meant, say `no_return = true` on the link.
    "no-way-back", Warning, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    if lint.guide.one_way {
        return Ok(());
    }
    let (plan, districts) = (lint.plan, lint.plan.districts());
    for (index, link) in plan.links.iter().enumerate() {
        let is_last = plan.is_exit(link.to) || plan.is_exit(link.from);
        if !link.is_final && !is_last && districts[link.from] != districts[link.to] {
            let message =
                format!("there is no way back after going {}", passage(plan, link.from, link.to));
            lint.report(Part::Link(index), message, "add a way back, or say `no_return = true`");
        }
    }
    lint.tally("Unmarked points of no return").basis = Basis::Measured;
    Ok(())
}
