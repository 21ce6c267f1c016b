//! The words around a picture: title and verdict above, legend and findings below.

use super::overlay::{Overlay, PIN_SIZE, draw_ground, draw_pin, draw_trap};
use super::route::{RouteDrawing, draw_dash};
use super::trails::draw_theirs;
use crate::colour::{WHITE, with_alpha};
use crate::geometry::Pixel;
use crate::graphics::shapes::{around, line, tag_box};
use crate::platform::draw::{
    draw_hazard_swatch, draw_kill_plane, draw_swatch, draw_unmodelled, draw_unnamed,
    has_shaped_hazard, is_moth, unnamed,
};
use crate::platform::model::{PropKind, props};
use crate::platform::sprites::{ALARM, ROSE, Sprite};
use crate::{Align, Canvas, LINE_HEIGHT, Rect, palette, text_width, wrap};
use levelproof_formats::art::PlayElement;
use levelproof_platform::{Blueprint, Piece, UnknownKind};

const SWATCH_WIDTH: i32 = 18;
const LEGEND_PITCH: i32 = 17;
/// The legend's pitch where there are pieces, whose swatches are a tile tall.
const PIECES_PITCH: i32 = 21;

/// Draws a sample of something, centred on a pixel.
type Swatch = Box<dyn Fn(&mut Canvas, Pixel)>;
type FixedSwatch = fn(&mut Canvas, Pixel);

/// A line across a swatch, so far below its middle.
fn sample((x, y): Pixel, drop: i32) -> Rect {
    Rect::new(x - SWATCH_WIDTH / 2, y + drop, SWATCH_WIDTH, 1)
}

fn legend(
    blueprint: &Blueprint,
    overlay: &Overlay,
    route: &RouteDrawing,
) -> Vec<(&'static str, Swatch)> {
    let has_bare = |subject| overlay.art.map(|art| art.bare.iter().any(|it| it.0 == subject));
    let has_bare_hazard = has_bare(PlayElement::Hazard).unwrap_or(true);
    let entries: [(bool, &str, FixedSwatch); 17] = [
        (overlay.trails.is_some(), "your game", |canvas, (x, y)| {
            draw_theirs(canvas, &line((x - 7, y), (x + 7, y)).collect::<Vec<_>>());
        }),
        (overlay.trails.is_some(), "levelproof", |canvas, at| canvas.fill(sample(at, 0), WHITE)),
        (!route.segments.is_empty(), "route", |canvas, at| canvas.fill(sample(at, 0), WHITE)),
        (route.segments.iter().any(|segment| segment.is_dash), "dash", |canvas, (x, y)| {
            draw_dash(canvas, &line((x - 7, y), (x + 7, y)).collect::<Vec<_>>());
        }),
        (!route.deaths.is_empty(), "death", |canvas, at| Sprite::DEATH.centre(canvas, at)),
        (!route.respawns.is_empty(), "respawn", |canvas, at| Sprite::RESPAWN.centre(canvas, at)),
        (!overlay.ground.is_empty(), "ground in reach", |canvas, at| {
            draw_ground(canvas, sample(at, 2))
        }),
        (!overlay.traps.is_empty(), "no way to finish", |canvas, at| {
            draw_trap(canvas, sample(at, 4))
        }),
        (!overlay.jumps.is_empty(), "seconds in which a jump can take off", |canvas, (x, y)| {
            canvas.fill(tag_box("s", (x, y - 5)).inset(-1, -1), palette::DUSK);
            canvas.tag("s", tag_box("s", (x, y - 5)), palette::GOLD);
        }),
        (!blueprint.watchers.is_empty(), "Watcher's sweep", |canvas, at| {
            canvas.fill(around(at, 5), ALARM);
            canvas.paint(around(at, 4), |(x, y)| {
                ((x - y) % 4 != 0).then_some(with_alpha(palette::INK, 220))
            });
        }),
        (
            blueprint.lights.iter().any(|light| light.pulse.is_some()),
            "pulsing light",
            |canvas, at| {
                Sprite::PULSE.centre(canvas, at);
            },
        ),
        (!blueprint.relays.is_empty(), "light off until its relay is thrown", |canvas, at| {
            Sprite::POWER.centre(canvas, at);
        }),
        (has_bare_hazard && has_shaped_hazard(blueprint), "hazard", |canvas, at| {
            draw_hazard_swatch(canvas, around(at, 6))
        }),
        (
            has_bare(PlayElement::KillPlane) == Some(true),
            "kill plane, unseen in play",
            |canvas, at| {
                draw_kill_plane(canvas, around(at, 6));
            },
        ),
        (
            blueprint.unmodelled_ground().next().is_some(),
            "ground that is not modelled",
            |canvas, at| {
                draw_unmodelled(canvas, around(at, 6), true);
            },
        ),
        (
            blueprint.unmodelled_of(&[UnknownKind::Enemy]).next().is_some(),
            "enemy that is not modelled",
            |canvas, at| {
                draw_unmodelled(canvas, around(at, 6), false);
            },
        ),
        (unnamed(blueprint).next().is_some(), "not in the legend", |canvas, at| {
            draw_unnamed(canvas, around(at, 6));
        }),
    ];
    let used = entries.into_iter().filter(|entry| entry.0);
    used.map(|(_, name, swatch)| (name, Box::new(swatch) as Swatch))
        .chain(pieces(blueprint, overlay))
        .collect()
}

/// The first of each kind of piece that is drawn in our art, and the lines that go with them.
fn pieces(blueprint: &Blueprint, overlay: &Overlay) -> Vec<(&'static str, Swatch)> {
    let (props, mut entries) = (props(blueprint), Vec::<(_, Swatch)>::new());
    let is_ours = |index: usize| {
        let is_slope = matches!(props[index].kind, PropKind::Slope { .. });
        overlay.art.is_none_or(|art| !is_slope && !art.pictured_pieces.contains(&(index as u32)))
    };
    for kind in Piece::KINDS {
        let is_sample =
            |&index: &usize| blueprint.pieces[index].kind.name == kind.name && is_ours(index);
        if let Some(index) = (0..blueprint.pieces.len()).find(is_sample) {
            let (piece, badge) = (blueprint.pieces[index].clone(), props[index].badge);
            let is_moth = is_moth(blueprint, &props, index, overlay.scenery);
            let swatch =
                move |canvas: &mut Canvas, at| draw_swatch(canvas, &piece, badge, is_moth, at);
            entries.push((kind.name, Box::new(swatch)));
        }
    }
    let dots = |grain, colour| -> Swatch {
        Box::new(move |canvas, (x, y)| canvas.dotted_line((x - 8, y), (x + 8, y), grain, colour))
    };
    let moves = |is_platform| {
        props
            .iter()
            .any(|prop| prop.path.len() > 1 && (prop.kind == PropKind::Moving) == is_platform)
    };
    entries.extend(moves(true).then(|| ("track", dots(1, palette::MIST))));
    entries.extend(moves(false).then(|| ("patrol", dots(1, ROSE))));
    let link = props.iter().find(|prop| prop.target.is_some());
    entries.extend(link.map(|prop| ("portal link", dots(2, prop.badge.colour()))));
    entries
}

/// The title and verdict, on one line if they fit.
pub(crate) fn heading(overlay: &Overlay, width: i32) -> Option<Canvas> {
    let (title, verdict) = (wrap(overlay.title, width), wrap(overlay.verdict, width));
    let is_one_line = title.len() == 1
        && verdict.len() == 1
        && text_width(title[0]) + text_width(verdict[0]) + 16 <= width;
    let (verdict_row, verdict_x, align) =
        if is_one_line { (0, width, Align::Right) } else { (title.len(), 0, Align::Left) };
    let rows = (verdict_row + verdict.len()) as i32;
    let mut canvas = Canvas::new(width, rows.min(20) * LINE_HEIGHT + 4, palette::INK);
    for (row, line) in (0..).zip(title) {
        canvas.text(line, (0, row * LINE_HEIGHT), Align::Left, palette::CREAM);
    }
    for (row, line) in (verdict_row as i32..).zip(verdict) {
        canvas.text(line, (verdict_x, row * LINE_HEIGHT), align, palette::GOLD);
    }
    (rows > 0).then_some(canvas)
}

/// The legend and the list of findings, measured before anything is drawn.
pub(crate) struct Footer<'a> {
    legend: Vec<(Pixel, &'static str, Swatch)>,
    /// The index of each mark that has a label, its top, and its lines.
    findings: Vec<(usize, i32, Vec<&'a str>)>,
    overlay: &'a Overlay<'a>,
    pub(crate) height: i32,
}

impl<'a> Footer<'a> {
    const INDENT: i32 = SWATCH_WIDTH + 5;

    pub(crate) fn new(
        blueprint: &Blueprint,
        overlay: &'a Overlay,
        route: &RouteDrawing,
        width: i32,
    ) -> Self {
        let mut footer = Self { legend: Vec::new(), findings: Vec::new(), overlay, height: 0 };
        let pitch = if blueprint.pieces.is_empty() { LEGEND_PITCH } else { PIECES_PITCH };
        let mut x = width;
        for (name, swatch) in legend(blueprint, overlay, route) {
            let length = Self::INDENT + text_width(name);
            if x + length > width {
                (x, footer.height) = (0, footer.height + pitch);
            }
            footer.legend.push(((x, footer.height - LEGEND_PITCH), name, swatch));
            x += length + 12;
        }
        for (index, mark) in overlay.marks.iter().enumerate().filter(|it| !it.1.label.is_empty()) {
            let lines = wrap(&mark.label, width - Self::INDENT);
            let top = footer.height + 3;
            footer.height = top + (lines.len() as i32 * LINE_HEIGHT + 3).max(PIN_SIZE);
            footer.findings.push((index, top, lines));
        }
        footer
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, (left, top): Pixel) {
        for &((x, y), name, ref swatch) in &self.legend {
            swatch(canvas, (left + x + SWATCH_WIDTH / 2, top + y + 8));
            canvas.text(name, (left + x + Self::INDENT, top + y + 3), Align::Left, palette::MIST);
        }
        for &(index, y, ref lines) in &self.findings {
            let severity = self.overlay.marks[index].severity;
            draw_pin(canvas, severity, index + 1, (left + SWATCH_WIDTH / 2, top + y + 8));
            for (row, line) in (0..).zip(lines) {
                let at = (left + Self::INDENT, top + y + 3 + row * LINE_HEIGHT);
                canvas.text(line, at, Align::Left, palette::CREAM);
            }
        }
    }
}
