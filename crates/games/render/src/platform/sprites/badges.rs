//! The colour and the shape that pieces of one name share.

use super::sheets::Sprite;
use super::styled::StyledSprite;
use crate::{Colour, palette};
use levelproof_platform::{Piece, Unit, Value};
use std::collections::HashMap;

/// The first word of each is the one that stands for it.
const COLOURS: [(&[&str], Colour); 8] = [
    (&["gold", "yellow"], palette::GOLD),
    (&["red"], [0xe8, 0x4a, 0x56, 255]),
    (&["blue"], [0x58, 0xa0, 0xf0, 255]),
    (&["green"], [0x5c, 0xd0, 0x78, 255]),
    (&["purple", "violet"], [0xb0, 0x7c, 0xf8, 255]),
    (&["orange", "bronze"], [0xf0, 0x88, 0x3c, 255]),
    (&["pink"], [0xff, 0x8f, 0xc0, 255]),
    (&["white", "silver"], [0xd8, 0xdc, 0xf0, 255]),
];

/// One of 64 pairs of a colour and a shape. The first eight differ in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Badge(usize);

impl Badge {
    pub(crate) fn colour(self) -> Colour {
        COLOURS[self.0 % COLOURS.len()].1
    }

    pub(crate) fn emblem(self, zoom: i32) -> StyledSprite<'static> {
        let shape = (self.0 + self.0 / COLOURS.len()) % COLOURS.len();
        Sprite::EMBLEM.variant(shape as i32).zoomed(zoom).dyed(self.colour())
    }

    fn name(self) -> String {
        COLOURS.get(self.0).map_or_else(|| self.0.to_string(), |(words, _)| words[0].to_owned())
    }
}

fn name_keys(piece: &Piece) -> impl Iterator<Item = &'static str> + use<> {
    piece.kind.keys.iter().filter(|key| key.unit == Unit::Name).map(|key| key.name)
}

/// The badge of each name. A name with a colour in it gets that colour, unless another has.
pub(crate) fn badges(pieces: &[Piece]) -> HashMap<&str, Badge> {
    // Kind by kind, so that keys have the pick of the colours.
    let of_kind = |name| pieces.iter().filter(move |piece| piece.kind.name == name);
    let sorted = Piece::KINDS.iter().flat_map(|kind| of_kind(kind.name));
    let names = sorted.flat_map(|piece| name_keys(piece).map(|key| piece.values.name(key)));
    let names: Vec<_> = names.collect();

    let (mut badges, mut claimed) = (HashMap::new(), [false; COLOURS.len()]);
    for &name in &names {
        let mut words = name.split(|letter: char| !letter.is_alphabetic());
        let colour = words.find_map(|word| COLOURS.iter().position(|it| it.0.contains(&word)));
        if let Some(colour) = colour.filter(|&colour| !claimed[colour]) {
            claimed[colour] = true;
            badges.insert(name, Badge(colour));
        }
    }
    let mut free = (0..).filter(|&number| claimed.get(number) != Some(&true));
    for name in names {
        badges.entry(name).or_insert_with(|| Badge(free.next().unwrap_or_default()));
    }
    badges
}

/// The same pieces with each name replaced by its colour or a number. They play and look as before.
pub fn anonymous(pieces: &[Piece]) -> Vec<Piece> {
    let badges = badges(pieces);
    let renamed = |piece: &Piece| {
        let given = name_keys(piece).filter(|key| !piece.values.name(key).is_empty());
        let values = given.fold(piece.values.clone(), |values, key| {
            values.with(key, Value::Name(badges[piece.values.name(key)].name()))
        });
        Piece { values, ..*piece }
    };
    pieces.iter().map(renamed).collect()
}
