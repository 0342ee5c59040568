//! The answer to "Is this move allowed?", and any other refusal, in words for a player.

use serde::Serialize;

use super::prose::plain;
use super::words::{self, sentence};
use crate::diagnose::{Facts, PlayedEvent};
use crate::game::{Game, HOUSE_RULES, HouseRule, Overrides, Rules};
use crate::render::captions;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Ruling {
    verdict: Allowed,
    headline: &'static str,
    explanation: String,
    /// The rule that forbids the move.
    rule: Option<String>,
    notes: Vec<String>,
    /// Single changes to the rules, each of which would allow it.
    allowed_under: Vec<OtherRule>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum Allowed {
    Yes,
    /// The moves are a legal beginning of a roll that has more.
    SoFar,
    No,
    /// The moves could mean several things.
    Unclear,
}

#[derive(Clone, Debug, Serialize)]
struct OtherRule {
    topic: &'static str,
    meaning: String,
    /// The whole rule set with this change.
    rules: String,
}

impl Ruling {
    fn new(verdict: Allowed, headline: &'static str, explanation: String) -> Self {
        let (notes, allowed_under) = (Vec::new(), Vec::new());
        Self { verdict, headline, explanation, rule: None, notes, allowed_under }
    }

    pub fn allowed(step: &PlayedEvent) -> Self {
        let mut ruling =
            Self::new(Allowed::Yes, "Yes, that is allowed", sentence(&captions::played(step)));
        let rolls_again = step.after.turn().filter(|&next| step.before.turn() == Some(next));
        ruling.notes.extend(rolls_again.map(|player| format!("{player} rolls again.")));
        ruling
    }

    pub fn so_far() -> Self {
        let explanation = "The roll is not used up, so another move must follow.";
        Self::new(Allowed::SoFar, "Allowed so far", explanation.to_owned())
    }

    /// `excuses` has each option that would allow the move, with the rules that it gives.
    pub fn refused(fault: &Facts, excuses: &[(&HouseRule, Rules)]) -> Self {
        let Some(scene) = &fault.scene else {
            return Self::new(Allowed::Unclear, "That cannot be judged", refusal(&fault.message));
        };
        let other_rule = |(rule, rules): &(&HouseRule, Rules)| OtherRule {
            topic: rule.topic,
            meaning: words::rule(&rule.meaning(rules.options()), rules),
            rules: rules.to_string(),
        };
        Self {
            rule: fault.rule.as_deref().map(|rule| plain(&words::rule(rule, scene.game.rules()))),
            notes: fault.notes.iter().map(|note| refusal(note)).collect(),
            allowed_under: excuses.iter().map(other_rule).collect(),
            ..Self::new(Allowed::No, "No, that is not allowed", refusal(&fault.message))
        }
    }
}

/// Any reason as a sentence, with no notation and no option's name in it.
pub(crate) fn refusal(reason: &str) -> String {
    let told = plain(reason);
    let words = told.split(' ').map(|word| {
        let setting = word.trim_end_matches([',', '.', ';']).to_lowercase();
        let is_setting = setting.contains('=') && !setting.starts_with('=');
        match setting_in_words(&setting).filter(|_| is_setting) {
            Some(rule) => format!("the rule “{rule}”{}", &word[setting.len()..]),
            None => word.to_owned(),
        }
    });
    sentence(&words.collect::<Vec<_>>().join(" "))
}

/// The topic of a setting such as `teams=on`.
fn setting_in_words(setting: &str) -> Option<&'static str> {
    let (name, _) = setting.split_once('=').filter(|_| setting.parse::<Overrides>().is_ok())?;
    HOUSE_RULES.iter().find(|rule| rule.name == name).map(|rule| rule.topic)
}

/// `Red won.`, once a game is over.
pub(crate) fn ending(game: &Game) -> Option<String> {
    game.turn().is_none().then(|| words::standing(game))
}
