//! What a baseline keeps of a platform level.

use super::results::{self, PlatformDetails, review_of};
use crate::kinds::{Rechecked, Search};
use crate::results::record::{Bypass, Identity, Jump, Record};
use crate::results::thumbnail::{EMPTY, PARTS, Thumbnail};
use levelproof_design::{KnownWins, check_platform_given};
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Area, Inputs, Mechanic, Run, solve_without, with_room_to_spare};

pub(super) fn recheck(
    entry: &PlatformEntry,
    identity: &Identity,
    earlier: Option<&Record>,
    Search { limits, margin, .. }: &Search,
) -> Rechecked {
    let read = |spelling: Option<&str>| spelling?.parse::<Inputs>().ok();
    let known = KnownWins {
        solution: read(earlier.and_then(Record::win)),
        route: read(earlier.and_then(|record| record.route.as_deref())),
    };
    // The searches for what can now be bypassed come last, and need time of their own.
    let has_needs = earlier.is_some_and(|record| !record.needs.is_empty());
    let check_limits = if has_needs { limits.all_but_one_of(8) } else { *limits };
    let mut review = check_platform_given(entry, *margin, &known, &check_limits);
    if review.proof.simulated_win() != known.solution.as_ref() {
        review.proof = with_room_to_spare(&entry.level, review.proof, &check_limits);
    }
    let report = results::checked(entry, review, None);

    let PlatformDetails { route, jumps, difficulty, .. } = report.details();
    let mut record =
        Record { route: route.clone(), difficulty: *difficulty, ..Record::new(identity, &report) };
    if let Some(jumps) = jumps {
        let stored =
            jumps.iter().map(|jump| Jump { at: jump.at, to: jump.to, window: jump.window });
        record.jumps = Some(stored.collect());
        record.tick_rate = Some(entry.level.blueprint().movement.tick_rate);
        record.unstored.has_controller = entry.level.blueprint().controller.is_some();
    }

    let review = review_of(&report);
    let wins: Vec<_> = review.route.iter().chain(review.proof.solution()).collect();
    let bypass = |need: &String| {
        let mechanic = Mechanic::all().into_iter().find(|mechanic| mechanic.name() == need)?;
        let proof = solve_without(&entry.level, mechanic, &wins, &limits.share(2));
        Some(Bypass { need: need.clone(), inputs: Some(proof.solution()?.to_string()) })
    };
    let lost = earlier.into_iter().flat_map(|earlier| earlier.lost_needs(&report));
    record.unstored.bypasses = lost.filter_map(bypass).collect();
    Rechecked { report, record }
}

pub(super) fn sketch(entry: &PlatformEntry, win: Option<Inputs>) -> Thumbnail {
    let (level, blueprint) = (&entry.level, entry.level.blueprint());
    let (tile, columns) = (blueprint.tile, blueprint.columns);
    let mut marks = vec![EMPTY; columns * blueprint.rows];
    // A thing is in the cells that it fills a good part of, or else in the one that holds its middle.
    let mut paint = |area: Area, mark: char| {
        // A ceiling over the sky is a wall above the map.
        if area.bottom <= 0 {
            return;
        }
        let (x, y) = area.centre();
        let first = level.cell_at(((area.left + tile / 4).min(x), (area.top + tile / 4).min(y)));
        let last = level.cell_at(((area.right - tile / 4).max(x), (area.bottom - tile / 4).max(y)));
        for row in first.row..=last.row {
            marks[row * columns + first.column..=row * columns + last.column].fill(mark);
        }
    };
    blueprint.lights.iter().for_each(|it| paint(it.area, 'l'));
    blueprint.unmodelled_ground().for_each(|it| paint(it, '?'));
    blueprint.ladders.iter().for_each(|&it| paint(it, 'H'));
    blueprint.platforms.iter().for_each(|it| paint(it.area, '='));
    blueprint.walls.iter().for_each(|&it| paint(it, '#'));
    blueprint.pieces.iter().for_each(|it| paint(it.area, piece_mark(it.kind.name)));
    blueprint.spikes.iter().for_each(|&it| paint(it, '^'));
    blueprint.pickups.iter().for_each(|&it| paint(it, 'p'));
    blueprint.watchers.iter().for_each(|it| paint(Area::of_cell(level.cell_at(it.eye), tile), 'e'));
    blueprint.clues.iter().for_each(|it| paint(it.area, 'k'));
    blueprint.relays.iter().for_each(|it| paint(it.area, 'k'));
    blueprint.terminals.iter().for_each(|it| paint(it.area, 'L'));
    blueprint.checkpoints.iter().for_each(|&it| paint(Area::of_cell(it, tile), 'C'));
    blueprint.exits.iter().for_each(|&it| paint(it, 'X'));
    paint(Area::of_cell(blueprint.start, tile), '@');

    let middle = |state| {
        let (x, y) = level.body(state).centre();
        [x, y].map(|it| (i64::from(it) * i64::from(PARTS) / i64::from(tile)) as i32)
    };
    let mut states = Vec::from_iter(win.as_ref().map(|_| level.start()));
    win.inspect(|inputs| Run::new(level).play(inputs, |run, _| states.push(*run.state())));
    Thumbnail::of_map([columns, blueprint.rows], &marks, states.iter().map(middle).collect())
}

fn piece_mark(kind: &str) -> char {
    match kind {
        "slope-up" => 'u',
        "slope-down" => 'd',
        "enemy" => 'e',
        "key" | "switch" => 'k',
        "door" => 'L',
        "water" => '~',
        "moving" => '=',
        "crumble" | "conveyor" => '%',
        _ => '+',
    }
}
