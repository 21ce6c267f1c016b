//! Finds runs of consecutive steps, such as the ticks that a player spends in light.

use std::ops::Range;

/// Each stretch of steps in a row that have the same value, with that value.
pub(crate) fn runs<T: Copy + PartialEq>(
    values: impl IntoIterator<Item = Option<T>>,
) -> Vec<(Range<usize>, T)> {
    let mut all: Vec<(Range<usize>, T)> = Vec::new();
    for (step, value) in values.into_iter().enumerate() {
        match (all.last_mut(), value) {
            (Some((steps, last)), Some(value)) if steps.end == step && *last == value => {
                steps.end += 1
            }
            (_, Some(value)) => all.push((step..step + 1, value)),
            (_, None) => {}
        }
    }
    all
}

/// Each stretch of steps in a row at which something is so.
pub(crate) fn stretches(flags: impl IntoIterator<Item = bool>) -> Vec<Range<usize>> {
    runs(flags.into_iter().map(|flag| flag.then_some(()))).into_iter().map(|run| run.0).collect()
}

/// Joins steps into stretches. The steps must come in order, and may repeat.
pub(crate) fn spans(steps: impl IntoIterator<Item = usize>) -> Vec<Range<usize>> {
    let mut all: Vec<Range<usize>> = Vec::new();
    for step in steps {
        debug_assert!(all.last().is_none_or(|last| last.end <= step + 1), "steps are in order");
        match all.last_mut() {
            Some(last) if step <= last.end => last.end = step + 1,
            _ => all.push(step..step + 1),
        }
    }
    all
}
