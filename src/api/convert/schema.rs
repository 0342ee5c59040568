//! Makes the schemas in `spec/`: of what is written from its types, and of what is read by hand.

use std::path::Path;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::VerdictJson;
use super::record_json::RecordJson;
use crate::formats::VERSION;
use crate::formats::json::{BLANK, rules};
use crate::formats::limits::EVENTS;
use crate::game::{Board, Colour, EndReason, MOST_MOVES};

const HEX: &str = "^[0-9a-f]{64}$";
const TAG_NAME: &str = "^[A-Za-z][A-Za-z0-9_-]*$";
const STANDING: &str = "[RGYB]([,=+][RGYB]){0,3}";

fn check(name: &str, schema: &Value) {
    let schema = serde_json::to_string_pretty(schema).unwrap() + "\n";
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("spec").join(name);
    if std::env::var_os("LUDO_UPDATE").is_some() {
        std::fs::write(&path, &schema).unwrap();
    }
    let is_current = std::fs::read_to_string(&path).is_ok_and(|stored| stored == schema);
    assert!(is_current, "spec/{name} is stale: run LUDO_UPDATE=1 cargo test --lib schema");
}

#[test]
fn the_stored_schemas_are_those_of_the_types() {
    check("record.schema.json", &of_type::<RecordJson<'_>>());
    check("verdict.schema.json", &of_type::<VerdictJson<'_>>());
    check("input.schema.json", &of_input());
}

fn of_type<T: JsonSchema>() -> Value {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let mut schema = generator.into_root_schema_for::<T>().to_value();
    tighten(&mut schema);
    schema
}

/// Drops the formats that only Rust knows, and says which values each field can have.
fn tighten(schema: &mut Value) {
    if let Some(list) = schema.as_array_mut() {
        list.iter_mut().for_each(tighten);
    }
    let Some(keywords) = schema.as_object_mut() else { return };
    keywords.remove("format");
    keywords.values_mut().for_each(tighten);
    let fields = keywords.get_mut("properties").and_then(Value::as_object_mut);
    for (name, field) in fields.into_iter().flatten() {
        let Some(Value::Object(values)) = values_of(name, field) else { continue };
        let field = field.as_object_mut().unwrap();
        field.retain(|keyword, _| !matches!(&**keyword, "minLength" | "maxLength"));
        field.extend(values);
    }
}

/// A name means the same wherever it stands.
fn values_of(name: &str, field: &Value) -> Option<Value> {
    let may_be = |kind: &str| {
        field["type"] == kind
            || field["type"].as_array().is_some_and(|all| all.contains(&kind.into()))
    };
    let one_of = |mut values: Vec<Value>| {
        values.extend(may_be("null").then_some(Value::Null));
        json!({"enum": values})
    };
    let colours = || Colour::ALL.map(|colour| json!(colour.letter())).to_vec();
    let place = json!({"type": "string", "pattern": place_pattern(str::to_owned)});
    Some(match name {
        "players" => json!({"propertyNames": {"enum": colours()}}),
        "pieces" if may_be("object") => json!({
            "propertyNames": {"enum": colours()},
            "additionalProperties": {"type": "array", "items": place, "maxItems": 4},
        }),
        "scores" => json!({"propertyNames": {"enum": colours()}}),
        "seats" => json!({"items": {"enum": colours()}, "uniqueItems": true}),
        "tags" => json!({"propertyNames": {"pattern": TAG_NAME}}),
        _ if !may_be("string") => return None,
        "player" | "turn" => one_of(colours()),
        "piece" => one_of(["a", "b", "c", "d"].map(Value::from).to_vec()),
        "from" | "to" => json!({"pattern": place["pattern"]}),
        "direction" => json!({"enum": ["clockwise", "counter-clockwise"]}),
        "end" | "ended" => one_of(EndReason::ALL.map(|reason| reason.name().into()).to_vec()),
        "omits" => json!({"const": "passes"}),
        "result" if may_be("null") => json!({"pattern": format!("^{STANDING}$")}),
        "result" => json!({"pattern": format!("^({STANDING}|draw|\\*)$")}),
        "declared" => json!({"pattern": format!("^({STANDING}|draw)$")}),
        "hash" if !may_be("null") => json!({"pattern": "^[0-9a-f]{8,64}$"}),
        "hash" | "dice_commit" => json!({"pattern": HEX}),
        "code" => json!({"pattern": "^[a-z]+(-[a-z]+)*$"}),
        _ => return None,
    })
}

/// Matches the places of the largest board, with its letters as `spell` gives them.
fn place_pattern(spell: fn(&str) -> String) -> String {
    let squares = Board::LARGEST.track_len();
    let (tens, units) = (squares / 10, squares % 10);
    let column = Board::LARGEST.places().filter(|place| place.is_column()).count();
    let [yard, goal, h] = ["yard", "goal", "h"].map(spell);
    format!("^({yard}|{goal}|{h}[1-{column}]|[1-9]|[1-{}][0-9]|{tens}[0-{units}])$", tens - 1)
}

/// A pattern for a word in any case.
fn any_case(word: &str) -> String {
    let both = |c: char| match c {
        'a'..='z' => format!("[{}{c}]", c.to_ascii_uppercase()),
        '?' => "\\?".to_owned(),
        _ => c.to_string(),
    };
    word.chars().map(both).collect()
}

fn word(words: &[&str]) -> Value {
    let words: Vec<_> = words.iter().copied().map(any_case).collect();
    json!({"type": "string", "pattern": format!("^({})$", words.join("|"))})
}

fn named(definition: &str) -> Value {
    json!({"$ref": format!("#/$defs/{definition}")})
}

fn array(items: Value, most: usize) -> Value {
    json!({"type": "array", "items": items, "maxItems": most})
}

/// An object with no other fields than these, of which all but the `required` may be null.
fn object(required: &[&str], mut fields: Value) -> Value {
    for (name, field) in fields.as_object_mut().unwrap() {
        if !required.contains(&&**name) && *field != true {
            *field = json!({"anyOf": [field, {"type": "null"}]});
        }
    }
    json!({"type": "object", "properties": fields, "required": required, "additionalProperties": false})
}

/// That at least one of the fields is there, and not null.
fn needs_one_of(names: &[&str]) -> Value {
    let needs =
        |name: &&str| json!({"properties": {*name: {"not": {"type": "null"}}}, "required": [name]});
    names.iter().map(needs).collect()
}

fn of_input() -> Value {
    let (colour, text, notes) = (named("Colour"), named("Text"), array(named("Note"), EVENTS));
    let mut schema = object(
        &[],
        json!({
            "ldn": {"anyOf": [
                {"type": "integer", "minimum": 1, "maximum": VERSION},
                {"type": "string", "pattern": format!("^[1-{VERSION}]$")},
            ]},
            "id": text,
            "tags": {"type": "object", "propertyNames": {"pattern": TAG_NAME}, "additionalProperties": text},
            "players": {"anyOf": [
                array(colour.clone(), 4),
                {"type": "object", "propertyNames": colour, "additionalProperties": text},
            ]},
            "rules": {"anyOf": [{"type": "string"}, rules::input_schema()]},
            "seats": {"type": "array", "items": colour, "minItems": 4, "maxItems": 4},
            "direction": word(&["clockwise", "counter-clockwise"]),
            "position": {"type": "string"},
            "opening": {
                "type": "array",
                "items": object(&["player", "die"], json!({"player": colour, "die": named("Face")})),
            },
            "dice_commit": {"type": "string", "pattern": "^[0-9A-Fa-f]{64}$"},
            "dice_seed": text,
            "preface": notes,
            "events": array(named("Event"), EVENTS),
            "text": {"type": "string"},
            "damage": object(&["code", "message"], json!({"code": {"type": "string"}, "message": text})),
            "verdict": true, "faults": true, "warnings": true, "end": true,
        }),
    );
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema".into();
    schema["title"] = "ludo-replay input".into();
    schema["description"] = "One game as it may be written by hand or by another program.".into();
    schema["anyOf"] = needs_one_of(&["events", "text", "damage"]);
    schema["$defs"] = input_definitions(&colour, &text, &notes);
    schema
}

fn input_definitions(colour: &Value, text: &Value, notes: &Value) -> Value {
    let (place, seconds, blank) = (named("Place"), named("Seconds"), json!({"const": BLANK}));
    let mut one_move = object(
        &[],
        json!({
            "player": colour,
            "piece": word(&["a", "b", "c", "d"]),
            "from": place,
            "to": place,
            "captures": array(true.into(), 12),
            "marked": {"type": "boolean"},
        }),
    );
    one_move["anyOf"] = needs_one_of(&["from", "piece"]);
    let string = json!({"type": "string"});
    let note = |name: &str, value: &Value| object(&[name], json!({name: value}));
    let ending = json!({"end": word(&EndReason::ALL.map(EndReason::name)), "time": seconds});
    json!({
        "Text": {"anyOf": [string, {"type": "integer", "minimum": 0}]},
        "Colour": word(&["r", "g", "y", "b", "red", "green", "yellow", "blue"]),
        "Face": {"enum": [1, 2, 3, 4, 5, 6, "1", "2", "3", "4", "5", "6"]},
        "Place": {"anyOf": [
            {"type": "string", "pattern": place_pattern(any_case)},
            {"type": "integer", "minimum": 1, "maximum": Board::LARGEST.track_len()},
        ]},
        "Seconds": {"anyOf": [
            {"type": "number", "minimum": 0},
            {"type": "string", "pattern": "^[0-9]{1,12}(\\.[0-9]{1,3})?$"},
        ]},
        "Move": one_move,
        "Event": object(&["player"], json!({
            "player": colour,
            "action": word(&["move", "pass", "penalty", "timeout", "resign", "reroll", BLANK]),
            "dice": array(json!({"anyOf": [named("Face"), blank]}), 2),
            "moves": {"anyOf": [array(named("Move"), MOST_MOVES), blank]},
            "auto": {"type": "boolean"},
            "time": seconds,
            "notes": notes,
            "after": true,
        })),
        "Note": {"anyOf": [
            note("comment", text),
            note("result", &string),
            note("hash", &json!({"type": "string", "pattern": "^[0-9A-Fa-f]{8,64}$"})),
            note("position", &string),
            note("reveal", text),
            object(&["end"], ending),
            note("stands", text),
            note("set", &string),
            note("omits", &word(&["passes"])),
            note("nonce", &json!({"anyOf": [
                {"type": "integer", "minimum": 0},
                {"type": "string", "pattern": "^[0-9]{1,15}$"},
            ]})),
        ]},
    })
}
