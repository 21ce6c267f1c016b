//! The sounds and music that the games ask for.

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
    /// A key is picked up.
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
    /// The courier's foot meets the ground in a run.
    Footfall,
    /// The courier jumps.
    Jump,
    /// The courier lands.
    Land,
    /// The courier dashes.
    Dash,
    /// There is too little charge to dash.
    DashDenied,
    /// The courier steps into light.
    EnterLight,
    /// The courier steps into shadow.
    LeaveLight,
    /// The charge meter fills.
    Charged,
    /// One beep, repeated while the charge is low.
    LowCharge,
    /// Light or beam platforms turn solid.
    PlatformOn,
    /// A pulse begins.
    PulseOn,
    /// A pulse ends.
    PulseOff,
    /// A Watcher's warning starts.
    Spotted,
    /// A Watcher's warning is cancelled.
    Hidden,
    /// A Watcher kills the courier.
    Struck,
    /// The last of the charge is gone.
    Drained,
    /// The courier dies on spikes.
    Impaled,
    /// The courier falls into a pit, and is put back.
    Fell,
    /// The courier returns after a death.
    Respawn,
    /// A checkpoint is reached.
    Checkpoint,
    /// Something is picked up.
    Pickup,
    /// A clue is read.
    ClueRead,
    /// A dormant Watcher speaks.
    WatcherSpeaks,
    /// A relay is switched on.
    Relay,
    /// A terminal opens.
    TerminalOpen,
    /// A letter is typed.
    Type,
    /// A letter is erased.
    Erase,
    /// A terminal refuses a word.
    Rejected,
    /// The exit opens.
    Shutters,
    /// A word is solved: the platformer's five-note motif.
    SignalPhrase,
    /// A bell and its echoes, which die away within three seconds.
    Toll,
    /// The great mirrors turn.
    Mirrors,
    /// The final beam is sent.
    Beam,
    /// The courier leaves through the door.
    Exit,
    /// A best time is beaten.
    NewBest,
    /// A spring throws the courier.
    Spring,
    /// A door rolls up.
    DoorOpen,
    /// A door drops.
    DoorShut,
    /// A switch is pressed.
    Switch,
    /// One beat, repeated while a switch counts down.
    Countdown,
    /// A block begins to crumble.
    Crack,
    /// A block falls or is broken.
    Collapse,
    /// The courier bounces off an enemy.
    Stomp,
    /// The courier goes into water, or comes out.
    Splash,
    /// An ability is picked up.
    Ability,
    /// A secret room is found.
    Secret,
    /// The courier goes through a portal.
    Portal,
    /// The courier jumps off a wall.
    WallJump,
    /// Repeated while the courier slides down a wall.
    Scrape,
    /// Repeated while a conveyor or a platform carries the courier.
    Rattle,
    /// An enemy kills the courier.
    Bitten,
}

/// A piece of music that loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Music {
    /// Under menus and story.
    Story,
    /// Under a puzzle.
    Puzzle,
    /// Under a platformer level.
    Station,
}

/// The sound of the player's surroundings, which loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ambience {
    /// In light: warm shimmer and air.
    Light,
    /// In shadow: hollow wind and distant creaks.
    Shadow,
}
