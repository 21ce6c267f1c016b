//! Platforms that move by the level clock.

use super::builder::LevelBuilder;
use super::error::PieceError;
use super::{AnyRule, ListedPiece, Rule, path};
use crate::blueprint::TIMETABLE_ON_LEAVE;
use crate::geometry::Span;
use crate::sim::kernel::{Player, Tick, Var};
use crate::terrain::Track;
use crate::{
    Area, Kind, Look, OnLeave, Piece, PlatformKind, Speed, State, Timetable, TimetableError, Value,
    Values,
};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Moving {
    area: Area,
    track: Arc<Track>,
    top_speed: Speed,
    on_leave: OnLeave,
}

/// Those among the blueprint's `platforms`. They are the first of the level's surfaces.
pub(super) fn lay_out(builder: &mut LevelBuilder) {
    for platform in &builder.blueprint.platforms {
        if let PlatformKind::Moving { travel, period } = platform.kind {
            builder.repeats(platform.sweep(), period);
            let track = Track::shuttle(travel, period, builder.blueprint.tile);
            let moving = Moving::on(track, platform.area, builder);
            builder.add(AnyRule::Moving(moving));
        }
    }
}

impl Moving {
    fn on(track: Track, area: Area, builder: &mut LevelBuilder) -> Self {
        let track = Arc::new(track);
        builder.moving_surface(area, &track);
        Self { area, top_speed: track.top_speed(), track, on_leave: OnLeave::DoNothing }
    }

    /// Puts the feet on its top, unless a wall is there.
    fn lift<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        tick.player.copy(Var::Move, Var::Y);
        tick.player.map(Var::Y, Var::PieceY, |down| self.area.top + down);
        let has_room = tick.is_free();
        if !has_room {
            tick.player.copy(Var::Y, Var::Move);
        }
        has_room
    }
}

impl ListedPiece for Moving {
    const KIND: Kind = Kind {
        need: Some("moving-platform"),
        joins: true,
        ..Kind::new(
            "moving",
            "A one-way platform that goes there and back, or round and round, and carries whoever stands on it.",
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
                path::ONCE,
            ],
        )
    };

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let rate = builder.blueprint.movement.tick_rate;
        if let Some(timetable) = Timetable::of(&piece.values) {
            timetable.check_for_platform(rate)?;
        }
        let track = path::track(&piece.values, builder.blueprint)?;
        builder.track(piece.area, &track)?;
        Ok(Self { on_leave: OnLeave::of(&piece.values), ..Self::on(track, piece.area, builder) })
    }
}

impl Rule for Moving {
    /// It takes its rider along, though never into a wall.
    fn carry<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        tick.player.follow(&self.track);
        tick.player.copy(Var::Move, Var::PieceStepX);
        tick.slide();
        if tick.player.range(Var::PieceStepY) == Span::at(0) {
            return true;
        }
        tick.player.copy(Var::From, Var::Y);
        tick.player.add(Var::Y, Var::PieceStepY);
        if !tick.is_free() || tick.is_stopped_by_solid() {
            tick.player.copy(Var::Y, Var::From);
        }
        true
    }

    fn release<P: Player>(&self, tick: &mut Tick<P>) {
        let most_downward = match self.on_leave {
            OnLeave::AddVelocity => i32::MAX,
            OnLeave::AddUpwardVelocity => 0,
            OnLeave::DoNothing => return,
        };
        let player = &mut tick.player;
        player.follow(&self.track);
        player.map(Var::PieceStepY, Var::PieceStepY, |step| step.min(most_downward));
        player.add(Var::VelocityX, Var::PieceStepX);
        player.add(Var::VelocityY, Var::PieceStepY);
    }

    fn catch<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        let (top, span) = (self.area.top, Span::across(self.area, tick.movement));
        tick.player.follow(&self.track);
        let (span, sunk) = tick.round_platform_ends(span);
        let player = &mut tick.player;
        // The second of these follows from the last. It is asked so that the bound learns from it
        // where the platform is.
        let is_passed = player.exceeds(Var::Y, Var::PieceY, |down| top + down)
            && !player.exceeds(Var::From, Var::PieceY, |down| top + down + sunk + self.top_speed)
            && player.exceeds(Var::X, Var::PieceX, |across| span.low + across - 1)
            && !player.exceeds(Var::X, Var::PieceX, |across| span.high + across);
        // One that rises also catches the feet that it passed as it moved.
        player.map(Var::PieceStepY, Var::PieceStepY, |step| (-step).max(0));
        player.add(Var::PieceStepY, Var::PieceY);
        let is_caught = is_passed
            && !player.exceeds(Var::From, Var::PieceStepY, |down| top + down + sunk)
            && self.lift(tick);
        // A rounded collider whose middle is past the end rides on here, and slips off in Godot.
        let radius = tick.level.blueprint.corner_radius;
        if is_caught && radius > 0 {
            let along = tick.player.range(Var::X).low - tick.player.range(Var::PieceX).low;
            if !Span::across(self.area, tick.movement).widened(-radius).has(along) {
                tick.player.note_corner();
            }
        }
        is_caught
    }

    fn look(&self, state: &State, look: &mut Look) {
        look.area = self.area.shifted(self.track.offset(state.clock));
    }
}

impl Piece {
    /// A `moving` platform that keeps to a timetable.
    pub fn platform_on(
        timetable: Timetable,
        area: Area,
        on_leave: OnLeave,
        tick_rate: u32,
    ) -> Result<Self, TimetableError> {
        timetable.check_for_platform(tick_rate)?;
        let values =
            Values::default().with(TIMETABLE_ON_LEAVE, Value::Name(on_leave.name().into()));
        Ok(Self { kind: &Moving::KIND, area, values: timetable.added_to(values) })
    }
}
