//! Changed copies of a plan, for asking what would happen if. Each index keeps its meaning.

use crate::{Key, Outline, Plan};

impl Plan {
    /// The same plan, in which links are closed by keys of their own that lie with the real ones.
    /// Real keys can then be added or taken away without changing what closes when.
    pub(crate) fn with_events_apart(&self) -> Outline {
        let mut outline = Outline::clone(self);
        let mut stand_in = |closes: bool| closes.then(|| outline.add_key());
        let stand_ins: Vec<_> = self.which_keys_close().into_iter().map(&mut stand_in).collect();
        let stand_ins_for =
            |keys: &[usize]| keys.iter().filter_map(|&key| stand_ins[key]).collect::<Vec<_>>();
        outline.rooms.iter_mut().for_each(|room| room.keys.extend(stand_ins_for(&room.keys)));
        outline.links.iter_mut().for_each(|link| link.closed_by = stand_ins_for(&link.closed_by));
        outline
    }
}

impl Outline {
    /// Adds a kept key that lies nowhere yet.
    pub(crate) fn add_key(&mut self) -> usize {
        self.keys.push(Key::default());
        self.keys.len() - 1
    }

    /// Makes some rooms the exits. Play ended at the old ones, so no link leads to those any more.
    pub(crate) fn aim_at(&mut self, rooms: &[usize]) {
        let mut is_dead_end = vec![false; self.rooms.len()];
        self.exits.iter().for_each(|&exit| is_dead_end[exit] = true);
        rooms.iter().for_each(|&room| is_dead_end[room] = false);
        for link in self.links.iter_mut().filter(|it| is_dead_end[it.from] || is_dead_end[it.to]) {
            // A link from a room to itself is no way, and the later links keep their indices.
            link.to = link.from;
        }
        self.exits = rooms.to_vec();
    }
}
