use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::Stop;

rule! {
    /// A terminal's word has a letter that the player cannot learn.
    ///
    /// A letter is taught by a clue, a dormant Watcher, the codex, or the word of another terminal
    /// that can be solved. A letter in the terminal's `guesses` needs no teaching.
    ///
    /// **Why.** Proofs assume that a player submits a word only once they can know it, so the exit
    /// never opens.
    ///
    /// **Fix.** Add a clue for the glyph, or list the letter in the terminal's `guesses` and give
    /// it a `hint`.
    ///
    /// **Example.** The clue `C` teaches U, and nothing teaches P:
    ///
    /// ```toml
    /// game = "sunlight"
    /// map = '''
    /// ...L.....
    /// .@.C..T.X
    /// #########
    /// '''
    /// [[clues]]
    /// glyph = "cup"
    /// letter = "U"
    /// [[terminals]]
    /// word = "UP"
    /// glyphs = ["cup", "disc"]
    /// ```
    ///
    /// Let the player guess it:
    ///
    /// ```diff
    ///  glyphs = ["cup", "disc"]
    /// +guesses = ["P"]
    /// +hint = "Not down."
    /// ```
    "unsolvable-cipher", Error, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    for (index, terminal) in lint.blueprint.terminals.iter().enumerate() {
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
