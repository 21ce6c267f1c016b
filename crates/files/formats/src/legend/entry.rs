//! One entry of a legend as it is written: a name, a list of names, or a table.

use super::written::{OpenTable, Written, WrittenKeys};
use super::{IGNORE, LegendThing};
use crate::geometry::{Rect, Xy};
use levelproof_source::{Place, Problem, Source, Spanned, suggest};
use schemars::JsonSchema;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::fmt;

/// The key that gives a thing its own box.
pub(crate) const BOX: &str = "box";
/// The key that does so by how far its sides lie inside those that are drawn.
pub(crate) const INSET: &str = "inset";
pub(crate) const PATROL: &str = "patrol";
pub(crate) const HEADING: &str = "heading";
pub(crate) const SNAP: &str = "snap";

/// In pixels: how far a box may lie from its corner, and how large it may be.
const MAX_BOX_LENGTH: f64 = 4_096.0;
const MIN_BOX_SIDE: f64 = 0.1;

/// Where a piece goes back and forth, with no path drawn for it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub(crate) enum Patrol {
    /// Along the longer side of the object that it is drawn as.
    Rectangle,
    /// Along the floor under it, as far as a wall or an edge.
    Floor,
}

/// The way that a patrol sets out.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub(crate) enum Heading {
    Left,
    Right,
    Up,
    Down,
}

/// What a table says besides its things.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct EntryDetails {
    /// In pixels from the top left of the tile, object or cell before it is flipped.
    pub(crate) hit_box: Option<Rect>,
    /// In place of that: the pixels that are taken off its left, top, right and bottom.
    pub(crate) inset: Option<[f64; 4]>,
    pub(crate) patrol: Option<Patrol>,
    pub(crate) heading: Option<Heading>,
    /// Whether it begins centred on the first point of its line, wherever it is drawn.
    pub(crate) snaps: bool,
    /// The keys of its pieces.
    pub(crate) keys: WrittenKeys,
    /// Where it is written, unless it is built in.
    pub(crate) place: Option<Place>,
}

impl EntryDetails {
    pub(crate) fn has_box(&self) -> bool {
        self.hit_box.is_some() || self.inset.is_some()
    }

    /// The box of a tile, object or cell of this size, if the entry gives one. An inset that leaves
    /// nothing leaves a sliver, so that a hazard never vanishes unseen.
    pub(crate) fn box_within(&self, (width, height): Xy) -> Option<Rect> {
        let inset = |[left, top, right, bottom]: [f64; 4]| {
            let side = |length: f64| length.max(MIN_BOX_SIDE);
            Rect::new((left, top), (side(width - left - right), side(height - top - bottom)))
        };
        self.hit_box.or(self.inset.map(inset))
    }
}

type FourNumbers = Spanned<Vec<Spanned<f64>>>;

#[derive(JsonSchema)]
// The published schemas have a definition of this name.
#[schemars(untagged, inline, rename = "Entry")]
pub(crate) enum WrittenEntry {
    Names(Names),
    Table(EntryTable),
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected the name of a thing, or a list of names")]
#[schemars(inline)]
pub(crate) enum Names {
    One(String),
    Many(Vec<String>),
}

/// A thing with keys of its own.
#[derive(JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub(crate) struct EntryTable {
    thing: Spanned<Names>,
    /// Where it is: `[left, top, width, height]`, in pixels from the top left of the tile or object.
    #[serde(rename = "box")]
    #[schemars(with = "Option<[f64; 4]>")]
    hit_box: Option<FourNumbers>,
    /// In place of `box`: the pixels to take off `[left, top, right, bottom]`. Less than 0 adds them.
    #[schemars(with = "Option<[f64; 4]>")]
    inset: Option<FourNumbers>,
    /// In place of a path, in an editor's map: where it goes back and forth.
    #[schemars(with = "Option<Patrol>")]
    patrol: Option<Spanned<Patrol>>,
    /// The way that a patrol sets out. Without it, right or down.
    #[schemars(with = "Option<Heading>")]
    heading: Option<Spanned<Heading>>,
    /// Whether it begins centred on the first point of its line, wherever it is drawn.
    #[schemars(with = "Option<bool>")]
    snap: Option<Spanned<bool>>,
    #[serde(skip)]
    others: OpenTable,
}

// This is written out because an untagged enum loses the places of its values.
impl<'de> Deserialize<'de> for WrittenEntry {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct AnyForm;
        impl<'de> Visitor<'de> for AnyForm {
            type Value = WrittenEntry;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str(
                    "the name of a thing, a list of names, or a table with `thing`; \
                     keys such as `title` belong above [legend]",
                )
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<WrittenEntry, E> {
                Ok(WrittenEntry::Names(Names::One(name.to_owned())))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<WrittenEntry, A::Error> {
                let names = Vec::deserialize(SeqAccessDeserializer::new(list))?;
                Ok(WrittenEntry::Names(Names::Many(names)))
            }

            fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<WrittenEntry, A::Error> {
                let (mut thing, mut hit_box, mut inset) = (None, None, None);
                let (mut patrol, mut heading, mut snap) = (None, None, None);
                let mut others = Vec::new();
                while let Some(key) = table.next_key::<Spanned<String>>()? {
                    match key.get_ref().as_str() {
                        "thing" => thing = Some(table.next_value()?),
                        BOX => hit_box = Some(table.next_value()?),
                        INSET => inset = Some(table.next_value()?),
                        PATROL => patrol = Some(table.next_value()?),
                        HEADING => heading = Some(table.next_value()?),
                        SNAP => snap = Some(table.next_value()?),
                        _ => others.push((key, table.next_value()?)),
                    }
                }
                let thing = thing.ok_or_else(|| de::Error::missing_field("thing"))?;
                Ok(WrittenEntry::Table(EntryTable {
                    thing,
                    hit_box,
                    inset,
                    patrol,
                    heading,
                    snap,
                    others,
                }))
            }
        }
        from.deserialize_any(AnyForm)
    }
}

/// The things that an entry stands for, and what else it says of them.
pub(super) fn read<T: LegendThing>(
    entry: &Spanned<WrittenEntry>,
    source: &Source,
) -> Result<(Vec<T>, EntryDetails), Problem> {
    let (things, details) = match entry.get_ref() {
        WrittenEntry::Names(names) => {
            (names.things(source, entry.span().start)?, EntryDetails::default())
        }
        WrittenEntry::Table(table) => {
            let things = table.thing.get_ref().things(source, table.thing.span().start)?;
            let details = table.details(&things, source)?;
            (things, details)
        }
    };
    Ok((things, EntryDetails { place: Some(source.place(entry.span().start)), ..details }))
}

impl Names {
    fn things<T: LegendThing>(&self, source: &Source, offset: usize) -> Result<Vec<T>, Problem> {
        let listed = match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Many(names) => names,
        };
        let spelled = |name: &String| name.trim().to_lowercase().replace(['_', ' '], "-");
        let known = || T::ALL.iter().map(|thing| thing.name()).chain([IGNORE]);
        let is_known = |name: &&String| known().any(|known| known == spelled(name));
        if let Some(name) = listed.iter().find(|name| !is_known(name)) {
            let problem = source.problem(offset, format!("unknown thing `{name}`"));
            return Err(problem.help(suggest(name, known())));
        }
        let is_listed = |thing: &T| listed.iter().any(|name| spelled(name) == thing.name());
        Ok(T::ALL.iter().copied().filter(is_listed).collect())
    }
}

impl EntryTable {
    fn details<T: LegendThing>(
        &self,
        things: &[T],
        source: &Source,
    ) -> Result<EntryDetails, Problem> {
        let mut details = EntryDetails::default();
        if let Some(numbers) = &self.hit_box {
            check_taken(BOX, things, source, numbers.span().start)?;
            details.hit_box = Some(hit_box(numbers, source)?);
        }
        if let Some(numbers) = &self.inset {
            let offset = numbers.span().start;
            check_taken(INSET, things, source, offset)?;
            if self.hit_box.is_some() {
                return Err(source
                    .problem(offset, "this has both `box` and `inset`")
                    .help("keep one"));
            }
            details.inset = Some(inset(numbers, source)?);
        }
        if let Some(patrol) = &self.patrol {
            check_taken(PATROL, things, source, patrol.span().start)?;
            let mut keys = self.others.iter().map(|(key, _)| key);
            if let Some(key) =
                keys.find(|key| ["by", "path", "radius"].contains(&key.get_ref().as_str()))
            {
                let cause = format!("this has both `patrol` and `{key}`");
                return Err(source.problem(key.span().start, cause).help("keep one"));
            }
            // It would fill its rectangle, and so stand still as a piece of that whole size.
            if *patrol.get_ref() == Patrol::Rectangle && !details.has_box() {
                let cause = "a piece that patrols its rectangle needs a size of its own";
                let help = "add `box = [0, 0, width, height]`, in pixels";
                return Err(source.problem(patrol.span().start, cause).help(help));
            }
            details.patrol = Some(*patrol.get_ref());
        }
        if let Some(heading) = &self.heading {
            if self.patrol.is_none() {
                let problem = source.problem(heading.span().start, "`heading` needs a `patrol`");
                return Err(problem.help("add one, or remove it"));
            }
            details.heading = Some(*heading.get_ref());
        }
        if let Some(snap) = &self.snap {
            check_taken(SNAP, things, source, snap.span().start)?;
            details.snaps = *snap.get_ref();
        }
        for (key, value) in &self.others {
            let key = check_taken(key.get_ref(), things, source, key.span().start)?;
            details.keys.insert(key, Written::new(value, source));
        }
        Ok(details)
    }
}

/// Refuses a key that none of an entry's things takes.
fn check_taken<T: LegendThing>(
    key: &str,
    things: &[T],
    source: &Source,
    offset: usize,
) -> Result<&'static str, Problem> {
    let own: Vec<_> = things.iter().flat_map(|thing| thing.keys()).collect();
    if let Some(known) = own.iter().find(|known| **known == key) {
        return Ok(known);
    }
    let takers = T::ALL.iter().filter(|thing| thing.keys().contains(&key));
    let takers: Vec<_> = takers.map(|thing| format!("`{}`", thing.name())).collect();
    let help = match &takers[..] {
        [] if key == BOX || key == INSET => {
            "remove it: nothing in this kind of game has one".to_owned()
        }
        [] => {
            let problem = source.problem(offset, format!("unknown key `{key}`"));
            return Err(problem.help(suggest(key, ["thing"].into_iter().chain(own))));
        }
        _ if key == BOX || key == INSET => "remove it".to_owned(),
        [only] => format!("remove it: it is for {only}"),
        [others @ .., last] => format!("remove it: it is for {} and {last}", others.join(", ")),
    };
    let name = things.first().map_or(IGNORE, |thing| thing.name());
    Err(source.problem(offset, format!("`{name}` takes no `{key}`")).help(help))
}

fn inset(numbers: &FourNumbers, source: &Source) -> Result<[f64; 4], Problem> {
    let sides = numbers.get_ref();
    if let Some(side) =
        sides.iter().find(|side| !(0.0..=MAX_BOX_LENGTH).contains(&side.get_ref().abs()))
    {
        let cause = format!("an inset must be from -{MAX_BOX_LENGTH} to {MAX_BOX_LENGTH} pixels");
        return Err(source.problem(side.span().start, cause));
    }
    let sides: Vec<_> = sides.iter().map(|side| *side.get_ref()).collect();
    sides.try_into().map_err(|_| {
        source.problem(numbers.span().start, "expected 4 numbers: [left, top, right, bottom]")
    })
}

fn hit_box(numbers: &FourNumbers, source: &Source) -> Result<Rect, Problem> {
    let [left, top, width, height] = &numbers.get_ref()[..] else {
        let cause = "expected 4 numbers: [left, top, width, height]";
        return Err(source.problem(numbers.span().start, cause));
    };
    let read = |name: &str, number: &Spanned<f64>, least: f64| {
        if (least..=MAX_BOX_LENGTH).contains(number.get_ref()) {
            return Ok(*number.get_ref());
        }
        let cause = format!("a box's {name} must be from {least} to {MAX_BOX_LENGTH} pixels");
        Err(source.problem(number.span().start, cause))
    };
    let corner = (read("left", left, -MAX_BOX_LENGTH)?, read("top", top, -MAX_BOX_LENGTH)?);
    let size = (read("width", width, MIN_BOX_SIDE)?, read("height", height, MIN_BOX_SIDE)?);
    Ok(Rect::new(corner, size))
}
