//! Valid JSON is read whatever the order of its keys and its spacing.

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::Value;

use super::games::untidy_games;
use super::{convert, game, judgements, real_games};
use crate::support::run_with_input;

/// What may stand before and after each bracket, comma and colon.
const SPACINGS: [&[&str]; 4] =
    [&[""], &["\n"], &["\r\n  "], &["", "", " ", "\t", "\n", "\r", "\n\n "]];

struct Layout<'a> {
    random: &'a mut TestRng,
    spacing: &'a [&'a str],
    text: String,
}

impl Layout<'_> {
    fn sign(&mut self, sign: &str) {
        let [before, after] =
            [(); 2].map(|()| self.spacing[self.random.random_range(..self.spacing.len())]);
        self.text.extend([before, sign, after]);
    }

    fn value(&mut self, value: &Value) {
        let (brackets, mut entries): (_, Vec<_>) = match value {
            Value::Array(values) => (["[", "]"], values.iter().map(|it| (None, it)).collect()),
            Value::Object(fields) => {
                (["{", "}"], fields.iter().map(|it| (Some(it.0), it.1)).collect())
            }
            _ => return self.text += &value.to_string(),
        };
        if value.is_object() {
            entries.sort_by_cached_key(|_| self.random.random::<u32>());
        }
        self.sign(brackets[0]);
        for (index, (key, value)) in entries.into_iter().enumerate() {
            if index > 0 {
                self.sign(",");
            }
            if let Some(key) = key {
                self.text += &Value::from(&**key).to_string();
                self.sign(":");
            }
            self.value(value);
        }
        self.sign(brackets[1]);
    }
}

/// Its tags, notes and findings begin with names that a record's fields have too.
fn records() -> String {
    let tags = "[text \"}\"] [events \"{\"] [verdict \"\"] [end \"\"]";
    let alike = format!("[LDN \"1\"] {tags} R1:- position:\"R:1 Y:2\" Y6:-\n");
    let short = untidy_games(4, 40).into_iter().filter(|game| game.len() < 1500);
    let ldn = short.collect::<String>() + &alike + &game("R9:-") + &real_games::games();
    run_with_input(&["convert", "--to", "jsonl", "--positions"], ldn).stdout
}

#[test]
fn no_order_or_spacing_changes_a_verdict() {
    let lines = records();
    let records: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    let expected = judgements(&lines);
    let random = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    for round in 0..24 {
        let mut layout = Layout { random, spacing: SPACINGS[round % 4], text: String::new() };
        if round % 3 == 0 {
            layout.value(&records.clone().into());
        } else {
            for record in &records {
                layout.value(record);
                layout.text.push('\n');
            }
        }
        assert!(judgements(&layout.text) == expected, "round {round}");
    }
}

#[test]
fn any_field_may_come_first_in_an_input() {
    let record = convert("jsonl", "[Id \"}\"] R1:- Y6:-\n").json().remove(0);
    let expected = judgements(record.to_string());
    let fields: Vec<_> =
        record.as_object().unwrap().iter().map(|(key, it)| format!("\"{key}\":{it}")).collect();
    for (index, first) in fields.iter().enumerate() {
        let mut others = fields.clone();
        others.remove(index);
        // A brace in a string comes before any other.
        others.sort_by_key(|field| !field.starts_with("\"id\""));
        assert_eq!(judgements(format!("{{{first},{}}}", others.join(","))), expected, "{first}");
    }
}
