//! Each `ldn` block of the spec and the docs is what its info string says it is.
//!
//! The words after `ldn` are the verdict, then `code@event` or a code, and any of `warns=`, `hash=`,
//! `digest=`, `dice=`, `ended=`, `declared=`, `canonical`, `accept-rulings` for that flag, and
//! `no-newline` to take the last line break off.

use serde_json::{Value, json};

use crate::support::{Block, blocks, mismatches, run_with_input};

#[test]
fn each_example_gets_its_verdict() {
    let examples: Vec<_> =
        blocks().into_iter().filter(|block| block.info.starts_with("ldn ")).collect();
    assert!(examples.len() > 50);
    let failures: Vec<_> = examples
        .iter()
        .flat_map(|block| {
            check(block).into_iter().map(|failure| format!("{}: {failure}", block.place))
        })
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn check(block: &Block) -> Vec<String> {
    let words: Vec<_> = block.info.split(' ').skip(1).collect();
    let text = if words.contains(&"no-newline") { block.text.trim_end() } else { &block.text };
    let flags = if words.contains(&"accept-rulings") { &["--accept-rulings"][..] } else { &[] };
    let run_with_flags = |command: &[&str]| run_with_input(&[command, flags].concat(), text);
    let mut expected = json!({"verdict": words[0]});
    if words[0] != "unreadable" {
        expected["warnings"] = json!([]);
    }
    for word in &words[1..] {
        match (*word, word.split_once(['=', '@'])) {
            ("no-newline" | "accept-rulings", _) => {}
            ("canonical", _) => {
                assert_eq!(run_with_input(&["fmt"], text).stdout, text, "{}", block.place)
            }
            (_, Some(("digest", digest))) => {
                let printed = run_with_flags(&["hash", "--digest"]).stdout;
                assert_eq!(printed.split_whitespace().next(), Some(digest), "{}", block.place);
            }
            (_, Some(("warns", codes))) => expected["warnings"] = codes.split(',').collect(),
            (_, Some((key @ ("hash" | "dice" | "ended" | "declared"), value))) => {
                expected[key] = json!(value)
            }
            (_, Some((code, event))) => {
                (expected["code"], expected["event"]) =
                    (json!(code), Value::from(event.parse::<u64>().unwrap()))
            }
            (code, None) => expected["code"] = json!(code),
        }
    }
    match &run_with_flags(&["verify", "--json"]).json()[..] {
        [verdict] => mismatches(verdict, &expected),
        several => vec![format!("it is {} games", several.len())],
    }
}
