//! The player, their ghost, and the way ahead.

use crate::colour::{WHITE, scale_alpha, with_alpha};
use crate::geometry::Pixel;
use crate::graphics::noise::hash;
use crate::platform::draw::level_art::is_player_in;
use crate::platform::draw::renderer::Renderer;
use crate::platform::model::{Trigger, carries, move_named, slide};
use crate::platform::screen::TILE;
use crate::platform::sprites::{COURIER, ICE, SHADE, SUNBEAM, StyledSprite};
use crate::{Canvas, Colour, Rect, palette};
use levelproof_formats::art;
use levelproof_platform::{Level, State};

const CELL: i32 = 24;
/// The height of the collider that the art is drawn for.
const HEIGHT: i32 = 19;
/// The glow of the charge that the player carries.
const LAMP: Colour = [0x48, 0xc0, 0xe0, 255];
/// How many ticks of a route are shown.
const ROUTE_TICKS: usize = 210;

/// A column and a row of the sheet.
pub(crate) type PlayerFrame = (i32, i32);

const JUMP: PlayerFrame = (0, 2);
const FALL: PlayerFrame = (1, 2);
const DASH: PlayerFrame = (2, 2);
const LAND: PlayerFrame = (3, 2);
const APEX: PlayerFrame = (4, 2);
pub(crate) const CHEER: PlayerFrame = (5, 2);
pub(crate) const SAG: PlayerFrame = (0, 3);
pub(crate) const KNEEL: PlayerFrame = (1, 3);
pub(crate) const STRUCK: PlayerFrame = (2, 3);
const CLIMB: PlayerFrame = (3, 3);
/// Against a wall on the right.
const SLIDE: PlayerFrame = (0, 4);
const DASH_UP: PlayerFrame = (1, 4);
const DASH_DOWN: PlayerFrame = (2, 4);

/// The pose of a dash, which may be aimed.
pub(crate) fn dash_pose(level: &Level, [before, now]: [State; 2]) -> PlayerFrame {
    let ((left, top), (x, y)) = (before.position(), now.position());
    // Along a slope it is still a level dash.
    let is_aimed = !now.is_grounded() && move_named(level, &now, "aimed_dash").is_some();
    match y - top {
        down if !is_aimed || 2 * down.abs() <= (x - left).abs() => DASH,
        ..0 => DASH_UP,
        _ => DASH_DOWN,
    }
}

/// Whether the player went along the ground, and was not just carried.
pub(crate) fn is_running(level: &Level, [before, now]: [State; 2]) -> bool {
    let (moved, soles) = (now.position().0 - before.position().0, level.body(&before).grown(0, 1));
    let is_idle = now.held().direction() == 0 && move_named(level, &now, "auto_run").is_none();
    if is_idle && (0..level.blueprint().pieces.len()).any(|index| carries(level, index, &now)) {
        return false;
    }
    let carries = |platform: &levelproof_platform::Platform| {
        let [from, to] = [before, now].map(|state| platform.area_at(state.clock()));
        to.left - from.left == moved && from.overlaps(soles)
    };
    now.is_grounded() && moved != 0 && !level.blueprint().platforms.iter().any(carries)
}

/// Where a stride crosses a line of a grid. Marks that are put there stay still as a route is used
/// up.
fn milestone(from: Pixel, to: Pixel) -> Option<Pixel> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let (start, end) = if across.abs() >= down.abs() { (from.0, to.0) } else { (from.1, to.1) };
    let line = start.max(end).div_euclid(TILE) * TILE;
    let along = |length: i32| length * (line - start) / (end - start);
    // A longer stride is a respawn.
    (line > start.min(end) && (end - start).abs() < 3 * TILE)
        .then(|| (from.0 + along(across), from.1 + along(down)))
}

impl<'a> Renderer<'a> {
    fn pose(&self, states @ [before, now]: [State; 2]) -> PlayerFrame {
        let (ticks, hang) = (self.timeline.now, 4 * self.level.movement(&now).gravity);
        match now.velocity_y() {
            _ if now.is_dashing() || before.is_dashing() => dash_pose(self.level, states),
            _ if slide(self.level, &now).is_some() => SLIDE,
            _ if now.is_climbing() => {
                (CLIMB.0 + (self.view.length(now.position().1).div_euclid(TILE) & 1), CLIMB.1)
            }
            _ if is_running(self.level, states) => ((ticks / 4 % 6) as i32, 1),
            // A player who has just spawned is not yet grounded.
            0 if now.is_grounded() || before == now => ((ticks / 15 % 4) as i32, 0),
            speed if speed < -hang => JUMP,
            speed if speed > hang => FALL,
            _ => APEX,
        }
    }

    /// The nearest to the player's pose that a level's own player may have.
    pub(crate) fn own_pose(&self) -> art::Pose {
        match self.pose(self.states) {
            (_, 0) => art::Pose::Idle,
            (_, 1) | DASH => art::Pose::Run,
            FALL | SLIDE | DASH_DOWN => art::Pose::Fall,
            _ => art::Pose::Jump,
        }
    }

    /// A level's own player has only one pose here.
    pub(crate) fn figure(&self, (column, row): PlayerFrame, faces_left: bool) -> StyledSprite<'a> {
        let is_standing = |role| is_player_in(art::Pose::Idle, role);
        let own = self
            .cache
            .portrait
            .get_or_init(|| self.painter()?.portrait(self.view.tiles(1), is_standing));
        if let Some((portrait, sunk)) = own {
            return StyledSprite::new(portrait, portrait.bounds(), 1)
                .sunk(*sunk)
                .flipped(faces_left);
        }
        // Resizing spoils pixel art, so it is only for a collider of quite another size.
        let height = self.view.length(self.blueprint().movement.height) / self.view.zoom;
        let side = match (height - HEIGHT).abs() {
            ..=4 => CELL,
            _ => (CELL * height / HEIGHT).clamp(6, 240),
        } * self.view.zoom;
        let cell = Rect::new(column * CELL, row * CELL, CELL, CELL);
        StyledSprite::new(&COURIER, cell, 1).sized(side, side).flipped(faces_left)
    }

    /// Whether the charge is under a quarter.
    pub(crate) fn is_low(&self) -> bool {
        let charge = self.level.movement(self.state()).charge;
        charge.is_some_and(|charge| self.state().charge() < charge.full / 4)
    }

    pub(crate) fn draw_player(&self, canvas: &mut Canvas) {
        if self.has_own_player() {
            return self.draw_own_player(canvas);
        }
        let (state, zoom) = (self.state(), self.view.zoom);
        let pose = match self.pose(self.states) {
            (_, 0) if self.age(Trigger::Landed) < 7.0 => LAND,
            pose => pose,
        };
        let is_failing = self.is_low() && !state.is_lit();
        let gutters = self.options.reduced_motion || hash(self.timeline.now as i32 / 4, 0) % 5 < 2;
        let (tint, glow) = match state.is_lit() {
            true => (with_alpha(SUNBEAM, 16), with_alpha(WHITE, 50)),
            false if is_failing && gutters => (with_alpha(SHADE, 140), with_alpha(LAMP, 24)),
            false => (with_alpha(SHADE, 30), with_alpha(LAMP, 70)),
        };
        let mut figure = self.figure(pose, state.faces_left());
        if !self.is_still {
            canvas.halo(
                self.player_centre(self.states),
                if is_failing { 18 } else { 30 },
                zoom,
                glow,
            );
            let arrived = self.age(Trigger::Respawned).min(self.age(Trigger::Teleported));
            let arriving = scale_alpha(ICE, 1.0 - arrived / 18.0);
            figure = figure.tinted(if arriving[3] > 0 { arriving } else { tint });
        }
        let (x, y) = self.feet(self.states);
        figure.stand(canvas, (x, y + self.footing_drop(state)));
    }

    pub(crate) fn draw_ghost(&self, canvas: &mut Canvas) {
        let Some([before, now]) = self.options.ghost else { return };
        // It does not fly back to its checkpoint.
        let near =
            self.level.body(&before).grown(2 * self.blueprint().tile, 2 * self.blueprint().tile);
        let states = [if near.overlaps(self.level.body(&now)) { before } else { now }, now];
        let figure = self.figure(self.pose(states), now.faces_left());
        figure
            .tinted(with_alpha([0x7a, 0xb8, 0xff, 255], 130))
            .with_opacity(135)
            .stand(canvas, self.feet(states));
    }

    /// Dots where the route runs and jumps, and arrowheads where it dashes.
    pub(crate) fn draw_route(&self, canvas: &mut Canvas) {
        let (view, route) = (self.view, self.options.route);
        let route = &route[..route.len().min(ROUTE_TICKS)];
        // From the far end, so that nearer marks lie on top.
        for (tick, pair) in route.windows(2).enumerate().rev() {
            let [from, to] = [0, 1].map(|end| view.pixel(self.level.body(&pair[end]).centre()));
            let Some(mark) = milestone(view.on_map(from), view.on_map(to)) else { continue };
            let ((x, y), state) = (view.shown(mark), pair[1]);
            let strength = 1.6 * (1.0 - tick as f32 / ROUTE_TICKS as f32);
            let outline = scale_alpha(palette::INK, strength);
            if state.is_dashing() {
                let back = x + if state.faces_left() { 7 } else { -7 };
                for (width, colour) in [(7, outline), (3, scale_alpha(ICE, strength))] {
                    canvas.stroke((back, y - 7), (x, y), width, colour);
                    canvas.stroke((back, y + 7), (x, y), width, colour);
                }
            } else {
                canvas.ring((x, y), [3.0, 5.0], 1, outline);
                canvas.ring((x, y), [0.0, 3.0], 1, scale_alpha(WHITE, strength));
            }
        }
    }
}
