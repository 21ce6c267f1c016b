//! A game's metrics, as the whole tiles that rooms are built from.

use crate::GenerateError;
use levelproof_platform::{Blueprint, Metrics, Movement, Moves, PIXEL, metrics};

/// The narrowest window, in sixtieths of a second, of a room's hardest jump.
const HARD_JUMP_WINDOW: u32 = 14;
/// The widest gap and the deepest drop whose far side is well inside the view.
const MAX_GAP: i32 = 200 * PIXEL;
const MAX_DROP: i32 = 170 * PIXEL;
/// What a cliff has over the highest jump, for moves that lift the player onto a ledge.
const CLIFF_MARGIN: i64 = 8 * PIXEL as i64;

/// The lengths that rooms are built from. All are in tiles, except `tile`, which is in the
/// simulation's units.
#[derive(Clone, Debug)]
pub(crate) struct Sizes {
    pub(crate) movement: Movement,
    pub(crate) tile: i32,
    pub(crate) metrics: Metrics,
    /// The player's size, rounded up.
    pub(crate) player_height: i32,
    pub(crate) player_width: i32,
    /// The height that a full jump needs under a roof.
    pub(crate) headroom: i32,
    /// Floor enough to gather speed on, and to stop on. Most lengths are a few of these.
    pub(crate) runway: i32,
    /// The narrowest gap that the player falls into, a comfortable one and a testing one.
    /// The last is 0 if there is no fair jump.
    pub(crate) small_gap: i32,
    pub(crate) easy_gap: i32,
    pub(crate) hard_gap: i32,
    /// The highest easy ledge, which may be 0.
    pub(crate) ledge: i32,
    /// The rise between ledges that are stacked, so that a fall past one stays in view.
    pub(crate) stair: i32,
    /// The lowest wall that no jump clears, even with every air jump.
    pub(crate) cliff: i32,
    /// The lowest wall that takes every air jump.
    pub(crate) air_jump_ledge: i32,
    /// The longest drop and the highest rise whose end is in view from their start.
    pub(crate) max_drop: i32,
    pub(crate) max_rise: i32,
    pub(crate) has_controller: bool,
    /// How far a full charge lasts through shadow, with time to spare.
    pub(crate) shadow_range: i32,
}

impl Sizes {
    pub(crate) fn of(blueprint: &Blueprint) -> Result<Self, GenerateError> {
        let (movement, tile) = (blueprint.movement, blueprint.tile);
        let metrics = metrics(movement, tile)
            .map_err(|error| GenerateError::new(format!("the game cannot be measured: {error}")))?;
        let tiles_covering =
            |length: i64| ((length + i64::from(tile) - 1) / i64::from(tile)).min(500) as i32;
        let speed = i64::from(movement.run_speed);
        // Reaching a speed v at a rate a, or stopping from it, takes v² / 2a.
        let skid = |rate: Option<i32>| {
            rate.filter(|&rate| rate > 0).map_or(0, |rate| speed * speed / 2 / i64::from(rate))
        };
        let run_up = skid(movement.acceleration).max(skid(movement.braking));
        // 27 sixtieths of a second at a run.
        let stride = speed * i64::from(movement.ticks(27));
        let width = i64::from(movement.width);

        // The narrowest gap that the player falls into.
        let least = movement.width / tile + 1;
        let widest = |sixtieths| {
            let fair = metrics.gaps.iter().filter(|gap| gap.window >= movement.ticks(sixtieths));
            let tiles = fair.map(|gap| gap.tiles as i32).max()?.min((MAX_GAP / tile).max(least));
            (tiles >= least).then_some(tiles)
        };
        let hard_gap = widest(HARD_JUMP_WINDOW).or(widest(Metrics::FAIR + 2)).unwrap_or(0);
        let easy_gap = widest(Metrics::COMFORTABLE).unwrap_or(0).max(hard_gap * 2 / 3).max(least);

        let below = (MAX_DROP - movement.height / 2) / tile;
        let ledge = (metrics.jump_height / 12 * 11 / tile).min(below).max(1);
        let ledge = ledge.min(metrics.ledge_tiles as i32);
        // Two thirds of the run that a full charge lasts for.
        let shadow =
            metrics.shadow_ticks.map(|ticks| tiles_covering(i64::from(ticks) * speed * 2 / 3));
        let air_leap = movement.air_jump_speed.unwrap_or(movement.jump_speed);
        let air_rise = Movement { jump_speed: air_leap, ..movement }.jump_height();
        let out_of_reach = |air_jumps: u8| {
            tiles_covering(
                i64::from(metrics.jump_height)
                    + i64::from(air_jumps) * i64::from(air_rise)
                    + CLIFF_MARGIN,
            )
        };
        Ok(Self {
            cliff: out_of_reach(movement.air_jumps),
            air_jump_ledge: out_of_reach(movement.air_jumps.saturating_sub(1)),
            max_drop: below.max(1),
            max_rise: ((MAX_DROP + movement.height / 2) / tile).max(1),
            has_controller: blueprint.controller.is_some(),
            player_width: tiles_covering(width),
            player_height: tiles_covering(movement.height.into()),
            headroom: tiles_covering(i64::from(movement.height) + i64::from(metrics.jump_height)),
            runway: tiles_covering(stride)
                .max(tiles_covering(run_up + width))
                .max(tiles_covering(width) + 2),
            small_gap: (easy_gap * 2 / 3).max(least),
            easy_gap,
            hard_gap,
            ledge,
            stair: ledge.min((below / 2).max(1)),
            shadow_range: shadow.unwrap_or(i32::MAX),
            movement,
            tile,
            metrics,
        })
    }

    /// Whether `[movement]` turns on a listed move, such as `wall_jump`.
    pub(crate) fn has_move(&self, name: &str) -> bool {
        Moves::KINDS.iter().any(|kind| kind.name == name && self.movement.moves.get(kind).is_some())
    }

    /// Whether the player has charge or a dash, which a proof must keep count of.
    pub(crate) fn has_resources(&self) -> bool {
        self.movement.charge.is_some() || self.movement.dash.is_some()
    }

    /// The narrowest well whose ledges overlap by more than a player can steer, or dash, while
    /// falling from one to the next. A fall of height h takes √(2h/g).
    pub(crate) fn zigzag_width(&self) -> i32 {
        let Movement { gravity, fall_gravity, run_speed, dash, .. } = self.movement;
        let ticks = (2 * self.stair * self.tile / fall_gravity.unwrap_or(gravity)).isqrt();
        let dashed = dash.map_or(0, |dash| (dash.speed - run_speed) * ticks.min(dash.ticks.into()));
        let overlap = ((ticks * run_speed + dashed) / self.tile + 1).min(3 * self.runway);
        self.small_gap + self.runway.max(self.small_gap + overlap)
    }

    /// A speed in units a tick, as a level file gives it.
    pub(crate) fn pixels_a_second(&self, speed: i32) -> i32 {
        (i64::from(speed) * i64::from(self.movement.tick_rate) / i64::from(PIXEL)) as i32
    }

    /// The upward speed, in pixels a second, that rises half a tile over a height: v² = 2gh.
    pub(crate) fn launch_speed(&self, tiles: i32) -> i32 {
        let height = i64::from(tiles * self.tile + self.tile / 2);
        let speed = (2 * i64::from(self.movement.gravity) * height).isqrt();
        self.pixels_a_second(speed as i32).clamp(1, 6_000)
    }

    /// Whether a charge lasts so short a way that even quiet rooms need light.
    pub(crate) fn is_charge_scarce(&self) -> bool {
        self.shadow_range < 11 * self.runway
    }

    /// The tiles run in some tenths of a second.
    pub(crate) fn tiles_run_in(&self, tenths: u32) -> i32 {
        let length =
            i64::from(self.movement.run_speed) * i64::from(self.movement.ticks(6 * tenths));
        (length / i64::from(self.tile)) as i32
    }

    /// The widest easy gap between floors so far apart in height, whichever way it is jumped.
    pub(crate) fn gap_for(&self, rise: i32) -> i32 {
        if 2 * rise.abs() * self.tile <= self.metrics.jump_height {
            self.easy_gap
        } else {
            self.small_gap
        }
    }
}
