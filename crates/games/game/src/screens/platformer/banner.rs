//! Words on a dark plate, which can be wrapped to any width.

use levelproof_render::platform::{GLYPH_SIZE, draw_glyph};
use levelproof_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, palette, text_width, wrap};

const SHADE: Colour = [0x12, 0x0e, 0x1e, 216];
const PADDING: i32 = 5;
/// Between paragraphs, and above and below a banner that has several.
const SPACING: i32 = 3;
/// With its outline, before it is enlarged.
const HEADLINE_HEIGHT: i32 = LINE_HEIGHT + 3;
const GLYPH_ZOOM: i32 = 2;
const GLYPH_SIDE: i32 = GLYPH_ZOOM * GLYPH_SIZE;
/// A designer's words may be of any length, and what is past this many lines is left out.
const MAX_LINES: usize = 7;
const NO_BREAK_SPACE: char = '\u{a0}';

/// A dark strip with its corners cut off.
pub(crate) fn plate(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area.inset(0, 1), SHADE);
    for y in [area.y, area.bottom() - 1] {
        canvas.fill(Rect { y, height: 1, ..area.inset(1, 0) }, SHADE);
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Banner {
    headline: String,
    /// Drawn at the left.
    glyph: Option<String>,
    paragraphs: Vec<(String, Colour)>,
}

/// A banner at one width.
struct Wrapped<'a> {
    headline: Vec<&'a str>,
    zoom: i32,
    paragraphs: Vec<(Vec<&'a str>, Colour)>,
}

/// No line ends inside the name of a control, or between that and the next word.
fn bind_controls(text: &str) -> String {
    let (mut is_inside, mut last) = (false, ' ');
    let bind = |letter: char| {
        let is_bound = letter == ' ' && (is_inside || last == ']');
        is_inside = letter == '[' || is_inside && letter != ']';
        last = letter;
        if is_bound { NO_BREAK_SPACE } else { letter }
    };
    text.chars().map(bind).collect()
}

/// What is in brackets is picked out.
fn draw_line(canvas: &mut Canvas, line: &str, (middle, y): (i32, i32), colour: Colour) {
    let mut x = middle - text_width(line) / 2;
    for part in line.split_inclusive(']') {
        let (plain, key) = part.split_at(part.find('[').unwrap_or(part.len()));
        for (words, colour) in [(plain, colour), (key, palette::GOLD)] {
            canvas.text(words, (x, y), Align::Left, colour);
            x += text_width(words) + i32::from(!words.is_empty());
        }
    }
}

impl Banner {
    pub(crate) fn titled(headline: &str) -> Self {
        Self { headline: headline.to_owned(), ..Self::default() }
    }

    pub(crate) fn of_glyph(glyph: &str) -> Self {
        Self { glyph: Some(glyph.to_owned()), ..Self::default() }
    }

    /// Adds a paragraph, unless it is blank.
    pub(crate) fn saying(mut self, text: &str, colour: Colour) -> Self {
        self.paragraphs.extend((!text.trim().is_empty()).then(|| (bind_controls(text), colour)));
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.headline.is_empty() && self.paragraphs.is_empty()
    }

    fn indent(&self) -> i32 {
        if self.glyph.is_some() { GLYPH_SIDE + PADDING } else { 0 }
    }

    fn margin(&self) -> i32 {
        let parts = self.paragraphs.len() + usize::from(!self.headline.is_empty());
        if parts > 1 { SPACING } else { 1 }
    }

    fn wrapped(&self, max_width: i32) -> Wrapped<'_> {
        let room = max_width - 2 * PADDING - self.indent();
        let lines = |text| wrap(text, room).into_iter().take(MAX_LINES).collect::<Vec<_>>();
        Wrapped {
            headline: lines(&self.headline),
            zoom: if 2 * text_width(&self.headline) <= room { 2 } else { 1 },
            paragraphs: self
                .paragraphs
                .iter()
                .map(|(text, colour)| (lines(text), *colour))
                .collect(),
        }
    }

    /// Its width and height when it may be no wider than `max_width`.
    pub(crate) fn size(&self, max_width: i32) -> (i32, i32) {
        let Wrapped { headline, zoom, paragraphs } = self.wrapped(max_width);
        let lines = || paragraphs.iter().flat_map(|(lines, _)| lines);
        let widths = headline.iter().map(|line| zoom * text_width(line));
        let width = widths.chain(lines().map(|line| text_width(line))).max().unwrap_or(0);
        let height = headline.len() as i32 * HEADLINE_HEIGHT * zoom
            + lines().count() as i32 * LINE_HEIGHT
            + (paragraphs.len() as i32 - 1).max(0) * SPACING;
        let least = if self.glyph.is_some() { GLYPH_SIDE + SPACING + 1 } else { 0 };
        (width + 2 * PADDING + self.indent(), height.max(least) + 2 * self.margin())
    }

    /// `area` has the [`Banner::size`] for the same `max_width`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, max_width: i32) {
        let Wrapped { headline, zoom, paragraphs } = self.wrapped(max_width);
        if !paragraphs.is_empty() {
            plate(canvas, area);
        }
        let (middle, mut y) = (area.centre().0 + self.indent() / 2, area.y + self.margin());
        if let Some(glyph) = &self.glyph {
            let at = (area.x + PADDING, area.centre().1 - GLYPH_SIDE / 2);
            draw_glyph(canvas, glyph, at, GLYPH_ZOOM, palette::GOLD);
            y = area.centre().1 - LINE_HEIGHT / 2;
        }
        for line in headline {
            canvas.headline(line, (middle, y), zoom, palette::GOLD);
            y += HEADLINE_HEIGHT * zoom;
        }
        for (lines, colour) in paragraphs {
            for line in lines {
                draw_line(canvas, line, (middle, y), colour);
                y += LINE_HEIGHT;
            }
            y += SPACING;
        }
    }
}

/// A banner with its place.
#[derive(Clone)]
pub(crate) struct PlacedBanner {
    pub(crate) banner: Banner,
    pub(crate) area: Rect,
    pub(crate) max_width: i32,
    /// When it came to this place.
    pub(crate) since: u64,
}
