//! The list of a campaign's levels.

use super::kind::Preview;
use crate::campaign::LevelRef;
use crate::phrases::Phrase;
use crate::saves::{ResumePoint, SavedAttempt};
use crate::screens::dialogs::ask_then;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, backdrop, panel};
use crate::{Campaign, Cue};
use levelproof_render::{Canvas, Icon, Rect};
use std::rc::Rc;

const ROWS: usize = 5;
/// The pages that the outer arrows skip, in a long collection.
const LEAP: i32 = 10;

/// One level in the list.
struct Row {
    level_ref: LevelRef,
    best: Option<String>,
    is_open: bool,
    is_won: bool,
    has_attempt: bool,
    preview: Box<dyn Preview>,
}

impl Row {
    fn icon(&self) -> Icon {
        match self {
            Self { is_open: false, .. } => Icon::Padlock,
            Self { has_attempt: true, .. } => Icon::Hourglass,
            Self { is_won: true, .. } | Self { best: Some(_), .. } => Icon::Tick,
            _ => Icon::Play,
        }
    }

    fn detail<'a>(&'a self, context: &Context) -> &'a str {
        match self {
            Self { is_open: false, .. } => "",
            Self { best: Some(best), .. } => best,
            Self { has_attempt: true, .. } => context.say(Phrase::IN_PROGRESS),
            // Its best run was made before it was edited, and cannot be replayed.
            Self { is_won: true, .. } => context.say(Phrase::OLDER_VERSION),
            _ => "",
        }
    }
}

/// Lists a campaign's levels a page at a time, and shows the focused one above.
pub(crate) struct LevelSelect {
    campaign: Rc<Campaign>,
    current: usize,
    page: usize,
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Play(usize),
    Watch(usize),
    Turn(i32),
    Back,
}

impl LevelSelect {
    pub(crate) fn new(campaign: &Rc<Campaign>, context: &Context) -> Self {
        let current = match context.saved_game(campaign).next() {
            Some(ResumePoint::Level(index)) => index,
            Some(ResumePoint::Ending) | None => 0,
        };
        let mut select = Self { campaign: Rc::clone(campaign), current, page: 0, rows: Vec::new() };
        select.turn_to(current / ROWS, context);
        select
    }

    fn pages(&self) -> usize {
        self.campaign.levels.len().div_ceil(ROWS)
    }

    fn turn_to(&mut self, page: usize, context: &Context) {
        let game = context.saved_game(&self.campaign);
        let row = |index| {
            let level_ref = LevelRef { campaign: Rc::clone(&self.campaign), index };
            let preview = level_ref.playable().kind().preview();
            Row {
                best: level_ref.best_summary(context),
                is_open: game.is_open(index),
                is_won: game.is_won(index),
                has_attempt: matches!(game.attempt(index), SavedAttempt::Inputs(_)),
                level_ref,
                preview,
            }
        };
        self.rows = (page * ROWS..self.campaign.levels.len()).take(ROWS).map(row).collect();
        self.page = page;
    }

    /// The buttons of the last line come first, so that the focus stays on one as pages turn.
    fn footer(&self) -> Vec<(Rect, MenuChoice)> {
        let button = |x, width, choice| (Rect::new(x, 162, width, 20), choice);
        let mut footer = vec![button(16, 70, MenuChoice::Back)];
        if self.pages() > 1 {
            footer.extend([
                button(140, 36, MenuChoice::Turn(-1)),
                button(178, 36, MenuChoice::Turn(1)),
            ]);
        }
        if self.pages() > LEAP as usize {
            footer.extend([
                button(114, 24, MenuChoice::Turn(-LEAP)),
                button(216, 24, MenuChoice::Turn(LEAP)),
            ]);
        }
        footer
    }

    /// A locked level stays a surprise.
    fn previewed(&self, focus: Option<usize>) -> Option<&dyn Preview> {
        let row = focus
            .and_then(|focus| focus.checked_sub(self.footer().len()))
            .and_then(|button| self.rows.get(button / 2));
        row.or(self.rows.first()).filter(|row| row.is_open).map(|row| &*row.preview)
    }

    /// The wide screen is lower, so there the list closes up.
    fn placed(&self, area: Rect) -> Rect {
        if !self.campaign.is_wide {
            return area;
        }
        Rect::new(area.x + 32, area.y * 9 / 10 + 4, area.width, area.height - 2)
    }

    fn heading(&self, context: &Context) -> String {
        match self.pages() {
            1 => context.say(Phrase::LEVELS).to_owned(),
            pages => context.say_with(Phrase::PAGE, &[&(self.page + 1), &pages]),
        }
    }
}

impl Menu for LevelSelect {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let mut buttons = Vec::new();
        for (area, choice) in self.footer() {
            let area = self.placed(area);
            let button = match choice {
                MenuChoice::Turn(-1) => Button::new(ButtonStyle::Icon, area, Icon::Left, "<"),
                MenuChoice::Turn(1) => Button::new(ButtonStyle::Icon, area, Icon::Right, ">"),
                MenuChoice::Turn(pages) => {
                    Button::new(ButtonStyle::Centred, area, None, if pages < 0 { "«" } else { "»" })
                }
                _ => Button::new(ButtonStyle::Centred, area, Icon::Left, context.say(Phrase::BACK)),
            };
            buttons.push((button, choice));
        }
        for (index, row) in self.rows.iter().enumerate() {
            let area = self.placed(Rect::new(16, 31 + 25 * index as i32, 196, 23));
            let label = if row.is_open {
                row.level_ref.heading(context)
            } else {
                format!(
                    "{}. {}",
                    row.level_ref.campaign.number(row.level_ref.index),
                    context.say(Phrase::LOCKED)
                )
            };
            let watch = Button::new(
                ButtonStyle::Icon,
                Rect { x: area.right() + 3, width: 25, ..area },
                Icon::Film,
                context.say(Phrase::WATCH),
            );
            let watch = watch.enabled(row.is_open && row.best.is_some());
            let play = Button::new(ButtonStyle::Row, area, row.icon(), label)
                .detail(row.detail(context))
                .enabled(row.is_open);
            buttons.extend([(play, MenuChoice::Play(index)), (watch, MenuChoice::Watch(index))]);
        }
        buttons
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        let transition = match choice {
            MenuChoice::Play(row) => {
                let level_ref = self.rows[row].level_ref.clone();
                ask_then(context, move |context| level_ref.select(context))
            }
            MenuChoice::Watch(row) => Transition::Push(self.rows[row].level_ref.replay(context)),
            MenuChoice::Turn(by) => {
                self.turn_to(
                    (self.page as i32 + by).rem_euclid(self.pages() as i32) as usize,
                    context,
                );
                Transition::Stay
            }
            MenuChoice::Back => return Transition::back(context),
        };
        context.sound(Cue::Confirm);
        transition
    }
}

impl Screen for LevelSelect {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![self.heading(context)]
    }

    fn is_wide(&self) -> bool {
        self.campaign.is_wide
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        if self.is_wide() {
            panel(canvas, Rect::new(38, 4, 244, 172), &self.heading(context));
        } else {
            backdrop(canvas, &self.heading(context));
        }
    }

    fn draw_upper(&self, canvas: &mut Canvas, focus: Option<usize>, _: &Context) -> bool {
        self.previewed(focus).inspect(|preview| preview.draw(canvas)).is_some()
    }

    fn board_size(&self, focus: Option<usize>) -> Option<(i32, i32)> {
        self.previewed(focus).map(Preview::board_size)
    }

    fn refresh(&mut self, context: &Context) {
        self.turn_to(self.page, context);
    }

    fn first_focus(&self, _: &Context) -> Option<usize> {
        Some(self.footer().len() + 2 * (self.current % ROWS))
    }
}
