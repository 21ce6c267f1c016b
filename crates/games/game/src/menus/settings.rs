use super::keys::KeysMenu;
use super::{Carrying, backdrop, column, row};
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
    Progress,
    Back,
}

impl Menu for SettingsMenu {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let settings = context.settings();
        let switch = |is_on| context.on_or_off(is_on).to_owned();
        let volume = |level: u8| format!("{}/{}", level.min(Settings::LOUDEST), Settings::LOUDEST);
        let rows = [
            (
                Choice::Language,
                Icon::Globe,
                Phrase::LANGUAGE,
                context.say(Phrase::LANGUAGE_NAME).to_owned(),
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
        ];
        let is_offered = |choice| !matches!(choice, Choice::Fullscreen) || context.has_fullscreen();
        let rows: Vec<_> = rows.into_iter().filter(|(choice, ..)| is_offered(*choice)).collect();
        let mut areas = column(rows.len() + 1, 228);
        let button = |((choice, icon, label, value), area): ((_, _, _, String), _)| {
            let is_dial = matches!(choice, Choice::Sound | Choice::Music);
            let shape = if is_dial { Shape::Dial } else { Shape::Switch };
            (Button::new(shape, area, icon, context.say(label)).detail(value), choice)
        };
        let mut buttons: Vec<_> = rows.into_iter().zip(areas.by_ref()).map(button).collect();
        let mut foot = vec![
            (Icon::Left, context.say(Phrase::BACK), Choice::Back),
            (Icon::Keyboard, context.say(Phrase::KEYS), Choice::Keys),
            (Icon::Scroll, context.say(Phrase::PROGRESS), Choice::Progress),
        ];
        // A designer's trial has no progress to keep.
        if context.is_trial() || context.returns_to_editor {
            foot.pop();
        }
        buttons.extend(areas.flat_map(|area| row(area.y, area.height, &foot)));
        buttons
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
            Choice::Progress => step = Step::push(Carrying::default()),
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
