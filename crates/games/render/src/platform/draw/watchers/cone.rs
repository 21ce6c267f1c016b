//! The pixels that a Watcher sees, row by row.

use crate::graphics::region::{Span, cut};
use crate::platform::draw::renderer::Renderer;
use levelproof_platform::Watcher;

/// What is in sight on each row of the canvas.
pub(crate) struct Cone {
    /// In canvas pixels.
    pub(crate) eye: (f64, f64),
    pub(crate) range: f64,
    pub(crate) rows: Vec<Vec<Span>>,
}

impl Cone {
    /// The pixels whose middles lie between two distances to the right of the eye.
    fn span(&self, left: f64, right: f64) -> Span {
        let column = |across: f64| (self.eye.0 + across - 0.5).clamp(-1e8, 1e8).ceil() as i32;
        (column(left), column(right))
    }

    /// The part of a row that is within a distance of the eye.
    pub(crate) fn within(&self, y: i32, radius: f64) -> Span {
        let reach = (radius * radius - (f64::from(y) + 0.5 - self.eye.1).powi(2)).max(0.0).sqrt();
        self.span(-reach, reach)
    }

    /// The pixels of a row that are within `thickness` of some that are out of sight.
    pub(crate) fn rim(&self, y: i32, thickness: i32) -> Vec<Span> {
        let row = |y: i32| &self.rows[y.clamp(0, self.rows.len() as i32 - 1) as usize];
        let mut rim = row(y).clone();
        for here in row(y) {
            for above in row(y - thickness) {
                for below in row(y + thickness) {
                    let left = (here.0 + thickness).max(above.0).max(below.0);
                    cut(&mut rim, (left, (here.1 - thickness).min(above.1).min(below.1)));
                }
            }
        }
        rim
    }
}

impl Renderer<'_> {
    /// What a Watcher sees between two angles that are at most 180 degrees apart.
    pub(crate) fn cone(&self, watcher: &Watcher, [from, to]: [f64; 2]) -> Cone {
        let view = self.view;
        let eye = (
            view.exact(watcher.eye.0) - f64::from(view.window.x),
            view.exact(watcher.eye.1) - f64::from(view.window.y),
        );
        let mut cone = Cone { eye, range: view.exact(watcher.range), rows: Vec::new() };
        let between = view.area(1).hull(watcher.reach().grown(-watcher.range, -watcher.range));
        let between = between.common(watcher.reach());
        let walls =
            self.blueprint().walls.iter().filter(|wall| wall.overlaps(between)).map(|wall| {
                let (x, y) = watcher.eye;
                [wall.left - x, wall.right - x, wall.top - y, wall.bottom - y]
                    .map(|side| view.exact(side))
            });
        let walls: Vec<_> = walls.collect();
        let sides = [(from, 1.0), (to, -1.0)].map(|(angle, way)| {
            let (sine, cosine) = angle.to_radians().sin_cos();
            (way * cosine, way * sine)
        });
        for y in 0..view.window.height {
            // Never exactly level with the eye, which would divide by zero.
            let down = f64::from(y) + 0.500_001 - eye.1;
            let (mut left, mut right) = cone.within(y, cone.range);
            for (cosine, sine) in sides {
                let edge = cone.span(down * sine / cosine, 0.0).0;
                if cosine > 0.0 { left = left.max(edge) } else { right = right.min(edge) }
            }
            let (left, right) = (left.max(-view.zoom), right.min(view.window.width + view.zoom));
            let mut spans = Vec::from_iter((left < right).then_some((left, right)));
            for &[left, right, top, bottom] in &walls {
                if spans.is_empty() {
                    break;
                }
                // A sightline to this row is level with the wall from the share `near` of its
                // length to `far`. One that ends `x` across is `share * x` across at each, so it
                // meets the wall if `x` lies between `left / share` and `right / share` for some
                // such share. Both are extreme at an end.
                let (one, other) = (top / down, bottom / down);
                let (near, far) = (one.min(other).max(1e-9), one.max(other).min(1.0));
                if near <= far {
                    let shadow =
                        cone.span((left / near).min(left / far), (right / near).max(right / far));
                    cut(&mut spans, shadow);
                }
            }
            cone.rows.push(spans);
        }
        cone
    }
}
