//! A plan while it is being built.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum RoomKind {
    Entrance,
    Hub,
    #[default]
    Combat,
    Puzzle,
    Challenge,
    Passage,
    Rest,
    Treasure,
    Secret,
    Shop,
    MiniBoss,
    Boss,
    Exit,
}

impl RoomKind {
    pub(super) fn is_boss(self) -> bool {
        matches!(self, Self::MiniBoss | Self::Boss)
    }

    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase().replace("mini", "mini-")
    }
}

pub(super) struct Biome {
    pub(super) name: &'static str,
    pub(super) look: &'static str,
    pub(super) mechanic: &'static str,
    pub(super) story: &'static str,
    pub(super) unique: &'static str,
    /// Its rooms' names begin with these.
    pub(super) words: [&'static str; 8],
}

#[derive(Default)]
pub(super) struct Room {
    pub(super) kind: RoomKind,
    pub(super) name: String,
    /// The index of its floor or wing.
    pub(super) area: usize,
    pub(super) biome: &'static str,
    pub(super) half_minutes: usize,
    pub(super) intensity: usize,
    pub(super) keys: Vec<usize>,
    pub(super) elements: &'static [&'static str],
    pub(super) reward: Option<&'static str>,
    pub(super) has_checkpoint: bool,
    pub(super) has_fast_travel: bool,
    pub(super) is_optional: bool,
}

#[derive(Default)]
pub(super) struct Link {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) lock: Vec<usize>,
    pub(super) is_spent: bool,
    pub(super) is_one_way: bool,
    pub(super) is_final: bool,
}

/// The rooms and links so far. The first room is the start, and the last is the exit.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) title: String,
    pub(super) biomes: Vec<&'static Biome>,
    pub(super) rooms: Vec<Room>,
    pub(super) links: Vec<Link>,
    /// The name of each key.
    pub(super) keys: Vec<String>,
}

impl Draft {
    pub(super) fn link(&mut self, from: usize, to: usize) -> &mut Link {
        self.links.push_mut(Link { from, to, ..Link::default() })
    }

    /// Puts a new key in a room, and returns its index.
    pub(super) fn hide_key(&mut self, room: usize) -> usize {
        self.rooms[room].keys.push(self.keys.len());
        self.keys.push(String::new());
        self.keys.len() - 1
    }
}
