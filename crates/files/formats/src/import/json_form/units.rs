//! From a file's own coordinates to pixels, with y pointing down.

use super::keys::is_shape;
use crate::geometry::{Rect, Shape, Xy};
use levelproof_source::Problem;
use levelproof_source::tree::{MAX_MAGNITUDE, Node};

/// The form of a circle's shape.
pub(super) const CIRCLE: &str = "a circle";

/// Lengths are rounded to this many parts of a pixel. An engine's 32-bit 0.16 units at 100 pixels
/// each come to 15.9999996, and tiles of that size would not meet.
const STEPS_PER_PIXEL: f64 = 256.0;

/// A file's unit of length, and the way that its y points.
#[derive(Clone, Copy)]
pub(super) struct Units {
    pixels_per_unit: f64,
    is_y_up: bool,
}

/// The items of a list of just so many numbers, which is written under the key `name`.
pub(super) fn numbers<const N: usize>(list: &Node, name: &str) -> Result<[f64; N], Problem> {
    let all = list.items().iter().map(|item| item.as_number(name));
    let all: Vec<_> = all.collect::<Result<_, _>>()?;
    all.try_into().map_err(|_| list.problem(format!("`{name}` needs {N} numbers here")))
}

impl Units {
    pub(super) fn read(root: &Node) -> Result<Self, Problem> {
        let scale = root.get("pixels_per_unit").map(|_| root.length("pixels_per_unit"));
        let pixels_per_unit = scale.transpose()?.unwrap_or(1.0);
        Ok(Self { pixels_per_unit, is_y_up: root.text("y") == Some("up") })
    }

    /// `node` is blamed if it is too long.
    fn pixels(self, length: f64, node: &Node) -> Result<f64, Problem> {
        let pixels = (length * self.pixels_per_unit * STEPS_PER_PIXEL).round() / STEPS_PER_PIXEL;
        if pixels.abs() > MAX_MAGNITUDE {
            return Err(node.problem(format!("this comes to more than {MAX_MAGNITUDE} pixels")));
        }
        Ok(pixels)
    }

    /// A distance along the file's y, as one down the map.
    pub(super) fn down(self, distance: f64) -> f64 {
        // Taking it from 0 never gives -0, which would be printed so.
        if self.is_y_up { 0.0 - distance } else { distance }
    }

    pub(super) fn point(self, [x, y]: [f64; 2], node: &Node) -> Result<Xy, Problem> {
        Ok((self.pixels(x, node)?, self.down(self.pixels(y, node)?)))
    }

    pub(super) fn size(self, list: &Node, name: &str) -> Result<Xy, Problem> {
        let [width, height] = numbers(list, name)?;
        let size = (self.pixels(width, list)?, self.pixels(height, list)?);
        if size.0.min(size.1) < 1.0 {
            let problem = list.problem(format!("`{name}` must be at least a pixel wide and high"));
            return Err(problem.help("if it is in your engine's units, set `pixels_per_unit`"));
        }
        Ok(size)
    }

    /// The box whose corner with the file's least x and y is at the pixel `corner`.
    pub(super) fn area(self, corner: Xy, (width, height): Xy) -> Rect {
        Rect::new(corner, (width, self.down(height)))
    }

    /// The one shape that a tile or object has, if it has any.
    pub(super) fn shape(self, owner: &Node) -> Result<Option<Shape>, Problem> {
        let mut given = owner.members().filter(|(key, _)| is_shape(key));
        let Some((key, node)) = given.next() else { return Ok(None) };
        if let Some((other, node)) = given.next() {
            let problem = node.problem(format!("this has both `{key}` and `{other}`"));
            return Err(problem.help("write an object for each shape"));
        }
        let length = |length: f64| match length < 0.0 {
            true => Err(node.problem(format!("the size of a `{key}` cannot be less than 0"))),
            false => self.pixels(length, node),
        };
        Ok(Some(match key {
            "box" => {
                let [x, y, width, height] = numbers(node, key)?;
                self.area(self.point([x, y], node)?, (length(width)?, length(height)?)).into()
            }
            "circle" => {
                let [x, y, radius] = numbers(node, key)?;
                let centre = Rect::new(self.point([x, y], node)?, (0.0, 0.0));
                let radius = length(radius)?;
                Shape { form: (radius > 0.0).then_some(CIRCLE), ..centre.grown(radius).into() }
            }
            "polygon" => Shape::polygon(&self.points(node, key, 3)?),
            "polyline" => Shape::polyline(&self.points(node, key, 2)?),
            _ => Rect::new(self.point(numbers(node, key)?, node)?, (0.0, 0.0)).into(),
        }))
    }

    fn points(self, list: &Node, name: &str, fewest: usize) -> Result<Vec<Xy>, Problem> {
        if list.items().len() < fewest {
            return Err(list.problem(format!("a `{name}` needs at least {fewest} points")));
        }
        list.items().iter().map(|point| self.point(numbers(point, name)?, point)).collect()
    }
}
