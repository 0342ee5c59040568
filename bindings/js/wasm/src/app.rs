//! What the app and the custom element ask for: boards, replays, forms and plain words.

use std::fmt::Display;
use std::num::NonZeroUsize;

use ludo_replay::api::score::{self, ScoreKeeper, Seating};
use ludo_replay::api::{self, Error, Input, RulesOverride, compare, dice, question};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::exchange::{Result, Thrown, from_json, parsed, to_json};
use crate::queue::Queue;
use crate::reading::{Reading, Task};

/// What messages call the input.
const FILE: &str = "the record";

fn in_plain_words(error: impl Display) -> Thrown {
    Error::Argument(question::refusal(&error)).into()
}

fn one(bytes: Vec<u8>, game: Option<usize>) -> Result<Input> {
    Ok(Queue::of(bytes).games(Some(FILE))?.one(game.and_then(NonZeroUsize::new))?)
}

#[wasm_bindgen]
pub fn ask_about_move(asked: &str) -> Result {
    Ok(to_json(&question::ask(&from_json(asked)?).map_err(in_plain_words)?))
}

#[wasm_bindgen]
pub fn rule_form(rules: &str, changes: &str) -> Result {
    let changes: Vec<(String, String)> = from_json(changes)?;
    Ok(to_json(&api::rule_form::rule_form(&rules.parse()?, &changes).map_err(in_plain_words)?))
}

#[wasm_bindgen]
pub fn first_record(seating: &str) -> Result {
    score::first_record(&from_json(seating)?).map_err(in_plain_words)
}

#[wasm_bindgen]
pub struct Keeper(ScoreKeeper);

#[wasm_bindgen]
impl Keeper {
    pub fn resume(ldn: &str) -> Result<Self> {
        let keeper = ScoreKeeper::resume(ldn.as_bytes(), FILE, &Seating::default());
        keeper.map(Self).map_err(in_plain_words)
    }

    /// What the entry did, in words.
    pub fn enter(&mut self, entry: &str) -> Result {
        Ok(self.0.enter(from_json(entry)?).map_err(in_plain_words)?.text())
    }

    pub fn view(&self) -> Result {
        Ok(to_json(&self.0.score_view()?))
    }
}

#[wasm_bindgen]
pub fn replay(bytes: Vec<u8>, game: Option<usize>, options: &str) -> Result {
    Ok(to_json(&api::replay::replay(&one(bytes, game)?, &from_json(options)?)))
}

#[wasm_bindgen]
pub fn game_text(bytes: Vec<u8>, game: Option<usize>) -> Result<Option<String>> {
    Ok(one(bytes, game)?.editable_text().map(str::to_owned))
}

#[wasm_bindgen]
pub fn rules_story(bytes: Vec<u8>) -> Result {
    let games: Vec<_> = Queue::of(bytes).games(Some(FILE))?.collect();
    Ok(to_json(&api::detect::detect(&games)?.story()))
}

#[wasm_bindgen]
pub fn comparison_story(a: Vec<u8>, b: Vec<u8>, rules: Option<String>) -> Result {
    let options = compare::Options { rules: parsed(rules.as_deref())?, accept_rulings: false };
    let (a, b) = (one(a, None)?, one(b, None)?);
    Ok(to_json(&compare::Pair::new([&a, &b], &options).compare().story()))
}

struct Dice {
    rules: Option<RulesOverride>,
    tests: dice::DiceTests,
}

impl Task for Dice {
    fn add(&mut self, input: &Input, out: &mut Vec<u8>) {
        match dice::rolls(input, self.rules.as_ref()) {
            Ok(rolls) => self.tests.add(&rolls),
            Err(_) => self.tests.add_unreadable(),
        }
        // A long value keeps a batch to few games, so that progress can be shown.
        out.extend(format!("{:>256}", "null").bytes());
    }

    fn finish(&mut self) -> Option<String> {
        Some(to_json(&self.tests.story()))
    }
}

/// A null for each game, and then the story.
#[wasm_bindgen]
pub fn dice_story(rules: Option<String>) -> Result<Reading> {
    let task = Dice { rules: parsed(rules.as_deref())?, tests: dice::DiceTests::default() };
    Ok(Reading::new(None, task))
}
