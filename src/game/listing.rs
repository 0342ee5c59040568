//! What a list of the presets or the options says of each.

use super::{HouseRule, Kind, Options, Preset};

impl Preset {
    /// As settings, such as `open=6`.
    pub(crate) fn differences_from_nordic(self) -> Vec<String> {
        let options = self.options();
        options.differences(&Options::NORDIC).map(|rule| rule.setting(options)).collect()
    }
}

impl HouseRule {
    /// Each value of the option, or each named member of its set, with its meaning.
    pub(crate) fn value_meanings(&self) -> Vec<(&'static str, String)> {
        match self.kind {
            Kind::OneOf { values, .. } => {
                values.iter().map(|&(name, meaning)| (name, meaning.to_owned())).collect()
            }
            Kind::Number { off, usual, sentence, .. } => {
                vec![("off", off.to_owned()), (usual, sentence.replace("{}", usual))]
            }
            Kind::SetOf { members, sentence, empty, .. } => {
                let named =
                    members.iter().map(|member| (member.1, sentence.replace("{}", member.2)));
                empty.map(|meaning| ("none", meaning.to_owned())).into_iter().chain(named).collect()
            }
        }
    }
}
