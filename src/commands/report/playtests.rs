//! A report's playtests: the figures of each level, and their heatmaps.

use super::pictures::Album;
use crate::output::playtests::ENOUGH;
use crate::output::report::LevelReport;
use crate::output::text::plain;
use levelproof_formats::Loaded;
use levelproof_playtest::{Figures, Fit, SPOTS_A_TILE, Study, Timing};
use levelproof_render::{Heat, level_heatmap, platform};
use levelproof_report::{Note, Picture, Played, Sample, Urgency};

/// Of each kind, on one heatmap.
const MAX_LABELS: usize = 8;

/// `number` is the level's place in the target. With no album, nothing is drawn.
pub fn played(
    number: usize,
    level: &Loaded,
    study: Study,
    mut album: Option<&mut Album>,
) -> Played {
    let groups = [(study.unassisted, false), (study.assisted, true)];
    let samples = groups.into_iter().filter_map(|(figures, is_assisted)| {
        let mut figures = figures?;
        let pictures = album.as_mut().map_or_else(Vec::new, |it| heatmaps(level, &figures, it));
        let rooms = figures.platform.iter_mut().flat_map(|it| &mut it.rooms).map(|it| &mut it.name);
        let evidence = figures.questions.iter_mut().flat_map(|question| &mut question.evidence);
        rooms.chain(evidence).for_each(|text| *text = plain(text));
        Some(Sample { is_assisted, figures, pictures })
    });
    Played { number, title: plain(level.caption()), samples: samples.collect() }
}

/// Takes the target off a level's estimated time if enough recorded wins are held to it instead.
pub fn supersede_estimate(report: &mut LevelReport, study: &Study) {
    let is_timed = |time: &Timing| time.fit.is_some() && time.runs >= ENOUGH;
    let design = report.check.as_mut().and_then(|check| check.design.as_mut());
    let Some(design) =
        design.filter(|_| study.unassisted.as_ref().is_some_and(|it| is_timed(&it.time)))
    else {
        return;
    };
    design.advice.retain(|advice| advice.topic != "duration");
    if let Some(pacing) = &mut design.pacing {
        (pacing.minutes.target, pacing.minutes.fits) = (None, None);
    }
}

/// For a time that misses its target. `runs` says whose time it is.
fn time_note(time: &Timing, runs: &str) -> Option<Note> {
    let fix = match time.fit? {
        Fit::Under => "add to it, or lower the target",
        Fit::Over => "shorten it, or raise the target",
        Fit::Within => return None,
    };
    let ([_, median, _], [least, most]) = (time.seconds?, time.target?);
    let message =
        format!("{runs} take {median:.0} s at the median, and the aim is {least} to {most}");
    Some(Note::new(Note::RECORDED_TIME, Urgency::MissedTarget, message, fix.into()))
}

/// The targets that a level's recordings miss, and what its players had trouble with.
pub fn notes(played: &Played) -> Vec<Note> {
    let mut notes = Vec::new();
    for Sample { is_assisted, figures, .. } in &played.samples {
        let runs = if *is_assisted { "assisted runs" } else { "recorded runs" };
        notes.extend(time_note(&figures.time, runs));
        for room in figures.platform.iter().flat_map(|platform| &platform.rooms) {
            let place = Some(format!("in the room `{}`", room.name));
            notes.extend(time_note(&room.time, runs).map(|note| Note { place, ..note }));
        }
        for question in figures.questions.iter().filter(|it| it.is_trouble == Some(true)) {
            let message = format!("{} {}", question.question, question.answer);
            let fix = format!("see what {runs} show, under Playtests");
            notes.push(Note::new("playtest", Urgency::Playtest, message, fix));
        }
    }
    notes
}

fn heatmaps(level: &Loaded, figures: &Figures, album: &mut Album) -> Vec<Picture> {
    let is_push = matches!(level, Loaded::Push(_));
    let spots = figures.trouble_spots();
    let worst = spots.iter().take(MAX_LABELS).map(|&[x, y, count]| ([x, y], count.to_string()));
    let setbacks = Heat {
        labels: worst.filter(|_| !is_push).collect(),
        spots,
        spots_a_tile: 1,
        radius: if is_push { 0.45 } else { 0.9 },
        unit: if is_push { "in a cell" } else { "deaths in a cell" },
    };
    let gave_up = figures.gave_up.iter().take(MAX_LABELS);
    let paths = Heat {
        labels: gave_up.map(|place| (place.at, format!("{} gave up", place.count))).collect(),
        spots: figures.trails.clone(),
        spots_a_tile: if is_push { 1 } else { SPOTS_A_TILE },
        radius: if is_push { 0.35 } else { 0.25 },
        unit: if figures.runs == 1 { "run" } else { "runs" },
    };
    let trouble = if is_push {
        "Where players stood when they undid or restarted."
    } else {
        "Where players died."
    };
    let maps = [(setbacks, trouble), (paths, "Where players went, and where they gave up.")];
    let picture = |(heat, caption): (Heat, &str)| {
        let canvas = match level {
            _ if heat.spots.is_empty() || album.is_full() => return None,
            Loaded::Plan(_) => return None,
            Loaded::Push(entry) => level_heatmap(entry, &heat),
            Loaded::Platform(entry) => platform::heatmap(entry, &heat)?,
        };
        album.add(&canvas, caption.into())
    };
    maps.into_iter().filter_map(picture).collect()
}
