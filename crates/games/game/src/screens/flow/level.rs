//! Beginning, resuming and finishing one level of a campaign, whatever its kind.

use super::quiz::Quiz;
use crate::Cue;
use crate::campaign::{LevelRef, PlayMode};
use crate::phrases::Phrase;
use crate::saves::{BestRun, SavedAttempt};
use crate::screens::dialogs::{Page, Pages};
use crate::ui::{Context, Screen, Transition};
use levelproof_formats::{Entry, Frame};
use std::rc::Rc;

impl LevelRef {
    pub(crate) fn heading(&self, context: &Context) -> String {
        self.campaign.heading(self.index, context.language())
    }

    /// Whether its best run is shown. One is kept from the first win, but that does not complete a
    /// level until its questions have been answered.
    pub(crate) fn shows_best(&self, context: &Context) -> bool {
        self.chapter().questions.is_empty() || context.saved_game(&self.campaign).is_won(self.index)
    }

    /// The best run that is shown of a puzzle.
    pub(crate) fn best_moves<'a>(
        &self,
        entry: &Entry,
        context: &'a Context,
    ) -> Option<&'a BestRun> {
        if context.saved_game(&self.campaign).is_won(self.index) {
            context.progress().best_through_edits(&entry.level, &self.campaign)
        } else {
            context.progress().best(&entry.level).filter(|_| self.shows_best(context))
        }
    }

    /// The best run, in a few words.
    pub(super) fn best_summary(&self, context: &Context) -> Option<String> {
        self.playable().kind().best_summary(self, context)
    }

    /// A screen that plays back the best run.
    pub(crate) fn replay(&self, context: &Context) -> Box<dyn Screen> {
        self.playable().kind().replay(self.clone(), context)
    }

    /// Makes this the level that the campaign goes on from.
    pub(crate) fn save(&self, inputs: &str, context: &mut Context) {
        if let PlayMode::Endless(puzzle) = self.campaign.mode {
            return puzzle.save(inputs, context);
        }
        context.change_game(&self.campaign, |game| game.save_attempt(self.index, inputs));
    }

    /// Plays the level from where saved inputs leave it.
    pub(super) fn play_from(&self, inputs: &str, context: &Context) -> Transition {
        self.playable().kind().play(self.clone(), inputs, context)
    }

    /// Plays the level from its start, and drops any saved attempt.
    pub(crate) fn begin(&self, context: &mut Context) -> Transition {
        self.save("", context);
        self.play_from("", context)
    }

    /// Goes on with its saved attempt, if it has one.
    pub(super) fn resume(&self, context: &mut Context) -> Transition {
        match context.saved_game(&self.campaign).attempt(self.index) {
            SavedAttempt::Inputs(inputs) => {
                context.change_game(&self.campaign, |game| game.go_to(self.index));
                self.play_from(inputs, context)
            }
            SavedAttempt::Outdated => {
                context.notify(Phrase::LEVEL_CHANGED);
                self.begin(context)
            }
            SavedAttempt::None => self.begin(context),
        }
    }

    /// Opens a level that the player has chosen or come to. It is resumed, unless the saved attempt
    /// is a win whose questions were answered once before.
    pub(super) fn select(&self, context: &mut Context) -> Transition {
        let game = context.saved_game(&self.campaign);
        match game.attempt(self.index) {
            SavedAttempt::Inputs(inputs)
                if game.is_won(self.index) && self.playable().kind().is_won_by(inputs) =>
            {
                self.begin(context)
            }
            _ => self.resume(context),
        }
    }

    /// What takes the place of a screen that lies over the level, once that is won.
    pub(crate) fn after_win(&self, score: String, context: &mut Context) -> Transition {
        if self.chapter().questions.is_empty() {
            self.success(score, context)
        } else {
            Transition::Replace(Box::new(Quiz::new(self.clone(), score)))
        }
    }

    fn page(&self, frame: Option<&Frame>, usual: Phrase, context: &Context) -> Page {
        Page {
            picture: self.campaign.picture(frame.and_then(|frame| frame.picture.as_ref())),
            heading: self.heading(context),
            text: frame
                .map_or(context.say(usual), |frame| context.localised(&frame.text))
                .to_owned(),
            ..Page::default()
        }
    }

    /// The page that follows a wrong answer, and leads back to the level's start.
    pub(super) fn failure(&self, context: &mut Context) -> Pages {
        context.sound(Cue::Wrong);
        self.save("", context);
        let page = self.page(self.campaign.story.failure.as_ref(), Phrase::WRONG_ANSWER, context);
        let (level_ref, is_wide) = (self.clone(), self.campaign.is_wide);
        Pages::new("failure", vec![page], is_wide, move |context| level_ref.begin(context))
    }

    /// Opens the next level, and makes it the one to go on from.
    fn mark_won(&self, context: &mut Context) {
        context.change_game(&self.campaign, |game| game.mark_won(self.index));
    }

    /// Whether a game would end here with nothing said. A designer who plays one level needs no
    /// thanks.
    fn needs_last_word(&self, context: &Context) -> bool {
        let is_whole_game = self.index > 0 || !context.has_launcher();
        is_whole_game && self.next_level().is_none() && !self.campaign.has_ending()
    }

    /// Counts the level as won, and goes on by way of any page that says so.
    pub(super) fn success(&self, footnote: String, context: &mut Context) -> Transition {
        if let PlayMode::Endless(puzzle) = self.campaign.mode {
            return puzzle.success(footnote, context);
        }
        self.mark_won(context);
        let (story, next_level) = (&self.campaign.story, self.next_level());
        let (name, frame) = match next_level {
            Some(_) => ("success", story.success.as_ref()),
            None => ("finale", self.campaign.finale()),
        };
        let is_last_of_many = next_level.is_none() && self.index > 0;
        let campaign = Rc::clone(&self.campaign);
        let go_on = move |context: &mut Context| match &next_level {
            Some(next_level) => next_level.select(context),
            None => super::ending(&campaign, context),
        };
        let has_announced_win =
            self.playable().kind().has_win_screen() && self.chapter().questions.is_empty();
        if !has_announced_win {
            context.sound(Cue::Success);
        } else if frame.is_none() && self.needs_last_word(context) {
            let text =
                context.say_with(Phrase::THE_END, &[&context.localised(&self.campaign.title)]);
            let pages = vec![Page { text, ..Page::default() }];
            return Transition::Replace(Box::new(Pages::new(name, pages, true, go_on)));
        } else if frame.is_none() {
            return go_on(context);
        }
        let usual = if is_last_of_many { Phrase::ALL_SOLVED } else { Phrase::SOLVED };
        let page = Page { footnote, ..self.page(frame, usual, context) };
        Transition::Replace(Box::new(Pages::new(name, vec![page], self.campaign.is_wide, go_on)))
    }
}
