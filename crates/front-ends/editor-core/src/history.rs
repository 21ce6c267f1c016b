//! Undo and redo, over all the open files.

use std::collections::VecDeque;
use std::sync::Arc;

const MAX_BYTES: usize = 128 << 20;

/// A document's index, and a text that it had.
pub(crate) type Version = (usize, Arc<str>);

#[derive(Default)]
pub(crate) struct History {
    pub(crate) past: VecDeque<Version>,
    pub(crate) future: VecDeque<Version>,
}

impl History {
    pub(crate) fn record(&mut self, before: Version) {
        self.future.clear();
        self.past.push_back(before);
        let mut bytes: usize = self.past.iter().map(|(_, text)| text.len()).sum();
        while bytes > MAX_BYTES
            && let Some((_, oldest)) = self.past.pop_front()
        {
            bytes -= oldest.len();
        }
    }

    /// Changes each text that a document has had.
    pub(crate) fn rewrite(&mut self, document: usize, change: impl Fn(&str) -> Arc<str>) {
        let versions = self.past.iter_mut().chain(&mut self.future);
        versions.filter(|it| it.0 == document).for_each(|(_, text)| *text = change(text));
    }

    /// Takes a step back or forward. `current` gives the text that a document has now.
    pub(crate) fn step(
        &mut self,
        is_back: bool,
        current: impl Fn(usize) -> Arc<str>,
    ) -> Option<Version> {
        let (from, to) = if is_back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        let (document, text) = from.pop_back()?;
        to.push_back((document, current(document)));
        Some((document, text))
    }
}
