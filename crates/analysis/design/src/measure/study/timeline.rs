//! A win, step by step, in terms that every kind of level shares. A step is a tick or a move.

use std::ops::Range;

/// A column and a row.
pub(crate) type ColumnRow = [usize; 2];

/// What happens at each step of a win.
#[derive(Default)]
pub(crate) struct Timeline {
    /// Where the player is at each step.
    pub(crate) places: Vec<ColumnRow>,
    /// From 0 to 10, at each step.
    pub(crate) tension: Vec<f64>,
    pub(crate) uses: Vec<MechanicUse>,
    /// The first step at which each mechanic is in view.
    pub(crate) seen: Vec<(&'static str, usize)>,
    /// The steps at which words name a mechanic.
    pub(crate) told: Vec<(&'static str, usize)>,
}

/// One use of a mechanic.
pub(crate) struct MechanicUse {
    pub(crate) mechanic: &'static str,
    pub(crate) steps: Range<usize>,
    /// What makes a mistake costly, if anything does.
    pub(crate) pressure: Option<&'static str>,
}

/// The words that name each mechanic, in the languages that the game speaks. Any other goes by its own name.
const NAMES: [(&str, &[&str]); 27] = [
    ("jump", &["jump", "jumps", "salta", "saltar", "salto"]),
    ("dash", &["dash", "dashes", "impulso"]),
    ("one-way", &["one-way"]),
    ("light-platform", &["light platform", "light platforms", "plataformas de luz"]),
    ("beam-platform", &["beam platform", "beam platforms", "plataformas de haz"]),
    ("moving-platform", &["moving platform", "moving platforms", "plataformas móviles"]),
    ("relay", &["relay", "relays", "relé", "relés"]),
    ("air-jump", &["air jump", "double jump", "jump again", "doble salto"]),
    ("ladder", &["ladder", "ladders", "escalera", "escaleras"]),
    ("watcher", &["watcher", "watchers", "vigía", "vigías"]),
    ("charge", &["charge", "charges", "carga"]),
    ("cipher", &["glyph", "glyphs", "glifo", "glifos"]),
    ("crate", &["crate", "crates", "box", "boxes", "caja", "cajas"]),
    ("enemy", &["enemy", "enemies", "fogling", "foglings", "enemigo", "enemigos"]),
    ("key", &["key", "keys", "lock", "locks", "llave", "llaves"]),
    ("spikes", &["spike", "spikes", "pinchos"]),
    ("slope", &["slope", "slopes", "ramp", "ramps", "rampa", "rampas"]),
    ("spring", &["spring", "springs", "muelle", "muelles", "resorte", "resortes"]),
    ("switch", &["switch", "switches", "interruptor", "interruptores"]),
    ("crumble", &["crumble", "crumbles", "crumbling", "desmorona", "desmoronan"]),
    ("conveyor", &["conveyor", "conveyors", "belt", "belts", "cinta", "cintas"]),
    ("stomp", &["stomp", "stomps", "pisa", "pisar"]),
    ("water", &["water", "swim", "agua", "nadar"]),
    ("portal", &["portal", "portals", "portales"]),
    ("wall-jump", &["wall jump", "wall jumps", "wall-jump", "salto de pared"]),
    ("ability", &["ability", "abilities", "habilidad", "habilidades"]),
    ("wait", &["wait", "waits", "waiting", "espera", "esperas", "esperar"]),
];

impl Timeline {
    /// Notes each of `mechanics` that is named in some words, which the player reads at a step.
    pub(crate) fn tell(&mut self, words: &str, step: usize, mechanics: &[&'static str]) {
        let lower = words.to_lowercase();
        let parts = lower.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
        let spaced = format!(" {} ", parts.collect::<Vec<_>>().join(" "));
        for &mechanic in mechanics {
            let own = [mechanic, &mechanic.replace('-', " ")];
            let listed = NAMES.iter().find(|(name, _)| *name == mechanic);
            let names = listed.map_or(&own[..], |(_, names)| names);
            if names.iter().any(|name| spaced.contains(&format!(" {name} "))) {
                self.told.push((mechanic, step));
            }
        }
    }
}
