//! `fmt --check` and `fmt --write`.

use std::fs;

use serde_json::json;

use super::{convert, game, gzipped};
use crate::support::{read, run_in, run_with_input};

const UNTIDY: &str = "[Red \"North\"] [Yellow \"South\"] r6:a";

#[test]
fn check_compares_the_bytes() {
    let tidy = game("R6:yard-1");
    let check = |input: &[u8]| run_with_input(&["fmt", "--check"], input);
    assert_eq!(check(tidy.as_bytes()).expect(0), "");
    assert_eq!(check(&gzipped(&tidy)).expect(0), "");
    let utf16: Vec<_> = tidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for other in [tidy.replace('\n', "\r\n").into_bytes(), format!("{tidy}\n").into_bytes(), utf16]
    {
        assert_eq!(check(&other).expect(1), "-\n");
    }
}

#[test]
fn write_changes_only_what_it_safely_can() {
    let (folder, tidy) = (tempfile::tempdir().unwrap(), game("R6:yard-1"));
    let file = |name: &str| folder.path().join(name);
    let untouched = [
        ("a.ldn", format!("{UNTIDY}\n{}", game("R9:-"))),
        ("b.ldn", convert("json", UNTIDY).stdout),
        ("c.ldn", tidy.clone()),
    ];
    untouched.iter().for_each(|(name, text)| fs::write(file(name), text).unwrap());
    fs::write(file("d.ldn"), UNTIDY).unwrap();
    fs::write(file("e.ldn.gz"), gzipped(format!("{UNTIDY}\n").repeat(2000))).unwrap();
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 20);
    fs::File::options().write(true).open(file("c.ldn")).unwrap().set_modified(long_ago).unwrap();

    assert_eq!(
        run_in(folder.path(), &["fmt", "--check", "d.ldn", "c.ldn"], "").expect(1),
        "d.ldn\n"
    );
    assert_eq!(read(file("d.ldn")), UNTIDY);
    let written = run_in(folder.path(), &["fmt", "--write", "--json", "."], "");
    let states: Vec<_> = written.json().iter().map(|line| line["state"].clone()).collect();
    assert_eq!(json!(states), json!(["unreadable", "json", "canonical", "rewritten", "rewritten"]));
    written.expect(2);

    untouched.iter().for_each(|(name, text)| assert_eq!(read(file(name)), *text));
    assert_eq!(file("c.ldn").metadata().unwrap().modified().unwrap(), long_ago);
    assert_eq!(read(file("d.ldn")), tidy);
    let gzip = flate2::read::GzDecoder::new(fs::File::open(file("e.ldn.gz")).unwrap());
    assert!(std::io::read_to_string(gzip).unwrap() == vec![tidy; 2000].join("\n"));
}
