//! The fast path and the general one give the same verdict on the same text.

use ludo_replay::Verdict;

use crate::sheets::{FOUR, PRESETS, Random, Sheet, TWO, verify_one};

fn gist(verdict: &Verdict) -> impl PartialEq + std::fmt::Debug + use<> {
    let findings = verdict.faults().iter().chain(verdict.warnings());
    let findings: Vec<_> = findings.map(|it| (it.code().to_owned(), it.event())).collect();
    (verdict.outcome(), verdict.events(), verdict.game().cloned(), findings)
}

#[test]
fn spaces_round_a_colon_change_no_verdict() {
    let mut random = Random(11);
    let odd = [
        "nordic three-sixes=yard tries=3",
        "indian finish=bounce home-entry=optional must=capture",
        "british dice=choose pieces=2",
        "british teams=on pieces=2",
        "indian home-entry=after-capture timeouts=2 pieces=2",
        "nigerian",
        "pakistani",
        "points",
        "british entrance=late column=long",
        "globe-star evict=on",
        "nordic on-safe=rebound overtake=off",
    ];
    let mut faulty = 0;
    for rules in PRESETS.into_iter().chain(odd) {
        let sheet =
            Sheet::random(rules, if rules.contains("teams") { FOUR } else { TWO }, &mut random);
        for trial in 0..12 {
            let mut words = sheet.words();
            let at = random.below(words.len());
            match trial % 6 {
                0 => {}
                1 => words[at].replace_range(1..2, &(1 + random.below(6)).to_string()),
                2 => drop(words.remove(at)),
                3 => words[at] = words[random.below(words.len())].clone(),
                4 => words.iter_mut().for_each(|word| *word = word.replace('x', "-")),
                _ => words[at] = format!("{}:-", words[at].split(':').next().unwrap()),
            }
            if trial % 4 == 3 {
                words.retain(|word| !word.ends_with(":-"));
            }
            if trial >= 6 {
                let time = |index: usize| if index == at { 0 } else { index };
                words
                    .iter_mut()
                    .enumerate()
                    .for_each(|(index, word)| *word += &format!("@{}.5", time(index)));
            }
            if trial % 4 == 3 {
                words.insert(0, "omits:passes".to_owned());
            }
            let text = sheet.text(&words);
            // A comment before each event keeps it off the referee's fast path as well.
            let spaced: Vec<_> = words
                .iter()
                .map(|word| {
                    format!(
                        "{{}} {}",
                        if word.starts_with("omits") {
                            word.clone()
                        } else {
                            word.replace(':', " : ")
                        }
                    )
                })
                .collect();
            let fast = verify_one(&text);
            assert_eq!(gist(&fast), gist(&verify_one(&sheet.text(&spaced))), "{text}");
            if let Ok(record) = text.parse::<ludo_replay::Record>() {
                assert_eq!(gist(&fast), gist(&record.verify()), "{text}");
            }
            faulty += usize::from(!fast.is_legal());
        }
    }
    assert!(faulty > 40, "{faulty}");
}
