//! The options that a case depends on.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::protocol::value_of;
use crate::game::{HOUSE_RULES, Kind, Options, Rules};

/// What a case asks of each option that matters to it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Depends(pub(crate) BTreeMap<String, Need>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Need {
    OneOf(Vec<Value>),
    Set { with: Vec<Value>, without: Vec<Value> },
}

impl Depends {
    /// For a case that is known to hold only under these very rules.
    pub(crate) fn on_all_of(rules: Rules) -> Self {
        let needs = rules.listed_options().map(|rule| {
            let with: Vec<_> = rule.words(rules.options()).iter().map(|it| value_of(it)).collect();
            let others = rule.value_names().into_iter().map(value_of);
            let need = match rule.kind {
                Kind::OneOf { .. } | Kind::Number { .. } => Need::OneOf(with),
                Kind::SetOf { .. } => {
                    Need::Set { without: others.filter(|it| !with.contains(it)).collect(), with }
                }
            };
            (rule.name.to_owned(), need)
        });
        Self(needs.collect())
    }

    pub(crate) fn are_met_by(&self, options: &Options) -> bool {
        HOUSE_RULES.iter().all(|rule| {
            let Some(need) = self.0.get(rule.name) else { return true };
            let words: Vec<_> = rule.words(options).iter().map(|word| value_of(word)).collect();
            let has = |value| words.contains(value);
            match need {
                Need::OneOf(values) => values.iter().any(has),
                Need::Set { with, without } => with.iter().all(has) && !without.iter().any(has),
            }
        })
    }
}
