//! A campaign's title screen.

use super::kind::Preview;
use super::level_select::LevelSelect;
use crate::phrases::Phrase;
use crate::saves::ResumePoint;
use crate::screens::dialogs::{ConfirmPrompt, Page, Pages};
use crate::screens::settings::SettingsMenu;
use crate::ui::{
    Button, ButtonStyle, Context, Menu, Screen, Transition, backdrop, column, draw_centred,
};
use crate::{Campaign, Cue};
use levelproof_render::{Canvas, Icon, LINE_HEIGHT, Rect, palette, wrap};
use std::rc::Rc;

const NEW_GAME: ConfirmPrompt = ConfirmPrompt {
    heading: Phrase::ASK_NEW_GAME,
    text: Phrase::NEW_GAME_DROPS,
    action: Phrase::START_OVER,
};

pub(super) struct TitleScreen {
    campaign: Rc<Campaign>,
    /// Stands in for a missing cover.
    first_level: Box<dyn Preview>,
}

#[derive(Clone, Copy)]
pub(super) enum MenuChoice {
    Continue,
    NewGame,
    Levels,
    Settings,
    Credits,
    Back,
}

impl TitleScreen {
    pub(super) fn new(campaign: Rc<Campaign>) -> Self {
        Self { first_level: campaign.playable(0).kind().preview(), campaign }
    }

    fn credits(&self, context: &Context) -> Pages {
        let own = self.campaign.story.credits.as_ref().map(|credits| context.localised(credits));
        let text = own.unwrap_or_default().to_owned();
        let page =
            Page { heading: context.say(Phrase::CREDITS).to_owned(), text, ..Page::default() };
        Pages::new("credits", vec![page], self.campaign.is_wide, |_| Transition::Pop)
    }
}

impl Menu for TitleScreen {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let place = context.saved_game(&self.campaign).next().map(|next| match next {
            ResumePoint::Level(index) => format!("{}/{}", index + 1, self.campaign.levels.len()),
            ResumePoint::Ending => context.say(Phrase::ENDING).to_owned(),
        });
        let mut rows: Vec<_> = place
            .map(|place| (MenuChoice::Continue, Icon::Play, Phrase::CONTINUE, place))
            .into_iter()
            .collect();
        let always = [
            (MenuChoice::NewGame, Icon::Star, Phrase::NEW_GAME),
            (MenuChoice::Levels, Icon::Grid, Phrase::LEVELS),
            (MenuChoice::Settings, Icon::Gear, Phrase::SETTINGS),
            (MenuChoice::Credits, Icon::Scroll, Phrase::CREDITS),
            (MenuChoice::Back, Icon::Left, Phrase::BACK),
        ];
        rows.extend(always.map(|(choice, icon, label)| (choice, icon, label, String::new())));
        rows.retain(|(choice, ..)| match choice {
            MenuChoice::Credits => self.campaign.story.credits.is_some(),
            MenuChoice::Back => context.has_launcher() || context.returns_to_editor,
            _ => true,
        });
        let button = |(area, (choice, icon, label, detail))| {
            (Button::new(ButtonStyle::Row, area, icon, context.say(label)).detail(detail), choice)
        };
        if self.campaign.is_wide {
            let top = 172 - 21 * rows.len() as i32;
            let areas = (0..).map(|index| Rect::new(10, top + 21 * index, 112, 19));
            areas.zip(rows).map(button).collect()
        } else {
            column(rows.len(), 144).zip(rows).map(button).collect()
        }
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        let transition = match choice {
            MenuChoice::Continue => super::resume(&self.campaign, context),
            MenuChoice::NewGame => {
                let would_lose = context.saved_game(&self.campaign).is_under_way();
                let campaign = Rc::clone(&self.campaign);
                NEW_GAME
                    .ask_if(would_lose, context, move |context| super::new_game(&campaign, context))
            }
            MenuChoice::Levels => Transition::push(LevelSelect::new(&self.campaign, context)),
            MenuChoice::Settings => Transition::push(SettingsMenu),
            MenuChoice::Credits => Transition::push(self.credits(context)),
            MenuChoice::Back => return Transition::back(context),
        };
        context.sound(Cue::Confirm);
        transition
    }
}

impl Screen for TitleScreen {
    fn name(&self) -> &'static str {
        "title"
    }

    fn is_home(&self) -> bool {
        true
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![context.localised(&self.campaign.title).to_owned()]
    }

    fn is_wide(&self) -> bool {
        self.campaign.is_wide
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        if !self.is_wide() {
            backdrop(canvas, context.localised(&self.campaign.title));
        }
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        match self.campaign.cover() {
            Some(cover) => draw_centred(canvas, &cover),
            None => self.first_level.draw(canvas),
        }
        let (title, size) = (context.localised(&self.campaign.title), canvas.bounds());
        let lines_at = |zoom| wrap(title, (size.width - 12) / zoom);
        let (zooms, most): (&[i32], _) = if self.is_wide() { (&[4, 2], 6) } else { (&[3, 2], 4) };
        let fits = |zoom: &i32| lines_at(*zoom).len() as i32 * zoom <= most;
        let zoom = zooms.iter().copied().find(fits).unwrap_or(1);
        for (index, line) in (0..4).zip(lines_at(zoom)) {
            canvas.headline(
                line,
                (size.centre().0, 8 + index * LINE_HEIGHT * zoom),
                zoom,
                palette::GOLD,
            );
        }
        true
    }
}
