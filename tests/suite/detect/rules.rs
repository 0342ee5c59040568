//! `rules`.

use serde_json::json;

use crate::support::run;

#[test]
fn each_preset_is_nordic_with_the_differences_listed() {
    let presets = run(&["rules", "--json"]).json();
    assert_eq!(presets.len(), 11);
    for preset in presets {
        let mut words = vec!["rules", "--json", "nordic"];
        let differences = preset["differences"].as_array().unwrap();
        words.extend(differences.iter().map(|setting| setting.as_str().unwrap()));
        let named = run(&["rules", "--json", preset["preset"].as_str().unwrap()]).json();
        assert_eq!(run(&words).json()[0]["options"], named[0]["options"]);
    }
}

#[test]
fn every_listed_value_can_be_asked_for() {
    let options = run(&["rules", "--options", "--json"]).json();
    assert_eq!(options.len(), 34);
    for option in options {
        for value in option["values"].as_array().unwrap() {
            let [name, word] = [&option["option"], &value["value"]].map(|v| v.as_str().unwrap());
            let under = |base: &str| {
                let line =
                    run(&["rules", "--json", base, &format!("{name}={word}")]).json().pop()?;
                line["options"].as_array()?.iter().find(|given| given["option"] == name).cloned()
            };
            let bases = ["british", "nigerian", "indian", "indian teams=on"];
            match bases.into_iter().find_map(under) {
                Some(given) => assert_eq!(given["meaning"], value["meaning"]),
                // An option that came after the first release is not listed with its default.
                None => assert_eq!(option["default"], word, "{name}"),
            }
        }
    }
}

#[test]
fn only_overrides_are_marked_and_quotes_do_not_matter() {
    let text = run(&["rules", "british", "safe=+stars", "stack=blockade"]).expect(0);
    assert_eq!(text, run(&["rules", "british safe=+stars"]).expect(0));
    let marked: Vec<_> = text.lines().filter(|line| line.starts_with("  * ")).collect();
    assert!(matches!(marked[..], [line] if line.contains("on a star")), "{text}");
    assert_eq!(
        run(&["rules", "--json", "safe=+stars"]).json()[0]["overrides"],
        json!(["safe=own-start,stars"])
    );
}

#[test]
fn what_cannot_come_up_is_left_out() {
    let text = run(&["rules", "british pair=rebound"]).expect(0);
    assert!(!text.contains("on-safe") && !text.contains("opponent's pair"), "{text}");
    assert!(text.ends_with("Without effect under these rules: pair=rebound.\n"), "{text}");
    let text = run(&["rules", "indian"]).expect(0);
    assert!(text.contains("on-safe") && text.contains("opponent's pair"), "{text}");
}

#[test]
fn a_later_option_is_listed_only_where_it_differs_from_its_default_or_the_preset() {
    let later = |rules: &str| -> Vec<String> {
        let line = run(&["rules", "--json", rules]).json().remove(0);
        let settings = line["options"].as_array().unwrap()[23..].iter();
        settings.map(|it| format!("{}={}", it["option"], it["value"]).replace('"', "")).collect()
    };
    assert_eq!(later("indian rolls=each"), [""; 0]);
    assert_eq!(later("points"), ["victim=start", "score=56"]);
    assert_eq!(later("nigerian captor=stays"), ["captor=stays"]);
    let text = run(&["rules", "points"]).expect(0);
    assert!(!text.contains("Leaving the yard") && !text.contains("back to its yard"), "{text}");
}

#[test]
fn every_page_fits_the_terminal() {
    for words in [&["rules"][..], &["rules", "--options"], &["rules", "globe-star timeouts=3"]] {
        let text = run(words).expect(0);
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    }
}

#[test]
fn bad_rules_are_refused_with_the_reason() {
    for (rules, reason) in [
        ("brittish", "did you mean british?"),
        ("stak=share", "did you mean stack?"),
        ("stack=blokade", "did you mean blockade?"),
        ("jumps=on", "home-entry=forced"),
        ("nigerian finish=bounce", "dice=both cannot go with finish=bounce"),
        ("pakistani must=capture", "rolls=held cannot go with must=capture"),
        ("indian partner=plays", "partner=plays cannot go with teams=off"),
        ("nigerian again=+six", "again=six,double-six cannot be played"),
        ("points score=1000", "a number from 0 to 999"),
    ] {
        let refused = run(&["rules", rules]);
        assert!(refused.stderr.contains(reason), "{}", refused.stderr);
        assert_eq!(refused.expect(2), "");
    }
}
