//! How values cross to and from JavaScript.

use std::str::FromStr;

use ludo_replay::api::Error;
use serde::Serialize;
use wasm_bindgen::JsValue;

/// It is thrown as its JSON.
pub struct Thrown(Error);

pub type Result<T = String> = std::result::Result<T, Thrown>;

impl<E: Into<Error>> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        to_json(&error).into()
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results hold only what JSON can")
}

#[cfg(feature = "core")]
pub fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| bad_value(json, &error).into())
}

/// The caller passed an object, so the error's place in the JSON is given as the name before it.
#[cfg(feature = "core")]
fn bad_value(json: &str, error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let reason = message.rsplit_once(" at line ").map_or(&*message, |parts| parts.0);
    let before = json.get(..error.column()).unwrap_or_default();
    let name = before.rsplit_once("\":").and_then(|parts| parts.0.rsplit('"').next());
    Error::Argument(match name {
        Some(name) if !reason.contains(" field `") => format!("`{name}`: {reason}"),
        _ => reason.to_owned(),
    })
}

pub fn parsed<T: FromStr<Err: Into<Error>>>(text: Option<&str>) -> Result<Option<T>> {
    Ok(text.map(str::parse).transpose()?)
}
