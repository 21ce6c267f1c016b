//! Draws levels with a little of everything, and random play on them.

use crate::small::{
    any_shift, brisk, with_air_jumps, with_momentum, with_odd_jumps, with_odd_motion,
};
use crate::support::pieces::{Legend, furnished, scatter, with_random_move};
use crate::support::random_map;
use crate::support::scripts::{random_script, with_script};
use fastrand::Rng;
use levelproof_platform::*;

/// A level with any of the pieces, some off the grid, and charge so scarce that it matters.
/// With `has_extras` it has some listed pieces and moves too.
pub fn busy_level(random: &mut Rng, has_extras: bool) -> Option<Level> {
    let mut movement =
        if random.u8(..8) > 0 || has_extras { brisk(random) } else { Movement::JUMPER };
    // Every rule multiplies the boxes of the others, so a level with listed ones has fewer of the rest.
    let rarity = if has_extras { 3 } else { 1 };
    for change in [with_odd_jumps, with_momentum, with_air_jumps] {
        movement = if random.u8(..3 * rarity) == 0 { change(random, movement) } else { movement };
    }
    movement.climb_speed = random.i32(PIXEL..40 * PIXEL);
    let full = random.i32(200..3_000);
    movement.charge = (1..5).contains(&random.u8(..5 * rarity)).then(|| Charge {
        full,
        fill: random.i32(0..90),
        drain: random.i32(0..40),
    });
    let dash = Dash {
        speed: movement.run_speed * random.i32(10..35) / 10,
        ticks: random.u8(1..10 / rarity),
        cost: random.i32(0..full),
    };
    movement.dash = random.bool().then_some(dash);
    let columns = if has_extras { 12 } else { 20 };
    let (mut map, mut legend) = (random_map(random, columns as usize, 7, true), Legend::new());
    if has_extras {
        for kind in Moves::KINDS {
            movement = if random.u8(..5) == 0 {
                with_random_move(movement, kind, random)
            } else {
                movement
            };
        }
        movement.air_dashes = (random.u8(..4) > 0).then(|| random.u8(..2));
        let kinds: Vec<_> = Piece::KINDS.iter().filter(|_| random.u8(..6) == 0).collect();
        legend = scatter(&mut map, movement, &kinds, random);
        let mut aside = random.clone();
        for (_, kind, values) in legend.iter_mut().filter(|it| it.1.key("path").is_some()) {
            if aside.bool() {
                *values = with_odd_motion(kind, values.clone(), &mut aside);
            }
        }
    }
    let mut blueprint = furnished(&map, movement, &legend);
    blueprint.exit_needs_pickups = has_extras && random.u8(..8) == 0;
    for piece in &mut blueprint.pieces {
        if random.u8(..4) > 0 {
            continue;
        }
        // Off the grid, and so at any angle.
        piece.area.right += random.i32(-30 * PIXEL..90 * PIXEL);
        piece.area.top -= random.i32(-30 * PIXEL..40 * PIXEL);
    }
    let tile = blueprint.tile;
    let mut boxes = random.fork();
    let mut somewhere = || {
        let (left, top) =
            (boxes.i32(0..(columns - 1) * 4) * tile / 4, boxes.i32(2 * 4..7 * 4) * tile / 4);
        Area {
            left,
            top,
            right: left + boxes.i32(tile / 8..3 * tile),
            bottom: top + boxes.i32(tile / 8..tile),
        }
    };
    let pulse =
        Some(Pulse { period: random.u32(20..90), on: random.u32(1..20), offset: random.u32(..50) });
    let lamp = blueprint.lights.len();
    blueprint.lights.extend([pulse, None].map(|pulse| Light {
        area: somewhere().grown(tile, tile),
        name: None,
        pulse,
    }));
    blueprint.relays.push(Relay { area: somewhere().grown(0, tile), lights: vec![lamp + 1] });
    for _ in 0..random.u8(..5) / rarity {
        let moving = PlatformKind::Moving {
            travel: (random.i32(-3 * tile..3 * tile), random.i32(-2..=2) * tile),
            period: random.u32(20..120),
        };
        let kind = random
            .choice([
                moving,
                PlatformKind::Light,
                PlatformKind::Beam(lamp),
                PlatformKind::Beam(lamp + 1),
            ])
            .unwrap();
        blueprint.platforms.push(Platform { area: somewhere(), kind });
    }
    blueprint.walls.extend(random.bool().then(&mut somewhere));
    for _ in 0..random.u8(..5).saturating_sub(rarity) {
        blueprint.ladders.push(somewhere().grown(0, random.i32(0..2) * tile));
    }
    blueprint.watchers.extend(random.bool().then(|| Watcher {
        eye: somewhere().centre(),
        sweep: [-60, 60],
        cone: 70,
        range: 4 * tile,
        period: 200,
    }));
    if random.bool() {
        blueprint.clues.push(Clue {
            area: somewhere().grown(tile, tile),
            glyph: "ring".into(),
            letter: 'O',
            is_dormant_watcher: random.bool(),
        });
        blueprint.terminals.push(Terminal {
            area: somewhere().grown(tile, tile),
            glyphs: vec![("ring".into(), 'O')],
            guesses: vec![],
            hint: None,
        });
    }
    // Specks everywhere show where in the air the bound goes.
    let speck = |_| {
        Area { left: 0, top: 0, right: 1, bottom: 1 }
            .shifted((random.i32(0..columns * tile), random.i32(-2 * tile..7 * tile)))
    };
    // Each is a height at which boxes are cut, so the bound on boxes gets fewer.
    blueprint.pickups = (0..if has_extras { 6 } else { 150 }).map(speck).collect();
    let on_grid = Level::new(blueprint.clone()).ok();
    blueprint.start_shift = any_shift(random);
    blueprint.checkpoint_shifts = blueprint.checkpoints.iter().map(|_| any_shift(random)).collect();
    Level::new(blueprint).ok().filter(|_| random.bool()).or(on_grid)
}

/// The last resort is slow, and slowest with weak gravity or a weak drain.
pub fn suits_last_resort(level: &Level) -> bool {
    let Movement { gravity, charge, .. } = level.blueprint().movement;
    gravity > Movement::JUMPER.gravity && charge.is_some_and(|charge| charge.drain >= 16)
}

/// Some buttons, mostly to the right, held for a while.
pub fn random_hold(random: &mut Rng) -> Inputs {
    let way = random.choice(["R", "R", "R", "L", "-"]).unwrap();
    let extras: String =
        ["J", "J", "D", "U", "V"].into_iter().filter(|_| random.u8(..3) == 0).collect();
    format!("{way}{extras}*{}", random.u32(1..25)).parse().unwrap()
}

/// A busy level whose moves a random script has taken the place of.
pub fn scripted_level(random: &mut Rng) -> Option<(Level, String)> {
    let blueprint = busy_level(random, true)?.blueprint().clone();
    let is_tame = random.u8(..4) == 0;
    let script = random_script(random, blueprint.movement, is_tame);
    Some((Level::new(with_script(blueprint, &script, &[])).ok()?, script))
}

/// The same with a capsule, a circle or a box with rounded corners, if the script slides.
pub fn rounded_level(random: &mut Rng) -> Option<(Level, String)> {
    let (level, script) = scripted_level(random)?;
    let mut blueprint = level.blueprint().clone();
    let most = blueprint.movement.width.min(blueprint.movement.height) / 2;
    blueprint.corner_radius = if random.u8(..4) > 0 { most } else { random.i32(1..=most) };
    if random.u8(..4) == 0 {
        blueprint.change_movement(|it| (it.width, it.height) = (2 * most, 2 * most));
    }
    Some((Level::new(blueprint).ok()?, script))
}
