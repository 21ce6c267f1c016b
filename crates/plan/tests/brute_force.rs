//! Holds the prover against a search of every state, through `step`, on seeded random plans.

use fastrand::Rng;
use levelproof_plan::{
    Key, Limits, Link, Move, Outline, Plan, Room, State, Verdict, find_traps, reachable, solve,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::time::Duration;

fn random_plan(seed: u64) -> Option<Plan> {
    let mut dice = Rng::with_seed(seed);
    let (rooms, keys) = (dice.usize(3..=10), dice.usize(1..=3));
    let [one_way, locked, spent, travel] =
        [0.5, 0.6, 1.5, 0.4].map(|most: f64| (dice.f64() * 1.3 - 0.3) * most);
    let mut outline = Outline { exits: vec![rooms - 1], ..Outline::default() };
    outline.exits.extend((dice.u8(..10) == 0).then(|| dice.usize(..rooms)));
    for _ in 0..keys {
        outline.keys.push(Key { is_spent: dice.f64() < spent, ..Key::default() });
    }
    let some_keys = |dice: &mut Rng, chance: f64| {
        let count = if dice.f64() < chance { 1 + usize::from(dice.u8(..5) == 0) } else { 0 };
        (0..count).map(|_| dice.usize(..keys)).collect()
    };
    for _ in 0..rooms {
        let keys = some_keys(&mut dice, 0.45);
        outline.rooms.push(Room { keys, has_fast_travel: dice.f64() < travel, ..Room::default() });
    }
    for index in 1..rooms + dice.usize(..5) {
        let to = if index < rooms { index } else { dice.usize(..rooms) };
        let from = dice.usize(..index.min(rooms - 1));
        let (is_one_way, lock) = (dice.f64() < one_way, some_keys(&mut dice, locked + 0.2));
        outline.links.push(Link { from, to, is_one_way, lock, is_final: false });
    }
    Plan::new(outline).ok()
}

/// Every state that play reaches, and whether an exit can be reached from it.
fn every_state(plan: &Plan) -> FxHashMap<State, bool> {
    let mut sources = FxHashMap::<State, Vec<State>>::from_iter([(plan.begin(), Vec::new())]);
    let mut waiting = vec![plan.begin()];
    while let Some(state) = waiting.pop() {
        for next in (0..plan.rooms.len()).flat_map(|room| [Move::Walk(room), Move::Travel(room)]) {
            let mut after = state.clone();
            if plan.step(&mut after, next).is_ok() {
                waiting.extend((!sources.contains_key(&after)).then(|| after.clone()));
                sources.entry(after).or_default().push(state.clone());
            }
        }
    }
    let mut waiting: Vec<_> = sources.keys().filter(|state| plan.is_exit(state.room())).collect();
    let mut winning = FxHashSet::default();
    while let Some(state) = waiting.pop() {
        if winning.insert(state) {
            waiting.extend(&sources[state]);
        }
    }
    sources.keys().map(|state| (state.clone(), winning.contains(state))).collect()
}

#[test]
fn verdicts_traps_and_rooms_agree_with_a_search_of_every_state() {
    let limits = Limits::new(Duration::MAX);
    let (mut unbeatable, mut sound, mut by_spending, mut by_dropping) = (0, 0, 0, 0);
    for (seed, plan) in (0..20_000).filter_map(|seed| Some((seed, random_plan(seed)?))) {
        let can_win = every_state(&plan);
        let is_beatable = can_win[&plan.begin()];
        let proof = solve(&plan, &limits);
        let expected = if is_beatable { Verdict::Beatable } else { Verdict::Unbeatable };
        assert_eq!(proof.verdict(), expected, "seed {seed}");
        if let Some(route) = proof.route() {
            assert!(plan.is_exit(plan.replay(route.moves()).0.end().room()), "seed {seed}");
        }

        let is_entered = |room| can_win.keys().any(|state| state.room() == room);
        let entered = (0..plan.rooms.len()).map(is_entered).collect();
        assert_eq!(reachable(&plan, &limits), (entered, None), "seed {seed}");

        let traps = find_traps(&plan, &limits);
        let has_trap = is_beatable && can_win.values().any(|can_win| !can_win);
        assert_eq!((!traps.found.is_empty(), traps.stop), (has_trap, None), "seed {seed}");
        for trap in &traps.found {
            let moves = trap.route.moves();
            let after = |count: usize| can_win[plan.replay(&moves[..count]).0.end()];
            assert!(after(moves.len() - 1) && !after(moves.len()), "seed {seed}");
            *if trap.spends { &mut by_spending } else { &mut by_dropping } += 1;
        }
        unbeatable += u32::from(!is_beatable);
        sound += u32::from(is_beatable && !has_trap);
    }
    let tally = [unbeatable, sound, by_spending, by_dropping];
    assert!(tally.iter().all(|&count| count > 200), "too few of some kind: {tally:?}");
}
