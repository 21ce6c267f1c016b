//! Runs a controller's program in a tick, and carries out the actions that are the same in every
//! engine.

use crate::controller::{Action, Contacts};
use crate::geometry::Span;
use crate::sim::kernel::{Intent, Player, Tick, Var};
use crate::sim::moves::{climb, run};
use crate::terrain::{Blocker, Blockers, Footing, Side, Solid, TRIGGER};
use crate::{Area, Blueprint, Controller, Length, PlatformKind};

/// Where the player touches a kind of piece. What is solid is touched from just outside it.
pub(crate) fn touchable(blueprint: &Blueprint, kind: &str) -> Blockers {
    let pieces = blueprint.pieces.iter().filter(|piece| piece.kind.name == kind);
    let pieces = pieces.map(|it| it.area.grown(it.kind.is_solid.into(), it.kind.is_solid.into()));
    let ladders = blueprint.ladders.iter().filter(|_| kind == "ladder");
    let platforms = blueprint.platforms.iter().filter(|it| it.kind == PlatformKind::OneWay);
    let platforms = platforms.filter(|_| kind == "one-way").map(|platform| &platform.area);
    let with_top = |area: &Area| Area { top: area.top - 1, ..*area };
    let zone = |area| Blocker::sensor(Solid::block(area, &blueprint.movement));
    Blockers::new(pieces.chain(ladders.chain(platforms).map(with_top)).map(zone).collect())
}

impl<P: Player> Tick<'_, P> {
    /// Takes the place of running, jumping and gravity.
    #[inline(never)]
    pub(crate) fn run_controller(&mut self, controller: &Controller) {
        self.player.face(None);
        if !controller.climbs && !self.is_on_corner() && self.climb_for_controller() {
            return;
        }
        self.player.copy(Var::StartY, Var::Y);
        let (mut machine, mut answer) = (self.player.begin_script(self.level, controller), false);
        while let Some(action) =
            self.player.resume_script(self.level, controller, &mut machine, answer)
        {
            answer = self.act(action);
            self.mode().contacts.keep(controller.sensed);
        }
        self.recall_start();
    }

    /// A script that knows of no ladders is set aside on one. Gives whether the player climbs.
    #[inline(always)]
    fn climb_for_controller(&mut self) -> bool {
        climb::grab(self);
        if !self.mode().is_climbing {
            return false;
        }
        if self.player.wants(Intent::Jump) {
            self.launch(self.movement.jump_speed);
            return false;
        }
        run::run(self, None);
        if self.walk().is_some() {
            self.player.set(Var::VelocityX, 0);
        }
        climb::climb(self);
        let mode = self.mode();
        mode.coyote = 0;
        mode.contacts = if mode.is_grounded() { Contacts::FLOOR } else { Contacts::NONE };
        true
    }

    /// Pieces read `From` as the height that the feet have come from, and may put them back there.
    #[inline(always)]
    fn recall_start(&mut self) {
        if !self.level.has_listed_pieces || self.contents() & TRIGGER == 0 {
            return;
        }
        self.player.copy(Var::Target, Var::Y);
        self.player.copy(Var::Y, Var::StartY);
        let has_room = self.is_free();
        self.player.copy(Var::From, if has_room { Var::StartY } else { Var::Target });
        self.player.copy(Var::Y, Var::Target);
    }

    #[inline(always)]
    fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Slide { is_godot3, stops_on_slopes, has_margin, has_constant_speed } => {
                let stretch = has_constant_speed.then(|| self.stretch_on_slope()).flatten();
                stretch.into_iter().for_each(|factor| self.scale_run(factor));
                let has_met =
                    self.move_and_slide(is_godot3, stops_on_slopes, has_margin, stretch.is_some());
                stretch.into_iter().for_each(|factor| self.scale_run(1.0 / factor));
                let contacts = self.mode().contacts;
                self.leave_carrier(!contacts.has(Contacts::FLOOR) && !contacts.has_wall());
                has_met
            }
            // Only a slide goes round a corner. To any other move it is as the ground is.
            Action::ProbeY(distance) if self.is_on_corner() => {
                distance > 0 && self.mode().is_grounded()
            }
            Action::MoveY | Action::Separate if self.is_on_corner() => true,
            Action::MoveX => self.move_x(),
            Action::MoveY => self.move_y(),
            Action::Separate => self.move_and_separate(),
            Action::Sink(depth) => {
                let level = self.level;
                // Any less, and a slope or a rising platform would take the feet back.
                let least = 1 + level.step_height.max(level.top_piece_speed);
                let is_stopped = self.sink(depth.max(least).min(self.movement.height - 1));
                if !is_stopped {
                    self.mode().footing = Footing::Air;
                    self.mode().contacts.add(Contacts::DROPPING);
                }
                is_stopped
            }
            Action::ProbeX(distance) => self.probe(Var::X, distance),
            Action::ProbeY(distance) => self.probe(Var::Y, distance),
            Action::Touches(kind) => {
                let (zones, player) = (&self.level.touchables[usize::from(kind)], &mut self.player);
                zones.meeting(player.range(Var::X), player.range(Var::Y)).any(|zone| {
                    player.is_within(Var::X, zone.solid.span)
                        && player.is_within(Var::Y, zone.solid.heights)
                })
            }
            Action::WallAt(across, down) => self.is_wall_at(across, down),
            Action::Cast(ray) => self.cast_ray(ray),
            Action::Die => {
                self.is_killed_by_script = true;
                true
            }
        }
    }

    /// Moves by `MotionX`, following slopes. Gives whether a wall was in the way.
    fn move_x(&mut self) -> bool {
        self.walk_by_motion() && self.mode().contacts.has_wall()
    }

    /// Moves by `MotionX`. Gives whether a wall or the side of the map was in the way.
    #[inline(always)]
    pub(super) fn walk_by_motion(&mut self) -> bool {
        self.mode().contacts.clear(Contacts::WALLS);
        self.player.copy(Var::Move, Var::MotionX);
        let side = self.walk();
        self.note_wall(side);
        self.check_footing();
        side.is_some()
    }

    /// Moves by `MotionY`. Gives whether a floor or a ceiling was in the way.
    pub(super) fn move_y(&mut self) -> bool {
        self.mode().contacts.clear(Contacts::VERTICAL);
        if self.player.at_least(Var::MotionY, 1) {
            self.move_vertically(Var::MotionY, false)
        } else {
            !self.player.at_least(Var::MotionY, 0) && self.move_vertically(Var::MotionY, true)
        }
    }

    /// Moves up or down by a variable, and notes and gives whether something was in the way.
    #[inline(always)]
    pub(super) fn move_vertically(&mut self, by: Var, rises: bool) -> bool {
        let is_stopped = if rises { self.ascend(by) } else { self.descend(by) };
        if is_stopped {
            self.mode().contacts.add(if rises { Contacts::CEILING } else { Contacts::FLOOR });
        }
        is_stopped
    }

    #[inline(always)]
    pub(super) fn note_wall(&mut self, side: Option<Side>) {
        if let Some(side) = side.filter(|&side| !self.is_at_side_of_map(side)) {
            self.mode().contacts.add(if side == Side::Left {
                Contacts::LEFT
            } else {
                Contacts::RIGHT
            });
        }
    }

    /// The designer's game may have nothing there to jump off.
    fn is_at_side_of_map(&mut self, side: Side) -> bool {
        match side {
            Side::Left => !self.player.at_least(Var::X, 1),
            _ => self.player.at_least(Var::X, self.level.rightmost),
        }
    }

    /// A script hears only what its moves met. Pieces and provers need what the feet are on now.
    #[inline(always)]
    pub(super) fn check_footing(&mut self) -> bool {
        if !self.mode().is_grounded() {
            return false;
        }
        let footing = self.lower(|y| y + 1);
        if footing.is_none() {
            self.player.shift(Var::Y, -1);
        }
        self.mode().footing = footing.unwrap_or_default();
        footing.is_some()
    }

    /// The top of a one-way platform that the feet are at most `depth` under, and could rise to.
    #[inline(always)]
    pub(super) fn platform_above(&mut self, depth: Length) -> Option<Length> {
        let (terrain, heights) = (&self.level.terrain, self.player.range(Var::Y));
        let mut floors = terrain.floors_between(heights.low - depth, heights.high);
        let floor = floors.find(|floor| {
            floor.solid.meets(self.player.range(Var::X))
                && self.player.is_within(Var::Y, Span { low: floor.y + 1, high: floor.y + depth })
                && self.is_among(&floor.solid)
                && terrain
                    .bands_between(floor.y, floor.y + 1)
                    .iter()
                    .all(|it| !self.is_among(&it.walls))
        });
        floor.map(|floor| floor.y)
    }

    /// Makes a move, and takes it back. Gives whether something was in its way.
    fn probe(&mut self, axis: Var, distance: Length) -> bool {
        let (is_stopped, is_wall) = match axis {
            Var::X => {
                self.player.set(Var::Move, distance);
                let side = self.slide();
                (side.is_some(), side.is_some_and(|side| !self.is_at_side_of_map(side)))
            }
            _ if distance > 0 => (self.lower(|y| y + distance).is_some(), true),
            _ => (self.raise(|y| y + distance), true),
        };
        if !is_stopped {
            self.player.shift(axis, -distance);
            return false;
        }
        // This always holds. It is asked so that the bound learns how near the move began.
        let began_near = match distance > 0 {
            true => self.player.exceeds(Var::From, axis, |stop| stop - distance),
            false => !self.player.exceeds(Var::From, axis, |stop| stop - distance - 1),
        };
        if !began_near {
            self.player.rule_out();
        }
        self.player.copy(axis, Var::From);
        is_wall
    }
}

impl Contacts {
    pub(super) fn wall(self) -> Option<Side> {
        self.has_wall().then(|| if self.has(Self::LEFT) { Side::Left } else { Side::Right })
    }
}
