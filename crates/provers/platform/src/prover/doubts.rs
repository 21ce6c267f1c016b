//! The verdict on a level of which something is not known.
//!
//! The level is first solved with every doubt set aside. That provisional answer becomes the verdict
//! if it holds whatever the unknown things are: a win that keeps clear of them all, or a bound that
//! touches none. Otherwise the verdict is unknown, and names as few of them as it can.

use super::bound::{BoundQuery, Tier, explore};
use super::known_wins;
use super::search::Effort;
use super::search::best_first::Search;
use super::solve::{replayed, solve_known};
use crate::sim::level::{UnknownContact, UnknownId};
use crate::{
    Area, Buttons, Cell, Goal, Input, Inputs, Level, Obstacle, Point, Proof, Query, Run, State,
    Unsettled,
};
use levelproof_proof::{Doubt, Limits, Stop, UnknownKind};
use std::collections::{BTreeMap, BTreeSet};

pub(super) fn solve(level: &Level, wins: &[&Inputs], limits: &Limits) -> Proof {
    let mut kinds = level.blueprint.unmodelled.iter().map(|thing| thing.unknown.kind);
    if kinds.any(|kind| matches!(kind, UnknownKind::Projection | UnknownKind::Physics)) {
        // Nothing of such a game is simulated, so there is no provisional answer either.
        return in_doubt(None, doubts_of_every_win(level));
    }
    let provisional = level.provisional();
    let known = known_wins::first(&provisional, wins);
    match known.unwrap_or_else(|| solve_known(&provisional, &limits.all_but_one_of(8))) {
        Proof::Beatable(inputs) => confirm_win(level, inputs, limits),
        Proof::Unbeatable(obstacle) => confirm_obstacle(level, obstacle, limits),
        Proof::Unknown(unsettled) => {
            let doubts = doubts_of_bound(level, unsettled.at, limits);
            Proof::Unknown(Unsettled { doubts, ..unsettled })
        }
    }
}

/// `doubts` are at least one.
fn in_doubt(provisional: Option<Proof>, doubts: Vec<Doubt>) -> Proof {
    let placed = doubts.iter().find(|doubt| doubt.unknown.kind != UnknownKind::Guess);
    let &Doubt { column, row, .. } = placed.unwrap_or(&doubts[0]);
    let provisional = provisional.map(Box::new);
    Proof::Unknown(Unsettled { stop: Stop::Doubt, at: Cell { column, row }, provisional, doubts })
}

fn doubt(level: &Level, id: UnknownId, Cell { column, row }: Cell) -> Doubt {
    Doubt { unknown: level.unknown(id), column, row }
}

fn distance(one: Point, other: Point) -> u64 {
    u64::from(one.0.abs_diff(other.0)) + u64::from(one.1.abs_diff(other.1))
}

/// Inputs that win in the simulation, played out.
struct ReplayedWin {
    inputs: Inputs,
    states: Vec<State>,
    /// In the order of play.
    contacts: Vec<UnknownContact>,
}

impl ReplayedWin {
    fn new(level: &Level, inputs: Inputs) -> Self {
        let (mut states, mut contacts) = (vec![level.start()], Vec::new());
        Run::new(level).play(&inputs, |run, outcome| {
            contacts.extend(level.contacts(&states[states.len() - 1], run.state(), outcome));
            states.push(*run.state());
        });
        Self { inputs, states, contacts }
    }

    /// Each thing that it meets, in the order in which it first does.
    fn unknown_ids(&self) -> Vec<UnknownId> {
        let mut seen = BTreeSet::new();
        self.contacts.iter().map(|contact| contact.id).filter(|&it| seen.insert(it)).collect()
    }
}

fn doubts_of_every_win(level: &Level) -> Vec<Doubt> {
    let doubt_of = |&index: &usize| {
        let area = level.blueprint.unmodelled[index].areas.first();
        let cell = area.map_or(level.blueprint.start, |area| level.cell_at(area.centre()));
        doubt(level, UnknownId::Listed(index), cell)
    };
    level.unknowns.against_every_win.iter().map(doubt_of).collect()
}

/// Looks for a win that keeps clear of each unknown thing in turn, and of all that it has got round so far.
fn confirm_win(level: &Level, inputs: Inputs, limits: &Limits) -> Proof {
    let mut doubts = doubts_of_every_win(level);
    let is_raised = |id: &UnknownId| matches!(id, UnknownId::Listed(index) if level.unknowns.against_every_win.contains(index));
    let mut win = ReplayedWin::new(level, inputs);
    // For each thing that could not be got round, how far play went without it.
    let mut stuck_at = BTreeMap::new();
    for id in win.unknown_ids().into_iter().filter(|id| !is_raised(id)) {
        let mut allowed = win.unknown_ids();
        if !allowed.contains(&id) || limits.is_over() {
            continue;
        }
        allowed.retain(|&other| other != id);
        // A long search is worth its time only while it could still settle the verdict.
        let could_settle = doubts.is_empty() && stuck_at.is_empty();
        let effort = if could_settle { Effort::Inventive } else { Effort::Brief };
        let wary = level.keeping_unknowns(|other| !allowed.contains(&other) && !is_raised(&other));
        match clear_win(&wary, &win, effort, &limits.share(2)) {
            Ok(inputs) => win = ReplayedWin::new(level, inputs),
            Err(point) => _ = stuck_at.insert(id, point),
        }
    }
    if win.unknown_ids().is_empty() {
        win.inputs = level.without_needless_hops(win.inputs, limits);
    }
    for id in win.unknown_ids().into_iter().filter(|id| !is_raised(id)) {
        let places = win.contacts.iter().filter(|it| it.id == id).map(|it| it.at);
        let from_stop = |&at: &Point| stuck_at.get(&id).map(|&stop| distance(at, stop));
        let place = places.min_by_key(from_stop).map(|point| level.cell_at(point));
        doubts.extend(place.map(|cell| doubt(level, id, cell)));
    }
    match replayed(level, win.inputs) {
        Ok(proof) if doubts.is_empty() => proof,
        Ok(proof) => in_doubt(Some(proof), doubts),
        Err(stop) => Proof::Unknown(Unsettled::new(stop, level.blueprint.start)),
    }
}

/// A win that meets nothing that is not known, or else how far such play gets. `known` meets something.
fn clear_win(
    level: &Level,
    known: &ReplayedWin,
    effort: Effort,
    limits: &Limits,
) -> Result<Inputs, Point> {
    if let Some(ground) = ground_if_barred(level, &limits.share(2)) {
        // The known win may fly over the last of that ground, and never land on it.
        let is_reached = |state: &&State| {
            let (x, rise) =
                (level.body(state).centre().0, level.blueprint.movement.greatest_rise());
            let is_over = |surface: &Area| {
                (surface.left..surface.right).contains(&x)
                    && (0..=rise).contains(&(surface.top - state.y))
            };
            ground.iter().any(is_over)
        };
        let last = known.states.iter().rfind(is_reached).unwrap_or(&known.states[0]);
        return Err(level.body(last).centre());
    }
    let mut search = Search::new(level, Query::to(Goal::Exit));
    match search.run(effort, limits) {
        Ok(Some(inputs)) => Ok(inputs),
        _ => Err(level.body(&search.furthest()).centre()),
    }
}

/// The ground in reach, if it is proved that no win keeps clear of the zones. A search that must
/// fail tries everything first. The loosest bound, with every zone deadly, is far quicker.
fn ground_if_barred(level: &Level, limits: &Limits) -> Option<Vec<Area>> {
    let mut blueprint = level.blueprint.clone();
    blueprint.unmodelled.clear();
    let fixed = level.unknowns.zones.iter().filter(|zone| zone.platform.is_none());
    blueprint.spikes.extend(fixed.map(|zone| zone.area));
    let barred = Level::new(blueprint).ok()?;
    let question = BoundQuery::win_from(barred.start());
    let reach = explore(&barred, Tier::all(&barred)[0], &question, limits).ok()?;
    (!reach.may_win).then(|| reach.ground(&barred))
}

fn confirm_obstacle(level: &Level, obstacle: Obstacle, limits: &Limits) -> Proof {
    let doubts = doubts_of_bound(level, obstacle.at, limits);
    if doubts.is_empty() {
        return Proof::Unbeatable(obstacle);
    }
    // A slope is known to be ground, and a line of a script to move the player. That the level
    // cannot be won without them says nothing.
    let is_lacking =
        |it: &Doubt| matches!(it.unknown.kind, UnknownKind::Shape | UnknownKind::Script);
    in_doubt((!doubts.iter().any(is_lacking)).then_some(Proof::Unbeatable(obstacle)), doubts)
}

/// Everything unknown that could open a way, each where it is nearest to the cell at which progress
/// stops. Settings come first, and then the nearest.
fn doubts_of_bound(level: &Level, stop: Cell, limits: &Limits) -> Vec<Doubt> {
    let unknowns = &level.unknowns;
    let stop_point = Area::of_cell(stop, level.blueprint.tile).centre();
    let mut places = unknowns.against_every_bound.clone();
    if unknowns.concern_bounds {
        let question = BoundQuery { is_enough: &|_| false, ..BoundQuery::win_from(level.start()) };
        // A bound that was cut short rules out none.
        let tiers = Tier::all(level).into_iter();
        let reach = tiers.map_while(|tier| explore(level, tier, &question, limits).ok()).last();
        let zones = unknowns.zones.iter().enumerate().filter(|(index, zone)| {
            zone.could_open_a_way && reach.as_ref().is_none_or(|reach| reach.zones_met[*index])
        });
        places.extend(zones.map(|(_, zone)| (zone.thing, Some(zone.drawn))));
    }
    let mut contacts: Vec<_> = places
        .into_iter()
        .map(|(thing, area)| (thing, area.map_or(stop_point, |area| area.nearest_to(stop_point))))
        .collect();
    contacts.sort_by_key(|&(thing, at)| {
        let is_guess = level.blueprint.unmodelled[thing].unknown.kind == UnknownKind::Guess;
        (!is_guess).then(|| distance(at, stop_point))
    });
    let mut seen = BTreeSet::new();
    contacts.retain(|&(thing, _)| seen.insert(thing));
    let doubt_of = |(thing, at)| doubt(level, UnknownId::Listed(thing), level.cell_at(at));
    contacts.into_iter().map(doubt_of).collect()
}

impl Level {
    /// A win without the jumps that it can do without. A search does not walk along a ledge that has
    /// something unknown on it, and hops instead.
    pub fn without_needless_hops(&self, mut win: Inputs, limits: &Limits) -> Inputs {
        let is_clear_win = |inputs: &Inputs| {
            let (mut run, mut before, mut is_clear) = (Run::new(self), self.start(), true);
            run.play(inputs, |run, outcome| {
                is_clear &= run.deaths() == 0 && !self.is_in_doubt(&before, run.state(), outcome);
                before = *run.state();
            });
            (is_clear && run.is_won()).then(|| inputs.first(run.ticks()))
        };
        let is_jump =
            |input: &Input| matches!(input, Input::Hold(held, _) if held.has(Buttons::JUMP));
        let count = if self.unknowns.zones.is_empty() { 0 } else { win.iter().len() };
        // From the end, since dropping a jump joins the inputs around it.
        for index in (0..count).rev().take_while(|_| !limits.is_over()) {
            if !win.iter().nth(index).is_some_and(is_jump) {
                continue;
            }
            let mut walked = Inputs::default();
            for (other, input) in win.iter().enumerate() {
                walked.push(match *input {
                    Input::Hold(held, ticks) if other == index => {
                        Input::Hold(held.without(Buttons::JUMP), ticks)
                    }
                    _ => input.clone(),
                });
            }
            win = is_clear_win(&walked).unwrap_or(win);
        }
        win
    }
}
