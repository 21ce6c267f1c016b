//! A campaign's tension over the minutes of a player's first session.

use super::pacing::worst_part;
use super::timeline::ColumnRow;
use super::{Advice, Basis, Comparison, Pacing};
use levelproof_formats::Phase;
use serde::Serialize;
use std::ops::Range;

/// One phase of a player's first session, such as the warm-up, which begins with the first level.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SessionPhase {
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

/// A short part of a level, and its time in the session.
struct TensionSample {
    level: usize,
    at: ColumnRow,
    begins: f64,
    minutes: f64,
    tension: f64,
}

/// A campaign's levels, laid end to end in time.
#[derive(Default)]
pub(super) struct Session {
    moments: Vec<TensionSample>,
    pub(super) minutes: f64,
    pub(super) tense_minutes: f64,
}

impl Session {
    pub(super) fn add(&mut self, level: usize, pacing: &Pacing) {
        let (whole, values) = (pacing.minutes.figure.value, &pacing.tension.values);
        let minutes = whole / values.len() as f64;
        for (&tension, &at) in values.iter().zip(&pacing.tension.places) {
            self.moments.push(TensionSample { level, at, begins: self.minutes, minutes, tension });
            self.minutes += minutes;
        }
        self.tense_minutes += whole * pacing.high_share.figure.value;
    }

    /// Points advice at the level and cell that miss its target most, within some minutes.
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

    pub(super) fn advice_on_period(&self, period: &SessionPhase) -> Option<Advice> {
        let (advice, found) = (missed_target(period)?, period.intensity?);
        let ([from, to], [least, _]) = (period.minutes, found.target?);
        Some(self.locate(advice, from..to, least, found.is_over()))
    }

    /// Measures the part of the session that falls in one of the guide's phases.
    pub(super) fn period(&self, phase: &Phase) -> SessionPhase {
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
        SessionPhase {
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

/// Advice on a phase, if its tension misses the target.
fn missed_target(period: &SessionPhase) -> Option<Advice> {
    let message = |tension, range| {
        let name = &period.name;
        format!(
            "in the first sitting, `{name}` has a tension of {tension:.1}, and the aim is {range}"
        )
    };
    let fixes = [
        "swap this part with a tenser one, or set `pacing` under [guide]",
        "swap this part with a calmer one, or set `pacing` under [guide]",
    ];
    Advice::on_miss("sitting", period.intensity.as_ref()?, 1.0, message, fixes)
}
