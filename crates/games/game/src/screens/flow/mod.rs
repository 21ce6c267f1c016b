//! The order of a campaign: title, opening, each level with its questions, finale, ending, and
//! after puzzles their totals and the credits.

mod kind;
mod level;
mod level_select;
mod pause;
mod quiz;
mod title;
mod totals;

pub(crate) use kind::{LevelKind, Preview};
pub(crate) use level_select::LevelSelect;
pub(crate) use pause::PauseMenu;

use super::dialogs::{Page, Pages};
use super::endless::EndlessMenu;
use crate::Campaign;
use crate::campaign::{LevelRef, PlayMode};
use crate::display::upper_screen;
use crate::phrases::Phrase;
use crate::saves::ResumePoint;
use crate::ui::{Context, Transition};
use levelproof_formats::Frame;
use levelproof_render::{Canvas, palette};
use std::cell::LazyCell;
use std::rc::Rc;
use title::TitleScreen;
use totals::Totals;

/// Goes to a campaign's title screen, or straight into a lone level.
pub(crate) fn open(campaign: Rc<Campaign>, context: &mut Context) -> Transition {
    if campaign.levels.len() == 1 && !campaign.in_order {
        resume(&campaign, context)
    } else {
        title(&campaign)
    }
}

/// Goes into a lone level, where some inputs leave it.
pub(crate) fn play(campaign: Campaign, inputs: &str, context: &Context) -> Transition {
    LevelRef { campaign: Rc::new(campaign), index: 0 }.play_from(inputs, context)
}

/// Goes to the screen that a campaign's levels are left for.
pub(crate) fn title(campaign: &Rc<Campaign>) -> Transition {
    match campaign.mode {
        PlayMode::Trial => Transition::Quit,
        PlayMode::Endless(_) => EndlessMenu::enter(),
        PlayMode::Game => Transition::switch_to(TitleScreen::new(Rc::clone(campaign))),
    }
}

/// Tells the opening, and begins the first level. Nothing that is saved changes until the opening
/// is over.
fn new_game(campaign: &Rc<Campaign>, context: &mut Context) -> Transition {
    let given_up = context.progress().campaign_save(campaign).cloned();
    let first = LevelRef { campaign: Rc::clone(campaign), index: 0 };
    tell_story("opening", campaign, &campaign.story.opening, context, move |context| {
        if context.progress().campaign_save(&first.campaign) != given_up.as_ref() {
            context.notify(Phrase::PLAYED_ELSEWHERE);
            return title(&first.campaign);
        }
        context.change_game(&first.campaign, |game| game.start_over());
        first.play_from("", context)
    })
}

/// Goes on from where the player's save stands.
fn resume(campaign: &Rc<Campaign>, context: &mut Context) -> Transition {
    match context.saved_game(campaign).next() {
        Some(ResumePoint::Level(index)) => {
            LevelRef { campaign: Rc::clone(campaign), index }.resume(context)
        }
        Some(ResumePoint::Ending) => {
            let finale = campaign.finale().map(std::slice::from_ref).unwrap_or_default();
            let finished = Rc::clone(campaign);
            tell_story("finale", campaign, finale, context, move |context| {
                ending(&finished, context)
            })
        }
        None => new_game(campaign, context),
    }
}

/// Tells the ending. *Continue* offers it until its last frame has been left.
fn ending(campaign: &Rc<Campaign>, context: &mut Context) -> Transition {
    let finished = Rc::clone(campaign);
    tell_story("ending", campaign, &campaign.story.ending, context, move |context| {
        context.change_game(&finished, |game| game.note_ending_shown());
        Totals::new(&finished, context).map_or_else(|| title(&finished), Transition::switch_to)
    })
}

/// Shows the credits, if there are any, on the way back to the title.
fn closing_credits(campaign: &Rc<Campaign>, context: &Context) -> Transition {
    let Some(credits) = &campaign.story.credits else { return title(campaign) };
    let page = Page {
        picture: Some(last_picture(campaign)),
        heading: context.say(Phrase::CREDITS).to_owned(),
        text: context.localised(credits).to_owned(),
        ..Page::default()
    };
    let finished = Rc::clone(campaign);
    Transition::switch_to(Pages::new("credits", vec![page], campaign.is_wide, move |_| {
        title(&finished)
    }))
}

/// The picture that the story ends on.
fn last_picture(campaign: &Campaign) -> Rc<Canvas> {
    let picture = campaign.story.ending.last().and_then(|frame| frame.picture.as_ref());
    campaign.picture(picture).unwrap_or_else(|| cover(campaign))
}

/// The picture of a screen that has none of its own. Otherwise the launcher's would show through.
fn cover(campaign: &Campaign) -> Rc<Canvas> {
    campaign.cover().unwrap_or_else(|| {
        let size = upper_screen(campaign.is_wide);
        let mut picture = Canvas::new(size.width, size.height, palette::INK);
        campaign.playable(0).kind().preview().draw(&mut picture);
        Rc::new(picture)
    })
}

/// Shows story frames, if there are any, and goes on.
fn tell_story(
    name: &'static str,
    campaign: &Campaign,
    frames: &[Frame],
    context: &mut Context,
    then: impl Fn(&mut Context) -> Transition + 'static,
) -> Transition {
    let cover = LazyCell::new(|| cover(campaign));
    let page = |frame: &Frame| Page {
        picture: campaign.picture(frame.picture.as_ref()).or_else(|| Some(Rc::clone(&cover))),
        heading: context.localised(&campaign.title).to_owned(),
        text: context.localised(&frame.text).to_owned(),
        ..Page::default()
    };
    if frames.is_empty() {
        then(context)
    } else {
        Transition::switch_to(Pages::new(
            name,
            frames.iter().map(page).collect(),
            campaign.is_wide,
            then,
        ))
    }
}
