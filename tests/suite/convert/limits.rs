//! Input past a limit is refused by name, and costs no other game.

use std::io::{Read, repeat};

use ludo_replay::Reader;

use crate::support::run_with_input;

const GOOD: &str = "\n{\"players\":[\"R\",\"Y\"],\"events\":[]}\n";

#[track_caller]
fn assert_refused(input: impl Read + Send, limit: &str, games_after: usize) {
    let mut verdicts = Reader::new(input).unwrap().map(|source| source.verify());
    let cause = verdicts.next().unwrap().faults().last().unwrap().clone();
    assert_eq!(cause.code(), "too-large", "{cause}");
    assert!(cause.message().contains(limit), "{cause}");
    assert_eq!(
        verdicts.map(|verdict| verdict.is_legal()).collect::<Vec<_>>(),
        vec![true; games_after]
    );
}

#[test]
fn deep_nesting_is_refused() {
    assert_refused(repeat(b'['), "64 levels", 0);
    assert_refused(
        format!("{{\"end\":{}{GOOD}", "[{\"a\":".repeat(100_000)).as_bytes(),
        "64 levels",
        1,
    );
}

#[test]
fn endless_spacing_is_refused() {
    assert_refused("[] ".as_bytes().chain(repeat(b' ')), "16 MiB", 0);
}

#[test]
fn long_values_are_refused() {
    let with = |fields: String| format!("{{\"events\":[],{fields}}}{GOOD}");
    let long = "x".repeat(65_537);
    assert_refused(
        with(format!("\"preface\":[{{\"comment\":\"{long}\"}}]")).as_bytes(),
        "64 KiB",
        1,
    );
    assert_refused(
        with(format!("\"tags\":{{{}\"b\":1}}", "\"a\":1,".repeat(1000))).as_bytes(),
        "1,000",
        1,
    );
    assert_refused(
        with(format!("\"preface\":[{}0]", "0,".repeat(1_000_000))).as_bytes(),
        "1,000,000",
        1,
    );
    assert_refused(with(format!("\"id\":\"{}\"", long.repeat(7))).as_bytes(), "64 KiB", 1);
    let string = "{\"text\":\"".as_bytes().chain(repeat(b'x').take(33 << 20));
    assert_refused(string.chain(GOOD.as_bytes()), "32 MiB", 1);
}

#[test]
fn comments_count_towards_the_size_of_a_game() {
    let comments = vec![format!("{{\"comment\":\"{}\"}}", "x".repeat(60_000)); 280].join(",");
    let text = format!("{{\"events\":[],\"preface\":[{comments}]}}{GOOD}");
    assert_refused(text.as_bytes(), "16 MiB", 1);
}

#[test]
fn an_error_quotes_only_a_short_piece() {
    let long = "x".repeat(50_000);
    for field in
        [format!("\"{long}\":1"), format!("\"tags\":\"{long}\""), format!("\"ldn\":\"{long}\"")]
    {
        let text = format!("{{\"events\":[],{field}}}");
        let verdict = Reader::new(text.as_bytes()).unwrap().next().unwrap().verify();
        assert!(verdict.faults()[0].message().len() < 400);
    }
}

#[test]
fn an_endless_array_streams() {
    struct Endless(usize);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let len = (&format!("{GOOD},").as_bytes()[self.0..]).read(buffer)?;
            self.0 = (self.0 + len) % (GOOD.len() + 1);
            Ok(len)
        }
    }
    let games = Reader::new("[".as_bytes().chain(Endless(0))).unwrap();
    assert_eq!(games.take(1000).filter(|game| game.verify().is_legal()).count(), 1000);
}

#[test]
fn a_game_that_outgrows_a_limit_when_written_is_refused_and_its_file_kept() {
    let tags = |count| (0..count).map(|n| format!("[T{n} \"\"]\n")).collect::<String>() + "R1 Y1\n";
    // Writing adds LDN, Rules and the two players.
    assert_eq!(run_with_input(&["fmt"], tags(996)).status, 0);
    for command in [&["fmt"][..], &["convert", "--to", "jsonl"]] {
        let run = run_with_input(command, tags(997));
        assert!(run.stderr.contains("past the limit of 1,000 tags"), "{}", run.stderr);
        assert_eq!(run.status, 2);
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, tags(997)).unwrap();
    run_with_input(&["fmt", "--write", file.path().to_str().unwrap()], "").expect(2);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), tags(997));
}
