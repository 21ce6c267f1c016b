/// Something to be heard. Each is also shown, so the game can be played in silence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    /// The player walks.
    Step,
    /// The player walks into a wall, or has no moves left.
    Blocked,
    /// A crate slides.
    Push,
    /// An enemy slides.
    Shove,
    /// A crate or lock does not give.
    Bump,
    /// An enemy is destroyed.
    Pop,
    /// The player ends on raised spikes.
    Hurt,
    /// Traps toggle.
    Trap,
    /// The key is picked up.
    Key,
    /// A lock opens.
    Unlock,
    /// A crate lands on a target.
    Target,
    /// A move is taken back.
    Undo,
    /// A move is made again.
    Redo,
    /// The level begins again.
    Restart,
    /// A hint arrives.
    Hint,
    /// The last move is spent.
    Exhausted,
    /// The level is won.
    Win,
    /// A question is answered rightly.
    Right,
    /// A question is answered wrongly.
    Wrong,
    /// All of a level's questions are answered.
    Success,
    /// A page of story turns.
    Page,
    /// The focus moves in a menu.
    Focus,
    /// A menu item is chosen.
    Confirm,
    /// A menu is left.
    Back,
}

/// A piece of music that loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Music {
    /// Under menus and story.
    Story,
    /// Under a puzzle.
    Puzzle,
}
