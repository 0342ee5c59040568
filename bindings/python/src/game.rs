//! The compiled base of `Game`: all that a program calls on each roll.

use ludo_replay::api::moment::{self, Moment};
use ludo_replay::api::{TextFormat, play};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::arguments::{Dice, Text, pairs, strings};
use crate::errors::OrRaise;
use crate::event::Event;
use crate::games::Games;
use crate::record::Record;
use crate::results::{by_letter, letter, pieces};
use crate::steps::RollSteps;
use crate::work::detached;

#[pyclass(subclass, module = "ludo_replay._native")]
pub struct LiveGame(play::LiveGame);

#[pymethods]
impl LiveGame {
    /// `Game.__init__` takes the arguments, so that a subclass may have others.
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        play::LiveGame::new(&play::Options::default()).map(Self).or_raise()
    }

    #[expect(clippy::too_many_arguments, reason = "one for each argument of `Game`")]
    fn _start(
        &mut self,
        rules: Option<Text>,
        players: Option<Vec<Text>>,
        seats: Option<Vec<Text>>,
        position: Option<Text>,
        names: &Bound<'_, PyDict>,
        id: Option<Text>,
        tags: &Bound<'_, PyDict>,
        dice_commit: Option<Text>,
        dice_seed: Option<Text>,
    ) -> PyResult<()> {
        let string = |text: Option<Text>| text.map(|text| text.0);
        let options = play::Options {
            rules: string(rules),
            players: players.map(strings),
            seats: seats.map(strings),
            position: string(position),
            names: pairs(names)?,
            id: string(id),
            tags: pairs(tags)?,
            dice_commit: string(dice_commit),
            dice_seed: string(dice_seed),
        };
        self.0 = play::LiveGame::new(&options).or_raise()?;
        Ok(())
    }

    fn _resume(&mut self, py: Python<'_>, games: Games) -> PyResult<()> {
        self.0 = detached(py, || play::LiveGame::resume(&games.only()?).or_raise())?;
        Ok(())
    }

    fn _copy_from(&mut self, other: &Self) {
        self.0 = other.0.clone();
    }

    fn _record(&self) -> Record {
        Record { input: self.0.input() }
    }

    /// The letter of the colour to roll, or `None` once the game is over.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyString>> {
        Some(letter(py, self.0.game().turn()?))
    }

    /// Every way to play a roll, such as `[4]`. A roll with no move has one, the pass.
    fn legal_events(&self, dice: Dice) -> PyResult<Vec<Event>> {
        Ok(self.0.legal_events(dice.0).or_raise()?.into_iter().map(Event).collect())
    }

    /// Plays an event or its LDN, and returns it in canonical form.
    fn play<'py>(&mut self, event: &Bound<'py, PyAny>) -> PyResult<Bound<'py, Event>> {
        let py = event.py();
        let event = match event.cast_exact::<Event>() {
            Ok(event) => event.clone(),
            Err(_) if event.is_instance_of::<PyString>() => {
                Bound::new(py, Event::new(event.extract()?)?)?
            }
            Err(_) => return Err(PyTypeError::new_err("play takes an Event, or its LDN as a str")),
        };
        let played = self.0.play(&event.get().0).or_raise()?;
        if played == event.get().0 { Ok(event) } else { Bound::new(py, Event(played)) }
    }

    /// Takes back the last event and whatever followed it. Returns that event, if there is one.
    fn undo(&mut self) -> Option<Event> {
        self.0.undo().map(Event)
    }

    /// A roll to be played a move at a time, as a user interface needs it.
    fn begin_roll(&self, dice: Dice) -> PyResult<RollSteps> {
        self.0.begin_roll(dice.0).map(RollSteps).or_raise()
    }

    /// Adds a comment to the record.
    fn comment(&mut self, text: Text) -> PyResult<()> {
        self.0.comment(&text.0).or_raise()
    }

    /// Ends the game off the board, with a declared result such as `R` or `draw` if there is one.
    #[pyo3(signature = (reason, result = None))]
    fn end(&mut self, reason: Text, result: Option<Text>) -> PyResult<()> {
        let reason = play::end_reason(&reason.0).or_raise()?;
        self.0.end(reason, result.as_ref().map(|text| text.0.as_str())).or_raise()
    }

    /// Adds the secret of the dice proof. It is refused unless it gives the commit and every die.
    fn reveal(&mut self, secret: Text) -> PyResult<()> {
        self.0.reveal(&secret.0).or_raise()
    }

    /// The rules in canonical form.
    #[getter]
    fn rules(&self) -> String {
        self.0.game().rules().to_string()
    }

    /// The letters of the colours that play, in seat order.
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> Vec<Bound<'py, PyString>> {
        self.0.game().players().map(|colour| letter(py, colour)).collect()
    }

    /// Each player's name, which may be empty.
    #[getter]
    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_letter(py, self.0.game().players().map(|colour| (colour, self.0.name(colour))))
    }

    /// How many dice make a roll.
    #[getter]
    fn dice(&self) -> usize {
        self.0.dice()
    }

    /// The events that have been played.
    #[getter]
    fn events(&self) -> Vec<Event> {
        self.0.events().iter().copied().map(Event).collect()
    }

    /// The canonical position, such as `R:yard,yard,5,h2 Y:yard,yard,yard,27 turn:Y`.
    #[getter]
    fn position(&self) -> String {
        self.0.game().position()
    }

    /// The SHA-256 of the position.
    #[getter]
    fn hash(&self) -> String {
        self.0.game().hash()
    }

    /// Each player's pieces as places: `yard`, `17`, `h2` or `goal`.
    #[getter]
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        pieces(py, self.0.game())
    }

    /// How far each piece has come, as in the fixtures: yard 0, start 1, the square behind it -1.
    #[getter]
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let players = self.0.game().players();
        by_letter(py, players.map(|colour| (colour, self.0.steps(colour))))
    }

    /// The places that the board gives so far: `R`, `R,Y,G`, or `R+Y` for a team.
    #[getter]
    fn result(&self) -> Option<String> {
        self.0.game().result()
    }

    /// Why the game ended off the board, if it did.
    #[getter]
    fn ended(&self) -> Option<String> {
        self.0.game().ended().map(|reason| reason.to_string())
    }

    /// The result that was declared at that ending.
    #[getter]
    fn declared(&self) -> Option<String> {
        self.0.declared()
    }

    /// Each player's points, if the rules have a `score`.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        self.0.game().scores().map(|scores| by_letter(py, scores)).transpose()
    }

    /// The record so far, as LDN.
    fn ldn(&self) -> String {
        self.0.ldn()
    }

    /// The record so far, as one line of JSON.
    fn json(&self) -> String {
        self.0.json()
    }

    /// The board as SVG, with the last move marked.
    fn svg(&self) -> PyResult<String> {
        self.0.svg().or_raise()
    }

    fn __str__(&self) -> PyResult<String> {
        let moment = Moment::of(&self.0.input(), &moment::Options::default()).or_raise()?;
        Ok(moment.text(TextFormat::default()).trim_end().to_owned())
    }
}
