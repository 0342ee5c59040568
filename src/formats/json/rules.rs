//! A rule set spelled out as a JSON object, and read back from one.

use serde::Serializer;
use serde::ser::SerializeMap;

use super::fields::Raw;
use super::refusal::{Read, malformed, parse, text};
use super::values::{Entries, Many, Text};
use crate::game::{Kind, Rules};

/// The text of a `Rules` tag, from that text or from an object of a preset and options.
pub(super) fn read(raw: Raw<'_>) -> Read<'_, String> {
    if !raw.get().starts_with('{') {
        return text(raw);
    }
    let mut words = Vec::new();
    for (Text(name), value) in parse::<Entries<_, Raw<'_>>>(raw.get())?.0 {
        let setting = match value.get() {
            "true" => "on".to_owned(),
            "false" => "off".to_owned(),
            set if set.starts_with('[') => {
                let Many::<Text<'_>, 128>(members) = parse(set)?;
                let members: Vec<_> = members.into_iter().map(|member| member.0).collect();
                if members.is_empty() { "none".to_owned() } else { members.join(",") }
            }
            _ => text(value)?,
        };
        let is_word = |word: &str| {
            (1..=256).contains(&word.len())
                && !word.contains(|c: char| c.is_whitespace() || c == '=')
        };
        if !is_word(&name) || !is_word(&setting) {
            return Err(malformed(value, "in rules, each name and each value is one word"));
        }
        match &*name {
            "preset" => words.insert(0, setting),
            _ => words.push(format!("{name}={setting}")),
        }
    }
    Ok(words.join(" "))
}

pub(crate) fn write<S: Serializer>(rules: &&Rules, serializer: S) -> Result<S::Ok, S::Error> {
    let (mut object, options) = (serializer.serialize_map(None)?, rules.options());
    object.serialize_entry("preset", rules.preset().name())?;
    for rule in rules.listed_options() {
        match rule.kind {
            Kind::Number { .. } => object.serialize_entry(rule.name, &rule.value(options))?,
            Kind::OneOf { values, get, .. } => {
                object.serialize_entry(rule.name, values[get(options)].0)?
            }
            Kind::SetOf { .. } => object.serialize_entry(rule.name, &rule.words(options))?,
        }
    }
    object.end()
}

#[cfg(feature = "cli")]
pub(crate) fn schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    use serde_json::json;

    let presets: Vec<_> = crate::game::Preset::all().map(|preset| preset.name()).collect();
    let mut properties = json!({"preset": {"enum": presets}});
    for rule in crate::game::HOUSE_RULES {
        let named = json!({"enum": rule.value_names()});
        let square = json!({"type": "string", "pattern": "^[1-9][0-9]?$"});
        properties[rule.name] = match rule.kind {
            Kind::OneOf { .. } => named,
            Kind::Number { .. } => {
                json!({"type": "string", "pattern": "^(off|0|[1-9][0-9]{0,2})$"})
            }
            Kind::SetOf { squares: false, .. } => json!({"type": "array", "items": named}),
            Kind::SetOf { .. } => json!({"type": "array", "items": {"anyOf": [named, square]}}),
        };
        properties[rule.name]["title"] = rule.topic.into();
    }
    schemars::json_schema!({"type": "object", "properties": properties, "required": ["preset"]})
}

/// Of the object as it is read. Its values are checked only as to their form.
#[cfg(all(test, feature = "cli"))]
pub(crate) fn input_schema() -> serde_json::Value {
    let names = crate::game::HOUSE_RULES.iter().map(|rule| rule.name).chain(["preset"]);
    let word = serde_json::json!({"anyOf": [{"type": "string"}, {"type": "integer"}]});
    serde_json::json!({
        "type": "object",
        "propertyNames": {"enum": names.collect::<Vec<_>>()},
        "additionalProperties": {"anyOf": [word, {"type": "boolean"}, {"type": "array", "items": word}]},
    })
}
