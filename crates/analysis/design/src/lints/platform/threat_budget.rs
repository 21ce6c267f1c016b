use super::exposure::exposed_points;
use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::{Level, Point, Stop};

rule! {
    /// There are too many Watchers, or two can see one lit place at once.
    ///
    /// The level's `threat_budget` is the most hostile Watchers that it may have. Sightlines are
    /// compared at places a quarter of a tile apart, at every moment of the two sweeps.
    ///
    /// **Why.** A player can read one sweep at a time. Two at once leave no moment that is plainly
    /// safe.
    ///
    /// **Fix.** Remove a Watcher, or separate their sightlines with a wall, a shorter range or
    /// narrower sweeps.
    ///
    /// **Example.** The level allows one Watcher `W`, and has two:
    ///
    /// ```toml
    /// game = "sunlight"
    /// threat_budget = 1
    /// map = '''
    /// .....W.W.....
    /// .............
    /// .@....L...#.X
    /// #############
    /// '''
    /// ```
    ///
    /// Remove one:
    ///
    /// ```diff
    /// -.....W.W.....
    /// +.....W.......
    /// ```
    "threat-budget", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (level, watchers) = (lint.level, &lint.blueprint.watchers);
    if let Some(budget) =
        lint.blueprint.notes.threat_budget.filter(|&budget| watchers.len() > budget)
    {
        let message = format!(
            "the hostile Watchers number {}, and the threat budget is {budget}",
            watchers.len()
        );
        lint.report(
            level.cell_at(watchers[budget].eye),
            message,
            "remove one or make it dormant, or raise `threat_budget`",
        );
    }
    for (one, other) in
        (0..watchers.len()).flat_map(|other| (0..other).map(move |one| (one, other)))
    {
        lint.check_deadline()?;
        let mut points = exposed_points(level, one, lint.blueprint.tile / 4)
            .filter(|&point| level.ever_sees(other, point));
        if let Some(point) = points.find(|&point| see_together(level, [one, other], point)) {
            let message = format!(
                "{} and {} can both see a lit player here at once",
                lint.watcher_name(one),
                lint.watcher_name(other)
            );
            lint.report(
                level.cell_at(point),
                message,
                "put a wall between their sightlines, or shorten a range",
            );
        }
    }
    Ok(())
}

/// Whether two Watchers ever see a point on the same tick.
///
/// With periods p and q, some tick is at phase a of one sweep and phase b of the other exactly when
/// a ≡ b modulo gcd(p, q), by the Chinese remainder theorem. So it is enough to find one remainder
/// at which each sees the point, with no need to play all lcm(p, q) ticks.
fn see_together(level: &Level, pair: [usize; 2], point: Point) -> bool {
    let periods = pair.map(|watcher| level.blueprint().watchers[watcher].period);
    let divisor = (1..=periods[0])
        .rfind(|divisor| periods.iter().all(|period| period % divisor == 0))
        .unwrap_or(1);
    let sees_at = |index: usize, phase: u32| {
        (phase..periods[index])
            .step_by(divisor as usize)
            .any(|clock| level.sees(pair[index], point, clock))
    };
    (0..divisor).any(|phase| sees_at(0, phase) && sees_at(1, phase))
}
