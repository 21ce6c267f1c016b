//! The sounds, as Ogg Vorbis files embedded in the program.

use crate::{Ambience, Cue, Music};

/// Pairs each variant with its file.
macro_rules! recordings {
    ($kind:ident: $($variant:ident => $file:literal,)*) => {{
        // A new variant does not compile until it has a file.
        let _ = |sound: $kind| match sound { $($kind::$variant => (),)* };
        &[$(($kind::$variant, include_bytes!(concat!("../../sounds/", $file))),)*]
    }};
}

/// Each cue's file.
pub static CUES: &[(Cue, &[u8])] = recordings! { Cue:
    Step => "step.ogg",
    Blocked => "blocked.ogg",
    Push => "push.ogg",
    Shove => "shove.ogg",
    Bump => "bump.ogg",
    Pop => "pop.ogg",
    Hurt => "hurt.ogg",
    Trap => "trap.ogg",
    Key => "key.ogg",
    Unlock => "unlock.ogg",
    Target => "target.ogg",
    Undo => "undo.ogg",
    Redo => "redo.ogg",
    Restart => "restart.ogg",
    Hint => "hint.ogg",
    Exhausted => "exhausted.ogg",
    Win => "win.ogg",
    Right => "right.ogg",
    Wrong => "wrong.ogg",
    Success => "success.ogg",
    Page => "page.ogg",
    Focus => "focus.ogg",
    Confirm => "confirm.ogg",
    Back => "back.ogg",
    Footfall => "footfall.ogg",
    Jump => "jump.ogg",
    Land => "land.ogg",
    Dash => "dash.ogg",
    DashDenied => "dash-denied.ogg",
    EnterLight => "enter-light.ogg",
    LeaveLight => "leave-light.ogg",
    Charged => "charged.ogg",
    LowCharge => "low-charge.ogg",
    PlatformOn => "platform-on.ogg",
    PulseOn => "pulse-on.ogg",
    PulseOff => "pulse-off.ogg",
    Spotted => "spotted.ogg",
    Hidden => "hidden.ogg",
    Struck => "struck.ogg",
    Drained => "drained.ogg",
    Impaled => "impaled.ogg",
    Fell => "fell.ogg",
    Respawn => "respawn.ogg",
    Checkpoint => "checkpoint.ogg",
    Pickup => "pickup.ogg",
    ClueRead => "clue-read.ogg",
    WatcherSpeaks => "watcher-speaks.ogg",
    Relay => "relay.ogg",
    TerminalOpen => "terminal-open.ogg",
    Type => "type.ogg",
    Erase => "erase.ogg",
    Rejected => "rejected.ogg",
    Shutters => "shutters.ogg",
    SignalPhrase => "signal-phrase.ogg",
    Toll => "toll.ogg",
    Mirrors => "mirrors.ogg",
    Beam => "beam.ogg",
    Exit => "exit.ogg",
    NewBest => "new-best.ogg",
    Spring => "spring.ogg",
    DoorOpen => "door-open.ogg",
    DoorShut => "door-shut.ogg",
    Switch => "switch.ogg",
    Countdown => "countdown.ogg",
    Crack => "crack.ogg",
    Collapse => "collapse.ogg",
    Stomp => "stomp.ogg",
    Splash => "splash.ogg",
    Ability => "ability.ogg",
    Secret => "secret.ogg",
    Portal => "portal.ogg",
    WallJump => "wall-jump.ogg",
    Scrape => "scrape.ogg",
    Rattle => "rattle.ogg",
    Bitten => "bitten.ogg",
};

/// Each piece of music's file.
pub static MUSIC_TRACKS: &[(Music, &[u8])] = recordings! { Music:
    Story => "music-story.ogg",
    Puzzle => "music-puzzle.ogg",
    Station => "music-station.ogg",
};

/// Each ambience's file.
pub static AMBIENCES: &[(Ambience, &[u8])] = recordings! { Ambience:
    Light => "ambience-light.ogg",
    Shadow => "ambience-shadow.ogg",
};
