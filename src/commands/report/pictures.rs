//! A report's pictures.

use crate::commands::render::{plan_overlay, platform_picture};
use crate::output::report::LevelReport;
use levelproof_formats::Loaded;
use levelproof_render::{Canvas, encode_png, level_picture};
use levelproof_report::{Picture, PlanDetail};

/// Of all the PNG files in one report.
const MOST_BYTES: usize = 8 << 20;

/// Gives pictures until the report is full.
#[derive(Default)]
pub struct Album {
    bytes: usize,
}

impl Album {
    fn add(&mut self, canvas: &Canvas, caption: String) -> Option<Picture> {
        let (mut png, bounds) = (Vec::new(), canvas.bounds());
        encode_png(canvas, &mut png).ok()?;
        self.bytes = Some(self.bytes + png.len()).filter(|&bytes| bytes <= MOST_BYTES)?;
        Some(Picture { png, size: [bounds.width, bounds.height], caption })
    }

    pub fn plan(&mut self, report: &LevelReport, level: &Loaded) -> Option<PlanDetail> {
        let Loaded::Plan(entry) = level else { return None };
        let review = report.plan.as_ref()?.review.clone()?;
        let svg = levelproof_render::plan::svg(&entry.level, &plan_overlay(&review));
        let fits = self.bytes + svg.len() <= MOST_BYTES;
        self.bytes += if fits { svg.len() } else { 0 };
        Some(PlanDetail {
            svg: if fits { svg } else { String::new() },
            entry: (**entry).clone(),
            review,
        })
    }

    pub fn whole(&mut self, report: &LevelReport, level: &Loaded) -> Option<Picture> {
        if let Loaded::Push(entry) = level {
            return self.add(&level_picture(entry), "The board before the first move.".into());
        }
        let Loaded::Platform(entry) = level else { return None };
        let canvas = platform_picture(entry, report.platform.as_ref()?.review.as_ref()?)?;
        self.add(&canvas, "The whole level, with any route and findings.".into())
    }
}
