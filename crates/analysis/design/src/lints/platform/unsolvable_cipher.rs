use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::Stop;

rule! {
    /// A terminal's word has a letter that nothing teaches and that is not a declared guess.
    ///
    /// A letter is taught by a clue, a dormant Watcher, the codex, or the word of another terminal
    /// that can itself be solved.
    ///
    /// **Why.** Proofs assume a player who submits a word only once they can know it, so the exit
    /// never opens.
    ///
    /// **Fix.** Add a clue for the glyph, or list the letter in the terminal's `guesses` and give
    /// it a `hint`.
    "unsolvable-cipher", Error, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    for (index, terminal) in lint.plan.terminals.iter().enumerate() {
        let mut untaught = lint.level.untaught(index);
        untaught.sort();
        untaught.dedup();
        for (glyph, letter) in untaught {
            let message = format!(
                "nothing teaches that the glyph `{}` is {letter}, which {} needs",
                glyph,
                terminal.word()
            );
            lint.report_area(
                terminal.area,
                message,
                format!("add a clue for it, or list \"{letter}\" in `guesses`"),
            );
        }
    }
    Ok(())
}
