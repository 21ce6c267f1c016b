//! Reads a route strip as people write one, and spells it as `check` expects.

use super::vocabulary::{CLASHES, FILLER_WORDS, PLATFORM_PIECES, WORDS, Word};
use crate::GenerateError;
use levelproof_source::{Fix, nearest_name};

const ARROWS: [&str; 8] = ["-->", "–>", "—>", "=>", "→", "⟶", "⇒", "➔"];
const MAX_STEPS: usize = 40;

/// One step of a strip.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// As the level's `route` has it.
    pub(crate) text: String,
    words: Vec<Word>,
}

impl Step {
    pub(crate) fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    /// How often a word is repeated. Another spelling, as in `W watcher`, only describes it.
    pub(crate) fn count(&self, word: Word) -> usize {
        let times = |spelling| self.text.split([' ', '/']).filter(|&own| own == spelling).count();
        let own = spellings().filter(|&(known, _)| known == word && self.has(word));
        own.map(|(_, spelling)| times(spelling)).max().unwrap_or(0)
    }

    fn read(written: &str) -> Result<Self, GenerateError> {
        let (mut spelled, mut words) = (Vec::new(), Vec::new());
        let spaced = written.replace('+', " + ").replace([',', '-', '_', '&'], " ");
        let joined = spaced.split('/').map(str::trim).collect::<Vec<_>>().join("/");
        for group in joined.split_whitespace() {
            let parts = group.split('/').filter(|part| !part.is_empty());
            let found = parts.map(|part| look_up(part, written)).collect::<Result<Vec<_>, _>>()?;
            let (own, spellings): (Vec<_>, Vec<_>) = found.into_iter().unzip();
            let clash = CLASHES.iter().find(|(one, two, _)| own.contains(one) && own.contains(two));
            if let Some((.., why)) = clash {
                return Err(GenerateError::new(format!("`{group}` cannot be built: {why}"))
                    .help("write the two as steps of their own"));
            }
            words.extend(own);
            spelled.push(spellings.join("/"));
        }
        if PLATFORM_PIECES.iter().any(|piece| words.contains(piece)) {
            // `check` would look for a light platform on the route.
            for spelling in spelled.iter_mut().filter(|it| it.starts_with("platform")) {
                *spelling = spelling.replace("platform", "ledge");
            }
            if !spelled.iter().any(|it| it.contains('+') || it.contains("platform")) {
                words.retain(|word| {
                    !matches!(word, Word::Platform | Word::Platforms | Word::Moving)
                });
            }
        }
        let Some((.., sign)) = WORDS.iter().find(|(word, ..)| words.contains(word)) else {
            return Err(GenerateError::bad_input("the route has an empty step")
                .help("put a sign or a word on each side of every `->`"));
        };
        let mut text = spelled.join(" ");
        if text.parse::<levelproof_platform::Strip>().is_err() {
            text = format!("{sign} {text}");
        }
        Ok(Self { text, words })
    }
}

fn spellings() -> impl Iterator<Item = (Word, &'static str)> {
    WORDS.iter().flat_map(|&(word, all, _)| all.split(' ').map(move |one| (word, one)))
}

fn look_up(given: &str, step: &str) -> Result<(Word, &'static str), GenerateError> {
    let asides = FILLER_WORDS.split_whitespace().map(|aside| (Word::Filler, aside));
    let mut all = spellings().chain(asides);
    all.find(|(_, known)| known.eq_ignore_ascii_case(given)).ok_or_else(|| {
        let (signs, mut words): (Vec<_>, Vec<_>) =
            spellings().map(|(_, known)| known).partition(|known| known.len() == 1);
        words.sort_unstable();
        let nearest = nearest_name(given, words.iter().copied());
        let near =
            nearest.map(|name| format!("{} ", Fix::UseName(name.to_owned()))).unwrap_or_default();
        let (signs, words) = (signs.join(", "), words.join(", "));
        let step = step.split_whitespace().collect::<Vec<_>>().join(" ");
        GenerateError::bad_input(format!("unknown word `{given}` in the route's step `{step}`"))
            .help(format!("{near}the known signs are {signs}, and the known words are {words}"))
    })
}

pub(crate) fn spell(steps: &[Step]) -> String {
    steps.iter().map(|step| step.text.as_str()).collect::<Vec<_>>().join(" -> ")
}

/// The steps of a strip. With no arrow in it, each line is one.
pub(crate) fn read(strip: &str) -> Result<Vec<Step>, GenerateError> {
    let strip =
        ARROWS.iter().fold(strip.trim().to_owned(), |text, arrow| text.replace(arrow, "->"));
    let written: Vec<_> = if strip.contains("->") {
        strip.split("->").collect()
    } else {
        strip.lines().filter(|line| !line.trim().is_empty()).collect()
    };
    match written.len() {
        0 => Err(GenerateError::bad_input("the route is empty")
            .help("give steps such as `P/S -> L charge bay -> S jump lane -> X`")),
        1..=MAX_STEPS => written.into_iter().map(Step::read).collect(),
        count => Err(GenerateError::new(format!(
            "the route has {count} steps, and the most is {MAX_STEPS}"
        ))
        .help("split it into several levels")),
    }
}
