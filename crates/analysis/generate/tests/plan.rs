//! Generated plans keep their promises.

use levelproof_design::check_plan;
use levelproof_formats::Loaded;
use levelproof_generate::plan::{Flow, GeneratedPlan, Genre, PlanRequest, generate};
use levelproof_generate::{BaseGame, GenerateError};
use levelproof_proof::Limits;
use proptest::prelude::*;
use std::collections::BTreeSet;
use std::time::Duration;

fn made(request: PlanRequest, seed: u64) -> Result<GeneratedPlan, GenerateError> {
    generate(&request, seed, &mut |_| {})
}

fn every_shape(rooms: usize) -> impl Iterator<Item = PlanRequest> {
    Genre::ALL
        .into_iter()
        .flat_map(move |genre| Flow::ALL.map(|flow| PlanRequest { genre, flow, rooms }))
}

/// Judges the text afresh.
fn keeps_its_promises(request: PlanRequest, seed: u64) {
    let text =
        made(request, seed).unwrap_or_else(|error| panic!("{request:?} {seed}: {error}")).text;
    let Ok(Loaded::Plan(entry)) = BaseGame::built_in("plan").read_back(&text) else {
        panic!("{text}")
    };
    let (plan, review) = (&entry.level, check_plan(&entry, &Limits::new(Duration::from_secs(600))));
    assert_eq!((plan.rooms.len(), review.flow.shape.name()), (request.rooms, request.flow.name()));
    assert!(review.proof.route().is_some() && review.traps.is_empty(), "{text}");
    assert!(review.findings.is_empty() && review.skipped.is_empty(), "{text}");
    assert!(plan.links.iter().any(|link| !link.lock.is_empty()), "{text}");
    let pattern = ["room-mix", "dungeon-sequence"][request.genre as usize];
    assert!(review.figures.iter().any(|figure| figure.rule == pattern && figure.is_met));
}

#[test]
fn every_small_size_works_in_every_genre_and_flow() {
    for request in (10..=24).flat_map(every_shape) {
        (0..3).for_each(|seed| keeps_its_promises(request, seed));
    }
}

#[test]
fn large_plans_work_too() {
    every_shape(400).for_each(|request| keeps_its_promises(request, 1));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn any_seed_keeps_the_promises(rooms in 10..100_usize, seed: u64) {
        every_shape(rooms).for_each(|request| keeps_its_promises(request, seed));
    }
}

#[test]
fn the_room_mix_is_exact_where_it_can_be() {
    for request in every_shape(42).filter(|request| request.genre == Genre::Roguelike) {
        let plan = made(request, 7).unwrap().entry.level;
        let count = |kind| plan.rooms.iter().filter(|room| room.is(&[kind])).count();
        assert_eq!(
            ["combat", "treasure", "challenge", "shop", "boss"].map(count),
            [24, 6, 4, 4, 2]
        );
    }
}

#[test]
fn seeds_give_different_graphs() {
    for request in every_shape(22) {
        let graph = |seed| made(request, seed).unwrap().entry.level.neighbours();
        let graphs: BTreeSet<_> = (0..10).map(graph).collect();
        assert!(graphs.len() >= 8, "{request:?}: {}", graphs.len());
    }
}

#[test]
fn a_seed_gives_the_same_file_everywhere() {
    let fnv = |text: String| {
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        text.bytes().fold(0x811c_9dc5, mix)
    };
    let hashes: Vec<_> =
        every_shape(30).map(|request| fnv(made(request, 1).unwrap().text)).collect();
    assert_eq!(
        hashes,
        [
            3204832362, 1196769744, 334360989, 1592948651, 3414253585, 2514238666, 4287121241,
            2428165839
        ]
    );
}

#[test]
fn a_size_that_cannot_work_is_refused_with_the_reason() {
    let refusal = |genre, rooms| {
        made(PlanRequest { rooms, ..PlanRequest::new(genre) }, 1).unwrap_err().message
    };
    assert!(refusal(Genre::Rpg, 9).contains("the dungeon sequence has 10 rooms"));
    assert!(refusal(Genre::Roguelike, 0).contains("the room mix takes 8 rooms"));
    for rooms in [9_000, usize::MAX] {
        assert!(refusal(Genre::Rpg, rooms).contains("1 MiB"));
    }
}
