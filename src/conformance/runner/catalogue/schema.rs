//! The JSON Schemas of the fixtures and the protocol. The options' part comes from their catalogue.

use serde_json::{Map, Value, json};

use crate::conformance::kit::protocol::value_of;
use crate::game::{Board, HOUSE_RULES, Hand, Kind, MOST_MOVES, Rules};

const DRAFT: &str = "https://json-schema.org/draft/2020-12/schema";

pub(super) fn of_fixtures() -> Value {
    let list = json!({"type": "array", "items": {"type": ["string", "integer"]}});
    let step = json!({"anyOf": [def("step"), {"type": "null"}]});
    let case = json!({
        "$ref": "#/$defs/request",
        "required": ["about", "source", "depends", "expect"],
        "properties": {
            "id": {"type": "string", "description": "Permanent."},
            "about": {"type": "string"},
            "source": {"enum": ["worked", "generated"]},
            "depends": {
                "description": "The values of each option under which the case holds.",
                "type": "object",
                "additionalProperties": {"anyOf": [list, {
                    "type": "object",
                    "required": ["with", "without"],
                    "properties": {"with": list, "without": list},
                }]},
            },
            "expect": def("answer"),
            "wrong": {"type": "array", "items": {
                "type": "object",
                "required": ["event", "code", "from", "to"],
                "properties": {
                    "event": {"type": "string"}, "code": {"type": "string"}, "from": step, "to": step,
                },
            }},
        },
    });
    json!({
        "$schema": DRAFT, "title": "Ludo move fixtures",
        "type": "array", "items": case, "$defs": definitions(),
    })
}

pub(super) fn of_protocol() -> Value {
    let text = |name: &str| json!({"required": [name], "properties": {name: {"type": "string"}}});
    let mut definitions = definitions();
    definitions["reply"] = json!({
        "type": "object",
        "required": ["id"],
        "anyOf": [def("answer"), text("skip"), text("error")],
    });
    json!({
        "$schema": DRAFT, "title": "A line of the Ludo conformance protocol",
        "anyOf": [def("request"), def("reply")], "$defs": definitions,
    })
}

fn def(name: &str) -> Value {
    json!({"$ref": format!("#/$defs/{name}")})
}

fn definitions() -> Value {
    let or_null = |name| json!({"anyOf": [def(name), {"type": "null"}]});
    let count = |most: u8| json!({"type": "integer", "minimum": 0, "maximum": most});
    let colours = json!({"type": "array", "items": def("colour"), "uniqueItems": true});
    let by_colour = |value| json!({"type": "object", "propertyNames": def("colour"), "additionalProperties": value});
    let die = json!({"type": "integer", "minimum": 1, "maximum": 6});
    let sequence = json!({"type": "array", "maxItems": MOST_MOVES, "items": {
        "type": "object",
        "required": ["from", "to"],
        "properties": {"from": def("step"), "to": def("step"), "colour": def("colour")},
    }});
    json!({
        "colour": {"enum": ["red", "green", "yellow", "blue"]},
        "step": {
            "description": "0 is the yard and 1 the own start; -1 is the square behind the start.",
            "type": "integer", "minimum": -1, "maximum": 77,
        },
        "options": options(),
        "pieces": by_colour(json!({"type": "array", "items": def("step"), "maxItems": 4})),
        "sequence": sequence,
        "state": {
            "type": "object",
            "required": ["pieces"],
            "properties": {
                "pieces": def("pieces"),
                "turn": or_null("colour"), "sixes": count(2), "last": or_null("step"),
                "tries": count(2), "captured": colours, "timeouts": by_colour(count(9)),
                "done": colours, "out": colours,
                "hand": {"type": "array", "items": die, "maxItems": Hand::LIMIT},
                "before": or_null("pieces"),
                "scores": by_colour(json!({"type": "integer", "minimum": 0})),
            },
        },
        "request": {
            "type": "object",
            "required": ["id", "rules", "options", "position", "ask", "state", "player", "roll"],
            "properties": {
                "rules": {"type": "string"}, "options": def("options"),
                "position": {"type": "string"},
                "ask": {"enum": ["roll", "start", "timeout", "resign", "reroll"]},
                "state": def("state"), "player": def("colour"),
                "roll": {"type": ["array", "null"], "items": die, "minItems": 1, "maxItems": 2},
            },
        },
        "answer": {
            "type": "object",
            "anyOf": [{"required": ["moves"]}, {"required": ["after"]}, {"required": ["illegal"]}],
            "properties": {
                "moves": {"type": "array", "items": {
                    "type": "object",
                    "required": ["from", "to", "after"],
                    "properties": {"from": def("step"), "to": def("step"), "sequence": def("sequence"), "after": def("state")},
                }},
                "after": or_null("state"),
                "illegal": {"type": "boolean"},
            },
        },
    })
}

fn options() -> Value {
    let square = json!({"type": "integer", "minimum": 1, "maximum": Board::LARGEST.track_len()});
    let properties = HOUSE_RULES.iter().map(|rule| {
        let named =
            json!({"enum": rule.value_names().into_iter().map(value_of).collect::<Value>()});
        let mut schema = match rule.kind {
            Kind::OneOf { .. } => named,
            Kind::Number { most, .. } => {
                json!({"anyOf": [named, {"type": "integer", "minimum": 0, "maximum": most}]})
            }
            Kind::SetOf { squares: false, .. } => json!({"type": "array", "items": named}),
            Kind::SetOf { .. } => json!({"type": "array", "items": {"anyOf": [named, square]}}),
        };
        schema["description"] = rule.topic.into();
        (rule.name.to_owned(), schema)
    });
    let names: Vec<_> = Rules::default().listed_options().map(|rule| rule.name).collect();
    json!({"type": "object", "required": names, "properties": properties.collect::<Map<_, _>>()})
}
