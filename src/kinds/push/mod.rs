//! Push puzzles.

mod baseline;
mod pictures;
mod replay;
mod results;

pub use pictures::{PositionFlags, position_picture};

use super::{LevelKind, Rechecked, Search, TooLarge};
use crate::destination::Destination;
use crate::results::record::{Identity, Record};
use crate::results::thumbnail::Thumbnail;
use crate::results::{LevelReport, ReplayReport, ReportImages, pair};
use levelproof_design::{Diagnosis, check, check_proved};
use levelproof_formats::{Entry, Problem, Source};
use levelproof_playtest::Figures;
use levelproof_push::{Cell, Direction, Limits, Play, Verdict, decide, solve};
use levelproof_render::{Canvas, level_close_ups, level_heatmap, write_solution_gif};
use levelproof_report::{CloseUp, LevelDetail, Note, Picture};

impl LevelKind for Entry {
    fn solve(&self, Search { limits, stop_at_verdict, .. }: &Search) -> LevelReport {
        let search = if *stop_at_verdict { decide } else { solve };
        let proof = search(&self.level, limits);
        results::solved(self, &proof, Diagnosis::of(&self.level, &proof, limits))
    }

    fn check(&self, Search { limits, stop_at_verdict, .. }: &Search) -> LevelReport {
        let review = if *stop_at_verdict {
            check_proved(self, decide(&self.level, limits), limits)
        } else {
            check(self, limits)
        };
        results::checked(self, &review)
    }

    fn replay(&self, inputs: &Source) -> Result<ReplayReport, Problem> {
        replay::replay(self, inputs)
    }

    fn uses_threads(&self) -> bool {
        true
    }

    fn start(&self) -> [usize; 2] {
        pair(self.level.start())
    }

    fn whole_level_rules(&self) -> &'static [&'static str] {
        &["unbeatable", "loose-budget"]
    }

    fn recheck(&self, identity: &Identity, earlier: Option<&Record>, search: &Search) -> Rechecked {
        baseline::recheck(self, identity, earlier, search)
    }

    fn is_won_by(&self, win: &str) -> bool {
        let mut play = Play::new(self.level.clone());
        Direction::spelled(win).all(|input| play.step(input).is_some()) && play.is_won()
    }

    fn sketch(&self, win: Option<&str>) -> Thumbnail {
        baseline::sketch(&self.level, win)
    }

    fn picture(&self, limits: &Limits) -> Result<Canvas, TooLarge> {
        Ok(pictures::start_picture(self, limits))
    }

    fn save_animation(&self, limits: &Limits, out: &Destination) -> Result<LevelReport, Problem> {
        let proof = solve(&self.level, limits);
        let is_within_budget = proof.verdict(self.level.budget()) == Verdict::Beatable;
        if let Some(solution) = proof.solution().filter(|_| is_within_budget) {
            out.save(|file| write_solution_gif(self, solution, file))?;
        }
        Ok(results::solved(self, &proof, None))
    }

    fn detail(
        &self,
        report: &LevelReport,
        _: &mut [Note],
        images: &mut ReportImages,
    ) -> LevelDetail {
        LevelDetail {
            picture: pictures::for_report(self, report, images),
            ..LevelDetail::default()
        }
    }

    fn close_ups(
        &self,
        _: &LevelReport,
        cells: &[Cell],
        images: &mut ReportImages,
    ) -> Vec<Option<CloseUp>> {
        images.add_close_ups(&level_close_ups(self, cells), cells)
    }

    fn heatmaps(&self, figures: &Figures, images: &mut ReportImages) -> Vec<Picture> {
        pictures::HEAT.heatmaps(figures, images, |heat| Some(level_heatmap(self, heat)))
    }
}
