//! A campaign's length and rhythm, against its targets.

use super::Section;
use crate::Page;
use crate::chart::gauge;
use crate::note_list::anchor;
use crate::parts::{Unit, compared, figure, if_missed};
use levelproof_design::study::SessionPhase;
use maud::{Markup, html};

/// Nothing for a period that the campaign does not last into.
fn period(period: &SessionPhase) -> Option<Markup> {
    let ([from, to], [first, last], found) = (period.minutes, period.levels?, period.intensity?);
    Some(html! {
        dt {
            bdi { (period.name) }
            small {
                @if to.is_finite() { (from) " to " (to) " min" } @else { "from " (from) " min" }
                @if first == last { ", level " (first) } @else { ", levels " (first) " to " (last) }
            }
        }
        dd {
            (gauge(&found)) b { (format!("{:.1}", found.figure.value)) }
            small { (if_missed(&found, &anchor("sitting", None))) " aim: " (found.range(1.0)?) }
        }
    })
}

pub(super) fn section(page: &Page) -> Option<Section> {
    let campaign = page.campaign.as_ref()?;
    let periods: Vec<_> = campaign.pacing.iter().filter_map(period).collect();
    let body = html! {
        p.lead {
            "The targets are the usual ones"
            @if let Some(genre) = &campaign.genre { " for the genre " b { (genre) } }
            @if let Some(kind) = &campaign.game_type {
                @if campaign.genre.is_some() { " and" } " for the game type " b { (kind) }
            }
            ", unless they are set under " code { "[guide]" } "."
        }
        dl.figures {
            (compared("Levels", &campaign.level_count, Unit::Count, &anchor("level-count", None)))
            @if let Some(minutes) = campaign.minutes {
                (figure("First time through", &Unit::Minutes.spell(minutes.value), "for a newcomer"))
            }
            @if let Some(share) = campaign.high_share.filter(|share| share.target.is_some()) {
                (compared("Time at high tension", &share, Unit::Share, &anchor("intensity", None)))
            }
        }
        @if campaign.minutes.is_none() {
            p { "The rest needs a win in every level." }
        } @else if !periods.is_empty() {
            figure.chart {
                h4 { "Tension through the first sitting" }
                dl.bars { @for period in periods { (period) } }
                figcaption { "From 0 to 10. The band is the aim, and the dot is the tension that a quarter of the stretch is above." }
            }
        }
    };
    Some(Section { id: "pacing", title: "Pacing", body })
}
