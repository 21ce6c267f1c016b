//! The order of a campaign: title, opening, each level with its questions, finale, ending, and
//! after puzzles their totals and the credits.

mod leg;
mod level_select;
mod pause;
mod preview;
mod quiz;
mod title;
mod totals;

pub(crate) use leg::Leg;
pub(crate) use level_select::LevelSelect;
pub(crate) use pause::Pause;

use crate::campaign::{Campaign, Purpose};
use crate::endless::Lobby;
use crate::menus::{Page, Pages};
use crate::phrases::Phrase;
use crate::saves::Next;
use crate::shell::{Context, Step};
use levelproof_formats::Frame;
use levelproof_render::Canvas;
use preview::Preview;
use std::cell::LazyCell;
use std::rc::Rc;
use title::Title;
use totals::Totals;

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

/// Nothing that is saved changes until the opening is over.
fn new_game(campaign: &Rc<Campaign>, context: &mut Context) -> Step {
    let given_up = context.progress().standing(campaign).cloned();
    let first = Leg { campaign: Rc::clone(campaign), index: 0 };
    tell("opening", campaign, &campaign.story.opening, context, move |context| {
        if context.progress().standing(&first.campaign) != given_up.as_ref() {
            context.notify(Phrase::PLAYED_ELSEWHERE);
            return title(&first.campaign);
        }
        context.change_game(&first.campaign, |game| game.start_over());
        first.go_on("", context)
    })
}

fn resume(campaign: &Rc<Campaign>, context: &mut Context) -> Step {
    match context.saved_game(campaign).next() {
        Some(Next::Level(index)) => Leg { campaign: Rc::clone(campaign), index }.resume(context),
        Some(Next::Ending) => {
            let finale = campaign.finale().map(std::slice::from_ref).unwrap_or_default();
            let finished = Rc::clone(campaign);
            tell("finale", campaign, finale, context, move |context| ending(&finished, context))
        }
        None => new_game(campaign, context),
    }
}

/// *Continue* offers the ending until its last frame has been left.
fn ending(campaign: &Rc<Campaign>, context: &mut Context) -> Step {
    let finished = Rc::clone(campaign);
    tell("ending", campaign, &campaign.story.ending, context, move |context| {
        context.change_game(&finished, |game| game.note_ending_shown());
        Totals::new(&finished, context).map_or_else(|| title(&finished), Step::enter)
    })
}

/// Shows the credits, if there are any, on the way back to the title.
fn closing_credits(campaign: &Rc<Campaign>, context: &Context) -> Step {
    let Some(credits) = &campaign.story.credits else { return title(campaign) };
    let page = Page {
        picture: Some(last_picture(campaign)),
        heading: context.say(Phrase::CREDITS).to_owned(),
        text: context.read(credits).to_owned(),
        ..Page::default()
    };
    let finished = Rc::clone(campaign);
    Step::enter(Pages::new("credits", vec![page], campaign.is_wide, move |_| title(&finished)))
}

/// The one that the story ends on.
fn last_picture(campaign: &Campaign) -> Rc<Canvas> {
    let picture = campaign.story.ending.last().and_then(|frame| frame.picture.as_ref());
    campaign.picture(picture).unwrap_or_else(|| cover(campaign))
}

/// The picture of a screen that has none of its own. Otherwise the launcher's would show through.
fn cover(campaign: &Campaign) -> Rc<Canvas> {
    let first_level = || Preview::new(campaign.playable(0)).picture(campaign.is_wide);
    campaign.cover().unwrap_or_else(|| Rc::new(first_level()))
}

/// Shows story frames, if there are any, and goes on.
fn tell(
    name: &'static str,
    campaign: &Campaign,
    frames: &[Frame],
    context: &mut Context,
    then: impl Fn(&mut Context) -> Step + 'static,
) -> Step {
    let cover = LazyCell::new(|| cover(campaign));
    let page = |frame: &Frame| Page {
        picture: campaign.picture(frame.picture.as_ref()).or_else(|| Some(Rc::clone(&cover))),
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
