use crate::kinds::push::Lint;
use crate::lints::rule::rule;
use levelproof_push::{Stop, Thing};

rule! {
    /// The level has more than 10 enemies.
    ///
    /// **Why.** A crowd is hard to read, and overflows an engine that has a fixed table of enemies.
    /// levelproof itself plays and proves any number.
    ///
    /// **Fix.** Remove enemies, or turn some into crates. `max_enemies` under `[push]` changes the
    /// limit.
    ///
    /// **Example.** Eleven enemies `e` stand between the player and the NPC `N`:
    ///
    /// ```toml
    /// game = "aventura"
    /// map = "@eeeeeeeeeee.N"
    /// ```
    ///
    /// Remove some:
    ///
    /// ```diff
    /// -map = "@eeeeeeeeeee.N"
    /// +map = "@eee.N"
    /// ```
    "too-many-enemies", Warning, push: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let limit = lint.entry.game.settings.max_enemies as usize;
    let enemies: Vec<_> = lint.level.find(Thing::Enemy).collect();
    if let Some(&first_over) = enemies.get(limit) {
        let message = format!("the enemies number {}, and the game allows {limit}", enemies.len());
        lint.report(
            first_over,
            message,
            format!("remove {}, or raise `max_enemies` under [push]", enemies.len() - limit),
        );
    }
    Ok(())
}
