//! A plan's shapes: heading, biomes, links, rooms, locks and legend.

use super::Overlay;
use super::cards::{FAINT, RoomStatus, Sign};
use super::colors::{self, PAPER, mixed};
use super::labels::Anchor;
use super::layout::{CARD, Layout};
use super::shape::{Drawing, Point, Shape, clipped, width_of};
use crate::{Colour, palette};
use levelproof_plan::{Plan, Room, TrapCause};

const MARGIN: f32 = 30.0;
const HEADING: f32 = 52.0;
const NARROWEST: f32 = 440.0;
const LEGEND_LINE: f32 = 18.0;
const MAX_BIOMES_LISTED: usize = 14;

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

    let mut faults = vec![None; plan.links.len()];
    for trap in overlay.traps {
        let link = if let TrapCause::Closes { link, .. } = trap.cause { link } else { trap.link };
        faults[link] = Some(Sign::Trap);
    }
    let barriers = overlay.obstacles.iter().flat_map(|obstacle| obstacle.cause.links());
    barriers.for_each(|link| faults[link] = Some(Sign::Barrier));
    // Each link's rank and colour. The higher ranks are drawn over the lower.
    let mut looks = vec![(0, colors::LINK); plan.links.len()];
    let taken = overlay.route.iter().flat_map(|route| route.links()).flatten();
    taken.for_each(|&link| looks[link] = (1, colors::ROUTE));
    let faulty = (0..faults.len()).filter(|&link| faults[link].is_some());
    faulty.for_each(|link| looks[link] = (2, colors::TRAP));
    let mut order: Vec<_> = (0..looks.len()).collect();
    order.sort_by_key(|&link| looks[link].0);
    for &link in &order {
        let width = if looks[link].0 > 0 { 2.6 } else { 1.5 };
        drawing.link(&layout.links[link], plan.links[link].is_one_way, width, looks[link].1);
    }

    for (room, status) in statuses(plan, overlay).into_iter().enumerate() {
        drawing.card(plan, room, layout.rooms[room], status);
    }
    let (mut taken, anchors) = (Vec::new(), Anchor::of_each(plan, &layout.links));
    for link in order {
        drawing.label(plan, link, anchors[link], faults[link], &mut taken);
    }
    let bottom = drawing.legend(plan, overlay, top + layout.size.1 + 36.0, width);
    drawing.size = ((width + 2.0 * MARGIN).ceil(), (bottom + MARGIN * 0.7).ceil());
    Drawing { rooms: layout.rooms, links: layout.links, ..drawing }
}

fn statuses(plan: &Plan, overlay: &Overlay) -> Vec<RoomStatus> {
    let closes = plan.which_keys_close();
    let has_event = |room: &Room| room.keys.iter().any(|&key| closes[key]);
    let plain = |room| RoomStatus { has_event: has_event(room), ..RoomStatus::default() };
    let mut all: Vec<_> = plan.rooms.iter().map(plain).collect();
    let visits = overlay.route.iter().flat_map(|route| route.first_visits());
    visits.zip(1..).for_each(|(room, step)| all[room].step = Some(step));
    overlay.unreachable.iter().for_each(|&room| all[room].is_unreachable = true);
    all
}

fn ground(biome: usize) -> Colour {
    mixed(PAPER, colors::nth(biome), 0.16)
}

#[derive(Clone, Copy)]
enum Sample {
    Link(Colour, bool),
    Sign(Sign, Colour),
    Gauge,
    Faint,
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

    /// Explains the signs that this plan uses, and gives the height at which that ends.
    fn legend(&mut self, plan: &Plan, overlay: &Overlay, mut y: f32, width: f32) -> f32 {
        let (rooms, links) = (|| plan.rooms.iter(), || plan.links.iter());
        let signs = [
            (overlay.route.is_some(), Sample::Link(colors::ROUTE, false), "route, numbered"),
            (links().any(|link| link.is_one_way), Sample::Link(colors::LINK, true), "one way"),
            (
                !overlay.traps.is_empty(),
                Sample::Sign(Sign::Trap, colors::TRAP),
                "can strand the player",
            ),
            (
                overlay.obstacles.iter().any(|obstacle| !obstacle.cause.links().is_empty()),
                Sample::Sign(Sign::Barrier, colors::TRAP),
                "stops the player",
            ),
            (!overlay.unreachable.is_empty(), Sample::Faint, "never entered"),
            (
                rooms().any(|room| !room.keys.is_empty()),
                Sample::Sign(Sign::Key, palette::MIST),
                "key",
            ),
            (links().any(|link| link.is_locked()), Sample::Sign(Sign::Lock, palette::MIST), "lock"),
            (
                links().any(|link| !link.closed_by.is_empty()),
                Sample::Sign(Sign::Event, palette::MIST),
                "event that closes a link",
            ),
            (
                rooms().any(|room| room.has_checkpoint),
                Sample::Sign(Sign::Checkpoint, colors::SAFE),
                "checkpoint",
            ),
            (
                rooms().any(|room| room.has_fast_travel),
                Sample::Sign(Sign::Travel, colors::SKY),
                "fast travel",
            ),
            (rooms().any(|room| room.intensity.is_some()), Sample::Gauge, "intensity"),
        ];
        let signs = signs.into_iter().filter(|sign| sign.0).map(|(_, sample, text)| (sample, text));
        let biomes = plan.biomes.iter().enumerate().take(MAX_BIOMES_LISTED);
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
                Sample::Faint => {
                    let rim = mixed(PAPER, palette::MIST, FAINT);
                    self.rimmed((x + span / 2.0, y), (span, 12.0), 4.0, [rim, PAPER]);
                }
                Sample::Ground(biome) => {
                    let rim = mixed(PAPER, colors::nth(biome), 0.5);
                    self.rimmed((x + span / 2.0, y), (span, 12.0), 4.0, [rim, ground(biome)]);
                }
            }
            self.text(&text, (x + span + 5.0, y), palette::MIST);
            x += span + width_of(&text) + 22.0;
        }
        y
    }
}
