//! A plan's shapes: heading, biomes, links, rooms, locks and legend.

use super::Overlay;
use super::cards::{Sign, key_names, pill_width};
use super::inks::{self, PAPER, mixed};
use super::layout::{CARD, Layout};
use super::shape::{Drawing, Point, Shape, clipped, width_of};
use crate::{Colour, palette};
use levelproof_plan::Plan;

const MARGIN: f32 = 30.0;
const HEADING: f32 = 52.0;
const NARROWEST: f32 = 440.0;
const LEGEND_LINE: f32 = 18.0;
const MOST_BIOMES_LISTED: usize = 14;

pub(super) fn draw(plan: &Plan, overlay: &Overlay) -> Drawing {
    let (mut layout, mut drawing) = (Layout::of(plan), Drawing::default());
    let width = layout.size.0.max(NARROWEST);
    let top = MARGIN + if overlay.title.is_empty() { 0.0 } else { HEADING };
    let left = MARGIN + ((width - layout.size.0) / 2.0).round();
    for point in layout.rooms.iter_mut().chain(layout.links.iter_mut().flatten()) {
        *point = (point.0 + left, point.1 + top);
    }
    if !overlay.title.is_empty() {
        let text = clipped(overlay.title, width / 2.0);
        drawing.shapes.push(Shape::Text {
            text,
            at: (MARGIN, MARGIN),
            zoom: 2,
            colour: palette::CREAM,
        });
        drawing.text(clipped(&overlay.caption, width), (MARGIN, MARGIN + 21.0), palette::MIST);
    }
    for (room, &centre) in plan.rooms.iter().zip(&layout.rooms) {
        if let Some(biome) = room.biome {
            drawing.plate(centre, (CARD.0 + 16.0, CARD.1 + 20.0), 14.0, ground(biome));
        }
    }

    // Each link's rank and colour. The higher ranks are drawn over the lower.
    let mut looks = vec![(0, inks::LINK); plan.links.len()];
    let taken = overlay.route.iter().flat_map(|route| route.links()).flatten();
    taken.for_each(|&link| looks[link] = (1, inks::ROUTE));
    overlay.traps.iter().for_each(|trap| looks[trap.link] = (2, inks::TRAP));
    let mut order: Vec<_> = (0..looks.len()).collect();
    order.sort_by_key(|&link| looks[link].0);
    for &link in &order {
        let width = if looks[link].0 > 0 { 2.6 } else { 1.5 };
        drawing.link(&layout.links[link], plan.links[link].is_one_way, width, looks[link].1);
    }

    let mut steps = vec![None; plan.rooms.len()];
    let visits = overlay.route.iter().flat_map(|route| route.first_visits());
    visits.zip(1..).for_each(|(room, step)| steps[room] = Some(step));
    for (room, &centre) in layout.rooms.iter().enumerate() {
        drawing.card(plan, room, centre, steps[room]);
    }
    let mut taken = Vec::new();
    for link in order {
        drawing.label(plan, link, &layout.links[link], looks[link].1 == inks::TRAP, &mut taken);
    }
    let bottom = drawing.legend(plan, overlay, top + layout.size.1 + 36.0, width);
    drawing.size = ((width + 2.0 * MARGIN).ceil(), (bottom + MARGIN * 0.7).ceil());
    Drawing { rooms: layout.rooms, links: layout.links, ..drawing }
}

/// Where a link's label goes, if no other is in the way.
pub(super) fn middle_of(points: &[Point]) -> Point {
    let middle = points[points.len() / 2];
    // Links fan out from a room, so there is more space toward the far end.
    ((middle.0 + points[points.len() * 5 / 8].0) / 2.0, middle.1)
}

fn ground(biome: usize) -> Colour {
    mixed(PAPER, inks::nth(biome), 0.16)
}

#[derive(Clone, Copy)]
enum Sample {
    Link(Colour, bool),
    Sign(Sign, Colour),
    Gauge,
    Ground(usize),
}

impl Drawing {
    fn link(&mut self, points: &[Point], is_one_way: bool, width: f32, colour: Colour) {
        let tip = points[points.len() - 1];
        let is_clear =
            |point: &Point| !is_one_way || (point.0 - tip.0).hypot(point.1 - tip.1) > 8.0;
        let last = points.iter().rposition(is_clear).unwrap_or(0);
        if is_one_way {
            let neck = ((points[last].0 + tip.0) / 2.0, (points[last].1 + tip.1) / 2.0);
            self.line([&points[..=last], &[neck]].concat(), width, colour);
            self.arrow(points[last], tip, colour);
        } else {
            self.line(points, width, colour);
        }
    }

    /// `taken` are the middles and widths of the labels so far, which this one keeps clear of.
    fn label(
        &mut self,
        plan: &Plan,
        link: usize,
        points: &[Point],
        is_trap: bool,
        taken: &mut Vec<(Point, f32)>,
    ) {
        let lock = &plan.links[link].lock;
        let spends = lock.iter().any(|&key| plan.keys[key].is_spent);
        let keys = clipped(&key_names(plan, lock), 72.0) + if spends { ", spent" } else { "" };
        let (sign, text, colour) = match (lock.first(), is_trap) {
            (None, false) => return,
            (None, true) => (Sign::Trap, "trap".to_owned(), inks::TRAP),
            (Some(_), true) => (Sign::Trap, keys, inks::TRAP),
            (Some(&key), false) => (Sign::Lock, keys, inks::nth(key)),
        };
        let (width, middle) = (pill_width(&text), points[points.len() / 2]);
        let (x, _) = middle_of(points);
        let shifts = (0..12).flat_map(|step| [1.0, -1.0].map(|side| side * 6.0 * step as f32));
        let is_clear = |at: &Point| {
            taken.iter().all(|(other, span)| {
                (other.1 - at.1).abs() > 15.0 || (other.0 - at.0).abs() > (span + width) / 2.0 + 2.0
            })
        };
        let at = shifts.map(|shift| (x + shift, middle.1)).find(is_clear).unwrap_or(middle);
        taken.push((at, width));
        self.pill(sign, &text, at, colour, is_trap);
    }

    /// Explains the signs that this plan uses, and gives the height at which that ends.
    fn legend(&mut self, plan: &Plan, overlay: &Overlay, mut y: f32, width: f32) -> f32 {
        let (rooms, links) = (|| plan.rooms.iter(), || plan.links.iter());
        let signs = [
            (overlay.route.is_some(), Sample::Link(inks::ROUTE, false), "route, numbered"),
            (links().any(|link| link.is_one_way), Sample::Link(inks::LINK, true), "one way"),
            (
                !overlay.traps.is_empty(),
                Sample::Sign(Sign::Trap, inks::TRAP),
                "can strand the player",
            ),
            (
                rooms().any(|room| !room.keys.is_empty()),
                Sample::Sign(Sign::Key, palette::MIST),
                "key",
            ),
            (
                links().any(|link| !link.lock.is_empty()),
                Sample::Sign(Sign::Lock, palette::MIST),
                "lock",
            ),
            (
                rooms().any(|room| room.has_checkpoint),
                Sample::Sign(Sign::Checkpoint, inks::SAFE),
                "checkpoint",
            ),
            (
                rooms().any(|room| room.has_fast_travel),
                Sample::Sign(Sign::Travel, inks::SKY),
                "fast travel",
            ),
            (rooms().any(|room| room.intensity.is_some()), Sample::Gauge, "intensity"),
        ];
        let signs = signs.into_iter().filter(|sign| sign.0).map(|(_, sample, text)| (sample, text));
        let biomes = plan.biomes.iter().enumerate().take(MOST_BIOMES_LISTED);
        let mut x = MARGIN;
        for (sample, text) in
            signs.chain(biomes.map(|(index, biome)| (Sample::Ground(index), &*biome.name)))
        {
            let text = clipped(text, 140.0);
            let span = if matches!(sample, Sample::Sign(..)) { 10.0 } else { 22.0 };
            if x + span + width_of(&text) > MARGIN + width {
                (x, y) = (MARGIN, y + LEGEND_LINE);
            }
            match sample {
                Sample::Link(colour, is_one_way) => {
                    self.link(&[(x, y), (x + span, y)], is_one_way, 2.0, colour)
                }
                Sample::Sign(sign, colour) => self.sign(sign, (x + 5.0, y), [colour, PAPER]),
                Sample::Gauge => self.gauge((x, y), span, 8.0),
                Sample::Ground(biome) => {
                    let rim = mixed(PAPER, inks::nth(biome), 0.5);
                    self.rimmed((x + span / 2.0, y), (span, 12.0), 4.0, [rim, ground(biome)]);
                }
            }
            self.text(&text, (x + span + 5.0, y), palette::MIST);
            x += span + width_of(&text) + 22.0;
        }
        y
    }
}
