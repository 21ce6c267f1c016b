//! A game's metrics, as the whole tiles that rooms are built from.

use crate::Unmet;
use levelproof_platform::{Blueprint, Metrics, Movement, Moves, PIXEL, metrics};

/// The narrowest window, in sixtieths of a second, of a room's hardest jump.
const TESTING: u32 = 14;
/// The widest gap and the deepest drop whose far side is well inside the view.
const WIDEST: i32 = 200 * PIXEL;
const DEEPEST: i32 = 170 * PIXEL;
/// What a cliff has over the highest jump, for moves that lift the player onto a ledge.
const SLACK: i64 = 8 * PIXEL as i64;

/// Lengths are in tiles, but for `tile`.
#[derive(Clone, Debug)]
pub(super) struct Sizes {
    pub(super) movement: Movement,
    pub(super) tile: i32,
    pub(super) metrics: Metrics,
    /// The player's height and width.
    pub(super) tall: i32,
    pub(super) wide: i32,
    /// The headroom of a full jump.
    pub(super) clear: i32,
    /// Floor enough to gather speed on, and to stop on.
    pub(super) pad: i32,
    /// The narrowest gap that the player falls into, a comfortable one and a testing one.
    /// The last is 0 if there is no fair jump.
    pub(super) small_gap: i32,
    pub(super) easy_gap: i32,
    pub(super) hard_gap: i32,
    /// The highest easy ledge, which may be 0.
    pub(super) ledge: i32,
    /// The rise between ledges that are stacked, so that a fall past one stays in view.
    pub(super) stair: i32,
    /// The lowest wall that no jump clears, with every air jump, and with one fewer.
    pub(super) cliff: i32,
    pub(super) air_jump_ledge: i32,
    /// The longest drop and the highest rise whose end is in view from their start.
    pub(super) deepest: i32,
    pub(super) highest: i32,
    pub(super) has_controller: bool,
    /// How far the player can be sent through shadow, with time to spare.
    pub(super) darkness: i32,
}

impl Sizes {
    pub(super) fn of(plan: &Blueprint) -> Result<Self, Unmet> {
        let (movement, tile) = (plan.movement, plan.tile);
        let metrics = metrics(movement, tile)
            .map_err(|error| Unmet::new(format!("the game cannot be measured: {error}")))?;
        let up = |length: i64| ((length + i64::from(tile) - 1) / i64::from(tile)).min(500) as i32;
        let speed = i64::from(movement.run_speed);
        let skid = |rate: Option<i32>| {
            rate.filter(|&rate| rate > 0).map_or(0, |rate| speed * speed / 2 / i64::from(rate))
        };
        let run_up = skid(movement.acceleration).max(skid(movement.braking));
        let stride = speed * i64::from(movement.ticks(27));
        let width = i64::from(movement.width);

        let least = movement.width / tile + 1;
        let widest = |sixtieths| {
            let fair = metrics.gaps.iter().filter(|gap| gap.window >= movement.ticks(sixtieths));
            let tiles = fair.map(|gap| gap.tiles as i32).max()?.min((WIDEST / tile).max(least));
            (tiles >= least).then_some(tiles)
        };
        let hard_gap = widest(TESTING).or(widest(Metrics::FAIR + 2)).unwrap_or(0);
        let easy_gap = widest(Metrics::COMFORTABLE).unwrap_or(0).max(hard_gap * 2 / 3).max(least);

        let below = (DEEPEST - movement.height / 2) / tile;
        let ledge = (metrics.jump_height / 12 * 11 / tile).min(below).max(1);
        let ledge = ledge.min(metrics.ledge_tiles as i32);
        let shadow = metrics.shadow_ticks.map(|ticks| up(i64::from(ticks) * speed * 2 / 3));
        let air_leap = movement.air_jump_speed.unwrap_or(movement.jump_speed);
        let air_rise = Movement { jump_speed: air_leap, ..movement }.jump_height();
        let out_of_reach = |air_jumps: u8| {
            up(i64::from(metrics.jump_height) + i64::from(air_jumps) * i64::from(air_rise) + SLACK)
        };
        Ok(Self {
            cliff: out_of_reach(movement.air_jumps),
            air_jump_ledge: out_of_reach(movement.air_jumps.saturating_sub(1)),
            deepest: below.max(1),
            highest: ((DEEPEST + movement.height / 2) / tile).max(1),
            has_controller: plan.controller.is_some(),
            wide: up(width),
            tall: up(movement.height.into()),
            clear: up(i64::from(movement.height) + i64::from(metrics.jump_height)),
            pad: up(stride).max(up(run_up + width)).max(up(width) + 2),
            small_gap: (easy_gap * 2 / 3).max(least),
            easy_gap,
            hard_gap,
            ledge,
            stair: ledge.min((below / 2).max(1)),
            darkness: shadow.unwrap_or(i32::MAX),
            movement,
            tile,
            metrics,
        })
    }

    /// Whether `[movement]` turns on a listed move, such as `wall_jump`.
    pub(super) fn has_move(&self, name: &str) -> bool {
        Moves::KINDS.iter().any(|kind| kind.name == name && self.movement.moves.get(kind).is_some())
    }

    /// Whether the player has charge or a dash, which a proof must keep count of.
    pub(super) fn has_resources(&self) -> bool {
        self.movement.charge.is_some() || self.movement.dash.is_some()
    }

    /// The narrowest well whose ledges overlap by more than a player can steer, or dash, while
    /// falling from one to the next. That fall takes √(2h/g).
    pub(super) fn zigzag_width(&self) -> i32 {
        let Movement { gravity, fall_gravity, run_speed, dash, .. } = self.movement;
        let ticks = (2 * self.stair * self.tile / fall_gravity.unwrap_or(gravity)).isqrt();
        let dashed = dash.map_or(0, |dash| (dash.speed - run_speed) * ticks.min(dash.ticks.into()));
        let overlap = ((ticks * run_speed + dashed) / self.tile + 1).min(3 * self.pad);
        self.small_gap + self.pad.max(self.small_gap + overlap)
    }

    /// A speed in units a tick, as a level file gives it.
    pub(super) fn pixels_a_second(&self, speed: i32) -> i32 {
        (i64::from(speed) * i64::from(self.movement.tick_rate) / i64::from(PIXEL)) as i32
    }

    /// The upward speed, in pixels a second, that rises half a tile over a height: v² = 2gh.
    pub(super) fn launch_speed(&self, tiles: i32) -> i32 {
        let height = i64::from(tiles * self.tile + self.tile / 2);
        let speed = (2 * i64::from(self.movement.gravity) * height).isqrt();
        self.pixels_a_second(speed as i32).clamp(1, 6_000)
    }

    /// Whether a charge lasts so short a way that even quiet rooms need light.
    pub(super) fn is_charge_scarce(&self) -> bool {
        self.darkness < 11 * self.pad
    }

    /// The tiles run in some tenths of a second.
    pub(super) fn run(&self, tenths: u32) -> i32 {
        let length =
            i64::from(self.movement.run_speed) * i64::from(self.movement.ticks(6 * tenths));
        (length / i64::from(self.tile)) as i32
    }

    /// The widest easy gap between floors so far apart in height, whichever way it is jumped.
    pub(super) fn gap_for(&self, rise: i32) -> i32 {
        if 2 * rise.abs() * self.tile <= self.metrics.jump_height {
            self.easy_gap
        } else {
            self.small_gap
        }
    }
}
