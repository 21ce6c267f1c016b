//! A puzzle on the minimap.

use crate::level_editor::canvas::{Plot, WALL};
use crate::theme;
use egui::{Rect, Vec2, pos2};
use levelproof_push::Thing;

pub fn plot(plot: &mut Plot, cells: &[Vec<Vec<Thing>>]) {
    for (row, line) in cells.iter().enumerate() {
        for (column, things) in line.iter().enumerate() {
            let cell = Rect::from_min_size(pos2(column as f32, row as f32), Vec2::splat(1.0));
            for thing in things {
                let colour = match thing {
                    Thing::Floor => continue,
                    Thing::Wall => WALL,
                    Thing::Start => theme::ICE,
                    Thing::Npc | Thing::Target => theme::MINT,
                    Thing::Crate | Thing::Key | Thing::Lock => theme::GOLD,
                    _ => theme::ALARM,
                };
                plot.fill(cell, colour, 1);
            }
        }
    }
}
