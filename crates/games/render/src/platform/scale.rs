//! How large a level with its own art is shown in play.

use super::screen::TILE;
use levelproof_formats::art::Art;
use levelproof_platform::Blueprint;

/// In pixels of a screen that is 360 high. In most platformers the player is about a thirteenth
/// of the screen's height, and their head rises through two fifths of it in a jump.
const USUAL_HEIGHT: f64 = 28.0;
const USUAL_REACH: f64 = 144.0;
/// Any more, and the top or the end of a jump would be out of sight when it begins.
const MAX_REACH: f64 = 208.0;
const MAX_JUMP_LENGTH: f64 = 400.0;

/// The pixels of our art in a tile, and the screen's pixels in each of those.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scale {
    pub(crate) side: i32,
    pub(crate) zoom: i32,
}

/// What it costs to draw a tile of `own` pixels on `shown`, as the logarithm of a miss in size that
/// is as bad. Uneven pixels show most where they are enlarged.
fn blur(own: i32, shown: i32) -> f64 {
    match shown {
        _ if shown % own == 0 => 0.0,
        _ if own % shown == 0 => 0.1,
        _ if shown < own => 0.35,
        _ => 0.7,
    }
}

impl Scale {
    pub(crate) fn for_play(blueprint: &Blueprint, art: &Art) -> Self {
        let (movement, own) = (&blueprint.movement, art.cell[1].round().max(1.0) as i32);
        let tiles = |length: i32| f64::from(length.max(1)) / f64::from(blueprint.tile);
        let height = tiles(movement.height);
        let reach = height + tiles(movement.jump_height());
        let flight = 2.0 * f64::from(movement.jump_speed) / f64::from(movement.gravity.max(1));
        // Each of these is in pixels to a tile.
        let largest =
            (MAX_REACH / reach).min(MAX_JUMP_LENGTH / (tiles(movement.run_speed) * flight));
        let usual = (USUAL_HEIGHT / height * USUAL_REACH / reach).sqrt().min(largest);
        let cost = |scale: &Self| {
            let shown = f64::from(scale.side * scale.zoom);
            let miss = |size: f64, wanted: f64| (size / wanted).ln().abs();
            // Our sprites, which stand in for some things, suit tiles of about our size.
            miss(shown, usual)
                + 4.0 * miss(shown.max(largest), largest)
                + 0.1 * miss(scale.side.into(), TILE.into())
                + blur(own, scale.side * scale.zoom)
        };
        let all = (1..=3).flat_map(|zoom| (8..=24).map(move |side| Self { side, zoom }));
        let best = all.min_by(|one, other| cost(one).total_cmp(&cost(other)));
        best.unwrap_or(Self { side: TILE, zoom: 1 })
    }
}
