//! The menu of assists. Each works alone, and takes effect as soon as play goes on.

use crate::Cue;
use crate::campaign::Features;
use crate::display::OVERLAY;
use crate::phrases::Phrase;
use crate::saves::AssistSettings;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, panel};
use levelproof_render::{Canvas, Icon, Rect};

const ROW_PITCH: i32 = 20;

pub(crate) struct AssistsMenu {
    switches: Vec<(Icon, Phrase, Switch)>,
}

type Switch = fn(&mut AssistSettings) -> &mut bool;

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Speed,
    Flip(Switch),
    Back,
}

const SWITCHES: [(Icon, Phrase, Switch); 5] = [
    (Icon::Lantern, Phrase::NO_DRAIN, |assists| &mut assists.no_drain),
    (Icon::Warning, Phrase::HARMLESS, |assists| &mut assists.harmless_watchers),
    (Icon::Hint, Phrase::SHOW_ROUTE, |assists| &mut assists.route),
    (Icon::Film, Phrase::GHOST, |assists| &mut assists.ghost),
    (Icon::Hourglass, Phrase::TIMER, |assists| &mut assists.timer),
];

impl AssistsMenu {
    /// An assist that is on marks a run in any game, so it can be turned off in any.
    pub(crate) fn new(features: Features, context: &Context) -> Self {
        let assists = context.settings().assists;
        let is_offered = |(_, label, _): &(Icon, Phrase, Switch)| match *label {
            Phrase::NO_DRAIN => features.charge || assists.no_drain,
            Phrase::HARMLESS => features.watchers || assists.harmless_watchers,
            _ => true,
        };
        Self { switches: SWITCHES.into_iter().filter(is_offered).collect() }
    }

    fn area(&self) -> Rect {
        // The speed and Back have rows too.
        let height = 36 + ROW_PITCH * (self.switches.len() as i32 + 2);
        Rect::new(38, (OVERLAY.height - height) / 2, 244, height)
    }
}

impl Menu for AssistsMenu {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let mut assists = context.settings().assists;
        let speed = format!("{}%", assists.speed());
        let mut rows =
            vec![(ButtonStyle::Dial, Icon::Boot, Phrase::GAME_SPEED, speed, MenuChoice::Speed)];
        rows.extend(self.switches.iter().map(|&(icon, label, switch)| {
            let value = context.on_or_off(*switch(&mut assists)).to_owned();
            (ButtonStyle::Switch, icon, label, value, MenuChoice::Flip(switch))
        }));
        rows.push((ButtonStyle::Row, Icon::Left, Phrase::BACK, String::new(), MenuChoice::Back));
        let panel = self.area();
        let button = |(index, (style, icon, label, value, choice)): (i32, (_, _, _, String, _))| {
            let area =
                Rect::new(panel.x + 10, panel.y + 29 + ROW_PITCH * index, panel.width - 20, 18);
            (Button::new(style, area, icon, context.say(label)).detail(value), choice)
        };
        (0..).zip(rows).map(button).collect()
    }

    fn choose(&mut self, choice: MenuChoice, turn: i32, context: &mut Context) -> Transition {
        match choice {
            MenuChoice::Speed => {
                context.change_settings(|settings| settings.assists.turn_speed(turn))
            }
            MenuChoice::Flip(switch) => {
                context.change_settings(|settings| *switch(&mut settings.assists) ^= true)
            }
            MenuChoice::Back => return Transition::back(context),
        }
        context.sound(Cue::Confirm);
        Transition::Stay
    }
}

impl Screen for AssistsMenu {
    fn name(&self) -> &'static str {
        "assists"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![context.say(Phrase::ASSISTS).to_owned()]
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        panel(canvas, self.area(), context.say(Phrase::ASSISTS));
    }
}
