//! One thing of a level's art, alone on a clear canvas.

use super::{ArtPainter, ArtView, Transform};
use crate::geometry::pixels;
use crate::{Canvas, Rect};
use levelproof_formats::art::{Bounds, Role};

/// The smallest box that holds all that can be seen of a picture.
fn opaque_part(canvas: &Canvas) -> Option<Rect> {
    const MAX_CLEAR_ALPHA: u8 = 32;
    let mut seen = pixels(canvas.bounds())
        .filter(|&(x, y)| canvas.pixel(x, y)[3] > MAX_CLEAR_ALPHA)
        .peekable();
    seen.peek().is_some().then(|| Rect::around(seen))
}

impl ArtPainter {
    /// The box around the placements of some roles.
    fn bounds_of(&self, shows: impl Fn(Role) -> bool) -> Option<Bounds> {
        let own = self.art.placements.iter().filter(|placement| shows(placement.role));
        own.map(|it| self.art.sprite_of(it).bounds(it.at)).reduce(Bounds::hull)
    }

    fn draw_alone(&self, cell: i32, window: Rect, shows: impl Fn(Role) -> bool) -> Canvas {
        let art_view = ArtView { cell, window, milliseconds: None, detail: 1 };
        // Drawing needs an opaque canvas. What differs between black and white shows through.
        let [mut dark, light] = [0, 255].map(|grey| {
            let mut canvas = Canvas::new(window.width, window.height, [grey, grey, grey, 255]);
            let all = 0..self.art.placements.len();
            self.draw(&mut canvas, art_view, all, |role| shows(role).then(Transform::default));
            canvas
        });
        for (pixel, light) in dark.pixels.iter_mut().zip(light.pixels) {
            let alpha = 255 - light[0].saturating_sub(pixel[0]);
            *pixel = pixel.map(|it| (u16::from(it) * 255 / u16::from(alpha.max(1))).min(255) as u8);
            pixel[3] = alpha;
        }
        dark
    }

    /// The player, with their feet in the middle of a row. Also gives how many rows lie below that.
    pub(crate) fn portrait(
        &self,
        cell: i32,
        shows: impl Fn(Role) -> bool,
    ) -> Option<(Canvas, i32)> {
        const MAX_REACH: f32 = 256.0;
        let Bounds { left, top, right, bottom } = self.bounds_of(&shows)?;
        let [side, above, below] = [right.max(-left), -top, bottom]
            .map(|far| (far * cell as f32 / self.art.cell[1]).clamp(0.0, MAX_REACH).ceil() as i32);
        let window = Rect::new(-side, -above, 2 * side, above + below);
        Some((self.draw_alone(cell, window, shows), below))
    }

    /// What has a role, less its clear margins, as large as fits in a square.
    pub(crate) fn icon(&self, role: Role, side: i32) -> Option<Canvas> {
        /// The side at which the margins are measured, unless the art is smaller.
        const DRAFT: f32 = 128.0;
        let (own, shows) = (self.art.cell, |other| other == role);
        let draw = |bounds: Bounds, room: f32, most: f32| {
            let fit = room / (bounds.right - bounds.left).max(bounds.bottom - bounds.top);
            let scale = if fit < 1.0 { fit } else { fit.floor().min(most) };
            let cell = (own[1] * scale).floor().max(1.0);
            let pixel = |length: f32, axis: usize| (length * cell / own[axis]).round() as i32;
            let (x, y) = (pixel(bounds.left, 0), pixel(bounds.top, 1));
            let [width, height] = [pixel(bounds.right, 0) - x, pixel(bounds.bottom, 1) - y]
                .map(|length| length.clamp(1, room as i32));
            let window = Rect::new(x, y, width, height);
            let art_view = ArtView { cell: cell as i32, window, milliseconds: None, detail: 1 };
            (self.draw_alone(art_view.cell, window, shows), art_view)
        };
        let (draft, ArtView { cell, window, .. }) = draw(self.bounds_of(shows)?, DRAFT, 1.0);
        let part = opaque_part(&draft)?;
        let length = |pixels: i32, axis: usize| pixels as f32 * own[axis] / cell as f32;
        let seen = Bounds {
            left: length(window.x + part.x, 0),
            top: length(window.y + part.y, 1),
            right: length(window.x + part.right(), 0),
            bottom: length(window.y + part.bottom(), 1),
        };
        Some(draw(seen, side as f32, 4.0).0)
    }
}
