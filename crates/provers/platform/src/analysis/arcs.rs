//! The shapes of a movement's jumps, for a designer to hold against their own engine's.

use crate::terrain::Footing;
use crate::{
    Area, Blueprint, Buttons, Cell, Controller, Level, LevelError, MAX_PIXELS, Movement, Outcome,
    PIXEL, Point, State,
};

/// One jump to the right on flat ground, played through the simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct JumpArc {
    /// `standing`, `running`, `shortest`, `air-jump` or `dash`.
    pub name: &'static str,
    /// Where the feet are at take-off, which is `(0, 0)`, and after each tick until they land.
    pub feet: Vec<Point>,
}

/// Each jump that the movement has, all with right held.
///
/// `standing` begins at rest and the others at a full run. `shortest` holds jump for one tick.
/// `air-jump` jumps again at the top of each rise, and `dash` dashes at take-off. With no
/// acceleration or no jump cut, some are the same as `running`.
pub fn arcs(movement: Movement) -> Result<Vec<JumpArc>, LevelError> {
    controller_arcs(movement, None)
}

/// As [`arcs`], for the controller that a movement came with, if it came with one.
pub fn controller_arcs(
    movement: Movement,
    controller: Option<&Controller>,
) -> Result<Vec<JumpArc>, LevelError> {
    let level = plain(movement, controller)?;
    let mut at_rest = level.start();
    at_rest.mode.footing = Footing::Ground;
    let mut running = State { velocity_x: movement.run_speed, ..at_rest };
    if controller.is_some() {
        // Only play can put a script's members as they would be.
        let after = |mut state, seconds, buttons| {
            (0..seconds * movement.tick_rate).for_each(|_| _ = level.step(&mut state, buttons));
            state
        };
        at_rest = after(level.start(), 1, Buttons::NONE);
        running = after(at_rest, 5, Buttons::RIGHT);
    }
    let jump = |_: &State| Buttons::JUMP;
    let tap = |state: &State| Buttons::JUMP.when(state.is_grounded());
    let again = |state: &State| {
        Buttons::JUMP
            .when(movement.apply_gravity(state.velocity_y) < 0 || !state.held.has(Buttons::JUMP))
    };
    // A script may dash only in the air.
    let dash = |state: &State| {
        Buttons::JUMP | Buttons::DASH.when(controller.is_none() || !state.is_grounded())
    };
    let arc = |name, from, buttons: &dyn Fn(&State) -> Buttons| JumpArc {
        name,
        feet: flown(&level, from, buttons),
    };
    let mut arcs = vec![
        arc("standing", at_rest, &jump),
        arc("running", running, &jump),
        arc("shortest", running, &tap),
    ];
    arcs.extend((movement.air_jumps > 0).then(|| arc("air-jump", running, &again)));
    arcs.extend(movement.dash.map(|_| arc("dash", running, &dash)));
    Ok(arcs)
}

/// The longest floor that there can be, with no charge to run out.
fn plain(movement: Movement, controller: Option<&Controller>) -> Result<Level, LevelError> {
    const TILE_PIXELS: usize = 32;
    let mut blueprint = Blueprint::new(MAX_PIXELS / TILE_PIXELS, 2, movement);
    (blueprint.tile, blueprint.movement.charge) = (TILE_PIXELS as i32 * PIXEL, None);
    blueprint.movement.moves = crate::Moves::NONE;
    blueprint.controller = controller.cloned();
    blueprint.start = Cell { column: 1_024 / TILE_PIXELS, row: 0 };
    let right = blueprint.columns as i32 * blueprint.tile;
    blueprint.walls.push(Area { left: 0, top: blueprint.tile, right, bottom: 2 * blueprint.tile });
    blueprint.exits.push(Area { left: -2, top: 0, right: -1, bottom: 1 });
    Level::new(blueprint)
}

fn flown(level: &Level, from: State, buttons: &dyn Fn(&State) -> Buttons) -> Vec<Point> {
    let (mut state, mut feet) = (from, vec![(0, 0)]);
    // A script may never come down.
    const LONGEST: usize = 100_000;
    while feet.len() == 1 || !state.is_grounded() && feet.len() < LONGEST {
        let held = Buttons::RIGHT | buttons(&state);
        if level.step(&mut state, held) != Outcome::Alive {
            break;
        }
        feet.push((state.x - from.x, state.y - from.y));
    }
    feet
}
