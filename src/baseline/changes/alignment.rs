//! Where a place of an earlier map is now, once columns or rows have been inserted or deleted.

use crate::results::thumbnail::Thumbnail;
use similar::{Algorithm, DiffOp, capture_diff_slices};

/// For columns and for rows.
pub(super) struct Alignment([Axis; 2]);

/// The edges between unlike lines that both maps have, as the earlier line and today's, in order.
/// It is empty if nothing has moved.
#[derive(Default)]
struct Axis(Vec<(usize, usize)>);

impl Alignment {
    /// `None` for a plan, which has no cells.
    pub(super) fn of(before: Option<&Thumbnail>, after: Option<&Thumbnail>) -> Option<Self> {
        let size = after?.size()?;
        let grid = |sketch: Option<&Thumbnail>| sketch?.size().zip(sketch?.marks());
        let resized = before.and_then(Thumbnail::size).is_some_and(|old| old != size);
        let Some((old, new)) = resized.then(|| grid(before).zip(grid(after))).flatten() else {
            return Some(Self(Default::default()));
        };
        Some(Self([0, 1].map(|axis| {
            if old.0[axis] == new.0[axis] {
                return Axis::default();
            }
            let is_stretched = old.0[1 - axis] != new.0[1 - axis];
            let [old, new] =
                [&old, &new].map(|(size, marks)| lines(*size, marks, axis, is_stretched));
            Axis::between(&old, &new)
        })))
    }

    /// How many columns and rows a place of today's map is from where an earlier one has gone.
    pub(super) fn distance(&self, before: [usize; 2], after: [usize; 2]) -> [usize; 2] {
        [0, 1].map(|axis| self.0[axis].distance(before[axis], after[axis]))
    }
}

/// Each column, or each row. If they have changed in length, a run of one mark counts as one.
fn lines(
    [columns, rows]: [usize; 2],
    marks: &[char],
    axis: usize,
    is_stretched: bool,
) -> Vec<Vec<char>> {
    let line = |index: usize| {
        let mut line: Vec<_> = match axis {
            0 => marks[index..].iter().step_by(columns).copied().collect(),
            _ => marks[index * columns..][..columns].to_vec(),
        };
        if is_stretched {
            line.dedup();
        }
        line
    };
    (0..[columns, rows][axis]).map(line).collect()
}

impl Axis {
    /// Most of a map is runs of like lines, such as plain floor, and an insertion makes one longer.
    /// So the runs are matched, whatever their lengths.
    fn between(old: &[Vec<char>], new: &[Vec<char>]) -> Self {
        let [(old_runs, old_edges), (new_runs, new_edges)] = [old, new].map(|lines| {
            let mut edges: Vec<_> =
                (0..lines.len()).filter(|&it| it == 0 || lines[it] != lines[it - 1]).collect();
            let runs: Vec<_> = edges.iter().map(|&it| &lines[it]).collect();
            edges.push(lines.len());
            (runs, edges)
        });
        let mut edges = vec![(0, 0)];
        for change in capture_diff_slices(Algorithm::Myers, &old_runs, &new_runs) {
            if let DiffOp::Equal { old_index, new_index, len } = change {
                edges.extend(
                    (0..=len).map(|run| (old_edges[old_index + run], new_edges[new_index + run])),
                );
            }
        }
        edges.push((old.len(), new.len()));
        Self(edges)
    }

    /// A place has moved with the edge before it, or with the one after.
    fn distance(&self, before: usize, after: usize) -> usize {
        let next = self.0.partition_point(|&(old, _)| old <= before);
        let edges = self.0.iter().skip(next.saturating_sub(1)).take(2);
        let apart = edges.map(|&(old, new)| before.saturating_add(new).abs_diff(after + old));
        apart.min().unwrap_or(before.abs_diff(after))
    }
}
