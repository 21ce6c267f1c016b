//! Verdicts, traps and reachable rooms.

use crate::states::States;
use crate::{Tally, random};
use levelproof_plan::{
    Limits, Move, Outline, Plan, Trap, TrapCause, Verdict, find_traps, reachable, solve,
    solve_without_key,
};
use std::time::Duration;

fn assert_agreement(plan: &Plan, states: &States, seed: u64, tally: &mut Tally) -> Vec<Trap> {
    let limits = Limits::new(Duration::MAX);
    let proof = solve(plan, &limits);
    let expected = if states.is_beatable { Verdict::Beatable } else { Verdict::Unbeatable };
    assert_eq!(proof.verdict(), expected, "seed {seed}");
    if let Some(route) = proof.route() {
        assert!(plan.is_exit(plan.replay(route.moves()).0.end().room()), "seed {seed}");
    }
    assert_eq!(reachable(plan, &limits), (states.is_entered.clone(), None), "seed {seed}");

    let traps = find_traps(plan, &limits);
    assert_eq!((!traps.found.is_empty(), traps.stop), (states.has_trap(), None), "seed {seed}");
    for trap in &traps.found {
        let moves = trap.route.moves();
        let [before, after] = [1, 0].map(|less| plan.replay(&moves[..moves.len() - less]).0);
        assert!(states.can_win[before.end()] && !states.can_win[after.end()], "seed {seed}");
        match trap.cause {
            TrapCause::Spends(ref keys) => {
                let found = &plan.rooms[after.end().room()].keys;
                let is_paid = |key| after.end().held(key) < before.end().held(key);
                assert!(!keys.is_empty(), "seed {seed}");
                assert!(keys.iter().all(|it| is_paid(it.key) || found.contains(&it.key)));
                tally.count("a trap by spending", true);
            }
            TrapCause::GoesOneWay => {
                assert!(plan.links[trap.link].is_one_way, "seed {seed}");
                tally.count("a trap by a one-way link", true);
            }
            TrapCause::Closes { key, link } => {
                let has_found = |room: usize| plan.rooms[room].keys.contains(&key);
                assert!(plan.links[link].closed_by.contains(&key), "seed {seed}");
                assert!(!before.rooms().any(has_found) && after.rooms().any(has_found));
                tally.count("a trap by an event", true);
            }
        }
    }
    tally.count("unbeatable", !states.is_beatable);
    tally.count("sound", states.is_beatable && !states.has_trap());
    traps.found
}

#[test]
fn verdicts_traps_and_rooms_agree_with_a_search_of_every_state() {
    let mut tally = Tally::default();
    for seed in 0..20_000 {
        let plan = Plan::new(random::plain(seed));
        assert_agreement(&plan, &States::of(&plan), seed, &mut tally);
    }
    tally.assert_each_over(4, 200);
}

#[test]
fn they_agree_with_counted_keys_sets_of_keys_and_events() {
    let mut tally = Tally::default();
    for seed in 0..20_000 {
        let plan = Plan::new(random::elaborate(seed));
        let states = States::of(&plan);
        for trap in assert_agreement(&plan, &states, seed, &mut tally) {
            let is_chosen = matches!(trap.route.moves().last(), Some(Move::Unlock { .. }));
            tally.count("a key spent where a walk would not spend it", is_chosen);
        }
        // Each kind of lock must decide the outcome of some plans.
        let changes: [(_, fn(&mut Outline)); 3] = [
            ("a count matters", |plan| {
                let is_kept = |key: usize| !plan.keys[key].is_spent;
                plan.links.iter_mut().for_each(|it| it.lock.dedup_by(|a, b| a == b && is_kept(*a)));
            }),
            ("a second set matters", |plan| {
                plan.links.iter_mut().for_each(|link| link.any_of.truncate(1));
            }),
            ("an event matters", |plan| {
                plan.links.iter_mut().for_each(|link| link.closed_by.clear());
            }),
        ];
        for (what, change) in changes.into_iter().filter(|_| seed < 10_000) {
            let other = States::after(&plan, change);
            tally.count(what, other.is_beatable != states.is_beatable);
        }
        let (closes, placed) = (plan.which_keys_close(), plan.copies_placed());
        let has_event = (0..plan.keys.len()).any(|key| closes[key] && placed[key] > 0);
        tally.count("sound with an event", has_event && states.is_beatable && !states.has_trap());
    }
    tally.assert_each_over(10, 100);
}

#[test]
fn they_agree_where_many_events_and_one_way_links_do_no_harm() {
    let mut tally = Tally::default();
    for seed in 0..5_000 {
        let plan = Plan::new(random::grown(seed));
        let states = States::of(&plan);
        assert_agreement(&plan, &states, seed, &mut tally);
        let is_sound = states.is_beatable && !states.has_trap();
        let crossed = || (0..plan.links.len()).filter(|&it| states.is_crossed[it]);
        let is_found = |key: &usize| states.can_win.keys().any(|state| state.held(*key) > 0);
        let closes = crossed().any(|link| plan.links[link].closed_by.iter().any(is_found));
        let drops = crossed().any(|link| plan.links[link].is_one_way);
        tally.count("a link closes, and strands nobody", is_sound && closes);
        tally.count("a link is one-way, and strands nobody", is_sound && drops);
    }
    tally.assert_each_over(7, 100);
}

#[test]
fn they_agree_where_the_doors_of_several_keys_can_be_opened_in_many_orders() {
    let mut tally = Tally::default();
    for seed in 0..5_000 {
        let plan = Plan::new(random::dungeons(seed));
        assert_agreement(&plan, &States::of(&plan), seed, &mut tally);
    }
    tally.assert_each_over(5, 100);
}

#[test]
fn a_key_is_needed_only_if_no_win_leaves_it_unused() {
    let (limits, mut tally) = (Limits::new(Duration::MAX), Tally::default());
    for seed in 0..5_000 {
        let plan = Plan::new(random::elaborate(seed));
        let proof = solve_without_key(&plan, 0, &limits);
        let unused = States::after(&plan, |outline| {
            let nowhere = outline.keys.len();
            outline.keys.push(Default::default());
            let links = outline.links.iter_mut();
            let sets = links.flat_map(|link| link.any_of.iter_mut().chain([&mut link.lock]));
            sets.flatten().filter(|key| **key == 0).for_each(|key| *key = nowhere);
        });
        assert_eq!(proof.route().is_some(), unused.is_beatable, "seed {seed}");
        if let Some(route) = proof.route() {
            assert!(plan.is_exit(plan.replay(route.moves()).0.end().room()), "seed {seed}");
        }
        tally.count("needed", !unused.is_beatable && States::of(&plan).is_beatable);
        tally.count("not needed, and an event", unused.is_beatable && plan.which_keys_close()[0]);
    }
    tally.assert_each_over(2, 100);
}
