//! The menu in which keys are bound to commands.

use crate::Cue;
use crate::controls::{Bindings, COMMANDS, Command, ESCAPE};
use crate::phrases::Phrase;
use crate::screens::dialogs::ConfirmPrompt;
use crate::ui::{Button, ButtonStyle, Context, Gesture, Menu, Screen, Transition, backdrop};
use levelproof_render::{Align, Canvas, Icon, Rect, palette};

const RESET: ConfirmPrompt = ConfirmPrompt {
    heading: Phrase::ASK_RESET_KEYS,
    text: Phrase::RESET_KEYS_DROPS,
    action: Phrase::USUAL_KEYS,
};

/// Shows each command's two keys, a page at a time, and changes them.
#[derive(Default)]
pub(super) struct KeysMenu {
    page: usize,
    /// The command and slot that the next key goes to.
    waiting: Option<(Command, usize)>,
}

#[derive(Clone, Copy)]
pub(super) enum MenuChoice {
    Key(Command, usize),
    Turn,
    Reset,
    Back,
}

fn commands(context: &Context) -> impl Iterator<Item = (Command, Phrase)> {
    let all = COMMANDS.into_iter().map(|(command, name, _)| (command, name));
    all.filter(|&(command, _)| context.has_use_for(command))
}

/// The commands on a page, and the rows of pixels that each has.
fn spacing(context: &Context) -> (usize, i32) {
    if context.is_for_fingers() { (5, 26) } else { (7, 19) }
}

fn pages(context: &Context) -> usize {
    commands(context).count().div_ceil(spacing(context).0)
}

impl KeysMenu {
    fn rows(&self, context: &Context) -> impl Iterator<Item = (Rect, Command, Phrase)> {
        let (count, pitch) = spacing(context);
        let shown = commands(context).skip(self.page % pages(context) * count).take(count);
        (0..).zip(shown).map(move |(index, (command, name))| {
            (Rect::new(16, 29 + pitch * index, 224, pitch - 2), command, name)
        })
    }

    fn heading(&self, context: &Context) -> &'static str {
        context.say(if self.waiting.is_some() { Phrase::PRESS_KEY } else { Phrase::KEYS })
    }
}

impl Menu for KeysMenu {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let foot = |x, width| Rect::new(x, 162, width, 20);
        let page = format!("{}/{}", self.page + 1, pages(context));
        let mut buttons = vec![
            (
                Button::new(
                    ButtonStyle::Centred,
                    foot(16, 70),
                    Icon::Left,
                    context.say(Phrase::BACK),
                ),
                MenuChoice::Back,
            ),
            (
                Button::new(
                    ButtonStyle::Centred,
                    foot(89, 92),
                    Icon::Restart,
                    context.say(Phrase::USUAL_KEYS),
                ),
                MenuChoice::Reset,
            ),
            (Button::new(ButtonStyle::Centred, foot(184, 56), Icon::Right, page), MenuChoice::Turn),
        ];
        for (row, command, _) in self.rows(context) {
            for (slot, key) in context.settings().keys.keys(command).into_iter().enumerate() {
                let area = Rect { x: row.right() - 131 + 67 * slot as i32, width: 64, ..row };
                let name = if self.waiting == Some((command, slot)) {
                    "?"
                } else {
                    context.language().key_name(key)
                };
                buttons.push((
                    Button::new(ButtonStyle::Centred, area, None, name).enabled(key != ESCAPE),
                    MenuChoice::Key(command, slot),
                ));
            }
        }
        buttons
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        self.waiting = None;
        match choice {
            MenuChoice::Key(command, slot) => {
                self.waiting = Some((command, slot));
                context.renew_screen();
            }
            MenuChoice::Turn => self.page = (self.page + 1) % pages(context),
            MenuChoice::Reset => {
                let would_lose = context.settings().keys != Bindings::default();
                context.sound(Cue::Confirm);
                return RESET.ask_if(would_lose, context, |context| {
                    context.change_settings(|settings| settings.keys = Bindings::default());
                    Transition::Stay
                });
            }
            MenuChoice::Back => return Transition::back(context),
        }
        context.sound(Cue::Confirm);
        Transition::Stay
    }
}

impl Screen for KeysMenu {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let names = self.rows(context).map(|(_, _, name)| context.say(name));
        [self.heading(context)].into_iter().chain(names).map(str::to_owned).collect()
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, self.heading(context));
        self.rows(context).for_each(|(row, _, name)| {
            canvas.text_in(context.say(name), row.inset(2, 0), Align::Left, palette::CREAM)
        });
    }

    fn first_focus(&self, _: &Context) -> Option<usize> {
        Some(3)
    }

    fn capture(&mut self, key: &str, context: &mut Context) -> bool {
        let Some((command, slot)) = self.waiting.take() else { return false };
        if key == ESCAPE {
            context.sound(Cue::Back);
        } else {
            context.change_settings(|settings| settings.keys.bind(command, slot, key));
            context.sound(Cue::Confirm);
        }
        true
    }

    /// A gamepad or a tap has no key to give, so either cancels.
    fn command(&mut self, _: Command, _: &mut Context) -> Option<Transition> {
        self.waiting.take().map(|_| Transition::Stay)
    }

    fn gesture(&mut self, _: Gesture, _: &mut Context) -> Transition {
        self.waiting = None;
        Transition::Stay
    }
}
