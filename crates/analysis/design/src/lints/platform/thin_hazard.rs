use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use crate::measure::route::{PieceBehaviour, behaviours};
use levelproof_platform::{Area, Blueprint, PIXEL, Point, Stop, Value};

rule! {
    /// The player can pass through a hazard between one tick and the next.
    ///
    /// Hazards are tested only where each tick ends. The rule compares the farthest that one tick
    /// moves the player with the size of the player and the hazard together. It counts falls,
    /// jumps, runs, dashes and springs, with and without abilities. A hazard with a wall behind it
    /// is not reported.
    ///
    /// **Why.** Your own game may or may not let the player through. No verdict relies on it, so a
    /// level that can only be won that way is unknown.
    ///
    /// **Fix.** Make the hazard thicker, lower the top speed, or raise `tick_rate`.
    ///
    /// **Example.** The spring `Z` can throw the player through the spikes above it:
    ///
    /// ```toml
    /// game = "jumper"
    /// legend.Z = { thing = "spring", speed = 5000 }
    /// map = '''
    /// .......^
    /// ........
    /// ........
    /// X.#.@..Z
    /// ########
    /// '''
    /// ```
    ///
    /// Slow it down:
    ///
    /// ```diff
    /// -legend.Z = { thing = "spring", speed = 5000 }
    /// +legend.Z = { thing = "spring", speed = 700 }
    /// ```
    "thin-hazard", Warning, platform: run
}

/// The most that a tick moves the player.
#[derive(Default)]
struct TopSpeeds {
    across: i32,
    down: i32,
    /// Upward, by a piece.
    thrown: i32,
}

impl TopSpeeds {
    fn of(blueprint: &Blueprint, behaviours: &[PieceBehaviour]) -> Self {
        let (mut top, mut movements) = (Self::default(), vec![&blueprint.movement]);
        for (piece, &behaviour) in blueprint.pieces.iter().zip(behaviours) {
            for (_, value) in piece.values.iter() {
                match value {
                    Value::Gift(gift) => movements.push(&gift.after),
                    &Value::Speed(speed) if behaviour == PieceBehaviour::Bouncy => {
                        top.thrown = top.thrown.max(speed)
                    }
                    _ => {}
                }
            }
        }
        for movement in movements {
            let leap = movement.jump_speed.max(movement.air_jump_speed.unwrap_or(0));
            let dash = movement.dash.map_or(0, |dash| dash.speed);
            top.down = top.down.max(movement.fall_speed).max(leap);
            top.across = top.across.max(movement.run_speed).max(dash);
        }
        top
    }
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    const MAX_REPORTED: usize = 5;
    let blueprint = lint.blueprint;
    let movement = &blueprint.movement;
    let behaviours = behaviours(blueprint);
    let TopSpeeds { across, down, thrown } = TopSpeeds::of(blueprint, &behaviours);
    let firm = blueprint
        .pieces
        .iter()
        .zip(&behaviours)
        .filter(|&(_, &behaviour)| behaviour == PieceBehaviour::Solid);
    let fixed = firm.filter(|(piece, _)| piece.path().len() == 1).map(|(piece, _)| piece.area);
    let walls: Vec<_> = blueprint.walls.iter().copied().chain(fixed).collect();
    let is_wall = |point: Point| walls.iter().any(|wall| wall.contains(point));
    let is_backed = |points: [Point; 3]| points.into_iter().all(is_wall);
    let thin = blueprint.spikes.iter().filter_map(|&area @ Area { left, top, right, bottom }| {
        let (x, y) = area.centre();
        let row = |y| [(left, y), (x, y), (right - 1, y)];
        let column = |x| [(x, top), (x, y), (x, bottom - 1)];
        let ways = [
            ("fall", down, movement.height + bottom - top, [bottom, top - 1, y].map(row)),
            ("run", across, movement.width + right - left, [right, left - 1, x].map(column)),
            ("be thrown", thrown, movement.height + bottom - top, [bottom, top - 1, y].map(row)),
        ];
        let mut open = ways.into_iter().filter(|&(_, step, span, _)| step > span);
        let (verb, step, span, _) =
            open.find(|(.., sides)| !sides.iter().copied().any(is_backed))?;
        Some((area, verb, step, span))
    });
    let pixels = |units: i32| (f64::from(units) / f64::from(PIXEL) * 10.0).round() / 10.0;
    for (area, verb, step, span) in thin.take(MAX_REPORTED) {
        let message = format!(
            "the player can {verb} through this hazard between two ticks: a tick moves them up to \
             {} px, and they and it span {} px",
            pixels(step),
            pixels(span)
        );
        lint.report_area(
            area,
            message,
            "make it thicker, lower the top speed, or raise `tick_rate`",
        );
    }
    Ok(())
}
