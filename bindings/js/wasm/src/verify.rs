//! Verdicts as data.

use ludo_replay::api::verify::{self, Verified};
use ludo_replay::api::{Error, Input};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::exchange::{Result, from_json, parsed};
use crate::reading::{Reading, Task};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    file: Option<String>,
    rules: Option<String>,
    keep_going: bool,
    digest: Option<String>,
    require_proof: bool,
    accept_rulings: bool,
    trust_nonce: bool,
}

pub struct Verifier(pub verify::Options);

impl Verifier {
    /// With the name of the file.
    pub fn new(options: &str) -> Result<(Self, Option<String>)> {
        let given: Options = from_json(options)?;
        let mut options = verify::Options::default();
        let digest = given.digest.as_deref().map(str::parse).transpose();
        options.replay.rules = parsed(given.rules.as_deref())?;
        options.replay.keep_going = given.keep_going;
        options.replay.digest = digest.map_err(|it| Error::Argument(format!("{it}")))?;
        options.replay.require_proof = given.require_proof;
        options.replay.accept_rulings = given.accept_rulings;
        options.replay.trust_nonce = given.trust_nonce;
        Ok((Self(options), given.file))
    }

    pub fn verify<'a>(&mut self, input: &'a Input) -> Verified<'a> {
        self.0.replay.find_slips = input.is_alone_in_file;
        verify::verify(input, &self.0)
    }
}

impl Task for Verifier {
    fn add(&mut self, input: &Input, out: &mut Vec<u8>) {
        serde_json::to_writer(out, &self.verify(input)).expect("memory takes any write");
    }
}

#[wasm_bindgen]
pub fn verdicts(options: &str) -> Result<Reading> {
    let (verifier, file) = Verifier::new(options)?;
    Ok(Reading::new(file, verifier))
}
