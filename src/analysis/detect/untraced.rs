//! Suspects that come from the catalogue of options, where a replay cannot tell.
//!
//! `suspects` traces the options up to `column` through a game, and names few. Any later option is
//! suspected of every fault that the catalogue says it can excuse. That is slower, but a new option
//! is searched as soon as it is in the catalogue.

use super::parts::Parts;
use crate::game::house_rules::COLUMN;
use crate::game::{Code, HOUSE_RULES, HouseRule};

/// The untraced options that can be to blame. `fault` is `None` for a failure that is not an
/// illegal event, of which the catalogue says nothing.
pub(super) fn later_options(fault: Option<Code>) -> Parts {
    let traced = 1 + HOUSE_RULES.iter().take_while(|&&rule| *rule != COLUMN).count();
    suspects_among(&HOUSE_RULES[traced..], fault)
}

/// The same among all options, for a game that could not be traced.
pub(super) fn any_option(fault: Option<Code>) -> Parts {
    suspects_among(HOUSE_RULES, fault)
}

/// An option that lists no fault, as those do that set the game up, can be behind any.
fn suspects_among(rules: &[&'static HouseRule], fault: Option<Code>) -> Parts {
    let mut parts = Parts::default();
    for rule in rules {
        let mut excused = rule.excused_faults().peekable();
        if excused.peek().is_none() || fault.is_none_or(|fault| excused.any(|code| code == fault)) {
            parts.add(rule);
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::house_rules::{HEAD_START, STACK, TRIES};

    #[test]
    fn an_untraced_option_is_suspected_unless_the_catalogue_clears_it() {
        let untraced = [&STACK, &TRIES, &HEAD_START];
        let suspects = |fault| suspects_among(&untraced, fault);
        assert_eq!(suspects(Some(Code::Blockade)), Parts::of(&[&STACK, &HEAD_START]));
        assert_eq!(suspects(Some(Code::WrongTurn)), Parts::of(&[&TRIES, &HEAD_START]));
        assert_eq!(suspects(None), Parts::of(&untraced));
    }
}
