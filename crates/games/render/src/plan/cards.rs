//! A room's card, and the small signs on cards and links.

use super::colors::{self, PAPER, mixed};
use super::layout::CARD;
use super::shape::{Drawing, Point, Shape, clipped, width_of};
use crate::{Colour, palette};
use levelproof_plan::{Copies, Plan};

/// How much of its colours is left to a room that cannot be entered.
pub(super) const FAINT: f32 = 0.55;

#[derive(Clone, Copy)]
pub(super) enum Sign {
    Key,
    Lock,
    Checkpoint,
    Travel,
    Trap,
    /// A link that an event closes, or a key that closes one.
    Event,
    /// A link that keeps the player from some rooms.
    Barrier,
}

/// What play makes of a room.
#[derive(Clone, Copy, Default)]
pub(super) struct RoomStatus {
    /// Its number on the route.
    pub(super) step: Option<usize>,
    pub(super) is_unreachable: bool,
    pub(super) has_event: bool,
}

pub(super) fn pill_width(text: &str) -> f32 {
    width_of(text) + 23.0
}

impl Drawing {
    pub(super) fn sign(&mut self, sign: Sign, (x, y): Point, [ink, paper]: [Colour; 2]) {
        match sign {
            Sign::Key => {
                self.line([(x - 1.0, y), (x + 4.5, y), (x + 4.5, y + 2.5)], 1.4, ink);
                self.line([(x + 2.2, y), (x + 2.2, y + 2.0)], 1.2, ink);
                self.disc((x - 2.8, y), 2.9, ink);
                self.disc((x - 2.8, y), 1.2, paper);
            }
            Sign::Lock => {
                self.plate((x, y - 1.0), (6.0, 8.0), 3.0, ink);
                self.plate((x, y - 1.0), (3.4, 5.4), 1.7, paper);
                self.plate((x, y + 1.7), (8.0, 5.6), 1.0, ink);
            }
            Sign::Checkpoint => {
                self.line([(x - 2.5, y + 4.5), (x - 2.5, y - 4.5)], 1.2, ink);
                self.triangle([(x - 2.5, y - 5.0), (x + 5.0, y - 2.0), (x - 2.5, y + 1.0)], ink);
            }
            Sign::Travel => {
                for x in [x - 3.5, x + 0.5] {
                    self.line([(x, y - 3.2), (x + 3.0, y), (x, y + 3.2)], 1.4, ink);
                }
            }
            Sign::Event => {
                self.triangle([(x + 2.0, y - 5.5), (x + 0.6, y + 1.2), (x - 3.8, y + 1.2)], ink);
                self.triangle([(x - 2.0, y + 5.5), (x - 0.6, y - 1.2), (x + 3.8, y - 1.2)], ink);
            }
            Sign::Barrier => {
                self.disc((x, y), 5.0, ink);
                self.line([(x - 2.4, y), (x + 2.4, y)], 1.9, paper);
            }
            Sign::Trap => {
                self.triangle([(x, y - 5.5), (x + 5.5, y + 4.5), (x - 5.5, y + 4.5)], ink);
                self.line([(x, y - 1.8), (x, y + 0.8)], 1.3, paper);
                self.disc((x, y + 2.9), 0.8, paper);
            }
        }
    }

    /// A sign and its words, on a plate of one colour or in a rim of it.
    pub(super) fn pill(
        &mut self,
        sign: Sign,
        text: &str,
        (x, y): Point,
        colour: Colour,
        is_solid: bool,
    ) {
        let [ink, paper] = if is_solid { [PAPER, colour] } else { [colour, PAPER] };
        let left = x - pill_width(text) / 2.0;
        self.rimmed((x, y), (pill_width(text), 15.0), 7.5, [colour, paper]);
        self.sign(sign, (left + 9.5, y), [ink, paper]);
        self.text(text, (left + 17.0, y), ink);
    }

    pub(super) fn card(&mut self, plan: &Plan, index: usize, (x, y): Point, status: RoomStatus) {
        let (room, left, right) = (&plan.rooms[index], x - CARD.0 / 2.0, x + CARD.0 / 2.0);
        let faded = |ink| if status.is_unreachable { mixed(PAPER, ink, FAINT) } else { ink };
        let colour = faded(colors::of_type(room.kind.as_deref()));
        let fill = if status.is_unreachable { PAPER } else { mixed(palette::NIGHT, colour, 0.13) };
        let is_end = index == plan.start || plan.is_exit(index);
        let rim = if is_end { faded(palette::CREAM) } else { mixed(fill, colour, 0.6) };
        self.rimmed((x, y), CARD, 7.0, [rim, fill]);

        let mut edge = right - 10.0;
        let signs = [
            (room.has_checkpoint, Sign::Checkpoint, colors::SAFE),
            (room.has_fast_travel, Sign::Travel, colors::SKY),
        ];
        for (_, sign, ink) in signs.into_iter().filter(|sign| sign.0) {
            self.sign(sign, (edge, y + 3.0), [ink, fill]);
            edge -= 12.0;
        }
        self.text(
            clipped(&room.name, CARD.0 - 18.0),
            (left + 10.0, y - 10.0),
            faded(palette::CREAM),
        );
        let end = if index == plan.start { "start" } else { "exit" };
        let kind = room.kind.clone().filter(|kind| !is_end || kind != "entrance" && kind != "exit");
        let minutes = room.minutes.map(|minutes| format!("{minutes} min"));
        let facts: Vec<_> =
            is_end.then(|| end.to_owned()).into_iter().chain(kind).chain(minutes).collect();
        self.text(clipped(&facts.join(" · "), edge - left - 6.0), (left + 10.0, y + 3.0), colour);
        if let Some(intensity) = room.intensity {
            self.gauge((left + 10.0, y + 13.5), CARD.0 - 20.0, intensity as f32);
        }
        if let Some(step) = status.step.map(|step| step.to_string()) {
            let (corner, width) = ((left + 1.0, y - CARD.1 / 2.0), width_of(&step));
            self.plate(corner, ((width + 7.0).max(14.0), 14.0), 7.0, colors::ROUTE);
            self.text(step, (corner.0 - width / 2.0, corner.1), PAPER);
        }
        let keys = plan.key_names(&Copies::tally(&room.keys));
        if let Some(&key) = room.keys.first() {
            let text = clipped(&keys, 64.0);
            let at = (right + 8.0 - pill_width(&text) / 2.0, y - CARD.1 / 2.0 - 3.5);
            let sign = if status.has_event { Sign::Event } else { Sign::Key };
            self.pill(sign, &text, at, colors::nth(key), true);
        }

        let intensity = room.intensity.map(|intensity| format!("intensity {intensity}"));
        let biome = room.biome.map(|biome| plan.biomes[biome].name.clone());
        let things = room.points.iter().chain(&room.mechanics).chain(&room.elements).cloned();
        let facts = facts.into_iter().chain(intensity).chain(biome).chain(things).chain([keys]);
        let facts: Vec<_> = facts.filter(|fact| !fact.is_empty()).collect();
        let text = format!("{}\n{}", room.name, facts.join(" · "));
        self.shapes.push(Shape::Tip { centre: (x, y), size: CARD, text });
    }

    /// A bar that is full at an intensity of 10.
    pub(super) fn gauge(&mut self, (x, y): Point, width: f32, intensity: f32) {
        self.line([(x + 1.5, y), (x + width - 1.5, y)], 3.0, PAPER);
        let end = x + 1.5 + (width - 3.0) * intensity / 10.0;
        self.line([(x + 1.5, y), (end, y)], 3.0, colors::of_intensity(intensity));
    }
}
