use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::{Area, Objective, Stop, Verdict, group_by_cause};

rule! {
    /// A level has several exits, and one of them cannot be reached.
    ///
    /// The finding is a proof. Exits that touch each other, such as the tiles of a flagpole, count
    /// as one.
    ///
    /// **Why.** Any exit wins. If the one in reach is the door that the player came in by, the
    /// level is called beatable though its real end cannot be reached.
    ///
    /// **Fix.** Open a way to it. If the other exit only leads back, make that one `ignore` in the
    /// legend, or name the real one with `goal = [column, row]`.
    ///
    /// **Example.** The exit on the right is walled in:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// ........####
    /// X.#.@.#.#..X
    /// ############
    /// '''
    /// ```
    ///
    /// Open the wall:
    ///
    /// ```diff
    /// -........####
    /// -X.#.@.#.#..X
    /// +............
    /// +X.#.@.#....X
    /// ```
    "unreachable-exit", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let exits = &lint.blueprint.exits;
    if exits.len() < 2
        || lint.proof.verdict() == Verdict::Unbeatable
        || !lint.can_prove_impossible()
    {
        return Ok(());
    }
    let missed: Vec<_> =
        apart(exits, &lint.reach()?.exits).into_iter().map(Objective::Exit).collect();
    for group in group_by_cause(lint.level, &missed, &lint.limits) {
        lint.report_area(
            group[0].area(lint.level),
            "no inputs reach this exit, so the level can only be left by another".into(),
            "open a way to it; if it is the only real exit, name it with `goal = [column, row]`",
        );
    }
    Ok(())
}

/// The indices of the exits that are neither touched nor joined to one that is.
fn apart(exits: &[Area], is_touched: &[bool]) -> Vec<usize> {
    let (mut joined, mut rest): (Vec<_>, Vec<_>) = (0..exits.len()).partition(|&it| is_touched[it]);
    while let Some(index) = joined.pop() {
        let around = exits[index].grown(1, 1);
        joined.extend(rest.extract_if(.., |other| exits[*other].overlaps(around)));
    }
    rest
}
