use levelproof_push::{Action, Direction, Play};

struct Moment {
    play: Play,
    /// What led here. The start and each restart have none.
    action: Option<Action>,
}

/// Every position of a push level being played, for unlimited undo and redo.
pub struct History {
    moments: Vec<Moment>,
    current: usize,
}

impl History {
    /// Begins at a position.
    pub fn new(play: Play) -> Self {
        Self { moments: vec![Moment { play, action: None }], current: 0 }
    }

    /// How things stand.
    pub fn play(&self) -> &Play {
        &self.moments[self.current].play
    }

    /// What led here, unless this is the start or a restart.
    pub fn last_action(&self) -> Option<Action> {
        self.moments[self.current].action
    }

    fn add(&mut self, moment: Moment) {
        self.current += 1;
        self.moments.truncate(self.current);
        self.moments.push(moment);
    }

    /// An ignored input leaves what can be redone alone.
    pub fn step(&mut self, direction: Direction) -> Option<Action> {
        let mut play = self.play().clone();
        let action = play.step(direction)?;
        self.add(Moment { play, action: Some(action) });
        Some(action)
    }

    /// Gives false if the level is already at its start.
    pub fn restart(&mut self) -> bool {
        let has_moved = self.last_action().is_some();
        if has_moved {
            self.add(Moment { play: self.moments[0].play.clone(), action: None });
        }
        has_moved
    }

    /// Whether there is a position before this one.
    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    /// Whether there is a position after this one.
    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.moments.len()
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

    fn attempt(&self) -> &[Moment] {
        let so_far = &self.moments[..=self.current];
        &so_far[so_far.iter().rposition(|moment| moment.action.is_none()).unwrap_or(0)..]
    }

    /// The positions from the last start or restart to now.
    pub fn positions(&self) -> Vec<Play> {
        self.attempt().iter().map(|moment| moment.play.clone()).collect()
    }

    /// The actions from the last start or restart to now.
    pub fn spelling(&self) -> String {
        self.attempt().iter().filter_map(|moment| moment.action).map(Action::letter).collect()
    }
}
