use super::flow;
use super::level_select::LevelSelect;
use crate::menus::{Page, Pages, SettingsMenu, backdrop, column, show};
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Menu, Screen, Shape, Step};
use crate::{Campaign, Cue};
use levelproof_push::Play;
use levelproof_render::{Canvas, Icon, LINE_HEIGHT, Stage, palette, wrap};
use std::rc::Rc;

pub(super) struct Title {
    campaign: Rc<Campaign>,
    /// Stands in for a missing cover.
    first_level: Stage,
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
        let entry = &campaign.levels[0];
        Self {
            first_level: Stage::new(Play::new(entry.level.clone()), entry.game.settings.theme),
            campaign,
        }
    }

    fn credits(&self, context: &Context) -> Pages {
        let own = self.campaign.story.credits.as_ref().map(|credits| context.read(credits));
        let text = own.unwrap_or(context.say(Phrase::MadeWith)).to_owned();
        let page =
            Page { heading: context.say(Phrase::Credits).to_owned(), text, ..Page::default() };
        Pages::new("credits", vec![page], |_| Step::Pop)
    }
}

impl Menu for Title {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let bookmark = flow::bookmark(&self.campaign, context);
        let place =
            bookmark.map(|(leg, _)| format!("{}/{}", leg.index + 1, self.campaign.levels.len()));
        let mut rows: Vec<_> = place
            .map(|place| (Choice::Continue, Icon::Play, Phrase::Continue, place))
            .into_iter()
            .collect();
        let always = [
            (Choice::NewGame, Icon::Lantern, Phrase::NewGame),
            (Choice::Levels, Icon::Grid, Phrase::Levels),
            (Choice::Settings, Icon::Gear, Phrase::Settings),
            (Choice::Credits, Icon::Scroll, Phrase::Credits),
            (Choice::Back, Icon::Left, Phrase::Back),
        ];
        rows.extend(always.map(|(choice, icon, label)| (choice, icon, label, String::new())));
        let button = |(area, (choice, icon, label, detail))| {
            (Button::new(Shape::Row, area, icon, context.say(label)).detail(detail), choice)
        };
        column(rows.len(), 144).zip(rows).map(button).collect()
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        let step = match choice {
            Choice::Continue => flow::resume(&self.campaign, context),
            Choice::NewGame => flow::new_game(&self.campaign, context),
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

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, context.read(&self.campaign.title));
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        match self.campaign.cover() {
            Some(cover) => show(canvas, &cover),
            None => self.first_level.draw(canvas, None),
        }
        let (title, size) = (context.read(&self.campaign.title), canvas.bounds());
        let lines_at = |zoom| wrap(title, (size.width - 12) / zoom);
        let zoom =
            [3, 2].into_iter().find(|&zoom| lines_at(zoom).len() as i32 * zoom <= 4).unwrap_or(1);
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
