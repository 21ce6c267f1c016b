//! The level's art, kept in squares. Those nearest the cursor are redrawn first, and the rest over
//! the next frames, so that a stroke never waits for a large level.

use super::pen::{Pen, WHOLE_TEXTURE};
use crate::desk::Desk;
use crate::theme;
use egui::{Color32, TextureHandle};
use levelproof_design::counted;
use levelproof_editor_core::{Region, Spot};
use levelproof_formats::Problem;
use levelproof_formats::art::Art;
use levelproof_playtest::{Figures, SPOTS_A_TILE};
use levelproof_push::Direction;
use levelproof_render::{Heat, Rect, Viewport};
use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// In tiles.
const SQUARE: i32 = 16;
const TIME_A_FRAME: Duration = Duration::from_millis(8);
const MAX_SQUARES: usize = 400;

/// All that the art depends on: the revision, the moves that are shown, whether cones and the level's own
/// art are shown, and the heatmap.
type Inputs = (u64, Vec<Direction>, [bool; 2], Option<Vec<[usize; 3]>>);

#[derive(Default)]
pub struct Picture {
    viewport: Option<(Viewport, Inputs)>,
    /// Each with the cells that it shows, and whether it is up to date.
    squares: HashMap<Spot, (TextureHandle, Region, bool)>,
    own: OwnArt,
}

/// The level's own art, as of a revision.
#[derive(Default)]
struct OwnArt {
    revision: Option<u64>,
    art: Option<Arc<Art>>,
    warning: Option<Problem>,
}

impl Picture {
    pub fn has_art(&self) -> bool {
        self.own.art.is_some()
    }
}

impl Desk {
    fn heat(&self) -> Option<Heat> {
        let study = self.prover.as_ref()?.playtests.as_ref()?.value.as_ref().ok()?;
        let figures: &Figures = study.unassisted.as_ref().or(study.assisted.as_ref())?;
        let (spots, spots_a_tile, radius) =
            match (self.layers.trouble, self.layers.paths, self.is_push()) {
                (true, _, is_push) => {
                    (figures.trouble_spots(), 1, if is_push { 0.45 } else { 0.9 })
                }
                (_, true, true) => (figures.trails.clone(), 1, 0.35),
                (_, true, false) => (figures.trails.clone(), SPOTS_A_TILE, 0.25),
                _ => return None,
            };
        Some(Heat { spots, spots_a_tile, radius, ..Heat::default() })
    }

    /// Says what the heatmap shows, or why there is none.
    pub(super) fn caption_heat(&self, pen: &Pen) {
        let Some(prover) =
            self.prover.as_ref().filter(|_| self.layers.trouble || self.layers.paths)
        else {
            return;
        };
        let words = match prover.playtests.as_ref().map(|it| (&it.value, it.is_stale)) {
            _ if self.playtests.is_none() => "name the folder that `play --record` wrote to".into(),
            Some((Err(problem), _)) => problem.cause.clone(),
            Some((Ok(_), true)) => "stale, of the level before your changes".into(),
            Some((Ok(study), false)) => {
                let runs =
                    study.unassisted.as_ref().or(study.assisted.as_ref()).map_or(0, |it| it.runs);
                let assists = if study.unassisted.is_some() { "without" } else { "with" };
                format!("{} {assists} assists, brighter for more", counted(runs as u64, "run"))
            }
            None if prover.is_busy() => "reading…".into(),
            None => "no recording there is of this level as it is now".into(),
        };
        let corner = pen.camera.area.left_bottom() + egui::vec2(8.0, -8.0);
        pen.tag(corner, egui::Align2::LEFT_BOTTOM, &format!("Heatmap: {words}"), theme::GOLD);
    }

    fn read_art(&mut self) {
        let revision = Some(self.workspace.revision());
        if self.picture.own.revision == revision {
            return;
        }
        let (art, warning) = self.workspace.art();
        if let Some(new) = warning.as_ref().filter(|_| warning != self.picture.own.warning) {
            self.report(Err(format!("{}: {}.", new.file, new.cause)));
        }
        self.picture.own = OwnArt { revision, art, warning };
    }

    pub(super) fn draw_picture(&mut self, pen: &Pen) {
        self.read_art();
        let Some(look) = self.workspace.look() else { return };
        let (heat, moves) = (self.heat(), self.solution.inputs_shown().to_vec());
        let spots = heat.as_ref().map(|heat| heat.spots.clone());
        let inputs =
            (self.workspace.revision(), moves, [self.layers.cones, self.layers.art], spots);
        let Picture { viewport, squares, own } = &mut self.picture;
        if viewport.as_ref().is_some_and(|(_, old)| *old != inputs) {
            *viewport = None;
            squares.values_mut().for_each(|square| square.2 = false);
        }
        let (viewport, _) = viewport.get_or_insert_with(|| {
            let mut viewport = Viewport::new(self.solution.board().unwrap_or_else(|| look.clone()))
                .with_art(own.art.as_ref().filter(|_| self.layers.art));
            (viewport.shows_cones, viewport.heat) = (self.layers.cones, heat);
            (viewport, inputs)
        });

        let (view, (columns, rows)) = (pen.camera.view(), look.size());
        let (columns, rows, tile) = (columns as i32, rows as i32, viewport.side());
        let square_at = |place: egui::Pos2| {
            (
                (place.x as i32).clamp(0, columns - 1) / SQUARE,
                (place.y as i32).clamp(0, rows - 1) / SQUARE,
            )
        };
        let shown = Region::between(square_at(view.min), square_at(view.max));
        let focus = self.cursor.map_or(square_at(view.center()), |(x, y)| (x / SQUARE, y / SQUARE));
        let mut order: Vec<_> = shown.spots().collect();
        order.sort_by_key(|&(x, y)| (x - focus.0).abs() + (y - focus.1).abs());
        if squares.len() > MAX_SQUARES {
            squares.retain(|&square, _| shown.contains(square));
        }

        let (egui, began) = (pen.painter.ctx(), Instant::now());
        for square in order {
            let (left, top) = (square.0 * SQUARE, square.1 * SQUARE);
            let cells = Region {
                left,
                top,
                right: columns.min(left + SQUARE),
                bottom: rows.min(top + SQUARE),
            };
            let is_stale = squares.get(&square).is_none_or(|square| !square.2);
            if is_stale && began.elapsed() < TIME_A_FRAME {
                let window = Rect::new(
                    left * tile,
                    top * tile,
                    (cells.right - left) * tile,
                    (cells.bottom - top) * tile,
                );
                squares.insert(square, (theme::texture(egui, &viewport.draw(window)), cells, true));
            } else if is_stale {
                egui.request_repaint();
            }
            if let Some((texture, cells, _)) = squares.get(&square) {
                pen.painter.image(
                    texture.id(),
                    pen.rect(cells.area()),
                    WHOLE_TEXTURE,
                    Color32::WHITE,
                );
            }
        }
    }
}
