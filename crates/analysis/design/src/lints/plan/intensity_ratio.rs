use super::EPSILON;
use super::words::percent;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// The route has more or less high intensity than is usual in its genre.
    ///
    /// The rule compares the share of the route's time that is spent at high intensity. It needs
    /// the `minutes` and `intensity` of every room on the route but the exit.
    ///
    /// **Why.** The balance of pressure and rest is much of what makes a genre feel like itself.
    ///
    /// **Fix.** Add or lengthen rooms of the kind that is lacking, or set `high_share` under
    /// `[guide]`.
    ///
    /// **Example.** Horror is tense for about 30% of the time, and this is for 75%:
    ///
    /// ```toml
    /// game = "plan"
    /// genre = "horror"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", minutes = 1, intensity = "low" },
    ///     { name = "Chase", minutes = 3, intensity = "high" },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Chase", to = ["Hall", "Gate"] }]
    /// ```
    ///
    /// Lengthen the quiet before the chase:
    ///
    /// ```diff
    /// -    { name = "Hall", minutes = 1, intensity = "low" },
    /// +    { name = "Hall", minutes = 7, intensity = "low" },
    /// ```
    "intensity-ratio", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let guide = lint.guide;
    let is_rated =
        lint.route().all(|(index, room)| room.intensity.is_some() || lint.plan.is_exit(index));
    let total = lint.minutes().filter(|&total| is_rated && total > 0.0);
    let Some((target, total)) = guide.high_share.zip(total) else { return Ok(()) };
    let high = lint.route().filter(|(_, room)| room.intensity >= Some(guide.high_intensity));
    let share = high.filter_map(|(_, room)| room.minutes).sum::<f64>().abs() / total;
    let is_met = (share - target).abs() <= guide.high_share_tolerance + EPSILON;
    let (value, usual) = (percent(share), percent(target));
    let range = format!("{usual} ± {}", percent(guide.high_share_tolerance));
    lint.figure("Time at high intensity", &value, range, is_met);
    if !is_met {
        let message =
            format!("{value} of the route is at high intensity, and {usual} is usual in its genre");
        let fix = if share > target {
            "add quiet rooms, or shorten the fights"
        } else {
            "add pressure, or shorten the quiet rooms"
        };
        lint.report(Part::Room(lint.plan.start), message, fix);
    }
    Ok(())
}
