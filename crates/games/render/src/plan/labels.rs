//! What is written on a link: its keys, what closes it, and what is wrong with it.

use super::cards::{Sign, pill_width};
use super::colors;
use super::shape::{Drawing, Point, Shape, clipped, middle_of};
use crate::{Colour, palette};
use levelproof_plan::{Link, Plan};

/// From the middle of one pill to that of the next.
const PITCH: f32 = 14.0;
/// No more fit between two rows of rooms.
const MAX_PILLS: usize = 3;
const WIDEST_KEYS: f32 = 96.0;
/// From the end of a pill to the middle of its sign.
const SIGN_INSET: f32 = 9.5;

/// Where a link's label belongs.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    point: Point,
    /// Whether it reaches to the left (-1) or right (1) of that, so as to leave another link
    /// between the same rooms in view, or both ways (0).
    lean: f32,
}

impl Anchor {
    /// `curves` are the links' points.
    pub(super) fn of_each(plan: &Plan, curves: &[Vec<Point>]) -> Vec<Self> {
        let centred = |points: &Vec<Point>| Self { point: middle_of(points), lean: 0.0 };
        let mut all: Vec<_> = curves.iter().map(centred).collect();
        let ends = |link: usize| {
            let Link { from, to, .. } = plan.links[link];
            (from.min(to), from.max(to))
        };
        let mut links: Vec<_> = (0..all.len()).collect();
        links.sort_by(|&a, &b| {
            ends(a).cmp(&ends(b)).then(all[a].point.0.total_cmp(&all[b].point.0))
        });
        for side_by_side in links.chunk_by(|&one, &other| ends(one) == ends(other)) {
            if let [left, .., right] = *side_by_side {
                (all[left].lean, all[right].lean) = (-1.0, 1.0);
            }
        }
        all
    }
}

struct Pill {
    sign: Sign,
    text: String,
    colour: Colour,
}

/// The middle and size of a label.
pub(super) struct Footprint {
    centre: Point,
    size: Point,
}

impl Footprint {
    fn overlaps(&self, other: &Self) -> bool {
        (self.centre.0 - other.centre.0).abs() <= (self.size.0 + other.size.0) / 2.0 + 2.0
            && (self.centre.1 - other.centre.1).abs() <= (self.size.1 + other.size.1) / 2.0
    }
}

/// A pill for each set of keys, and one for the events. No keys are given more than `width`.
fn pills(plan: &Plan, link: usize, width: f32) -> Vec<Pill> {
    let sets = plan.key_sets(link).iter().enumerate();
    let locks = sets.filter_map(|(index, set)| {
        let or = if index > 0 { "or " } else { "" };
        let spent = if set.iter().any(|it| plan.keys[it.key].is_spent) { ", spent" } else { "" };
        let text = format!("{or}{}{spent}", clipped(&plan.key_names(set), width));
        Some(Pill { sign: Sign::Lock, text, colour: colors::nth(set.first()?.key) })
    });
    let closed_by = &plan.links[link].closed_by;
    let events = closed_by.first().map(|&key| {
        let names: Vec<_> = closed_by.iter().map(|&key| plan.keys[key].name.as_str()).collect();
        let text = format!("until {}", clipped(&names.join(" or "), width));
        Pill { sign: Sign::Event, text, colour: colors::nth(key) }
    });
    locks.chain(events).collect()
}

impl Drawing {
    /// `fault` is the sign of what is wrong with the link. It keeps clear of the labels that are
    /// `taken`.
    pub(super) fn label(
        &mut self,
        plan: &Plan,
        link: usize,
        anchor: Anchor,
        fault: Option<Sign>,
        taken: &mut Vec<Footprint>,
    ) {
        let mut shown = pills(plan, link, WIDEST_KEYS);
        if shown.len() > MAX_PILLS {
            let end = plan.key_sets(link).len();
            let first = end - (shown.len() - MAX_PILLS + 1);
            let text = format!("or {} more", end - first);
            shown.splice(first..end, [Pill { sign: Sign::Lock, text, colour: palette::MIST }]);
        }
        if let Some(sign) = fault {
            if shown.is_empty() {
                let text = if matches!(sign, Sign::Trap) { "trap" } else { "one way" }.to_owned();
                shown.push(Pill { sign, text, colour: colors::TRAP });
            }
            shown[0].sign = sign;
            shown.iter_mut().for_each(|pill| pill.colour = colors::TRAP);
        }
        let Some(width) = shown.iter().map(|pill| pill_width(&pill.text)).reduce(f32::max) else {
            return;
        };
        let (x, y) = (anchor.point.0 + anchor.lean * (width / 2.0 - SIGN_INSET), anchor.point.1);
        let size = (width, PITCH * shown.len() as f32 + 1.0);
        let shifts = (0..18).flat_map(|step| [1.0, -1.0].map(|side| side * 6.0 * step as f32));
        let mut places = shifts.map(|shift| Footprint { centre: (x + shift, y), size });
        let place = places.find(|place| !taken.iter().any(|other| other.overlaps(place)));
        let Footprint { centre, size } = place.unwrap_or(Footprint { centre: (x, y), size });
        let top = centre.1 - PITCH * (shown.len() - 1) as f32 / 2.0;
        for (row, pill) in shown.iter().enumerate() {
            let at = (centre.0, top + PITCH * row as f32);
            self.pill(pill.sign, &pill.text, at, pill.colour, fault.is_some());
        }
        let in_full: Vec<_> = pills(plan, link, f32::MAX).into_iter().map(|it| it.text).collect();
        if !in_full.is_empty() {
            self.shapes.push(Shape::Tip { centre, size, text: in_full.join("\n") });
        }
        taken.push(Footprint { centre, size });
    }
}
