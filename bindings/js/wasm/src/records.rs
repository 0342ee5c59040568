//! Each game of a stream as its JSON record.

use ludo_replay::api::Input;
use ludo_replay::api::conversion::{Format, Options, convert};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::exchange::{Result, from_json};
use crate::reading::{Reading, Task};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Records {
    positions: bool,
    accept_rulings: bool,
}

impl Task for Records {
    fn add(&mut self, input: &Input, out: &mut Vec<u8>) {
        let mut options: Options = Format::JsonLines { positions: self.positions }.into();
        options.accept_rulings = self.accept_rulings;
        // An unreadable game is a record too, which has its text and the cause.
        convert([input.clone()], options, out, |_, _| {}).expect("memory takes any write");
    }
}

#[wasm_bindgen]
pub fn records(options: &str) -> Result<Reading> {
    Ok(Reading::new(None, from_json::<Records>(options)?))
}
