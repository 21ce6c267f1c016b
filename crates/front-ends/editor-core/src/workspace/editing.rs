//! Changing the open files: single edits, gestures, undo and redo.

use super::history::{Direction, Snapshot};
use super::{FileRole, Workspace};
use crate::{Document, Loss};
use std::cell::OnceCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

/// A drag or a run of typing, which is undone as one.
pub(super) struct Gesture {
    /// Tells one gesture from the next.
    name: u64,
    pub(super) buffer: usize,
    /// The text that it began with.
    pub(super) before: Arc<str>,
    /// That text, parsed.
    document: Option<Document>,
    /// What `document` writes when nothing is changed.
    rewritten: OnceCell<String>,
    /// What its latest step removed.
    pub(super) losses: Vec<Loss>,
}

impl Workspace {
    /// Sets a file's text, with no step for undo. If the level can then not be drawn, its last look
    /// stays, and the prover reports the fault.
    pub(super) fn set_text(&mut self, buffer: usize, text: Arc<str>) {
        if self.buffers[buffer].text != text {
            self.buffers[buffer].text = text;
            let _ = self.refresh();
        }
    }

    /// Replaces a file's text, as a step that can be undone.
    pub(super) fn replace(&mut self, buffer: usize, text: Arc<str>) {
        self.end_gesture();
        if self.buffers[buffer].text != text {
            self.history.record(Snapshot { buffer, text: Arc::clone(&self.buffers[buffer].text) });
            self.set_text(buffer, text);
        }
    }

    /// Begins a gesture, unless it is under way already. Gives the index of the buffer that it changes.
    fn begin_gesture(&mut self, role: FileRole, name: impl Hash) -> Option<usize> {
        let (buffer, mut hasher) = (self.buffer(role)?, DefaultHasher::new());
        (buffer, name).hash(&mut hasher);
        let name = hasher.finish();
        if self.gesture.as_ref().is_none_or(|gesture| gesture.name != name) {
            self.end_gesture();
            let (before, document) =
                (Arc::clone(&self.buffers[buffer].text), self.document(role).cloned());
            let (rewritten, losses) = Default::default();
            self.gesture = Some(Gesture { name, buffer, before, document, rewritten, losses });
        }
        Some(buffer)
    }

    /// Makes one step of a drag or of typing. Until [`Workspace::end_gesture`], another change with the
    /// same `gesture` takes this one's place: it starts again from the same file.
    pub fn change<T>(
        &mut self,
        role: FileRole,
        gesture: impl Hash,
        edit: impl FnOnce(&mut Document) -> T,
    ) -> Option<T> {
        let buffer = self.begin_gesture(role, gesture)?;
        let Gesture { before, document, rewritten, losses, .. } = self.gesture.as_mut()?;
        let document = document.as_ref()?;
        let mut changed = document.clone();
        changed.codex.clone_from(&self.codex);
        let outcome = edit(&mut changed);
        *losses = changed.losses().to_vec();
        // Writing a file again may regroup its dotted keys, which a change of nothing must not do.
        let unchanged = rewritten.get_or_init(|| document.clone().into_text());
        let text = Some(changed.into_text()).filter(|text| text != unchanged);
        let text = text.map_or(Arc::clone(before), Arc::from);
        self.set_text(buffer, text);
        Some(outcome)
    }

    /// Makes a change that is complete in itself.
    pub fn edit<T>(&mut self, role: FileRole, edit: impl FnOnce(&mut Document) -> T) -> Option<T> {
        self.end_gesture();
        let outcome = self.change(role, (), edit);
        self.end_gesture();
        outcome
    }

    /// Takes a file's whole text as it is typed.
    pub fn retype(&mut self, role: FileRole, text: &str) {
        if let Some(buffer) = self.begin_gesture(role, "text") {
            self.set_text(buffer, text.replace('\r', "").into());
        }
    }

    /// Ends a drag or a run of typing.
    pub fn end_gesture(&mut self) {
        if let Some(Gesture { buffer, before, .. }) = self.gesture.take()
            && self.buffers[buffer].text != before
        {
            self.history.record(Snapshot { buffer, text: before });
        }
    }

    /// Takes back a drag that has not ended.
    pub fn cancel_gesture(&mut self) {
        if let Some(Gesture { buffer, before, .. }) = self.gesture.take() {
            self.set_text(buffer, before);
        }
    }

    /// Whether there is anything to undo.
    pub fn can_undo(&self) -> bool {
        self.history.can_step(Direction::Undo) || self.gesture.is_some()
    }

    /// Whether there is anything to redo.
    pub fn can_redo(&self) -> bool {
        self.history.can_step(Direction::Redo)
    }

    /// Takes back the last change, and shows the level that it was made in.
    pub fn undo(&mut self) {
        self.step(Direction::Undo);
    }

    /// Makes again the change that was last undone.
    pub fn redo(&mut self) {
        self.step(Direction::Redo);
    }

    fn step(&mut self, direction: Direction) {
        self.end_gesture();
        let current = |buffer: usize| Arc::clone(&self.buffers[buffer].text);
        let Some(Snapshot { buffer, text }) = self.history.step(direction, current) else { return };
        self.buffers[buffer].text = text;
        let is_open = [self.campaign, self.game_file].contains(&Some(buffer));
        match self.buffers[buffer].map.clone() {
            _ if is_open => {}
            Some(map) => _ = self.show_file(&map, None),
            None if self.former_campaigns.contains(&buffer) => {
                self.set_campaign(Some(buffer));
                let _ = self.show_first(None);
            }
            None => {
                if !self.former_campaigns.is_empty() {
                    let campaign = self.campaign_near(&self.buffers[buffer].path.clone());
                    self.set_campaign(campaign.or(self.campaign));
                }
                self.show_buffer(buffer);
            }
        }
        let _ = self.refresh();
    }
}
