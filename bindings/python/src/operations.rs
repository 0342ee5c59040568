//! The operations that give one result, as text or as JSON.

use std::ops::ControlFlow;

use ludo_replay::api::conversion::{self, Request, Target};
use ludo_replay::api::detect::Detection;
use ludo_replay::api::import::Imported;
use ludo_replay::api::standings::Tournament;
use ludo_replay::api::{self, TextFormat};
use pyo3::prelude::*;
use serde_json::json;

use crate::arguments::{Count, Text, rules_override, strings};
use crate::errors::{OrRaise, bad_argument, exception};
use crate::games::{Chunks, Games};
use crate::results::json;
use crate::work::{Watch, detached, on_own_thread};

/// A result's JSON, and its text for people.
type Described = (String, String);

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "one for each flag of the command")]
pub fn convert(
    py: Python<'_>,
    games: Games,
    to: Text,
    positions: bool,
    per_game: bool,
    legal: bool,
    tag_columns: Vec<Text>,
    bom: bool,
    accept_rulings: bool,
    keep_unreadable: bool,
) -> PyResult<String> {
    let to: Target = serde_json::from_value(to.0.into())
        .map_err(|_| bad_argument("the format is json, jsonl, csv or ldn"))?;
    let tag_columns = strings(tag_columns);
    let request = Request { to, positions, per_game, legal, tag_columns, bom, accept_rulings };
    let options = request.options().or_raise()?;
    detached(py, || {
        let mut text = Vec::new();
        let mut joiner = conversion::Joiner::new(options.clone());
        for input in games {
            let mut batch = conversion::Batch::default();
            let mut problem = batch.add(&input?, options.clone()).err();
            joiner.write(batch, &mut text, |_, late| problem = Some(late))?;
            problem.filter(|_| !keep_unreadable).map_or(Ok(()), Err).or_raise()?;
        }
        joiner.finish(&mut text)?;
        Ok(String::from_utf8(text)?)
    })
}

#[pyfunction]
pub fn import_log(py: Python<'_>, log: Chunks, rules: Text, layout: Text) -> PyResult<String> {
    let layout = api::import::read_layout(&layout.0)
        .map_err(|error| bad_argument(format!("this is no layout: {error}")))?;
    let options = api::import::Options { rules: rules.rules()?, layout, encoding: None };
    detached(py, || {
        let (mut imported, mut watch, mut heeded) = (Imported::default(), Watch::new(), Ok(()));
        let read = api::import::import_each(log, &options, |output| {
            imported.add(output);
            heeded = watch.check();
            if heeded.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        heeded?;
        imported.errors.extend(read.err());
        Ok(json(&imported))
    })
}

#[pyfunction]
pub fn detect(py: Python<'_>, games: Games) -> PyResult<Described> {
    let games: Vec<_> = detached(py, || games.collect())?;
    on_own_thread(py, move || match api::detect::detect(&games).or_raise()? {
        Detection::Fits(fits) => {
            let all: Vec<_> = fits.rule_sets().collect();
            Ok((json(&json!({"fits": all, "misfit": null})), fits.text(TextFormat::default())))
        }
        Detection::NoFit(misfit) => {
            Ok((json(&json!({"fits": [], "misfit": misfit})), misfit.text(TextFormat::default())))
        }
        Detection::Unreadable(mut games) => Err(exception(&games.swap_remove(0).1.into())),
    })
}

#[pyfunction]
pub fn compare(
    py: Python<'_>,
    a: Games,
    b: Games,
    rules: Option<Text>,
    accept_rulings: bool,
) -> PyResult<Described> {
    let options = api::compare::Options { rules: rules_override(rules)?, accept_rulings };
    let inputs = detached(py, || Ok([a.only()?, b.only()?]))?;
    on_own_thread(py, move || {
        let pair = api::compare::Pair::new(inputs.each_ref(), &options);
        let differences = pair.compare();
        Ok((json(&differences), differences.text(TextFormat::default())))
    })
}

#[pyfunction]
pub fn dice_tests(py: Python<'_>, games: Games, rules: Option<Text>) -> PyResult<Described> {
    let rules = rules_override(rules)?;
    detached(py, || {
        let mut tests = api::dice::DiceTests::default();
        let mut first_error = None;
        for input in games {
            match api::dice::rolls(&input?, rules.as_ref()) {
                Ok(rolls) => tests.add(&rolls),
                Err(error) => {
                    tests.add_unreadable();
                    first_error.get_or_insert(error);
                }
            }
        }
        first_error.filter(|_| !tests.has_readable_game()).map_or(Ok(()), Err).or_raise()?;
        let mut results = tests.results();
        let both = json!({"overall": results.next(), "players": results.collect::<Vec<_>>()});
        Ok((json(&both), tests.text(TextFormat::default())))
    })
}

#[pyfunction]
pub fn standings(
    py: Python<'_>,
    games: Games,
    points: Text,
    captures: bool,
    rules: Option<Text>,
) -> PyResult<Described> {
    let (rules, scale) = (rules_override(rules)?, points.parse()?);
    let mut tournament = Tournament::new(api::standings::Options { rules, scale, captures });
    detached(py, || {
        for input in games {
            tournament.add(&input?);
        }
        let standings = tournament.finish();
        Ok((json(&standings), standings.text(TextFormat::default())))
    })
}

#[pyfunction]
pub fn report(
    py: Python<'_>,
    games: Games,
    rules: Option<Text>,
    name: Option<Text>,
    at: Option<Count>,
    accept_rulings: bool,
    trust_nonce: bool,
) -> PyResult<String> {
    let (rules, name, at) = (rules_override(rules)?, name.map(|name| name.0), at.map(|at| at.0));
    let options =
        api::report::Options { rules, name, accept_rulings, trust_nonce, at, index: None };
    let input = detached(py, || games.only())?;
    on_own_thread(py, move || {
        let report = api::report::report(&input, &options);
        at.map_or(Ok(()), |at| report.check_has_event(at)).or_raise()?;
        Ok(report.html)
    })
}

#[pyfunction]
pub fn svg(
    py: Python<'_>,
    games: Games,
    at: Option<Count>,
    rules: Option<Text>,
) -> PyResult<String> {
    let options = api::moment::Options { rules: rules_override(rules)?, at: at.map(|at| at.0) };
    detached(py, || Ok(api::moment::Moment::of(&games.only()?, &options).or_raise()?.svg()))
}

#[pyfunction]
pub fn digest(py: Python<'_>, games: Games, accept_rulings: bool) -> PyResult<Option<String>> {
    let options = api::hash::Options { digest: true, accept_rulings, ..Default::default() };
    detached(py, || Ok(api::hash::hash(&games.only()?, &options).or_raise()?.digest))
}

#[pyfunction]
pub fn dice_commit(secret: Text) -> String {
    api::proof::commit(&secret.0)
}

#[pyfunction]
pub fn dice_face(secret: Text, seed: Text, number: Count) -> u8 {
    api::proof::die(&secret.0, &seed.0, number.0 as u64)
}

#[pyfunction]
pub fn rule_set(rules: Text) -> PyResult<Described> {
    let rules = rules.rules()?;
    let text = api::rules::rule_set_text(&rules, TextFormat::default());
    Ok((json(&api::rules::rule_set(&rules)), text))
}

#[pyfunction]
pub fn presets() -> String {
    json(&api::rules::presets())
}

#[pyfunction]
pub fn rule_options() -> String {
    json(&api::rules::options())
}

#[pyfunction]
pub fn fixtures(py: Python<'_>, rules: Option<Text>) -> PyResult<String> {
    let rules = rules.as_ref().map(Text::rules).transpose()?;
    detached(py, || Ok(api::fixtures::moves(rules)))
}
