use super::unused_legend::fill;
use crate::lint::rule;
use crate::{platform_check, push_check};
use levelproof_push::Stop;

rule! {
    /// Words that a player will see have letters that the game's font lacks.
    ///
    /// The font has the letters of Windows-1252. Any other is spelled with those, so that `Łódź`
    /// is shown as `Lódz`, or is drawn as a box. The rule reads level files and campaigns: titles,
    /// prompts, hints, ciphers, notes, questions and story. A map or collection on its own may never
    /// be played on our screens, so only `play` and `export` warn of its title, or of a game's.
    ///
    /// **Why.** Players would not see what you wrote, and a cipher's letters could not be told apart.
    ///
    /// **Fix.** Write it with the font's letters. A page of story can have the words in its picture.
    "missing-letters", Warning, push: run, platform: run_platform
}

fn run(lint: &mut push_check::Lint) -> Result<(), Stop> {
    for warning in &lint.entry.missing_letters {
        fill(lint.report(lint.level.start(), String::new(), ""), warning);
    }
    Ok(())
}

fn run_platform(lint: &mut platform_check::Lint) -> Result<(), Stop> {
    for warning in &lint.entry.missing_letters {
        fill(lint.report(lint.plan.start, String::new(), ""), warning);
    }
    Ok(())
}
