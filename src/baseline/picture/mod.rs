//! The levels that changed, each as it was and as it is.

mod map;

use super::changes::{Change, Effect};
use super::{Compared, Comparison};
use crate::kinds::plan::stored_moves;
use crate::results::record::Record;
use levelproof_design::counted;
use levelproof_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, palette, plan, wrap};

const MAX_LEVELS: usize = 8;
const MAX_CHANGES: usize = 4;
/// Of all that is drawn, before it is enlarged.
const WIDTH: i32 = 640;
const MARGIN: i32 = 8;
const ZOOM: i32 = 2;

const RED: Colour = [0xff, 0x5c, 0x6c, 255];
const GREEN: Colour = [0x6f, 0xdc, 0x8c, 255];

fn colour_of(effect: Effect) -> Colour {
    match effect {
        Effect::Worse => RED,
        Effect::Unknown | Effect::Warning => palette::GOLD,
        Effect::Better => GREEN,
        Effect::Neutral => palette::MIST,
    }
}

pub fn draw(comparison: &Comparison) -> Canvas {
    let changed = comparison.changed();
    let mut strips: Vec<_> = changed.iter().take(MAX_LEVELS).flat_map(|it| level(it)).collect();
    let ending = match changed.len().checked_sub(MAX_LEVELS + 1) {
        _ if changed.is_empty() => "No level has changed.".to_owned(),
        Some(more) => {
            format!("Not shown: {} with lesser changes.", counted(more as u64 + 1, "level"))
        }
        None => String::new(),
    };
    if changed.iter().any(|it| it.after.sketch.as_ref().is_some_and(|it| it.size().is_some())) {
        strips.push(words(map::KEY, palette::MIST));
    }
    strips.push(words(&ending, palette::CREAM));
    let height = strips.iter().map(|strip| strip.bounds().height).sum::<i32>();
    let mut sheet = Canvas::new(WIDTH * ZOOM, height + 2 * MARGIN * ZOOM, palette::INK);
    strips.iter().fold(MARGIN * ZOOM, |top, strip| {
        sheet.paste(strip, (0, top));
        top + strip.bounds().height
    });
    sheet
}

fn words(text: &str, colour: Colour) -> Canvas {
    const MAX_LINES: usize = 3;
    let lines: Vec<_> = wrap(text, WIDTH - 2 * MARGIN).into_iter().take(MAX_LINES).collect();
    let mut strip = Canvas::new(WIDTH, LINE_HEIGHT * lines.len().max(1) as i32, palette::INK);
    for (index, line) in (0..).zip(lines) {
        strip.text(line, (MARGIN, index * LINE_HEIGHT), Align::Left, colour);
    }
    strip.enlarged(ZOOM)
}

fn level(compared: &Compared) -> Vec<Canvas> {
    let mut numbers = 1..;
    let line = |change: &Change| {
        let number = change.at.filter(|_| change.is_on_map).and_then(|_| numbers.next());
        let number = number.map(|it: u32| format!("{it}. ")).unwrap_or_default();
        let text = format!("{number}{}: {}", change.label(), change.message);
        words(&text.replace('`', ""), colour_of(change.effect))
    };
    let changes = &compared.changes[..compared.changes.len().min(MAX_CHANGES)];
    let mut strips = vec![words(compared.level.source(), palette::CREAM)];
    strips.extend(changes.iter().map(line));
    let room = (WIDTH - 2 * MARGIN) * ZOOM;
    let (before, after) = (compared.before.as_ref(), &compared.after);
    let sketches = (before.and_then(|it| it.sketch.as_ref()), after.sketch.as_ref());
    let panels = match sketches {
        (old, Some(new)) if new.size().is_some() => map::panels(old, new, changes, room),
        _ => [before.and_then(|it| plan_panel(it, room)), plan_panel(after, room)],
    };
    strips.extend(arranged(panels, room));
    strips.push(words("", palette::INK));
    strips
}

fn plan_panel(record: &Record, room: i32) -> Option<Canvas> {
    let plan = record.sketch.as_ref()?.plan()?;
    let route = record.win().map(|win| plan.replay(&stored_moves(&plan, win)).0);
    let picture =
        plan::picture(&plan, &plan::Overlay { route: route.as_ref(), ..Default::default() })?;
    let Rect { width, height, .. } = picture.bounds();
    let scale = (f64::from(room) / f64::from(width.max(height))).min(1.0);
    let scaled = |length: i32| ((f64::from(length) * scale) as i32).max(1);
    Some(picture.resized(scaled(width), scaled(height)))
}

/// The two panels under their headings: side by side if they fit, or else one over the other.
fn arranged(panels: [Option<Canvas>; 2], room: i32) -> Vec<Canvas> {
    const HEADING: i32 = (LINE_HEIGHT + 4) * ZOOM;
    const GAP: i32 = 2 * MARGIN * ZOOM;
    let panels: Vec<_> = ["Before", "After"]
        .into_iter()
        .zip(panels)
        .filter_map(|(name, it)| Some((name, it?)))
        .collect();
    let width: i32 = panels.iter().map(|(_, panel)| panel.bounds().width).sum();
    let row = |panels: &[(&str, Canvas)]| {
        let height = panels.iter().map(|(_, panel)| panel.bounds().height).max().unwrap_or(0);
        let mut strip = Canvas::new(WIDTH * ZOOM, HEADING + height, palette::INK);
        panels.iter().fold(0, |left, (name, panel)| {
            strip.paste(&words(name, palette::MIST), (left, 3 * ZOOM));
            strip.paste(panel, (left + MARGIN * ZOOM, HEADING));
            left + panel.bounds().width + GAP
        });
        strip
    };
    panels.chunks(if width + GAP <= room { 2 } else { 1 }).map(row).collect()
}
