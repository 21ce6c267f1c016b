//! The keys of the JSON form. The reader and the schema both go by these lists.

use crate::map::PhysicsRole;
use levelproof_source::tree::Node;
use levelproof_source::{Problem, suggest};
use serde_json::{Map, Value, json};

pub(super) const VERSION_KEY: &str = "levelproof";
pub(super) const VERSION: u32 = 1;

pub(super) const ROLES: [(&str, PhysicsRole); 3] = [
    ("solid", PhysicsRole::Solid),
    ("one-way", PhysicsRole::OneWay),
    ("start", PhysicsRole::Start),
];

/// What a key's value is.
#[derive(Clone, Copy)]
enum Type {
    Version,
    Text,
    Word(&'static [&'static str]),
    Number,
    /// One number for each of these names.
    Numbers(&'static [&'static str]),
    Points,
    Rows,
    Cells,
    Properties,
    ListOf(&'static Record),
    /// By names that the writer chooses.
    TableOf(&'static Record),
}

/// A key's name, type and description.
type Key = (&'static str, Type, &'static str);

/// One kind of JSON object.
pub(super) struct Record {
    /// As in "a layer".
    noun: &'static str,
    keys: &'static [&'static [Key]],
    required: &'static [&'static str],
}

const POINT: Type = Type::Numbers(&["x", "y"]);
const SIZE: Type = Type::Numbers(&["width", "height"]);
const ROLE: Type = Type::Word(&[ROLES[0].0, ROLES[1].0, ROLES[2].0]);

pub(super) static FILE: Record = Record {
    noun: "the file",
    keys: &[&[
        ("$schema", Type::Text, "Where a text editor finds this schema."),
        (VERSION_KEY, Type::Version, "The version of the form."),
        ("y", Type::Word(&["down", "up"]), "The way in which y grows. The default is down."),
        ("pixels_per_unit", Type::Number, "Every length is multiplied by it. The default is 1."),
        ("levels", Type::ListOf(&LEVEL), "The levels, in order."),
    ]],
    required: &[VERSION_KEY, "levels"],
};

pub(super) static LEVEL: Record = Record {
    noun: "a level",
    keys: &[&[
        ("name", Type::Text, "A file's only level needs none."),
        ("origin", POINT, "Its corner with the least x and y. The default is [0, 0]."),
        ("size", SIZE, "Left and right of it is wall, and below it is a pit."),
        ("grid", SIZE, "The size of a cell."),
        ("layers", Type::ListOf(&LAYER), "What is in it."),
    ]],
    required: &["size", "grid", "layers"],
};

pub(super) static LAYER: Record = Record {
    noun: "a layer",
    keys: &[&[
        ("name", Type::Text, "The legend selects it with `layer:`."),
        ("role", ROLE, "The role of each tile and object that has none of its own."),
        ("offset", POINT, "It moves all that the layer holds."),
        ("rows", Type::Rows, "From the level's top left, a character to a cell. `.` is empty."),
        ("cells", Type::Cells, "Each is [column, row] or [column, row, tile], from x 0 and y 0."),
        ("tiles", Type::TableOf(&TILE), "What the characters of `rows` or names of `cells` are."),
        ("objects", Type::ListOf(&OBJECT), "What is not on the grid."),
    ]],
    required: &["name"],
};

const MEANING: &[Key] = &[
    ("class", Type::Text, "The legend selects it with `class:`."),
    ("role", ROLE, "What it is if no entry of the legend matches it."),
    ("properties", Type::Properties, "For `property:`, and for the keys of a piece."),
];

const SHAPES: &[Key] = &[
    ("box", Type::Numbers(&["x", "y", "width", "height"]), "From its least x and y."),
    ("polygon", Type::Points, "Its corners, in order."),
    ("polyline", Type::Points, "The points of an open line, in order."),
    ("circle", Type::Numbers(&["x", "y", "radius"]), "Its centre and radius."),
    ("point", POINT, "A place with no size."),
];

pub(super) fn is_shape(key: &str) -> bool {
    SHAPES.iter().any(|(name, ..)| *name == key)
}

pub(super) static TILE: Record = Record { noun: "a tile", keys: &[MEANING, SHAPES], required: &[] };

pub(super) static OBJECT: Record = Record {
    noun: "an object",
    keys: &[&[("name", Type::Text, "The legend selects it with `name:`.")], MEANING, SHAPES],
    required: &[],
};

impl Type {
    /// Whether a value has the right outline. Its numbers and items are checked as they are read.
    fn fits(self, value: &Node) -> bool {
        match self {
            Self::Version | Self::Text | Self::Number => value.as_text().is_some(),
            Self::Word(words) => value.as_text().is_some_and(|word| words.contains(&word)),
            Self::Numbers(names) => value.items().len() == names.len(),
            Self::Points | Self::Rows | Self::Cells | Self::ListOf(_) => value.is_list(),
            Self::Properties | Self::TableOf(_) => value.is_record(),
        }
    }

    fn wanted(self) -> String {
        match self {
            Self::Version | Self::Number => "a number".into(),
            Self::Text => "text".into(),
            Self::Word(words) => format!("one of \"{}\"", words.join("\", \"")),
            Self::Numbers(names) => format!("[{}]", names.join(", ")),
            Self::Points => "a list of points, as in [[0, 0], [1, 0], [1, 1]]".into(),
            Self::Rows | Self::Cells | Self::ListOf(_) => "a list, in square brackets".into(),
            Self::Properties | Self::TableOf(_) => "names and values, in braces".into(),
        }
    }

    fn schema(self) -> Value {
        let list = |items: Value| json!({"type": "array", "items": items});
        match self {
            Self::Version => json!({"enum": [VERSION]}),
            Self::Text => json!({"type": "string"}),
            Self::Word(words) => json!({"enum": words}),
            Self::Number => json!({"type": "number", "exclusiveMinimum": 0}),
            Self::Numbers(names) => json!({
                "type": "array",
                "items": {"type": "number"},
                "minItems": names.len(),
                "maxItems": names.len(),
            }),
            Self::Points => list(POINT.schema()),
            Self::Rows => list(Self::Text.schema()),
            Self::Cells => list(json!({
                "type": "array",
                "items": [{"type": "integer"}, {"type": "integer"}, {"type": ["string", "integer"]}],
                "minItems": 2,
                "maxItems": 3,
            })),
            Self::Properties => json!({"type": "object"}),
            Self::ListOf(record) => list(record.schema()),
            Self::TableOf(record) => {
                json!({"type": "object", "additionalProperties": record.schema()})
            }
        }
    }
}

impl Record {
    fn keys(&self) -> impl Iterator<Item = &Key> {
        self.keys.iter().copied().flatten()
    }

    /// Refuses a key that is unknown, repeated, missing or of the wrong type.
    pub(super) fn check(&self, node: &Node) -> Result<(), Problem> {
        if !node.is_record() {
            return Err(node.problem(format!("{} must be keys and values, in braces", self.noun)));
        }
        let mut seen = Vec::new();
        for (name, value) in node.members() {
            let Some((_, kind, _)) = self.keys().find(|(known, ..)| *known == name) else {
                let problem = value.problem(format!("unknown key `{name}` in {}", self.noun));
                return Err(problem.help(suggest(name, self.keys().map(|(known, ..)| *known))));
            };
            if seen.contains(&name) {
                return Err(value.problem(format!("`{name}` is given twice")).help("remove one"));
            }
            if !kind.fits(value) {
                return Err(value.problem(format!("`{name}` must be {}", kind.wanted())));
            }
            seen.push(name);
        }
        match self.required.iter().find(|name| !seen.contains(name)) {
            Some(name) => Err(node.problem(format!("{} needs `{name}`", self.noun))),
            None => Ok(()),
        }
    }

    fn schema(&self) -> Value {
        let described = |&(name, kind, description): &Key| {
            let mut schema = kind.schema();
            schema["description"] = description.into();
            (name.to_owned(), schema)
        };
        json!({
            "type": "object",
            "properties": self.keys().map(described).collect::<Map<_, _>>(),
            "required": self.required,
            "additionalProperties": false,
        })
    }
}

/// The JSON Schema of a whole file.
pub(crate) fn schema() -> Value {
    let mut schema = FILE.schema();
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema
}
