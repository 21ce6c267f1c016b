//! Times the prover on large plans, under the limits that `check` gives it.

mod areas;
mod randomizer;

use areas::{Keys, Layout};
use levelproof_plan::{Limits, Plan, Proof, find_obstacle, find_traps, reachable, solve};
use randomizer::{Flaw, Size};
use std::time::{Duration, Instant};

fn row(name: &str, plan: &Plan) {
    let (limits, began) = (Limits::new(Duration::from_secs(10)), Instant::now());
    let proof = solve(plan, &limits);
    let to_verdict = began.elapsed().as_secs_f64();
    let mut cuts = Vec::new();
    if proof == Proof::Unbeatable && find_obstacle(plan, &plan.exits, &limits.share(2)).is_err() {
        cuts.push("cause");
    }
    cuts.extend(reachable(plan, &limits.share(8)).1.map(|_| "rooms"));
    let traps = find_traps(plan, &limits.share(2));
    cuts.extend(traps.stop.map(|_| "traps"));
    let (verdict, found, cuts) = (proof.verdict().name(), traps.found.len(), cuts.join(", "));
    let in_all = began.elapsed().as_secs_f64();
    println!("| {name} | {verdict} | {found} | {to_verdict:.3} | {in_all:.2} | {cuts} |");
}

/// An argument picks the rows whose names hold it.
fn main() {
    use Layout::*;
    let filter = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    let mut plans = Vec::new();
    for layout in [Gated, Falling, Treacherous, Hub, RichHub, GenerousHub] {
        for keys in [Keys::Kept, Keys::Spent, Keys::Alike] {
            plans.push((format!("Areas: {layout:?}, {keys:?}"), areas::plan(layout, keys)));
        }
    }
    let sizes = [(300, 30, 4, 1), (300, 30, 4, 8), (600, 60, 8, 1), (1_000, 100, 20, 1)];
    for (rooms, items, events, dungeons) in sizes {
        for flaw in Flaw::ALL {
            let plan = randomizer::plan(Size { rooms, items, events, dungeons }, flaw);
            let counts = format!("{items} items, {events} events, {dungeons} dungeons");
            plans.push((
                format!("Randomizer: {} rooms, {counts}, {flaw:?}", plan.rooms.len()),
                plan,
            ));
        }
    }
    println!("| Plan | Verdict | Traps | Seconds to the verdict | Seconds in all | Cut short |");
    println!("|---|---|---|---|---|---|");
    plans.iter().filter(|it| it.0.contains(&filter)).for_each(|(name, plan)| row(name, plan));
}
