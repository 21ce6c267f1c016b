//! A push level in motion. Times are in milliseconds on the caller's clock. Drawn with no time, it
//! is still: nothing slides, shakes or idles.

use super::board_art::{BoardArt, BoardPiece, BoardSnapshot};
use super::sprites;
use super::terrain::Terrain;
use crate::sheets::{CELL, HERO, NPCS, PIECES};
use crate::{Canvas, Colour, Rect, palette};
use levelproof_formats::art::{Art, PlayElement};
use levelproof_formats::{Entry, Theme};
use levelproof_push::{Action, ActionKind, Cell, Direction, Goal, Piece, Play, Spikes, Thing};
use std::sync::Arc;

/// How long a step or push takes.
pub(crate) const STEP_TIME: u64 = 130;
const IDLE_FRAME_TIME: u64 = 200;
const EFFECT_FRAME_TIME: u64 = 60;

/// Frames in a row of `pieces.png` that play once.
#[derive(Clone, Copy)]
struct Clip {
    first_column: i32,
    row: i32,
    frames: u64,
}

const OPENING: Clip = Clip { first_column: 4, row: 0, frames: 4 };
const POP: Clip = Clip { first_column: 0, row: 2, frames: 6 };
const SPARKLE: Clip = Clip { first_column: 4, row: 3, frames: 4 };
const DUST: Clip = Clip { first_column: 4, row: 4, frames: 4 };

type Point = (i32, i32);

/// A clip that is playing on a cell.
#[derive(Clone)]
struct Effect {
    clip: Clip,
    cell: Point,
    starts: u64,
}

impl Effect {
    fn ends(&self) -> u64 {
        self.starts + self.clip.frames * EFFECT_FRAME_TIME
    }
}

/// The action that is being animated.
#[derive(Clone, Copy)]
struct Motion {
    action: Action,
    from: Point,
    starts: u64,
}

/// Draws a [`Play`], and animates each action that it is told of.
#[derive(Clone)]
pub struct PushScene {
    terrain: Terrain,
    theme: Theme,
    art: Option<BoardArt>,
    play: Play,
    facing: Direction,
    motion: Option<Motion>,
    effects: Vec<Effect>,
    /// An arrow to show beside the player.
    pub hint: Option<Direction>,
}

fn point(at: Cell) -> Point {
    (at.column as i32, at.row as i32)
}

fn along((x, y): Point, direction: Direction, distance: i32) -> Point {
    let (across, down) = direction.offset();
    (x + across * distance, y + down * distance)
}

impl PushScene {
    /// Shows a play at rest.
    pub fn new(play: Play, theme: Theme) -> Self {
        let terrain = Terrain::new(play.level(), theme);
        Self {
            terrain,
            theme,
            art: None,
            play,
            facing: Direction::Down,
            motion: None,
            effects: Vec::new(),
            hint: None,
        }
    }

    /// Shows it in a level's own art, if it has any.
    #[must_use]
    pub fn with_art(mut self, art: Option<&Arc<Art>>) -> Self {
        self.art = art.map(BoardArt::new);
        self.follow_pieces();
        self
    }

    /// A level before the first move. With art of its own, its whole map is in view.
    pub(crate) fn of(entry: &Entry) -> Self {
        let play = Play::new(entry.level.clone());
        let mut scene = Self::new(play, entry.game.settings.theme).with_art(entry.art.as_ref());
        if scene.art.is_some() {
            let (columns, rows) = (entry.level.width() as i32, entry.level.height() as i32);
            scene.terrain.extent = Rect::new(0, 0, columns, rows).inset(1, 1);
        }
        scene
    }

    /// All that play changes, but the player.
    fn pieces(&self, now: Option<u64>) -> Vec<BoardPiece> {
        let (play, level) = (&self.play, self.play.level());
        let ground = level.positions().flat_map(|at| {
            let trap = match play.spikes_at(at) {
                Some(Spikes::Raised) => Some(PlayElement::RaisedTrap),
                Some(Spikes::Lowered) => Some(PlayElement::LoweredTrap),
                _ => None,
            };
            let key = (level.holds(at, Thing::Key) && !play.has_key()).then_some(PlayElement::Key);
            trap.into_iter().chain(key).map(move |subject| BoardPiece {
                subject,
                cell: point(at),
                lag: (0, 0),
            })
        });
        let piece = |(at, piece)| {
            let subject = match piece {
                Piece::Crate => PlayElement::Crate,
                Piece::Enemy => PlayElement::Enemy,
                Piece::Lock => PlayElement::Lock,
            };
            BoardPiece { subject, cell: point(at), lag: self.lag(at, now).0 }
        };
        ground.chain(play.pieces().map(piece)).collect()
    }

    fn follow_pieces(&mut self) {
        if let Some(mut art) = self.art.take() {
            art.follow(&self.pieces(None));
            self.art = Some(art);
        }
    }

    fn snapshot(&self, now: Option<u64>) -> BoardSnapshot<'_> {
        BoardSnapshot {
            terrain: &self.terrain,
            theme: self.theme,
            pieces: self.pieces(now),
            player: Some(self.player_pixel(now)),
            faces_left: self.facing == Direction::Left,
            milliseconds: now,
        }
    }

    /// Enlarges a picture that has at its top left the part `window` of a still drawing of the
    /// scene, which was made on a canvas of the size of `view`.
    pub(crate) fn enlarge(&self, picture: &Canvas, view: Rect, window: Rect, zoom: i32) -> Canvas {
        let (mut large, (left, top)) = (picture.enlarged(zoom), self.origin(view, None));
        if let Some(art) = &self.art {
            let window = Rect { x: window.x - left, y: window.y - top, ..window };
            art.refine(&mut large, &self.snapshot(None), window, zoom);
        }
        large
    }

    /// The smallest canvas that shows the whole level.
    pub fn snug_size(&self) -> (i32, i32) {
        self.terrain.snug_size()
    }

    /// Shows another position of the same level at once.
    pub fn jump_to(&mut self, play: Play) {
        (self.play, self.motion, self.hint) = (play, None, None);
        self.effects.clear();
        self.follow_pieces();
    }

    /// Turns the player without moving them.
    pub fn face(&mut self, direction: Direction) {
        self.facing = direction;
    }

    /// Animates the action that leads from the position shown to `after`. An animation that is
    /// still running is cut short, so the picture never lags behind the inputs.
    pub fn act(&mut self, action: Action, after: Play, now: u64) {
        let before = std::mem::replace(&mut self.play, after);
        self.follow_pieces();
        let from = point(before.player());
        let ahead = |distance| along(from, action.direction, distance);
        (self.facing, self.hint) = (action.direction, None);
        self.effects.retain(|effect| effect.ends() > now);
        self.motion = Some(Motion { action, from, starts: now });

        let mut add =
            |clip, cell, delay| self.effects.push(Effect { clip, cell, starts: now + delay });
        match action.kind {
            ActionKind::Push(Piece::Crate) => add(DUST, ahead(1), 0),
            ActionKind::Unlock => add(OPENING, ahead(1), 0),
            _ => {}
        }
        if action.took_key {
            add(SPARKLE, ahead(1), STEP_TIME / 2);
        }
        for (at, piece) in before.pieces() {
            let pushed = matches!(action.kind, ActionKind::Push(_)) && point(at) == ahead(1);
            let ends_at = if pushed {
                before.level().neighbour(at, action.direction).unwrap_or(at)
            } else {
                at
            };
            if piece == Piece::Enemy && self.play.piece_at(ends_at) != Some(piece) {
                add(POP, point(ends_at), 0);
            } else if pushed
                && piece == Piece::Crate
                && before.level().holds(ends_at, Thing::Target)
            {
                add(SPARKLE, point(ends_at), STEP_TIME);
            }
        }
    }

    /// When the picture next differs from the one at `now`, if it ever does.
    pub fn next_change(&self, now: Option<u64>) -> Option<u64> {
        let time = now?;
        let is_moving =
            self.motion_at(now).is_some() || self.effects.iter().any(|effect| effect.ends() > time);
        Some(if is_moving { time + 1 } else { (time / IDLE_FRAME_TIME + 1) * IDLE_FRAME_TIME })
    }

    /// The running motion, and how many pixels of a cell it has covered.
    fn motion_at(&self, now: Option<u64>) -> Option<(Motion, i32)> {
        let motion = self.motion?;
        let elapsed = now?.saturating_sub(motion.starts);
        (elapsed < STEP_TIME).then(|| (motion, (elapsed * CELL as u64 / STEP_TIME) as i32))
    }

    fn player_pixel(&self, now: Option<u64>) -> Point {
        let (column, row) = point(self.play.player());
        let home = (column * CELL, row * CELL);
        match self.motion_at(now) {
            Some((motion, done)) if motion.from != (column, row) => {
                along(home, motion.action.direction, done - CELL)
            }
            _ => home,
        }
    }

    /// Where on a canvas the map's top left lies: centred if the level fits, else following the
    /// player.
    pub(crate) fn origin(&self, view: Rect, now: Option<u64>) -> Point {
        let place = |view: i32, first: i32, cells: i32, player: i32| {
            let (start, length) = (first * CELL, cells * CELL);
            if length <= view {
                (view - length) / 2 - start
            } else {
                ((view - CELL) / 2 - player).clamp(view - start - length - CELL, CELL - start)
            }
        };
        let (extent, player) = (self.terrain.extent, self.player_pixel(now));
        (
            place(view.width, extent.x, extent.width, player.0),
            place(view.height, extent.y, extent.height, player.1),
        )
    }

    /// How many columns and rows from the player a pixel of a canvas of this size is.
    pub fn cells_from_player(
        &self,
        view: Rect,
        (x, y): (i32, i32),
        now: Option<u64>,
    ) -> (i32, i32) {
        let (origin, player) = (self.origin(view, now), point(self.play.player()));
        ((x - origin.0).div_euclid(CELL) - player.0, (y - origin.1).div_euclid(CELL) - player.1)
    }

    /// Covers the whole canvas.
    pub fn draw(&self, canvas: &mut Canvas, now: Option<u64>) {
        let view = canvas.bounds();
        let origin = self.origin(view, now);
        let pixel = |(column, row): Point| (origin.0 + column * CELL, origin.1 + row * CELL);
        match &self.art {
            Some(art) => {
                art.draw(canvas, &self.snapshot(now), Rect { x: -origin.0, y: -origin.1, ..view })
            }
            None => self.draw_board(canvas, origin, now),
        }
        if !self.art.as_ref().is_some_and(BoardArt::has_player) {
            let (x, y) = self.player_pixel(now);
            self.draw_player(canvas, (origin.0 + x, origin.1 + y), now);
        }
        for effect in &self.effects {
            let Some(time) = now.filter(|time| (effect.starts..effect.ends()).contains(time))
            else {
                continue;
            };
            let frame = ((time - effect.starts) / EFFECT_FRAME_TIME) as i32;
            canvas.sprite(
                &PIECES,
                (effect.clip.first_column + frame, effect.clip.row),
                pixel(effect.cell),
            );
        }
        if let Some(direction) = self.hint {
            let at = along(
                pixel(point(self.play.player())),
                direction,
                CELL - 2 + self.idle_frame(now) % 2,
            );
            canvas.sprite(&PIECES, (direction as i32, 5), at);
        }
    }

    /// One cell as it stands, without the player.
    pub fn cell_picture(&self, at: Cell) -> Canvas {
        let mut canvas = Canvas::new(CELL, CELL, palette::INK);
        let (column, row) = point(at);
        let window = Rect::new(column * CELL, row * CELL, CELL, CELL);
        match &self.art {
            Some(art) => art.draw(
                &mut canvas,
                &BoardSnapshot { player: None, ..self.snapshot(None) },
                window,
            ),
            None => self.draw_board(&mut canvas, (-window.x, -window.y), None),
        }
        canvas
    }

    /// All but the player, in our art.
    fn draw_board(&self, canvas: &mut Canvas, origin: Point, now: Option<u64>) {
        let view = canvas.bounds();
        let pixel = |(column, row): Point| (origin.0 + column * CELL, origin.1 + row * CELL);
        let span = |origin: i32, length: i32| {
            (-origin).div_euclid(CELL)..=(length - origin - 1).div_euclid(CELL)
        };
        let cells = span(origin.1, view.height)
            .flat_map(|row| span(origin.0, view.width).map(move |column| (column, row)));
        cells.clone().for_each(|cell| self.terrain.draw_cell(canvas, cell, pixel(cell)));

        let in_map = |(column, row): Point| {
            Some(Cell { column: column.try_into().ok()?, row: row.try_into().ok()? })
        };
        let shown = cells.filter(|&cell| self.terrain.extent.contains(cell)).filter_map(in_map);
        shown.clone().for_each(|at| self.draw_ground(canvas, at, pixel(point(at)), now));
        shown.clone().for_each(|at| self.draw_occupant(canvas, at, pixel(point(at)), now));
    }

    /// How many pixels from its cell a piece is drawn, and how far it has slid if it is being
    /// pushed.
    fn lag(&self, at: Cell, now: Option<u64>) -> (Point, Option<i32>) {
        let Some((Motion { action, from, .. }, done)) = self.motion_at(now) else {
            return ((0, 0), None);
        };
        let is_ahead = |distance| point(at) == along(from, action.direction, distance);
        match action.kind {
            ActionKind::Push(_) if is_ahead(2) => {
                (along((0, 0), action.direction, done - CELL), Some(done))
            }
            ActionKind::Bump(_) if is_ahead(1) => {
                (along((0, 0), action.direction, done / 4 % 2), None)
            }
            _ => ((0, 0), None),
        }
    }

    /// The count of idle frames so far.
    fn idle_frame(&self, now: Option<u64>) -> i32 {
        now.map_or(0, |time| (time / IDLE_FRAME_TIME % 240) as i32)
    }

    /// An idle loop of three frames that now and then ends in the fourth, a blink.
    fn breathing(&self, now: Option<u64>, offset: i32) -> i32 {
        [0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2, 3][(self.idle_frame(now) + offset) as usize % 12]
    }

    fn draw_ground(&self, canvas: &mut Canvas, at: Cell, pixel: Point, now: Option<u64>) {
        let level = self.play.level();
        let is_switching = self.motion_at(now).is_some_and(|(_, done)| done < CELL / 2);
        let spikes = self.play.spikes_at(at).map(|spikes| match spikes {
            Spikes::Fixed => sprites::SPIKES,
            _ if is_switching => sprites::MOVING_TRAP,
            Spikes::Lowered => sprites::LOWERED_TRAP,
            Spikes::Raised => sprites::RAISED_TRAP,
        });
        let target = level.holds(at, Thing::Target).then_some(sprites::TARGET);
        let key = (level.holds(at, Thing::Key) && !self.play.has_key())
            .then(|| (self.idle_frame(now) % 4, 3));
        [spikes, target, key]
            .into_iter()
            .flatten()
            .for_each(|sprite| canvas.sprite(&PIECES, sprite, pixel));
    }

    fn draw_occupant(&self, canvas: &mut Canvas, at: Cell, pixel: Point, now: Option<u64>) {
        let level = self.play.level();
        if level.holds(at, Thing::Npc) {
            let column = if self.play.is_won() {
                4 + self.idle_frame(now) % 2
            } else {
                self.breathing(now, 4)
            };
            canvas.sprite(&PIECES, sprites::SHADOW, pixel);
            canvas.sprite(&NPCS, (column, self.theme as i32), pixel);
            if level.rules().goal == Goal::Npc
                && !self.play.is_won()
                && level.holds(Cell { row: at.row.wrapping_sub(1), ..at }, Thing::Wall)
            {
                canvas.sprite(
                    &PIECES,
                    sprites::GOAL_MARK,
                    (pixel.0, pixel.1 - CELL + 1 - self.idle_frame(now) / 2 % 2),
                );
            }
        }
        let Some(piece) = self.play.piece_at(at) else { return };
        let (lag, shoved) = self.lag(at, now);
        let pixel = (pixel.0 + lag.0, pixel.1 + lag.1);
        let sprite = match (piece, shoved) {
            (Piece::Crate, None) if level.holds(at, Thing::Target) => sprites::CRATE_ON_TARGET,
            (Piece::Crate, _) => sprites::CRATE,
            (Piece::Lock, _) => sprites::LOCK,
            (Piece::Enemy, Some(done)) => (4 + done * 2 / CELL, 1),
            (Piece::Enemy, None) => (
                (self.idle_frame(now) + (at.column + 2 * at.row) as i32 * i32::from(now.is_some()))
                    % 4,
                1,
            ),
        };
        if self.play.spikes_at(at).is_none() {
            canvas.sprite(&PIECES, sprites::SHADOW, pixel);
        }
        canvas.sprite(&PIECES, sprite, pixel);
    }

    fn draw_player(&self, canvas: &mut Canvas, mut pixel: Point, now: Option<u64>) {
        let row = match self.facing {
            Direction::Down => 0,
            Direction::Up => 1,
            Direction::Left => 2,
            Direction::Right => 3,
        };
        let mut is_hurt = false;
        let (column, row) = match self.motion_at(now) {
            Some((Motion { action, from, .. }, done)) => {
                is_hurt = action.stabbed && done >= CELL / 2;
                if from == point(self.play.player()) {
                    pixel = along(pixel, action.direction, done.min(CELL - done) / 2);
                }
                let stride = (self.play.moves() % 2 * 2) as i32 + done * 2 / CELL;
                (
                    if matches!(action.kind, ActionKind::Walk | ActionKind::Unlock) {
                        4 + stride
                    } else {
                        8 + i32::from(done > 3)
                    },
                    row,
                )
            }
            None if self.play.is_won() => (self.idle_frame(now) % 4, 4),
            None if self.play.moves_left() == Some(0) => (4 + self.idle_frame(now) % 4, 4),
            None => (self.breathing(now, 0), row),
        };
        canvas.sprite(&PIECES, sprites::SHADOW, pixel);
        let flash = |colour: Colour| if is_hurt { [255, 255, 255, colour[3]] } else { colour };
        canvas.blit_as(&HERO, Rect::new(column * CELL, row * CELL, CELL, CELL), pixel, flash);
    }
}
