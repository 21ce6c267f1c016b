//! A drawn level's grid and picture, which it has even while it is refused.

use super::art::art_layout;
use super::{Layout, Portals, piece, tile_of};
use crate::art::ArtLayout;
use crate::import::{Matcher, Rect, Space};
use crate::platform::sketch::drawable;
use crate::platform::{LevelName, PlatformGame, Thing};
use crate::{Look, PlatformSettings};
use levelproof_platform::PIXEL;

fn tile(space: &Space, settings: &PlatformSettings) -> i32 {
    if settings.is_tile_given { settings.tile } else { tile_of(space) }
}

/// The level's top left cell, in the space's pixels.
pub(crate) fn first_cell(
    space: &Space,
    settings: &PlatformSettings,
    matcher: &Matcher<Thing>,
) -> Rect {
    let side = f64::from(tile(space, settings)) / f64::from(PIXEL);
    let bounds = piece::grown_bounds(space, matcher, side);
    Rect::new((bounds.left, bounds.top), (side, side))
}

pub(crate) fn drawn_sketch(
    space: &Space,
    game: &PlatformGame,
    matcher: &Matcher<Thing>,
    portals: &Portals,
) -> Option<(Look, Option<ArtLayout>)> {
    let mut settings = game.for_level(LevelName::of(space.first())).settings;
    settings.tile = tile(space, &settings);
    let mut layout = Layout::new(space, matcher, settings.tile, settings.movement).ok()?;
    // The strict reader reports this fault. The pieces that came before it stay.
    let _ = layout.add_listed(space, matcher, settings.scale(), portals);
    let start = layout.starts.first().map(|(spawn, _)| spawn.cell).or(settings.start);
    let (level, has_start) = drawable(layout.plan, start).ok()?;
    let art = art_layout(space, matcher, level.blueprint(), layout.bounds, &layout.beginnings);
    Some((Look::Platform { level: level.into(), theme: settings.theme, has_start }, art))
}
