//! What a log carries beside its moves: the dice proof, and kept columns.

use super::{assert_says, import};
use crate::support::{path, read, run_with_input, verdicts};

fn export() -> String {
    read(path("examples/games/log-export.csv"))
}

#[test]
fn a_proof_in_the_log_is_checked() {
    let ldn = import(export(), "indian", "").expect(0);
    run_with_input(&["verify", "--require-proof"], &ldn).expect(0);
    assert!(verdicts(ldn).iter().all(|verdict| verdict["dice"] == "matches"));
}

#[test]
fn json_in_a_cell_may_have_spaces_round_it() {
    let padded = export().replace(",\"{", ",\" {").replace("}\"\n", "}\u{a0}\"\n");
    assert_eq!(import(padded, "indian", "").expect(0), import(export(), "indian", "").expect(0));
}

#[test]
fn a_changed_die_breaks_the_proof() {
    let log = export();
    let at = log.find(r#"""value"": 2"#).unwrap() + r#"""value"": "#.len();
    let ldn = import([&log[..at], "3", &log[at + 1..]].concat(), "indian", "").expect(0);
    assert_eq!(verdicts(ldn)[0]["faults"][0]["code"], "wrong-dice");
}

#[test]
fn a_proof_of_another_kind_accuses_nobody_and_proves_nothing() {
    let run =
        import(export().replace(r#"client_seed"": """#, r#"client_seed"": ""x"#), "indian", "");
    assert_says(&run, "derives them in another way");
    let ldn = run.expect(0);
    assert!(verdicts(&ldn).iter().all(|it| it["verdict"] == "legal" && it["dice"] == "unrevealed"));
    run_with_input(&["verify", "--require-proof"], ldn).expect(1);
}

#[test]
fn kept_columns_become_tags_comments_and_letters() {
    let log = "color,dice,token,from,to,entry_fee,rules,note\nred,6,2,-1,0,50,x,\nred,6,0,-1,0,50,x,\
               {lag}\nred,4,2,0,4,50,x,\nyellow,2,,,,50,x,slow\n";
    let ldn = import(log, "british", "--keep entry_fee,rules,note").expect(0);
    assert!(ldn.contains("[EntryFee \"50\"]\n[LoggedRules \"x\"]"), "{ldn}");
    assert!(ldn.contains("# note={lag}\n") && ldn.ends_with("Y2:- {note=slow}\n"), "{ldn}");

    let ldn = import(log, "british", "--keep token").expect(0);
    let table = run_with_input(&["convert", "--to", "csv"], ldn).expect(0);
    let pieces: Vec<_> = table.lines().map(|row| row.split(',').nth(11).unwrap()).collect();
    assert_eq!(pieces, ["piece", "c", "a", "c", ""]);
}

#[test]
fn a_servers_own_piece_ids_reach_the_csv() {
    // The third row miscounts, and the last id would be a formula.
    let log = "color,dice,token_id,from,to\nred,6,red-07,-1,0\nred,6,9f3c,-1,0\nred,4,red-07,0,5\n\
               yellow,2,,,\nred,1,=b,0,1\n";
    let ldn = import(log, "british", "--keep token_id").expect(0);
    let table =
        run_with_input(&["convert", "--to", "csv", "--tag-columns", "token_id"], ldn).expect(0);
    let ids: Vec<_> = table.lines().map(|row| row.rsplit(',').next().unwrap()).collect();
    assert_eq!(ids, ["tag_token_id", "red-07", "9f3c", "red-07", "", "'=b"]);
}
