//! Corrupt gzip and foreign encodings never lead to a wrong verdict or a lost text.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use crate::support::{run_in, run_with_input, verdicts};

const GAME: &str = "[LDN \"1\"]\nR6:yard-1 R4:1-5 Y2:-\n\n";

/// Not compressed, so that a test can change one letter of the text.
fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

/// A member of many games, in whose first `1-5` has become `1-7` by one bit.
fn corrupt_member() -> Vec<u8> {
    let mut bytes = gzipped(&GAME.repeat(5_000));
    let at = bytes.windows(3).position(|window| window == b"1-5").unwrap();
    bytes[at + 2] ^= 2;
    bytes
}

#[test]
fn no_game_of_a_file_is_illegal_before_its_checksum_holds() {
    let folder = tempfile::tempdir().unwrap();
    let really_illegal = gzipped(&GAME.replace("1-5", "1-6"));
    std::fs::write(folder.path().join("a.gz"), [really_illegal, corrupt_member()].concat())
        .unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), arguments, "");

    let all = run(&["verify", "--json", "a.gz"]).json();
    let outcomes: Vec<_> = all[..3].iter().map(|it| it["verdict"].as_str().unwrap()).collect();
    assert_eq!(outcomes, ["illegal", "unreadable", "legal"]);
    assert_eq!(all[1]["faults"].as_array().unwrap().len(), 1);
    assert_eq!(all[1]["faults"][0]["code"], "cut-off");

    run(&["verify", "a.gz", "--game", "1"]).expect(1);
    for command in ["verify", "show", "hash", "report"] {
        let run = run(&[command, "a.gz", "--game", "2"]);
        assert_eq!(run.status, 2, "{command}");
        assert!(!(run.stdout + &run.stderr).contains("not to 7"), "{command}");
    }
    let converted = run(&["convert", "a.gz", "--game", "2", "--to", "jsonl"]).expect(2);
    assert_eq!(verdicts(converted)[0]["verdict"], "unreadable");
}

#[test]
fn the_end_of_a_stream_withdraws_the_verdicts_of_a_corrupt_member() {
    let stream = [gzipped(&GAME.repeat(3)), corrupt_member()].concat();
    let run = run_with_input(&["verify", "--quiet"], &stream);
    assert_eq!(run.status, 2);
    assert!(
        run.stderr.contains("games 4 to 5002") && run.stderr.contains("withdrawn"),
        "{}",
        run.stderr
    );

    let picked = run_with_input(&["verify", "--json", "--game", "4"], &stream).json();
    assert_eq!(picked[0]["verdict"], "unreadable");
}

#[test]
fn zeros_may_follow_a_member_and_nothing_else_may() {
    let padded = [gzipped(GAME), vec![0; 70_000], gzipped(GAME), vec![0; 512]].concat();
    assert_eq!(verdicts(&padded).len(), 2);
    run_with_input(&["verify"], &padded).expect(0);
    run_with_input(&["verify"], [padded, b"more".to_vec()].concat()).expect(2);
}

/// `[Red "Север"]` in Windows-1251.
const RUSSIAN: &[u8] = b"[Red \"\xd1\xe5\xe2\xe5\xf0\"] [Yellow \"\"]\nR6:yard-1\n";

#[test]
fn an_encoding_is_decided_once_for_each_game() {
    let western = b"[LDN \"1\"] [Red \x93Gau\xdf\x94] [Yellow \"\"]\nR6:yard-1\n";
    let utf8 = "[LDN \"1\"] [Red \"Søren\"] [Yellow \"\"]\nR6:yard-1\n".as_bytes();
    // Enough games for some to lie across the blocks in which an input is read.
    let all = verdicts([western, utf8].concat().repeat(1_500));
    assert_eq!(all.len(), 3_000);
    for (verdict, name) in all.iter().zip(["Gauß", "Søren"].iter().cycle()) {
        assert_eq!(
            (&verdict["players"]["R"], &verdict["warnings"]),
            (&(*name).into(), &serde_json::json!([]))
        );
    }
}

#[test]
fn a_doubtful_encoding_is_warned_of_and_never_saved() {
    assert_eq!(verdicts(RUSSIAN)[0]["warnings"][0]["code"], "encoding");
    assert!(run_with_input(&["convert", "--to", "csv"], RUSSIAN).stderr.contains("--encoding"));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.ldn");
    std::fs::write(&file, RUSSIAN).unwrap();
    let refused = run_in(folder.path(), &["fmt", "--write", "a.ldn"], "");
    assert!(refused.status == 2 && refused.stderr.contains("--encoding"), "{refused:?}");
    assert_eq!(std::fs::read(&file).unwrap(), RUSSIAN);

    run_in(folder.path(), &["fmt", "--write", "a.ldn", "--encoding", "windows-1251"], "").expect(0);
    assert!(std::fs::read_to_string(&file).unwrap().contains("[Red \"Север\"]"));
}
