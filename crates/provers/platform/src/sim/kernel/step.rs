//! [`Level::step`], and the [`Player`] that is one state. This is play.

use super::memory::Flags;
use super::player::{Certainty, ClockValue, Intent, Intents, Player, Var};
use super::state::Mode;
use super::tick::Tick;
use crate::controller::{
    Action, FIRST_MEMBER, MAX_CONSTANTS, MAX_REGISTERS, MOTION, Machine, Reading, VELOCITY,
};
use crate::geometry::Span;
use crate::sim::engines::rounded::{Body, Slide, Vector};
use crate::terrain::{Cursor, Track, Trigger};
use crate::{Area, Buttons, Controller, Level, Outcome, State};

/// One state during a tick. Every question has one answer.
struct StatePlayer<'s> {
    state: &'s mut State,
    vars: [i32; Var::COUNT],
    /// The buttons of the tick before.
    was_held: Buttons,
    /// The intents that the tick has asked about, which are the inputs that could have changed it.
    asked: Intents,
}

impl<'s> StatePlayer<'s> {
    #[inline(always)]
    fn new(state: &'s mut State, was_held: Buttons) -> Self {
        let mut vars = [0; Var::COUNT];
        vars[..5].copy_from_slice(&[
            state.x,
            state.y,
            state.velocity_x,
            state.velocity_y,
            state.charge,
        ]);
        Self { state, vars, was_held, asked: 0 }
    }

    /// Moves the clock on, and takes the buttons of a new tick.
    #[inline(always)]
    fn begin(level: &Level, state: &'s mut State, buttons: Buttons) -> Self {
        state.clock = state.clock.wrapping_add(level.is_timed.into());
        state.transient.count_down();
        state.has_met_corner = false;
        let was_held = std::mem::replace(&mut state.held, buttons);
        if buttons.without(was_held).has(Buttons::JUMP) {
            state.buffer = level.movement(state).buffer_ticks;
        }
        Self::new(state, was_held)
    }

    #[inline(always)]
    fn store(self) -> Intents {
        let state = self.state;
        [state.x, state.y, state.velocity_x, state.velocity_y, state.charge, ..] = self.vars;
        self.asked
    }

    #[inline(always)]
    fn get(&self, var: Var) -> i32 {
        self.vars[var as usize]
    }
}

impl Level {
    /// Runs one tick with these buttons held. After a death, the state is that of the respawn.
    ///
    /// ```
    /// use levelproof_platform::{Area, Blueprint, Buttons, Cell, Level, Movement, Outcome, PIXEL};
    ///
    /// // A floor of six tiles, with the exit at its right end.
    /// let mut blueprint = Blueprint::new(6, 3, Movement::JUMPER);
    /// let tile = blueprint.tile;
    /// let cell = |column, row| Area::of_cell(Cell { column, row }, tile);
    /// blueprint.walls.push(cell(0, 2).hull(cell(5, 2)));
    /// blueprint.start = Cell { column: 0, row: 1 };
    /// blueprint.exits.push(cell(5, 1));
    /// let level = Level::new(blueprint)?;
    ///
    /// let mut state = level.start();
    /// for _ in 0..30 {
    ///     assert_eq!(level.step(&mut state, Buttons::RIGHT), Outcome::Alive);
    /// }
    /// // That is half a second at 220 pixels a second.
    /// assert_eq!(state.position().0 - level.start().position().0, 110 * PIXEL);
    /// assert!((0..30).any(|_| level.step(&mut state, Buttons::RIGHT) == Outcome::Won));
    /// # Ok::<(), levelproof_platform::LevelError>(())
    /// ```
    pub fn step(&self, state: &mut State, buttons: Buttons) -> Outcome {
        self.step_with(&mut self.terrain.cursor(state.position()), state, buttons).0
    }

    /// As [`Level::step`], and quicker for tick after tick with one cursor. It also gives the
    /// intents that the tick asked about.
    pub(crate) fn step_with<'a>(
        &'a self,
        cursor: &mut Cursor<'a>,
        state: &mut State,
        buttons: Buttons,
    ) -> (Outcome, Intents) {
        let mut tick = Tick::new(self, StatePlayer::begin(self, state, buttons), *cursor);
        tick.advance();
        let outcome = tick.resolve();
        *cursor = tick.cursor;
        let asked = tick.player.store();
        state.buffer = state.buffer.saturating_sub(1);
        if self.blueprint.controller.is_some() {
            state.grace = match state.has_footing() {
                true => self.blueprint.movement.coyote_ticks,
                false if state.velocity_y < 0 => 0,
                false => state.grace.saturating_sub(1),
            };
        }
        if let Outcome::Died(_) = outcome {
            *state = State { held: buttons, ..self.respawn(state, state.checkpoint()) };
        }
        (outcome, asked)
    }

    /// Where a tick moves the player, before anything that they touch there kills or moves them.
    #[cold]
    pub(crate) fn moved(&self, state: &State, buttons: Buttons) -> State {
        let (mut moved, cursor) = (*state, self.terrain.cursor(state.position()));
        let mut tick = Tick::new(self, StatePlayer::begin(self, &mut moved, buttons), cursor);
        tick.advance();
        tick.player.store();
        moved
    }

    /// Brings up to date what follows from where the player is, for one who was put there.
    pub(crate) fn sense(&self, state: &mut State) {
        let cursor = self.terrain.cursor(state.position());
        let mut tick = Tick::new(self, StatePlayer::new(state, Buttons::NONE), cursor);
        tick.sense();
        tick.player.store();
    }
}

impl Player for StatePlayer<'_> {
    type Machine = Machine;

    #[inline(always)]
    fn mode(&self) -> &Mode {
        &self.state.mode
    }

    #[inline(always)]
    fn mode_mut(&mut self) -> &mut Mode {
        &mut self.state.mode
    }

    #[inline(always)]
    fn range(&self, var: Var) -> Span {
        Span::at(self.get(var))
    }

    #[inline(always)]
    fn at_least(&mut self, var: Var, value: i32) -> bool {
        self.get(var) >= value
    }

    #[inline(always)]
    fn exceeds(&mut self, var: Var, other: Var, f: impl Fn(i32) -> i32) -> bool {
        self.get(var) > f(self.get(other))
    }

    #[inline(always)]
    fn map(&mut self, to: Var, from: Var, f: impl Fn(i32) -> i32) {
        self.vars[to as usize] = f(self.get(from));
    }

    #[inline(always)]
    fn put_on(&mut self, to: Var, from: Var, f: impl Fn(i32) -> i32) {
        self.map(to, from, f);
    }

    #[inline(always)]
    fn add(&mut self, to: Var, from: Var) {
        self.vars[to as usize] += self.get(from);
    }

    #[inline(always)]
    fn steer(&mut self, to: Var, f: impl Fn(i32, i32) -> i32) {
        self.vars[to as usize] = f(self.get(Var::VelocityX), self.state.held.direction());
    }

    fn may_be_either(&mut self) -> bool {
        debug_assert!(false, "one state has one answer: {:?}", self.vars);
        false
    }

    fn note_corner(&mut self) {
        self.state.has_met_corner = true;
    }

    fn slide_rounded(&mut self, slide: &Slide) {
        let [x, y, velocity_x, velocity_y, ..] = self.vars;
        let (position, velocity) = (Vector::of((x, y)), Vector::of((velocity_x, velocity_y)));
        let body = Body::moved(slide, position, velocity, self.get(Var::MotionY).into());
        let ((x, y), (velocity_x, velocity_y)) = (body.position.point(), body.velocity.point());
        self.vars[..4].copy_from_slice(&[x, y, velocity_x, velocity_y]);
        (self.state.mode.contacts, self.state.mode.footing) = (body.contacts, body.footing);
        self.state.has_met_corner |= body.has_met_corner;
    }

    fn rule_out(&mut self) {
        debug_assert!(false, "play came to a state that cannot be: {:?}", self.vars);
    }

    #[inline(always)]
    fn wants(&mut self, intent: Intent) -> bool {
        self.asked |= intent.bit();
        let held = self.state.held;
        match intent {
            Intent::Jump => self.state.buffer > 0,
            Intent::Rise => held.has(Buttons::JUMP),
            Intent::Dash => held.without(self.was_held).has(Buttons::DASH),
            Intent::Left => held.direction() < 0,
            Intent::Right => held.direction() > 0,
            Intent::Up => held.vertical() < 0,
            Intent::Down => held.vertical() > 0,
            Intent::Aside => held.direction() != 0,
            Intent::Grab => held.without(self.was_held).has(Buttons::UP | Buttons::DOWN),
            Intent::Use => held.has(Buttons::UP),
            Intent::FaceLeft => self.state.faces_left,
            Intent::Answer => false,
        }
    }

    #[inline(always)]
    fn take_jump(&mut self) {
        self.state.buffer = 0;
    }

    #[inline(always)]
    fn face(&mut self, direction: Option<i32>) {
        let direction = direction.unwrap_or(self.state.held.direction());
        if direction != 0 {
            self.state.faces_left = direction < 0;
        }
    }

    #[inline]
    fn follow(&mut self, track: &Track) {
        let pose = track.pose(self.state.clock);
        self.vars[Var::PieceX as usize..].copy_from_slice(&pose);
    }

    #[inline(always)]
    fn is_time(&mut self, _: u32, holds: impl Fn(u32) -> bool) -> bool {
        holds(self.state.clock)
    }

    #[inline(always)]
    fn streak(
        &mut self,
        counter: usize,
        limit: u8,
        _: u32,
        judge: impl Fn(Area, ClockValue) -> Certainty,
    ) -> bool {
        let (x, y) = (self.get(Var::X), self.get(Var::Y));
        let here = Area { left: x, top: y, right: x + 1, bottom: y + 1 };
        let goes_on = judge(here, ClockValue::At(self.state.clock)) == Certainty::Always;
        let count = &mut self.state.streaks[counter];
        *count = if goes_on { count.saturating_add(1) } else { 0 };
        *count >= limit
    }

    #[inline(always)]
    fn end_streak(&mut self, counter: usize) {
        self.state.streaks[counter] = 0;
    }

    #[inline(always)]
    fn has_flags(&mut self, flags: Flags, count: u32) -> bool {
        (self.state.flags & flags).count_ones() >= count
    }

    fn set_flags(&mut self, flags: Flags) {
        self.state.flags |= flags;
    }

    fn has_transient_flag(&mut self, flag: usize) -> bool {
        self.state.transient.has(flag)
    }

    fn set_transient_flag(&mut self, flag: usize) {
        self.state.transient.set(flag);
    }

    fn has_time_left(&mut self, timer: u16, ticks: u16) -> bool {
        self.state.transient.ticks_left(timer) > ticks
    }

    fn start_timer(&mut self, timer: u16, ticks: u16) {
        self.state.transient.start(timer, ticks);
    }

    fn collect(&mut self, pickup: usize) {
        self.state.pickups.add(pickup);
    }

    fn has_every_pickup(&mut self, count: usize) -> bool {
        self.state.pickups.count() == count
    }

    fn take_checkpoint(&mut self, checkpoint: usize) {
        self.state.checkpoint = Some(checkpoint as u8);
    }

    #[inline(always)]
    fn note_touch(&mut self, _: Trigger) {}

    #[inline(always)]
    fn begin_script(&mut self, level: &Level, controller: &Controller) -> Machine {
        let mut machine = Machine {
            registers: [0.0; MAX_REGISTERS + MAX_CONSTANTS],
            next: 0,
            takes_velocity: true,
        };
        let constants = &level.script.constants;
        machine.registers[level.script.first_constant..][..constants.len()]
            .copy_from_slice(constants);
        let members = machine.registers[FIRST_MEMBER.into()..].iter_mut();
        members
            .zip(self.state.memory.values(&controller.program))
            .for_each(|(to, value)| *to = value);
        machine
    }

    #[inline(always)]
    fn resume_script(
        &mut self,
        level: &Level,
        controller: &Controller,
        Machine { registers, next, takes_velocity }: &mut Machine,
        answer: bool,
    ) -> Option<Action> {
        let velocity = VELOCITY.map(usize::from).into_iter().zip([Var::VelocityX, Var::VelocityY]);
        for (register, var) in velocity.filter(|_| *takes_velocity) {
            registers[register] = controller.speed_in_pixels(self.get(var));
        }
        let (program, position) = (&*controller.program, (self.get(Var::X), self.get(Var::Y)));
        let contacts = self.state.mode.contacts;
        let movement = &level.blueprint.movement;
        let action = level.script.run(
            next,
            registers,
            #[inline(always)]
            |reading| match reading {
                Reading::Held(button) => {
                    self.asked |= Intent::of(button).bit();
                    self.state.held.has(button).into()
                }
                Reading::WasHeld(button) => self.was_held.has(button).into(),
                Reading::Floor => contacts.readings()[0],
                Reading::Ceiling => contacts.readings()[1],
                Reading::WallNormal => contacts.readings()[2],
                Reading::X => movement.middle_in_pixels(position)[0],
                Reading::Y => movement.middle_in_pixels(position)[1],
                Reading::Answer => answer.into(),
            },
        );
        // Conversions take a third of a script's time, so an action gets only what it reads.
        let [velocity_x, velocity_y] = VELOCITY.map(|it| registers[usize::from(it)]);
        let [motion_x, motion_y] = MOTION.map(|it| registers[usize::from(it)]);
        if matches!(action, None | Some(Action::Slide { .. } | Action::Separate)) {
            self.vars[Var::VelocityX as usize] = controller.speed_in_units(velocity_x);
        }
        if action != Some(Action::MoveY) {
            self.vars[Var::VelocityY as usize] = controller.speed_in_units(velocity_y);
        }
        let Some(action) = action else {
            self.state.memory.fill(program, |member| registers[usize::from(FIRST_MEMBER) + member]);
            return None;
        };
        if matches!(action, Action::MoveX | Action::Separate) {
            self.vars[Var::MotionX as usize] = controller.length_in_units(motion_x);
        }
        if action != Action::MoveX {
            self.vars[Var::MotionY as usize] = controller.length_in_units(motion_y);
        }
        *takes_velocity = matches!(action, Action::Slide { .. });
        Some(action)
    }
}
