//! A platform level on the minimap.

use crate::level_editor::canvas::{MIN_MARK, Plot, WALL, in_tiles};
use crate::theme;
use egui::{Color32, Rect};
use levelproof_platform::{Area, Level};

const LIGHT: Color32 = Color32::from_rgb(0x5e, 0x52, 0x3c);

pub fn plot(plot: &mut Plot, level: &Level, has_start: bool) {
    let blueprint = level.blueprint();
    let mut fill = |area: Area, colour, least| {
        let corners = [(area.left, area.top), (area.right, area.bottom)];
        plot.fill(Rect::from_points(&corners.map(|it| in_tiles(level, it))), colour, least);
    };
    blueprint.lights.iter().for_each(|light| fill(light.area, LIGHT, 1));
    blueprint.ladders.iter().for_each(|&area| fill(area, theme::DUSK_LIGHT, 1));
    blueprint.walls.iter().for_each(|&area| fill(area, WALL, 1));
    for platform in &blueprint.platforms {
        fill(Area { bottom: platform.area.top, ..platform.area }, theme::CREAM, 1);
    }
    for piece in &blueprint.pieces {
        let colour = match piece.kind {
            kind if kind.name == "enemy" => theme::ALARM,
            kind if kind.is_solid => WALL,
            _ => theme::CREAM,
        };
        fill(piece.area, colour, 1);
    }
    blueprint.spikes.iter().for_each(|&area| fill(area, theme::ALARM, 1));
    blueprint.pickups.iter().for_each(|&area| fill(area, theme::GOLD, MIN_MARK - 1));
    blueprint.exits.iter().for_each(|&area| fill(area, theme::MINT, MIN_MARK));
    if has_start {
        fill(Area::of_cell(blueprint.start, blueprint.tile), theme::ICE, MIN_MARK);
    }
}
