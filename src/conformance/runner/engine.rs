//! The program under test, and putting one question to it.

use super::cause;
use super::reply::Reply;
use super::report::{Breakdown, Origin, Trial};
use crate::conformance::kit::protocol::{Answer, Question};
use crate::game::Rules;

/// The program under test.
pub(crate) trait Engine {
    fn ask(&mut self, rules: Rules, question: &Question) -> Result<Reply, Box<Breakdown>>;
}

/// A question to put, with its right answer.
pub(super) struct Task {
    pub origin: Origin,
    pub name: String,
    pub question: Question,
    pub expected: Answer,
}

impl Task {
    pub fn put_to(self, engine: &mut dyn Engine, rules: Rules) -> Result<Trial, Box<Breakdown>> {
        let Self { origin, name, question, expected } = self;
        let got = engine.ask(rules, &question)?;
        let mistakes = cause::mistakes(rules, &question, &expected, &got);
        Ok(Trial { origin, name, question, expected, got, mistakes })
    }
}
