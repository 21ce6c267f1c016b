use super::LevelSelect;
use super::preview::Preview;
use crate::menus::{Page, Pages, SettingsMenu, Warning, backdrop, column, show};
use crate::phrases::Phrase;
use crate::saves::Next;
use crate::shell::{Button, Context, Menu, Screen, Shape, Step};
use crate::{Campaign, Cue};
use levelproof_render::{Canvas, Icon, LINE_HEIGHT, Rect, palette, wrap};
use std::rc::Rc;

const NEW_GAME: Warning = Warning {
    heading: Phrase::ASK_NEW_GAME,
    text: Phrase::NEW_GAME_DROPS,
    action: Phrase::START_OVER,
};

pub(super) struct Title {
    campaign: Rc<Campaign>,
    /// Stands in for a missing cover.
    first_level: Preview,
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Continue,
    NewGame,
    Levels,
    Settings,
    Credits,
    Back,
}

impl Title {
    pub(super) fn new(campaign: Rc<Campaign>) -> Self {
        Self { first_level: Preview::new(campaign.playable(0)), campaign }
    }

    fn credits(&self, context: &Context) -> Pages {
        let own = self.campaign.story.credits.as_ref().map(|credits| context.read(credits));
        let text = own.unwrap_or_default().to_owned();
        let page =
            Page { heading: context.say(Phrase::CREDITS).to_owned(), text, ..Page::default() };
        Pages::new("credits", vec![page], self.campaign.is_wide, |_| Step::Pop)
    }
}

impl Menu for Title {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let place = context.saved_game(&self.campaign).next().map(|next| match next {
            Next::Level(index) => format!("{}/{}", index + 1, self.campaign.levels.len()),
            Next::Ending => context.say(Phrase::ENDING).to_owned(),
        });
        let mut rows: Vec<_> = place
            .map(|place| (Choice::Continue, Icon::Play, Phrase::CONTINUE, place))
            .into_iter()
            .collect();
        let always = [
            (Choice::NewGame, Icon::Star, Phrase::NEW_GAME),
            (Choice::Levels, Icon::Grid, Phrase::LEVELS),
            (Choice::Settings, Icon::Gear, Phrase::SETTINGS),
            (Choice::Credits, Icon::Scroll, Phrase::CREDITS),
            (Choice::Back, Icon::Left, Phrase::BACK),
        ];
        rows.extend(always.map(|(choice, icon, label)| (choice, icon, label, String::new())));
        rows.retain(|(choice, ..)| match choice {
            Choice::Credits => self.campaign.story.credits.is_some(),
            Choice::Back => context.has_launcher() || context.returns_to_editor,
            _ => true,
        });
        let button = |(area, (choice, icon, label, detail))| {
            (Button::new(Shape::Row, area, icon, context.say(label)).detail(detail), choice)
        };
        if self.campaign.is_wide {
            let top = 172 - 21 * rows.len() as i32;
            let areas = (0..).map(|index| Rect::new(10, top + 21 * index, 112, 19));
            areas.zip(rows).map(button).collect()
        } else {
            column(rows.len(), 144).zip(rows).map(button).collect()
        }
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        let step = match choice {
            Choice::Continue => super::resume(&self.campaign, context),
            Choice::NewGame => {
                let would_lose = context.saved_game(&self.campaign).is_under_way();
                let campaign = Rc::clone(&self.campaign);
                NEW_GAME
                    .ask_if(would_lose, context, move |context| super::new_game(&campaign, context))
            }
            Choice::Levels => Step::push(LevelSelect::new(&self.campaign, context)),
            Choice::Settings => Step::push(SettingsMenu),
            Choice::Credits => Step::push(self.credits(context)),
            Choice::Back => return Step::back(context),
        };
        context.sound(Cue::Confirm);
        step
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![context.read(&self.campaign.title).to_owned()]
    }

    fn is_wide(&self) -> bool {
        self.campaign.is_wide
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        if !self.is_wide() {
            backdrop(canvas, context.read(&self.campaign.title));
        }
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        match self.campaign.cover() {
            Some(cover) => show(canvas, &cover),
            None => self.first_level.draw(canvas),
        }
        let (title, size) = (context.read(&self.campaign.title), canvas.bounds());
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
