//! `rules`.

use serde_json::json;

use crate::support::run;

#[test]
fn each_preset_is_nordic_with_the_differences_listed() {
    let presets = run(&["rules", "--json"]).json();
    assert_eq!(presets.len(), 7);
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
    assert_eq!(options.len(), 23);
    for option in options {
        for value in option["values"].as_array().unwrap() {
            let [name, word] = [&option["option"], &value["value"]].map(|v| v.as_str().unwrap());
            let line = run(&["rules", "--json", "british", &format!("{name}={word}")]).json();
            let all = line[0]["options"].as_array().unwrap();
            let given = all.iter().find(|given| given["option"] == name).unwrap();
            assert_eq!(given["meaning"], value["meaning"]);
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
    ] {
        let refused = run(&["rules", rules]);
        assert!(refused.stderr.contains(reason), "{}", refused.stderr);
        assert_eq!(refused.expect(2), "");
    }
}
