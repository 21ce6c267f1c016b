//! The pause menu of a platform level.

use super::assists::AssistsMenu;
use super::codex::CodexScreen;
use crate::Cue;
use crate::phrases::Phrase;
use crate::screens::dialogs::{ConfirmPrompt, ask_then};
use crate::screens::flow::{self, LevelSelect};
use crate::screens::platformer::attempt::{Attempt, SharedAttempt};
use crate::screens::platformer::hud::{controls_in_use, goal, pickups, secrets, tally};
use crate::screens::settings::SettingsMenu;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, panel};
use levelproof_render::{Align, Canvas, Icon, Rect, palette, text_width};

const PANEL: Rect = Rect::new(28, 6, 264, 168);
const FOOT: Rect = Rect { y: PANEL.bottom() - 26, height: 22, ..PANEL.inset(8, 0) };
const RESTART: ConfirmPrompt = ConfirmPrompt {
    heading: Phrase::ASK_RESTART,
    text: Phrase::RESTART_DROPS,
    action: Phrase::RESTART,
};

pub(crate) struct PauseMenu(pub(crate) SharedAttempt);

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Resume,
    Retry,
    Restart,
    Codex,
    Assists,
    Levels,
    Settings,
    Title,
    Quit,
}

/// The keys that this level has a use for.
fn help(attempt: &Attempt, context: &Context) -> String {
    let used = controls_in_use(attempt, context).into_iter();
    let parts: Vec<_> = used.map(|(job, key)| context.say_with(job, &[&key])).collect();
    let line = parts.join(" · ");
    if text_width(&line) <= FOOT.width {
        return line;
    }
    format!("{}\n{}", parts[..2].join(" · "), parts[2..].join(" · "))
}

impl Menu for PauseMenu {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let rows = [
            (MenuChoice::Resume, Icon::Play, Phrase::RESUME),
            (MenuChoice::Retry, Icon::Undo, Phrase::TO_CHECKPOINT),
            (MenuChoice::Restart, Icon::Restart, Phrase::RESTART_LEVEL),
            (MenuChoice::Codex, Icon::Scroll, Phrase::CODEX),
            (MenuChoice::Assists, Icon::Hint, Phrase::ASSISTS),
            (MenuChoice::Levels, Icon::Grid, Phrase::LEVELS),
            (MenuChoice::Settings, Icon::Gear, Phrase::SETTINGS),
            (MenuChoice::Title, Icon::Menu, Phrase::TO_TITLE),
            (MenuChoice::Quit, Icon::Door, Phrase::QUIT),
        ];
        let attempt = self.0.borrow();
        let rows = rows.into_iter().filter(|(choice, ..)| match choice {
            MenuChoice::Retry => !attempt.level().blueprint().checkpoints.is_empty(),
            MenuChoice::Codex => attempt.level_ref.campaign.features.glyphs,
            MenuChoice::Quit => context.offers_quit,
            _ => true,
        });
        let rows: Vec<_> = rows.collect();
        let column_length = rows.len() as i32 / 2;
        let button = |(index, (choice, icon, label)): (i32, _)| {
            // The first has a row to itself, and the rest fill two columns.
            let (column, row) = if index == 0 {
                (0, 0)
            } else {
                ((index - 1) / column_length, (index - 1) % column_length + 1)
            };
            let width = if index == 0 { 240 } else { 118 };
            let area = Rect::new(PANEL.x + 12 + 122 * column, PANEL.y + 30 + 23 * row, width, 20);
            let is_used =
                matches!(choice, MenuChoice::Assists) && attempt.playthrough.is_assisted();
            let detail = if is_used { context.say(Phrase::ASSISTS_USED) } else { "" };
            (Button::new(ButtonStyle::Row, area, icon, context.say(label)).detail(detail), choice)
        };
        (0..).zip(rows).map(button).collect()
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        let mut attempt = self.0.borrow_mut();
        let transition = match choice {
            MenuChoice::Resume => return Transition::back(context),
            MenuChoice::Retry => {
                attempt.retry(context);
                return Transition::Pop;
            }
            MenuChoice::Restart => {
                let would_lose = attempt.state().checkpoint().is_some();
                let level_ref = attempt.level_ref.clone();
                RESTART.ask_if(would_lose, context, move |context| {
                    context.recorder.note_restart();
                    level_ref.begin(context)
                })
            }
            MenuChoice::Codex => Transition::push(CodexScreen::new(attempt.codex(context))),
            MenuChoice::Assists => {
                Transition::push(AssistsMenu::new(attempt.level_ref.campaign.features, context))
            }
            MenuChoice::Levels => {
                Transition::push(LevelSelect::new(&attempt.level_ref.campaign, context))
            }
            MenuChoice::Settings => Transition::push(SettingsMenu),
            MenuChoice::Title => {
                let campaign = attempt.level_ref.campaign.clone();
                ask_then(context, move |_| flow::title(&campaign))
            }
            MenuChoice::Quit => ask_then(context, |_| Transition::Quit),
        };
        context.sound(Cue::Confirm);
        transition
    }
}

impl Screen for PauseMenu {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let attempt = self.0.borrow();
        let help = if context.has_touch { String::new() } else { help(&attempt, context) };
        vec![
            context.say(Phrase::PAUSED).to_owned(),
            help,
            goal(&attempt, context),
            tally(pickups(&attempt, context), context),
            tally(secrets(&attempt, context), context),
        ]
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let words = self.words(context);
        panel(canvas, PANEL, &words[0]);
        for (count, x, align) in
            [(&words[3], PANEL.x + 10, Align::Left), (&words[4], PANEL.right() - 10, Align::Right)]
        {
            canvas.text(count, (x, PANEL.y + 10), align, palette::MIST);
        }
        // The foot has two lines, and the goal gives way to the keys.
        let lines: Vec<_> = words[2].lines().chain(words[1].lines()).collect();
        let shown = lines[lines.len().saturating_sub(2)..].join("\n");
        canvas.text_in(&shown, FOOT, Align::Centre, palette::MIST);
    }
}
