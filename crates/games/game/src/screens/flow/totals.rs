//! The best runs of a whole puzzle campaign, after its ending.

use crate::campaign::LevelRef;
use crate::controls::Command;
use crate::display::SCREEN;
use crate::phrases::Phrase;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, backdrop, draw_centred};
use crate::{Campaign, Cue, Music};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, LINE_HEIGHT, Rect, palette};
use std::rc::Rc;

/// The sheet lies in the middle of this.
const ROOM: Rect = Rect::new(16, 28, 224, 130);
const CONTINUE: Rect = Rect::new(78, 162, 100, 22);
const PITCH: i32 = 14;
/// Of a longer campaign only the sums are shown.
const MAX_LISTED: usize = 6;
const COLUMN_WIDTH: i32 = 42;

struct Line {
    name: String,
    /// A level that was edited after it was won may have no run.
    best: Option<u64>,
    budget: Option<u64>,
}

impl Line {
    fn cells(&self) -> [String; 3] {
        let figure = |count: Option<u64>| count.map_or("-".to_owned(), |count| count.to_string());
        [self.name.clone(), figure(self.best), figure(self.budget)]
    }
}

pub(super) struct Totals {
    campaign: Rc<Campaign>,
    picture: Rc<Canvas>,
    /// The last is the sum of every level's.
    lines: Vec<Line>,
}

impl Totals {
    /// There are none unless it has several levels, all puzzles, and an ending or credits.
    pub(super) fn new(campaign: &Rc<Campaign>, context: &Context) -> Option<Self> {
        let story = &campaign.story;
        if campaign.levels.len() < 2 || story.ending.is_empty() && story.credits.is_none() {
            return None;
        }
        let line = |index| {
            let level_ref = LevelRef { campaign: Rc::clone(campaign), index };
            let entry = level_ref.playable().push()?;
            Some(Line {
                name: level_ref.heading(context),
                best: level_ref.best_moves(entry, context).map(|run| run.moves.into()),
                budget: entry.level.budget().map(u64::from),
            })
        };
        let mut lines: Vec<_> = (0..campaign.levels.len()).map(line).collect::<Option<_>>()?;
        let mut sum = Line {
            name: context.say(Phrase::TOTAL).to_owned(),
            best: lines.iter().map(|line| line.best).sum(),
            budget: lines.iter().map(|line| line.budget).sum(),
        };
        if lines.len() > MAX_LISTED {
            sum.name = context.say_with(Phrase::ALL_LEVELS, &[&lines.len()]);
            lines.clear();
        }
        lines.push(sum);
        let picture = super::last_picture(campaign);
        Some(Self { campaign: Rc::clone(campaign), picture, lines })
    }
}

fn draw_line(canvas: &mut Canvas, cells: &[String; 3], area: Rect, is_heading: bool) {
    let colour = if is_heading { palette::DUSK_LIGHT } else { palette::INK };
    let [name, best, budget] = cells;
    let name_area = Rect { width: area.width - 2 * COLUMN_WIDTH, ..area };
    canvas.text_in(name, name_area, Align::Left, colour);
    canvas.text(best, (area.right() - COLUMN_WIDTH, area.y), Align::Right, colour);
    canvas.text(budget, (area.right(), area.y), Align::Right, colour);
}

impl Menu for Totals {
    type Choice = ();

    fn buttons(&self, context: &Context) -> Vec<(Button, ())> {
        vec![(
            Button::new(ButtonStyle::Centred, CONTINUE, Icon::Play, context.say(Phrase::CONTINUE)),
            (),
        )]
    }

    fn choose(&mut self, (): (), _: i32, context: &mut Context) -> Transition {
        context.sound(Cue::Page);
        super::closing_credits(&self.campaign, context)
    }
}

impl Screen for Totals {
    fn name(&self) -> &'static str {
        "totals"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let lines = self.lines.iter().map(|line| line.cells().join(" · "));
        [context.say(Phrase::YOUR_MOVES).to_owned()].into_iter().chain(lines).collect()
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        const PADDING: i32 = 7;
        const GAP_BEFORE_SUM: i32 = 4;
        backdrop(canvas, context.say(Phrase::YOUR_MOVES));
        let height = (self.lines.len() as i32 + 1) * PITCH + GAP_BEFORE_SUM + 2 * PADDING;
        let sheet = Rect { y: ROOM.y + (ROOM.height - height) / 2, height, ..ROOM };
        canvas.framed_box(sheet, BoxStyle::Parchment);
        let mut area = Rect { height: LINE_HEIGHT, ..sheet.inset(12, PADDING) };
        let headings = ["", context.say(Phrase::BEST_COLUMN), context.say(Phrase::BUDGET_COLUMN)];
        draw_line(canvas, &headings.map(str::to_owned), area, true);
        for (index, line) in self.lines.iter().enumerate() {
            area.y += PITCH;
            if index + 1 == self.lines.len() {
                canvas.fill(Rect { height: 1, ..area }, palette::DUSK_LIGHT);
                area.y += GAP_BEFORE_SUM;
            }
            draw_line(canvas, &line.cells(), area, false);
        }
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, _: &Context) -> bool {
        draw_centred(canvas, &self.picture);
        true
    }

    fn board_size(&self, _: Option<usize>) -> Option<(i32, i32)> {
        Some((SCREEN.width, SCREEN.height))
    }

    /// The Menu key skips it, as it does the story.
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        (command == Command::Menu).then(|| self.choose((), 1, context))
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Story)
    }
}
