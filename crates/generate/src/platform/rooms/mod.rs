//! Builds each scene as a room behind a doorway. Every room can be crossed both ways, so nothing
//! that is left behind is lost.

mod calm;
mod climbs;
mod clues;
mod gaps;

use super::cipher::Share;
use super::outline::{Kind, Lighting, Scene};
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
        Kind::Exit => &["The Way Out", "Last Door", "Upper Gate"],
    }
}

/// About how many pads of shadow a scene has before its first safe light, or its end.
fn darkness(scene: &Scene) -> i32 {
    match scene.kind {
        Kind::Start | Kind::Bay | Kind::Dash { .. } | Kind::Ferry => 0,
        Kind::Exit => 2,
        Kind::SplitClues => 9,
        _ if scene.is_watched => 6,
        Kind::Jumps { .. } | Kind::Ascent | Kind::Descent if scene.lighting == Lighting::Dark => 9,
        _ => 4,
    }
}

impl Site<'_> {
    /// `dash` is there if any scene needs it.
    pub(super) fn build(
        &mut self,
        scenes: &[Scene],
        shares: &[Share],
        dash: Option<DashGap>,
    ) -> Result<(), Unmet> {
        let mut checkpoint: Option<&Scene> = None;
        for (scene, share) in scenes.iter().zip(shares) {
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
        let dark = self.dark;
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
            (Kind::Ascent, _) if !scene.is_watched && self.dice.chance(3, 5) => self.tower(scene),
            (Kind::Ascent, _) => self.terraces(scene, 1),
            (Kind::Descent, _) => self.terraces(scene, -1),
            (Kind::Clue | Kind::Clues, _) => self.clue_hall(&share.clues, scene.is_watched),
            (Kind::SplitClues, _) => self.galleries(&share.clues),
            (Kind::Terminal, _) => self.terminal(&share.cipher),
            (Kind::Exit, _) => self.exit(scene.lighting != Lighting::Dark),
        };
        if scene.is_watched {
            self.watch(exposed)?;
            // Nobody can rest in this light, and passing through gives only a little.
            self.dark += dark / 2;
        }
        let mut titles = titles(scene.kind).to_vec();
        self.dice.shuffle(&mut titles);
        let is_new = |title: &&&str| self.rooms.iter().all(|room| room.title != **title);
        let title = *titles.iter().find(is_new).unwrap_or(&titles[0]);
        let remarks = std::mem::take(&mut self.remarks);
        self.rooms.push(Room { title, columns: left..self.x(), remarks });
        Ok(())
    }

    /// Shadow at each end of a room, from which to look at it.
    fn porch(&mut self) {
        self.floor(self.sizes.pad.max(self.sizes.clear * 2 / 3 + 1), false);
    }

    /// Hangs a Watcher over the light that is nearest the middle of some columns.
    fn watch(&mut self, columns: Range<i32>) -> Result<(), Unmet> {
        let (sizes, middle) = (self.sizes, columns.start.midpoint(columns.end));
        let lit = columns.clone().filter(|&x| self.columns[x as usize].is_lit);
        let x = lit.min_by_key(|x| (x - middle).abs()).unwrap_or(middle);
        let column = self.columns[x as usize];
        let height = self.between(sizes.clear - 1, sizes.clear).min(sizes.tall + 2 * sizes.stair);
        let height = column.roof.map_or(height, |roof| height.min(roof - column.level - 1)).max(1);
        let half = (x - columns.start).min(columns.end - x).clamp(1, sizes.pad * 5 / 3);
        let sweep = trial::sweep(sizes, half, height, &mut self.dice)?;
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
