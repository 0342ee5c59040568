//! A game in play, and the dice proof's recipe.

use ludo_replay::api::play::{self, EventFacts, LiveGame};
use ludo_replay::api::proof;
use ludo_replay::{Event, Roll};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::exchange::{Result, from_json, to_json};
use crate::queue::Queue;

#[wasm_bindgen]
pub struct Game(LiveGame);

fn roll(dice: &str) -> Result<Roll> {
    // Anything that is no list of small numbers gets the error of a roll with no dice.
    Ok(play::roll(&serde_json::from_str::<Vec<u8>>(dice).unwrap_or_default())?)
}

fn listed(events: &[Event]) -> String {
    to_json(&events.iter().map(EventFacts::from).collect::<Vec<_>>())
}

#[wasm_bindgen]
impl Game {
    pub fn begin(options: &str) -> Result<Self> {
        Ok(Self(LiveGame::new(&from_json(options)?)?))
    }

    pub fn resume(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self(LiveGame::resume(&Queue::of(bytes).games(Some("the record"))?.one(None)?)?))
    }

    pub fn turn(&self) -> Option<char> {
        self.0.game().turn().map(|colour| colour.letter())
    }

    pub fn facts(&self) -> String {
        to_json(&self.0.facts())
    }

    pub fn events(&self) -> String {
        listed(self.0.events())
    }

    pub fn legal_events(&self, dice: &str) -> Result {
        Ok(listed(&self.0.legal_events(roll(dice)?)?))
    }

    /// The roll after these choices.
    pub fn steps(&self, dice: &str, choices: &str) -> Result {
        let mut steps = self.0.begin_roll(roll(dice)?)?;
        from_json::<Vec<usize>>(choices)?.into_iter().try_for_each(|it| steps.choose(it))?;
        Ok(to_json(&steps.facts()))
    }

    pub fn play(&mut self, event: &str) -> Result<()> {
        self.0.play(&play::event(event)?)?;
        Ok(())
    }

    pub fn last_event(&self) -> String {
        to_json(&self.0.events().last().map(EventFacts::from))
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn comment(&mut self, text: &str) -> Result<()> {
        Ok(self.0.comment(text)?)
    }

    pub fn end(&mut self, reason: &str, result: Option<String>) -> Result<()> {
        Ok(self.0.end(play::end_reason(reason)?, result.as_deref())?)
    }

    pub fn reveal(&mut self, secret: &str) -> Result<()> {
        Ok(self.0.reveal(secret)?)
    }

    pub fn ldn(&self) -> String {
        self.0.ldn()
    }

    pub fn json(&self) -> String {
        self.0.json()
    }
}

#[wasm_bindgen]
pub fn dice_commit(secret: &str) -> String {
    proof::commit(secret)
}

#[wasm_bindgen]
pub fn dice_face(secret: &str, seed: &str, number: &str) -> Result<u8> {
    Ok(proof::die(secret, seed, from_json(number)?))
}
