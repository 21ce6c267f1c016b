//! A push level in its own art, with ours for whatever has no picture.

use super::sprites;
use super::terrain::Terrain;
use crate::level_art::{ArtPainter, ArtView, Transform};
use crate::sheets::{CELL, NPCS, PIECES};
use crate::{Canvas, Rect, palette};
use levelproof_formats::Theme;
use levelproof_formats::art::{Art, PlayElement, Role};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// A column and a row, of cells or of pixels.
type Point = (i32, i32);

/// Something that play changes, as it now is.
#[derive(Clone, Copy)]
pub(crate) struct BoardPiece {
    pub(crate) subject: PlayElement,
    pub(crate) cell: Point,
    /// In pixels, while it slides into that cell.
    pub(crate) lag: Point,
}

/// A level at one moment.
pub(crate) struct BoardSnapshot<'a> {
    pub(crate) terrain: &'a Terrain,
    pub(crate) theme: Theme,
    /// From the ground up.
    pub(crate) pieces: Vec<BoardPiece>,
    /// The top left pixel of the player, from the map's corner.
    pub(crate) player: Option<Point>,
    pub(crate) faces_left: bool,
    pub(crate) milliseconds: Option<u64>,
}

/// A crate or an enemy, which the simulation does not tell from the others.
#[derive(Clone, Copy)]
struct Mover {
    subject: PlayElement,
    /// The cell that its picture is placed in, if it has one.
    home: Option<[u32; 2]>,
    /// Where it was last seen.
    cell: Point,
}

/// Draws a puzzle in its own art, and remembers which picture belongs to which crate or enemy.
#[derive(Clone)]
pub(crate) struct BoardArt {
    painter: Arc<ArtPainter>,
    movers: Vec<Mover>,
}

fn moves(subject: PlayElement) -> bool {
    Role::Cell(subject, [0; 2]).may_move()
}

/// Its column and row in `pieces.png`.
fn our_sprite(subject: PlayElement) -> Option<Point> {
    Some(match subject {
        PlayElement::Hazard => sprites::SPIKES,
        PlayElement::LoweredTrap => sprites::LOWERED_TRAP,
        PlayElement::RaisedTrap => sprites::RAISED_TRAP,
        PlayElement::Target => sprites::TARGET,
        PlayElement::Key => sprites::KEY,
        PlayElement::Lock => sprites::LOCK,
        PlayElement::Crate => sprites::CRATE,
        PlayElement::Enemy => sprites::ENEMY,
        _ => return None,
    })
}

impl BoardArt {
    pub(crate) fn new(art: &Arc<Art>) -> Self {
        let mut seen = HashSet::new();
        let mover = |role| match role {
            Role::Cell(subject, home @ [x, y]) if moves(subject) && seen.insert(role) => {
                Some(Mover { subject, home: Some(home), cell: (x as i32, y as i32) })
            }
            _ => None,
        };
        let movers =
            art.placements.iter().map(|placement| placement.role).filter_map(mover).collect();
        Self { painter: Arc::new(ArtPainter::new(art)), movers }
    }

    pub(crate) fn has_player(&self) -> bool {
        self.painter.has_player()
    }

    /// Keeps each picture with its own crate or enemy. One that is in a new cell is taken to be the
    /// nearest of those that have left theirs.
    pub(crate) fn follow(&mut self, pieces: &[BoardPiece]) {
        let movers = pieces.iter().filter(|piece| moves(piece.subject));
        let mut unclaimed: HashSet<_> = movers.clone().map(|it| (it.subject, it.cell)).collect();
        let has_left = |&index: &usize| {
            !unclaimed.remove(&(self.movers[index].subject, self.movers[index].cell))
        };
        let mut left: Vec<_> = (0..self.movers.len()).filter(has_left).collect();
        for &BoardPiece { subject, cell, .. } in
            movers.filter(|it| unclaimed.contains(&(it.subject, it.cell)))
        {
            let alike = (0..left.len()).filter(|&it| self.movers[left[it]].subject == subject);
            let distance = |&it: &usize| {
                let from = self.movers[left[it]].cell;
                u64::from(from.0.abs_diff(cell.0)) + u64::from(from.1.abs_diff(cell.1))
            };
            match alike.min_by_key(distance) {
                Some(nearest) => self.movers[left.remove(nearest)].cell = cell,
                None => self.movers.push(Mover { subject, home: None, cell }),
            }
        }
    }

    /// The cell of each piece's picture. A trap that has switched borrows another's.
    fn homes(&self, pieces: &[BoardPiece]) -> Vec<Option<[u32; 2]>> {
        let of_movers: HashMap<_, _> =
            self.movers.iter().rev().map(|it| ((it.subject, it.cell), it.home)).collect();
        let model = |wanted: PlayElement| {
            self.painter.art.placements.iter().find_map(|placement| match placement.role {
                Role::Cell(subject, home) if subject == wanted => Some(home),
                _ => None,
            })
        };
        let mut models = HashMap::new();
        let home = |&BoardPiece { subject, cell, .. }: &BoardPiece| {
            let own = [cell.0 as u32, cell.1 as u32];
            match subject {
                _ if moves(subject) => of_movers.get(&(subject, cell)).copied().flatten(),
                _ if self.painter.has(Role::Cell(subject, own)) => Some(own),
                PlayElement::RaisedTrap | PlayElement::LoweredTrap => {
                    *models.entry(subject).or_insert_with(|| model(subject))
                }
                _ => None,
            }
        };
        pieces.iter().map(home).collect()
    }

    /// How each role is drawn, and the pieces that have no picture.
    fn transforms(
        &self,
        snapshot: &BoardSnapshot,
    ) -> (HashMap<Role, Vec<Transform>>, Vec<BoardPiece>) {
        let (mut changes, mut bare) = (HashMap::<_, Vec<_>>::new(), Vec::new());
        changes.insert(Role::Scenery, vec![Transform::default()]);
        if let Some((x, y)) = snapshot.player {
            let mirror = snapshot.faces_left.then_some(0.0);
            let change = Transform { shift: (x + CELL / 2, y + CELL), mirror, fade: 0 };
            changes.insert(Role::Player(None), vec![change]);
        }
        for (&piece, home) in snapshot.pieces.iter().zip(self.homes(&snapshot.pieces)) {
            let Some(home @ [column, row]) = home else {
                bare.push(piece);
                continue;
            };
            let shift = |cell: i32, home: u32, lag: i32| {
                cell.wrapping_sub_unsigned(home).wrapping_mul(CELL) + lag
            };
            let shift =
                (shift(piece.cell.0, column, piece.lag.0), shift(piece.cell.1, row, piece.lag.1));
            let change = Transform { shift, ..Transform::default() };
            changes.entry(Role::Cell(piece.subject, home)).or_default().push(change);
        }
        (changes, bare)
    }

    /// The level's colour, or else our floor.
    fn draw_backdrop(&self, canvas: &mut Canvas, snapshot: &BoardSnapshot, window: Rect) {
        canvas.fill(canvas.bounds(), palette::INK);
        if let Some(colour) = self.painter.art.background {
            return canvas.fill(canvas.bounds(), colour);
        }
        for row in window.y.div_euclid(CELL)..=window.bottom() / CELL {
            for column in window.x.div_euclid(CELL)..=window.right() / CELL {
                if !snapshot.terrain.is_wall(column, row) {
                    let at = (column * CELL - window.x, row * CELL - window.y);
                    snapshot.terrain.draw_cell(canvas, (column, row), at);
                }
            }
        }
    }

    /// Covers the canvas, but leaves out a player who has no picture. `window` is in pixels from
    /// the map's corner.
    pub(crate) fn draw(&self, canvas: &mut Canvas, snapshot: &BoardSnapshot, window: Rect) {
        let (painter, (changes, bare)) = (&self.painter, self.transforms(snapshot));
        let art_view =
            ArtView { cell: CELL, window, milliseconds: snapshot.milliseconds, detail: 1 };
        let of_role = |role| changes.get(&role).into_iter().flatten().copied();
        let pixel = |(column, row): Point| (column * CELL - window.x, row * CELL - window.y);
        let draw_pieces = |canvas: &mut Canvas, movers: bool| {
            for piece in bare.iter().filter(|piece| moves(piece.subject) == movers) {
                let (x, y) = pixel(piece.cell);
                let at = (x + piece.lag.0, y + piece.lag.1);
                our_sprite(piece.subject).into_iter().for_each(|it| canvas.sprite(&PIECES, it, at));
            }
        };
        let placements = &painter.art.placements;
        let ground =
            placements.iter().position(|it| it.role.may_move()).unwrap_or(placements.len());

        self.draw_backdrop(canvas, snapshot, window);
        painter.draw(canvas, art_view, 0..ground, of_role);
        for (subject, bounds) in painter.bare_in(painter.seen_by(art_view)) {
            let index = |edge: f32, axis: usize| (edge / painter.art.cell[axis]).round() as i32;
            let cell = (index(bounds.left, 0), index(bounds.top, 1));
            match (subject, our_sprite(subject)) {
                (PlayElement::Npc, _) => {
                    canvas.sprite(&NPCS, (0, snapshot.theme as i32), pixel(cell))
                }
                (_, Some(sprite)) => canvas.sprite(&PIECES, sprite, pixel(cell)),
                (_, None) => snapshot.terrain.draw_cell(canvas, cell, pixel(cell)),
            }
        }
        draw_pieces(canvas, false);
        painter.draw(canvas, art_view, ground..placements.len(), of_role);
        draw_pieces(canvas, true);
    }

    /// Gives back the detail of the art to a drawing of `window` that has been enlarged, and lies
    /// at the top left of `picture`.
    pub(crate) fn refine(
        &self,
        picture: &mut Canvas,
        snapshot: &BoardSnapshot,
        window: Rect,
        zoom: i32,
    ) {
        let (changes, _) = self.transforms(snapshot);
        let mut coarse = Canvas::new(window.width, window.height, palette::INK);
        self.draw_backdrop(&mut coarse, snapshot, window);
        let mut fine = coarse.enlarged(zoom);
        for (canvas, detail) in [(&mut coarse, 1), (&mut fine, zoom)] {
            let art_view = ArtView { cell: CELL, window, milliseconds: None, detail };
            let of_role = |role| changes.get(&role).into_iter().flatten().copied();
            self.painter.draw(canvas, art_view, 0..usize::MAX, of_role);
        }
        picture.refine(&coarse, &fine, (0, 0));
    }
}
