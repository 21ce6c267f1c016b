//! Picks each terminal's word and glyphs, and shares its letters among the rooms before it.

use super::room_spec::{RoomKind, RoomSpec};
use crate::{GenerateError, Rng};

/// The words of terminals, each with its hint. No word has a letter twice, so each clue teaches
/// something.
const WORDS: [(&str, &str); 40] = [
    ("SUN", "It rises every morning."),
    ("RAY", "One straight line of light."),
    ("ARC", "A part of a circle."),
    ("SKY", "Look up."),
    ("DAY", "It follows every night."),
    ("ORB", "A ball, to a poet."),
    ("DIM", "Not bright."),
    ("KEY", "It turns in a lock."),
    ("ASH", "What a fire leaves."),
    ("FOG", "A cloud on the ground."),
    ("ECHO", "You call, and it answers."),
    ("DAWN", "The first light."),
    ("DUSK", "The last light."),
    ("GLOW", "What embers do."),
    ("BEAM", "A lighthouse sends one out."),
    ("HALO", "A ring of light."),
    ("STAR", "A sun that is far away."),
    ("LAMP", "Light that you can carry."),
    ("LENS", "Glass that gathers light."),
    ("WICK", "The part of a candle that you light."),
    ("SOLAR", "Of the sun."),
    ("PRISM", "It splits light into colours."),
    ("FLARE", "A ship in trouble fires one."),
    ("SHADE", "A tree gives it at noon."),
    ("ORBIT", "A planet's path."),
    ("COMET", "It crosses the sky with a tail."),
    ("TORCH", "A flame on a stick."),
    ("SPARK", "Flint and steel make one."),
    ("SIGNAL", "It is sent, and with luck received."),
    ("BEACON", "A fire on a hill, as a message."),
    ("ZENITH", "The point straight overhead."),
    ("CANDLE", "Wax and a wick."),
    ("SHADOW", "It follows you in the sun."),
    ("SUNDIAL", "A clock with a shadow for a hand."),
    ("RAINBOW", "Seven colours after a shower."),
    ("SUNBEAM", "Dust dances in one."),
    ("DAYLIGHT", "It lasts from dawn to dusk."),
    ("SUNLIGHT", "It fills your charge."),
    ("SPECTRUM", "All the colours, in order."),
    ("DOWNCAST", "Of eyes that look at the floor."),
];
const MIN_WORD_LENGTH: usize = 3;
const MAX_WORD_LENGTH: usize = 8;

/// The glyphs that have a drawing.
const GLYPHS: &str = "solar_disc open_cup north_needle split_ring relay_fork low_horizon \
    glass_lens prism eastern_arch double_wave north_star ember cradle spire gate hook crescent \
    ladder knot sprout eye hourglass comb key";

/// A glyph and the letter that it stands for.
pub(crate) type Mapping = (String, char);

/// What a terminal asks for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cipher {
    pub(crate) letters: Vec<Mapping>,
    pub(crate) hint: &'static str,
    /// The letters that have no clue.
    pub(crate) guesses: Vec<char>,
}

/// A room's part in a cipher: the clues that it holds, or its terminal's word.
#[derive(Clone, Debug, Default)]
pub(crate) struct CipherRole {
    pub(crate) clues: Vec<Mapping>,
    pub(crate) cipher: Cipher,
}

/// Gives each room its role. The glyphs of the game's `codex` are left alone.
pub(crate) fn assign_roles(
    specs: &[RoomSpec],
    codex: &[Mapping],
    rng: &mut Rng,
) -> Result<Vec<CipherRole>, GenerateError> {
    let mut drawn: Vec<_> = GLYPHS.split_whitespace().map(str::to_owned).collect();
    let mut words = WORDS.to_vec();
    rng.shuffle(&mut drawn);
    rng.shuffle(&mut words);
    let glyphs = drawn.into_iter().chain((1..).map(|number| format!("rune_{number}")));
    let mut glyphs = glyphs.filter(|glyph| codex.iter().all(|(known, _)| known != glyph));

    let mut roles = Vec::new();
    for part in specs.split_inclusive(|spec| spec.kind == RoomKind::Terminal) {
        let counts = counts(part, rng)?;
        let total: usize = counts.iter().sum();
        let mut cipher = Cipher::default();
        if total > 0 {
            let length = total.max(MIN_WORD_LENGTH);
            let index = words.iter().position(|(word, _)| word.len() == length).unwrap_or(0);
            // To the back, so that it comes again only after all the others.
            words[index..].rotate_left(1);
            let (word, hint) = words[words.len() - 1];
            let letters = word.chars().zip(&mut glyphs).map(|(letter, glyph)| (glyph, letter));
            cipher = Cipher { letters: letters.collect(), hint, guesses: Vec::new() };
        }
        let mut untaught = cipher.letters.clone();
        rng.shuffle(&mut untaught);
        cipher.guesses = untaught.drain(total..).map(|(_, letter)| letter).collect();
        for count in counts {
            roles.push(CipherRole {
                clues: untaught.drain(..count).collect(),
                cipher: cipher.clone(),
            });
        }
    }
    Ok(roles)
}

/// How many clues each of the rooms before one terminal holds.
fn counts(part: &[RoomSpec], rng: &mut Rng) -> Result<Vec<usize>, GenerateError> {
    let least = |spec: &RoomSpec| match spec.kind {
        RoomKind::Clue => 1,
        RoomKind::Clues | RoomKind::SplitClues => 2,
        _ => 0,
    };
    let mut counts: Vec<_> = part.iter().map(least).collect();
    let (needed, most) = (counts.iter().sum::<usize>(), MAX_WORD_LENGTH);
    let Some(mut spare) = most.checked_sub(needed) else {
        let message = format!("one terminal would need {needed} clues, and the most is {most}");
        return Err(
            GenerateError::new(message).help("put a `T/S` between the clues, or ask for fewer")
        );
    };
    for (count, spec) in counts.iter_mut().zip(part) {
        let more = match spec.kind {
            RoomKind::Clues => rng.between(1..=2),
            RoomKind::SplitClues => 2,
            _ => 0,
        };
        *count += more.min(spare);
        spare -= more.min(spare);
    }
    Ok(counts)
}
