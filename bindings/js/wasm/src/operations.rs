//! The operations that take whole inputs and give one result.

use std::num::NonZeroUsize;

use ludo_replay::Rules;
use ludo_replay::api::conversion::{self, Request};
use ludo_replay::api::moment::{self, Moment};
use ludo_replay::api::{self, Error, Input, Inputs, RulesOverride, compare, dice, import, rules};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::exchange::{Result, from_json, parsed, to_json};
use crate::queue::Queue;

/// The options that several operations share. The TypeScript checks which go with which.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    file: Option<String>,
    rules: Option<String>,
    game: Option<NonZeroUsize>,
    at: Option<usize>,
    digest: bool,
    accept_rulings: bool,
    trust_nonce: bool,
}

impl Options {
    fn rules(&self) -> Result<Option<RulesOverride>> {
        parsed(self.rules.as_deref())
    }

    fn games(&self, bytes: Vec<u8>) -> Result<Inputs<'static>> {
        Queue::of(bytes).games(self.file.as_deref())
    }

    fn one(&self, bytes: Vec<u8>) -> Result<Input> {
        Ok(self.games(bytes)?.one(self.game)?)
    }
}

#[wasm_bindgen]
pub fn convert(bytes: Vec<u8>, request: &str, keeps_unreadable: bool) -> Result {
    let options = from_json::<Request>(request)?.options()?;
    let (mut text, mut problem) = (Vec::new(), None);
    let games = Queue::of(bytes).games(None)?;
    conversion::convert(games, options, &mut text, |_, error| _ = problem.get_or_insert(error))
        .expect("memory takes any write");
    match problem {
        Some(problem) if !keeps_unreadable => Err(problem.into()),
        _ => Ok(String::from_utf8(text).expect("every format is UTF-8")),
    }
}

#[wasm_bindgen]
pub fn import_log(bytes: &[u8], options: &str) -> Result {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Given {
        rules: String,
        #[serde(default)]
        layout: import::Layout,
    }
    let Given { rules, layout } = from_json(options)?;
    Ok(to_json(&import::import(
        bytes,
        &import::Options { rules: rules.parse()?, layout, encoding: None },
    )))
}

#[wasm_bindgen]
pub fn detect(bytes: Vec<u8>) -> Result {
    let games: Vec<_> = Queue::of(bytes).games(None)?.collect();
    match api::detect::detect(&games)? {
        api::detect::Detection::Fits(fits) => Ok(to_json(&fits.rule_sets().collect::<Vec<_>>())),
        api::detect::Detection::NoFit(misfit) => Ok(to_json(&[misfit])),
        api::detect::Detection::Unreadable(mut games) => {
            Err(Error::from(games.swap_remove(0).1).into())
        }
    }
}

#[wasm_bindgen]
pub fn compare(a: Vec<u8>, b: Vec<u8>, options: &str) -> Result {
    let given: Options = from_json(options)?;
    let options = compare::Options { rules: given.rules()?, accept_rulings: given.accept_rulings };
    let read = |bytes, file| Result::Ok(Queue::of(bytes).games(Some(file))?.one(None)?);
    let (a, b) = (read(a, "a")?, read(b, "b")?);
    Ok(to_json(&compare::Pair::new([&a, &b], &options).compare()))
}

#[wasm_bindgen]
pub fn dice_tests(bytes: Vec<u8>, options: &str) -> Result {
    let given: Options = from_json(options)?;
    let (rules, mut tests, mut problem) = (given.rules()?, dice::DiceTests::default(), None);
    for input in given.games(bytes)? {
        match dice::rolls(&input, rules.as_ref()) {
            Ok(rolls) => tests.add(&rolls),
            Err(error) => {
                tests.add_unreadable();
                problem.get_or_insert(error);
            }
        }
    }
    match problem {
        Some(problem) if !tests.has_readable_game() => Err(problem.into()),
        _ => Ok(to_json(&tests.results().collect::<Vec<_>>())),
    }
}

#[wasm_bindgen]
pub fn hash(bytes: Vec<u8>, options: &str) -> Result {
    let given: Options = from_json(options)?;
    let Options { at, digest, accept_rulings, .. } = given;
    let options = api::hash::Options { rules: given.rules()?, at, digest, accept_rulings };
    Ok(to_json(&api::hash::hash(&given.one(bytes)?, &options)?))
}

#[wasm_bindgen]
pub fn svg(bytes: Vec<u8>, options: &str) -> Result {
    let given: Options = from_json(options)?;
    let options = moment::Options { rules: given.rules()?, at: given.at };
    Ok(Moment::of(&given.one(bytes)?, &options)?.svg())
}

#[wasm_bindgen]
pub fn report(bytes: Vec<u8>, options: &str) -> Result {
    let given: Options = from_json(options)?;
    let options = api::report::Options {
        rules: given.rules()?,
        name: given.file.clone(),
        accept_rulings: given.accept_rulings,
        trust_nonce: given.trust_nonce,
        at: given.at,
        ..Default::default()
    };
    Ok(api::report::report(&given.one(bytes)?, &options).html)
}

#[wasm_bindgen]
pub fn presets() -> String {
    to_json(&rules::presets())
}

#[wasm_bindgen]
pub fn rule_options() -> String {
    to_json(&rules::options())
}

#[wasm_bindgen]
pub fn describe_rules(text: &str) -> Result {
    Ok(to_json(&rules::rule_set(&text.parse::<Rules>()?)))
}
