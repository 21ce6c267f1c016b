//! A campaign's length and rhythm, against its targets.

use super::Section;
use crate::Page;
use crate::parts::{basis, compared, figure, fit_badge, table};
use levelproof_design::study::{Basis, Period};
use maud::{Markup, html};

fn period(period: &Period) -> Vec<Markup> {
    let [from, to] = period.minutes;
    let minutes = if to.is_finite() { format!("{from} to {to}") } else { format!("from {from}") };
    let levels = match period.levels {
        None => "over by then".into(),
        Some([first, last]) if first == last => first.to_string(),
        Some([first, last]) => format!("{first} to {last}"),
    };
    let tension = period.intensity.map_or("–".into(), |it| format!("{:.1}", it.figure.value));
    let aim = period.intensity.and_then(|it| it.range(1.0)).unwrap_or("–".into());
    let words = [period.name.clone(), minutes, levels, tension, aim]
        .map(|text| html! { span.whole { (text) } });
    words.into_iter().chain([period.intensity.map_or(html! {}, |it| fit_badge(&it))]).collect()
}

pub(super) fn section(page: &Page) -> Option<Section> {
    let campaign = page.campaign.as_ref()?;
    let or_none = |name: &Option<String>| name.clone().unwrap_or("none".into());
    let body = html! {
        p.lead {
            "Targets are " (basis(Basis::Declared)) " under " code { "[guide]" } ". Genre: "
            b { (or_none(&campaign.genre)) } ". Game type: " b { (or_none(&campaign.game_type)) } "."
        }
        dl.figures {
            (compared("Levels", &campaign.level_count, 1.0, ""))
            @if let Some(minutes) = campaign.minutes {
                (figure("First time through", &format!("{:.0} min", minutes.value), minutes.basis, "for a newcomer, without the story"))
            }
            @if let Some(share) = &campaign.high_share { (compared("Time at high tension", share, 100.0, "%")) }
        }
        @if campaign.minutes.is_none() {
            p { "The rest needs a win in every level." }
        } @else if !campaign.pacing.is_empty() {
            h4 { "The first sitting " (basis(Basis::Estimated)) }
            (table(["Stretch", "Minutes", "Levels", "Tension", "Aim", "Fit"], campaign.pacing.iter().map(period)))
            small { "A stretch's tension is the height that a quarter of it is above, from 0 to 10." }
        }
    };
    Some(Section { id: "pacing", title: "Pacing", body })
}
