//! Lays each kind of room, behind a doorway. A room can be crossed both ways while the player may
//! still need something from before it.

mod barriers;
mod branches;
mod cliffs;
mod climbs;
mod clues;
mod gaps;
mod plain;
mod titles;

use super::builder::{Room, RowBuilder};
use super::contents::Piece;
use super::shaft::PendingShaft;
use crate::GenerateError;
use crate::platform::cipher::CipherRole;
use crate::platform::game::Moveset;
use crate::platform::game::calibration;
use crate::platform::game::calibration::DashGap;
use crate::platform::room_spec::{
    Climb, Lighting, Origin, RoomKind, RoomSpec, ShaftSpec, Vertical,
};
use std::ops::Range;
use titles::titles_for;

/// About how many runways of shadow a room has before its first safe light, or its end.
fn shadow_before_light(spec: &RoomSpec) -> i32 {
    match spec.kind {
        RoomKind::Start | RoomKind::Bay | RoomKind::Dash { .. } | RoomKind::Ferry => 0,
        // These light themselves where they must.
        RoomKind::Shaft(_) | RoomKind::Secret | RoomKind::Ability(_) => 0,
        RoomKind::Race { .. } | RoomKind::Crumbling | RoomKind::Enemies { .. } | RoomKind::Pool => {
            9
        }
        RoomKind::Fork | RoomKind::Loop { .. } | RoomKind::Springs => 7,
        RoomKind::Exit => 2,
        RoomKind::SplitClues => 9,
        _ if spec.is_watched => 6,
        RoomKind::Jumps { .. } | RoomKind::Ascent | RoomKind::Descent
            if spec.lighting == Lighting::Dark =>
        {
            9
        }
        _ => 4,
    }
}

impl RowBuilder {
    /// Lays all the rooms, and adds a bay wherever the shadow would outlast the charge.
    pub(crate) fn build(
        &mut self,
        specs: &[RoomSpec],
        roles: &[CipherRole],
        movesets: &[Moveset],
    ) -> Result<(), GenerateError> {
        let mut checkpoint: Option<&RoomSpec> = None;
        for (spec, role) in specs.iter().zip(roles) {
            let Moveset { sizes, dash } = movesets[spec.moveset].clone();
            self.sizes = sizes;
            // A checkpoint goes in the next room's doorway.
            if spec.kind == RoomKind::Checkpoint && checkpoint.is_none() {
                checkpoint = Some(spec);
                continue;
            }
            let ahead = shadow_before_light(spec) * self.sizes.runway;
            // Where charge is scarce, every room has a light of its own.
            if ahead > 0
                && !self.sizes.is_charge_scarce()
                && self.from_light > self.sizes.runway
                && self.from_light + ahead > self.sizes.shadow_range
            {
                let origin = Origin::Added("the shadow would outlast the charge");
                let bay = RoomSpec { kind: RoomKind::Bay, is_watched: false, origin, ..*spec };
                self.room(&bay, None, role, dash)?;
            }
            self.room(spec, checkpoint.take(), role, dash)?;
            if let RoomKind::Shaft(shaft) = spec.kind {
                self.end_storey(shaft, spec.lighting);
            }
            checkpoint = Some(spec).filter(|spec| spec.kind == RoomKind::Checkpoint);
        }
        Ok(())
    }

    /// Lays one room: its doorway, its body, its light and its Watcher.
    fn room(
        &mut self,
        spec: &RoomSpec,
        checkpoint: Option<&RoomSpec>,
        role: &CipherRole,
        dash: Option<DashGap>,
    ) -> Result<(), GenerateError> {
        let left = self.x();
        if spec.kind != RoomKind::Start {
            self.doorway();
        }
        if let Some(asked) = checkpoint {
            self.checkpoint();
            self.comment(format!("{}, in the doorway.", asked.origin));
        }
        self.comment(format!("{}.", spec.origin));
        if self.sizes.is_charge_scarce() && shadow_before_light(spec) > 0 {
            self.floor(self.sizes.runway - 1, true);
            self.comment("It begins with a light, because shadow drains so fast in this game.");
        }
        let (from_light, inside) = (self.from_light, self.x());
        let exposed = self.lay_body(spec, role, dash)?;
        self.may_backtrack = spec.kind.has_clues()
            || matches!(spec.kind, RoomKind::Ability(_))
            || self.may_backtrack;
        if spec.kind.is_built_dark() {
            self.light(inside, spec.lighting);
        }
        if spec.is_watched {
            self.watch(exposed)?;
            // Nobody can rest in this light, and passing through gives only a little.
            self.from_light += from_light / 2;
        }
        let mut titles = titles_for(spec.kind).to_vec();
        self.rng.shuffle(&mut titles);
        let is_new = |title: &&&str| self.rooms.iter().all(|room| room.title != **title);
        let title = *titles.iter().find(is_new).unwrap_or(&titles[0]);
        let comments = std::mem::take(&mut self.comments);
        let (sizes, secret) = (self.sizes.clone(), self.secret.take());
        self.rooms.push(Room {
            title,
            columns: left..self.x(),
            comments,
            sizes,
            secret,
            pending_shaft: None,
        });
        Ok(())
    }

    /// Lays what is particular to a kind of room. Returns the columns that a Watcher would cover,
    /// which are none unless the kind can be watched.
    fn lay_body(
        &mut self,
        spec: &RoomSpec,
        role: &CipherRole,
        dash: Option<DashGap>,
    ) -> Result<Range<i32>, GenerateError> {
        let mut exposed = 0..0;
        match spec.kind {
            RoomKind::Sightline => exposed = self.sightline(),
            RoomKind::Jumps { are_few, has_spikes } => {
                exposed = self.jumps(spec, are_few, has_spikes)
            }
            RoomKind::Dash { has_platform } => {
                let gap = dash.ok_or_else(|| GenerateError::new("the game has no dash"))?;
                exposed = self.dash(spec, gap, has_platform);
            }
            RoomKind::Platforms { least, rise } => exposed = self.platforms(least, rise),
            RoomKind::Ascent if !spec.is_watched && self.rng.chance(3, 5) => self.tower(spec),
            RoomKind::Ascent => exposed = self.terraces(spec, 1),
            RoomKind::Descent => exposed = self.terraces(spec, -1),
            RoomKind::Clue | RoomKind::Clues => {
                exposed = self.clue_hall(&role.clues, spec.is_watched)
            }

            RoomKind::Start => self.start(),
            RoomKind::Bay => self.bay(),
            RoomKind::Checkpoint | RoomKind::Alcove => self.alcove(),
            RoomKind::Ferry => self.ferry(),
            RoomKind::SplitClues => self.galleries(&role.clues),
            RoomKind::Terminal => self.terminal(&role.cipher),
            RoomKind::Exit => self.exit(spec.lighting != Lighting::Dark),
            // It is only a doorway. The floor plan adds the shaft.
            RoomKind::Shaft(_) => {}
            RoomKind::Fork => self.fork(),
            RoomKind::Loop { opener, has_door } => self.key_loop(opener, has_door),
            RoomKind::Door => self.door(),
            RoomKind::Secret => self.secret_room(),
            RoomKind::Race { has_belt } => self.race(has_belt),
            RoomKind::Blocks => self.blocks(),
            RoomKind::Springs => self.springs(),
            RoomKind::Enemies { are_several } => self.enemies(are_several),
            RoomKind::Lift => self.lift(),
            RoomKind::Ramp { descends } => self.ramp(descends),
            RoomKind::Pool => self.pool(),
            RoomKind::Crumbling => self.crumbling(),
            RoomKind::Ability(granted) => self.ability(granted),
            RoomKind::HighLedge => self.high_ledge(),
        }
        debug_assert!(!spec.is_watched || !exposed.is_empty(), "a Watcher needs columns to cover");
        Ok(exposed)
    }

    /// Lights the columns from `left` on as their step asks, or as a scarce charge needs.
    fn light(&mut self, left: i32, lighting: Lighting) {
        let (end, runway) = (self.x(), self.sizes.runway as usize);
        if lighting == Lighting::Dark && !self.sizes.is_charge_scarce() {
            return;
        }
        for (index, column) in self.span(left..end).iter_mut().enumerate() {
            column.is_lit |= lighting == Lighting::Lit || index / runway % 2 == 0;
        }
        self.from_light = 0;
    }

    /// Makes the last room, which is only a doorway, lead to a shaft.
    fn end_storey(&mut self, shaft: ShaftSpec, lighting: Lighting) {
        let (sizes, climb) = (self.sizes.clone(), shaft.climb);
        let mut either = vec![Vertical::Up, Vertical::Down];
        self.rng.shuffle(&mut either);
        let ways = shaft.way.or(self.trend).map_or(either, |way| vec![way]);
        let (width, least) = match climb {
            Climb::Ledges => {
                (sizes.zigzag_width() + self.between(0, sizes.runway), sizes.headroom + 1)
            }
            Climb::Ladder => {
                (sizes.runway + 2 * sizes.player_width + self.between(1, 3), sizes.headroom + 1)
            }
            Climb::WallJump => {
                (sizes.small_gap.max(sizes.player_width + 1), sizes.cliff + sizes.player_height + 1)
            }
            Climb::Portal => (sizes.runway + sizes.player_width, 2 * sizes.headroom),
        };
        let ahead = 9 * sizes.runway;
        let mut pending_shaft = PendingShaft {
            climb,
            ways,
            turns: shaft.turns.unwrap_or_else(|| self.rng.chance(3, 4)),
            is_asked: shaft.way.is_some() || shaft.turns.is_some() || climb == Climb::Portal,
            is_lit: lighting != Lighting::Dark || self.from_light + ahead > sizes.shadow_range,
            has_secret: shaft.may_hide && self.rng.chance(1, 4),
            width,
            min_steps: 0,
            number: self.rooms.len(),
            sizes: sizes.clone(),
        };
        let least = least + self.between(0, sizes.headroom);
        pending_shaft.min_steps = (least + pending_shaft.step() - 1) / pending_shaft.step();
        self.heading *= if pending_shaft.turns { -1 } else { 1 };
        // However short the shaft turns out, the next risk gets a checkpoint past it.
        self.from_checkpoint += sizes.tiles_run_in(50);
        self.from_light = if pending_shaft.is_lit { 0 } else { self.from_light + ahead };
        if let Some(room) = self.rooms.last_mut() {
            room.pending_shaft = Some(pending_shaft);
        }
    }

    /// Lays the shadow at one end of a room, from which to look at it.
    fn shadow_margin(&mut self) {
        self.floor(self.sizes.runway.max(self.sizes.headroom * 2 / 3 + 1), false);
    }

    /// Hangs a Watcher over the light that is nearest the middle of some columns.
    fn watch(&mut self, columns: Range<i32>) -> Result<(), GenerateError> {
        let (sizes, middle) = (self.sizes.clone(), columns.start.midpoint(columns.end));
        let lit = columns.clone().filter(|&x| self.columns[x as usize].is_lit);
        let x = lit.min_by_key(|x| (x - middle).abs()).unwrap_or(middle);
        let column = self.columns[x as usize];
        let height = self
            .between(sizes.headroom - 1, sizes.headroom)
            .min(sizes.player_height + 2 * sizes.stair);
        let height = column.roof.map_or(height, |roof| height.min(roof - column.level - 1)).max(1);
        let half = (x - columns.start).min(columns.end - x).clamp(1, sizes.runway * 5 / 3);
        let sweep = calibration::sweep(&sizes, half, height, &mut self.rng)?;
        self.put((x, column.level + height), 'W', Piece::Watcher(sweep));
        self.comment("A Watcher sweeps the light. The shadow at each end is safe to wait in.");
        // The risk is at the far edge of its sight.
        let beyond = self.x() - x - half;
        self.count_travel(-beyond);
        self.mark_danger();
        self.count_travel(beyond);
        Ok(())
    }
}
