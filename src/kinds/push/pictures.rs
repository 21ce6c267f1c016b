//! Pictures of a push level.

use super::results::PushDetails;
use crate::kinds::heatmaps::HeatStyle;
use crate::results::{LevelReport, ReportImages};
use clap::Args;
use levelproof_design::{Diagnosis, PushVerdict};
use levelproof_formats::{Entry, Problem};
use levelproof_push::{Direction, Limits, Play, dead_squares, judge_pushes};
use levelproof_render::{Canvas, PushOverlay, level_picture, push_picture};
use levelproof_report::Picture;

pub(super) const HEAT: HeatStyle = HeatStyle {
    setback_caption: "Where players stood when they undid or restarted.",
    setback_unit: "in a cell",
    setback_radius: 0.45,
    labels_setbacks: false,
    path_spots_a_tile: 1,
    path_radius: 0.35,
};

/// What to show of a puzzle besides its start.
#[derive(Args, Default)]
pub struct PositionFlags {
    /// In a .png of one push level, mark the pushes that lose it and those that do not, and shade its dead squares
    #[arg(long)]
    pushes: bool,
    /// Draw that level as it is after these inputs, spelled with `l u r d`
    #[arg(long, value_name = "INPUTS")]
    after: Option<String>,
}

impl PositionFlags {
    pub fn is_given(&self) -> bool {
        self.pushes || self.after.is_some()
    }

    /// Refuses these flags for any other picture.
    pub fn refuse(&self) -> Result<(), Problem> {
        let flag = match self {
            Self { pushes: true, .. } => "--pushes",
            Self { after: Some(_), .. } => "--after",
            _ => return Ok(()),
        };
        Err(Problem::new(flag, "this is only for a .png of one push level")
            .help("pick a level of a collection by its number, as in `levels.xsb#3`"))
    }

    fn play(&self, entry: &Entry) -> Result<Play, Problem> {
        let mut play = Play::new(entry.level.clone());
        let letters = self.after.iter().flat_map(|inputs| inputs.chars());
        for (number, letter) in (1..).zip(letters.filter(|letter| !letter.is_whitespace())) {
            let direction = Direction::from_letter(letter).ok_or_else(|| {
                Problem::new("--after", format!("input {number} is `{letter}`"))
                    .help("spell the inputs with `l u r d`")
            })?;
            play.step(direction);
        }
        Ok(play)
    }
}

pub(super) fn start_picture(entry: &Entry, limits: &Limits) -> Canvas {
    draw(entry, &Play::new(entry.level.clone()), &PositionFlags::default(), limits)
}

pub fn position_picture(
    entry: &Entry,
    position: &PositionFlags,
    limits: &Limits,
) -> Result<Canvas, Problem> {
    Ok(draw(entry, &position.play(entry)?, position, limits))
}

fn draw(entry: &Entry, play: &Play, position: &PositionFlags, limits: &Limits) -> Canvas {
    let level = play.remainder();
    let is_certain = PushVerdict::is_certain(entry);
    let diagnosis = Diagnosis::find(&level, limits);
    if diagnosis.is_none() && !position.is_given() {
        return level_picture(entry);
    }
    let verdict = match (is_certain, play.moves()) {
        (true, 0) => "Unbeatable",
        (true, _) => "Lost",
        (false, 0) => "Provisionally unbeatable",
        (false, _) => "Provisionally lost",
    };
    let mut overlay = PushOverlay {
        play: position.after.is_some().then_some(play),
        cause: diagnosis.as_ref().map(|it| &it.cause),
        note: match &diagnosis {
            Some(diagnosis) => format!("{verdict}: {}.", diagnosis.message),
            None if play.is_won() => "Won.".into(),
            None if play.moves_left() == Some(0) => "No moves are left.".into(),
            None if position.pushes && !is_certain => "With the doubts set aside:".into(),
            None => String::new(),
        },
        ..PushOverlay::default()
    };
    if position.pushes {
        overlay.dead_squares = dead_squares(&level);
        overlay.pushes = judge_pushes(&level, &[], limits, |_| {});
        if overlay.pushes.is_empty() && overlay.note.is_empty() {
            overlay.note = "There is no push to make.".into();
        }
    }
    push_picture(entry, &overlay)
}

pub(super) fn for_report(
    entry: &Entry,
    report: &LevelReport,
    images: &mut ReportImages,
) -> Option<Picture> {
    let Some(cause) = &report.details::<PushDetails>().cause else {
        return images.add(&level_picture(entry), "The board before the first move.".into());
    };
    let overlay = PushOverlay { cause: Some(&cause.diagnosis.cause), ..PushOverlay::default() };
    let caption = "The board before the first move, with what makes it unbeatable.";
    images.add(&push_picture(entry, &overlay), caption.into())
}
