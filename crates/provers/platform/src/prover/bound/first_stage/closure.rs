//! Holds a finished bound against the real tick: no state inside it may step outside it.
//!
//! Real play seldom gets to the edges of a bound, where a mistake in it would be. This starts there.

use super::cloud::Patch;
use super::explorer::{LedgeExplorer, VerticalState};
use super::lanes::movers;
use super::resources::{ChargeBound, DashBudget, ResourceBound, RunUp};
use super::{FirstStageTier, Tracked};
use crate::geometry::Span;
use crate::prover::bound::BoundQuery;
use crate::prover::bound::escape::every_input;
use crate::sim::kernel::Mode;
use crate::terrain::Footing;
use crate::{Buttons, Escape, Length, Level, Outcome, PlatformKind, Speed, State};
use fastrand::Rng;
use levelproof_proof::Limits;
use rustc_hash::FxHashMap;

/// For each tier of the bound from a state, tries every input at the corners of about `samples`
/// of its parts. Gives the number of states that were tried.
pub(crate) fn check_first_stage(
    level: &Level,
    from: State,
    with_last_resort: bool,
    samples: usize,
    random: &mut Rng,
) -> Result<usize, Box<Escape>> {
    let query = BoundQuery { is_enough: &|_| false, ..BoundQuery::win_from(from) };
    let last_resort = FirstStageTier::last_resort(level).filter(|_| with_last_resort);
    let mut tried = 0;
    for tier in FirstStageTier::all(level).into_iter().chain(last_resort) {
        tried += match tier.tracked {
            Tracked::Nothing => CheckedBound::<()>::new(level, tier, &query).check(samples, random),
            Tracked::RunUps => {
                CheckedBound::<RunUp>::new(level, tier, &query).check(samples, random)
            }
            Tracked::Dashes | Tracked::DashesAndShadow => {
                CheckedBound::<ChargeBound>::new(level, tier, &query).check(samples, random)
            }
            Tracked::WholeDashes => {
                CheckedBound::<DashBudget>::new(level, tier, &query).check(samples, random)
            }
        }?;
    }
    Ok(tried)
}

/// A finished bound, with every tick of its flights.
struct CheckedBound<'a, S> {
    level: &'a Level,
    tier: FirstStageTier,
    from: State,
    explorer: LedgeExplorer<'a, S>,
    flown: Vec<(VerticalState, Patch<S>)>,
    /// Indices of those, by height and vertical speed.
    index: FxHashMap<(i32, i32), Vec<usize>>,
}

impl<'a, S: ResourceBound> CheckedBound<'a, S> {
    fn new(level: &'a Level, tier: FirstStageTier, query: &'a BoundQuery) -> Self {
        let mut explorer =
            LedgeExplorer::new(level, tier, query, &Limits::new(std::time::Duration::MAX));
        explorer.flown = Some(Vec::new());
        explorer.finish().expect("nothing limits the search");
        let flown = explorer.flown.take().unwrap_or_default();
        let mut index = FxHashMap::<_, Vec<_>>::default();
        for (place, (vertical, _)) in flown.iter().enumerate() {
            index.entry((vertical.y, vertical.velocity_y)).or_default().push(place);
        }
        Self { level, tier, from: query.from, explorer, flown, index }
    }

    fn check(&self, samples: usize, random: &mut Rng) -> Result<usize, Box<Escape>> {
        let mut states = vec![self.from];
        // Footings are a small share of all ticks, and have the most rules.
        let footed: Vec<_> =
            self.flown.iter().filter(|(vertical, _)| vertical.jump_ticks > 0).collect();
        for _ in 0..samples / 2 {
            let parts = [random.choice(&self.flown), random.choice(&footed).copied()];
            for &(vertical, patch) in parts.into_iter().flatten() {
                states.extend(self.corners(vertical, patch, random));
            }
        }
        let rungs: Vec<_> = self.explorer.rungs.held.iter().copied().collect();
        for (band, low) in random.choose_multiple(rungs, samples / 8) {
            states.extend(self.climbers(band, low, random));
        }
        for before in &states {
            for buttons in every_input(self.level, before) {
                let mut after = *before;
                let outcome = self.level.step(&mut after, buttons);
                if let Some(what) = self.escape(&after, outcome) {
                    let tier = format!("{:?}", self.tier);
                    return Err(Box::new(Escape { what, tier, before: *before, buttons, after }));
                }
            }
        }
        Ok(states.len())
    }

    /// What of the end of a tick is outside the bound, if anything is.
    fn escape(&self, state: &State, outcome: Outcome) -> Option<&'static str> {
        let (reach, body) = (&self.explorer.reach, self.level.body(state));
        let is_alive = !matches!(outcome, Outcome::Died(_));
        let touches_only = |areas: &[crate::Area], flags: &[bool]| {
            !is_alive || areas.iter().zip(flags).all(|(area, &flag)| flag || !area.overlaps(body))
        };
        // A bound notes only the checkpoints that are touched after its first state.
        let taken = state.checkpoint.filter(|_| state.checkpoint != self.from.checkpoint);
        let facts = [
            ("a death", is_alive || reach.may_die),
            ("a win", outcome != Outcome::Won || reach.may_win),
            ("a pickup", touches_only(&self.level.blueprint.pickups, &reach.pickups)),
            ("an exit", touches_only(&self.level.blueprint.exits, &reach.exits)),
            (
                "a footing or a deed",
                reach.holds(self.level, &State { checkpoint: taken, ..*state }),
            ),
            ("a state", self.contains(state)),
        ];
        facts.into_iter().find(|(_, holds)| !holds).map(|(what, _)| what)
    }

    fn contains(&self, state: &State) -> bool {
        let (terrain, explorer) = (&self.level.terrain, &self.explorer);
        if state.mode.is_climbing {
            let band = terrain.band_index(state.y);
            let rung = terrain.bands[band].rungs.from(state.x).first().filter(|it| it.has(state.x));
            return rung.is_some_and(|rung| explorer.rungs.held.contains(&(band, rung.low)));
        }
        let own = VerticalState::of(state, &self.level.blueprint.movement);
        let mut alike = self.index.get(&(state.y, state.velocity_y)).into_iter().flatten();
        alike.any(|&place| {
            let (vertical, patch) = &self.flown[place];
            patch.span.has(state.x)
                && explorer.lattice.phase(state.x - patch.span.low) == 0
                && (vertical.jump_ticks, vertical.air_jumps) == (own.jump_ticks, own.air_jumps)
                && (vertical.can_cut || !own.can_cut || state.velocity_y >= 0)
                && (!vertical.is_busy || state.held.has(Buttons::JUMP))
                && patch.resource.allows(state, &explorer.rates)
        })
    }

    /// States at both ends of a patch and at one place between, with as much in hand as it allows.
    fn corners(&self, vertical: VerticalState, patch: Patch<S>, random: &mut Rng) -> Vec<State> {
        let (movement, Span { low, high }) = (&self.level.blueprint.movement, patch.span);
        let between = random.i32(low..=high);
        let between = between - self.explorer.lattice.phase(between - low);
        let is_grounded = vertical.jump_ticks > movement.coyote_ticks;
        let mut states = Vec::new();
        for x in [low, high, between] {
            let mode = Mode {
                footing: if is_grounded { Footing::Ground } else { Footing::Air },
                coyote: vertical.jump_ticks - u8::from(is_grounded),
                air_jumps: movement.air_jumps - vertical.air_jumps,
                can_cut: vertical.can_cut,
                ..Mode::default()
            };
            let mut state = State {
                velocity_y: vertical.velocity_y,
                mode,
                held: Buttons::JUMP.when(vertical.is_busy),
                ..self.player_at(x, vertical.y, random)
            };
            if is_grounded && random.bool() {
                self.put_on_mover(&mut state);
            }
            self.level.sense(&mut state);
            states.extend(self.supplied(state, patch.resource, random));
        }
        states
    }

    fn climbers(&self, band: usize, low: i32, random: &mut Rng) -> Vec<State> {
        let terrain = &self.level.terrain;
        let rung = terrain.bands[band].rungs.from(low)[0];
        let (top, bottom) = (terrain.tops[band], terrain.tops[band + 1] - 1);
        let mut states = Vec::new();
        for y in [top, bottom, random.i32(top..=bottom)] {
            for x in [rung.low, rung.high] {
                let mut state = self.player_at(x, y, random);
                state.mode.is_climbing = true;
                self.level.sense(&mut state);
                states.extend(self.level.is_at_ladder(&state, false).then_some(state));
            }
        }
        states
    }

    /// At any time, about to be killed by any Watcher that sees them, and with some of what the
    /// bound says may have been done.
    fn player_at(&self, x: Length, y: Length, random: &mut Rng) -> State {
        let (level, reach) = (self.level, &self.explorer.reach);
        let taken = (0..reach.checkpoints.len()).filter(|&index| reach.checkpoints[index]);
        let checkpoints: Vec<_> =
            taken.map(|it| Some(it as u8)).chain([self.from.checkpoint]).collect();
        let mut state = State {
            x,
            y,
            clock: random.u32(..10_000) * u32::from(level.is_timed),
            flags: if random.bool() { reach.flags } else { self.from.flags },
            checkpoint: random.choice(checkpoints).flatten(),
            faces_left: random.bool(),
            ..level.start()
        };
        state.streaks.fill(level.blueprint.movement.warning_ticks - 1);
        state
    }

    /// Sets the clock to a time when a platform that the bound rides is under the feet, if one ever is.
    fn put_on_mover(&self, state: &mut State) {
        for (index, mover) in movers(self.level).enumerate() {
            let PlatformKind::Moving { period, .. } = mover.kind else { continue };
            let is_under = |&clock: &u32| {
                let area = mover.area_at(clock);
                area.top == state.y
                    && Span::across(area, &self.level.blueprint.movement).has(state.x)
            };
            let clock = (state.clock..state.clock + period).find(is_under);
            if let Some(clock) = clock.filter(|_| self.explorer.reach.rides[index]) {
                state.clock = clock;
                state.mode.footing = Footing::Riding(index as u16);
            }
        }
    }

    /// The state with some part of a dash, and the most charge and speed that a resource allows.
    fn supplied(&self, state: State, resource: S, random: &mut Rng) -> Option<State> {
        let movement = &self.level.blueprint.movement;
        let least = if movement.charge.is_some() { 1 } else { state.charge };
        let unspent = state.charge;
        // A dash was paid for, and only light has made up for that since.
        let most = |dash: u8| match movement.dash.zip(movement.charge).filter(|_| dash > 0) {
            Some((whole, charge)) => {
                let lit = i32::from(whole.ticks - dash);
                charge.full.min(charge.full - whole.cost + charge.fill * lit)
            }
            None => unspent,
        };
        let mut dashes: Vec<_> = (0..movement.dash.map_or(1, |dash| dash.ticks)).collect();
        if random.bool() {
            random.shuffle(&mut dashes);
        }
        let allows_with = |mut state: State, change: &dyn Fn(&mut State)| {
            change(&mut state);
            resource.allows(&state, &self.explorer.rates)
        };
        let mut state = State { charge: least, ..state };
        state.mode.dash = dashes
            .into_iter()
            .find(|&dash| least <= most(dash) && allows_with(state, &|it| it.mode.dash = dash))?;
        state.mode.dashes_left = state.faces_left && state.mode.dash > 0;
        if random.u8(..8) > 0 {
            let allows = |charge| allows_with(state, &|it| it.charge = charge);
            state.charge = greatest(least, most(state.mode.dash), allows);
        }
        if self.level.has_momentum {
            let side = if random.bool() { 1 } else { -1 };
            let allows = |speed: Speed| allows_with(state, &|it| it.velocity_x = side * speed);
            state.velocity_x = side * greatest(0, movement.run_speed, allows);
        }
        Some(state)
    }
}

/// The greatest value that passes a test which `low` passes, as do all up to some value.
fn greatest(mut low: i32, mut high: i32, passes: impl Fn(i32) -> bool) -> i32 {
    while low < high {
        let middle = high - (high - low) / 2;
        if passes(middle) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    low
}
