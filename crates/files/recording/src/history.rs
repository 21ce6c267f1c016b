//! Undo and redo for a push level.

use levelproof_push::{Action, Direction, Play};

/// One position in the history.
struct HistoryEntry {
    play: Play,
    /// What led here. The start and each restart have none.
    action: Option<Action>,
}

/// Every position of a push level being played, for unlimited undo and redo.
pub struct History {
    entries: Vec<HistoryEntry>,
    current: usize,
}

impl History {
    /// Begins at a position.
    pub fn new(play: Play) -> Self {
        Self { entries: vec![HistoryEntry { play, action: None }], current: 0 }
    }

    /// Begins at a position, and makes the moves that `inputs` spell. They can be undone.
    pub fn after(start: Play, inputs: &str) -> Self {
        let mut history = Self::new(start);
        Direction::spelled(inputs).for_each(|input| _ = history.step(input));
        history
    }

    /// The current position.
    pub fn play(&self) -> &Play {
        &self.entries[self.current].play
    }

    /// The action that led to the current position, unless that is the start or a restart.
    pub fn last_action(&self) -> Option<Action> {
        self.entries[self.current].action
    }

    fn add(&mut self, entry: HistoryEntry) {
        self.current += 1;
        self.entries.truncate(self.current);
        self.entries.push(entry);
        debug_assert_eq!(self.current + 1, self.entries.len(), "a new move leaves nothing to redo");
    }

    /// Makes a move, and gives what it did. An input that the rules ignore gives `None`, and leaves
    /// what can be redone alone.
    pub fn step(&mut self, direction: Direction) -> Option<Action> {
        let mut play = self.play().clone();
        let action = play.step(direction)?;
        self.add(HistoryEntry { play, action: Some(action) });
        Some(action)
    }

    /// Goes back to the start, as a step that can be undone. Gives false if the level is already
    /// there.
    pub fn restart(&mut self) -> bool {
        let has_moved = self.last_action().is_some();
        if has_moved {
            self.add(HistoryEntry { play: self.entries[0].play.clone(), action: None });
        }
        has_moved
    }

    /// Whether there is a position before this one.
    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    /// Whether there is a position after this one.
    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.entries.len()
    }

    /// Gives false if there was nothing to undo.
    pub fn undo(&mut self) -> bool {
        let could = self.can_undo();
        self.current -= usize::from(could);
        could
    }

    /// Gives false if there was nothing to redo.
    pub fn redo(&mut self) -> bool {
        let could = self.can_redo();
        self.current += usize::from(could);
        could
    }

    /// The positions since the last start or restart.
    fn attempt(&self) -> &[HistoryEntry] {
        let so_far = &self.entries[..=self.current];
        &so_far[so_far.iter().rposition(|entry| entry.action.is_none()).unwrap_or(0)..]
    }

    /// The positions from the last start or restart to now.
    pub fn positions(&self) -> Vec<Play> {
        self.attempt().iter().map(|entry| entry.play.clone()).collect()
    }

    /// The actions from the last start or restart to now.
    pub fn spelling(&self) -> String {
        self.attempt().iter().filter_map(|entry| entry.action).map(Action::letter).collect()
    }
}
