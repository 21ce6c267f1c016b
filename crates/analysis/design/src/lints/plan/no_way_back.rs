use super::words::passage;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use crate::measure::study::Basis;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// After a one-way link, nothing leads back, even with every lock open.
    ///
    /// A link into an exit is not reported. The rule skips genres that set `one_way`, such as
    /// `roguelike`.
    ///
    /// **Why.** A player who is lost, or who left something undone, has no known place to go back
    /// to.
    ///
    /// **Fix.** Add a loop back or fast travel. If it is meant, say `no_return = true` on the link.
    ///
    /// **Example.** The drop into the well is for good:
    ///
    /// ```toml
    /// game = "plan"
    /// exit = "Gate"
    /// rooms = [{ name = "Hall" }, { name = "Well" }, { name = "Gate" }]
    /// links = [
    ///     { from = "Hall", to = "Well", one_way = true },
    ///     { from = "Well", to = "Gate" },
    /// ]
    /// ```
    ///
    /// Say that it is meant:
    ///
    /// ```diff
    /// -    { from = "Hall", to = "Well", one_way = true },
    /// +    { from = "Hall", to = "Well", no_return = true },
    /// ```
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
