//! What the editor draws of a platform map, which it has even while it is refused as a level.

use super::art::art_layout;
use super::layout::MapLayout;
use super::portals::Portals;
use super::tile_in_force;
use crate::kinds::platform::settings::PlatformGame;
use crate::kinds::platform::sketch::drawable;
use crate::kinds::platform::thing::Thing;
use crate::kinds::sketch::{Look, MapSketch};
use crate::map::{LegendMatcher, LevelName, Space};

pub(crate) fn sketch_level(
    space: &Space,
    game: &PlatformGame,
    matcher: &LegendMatcher<Thing>,
    portals: &Portals,
) -> Option<MapSketch> {
    let mut settings = game.for_level(LevelName::of(space.first())).settings;
    settings.tile = tile_in_force(space, &settings);
    let mut layout = MapLayout::new(space, matcher, settings.tile, settings.movement).ok()?;
    // The strict reader reports this fault. The pieces that came before it stay.
    let _ = layout.add_keyed_pieces(space, matcher, settings.value_reader(), portals);
    let start = layout.starts.first().map(|(spawn, _)| spawn.cell).or(settings.start);
    let (level, has_start) = drawable(layout.blueprint, start).ok()?;
    let art = art_layout(space, matcher, level.blueprint(), layout.bounds, &layout.start_boxes);
    let look = Look::Platform { level: level.into(), theme: settings.theme, has_start };
    Some(MapSketch { look, art })
}
