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

/// The error names the option that is wrong.
#[cfg(feature = "core")]
pub fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> Result<T> {
    let mut reader = serde_json::Deserializer::from_str(json);
    serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        // The place in the JSON would mean nothing to the caller, who passed an object.
        let message = error.inner().to_string();
        let reason = message.rsplit_once(" at line ").map_or(&*message, |parts| parts.0);
        let path = error.path().to_string();
        Error::Argument(if path == "." { reason.to_owned() } else { format!("`{path}`: {reason}") })
            .into()
    })
}

pub fn parsed<T: FromStr<Err: Into<Error>>>(text: Option<&str>) -> Result<Option<T>> {
    Ok(text.map(str::parse).transpose()?)
}
