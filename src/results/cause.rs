use crate::terminal::Caret;
use levelproof_formats::Place;

/// A few cells of a level that make it unbeatable, whatever the rest is like.
pub struct Cause {
    pub message: String,
    pub fix: &'static str,
    pub at: [usize; 2],
    pub file: String,
    pub place: Option<Place>,
    /// Where the cells are written.
    pub carets: Vec<Caret>,
}
