//! Measures the design of a platform level that has been checked.

mod advice;
mod danger_zones;
mod timeline;

use super::PlatformReview;
use crate::measure::difficulty::rate_platform;
use crate::measure::features::GameFeatures;
use crate::measure::figure::Basis::{Estimated, Measured};
use crate::measure::figure::rounded;
use crate::measure::route::Playthrough;
use crate::measure::study::advice::on_pacing;
use crate::measure::study::level::{CheckRecord, SECONDS_A_QUESTION};
use crate::measure::study::players::{listed, questions};
use crate::measure::study::scaling::Challenges;
use crate::measure::study::teaching::lessons;
use crate::measure::study::timeline::Timeline;
use crate::measure::study::{Fact, Navigation, Pacing, Pillars, PlayerTypes, Study};
use advice::Adviser;
use danger_zones::DangerZones;
use levelproof_formats::{Chapter, PlatformEntry, Span};
use levelproof_platform::{Blueprint, Level, Piece, PlatformKind, Value, Watcher};
use timeline::Leg;

impl Study {
    /// Measures a platform level that has been checked. It makes no further search.
    pub fn of_platform(entry: &PlatformEntry, review: &PlatformReview) -> Self {
        let (blueprint, chapter) = (entry.level.blueprint(), &entry.chapter);
        let verdict = review.proof.verdict();
        let mut record = CheckRecord::new(
            &entry.game,
            verdict,
            blueprint.start,
            &review.findings,
            &review.skipped,
        );
        record.proof_limit = entry.level.unknown_against_every_bound().map(|it| it.what.clone());
        let Some(inputs) = &review.route else { return Self { record, ..Self::default() } };

        let route = Playthrough::new(&entry.level, inputs, &review.jumps);
        let timeline = timeline::of_win(&route, chapter);
        let needs: Vec<_> = review.needs.iter().map(|mechanic| mechanic.name()).collect();
        let teaching = lessons(&timeline, &timeline::mechanics(&route), &needs, false);
        let difficulty = rate_platform(&route, needs.len(), chapter.questions.len());
        record.challenges = with_pieces(Challenges::of(&difficulty, &teaching), &route);

        let legs = timeline::legs(&route);
        let seconds = legs.iter().map(|leg| leg.seconds).sum::<f64>()
            + SECONDS_A_QUESTION * chapter.questions.len() as f64;
        let longest_leg =
            legs.into_iter().max_by(|one, other| one.seconds.total_cmp(&other.seconds));
        let longest_leg = longest_leg.unwrap_or_default();
        let pacing = pacing(entry, &route, &timeline, seconds, &longest_leg);

        let dangers = DangerZones::of(&route, review);
        let navigation = Navigation::of(&route, &review.ground, &dangers.traps);
        let adviser = Adviser {
            route: &route,
            features: GameFeatures::of(entry),
            dangers: &dangers,
            has_sought_traps: !record.is_unchecked("soft-lock") && record.proof_limit.is_none(),
        };
        let advise = |pacing| adviser.advise(pacing, &navigation, longest_leg.ticks);
        let mut advice = pacing.as_ref().map(advise).unwrap_or_default();
        advice.extend(pacing.iter().flat_map(on_pacing));
        Self {
            difficulty: Some(difficulty),
            pillars: Some(Pillars::of(&teaching, rewards(blueprint, chapter))),
            teaching,
            pacing,
            players: Some(player_types(&route, &navigation, chapter)),
            navigation: Some(navigation),
            advice,
            record,
        }
    }
}

/// The level's pacing, with its checkpoints and its own target time. `seconds` is how long a
/// newcomer might take over the whole level.
fn pacing(
    entry: &PlatformEntry,
    route: &Playthrough,
    timeline: &Timeline,
    seconds: f64,
    longest_leg: &Leg,
) -> Option<Pacing> {
    let guide = &entry.game.guide;
    let ticks = route.states.len() - 1;
    let length = Measured.fact("seconds", route.seconds(ticks));
    let pacing = Pacing::of(timeline, length, seconds, guide)?;

    let own_minutes = entry.level.blueprint().notes.time.map(|time| Span {
        least: f64::from(time.least) / 60.0,
        most: f64::from(time.most) / 60.0,
    });
    // Checkpoints that are closer than the guide asks do no harm.
    let spacing = guide.checkpoint_minutes.map(|span| Span { least: 0.0, ..span });
    let share = |tick: usize| rounded(tick as f64 / ticks as f64);
    Some(Pacing {
        minutes: pacing.minutes.figure.against(own_minutes.or(guide.level_minutes)),
        checkpoints: route.checkpoints().into_iter().map(share).collect(),
        checkpoint_minutes: Some(Estimated.of(longest_leg.seconds / 60.0).against(spacing)),
        ..pacing
    })
}

/// Adds the level's enemies and timed pieces to the challenges that every kind of level has.
fn with_pieces(common: Challenges, route: &Playthrough) -> Challenges {
    let blueprint = route.level.blueprint();
    // The area of a sector is half its angle times the square of its radius.
    let area = |watcher: &Watcher| {
        let range = f64::from(watcher.range) / f64::from(blueprint.tile);
        f64::from(watcher.cone).to_radians() / 2.0 * range * range
    };
    let movers =
        blueprint.platforms.iter().filter(|it| matches!(it.kind, PlatformKind::Moving { .. }));
    let ferries = blueprint
        .pieces
        .iter()
        .zip(&route.events.behaviours)
        .filter(|(piece, behaviour)| behaviour.is_ground() && piece.path().len() > 1);
    Challenges {
        enemies: blueprint.watchers.len() + route.deadly_pieces().count(),
        strength: blueprint.watchers.iter().map(area).fold(0.0, f64::max),
        timed: movers.count()
            + ferries.count()
            + blueprint.lights.iter().filter(|it| it.pulse.is_some()).count(),
        ..common
    }
}

/// What the level offers each type of player.
fn player_types(route: &Playthrough, way: &Navigation, chapter: &Chapter) -> PlayerTypes {
    let blueprint = route.level.blueprint();
    let hidden = route.collected.iter().filter(|&&is_taken| !is_taken).count();
    let unread =
        blueprint.clues.len() - route.ticks_when(blueprint.clues.len(), Level::has_read).len();
    let paths = way
        .side_paths
        .iter()
        .flatten()
        .filter(|path| !path.trapped && (path.rejoins || path.rewarded));
    let sleepers = blueprint.clues.iter().filter(|clue| clue.is_dormant_watcher).count();
    PlayerTypes {
        explorer: listed([
            Measured.count("pickups off the route", hidden),
            Measured.count("clues off the route", unread),
            Estimated.count("side paths worth taking", paths.count()),
        ]),
        achiever: listed([
            Measured.count("pickups", blueprint.pickups.len()),
            Measured.count("hard jumps", way.hard_jumps.len()),
        ]),
        socializer: listed([Measured.count("characters to meet", sleepers), questions(chapter)]),
        competitor: listed([
            Measured.count("Watchers to outwit", blueprint.watchers.len()),
            Measured.count("enemies to get past", route.deadly_pieces().count()),
            Some(
                Measured.fact(Fact::SECONDS_TO_BEAT, route.seconds(route.states.len() - 1).ceil()),
            ),
        ]),
    }
}

/// What there is to gain besides the win.
fn rewards(blueprint: &Blueprint, chapter: &Chapter) -> Vec<Fact> {
    let gives_ability =
        |piece: &&Piece| piece.values.iter().any(|(_, it)| matches!(it, Value::Gift(_)));
    listed([
        Measured.count("pickups", blueprint.pickups.len()),
        Measured.count("abilities to gain", blueprint.pieces.iter().filter(gives_ability).count()),
        Measured.count("glyphs to learn", blueprint.clues.len()),
        Measured.count("words to solve", blueprint.terminals.len()),
        questions(chapter),
    ])
}
