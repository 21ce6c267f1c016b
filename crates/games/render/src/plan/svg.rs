//! Shapes to SVG.

use super::colors::PAPER;
use super::shape::{Drawing, Point, Shape, width_of};
use crate::Colour;

/// How much larger than its own units the drawing is shown.
const ZOOM: f32 = 1.25;

/// Shows as much as the drawing's size, from a top left corner.
pub(super) fn element(drawing: &Drawing, (left, top): Point) -> String {
    let (width, height) = drawing.size;
    let shapes: String = drawing.shapes.iter().map(tag).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" aria-label=\"The plan's rooms and links\" \
         viewBox=\"{left} {top} {width} {height}\" width=\"{:.0}\" height=\"{:.0}\" \
         font-family=\"system-ui, sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\
         <rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"8\" \
         fill=\"{}\"/>{shapes}</svg>",
        width * ZOOM,
        height * ZOOM,
        hex(PAPER)
    )
}

fn tag(shape: &Shape) -> String {
    let frame = |(x, y): Point, (width, height): Point| {
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        format!("x=\"{left:.1}\" y=\"{top:.1}\" width=\"{width}\" height=\"{height}\"")
    };
    let list = |points: &[Point]| {
        points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
    };
    match *shape {
        Shape::Plate { centre, size, radius, colour } => {
            format!("<rect {} rx=\"{radius}\" fill=\"{}\"/>", frame(centre, size), hex(colour))
        }
        Shape::Line { ref points, width, colour } => format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{width}\"/>",
            list(points),
            hex(colour)
        ),
        Shape::Triangle { corners, colour } => {
            format!("<polygon points=\"{}\" fill=\"{}\"/>", list(&corners), hex(colour))
        }
        // The length is given because the layout cannot know which font the reader has.
        Shape::Text { ref text, at: (x, y), zoom, colour } => format!(
            "<text x=\"{x:.1}\" y=\"{:.1}\" textLength=\"{}\" lengthAdjust=\"spacingAndGlyphs\" \
             style=\"font-size:{}px;fill:{}\">{}</text>",
            y + 3.5 * zoom as f32,
            width_of(text) * zoom as f32,
            10 * zoom,
            hex(colour),
            escaped(text)
        ),
        Shape::Tip { centre, size, ref text } => format!(
            "<rect {} fill=\"none\" pointer-events=\"all\"><title>{}</title></rect>",
            frame(centre, size),
            escaped(text)
        ),
    }
}

fn hex([red, green, blue, _]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Text as an element's content. No text goes in an attribute, so quotes stay as they are. XML
/// cannot hold most control characters at all, even escaped.
fn escaped(text: &str) -> String {
    let is_unwritable = |letter: char| letter.is_control() && letter != '\n';
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_unwritable, " ")
}
