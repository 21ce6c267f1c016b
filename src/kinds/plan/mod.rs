//! Plans: graphs of rooms. A place in one is a [`Part`], which stands in for a cell.

mod baseline;
mod pictures;
mod replay;
mod results;

pub use baseline::stored_moves;

use super::{LevelKind, Rechecked, Search, TooLarge};
use crate::destination::Destination;
use crate::results::record::{Identity, Record};
use crate::results::thumbnail::Thumbnail;
use crate::results::{LevelReport, ReplayReport, ReportImages};
use crate::terminal::sanitized;
use levelproof_design::check_plan;
use levelproof_formats::{Part, PlanEntry, Problem, Source};
use levelproof_plan::solve;
use levelproof_proof::{Cell, Limits};
use levelproof_render::{Canvas, plan};
use levelproof_report::{CloseUp, LevelDetail, Note};
use results::review_of;

impl LevelKind for PlanEntry {
    fn solve(&self, search: &Search) -> LevelReport {
        results::solved(self, &solve(&self.level, &search.limits))
    }

    fn check(&self, search: &Search) -> LevelReport {
        results::checked(self, check_plan(self, &search.limits))
    }

    fn replay(&self, inputs: &Source) -> Result<ReplayReport, Problem> {
        replay::replay(self, inputs)
    }

    fn start(&self) -> [usize; 2] {
        Part::Room(self.level.start).cell().into()
    }

    fn place_name(&self, [column, row]: [usize; 2]) -> Option<String> {
        let plan = &self.level;
        let room = |index: usize| &plan.rooms[index].name;
        Some(sanitized(&match Part::at(column, row) {
            Part::Room(index) => format!("in `{}`", room(index)),
            Part::Link(index) => {
                let link = &plan.links[index];
                format!("from `{}` to `{}`", room(link.from), room(link.to))
            }
            Part::Biome(index) => format!("in the biome `{}`", plan.biomes[index].name),
        }))
    }

    fn whole_level_rules(&self) -> &'static [&'static str] {
        &["level-size", "intensity-ratio", "missing-element", "room-mix"]
    }

    fn recheck(&self, identity: &Identity, earlier: Option<&Record>, search: &Search) -> Rechecked {
        baseline::recheck(self, identity, earlier, search)
    }

    fn is_won_by(&self, win: &str) -> bool {
        let (route, _) = self.level.replay(&stored_moves(&self.level, win));
        self.level.is_exit(route.end().room())
    }

    fn sketch(&self, _: Option<&str>) -> Thumbnail {
        Thumbnail::of_plan(&self.level)
    }

    fn picture(&self, limits: &Limits) -> Result<Canvas, TooLarge> {
        let review = check_plan(self, limits);
        let overlay = plan::Overlay { title: self.caption(), ..pictures::overlay(&review) };
        plan::picture(&self.level, &overlay).ok_or(TooLarge("plan"))
    }

    fn save_animation(&self, _: &Limits, _: &Destination) -> Result<LevelReport, Problem> {
        Err(Problem::new(&self.source, "a plan has no play to film").help("a .png shows its route"))
    }

    fn detail(
        &self,
        report: &LevelReport,
        _: &mut [Note],
        images: &mut ReportImages,
    ) -> LevelDetail {
        LevelDetail {
            plan: Some(pictures::for_report(self, review_of(report), images)),
            ..LevelDetail::default()
        }
    }

    fn close_ups(
        &self,
        report: &LevelReport,
        cells: &[Cell],
        images: &mut ReportImages,
    ) -> Vec<Option<CloseUp>> {
        let parts: Vec<_> = cells.iter().map(|cell| Part::at(cell.column, cell.row)).collect();
        let svgs = plan::close_ups(&self.level, &pictures::overlay(review_of(report)), &parts);
        svgs.into_iter().map(|svg| images.add_svg(svg?).map(CloseUp::Svg)).collect()
    }
}
