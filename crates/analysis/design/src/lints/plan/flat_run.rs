use super::words::rounded;
use crate::lint::rule;
use crate::plan_check::Lint;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// The later half of a plan's route is no more intense than the earlier.
    ///
    /// It applies in genres with `rising_intensity`, such as `roguelike`, and compares the mean
    /// intensity of the rooms that are over `safe_intensity`.
    ///
    /// **Why.** The player grows stronger through a run, so the same challenge feels like less.
    ///
    /// **Fix.** Raise the later rooms' intensity, or lower the earlier ones'.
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
