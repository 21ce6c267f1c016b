//! A solution's moves, as a user writes them.

use crate::level::run_length;
use levelproof_push::Direction;
use levelproof_source::{Problem, Source};

const MAX_INPUTS: usize = 1_000_000;

/// Reads `l u r d` in either case, with any spacing and with counts such as `3r` and `2(ul)`.
pub fn read_inputs(source: &Source) -> Result<Vec<Direction>, Problem> {
    let marks = run_length::expand(source, 0, source.text(), MAX_INPUTS)?;
    let input = |(mark, offset)| {
        Direction::from_letter(mark).ok_or_else(|| {
            source
                .problem(offset, format!("unknown input `{mark}`"))
                .help("use `l`, `u`, `r` and `d`, in either case")
        })
    };
    marks.into_iter().filter(|(mark, _)| !mark.is_whitespace()).map(input).collect()
}
