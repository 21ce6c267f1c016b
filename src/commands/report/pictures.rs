//! A report's pictures.

use super::close_ups::{bare_overlay, pin};
use crate::commands::render::plan_overlay;
use crate::output::report::LevelReport;
use levelproof_design::study::HardJump;
use levelproof_design::ticks_and_seconds;
use levelproof_formats::Loaded;
use levelproof_platform::{Run, State};
use levelproof_render::platform::{self, Extras, Overlay, Stage};
use levelproof_render::{
    Canvas, PushOverlay, encode_small_png, level_picture, palette, push_picture,
};
use levelproof_report::{Note, Picture, PlanDetail};
use std::sync::Arc;

/// Of all the PNG files in one report.
const MAX_BYTES: usize = 8 << 20;
/// Of one level.
const MAX_VIEWS: usize = 12;

/// Gives pictures until the report is full.
#[derive(Default)]
pub struct Album {
    bytes: usize,
}

impl Album {
    /// Whether drawing another picture is likely to be wasted.
    pub fn is_full(&self) -> bool {
        self.bytes > MAX_BYTES / 8 * 7
    }

    pub fn add(&mut self, canvas: &Canvas, caption: String) -> Option<Picture> {
        let (mut png, bounds) = (Vec::new(), canvas.bounds());
        encode_small_png(canvas, &mut png).ok()?;
        self.bytes = Some(self.bytes + png.len()).filter(|&bytes| bytes <= MAX_BYTES)?;
        Some(Picture { png, size: [bounds.width, bounds.height], caption })
    }

    pub fn add_svg(&mut self, svg: String) -> Option<String> {
        self.bytes = Some(self.bytes + svg.len()).filter(|&bytes| bytes <= MAX_BYTES)?;
        Some(svg)
    }

    pub fn plan(&mut self, report: &LevelReport, level: &Loaded) -> Option<PlanDetail> {
        let Loaded::Plan(entry) = level else { return None };
        let review = report.plan.as_ref()?.review.clone()?;
        let svg = levelproof_render::plan::svg(&entry.level, &plan_overlay(&review));
        Some(PlanDetail {
            svg: self.add_svg(svg).unwrap_or_default(),
            entry: (**entry).clone(),
            review,
        })
    }

    /// On a platform level it pins the notes, and numbers them.
    pub fn whole(
        &mut self,
        report: &LevelReport,
        level: &Loaded,
        notes: &mut [Note],
    ) -> Option<Picture> {
        if let Loaded::Push(entry) = level {
            let Some(cause) = report.cause.as_ref().map(|it| &it.diagnosis.cause) else {
                return self.add(&level_picture(entry), "The board before the first move.".into());
            };
            let overlay = PushOverlay { cause: Some(cause), ..PushOverlay::default() };
            let caption = "The board before the first move, with what makes it unbeatable.";
            return self.add(&push_picture(entry, &overlay), caption.into());
        }
        let Loaded::Platform(entry) = level else { return None };
        let review = report.platform.as_ref()?.review.as_ref()?;
        let overlay = Overlay { marks: pin(notes), ..bare_overlay(entry, review) };
        let pins = if overlay.marks.is_empty() { "" } else { ", with a pin for each thing to fix" };
        self.add(&platform::picture(&entry.level, &overlay)?, format!("The whole level{pins}."))
    }

    /// The screen at take-off, from the game's own camera, for the narrowest of the hard jumps.
    pub fn views(&mut self, report: &LevelReport, level: &Loaded) -> Option<Vec<Picture>> {
        let Loaded::Platform(entry) = level else { return None };
        let route = report.platform.as_ref()?.review.as_ref()?.route.as_ref()?;
        let mut jumps =
            report.check.as_ref()?.design.as_ref()?.navigation.as_ref()?.hard_jumps.clone();
        jumps.sort_by_key(|jump| (jump.landing_in_view, jump.window));
        jumps.truncate(MAX_VIEWS);

        let level = Arc::new(entry.level.clone());
        let (mut run, mut states) = (Run::new(Arc::clone(&level)), vec![level.start()]);
        Run::new(&*level).play(route, |run, _| states.push(*run.state()));
        let mut stage = Stage::new(Arc::clone(&level), entry.game.settings.theme, &run)
            .with_art(entry.art.as_ref());
        let (mut screen, mut views) = (Canvas::new(1, 1, palette::INK), Vec::new());
        let mut look = |stage: &Stage, tick: u32| {
            for (rank, jump) in jumps.iter().enumerate().filter(|(_, jump)| jump.tick == tick) {
                let ahead = &states[tick as usize..];
                let landing = ahead.iter().skip(1).position(State::has_footing);
                let route = &ahead[..landing.map_or(ahead.len(), |ticks| ticks + 2)];
                stage.draw(
                    &mut screen,
                    &Extras { blend: 1.0, route, is_calm: true, ..Extras::default() },
                );
                // Each pixel of art is two of the screen's.
                let half = screen.resized(Stage::SCREEN.width / 2, Stage::SCREEN.height / 2);
                views.extend(self.add(&half, caption(jump)).map(|view| (rank, view)));
            }
        };
        look(&stage, 0);
        run.play(route, |run, outcome| {
            stage.follow(run, outcome);
            look(&stage, run.ticks());
        });
        views.sort_by_key(|&(rank, _)| rank);
        Some(views.into_iter().map(|(_, view)| view).collect())
    }
}

fn caption(jump: &HardJump) -> String {
    format!(
        "A window of {} at column {}, row {}{}.{}{}",
        ticks_and_seconds(jump.window, jump.seconds),
        jump.at[0],
        jump.at[1],
        if jump.dashes { ", with a dash" } else { "" },
        if jump.deadly { " A miss is fatal." } else { "" },
        if jump.landing_in_view { "" } else { " The landing is out of view." },
    )
}
