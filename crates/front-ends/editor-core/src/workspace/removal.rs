//! Changes that wait for the designer to confirm them, because they remove something.

use super::Workspace;
use super::editing::Gesture;
use crate::Loss;
use std::sync::Arc;

/// A change that has been taken back, and can still be made.
pub struct Removal {
    /// What it removes.
    pub losses: Vec<Loss>,
    buffer: usize,
    before: Arc<str>,
    after: Arc<str>,
}

impl Workspace {
    /// What the [`Workspace::change`] that is under way has removed.
    pub fn losses(&self) -> &[Loss] {
        self.gesture.as_ref().map_or(&[], |gesture| &gesture.losses)
    }

    /// Takes that change back, and keeps it for [`Workspace::confirm_removal`].
    pub fn hold_removal(&mut self) -> Option<Removal> {
        let Gesture { buffer, before, losses, .. } = self.gesture.take()?;
        let after = Arc::clone(&self.buffers[buffer].text);
        self.set_text(buffer, Arc::clone(&before));
        Some(Removal { losses, buffer, before, after })
    }

    /// Makes a change that was held, as a step that can be undone. Says whether it could: a file
    /// that has been reloaded since is left alone.
    pub fn confirm_removal(&mut self, Removal { buffer, before, after, .. }: Removal) -> bool {
        let is_current = self.buffers[buffer].text == before;
        if is_current {
            self.replace(buffer, after);
        }
        is_current
    }
}
