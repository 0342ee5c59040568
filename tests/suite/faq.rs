//! What a player sees for each question of the FAQ.

use crate::support::{json_lines, path, read, run};

#[test]
fn verdicts_read_as_reviewed() {
    for line in json_lines(&read(path("fixtures/faq/expected.jsonl"))) {
        let file = line["file"].as_str().unwrap();
        let shown = run(&["verify", &format!("fixtures/faq/{file}")])
            .expect(i32::from(line["verdict"] != "legal"));
        insta::with_settings!({snapshot_path => "snapshots/faq", prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(file.trim_end_matches(".ldn"), shown);
        });
    }
}
