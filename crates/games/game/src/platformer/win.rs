//! The win screen: how the level went, over the level itself.

use super::attempt::{Attempt, Shared};
use super::codex::Tile;
use super::goal::{pickups, secrets};
use super::obstacles;
use super::records::Time;
use super::sounds::has_landmark;
use crate::Cue;
use crate::controls::Command;
use crate::menus::panel;
use crate::phrases::Phrase;
use crate::recording::ask_then;
use crate::shell::{Button, Context, Menu, OVERLAY, Screen, Shape, Step};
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

pub(super) struct Win {
    attempt: Shared,
    /// That of the last terminal.
    word: Vec<(String, char)>,
    verdict: Phrase,
    left: i32,
    width: i32,
    figures: Vec<(Phrase, String)>,
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Continue,
    Again,
}

fn width_for(letters: usize) -> i32 {
    let needed = letters as i32 * Tile::TIGHTEST_PITCH + 2 * PADDING;
    if needed > MAX_WIDTH { MIN_WIDTH } else { needed.max(MIN_WIDTH) }
}

/// The panel is at the left, unless only the right would leave the player in sight. A finale
/// is framed for the left, and the right is where a thumb was.
fn left_edge(attempt: &Attempt, width: i32, context: &Context) -> i32 {
    const MARGIN: i32 = 6;
    let right = OVERLAY.width - MARGIN - width;
    let plan = attempt.level().blueprint();
    let has_finale = ["transmitter", "moon"].into_iter().any(|word| has_landmark(plan, word));
    let is_free = !context.has_touch && !has_finale;
    if is_free && obstacles::player(attempt).centre().0 < right { right } else { MARGIN }
}

impl Win {
    pub(super) fn new(shared: &Shared, attempt: &Attempt, context: &mut Context) -> Self {
        let (run, time) = (&attempt.course.run, Time::of(&attempt.course));
        let is_record = attempt.best.is_some_and(|best| time < best);
        context.sound(if is_record { Cue::NewBest } else { Cue::Success });
        let mut figures = vec![
            (Phrase::TIME, time.in_words(context)),
            (Phrase::BEST_TIME, attempt.best.map_or(time, |best| best.min(time)).in_words(context)),
            (Phrase::DEATHS, run.deaths().to_string()),
        ];
        figures.extend(pickups(attempt, context).into_iter().chain(secrets(attempt, context)));
        let campaign = &attempt.leg.campaign;
        let is_last =
            attempt.leg.following().is_none() && campaign.in_order && campaign.levels.len() > 1;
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

impl Menu for Win {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let panel = self.area();
        let button = |x, icon, label| {
            let area = Rect::new(panel.centre().0 + x, panel.bottom() - 28, 86, 20);
            Button::new(Shape::Centred, area, icon, context.say(label))
        };
        vec![
            (button(2, Icon::Play, Phrase::CONTINUE), Choice::Continue),
            (button(-88, Icon::Restart, Phrase::AGAIN), Choice::Again),
        ]
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        context.sound(Cue::Confirm);
        let leg = self.attempt.borrow().leg.clone();
        ask_then(context, move |context| match choice {
            Choice::Continue => leg.after_win(String::new(), context),
            Choice::Again => leg.begin(context),
        })
    }
}

impl Screen for Win {
    fn name(&self) -> &'static str {
        "win"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let figures =
            self.figures.iter().map(|(name, value)| format!("{}: {value}", context.say(*name)));
        let heading = self.attempt.borrow().leg.heading(context);
        [heading, context.say(self.verdict).to_owned()].into_iter().chain(figures).collect()
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let area = self.area();
        panel(canvas, area, &self.attempt.borrow().leg.heading(context));
        canvas.text(
            context.say(self.verdict),
            (area.centre().0, area.y + 27),
            Align::Centre,
            palette::GOLD,
        );
        let tiles = self.word.iter().map(Tile::known);
        let room = Rect { y: area.y + 41, height: WORD_HEIGHT, ..area.inset(PADDING, 0) };
        Tile::draw_row(canvas, &tiles.collect::<Vec<_>>(), room);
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
    fn command(&mut self, command: Command, _: &mut Context) -> Option<Step> {
        (command == Command::Menu).then_some(Step::Stay)
    }

    fn next_change(&self, context: &Context) -> Option<u64> {
        context.moment().map(|now| now + 1)
    }

    fn tick(&mut self, context: &mut Context) -> Step {
        let mut attempt = self.attempt.borrow_mut();
        (0..attempt.pace.advance(context.now, 100)).for_each(|_| attempt.linger(context));
        Step::Stay
    }
}
