//! The order of a campaign: title, opening, each level with its questions, finale, ending, title.

mod leg;
mod level_select;
mod pause;
mod preview;
mod quiz;
mod title;

pub(crate) use leg::Leg;
pub(crate) use level_select::LevelSelect;
pub(crate) use pause::Pause;

use crate::campaign::{Campaign, Purpose};
use crate::endless::Lobby;
use crate::menus::{Page, Pages};
use crate::saves::Bookmark;
use crate::shell::{Context, Step};
use levelproof_formats::Frame;
use std::rc::Rc;
use title::Title;

pub(crate) fn open(campaign: Rc<Campaign>, context: &mut Context) -> Step {
    if campaign.levels.len() == 1 && !campaign.in_order {
        resume(&campaign, context)
    } else {
        title(&campaign)
    }
}

/// Goes into a lone level, where some inputs leave it.
pub(crate) fn play(campaign: Campaign, inputs: &str, context: &Context) -> Step {
    Leg { campaign: Rc::new(campaign), index: 0 }.go_on(inputs, context)
}

pub(crate) fn title(campaign: &Rc<Campaign>) -> Step {
    match campaign.purpose {
        Purpose::Trial => Step::Quit,
        Purpose::Endless(_) => Lobby::enter(),
        Purpose::Game => Step::enter(Title::new(Rc::clone(campaign))),
    }
}

fn new_game(campaign: &Rc<Campaign>, context: &mut Context) -> Step {
    context.change_progress(|progress| {
        progress.campaigns.entry(campaign.id.clone()).and_modify(|standing| standing.codex.clear());
    });
    let first = Leg { campaign: Rc::clone(campaign), index: 0 };
    tell("opening", campaign, &campaign.story.opening, context, move |context| first.begin(context))
}

/// The level that a campaign would go on from, and the inputs made in it.
fn bookmark(campaign: &Rc<Campaign>, context: &Context) -> Option<(Leg, String)> {
    let Bookmark { level, fingerprint, inputs } =
        context.progress().standing(&campaign.id).bookmark?;
    let leg =
        Leg { campaign: Rc::clone(campaign), index: level.clamp(1, campaign.levels.len()) - 1 };
    let inputs = if fingerprint == leg.level().fingerprint() { inputs } else { String::new() };
    Some((leg, inputs))
}

fn resume(campaign: &Rc<Campaign>, context: &mut Context) -> Step {
    match bookmark(campaign, context) {
        Some((leg, inputs)) => leg.go_on(&inputs, context),
        None => new_game(campaign, context),
    }
}

/// Shows story frames, if there are any, and goes on.
fn tell(
    name: &'static str,
    campaign: &Campaign,
    frames: &[Frame],
    context: &mut Context,
    then: impl Fn(&mut Context) -> Step + 'static,
) -> Step {
    let page = |frame: &Frame| Page {
        picture: campaign.picture(frame.picture.as_ref()).or_else(|| campaign.cover()),
        heading: context.read(&campaign.title).to_owned(),
        text: context.read(&frame.text).to_owned(),
        ..Page::default()
    };
    if frames.is_empty() {
        then(context)
    } else {
        Step::enter(Pages::new(name, frames.iter().map(page).collect(), campaign.is_wide, then))
    }
}
