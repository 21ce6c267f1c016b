//! The order of a campaign: title, opening, each level with its questions, finale, ending, title.

use super::playing::Playing;
use super::quiz::Quiz;
use super::title::Title;
use crate::menus::{Page, Pages};
use crate::phrases::Phrase;
use crate::saves::{Bookmark, fingerprint};
use crate::shell::{Context, Step};
use crate::{Campaign, Cue};
use levelproof_formats::{Entry, Frame};
use std::rc::Rc;

/// One level of a campaign.
#[derive(Clone)]
pub(super) struct Leg {
    pub(super) campaign: Rc<Campaign>,
    pub(super) index: usize,
}

pub(crate) fn open(campaign: Rc<Campaign>, context: &mut Context) -> Step {
    if campaign.levels.len() == 1 && !campaign.in_order {
        resume(&campaign, context)
    } else {
        title(&campaign)
    }
}

pub(super) fn title(campaign: &Rc<Campaign>) -> Step {
    Step::enter(Title::new(Rc::clone(campaign)))
}

pub(super) fn new_game(campaign: &Rc<Campaign>, context: &mut Context) -> Step {
    let first = Leg { campaign: Rc::clone(campaign), index: 0 };
    tell("opening", campaign, &campaign.story.opening, context, move |context| first.begin(context))
}

/// The level that a campaign would go on from, and the inputs made in it.
pub(super) fn bookmark(campaign: &Rc<Campaign>, context: &Context) -> Option<(Leg, String)> {
    let Bookmark { level, fingerprint: saved, inputs } =
        context.progress().standing(&campaign.id).bookmark?;
    let index = level.clamp(1, campaign.levels.len()) - 1;
    let is_unchanged = saved == fingerprint(&campaign.levels[index].level);
    Some((
        Leg { campaign: Rc::clone(campaign), index },
        if is_unchanged { inputs } else { String::new() },
    ))
}

pub(super) fn resume(campaign: &Rc<Campaign>, context: &mut Context) -> Step {
    match bookmark(campaign, context) {
        Some((leg, inputs)) => Step::enter(Playing::new(leg, &inputs, context)),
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
        Step::enter(Pages::new(name, frames.iter().map(page).collect(), then))
    }
}

impl Leg {
    pub(super) fn entry(&self) -> &Entry {
        &self.campaign.levels[self.index]
    }

    pub(super) fn heading(&self, context: &Context) -> String {
        self.campaign.heading(self.index, context.language())
    }

    pub(super) fn best(&self, context: &Context) -> Option<u32> {
        context.progress().best(&self.entry().level).map(|run| run.moves)
    }

    fn following(&self) -> Option<Self> {
        (self.index + 1 < self.campaign.levels.len())
            .then(|| Self { index: self.index + 1, ..self.clone() })
    }

    fn marked(&self, inputs: &str) -> Bookmark {
        Bookmark {
            level: self.index + 1,
            fingerprint: fingerprint(&self.entry().level),
            inputs: inputs.to_owned(),
        }
    }

    /// Makes this the level that the campaign goes on from.
    pub(super) fn save(&self, inputs: &str, context: &mut Context) {
        let bookmark = Some(self.marked(inputs));
        context.change_progress(|progress| {
            progress.campaigns.entry(self.campaign.id.clone()).or_default().bookmark = bookmark
        });
    }

    pub(super) fn begin(&self, context: &mut Context) -> Step {
        self.save("", context);
        Step::enter(Playing::new(self.clone(), "", context))
    }

    /// Like [`Leg::begin`], but keeps an unfinished attempt at this level.
    pub(super) fn take_up(&self, context: &mut Context) -> Step {
        let attempt = bookmark(&self.campaign, context)
            .filter(|(leg, _)| leg.index == self.index)
            .map(|(leg, inputs)| Playing::new(leg, &inputs, context));
        match attempt.filter(|attempt| !attempt.is_won()) {
            Some(attempt) => Step::enter(attempt),
            None => self.begin(context),
        }
    }

    /// The screen that opens over a board once it is won.
    pub(super) fn after_win(&self, moves: u32, context: &mut Context) -> Step {
        if self.entry().chapter.questions.is_empty() {
            Step::push(self.success(moves, context))
        } else {
            Step::push(Quiz::new(self.clone(), moves))
        }
    }

    fn page(&self, frame: Option<&Frame>, usual: Phrase, context: &Context) -> Page {
        Page {
            picture: self.campaign.picture(frame.and_then(|frame| frame.picture.as_ref())),
            heading: self.heading(context),
            text: frame.map_or(context.say(usual), |frame| context.read(&frame.text)).to_owned(),
            ..Page::default()
        }
    }

    pub(super) fn failure(&self, context: &mut Context) -> Pages {
        context.sound(Cue::Wrong);
        self.save("", context);
        let (leg, page) = (
            self.clone(),
            self.page(self.campaign.story.failure.as_ref(), Phrase::WrongAnswer, context),
        );
        Pages::new("failure", vec![page], move |context| leg.begin(context))
    }

    pub(super) fn success(&self, moves: u32, context: &mut Context) -> Pages {
        context.sound(Cue::Success);
        let following = self.following();
        context.change_progress(|progress| {
            let standing = progress.campaigns.entry(self.campaign.id.clone()).or_default();
            standing.passed = standing.passed.max(self.index + 1);
            standing.bookmark = following.as_ref().map(|leg| leg.marked(""));
        });

        let (campaign, story) = (Rc::clone(&self.campaign), &self.campaign.story);
        let footnote = context.fill(Phrase::Score, &[&moves, &self.best(context).unwrap_or(moves)]);
        if let Some(following) = following {
            let page =
                Page { footnote, ..self.page(story.success.as_ref(), Phrase::Solved, context) };
            return Pages::new("success", vec![page], move |context| following.begin(context));
        }
        let usual = if campaign.levels.len() == 1 { Phrase::Solved } else { Phrase::AllSolved };
        let page = Page {
            footnote,
            ..self.page(story.finale.as_ref().or(story.success.as_ref()), usual, context)
        };
        Pages::new("finale", vec![page], move |context| {
            let finished = Rc::clone(&campaign);
            tell("ending", &campaign, &campaign.story.ending, context, move |_| title(&finished))
        })
    }
}
