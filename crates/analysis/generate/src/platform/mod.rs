//! A playable graybox from a route strip, such as `P/S -> L charge bay -> S jump lane -> X`.
//!
//! - `route` reads the strip as a list of rooms, each a `room_spec`.
//! - `game` measures what the player can do.
//! - `layout` adds the shafts and side rooms that the seed picks, and `cipher` the clues.
//! - `build` turns the rooms into cells, and `write` turns those into a file.
//!
//! That file is a *draft*. Rooms are sized to be right as they are built, and `check` then has the
//! last word. A draft is given up only for what `check` says, which is the same on every machine,
//! and never for want of time.

mod build;
mod cipher;
mod game;
mod layout;
mod legend;
mod room_spec;
mod route;
mod write;

use crate::{BaseGame, GenerateError, Progress, Rng};
use build::builder::RowBuilder;
use build::floor_plan::FloorPlan;
use game::{GameProfile, Moveset};
use layout::{Layout, Variation};
use levelproof_design::{PlatformReview, check_platform};
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Limits, Proof, Stop, UnknownKind};
use route::room_list::RoomList;
use route::steps;
use std::collections::BTreeSet;
use write::Header;

/// What each draft may add to the strip. Later ones add less, so that a game which the bolder
/// layouts do not suit still gets a level.
const VARIATION_BY_DRAFT: [Variation; 12] = {
    use Variation::{Full, None, Shafts};
    [Full, Full, Full, Full, Shafts, Shafts, None, None, None, None, None, None]
};
/// How many clean drafts are passed over for one that is proved to need every piece of its strip.
const MAX_PASSED_OVER: usize = 2;
/// The layouts that are tried for one draft. They cost no proof.
const LAYOUTS_PER_DRAFT: usize = 40;

/// What to build.
#[derive(Clone, Copy, Debug)]
pub struct GrayboxRequest<'a> {
    /// The game whose metrics size it.
    pub base: &'a BaseGame,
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

/// Checks a strip without building anything, and spells it as a generated level's `route` would.
pub fn spell_route(route: &str) -> Result<String, GenerateError> {
    let steps = steps::read(route)?;
    RoomList::of(&steps).map(|_| steps::spell(&steps))
}

/// Builds and proves a level. `limits` can make it fail, but never change the level.
///
/// ```
/// use levelproof_generate::BaseGame;
/// use levelproof_generate::platform::{GrayboxRequest, generate};
/// use levelproof_platform::{Limits, Verdict};
/// use std::time::Duration;
///
/// let base = BaseGame::built_in("jumper");
/// let request = GrayboxRequest { base: &base, route: "P -> jump lane -> X", seed: 7 };
/// let level = generate(request, &Limits::new(Duration::from_secs(600)), &mut |_progress| {})?;
/// assert_eq!(level.review.proof.verdict(), Verdict::Beatable);
/// # Ok::<(), levelproof_generate::GenerateError>(())
/// ```
pub fn generate(
    request: GrayboxRequest,
    limits: &Limits,
    progress: &mut dyn FnMut(Progress),
) -> Result<Graybox, GenerateError> {
    let steps = steps::read(request.route)?;
    let room_list = RoomList::of(&steps)?;
    progress(Progress { done: 0, total: 2, doing: "measuring the game" });
    let game = GameProfile::of(request.base)?;
    let movesets = game.movesets(&room_list, limits)?;
    let dashes: Vec<_> = movesets.iter().filter_map(|moveset| moveset.dash).collect();
    let must_dash = dashes.iter().any(|gap| gap.is_proved) && !game.has_other_moves();

    let route = steps::spell(&steps);
    let header = Header { base: request.base, seed: request.seed, route: &route };
    // The strip is mixed into the seed, so that one seed gives the strips of a campaign different
    // words and names.
    let seed =
        route.bytes().fold(request.seed, |seed, byte| Rng::new(seed).next_u64() ^ u64::from(byte));
    let (mut rng, mut last_fault) = (Rng::new(seed), String::new());
    // The clean drafts, each with the number of pieces that it is not proved to need.
    let mut clean: Vec<(usize, Graybox)> = Vec::new();
    for (drafts, variation) in (1..).zip(VARIATION_BY_DRAFT) {
        let variation = variation.min(game.variation(&room_list));
        progress(Progress { done: 1, total: 2, doing: &format!("proving draft {drafts}") });
        let Some(text) = draft(&header, &room_list, &game, &movesets, variation, &mut rng)? else {
            last_fault = "its storeys found no room beside one another".to_owned();
            continue;
        };
        let mut entry = game::read(request.base, &text)
            .map_err(|error| GenerateError::new(format!("the level does not fit: {error}")))?;
        // The level is built for the game file's numbers, guessed or not.
        entry.level = entry.level.setting_aside(UnknownKind::Guess);
        let review = check_platform(&entry, limits);
        if let Some(fault) = fault(&review, must_dash)? {
            last_fault = fault;
            continue;
        }
        let unproved = unproved_needs(&room_list, &review);
        let mut notes = [room_list.notes.clone(), game.notes(&room_list)].concat();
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
        let count = VARIATION_BY_DRAFT.len();
        GenerateError::new(format!(
            "none of {count} drafts was clean in this game; in the last, {last_fault}"
        ))
        .help("try another seed, or a simpler route")
    })
}

/// A level's text, unless the storeys of every layout were in one another's way.
fn draft(
    header: &Header,
    room_list: &RoomList,
    game: &GameProfile,
    movesets: &[Moveset],
    variation: Variation,
    rng: &mut Rng,
) -> Result<Option<String>, GenerateError> {
    for _ in 0..LAYOUTS_PER_DRAFT {
        let layout = Layout::of(&room_list.specs, variation, rng);
        let roles = cipher::assign_roles(&layout.specs, &game.codex, rng)?;
        let mut builder = RowBuilder::new(game.sizes.clone(), &layout, Rng::new(rng.next_u64()));
        builder.build(&layout.specs, &roles, movesets)?;
        if let Some(floor_plan) = FloorPlan::of(&mut builder, layout.heading) {
            return Ok(Some(write::level_file(header, &game.sizes, builder, &floor_plan)));
        }
    }
    Ok(None)
}

fn is_needed(name: &str, review: &PlatformReview) -> bool {
    review.needs.iter().any(|mechanic| mechanic.name() == name)
}

/// The pieces that a strip names, and that its level is not proved to need.
fn unproved_needs(room_list: &RoomList, review: &PlatformReview) -> BTreeSet<&'static str> {
    let needs = room_list.specs.iter().filter_map(|spec| spec.kind.need());
    needs.filter(|need| !is_needed(need, review)).collect()
}

/// What is wrong with a draft, if anything. It is an error if the check was cut short.
fn fault(review: &PlatformReview, must_dash: bool) -> Result<Option<String>, GenerateError> {
    let is_limit = |stop: &Stop| matches!(stop, Stop::Time | Stop::Memory);
    let mut stops = review.skipped.iter().map(|skipped| skipped.stop);
    if let Some(stop) = stops.find(is_limit) {
        return Err(GenerateError::unproved(stop));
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
