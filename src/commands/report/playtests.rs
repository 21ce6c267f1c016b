//! A report's playtests: the figures of each level, and their heatmaps.

use crate::kinds::kind_of;
use crate::proving::MIN_RUNS;
use crate::results::{LevelReport, ReportImages};
use crate::terminal::sanitized;
use levelproof_formats::Loaded;
use levelproof_playtest::{Fit, Study, Timing};
use levelproof_report::{Note, RecordedLevel, RunGroup, Urgency};

/// `number` is the level's place in the target. With no images, nothing is drawn.
pub fn played(
    number: usize,
    level: &Loaded,
    study: Study,
    mut images: Option<&mut ReportImages>,
) -> RecordedLevel {
    let groups = [(study.unassisted, false), (study.assisted, true)];
    let samples = groups.into_iter().filter_map(|(figures, is_assisted)| {
        let mut figures = figures?;
        let pictures =
            images.as_mut().map_or_else(Vec::new, |it| kind_of(level).heatmaps(&figures, it));
        let rooms = figures.platform.iter_mut().flat_map(|it| &mut it.rooms).map(|it| &mut it.name);
        let evidence = figures.questions.iter_mut().flat_map(|question| &mut question.evidence);
        rooms.chain(evidence).for_each(|text| *text = sanitized(text));
        Some(RunGroup { is_assisted, figures, pictures })
    });
    RecordedLevel { number, title: sanitized(level.caption()), samples: samples.collect() }
}

/// Takes the target off a level's estimated time if enough recorded wins are held to it instead.
pub fn supersede_estimate(report: &mut LevelReport, study: &Study) {
    let is_timed = |time: &Timing| time.fit.is_some() && time.runs >= MIN_RUNS;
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
pub fn notes(played: &RecordedLevel) -> Vec<Note> {
    let mut notes = Vec::new();
    for RunGroup { is_assisted, figures, .. } in &played.samples {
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
