use levelproof_push::{Direction, Goal, Level, Play, Thing};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How far the player has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// By a built-in campaign's name, or a file's full path.
    pub(crate) campaigns: BTreeMap<String, Standing>,
    /// The best run of each level, by [`fingerprint`], so that it follows a level that is moved.
    best: BTreeMap<String, Run>,
    /// The tape of the best run of each platform level, by its fingerprint.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) fastest: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Standing {
    /// How many levels have been passed, questions and all.
    pub(crate) passed: usize,
    /// Absent before a new game and after the ending.
    pub(crate) bookmark: Option<Bookmark>,
    /// The letter of each glyph learned since the last new game.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) codex: BTreeMap<String, char>,
}

/// Where play goes on from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bookmark {
    /// From 1.
    pub(crate) level: usize,
    /// `inputs` are dropped if the level has since been edited.
    pub(crate) fingerprint: String,
    pub(crate) inputs: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Run {
    pub(crate) moves: u32,
    pub(crate) inputs: String,
}

impl Progress {
    pub(crate) fn standing(&self, campaign: &str) -> Standing {
        self.campaigns.get(campaign).cloned().unwrap_or_default()
    }

    /// The best run, if it still wins.
    pub(crate) fn best(&self, level: &Level) -> Option<&Run> {
        self.best.get(&fingerprint(level)).filter(|run| {
            let mut play = Play::new(level.clone());
            Direction::spelled(&run.inputs).for_each(|input| _ = play.step(input));
            play.is_won()
        })
    }

    /// Keeps a winning run unless a better or equal one is known.
    pub(crate) fn record(&mut self, level: &Level, moves: u32, inputs: &str) {
        if self.best(level).is_none_or(|best| moves < best.moves) {
            self.best.insert(fingerprint(level), Run { moves, inputs: inputs.to_owned() });
        }
    }
}

/// A name for a level's map and rules. Saves hold these, so the recipe must never change: it is the
/// 64-bit FNV-1a hash of a plain description.
pub(crate) fn fingerprint(level: &Level) -> String {
    const THINGS: [Thing; 11] = [
        Thing::Wall,
        Thing::Start,
        Thing::Crate,
        Thing::Enemy,
        Thing::Npc,
        Thing::Target,
        Thing::Spikes,
        Thing::TrapDown,
        Thing::TrapUp,
        Thing::Key,
        Thing::Lock,
    ];
    let rules = level.rules();
    let heading = format!(
        "push {} {} {} {};",
        level.width(),
        rules.goal == Goal::Npc,
        rules.follow,
        rules.blocked_push_counts
    );
    let names = |at| {
        THINGS
            .into_iter()
            .filter(move |&thing| level.holds(at, thing))
            .map(Thing::name)
            .chain([";"])
    };
    let bytes = heading.bytes().chain(level.positions().flat_map(names).flat_map(str::bytes));
    let hash = bytes.fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    });
    format!("{hash:016x}")
}
