//! Pictures of a platform level.

use super::results::review_of;
use crate::kinds::heatmaps::HeatStyle;
use crate::results::{LevelReport, ReportImages};
use levelproof_design::study::HardJump;
use levelproof_design::{Finding, PlatformReview, ticks_and_seconds};
use levelproof_formats::{PlatformEntry, Severity};
use levelproof_platform::{Jump, Run, State};
use levelproof_playtest::SQUARES_PER_TILE;
use levelproof_proof::{Cell, UnknownKind, Verdict};
use levelproof_render::platform::{self, DrawOptions, Mark, Overlay, PlatformScene};
use levelproof_render::{Canvas, palette};
use levelproof_report::{Note, Picture, Urgency};
use std::sync::Arc;

/// The most pins on one level's map.
const MAX_PINS: usize = 30;
/// The most screenshots of one level.
const MAX_SCREENSHOTS: usize = 12;

pub(super) const HEAT: HeatStyle = HeatStyle {
    setback_caption: "Where players died.",
    setback_unit: "deaths in a cell",
    setback_radius: 0.9,
    labels_setbacks: true,
    path_spots_a_tile: SQUARES_PER_TILE,
    path_radius: 0.25,
};

/// All that `check` found, to be drawn over the level.
pub(super) fn overlay<'a>(entry: &'a PlatformEntry, review: &'a PlatformReview) -> Overlay<'a> {
    let movement = &entry.level.blueprint().movement;
    let widest = movement.ticks(Jump::WIDEST);
    let label = |jump: &Jump| {
        let (feet, dash) = (entry.level.body(&jump.from), if jump.dashes { " dash" } else { "" });
        let window = jump.window.filter(|&window| window < widest)?;
        Some(((feet.centre().0, feet.bottom), format!("{:.2} s{dash}", movement.seconds(window))))
    };
    let mark = |finding: &Finding| Mark {
        at: finding.at,
        label: format!("{}: {}", finding.rule, finding.message),
        severity: finding.severity,
    };
    // A guess has no place of its own, and the verdict's line is enough for it.
    let doubts = review.proof.doubts().iter().filter(|it| it.unknown.kind != UnknownKind::Guess);
    let doubts: Vec<_> = doubts.map(|doubt| Finding::of_doubt(doubt, None)).collect();
    let verdict = match review.proof.provisional().map(|proof| proof.verdict()) {
        Some(Verdict::Beatable) => "unknown, but provisionally beatable",
        Some(Verdict::Unbeatable) => "unknown, but provisionally unbeatable",
        _ => review.proof.verdict().name(),
    };
    Overlay {
        title: entry.caption(),
        verdict,
        scenery: entry.game.settings.theme,
        art: entry.art.as_ref(),
        route: review.route.as_ref().or(review.proof.simulated_win()),
        trails: None,
        jumps: review.jumps.iter().filter_map(label).collect(),
        marks: doubts.iter().chain(&review.findings).map(mark).collect(),
        ground: review.ground.clone(),
        traps: review.traps.clone(),
    }
}

/// The route and the ground, with none of the words that the page has beside the picture.
pub(super) fn wordless_overlay<'a>(
    entry: &'a PlatformEntry,
    review: &'a PlatformReview,
) -> Overlay<'a> {
    let full = overlay(entry, review);
    Overlay { title: "", verdict: "", jumps: Vec::new(), marks: Vec::new(), ..full }
}

/// Numbers the first notes that have a place, and gives their pins.
fn pin(notes: &mut [Note]) -> Vec<Mark> {
    let placed = notes.iter_mut().filter_map(|note| Some((note.at?, note)));
    let mark = |(index, ([column, row], note)): (usize, ([usize; 2], &mut Note))| {
        note.pin = Some(index + 1);
        let severity = match note.urgency {
            Urgency::Error => Severity::Error,
            Urgency::Advice => Severity::Info,
            _ => Severity::Warning,
        };
        Mark { at: Cell { column, row }, label: String::new(), severity }
    };
    placed.take(MAX_PINS).enumerate().map(mark).collect()
}

/// The whole level for a report. It numbers `notes` to match its pins.
pub(super) fn with_pins(
    entry: &PlatformEntry,
    review: &PlatformReview,
    notes: &mut [Note],
    images: &mut ReportImages,
) -> Option<Picture> {
    let overlay = Overlay { marks: pin(notes), ..wordless_overlay(entry, review) };
    let pins = if overlay.marks.is_empty() { "" } else { ", with a pin for each thing to fix" };
    images.add(&platform::picture(&entry.level, &overlay)?, format!("The whole level{pins}."))
}

/// The screen at take-off, from the game's own camera, for the narrowest of the hard jumps.
pub(super) fn take_offs(
    entry: &PlatformEntry,
    report: &LevelReport,
    images: &mut ReportImages,
) -> Option<Vec<Picture>> {
    let route = review_of(report).route.as_ref()?;
    let mut jumps = report.check.as_ref()?.design.as_ref()?.navigation.as_ref()?.hard_jumps.clone();
    jumps.sort_by_key(|jump| (jump.landing_in_view, jump.window));
    jumps.truncate(MAX_SCREENSHOTS);

    let level = Arc::new(entry.level.clone());
    let (mut run, mut states) = (Run::new(Arc::clone(&level)), vec![level.start()]);
    Run::new(&*level).play(route, |run, _| states.push(*run.state()));
    let mut scene = PlatformScene::new(Arc::clone(&level), entry.game.settings.theme, &run)
        .with_art(entry.art.as_ref());
    let (mut screen, mut views) = (Canvas::new(1, 1, palette::INK), Vec::new());
    let mut look = |scene: &PlatformScene, tick: u32| {
        for (rank, jump) in jumps.iter().enumerate().filter(|(_, jump)| jump.tick == tick) {
            let ahead = &states[tick as usize..];
            let landing = ahead.iter().skip(1).position(State::has_footing);
            let route = &ahead[..landing.map_or(ahead.len(), |ticks| ticks + 2)];
            scene.draw(
                &mut screen,
                &DrawOptions { blend: 1.0, route, reduced_motion: true, ..DrawOptions::default() },
            );
            // Each pixel of art is two of the screen's.
            let half =
                screen.resized(PlatformScene::SCREEN.width / 2, PlatformScene::SCREEN.height / 2);
            views.extend(images.add(&half, caption(jump)).map(|view| (rank, view)));
        }
    };
    look(&scene, 0);
    run.play(route, |run, outcome| {
        scene.follow(run, outcome);
        look(&scene, run.ticks());
    });
    views.sort_by_key(|&(rank, _)| rank);
    Some(views.into_iter().map(|(_, view)| view).collect())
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
