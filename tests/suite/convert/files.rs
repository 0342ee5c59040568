//! `convert -o`, and flags that do not go together.

use super::{convert, game};
use crate::support::{read, run, run_in};

#[test]
fn a_failed_run_makes_a_new_file_but_replaces_none() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.json");
    let to_file = |file, input: &str| {
        run_in(folder.path(), &["convert", file, "--to", "json", "-o", "out.json"], input)
    };
    let (damaged, illegal) = (game("R1:-") + &game("R9:-"), game("R6:-"));
    to_file("missing.ldn", "").expect(2);
    assert!(!out.exists());
    to_file("-", &damaged).expect(2);
    assert_eq!(read(&out), convert("json", &damaged).stdout);
    to_file("-", &illegal).expect(0);
    assert!(to_file("-", &damaged).stderr.contains("out.json is left as it was"));
    assert_eq!(read(&out), convert("json", &illegal).stdout);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    for arguments in [
        &["convert", "--to", "json", "--per-game"][..],
        &["convert", "--to", "ldn", "--positions"],
        &["fmt", "--json"],
        &["fmt", "--write"],
    ] {
        let refused = run(&[arguments, &["-"]].concat());
        assert_eq!((refused.status, &*refused.stdout), (2, ""));
        assert!(refused.stderr.contains(arguments[arguments.len() - 1]), "{}", refused.stderr);
    }
}
