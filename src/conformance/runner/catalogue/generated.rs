//! The generated cases: each scene, under each rule set for which no earlier case of it holds.

use std::collections::BTreeMap;

use crate::conformance::kit::cases::{Case, CaseSource, same_under};
use crate::conformance::runner::scenes;
use crate::game::Rules;

/// A case is named after its scene and its rules. New rule sets go last, so that no case is lost.
const RULE_SETS: &str = "\
    nordic; british; british-long; indian; globe-star; german; swedish;
    nordic board=68; nordic board=40;
    british dice=choose; british-long dice=choose; german dice=choose;
    nordic pieces=1; nordic pieces=2; nordic pieces=3;
    nordic head-start=1; british head-start=2; british head-start=3; british head-start=4;
    nordic open=1,2,3,4,5; nordic entry=count; nordic tries=3;
    nordic must=clear; nordic must=enter; nordic must=capture;
    british stack=blockade-all; nordic stack=share; indian pair=blocked;
    indian pair=capture-one; indian pair=capture-all; indian on-safe=blocked;
    british safe=starts,stars; nordic overtake=track; british jumps=on;
    nordic home-entry=after-capture; british finish=bounce; nordic again=none;
    british three-sixes=yard; nordic win=1; nordic win=2; nordic win=3;
    nordic play-on=on; british teams=on;
    nordic timeouts=unlimited; nordic timeouts=1; nordic timeouts=2; nordic timeouts=3;
    indian board=68; german stack=blockade; german stack=share safe=starts,stars; german tries=3;
    german play-on=on;
    nigerian; pakistani; indian-quick; points; nigerian must=both; indian rolls=pooled;
    indian teams=neighbours; indian teams=on partner=plays; indian teams=on partner=shared;
    indian rerolls=on; globe-star evict=on; indian stack=off stack-on-safe=share;
    british stack-in-column=share; indian stack-in-column=off; british entrance=late;
    british column=long; indian three-sixes=undo; swedish entry=count-or-two";

pub(super) fn cases() -> Vec<Case> {
    let mut by_scene: BTreeMap<String, Vec<Case>> = BTreeMap::new();
    for text in RULE_SETS.split(';') {
        let rules: Rules = text.parse().unwrap();
        for (scene, sentence) in scenes::described(rules) {
            let known = by_scene.entry(scene.name.clone()).or_default();
            let holds = |case: &Case| {
                case.depends.are_met_by(rules.options())
                    && same_under(rules, &case.request.question, &case.expect).is_some()
            };
            if !known.iter().any(holds) {
                let slug = rules.to_string().replace(' ', ".").replace(['=', ','], "-");
                let (id, about) =
                    (format!("{}.{slug}", scene.name), format!("{sentence}, under {rules}."));
                let asked = (scene.question, scene.answer);
                known.push(Case::new(id, about, CaseSource::Generated, rules, asked));
            }
        }
    }
    by_scene.into_values().flatten().collect()
}
