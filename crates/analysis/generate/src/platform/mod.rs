//! A playable graybox from a route strip.
//!
//! A strip's `words` give an `outline` of scenes, to which the seed's `layout` adds shafts and side
//! rooms. The `rooms` are laid in one row on a `site`, which a `plot` folds into storeys.
//!
//! Rooms are sized to be right as they are built, and `check` then has the last word. A draft is
//! given up only for what `check` says, which is the same on every machine, and never for want of time.

mod cipher;
mod file;
mod game;
mod layout;
mod legend;
mod map;
mod outline;
mod plot;
mod rooms;
mod scene;
mod shaft;
mod site;
mod sizes;
mod trial;
mod words;

use crate::{Base, Progress, Rng, Unmet};
use layout::{Freedom, Layout};
use levelproof_design::{PlatformReview, check_platform};
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Limits, Proof, Stop, UnknownKind};
use std::collections::BTreeSet;

/// What each draft may add to the strip. A game that the bolder ones do not suit still gets a level.
const DRAFTS: [Freedom; 12] = {
    use Freedom::{Full, None, Shafts};
    [Full, Full, Full, Full, Shafts, Shafts, None, None, None, None, None, None]
};
/// How many clean drafts are passed over for one that is proved to need every piece of its strip.
const MAX_PASSED_OVER: usize = 2;
/// The layouts that are tried for one draft. They cost no proof.
const LAYOUTS: usize = 40;

/// What to build.
#[derive(Clone, Copy, Debug)]
pub struct Wish<'a> {
    /// The game whose metrics size it.
    pub base: &'a Base,
    /// A route strip, such as `P/S -> L charge bay -> S jump lane -> X`.
    pub route: &'a str,
    /// Picks one of the levels that follow the strip.
    pub seed: u64,
}

/// A level that is beatable, with no finding.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Graybox {
    /// Its file.
    pub text: String,
    /// That file, read back.
    pub entry: Box<PlatformEntry>,
    /// What `check` says of it.
    pub review: PlatformReview,
    /// Where it departs from the strip.
    pub notes: Vec<String>,
    /// How many drafts it took.
    pub drafts: usize,
}

/// A strip as a generated level's `route` would spell it, or why no game could build it. It is instant.
pub fn spell_route(route: &str) -> Result<String, Unmet> {
    let steps = words::read(route)?;
    outline::Outline::of(&steps).map(|_| words::spell(&steps))
}

/// Builds and proves a level. `limits` can make it fail, but never change the level.
pub fn generate(
    wish: Wish,
    limits: &Limits,
    progress: &mut dyn FnMut(Progress),
) -> Result<Graybox, Unmet> {
    let steps = words::read(wish.route)?;
    let outline = outline::Outline::of(&steps)?;
    progress(Progress { done: 0, total: 2, doing: "measuring the game" });
    let game = game::Game::of(wish.base)?;
    let movesets = game.movesets(&outline, limits)?;
    let dashes: Vec<_> = movesets.iter().filter_map(|moveset| moveset.dash).collect();
    let must_dash = dashes.iter().any(|gap| gap.is_proved) && !game.has_other_moves();

    let route = words::spell(&steps);
    let heading = file::Heading { base: wish.base, seed: wish.seed, route: &route };
    // So that one seed gives the strips of a campaign different words and names.
    let seed = route.bytes().fold(wish.seed, |seed, byte| Rng::new(seed).roll() ^ u64::from(byte));
    let (mut rng, mut last_fault) = (Rng::new(seed), String::new());
    // Each with the number of pieces that it is not proved to need.
    let mut clean: Vec<(usize, Graybox)> = Vec::new();
    for (drafts, freedom) in (1..).zip(DRAFTS) {
        let freedom = freedom.min(game.freedom(&outline));
        progress(Progress { done: 1, total: 2, doing: &format!("proving draft {drafts}") });
        let Some(text) = draft(&heading, &outline, &game, &movesets, freedom, &mut rng)? else {
            last_fault = "its storeys found no room beside one another".to_owned();
            continue;
        };
        let mut entry = game::read(wish.base, &text)
            .map_err(|unmet| Unmet::new(format!("the level does not fit: {unmet}")))?;
        // The level is built for the game file's numbers, guessed or not.
        entry.level = entry.level.setting_aside(UnknownKind::Guess);
        let review = check_platform(&entry, limits);
        if let Some(fault) = fault(&review, must_dash)? {
            last_fault = fault;
            continue;
        }
        let unproved = unproved_needs(&outline, &review);
        let mut notes = [outline.notes.clone(), game.notes(&outline)].concat();
        if !dashes.is_empty() && !is_needed("dash", &review) {
            notes.push("no way without a dash was found, but none is ruled out".to_owned());
        }
        notes.extend(unproved.iter().map(|need| format!("`{need}` is not proved to be needed")));
        clean.push((unproved.len(), Graybox { text, entry, review, notes, drafts }));
        if unproved.is_empty() || game.has_other_moves() || clean.len() > MAX_PASSED_OVER {
            break;
        }
    }
    let best = clean.into_iter().min_by_key(|&(unproved, _)| unproved);
    best.map(|(_, graybox)| graybox).ok_or_else(|| {
        let count = DRAFTS.len();
        Unmet::new(format!(
            "none of {count} drafts was clean in this game; in the last, {last_fault}"
        ))
        .help("try another seed, or a simpler route")
    })
}

/// A level's text, unless the storeys of every layout were in one another's way.
fn draft(
    heading: &file::Heading,
    outline: &outline::Outline,
    game: &game::Game,
    movesets: &[game::Moveset],
    freedom: Freedom,
    rng: &mut Rng,
) -> Result<Option<String>, Unmet> {
    for _ in 0..LAYOUTS {
        let layout = Layout::of(&outline.scenes, freedom, rng);
        let shares = cipher::deal(&layout.scenes, &game.codex, rng)?;
        let mut site = site::Site::new(game.sizes.clone(), &layout, Rng::new(rng.roll()));
        site.build(&layout.scenes, &shares, movesets)?;
        if let Some(plot) = plot::Plot::of(&mut site, layout.heading) {
            return Ok(Some(file::write(heading, &game.sizes, site, &plot)));
        }
    }
    Ok(None)
}

fn is_needed(name: &str, review: &PlatformReview) -> bool {
    review.needs.iter().any(|mechanic| mechanic.name() == name)
}

/// The pieces that a strip names, and that its level is not proved to need.
fn unproved_needs(outline: &outline::Outline, review: &PlatformReview) -> BTreeSet<&'static str> {
    let needs = outline.scenes.iter().filter_map(|scene| scene.kind.need());
    needs.filter(|need| !is_needed(need, review)).collect()
}

/// What is wrong with a draft, if anything. It is an error if the check was cut short.
fn fault(review: &PlatformReview, must_dash: bool) -> Result<Option<String>, Unmet> {
    let is_limit = |stop: &Stop| matches!(stop, Stop::Time | Stop::Memory);
    let mut stops = review.skipped.iter().map(|skipped| skipped.stop);
    if let Some(stop) = stops.find(is_limit) {
        return Err(unfinished(stop));
    }
    // This one is about the game, whatever the level.
    let finding = review.findings.iter().find(|finding| finding.rule != "unsupported");
    Ok(match (&review.proof, finding, review.skipped.first()) {
        (_, Some(finding), _) => Some(format!("{} ({})", finding.message, finding.rule)),
        (Proof::Unbeatable(_) | Proof::Unknown(_), ..) => Some("no win was found".to_owned()),
        (.., Some(skipped)) => {
            Some(format!("`{}` was not checked: {}", skipped.what, skipped.stop))
        }
        _ if must_dash && !is_needed("dash", review) => {
            Some("the dash was not proved to be needed".to_owned())
        }
        _ => None,
    })
}

fn unfinished(stop: Stop) -> Unmet {
    Unmet::new(format!("the level could not be proved: {stop}"))
        .help("shorten the route, or raise `--time-limit`, which never changes the level")
}
