//! What the pieces of a project are called, and which portal each portal leads to.
//!
//! A level's portals go by name alone. An editor's may refer to an object, or use a name that other
//! maps use too, so each is given a name here that no other has.

use super::properties;
use crate::kinds::platform::thing::Thing;
use crate::kinds::platform::values::folded;
use crate::legend::EntryDetails;
use crate::map::{EditorMap, LegendMatcher, Prototype};
use levelproof_platform::Kind;
use std::collections::{BTreeSet, HashMap};

pub(super) const NAME: &str = "name";
pub(super) const TO: &str = "to";

/// A key's text, from an object's property or else from the legend.
fn said(prototype: &Prototype, details: &EntryDetails, key: &str) -> Option<String> {
    let in_legend = || match &details.keys.get(key)?.value {
        toml::Value::String(text) => Some(text.clone()),
        other => Some(other.to_string()),
    };
    let is_plain = prototype.links.reference(key).is_none();
    let own = properties::text(prototype, key).filter(|_| is_plain).map(str::to_owned);
    own.or_else(in_legend).map(|text| folded(&text))
}

/// An object that is only called what it is, as a key called `Key`, has no name.
pub(super) fn name_of(
    kind: &Kind,
    prototype: &Prototype,
    details: &EntryDetails,
) -> Option<String> {
    let own = prototype.links.name.as_deref().map(folded).filter(|name| name != kind.name);
    said(prototype, details, NAME).or(own)
}

/// A portal as its map has it.
struct Portal<'a> {
    /// An index among the maps.
    map: usize,
    prototype: &'a Prototype,
    name: Option<String>,
    to: Option<String>,
}

/// The `name` and `to` that a portal has in the level.
pub(super) struct PortalEnds {
    pub(super) name: Option<String>,
    pub(super) to: Option<String>,
    /// Its `to`, if that could mean a portal in any of several other maps.
    pub(super) ambiguous: Option<String>,
}

/// The portals of all the maps of a project.
#[derive(Default)]
pub(crate) struct Portals {
    /// By the address of each one's prototype.
    ends: HashMap<*const Prototype, PortalEnds>,
    /// The indices of each two maps that a portal leads between.
    pub(crate) links: BTreeSet<(usize, usize)>,
}

impl Portals {
    pub(crate) fn new(maps: &[&EditorMap], matcher: &LegendMatcher<Thing>) -> Self {
        let all = find(maps, matcher);
        let index = PortalIndex::new(&all, maps);
        let targets: Vec<_> = all.iter().map(|portal| index.target(portal)).collect();
        let mut links = BTreeSet::new();
        let mut is_referred_to = vec![false; all.len()];
        for (portal, target) in all.iter().zip(&targets) {
            let Some(target) = *target else { continue };
            is_referred_to[target] |= portal.prototype.links.reference(TO).is_some();
            if all[target].map != portal.map {
                links.insert((portal.map, all[target].map));
            }
        }
        let name = |own: usize| index.unique_name(&all[own], is_referred_to[own]);
        let ends = all.iter().zip(targets).enumerate().map(|(own, (portal, target))| {
            // What names nothing is kept, for the level to refuse.
            let missing = portal.prototype.links.reference(TO).map(|id| format!("#{id}"));
            let to = target.and_then(name).or(missing).or_else(|| portal.to.clone());
            let is_shared = |to: &String| {
                let firsts = index.by_name.get(to.as_str()).into_iter().flatten();
                firsts.filter(|&&other| other != own).nth(1).is_some()
            };
            let ambiguous = to.clone().filter(|to| target.is_none() && is_shared(to));
            (std::ptr::from_ref(portal.prototype), PortalEnds { name: name(own), to, ambiguous })
        });
        Self { ends: ends.collect(), links }
    }

    pub(super) fn ends(&self, prototype: &Prototype) -> Option<&PortalEnds> {
        self.ends.get(&std::ptr::from_ref(prototype))
    }
}

fn find<'a>(maps: &[&'a EditorMap], matcher: &LegendMatcher<Thing>) -> Vec<Portal<'a>> {
    let leading = |things: &[Thing]| {
        things.iter().filter_map(|thing| thing.kind()).find(|kind| kind.key(TO).is_some())
    };
    let mut all = Vec::new();
    if matcher.entries.iter().all(|entry| leading(&entry.things).is_none()) {
        return all;
    }
    for (index, map) in maps.iter().enumerate() {
        for (prototype, entry) in map.prototypes.iter().zip(matcher.deciding_entries(map)) {
            let Some((entry, kind)) = entry.and_then(|it| Some((it, leading(&it.things)?))) else {
                continue;
            };
            let (name, to) =
                (name_of(kind, prototype, &entry.details), said(prototype, &entry.details, TO));
            all.push(Portal { map: index, prototype, name, to });
        }
    }
    all
}

/// Finds portals, by their indices.
struct PortalIndex<'a> {
    /// By their map and name.
    in_map: HashMap<(usize, &'a str), Vec<usize>>,
    /// The first in each map that has a name.
    by_name: HashMap<&'a str, Vec<usize>>,
    /// By their object's id, with its map. LDtk's ids are also there with none.
    by_id: HashMap<(Option<usize>, &'a str), usize>,
    map_names: Vec<String>,
}

impl<'a> PortalIndex<'a> {
    fn new(all: &'a [Portal], maps: &[&EditorMap]) -> Self {
        let mut index = Self {
            in_map: HashMap::new(),
            by_name: HashMap::new(),
            by_id: HashMap::new(),
            map_names: maps.iter().map(|map| folded(&map.name)).collect(),
        };
        for (own, portal) in all.iter().enumerate() {
            if let Some(name) = &portal.name {
                let namesakes = index.in_map.entry((portal.map, name)).or_default();
                if namesakes.is_empty() {
                    index.by_name.entry(name).or_default().push(own);
                }
                namesakes.push(own);
            }
            if let Some(id) = &portal.prototype.links.id {
                index.by_id.insert((Self::scope(portal, id), id), own);
            }
        }
        index
    }

    /// Tiled numbers the objects of each map afresh.
    fn scope(portal: &Portal, id: &str) -> Option<usize> {
        id.parse::<u64>().is_ok().then_some(portal.map)
    }

    /// The portal that one leads to: in its own map if another there has the name.
    fn target(&self, portal: &Portal) -> Option<usize> {
        if let Some(id) = portal.prototype.links.reference(TO) {
            return self.by_id.get(&(Self::scope(portal, id), id)).copied();
        }
        let to = portal.to.as_deref()?;
        let here = self.in_map.get(&(portal.map, to)).map_or(&[][..], Vec::as_slice);
        if here.len() > usize::from(portal.name.as_deref() == Some(to)) {
            return here.first().copied();
        }
        let anywhere = self.by_name.get(to).into_iter().flatten();
        let mut elsewhere = anywhere.filter(|&other| here.first() != Some(other));
        match (elsewhere.next(), elsewhere.next()) {
            (Some(&only), None) => Some(only),
            _ => {
                let (map, name) = to.rsplit_once('#')?;
                let map = self.map_names.iter().position(|known| known == map)?;
                self.in_map.get(&(map, name))?.first().copied()
            }
        }
    }

    fn unique_name(&self, portal: &Portal, is_referred_to: bool) -> Option<String> {
        let (map, name) = (&self.map_names[portal.map], portal.name.as_deref());
        let is_alone = name.is_some_and(|name| self.in_map[&(portal.map, name)].len() == 1);
        match (name, &portal.prototype.links.id) {
            (_, Some(id)) if is_referred_to && !is_alone => Some(format!("{map}#{id}")),
            (Some(name), _) if self.by_name[name].len() > 1 => Some(format!("{map}#{name}")),
            _ => portal.name.clone(),
        }
    }
}
