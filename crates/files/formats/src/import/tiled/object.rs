//! Objects as they are written, in a map, a template or a tile's collision shapes.

use super::class_of;
use super::gid::Gid;
use super::library::Library;
use crate::geometry::{Rect, Shape, Xy};
use crate::import::properties::{self, Values};
use levelproof_source::Problem;
use levelproof_source::tree::{Node, parse_number};
use std::path::PathBuf;

/// The shape of an object that is not a rectangle.
#[derive(Clone)]
enum ObjectShape {
    /// Something that fills its width and height, as in "an ellipse".
    Round(&'static str),
    Point,
    Text,
    Drawn(Shape),
}

/// What an object says, over what its template does.
#[derive(Clone, Default)]
pub(super) struct ObjectKeys {
    pub(super) name: Option<String>,
    pub(super) class: Option<String>,
    pub(super) properties: Values,
    /// The names of those that have members.
    structures: Vec<String>,
    pub(super) gid: Option<Gid>,
    /// If `gid` is a template's: the first number and the file of that template's own tileset.
    pub(super) tileset: Option<(u32, PathBuf)>,
    pub(super) width: Option<f64>,
    pub(super) height: Option<f64>,
    rotation: Option<f64>,
    form: Option<ObjectShape>,
    pub(super) is_hidden: bool,
}

impl ObjectKeys {
    pub(super) fn read(node: &Node, library: &Library) -> Result<Self, Problem> {
        let template = node.get("template").map(|name| library.template(name)).transpose()?;
        let size = template.as_ref().map_or(0, |keys| properties::size(&keys.properties));
        library.loader.details.spend(size, node)?;
        template.map_or_else(Self::default, |keys| (*keys).clone()).overridden(node, library)
    }

    pub(super) fn overridden(mut self, node: &Node, library: &Library) -> Result<Self, Problem> {
        let gid = node.count("gid")?.map(Gid);
        let structures =
            properties::each_property(node).filter(|(_, it)| it.text("type") == Some("class"));
        let structures: Vec<_> = structures.map(|(name, _)| name.to_owned()).collect();
        remove_members(&mut self.properties, &structures);
        self.properties.extend(library.properties(node)?);
        self.structures.extend(structures);
        Ok(Self {
            name: node.text("name").map(str::to_owned).or(self.name),
            class: class_of(node).or(self.class),
            properties: self.properties,
            structures: self.structures,
            gid: gid.or(self.gid).filter(|gid| gid.number() > 0),
            tileset: self.tileset.filter(|_| gid.is_none()),
            width: node.number("width")?.or(self.width),
            height: node.number("height")?.or(self.height),
            rotation: node.number("rotation")?.or(self.rotation),
            form: form_of(node)?.or(self.form),
            is_hidden: node.get("visible").map_or(self.is_hidden, |_| !node.flag("visible")),
        })
    }

    /// Its properties, over those of its tile.
    pub(super) fn properties_over(&self, mut inherited: Values) -> Values {
        remove_members(&mut inherited, &self.structures);
        inherited.extend(self.properties.clone());
        inherited
    }

    pub(super) fn rotation(&self) -> f64 {
        self.rotation.unwrap_or(0.0)
    }

    pub(super) fn is_text(&self) -> bool {
        matches!(self.form, Some(ObjectShape::Text))
    }

    /// Its shape before it is turned, unless it shows a tile.
    pub(super) fn outline(&self) -> Shape {
        let area = Rect::new((0.0, 0.0), (self.width.unwrap_or(0.0), self.height.unwrap_or(0.0)));
        match &self.form {
            None | Some(ObjectShape::Text) => area.into(),
            Some(ObjectShape::Round(form)) => Shape { form: Some(form), ..area.into() },
            Some(ObjectShape::Point) => Rect::default().into(),
            Some(ObjectShape::Drawn(shape)) => shape.clone(),
        }
    }
}

/// A property that has members replaces an inherited one whole.
fn remove_members(inherited: &mut Values, structures: &[String]) {
    for outer in structures {
        // `/` is the character after `.`.
        let members = format!("{outer}.")..format!("{outer}/");
        inherited.extract_if(members, |_, _| true).for_each(drop);
    }
}

fn form_of(node: &Node) -> Result<Option<ObjectShape>, Problem> {
    if let Some(line) = node.get("polygon") {
        return Ok(Some(ObjectShape::Drawn(Shape::polygon(&points(line)?))));
    }
    if let Some(line) = node.get("polyline") {
        return Ok(Some(ObjectShape::Drawn(Shape::polyline(&points(line)?))));
    }
    let forms = [
        ("ellipse", ObjectShape::Round("an ellipse")),
        ("capsule", ObjectShape::Round("a capsule")),
        ("point", ObjectShape::Point),
        ("text", ObjectShape::Text),
    ];
    Ok(forms.into_iter().find_map(|(key, form)| node.flag(key).then_some(form)))
}

fn points(line: &Node) -> Result<Vec<Xy>, Problem> {
    let pair = |text: &str| {
        let pair = text.split_once(',').and_then(|(x, y)| parse_number(x).zip(parse_number(y)));
        pair.ok_or_else(|| line.problem("`points` must be pairs of numbers, as in `0,0 16,8`"))
    };
    let written = line.text("points").unwrap_or_default().split_whitespace().map(pair);
    written.chain(line.items().iter().map(|point| point.point("x", "y"))).collect()
}
