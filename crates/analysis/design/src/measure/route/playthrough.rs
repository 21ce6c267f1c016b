//! A platform route, played out, with what threatens the player along it.

use super::events::RouteEvents;
use super::{Contact, Launch, PieceBehaviour, flight, is_watched};
use crate::measure::runs::{runs, spans, stretches};
use levelproof_platform::{
    Area, Inputs, Jump, Level, Metrics, Piece, Platform, PlatformKind, Run, State,
};
use std::ops::Range;

/// Below this share of a full charge, running out is a present danger.
const LOW_CHARGE: f64 = 0.3;
/// A demand is how much a moment asks of the player, from 0 to 1. This is the least for one that can kill.
pub(crate) const DEADLY_DEMAND: f64 = 0.6;
/// The demand of getting past an enemy, and of the shortest time lit in a Watcher's sweep.
const ENCOUNTER_DEMAND: f64 = 0.65;

/// A route, tick by tick.
pub(crate) struct Playthrough<'a> {
    pub(crate) level: &'a Level,
    /// The player at the start, and after each tick.
    pub(crate) states: Vec<State>,
    /// Each jump or drop, with its ticks in the air.
    pub(crate) flights: Vec<(&'a Jump, Range<usize>)>,
    /// For each state, whether a Watcher's sweep passes over it.
    pub(crate) watched: Vec<bool>,
    /// The stretches spent lit in a sweep, for long enough to be killed.
    pub(crate) exposures: Vec<Range<usize>>,
    /// The stretches spent on a platform, with its mechanic.
    pub(crate) rides: Vec<(Range<usize>, &'static str)>,
    /// The stretches spent on a platform that moves or vanishes, over a fatal drop.
    pub(crate) precarious: Vec<Range<usize>>,
    /// For each pickup, whether the route takes it.
    pub(crate) collected: Vec<bool>,
    pub(crate) events: RouteEvents,
    /// The stretches spent close to a piece that kills.
    pub(crate) encounters: Vec<Range<usize>>,
}

/// The name that `needs` gives to a kind of platform.
pub(crate) fn mechanic_of(kind: PlatformKind) -> &'static str {
    match kind {
        PlatformKind::OneWay => "one-way",
        PlatformKind::Light => "light-platform",
        PlatformKind::Beam(_) => "beam-platform",
        PlatformKind::Moving { .. } => "moving-platform",
    }
}

fn platform_under(level: &Level, state: &State) -> Option<&'static str> {
    let body = state.is_grounded().then(|| level.body(state))?;
    let holds = |platform: &&Platform| {
        let area = platform.area_at(state.clock());
        area.top == body.bottom
            && area.overlaps(body.shifted((0, 1)))
            && match platform.kind {
                PlatformKind::Light => state.is_lit(),
                PlatformKind::Beam(light) => level.is_on(light, state),
                _ => true,
            }
    };
    level.blueprint().platforms.iter().find(holds).map(|platform| mechanic_of(platform.kind))
}

/// Whether a fall straight down ends in the pit or on spikes.
fn is_over_death(level: &Level, behaviours: &[PieceBehaviour], state: &State) -> bool {
    let (blueprint, body) = (level.blueprint(), level.body(state));
    let below = Area { top: body.bottom, bottom: i32::MAX, ..body };
    let firm = blueprint.platforms.iter().filter(|platform| platform.kind == PlatformKind::OneWay);
    let safe = blueprint.pieces.iter().zip(behaviours).filter(|(piece, behaviour)| {
        matches!(behaviour, PieceBehaviour::Solid | PieceBehaviour::Bouncy)
            && piece.path().len() == 1
    });
    let floors = blueprint.walls.iter().chain(firm.map(|platform| &platform.area));
    let floors = floors.chain(safe.map(|(piece, _)| &piece.area));
    let floor = floors.filter(|area| area.overlaps(below)).map(|area| area.top).min();
    floor.is_none_or(|bottom| {
        blueprint.spikes.iter().any(|it| it.overlaps(Area { bottom, ..below }))
    })
}

impl<'a> Playthrough<'a> {
    pub(crate) fn new(level: &'a Level, route: &Inputs, jumps: &'a [Jump]) -> Self {
        let (mut run, mut states) = (Run::new(level), vec![level.start()]);
        run.play(route, |run, _| states.push(*run.state()));
        let events = RouteEvents::of(level, &states);
        let watched: Vec<_> = states.iter().map(|state| is_watched(level, state)).collect();
        let mut exposures =
            stretches(states.iter().zip(&watched).map(|(state, &is)| is && state.is_lit()));
        exposures.retain(|ticks| ticks.len() >= level.blueprint().movement.warning_ticks.into());
        let rides = runs(states.iter().map(|state| platform_under(level, state)));
        let is_unsteady = |contact: &&Contact| match events.behaviours[contact.piece] {
            PieceBehaviour::Solid => level.blueprint().pieces[contact.piece].path().len() > 1,
            behaviour => behaviour == PieceBehaviour::Crumbling,
        };
        let unsteady = events.contacts.iter().filter(is_unsteady).map(|contact| contact.tick);
        let fleeting = rides.iter().filter(|(_, mechanic)| *mechanic != "one-way");
        let precarious =
            fleeting.map(|(ticks, _)| ticks.clone()).chain(spans(unsteady)).filter(|ticks| {
                is_over_death(level, &events.behaviours, &states[ticks.start.midpoint(ticks.end)])
            });
        Self {
            level,
            flights: jumps.iter().map(|jump| (jump, flight(&states, jump))).collect(),
            precarious: precarious.collect(),
            encounters: spans(events.encounters.iter().map(|contact| contact.tick)),
            collected: run.collected().to_vec(),
            states,
            watched,
            exposures,
            rides,
            events,
        }
    }

    pub(crate) fn deadly_pieces(&self) -> impl Iterator<Item = &Piece> {
        let pieces = self.level.blueprint().pieces.iter().zip(&self.events.behaviours);
        pieces
            .filter(|&(_, &behaviour)| behaviour == PieceBehaviour::Deadly)
            .map(|(piece, _)| piece)
    }

    pub(crate) fn seconds(&self, ticks: usize) -> f64 {
        self.level.blueprint().movement.seconds(ticks as u32)
    }

    pub(crate) fn place(&self, tick: usize) -> [usize; 2] {
        let cell = self.level.cell_of(&self.states[tick]);
        [cell.column, cell.row]
    }

    /// The share of a full charge that is left, in a game that has charge.
    pub(crate) fn charge(&self, state: &State) -> Option<f64> {
        let full = self.level.movement(state).charge?.full;
        Some(f64::from(state.charge()) / f64::from(full))
    }

    pub(crate) fn is_drained(&self, state: &State) -> bool {
        self.charge(state).is_some_and(|charge| charge < LOW_CHARGE)
    }

    /// For each of `count` clues, relays or terminals, the first tick on which `has` holds of it.
    /// Those for which it never does are left out.
    pub(crate) fn ticks_when(
        &self,
        count: usize,
        has: fn(&Level, &State, usize) -> bool,
    ) -> Vec<usize> {
        let tick = |index| self.states.partition_point(|state| !has(self.level, state, index));
        (0..count).map(tick).filter(|&tick| tick < self.states.len()).collect()
    }

    /// How exactly a jump must be timed: 0 for a window of a second or more, and 1 for a fifteenth
    /// of a second. The scale is logarithmic, so each halving of the window adds the same amount.
    pub(crate) fn timing(&self, jump: &Jump) -> f64 {
        let seconds = jump.window.map_or(1.0, |window| self.seconds(window.max(1) as usize));
        (-seconds.log(15.0)).clamp(0.0, 1.0)
    }

    /// Whether the player jumps from a footing in some ticks.
    pub(crate) fn jumps_in(&self, ticks: &Range<usize>) -> bool {
        self.events.launches.has(ticks.clone(), Launch::Jump)
    }

    /// The ticks and the demand of each jump, exposure and encounter.
    pub(crate) fn demands(&self) -> Vec<(Range<usize>, f64)> {
        self.demands_raised_by(|_| 0.0)
    }

    /// The demands as they count toward difficulty. A window that is too narrow to aim for stops a
    /// player even if a miss is safe, so its demand is raised toward 1.
    pub(crate) fn execution_demands(&self) -> Vec<f64> {
        let all = self.demands_raised_by(|jump| self.unfairness(jump));
        all.into_iter().map(|(_, demand)| demand).collect()
    }

    /// From 0 for a window that is fair, to 1 for a third of that.
    fn unfairness(&self, jump: &Jump) -> f64 {
        let fair = self.level.blueprint().movement.ticks(Metrics::FAIR);
        let shortness = |window: u32| f64::from(fair) / f64::from(window.max(1));
        jump.window.map_or(0.0, |window| shortness(window).log(3.0).clamp(0.0, 1.0))
    }

    /// `share` is how much of the way to 1 a jump's demand is raised.
    fn demands_raised_by(&self, share: impl Fn(&Jump) -> f64) -> Vec<(Range<usize>, f64)> {
        let jumps =
            self.flights.iter().filter(|(jump, ticks)| jump.is_deadly || self.jumps_in(ticks));
        let jumps = jumps.map(|(jump, ticks)| {
            let skill = (self.timing(jump) + if jump.dashes { 0.2 } else { 0.0 }).min(1.0);
            let demand =
                if jump.is_deadly { DEADLY_DEMAND + 0.4 * skill } else { 0.1 + 0.5 * skill };
            (ticks.clone(), demand + (1.0 - demand) * share(jump))
        });
        let sweeps = self.exposures.iter().map(|ticks| {
            (ticks.clone(), ENCOUNTER_DEMAND + 0.1 * self.seconds(ticks.len()).min(3.0))
        });
        let encounters = self.encounters.iter().map(|ticks| (ticks.clone(), ENCOUNTER_DEMAND));
        jumps.chain(sweeps).chain(encounters).collect()
    }

    /// The ticks on which a checkpoint is taken.
    pub(crate) fn checkpoints(&self) -> Vec<usize> {
        let changes =
            |&tick: &usize| self.states[tick].checkpoint() != self.states[tick - 1].checkpoint();
        (1..self.states.len()).filter(changes).collect()
    }
}
