//! What a brush is. Each kind of level lists its own.

use std::borrow::Cow;

/// What a brush puts in the level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// By its name in a legend.
    Thing(&'static str),
    /// A box, by the key of its list of tables.
    Piece(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Brush {
    pub label: Cow<'static, str>,
    pub paint: Paint,
    pub tip: &'static str,
    /// For a platform brush: its mark, or keys that put it in the middle of a small map.
    pub sample: &'static str,
}

pub const fn thing(
    label: &'static str,
    name: &'static str,
    sample: &'static str,
    tip: &'static str,
) -> Brush {
    Brush { label: Cow::Borrowed(label), paint: Paint::Thing(name), tip, sample }
}

pub const fn piece(
    label: &'static str,
    list: &'static str,
    sample: &'static str,
    tip: &'static str,
) -> Brush {
    Brush { label: Cow::Borrowed(label), paint: Paint::Piece(list), tip, sample }
}
