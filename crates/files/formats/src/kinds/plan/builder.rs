//! From a plan's tables to its outline, with names turned to indices.

use super::keys::{Amount, BiomeKeys, Intensity, Keys, LinkKeys, Names, RoomKeys, Word};
use super::names::NameTable;
use super::terms::term;
use crate::Guide;
use crate::guide::slug;
use levelproof_plan::{Biome, Key, Link, Outline, Room};
use levelproof_source::{Problem, Source, Spanned, suggest};
use std::collections::{HashMap, HashSet};

/// What `keys = 2` and `lock = true` are about.
const UNNAMED_KEY: &str = "key";
const MAX_MINUTES: f64 = 10_000.0;
/// Each key, copy and fast travel point is a bit in every state of a search.
const MAX_KEYS: usize = 2_000;
/// Each set of keys is an edge of its own in a search.
const MAX_MENTIONS: usize = 20_000;

/// The names and counts that build up while a plan's tables are read.
pub(super) struct OutlineBuilder<'a> {
    source: &'a Source,
    guide: &'a Guide,
    rooms: NameTable<'a>,
    keys: NameTable<'a>,
    biomes: NameTable<'a>,
    /// Whether each key that says so is spent, and where it says so.
    spending: HashMap<usize, (bool, usize)>,
    /// How often the links so far name a key.
    mentions: usize,
}

/// An outline, and where each of its links is written.
pub(super) fn outline(
    source: &Source,
    guide: &Guide,
    written: &Keys,
) -> Result<(Outline, Vec<usize>), Problem> {
    let table = |noun, words| NameTable::declared(noun, source, words);
    let mut builder = OutlineBuilder {
        source,
        guide,
        rooms: table("room", written.rooms.iter().map(|room| &room.name).collect())?,
        keys: table("key", written.keys.iter().map(|key| &key.name).collect())?,
        biomes: table("biome", written.biomes.iter().map(|biome| &biome.name).collect())?,
        spending: HashMap::new(),
        mentions: 0,
    };
    for (index, key) in written.keys.iter().enumerate() {
        builder.note_spending(index, key.spent, key.kept, key.name.span().start)?;
    }
    let rooms = written.rooms.iter().map(|room| builder.room(room, written.biomes.is_empty()));
    let rooms: Vec<_> = rooms.collect::<Result<_, _>>()?;
    let (mut links, mut offsets) = (Vec::new(), Vec::new());
    for link in &written.links {
        links.extend(builder.links(link)?);
        offsets.resize(links.len(), link.from.span().start);
    }
    let copies = rooms.iter().map(|room| room.keys.len() + usize::from(room.has_fast_travel));
    let locks = links.iter().filter(|link| link.is_locked()).count();
    if copies.sum::<usize>().max(locks).max(builder.keys.names.len()) > MAX_KEYS {
        let cause = format!("a plan is limited to {MAX_KEYS} keys and {MAX_KEYS} locks");
        return Err(Problem::new(source.name(), cause).help("split it into several"));
    }

    let (start, exits) = builder.ends(written, &rooms)?;
    let key = |(index, name): (usize, &&str)| Key {
        name: (*name).to_owned(),
        is_spent: builder.spending.get(&index).is_some_and(|&(is_spent, _)| is_spent),
    };
    let keys = builder.keys.names.iter().enumerate().map(key).collect();
    let biomes = builder.biomes.names.iter().enumerate();
    let biomes = biomes.map(|(index, name)| biome(name, written.biomes.get(index))).collect();
    Ok((Outline { rooms, links, keys, biomes, start, exits }, offsets))
}

fn biome(name: &str, written: Option<&BiomeKeys>) -> Biome {
    let filled = |text: &Option<String>| text.clone().filter(|text| !text.trim().is_empty());
    let described = written.map(|biome| Biome {
        name: String::new(),
        look: filled(&biome.look),
        mechanics: biome.mechanics.iter().map(term).collect(),
        story: filled(&biome.story),
        unique: filled(&biome.unique),
    });
    Biome { name: name.to_owned(), ..described.unwrap_or_default() }
}

impl<'a> OutlineBuilder<'a> {
    fn room(&mut self, room: &'a RoomKeys, may_add_biome: bool) -> Result<Room, Problem> {
        let (source, name) = (self.source, room.name.get_ref().trim());
        if name.contains(['>', '\n']) {
            let cause =
                "a room's name cannot hold `>` or a line break, which part the rooms of a route";
            return Err(source.problem(room.name.span().start, cause));
        }
        if let Some(minutes) =
            room.minutes.as_ref().filter(|it| !(0.0..=MAX_MINUTES).contains(it.get_ref()))
        {
            let cause = format!("`minutes` runs from 0 to {MAX_MINUTES}");
            return Err(source.problem(minutes.span().start, cause));
        }
        let biome = room.biome.as_ref().map(|biome| match may_add_biome {
            true => Ok(self.biomes.add(biome.get_ref())),
            false => self.biomes.find(biome.get_ref(), source, biome.span().start),
        });
        let points = room.points_of_interest.iter().flat_map(|points| points.names("point"));
        let keys = room.keys.iter().flat_map(|keys| keys.names(UNNAMED_KEY));
        Ok(Room {
            name: name.to_owned(),
            kind: room.kind.as_deref().map(term),
            minutes: room.minutes.as_ref().map(|minutes| minutes.get_ref().abs()),
            intensity: room.intensity.as_ref().map(|it| self.intensity(it)).transpose()?,
            biome: biome.transpose()?,
            points: points.map(term).collect(),
            mechanics: room.mechanics.iter().map(term).collect(),
            elements: room.elements.iter().map(term).collect(),
            stage: room.stage.as_ref().map(|stage| self.stage(stage)).transpose()?,
            cover: room.cover.as_ref().map(Amount::is_any),
            keys: keys.map(|key| self.keys.add(key)).collect(),
            has_checkpoint: room.checkpoint,
            has_reward: room.reward.as_ref().is_some_and(Amount::is_any),
            has_fast_travel: room.fast_travel,
            is_optional: room.optional,
        })
    }

    fn intensity(&self, written: &Spanned<Intensity>) -> Result<f64, Problem> {
        let value = match written.get_ref() {
            Intensity::Number(value) => Some(*value).filter(|value| (0.0..=10.0).contains(value)),
            Intensity::Word(word) => [("low", 2.0), ("medium", 5.0), ("high", 8.0)]
                .into_iter()
                .find_map(|(name, value)| (slug(word) == name).then_some(value)),
        };
        let cause = "`intensity` is a number from 0 to 10, or `low`, `medium` or `high`";
        value.ok_or_else(|| self.source.problem(written.span().start, cause))
    }

    fn stage(&self, written: &Word) -> Result<String, Problem> {
        let (stages, stage) = (&self.guide.puzzle_stages, term(written.get_ref()));
        if stages.is_empty() || stages.contains(&stage) {
            return Ok(stage);
        }
        let problem =
            self.source.problem(written.span().start, format!("unknown stage `{written}`"));
        Err(problem.help(suggest(&stage, stages.iter().map(String::as_str))))
    }

    fn links(&mut self, link: &'a LinkKeys) -> Result<Vec<Link>, Problem> {
        let (source, offset, to_offset) =
            (self.source, link.from.span().start, link.to.span().start);
        let from = self.rooms.find(link.from.get_ref(), source, offset)?;
        let mut names: Vec<_> = link.key.iter().flat_map(Names::iter).collect();
        match &link.lock {
            // `lock = true` adds nothing to a `key` that names one.
            Some(Amount::Any(_)) if !names.is_empty() => {}
            lock => names.extend(lock.iter().flat_map(|lock| lock.names(UNNAMED_KEY))),
        }
        let lock: Vec<_> = names.into_iter().map(|key| self.keys.add(key)).collect();
        let written = Link {
            from,
            to: from,
            is_one_way: link.one_way || link.no_return,
            is_final: link.no_return,
            lock,
            any_of: self.any_of(link)?,
            closed_by: self.closed_by(link)?,
        };
        if !written.is_locked() && link.spent == Some(true) {
            let problem = source.problem(offset, "this link spends a key, and has no lock");
            return Err(problem.help("name the key, as in `lock = \"small key\"`"));
        }
        for key in written.keys() {
            self.note_spending(key, link.spent, link.kept, offset)?;
        }
        self.count_mentions(&written, link.to.get_ref().iter().count(), offset)?;
        let one = |name| match self.rooms.find(name, source, to_offset)? {
            to if to == from => {
                Err(source.problem(to_offset, format!("this links `{name}` to itself")))
            }
            to => Ok(Link { to, ..written.clone() }),
        };
        let links: Vec<_> = link.to.get_ref().iter().map(one).collect::<Result<_, _>>()?;
        if links.is_empty() {
            return Err(source.problem(to_offset, "this link leads to no room"));
        }
        Ok(links)
    }

    fn any_of(&mut self, link: &'a LinkKeys) -> Result<Vec<Vec<usize>>, Problem> {
        const HELP: &str = "list the sets, as in `any_of = [[\"bomb\"], [\"boots\", \"rope\"]]`";
        let Some(sets) = &link.any_of else { return Ok(Vec::new()) };
        if sets.get_ref().is_empty() {
            let cause = "`any_of` has no set of keys, so nothing would open this link";
            return Err(self.source.problem(sets.span().start, cause).help(HELP));
        }
        let keys = |set: &'a Spanned<Names>| {
            let keys: Vec<_> = set.get_ref().iter().map(|name| self.keys.add(name)).collect();
            if keys.is_empty() {
                let cause = "this set has no key, so the other sets would never be needed";
                return Err(self.source.problem(set.span().start, cause).help(HELP));
            }
            Ok(keys)
        };
        sets.get_ref().iter().map(keys).collect()
    }

    fn closed_by(&mut self, link: &'a LinkKeys) -> Result<Vec<usize>, Problem> {
        let Some(names) = &link.closed_by else { return Ok(Vec::new()) };
        let keys: Vec<_> = names.get_ref().iter().map(|name| self.keys.add(name)).collect();
        let mut seen = HashSet::new();
        if let Some(&key) = keys.iter().find(|&&key| !seen.insert(key)) {
            let name = self.keys.names[key];
            let cause =
                format!("`closed_by` names `{name}` twice, but its first copy closes the link");
            let help =
                "name it once, or close the link by a key of its own that lies behind a lock";
            return Err(self.source.problem(names.span().start, cause).help(help));
        }
        Ok(keys)
    }

    /// Counts the keys of so many links that are alike. A `lock` counts once for each of its `any_of`.
    fn count_mentions(&mut self, link: &Link, links: usize, offset: usize) -> Result<(), Problem> {
        let in_sets: usize = link.any_of.iter().map(Vec::len).sum();
        let each = link.lock.len() * link.any_of.len().max(1) + in_sets + link.closed_by.len();
        self.mentions += each * links;
        if self.mentions > MAX_MENTIONS {
            let cause =
                format!("the links of a plan are limited to naming {MAX_MENTIONS} keys in all");
            return Err(self.source.problem(offset, cause).help("split it into several"));
        }
        Ok(())
    }

    fn note_spending(
        &mut self,
        key: usize,
        spent: Option<bool>,
        kept: Option<bool>,
        offset: usize,
    ) -> Result<(), Problem> {
        for is_spent in spent.into_iter().chain(kept.map(|kept| !kept)) {
            let (was_spent, before) = *self.spending.entry(key).or_insert((is_spent, offset));
            if was_spent != is_spent {
                let [here, there] = if is_spent { ["spent", "kept"] } else { ["kept", "spent"] };
                let (name, line) = (self.keys.names[key], self.source.place(before).line);
                let cause = format!("`{name}` is {here} here, and {there} on line {line}");
                let help = "a key is spent at every lock or at none, so use two keys";
                return Err(self.source.problem(offset, cause).help(help));
            }
        }
        Ok(())
    }

    /// The start and the exits: those that are named, or else marked, or else of that type or name.
    fn ends(&self, written: &Keys, rooms: &[Room]) -> Result<(usize, Vec<usize>), Problem> {
        let marked = |is_marked: fn(&RoomKeys) -> bool, kind: &str| {
            let tests: [&dyn Fn(usize) -> bool; 3] = [
                &|room| is_marked(&written.rooms[room]),
                &|room| rooms[room].is(&[kind]),
                &|room| term(&rooms[room].name) == kind,
            ];
            let found = tests.map(|test| (0..rooms.len()).filter(|&room| test(room)).collect());
            found.into_iter().find(|rooms: &Vec<_>| !rooms.is_empty()).unwrap_or_default()
        };
        let start = match (&written.start, &marked(|room| room.start, "entrance")[..]) {
            (Some(name), _) => self.rooms.find(name.get_ref(), self.source, name.span().start)?,
            (None, &[_, second, ..]) => {
                let offset = written.rooms[second].name.span().start;
                let problem =
                    self.source.problem(offset, "this is a second room that could be the start");
                return Err(
                    problem.help(format!("say which, as in `start = \"{}\"`", rooms[0].name))
                );
            }
            (None, marked) => marked.first().copied().unwrap_or(0),
        };
        let exits = match &written.exit {
            Some(names) => {
                let find = |name| self.rooms.find(name, self.source, names.span().start);
                names.get_ref().iter().map(find).collect::<Result<_, _>>()?
            }
            None => marked(|room| room.exit, "exit"),
        };
        if exits.is_empty() {
            let last = self.rooms.names.last().unwrap_or(&"");
            let help = format!("add a line such as `exit = \"{last}\"` above the first table");
            return Err(self.source.problem(0, "the plan has no exit").help(help));
        }
        Ok((start, exits))
    }
}
