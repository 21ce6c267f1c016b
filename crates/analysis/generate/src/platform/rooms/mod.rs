//! Builds each scene as a room behind a doorway. A room can be crossed both ways while the player
//! may still need something from before it.

mod barriers;
mod calm;
mod climbs;
mod clues;
mod gaps;
mod rises;
mod tiers;

use super::cipher::Share;
use super::game::Moveset;
use super::scene::{Climb, Kind, Lighting, Scene, Shaft, Vertical};
use super::shaft::Joint;
use super::site::{Piece, Room, Site};
use super::trial::{self, DashGap};
use crate::Unmet;
use std::ops::Range;

fn titles(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Start => &["Waking Cell", "Cold Start", "The Threshold", "Lower Gate"],
        Kind::Checkpoint | Kind::Alcove => {
            &["Quiet Alcove", "The Hollow", "Cool Stone", "The Nook"]
        }
        Kind::Bay => &["Sun Well", "Warm Court", "The Skylight", "Noon Garden"],
        Kind::Sightline => &["The Long Look", "Sentry Walk", "Open Court", "Under the Eye"],
        Kind::Jumps { .. } => &["Broken Floor", "Stepping Stones", "The Piers", "Cracked Road"],
        Kind::Dash { .. } => &["The Long Leap", "Fallen Span", "The Chasm", "Running Start"],
        Kind::Platforms { .. } => &["Bridge of Light", "Bright Steps", "Glass Road", "Thin Air"],
        Kind::Ferry => &["The Ferry", "Night Shuttle", "Dark Passage"],
        Kind::Ascent => &["The Climb", "High Stair", "Toward the Sky", "Old Scaffold"],
        Kind::Descent => &["The Way Down", "Sunken Stair", "The Cistern"],
        Kind::Clue | Kind::Clues => &["Reading Room", "Hall of Plates", "The Archive", "Old Signs"],
        Kind::SplitClues => &["Two Galleries", "East and West", "The Fork"],
        Kind::Terminal => &["Signal Room", "The Question", "Cipher Vault"],
        // A shaft is named once its way is known.
        Kind::Shaft(_) => &[""],
        Kind::Fork => &["High and Low", "Two Roads", "The Parting"],
        Kind::Loop { .. } => &["The Long Way", "Round Again", "Keeper's Walk", "The Errand"],
        Kind::Door => &["The Gate", "Locked Hall", "Toll Door"],
        Kind::Secret => &["Empty Hall", "Odd Corner", "The Landing"],
        Kind::Race { has_belt: true } => &["The Belt", "Express Line", "Loading Bay"],
        Kind::Race { .. } => &["Against the Clock", "Closing Time", "The Sprint"],
        Kind::Blocks => &["Bricked Up", "Loose Stones", "The Breach"],
        Kind::Springs => &["Spring Yard", "The Bounce", "Coiled Steel"],
        Kind::Enemies { .. } => &["The Patrol", "Guard Room", "Stepping Heads"],
        Kind::Lift => &["The Lift", "Going Up", "Hoist House"],
        Kind::Ramp { .. } => &["The Ramp", "Long Incline", "Cart Road"],
        Kind::Pool => &["Flooded Hall", "The Sump", "Still Water"],
        Kind::Crumbling => &["Rotten Bridge", "No Standing", "Loose Footing"],
        Kind::Ability(_) => &["The Gift", "Workshop", "The Shrine"],
        Kind::HighLedge => &["Out of Reach", "High Shelf", "Second Wind"],
        Kind::Exit => &["The Way Out", "Last Door", "Upper Gate"],
    }
}

/// About how many pads of shadow a scene has before its first safe light, or its end.
fn darkness(scene: &Scene) -> i32 {
    match scene.kind {
        Kind::Start | Kind::Bay | Kind::Dash { .. } | Kind::Ferry => 0,
        // These light themselves where they must.
        Kind::Shaft(_) | Kind::Secret | Kind::Ability(_) => 0,
        Kind::Race { .. } | Kind::Crumbling | Kind::Enemies { .. } | Kind::Pool => 9,
        Kind::Fork | Kind::Loop { .. } | Kind::Springs => 7,
        Kind::Exit => 2,
        Kind::SplitClues => 9,
        _ if scene.is_watched => 6,
        Kind::Jumps { .. } | Kind::Ascent | Kind::Descent if scene.lighting == Lighting::Dark => 9,
        _ => 4,
    }
}

impl Site {
    pub(super) fn build(
        &mut self,
        scenes: &[Scene],
        shares: &[Share],
        movesets: &[Moveset],
    ) -> Result<(), Unmet> {
        let mut checkpoint: Option<&Scene> = None;
        for (scene, share) in scenes.iter().zip(shares) {
            let Moveset { sizes, dash } = movesets[scene.moveset].clone();
            self.sizes = sizes;
            // A checkpoint goes in the next room's doorway.
            if scene.kind == Kind::Checkpoint && checkpoint.is_none() {
                checkpoint = Some(scene);
                continue;
            }
            let ahead = darkness(scene) * self.sizes.pad;
            // Where charge is scarce, every room has a light of its own.
            if ahead > 0
                && !self.sizes.is_charge_scarce()
                && self.dark > self.sizes.pad
                && self.dark + ahead > self.sizes.darkness
            {
                let reason = "Not in the strip: the shadow would outlast the charge".to_owned();
                let bay = Scene { kind: Kind::Bay, is_watched: false, reason, ..*scene };
                self.room(&bay, None, share, dash)?;
            }
            self.room(scene, checkpoint.take(), share, dash)?;
            if let Kind::Shaft(shaft) = scene.kind {
                self.end_storey(shaft, scene.lighting);
            }
            checkpoint = Some(scene).filter(|scene| scene.kind == Kind::Checkpoint);
        }
        Ok(())
    }

    fn room(
        &mut self,
        scene: &Scene,
        checkpoint: Option<&Scene>,
        share: &Share,
        dash: Option<DashGap>,
    ) -> Result<(), Unmet> {
        let left = self.x();
        if scene.kind != Kind::Start {
            self.doorway();
        }
        if let Some(asked) = checkpoint {
            self.checkpoint();
            self.remark(format!("{}, in the doorway.", asked.reason));
        }
        self.remark(format!("{}.", scene.reason));
        if self.sizes.is_charge_scarce() && darkness(scene) > 0 {
            self.floor(self.sizes.pad - 1, true);
            self.remark("It begins with a light, because shadow drains so fast in this game.");
        }
        let (dark, inside) = (self.dark, self.x());
        let exposed = match (scene.kind, dash) {
            (Kind::Start, _) => self.start(),
            (Kind::Bay, _) => self.bay(),
            (Kind::Checkpoint | Kind::Alcove, _) => self.alcove(),
            (Kind::Sightline, _) => self.sightline(),
            (Kind::Jumps { are_few, has_spikes }, _) => self.jumps(scene, are_few, has_spikes),
            (Kind::Dash { has_platform }, Some(gap)) => self.dash(scene, gap, has_platform),
            (Kind::Dash { .. }, None) => return Err(Unmet::new("the game has no dash")),
            (Kind::Platforms { least, rise }, _) => self.platforms(least, rise),
            (Kind::Ferry, _) => self.ferry(),
            (Kind::Ascent, _) if !scene.is_watched && self.rng.chance(3, 5) => self.tower(scene),
            (Kind::Ascent, _) => self.terraces(scene, 1),
            (Kind::Descent, _) => self.terraces(scene, -1),
            (Kind::Clue | Kind::Clues, _) => self.clue_hall(&share.clues, scene.is_watched),
            (Kind::SplitClues, _) => self.galleries(&share.clues),
            (Kind::Terminal, _) => self.terminal(&share.cipher),
            (Kind::Exit, _) => self.exit(scene.lighting != Lighting::Dark),
            (Kind::Shaft(_), _) => 0..0,
            (Kind::Fork, _) => self.fork(),
            (Kind::Loop { opener, has_door }, _) => self.key_loop(opener, has_door),
            (Kind::Door, _) => self.door(),
            (Kind::Secret, _) => self.secret_room(),
            (Kind::Race { has_belt }, _) => self.race(has_belt),
            (Kind::Blocks, _) => self.blocks(),
            (Kind::Springs, _) => self.springs(),
            (Kind::Enemies { are_several }, _) => self.enemies(are_several),
            (Kind::Lift, _) => self.lift(),
            (Kind::Ramp { descends }, _) => self.ramp(descends),
            (Kind::Pool, _) => self.pool(),
            (Kind::Crumbling, _) => self.crumbling(),
            (Kind::Ability(gift), _) => self.ability(gift),
            (Kind::HighLedge, _) => self.high_ledge(),
        };
        self.is_owed =
            scene.kind.has_clues() || matches!(scene.kind, Kind::Ability(_)) || self.is_owed;
        if scene.kind.is_built_dark() {
            self.light(inside, scene.lighting);
        }
        if scene.is_watched {
            self.watch(exposed)?;
            // Nobody can rest in this light, and passing through gives only a little.
            self.dark += dark / 2;
        }
        let mut titles = titles(scene.kind).to_vec();
        self.rng.shuffle(&mut titles);
        let is_new = |title: &&&str| self.rooms.iter().all(|room| room.title != **title);
        let title = *titles.iter().find(is_new).unwrap_or(&titles[0]);
        let remarks = std::mem::take(&mut self.remarks);
        let (sizes, secret) = (self.sizes.clone(), self.secret.take());
        self.rooms.push(Room {
            title,
            columns: left..self.x(),
            remarks,
            sizes,
            secret,
            joint: None,
        });
        Ok(())
    }

    /// Lights the columns from `left` on as their step asks, or as a scarce charge needs.
    fn light(&mut self, left: i32, lighting: Lighting) {
        let (end, pad) = (self.x(), self.sizes.pad as usize);
        if lighting == Lighting::Dark && !self.sizes.is_charge_scarce() {
            return;
        }
        for (index, column) in self.span(left..end).iter_mut().enumerate() {
            column.is_lit |= lighting == Lighting::Lit || index / pad % 2 == 0;
        }
        self.dark = 0;
    }

    /// Makes the last room, which is only a doorway, lead to a shaft.
    fn end_storey(&mut self, shaft: Shaft, lighting: Lighting) {
        let (sizes, climb) = (self.sizes.clone(), shaft.climb);
        let mut either = vec![Vertical::Up, Vertical::Down];
        self.rng.shuffle(&mut either);
        let ways = shaft.way.or(self.trend).map_or(either, |way| vec![way]);
        let (width, least) = match climb {
            Climb::Ledges => (sizes.zigzag_width() + self.between(0, sizes.pad), sizes.clear + 1),
            Climb::Ladder => (sizes.pad + 2 * sizes.wide + self.between(1, 3), sizes.clear + 1),
            Climb::WallJump => (sizes.small_gap.max(sizes.wide + 1), sizes.cliff + sizes.tall + 1),
            Climb::Portal => (sizes.pad + sizes.wide, 2 * sizes.clear),
        };
        let ahead = 9 * sizes.pad;
        let mut joint = Joint {
            climb,
            ways,
            turns: shaft.turns.unwrap_or_else(|| self.rng.chance(3, 4)),
            is_asked: shaft.way.is_some() || shaft.turns.is_some() || climb == Climb::Portal,
            is_lit: lighting != Lighting::Dark || self.dark + ahead > sizes.darkness,
            has_secret: shaft.may_hide && self.rng.chance(1, 4),
            width,
            least_steps: 0,
            number: self.rooms.len(),
            sizes: sizes.clone(),
        };
        let least = least + self.between(0, sizes.clear);
        joint.least_steps = (least + joint.step() - 1) / joint.step();
        self.heading *= if joint.turns { -1 } else { 1 };
        // However short the shaft turns out, the next risk gets a checkpoint past it.
        self.from_checkpoint += sizes.run(50);
        self.dark = if joint.is_lit { 0 } else { self.dark + ahead };
        if let Some(room) = self.rooms.last_mut() {
            room.joint = Some(joint);
        }
    }

    /// Shadow at each end of a room, from which to look at it.
    fn porch(&mut self) {
        self.floor(self.sizes.pad.max(self.sizes.clear * 2 / 3 + 1), false);
    }

    /// Hangs a Watcher over the light that is nearest the middle of some columns.
    fn watch(&mut self, columns: Range<i32>) -> Result<(), Unmet> {
        let (sizes, middle) = (self.sizes.clone(), columns.start.midpoint(columns.end));
        let lit = columns.clone().filter(|&x| self.columns[x as usize].is_lit);
        let x = lit.min_by_key(|x| (x - middle).abs()).unwrap_or(middle);
        let column = self.columns[x as usize];
        let height = self.between(sizes.clear - 1, sizes.clear).min(sizes.tall + 2 * sizes.stair);
        let height = column.roof.map_or(height, |roof| height.min(roof - column.level - 1)).max(1);
        let half = (x - columns.start).min(columns.end - x).clamp(1, sizes.pad * 5 / 3);
        let sweep = trial::sweep(&sizes, half, height, &mut self.rng)?;
        self.put((x, column.level + height), 'W', Piece::Watcher(sweep));
        self.remark("A Watcher sweeps the light. The shadow at each end is safe to wait in.");
        // The risk is at the far edge of its sight.
        let beyond = self.x() - x - half;
        self.travel(-beyond);
        self.risk();
        self.travel(beyond);
        Ok(())
    }
}
