//! How much each kind of fault hurts a player, which orders notes that are equally urgent.

/// What a fault does to a player, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Harm {
    /// A player cannot finish.
    Stuck,
    /// Most players will not get past.
    Barred,
    /// A player dies, or wastes effort, through no fault of their own.
    Unfair,
    /// The level is duller or more tiring than it could be. This is any kind that is not listed.
    Dull,
    /// A player gets through more easily than was meant.
    TooEasy,
    /// It is about the files or the check, and a player may never notice.
    Unseen,
}

/// The rules that do each harm.
#[rustfmt::skip]
const KINDS: [(Harm, &[&str]); 5] = [
    (Harm::Stuck, &["unbeatable", "soft-lock", "checkpoint-dead-end", "unsolvable-cipher"]),
    (Harm::Barred, &["tight-jump", "thin-margin", "needs-death", "hidden-layer", "unreachable-exit"]),
    (Harm::Unfair, &[
        "blind-jump", "watcher-at-entrance", "checkpoint-in-sight", "threat-budget", "long-retry",
        "unreachable-pickup", "unsafe-checkpoint", "boss-checkpoint", "checkpoint-gap", "no-way-back",
        "untaught-mechanic", "difficulty-spike", "missing-letters",
    ]),
    (Harm::TooEasy, &[
        "trivial", "over-the-top", "thin-hazard", "harmless-watcher", "loose-budget", "idle-piece",
    ]),
    (Harm::Unseen, &["off-grid", "unsupported", "unused-legend", "unknown-tile", "not-utf8"]),
];

impl Harm {
    pub(crate) fn of(kind: &str) -> Self {
        KINDS.iter().find(|(_, kinds)| kinds.contains(&kind)).map_or(Self::Dull, |&(harm, _)| harm)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_kind_is_a_rule() {
        for kind in super::KINDS.iter().flat_map(|(_, kinds)| *kinds) {
            assert!(levelproof_design::RULE_NAMES.contains(kind), "{kind}");
        }
    }
}
