//! Undo and redo, over all the open files. Each step keeps a file's whole text.

use std::collections::VecDeque;
use std::sync::Arc;

/// Beyond this much text, the oldest steps are forgotten.
const MAX_BYTES: usize = 128 << 20;

/// A text that one of the workspace's buffers had.
pub(super) struct Snapshot {
    pub buffer: usize,
    pub text: Arc<str>,
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Undo,
    Redo,
}

#[derive(Default)]
pub(super) struct History {
    past: VecDeque<Snapshot>,
    future: VecDeque<Snapshot>,
}

impl History {
    pub fn record(&mut self, before: Snapshot) {
        self.future.clear();
        self.past.push_back(before);
        let mut bytes: usize = self.past.iter().map(|snapshot| snapshot.text.len()).sum();
        while bytes > MAX_BYTES
            && let Some(oldest) = self.past.pop_front()
        {
            bytes -= oldest.text.len();
        }
    }

    /// Changes each text that a buffer has had.
    pub fn rewrite(&mut self, buffer: usize, change: impl Fn(&str) -> Arc<str>) {
        let snapshots = self.past.iter_mut().chain(&mut self.future);
        for snapshot in snapshots.filter(|it| it.buffer == buffer) {
            snapshot.text = change(&snapshot.text);
        }
    }

    pub fn can_step(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.past.is_empty(),
            Direction::Redo => !self.future.is_empty(),
        }
    }

    /// Gives the text to restore. `current` gives the text that a buffer has now.
    pub fn step(
        &mut self,
        direction: Direction,
        current: impl Fn(usize) -> Arc<str>,
    ) -> Option<Snapshot> {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.past, &mut self.future),
            Direction::Redo => (&mut self.future, &mut self.past),
        };
        let restored = from.pop_back()?;
        to.push_back(Snapshot { buffer: restored.buffer, text: current(restored.buffer) });
        Some(restored)
    }
}
