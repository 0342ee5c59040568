//! The layout as data.

use ludo_replay::api::import::{Change, Field, Options, import};

use super::assert_says;
use crate::support::{path, read, run_in};

#[test]
fn a_saved_layout_reads_the_log_again_and_flags_outrank_it() {
    let folder = tempfile::tempdir().unwrap();
    let log = read(path("examples/games/log-export.csv"));
    let run = |flags: &[&str]| {
        run_in(folder.path(), &[&["import", "--rules", "indian"], flags].concat(), &log)
    };
    let inferred = run(&["--save-layout", "server.json", "--keep", "stake"]).expect(0);
    let stated = run(&["--layout", "server.json"]);
    assert!(!stated.stderr.contains("read the log as"), "{}", stated.stderr);
    assert_eq!(stated.expect(0), inferred);
    assert!(!run(&["--layout", "server.json", "--column", "time="]).expect(0).contains('@'));

    for (text, cause) in [
        (r#"{"first_sqare": 0}"#, "unknown field `first_sqare`"),
        (r#"{"first_seat": 7}"#, "0 or 1"),
    ] {
        std::fs::write(folder.path().join("bad.json"), text).unwrap();
        let refused = run(&["--layout", "bad.json"]);
        assert_says(&refused, cause);
        refused.expect(2);
    }
}

#[test]
fn the_library_gives_advice_as_data_and_never_what_was_taken() {
    let log = "Farbe,Wurf,piece\nred,1,\n";
    let mut options = Options::default();
    options.layout.columns.push("colour=Farbe".parse().unwrap());
    let error = import(log.as_bytes(), &options).errors.remove(0);
    assert_eq!(error.advice[0].change, Change::NameColumns(vec![Field::Roll]));
    let json = serde_json::to_value(&error).unwrap();
    assert_eq!(json["advice"][0]["change"]["name-columns"][0], "roll");
    assert!(!json.to_string().contains("--"));
}
