//! Spelling a terminal's word. The world waits beneath it.

use super::codex::{self, GlyphTile, Mappings, UnknownGlyph};
use crate::Cue;
use crate::controls::Command;
use crate::phrases::Phrase;
use crate::screens::platformer::attempt::{Attempt, SharedAttempt};
use crate::ui::{Button, ButtonStyle, Context, Device, Menu, Screen, Transition, panel};
use levelproof_platform::Level;
use levelproof_recording::Modal;
use levelproof_render::platform::{GLYPH_SIZE, draw_glyph};
use levelproof_render::{Align, Canvas, Icon, Rect, palette, text_width};
use std::rc::Rc;

const PANEL: Rect = Rect::new(4, 1, 312, 178);
const INSTRUCTION: Rect = Rect::new(10, 5, 300, 12);
const WORD: Rect = Rect::new(10, 17, 300, 44);
const HINT: Rect = Rect::new(9, 61, 302, 23);
const KNOWN: Rect = Rect::new(10, 85, 300, 31);
const KEYS: Rect = Rect::new(16, 118, 288, 36);
const KEY_PITCH: i32 = KEYS.height / 2;
/// Two rows hold a whole alphabet.
const MAPPINGS_A_ROW: usize = 13;
/// What a glyph and its letter take where there is room.
const MAPPING_PITCH: i32 = 29;

pub(crate) struct TerminalScreen {
    attempt: SharedAttempt,
    glyphs: Vec<String>,
    /// For each glyph, why it is not in the codex.
    unknown: Vec<Option<UnknownGlyph>>,
    hint: String,
    known: Mappings,
    alphabet: Vec<char>,
    typed: Vec<char>,
    was_wrong: bool,
    focus_request: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Letter(char),
    Erase,
    Send,
    Leave,
}

/// A glyph that nothing teaches must be guessed, whether or not its designer has said so.
fn why_unknown(level: &Level, terminal: usize, glyph: &(String, char)) -> UnknownGlyph {
    let blueprint = level.blueprint();
    let is_guess = blueprint.terminals[terminal].guesses.contains(&glyph.1);
    if is_guess || level.untaught(terminal).contains(&glyph) {
        UnknownGlyph::Guess
    } else {
        UnknownGlyph::Find
    }
}

impl TerminalScreen {
    pub(crate) fn new(
        shared: &SharedAttempt,
        attempt: &Attempt,
        index: usize,
        context: &Context,
    ) -> Self {
        let terminal = &attempt.level().blueprint().terminals[index];
        let (glyphs, word): (Vec<_>, Vec<_>) = terminal.glyphs.iter().cloned().unzip();
        let digits = ('0'..='9').filter(|_| word.iter().any(char::is_ascii_digit));
        let mut alphabet: Vec<_> = ('A'..='Z').chain(digits).chain(word.iter().copied()).collect();
        alphabet.sort_by_key(|&letter| (!letter.is_ascii_alphabetic(), letter));
        alphabet.dedup();
        // Of more than fit, those of the word stay. The codex has the rest.
        let mut known: Vec<_> = attempt.codex(context).into_iter().collect();
        let why =
            |glyph| (!known.contains(glyph)).then(|| why_unknown(attempt.level(), index, glyph));
        let unknown = terminal.glyphs.iter().map(why).collect();
        known.sort_by_key(|(glyph, _)| !glyphs.contains(glyph));
        known.truncate(2 * MAPPINGS_A_ROW);
        Self {
            attempt: Rc::clone(shared),
            hint: terminal.hint.as_ref().map_or("", |it| it.get(context.language().code())).into(),
            known: codex::sorted(known.into_iter().collect()),
            typed: Vec::new(),
            was_wrong: false,
            focus_request: None,
            glyphs,
            unknown,
            alphabet,
        }
    }

    fn send_button(&self) -> usize {
        self.alphabet.len() + 2
    }

    fn instruction(&self, context: &Context) -> &'static str {
        context.say(match context.device {
            _ if self.was_wrong => Phrase::WRONG_WORD,
            Device::Keyboard if !context.has_touch => Phrase::TYPE_IT,
            _ => Phrase::PICK_IT,
        })
    }

    /// Each kind of mark that the word has, with what it means.
    fn legend(&self, context: &Context) -> Vec<(UnknownGlyph, &'static str)> {
        let used = [UnknownGlyph::Guess, UnknownGlyph::Find].into_iter();
        let used = used.filter(|&kind| self.unknown.contains(&Some(kind)));
        used.map(|kind| (kind, context.say(kind.advice()))).collect()
    }

    /// The same in words, with the glyphs that have each mark.
    fn marks_in_words(&self, context: &Context) -> impl Iterator<Item = String> {
        self.legend(context).into_iter().map(|(kind, advice)| {
            let marked = self.glyphs.iter().zip(&self.unknown).filter(|it| *it.1 == Some(kind));
            let names: Vec<_> = marked.map(|(glyph, _)| glyph.as_str()).collect();
            format!("{advice}: {}", names.join(" "))
        })
    }

    /// The legend is at the right, and the word leaves the middle only if it needs the room.
    fn draw_word(&self, canvas: &mut Canvas, context: &Context) {
        const INDENT: i32 = UnknownGlyph::MARK_SIZE + 3;
        const PITCH: i32 = UnknownGlyph::MARK_SIZE + 4;
        let legend = self.legend(context);
        let width = legend.iter().map(|it| INDENT + text_width(it.1) + 2).max().unwrap_or(0);
        let top = WORD.centre().1 - legend.len() as i32 * PITCH / 2 + 2;
        for (row, (kind, advice)) in (0..).zip(legend) {
            let (x, y) = (WORD.right() - width + 2, top + row * PITCH);
            kind.draw_mark(canvas, (x, y));
            canvas.text(advice, (x + INDENT, y), Align::Left, palette::MIST);
        }
        let cursor = self.typed.len().min(self.glyphs.len() - 1);
        let tiles = self.glyphs.iter().enumerate().map(|(index, glyph)| GlyphTile {
            glyph,
            letter: self.typed.get(index).copied(),
            is_picked: index == cursor,
            unknown: self.unknown[index],
        });
        let fits_middle = self.glyphs.len() as i32 * GlyphTile::pitch(2) <= WORD.width - 2 * width;
        let room = if fits_middle { WORD } else { Rect { width: WORD.width - width, ..WORD } };
        GlyphTile::draw_row(canvas, &tiles.collect::<Vec<_>>(), room);
    }

    fn draw_known(&self, canvas: &mut Canvas) {
        canvas.fill(KNOWN.inset(0, -1), palette::INK);
        let count = self.known.len().max(1);
        let columns =
            if count as i32 * MAPPING_PITCH <= KNOWN.width { count } else { count.div_ceil(2) };
        let pitch = MAPPING_PITCH.min(KNOWN.width / columns as i32);
        let gap = if pitch < MAPPING_PITCH { 1 } else { 4 };
        let rows = self.known.chunks(columns);
        let top = KNOWN.centre().1 - 8 * rows.len() as i32;
        for (row, mappings) in (0..).zip(rows) {
            let left = KNOWN.centre().0 - (mappings.len() as i32 * pitch - gap) / 2;
            for (column, (glyph, letter)) in (0..).zip(mappings) {
                let area = Rect::new(left + column * pitch, top + 16 * row, pitch - gap, 15);
                let glyph_x = area.x + 1 + i32::from(gap > 1);
                // With so little between them, stripes show which letter goes with which glyph.
                let is_stripe = gap == 1 && column % 2 == 1;
                canvas.fill(area, if is_stripe { palette::NIGHT } else { palette::DUSK });
                draw_glyph(canvas, glyph, (glyph_x, area.y + 1), 1, palette::GOLD);
                let at = ((glyph_x + GLYPH_SIZE + area.right() + 1) / 2, area.y + 2);
                canvas.text(&letter.to_string(), at, Align::Centre, palette::CREAM);
            }
        }
    }
}

impl Menu for TerminalScreen {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let columns = self.alphabet.len().div_ceil(2) as i32;
        let width = (KEYS.width / columns).max(2);
        let left = KEYS.centre().0 - width * columns / 2;
        let letters = (0..).zip(&self.alphabet).map(|(index, &letter)| {
            let area = Rect::new(
                left + index % columns * width,
                KEYS.y + index / columns * KEY_PITCH,
                width - 1,
                KEY_PITCH - 1,
            );
            (Button::new(ButtonStyle::Key, area, None, letter), MenuChoice::Letter(letter))
        });
        let tools = [
            (Icon::Left, Phrase::BACK, MenuChoice::Leave),
            (Icon::Cross, Phrase::ERASE, MenuChoice::Erase),
            (Icon::Tick, Phrase::SEND, MenuChoice::Send),
        ];
        let tools = (0..).zip(tools).map(|(index, (icon, label, choice))| {
            let area = Rect::new(KEYS.x + 1 + 96 * index, KEYS.bottom() + 1, 93, 18);
            (Button::new(ButtonStyle::Centred, area, icon, context.say(label)), choice)
        });
        letters.chain(tools).collect()
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        let is_full = self.typed.len() == self.glyphs.len();
        let cue = match choice {
            MenuChoice::Leave => return Transition::back(context),
            MenuChoice::Letter(letter) if !is_full => {
                self.typed.push(letter);
                let is_last = self.typed.len() == self.glyphs.len();
                self.focus_request = is_last.then_some(self.send_button());
                self.was_wrong = false;
                Cue::Type
            }
            MenuChoice::Erase if self.typed.pop().is_some() => Cue::Erase,
            MenuChoice::Send if is_full => {
                let word: String = self.typed.drain(..).collect();
                if self.attempt.borrow_mut().submit(&word, context) {
                    return Transition::Pop;
                }
                self.was_wrong = true;
                Cue::Rejected
            }
            _ => Cue::Blocked,
        };
        context.sound(cue);
        Transition::Stay
    }
}

impl Screen for TerminalScreen {
    fn name(&self) -> &'static str {
        "terminal"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let words = [
            context.say(Phrase::TERMINAL).to_owned(),
            self.glyphs.join(" "),
            self.typed.iter().collect(),
            self.hint.clone(),
            codex::in_words(&self.known),
            self.instruction(context).to_owned(),
        ];
        words.into_iter().chain(self.marks_in_words(context)).collect()
    }

    fn modal(&self) -> Option<Modal> {
        Some(Modal::Terminal)
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        panel(canvas, PANEL, "");
        let colour = if self.was_wrong { palette::EMBER } else { palette::MIST };
        canvas.text_in(self.instruction(context), INSTRUCTION, Align::Centre, colour);
        self.draw_word(canvas, context);
        canvas.text_in(&self.hint, HINT, Align::Centre, palette::CREAM);
        self.draw_known(canvas);
        if self.known.is_empty() {
            canvas.text_in(context.say(Phrase::EMPTY_CODEX), KNOWN, Align::Centre, palette::MIST);
        }
    }

    /// On a keyboard, a second press of Enter must not type a letter.
    fn first_focus(&self, context: &Context) -> Option<usize> {
        Some(if context.device == Device::Keyboard { self.send_button() } else { 0 })
    }

    fn take_focus_request(&mut self) -> Option<usize> {
        self.focus_request.take()
    }

    /// Letters are typed, whatever else they are bound to.
    fn capture(&mut self, key: &str, context: &mut Context) -> bool {
        let letter = key.parse::<char>().ok().filter(|letter| self.alphabet.contains(letter));
        let choice =
            letter.map(MenuChoice::Letter).or((key == "Backspace").then_some(MenuChoice::Erase));
        choice.inspect(|&choice| _ = self.choose(choice, 1, context)).is_some()
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        matches!(command, Command::Undo | Command::Redo)
            .then(|| self.choose(MenuChoice::Erase, 1, context))
    }
}
