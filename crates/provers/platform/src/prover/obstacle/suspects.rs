//! Blames a piece, if the bound gets past without it.

use super::Diagnosis;
use crate::prover::bound::{BoundQuery, explore};
use crate::sim::pieces::Suspect;
use crate::{Cause, Obstacle, Reach};
use levelproof_proof::Stop;

/// The most that are tried one by one.
const MAX_TRIALS: usize = 8;

impl Diagnosis<'_> {
    pub(super) fn blame_piece(
        &self,
        is_tried: impl Fn(&Suspect) -> bool,
    ) -> Result<Option<Obstacle>, Stop> {
        let level = self.level;
        let ground: Vec<_> = self.ground().collect();
        let distance = |suspect: &Suspect| {
            let (x, y) = suspect.area.centre();
            let nearest = ground.iter().map(|region| region.nearest_to((x, y)));
            nearest.map(|point| point.0.abs_diff(x) + point.1.abs_diff(y)).min()
        };
        // The first stage lets the player past anything that is timed, so none of that has stopped it.
        let mut suspects = if self.tier.knows_pieces() { level.suspects() } else { Vec::new() };
        suspects.retain(is_tried);
        // Of those that the player comes up to, the last is the likeliest.
        let near = 3 * level.blueprint.tile as u32;
        suspects.sort_by_cached_key(|it| {
            (distance(it).map(|it| it / near), self.to_go(it.area.centre()))
        });
        let mut kinds: Vec<_> = suspects.iter().map(|suspect| suspect.kind).collect();
        kinds.sort_unstable();
        kinds.dedup();
        for kind in kinds {
            let alike: Vec<_> = suspects.iter().filter(|suspect| suspect.kind == kind).collect();
            if !self.without_suspects(&alike)?.is_some_and(|reach| self.is_reached(&reach)) {
                continue;
            }
            // Failing one that alone is in the way, the first that keeps the player from anywhere.
            let mut blamed = None;
            for &suspect in alike.iter().take(MAX_TRIALS) {
                let Some(reach) = self.without_suspects(&[suspect])? else { continue };
                if self.is_reached(&reach) {
                    blamed = Some(suspect);
                    break;
                }
                blamed = blamed.or((reach.ledges != self.reach.ledges).then_some(suspect));
            }
            let suspect = blamed.unwrap_or(alike[0]);
            return Ok(Some(Obstacle {
                at: level.cell_at(suspect.area.centre()),
                cause: Cause::Piece,
                why: format!("{} is out of reach: {}", self.target.name, suspect.why),
                fix: suspect.fix.into(),
            }));
        }
        Ok(None)
    }

    fn is_reached(&self, reach: &Reach) -> bool {
        self.target.is_in(self.level, reach)
    }

    fn without_suspects(&self, suspects: &[&Suspect]) -> Result<Option<Reach>, Stop> {
        let mut blueprint = self.level.blueprint.clone();
        suspects.iter().for_each(|suspect| (suspect.remove)(&mut blueprint));
        let Ok(level) = self.level.remade(blueprint) else { return Ok(None) };
        let is_enough = |reach: &Reach| self.is_reached(reach);
        let question = BoundQuery { is_enough: &is_enough, ..BoundQuery::win_from(level.start()) };
        explore(&level, self.tier, &question, &self.limits).map(Some)
    }
}
