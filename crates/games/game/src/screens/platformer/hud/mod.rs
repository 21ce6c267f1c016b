//! The words that lie over a level being played.

mod goal;
mod keys;
mod obstacles;
mod placement;

pub(crate) use goal::{goal, pickups, secrets, tally};
pub(crate) use keys::controls_in_use;
pub(crate) use obstacles::player_rect;

use super::abilities::lesson;
use super::attempt::{Attempt, GuideStatus, RunTime, Toast};
use super::banner::{Banner, PlacedBanner, plate};
use super::control_names::{route_key, with_controls};
use crate::display::OVERLAY;
use crate::phrases::Phrase;
use crate::ui::Context;
use goal::remaining;
use keys::controls_summary;
use levelproof_platform::{Area, PIXEL};
use levelproof_render::{Align, Canvas, Colour, Rect, palette, text_width};
use obstacles::{Obstacles, PLAYER_MARGIN, in_frame};
use placement::{BannerRequest, Position, place, stack};

/// The top right corner, which the menu's button takes.
const MENU_CORNER: Rect = Rect::new(OVERLAY.width - 22, 0, 22, 22);
/// A label keeps so many pixels farther from its piece than a player there can be, to allow for
/// scrolling.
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
    /// The toast on show, or the opening note while the level waits.
    toast: String,
    prompt: String,
    /// What can be done to the piece that the player touches, and the box that they can touch it
    /// from.
    label: (String, Area),
    goal: String,
    keys: String,
    assisted: &'static str,
    /// How to begin, while the level waits.
    invitation: &'static str,
}

impl<'a> Hud<'a> {
    pub(super) fn of(attempt: &'a Attempt, context: &Context) -> Self {
        let (is_won, is_waiting) = (attempt.playthrough.run.is_won(), attempt.is_waiting());
        let shown = attempt.toasts.shown().filter(|_| !is_won);
        let is_active = !attempt.scene.is_holding() && !is_won;
        let is_arriving = is_waiting || shown == Some(Toast::Arrival);
        // A page may load while its player looks elsewhere, so the goal waits for them.
        let tells_goal = is_arriving || !attempt.has_moved && !is_won;
        let tells_keys = is_waiting || is_arriving && !attempt.has_moved || attempt.needs_keys;
        let note = attempt.level_ref.chapter().note.as_ref().filter(|_| is_waiting);
        let say_if = |is_said, phrase| if is_said { context.say(phrase) } else { "" };
        let has_clock = context.settings().assists.timer && !is_won;
        Self {
            attempt,
            heading: attempt.level_ref.heading(context),
            clock: if has_clock {
                RunTime::of(&attempt.playthrough).clock()
            } else {
                String::new()
            },
            toast: match note {
                Some(note) => context.localised(note).to_owned(),
                None => shown.map(|it| toast(it, attempt, context)).unwrap_or_default(),
            },
            prompt: if is_active { prompt(attempt, context) } else { String::new() },
            label: label(attempt, context).filter(|_| is_active && !is_waiting).unwrap_or_default(),
            goal: if tells_goal { goal(attempt, context) } else { String::new() },
            keys: if tells_keys && !is_won {
                controls_summary(attempt, context)
            } else {
                String::new()
            },
            assisted: say_if(attempt.playthrough.is_assisted() && !is_won, Phrase::ASSISTED_RUN),
            invitation: say_if(is_waiting, Phrase::WHEN_READY),
        }
    }

    pub(super) fn words(self) -> Vec<String> {
        let Self { heading, clock, toast, prompt, label, goal, keys, .. } = self;
        let (assisted, invitation) = (self.assisted.to_owned(), self.invitation.to_owned());
        vec![heading, clock, toast, prompt, label.0, goal, keys, assisted, invitation]
    }

    fn requests(&self) -> Vec<BannerRequest> {
        let (attempt, shown) = (self.attempt, self.attempt.toasts.shown());
        let request = |banner, position| BannerRequest { banner, position, is_needed: false };
        let plain = |text: &str| Banner::default().saying(text, palette::CREAM);
        let mut requests = if attempt.is_waiting() {
            let note = plain(&self.toast)
                .saying(&self.goal, palette::CREAM)
                .saying(&self.keys, palette::CREAM)
                .saying(self.invitation, palette::MIST);
            vec![
                request(Banner::titled(&self.heading), Position::Title),
                BannerRequest { is_needed: true, ..request(note, Position::Bottom) },
                request(plain(&self.prompt), Position::Bottom),
            ]
        } else {
            let is_arriving = shown == Some(Toast::Arrival) && !attempt.playthrough.run.is_won();
            let title = Banner::titled(if is_arriving { &self.heading } else { "" });
            let toast = match shown {
                Some(Toast::Glyph(clue)) => {
                    let glyph = Banner::of_glyph(&attempt.level().blueprint().clues[clue].glyph);
                    request(glyph.saying(&self.toast, palette::CREAM), Position::Top)
                }
                Some(Toast::Room(_) | Toast::Checkpoint) => {
                    request(Banner::default().saying(&self.toast, palette::MIST), Position::Bottom)
                }
                _ => request(plain(&self.toast), Position::Bottom),
            };
            let anchor =
                in_frame(attempt, self.label.1).inset(0, -PLAYER_MARGIN.1 - LABEL_CLEARANCE);
            vec![
                request(plain(&self.label.0), Position::Beside(anchor)),
                request(plain(&self.keys), Position::Bottom),
                request(plain(&self.prompt), Position::Bottom),
                toast,
                request(title.saying(&self.goal, palette::CREAM), Position::Title),
            ]
        };
        requests.retain(|request| !request.banner.is_empty());
        requests
    }

    /// The banners that go under the picture, and the requests that are left.
    fn split_banners(&self, context: &Context) -> (Vec<PlacedBanner>, Vec<BannerRequest>) {
        let mut requests = self.requests();
        let under = context.caption().map(|room| stack(&mut requests, room, context.now));
        (under.unwrap_or_default(), requests)
    }

    /// Where its banners go over the picture, given where the attempt last had them.
    pub(super) fn banners(&self, context: &Context) -> Vec<PlacedBanner> {
        let (_, requests) = self.split_banners(context);
        if requests.is_empty() {
            return Vec::new();
        }
        let tags = tag_width(&self.clock) + tag_width(self.assisted);
        let corner =
            Rect { x: MENU_CORNER.x - tags, width: MENU_CORNER.width + tags, ..MENU_CORNER };
        let obstacles = Obstacles::of(self.attempt, corner, context);
        place(&requests, &self.attempt.banners, obstacles, context.now)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let next = draw_tag(canvas, &self.clock, MENU_CORNER.x, palette::MIST);
        draw_tag(canvas, self.assisted, next, palette::EMBER);
        for placed in self.banners(context) {
            placed.banner.draw(canvas, placed.area, placed.max_width);
        }
    }

    pub(super) fn draw_caption(&self, canvas: &mut Canvas, context: &Context) {
        for placed in self.split_banners(context).0 {
            placed.banner.draw(canvas, placed.area, placed.max_width);
        }
    }
}

fn toast(toast: Toast, attempt: &Attempt, context: &Context) -> String {
    let (blueprint, playthrough) = (attempt.level().blueprint(), &attempt.playthrough);
    let say = |phrase| context.say(phrase).to_owned();
    let title = |room: usize| {
        blueprint.notes.rooms[room].title.as_ref().map(|title| title.get(context.language().code()))
    };
    match toast {
        Toast::Arrival => String::new(),
        Toast::Room(room) => title(room).unwrap_or_default().to_owned(),
        Toast::Secret(room) => {
            let (found, all) = (playthrough.found_secrets().len(), playthrough.secret_count());
            let news = context.say_with(Phrase::SECRET_FOUND, &[&found, &all]);
            title(room).map_or(news.clone(), |title| format!("{news}: {title}"))
        }
        Toast::Spark => tally(pickups(attempt, context), context),
        Toast::Glyph(clue) => {
            context.say_with(Phrase::GLYPH_MEANS, &[&blueprint.clues[clue].letter])
        }
        Toast::Gained(gain) => with_controls(&lesson(gain, context), context),
        Toast::Lesson(lesson) => lesson.words(playthrough, context),
        Toast::Checkpoint => say(Phrase::CHECKPOINT_TAKEN),
        Toast::ExitOpen => say(Phrase::EXIT_OPEN),
        Toast::RanOut => say(Phrase::RAN_OUT),
        Toast::Caught => say(Phrase::CAUGHT),
    }
}

fn prompt(attempt: &Attempt, context: &Context) -> String {
    let (level, state) = (attempt.level(), attempt.state());
    if attempt.route_offer.is_open(context.now) && !attempt.playthrough.is_assisted() {
        return context.say_with(Phrase::ROUTE_OFFER, &[&route_key(context)]);
    }
    let is_prompted = attempt.has_moved && !attempt.is_waiting() && !attempt.needs_keys;
    let mut prompts = level.blueprint().notes.prompts.iter().filter(|_| is_prompted);
    match (prompts.find(|prompt| prompt.area.overlaps(level.body(state))), attempt.guide.status) {
        (Some(prompt), _) => with_controls(prompt.text.get(context.language().code()), context),
        (None, GuideStatus::Searching) => context.say(Phrase::SEARCHING).to_owned(),
        (None, GuideStatus::Lost(_)) => context.say(Phrase::NO_ROUTE).to_owned(),
        (None, _) => String::new(),
    }
}

fn label(attempt: &Attempt, context: &Context) -> Option<(String, Area)> {
    let (level, state) = (attempt.level(), attempt.state());
    let (blueprint, body) = (level.blueprint(), level.body(state));
    let terminal = attempt
        .playthrough
        .terminal_in_reach()
        .map(|at| (blueprint.terminals[at].area, Phrase::TERMINAL));
    let relays =
        blueprint.relays.iter().enumerate().filter(|(at, _)| !level.has_thrown(state, *at));
    let clues = blueprint.clues.iter().enumerate().filter(|(at, _)| !level.has_read(state, *at));
    let clues = clues.map(|(_, clue)| {
        (clue.area, if clue.is_dormant_watcher { Phrase::TALK } else { Phrase::TOO_DARK })
    });
    let exits = blueprint.exits.iter().filter(|_| !level.is_exit_open(state));
    let missing = remaining(attempt);
    let waits = blueprint.exit_needs_pickups && missing > 0;
    let shut = if waits { Phrase::EXIT_WAITS } else { Phrase::EXIT_SHUT };
    let pieces =
        blueprint.pieces.iter().enumerate().filter_map(|(index, piece)| match piece.kind.name {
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
        Phrase::EXIT_WAITS => context.say_with(phrase, &[&missing]),
        Phrase::TOO_DARK | Phrase::EXIT_SHUT | Phrase::DOOR_SHUT => context.say(phrase).to_owned(),
        _ => format!("{{use}} {}", context.say(phrase)),
    };
    // Of a tall piece, only the part near the player counts.
    let top = area.top.max(body.top - blueprint.tile) - blueprint.movement.height;
    let bottom = area.bottom.min(body.bottom + blueprint.tile);
    Some((with_controls(&text, context), Area { top, bottom, ..area }))
}
