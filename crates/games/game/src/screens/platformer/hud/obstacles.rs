//! What is on the screen that banners keep clear of, in the overlay's pixels.

use crate::display::{OVERLAY, WORLD};
use crate::screens::platformer::attempt::Attempt;
use crate::ui::Context;
use levelproof_platform::{Area, State};
use levelproof_render::Rect;

const SCALE: i32 = WORLD.width / OVERLAY.width;

/// How far the player's picture reaches past the collider, with a little to spare.
pub(crate) const PLAYER_MARGIN: (i32, i32) = (8, 5);
/// The width and height of each picture that stands on the foot of its box, with its letter.
const PLATE: (i32, i32) = (28, 47);
const DORMANT_WATCHER: (i32, i32) = (52, 46);
const TERMINAL: (i32, i32) = (28, 32);
const RELAY: (i32, i32) = (20, 22);
const WATCHER_RADIUS: i32 = 14;

const METER: Rect = Rect::new(0, 0, 112, 22);
/// The first few of the keys, countdowns and counts that lie beneath the meter, or in its place.
const INVENTORY: Rect = Rect::new(0, 0, 72, 22);
const RECORDING_BADGE: Rect = Rect::new(OVERLAY.width - 64, 22, 64, 14);
const THUMBS: [Rect; 2] = [Rect::new(0, 136, 84, 44), Rect::new(236, 94, 84, 86)];

pub(crate) struct Obstacles {
    pub(crate) player: Rect,
    pub(crate) clues: Vec<Rect>,
    /// Terminals, relays and Watchers, which a banner covers only if it has nowhere else to go.
    pub(crate) fixtures: Vec<Rect>,
    /// Floors and pieces that the player may be about to land on.
    pub(crate) footholds: Vec<Rect>,
    /// The parts of the display that stay where they are.
    pub(crate) panels: Vec<Rect>,
    /// Whether they will stay where they are for as long as the banners are up.
    pub(crate) are_still: bool,
}

fn at_blend(attempt: &Attempt, area: Area, blend: f32) -> Rect {
    let [first, last] = [(area.left, area.top), (area.right, area.bottom)].map(|corner| {
        let (x, y) = attempt.scene.on_screen(corner, blend);
        (x.div_euclid(SCALE), y.div_euclid(SCALE))
    });
    Rect::spanning(first, last)
}

/// Where a box of the level is in this frame.
pub(crate) fn in_frame(attempt: &Attempt, area: Area) -> Rect {
    at_blend(attempt, area, attempt.timestep.blend())
}

/// Where a box of the level is in any frame up to the next tick.
fn in_tick(attempt: &Attempt, area: Area) -> Rect {
    at_blend(attempt, area, 0.0).hull(at_blend(attempt, area, 1.0))
}

/// Where the player is in any frame up to the next tick, unless a portal has just taken them.
pub(crate) fn player_rect(attempt: &Attempt) -> Rect {
    let body = |state: &State| attempt.level().body(state);
    let ([before, now], reach) =
        (attempt.shown.each_ref().map(body), attempt.level().blueprint().tile);
    let before = if before.grown(reach, reach).overlaps(now) { before } else { now };
    at_blend(attempt, before, 0.0)
        .hull(at_blend(attempt, now, 1.0))
        .inset(-PLAYER_MARGIN.0, -PLAYER_MARGIN.1)
}

fn footholds(attempt: &Attempt, view: Area) -> Vec<Rect> {
    let (level, state, blueprint) = (attempt.level(), attempt.state(), attempt.level().blueprint());
    let pieces =
        blueprint.pieces.iter().enumerate().filter(|(_, piece)| piece.kind.name != "water");
    let things = (blueprint.walls.iter().chain(&blueprint.spikes).copied())
        .chain(blueprint.platforms.iter().map(|platform| platform.area_at(state.clock())))
        .chain(pieces.map(|(index, _)| level.look(index, state).area));
    let tops = things.map(|area| Area { bottom: area.top + blueprint.tile / 4, ..area });
    // The top of one box of wall may lie under another, so each tile of it is tried.
    let tiles = tops.filter(|top| top.overlaps(view)).flat_map(|top| {
        let lefts =
            (top.left.max(view.left)..top.right.min(view.right)).step_by(blueprint.tile as usize);
        lefts.map(move |left| Area { left, right: top.right.min(left + blueprint.tile), ..top })
    });
    let is_open = |top: &Area| {
        level.has_room_around((top.centre().0, top.top - blueprint.movement.height / 2 - 1))
    };
    tiles.filter(is_open).map(|top| at_blend(attempt, top, 1.0)).collect()
}

impl Obstacles {
    /// `corner` is what the clock and the menu's button take.
    pub(crate) fn of(attempt: &Attempt, corner: Rect, context: &Context) -> Self {
        let (blueprint, view) = (attempt.level().blueprint(), attempt.scene.view());
        // What is a screen away may scroll in while a banner is up.
        let near = view.grown(view.right - view.left, view.bottom - view.top);
        let standing = |area: Area, (width, height): (i32, i32)| {
            let picture = |blend| {
                let own = at_blend(attempt, area, blend);
                own.hull(Rect::new(
                    own.centre().0 - width / 2,
                    own.bottom() - height,
                    width,
                    height,
                ))
            };
            // A banner that made way for something hidden would give it away.
            (area.overlaps(near) && !attempt.playthrough.is_hidden(area))
                .then(|| picture(0.0).hull(picture(1.0)))
        };
        let clues = blueprint.clues.iter().filter_map(|clue| {
            standing(clue.area, if clue.is_dormant_watcher { DORMANT_WATCHER } else { PLATE })
        });
        let eyes = blueprint.watchers.iter().map(|watcher| {
            in_tick(attempt, Area::default().shifted(watcher.eye))
                .inset(-WATCHER_RADIUS, -WATCHER_RADIUS)
        });
        let fixtures = (blueprint.terminals.iter().filter_map(|it| standing(it.area, TERMINAL)))
            .chain(blueprint.relays.iter().filter_map(|it| standing(it.area, RELAY)))
            .chain(blueprint.notes.great_watchers.iter().map(|&area| in_tick(attempt, area)))
            .chain(eyes);

        let has_meter = attempt.level().movement(attempt.state()).charge.is_some();
        let has_inventory = blueprint.needs_pickups()
            || blueprint.pieces.iter().any(|piece| matches!(piece.kind.name, "key" | "switch"));
        let has_thumbs = context.has_controls_over_picture();
        let panels = [
            (true, corner),
            (has_meter, METER),
            (has_inventory, Rect { y: if has_meter { METER.bottom() } else { 0 }, ..INVENTORY }),
            (context.recorder.is_on(), RECORDING_BADGE),
            (has_thumbs, THUMBS[0]),
            (has_thumbs, THUMBS[1]),
        ];
        Self {
            are_still: attempt.is_waiting(),
            player: player_rect(attempt),
            clues: clues.collect(),
            fixtures: fixtures.collect(),
            footholds: footholds(attempt, view),
            panels: panels
                .into_iter()
                .filter_map(|(is_shown, area)| is_shown.then_some(area))
                .collect(),
        }
    }
}
