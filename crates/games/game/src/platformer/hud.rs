//! The words that lie over a level being played.

use super::abilities::lesson;
use super::attempt::Attempt;
use super::banner::{Banner, plate};
use super::goal::{goal, pickups, remaining, tally};
use super::guide::Status;
use super::keys::{self, route_key, with_controls};
use super::obstacles::{self, Obstacles, PLAYER_MARGIN};
use super::placement::{Home, Placed, Wish, place, stack};
use super::records::Time;
use super::remarks::Remark;
use crate::phrases::Phrase;
use crate::shell::{Context, OVERLAY};
use levelproof_platform::{Area, PIXEL};
use levelproof_render::{Align, Canvas, Colour, Rect, palette, text_width};

/// The top right corner, which the menu's button takes.
const MENU_CORNER: Rect = Rect::new(OVERLAY.width - 22, 0, 22, 22);
/// A label keeps so many pixels farther from its piece than a player there can be, to allow for scrolling.
const LABEL_CLEARANCE: i32 = 4;

/// Draws a few words that end at `right` in the top row, and gives where the next may end.
pub(super) fn draw_tag(canvas: &mut Canvas, text: &str, right: i32, colour: Colour) -> i32 {
    if !text.is_empty() {
        let area = Rect::new(right - tag_width(text), 5, tag_width(text) - 2, 14);
        plate(canvas, area);
        canvas.text(text, (area.right() - 4, area.y + 1), Align::Right, colour);
    }
    right - tag_width(text)
}

/// Digits differ in width, and what lies beside a clock must not shake.
fn tag_width(text: &str) -> i32 {
    let widest = text.replace(|letter: char| letter.is_ascii_digit(), "0");
    if text.is_empty() { 0 } else { text_width(&widest) + 10 }
}

/// All that is said at one moment. What is not said is empty.
pub(super) struct Hud<'a> {
    attempt: &'a Attempt,
    heading: String,
    clock: String,
    /// Or the opening note, while the level waits.
    remark: String,
    prompt: String,
    /// What can be done to the piece that the player touches, and the box that they can touch it from.
    label: (String, Area),
    goal: String,
    keys: String,
    assisted: &'static str,
    /// How to begin, while the level waits.
    invitation: &'static str,
}

impl<'a> Hud<'a> {
    pub(super) fn of(attempt: &'a Attempt, context: &Context) -> Self {
        let (is_won, is_waiting) = (attempt.course.run.is_won(), attempt.is_waiting());
        let shown = attempt.remarks.shown().filter(|_| !is_won);
        let is_active = !attempt.stage.is_holding() && !is_won;
        let is_arriving = is_waiting || shown == Some(Remark::Arrival);
        // A page may load while its player looks elsewhere, so the goal waits for them.
        let tells_goal = is_arriving || !attempt.has_moved && !is_won;
        let tells_keys = is_waiting || is_arriving && !attempt.has_moved || attempt.needs_keys;
        let note = attempt.leg.chapter().note.as_ref().filter(|_| is_waiting);
        let say_if = |is_said, phrase| if is_said { context.say(phrase) } else { "" };
        let has_clock = context.settings().assists.timer && !is_won;
        Self {
            attempt,
            heading: attempt.leg.heading(context),
            clock: if has_clock { Time::of(&attempt.course).clock() } else { String::new() },
            remark: match note {
                Some(note) => context.read(note).to_owned(),
                None => shown.map(|it| remark(it, attempt, context)).unwrap_or_default(),
            },
            prompt: if is_active { prompt(attempt, context) } else { String::new() },
            label: label(attempt, context).filter(|_| is_active && !is_waiting).unwrap_or_default(),
            goal: if tells_goal { goal(attempt, context) } else { String::new() },
            keys: if tells_keys && !is_won {
                keys::summary(attempt, context)
            } else {
                String::new()
            },
            assisted: say_if(attempt.course.is_assisted() && !is_won, Phrase::ASSISTED_RUN),
            invitation: say_if(is_waiting, Phrase::WHEN_READY),
        }
    }

    pub(super) fn words(self) -> Vec<String> {
        let Self { heading, clock, remark, prompt, label, goal, keys, .. } = self;
        let (assisted, invitation) = (self.assisted.to_owned(), self.invitation.to_owned());
        vec![heading, clock, remark, prompt, label.0, goal, keys, assisted, invitation]
    }

    fn wishes(&self) -> Vec<Wish> {
        let (attempt, shown) = (self.attempt, self.attempt.remarks.shown());
        let wish = |banner, home| Wish { banner, home, is_needed: false };
        let plain = |text: &str| Banner::default().saying(text, palette::CREAM);
        let mut wishes = if attempt.is_waiting() {
            let note = plain(&self.remark)
                .saying(&self.goal, palette::CREAM)
                .saying(&self.keys, palette::CREAM)
                .saying(self.invitation, palette::MIST);
            vec![
                wish(Banner::titled(&self.heading), Home::Title),
                Wish { is_needed: true, ..wish(note, Home::Bottom) },
                wish(plain(&self.prompt), Home::Bottom),
            ]
        } else {
            let is_arriving = shown == Some(Remark::Arrival) && !attempt.course.run.is_won();
            let title = Banner::titled(if is_arriving { &self.heading } else { "" });
            let remark = match shown {
                Some(Remark::Glyph(clue)) => {
                    let glyph = Banner::of_glyph(&attempt.level().blueprint().clues[clue].glyph);
                    wish(glyph.saying(&self.remark, palette::CREAM), Home::Top)
                }
                Some(Remark::Room(_) | Remark::Checkpoint) => {
                    wish(Banner::default().saying(&self.remark, palette::MIST), Home::Bottom)
                }
                _ => wish(plain(&self.remark), Home::Bottom),
            };
            let anchor = obstacles::in_frame(attempt, self.label.1)
                .inset(0, -PLAYER_MARGIN.1 - LABEL_CLEARANCE);
            vec![
                wish(plain(&self.label.0), Home::Beside(anchor)),
                wish(plain(&self.keys), Home::Bottom),
                wish(plain(&self.prompt), Home::Bottom),
                remark,
                wish(title.saying(&self.goal, palette::CREAM), Home::Title),
            ]
        };
        wishes.retain(|wish| !wish.banner.is_empty());
        wishes
    }

    /// The banners that go under the picture, and the wishes that are left.
    fn shared_out(&self, context: &Context) -> (Vec<Placed>, Vec<Wish>) {
        let mut wishes = self.wishes();
        let under = context.caption().map(|room| stack(&mut wishes, room, context.now));
        (under.unwrap_or_default(), wishes)
    }

    /// Where its banners go over the picture, given where the attempt last had them.
    pub(super) fn banners(&self, context: &Context) -> Vec<Placed> {
        let (_, wishes) = self.shared_out(context);
        if wishes.is_empty() {
            return Vec::new();
        }
        let tags = tag_width(&self.clock) + tag_width(self.assisted);
        let corner =
            Rect { x: MENU_CORNER.x - tags, width: MENU_CORNER.width + tags, ..MENU_CORNER };
        let obstacles = Obstacles::of(self.attempt, corner, context);
        place(&wishes, &self.attempt.banners, obstacles, context.now)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let next = draw_tag(canvas, &self.clock, MENU_CORNER.x, palette::MIST);
        draw_tag(canvas, self.assisted, next, palette::EMBER);
        for placed in self.banners(context) {
            placed.banner.draw(canvas, placed.area, placed.max_width);
        }
    }

    pub(super) fn draw_caption(&self, canvas: &mut Canvas, context: &Context) {
        for placed in self.shared_out(context).0 {
            placed.banner.draw(canvas, placed.area, placed.max_width);
        }
    }
}

fn remark(remark: Remark, attempt: &Attempt, context: &Context) -> String {
    let (plan, course) = (attempt.level().blueprint(), &attempt.course);
    let say = |phrase| context.say(phrase).to_owned();
    let title = |room: usize| {
        plan.notes.rooms[room].title.as_ref().map(|title| title.get(context.language().code()))
    };
    match remark {
        Remark::Arrival => String::new(),
        Remark::Room(room) => title(room).unwrap_or_default().to_owned(),
        Remark::Secret(room) => {
            let (found, all) = (course.found_secrets().len(), course.secret_count());
            let news = context.fill(Phrase::SECRET_FOUND, &[&found, &all]);
            title(room).map_or(news.clone(), |title| format!("{news}: {title}"))
        }
        Remark::Spark => tally(pickups(attempt, context), context),
        Remark::Glyph(clue) => context.fill(Phrase::GLYPH_MEANS, &[&plan.clues[clue].letter]),
        Remark::Gained(gain) => with_controls(&lesson(gain, context), context),
        Remark::Lesson(lesson) => lesson.words(course, context),
        Remark::Checkpoint => say(Phrase::CHECKPOINT_TAKEN),
        Remark::ExitOpen => say(Phrase::EXIT_OPEN),
        Remark::RanOut => say(Phrase::RAN_OUT),
        Remark::Caught => say(Phrase::CAUGHT),
    }
}

fn prompt(attempt: &Attempt, context: &Context) -> String {
    let (level, state) = (attempt.level(), attempt.state());
    if attempt.route_offer.is_open(context.now) && !attempt.course.is_assisted() {
        return context.fill(Phrase::ROUTE_OFFER, &[&route_key(context)]);
    }
    let is_prompted = attempt.has_moved && !attempt.is_waiting() && !attempt.needs_keys;
    let mut prompts = level.blueprint().notes.prompts.iter().filter(|_| is_prompted);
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
    // Of a tall piece, only the part near the player counts.
    let top = area.top.max(body.top - plan.tile) - plan.movement.height;
    let bottom = area.bottom.min(body.bottom + plan.tile);
    Some((with_controls(&text, context), Area { top, bottom, ..area }))
}
