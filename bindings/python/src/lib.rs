//! The compiled half of the Python package. It hands arguments to `api`, and holds no rule.
//!
//! Most results cross as the command's JSON, which the Python half gives types. What a program
//! calls for each roll or each game crosses as objects, for speed.

mod arguments;
mod columns;
mod command;
mod errors;
mod event;
mod game;
mod games;
mod judged;
mod operations;
mod record;
mod results;
mod steps;
mod streams;
mod work;

#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::{
        columns::columns,
        command::run_command,
        event::Event,
        game::LiveGame,
        judged::Judged,
        operations::{
            compare, convert, detect, dice_commit, dice_face, dice_tests, digest, fixtures,
            import_log, presets, report, rule_options, rule_set, standings, svg,
        },
        record::Record,
        steps::RollSteps,
        streams::{Records, Verdicts},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
