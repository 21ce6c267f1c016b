//! The corner of the screen that shows keys in hand, countdowns, and the pickups that a goal needs.

use crate::colour::with_alpha;
use crate::geometry::Pixel;
use crate::platform::draw::props::draw_key;
use crate::platform::draw::renderer::Renderer;
use crate::platform::model::PropKind;
use crate::platform::sprites::{Badge, MINT, Sprite, StyledSprite};
use crate::{Canvas, Rect, palette, text_width};
use levelproof_formats::art::Role;
use levelproof_platform::Area;
use std::collections::BTreeMap;

/// All in pixels of art.
const SLOT: Rect = Rect::new(0, 0, 22, 19);
const ICON: i32 = 16;
const BELOW_METER: i32 = 22;
/// Short of the clock. Any more go on the next row.
const ROW_LENGTH: i32 = 200;

/// How many doors some cells make, since those that touch are one.
fn count_doors(mut cells: Vec<Area>) -> usize {
    let mut doors = 0;
    while let Some(first) = cells.pop() {
        let mut joined = vec![first];
        while let Some(cell) = joined.pop() {
            let around = [cell.grown(1, 0), cell.grown(0, 1)];
            joined.extend(cells.extract_if(.., |it| around.iter().any(|area| area.overlaps(*it))));
        }
        doors += 1;
    }
    doors
}

impl Renderer<'_> {
    fn indices_of(&self, kind: PropKind) -> impl Iterator<Item = usize> {
        (0..self.props().len()).filter(move |&index| self.props()[index].kind == kind)
    }

    fn keys_in_hand(&self) -> BTreeMap<Badge, usize> {
        let (level, props, pieces) = (self.level, self.props(), &self.blueprint().pieces);
        let mut keys = BTreeMap::new();
        for key in self.indices_of(PropKind::Key).filter(|&it| level.look(it, self.state()).is_used)
        {
            *keys.entry(props[key].badge).or_insert(0) += 1;
        }
        keys.retain(|&badge, count: &mut usize| {
            // A death ends every countdown, and so leaves open only what was opened for good.
            let settled = level.respawn(self.state(), None);
            let doors = self.indices_of(PropKind::Door).filter(|&it| props[it].badge == badge);
            let spent = doors
                .filter(|&it| pieces[it].values.is("spends") && level.look(it, &settled).is_used);
            *count = count.saturating_sub(count_doors(spent.map(|it| pieces[it].area).collect()));
            *count > 0
        });
        keys
    }

    /// For each name, the longest that one of its switches has left.
    fn countdowns(&self) -> BTreeMap<Badge, f32> {
        let mut countdowns = BTreeMap::new();
        for switch in self.indices_of(PropKind::Switch) {
            if let Some(left) = self.level.look(switch, self.state()).countdown {
                let longest = countdowns.entry(self.props()[switch].badge).or_insert(left);
                *longest = left.max(*longest);
            }
        }
        countdowns
    }

    /// Draws the level's own picture of the first of some things that has one, and says if it did.
    fn draw_icon(
        &self,
        canvas: &mut Canvas,
        mut roles: impl Iterator<Item = Role>,
        at: Pixel,
    ) -> bool {
        let Some(painter) = self.painter() else { return false };
        let Some(role) = roles.find(|&role| painter.has(role)) else { return false };
        let mut icons = self.cache.icons.borrow_mut();
        let icon = icons.entry(role).or_insert_with(|| painter.icon(role, ICON * self.view.zoom));
        icon.iter().for_each(|icon| StyledSprite::new(icon, icon.bounds(), 1).centre(canvas, at));
        icon.is_some()
    }

    pub(crate) fn draw_inventory(&self, canvas: &mut Canvas) {
        let (view, blueprint, zoom) = (self.view, self.blueprint(), self.view.zoom);
        let has_meter = self.level.movement(self.state()).charge.is_some();
        let mut next = (2, 2 + BELOW_METER * i32::from(has_meter));
        // Draws a plate with some words, and gives the middle of the room for a picture on it.
        let mut slot = |canvas: &mut Canvas, words: &str, colour| -> Pixel {
            let width = SLOT.width + text_width(words) + if words.is_empty() { 0 } else { 4 };
            let plate = view.patch((0, 0), Rect::new(next.0, next.1, width, SLOT.height));
            next.0 += width + 2;
            if next.0 > ROW_LENGTH {
                next = (2, next.1 + SLOT.height + 2);
            }
            canvas.blend_rect(plate.inset(0, zoom), with_alpha(palette::INK, 150));
            canvas.blend_rect(plate.inset(zoom, 0), with_alpha(palette::INK, 150));
            let corner = (plate.x, plate.y);
            let top = view.beside(corner, SLOT.width + (text_width(words) + 1) / 2, 4);
            canvas.zoomed_text(words, top, zoom, colour);
            view.beside(corner, SLOT.width / 2, SLOT.height / 2)
        };
        if blueprint.needs_pickups() {
            let (taken, all) =
                (self.collected.iter().filter(|&&it| it).count(), blueprint.pickups.len());
            let colour = if taken == all { MINT } else { palette::CREAM };
            let at = slot(canvas, &format!("{taken}/{all}"), colour);
            if !self.draw_icon(canvas, (0..all as u32).map(Role::Pickup), at) {
                self.sprite(Sprite::PICKUP).centre(canvas, at);
            }
        }
        for (badge, count) in self.keys_in_hand() {
            let words = if count > 1 { format!("×{count}") } else { String::new() };
            let at = slot(canvas, &words, palette::CREAM);
            let keys =
                self.indices_of(PropKind::Key).filter(|&key| self.props()[key].badge == badge);
            if !self.draw_icon(canvas, keys.map(|key| Role::Piece(key as u32)), at) {
                draw_key(canvas, badge, at, zoom);
            }
        }
        for (badge, left) in self.countdowns() {
            let at = slot(canvas, "", palette::CREAM);
            self.draw_dial(canvas, at, left, badge.colour());
            badge.emblem(zoom).centre(canvas, at);
        }
    }
}
