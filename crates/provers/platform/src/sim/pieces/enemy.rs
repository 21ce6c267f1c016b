//! An enemy or a trap, which follows a track and kills on touch.

use super::builder::LevelBuilder;
use super::error::PieceError;
use super::timetable::TOP_SPEED;
use super::{Blame, ListedPiece, Rule, path};
use crate::geometry::{Region, Span};
use crate::sim::kernel::{Player, Tick, Var};
use crate::terrain::{Hitbox, Outlines, Track, TriggerRole};
use crate::{
    Area, Death, Key, Kind, Look, PIXEL, Piece, Pulse, Speed, State, Timetable, TimetableError,
    Unit, Values,
};

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    index: usize,
    area: Area,
    /// Where it is touched while it is where it is drawn, if it ever is.
    hitbox: Option<Hitbox>,
    track: Track,
    /// The most that it rises in a tick.
    rise: Speed,
    stomp: Option<Speed>,
    /// The transient flag of one that a stomp removes.
    beaten: Option<usize>,
    /// When it is there, unless it always is.
    pulse: Option<Pulse>,
}

fn pulse(values: &Values) -> Result<Option<Pulse>, PieceError> {
    let offset = values.ticks("phase").unwrap_or(0);
    match (values.ticks("on"), values.ticks("off")) {
        (None, None) | (Some(_), Some(0)) => Ok(None),
        (Some(0), Some(_)) => {
            Err(PieceError::invalid("this is never there: `on` must be at least a tick"))
        }
        (Some(on), Some(off)) => Ok(Some(Pulse { period: on + off, on, offset })),
        _ => Err(PieceError::invalid("this needs both `on` and `off`, or neither")),
    }
}

impl ListedPiece for Enemy {
    const KIND: Kind = Kind {
        need: Some("stomp"),
        ..Kind::new(
            "enemy",
            "Goes there and back, or round and round, through anything, and kills on touch. With no `by`, `path` or `radius` it is not modelled.",
            &[
                path::BY,
                path::PATH,
                path::LOOP,
                path::RADIUS,
                path::ANGLE,
                path::ARC,
                path::SPEED,
                path::ROUNDING,
                path::PERIOD,
                path::EASE,
                path::PAUSE,
                path::PHASE,
                Key::new(
                    "stomp",
                    Unit::Speed,
                    "430",
                    "Landing on it bounces at this speed. Without it, that kills too",
                ),
                Key::new(
                    "dies",
                    Unit::Flag,
                    "true",
                    "Whether a stomp removes it until the next death",
                ),
                Key::new(
                    "on",
                    Unit::Seconds,
                    "1",
                    "For a trap on a timer: how long it is there, from the start or by `phase`",
                )
                .legend_only(),
                Key::new(
                    "off",
                    Unit::Seconds,
                    "2",
                    "How long it is then away, before it is there again",
                )
                .legend_only(),
            ],
        )
    };

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let track = path::track(&piece.values, builder.blueprint)?;
        let sweep = builder.track(piece.area, &track)?;
        let stomp = piece.values.speed("stomp");
        let dies = stomp.is_some() && piece.values.is("dies");
        let pulse = pulse(&piece.values)?;
        if let Some(pulse) = pulse {
            builder.repeats(sweep, pulse.period);
        }
        let hitbox = builder.hitbox(piece.area);
        if let Some(Hitbox { bounds, .. }) = hitbox {
            builder.zone_in(
                Hitbox { bounds: track.sweep_region(bounds), outline: None },
                TriggerRole::Other,
            );
        }
        // One on a timetable may also be put somewhere else at once, and does not pass what is between.
        let top_speed = 2 * TOP_SPEED as i32 * PIXEL / builder.blueprint.movement.tick_rate as i32;
        builder.launches_at(stomp.unwrap_or(0));
        Ok(Self {
            index: builder.index(),
            area: piece.area,
            hitbox,
            rise: if sweep.top == piece.area.top && sweep.bottom == piece.area.bottom {
                0
            } else {
                track.top_speed().min(top_speed)
            },
            track,
            stomp,
            pulse,
            beaten: dies.then(|| builder.transient_flag()).transpose()?,
        })
    }

    fn disarmed(piece: &Piece) -> Option<Piece> {
        Some(Piece { values: piece.values.clone().without("stomp"), ..*piece })
    }

    fn blame(_: &Piece, _: &[Piece]) -> Option<Blame> {
        let why = "there is no way past this enemy, at any time";
        Some(Blame::new(why, "give the player room to jump it, or let it be stomped"))
    }
}

impl Enemy {
    /// Whether the player touches its outline, wherever it has been followed to. If it can be stomped,
    /// `Target` is then the last height above all that they touch.
    fn meets<P: Player>(&self, outlines: &Outlines, outline: usize, player: &mut P) -> bool {
        let parts = outlines.parts(outline);
        let [across, down] = [Var::PieceX, Var::PieceY].map(|var| player.range(var));
        let (mut position, mut offset) = ([Var::X, Var::Y], (across.low, down.low));
        if across != Span::at(offset.0) || down != Span::at(offset.1) {
            // It may be in many places, so no answer tells a box of states where it is itself.
            (position, offset) = ([Var::MotionX, Var::MotionY], (0, 0));
            for (to, own, its) in
                [(Var::MotionX, Var::X, Var::PieceX), (Var::MotionY, Var::Y, Var::PieceY)]
            {
                player.map(to, its, |offset| -offset);
                player.add(to, own);
            }
            let [span, heights] = position.map(|var| player.range(var));
            let is_sure = parts.iter().any(|part| part.covers(Region { span, heights }));
            let is_touched = is_sure || player.may_be_either();
            if !is_touched || self.stomp.is_none() {
                return is_touched;
            }
        }
        let mut is_touched = false;
        for part in parts {
            if !part.holds(player, position, offset) {
                continue;
            }
            if self.stomp.is_none() {
                return true;
            }
            part.put_on_top(player, Var::Move, position[0], offset.0);
            if !is_touched || player.exceeds(Var::Target, Var::Move, |top| top) {
                player.copy(Var::Target, Var::Move);
            }
            is_touched = true;
        }
        player.add(Var::Target, Var::PieceY);
        is_touched
    }
}

impl Rule for Enemy {
    fn contact_damage<P: Player>(&self, tick: &mut Tick<P>) -> Option<Death> {
        let (Hitbox { bounds, outline }, player) = (self.hitbox?, &mut tick.player);
        if self.beaten.is_some_and(|flag| player.has_transient_flag(flag)) {
            return None;
        }
        let is_touched = self.track.brings(bounds, player)
            && outline.is_none_or(|it| self.meets(&tick.level.outlines, it, player));
        let is_there = |pulse: Pulse| player.is_time(pulse.period, |clock| pulse.is_on(clock));
        if !is_touched || !self.pulse.is_none_or(is_there) {
            return None;
        }
        // The last height above it is this variable, and so much more.
        let (base, top) = if outline.is_some() {
            (Var::Target, 0)
        } else {
            (Var::PieceY, bounds.heights.low - 1)
        };
        // Feet that began their move above it have landed on it, wherever it has risen to since.
        let lands =
            |player: &mut P| !player.exceeds(Var::From, base, |down| top + down + self.rise);
        let Some(speed) = self.stomp.filter(|_| lands(player)) else {
            return Some(Death::Piece(self.index));
        };
        // The feet go back up to its top, and no further than they came.
        if player.exceeds(Var::From, base, |down| top + down) {
            player.copy(Var::Y, Var::From);
        } else {
            player.map(Var::Y, base, |down| top + down);
        }
        self.beaten.into_iter().for_each(|flag| player.set_transient_flag(flag));
        tick.launch(speed);
        None
    }

    fn look(&self, state: &State, look: &mut Look) {
        look.area = self.area.shifted(self.track.offset(state.clock));
        look.is_used = self.beaten.is_some_and(|flag| state.transient.has(flag));
        look.is_away = self.pulse.is_some_and(|pulse| !pulse.is_on(state.clock));
    }
}

impl Piece {
    /// An `enemy` that keeps to a timetable, in place of any path. `values` are its other keys,
    /// such as `stomp`.
    pub fn enemy_on(
        timetable: Timetable,
        area: Area,
        values: Values,
        tick_rate: u32,
    ) -> Result<Self, TimetableError> {
        timetable.check(tick_rate)?;
        Ok(Self { kind: &Enemy::KIND, area, values: timetable.added_to(values) })
    }
}
