//! The pause menu of a puzzle or a quiz.

use super::level_select::LevelSelect;
use crate::Cue;
use crate::campaign::{EndlessPuzzle, LevelRef, PlayMode};
use crate::phrases::Phrase;
use crate::screens::settings::SettingsMenu;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, backdrop, column};
use levelproof_render::{Canvas, Icon};

pub(crate) struct PauseMenu(LevelRef);

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Resume,
    Levels,
    Skip(EndlessPuzzle),
    Share(EndlessPuzzle),
    Settings,
    Title,
    Quit,
}

impl PauseMenu {
    pub(crate) fn new(level_ref: LevelRef) -> Self {
        Self(level_ref)
    }
}

impl Menu for PauseMenu {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let other_levels = match self.0.campaign.mode {
            PlayMode::Endless(puzzle) => puzzle.is_own().then_some((
                MenuChoice::Skip(puzzle),
                Icon::Skip,
                Phrase::SKIP_PUZZLE,
            )),
            _ => Some((MenuChoice::Levels, Icon::Grid, Phrase::LEVELS)),
        };
        let share = match self.0.campaign.mode {
            PlayMode::Endless(puzzle) => {
                Some((MenuChoice::Share(puzzle), Icon::Globe, Phrase::SHARE))
            }
            _ => None,
        };
        let rows = [
            Some((MenuChoice::Resume, Icon::Play, Phrase::RESUME)),
            other_levels,
            share,
            Some((MenuChoice::Settings, Icon::Gear, Phrase::SETTINGS)),
            Some((MenuChoice::Title, Icon::Menu, Phrase::TO_TITLE)),
            context.offers_quit.then_some((MenuChoice::Quit, Icon::Door, Phrase::QUIT)),
        ];
        let rows: Vec<_> = rows.into_iter().flatten().collect();
        let button = |(area, (choice, icon, label))| {
            (Button::new(ButtonStyle::Row, area, icon, context.say(label)), choice)
        };
        column(rows.len(), 144).zip(rows).map(button).collect()
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        let transition = match choice {
            MenuChoice::Resume => return Transition::back(context),
            MenuChoice::Levels => Transition::push(LevelSelect::new(&self.0.campaign, context)),
            MenuChoice::Skip(puzzle) => puzzle.offer_skip(context),
            MenuChoice::Share(puzzle) => puzzle.share(),
            MenuChoice::Settings => Transition::push(SettingsMenu),
            MenuChoice::Title => super::title(&self.0.campaign),
            MenuChoice::Quit => Transition::Quit,
        };
        context.sound(Cue::Confirm);
        transition
    }
}

impl Screen for PauseMenu {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![context.say(Phrase::PAUSED).to_owned()]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, context.say(Phrase::PAUSED));
    }
}
