//! The level's art, kept in square chunks. Those nearest the cursor are redrawn first, and the rest over
//! the next frames, so that a stroke never waits for a large level.

use super::pen::{Pen, WHOLE_TEXTURE};
use crate::level_editor::LevelEditor;
use crate::theme;
use egui::{Color32, TextureHandle};
use levelproof_design::counted;
use levelproof_editor_core::{Coord, Region};
use levelproof_formats::Problem;
use levelproof_formats::art::Art;
use levelproof_playtest::Figures;
use levelproof_push::Direction;
use levelproof_render::{Heat, Rect, Viewport};
use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// In tiles.
const CHUNK_SIDE: i32 = 16;
/// The time that one frame may spend on drawing chunks.
const FRAME_BUDGET: Duration = Duration::from_millis(8);
const MAX_CHUNKS: usize = 400;

/// All that the art depends on.
#[derive(PartialEq)]
struct ArtKey {
    revision: u64,
    /// The moves of a puzzle that lead to the board which is shown.
    moves: Vec<Direction>,
    shows_cones: bool,
    shows_own_art: bool,
    heat: Option<Vec<[usize; 3]>>,
}

/// A square of the level's art, as it was last drawn.
struct Chunk {
    texture: TextureHandle,
    cells: Region,
    is_stale: bool,
}

#[derive(Default)]
pub struct ArtCache {
    viewport: Option<(Viewport, ArtKey)>,
    chunks: HashMap<Coord, Chunk>,
    own: OwnArt,
}

/// The level's own art, as of a revision.
#[derive(Default)]
struct OwnArt {
    revision: Option<u64>,
    art: Option<Arc<Art>>,
    warning: Option<Problem>,
}

impl ArtCache {
    pub fn has_art(&self) -> bool {
        self.own.art.is_some()
    }
}

impl LevelEditor {
    fn heat(&self) -> Option<Heat> {
        let study = self.prover.as_ref()?.playtests.as_ref()?.value.as_ref().ok()?;
        let figures: &Figures = study.unassisted.as_ref().or(study.assisted.as_ref())?;
        Some(self.kind().heat(self.overlays.heatmap()?, figures))
    }

    /// Says what the heatmap shows, or why there is none.
    pub(super) fn caption_heat(&self, pen: &Pen) {
        let Some(prover) =
            self.prover.as_ref().filter(|_| self.overlays.setbacks || self.overlays.paths)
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
        if self.art.own.revision == revision {
            return;
        }
        let (art, warning) = self.workspace.art();
        if let Some(new) = warning.as_ref().filter(|_| warning != self.art.own.warning) {
            self.show_if_error(Err(format!("{}: {}.", new.file, new.cause)));
        }
        self.art.own = OwnArt { revision, art, warning };
    }

    pub(super) fn draw_art(&mut self, pen: &Pen) {
        self.read_art();
        let Some(look) = self.workspace.look() else { return };
        let heat = self.heat();
        let key = ArtKey {
            revision: self.workspace.revision(),
            moves: self.playback.inputs_shown().to_vec(),
            shows_cones: self.overlays.cones,
            shows_own_art: self.overlays.art,
            heat: heat.as_ref().map(|heat| heat.spots.clone()),
        };
        if self.art.viewport.as_ref().is_none_or(|(_, old)| *old != key) {
            let shown = self.kind().scrubbed_look(self).unwrap_or_else(|| look.clone());
            let own_art = self.art.own.art.as_ref().filter(|_| key.shows_own_art);
            let mut viewport = Viewport::new(shown).with_art(own_art);
            viewport.shows_cones = key.shows_cones;
            viewport.heat = heat;
            self.art.viewport = Some((viewport, key));
            self.art.chunks.values_mut().for_each(|chunk| chunk.is_stale = true);
        }
        let ArtCache { viewport: Some((viewport, _)), chunks, .. } = &mut self.art else { return };

        let (view, (columns, rows)) = (pen.camera.view(), look.size());
        let (columns, rows, tile) = (columns as i32, rows as i32, viewport.side());
        let chunk_at = |place: egui::Pos2| {
            (
                (place.x as i32).clamp(0, columns - 1) / CHUNK_SIDE,
                (place.y as i32).clamp(0, rows - 1) / CHUNK_SIDE,
            )
        };
        let shown = Region::between(chunk_at(view.min), chunk_at(view.max));
        let focus =
            self.cursor.map_or(chunk_at(view.center()), |(x, y)| (x / CHUNK_SIDE, y / CHUNK_SIDE));
        let mut order: Vec<_> = shown.coords().collect();
        order.sort_by_key(|&(x, y)| (x - focus.0).abs() + (y - focus.1).abs());
        if chunks.len() > MAX_CHUNKS {
            chunks.retain(|&chunk, _| shown.contains(chunk));
        }

        let (egui, began) = (pen.painter.ctx(), Instant::now());
        for chunk in order {
            let (left, top) = (chunk.0 * CHUNK_SIDE, chunk.1 * CHUNK_SIDE);
            let cells = Region {
                left,
                top,
                right: columns.min(left + CHUNK_SIDE),
                bottom: rows.min(top + CHUNK_SIDE),
            };
            let is_stale = chunks.get(&chunk).is_none_or(|chunk| chunk.is_stale);
            if is_stale && began.elapsed() < FRAME_BUDGET {
                let window = Rect::new(
                    left * tile,
                    top * tile,
                    (cells.right - left) * tile,
                    (cells.bottom - top) * tile,
                );
                let texture = theme::texture(egui, &viewport.draw(window));
                chunks.insert(chunk, Chunk { texture, cells, is_stale: false });
            } else if is_stale {
                egui.request_repaint();
            }
            if let Some(Chunk { texture, cells, .. }) = chunks.get(&chunk) {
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
