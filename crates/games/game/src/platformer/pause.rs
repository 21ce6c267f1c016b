use super::assists::AssistsMenu;
use super::attempt::{Attempt, Shared};
use super::codex::Codex;
use super::goal::{goal, pickups, secrets, tally};
use super::keys::controls_in_use;
use crate::Cue;
use crate::flow::{self, LevelSelect};
use crate::menus::{SettingsMenu, Warning, panel};
use crate::phrases::Phrase;
use crate::recording::ask_then;
use crate::shell::{Button, Context, Menu, Screen, Shape, Step};
use levelproof_render::{Align, Canvas, Icon, Rect, palette, text_width};

const PANEL: Rect = Rect::new(28, 6, 264, 168);
const FOOT: Rect = Rect { y: PANEL.bottom() - 26, height: 22, ..PANEL.inset(8, 0) };
const RESTART: Warning =
    Warning { heading: Phrase::ASK_RESTART, text: Phrase::RESTART_DROPS, action: Phrase::RESTART };

pub(super) struct Pause(pub(super) Shared);

#[derive(Clone, Copy)]
pub(super) enum Choice {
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
    let parts: Vec<_> = used.map(|(job, key)| context.fill(job, &[&key])).collect();
    let line = parts.join(" · ");
    if text_width(&line) <= FOOT.width {
        return line;
    }
    format!("{}\n{}", parts[..2].join(" · "), parts[2..].join(" · "))
}

impl Menu for Pause {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let rows = [
            (Choice::Resume, Icon::Play, Phrase::RESUME),
            (Choice::Retry, Icon::Undo, Phrase::TO_CHECKPOINT),
            (Choice::Restart, Icon::Restart, Phrase::RESTART_LEVEL),
            (Choice::Codex, Icon::Scroll, Phrase::CODEX),
            (Choice::Assists, Icon::Hint, Phrase::ASSISTS),
            (Choice::Levels, Icon::Grid, Phrase::LEVELS),
            (Choice::Settings, Icon::Gear, Phrase::SETTINGS),
            (Choice::Title, Icon::Menu, Phrase::TO_TITLE),
            (Choice::Quit, Icon::Door, Phrase::QUIT),
        ];
        let attempt = self.0.borrow();
        let rows = rows.into_iter().filter(|(choice, ..)| match choice {
            Choice::Retry => !attempt.level().blueprint().checkpoints.is_empty(),
            Choice::Codex => attempt.leg.campaign.features.glyphs,
            Choice::Quit => context.offers_quit,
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
            let is_used = matches!(choice, Choice::Assists) && attempt.course.is_assisted();
            let detail = if is_used { context.say(Phrase::ASSISTS_USED) } else { "" };
            (Button::new(Shape::Row, area, icon, context.say(label)).detail(detail), choice)
        };
        (0..).zip(rows).map(button).collect()
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        let mut attempt = self.0.borrow_mut();
        let step = match choice {
            Choice::Resume => return Step::back(context),
            Choice::Retry => {
                attempt.retry(context);
                return Step::Pop;
            }
            Choice::Restart => {
                let would_lose = attempt.state().checkpoint().is_some();
                let leg = attempt.leg.clone();
                RESTART.ask_if(would_lose, context, move |context| {
                    context.recorder.note_restart();
                    leg.begin(context)
                })
            }
            Choice::Codex => Step::push(Codex::new(attempt.codex(context))),
            Choice::Assists => Step::push(AssistsMenu::new(attempt.leg.campaign.features, context)),
            Choice::Levels => Step::push(LevelSelect::new(&attempt.leg.campaign, context)),
            Choice::Settings => Step::push(SettingsMenu),
            Choice::Title => {
                let campaign = attempt.leg.campaign.clone();
                ask_then(context, move |_| flow::title(&campaign))
            }
            Choice::Quit => ask_then(context, |_| Step::Quit),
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
