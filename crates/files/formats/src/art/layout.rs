//! A level's art before its images have been read.

use super::cutout::Cutout;
use super::images::Cut;
use super::kill_planes::Playfield;
use super::{
    Art, Bounds, Image, Parallax, Placement, Rgba, Role, Sprite, SpriteFrame, Subject, bare,
    is_near, pair,
};
use crate::geometry::{Polyline, Rect, Xy};
use levelproof_script::scene::Transform;
use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// In cells: no view reaches farther than this out of a level.
const VIEW_MARGIN: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    Picture,
    /// One level's colour, in a world of several.
    Background,
    /// An editor's colour for a value. It is shown only for what would otherwise not be seen.
    Placeholder,
}

/// What becomes a [`Sprite`].
#[derive(Clone, Debug)]
pub(crate) struct Graphic {
    /// Each with its milliseconds.
    pub(crate) frames: Vec<(Cutout, u32)>,
    /// What it is stretched to, if not that of its first frame.
    pub(crate) size: Option<Xy>,
    /// Its point that lies at the origin, as shares of its size.
    pub(crate) anchor: Xy,
    /// Whether it is mirrored within its own box, across and down.
    pub(crate) flips: (bool, bool),
    /// From there to the place of a [`Placed`].
    pub(crate) transform: Transform,
    pub(crate) parallax: Option<Parallax>,
    /// How far apart its copies are along each axis, if it has any. 0 is edge to edge.
    pub(crate) repeat: (Option<f64>, Option<f64>),
    pub(crate) purpose: Purpose,
}

/// What becomes a [`Placement`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    /// An index into the graphics.
    pub(crate) graphic: usize,
    pub(crate) at: Xy,
    pub(crate) role: Role,
    /// The tile or object that it is a picture of.
    pub(crate) owner: Option<usize>,
    /// Higher for one that is nearer. Those of one layer share it.
    pub(crate) depth: usize,
}

/// Something that has to be seen, in the level's art or else in ours.
#[derive(Clone, Debug)]
pub(crate) struct Need {
    pub(crate) subject: Subject,
    pub(crate) area: Rect,
    /// Its true edges if it is no box, and where they are measured from.
    pub(crate) polyline: Option<(Polyline, Xy)>,
    pub(crate) owner: Option<usize>,
    /// Whether it is one with the tiles of the same subject that it touches.
    pub(crate) is_tile: bool,
    /// Whether other art that lies there can stand for it, as it cannot for what moves or goes.
    pub(crate) is_static: bool,
}

/// Lengths are in the level's pixels, from its top left corner.
#[derive(Debug, Default)]
pub(crate) struct ArtLayout {
    pub(crate) cell: Xy,
    pub(crate) size: Xy,
    pub(crate) background: Option<Rgba>,
    pub(crate) graphics: Vec<Graphic>,
    pub(crate) placed: Vec<Placed>,
    pub(crate) needs: Vec<Need>,
}

/// A graphic whose images have been read. Its sprite's frames count in its own `images`.
pub(super) struct Resolved {
    pub(super) sprite: Sprite,
    pub(super) images: Vec<Arc<Image>>,
}

impl From<Rect> for Bounds {
    fn from(Rect { left, top, right, bottom }: Rect) -> Self {
        Self { left: left as f32, top: top as f32, right: right as f32, bottom: bottom as f32 }
    }
}

impl Graphic {
    pub(crate) fn new(cutout: Cutout) -> Self {
        Self {
            frames: vec![(cutout, 0)],
            size: None,
            anchor: (0.0, 0.0),
            flips: (false, false),
            transform: Transform::IDENTITY,
            parallax: None,
            repeat: (None, None),
            purpose: Purpose::Picture,
        }
    }

    /// Stretched over a box.
    pub(crate) fn filling(cutout: Cutout, area: Rect) -> Self {
        let transform = Transform::shift((area.left, area.top));
        Self { size: Some(area.size()), transform, ..Self::new(cutout) }
    }

    pub(crate) fn tint(&mut self, tint: Rgba) {
        for (cutout, _) in &mut self.frames {
            *cutout = cutout.clone().tinted(tint);
        }
    }

    /// With no frames yet.
    pub(crate) fn sprite(&self, (width, height): Xy) -> Sprite {
        let side = |length: f64, anchor: f64, is_flipped: bool| match is_flipped {
            true => ((1.0 - anchor) * length, -length),
            false => (-anchor * length, length),
        };
        let (left, across) = side(width, self.anchor.0, self.flips.0);
        let (top, down) = side(height, self.anchor.1, self.flips.1);
        let (across, down) = (self.transform.turn((across, 0.0)), self.transform.turn((0.0, down)));
        let period = |given: Option<f64>, own: f64| {
            given.map_or(0.0, |given| if given > 0.0 { given } else { own.abs() })
        };
        Sprite {
            frames: Vec::new(),
            corner: pair(self.transform.apply((left, top))),
            across: pair(across),
            down: pair(down),
            parallax: self.parallax,
            repeat: pair((period(self.repeat.0, across.0), period(self.repeat.1, down.1))),
        }
    }

    fn has_file(&self) -> bool {
        self.frames.iter().any(|(cutout, _)| cutout.file.is_some())
    }

    /// Frames that cannot be read are left out.
    fn resolved(&self, cut: &mut impl FnMut(&Cutout) -> Option<Cut>) -> Option<Resolved> {
        let frames = self.frames.iter().filter_map(|(cutout, time)| Some((cut(cutout)?, *time)));
        let frames: Vec<_> = frames.collect();
        let &((_, (width, height)), _) = frames.first()?;
        let mut sprite = self.sprite(self.size.unwrap_or((width.into(), height.into())));
        let frame = |(image, &(_, milliseconds))| SpriteFrame { image, milliseconds };
        sprite.frames = (0..).zip(&frames).map(frame).collect();
        let images: Vec<_> = frames.into_iter().map(|((image, _), _)| image).collect();
        sprite.is_sound(images.len()).then_some(Resolved { sprite, images })
    }
}

impl Resolved {
    /// A tile with nothing on it is a common way to draw collision.
    fn is_blank(&self) -> bool {
        let Bounds { left, top, right, bottom } = self.sprite.bounds([0.0; 2]);
        let is_clear = |image: &Arc<Image>| image.pixels.iter().all(|pixel| pixel[3] == 0);
        left == right || top == bottom || self.images.iter().all(is_clear)
    }
}

impl Placed {
    pub(super) fn place(&self) -> [f32; 2] {
        pair(self.at)
    }
}

impl ArtLayout {
    pub(super) fn bounds(&self) -> Bounds {
        Rect::new((0.0, 0.0), self.size).into()
    }

    fn purpose_of(&self, placed: &Placed) -> Purpose {
        self.graphics[placed.graphic].purpose
    }

    fn could_be_seen(&self, placed: &Placed, sprite: &Sprite) -> bool {
        let view = self.bounds().grown(VIEW_MARGIN * self.cell.1 as f32);
        let is_fixed = sprite.is_fixed() && !placed.role.may_move();
        is_near(placed.place()) && (!is_fixed || sprite.bounds(placed.place()).overlaps(view))
    }

    /// `cut` reads images. There is no art if that leaves nothing of the designer's to show.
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
        let is_seen = bare::seen(self, &pictures, &missing);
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
            cell: pair(self.cell),
            size: pair(self.size),
            background: self.background,
            ..Art::default()
        };
        let placeholders = shown.iter().filter(|it| !is_picture(it.0));
        let drawn: HashSet<_> = placeholders.filter_map(|it| it.0.owner).collect();
        let near = Rect::new((0.0, 0.0), self.size).grown(f64::from(VIEW_MARGIN) * self.cell.1);
        let lost: HashSet<_> = missing.iter().filter_map(|placed| placed.owner).collect();
        let playfield = LazyCell::new(|| Playfield::of(self));
        let is_kill_plane = |need: &Need| {
            !need.owner.is_some_and(|owner| lost.contains(&owner))
                && playfield.as_ref().is_some_and(|field| field.is_bounded_by(need.area))
        };
        for (need, is_seen) in self.needs.iter().zip(is_seen) {
            let is_seen = is_seen || need.owner.is_some_and(|owner| drawn.contains(&owner));
            match (need.subject, is_seen) {
                (Subject::Piece(index), true) => _ = art.pictured_pieces.insert(index),
                (Subject::Piece(_), false) | (_, true) => {}
                (Subject::Hazard, false) if is_kill_plane(need) => {
                    art.bare.push((Subject::KillPlane, need.area.clipped(near).into()));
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
