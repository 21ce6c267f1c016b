//! The sound files, embedded in the program.

use std::collections::HashMap;
use std::hash::Hash;
use std::io::Cursor;

use kira::sound::static_sound::StaticSoundData;
use levelproof_game::{Ambience, Cue, Music};

/// Pairs each variant with its file.
macro_rules! recordings {
    ($kind:ident: $($variant:ident => $file:literal,)*) => {{
        // A new variant does not compile until it has a file.
        let _ = |sound: $kind| match sound { $($kind::$variant => (),)* };
        &[$(($kind::$variant, include_bytes!(concat!("../../sounds/", $file))),)*]
    }};
}

pub(super) const CUES: &[(Cue, &[u8])] = recordings! { Cue:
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
};

pub(super) const PIECES: &[(Music, &[u8])] = recordings! { Music:
    Story => "music-story.ogg",
    Puzzle => "music-puzzle.ogg",
    Station => "music-station.ogg",
};

pub(super) const AMBIENCES: &[(Ambience, &[u8])] = recordings! { Ambience:
    Light => "ambience-light.ogg",
    Shadow => "ambience-shadow.ogg",
};

/// Decodes files whole, so that music loops without seeking. One that fails is left out.
pub(super) fn decode<Sound: Copy + Eq + Hash>(
    files: &[(Sound, &'static [u8])],
) -> HashMap<Sound, StaticSoundData> {
    files
        .iter()
        .filter_map(|&(sound, file)| {
            Some((sound, StaticSoundData::from_cursor(Cursor::new(file)).ok()?))
        })
        .collect()
}
