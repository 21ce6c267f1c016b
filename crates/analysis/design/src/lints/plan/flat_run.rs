use super::words::rounded;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// The second half of the route is no more intense than the first.
    ///
    /// The rule applies in genres that set `rising_intensity`, such as `roguelike`. It compares the
    /// mean intensity of each half, leaving out rooms at or under `safe_intensity`.
    ///
    /// **Why.** The player grows stronger through a run, so the same challenge feels like less.
    ///
    /// **Fix.** Raise the later rooms' intensity, or lower the earlier ones'.
    ///
    /// **Example.** Both rooms are equally hard:
    ///
    /// ```toml
    /// game = "plan"
    /// genre = "roguelike"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", intensity = 5 },
    ///     { name = "Crypt", intensity = 5 },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Crypt", to = ["Hall", "Gate"] }]
    /// ```
    ///
    /// Raise the later one:
    ///
    /// ```diff
    /// -    { name = "Crypt", intensity = 5 },
    /// +    { name = "Crypt", intensity = 8 },
    /// ```
    "flat-run", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let rated = lint.route().filter_map(|(index, room)| Some((index, room.intensity?)));
    let tense: Vec<_> =
        rated.filter(|&(_, intensity)| intensity > lint.guide.safe_intensity).collect();
    let half = tense.len() / 2;
    if !lint.guide.rising_intensity || half == 0 {
        return Ok(());
    }
    let [early, late] = [&tense[..half], &tense[tense.len() - half..]]
        .map(|rooms| rounded(rooms.iter().map(|room| room.1).sum::<f64>() / half as f64));
    lint.figure(
        "Intensity, early and late",
        format!("{early}, then {late}"),
        "rising",
        late > early,
    );
    if late <= early {
        let message = format!(
            "intensity averages {early} in the first half of the run and {late} in the second"
        );
        lint.report(Part::Room(tense[half].0), message, "make the rooms from here on harder");
    }
    Ok(())
}
