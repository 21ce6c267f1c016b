//! A plan in the making, and its text.

use super::wish::Wish;
use super::{acts, dress, layout, locks, lore};
use crate::{Rng, quoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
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

impl Kind {
    pub(super) fn is_boss(self) -> bool {
        matches!(self, Self::MiniBoss | Self::Boss)
    }

    fn name(self) -> String {
        format!("{self:?}").to_lowercase().replace("mini", "mini-")
    }
}

#[derive(Default)]
pub(super) struct Room {
    pub(super) kind: Kind,
    pub(super) name: String,
    /// Its floor or wing, from 0.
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

/// The first room is the start, and the last the exit.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) title: String,
    pub(super) biomes: Vec<&'static lore::Biome>,
    pub(super) rooms: Vec<Room>,
    pub(super) links: Vec<Link>,
    /// Their names.
    pub(super) keys: Vec<String>,
}

impl Draft {
    pub(super) fn new(wish: &Wish, rng: &mut Rng) -> Self {
        let mut draft = Self::default();
        let steps = layout::lay_out(&mut draft, &acts::acts(wish, rng), wish, rng);
        locks::lock(&mut draft, &steps, wish, rng);
        dress::dress(&mut draft, &steps, wish, rng);
        draft
    }

    pub(super) fn link(&mut self, from: usize, to: usize) -> &mut Link {
        self.links.push_mut(Link { from, to, ..Link::default() })
    }

    /// Puts a new key in a room.
    pub(super) fn hide_key(&mut self, room: usize) -> usize {
        self.rooms[room].keys.push(self.keys.len());
        self.keys.push(String::new());
        self.keys.len() - 1
    }

    pub(super) fn text(&self, wish: &Wish, seed: u64) -> String {
        let Wish { genre, flow, rooms } = wish;
        let name = |room: usize| Some(quoted(&self.rooms[room].name));
        let keys = |keys: &[usize]| list(keys.iter().map(|&key| self.keys[key].as_str()));
        let flag = |is_set: bool| is_set.then(|| "true".to_owned());
        let mut text = table(
            &format!(
                "# levelproof generate plan --genre {} --flow {} --rooms {rooms} --seed {seed}",
                genre.name(),
                flow.name()
            ),
            [
                ("game", Some(quoted("plan"))),
                ("title", Some(quoted(&self.title))),
                ("genre", Some(quoted(genre.name()))),
                ("start", name(0)),
                ("exit", name(self.rooms.len() - 1)),
            ],
        );
        for biome in &self.biomes {
            let fields = [
                ("name", Some(quoted(biome.name))),
                ("look", Some(quoted(biome.look))),
                ("mechanics", list([biome.mechanic])),
                ("story", Some(quoted(biome.story))),
                ("unique", Some(quoted(biome.unique))),
            ];
            text += &table("\n[[biomes]]", fields);
        }
        for room in &self.rooms {
            let minutes = format!("{}{}", room.half_minutes / 2, ["", ".5"][room.half_minutes % 2]);
            let fields = [
                ("name", Some(quoted(&room.name))),
                ("type", Some(quoted(&room.kind.name()))),
                ("minutes", Some(minutes)),
                ("intensity", Some(room.intensity.to_string())),
                ("biome", Some(quoted(room.biome))),
                ("keys", keys(&room.keys)),
                ("elements", list(room.elements.iter().copied())),
                ("reward", room.reward.map(quoted)),
                ("checkpoint", flag(room.has_checkpoint)),
                ("fast_travel", flag(room.has_fast_travel)),
                ("optional", flag(room.is_optional)),
            ];
            text += &table("\n[[rooms]]", fields);
        }
        for link in &self.links {
            let fields = [
                ("from", name(link.from)),
                ("to", name(link.to)),
                ("lock", keys(&link.lock)),
                ("spent", flag(link.is_spent)),
                ("one_way", flag(link.is_one_way)),
                ("no_return", flag(link.is_final)),
            ];
            text += &table("\n[[links]]", fields);
        }
        text
    }
}

fn table<const N: usize>(heading: &str, fields: [(&str, Option<String>); N]) -> String {
    let lines = fields.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?)));
    format!("{heading}\n{}", lines.collect::<String>())
}

fn list<'a>(words: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let words: Vec<_> = words.into_iter().map(quoted).collect();
    (!words.is_empty()).then(|| format!("[{}]", words.join(", ")))
}
