//! An archive's records or verdicts, a few at a time.

use std::sync::Mutex;

use ludo_replay::api::verify::{Options, verify};
use ludo_replay::api::{Input, VerifyOptions};
use pyo3::prelude::*;

use crate::arguments::{Text, rules_override};
use crate::games::Games;
use crate::judged::Judged;
use crate::record::Record;
use crate::work::detached;

/// Taking the GIL back costs little beside the work on so many games.
const VERDICTS_AT_ONCE: usize = 256;

/// The lock only lets Python own the reader: `&mut self` already keeps a second caller out.
fn unlocked(games: &mut Mutex<Games>) -> &mut Games {
    games.get_mut().expect("it is never locked")
}

#[pyclass]
pub struct Records(Mutex<Games>);

#[pymethods]
impl Records {
    #[new]
    fn new(mut games: Games, encoding: Option<Text>) -> PyResult<Self> {
        games.encoding = encoding.map(|name| name.parse()).transpose()?;
        Ok(Self(Mutex::new(games)))
    }

    /// `None` after the last.
    fn take(&mut self, py: Python<'_>) -> PyResult<Option<Record>> {
        let games = unlocked(&mut self.0);
        Ok(detached(py, || games.next().transpose())?.map(|input| Record { input }))
    }
}

#[pyclass]
pub struct Verdicts {
    games: Mutex<Games>,
    options: Options,
}

#[pymethods]
impl Verdicts {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "one for each flag of the command")]
    fn new(
        games: Games,
        rules: Option<Text>,
        keep_going: bool,
        strict: bool,
        digest: Option<Text>,
        require_proof: bool,
        accept_rulings: bool,
        trust_nonce: bool,
    ) -> PyResult<Self> {
        let mut replay = VerifyOptions::default();
        replay.rules = rules_override(rules)?;
        replay.keep_going = keep_going;
        replay.digest = digest.map(|digits| digits.parse()).transpose()?;
        replay.require_proof = require_proof;
        replay.accept_rulings = accept_rulings;
        replay.trust_nonce = trust_nonce;
        Ok(Self {
            games: Mutex::new(games),
            options: Options { replay, strict, ..Options::default() },
        })
    }

    /// The next verdict, and those that follow without a wait. It is empty after the last.
    fn take(&mut self, py: Python<'_>) -> PyResult<Vec<Judged>> {
        let (games, options) = (unlocked(&mut self.games), &mut self.options);
        let mut judge = |input: Input| {
            options.replay.find_slips = input.is_alone_in_file;
            Judged::from(verify(&input, options))
        };
        detached(py, || {
            let mut verdicts = Vec::from_iter(games.next().transpose()?.map(&mut judge));
            while verdicts.len() < VERDICTS_AT_ONCE
                && games.has_game_at_hand()
                && let Some(input) = games.next_in_file()?
            {
                verdicts.push(judge(input));
            }
            Ok(verdicts)
        })
    }
}
