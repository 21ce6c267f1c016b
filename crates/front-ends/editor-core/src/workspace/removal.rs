//! Changes that wait for the designer's word, because they remove something.

use super::{Gesture, Workspace};
use crate::Loss;
use std::sync::Arc;

/// A change that has been taken back, and can still be made.
pub struct Removal {
    /// What it removes.
    pub losses: Vec<Loss>,
    document: usize,
    before: Arc<str>,
    after: Arc<str>,
}

impl Workspace {
    /// What the [`Workspace::change`] that is under way has removed.
    pub fn losses(&self) -> &[Loss] {
        self.gesture.as_ref().map_or(&[], |gesture| &gesture.losses)
    }

    /// Takes that change back, and keeps it for [`Workspace::confirm`].
    pub fn hold(&mut self) -> Option<Removal> {
        let Gesture { document, before, losses, .. } = self.gesture.take()?;
        let after = Arc::clone(&self.documents[document].text);
        self.set_text(document, Arc::clone(&before));
        Some(Removal { losses, document, before, after })
    }

    /// Makes a change that was held, as a step that can be undone. Says whether it could: a file
    /// that has been reloaded since is left alone.
    pub fn confirm(&mut self, Removal { document, before, after, .. }: Removal) -> bool {
        let is_current = self.documents[document].text == before;
        if is_current {
            self.replace(document, after);
        }
        is_current
    }
}
