//! A rule set as a form in plain words, which may hold a clash while it is being changed.

use serde::Serialize;

use super::error::{Error, Result};
use crate::game::{HOUSE_RULES, HouseRule, Kind, Options, Rules};
use crate::sorting::SortOn;
use crate::text::{capitalised, listed, quoted};

#[derive(Clone, Debug, Serialize)]
pub struct RuleForm {
    /// In canonical form. `None` while options clash.
    pub rules: Option<String>,
    pub preset: &'static str,
    pub clash: Option<String>,
    /// In the order of the page of rules.
    pub fields: Vec<RuleField>,
}

#[derive(Clone, Debug, Serialize)]
pub struct RuleField {
    pub option: &'static str,
    pub section: &'static str,
    pub topic: &'static str,
    pub meaning: String,
    /// `one`, `several` or `number`. A number is `off` or any from 0.
    pub kind: &'static str,
    /// Whether numbers of squares may be chosen too.
    pub takes_squares: bool,
    /// Each value with its words.
    pub choices: Vec<(&'static str, String)>,
    pub chosen: Vec<String>,
    /// Whether what it is about can come up.
    pub applies: bool,
    pub differs_from_preset: bool,
    pub clashes: bool,
}

/// `changes` are pairs of an option and its value, applied in order.
pub fn rule_form(base: &Rules, changes: &[(String, String)]) -> Result<RuleForm> {
    let mut options = *base.options();
    for (name, value) in changes {
        let rule = HOUSE_RULES.iter().find(|rule| rule.name == name);
        let rule = rule.ok_or_else(|| Error::Argument(format!("{} is no option", quoted(name))))?;
        rule.read(&mut options, value).map_err(Error::Argument)?;
    }
    let rules = Rules::new(base.preset(), options);
    let clashing = rules.as_ref().err().map(|error| error.options()).unwrap_or_default();
    let mut ordered = HOUSE_RULES.to_vec();
    ordered.sort_on(|rule| (rule.section.0 as u8, rule.section.1));
    let field = |rule: &HouseRule| RuleField {
        differs_from_preset: rule.differs(&options, base.preset().options()),
        clashes: clashing.iter().any(|other| other.name == rule.name),
        ..RuleField::of(rule, &options)
    };
    let topics = listed(clashing.iter().map(|rule| format!("“{}”", rule.topic)), "and");
    Ok(RuleForm {
        rules: rules.as_ref().ok().map(Rules::to_string),
        preset: base.preset().name(),
        clash: rules.is_err().then(|| format!("The choices for {topics} do not go together.")),
        fields: ordered.into_iter().map(field).collect(),
    })
}

impl RuleField {
    fn of(rule: &HouseRule, options: &Options) -> Self {
        let (kind, choices) = match rule.kind {
            Kind::OneOf { .. } => ("one", rule.value_meanings()),
            Kind::Number { .. } => ("number", rule.value_meanings()),
            Kind::SetOf { members, .. } => {
                ("several", members.iter().map(|member| (member.1, member.2.to_owned())).collect())
            }
        };
        Self {
            option: rule.name,
            section: rule.section.0.title(),
            topic: rule.topic,
            meaning: capitalised(&rule.meaning(options)) + ".",
            kind,
            takes_squares: matches!(rule.kind, Kind::SetOf { squares: true, .. }),
            choices: choices.iter().map(|(value, words)| (*value, capitalised(words))).collect(),
            chosen: rule.words(options),
            applies: rule.has_effect(options),
            differs_from_preset: false,
            clashes: false,
        }
    }
}
