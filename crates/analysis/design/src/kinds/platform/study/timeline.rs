//! The timeline of a platform route, and how long a newcomer might take over it.

use crate::measure::route::{
    DEADLY_DEMAND, Launch, PieceBehaviour, Playthrough, mechanic_of, sweep,
};
use crate::measure::runs::{runs, spans, stretches};
use crate::measure::study::navigation::views;
use crate::measure::study::timeline::{MechanicUse, Timeline};
use levelproof_formats::Chapter;
use levelproof_platform::{Area, Level, Mechanic, Piece};
use std::ops::Range;

/// The mechanics that need no listed piece, in the order of the teaching table.
const BUILT_IN: [&str; 13] = [
    "jump",
    "charge",
    "dash",
    "air-jump",
    "ladder",
    "one-way",
    "light-platform",
    "moving-platform",
    "beam-platform",
    "relay",
    "pulsing-light",
    "watcher",
    "cipher",
];

const SWEEP: &str = "in a Watcher's sweep";
const DRAINED: &str = "on a low charge";
const ENEMY: &str = "beside an enemy";

/// Every mechanic to look for: those that are built in, then those of listed pieces and moves, then
/// the level's pieces that kill.
pub(super) fn mechanics(route: &Playthrough) -> Vec<&'static str> {
    let mut all = BUILT_IN.to_vec();
    let deadly = route.deadly_pieces().map(|piece| piece.kind.name);
    for name in Mechanic::all().into_iter().map(Mechanic::name).chain(deadly) {
        if !all.contains(&name) {
            all.push(name);
        }
    }
    all
}

pub(super) fn of_win(route: &Playthrough, chapter: &Chapter) -> Timeline {
    let mechanics = mechanics(route);
    let mut timeline = Timeline {
        places: (0..route.states.len()).map(|tick| route.place(tick)).collect(),
        tension: tension(route),
        uses: uses(route),
        seen: sightings(route),
        told: Vec::new(),
    };
    chapter.note.iter().for_each(|note| timeline.tell(note.english(), 0, &mechanics));
    for prompt in &route.level.blueprint().notes.prompts {
        let mut bodies = route.states.iter().map(|state| route.level.body(state));
        if let Some(tick) = bodies.position(|body| body.overlaps(prompt.area)) {
            timeline.tell(prompt.text.get("en"), tick, &mechanics);
        }
    }
    timeline
}

/// The greatest threat at each tick. It comes half a second early, and halves every two seconds after.
fn tension(route: &Playthrough) -> Vec<f64> {
    let rate = route.level.blueprint().movement.tick_rate;
    let unease = route.states.iter().zip(&route.watched).map(|(state, &is_watched)| {
        let hunger = route.charge(state).map_or(0.0, |left| (1.0 - left).powi(2));
        hunger.max(if is_watched { 0.4 } else { 0.0 })
    });
    let mut threats: Vec<_> = unease.collect();
    let precarious = route.precarious.iter().map(|ticks| (ticks.clone(), DEADLY_DEMAND));
    for (ticks, demand) in route.demands().into_iter().chain(precarious) {
        let early = ticks.start.saturating_sub(rate as usize / 2);
        threats[early..ticks.end].iter_mut().for_each(|threat| *threat = demand.max(*threat));
    }
    // Two seconds are 2 × rate ticks, so fading to that power is a half.
    let fading = 0.5_f64.powf(0.5 / f64::from(rate));
    let mut felt = 0.0;
    let feel = |threat: f64| {
        felt = threat.max(felt * fading);
        10.0 * felt
    };
    threats.into_iter().map(feel).collect()
}

/// What would make a mistake costly, at each tick.
fn dangers(route: &Playthrough) -> Vec<Option<&'static str>> {
    let mut all: Vec<_> =
        route.states.iter().map(|state| route.is_drained(state).then_some(DRAINED)).collect();
    route.precarious.iter().for_each(|ticks| all[ticks.clone()].fill(Some("over a fatal drop")));
    for (_, ticks) in route.flights.iter().filter(|(jump, _)| jump.is_deadly) {
        all[ticks.clone()].fill(Some("in a jump that is fatal to miss"));
    }
    route.exposures.iter().for_each(|ticks| all[ticks.clone()].fill(Some(SWEEP)));
    all
}

/// Each use of a mechanic along the route, with any pressure that it is under.
fn uses(route: &Playthrough) -> Vec<MechanicUse> {
    let (level, states, dangers) = (route.level, &route.states, dangers(route));
    let blueprint = level.blueprint();
    let mut all = Vec::new();
    let danger = |steps: &Range<usize>| dangers[steps.clone()].iter().find_map(|danger| *danger);
    let overlap =
        |one: &Range<usize>, other: &Range<usize>| one.start < other.end && other.start < one.end;
    let mut add = |mechanic, steps: Range<usize>| {
        let is_threatened = route.encounters.iter().any(|ticks| overlap(ticks, &steps));
        all.push(MechanicUse {
            mechanic,
            pressure: danger(&steps).or(is_threatened.then_some(ENEMY)),
            steps,
        });
    };
    for (jump, ticks) in &route.flights {
        let is_jump = route.jumps_in(ticks);
        let jumps_again = route.events.launches.has(ticks.clone(), Launch::AirJump);
        for (mechanic, is_used) in
            [("jump", is_jump), ("dash", jump.dashes), ("air-jump", jumps_again)]
        {
            if is_used {
                add(mechanic, ticks.clone());
            }
        }
    }
    for (ticks, mechanic) in &route.rides {
        // A player has to trust a platform from the moment of jumping for it. Any holds a one-way.
        let arrival = route.flights.iter().find(|(_, air)| air.end == ticks.start);
        let arrival = arrival.filter(|_| *mechanic != "one-way");
        add(mechanic, arrival.map_or(ticks.start, |(_, air)| air.start)..ticks.end);
    }
    stretches(states.iter().map(|state| state.is_climbing()))
        .into_iter()
        .for_each(|it| add("ladder", it));
    let pulses: Vec<_> = blueprint.lights.iter().filter(|light| light.pulse.is_some()).collect();
    let in_pulse = |state| pulses.iter().any(|light| light.area.overlaps(level.body(state)));
    stretches(states.iter().map(in_pulse)).into_iter().for_each(|it| add("pulsing-light", it));
    for tick in route.ticks_when(blueprint.relays.len(), Level::has_thrown) {
        add("relay", tick..tick + 1);
    }
    let (bounces, listed): (Vec<_>, Vec<_>) =
        listed_uses(route).into_iter().partition(|it| it.is_on_deadly_piece);
    listed.into_iter().for_each(|it| add(it.mechanic, it.ticks));

    // The rest bring a pressure of their own.
    let mut add = |mechanic, steps, pressure| all.push(MechanicUse { mechanic, steps, pressure });
    for ticks in &route.encounters {
        let met = route.events.encounters.iter().find(|contact| contact.tick == ticks.start);
        // A bounce is one mechanic, and not two combined.
        if let Some(met) = met.filter(|_| !bounces.iter().any(|it| overlap(&it.ticks, ticks))) {
            add(blueprint.pieces[met.piece].kind.name, ticks.clone(), danger(ticks));
        }
    }
    bounces.into_iter().for_each(|it| add(it.mechanic, it.ticks.clone(), danger(&it.ticks)));
    let sweeps = route.watched.iter().zip(&dangers);
    for (ticks, is_exposed) in runs(sweeps.map(|(is, danger)| is.then_some(*danger == Some(SWEEP))))
    {
        add("watcher", ticks, is_exposed.then_some(SWEEP));
    }
    let shade = states.iter().map(|state| {
        (level.movement(state).charge.is_some() && !state.is_lit()).then(|| route.is_drained(state))
    });
    runs(shade)
        .into_iter()
        .for_each(|(ticks, is_low)| add("charge", ticks, is_low.then_some(DRAINED)));
    for tick in route.ticks_when(blueprint.clues.len(), Level::has_read) {
        add("cipher", tick..tick + 1, None);
    }
    for tick in route.ticks_when(blueprint.terminals.len(), Level::has_solved) {
        add("cipher", tick..tick + 1, Some("to open the exit"));
    }
    all
}

struct ListedUse {
    mechanic: &'static str,
    ticks: Range<usize>,
    is_on_deadly_piece: bool,
}

/// Each use of a listed piece or move. One that is met in the air lasts for the whole flight.
fn listed_uses(route: &Playthrough) -> Vec<ListedUse> {
    let (pieces, events) = (&route.level.blueprint().pieces, &route.events);
    let touches = events.contacts.iter().filter_map(|contact| {
        let is_deadly = events.behaviours[contact.piece] == PieceBehaviour::Deadly;
        Some((pieces[contact.piece].kind.need?, is_deadly, contact.tick))
    });
    let moves = events.moves.iter().map(|&(tick, need)| (need, false, tick));
    let mut moments: Vec<_> = touches.chain(moves).collect();
    moments.sort_unstable();
    let mut uses = Vec::new();
    for alike in moments.chunk_by(|one, other| one.0 == other.0) {
        let (mechanic, is_on_deadly_piece, _) = alike[0];
        for ticks in spans(alike.iter().map(|&(.., tick)| tick)) {
            let flights = route.flights.iter().map(|(_, air)| air);
            let met = flights.filter(|air| air.start < ticks.end && ticks.start <= air.end);
            let ticks =
                met.fold(ticks.clone(), |all, air| all.start.min(air.start)..all.end.max(air.end));
            uses.push(ListedUse { mechanic, ticks, is_on_deadly_piece });
        }
    }
    uses
}

/// The mechanics that the sight of a piece shows. One that kills shows its word in `needs` only if it
/// has the key of that name, as an enemy has `stomp`.
fn shown_by(piece: &Piece, behaviour: PieceBehaviour) -> impl Iterator<Item = &'static str> {
    let is_deadly = behaviour == PieceBehaviour::Deadly;
    let need = piece.kind.need.filter(|need| !is_deadly || piece.values.get(need).is_some());
    need.into_iter().chain(is_deadly.then_some(piece.kind.name))
}

/// The first tick on which each mechanic is in view.
fn sightings(route: &Playthrough) -> Vec<(&'static str, usize)> {
    let blueprint = route.level.blueprint();
    let mut pieces: Vec<(&str, Area)> = Vec::new();
    pieces.extend(blueprint.platforms.iter().map(|it| (mechanic_of(it.kind), it.sweep())));
    pieces.extend(blueprint.ladders.iter().map(|&area| ("ladder", area)));
    pieces.extend(blueprint.relays.iter().map(|relay| ("relay", relay.area)));
    pieces.extend(blueprint.clues.iter().map(|clue| ("cipher", clue.area)));
    pieces.extend(
        blueprint.lights.iter().filter_map(|it| it.pulse.map(|_| ("pulsing-light", it.area))),
    );
    let eyes = blueprint.watchers.iter().map(|watcher| route.level.cell_at(watcher.eye));
    pieces.extend(eyes.map(|cell| ("watcher", Area::of_cell(cell, blueprint.tile))));
    for (piece, &behaviour) in blueprint.pieces.iter().zip(&route.events.behaviours) {
        pieces.extend(shown_by(piece, behaviour).map(|mechanic| (mechanic, sweep(piece))));
    }

    let mut seen = Vec::new();
    for (tick, view) in views(route) {
        while let Some(&(mechanic, _)) = pieces.iter().find(|(_, area)| area.overlaps(view)) {
            seen.push((mechanic, tick));
            pieces.retain(|piece| piece.0 != mechanic);
        }
    }
    seen
}

/// The route from one checkpoint to the next.
#[derive(Default)]
pub(super) struct Leg {
    pub(super) ticks: Range<usize>,
    /// What a newcomer might spend on it.
    pub(super) seconds: f64,
}

/// The route, cut at each checkpoint that it takes.
pub(super) fn legs(route: &Playthrough) -> Vec<Leg> {
    /// How much longer than the route a player takes who stops to look.
    const DAWDLING: f64 = 2.5;
    const RESPAWN_SECONDS: f64 = 1.0;
    const SECONDS_A_LETTER: f64 = 5.0;
    const SECONDS_A_GUESS: f64 = 15.0;

    let starts: Vec<_> = [0].into_iter().chain(route.checkpoints()).collect();
    let ends = starts.iter().skip(1).copied().chain([route.states.len() - 1]);
    let leg =
        |(&start, end)| Leg { ticks: start..end, seconds: DAWDLING * route.seconds(end - start) };
    let mut legs: Vec<_> = starts.iter().zip(ends).map(leg).collect();
    let leg_of = |tick: usize| starts.partition_point(|&start| start <= tick) - 1;
    for (ticks, demand) in
        route.demands().into_iter().filter(|&(_, demand)| demand >= DEADLY_DEMAND)
    {
        // The chance of a miss runs from one try in ten, for the mildest thing that kills, to seven
        // in ten. The misses before a success then number miss + miss² + … = miss / (1 − miss) on
        // average, and each costs a respawn and the way back from the checkpoint.
        let miss = 0.1 + 1.5 * (demand - DEADLY_DEMAND);
        let leg = leg_of(ticks.start);
        legs[leg].seconds +=
            miss / (1.0 - miss) * (route.seconds(ticks.end - starts[leg]) + RESPAWN_SECONDS);
    }
    for (index, terminal) in route.level.blueprint().terminals.iter().enumerate() {
        let tick = route.states.partition_point(|state| !route.level.has_solved(state, index));
        legs[leg_of(tick)].seconds += SECONDS_A_LETTER * terminal.glyphs.len() as f64
            + SECONDS_A_GUESS * terminal.guesses.len() as f64;
    }
    legs
}
