use super::{SettingsMenu, backdrop, row, show};
use crate::controls::Command;
use crate::endless::Lobby;
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Menu, Screen, Shape, Step};
use crate::{BUILT_IN, Campaign, Cue, flow};
use levelproof_render::{Align, Canvas, Icon, Rect, decode_png, palette};
use std::cell::LazyCell;
use std::rc::Rc;

/// The first screen, from which each game is opened. A trial never shows it, so it is read late.
pub(crate) struct Launcher {
    picture: LazyCell<Canvas>,
    campaigns: LazyCell<Vec<Rc<Campaign>>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Campaign(usize),
    Endless,
    Editor,
    Language,
    Settings,
    Quit,
}

impl Launcher {
    pub(crate) fn new() -> Self {
        Self {
            picture: LazyCell::new(|| {
                decode_png(include_bytes!("../../art/launcher.png"))
                    .expect("a test draws the launcher")
            }),
            campaigns: LazyCell::new(|| {
                BUILT_IN.map(|name| Rc::new(Campaign::built_in(name))).into()
            }),
        }
    }
}

impl Menu for Launcher {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let cards = self.campaigns.iter().enumerate().map(|(index, campaign)| {
            let area = Rect::new(14, 21 + 29 * index as i32, 228, 28);
            let (icon, blurb) = match (campaign.is_wide, campaign.levels.len()) {
                (false, _) => (Icon::Lantern, Phrase::PUZZLE_BLURB),
                (true, 1) => (Icon::Boot, Phrase::SHORT_PLATFORM_BLURB),
                (true, _) => (Icon::Boot, Phrase::PLATFORM_BLURB),
            };
            let card = Button::new(Shape::Card, area, icon, context.read(&campaign.title));
            (card.detail(context.fill(blurb, &[&campaign.levels.len()])), Choice::Campaign(index))
        });
        let others = [
            (
                Icon::Globe,
                Phrase::LANGUAGE_NAME.words(context.language().other()),
                Choice::Language,
            ),
            (Icon::Gear, context.say(Phrase::SETTINGS), Choice::Settings),
            (Icon::Door, context.say(Phrase::QUIT), Choice::Quit),
        ];
        let modes = [
            (Icon::Infinity, context.say(Phrase::ENDLESS), Choice::Endless),
            (Icon::Pencil, context.say(Phrase::EDITOR), Choice::Editor),
        ];
        let modes = if context.offers_editor { &modes[..] } else { &modes[..1] };
        let others = if context.offers_quit { &others[..] } else { &others[..2] };
        cards.chain(row(137, 23, modes)).chain(row(164, 20, others)).collect()
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        context.sound(Cue::Confirm);
        match choice {
            Choice::Campaign(index) => flow::open(Rc::clone(&self.campaigns[index]), context),
            Choice::Endless => Lobby::enter(),
            Choice::Editor => {
                context.wants_editor = true;
                Step::Stay
            }
            Choice::Language => {
                let other = context.language().other();
                context.change_settings(|settings| settings.language = Some(other));
                Step::Stay
            }
            Choice::Settings => Step::push(SettingsMenu),
            Choice::Quit => Step::Quit,
        }
    }
}

impl Screen for Launcher {
    fn name(&self) -> &'static str {
        "launcher"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![String::new(), context.say(Phrase::TAGLINE).to_owned()]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, "");
        canvas.text_in(
            context.say(Phrase::TAGLINE),
            Rect::new(6, 7, 244, 12),
            Align::Centre,
            palette::MIST,
        );
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, _: &Context) -> bool {
        show(canvas, &self.picture);
        true
    }

    fn command(&mut self, command: Command, _: &mut Context) -> Option<Step> {
        (command == Command::Menu).then_some(Step::Stay)
    }
}
