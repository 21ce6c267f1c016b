//! Platform levels.

mod baseline;
mod least_jump;
mod pictures;
mod replay;
mod results;

pub use least_jump::{LeastJumpReport, tenths};
pub use results::solved;

use super::{LevelKind, Rechecked, Search, TooLarge};
use crate::destination::Destination;
use crate::results::record::{Identity, Record};
use crate::results::thumbnail::Thumbnail;
use crate::results::{LevelReport, ReplayReport, ReportImages, pair};
use levelproof_design::tuning::{TunedLevel, least_jump};
use levelproof_design::{check_platform, check_platform_with_margin};
use levelproof_formats::{PlatformEntry, Problem, Source};
use levelproof_platform::{Jump, Proof, solve, solve_with_room, with_room_to_spare};
use levelproof_playtest::Figures;
use levelproof_proof::{Cell, Limits, Unknown};
use levelproof_render::{Canvas, platform};
use levelproof_report::{CloseUp, LevelDetail, Note, Picture};
use results::review_of;

/// Trades a first win for one with room to spare, unless the first was asked for.
fn improved(entry: &PlatformEntry, proof: Proof, search: &Search) -> Proof {
    if search.stop_at_verdict {
        return proof;
    }
    with_room_to_spare(&entry.level, proof, &search.limits)
}

impl LevelKind for PlatformEntry {
    fn solve(&self, search: &Search) -> LevelReport {
        solved(self, &improved(self, solve(&self.level, &search.limits), search))
    }

    fn check(&self, search: &Search) -> LevelReport {
        let mut review = check_platform_with_margin(self, search.margin, &search.limits);
        review.proof = improved(self, review.proof, search);
        // A verdict that rests on guessed numbers says little, and the least jump needs no true ones.
        let least = self.game.settings.is_movement_guessed().then(|| {
            least_jump(&TunedLevel::new(self, review.proof.clone()), &search.limits.share(2))
        });
        results::checked(
            self,
            review,
            least.flatten().map(|jump| LeastJumpReport::new(self, &jump)),
        )
    }

    fn replay(&self, inputs: &Source) -> Result<ReplayReport, Problem> {
        replay::replay(self, inputs)
    }

    fn start(&self) -> [usize; 2] {
        pair(self.level.blueprint().start)
    }

    fn recheck(&self, identity: &Identity, earlier: Option<&Record>, search: &Search) -> Rechecked {
        baseline::recheck(self, identity, earlier, search)
    }

    fn is_won_by(&self, win: &str) -> bool {
        win.parse().is_ok_and(|inputs| self.level.is_won_by(&inputs))
    }

    fn sketch(&self, win: Option<&str>) -> Thumbnail {
        baseline::sketch(self, win.and_then(|win| win.parse().ok()))
    }

    fn picture(&self, limits: &Limits) -> Result<Canvas, TooLarge> {
        let review = check_platform(self, limits);
        platform::picture(&self.level, &pictures::overlay(self, &review)).ok_or(TooLarge("level"))
    }

    fn save_animation(&self, limits: &Limits, out: &Destination) -> Result<LevelReport, Problem> {
        let proof = solve_with_room(&self.level, limits);
        if let Some(inputs) = proof.simulated_win() {
            let (theme, art) = (self.game.settings.theme, self.art.as_ref());
            out.save(|file| {
                platform::write_gif(&self.level, theme, art, self.caption(), inputs, file)
            })?;
        }
        Ok(solved(self, &proof))
    }

    fn detail(
        &self,
        report: &LevelReport,
        notes: &mut [Note],
        images: &mut ReportImages,
    ) -> LevelDetail {
        let picture = pictures::with_pins(self, review_of(report), notes, images);
        LevelDetail { picture, ..LevelDetail::default() }
    }

    fn close_ups(
        &self,
        report: &LevelReport,
        cells: &[Cell],
        images: &mut ReportImages,
    ) -> Vec<Option<CloseUp>> {
        let overlay = pictures::wordless_overlay(self, review_of(report));
        images.add_close_ups(&platform::close_ups(&self.level, &overlay, cells), cells)
    }

    fn screenshots(&self, report: &LevelReport, images: &mut ReportImages) -> Vec<Picture> {
        pictures::take_offs(self, report, images).unwrap_or_default()
    }

    fn declared_moves(&self) -> Vec<&Unknown> {
        let unknowns = self.level.blueprint().unmodelled.iter().map(|thing| &thing.unknown);
        unknowns.filter(|unknown| unknown.declared_move.is_some()).collect()
    }

    fn jumps<'a>(&self, report: &'a LevelReport) -> &'a [Jump] {
        &review_of(report).jumps
    }

    fn heatmaps(&self, figures: &Figures, images: &mut ReportImages) -> Vec<Picture> {
        pictures::HEAT.heatmaps(figures, images, |heat| platform::heatmap(self, heat))
    }
}
