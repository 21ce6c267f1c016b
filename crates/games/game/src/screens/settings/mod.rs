//! The settings menu, and the two screens that it opens.

mod keys;
mod transfer;

pub(crate) use transfer::TransferScreen;

use crate::Cue;
use crate::devices::mix::MAX_VOLUME;
use crate::phrases::Phrase;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, backdrop, column, row};
use keys::KeysMenu;
use levelproof_render::{Canvas, Icon};

pub(crate) struct SettingsMenu;

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Language,
    Sound,
    Music,
    Fullscreen,
    ReducedMotion,
    Keys,
    Progress,
    Back,
}

impl Menu for SettingsMenu {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let settings = context.settings();
        let switch = |is_on| context.on_or_off(is_on).to_owned();
        let volume = |level: u8| format!("{}/{}", level.min(MAX_VOLUME), MAX_VOLUME);
        let rows = [
            (
                MenuChoice::Language,
                Icon::Globe,
                Phrase::LANGUAGE,
                context.say(Phrase::LANGUAGE_NAME).to_owned(),
            ),
            (MenuChoice::Sound, Icon::Speaker, Phrase::EFFECTS, volume(settings.sound)),
            (MenuChoice::Music, Icon::Note, Phrase::MUSIC, volume(settings.music)),
            (MenuChoice::Fullscreen, Icon::Grid, Phrase::FULLSCREEN, switch(settings.fullscreen)),
            (
                MenuChoice::ReducedMotion,
                Icon::Hourglass,
                Phrase::REDUCED_MOTION,
                switch(settings.reduced_motion),
            ),
        ];
        let is_offered =
            |choice| !matches!(choice, MenuChoice::Fullscreen) || context.has_fullscreen();
        let rows: Vec<_> = rows.into_iter().filter(|(choice, ..)| is_offered(*choice)).collect();
        let mut areas = column(rows.len() + 1, 228);
        let button = |((choice, icon, label, value), area): ((_, _, _, String), _)| {
            let is_dial = matches!(choice, MenuChoice::Sound | MenuChoice::Music);
            let style = if is_dial { ButtonStyle::Dial } else { ButtonStyle::Switch };
            (Button::new(style, area, icon, context.say(label)).detail(value), choice)
        };
        let mut buttons: Vec<_> = rows.into_iter().zip(areas.by_ref()).map(button).collect();
        let mut foot = vec![
            (Icon::Left, context.say(Phrase::BACK), MenuChoice::Back),
            (Icon::Keyboard, context.say(Phrase::KEYS), MenuChoice::Keys),
            (Icon::Scroll, context.say(Phrase::PROGRESS), MenuChoice::Progress),
        ];
        // A designer's trial has no progress to keep.
        if context.is_trial() || context.returns_to_editor {
            foot.pop();
        }
        buttons.extend(areas.flat_map(|area| row(area.y, area.height, &foot)));
        buttons
    }

    fn choose(&mut self, choice: MenuChoice, turn: i32, context: &mut Context) -> Transition {
        let turned =
            |level: u8| level.min(MAX_VOLUME).saturating_add_signed(turn as i8).min(MAX_VOLUME);
        let other_language = context.language().other();
        let mut transition = Transition::Stay;
        match choice {
            MenuChoice::Language => {
                context.change_settings(|settings| settings.language = Some(other_language))
            }
            MenuChoice::Sound => {
                context.change_settings(|settings| settings.sound = turned(settings.sound))
            }
            MenuChoice::Music => {
                context.change_settings(|settings| settings.music = turned(settings.music))
            }
            MenuChoice::Fullscreen => {
                context.change_settings(|settings| settings.fullscreen ^= true)
            }
            MenuChoice::ReducedMotion => {
                context.change_settings(|settings| settings.reduced_motion ^= true)
            }
            MenuChoice::Keys => transition = Transition::push(KeysMenu::default()),
            MenuChoice::Progress => transition = Transition::push(TransferScreen::default()),
            MenuChoice::Back => return Transition::back(context),
        }
        context.sound(Cue::Confirm);
        transition
    }
}

impl Screen for SettingsMenu {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![context.say(Phrase::SETTINGS).to_owned()]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, context.say(Phrase::SETTINGS));
    }
}
