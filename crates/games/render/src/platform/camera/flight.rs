//! Where a player in the air is bound, so that the camera can look there first.

use levelproof_platform::{Level, Outcome, State};

/// How far ahead a flight is played, in sixtieths of a second.
const HORIZON: u32 = 60;

/// The highest and lowest that the middle of the collider will be, in the level's units.
pub(crate) struct FlightForecast {
    pub(crate) highest: i32,
    pub(crate) lowest: i32,
    /// Whether it ends on the player's feet or in a bounce.
    pub(crate) lands: bool,
}

impl FlightForecast {
    /// Plays on with the buttons that are held, which allows for ceilings, water and any movement.
    /// It ends at a landing, a bounce, a portal or a death, since each of those begins another.
    pub(crate) fn of(level: &Level, from: &State) -> Self {
        let blueprint = level.blueprint();
        let (mut state, (_, y)) = (*from, level.body(from).centre());
        let mut flight = Self { highest: y, lowest: y, lands: false };
        for _ in 0..blueprint.movement.ticks(HORIZON) {
            let before = state;
            if state.has_footing() || level.step(&mut state, from.held()) != Outcome::Alive {
                break;
            }
            let reach = level.body(&before).grown(2 * blueprint.tile, 2 * blueprint.tile);
            if !reach.overlaps(level.body(&state)) {
                break;
            }
            let (_, y) = level.body(&state).centre();
            flight.highest = flight.highest.min(y);
            flight.lowest = flight.lowest.max(y);
            flight.lands = state.has_footing() || before.velocity_y() > 0 && state.velocity_y() < 0;
            if flight.lands {
                break;
            }
        }
        flight
    }
}
