//! The words that lie over a level being played.

use super::abilities::lesson;
use super::attempt::Attempt;
use super::goal::{goal, remaining};
use super::guide::Status;
use super::records::Time;
use super::remarks::Remark;
use crate::controls::Command;
use crate::phrases::Phrase;
use crate::shell::{Context, Device, OVERLAY};
use levelproof_platform::{Area, PIXEL};
use levelproof_render::platform::{GLYPH_SIZE, draw_glyph};
use levelproof_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, palette, text_width, wrap};

const SHADE: Colour = [0x12, 0x0e, 0x1e, 200];
/// The width of a caption's lines, and the most of them.
type Room = (i32, usize);
const WIDE: Room = (290, 3);
const BETWEEN_TOUCH_CONTROLS: Room = (144, 7);

/// Just under the level's name.
const GOAL_BOTTOM: i32 = 68;

/// What to press for `{move}`, `{jump}`, `{dash}` and `{use}`, on the device in use.
pub(super) fn control_names(context: &Context) -> [String; 4] {
    let key = |command| context.key_name(command);
    match context.device {
        _ if context.has_touch => {
            ["< >", context.say(Phrase::JUMP), context.say(Phrase::DASH), context.say(Phrase::USE)]
                .map(str::to_owned)
        }
        Device::Pad => [context.say(Phrase::STICK), "A", "X", "Y"].map(str::to_owned),
        _ => {
            let [jump, dash, up] = [Command::Jump, Command::Dash, Command::Up].map(key);
            let sideways = format!("{}/{}", key(Command::Left), key(Command::Right));
            [sideways, jump.to_owned(), dash.to_owned(), up.to_owned()]
        }
    }
}

fn with_controls(text: &str, context: &Context) -> String {
    let blanks = ["{move}", "{jump}", "{dash}", "{use}"].into_iter().zip(control_names(context));
    blanks.fold(text.to_owned(), |text, (blank, name)| {
        // A touch control is named after what it does, which need not be said twice.
        text.replace(&format!("{blank} {name}"), blank).replace(blank, &format!("[{name}]"))
    })
}

/// A dark strip with its corners cut off.
pub(super) fn plate(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area.inset(0, 1), SHADE);
    for y in [area.y, area.bottom() - 1] {
        canvas.fill(Rect { y, height: 1, ..area.inset(1, 0) }, SHADE);
    }
}

/// Draws centred lines on a plate that ends at `y`, with what is in brackets picked out. Gives where
/// another may end above it.
fn caption(canvas: &mut Canvas, text: &str, (x, y): (i32, i32), room: Room, colour: Colour) -> i32 {
    let lines: Vec<_> = wrap(text, room.0).into_iter().take(room.1).collect();
    let Some(width) = lines.iter().map(|line| text_width(line) + 10).max() else { return y };
    let height = lines.len() as i32 * LINE_HEIGHT + 2;
    let left = (x - width / 2).clamp(1, OVERLAY.width - width - 1);
    let top = (y - height).clamp(1, OVERLAY.height - height - 3);
    plate(canvas, Rect::new(left, top, width, height));
    for (row, line) in (0..).zip(lines) {
        let mut x = left + (width - text_width(line)) / 2;
        for part in line.split_inclusive(']') {
            let (plain, key) = part.split_at(part.find('[').unwrap_or(part.len()));
            for (words, colour) in [(plain, colour), (key, palette::GOLD)] {
                canvas.text(words, (x, top + 1 + row * LINE_HEIGHT), Align::Left, colour);
                x += text_width(words) + i32::from(!words.is_empty());
            }
        }
    }
    top - 2
}

/// All that is said at one moment.
pub(super) struct Hud<'a> {
    heading: String,
    is_arriving: bool,
    clock: Option<String>,
    /// With the glyph that it is about.
    remark: (Option<&'a str>, String),
    prompt: String,
    goal: String,
    /// What can be done to the piece that the player touches, and the pixel above that.
    label: (String, (i32, i32)),
    room: Room,
}

impl<'a> Hud<'a> {
    pub(super) fn of(attempt: &'a Attempt, context: &Context) -> Self {
        let (plan, is_won) = (attempt.level().blueprint(), attempt.course.run.is_won());
        let say = |phrase| (None, context.say(phrase).to_owned());
        let remark = match attempt.remarks.shown().filter(|_| !is_won) {
            Some(Remark::Arrival) => {
                let note = attempt.leg.chapter().note.as_ref();
                (None, note.map_or("", |note| context.read(note)).to_owned())
            }
            Some(Remark::Room(room)) => {
                let title = plan.notes.rooms[room].title.as_ref();
                (None, title.map_or("", |title| title.get(context.language().code())).to_owned())
            }
            Some(Remark::Glyph(clue)) => {
                let clue = &plan.clues[clue];
                (Some(clue.glyph.as_str()), context.fill(Phrase::GLYPH_MEANS, &[&clue.letter]))
            }
            Some(Remark::Gained(gain)) => (None, with_controls(&lesson(gain, context), context)),
            Some(Remark::Checkpoint) => say(Phrase::CHECKPOINT_TAKEN),
            Some(Remark::ExitOpen) => say(Phrase::EXIT_OPEN),
            Some(Remark::RanOut) => say(Phrase::RAN_OUT),
            Some(Remark::Caught) => say(Phrase::CAUGHT),
            None => Default::default(),
        };
        let is_active = !attempt.stage.is_holding() && !is_won;
        let label = label(attempt, context).filter(|_| is_active).map(|(text, area)| {
            let above = (area.centre().0, area.top - plan.tile);
            let (x, y) = attempt.stage.on_screen(above, attempt.pace.blend());
            (text, (x / 2, y / 2))
        });
        let is_arriving = attempt.remarks.shown() == Some(Remark::Arrival) && !is_won;
        // A page may load while its player looks elsewhere, so the goal waits for them.
        let tells_goal = is_arriving || !attempt.has_moved && !is_won;
        Self {
            heading: attempt.leg.heading(context),
            is_arriving,
            goal: if tells_goal { goal(attempt, context) } else { String::new() },
            clock: (context.settings().assists.timer && !is_won)
                .then(|| Time::of(&attempt.course).clock()),
            remark,
            prompt: if is_active { prompt(attempt, context) } else { String::new() },
            label: label.unwrap_or_default(),
            room: if context.has_controls_over_picture() { BETWEEN_TOUCH_CONTROLS } else { WIDE },
        }
    }

    pub(super) fn words(self) -> Vec<String> {
        let clock = self.clock.unwrap_or_default();
        vec![self.heading, clock, self.remark.1, self.prompt, self.label.0, self.goal]
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let middle = OVERLAY.centre().0;
        if let Some(clock) = &self.clock {
            let width = text_width(clock) + 8;
            plate(canvas, Rect::new(OVERLAY.width - 24 - width, 5, width, 14));
            canvas.text(clock, (OVERLAY.width - 28, 6), Align::Right, palette::MIST);
        }
        if self.is_arriving {
            let zoom = if text_width(&self.heading) * 2 < OVERLAY.width { 2 } else { 1 };
            canvas.headline(&self.heading, (middle, 24), zoom, palette::GOLD);
        }
        caption(canvas, &self.goal, (middle, GOAL_BOTTOM), WIDE, palette::CREAM);
        // Words go low on the screen, which is mostly ground.
        let above =
            caption(canvas, &self.prompt, (middle, OVERLAY.height - 8), self.room, palette::CREAM);
        match &self.remark {
            (Some(glyph), text) => {
                let width = 2 * GLYPH_SIZE + text_width(text) + 18;
                let area = Rect::new(middle - width / 2, 5, width, 2 * GLYPH_SIZE + 6);
                plate(canvas, area);
                draw_glyph(canvas, glyph, (area.x + 5, area.y + 3), 2, palette::GOLD);
                canvas.text_in(text, area.inset(6, 0), Align::Right, palette::CREAM);
            }
            (None, text) => _ = caption(canvas, text, (middle, above), self.room, palette::MIST),
        }
        caption(canvas, &self.label.0, self.label.1, WIDE, palette::CREAM);
    }
}

fn prompt(attempt: &Attempt, context: &Context) -> String {
    let (level, state) = (attempt.level(), attempt.state());
    let mut prompts = level.blueprint().notes.prompts.iter().filter(|_| attempt.has_moved);
    match (prompts.find(|prompt| prompt.area.overlaps(level.body(state))), attempt.guide.status) {
        (Some(prompt), _) => with_controls(prompt.text.get(context.language().code()), context),
        (None, Status::Searching) => context.say(Phrase::SEARCHING).to_owned(),
        (None, Status::Lost(_)) => context.say(Phrase::NO_ROUTE).to_owned(),
        (None, _) => String::new(),
    }
}

fn label(attempt: &Attempt, context: &Context) -> Option<(String, Area)> {
    let (level, state) = (attempt.level(), attempt.state());
    let (plan, body) = (level.blueprint(), level.body(state));
    let terminal =
        attempt.course.terminal_in_reach().map(|at| (plan.terminals[at].area, Phrase::TERMINAL));
    let relays = plan.relays.iter().enumerate().filter(|(at, _)| !level.has_thrown(state, *at));
    let clues = plan.clues.iter().enumerate().filter(|(at, _)| !level.has_read(state, *at));
    let clues = clues.map(|(_, clue)| {
        (clue.area, if clue.is_dormant_watcher { Phrase::TALK } else { Phrase::TOO_DARK })
    });
    let exits = plan.exits.iter().filter(|_| !level.is_exit_open(state));
    let missing = remaining(attempt);
    let waits = plan.exit_needs_pickups && missing > 0;
    let shut = if waits { Phrase::EXIT_WAITS } else { Phrase::EXIT_SHUT };
    let pieces =
        plan.pieces.iter().enumerate().filter_map(|(index, piece)| match piece.kind.name {
            _ if piece.values.is("use") => Some((piece.area, Phrase::GO_THROUGH)),
            "door" if !level.look(index, state).is_used => {
                Some((piece.area.grown(PIXEL, 0), Phrase::DOOR_SHUT))
            }
            _ => None,
        });
    let (area, phrase) = terminal
        .into_iter()
        .chain(relays.map(|(_, relay)| (relay.area, Phrase::USE)))
        .chain(clues)
        .chain(exits.map(|&exit| (exit, shut)))
        .chain(pieces)
        .find(|(area, _)| area.overlaps(body))?;
    let text = match phrase {
        Phrase::EXIT_WAITS => context.fill(phrase, &[&missing]),
        Phrase::TOO_DARK | Phrase::EXIT_SHUT | Phrase::DOOR_SHUT => context.say(phrase).to_owned(),
        _ => format!("{{use}} {}", context.say(phrase)),
    };
    let top = area.top.max(body.top - plan.tile);
    Some((with_controls(&text, context), Area { top, ..area }))
}
