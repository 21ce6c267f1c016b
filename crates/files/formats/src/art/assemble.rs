//! From a layout and its images to finished art.

use super::bounds::{is_within_limits, to_f32};
use super::cutout::{Cut, Cutout};
use super::kill_planes::Playfield;
use super::layout::{ArtLayout, Placed, Purpose, Resolved, VisibilityNeed};
use super::{Art, Placement, PlayElement, Role, Sprite, visibility};
use crate::geometry::Rect;
use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// In cells: no view reaches farther than this out of a level.
const VIEW_MARGIN: f32 = 48.0;

impl ArtLayout {
    fn purpose_of(&self, placed: &Placed) -> Purpose {
        self.graphics[placed.graphic].purpose
    }

    fn could_be_seen(&self, placed: &Placed, sprite: &Sprite) -> bool {
        let view = self.bounds().grown(VIEW_MARGIN * self.cell.1 as f32);
        let is_fixed = sprite.is_fixed() && !placed.role.may_move();
        is_within_limits(placed.place())
            && (!is_fixed || sprite.bounds(placed.place()).overlaps(view))
    }

    /// The finished art, unless there is nothing of the designer's to show. `cut` reads images.
    pub(crate) fn art(&self, mut cut: impl FnMut(&Cutout) -> Option<Cut>) -> Option<Art> {
        let mut all: Vec<_> = self.graphics.iter().map(|it| it.resolved(&mut cut)).collect();
        let of_files = || self.graphics.iter().zip(&all).filter(|(it, _)| it.has_file());
        if of_files().count() > 0 && of_files().all(|(_, resolved)| resolved.is_none()) {
            return None;
        }
        let missing: Vec<_> = self.placed.iter().filter(|it| all[it.graphic].is_none()).collect();
        all.iter_mut().for_each(|resolved| _ = resolved.take_if(|it| it.is_blank()));
        let mut shown: Vec<_> = (self.placed.iter())
            .filter_map(|placed| Some((placed, all[placed.graphic].as_ref()?)))
            .filter(|(placed, resolved)| self.could_be_seen(placed, &resolved.sprite))
            .collect();
        // What moves would otherwise slip under the later tiles of its own layer.
        let is_player = |role| matches!(role, Role::Player(_));
        shown.sort_by_key(|(it, _)| (it.depth, it.role.may_move(), is_player(it.role)));

        let is_picture = |placed: &Placed| self.purpose_of(placed) == Purpose::Picture;
        let pictures: Vec<_> = shown.iter().copied().filter(|it| is_picture(it.0)).collect();
        let pictured: HashSet<_> = pictures.iter().filter_map(|it| it.0.owner).collect();
        let is_seen = visibility::seen(self, &pictures, &missing);
        let unseen = || self.needs.iter().zip(&is_seen).filter(|it| !it.1).map(|it| it.0);
        let unseen_owners: HashSet<_> = unseen().filter_map(|need| need.owner).collect();
        shown.retain(|(placed, _)| match (self.purpose_of(placed), placed.owner) {
            (Purpose::Placeholder, Some(owner)) => {
                let is_needed = placed.role != Role::Scenery || unseen_owners.contains(&owner);
                is_needed && !pictured.contains(&owner)
            }
            _ => true,
        });
        if shown.iter().all(|(placed, _)| self.purpose_of(placed) == Purpose::Background) {
            return None;
        }

        let mut art = Art {
            cell: to_f32(self.cell),
            size: to_f32(self.size),
            background: self.background,
            ..Art::default()
        };
        let placeholders = shown.iter().filter(|it| !is_picture(it.0));
        let drawn: HashSet<_> = placeholders.filter_map(|it| it.0.owner).collect();
        let near = Rect::new((0.0, 0.0), self.size).grown(f64::from(VIEW_MARGIN) * self.cell.1);
        let lost: HashSet<_> = missing.iter().filter_map(|placed| placed.owner).collect();
        let playfield = LazyCell::new(|| Playfield::of(self));
        let is_kill_plane = |need: &VisibilityNeed| {
            !need.owner.is_some_and(|owner| lost.contains(&owner))
                && playfield.as_ref().is_some_and(|field| field.is_bounded_by(need.area))
        };
        for (need, is_seen) in self.needs.iter().zip(is_seen) {
            let is_seen = is_seen || need.owner.is_some_and(|owner| drawn.contains(&owner));
            match (need.subject, is_seen) {
                (PlayElement::Piece(index), true) => _ = art.pictured_pieces.insert(index),
                (PlayElement::Piece(_), false) | (_, true) => {}
                (PlayElement::Hazard, false) if is_kill_plane(need) => {
                    art.bare.push((PlayElement::KillPlane, need.area.clipped(near).into()));
                }
                (subject, false) => art.bare.push((subject, need.area.clipped(near).into())),
            }
        }
        add_placements(&mut art, &shown);
        art.is_sound().then_some(art)
    }
}

/// Adds only the sprites and images that are shown.
fn add_placements(art: &mut Art, shown: &[(&Placed, &Resolved)]) {
    let (mut sprites, mut images) = (HashMap::new(), HashMap::new());
    for &(placed, resolved) in shown {
        let sprite = *sprites.entry(placed.graphic).or_insert_with(|| {
            let mut sprite = resolved.sprite.clone();
            for (frame, image) in sprite.frames.iter_mut().zip(&resolved.images) {
                frame.image = *images.entry(Arc::as_ptr(image)).or_insert_with(|| {
                    art.images.push(Arc::clone(image));
                    art.images.len() as u32 - 1
                });
            }
            art.sprites.push(sprite);
            art.sprites.len() as u32 - 1
        });
        art.placements.push(Placement { sprite, at: placed.place(), role: placed.role });
    }
}
