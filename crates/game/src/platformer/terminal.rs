//! Spelling a terminal's word. The world waits beneath it.

use super::attempt::{Attempt, Shared};
use super::codex::{self, Mappings, Tile};
use crate::Cue;
use crate::controls::Command;
use crate::menus::panel;
use crate::phrases::Phrase;
use crate::shell::{Button, Context, Device, Menu, Screen, Shape, Step};
use levelproof_playtest::Visit;
use levelproof_render::platform::{GLYPH_SIZE, draw_glyph};
use levelproof_render::{Align, Canvas, Icon, Rect, palette};
use std::rc::Rc;

const PANEL: Rect = Rect::new(4, 1, 312, 178);
const WORD: Rect = Rect::new(14, 8, 292, 46);
const MESSAGE: Rect = Rect::new(12, 55, 296, 23);
const KNOWN: Rect = Rect::new(14, 80, 292, 31);
const KEYS: Rect = Rect::new(16, 114, 288, 38);
const MAPPING_WIDTH: i32 = 29;
const MAPPINGS_A_ROW: usize = (KNOWN.width / MAPPING_WIDTH) as usize;

pub(super) struct Terminal {
    attempt: Shared,
    glyphs: Vec<String>,
    hint: Option<String>,
    known: Mappings,
    alphabet: Vec<char>,
    typed: Vec<char>,
    was_wrong: bool,
    focus_wish: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Letter(char),
    Erase,
    Send,
    Leave,
}

impl Terminal {
    pub(super) fn new(shared: &Shared, attempt: &Attempt, index: usize, context: &Context) -> Self {
        let terminal = &attempt.level().blueprint().terminals[index];
        let (glyphs, word): (Vec<_>, Vec<_>) = terminal.glyphs.iter().cloned().unzip();
        let digits = ('0'..='9').filter(|_| word.iter().any(char::is_ascii_digit));
        let mut alphabet: Vec<_> = ('A'..='Z').chain(digits).chain(word.iter().copied()).collect();
        alphabet.sort_by_key(|&letter| (!letter.is_ascii_alphabetic(), letter));
        alphabet.dedup();
        // Of more than fit, those of the word stay. The codex has the rest.
        let mut known: Vec<_> = attempt.codex(context).into_iter().collect();
        known.sort_by_key(|(glyph, _)| !glyphs.contains(glyph));
        known.truncate(2 * MAPPINGS_A_ROW);
        Self {
            attempt: Rc::clone(shared),
            hint: terminal.hint.as_ref().map(|hint| hint.get(context.language().code()).to_owned()),
            known: codex::sorted(known.into_iter().collect()),
            typed: Vec::new(),
            was_wrong: false,
            focus_wish: None,
            glyphs,
            alphabet,
        }
    }

    fn send_button(&self) -> usize {
        self.alphabet.len() + 2
    }

    fn message(&self, context: &Context) -> String {
        match (self.was_wrong, &self.hint) {
            (true, Some(hint)) => format!("{}\n{hint}", context.say(Phrase::WRONG_WORD)),
            (true, None) => context.say(Phrase::WRONG_WORD).to_owned(),
            (false, Some(hint)) => hint.clone(),
            (false, None) => context.say(Phrase::SPELL_IT).to_owned(),
        }
    }

    fn draw_known(&self, canvas: &mut Canvas) {
        canvas.fill(KNOWN.inset(-2, -1), palette::INK);
        let rows = self.known.chunks(MAPPINGS_A_ROW);
        let top = KNOWN.centre().1 - 8 * rows.len() as i32;
        for (row, mappings) in (0..).zip(rows) {
            let left = KNOWN.centre().0 - mappings.len() as i32 * MAPPING_WIDTH / 2;
            for (column, (glyph, letter)) in (0..).zip(mappings) {
                let area =
                    Rect::new(left + column * MAPPING_WIDTH, top + 16 * row, MAPPING_WIDTH - 4, 15);
                canvas.fill(area, palette::DUSK);
                draw_glyph(canvas, glyph, (area.x + 2, area.y + 1), 1, palette::GOLD);
                let at = (area.x + GLYPH_SIZE + 7, area.y + 2);
                canvas.text(&letter.to_string(), at, Align::Centre, palette::CREAM);
            }
        }
    }
}

impl Menu for Terminal {
    type Choice = Choice;

    fn buttons(&self, context: &Context) -> Vec<(Button, Choice)> {
        let columns = self.alphabet.len().div_ceil(2) as i32;
        let width = (KEYS.width / columns).max(2);
        let left = KEYS.centre().0 - width * columns / 2;
        let letters = (0..).zip(&self.alphabet).map(|(index, &letter)| {
            let area = Rect::new(
                left + index % columns * width,
                KEYS.y + index / columns * 19,
                width - 1,
                18,
            );
            (Button::new(Shape::Key, area, None, letter), Choice::Letter(letter))
        });
        let tools = [
            (Icon::Left, Phrase::BACK, Choice::Leave),
            (Icon::Cross, Phrase::ERASE, Choice::Erase),
            (Icon::Tick, Phrase::SEND, Choice::Send),
        ];
        let tools = (0..).zip(tools).map(|(index, (icon, label, choice))| {
            let area = Rect::new(KEYS.x + 1 + 96 * index, KEYS.bottom() + 1, 93, 19);
            (Button::new(Shape::Centred, area, icon, context.say(label)), choice)
        });
        letters.chain(tools).collect()
    }

    fn choose(&mut self, choice: Choice, _: i32, context: &mut Context) -> Step {
        let is_full = self.typed.len() == self.glyphs.len();
        let cue = match choice {
            Choice::Leave => return Step::back(context),
            Choice::Letter(letter) if !is_full => {
                self.typed.push(letter);
                let is_last = self.typed.len() == self.glyphs.len();
                self.focus_wish = is_last.then_some(self.send_button());
                self.was_wrong = false;
                Cue::Type
            }
            Choice::Erase if self.typed.pop().is_some() => Cue::Erase,
            Choice::Send if is_full => {
                let word: String = self.typed.drain(..).collect();
                if self.attempt.borrow_mut().submit(&word, context) {
                    return Step::Pop;
                }
                self.was_wrong = true;
                Cue::Rejected
            }
            _ => Cue::Blocked,
        };
        context.sound(cue);
        Step::Stay
    }
}

impl Screen for Terminal {
    fn name(&self) -> &'static str {
        "terminal"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![
            context.say(Phrase::TERMINAL).to_owned(),
            self.glyphs.join(" "),
            self.typed.iter().collect(),
            self.message(context),
            codex::in_words(&self.known),
        ]
    }

    fn visit(&self) -> Option<Visit> {
        Some(Visit::Terminal)
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        panel(canvas, PANEL, "");
        let cursor = self.typed.len().min(self.glyphs.len() - 1);
        let tiles = self.glyphs.iter().enumerate().map(|(index, glyph)| Tile {
            glyph,
            letter: self.typed.get(index).copied(),
            is_picked: index == cursor,
        });
        Tile::draw_row(canvas, &tiles.collect::<Vec<_>>(), WORD);
        let colour = if self.was_wrong { palette::EMBER } else { palette::MIST };
        canvas.text_in(&self.message(context), MESSAGE, Align::Centre, colour);
        self.draw_known(canvas);
        if self.known.is_empty() {
            canvas.text_in(context.say(Phrase::EMPTY_CODEX), KNOWN, Align::Centre, palette::MIST);
        }
    }

    /// On a keyboard, a second press of Enter must not type a letter.
    fn first_focus(&self, context: &Context) -> Option<usize> {
        Some(if context.device == Device::Keyboard { self.send_button() } else { 0 })
    }

    fn take_focus_wish(&mut self) -> Option<usize> {
        self.focus_wish.take()
    }

    /// Letters are typed, whatever else they are bound to.
    fn capture(&mut self, key: &str, context: &mut Context) -> bool {
        let letter = key.parse::<char>().ok().filter(|letter| self.alphabet.contains(letter));
        let choice = letter.map(Choice::Letter).or((key == "Backspace").then_some(Choice::Erase));
        choice.inspect(|&choice| _ = self.choose(choice, 1, context)).is_some()
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Step> {
        matches!(command, Command::Undo | Command::Redo)
            .then(|| self.choose(Choice::Erase, 1, context))
    }
}
