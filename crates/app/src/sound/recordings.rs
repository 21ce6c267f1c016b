//! The sound files, embedded in the program.

use std::collections::HashMap;
use std::hash::Hash;
use std::io::Cursor;

use kira::sound::static_sound::StaticSoundData;
use levelproof_game::{Cue, Music};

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
};

pub(super) const PIECES: &[(Music, &[u8])] = recordings! { Music:
    Story => "music-story.ogg",
    Puzzle => "music-puzzle.ogg",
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
