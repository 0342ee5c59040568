//! No command loses a file: outputs that are inputs, redirections, links and interruptions.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::support::{BINARY, Run, json_lines, read, run_in};

/// Legal, but not in the canonical layout.
const UNTIDY: &str = "[LDN \"1\"] [Rules \"british\"] R6:yard-1 R2:1-3 Y4:-\n";
const ILLEGAL: &str = "[LDN \"1\"] [Rules \"british\"] R6:yard-1 R2:1-4 Y4:-\n";
const LOG: &str = "player,roll,from,to\nred,6,yard,1\nred,2,1,3\nyellow,4,,\n";

struct Folder(TempDir);

impl Folder {
    fn holding(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
            fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, arguments: &[&str]) -> Run {
        run_in(self.0.path(), arguments, "")
    }

    /// Runs a line of shell in which `$0` is the program.
    fn shell(&self, line: &str) -> Run {
        let output =
            Command::new("sh").args(["-c", line, BINARY]).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    fn spawn(&self, arguments: &[&str]) -> Child {
        let mut command = Command::new(BINARY);
        command.args(arguments).current_dir(&self.0).env("NO_COLOR", "1");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn drafts(&self) -> usize {
        let names = self.0.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name.as_encoded_bytes().starts_with(b".")).count()
    }

    /// Starts `fmt --write`, and returns with the program stopped in the middle of its draft.
    fn formatting(&self, name: &str) -> Child {
        let mut child = self.spawn(&["fmt", "--write", name]);
        while self.drafts() == 0 {
            assert!(child.try_wait().unwrap().is_none(), "it ended before its draft was seen");
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        signal("STOP", &child);
        assert_eq!(self.drafts(), 1, "it ended before it could be stopped");
        child
    }
}

/// So many games that `fmt --write` can be caught at its work.
fn long_archive() -> String {
    UNTIDY.repeat(30_000)
}

fn signal(name: &str, child: &Child) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn no_output_replaces_an_input() {
    let folder = Folder::holding(&[("a.ldn", UNTIDY), ("b.ldn", UNTIDY), ("l.csv", LOG)]);
    symlink("a.ldn", folder.path("soft")).unwrap();
    fs::hard_link(folder.path("a.ldn"), folder.path("hard")).unwrap();
    for arguments in [
        "convert a.ldn --to csv -o a.ldn",
        "convert b.ldn a.ldn --to ldn --game 1 -o ./a.ldn",
        "convert a.ldn --to csv -o soft",
        "convert hard --to csv -o a.ldn",
        "convert --to csv -o a.ldn < a.ldn",
        "convert /dev/stdin --to csv -o a.ldn < a.ldn",
        "fmt a.ldn >> a.ldn",
        "report -o a.ldn < a.ldn",
        "report a.ldn -o hard",
        "show --svg -o soft < a.ldn",
        "import l.csv --rules british -o l.csv",
        "import --rules british -o l.csv < l.csv",
    ] {
        let refused = folder.shell(&format!("\"$0\" {arguments}"));
        assert!(
            refused.status == 2 && refused.stderr.contains("give the output another name"),
            "{arguments}: {refused:?}"
        );
        assert_eq!(
            (read(folder.path("a.ldn")), read(folder.path("l.csv"))),
            (UNTIDY.into(), LOG.into()),
            "{arguments}"
        );
        assert_eq!(folder.drafts(), 0);
    }
}

#[test]
fn a_walk_never_reads_the_output() {
    let folder = Folder::holding(&[("games/a.ldn", UNTIDY)]);
    for redirection in ["-o", "-o", ">"] {
        folder
            .shell(&format!("\"$0\" convert games --to jsonl {redirection} games/z.jsonl"))
            .expect(0);
        assert_eq!(json_lines(&read(folder.path("games/z.jsonl"))).len(), 1);
    }
    fs::remove_file(folder.path("games/z.jsonl")).unwrap();
    folder.run(&["report", "games", "-o", "games/a.ldn"]).expect(2);
    assert_eq!(read(folder.path("games/a.ldn")), UNTIDY);
}

#[test]
fn output_to_an_open_descriptor_is_added_to_its_file() {
    let folder = Folder::holding(&[("a.ldn", UNTIDY)]);
    let formatted = folder.run(&["fmt", "a.ldn"]).expect(0);
    for output in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log"] {
        fs::write(folder.path("log"), "earlier\n").unwrap();
        folder.shell(&format!("\"$0\" convert a.ldn --to ldn -o {output}")).expect(0);
        assert_eq!(read(folder.path("log")), format!("earlier\n{formatted}"), "{output}");
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = Folder::holding(&[("a.ldn", UNTIDY)]);
    fs::set_permissions(folder.path("a.ldn"), fs::Permissions::from_mode(0o444)).unwrap();
    for arguments in [&["fmt", "--write", "a.ldn"][..], &["generate", "-o", "a.ldn"]] {
        let refused = folder.run(arguments);
        assert!(refused.status == 2 && refused.stderr.contains("read-only"), "{refused:?}");
        assert_eq!(read(folder.path("a.ldn")), UNTIDY);
    }
}

#[test]
fn a_rewritten_file_keeps_its_owner_mode_and_other_names() {
    let padded = UNTIDY.replace("] R6", &format!("]{}R6", " ".repeat(200)));
    let folder = Folder::holding(&[("alone.ldn", &padded), ("linked.ldn", &padded)]);
    fs::hard_link(folder.path("linked.ldn"), folder.path("other")).unwrap();
    let formatted = folder.run(&["fmt", "alone.ldn"]).expect(0);
    let marks = |path: &Path| {
        path.metadata().map(|found| (found.uid(), found.gid(), found.mode())).unwrap()
    };
    for name in ["alone.ldn", "linked.ldn"] {
        let path = folder.path(name);
        // Only root can give a file away. For anyone else the owner to keep is their own.
        let _ = chown(&path, Some(1234), Some(5678));
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        let before = marks(&path);
        folder.run(&["fmt", "--write", name]).expect(0);
        assert_eq!((marks(&path), read(&path)), (before, formatted.clone()));
    }
    assert_eq!(read(folder.path("other")), formatted);
    assert_eq!(folder.drafts(), 0);
}

#[test]
fn an_edit_made_while_fmt_runs_is_kept() {
    let folder = Folder::holding(&[("a.ldn", &long_archive())]);
    let child = folder.formatting("a.ldn");
    let edited = long_archive().replacen("Y4", "Y5", 1);
    File::options()
        .write(true)
        .open(folder.path("a.ldn"))
        .unwrap()
        .write_all(edited.as_bytes())
        .unwrap();
    signal("CONT", &child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("another program changed it"));
    assert!(read(folder.path("a.ldn")) == edited && folder.drafts() == 0);
}

#[test]
fn an_interruption_leaves_no_draft() {
    let folder = Folder::holding(&[("a.ldn", &long_archive())]);
    let mut child = folder.formatting("a.ldn");
    signal("TERM", &child);
    signal("CONT", &child);
    assert!(child.wait().unwrap().signal().is_some());
    assert!(read(folder.path("a.ldn")) == long_archive() && folder.drafts() == 0);
}

#[test]
fn a_walk_follows_linked_folders_once_and_names_dangling_links() {
    let folder = Folder::holding(&[("games/a.ldn", UNTIDY), ("elsewhere/b.ldn", ILLEGAL)]);
    for (target, link) in [
        ("../elsewhere", "linked"),
        ("linked", "linked-again"),
        (".", "loop"),
        ("gone", ".#lock.ldn"),
    ] {
        symlink(target, folder.path("games").join(link)).unwrap();
    }
    let run = folder.run(&["verify", "--json", "games"]);
    let files: Vec<_> = run.json().iter().map(|verdict| verdict["file"].clone()).collect();
    assert_eq!((run.status, &*run.stderr), (1, ""));
    assert_eq!(files, ["games/a.ldn", "games/linked/b.ldn"]);

    std::fs::write(folder.path("elsewhere/c.txt"), UNTIDY).unwrap();
    assert!(folder.run(&["standings", "games"]).stderr.contains(".jsonl: games/linked/c.txt. "));

    symlink("gone.ldn", folder.path("games/c.ldn")).unwrap();
    let run = folder.run(&["verify", "--json", "games"]);
    assert_eq!((run.status, run.json().len()), (2, 2));
    assert!(run.stderr.contains("games/c.ldn: it is a link to gone.ldn, which does not exist"));
}

#[test]
fn the_hint_to_verify_one_game_can_be_pasted_into_a_shell() {
    for name in ["my games.ldn", "it's $HOME;*.ldn", "-x.ldn"] {
        let folder = Folder::holding(&[(name, &[UNTIDY, ILLEGAL].concat())]);
        let text = folder.run(&["verify", "--", name]).expect(1);
        let (_, hint) = text.split_once("verify its game alone: ").unwrap();
        assert!(
            folder.shell(&format!("\"$0\" verify {hint}")).expect(1).contains("wrong-distance"),
            "{hint}"
        );
    }
}

#[test]
fn verdicts_on_a_pipe_come_as_their_games_end() {
    let folder = Folder::holding(&[("a.ldn", ILLEGAL)]);
    let json = folder.run(&["convert", "a.ldn", "--to", "jsonl"]).expect(0);
    // An LDN game is known to be complete once the next begins.
    let (first_line, rest) = ILLEGAL.split_at("[LDN \"1\"]".len());
    let (opening, ldn) = (format!("{first_line}\n"), format!("{rest}{first_line}\n"));
    for (opening, game) in [("", &json), (&opening, &ldn)] {
        for file in ["-", "/dev/stdin"] {
            let mut child = folder.spawn(&["verify", "--json", file]);
            let mut input = child.stdin.take().unwrap();
            let mut verdicts = BufReader::new(child.stdout.take().unwrap()).lines();
            input.write_all(opening.as_bytes()).unwrap();
            for number in 1..=2 {
                input.write_all(game.as_bytes()).unwrap();
                let (sender, receiver) = std::sync::mpsc::channel();
                std::thread::spawn(move || sender.send((verdicts.next(), verdicts)).is_ok());
                let answer = receiver.recv_timeout(std::time::Duration::from_secs(30));
                let (line, rest) = answer.expect("a verdict comes while the pipe is still open");
                assert_eq!(json_lines(&line.unwrap().unwrap())[0]["game"], number);
                verdicts = rest;
            }
            drop(input);
            child.wait().unwrap();
        }
    }
}

#[test]
fn undo_keeps_the_other_names_of_a_score_file() {
    let record = UNTIDY.replace("[Rules", "[Red \"\"] [Yellow \"\"] [Rules");
    let folder = Folder::holding(&[("a.ldn", &record)]);
    fs::hard_link(folder.path("a.ldn"), folder.path("other")).unwrap();
    run_in(folder.0.path(), &["record", "a.ldn"], "undo\n5\n").expect(0);
    let text = read(folder.path("a.ldn"));
    assert!(text.contains("Y5:-") && !text.contains("Y4"), "{text}");
    assert_eq!(read(folder.path("other")), text);
}

#[test]
fn a_man_page_shows_values_and_the_dashes_before_a_command() {
    let folder = Folder::holding(&[]);
    folder.run(&["man", "-o", "."]).expect(0);
    let synopsis = |command: &str| {
        let page = read(folder.path(&format!("ludo-replay-{command}.1"))).replace("\\-", "-");
        page.lines().skip_while(|line| *line != ".SH SYNOPSIS").nth(1).unwrap().to_owned()
    };
    let conform = synopsis("conform");
    assert!(
        conform.contains("[--timeout SECONDS]") && conform.ends_with(" -- COMMAND..."),
        "{conform}"
    );
    let convert = synopsis("convert");
    assert!(
        convert.contains(" --to FORMAT [--positions] ") && convert.ends_with(" [FILE...]"),
        "{convert}"
    );
    assert!(synopsis("record").contains("[--red [NAME]]"));
}
