//! A playable graybox from a route strip.
//!
//! Rooms are sized to be right as they are built, and `check` then has the last word. A draft is
//! given up only for a finding, which is the same on every machine, and never for want of time.

mod cipher;
mod file;
mod game;
mod map;
mod outline;
mod rooms;
mod site;
mod sizes;
mod trial;
mod words;

use crate::{Base, Dice, Progress, Unmet};
use levelproof_design::{PlatformReview, check_platform};
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Limits, Mechanic, Proof, Stop, UnknownKind};

const DRAFTS: usize = 6;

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
    game.allows(&outline)?;
    let dash = outline.has_dash().then(|| trial::dash_gap(&game.sizes, limits)).transpose()?;

    let route = words::spell(&steps);
    let heading = file::Heading { base: wish.base, seed: wish.seed, route: &route };
    // So that one seed gives the strips of a campaign different words and names.
    let seed = route.bytes().fold(wish.seed, |seed, byte| Dice::new(seed).roll() ^ u64::from(byte));
    let (mut dice, mut last_fault) = (Dice::new(seed), String::new());
    for drafts in 1..=DRAFTS {
        progress(Progress { done: 1, total: 2, doing: &format!("proving draft {drafts}") });
        let shares = cipher::deal(&outline.scenes, &game.codex, &mut dice)?;
        let mut site = site::Site::new(&game.sizes, Dice::new(dice.roll()));
        site.build(&outline.scenes, &shares, dash)?;
        let text = file::write(&heading, site);
        let mut entry = game::read(wish.base, &text)
            .map_err(|unmet| Unmet::new(format!("the level does not fit: {unmet}")))?;
        // The level is built for the game file's numbers, guessed or not.
        entry.level = entry.level.setting_aside(UnknownKind::Guess);
        let review = check_platform(&entry, limits);
        match fault(&review, dash.is_some_and(|gap| gap.is_proved) && !game.has_other_moves())? {
            Some(fault) => last_fault = fault,
            None => {
                let mut notes = [outline.notes.clone(), game.notes(&outline)].concat();
                if dash.is_some() && !review.needs.contains(&Mechanic::Dash) {
                    notes.push("no way without a dash was found, but none is ruled out".to_owned());
                }
                return Ok(Graybox { text, entry, review, notes, drafts });
            }
        }
    }
    Err(Unmet::new(format!(
        "none of {DRAFTS} drafts was clean in this game; in the last, {last_fault}"
    ))
    .help("try another seed, or a simpler route"))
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
        _ if must_dash && !review.needs.contains(&Mechanic::Dash) => {
            Some("the dash was not proved to be needed".to_owned())
        }
        _ => None,
    })
}

fn unfinished(stop: Stop) -> Unmet {
    Unmet::new(format!("the level could not be proved: {stop}"))
        .help("shorten the route, or raise `--time-limit`, which never changes the level")
}
