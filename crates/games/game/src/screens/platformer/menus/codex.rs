//! The glyphs that the player knows.

use crate::Cue;
use crate::controls::Command;
use crate::phrases::Phrase;
use crate::ui::{Button, ButtonStyle, Context, Menu, Screen, Transition, panel};
use levelproof_recording::Modal;
use levelproof_render::platform::{GLYPH_SIZE, draw_glyph};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, LINE_HEIGHT, Rect, palette};
use std::collections::BTreeMap;

const PANEL: Rect = Rect::new(16, 10, 288, 160);
const COLUMNS: usize = 7;
const PAGE: usize = 2 * COLUMNS;
/// Half the width of the widest letter, with a pixel to spare.
const HALF_LETTER: i32 = 5;

/// Glyphs with their letters.
pub(crate) type Mappings = Vec<(String, char)>;

/// In the order of the alphabet, which gives no word away.
pub(crate) fn sorted(codex: BTreeMap<String, char>) -> Mappings {
    let mut mappings: Mappings = codex.into_iter().collect();
    mappings.sort_by_key(|&(_, letter)| letter);
    mappings
}

pub(crate) fn in_words(mappings: &[(String, char)]) -> String {
    let pairs: Vec<_> =
        mappings.iter().map(|(glyph, letter)| format!("{glyph}={letter}")).collect();
    pairs.join(" ")
}

/// Why the player does not know a glyph.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum UnknownGlyph {
    /// It must be guessed.
    Guess,
    /// The level teaches it, somewhere that the player has yet to go.
    Find,
}

impl UnknownGlyph {
    pub(crate) const MARK_SIZE: i32 = 12;

    pub(crate) fn advice(self) -> Phrase {
        match self {
            Self::Guess => Phrase::TO_GUESS,
            Self::Find => Phrase::TO_FIND,
        }
    }

    /// The two marks differ in shape as well as in colour.
    pub(crate) fn draw_mark(self, canvas: &mut Canvas, (x, y): (i32, i32)) {
        let area = Rect::new(x, y, Self::MARK_SIZE, Self::MARK_SIZE);
        let colour = if self == Self::Guess { palette::EMBER } else { palette::MIST };
        canvas.fill(area.inset(0, 1), colour);
        canvas.fill(area.inset(1, 0), colour);
        if self == Self::Guess {
            return canvas.text("?", (area.centre().0, y), Align::Centre, palette::INK);
        }
        // A magnifying glass.
        let lens = Rect::new(x + 2, y + 2, 6, 6);
        canvas.fill(lens.inset(0, 1), palette::INK);
        canvas.fill(lens.inset(1, 0), palette::INK);
        canvas.fill(lens.inset(1, 1), palette::CREAM);
        for step in [6, 7, 8] {
            canvas.fill(Rect::new(x + step, y + step, 2, 2), palette::INK);
        }
    }
}

/// A glyph on a tile, with a letter or a blank beneath it.
pub(crate) struct GlyphTile<'a> {
    pub(crate) glyph: &'a str,
    pub(crate) letter: Option<char>,
    pub(crate) is_picked: bool,
    pub(crate) unknown: Option<UnknownGlyph>,
}

impl<'a> GlyphTile<'a> {
    pub(crate) fn known((glyph, letter): &'a (String, char)) -> Self {
        Self { glyph, letter: Some(*letter), is_picked: false, unknown: None }
    }

    /// How close large tiles may be set before they are made small.
    pub(crate) const TIGHTEST_PITCH: i32 = 2 * GLYPH_SIZE + 4;

    /// The width that each takes in a row that has the room.
    pub(crate) fn pitch(zoom: i32) -> i32 {
        (GLYPH_SIZE + 5) * zoom
    }

    /// Draws a centred row of tiles, as large as there is room for. Those that do not fit are left
    /// out, from whichever end is farther from the one that is picked.
    pub(crate) fn draw_row(canvas: &mut Canvas, tiles: &[Self], room: Rect) {
        let share = room.width / tiles.len().max(1) as i32;
        let (zoom, pitch) = match share {
            Self::TIGHTEST_PITCH.. => (2, share.min(Self::pitch(2))),
            _ => (1, Self::pitch(1)),
        };
        let count = tiles.len().min((room.width / pitch) as usize);
        let picked = tiles.iter().position(|tile| tile.is_picked).unwrap_or(0);
        let first = picked.saturating_sub(count / 2).min(tiles.len() - count);
        let has_marks = tiles.iter().any(|tile| tile.unknown.is_some());
        let left = room.centre().0 - (count as i32 * pitch - 2) / 2;
        for (index, tile) in (0..).zip(&tiles[first..first + count]) {
            let area = Rect::new(left + index * pitch, room.y, pitch - 2, room.height);
            canvas
                .framed_box(area, if tile.is_picked { BoxStyle::Focused } else { BoxStyle::Well });
            let (middle, size) = (area.centre().0, GLYPH_SIZE * zoom);
            // A small tile has room for a mark above its glyph, and a large one beside its letter.
            let above = if zoom == 1 && has_marks { UnknownGlyph::MARK_SIZE } else { 0 };
            let top = area.y + (above + area.height - LINE_HEIGHT - size) / 2;
            let ink = if tile.unknown.is_some() { palette::CREAM } else { palette::GOLD };
            draw_glyph(canvas, tile.glyph, (middle - size / 2, top), zoom, ink);
            let mut letter_middle = middle;
            if let Some(unknown) = tile.unknown {
                let mark = UnknownGlyph::MARK_SIZE;
                let at = match zoom {
                    1 => (middle - mark / 2, top - mark - 1),
                    _ => (area.right() - mark, area.bottom() - mark),
                };
                unknown.draw_mark(canvas, at);
                if zoom > 1 {
                    letter_middle = middle.min(at.0 - HALF_LETTER);
                }
            }
            let letter = tile.letter.unwrap_or('_').to_string();
            canvas.text(
                &letter,
                (letter_middle, area.bottom() - LINE_HEIGHT - 2),
                Align::Centre,
                palette::CREAM,
            );
        }
    }
}

pub(crate) struct CodexScreen {
    mappings: Mappings,
    page: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Back,
    Turn,
}

impl CodexScreen {
    pub(crate) fn new(codex: BTreeMap<String, char>) -> Self {
        Self { mappings: sorted(codex), page: 0 }
    }

    fn pages(&self) -> usize {
        self.mappings.len().div_ceil(PAGE)
    }

    fn shown(&self) -> &[(String, char)] {
        self.mappings.chunks(PAGE).nth(self.page).unwrap_or_default()
    }
}

impl Menu for CodexScreen {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let foot = |x| Rect::new(x, PANEL.bottom() - 28, 70, 20);
        let back = Button::new(
            ButtonStyle::Centred,
            foot(PANEL.x + 18),
            Icon::Left,
            context.say(Phrase::BACK),
        );
        let page = format!("{}/{}", self.page + 1, self.pages());
        let turn = Button::new(ButtonStyle::Centred, foot(PANEL.right() - 88), Icon::Right, page);
        [(back, MenuChoice::Back)]
            .into_iter()
            .chain((self.pages() > 1).then_some((turn, MenuChoice::Turn)))
            .collect()
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        let MenuChoice::Turn = choice else { return Transition::back(context) };
        self.page = (self.page + 1) % self.pages();
        context.sound(Cue::Page);
        Transition::Stay
    }
}

impl Screen for CodexScreen {
    fn name(&self) -> &'static str {
        "codex"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let empty = self.mappings.is_empty().then(|| context.say(Phrase::EMPTY_CODEX).to_owned());
        vec![context.say(Phrase::CODEX).to_owned(), empty.unwrap_or_else(|| in_words(self.shown()))]
    }

    fn modal(&self) -> Option<Modal> {
        Some(Modal::Codex)
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        panel(canvas, PANEL, context.say(Phrase::CODEX));
        if self.mappings.is_empty() {
            let text = context.say(Phrase::EMPTY_CODEX);
            canvas.text_in(text, PANEL.inset(50, 30), Align::Centre, palette::MIST);
        }
        let top = PANEL.y + if self.shown().len() > COLUMNS { 31 } else { 54 };
        for (row, mappings) in (0..).zip(self.shown().chunks(COLUMNS)) {
            let tiles = mappings.iter().map(GlyphTile::known);
            GlyphTile::draw_row(
                canvas,
                &tiles.collect::<Vec<_>>(),
                Rect { y: top + 49 * row, height: 46, ..PANEL },
            );
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        (command == Command::Codex).then(|| Transition::back(context))
    }
}
