//! What a generator says while it works.

/// How far a generator has come. It is given to a `&mut dyn FnMut(Progress)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress<'a> {
    /// The parts that are finished.
    pub done: usize,
    /// All the parts.
    pub total: usize,
    /// A few words on the work in hand, such as `proving draft 3`.
    pub doing: &'a str,
}
