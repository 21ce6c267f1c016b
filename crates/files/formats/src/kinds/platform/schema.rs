//! The part of a platform file's JSON Schema that comes from the lists of pieces and moves.

use crate::legend::BOX;
use levelproof_platform::{Key, Kind, MAX_PATH_POINTS, Moves, Piece, Unit};
use serde_json::{Map, Value, json};

const MOVEMENT: &str = "MovementKeys";

pub(super) fn add_pieces_and_moves(schema: &mut Value) {
    for kind in Moves::KINDS {
        schema["definitions"][MOVEMENT]["properties"][kind.name] = of_move(kind);
    }
    let table = &mut schema["properties"]["legend"]["additionalProperties"]["anyOf"][2];
    // Any piece's key is known, since `thing` may be a list. Each piece then says what its own hold.
    for key in Piece::KINDS.iter().flat_map(|kind| kind.keys).filter(|key| key.name != BOX) {
        table["properties"][key.name] = json!({});
    }
    let of_piece = |kind: &Kind| {
        json!({
            "if": {"properties": {"thing": {"const": kind.name}}},
            "then": {"description": kind.about, "properties": of_keys(kind, true)},
        })
    };
    table["allOf"] = Piece::KINDS.iter().map(of_piece).collect();
}

fn of_move(kind: &Kind) -> Value {
    let table = json!({"type": "object", "properties": of_keys(kind, false), "additionalProperties": false});
    let mut forms = vec![json!({"type": "boolean"}), table];
    if let [only] = kind.keys {
        forms.push(of_key(only, false));
    }
    json!({"description": kind.about, "anyOf": forms})
}

fn of_keys(kind: &Kind, has_formulas: bool) -> Map<String, Value> {
    kind.keys.iter().map(|key| (key.name.to_owned(), of_key(key, has_formulas))).collect()
}

fn of_key(key: &Key, has_formulas: bool) -> Value {
    let or_formula = |plain: Value| match has_formulas && key.unit.takes_formula() {
        true => json!({"anyOf": [plain, {"type": "string", "pattern": "^="}]}),
        false => plain,
    };
    let number = or_formula(json!({"type": "number"}));
    let pair = json!({"type": "array", "items": number, "minItems": 2, "maxItems": 2});
    let plain = match (key.unit, key.unit.range()) {
        (_, Some(range)) => {
            json!({"type": "number", "minimum": range.start(), "maximum": range.end()})
        }
        (Unit::Tiles, _) => pair,
        (Unit::Path, _) => {
            json!({"type": "array", "items": pair, "minItems": 1, "maxItems": MAX_PATH_POINTS})
        }
        (Unit::Choice(words), _) => json!({"enum": words}),
        (Unit::Flag, _) => json!({"type": "boolean"}),
        (Unit::Movement, _) => json!({"allOf": [{"$ref": format!("#/definitions/{MOVEMENT}")}]}),
        _ => json!({"type": ["string", "integer"]}),
    };
    let mut schema = or_formula(plain);
    schema["description"] = format!("{}. It is {}.", key.about, key.unit.expected()).into();
    schema
}
