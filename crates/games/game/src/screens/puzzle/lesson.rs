//! A card that explains the pieces which the player has not met, in a level that has no note.

use crate::campaign::LevelRef;
use crate::phrases::Phrase;
use crate::ui::{Context, backdrop};
use levelproof_push::{Play, Thing};
use levelproof_render::{Align, BoxStyle, Canvas, LINE_HEIGHT, PushScene, Rect, palette};

pub(super) const CLOSE: Rect = Rect::new(78, 166, 100, 20);
/// The sheet lies in the middle of this, and fills it when every piece is new.
const ROOM: Rect = Rect::new(10, 27, 236, 138);
const MARGIN: i32 = 4;
/// Up to this many pieces are shown at twice their size.
const FEW: usize = 3;

struct PieceLesson {
    /// Saves hold it, so it must never change.
    name: &'static str,
    things: &'static [Thing],
    text: Phrase,
}

const LESSONS: [PieceLesson; 5] = [
    PieceLesson { name: "crate", things: &[Thing::Crate], text: Phrase::ABOUT_CRATES },
    PieceLesson { name: "enemy", things: &[Thing::Enemy], text: Phrase::ABOUT_ENEMIES },
    PieceLesson { name: "spikes", things: &[Thing::Spikes], text: Phrase::ABOUT_SPIKES },
    PieceLesson {
        name: "trap",
        things: &[Thing::TrapUp, Thing::TrapDown],
        text: Phrase::ABOUT_TRAPS,
    },
    PieceLesson { name: "lock", things: &[Thing::Lock], text: Phrase::ABOUT_LOCKS },
];

struct Row {
    topic: &'static PieceLesson,
    /// Cut from the board, so that it is in the level's own art.
    picture: Canvas,
}

pub(super) struct Lesson(Vec<Row>);

impl Lesson {
    /// For a level before its first move. A designer who writes notes does their own teaching.
    pub(super) fn new(
        level_ref: &LevelRef,
        play: &Play,
        scene: &PushScene,
        context: &Context,
    ) -> Option<Self> {
        let has_notes =
            level_ref.campaign.levels.iter().any(|level| level.chapter().note.is_some());
        if has_notes || context.is_trial() || play.moves() > 0 || play.is_won() {
            return None;
        }
        let level = play.level();
        // Where a stuck crate costs nothing, as in Sokoban, the goal's own words are enough.
        let applies = |topic: &&PieceLesson| {
            !context.progress().explained_pieces.contains(topic.name)
                && (level.rules().blocked_push_counts || topic.things != [Thing::Crate])
        };
        let row = |topic: &'static PieceLesson| {
            let cells = topic.things.iter().flat_map(|&thing| level.find(thing));
            let uncovered_first = cells.min_by_key(|&at| play.piece_at(at).is_some())?;
            Some(Row { topic, picture: scene.cell_picture(uncovered_first) })
        };
        let rows: Vec<_> = LESSONS.iter().filter(applies).filter_map(row).collect();
        (!rows.is_empty()).then_some(Self(rows))
    }

    /// Its pieces are not explained again.
    pub(super) fn close(self, context: &mut Context) {
        let names = self.0.iter().map(|row| row.topic.name.to_owned());
        context.change_records(|progress| progress.explained_pieces.extend(names));
    }

    pub(super) fn words(&self, context: &Context) -> impl Iterator<Item = String> {
        self.0.iter().map(|row| context.say(row.topic.text).to_owned())
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let heading = if self.0.len() == 1 { Phrase::NEW_PIECE } else { Phrase::NEW_PIECES };
        backdrop(canvas, context.say(heading));
        let layout = Layout::of(self.0.len());
        canvas.framed_box(layout.sheet, BoxStyle::Parchment);
        for (index, row) in (0..).zip(&self.0) {
            let (frame, text) = (layout.picture(index), layout.text(index));
            canvas.fill(frame.inset(-1, -1), palette::INK);
            canvas.paste(&row.picture.resized(frame.width, frame.height), (frame.x, frame.y));
            canvas.text_in(context.say(row.topic.text), text, Align::Left, palette::INK);
        }
    }
}

struct Layout {
    sheet: Rect,
    row_height: i32,
    /// Of each picture.
    side: i32,
}

impl Layout {
    fn of(rows: usize) -> Self {
        let (side, row_height) = if rows <= FEW { (32, 42) } else { (16, 2 * LINE_HEIGHT + 2) };
        let height = rows as i32 * row_height + 2 * MARGIN;
        let sheet = Rect { y: ROOM.y + (ROOM.height - height) / 2, height, ..ROOM };
        Self { sheet, row_height, side }
    }

    fn row(&self, index: i32) -> Rect {
        let inner = self.sheet.inset(2 * MARGIN, MARGIN);
        Rect { y: inner.y + index * self.row_height, height: self.row_height, ..inner }
    }

    fn picture(&self, index: i32) -> Rect {
        let row = self.row(index);
        Rect::new(row.x, row.centre().1 - self.side / 2, self.side, self.side)
    }

    fn text(&self, index: i32) -> Rect {
        let (row, indent) = (self.row(index), self.side + 2 * MARGIN);
        Rect { x: row.x + indent, width: row.width - indent, ..row }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phrases::Language;
    use levelproof_render::wrap;

    #[test]
    fn every_lesson_fits_its_row_in_both_languages() {
        for layout in (1..=LESSONS.len()).map(Layout::of) {
            assert!(layout.sheet.height <= ROOM.height);
            let room = layout.text(0);
            for language in [Language::English, Language::Spanish] {
                for words in LESSONS.map(|topic| topic.text.words(language)) {
                    let height = wrap(words, room.width).len() as i32 * LINE_HEIGHT;
                    assert!(height <= room.height, "{words}");
                }
            }
        }
    }
}
