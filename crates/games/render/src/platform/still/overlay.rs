//! What is known about a level, drawn over it.

use super::trails::Trails;
use crate::colour::WHITE;
use crate::geometry::Pixel;
use crate::graphics::shapes::{TAG_HEIGHT, around, line, tag_box};
use crate::level_art::ArtPainter;
use crate::platform::draw::RenderCache;
use crate::platform::screen::TILE;
use crate::platform::sprites::{ALARM, MINT, Sprite};
use crate::platform::view::View;
use crate::{Align, Canvas, Rect, palette, text_width};
use levelproof_formats::art::Art;
use levelproof_formats::{Scenery, Severity};
use levelproof_platform::{Area, Blueprint, Cell, Inputs, Point};
use std::sync::Arc;

/// What a [`picture`](super::picture) shows besides the level.
#[derive(Clone, Debug, Default)]
pub struct Overlay<'a> {
    /// The level's name.
    pub title: &'a str,
    /// What was proved of it.
    pub verdict: &'a str,
    /// The level's theme.
    pub scenery: Scenery,
    /// The level's own art, to show in place of that.
    pub art: Option<&'a Arc<Art>>,
    /// Replayed, and drawn as the path of the collider's centre, less the loops that gain nothing.
    pub route: Option<&'a Inputs>,
    /// A run in the designer's engine, and ours beside it.
    pub trails: Option<Trails>,
    /// Surfaces that the player may reach. Only `left`, `right` and `top` matter.
    pub ground: Vec<Area>,
    /// Surfaces from which the player cannot finish.
    pub traps: Vec<Area>,
    /// Short labels, each hung beneath the point where a jump takes off.
    pub jumps: Vec<(Point, String)>,
    /// Findings, which are numbered from 1 in this order.
    pub marks: Vec<Mark>,
}

/// A finding: a numbered pin on the map, and a line beneath it.
#[derive(Clone, Debug)]
pub struct Mark {
    /// Where the pin points.
    pub at: Cell,
    /// Of any length. With none, there is only the pin.
    pub label: String,
    /// Sets the pin's shape and colour.
    pub severity: Severity,
}

pub(crate) const PIN_SIZE: i32 = 17;

/// A band that lies on a surface, and so does not hide what kind of platform that is.
fn band(surface: Rect, height: i32) -> Rect {
    Rect { y: surface.y - height, height, ..surface }
}

pub(crate) fn draw_ground(canvas: &mut Canvas, surface: Rect) {
    canvas.fill(band(surface, 4), palette::INK);
    canvas.fill(band(surface, 4).inset(0, 1), MINT);
}

pub(crate) fn draw_trap(canvas: &mut Canvas, surface: Rect) {
    canvas.fill(band(surface, 7), palette::INK);
    let stripe = |(x, y): Pixel| Some(if (x + y) % 8 < 4 { ALARM } else { WHITE });
    canvas.paint(band(surface, 7).inset(0, 1), stripe);
}

pub(crate) fn draw_pin(canvas: &mut Canvas, severity: Severity, number: usize, (x, y): Pixel) {
    let pin = match severity {
        Severity::Error => Sprite::ERROR_PIN,
        Severity::Warning => Sprite::WARNING_PIN,
        Severity::Info | Severity::Off => Sprite::INFO_PIN,
    };
    let number = number.to_string();
    pin.centre(canvas, (x, y));
    if text_width(&number) < PIN_SIZE - 4 {
        let top = y - 5 + i32::from(severity == Severity::Warning);
        canvas.text(&number, (x, top), Align::Centre, palette::INK);
    } else {
        canvas.tag(&number, tag_box(&number, (x, y - 5)), WHITE);
    }
}

/// Finds labels places that are on the canvas and off each other.
struct Labels {
    bounds: Rect,
    taken: Vec<Rect>,
}

impl Labels {
    /// The free place nearest to the one wanted, or that one if it is crowded all round.
    fn place(&mut self, wanted: Rect) -> Rect {
        const STEPS: [i32; 5] = [0, 1, -1, 2, -2];
        let moved = |(across, down): (i32, i32)| Rect {
            x: (wanted.x + across * (wanted.width + 1))
                .min(self.bounds.width - wanted.width)
                .max(0),
            y: (wanted.y + down * (wanted.height + 1))
                .min(self.bounds.height - wanted.height)
                .max(0),
            ..wanted
        };
        let is_free = |area: Rect| self.taken.iter().all(|other| other.within(area).is_empty());
        let steps = STEPS.into_iter().flat_map(|down| STEPS.map(|across| (across, down)));
        let free = steps.filter(|&step| is_free(moved(step)));
        let area = moved(
            free.min_by_key(|(across, down)| across * across + down * down).unwrap_or_default(),
        );
        self.taken.push(area);
        area
    }
}

/// A stalk from a label to what it is about.
fn draw_stalk(canvas: &mut Canvas, label: Rect, target: Pixel) {
    line(label.centre(), target).for_each(|at| canvas.fill(around(at, 1), palette::INK));
    canvas.fill(around(target, 2), palette::INK);
    line(label.centre(), target).for_each(|at| canvas.dot(at, palette::GOLD));
    canvas.fill(around(target, 1), palette::GOLD);
}

impl Overlay<'_> {
    /// The whole map, at the scale of a picture.
    pub(crate) fn map(&self, blueprint: &Blueprint) -> View {
        View::whole(blueprint, self.art)
    }

    pub(crate) fn cache(&self) -> RenderCache {
        RenderCache::new(self.scenery, self.art.map(|art| Arc::new(ArtPainter::new(art))))
    }

    pub(crate) fn draw_surfaces(&self, canvas: &mut Canvas, view: View) {
        self.ground.iter().for_each(|&area| draw_ground(canvas, view.rect(area)));
        self.traps.iter().for_each(|&area| draw_trap(canvas, view.rect(area)));
    }

    /// Names from the level, then jumps and pins.
    pub(crate) fn draw_labels(&self, canvas: &mut Canvas, blueprint: &Blueprint, view: View) {
        let bounds = view.bounds();
        let mut labels = Labels { bounds, taken: Vec::new() };
        draw_names(canvas, blueprint, view, &mut labels);

        let jumps = self.jumps.iter().map(|(point, text)| (view.pixel(*point), text));
        let jumps: Vec<_> = jumps
            .filter(|(at, _)| (0..bounds.width).contains(&at.0))
            .map(|(at, text)| (at, text, labels.place(tag_box(text, (at.0, at.1 + 7)))))
            .collect();
        let pins: Vec<_> = (1..)
            .zip(&self.marks)
            .map(|(number, mark)| {
                let cell = Cell {
                    column: mark.at.column.min(blueprint.columns - 1),
                    row: mark.at.row.min(blueprint.rows - 1),
                };
                (view.pixel(Area::of_cell(cell, blueprint.tile).centre()), number, mark.severity)
            })
            .filter(|(at, ..)| bounds.contains(*at))
            .map(|(at, number, severity)| {
                (at, number, severity, labels.place(around((at.0, at.1 - 24), PIN_SIZE / 2)))
            })
            .collect();

        jumps.iter().for_each(|&(at, _, label)| draw_stalk(canvas, label, at));
        pins.iter().for_each(|&(at, .., label)| draw_stalk(canvas, label, at));
        jumps.iter().for_each(|&(_, text, label)| canvas.tag(text, label, palette::GOLD));
        for (_, number, severity, label) in pins {
            draw_pin(canvas, severity, number, label.centre());
        }
    }
}

/// Outlines rooms, and names them and landmarks. A room is named in each strip that it crosses.
fn draw_names(canvas: &mut Canvas, blueprint: &Blueprint, view: View, labels: &mut Labels) {
    for room in &blueprint.notes.rooms {
        canvas.dashed_box(view.rect(room.area), palette::DUSK_LIGHT);
        let shown = view.rect(room.area).within(view.bounds());
        if !shown.is_empty() {
            let label = Rect { x: shown.x + 3, ..tag_box(&room.name, (0, shown.y + 3)) };
            canvas.tag(&room.name, labels.place(label), palette::CREAM);
        }
    }
    for landmark in blueprint.landmarks.iter().filter(|landmark| !landmark.name.is_empty()) {
        let (x, y) = view.foot(landmark.area);
        if view.bounds().contains((x, y - 1)) {
            let label = tag_box(&landmark.name, (x, y - 5 * TILE - TAG_HEIGHT));
            canvas.tag(&landmark.name, labels.place(label), palette::MIST);
        }
    }
}
