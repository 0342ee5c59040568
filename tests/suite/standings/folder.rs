//! `report` on many games.

use std::path::Path;

use super::{agreed, game};
use crate::support::{Run, assert_has, read, run_in};

fn report(folder: &Path, line: &str, games: &str) -> Run {
    run_in(folder, &format!("report {line}").split(' ').collect::<Vec<_>>(), games)
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

fn three_games() -> String {
    game(&["<img src=x>", "B"], "[Id \"../index\"]\nG:resign")
        + &game(&["A", "B"], "[Id \"<script>\"]\nR6:yard-1 R2:1-4")
        + &agreed(3, &["A", "B"], "G")
}

#[test]
fn many_games_make_an_index_and_a_page_each() {
    let root = tempfile::tempdir().unwrap();
    std::fs::create_dir(root.path().join("private")).unwrap();
    std::fs::write(root.path().join("private/games.ldn"), three_games()).unwrap();
    let printed = report(root.path(), "private -o pages --points 7,2", "").expect(1);
    assert_has(&printed, &["3 games: 2 legal, 1 illegal"]);
    let pages = root.path().join("pages");
    assert_eq!(names_in(root.path()), ["pages", "private"]);
    assert_eq!(names_in(&pages), ["game-1.html", "game-2.html", "game-3.html", "index.html"]);
    let index = read(pages.join("index.html"));
    // B has lost one game and won another.
    assert_has(&index, &["B *</bdi></th><td>9</td><td>2</td><td>1</td>", "7 for 1st"]);
    assert_has(&index, &["href=\"game-2.html\"", "Left out: illegal at event 2", "games.ldn#2"]);
    assert!(["<img", "<script", "private"].iter().all(|text| !index.contains(text)));
    assert_has(&read(pages.join("game-2.html")), &["href=\"index.html\"", "class=\"illegal\""]);
}

#[test]
fn one_game_makes_a_page_unless_a_folder_is_named() {
    let root = tempfile::tempdir().unwrap();
    report(root.path(), "--id 3 -o page", &three_games()).expect(0);
    report(root.path(), "--id 3 -o folder/", &three_games()).expect(0);
    assert!(root.path().join("page").is_file());
    assert_eq!(names_in(&root.path().join("folder")), ["game-1.html", "index.html"]);
}

#[test]
fn nothing_is_written_or_lost_by_mistake() {
    let root = tempfile::tempdir().unwrap();
    let index = root.path().join("index.html");
    std::fs::write(&index, "my club").unwrap();
    for line in ["-o all.html", "-o -", "-o pages --at 1", "-o pages --id 4", "-o ."] {
        report(root.path(), line, &three_games()).expect(2);
    }
    assert_eq!((names_in(root.path()).len(), read(index)), (1, "my club".to_owned()));
    report(root.path(), "-o pages", &three_games()).expect(1);
    let fewer = report(root.path(), "-o pages --player A", &three_games());
    assert_has(&fewer.stderr, &["game-3.html and any later pages are from an earlier run"]);
}

#[test]
fn a_file_that_a_folder_does_not_stand_for_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let game = "[Red \"North\"] [Yellow \"South\"] R1:- Y:resign\n";
    std::fs::create_dir(folder.path().join("night")).unwrap();
    for name in ["night/1.ldn", "night/2.ldn.txt", "night/.hidden"] {
        std::fs::write(folder.path().join(name), game).unwrap();
    }
    for line in [&["standings", "night"][..], &["report", "night", "-o", "pages/"]] {
        let run = run_in(folder.path(), line, "");
        assert!(
            run.stderr.contains("2.ldn.txt") && !run.stderr.contains("hidden"),
            "{}",
            run.stderr
        );
    }
}
