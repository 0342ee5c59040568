//! `conform` against engines that hang, die, flood or print rubbish.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::support::{BINARY, Run, read, run_in};

/// The engine is a shell script, which notes its own process id in `pids`.
fn conform(folder: &Path, script: &str, flags: &[&str]) -> Run {
    let script = format!("echo $$ >>pids; {script}");
    let run = run_in(folder, &[&["conform"], flags, &["--", "sh", "-c", &script]].concat(), "");
    assert_all_ended(folder);
    run
}

fn breakdown(script: &str, timeout: &str) -> Value {
    let run =
        conform(tempfile::tempdir().unwrap().path(), script, &["--json", "--timeout", timeout]);
    assert_eq!(run.status, 1, "{script}");
    run.json().into_iter().find(|line| line["type"] == "breakdown").expect(script)
}

fn signal(name: &str, id: &str) -> bool {
    let kill = format!("kill -{name} {id} 2>/dev/null");
    Command::new("sh").args(["-c", &kill]).status().unwrap().success()
}

fn eventually(is_so: impl Fn() -> bool) -> bool {
    (0..1_000).any(|_| {
        is_so() || {
            std::thread::sleep(Duration::from_millis(20));
            false
        }
    })
}

fn assert_all_ended(folder: &Path) {
    for id in read(folder.join("pids")).lines() {
        assert!(eventually(|| !signal("0", id)), "process {id} is left");
    }
}

#[test]
fn silence_is_a_timeout_however_busy_the_engine_is() {
    let unfinished = "printf '{\"id\":1'; sleep 60";
    for script in ["trap '' TERM; sleep 60 & echo $! >>pids; wait", unfinished, "yes ''", "yes >&2"]
    {
        let found = breakdown(script, "0.3");
        assert_eq!(found["code"], "timeout", "{script}");
        assert!(found["stderr"].as_str().unwrap().len() <= 2_000);
    }
}

#[test]
fn a_death_is_reported_with_its_last_words() {
    // The child keeps the pipes open.
    let found = breakdown("sleep 60 & echo $! >>pids; echo 'no such module' >&2; exit 3", "60");
    assert_eq!((&found["code"], &found["stderr"]), (&"died".into(), &"no such module".into()));
    assert!(found["message"].as_str().unwrap().contains("exit status: 3"));
    assert_eq!(breakdown("exec >&-; sleep 60", "60")["code"], "died");
}

#[test]
fn trouble_with_a_request_that_is_no_roll_points_to_skip() {
    let report = |script: &str| {
        conform(tempfile::tempdir().unwrap().path(), script, &["--positions", "0"]).expect(1)
    };
    for otherwise in ["exit 1", "key=error"] {
        let script = format!(
            r#"n=0; while read -r line; do n=$((n+1))
            case $line in *'"ask":"roll"'*) key=skip;; *) {otherwise};; esac
            echo "{{\"id\":$n,\"$key\":\"no\"}}"; done"#
        );
        assert!(report(&script).contains("not every request is a roll"), "{otherwise}");
    }
    assert!(!report("exit 1").contains("not every request"));
}

#[test]
fn a_line_without_end_is_a_flood() {
    assert_eq!(breakdown("cat /dev/zero", "60")["code"], "flood");
}

#[test]
fn what_is_no_answer_is_rubbish() {
    for (script, reason) in [
        ("yes hello", "not a JSON object"),
        ("cat", "has no \"moves\""),
        ("yes '{\"moves\":[]}'", "\"id\", which is 1"),
        ("yes '{\"id\":1,\"moves\":[]}'", "\"id\", which is 2"),
        ("yes '{\"id\":1,\"moves\":[{\"from\":1,\"to\":2}]}'", "missing field `after`"),
    ] {
        let found = breakdown(script, "60");
        assert!(found["message"].as_str().unwrap().contains(reason), "{found}");
    }
}

#[test]
fn an_engine_that_never_reads_cannot_block_the_run_or_pass() {
    let script = r#"n=1; while :; do echo "{\"id\":$n,\"skip\":\"no\"}"; n=$((n+1)); done"#;
    let report = conform(tempfile::tempdir().unwrap().path(), script, &["--positions", "50"]);
    assert!(report.expect(1).contains("skips more than half"));
}

#[test]
fn an_engines_control_characters_reach_neither_terminal_nor_xml() {
    let folder = tempfile::tempdir().unwrap();
    let script = r"printf '\033[2J<a>\001\n' >&2; printf '\033[2J\377&\n'";
    let report =
        conform(folder.path(), script, &["--junit", "out.xml", "--color", "always"]).expect(1);
    let xml = read(folder.path().join("out.xml"));
    assert!(report.contains(r"\u001b[2J<a>\u0001") && !report.contains("\u{1b}[2J"), "{report}");
    assert!(xml.contains("&lt;a&gt;") && !xml.contains(['\u{1b}', '\u{1}']), "{xml}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_descendant_that_leaves_the_group_is_ended_too() {
    let script = "setsid sh -c 'echo $$ >>pids; touch ready; exec sleep 60' & \
        until [ -e ready ]; do sleep 0.05; done; echo rubbish";
    assert_eq!(breakdown(script, "60")["code"], "rubbish");
}

#[test]
fn an_interruption_ends_the_engine_and_leaves_no_file() {
    for name in ["INT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let script = "sleep 60 & echo $$ $! | tr ' ' '\n' >pids; touch ready; wait";
        let mut conform = Command::new(BINARY);
        conform.args([
            "conform",
            "--junit",
            "out.xml",
            "--timeout",
            "60",
            "--",
            "sh",
            "-c",
            script,
        ]);
        let mut conform = conform.current_dir(folder.path()).stdin(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| folder.path().join("ready").exists()));
        assert!(signal(name, &conform.id().to_string()));
        assert_eq!(conform.wait().unwrap().code(), Some(130));
        assert_all_ended(folder.path());
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}

#[test]
fn a_hang_up_that_is_ignored_as_under_nohup_does_not_end_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let engine = r#"kill -HUP $PPID; exec "$0" engine"#;
    let line = r#"trap '' HUP; exec "$0" conform --rules german --positions 0 -- sh -c "$1" "$0""#;
    let output = Command::new("sh")
        .args(["-c", line, BINARY, engine])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(0), "{output:?}");
}
