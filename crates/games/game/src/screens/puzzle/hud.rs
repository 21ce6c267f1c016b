//! The lower screen while a board is shown.

use crate::phrases::Phrase;
use crate::ui::Context;
use levelproof_push::{Goal, Piece, Play, Thing};
use levelproof_render::{
    Align, BoxStyle, Canvas, Colour, Icon, LINE_HEIGHT, Rect, hud_backdrop, palette, text_width,
};

const STAMINA: Rect = Rect::spanning((20, 38), (31, 154));
pub(super) const RESTART: Rect = Rect::spanning((117, 100), (236, 125));
const HEADING: Rect = Rect::spanning((48, 10), (244, 27));
const COUNTER: Rect = Rect::spanning((48, 38), (112, 125));
const MESSAGE: Rect = Rect::spanning((117, 38), (236, 96));
const HELP: Rect = Rect::spanning((6, 172), (249, 185));

/// From this many moves down, the counter warns.
const FEW: u32 = 3;

/// The place of one of the four small buttons.
pub(super) fn tool(index: i32) -> Rect {
    Rect::new(48 + 48 * index, 130, 45, 30)
}

pub(super) struct Hud<'a> {
    pub(super) heading: String,
    pub(super) play: &'a Play,
    pub(super) best: Option<u32>,
    pub(super) message: String,
    pub(super) help: String,
}

impl Hud<'_> {
    fn count(&self) -> (Phrase, u32) {
        self.play
            .moves_left()
            .map_or((Phrase::MOVES, self.play.moves()), |left| (Phrase::MOVES_LEFT, left))
    }

    pub(super) fn words(&self, context: &Context) -> Vec<String> {
        let (label, count) = self.count();
        vec![self.heading.clone(), format!("{}: {count}", context.say(label)), self.message.clone()]
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.paste(hud_backdrop(), (0, 0));
        canvas.text_in(&self.heading, HEADING, Align::Left, palette::GOLD);
        self.draw_stamina(canvas);
        self.draw_counter(canvas, context);
        canvas.framed_box(MESSAGE, BoxStyle::Parchment);
        canvas.text_in(&self.message, MESSAGE.inset(5, 4), Align::Centre, palette::INK);
        canvas.text_in(&self.help, HELP, Align::Centre, palette::MIST);
    }

    /// The bar drains from the top. Rounding up keeps it from looking empty before it is.
    fn draw_stamina(&self, canvas: &mut Canvas) {
        const SHADES: [(i32, i32, Colour); 4] = [
            (0, 12, [0x3f, 0xb5, 0x4a, 255]),
            (1, 7, [0x6f, 0xdc, 0x5a, 255]),
            (2, 2, [0xc6, 0xf7, 0x9a, 255]),
            (10, 2, [0x2a, 0x86, 0x48, 255]),
        ];
        let (left, budget) =
            self.play.moves_left().zip(self.play.level().budget()).unwrap_or((1, 1));
        let height_of = |moves: u32| {
            (u64::from(moves) * STAMINA.height as u64).div_ceil(budget.max(1).into()) as i32
        };
        let bar =
            Rect { y: STAMINA.bottom() - height_of(left), height: height_of(left), ..STAMINA };
        SHADES.iter().for_each(|&(offset, width, colour)| {
            canvas.fill(Rect { x: bar.x + offset, width, ..bar }, colour)
        });
        if height_of(1) >= 4 {
            let marks = (1..left).map(|moves| STAMINA.bottom() - height_of(moves) - 1);
            marks.for_each(|y| canvas.fill(Rect { y, height: 1, ..bar }, [0x14, 0x4a, 0x38, 110]));
        }
    }

    fn draw_counter(&self, canvas: &mut Canvas, context: &Context) {
        canvas.framed_box(COUNTER, BoxStyle::Well);
        let middle = COUNTER.centre().0;
        let (label, count) = self.count();
        canvas.text(context.say(label), (middle, COUNTER.y + 5), Align::Centre, palette::MIST);
        let is_low = label == Phrase::MOVES_LEFT && count <= FEW && !self.play.is_won();
        let number = count.to_string();
        let zoom = ((COUNTER.width - 8) / (text_width(&number) + 2)).clamp(1, 3);
        let top = COUNTER.y + 34 - zoom * LINE_HEIGHT / 2;
        canvas.headline(
            &number,
            (middle, top),
            zoom,
            if is_low { palette::EMBER } else { palette::CREAM },
        );

        let level = self.play.level();
        let crates = || self.play.pieces().filter(|&(_, piece)| piece == Piece::Crate);
        let holding = if self.play.has_key() {
            Some((Icon::Key, context.say(Phrase::HAS_KEY).to_owned()))
        } else {
            let home = crates().filter(|&(at, _)| level.holds(at, Thing::Target)).count();
            (level.rules().goal == Goal::Targets)
                .then(|| (Icon::Crate, format!("{home}/{}", crates().count())))
        };
        if let Some((icon, words)) = holding {
            let (x, y) = (middle - (text_width(&words) + Icon::SIZE + 3) / 2, COUNTER.y + 55);
            canvas.icon(icon, (x, y), true);
            canvas.text(&words, (x + Icon::SIZE + 3, y), Align::Left, palette::CREAM);
        }
        let best =
            self.best.map(|best| context.say_with(Phrase::BEST, &[&best])).unwrap_or_default();
        canvas.text(&best, (middle, COUNTER.bottom() - 17), Align::Centre, palette::GOLD);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phrases::{Language, Phrase};
    use levelproof_render::wrap;

    #[test]
    fn the_longest_messages_and_help_fit_in_both_languages() {
        for language in [Language::English, Language::Spanish] {
            for phrase in [
                Phrase::REACH_NPC,
                Phrase::STABBED,
                Phrase::UNDO_MANY,
                Phrase::UNDO_AT_LEAST,
                Phrase::REWOUND,
                Phrase::HOPELESS,
                Phrase::NO_HINT,
                Phrase::NEW_BEST,
            ] {
                let words = phrase.fill(language, &[&999]);
                assert!(wrap(&words, MESSAGE.inset(5, 4).width).len() <= 4, "{words}");
            }
            for phrase in [Phrase::KEY_HELP, Phrase::PAD_HELP, Phrase::POINTER_HELP] {
                let words = phrase.fill(language, &[&"Z", &"Y", &"R", &"H"]);
                assert!(text_width(&words) <= HELP.width, "{words}");
            }
        }
    }
}
