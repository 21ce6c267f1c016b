//! What designers tend to call things.

/// Each thing, and the words for it. A name means the first thing that it has a word for, so
/// that `EnemySpawn` is an enemy.
pub(super) type Vocabulary = &'static [(&'static str, &'static str)];

pub(super) const PLATFORM: Vocabulary = &[
    ("enemy", "enemy enemies monster mob blob slime boss foe baddie"),
    ("unmodelled", "moving elevator lift spring trampoline bouncy conveyor teleport teleporter"),
    ("checkpoint", "checkpoint savepoint saver respawn"),
    ("slope", "slope ramp"),
    ("ladder", "ladder rope vine climbable"),
    ("one-way", "oneway jumpthrough jumpthru passthrough semisolid floating"),
    ("spikes", "spike hazard lava acid kill deadly death damage danger trap thorn saw"),
    ("exit", "exit goal finish flag flagpole levelend"),
    ("pickup", "coin treasure gem diamond chest item pickup collectible collectable loot"),
    ("start", "player hero spawn start"),
    ("wall", "wall solid collision collide collider collidable ground floor terrain platform"),
    ("wall", "block dirt stone rock brick bound boundary"),
];

pub(super) const PUSH: Vocabulary = &[
    ("enemy", "enemy enemies monster mob"),
    ("npc", "npc"),
    ("target", "target storage"),
    ("crate", "crate box boxes boulder"),
    ("spikes", "spike"),
    ("key", "key"),
    ("lock", "lock door"),
    ("start", "player hero spawn start"),
    ("wall", "wall solid collision collide collider"),
    ("floor", "floor ground"),
];

const DRESSING: &str = "background bg backdrop deco decor decoration detail shadow \
                       shading parallax cloud sky texture";

/// In lower case: `isSpike` and `is_spike2` both give `is` and `spike`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_small = false;
    for letter in name.chars() {
        if follows_small && letter.is_uppercase() {
            spaced.push(' ');
        }
        follows_small = letter.is_lowercase();
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.to_lowercase().split_whitespace().map(str::to_owned).collect()
}

/// Whether a name has one of the `known` words, as a plural or in two halves too.
pub(super) fn has_any(name: &str, known: &str) -> bool {
    let words = words(name);
    let pairs = words.windows(2).map(<[String]>::concat);
    let is_known = |word: &str| {
        known.split(' ').any(|known| word == known || word.strip_suffix('s') == Some(known))
    };
    words.iter().cloned().chain(pairs).any(|word| is_known(&word))
}

pub(super) fn meaning(name: &str, vocabulary: Vocabulary) -> Option<&'static str> {
    let found = vocabulary.iter().find(|(_, known)| has_any(name, known));
    found.map(|(thing, _)| *thing).filter(|_| !has_any(name, "no non not fake"))
}

pub(super) fn is_scenery(layer: &str) -> bool {
    is_dressing(layer) || has_any(layer, "foreground fg")
}

/// Whether a layer is scenery even if its tiles collide. Many games play in their foreground.
pub(super) fn is_dressing(layer: &str) -> bool {
    has_any(layer, DRESSING)
}
