//! Where sunlight falls, and what moves in it.

use crate::colour::{mix, scale_alpha};
use crate::geometry::{Pixel, pixels};
use crate::graphics::blend::mix_row;
use crate::graphics::noise::{HashRng, hash};
use crate::graphics::region::without;
use crate::platform::draw::renderer::{Daylight, Renderer};
use crate::platform::sprites::GLARE;
use crate::{Canvas, Colour, Rect};

/// A family of parallel rays. Each light has a broad one and a fine one.
#[derive(Clone, Copy)]
struct RayFamily {
    /// How many pixels a ray runs for each one that it leans.
    run: i32,
    /// The width of a ray, in pixels of art.
    width: f32,
    /// The brightnesses of both families add up to less than 256.
    brightness: f32,
    /// The pixels that it drifts in a tick.
    speed: f32,
}

/// The rays of a shaft from above.
const RAYS: [RayFamily; 2] = [
    RayFamily { run: 4, width: 13.0, brightness: 165.0, speed: 0.035 },
    RayFamily { run: 6, width: 4.5, brightness: 80.0, speed: -0.022 },
];
/// The rays of a low sun, which come in from the side.
const LEVEL_RAYS: [RayFamily; 2] = [
    RayFamily { run: 14, width: 7.0, brightness: 165.0, speed: 0.02 },
    RayFamily { run: 22, width: 2.5, brightness: 80.0, speed: -0.012 },
];
/// What is laid over the sunlit backdrop between rays, where the dusk shows through, and in them.
const BETWEEN_RAYS: Colour = [0x70, 0x34, 0x38, 255];
/// The evening's shadows are warm, so its light must be brighter to be told from them.
const BETWEEN_LOW_RAYS: Colour = [0xd0, 0x70, 0x40, 255];
const IN_RAYS: Colour = [0xff, 0xe6, 0x88, 255];
const RAY_OPACITY: u16 = 104;
/// There is a mote of dust for each square of this side, in pixels of art.
const DUST_SPACING: i32 = 19;
/// The pixels of art that dust drifts across and down in a tick, in a shaft and in a level band.
const SINKING: [f32; 2] = [0.0, 0.06];
const STREAMING: [f32; 2] = [-0.16, 0.01];

/// What rays lay over the backdrop.
struct RayOverlay {
    /// From between rays to the middle of one.
    colours: [Colour; 16],
    /// Of 256.
    share: u16,
}

impl RayOverlay {
    /// Where each family of rays has a brightness.
    fn colour(&self, broad: u8, fine: u8) -> Colour {
        self.colours[usize::from((broad + fine) / 16)]
    }
}

/// Smooth noise, from 0 to 1, that often rests at either.
fn ray(along: f32, family: i32) -> f32 {
    let (cell, share) = (along.floor() as i32, along - along.floor());
    let [from, to] = [cell, cell + 1].map(|cell| (hash(cell, family) % 256) as f32 / 255.0);
    ((from + (to - from) * share * share * (3.0 - 2.0 * share) - 0.3) * 1.9).clamp(0.0, 1.0)
}

impl Renderer<'_> {
    pub(crate) fn needs_relay(&self, light: usize) -> bool {
        self.blueprint().relays.iter().any(|relay| relay.lights.contains(&light))
    }

    /// A still picture shows a pulsing light on, since it is sure to come on.
    pub(crate) fn shines(&self, light: usize) -> bool {
        self.level.is_on(light, self.state()) || self.is_still && !self.needs_relay(light)
    }

    /// The lights, on or off, within so many pixels of art of the canvas.
    pub(crate) fn lights_near(&self, margin: i32) -> impl Iterator<Item = (usize, Rect)> {
        let near = self.view.area(margin + 1);
        let lights = self.blueprint().lights.iter().enumerate();
        lights
            .filter(move |(_, light)| light.area.overlaps(near) && !self.is_unlit)
            .map(|(index, light)| (index, self.view.rect(light.area)))
    }

    pub(crate) fn daylight(&self) -> Daylight {
        let shining = self.lights_near(0).filter(|&(light, _)| self.shines(light));
        let boxes: Vec<_> = shining.map(|(_, area)| area).collect();
        let shadow = without(self.view.bounds(), &boxes);
        Daylight { lit: without(self.view.bounds(), &shadow), shadow }
    }

    pub(crate) fn draw_rays(&self, canvas: &mut Canvas, daylight: &Daylight) {
        // Under a low sun, a light that is wider than it is tall has come in from the side.
        let is_band = |&(light, area): &(usize, Rect)| {
            self.has_low_sun() && area.width > area.height && self.shines(light)
        };
        let bands: Vec<_> = self.lights_near(0).filter(is_band).map(|(_, area)| area).collect();
        let shafts: Vec<_> = daylight.lit.iter().flat_map(|&area| without(area, &bands)).collect();
        let bands = without(self.view.bounds(), &without(self.view.bounds(), &bands));

        let between = if self.has_low_sun() { BETWEEN_LOW_RAYS } else { BETWEEN_RAYS };
        let overlay = RayOverlay {
            colours: std::array::from_fn(|step| mix(between, IN_RAYS, step as u8 * 17)),
            // It thins for an eclipse to show through.
            share: (f32::from(RAY_OPACITY) * (1.0 - 0.7 * self.eclipse_onset())) as u16,
        };
        self.draw_steep_rays(canvas, &shafts, &overlay);
        bands.iter().for_each(|&band| self.draw_level_rays(canvas, band, &overlay));
        if !self.options.reduced_motion {
            self.draw_dust(canvas, &shafts, SINKING);
            self.draw_dust(canvas, &bands, STREAMING);
        }
    }

    fn draw_level_rays(&self, canvas: &mut Canvas, band: Rect, overlay: &RayOverlay) {
        let art = |(x, y): Pixel| {
            let (x, y) = self.view.on_map((x, y));
            (x.div_euclid(self.view.zoom), y.div_euclid(self.view.zoom))
        };
        let ((left, top), (right, bottom)) =
            (art((band.x, band.y)), art((band.right(), band.bottom())));
        // For each family: how bright each of its lines is, and which line crosses each column at
        // the band's top.
        let [broad, fine] = [0, 1].map(|family| {
            let RayFamily { run: columns, width, brightness, speed } = LEVEL_RAYS[family];
            let lean = |x: i32| x.div_euclid(columns);
            let level = |line: i32| {
                let along = (line as f32 + self.ambient_time() * speed) / width;
                (ray(along, family as i32) * brightness) as u8
            };
            let levels: Vec<_> = (top + lean(left)..=bottom + lean(right)).map(level).collect();
            let first = |x: i32| (lean(art((x, 0)).0) - lean(left)) as usize;
            (levels, (band.x..band.right()).map(first).collect::<Vec<_>>())
        });
        let (mut line, mut last) = (Vec::new(), None);
        for y in band.y..band.bottom() {
            let down = (art((0, y)).1 - top) as usize;
            if last.replace(down) != Some(down) {
                let colour = |(one, other): (&usize, &usize)| {
                    overlay.colour(broad.0[one + down], fine.0[other + down])
                };
                line.clear();
                line.extend(broad.1.iter().zip(&fine.1).map(colour));
            }
            mix_row(canvas.row_of(band, y), &line, overlay.share);
        }
    }

    fn draw_steep_rays(&self, canvas: &mut Canvas, shafts: &[Rect], overlay: &RayOverlay) {
        let (zoom, window) = (self.view.zoom, self.view.window);
        let lean = |y: i32, rows: i32| (window.y + y).div_euclid(rows * zoom) * zoom;
        let profiles = [0, 1].map(|family| {
            let RayFamily { run: rows, width, brightness, speed } = RAYS[family];
            let first = window.x + lean(0, rows);
            let level = |x: i32| {
                let along =
                    ((first + x).div_euclid(zoom) as f32 + self.ambient_time() * speed) / width;
                (ray(along, family as i32) * brightness) as u8
            };
            (0..window.width + window.height / rows + zoom).map(level).collect::<Vec<_>>()
        });
        let mut line = Vec::new();
        for &area in shafts {
            let mut last = None;
            for y in area.y..area.bottom() {
                let starts = RAYS.map(|RayFamily { run: rows, .. }| {
                    (area.x + lean(y, rows) - lean(0, rows)) as usize
                });
                if last.replace(starts) != Some(starts) {
                    let levels = profiles[0][starts[0]..].iter().zip(&profiles[1][starts[1]..]);
                    let colour = |(&broad, &fine): (&u8, &u8)| overlay.colour(broad, fine);
                    line.clear();
                    line.extend(levels.take(area.width as usize).map(colour));
                }
                mix_row(canvas.row_of(area, y), &line, overlay.share);
            }
        }
    }

    /// Dust hangs everywhere, and shows only where light catches it.
    fn draw_dust(&self, canvas: &mut Canvas, areas: &[Rect], wind: [f32; 2]) {
        let (zoom, time) = (self.view.zoom, self.ambient_time());
        let spacing = DUST_SPACING * zoom;
        let [blown, sunk] = wind.map(|speed| (time * speed * zoom as f32) as i32);
        let (left, top) = self.view.on_map((-blown, -sunk));
        let Rect { width, height, .. } = self.view.window;
        let (first, last) = ((left, top), (left + width, top + height));
        let square = |(x, y): (i32, i32)| (x.div_euclid(spacing), y.div_euclid(spacing));
        for (column, row) in pixels(Rect::spanning(square(first), square(last)).inset(-1, -1)) {
            let mut rng = HashRng::new(column, row);
            let mut wander = || {
                let sway = (time * rng.between(0.004, 0.016) + rng.between(0.0, 7.0)).sin();
                (spacing as f32 * (rng.between(0.0, 1.0) + sway * 0.45)) as i32
            };
            let (x, y) = (column * spacing + wander() - left, row * spacing + wander() - top);
            let twinkle = (time * rng.between(0.01, 0.05) + rng.between(0.0, 7.0)).sin();
            let size = if rng.between(0.0, 1.0) < 0.55 { zoom } else { 1 };
            for &area in areas {
                let mote = Rect::new(x, y, size, size).within(area);
                canvas.blend_rect(mote, scale_alpha(GLARE, 0.5 + twinkle * 0.5));
            }
        }
    }
}
