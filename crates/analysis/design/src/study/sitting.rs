//! What a player meets as the minutes of one sitting pass.

use super::pacing::worst_part;
use super::trace::Place;
use super::{Advice, Basis, Comparison, Pacing};
use levelproof_formats::Phase;
use serde::Serialize;
use std::ops::Range;

/// One stretch of a sitting that begins with the first level.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Period {
    /// What it is for.
    pub name: String,
    /// When it begins and ends. The end may be infinite.
    pub minutes: [f64; 2],
    /// The numbers of the first and last level in it. Absent if the campaign is over by then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub levels: Option<[usize; 2]>,
    /// The tension that a quarter of it is above.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub intensity: Option<Comparison>,
}

struct Moment {
    level: usize,
    at: Place,
    begins: f64,
    minutes: f64,
    tension: f64,
}

/// Levels laid end to end.
#[derive(Default)]
pub(super) struct Sitting {
    moments: Vec<Moment>,
    pub(super) minutes: f64,
    pub(super) tense_minutes: f64,
}

impl Sitting {
    pub(super) fn add(&mut self, level: usize, pacing: &Pacing) {
        let (whole, values) = (pacing.minutes.figure.value, &pacing.tension.values);
        let minutes = whole / values.len() as f64;
        for (&tension, &at) in values.iter().zip(&pacing.tension.places) {
            self.moments.push(Moment { level, at, begins: self.minutes, minutes, tension });
            self.minutes += minutes;
        }
        self.tense_minutes += whole * pacing.high_share.figure.value;
    }

    /// Points some advice at the level and place, within some minutes, that most miss its target.
    fn locate(&self, advice: Advice, minutes: Range<f64>, enough: f64, is_over: bool) -> Advice {
        let moments: Vec<_> =
            self.moments.iter().filter(|it| minutes.contains(&it.begins)).collect();
        let tensions: Vec<_> = moments.iter().map(|moment| moment.tension).collect();
        let worst = worst_part(&tensions, enough, is_over).map(|index| moments[index]);
        Advice { level: worst.map(|it| it.level), at: worst.map(|it| it.at), ..advice }
    }

    /// `high` is the least tension that counts toward the share.
    pub(super) fn advice_on_intensity(&self, share: &Comparison, high: f64) -> Option<Advice> {
        let advice = Advice::on_intensity(share, "the campaign")?;
        Some(self.locate(advice, 0.0..f64::INFINITY, high, share.is_over()))
    }

    pub(super) fn advice_on_period(&self, period: &Period) -> Option<Advice> {
        let (advice, found) = (Advice::on_period(period)?, period.intensity?);
        let ([from, to], [least, _]) = (period.minutes, found.target?);
        Some(self.locate(advice, from..to, least, found.is_over()))
    }

    pub(super) fn period(&self, phase: &Phase) -> Period {
        let span = phase.minutes.least..phase.minutes.most;
        let mut moments: Vec<_> =
            self.moments.iter().filter(|it| span.contains(&it.begins)).collect();
        let levels =
            moments.first().zip(moments.last()).map(|(first, last)| [first.level, last.level]);
        moments.sort_by(|one, other| other.tension.total_cmp(&one.tension));
        let mut left = moments.iter().map(|moment| moment.minutes).sum::<f64>() / 4.0;
        let quartile = moments.iter().find(|moment| {
            left -= moment.minutes;
            left <= 0.0
        });
        Period {
            name: phase.name.clone(),
            minutes: [span.start, span.end],
            levels,
            intensity: quartile.map(|it| {
                Basis::Estimated
                    .of((it.tension * 10.0).round() / 10.0)
                    .against(Some(phase.intensity))
            }),
        }
    }
}
