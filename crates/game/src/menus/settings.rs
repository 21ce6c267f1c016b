use super::keys::KeysMenu;
use super::{backdrop, column};
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Menu, Screen, Shape, Step};
use crate::{Cue, Settings};
use levelproof_render::{Canvas, Icon};

pub(crate) struct SettingsMenu;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Language,
    Sound,
    Music,
    Fullscreen,
    ReducedMotion,
    Keys,
    Back,
}

impl Menu for SettingsMenu {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let settings = context.settings();
        let switch = |is_on| Some(context.on_or_off(is_on).to_owned());
        let volume =
            |level: u8| Some(format!("{}/{}", level.min(Settings::LOUDEST), Settings::LOUDEST));
        let rows = [
            (
                Choice::Language,
                Icon::Globe,
                Phrase::LANGUAGE,
                Some(context.say(Phrase::LANGUAGE_NAME).to_owned()),
            ),
            (Choice::Sound, Icon::Speaker, Phrase::EFFECTS, volume(settings.sound)),
            (Choice::Music, Icon::Note, Phrase::MUSIC, volume(settings.music)),
            (Choice::Fullscreen, Icon::Grid, Phrase::FULLSCREEN, switch(settings.fullscreen)),
            (
                Choice::ReducedMotion,
                Icon::Hourglass,
                Phrase::REDUCED_MOTION,
                switch(settings.reduced_motion),
            ),
            (Choice::Keys, Icon::Keyboard, Phrase::KEYS, None),
            (Choice::Back, Icon::Left, Phrase::BACK, None),
        ];
        let button = |(area, (choice, icon, label, value)): (_, (_, _, _, Option<String>))| {
            let shape = match choice {
                Choice::Sound | Choice::Music => Shape::Dial,
                Choice::Language | Choice::Fullscreen | Choice::ReducedMotion => Shape::Switch,
                Choice::Keys | Choice::Back => Shape::Row,
            };
            (
                Button::new(shape, area, icon, context.say(label))
                    .detail(value.unwrap_or_default()),
                choice,
            )
        };
        column(rows.len(), 208).zip(rows).map(button).collect()
    }

    fn choose(&mut self, choice: Choice, turn: i32, context: &mut Context) -> Step {
        let turned = |level: u8| {
            level.min(Settings::LOUDEST).saturating_add_signed(turn as i8).min(Settings::LOUDEST)
        };
        let other_language = context.language().other();
        let mut step = Step::Stay;
        match choice {
            Choice::Language => {
                context.change_settings(|settings| settings.language = Some(other_language))
            }
            Choice::Sound => {
                context.change_settings(|settings| settings.sound = turned(settings.sound))
            }
            Choice::Music => {
                context.change_settings(|settings| settings.music = turned(settings.music))
            }
            Choice::Fullscreen => context.change_settings(|settings| settings.fullscreen ^= true),
            Choice::ReducedMotion => {
                context.change_settings(|settings| settings.reduced_motion ^= true)
            }
            Choice::Keys => step = Step::push(KeysMenu::default()),
            Choice::Back => return Step::back(context),
        }
        context.sound(Cue::Confirm);
        step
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
