use crate::{Goal, Level, Thing};

/// The 64-bit FNV-1a hash.
pub(crate) fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

impl Level {
    /// A name for a level's map and rules. Saves hold these, so the recipe must never change: it is the
    /// 64-bit FNV-1a hash of a plain description.
    pub fn fingerprint(&self) -> String {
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
        let rules = self.rules();
        let heading = format!(
            "push {} {} {} {};",
            self.width(),
            rules.goal == Goal::Npc,
            rules.follow,
            rules.blocked_push_counts
        );
        let names = |at| {
            THINGS
                .into_iter()
                .filter(move |&thing| self.holds(at, thing))
                .map(Thing::name)
                .chain([";"])
        };
        let bytes = heading.bytes().chain(self.positions().flat_map(names).flat_map(str::bytes));
        let hash = hash(bytes);
        format!("{hash:016x}")
    }
}
