//! The win screen: how the level went, over the level itself.

use super::codex::GlyphTile;
use crate::Cue;
use crate::controls::Command;
use crate::display::OVERLAY;
use crate::phrases::Phrase;
use crate::screens::dialogs::ask_then;
use crate::screens::platformer::attempt::{Attempt, RunTime, SharedAttempt};
use crate::screens::platformer::hud::{pickups, player_rect, secrets};
use crate::screens::platformer::sounds::has_landmark;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, panel};
use levelproof_render::{Align, Canvas, Icon, LINE_HEIGHT, Rect, palette};
use std::rc::Rc;

const MIN_WIDTH: i32 = 196;
/// A word that would need a wider panel than this is drawn small.
const MAX_WIDTH: i32 = 256;
/// At each side of the word.
const PADDING: i32 = 6;
const WORD_HEIGHT: i32 = 46;
/// The top row of a line holds only accents, so five figures fit beneath a word.
const FIGURE_PITCH: i32 = LINE_HEIGHT - 1;

pub(crate) struct WinScreen {
    attempt: SharedAttempt,
    /// The glyphs and letters of the last terminal's word.
    word: Vec<(String, char)>,
    verdict: Phrase,
    left: i32,
    width: i32,
    figures: Vec<(Phrase, String)>,
}

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Continue,
    Again,
}

fn width_for(letters: usize) -> i32 {
    let needed = letters as i32 * GlyphTile::TIGHTEST_PITCH + 2 * PADDING;
    if needed > MAX_WIDTH { MIN_WIDTH } else { needed.max(MIN_WIDTH) }
}

/// The panel is at the left, unless only the right would leave the player in sight. A finale
/// is framed for the left, and the right is where a thumb was.
fn left_edge(attempt: &Attempt, width: i32, context: &Context) -> i32 {
    const MARGIN: i32 = 6;
    let right = OVERLAY.width - MARGIN - width;
    let blueprint = attempt.level().blueprint();
    let has_finale = ["transmitter", "moon"].into_iter().any(|word| has_landmark(blueprint, word));
    let is_free = !context.has_touch && !has_finale;
    if is_free && player_rect(attempt).centre().0 < right { right } else { MARGIN }
}

impl WinScreen {
    pub(crate) fn new(shared: &SharedAttempt, attempt: &Attempt, context: &mut Context) -> Self {
        let (run, time) = (&attempt.playthrough.run, RunTime::of(&attempt.playthrough));
        let is_record = attempt.best.is_some_and(|best| time < best);
        context.sound(if is_record { Cue::NewBest } else { Cue::Success });
        let mut figures = vec![
            (Phrase::TIME, time.in_words(context)),
            (Phrase::BEST_TIME, attempt.best.map_or(time, |best| best.min(time)).in_words(context)),
            (Phrase::DEATHS, run.deaths().to_string()),
        ];
        figures.extend(pickups(attempt, context).into_iter().chain(secrets(attempt, context)));
        let campaign = &attempt.level_ref.campaign;
        let is_last = attempt.level_ref.next_level().is_none()
            && campaign.in_order
            && campaign.levels.len() > 1;
        let terminal = attempt.level().blueprint().terminals.last();
        let word = terminal.map(|terminal| terminal.glyphs.clone()).unwrap_or_default();
        let width = width_for(word.len());
        Self {
            attempt: Rc::clone(shared),
            word,
            verdict: match (is_record, is_last) {
                (true, _) => Phrase::NEW_RECORD,
                (false, true) => Phrase::ALL_DONE,
                (false, false) => Phrase::SOLVED,
            },
            figures,
            left: left_edge(attempt, width, context),
            width,
        }
    }

    fn area(&self) -> Rect {
        let word = if self.word.is_empty() { 0 } else { WORD_HEIGHT + 2 };
        let height = 74 + word + self.figures.len() as i32 * FIGURE_PITCH;
        Rect::new(self.left, (180 - height) / 2, self.width, height)
    }
}

impl Menu for WinScreen {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let panel = self.area();
        let button = |x, icon, label| {
            let area = Rect::new(panel.centre().0 + x, panel.bottom() - 28, 86, 20);
            Button::new(ButtonStyle::Centred, area, icon, context.say(label))
        };
        vec![
            (button(2, Icon::Play, Phrase::CONTINUE), MenuChoice::Continue),
            (button(-88, Icon::Restart, Phrase::AGAIN), MenuChoice::Again),
        ]
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        context.sound(Cue::Confirm);
        let level_ref = self.attempt.borrow().level_ref.clone();
        ask_then(context, move |context| match choice {
            MenuChoice::Continue => level_ref.after_win(String::new(), context),
            MenuChoice::Again => level_ref.begin(context),
        })
    }
}

impl Screen for WinScreen {
    fn name(&self) -> &'static str {
        "win"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let figures =
            self.figures.iter().map(|(name, value)| format!("{}: {value}", context.say(*name)));
        let heading = self.attempt.borrow().level_ref.heading(context);
        [heading, context.say(self.verdict).to_owned()].into_iter().chain(figures).collect()
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let area = self.area();
        panel(canvas, area, &self.attempt.borrow().level_ref.heading(context));
        canvas.text(
            context.say(self.verdict),
            (area.centre().0, area.y + 27),
            Align::Centre,
            palette::GOLD,
        );
        let tiles = self.word.iter().map(GlyphTile::known);
        let room = Rect { y: area.y + 41, height: WORD_HEIGHT, ..area.inset(PADDING, 0) };
        GlyphTile::draw_row(canvas, &tiles.collect::<Vec<_>>(), room);
        let top = area.bottom() - 31 - self.figures.len() as i32 * FIGURE_PITCH;
        for (row, (name, value)) in (0..).zip(&self.figures) {
            let y = top + row * FIGURE_PITCH;
            canvas.text(context.say(*name), (area.x + 30, y), Align::Left, palette::MIST);
            canvas.text(value, (area.right() - 30, y), Align::Right, palette::CREAM);
        }
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        self.attempt.borrow().draw(canvas, context);
        true
    }

    /// There is no going back into a level that is won.
    fn command(&mut self, command: Command, _: &mut Context) -> Option<Transition> {
        (command == Command::Menu).then_some(Transition::Stay)
    }

    fn next_change(&self, context: &Context) -> Option<u64> {
        context.animation_time().map(|now| now + 1)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        let mut attempt = self.attempt.borrow_mut();
        (0..attempt.timestep.advance(context.now, 100)).for_each(|_| attempt.linger(context));
        Transition::Stay
    }
}
