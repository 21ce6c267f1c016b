//! What more than one level teaches or promises.

use crate::support::*;
use levelproof_platform::*;

/// From a three-tile pocket, a walk on level ground reaches light, where the meter turns round.
pub fn waking(stage: &Milestone) {
    let (level, start) = (&stage.level, stage.plan().start);
    let pocket = area(start).grown(TILE, 0).shifted((0, -3 * TILE));
    let roofed = |x| stage.plan().walls.iter().any(|wall| wall.contains((x, pocket.top)));
    assert!(!roofed(pocket.right + TILE) && roofed(pocket.left) && roofed(pocket.right - 1));

    let mut state = level.start();
    assert_eq!(state.charge(), FULL);
    loop {
        let before = state.charge();
        assert_eq!(level.step(&mut state, Buttons::RIGHT), Outcome::Alive);
        assert!(state.is_grounded());
        assert_eq!(state.charge() > before, state.is_lit());
        if state.is_lit() {
            break;
        }
    }
    let shaft = level.body(&state).right / PIXEL;
    assert!((540..640 - 36).contains(&shaft), "the shaft is at the far side of the first screen");

    let stopped = play(level, state, &held(Buttons::RIGHT, 120)).unwrap();
    let hopped = play(level, stopped, &"RJ*24 -*30".parse().unwrap()).unwrap();
    assert_eq!(stopped.position().1 - hopped.position().1, TILE, "a step comes before any pit");
}

/// The widths of the gaps in a room from left to right, with the last ground before each.
/// One with a floor below the route counts only if it is too wide to jump.
pub fn gaps(stage: &Milestone, room: Area) -> Vec<(usize, Cell)> {
    let walked = stage.states.iter().filter(|state| state.is_grounded());
    let walked: Vec<_> = walked.map(|state| stage.level.cell_of(state)).collect();
    let ground = |column| {
        let near = walked.iter().min_by_key(|cell| cell.column.abs_diff(column)).unwrap();
        let ground = stage.ground_under(Cell { column, row: near.row - 2 })?;
        let is_walked =
            |cell: &Cell| cell.column.abs_diff(column) <= 1 && cell.row + 1 >= ground.row;
        (ground.row < near.row + 2 || walked.iter().any(is_walked)).then_some(ground)
    };
    let columns = (room.left / TILE) as usize..(room.right / TILE) as usize;
    let grounds: Vec<_> = columns.filter_map(ground).collect();
    let gaps = grounds.windows(2).map(|pair| (pair[1].column - pair[0].column - 1, pair[0]));
    let is_pit = |edge| stage.ground_under(beside(edge, 1)).is_none();
    gaps.filter(|&(width, edge)| width > 5 || width > 0 && is_pit(edge)).collect()
}

/// A dark gap of six tiles, after a bay and a prompt, takes a dash and ends on a light platform.
pub fn dash_gap(stage: &Milestone, room: Area) -> Cell {
    let (level, &(width, edge)) = (&stage.level, gaps(stage, room).last().unwrap());
    assert_eq!(width, 6);
    assert!((1..=6).all(|column| !stage.is_lit(beside(edge, column))));
    assert!(stage.is_lit(beside(edge, -1)) && stage.stretch(beside(edge, -1)).len() >= 3);
    let mut prompts = stage.plan().notes.prompts.clone();
    prompts.retain(|prompt| prompt.text.get("en").contains("{dash}"));
    let [prompt] = &prompts[..] else { panic!("{prompts:?}") };
    assert!(prompt.area.overlaps(area(edge)) && !prompt.area.overlaps(area(beside(edge, -3))));

    let landing = beside(edge, 7);
    let under = area(landing).shifted((0, TILE));
    assert!(stage.light_platforms().iter().any(|platform| platform.overlaps(under)));
    let ground_with = |dash| {
        let level = stage.altered(|plan| plan.movement.dash = dash);
        reach(&level, &unlimited()).unwrap().ground(&level)
    };
    let high = ground_with(None).into_iter().filter(|ground| ground.top <= under.top);
    let farthest = high.map(|ground| ground.right).max().unwrap();
    assert!(farthest < area(edge).right + TILE, "with no dash, the bound ends at the edge");

    // The first dash is practice: whoever misses can climb back.
    let missed = play(level, stage.standing(edge), &"RJ*46 -*30".parse().unwrap()).unwrap();
    assert!(level.cell_of(&missed).row > edge.row + 2);
    assert!(way(level, missed, Goal::Stand(area(edge)), None).is_some());

    // One dash does it, and its cost is still felt in the shadow beyond.
    let from = stage.standing(beside(edge, -1));
    let beyond = play(level, from, &"R*20 RJ*12 RJD*1 RJ*35 R*40".parse().unwrap()).unwrap();
    assert!(beyond.is_grounded() && !beyond.is_lit() && level.body(&beyond).left > under.right);
    assert!(beyond.charge() < FULL * 9 / 10);
    landing
}

/// Two short light platforms over a pit are swept, and the bay before them is not.
pub fn bridge(stage: &Milestone, watcher: usize) {
    let [near, far] = stage.watched_platforms(watcher)[..] else { panic!("not two platforms") };
    for platform in [near, far] {
        assert!(platform.right - platform.left <= 3 * TILE);
        assert_eq!(stage.ground_under(stage.level.cell_at(platform.centre())), None);
    }
    let first = stage.on(near);
    let bays = stage.plan().notes.bays.iter().filter(|bay| bay.row == first.row);
    let bay = *bays.min_by_key(|bay| bay.column.abs_diff(first.column)).unwrap();
    assert!(stage.stretch(bay).all(|column| !stage.is_watched(watcher, Cell { column, ..bay })));
    assert!(stage.standing(bay).is_lit());

    let shadow = Cell { column: stage.stretch(bay).end, ..bay };
    assert!(stage.ground_under(shadow) == Some(shadow) && !stage.standing(shadow).is_lit());
    assert!(near.right - area(shadow).centre().0 < 320 * PIXEL, "the anchors show from shadow");

    let beyond = (2..).map(|columns| beside(stage.on(far), columns));
    let landing = beyond.into_iter().find(|&cell| stage.ground_under(cell).is_some()).unwrap();
    for cell in (0..3).map(|columns| beside(landing, columns)) {
        assert!(stage.ground_under(cell) == Some(cell) && !stage.is_lit(cell));
    }
    stage.assert_takes_timing(watcher, stage.standing(bay), beside(landing, 1));
}

/// The clues spell the word, and the terminal is in shadow with the exit in view.
pub fn cipher(stage: &Milestone, word: &str, glyphs: &[&str]) {
    let (plan, level) = (stage.plan(), &stage.level);
    let [terminal] = &plan.terminals[..] else { panic!("not one terminal") };
    assert!(terminal.glyphs.iter().map(|(glyph, _)| glyph).eq(glyphs));
    assert_eq!((terminal.word().as_str(), plan.clues.len()), (word, word.len()));
    let solved = &stage.states[stage.first_tick(|state| level.is_exit_open(state))];
    assert!((0..word.len()).all(|clue| level.has_read(solved, clue)));
    assert!(!stage.is_lit(level.cell_at(terminal.area.centre())));
    assert!(terminal.area.grown(7 * TILE, 0).overlaps(plan.exits[0]));
}

/// Holding right from the last clue reaches the terminal, and nobody gets there past an unread one.
pub fn clues_cannot_be_missed(stage: &Milestone) {
    let (plan, level) = (stage.plan(), &stage.level);
    let terminal = plan.terminals[0].area;
    for clue in &plan.clues {
        let cell = level.cell_at(clue.area.centre());
        assert_eq!(stage.stretch(cell).len(), 1, "each has a shaft of its own");
        let blocked = stage.altered(|plan| {
            plan.walls.push(clue.area);
            (plan.start, plan.exits) = (beside(cell, -1), vec![terminal]);
            plan.terminals.clear();
            plan.checkpoints.clear();
        });
        assert!(!reach(&blocked, &unlimited()).unwrap().may_win, "{}", clue.glyph);
    }
    let last = plan.clues.iter().map(|clue| clue.area.centre()).max().unwrap();
    let from = stage.standing(level.cell_at(last));
    let mut walk = (0..90).map(|ticks| play(level, from, &held(Buttons::RIGHT, ticks)).unwrap());
    assert!(walk.any(|state| level.body(&state).overlaps(terminal)));
}

/// A player who solves the word and then runs out of charge need not solve it again.
pub fn cipher_survives_death(stage: &Milestone) {
    let level = &stage.level;
    let mut state = stage.states[stage.first_tick(|state| level.is_exit_open(state))];
    let end =
        (0..800).map(|_| level.step(&mut state, Buttons::NONE)).find(|&o| o != Outcome::Alive);
    assert_eq!(end, Some(Outcome::Died(Death::Drained)));
    let inputs = way(level, state, Goal::Exit, None).unwrap();
    assert!(inputs.iter().all(|input| matches!(input, Input::Hold(..))));
}

/// Two to four mirrors and a transmitter stand near the terminal, with only sky over the transmitter.
pub fn finale(stage: &Milestone) {
    let near = stage.plan().terminals[0].area.grown(6 * TILE, 0);
    let named = |name| {
        let landmarks = stage.plan().landmarks.iter();
        landmarks.filter(move |landmark| landmark.name == name && landmark.area.overlaps(near))
    };
    assert!((2..=4).contains(&named("mirror").count()));
    let sky = Area { top: 0, ..named("transmitter").next().unwrap().area };
    assert!(!stage.plan().walls.iter().any(|wall| wall.overlaps(sky)));
}

/// Checkpoints are dark and unwatched, no two Watchers share a place, and the route is kind.
pub fn is_fair(stage: &Milestone, watchers: usize) {
    let (plan, level) = (stage.plan(), &stage.level);
    assert_eq!((plan.watchers.len(), plan.notes.threat_budget), (watchers, Some(watchers)));
    let watching = |cell| (0..watchers).filter(|&watcher| stage.is_watched(watcher, cell)).count();
    for &checkpoint in &plan.checkpoints {
        assert!(
            !stage.standing(checkpoint).is_lit() && watching(checkpoint) == 0,
            "{checkpoint:?}"
        );
    }
    for (one, other) in (0..watchers).flat_map(|one| (0..one).map(move |other| (one, other))) {
        assert!(!plan.watchers[one].reach().overlaps(plan.watchers[other].reach()));
    }
    let lowest = stage.states.iter().map(State::charge).min().unwrap();
    assert!(lowest >= FULL / 4, "the route leaves no time to stop and look: {lowest}");
    for jump in jumps(level, &stage.route, &unlimited()) {
        let is_kind = jump.window.is_none_or(|window| window as usize >= KIND);
        // No gap that needs the dash can be as wide as that with only one.
        assert!(
            is_kind || !jump.is_deadly || jump.dash == Some(DashNeed::Required),
            "{:?}",
            level.cell_of(&jump.from)
        );
    }
}
