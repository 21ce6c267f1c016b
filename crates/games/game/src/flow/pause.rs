use super::{Leg, LevelSelect};
use crate::Cue;
use crate::campaign::Purpose;
use crate::endless::Serving;
use crate::menus::{SettingsMenu, backdrop, column};
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Menu, Screen, Shape, Step};
use levelproof_render::{Canvas, Icon};

pub(crate) struct Pause(Leg);

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Resume,
    Levels,
    Skip(Serving),
    Share(Serving),
    Settings,
    Title,
    Quit,
}

impl Pause {
    pub(crate) fn new(leg: Leg) -> Self {
        Self(leg)
    }
}

impl Menu for Pause {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let other_levels = match self.0.campaign.purpose {
            Purpose::Endless(serving) => {
                serving.is_own().then_some((Choice::Skip(serving), Icon::Skip, Phrase::SKIP_PUZZLE))
            }
            _ => Some((Choice::Levels, Icon::Grid, Phrase::LEVELS)),
        };
        let share = match self.0.campaign.purpose {
            Purpose::Endless(serving) => Some((Choice::Share(serving), Icon::Globe, Phrase::SHARE)),
            _ => None,
        };
        let rows = [
            Some((Choice::Resume, Icon::Play, Phrase::RESUME)),
            other_levels,
            share,
            Some((Choice::Settings, Icon::Gear, Phrase::SETTINGS)),
            Some((Choice::Title, Icon::Menu, Phrase::TO_TITLE)),
            context.offers_quit.then_some((Choice::Quit, Icon::Door, Phrase::QUIT)),
        ];
        let rows: Vec<_> = rows.into_iter().flatten().collect();
        let button = |(area, (choice, icon, label))| {
            (Button::new(Shape::Row, area, icon, context.say(label)), choice)
        };
        column(rows.len(), 144).zip(rows).map(button).collect()
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        let step = match choice {
            Choice::Resume => return Step::back(context),
            Choice::Levels => Step::push(LevelSelect::new(&self.0.campaign, context)),
            Choice::Skip(serving) => serving.offer_skip(context),
            Choice::Share(serving) => serving.share(),
            Choice::Settings => Step::push(SettingsMenu),
            Choice::Title => super::title(&self.0.campaign),
            Choice::Quit => Step::Quit,
        };
        context.sound(Cue::Confirm);
        step
    }
}

impl Screen for Pause {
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
