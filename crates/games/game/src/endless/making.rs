//! The wait for a puzzle. The work is done a few slices at each wake, with no thread and no clock.

use super::scene::Scene;
use super::{Lobby, Serving};
use crate::campaign::{Campaign, Purpose};
use crate::controls::Command;
use crate::menus::{Page, Pages, backdrop};
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Menu, Screen, Shape, Step};
use crate::{Cue, Music, flow};
use levelproof_formats::{Entry, Loaded};
use levelproof_generate::push::Search;
use levelproof_render::{Align, BoxStyle, Canvas, Icon, Rect, palette};
use std::sync::Arc;

/// Slices are added to each wake until wakes come this many milliseconds apart.
const FRAME_TIME: u64 = 40;
const MAX_SLICES: u32 = 32;
const SHEET: Rect = Rect::new(28, 36, 200, 104);
const BAR: Rect = Rect::new(46, 118, 134, 12);
const PIECES: [Icon; 5] = [Icon::Boot, Icon::Crate, Icon::Fogling, Icon::Key, Icon::Padlock];

pub(super) struct Making {
    serving: Serving,
    search: Search,
    scene: Scene,
    slices: u32,
    last_wake: u64,
    bar: Bar,
}

/// How much is done. A search may need several attempts, each of which counts from 0 to 100, so each
/// fills most of what the last one left. The bar thus never goes back, and never stands full.
#[derive(Default)]
struct Bar {
    /// The percentage at which this attempt began.
    base: usize,
    attempt: usize,
}

impl Bar {
    fn percent(&self) -> usize {
        self.base + (99 - self.base) * self.attempt * 9 / 1_000
    }

    fn follow(&mut self, done: usize) {
        if done < self.attempt {
            self.base = self.percent();
        }
        self.attempt = done.min(100);
    }
}

impl Making {
    pub(super) fn new(serving: Serving) -> Self {
        let (search, scene) = (serving.code.search(), Scene::new(serving.code.theme()));
        Self { serving, search, scene, slices: 2, last_wake: 0, bar: Bar::default() }
    }

    fn play(&self, mut entry: Entry, context: &Context) -> Step {
        Arc::make_mut(&mut entry.game).settings.theme = self.serving.code.theme();
        let campaign = Campaign::lone(Loaded::Push(entry), Purpose::Endless(self.serving));
        flow::play(campaign, &self.serving.saved_inputs(context), context)
    }

    /// The player's own run goes on with another seed. No game ever showed a code that gets here.
    fn give_up(&self, context: &mut Context) -> Step {
        if self.serving.is_own() {
            return self.serving.skip(context);
        }
        let page = Page { text: context.say(Phrase::NO_SUCH_PUZZLE).to_owned(), ..Page::default() };
        Step::push(Pages::new(Pages::NOTICE, vec![page], false, |_| Lobby::enter()))
    }
}

impl Menu for Making {
    type Choice = ();

    fn buttons(&self, context: &Context) -> Vec<(Button, ())> {
        let area = Rect::new(84, 150, 88, 24);
        vec![(Button::new(Shape::Centred, area, Icon::Left, context.say(Phrase::BACK)), ())]
    }

    fn choose(&mut self, (): (), _: i32, context: &mut Context) -> Step {
        context.sound(Cue::Back);
        Lobby::enter()
    }
}

impl Screen for Making {
    fn name(&self) -> &'static str {
        "making"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let doing = context.fill(Phrase::MAKING, &[&self.serving.code.moves()]);
        vec![context.say(Phrase::ENDLESS).to_owned(), doing, format!("{}%", self.bar.percent())]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let words = self.words(context);
        backdrop(canvas, &words[0]);
        canvas.framed_box(SHEET, BoxStyle::Parchment);
        canvas.text_in(
            &words[1],
            Rect { height: 44, ..SHEET.inset(14, 8) },
            Align::Centre,
            palette::INK,
        );
        canvas.fill(BAR, palette::INK);
        let track = BAR.inset(2, 2);
        let filled = Rect { width: track.width * self.bar.percent() as i32 / 100, ..track };
        canvas.fill(track, palette::DUSK);
        canvas.fill(filled, palette::GOLD);
        canvas.text(&words[2], (SHEET.right() - 16, BAR.y), Align::Right, palette::INK);
        let hopping = context.moment().map(|now| now / 160 % PIECES.len() as u64);
        for (index, icon) in (0..).zip(PIECES) {
            let lift = if hopping == Some(index as u64) { 4 } else { 0 };
            canvas.icon(icon, (SHEET.centre().0 - 46 + 20 * index, BAR.y - 22 - lift), true);
        }
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        self.scene.draw(canvas, context.say(Phrase::ENDLESS), context);
        true
    }

    fn board_size(&self, _: Option<usize>) -> Option<(i32, i32)> {
        Scene::SIZE
    }

    /// A second press of the key that led here must not lead away.
    fn first_focus(&self, _: &Context) -> Option<usize> {
        None
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Step> {
        Some(if command == Command::Menu { self.choose((), 1, context) } else { Step::Stay })
    }

    fn next_change(&self, context: &Context) -> Option<u64> {
        Some(context.now + 1)
    }

    fn tick(&mut self, context: &mut Context) -> Step {
        if self.serving.is_own() && Serving::current(context) != Some(self.serving) {
            context.notify(Phrase::PLAYED_ELSEWHERE);
            return Lobby::enter();
        }
        let gap = context.now.saturating_sub(std::mem::replace(&mut self.last_wake, context.now));
        let slices = if gap < FRAME_TIME { self.slices + 1 } else { self.slices * 3 / 4 };
        self.slices = slices.clamp(1, MAX_SLICES);
        self.scene.pace(context);
        match (0..self.slices).find_map(|_| self.search.advance()) {
            Some(Ok(puzzle)) => self.play(puzzle.entry, context),
            Some(Err(_)) => self.give_up(context),
            None => {
                self.bar.follow(self.search.progress().done);
                Step::Stay
            }
        }
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Puzzle)
    }
}
