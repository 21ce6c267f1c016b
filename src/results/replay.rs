use super::FORMAT;
use super::level::Details;
use serde::Serialize;

/// Where some inputs leave the player.
#[derive(Serialize)]
pub struct ReplayReport {
    format: u32,
    pub source: String,
    pub won: bool,
    pub at: [usize; 2],
    #[serde(flatten)]
    details: Box<dyn Details>,
    /// The same in words.
    #[serde(skip)]
    pub summary: String,
}

impl ReplayReport {
    /// `spent` is what the inputs took, such as "9 moves".
    pub fn new(
        source: &str,
        won: bool,
        at: [usize; 2],
        spent: &str,
        details: impl Details,
    ) -> Self {
        let [column, row] = at;
        let summary = if won {
            format!("won in {spent}")
        } else {
            format!("not won: the inputs end at column {column}, row {row}, after {spent}")
        };
        let details = Box::new(details);
        Self { format: FORMAT, source: source.to_owned(), won, at, details, summary }
    }
}
