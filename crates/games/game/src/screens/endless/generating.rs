//! The wait for a puzzle. The work is done a few slices at each wake, with no thread and no clock.

use super::courtyard::Courtyard;
use super::menu::EndlessMenu;
use crate::campaign::{EndlessPuzzle, PlayMode};
use crate::controls::Command;
use crate::phrases::Phrase;
use crate::screens::dialogs::{Page, Pages};
use crate::screens::flow;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, backdrop};
use crate::{Campaign, Cue, Music};
use levelproof_formats::{Entry, Loaded};
use levelproof_generate::push::Search;
use levelproof_render::{Align, BoxStyle, Canvas, Icon, Rect, palette};
use std::sync::Arc;

/// Slices are added to each wake until wakes come this many milliseconds apart.
const FRAME_TIME: u64 = 40;
const MAX_SLICES: u32 = 32;
const TEXT_BOX: Rect = Rect::new(28, 36, 200, 104);
const BAR: Rect = Rect::new(46, 118, 134, 12);
const PIECES: [Icon; 5] = [Icon::Boot, Icon::Crate, Icon::Fogling, Icon::Key, Icon::Padlock];

pub(super) struct GeneratingScreen {
    puzzle: EndlessPuzzle,
    search: Search,
    courtyard: Courtyard,
    slices: u32,
    last_wake: u64,
    bar: ProgressBar,
}

/// How much is done. A search may need several attempts, each of which counts from 0 to 100, so
/// each fills most of what the last one left. The bar thus never goes back, and never stands full.
#[derive(Default)]
struct ProgressBar {
    /// The percentage at which this attempt began.
    base: usize,
    attempt: usize,
}

impl ProgressBar {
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

impl GeneratingScreen {
    pub(super) fn new(puzzle: EndlessPuzzle) -> Self {
        let (search, courtyard) = (puzzle.code.search(), Courtyard::new(puzzle.code.theme()));
        Self { puzzle, search, courtyard, slices: 2, last_wake: 0, bar: ProgressBar::default() }
    }

    fn play(&self, mut entry: Entry, context: &Context) -> Transition {
        Arc::make_mut(&mut entry.game).settings.theme = self.puzzle.code.theme();
        let campaign = Campaign::lone(Loaded::Push(entry), PlayMode::Endless(self.puzzle));
        let campaign = campaign.expect("a puzzle is playable");
        flow::play(campaign, &self.puzzle.saved_inputs(context), context)
    }

    /// The player's own run goes on with another seed. No game ever showed a code that gets here.
    fn give_up(&self, context: &mut Context) -> Transition {
        if self.puzzle.is_own() {
            return self.puzzle.skip(context);
        }
        let page = Page { text: context.say(Phrase::NO_SUCH_PUZZLE).to_owned(), ..Page::default() };
        Transition::push(Pages::new(Pages::NOTICE, vec![page], false, |_| EndlessMenu::enter()))
    }
}

impl Menu for GeneratingScreen {
    type Choice = ();

    fn buttons(&self, context: &Context) -> Vec<(Button, ())> {
        let area = Rect::new(84, 150, 88, 24);
        vec![(Button::new(ButtonStyle::Centred, area, Icon::Left, context.say(Phrase::BACK)), ())]
    }

    fn choose(&mut self, (): (), _: i32, context: &mut Context) -> Transition {
        context.sound(Cue::Back);
        EndlessMenu::enter()
    }
}

impl Screen for GeneratingScreen {
    fn name(&self) -> &'static str {
        "making"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let doing = context.say_with(Phrase::MAKING, &[&self.puzzle.code.moves()]);
        vec![context.say(Phrase::ENDLESS).to_owned(), doing, format!("{}%", self.bar.percent())]
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let words = self.words(context);
        backdrop(canvas, &words[0]);
        canvas.framed_box(TEXT_BOX, BoxStyle::Parchment);
        canvas.text_in(
            &words[1],
            Rect { height: 44, ..TEXT_BOX.inset(14, 8) },
            Align::Centre,
            palette::INK,
        );
        canvas.fill(BAR, palette::INK);
        let track = BAR.inset(2, 2);
        let filled = Rect { width: track.width * self.bar.percent() as i32 / 100, ..track };
        canvas.fill(track, palette::DUSK);
        canvas.fill(filled, palette::GOLD);
        canvas.text(&words[2], (TEXT_BOX.right() - 16, BAR.y), Align::Right, palette::INK);
        let hopping = context.animation_time().map(|now| now / 160 % PIECES.len() as u64);
        for (index, icon) in (0..).zip(PIECES) {
            let lift = if hopping == Some(index as u64) { 4 } else { 0 };
            canvas.icon(icon, (TEXT_BOX.centre().0 - 46 + 20 * index, BAR.y - 22 - lift), true);
        }
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        self.courtyard.draw(canvas, context.say(Phrase::ENDLESS), context);
        true
    }

    fn board_size(&self, _: Option<usize>) -> Option<(i32, i32)> {
        Courtyard::SIZE
    }

    /// A second press of the key that led here must not lead away.
    fn first_focus(&self, _: &Context) -> Option<usize> {
        None
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        Some(if command == Command::Menu { self.choose((), 1, context) } else { Transition::Stay })
    }

    fn next_change(&self, context: &Context) -> Option<u64> {
        Some(context.now + 1)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.puzzle.is_own() && EndlessPuzzle::current(context) != Some(self.puzzle) {
            context.notify(Phrase::PLAYED_ELSEWHERE);
            return EndlessMenu::enter();
        }
        let gap = context.now.saturating_sub(std::mem::replace(&mut self.last_wake, context.now));
        let slices = if gap < FRAME_TIME { self.slices + 1 } else { self.slices * 3 / 4 };
        self.slices = slices.clamp(1, MAX_SLICES);
        self.courtyard.pace(context);
        match (0..self.slices).find_map(|_| self.search.advance()) {
            Some(Ok(puzzle)) => self.play(puzzle.entry, context),
            Some(Err(_)) => self.give_up(context),
            None => {
                self.bar.follow(self.search.progress().done);
                Transition::Stay
            }
        }
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Puzzle)
    }
}
