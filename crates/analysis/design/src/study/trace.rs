//! A win, step by step, in terms that every kind of level shares. A step is a tick or a move.

use std::ops::Range;

/// A column and a row.
pub(super) type Place = [usize; 2];

#[derive(Default)]
pub(super) struct Trace {
    /// Where the player is at each step.
    pub(super) places: Vec<Place>,
    /// From 0 to 10, at each step.
    pub(super) tension: Vec<f64>,
    pub(super) uses: Vec<Use>,
    /// The first step at which each mechanic is in view.
    pub(super) seen: Vec<(&'static str, usize)>,
    /// The steps at which words name a mechanic.
    pub(super) told: Vec<(&'static str, usize)>,
}

pub(super) struct Use {
    pub(super) mechanic: &'static str,
    pub(super) steps: Range<usize>,
    /// What makes a mistake costly, if anything does.
    pub(super) pressure: Option<&'static str>,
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

impl Trace {
    /// Notes each of `mechanics` that some words name.
    pub(super) fn tell(&mut self, words: &str, step: usize, mechanics: &[&'static str]) {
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

/// Each stretch of steps in a row that have the same value, with that value.
pub(super) fn runs<T: Copy + PartialEq>(
    values: impl IntoIterator<Item = Option<T>>,
) -> Vec<(Range<usize>, T)> {
    let mut all: Vec<(Range<usize>, T)> = Vec::new();
    for (step, value) in values.into_iter().enumerate() {
        match (all.last_mut(), value) {
            (Some((steps, last)), Some(value)) if steps.end == step && *last == value => {
                steps.end += 1
            }
            (_, Some(value)) => all.push((step..step + 1, value)),
            (_, None) => {}
        }
    }
    all
}

/// Each stretch of steps in a row at which something is so.
pub(super) fn stretches(flags: impl IntoIterator<Item = bool>) -> Vec<Range<usize>> {
    runs(flags.into_iter().map(|flag| flag.then_some(()))).into_iter().map(|run| run.0).collect()
}

/// The stretches that some steps make. They come in order, and may repeat.
pub(super) fn spans(steps: impl IntoIterator<Item = usize>) -> Vec<Range<usize>> {
    let mut all: Vec<Range<usize>> = Vec::new();
    for step in steps {
        match all.last_mut() {
            Some(last) if step <= last.end => last.end = step + 1,
            _ => all.push(step..step + 1),
        }
    }
    all
}
