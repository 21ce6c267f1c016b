//! Joining boxes that lie side by side into larger ones.

use levelproof_platform::Area;
use std::collections::HashMap;

/// Joins boxes that meet or overlap along a row, and if they `stack`, down a column too.
pub(super) fn merged(mut boxes: Vec<Area>, stack: bool) -> Vec<Area> {
    boxes.sort_unstable_by_key(|area| (area.top, area.bottom, area.left, area.right));
    boxes.dedup_by(|next, run| {
        let joins = (next.top, next.bottom) == (run.top, run.bottom) && next.left <= run.right;
        if joins {
            run.right = run.right.max(next.right);
        }
        joins
    });
    if stack { stacked(boxes) } else { boxes }
}

/// Joins each run to the one above it, if they have the same ends.
pub(super) fn stacked(runs: Vec<Area>) -> Vec<Area> {
    let mut boxes: Vec<Area> = Vec::new();
    let mut by_bottom_edge = HashMap::new();
    for run in runs {
        let index = by_bottom_edge.remove(&(run.left, run.right, run.top)).unwrap_or_else(|| {
            boxes.push(run);
            boxes.len() - 1
        });
        boxes[index].bottom = run.bottom;
        by_bottom_edge.insert((run.left, run.right, run.bottom), index);
    }
    boxes
}
