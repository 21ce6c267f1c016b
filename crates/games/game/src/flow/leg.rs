//! One level of a campaign, of either kind, and what follows it.

use super::quiz::Quiz;
use crate::campaign::{Playable, Purpose};
use crate::menus::{Page, Pages};
use crate::phrases::Phrase;
use crate::saves::{Run, SavedAttempt};
use crate::shell::{Context, Screen, Step};
use crate::{Campaign, Cue, platformer, puzzle};
use levelproof_formats::{Chapter, Entry, Frame, Loaded};
use levelproof_push::{Direction, Play};
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Leg {
    pub(crate) campaign: Rc<Campaign>,
    pub(crate) index: usize,
}

impl Leg {
    pub(crate) fn level(&self) -> &Loaded {
        &self.campaign.levels[self.index]
    }

    pub(super) fn playable(&self) -> Playable<'_> {
        self.campaign.playable(self.index)
    }

    pub(crate) fn chapter(&self) -> &Chapter {
        self.level().chapter()
    }

    pub(crate) fn heading(&self, context: &Context) -> String {
        self.campaign.heading(self.index, context.language())
    }

    /// Whether its best run is shown. One is kept from the first win, but that does not complete a
    /// level until its questions have been answered.
    pub(crate) fn shows_best(&self, context: &Context) -> bool {
        self.chapter().questions.is_empty() || context.saved_game(&self.campaign).is_won(self.index)
    }

    /// The best run that is shown of a puzzle.
    pub(crate) fn best_moves<'a>(&self, entry: &Entry, context: &'a Context) -> Option<&'a Run> {
        if context.saved_game(&self.campaign).is_won(self.index) {
            context.progress().best_through_edits(&entry.level, &self.campaign)
        } else {
            context.progress().best(&entry.level).filter(|_| self.shows_best(context))
        }
    }

    /// The best run, in a few words.
    pub(super) fn best(&self, context: &Context) -> Option<String> {
        match self.playable() {
            Playable::Push(entry) => {
                let run = self.best_moves(entry, context)?;
                Some(context.fill(Phrase::BEST, &[&run.moves]))
            }
            Playable::Platform(entry) => {
                platformer::best_time(entry, context).filter(|_| self.shows_best(context))
            }
        }
    }

    /// A screen that plays back the best run.
    pub(crate) fn replay(&self, context: &Context) -> Box<dyn Screen> {
        match self.playable() {
            Playable::Push(entry) => Box::new(puzzle::Replay::new(self.clone(), entry, context)),
            Playable::Platform(entry) => Box::new(platformer::Replay::new(self, entry, context)),
        }
    }

    pub(crate) fn following(&self) -> Option<Self> {
        (self.index + 1 < self.campaign.levels.len())
            .then(|| Self { index: self.index + 1, ..self.clone() })
    }

    /// Makes this the level that the campaign goes on from.
    pub(crate) fn save(&self, inputs: &str, context: &mut Context) {
        if let Purpose::Endless(serving) = self.campaign.purpose {
            return serving.save(inputs, context);
        }
        context.change_game(&self.campaign, |game| game.save_attempt(self.index, inputs));
    }

    /// Plays it from where saved inputs leave it.
    pub(super) fn go_on(&self, inputs: &str, context: &Context) -> Step {
        let leg = self.clone();
        match self.playable() {
            Playable::Push(entry) => Step::enter(puzzle::Playing::new(leg, entry, inputs, context)),
            Playable::Platform(entry) => {
                Step::enter(platformer::Playing::new(leg, entry, inputs, context))
            }
        }
    }

    pub(crate) fn begin(&self, context: &mut Context) -> Step {
        self.save("", context);
        self.go_on("", context)
    }

    fn is_won_by(&self, inputs: &str) -> bool {
        match self.playable() {
            Playable::Push(entry) => {
                let mut play = Play::new(entry.level.clone());
                Direction::spelled(inputs).for_each(|input| _ = play.step(input));
                play.is_won()
            }
            Playable::Platform(entry) => platformer::wins(entry, inputs),
        }
    }

    /// Goes on with its saved attempt, if it has one.
    pub(super) fn resume(&self, context: &mut Context) -> Step {
        match context.saved_game(&self.campaign).attempt(self.index) {
            SavedAttempt::Inputs(inputs) => {
                context.change_game(&self.campaign, |game| game.go_to(self.index));
                self.go_on(inputs, context)
            }
            SavedAttempt::Outdated => {
                context.notify(Phrase::LEVEL_CHANGED);
                self.begin(context)
            }
            SavedAttempt::None => self.begin(context),
        }
    }

    /// Like [`Leg::resume`], but a win whose questions were answered once before is played anew.
    pub(super) fn take_up(&self, context: &mut Context) -> Step {
        let game = context.saved_game(&self.campaign);
        match game.attempt(self.index) {
            SavedAttempt::Inputs(inputs) if game.is_won(self.index) && self.is_won_by(inputs) => {
                self.begin(context)
            }
            _ => self.resume(context),
        }
    }

    /// What takes the place of a screen that lies over the level, once that is won.
    pub(crate) fn after_win(&self, score: String, context: &mut Context) -> Step {
        if self.chapter().questions.is_empty() {
            self.success(score, context)
        } else {
            Step::Replace(Box::new(Quiz::new(self.clone(), score)))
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
        let page = self.page(self.campaign.story.failure.as_ref(), Phrase::WRONG_ANSWER, context);
        let (leg, is_wide) = (self.clone(), self.campaign.is_wide);
        Pages::new("failure", vec![page], is_wide, move |context| leg.begin(context))
    }

    /// Opens the next level, and makes it the one to go on from.
    fn pass(&self, context: &mut Context) {
        context.change_game(&self.campaign, |game| game.pass(self.index));
    }

    /// Whether a game would end here with nothing said. A designer who plays one level needs no thanks.
    fn needs_last_word(&self, context: &Context) -> bool {
        let is_whole_game = self.index > 0 || !context.has_launcher();
        is_whole_game && self.following().is_none() && !self.campaign.has_ending()
    }

    pub(super) fn success(&self, footnote: String, context: &mut Context) -> Step {
        if let Purpose::Endless(serving) = self.campaign.purpose {
            return serving.success(footnote, context);
        }
        self.pass(context);
        let (story, following) = (&self.campaign.story, self.following());
        let (name, frame) = match following {
            Some(_) => ("success", story.success.as_ref()),
            None => ("finale", self.campaign.finale()),
        };
        let is_last_of_many = following.is_none() && self.index > 0;
        let campaign = Rc::clone(&self.campaign);
        let go_on = move |context: &mut Context| match &following {
            Some(following) => following.take_up(context),
            None => super::ending(&campaign, context),
        };
        let has_said_so =
            matches!(self.playable(), Playable::Platform(_)) && self.chapter().questions.is_empty();
        if !has_said_so {
            context.sound(Cue::Success);
        } else if frame.is_none() && self.needs_last_word(context) {
            let text = context.fill(Phrase::THE_END, &[&context.read(&self.campaign.title)]);
            let pages = vec![Page { text, ..Page::default() }];
            return Step::Replace(Box::new(Pages::new(name, pages, true, go_on)));
        } else if frame.is_none() {
            return go_on(context);
        }
        let usual = if is_last_of_many { Phrase::ALL_SOLVED } else { Phrase::SOLVED };
        let page = Page { footnote, ..self.page(frame, usual, context) };
        Step::Replace(Box::new(Pages::new(name, vec![page], self.campaign.is_wide, go_on)))
    }
}
