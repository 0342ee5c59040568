//! What servers write beside rolls and moves: timeouts, leaving, rerolls, endings and several moves.

use super::{assert_gives, assert_says, events, import};
use crate::support::verdicts;

/// Red brings a piece out, and is to roll again.
fn log(rows: &str) -> String {
    let rows = rows.replace(' ', "\n");
    format!("type,color,dice,from,to,winner,reason\nroll,red,6,,,,\nmove,red,,-1,0,,\n{rows}\n")
}

#[test]
fn a_move_made_for_a_player_is_auto() {
    for rows in [
        "roll,red,3 timeout,red,,,, move,red,,0,3",
        "TURN_TIMEOUT,red,,,, roll,red,3,,, move,red,,0,3",
        "roll,red,3,,, auto_move,red,,0,3",
        "roll,red,3,,, move,red,,0,3 turn_timed_out,red,,,,",
    ] {
        let rows = format!("{rows} roll,yellow,2,,,");
        assert_gives(log(&rows), "indian timeouts=3", "", "R6:yard-1 R3:1-4(auto) Y2:-");
    }
    let skipped = log("roll,red,3,,, turn_skipped,red,,,,,timeout roll,yellow,2,,,");
    assert_gives(skipped, "indian timeouts=3", "", "R6:yard-1 R3:timeout Y2:-");
}

#[test]
fn leaving_is_resigning_only_for_good() {
    let played = "roll,red,3,,, move,red,,0,3 roll,yellow,2,,,";
    let game = "R6:yard-1 R3:1-4 Y2:-";
    let gone = log(&format!("{played} PlayerLeft,yellow,,,, PlayerLeft,red,,,, left,blue,,,,"));
    assert_gives(gone, "british", "", &format!("{game} Y:resign"));
    assert_gives(log(&format!("player_left,yellow,,,, {played}")), "british", "", game);
}

#[test]
fn a_reroll_may_follow_its_roll_or_hold_it() {
    for rows in [
        "roll,red,1,,, reroll,red,,,, roll,red,3,,,",
        "roll,red,1,,, reroll,red,1,,, roll,red,3,,,",
        "roll,red,1,,, dice_rerolled,red,3,,,",
        "reroll,red,1,,, roll,red,3,,,",
    ] {
        let rows = format!("{rows} move,red,,0,3 roll,yellow,2,,,");
        assert_gives(log(&rows), "indian rerolls=on", "", "R6:yard-1 R1:reroll R3:1-4 Y2:-");
    }
}

#[test]
fn an_ending_keeps_its_reason_and_only_a_reason_declares_a_winner() {
    let ended = |row: &str| log(&format!("roll,red,3,,, move,red,,0,3 roll,yellow,2,,, {row}"));
    for (row, ending) in [
        ("game_over,,,,,red,TIME_UP", "end:time\nresult:R\n"),
        ("match_ended,,,,,red,opponent_disconnected", "end:forfeit\nresult:R\n"),
        ("GameAbandoned,,,,,,", "end:abandoned\n"),
        ("game_over,,,,,draw,", "end:agreed\nresult:draw\n"),
    ] {
        let ldn = assert_gives(ended(row), "british", "", "R6:yard-1 R3:1-4 Y2:-");
        assert!(ldn.ends_with(ending), "{ldn}");
    }
    let unearned = import(ended("game_over,,,,,red,"), "british", "").expect(0);
    assert_eq!(verdicts(unearned)[0]["faults"][0]["code"], "wrong-result");
}

#[test]
fn a_points_game_ends_on_time_and_its_winner_is_checked() {
    let log =
        |winner| format!("color,dice,from,to,winner\nred,4,0,4,\nyellow,1,0,1,\n,,,,{winner}\n");
    assert!(assert_gives(log("red"), "points", "", "R4:1-5 Y1:27-28").contains("end:time"));
    let wrong = import(log("yellow"), "points", "").expect(0);
    assert_eq!(verdicts(wrong)[0]["faults"][0]["code"], "wrong-result");
}

#[test]
fn an_unknown_type_is_named_and_can_be_mapped() {
    let log = log(
        "roll,red,3,,, move,red,,0,3 roll,yellow,2,,, roll,red,1,,, zeitstrafe,red,,,, roll,yellow,2,,,",
    );
    let run = import(&log, "british timeouts=3", "");
    assert_says(&run, "1 row of the unknown type \"zeitstrafe\"");
    assert_says(&run, "--type zeitstrafe=KIND");
    assert_eq!(run.expect(2), "");
    let game = "R6:yard-1 R3:1-4 Y2:- R1:timeout Y2:-";
    assert_gives(log, "british timeouts=3", "--type Zeitstrafe=timeout", game);
}

#[test]
fn several_moves_may_be_a_list_or_rows() {
    let both = "R6+3:yard-1/1-4 Y2+1:-";
    for moves in [r#"[{"from":-1,"to":0,"die":6},{"from":0,"to":3,"die":3}]"#, "[[-1,0],[0,3]]"] {
        let first = format!(r#"{{"moves":{moves},"player":"red","roll":[6,3]}}"#);
        let log = first + "\n" + r#"{"moves":[],"player":"yellow","roll":[2,1]}"#;
        assert_gives(log, "nigerian", "", both);
    }
    for rows in ["red,6+3,-1,0\nred,6+3,0,3", "red,6+3,-1,0\nred,,0,3", "red,6,-1,0\nred,3,0,3"] {
        assert_gives(format!("color,dice,from,to\n{rows}\nyellow,2+1,,\n"), "nigerian", "", both);
    }
    let held = "color,dice,move\nred,6 3,yard-1/1-4\nyellow,2,\n";
    assert_gives(held, "pakistani", "", "R6:- R3:yard-1/1-4 Y2:-");
}

#[test]
fn a_piece_with_no_squares_is_never_made_a_move() {
    let log = |row| {
        format!(
            "player,dice,token,from,to\nred,6,1,0,1\nred,2,1,1,3\nyellow,3,,,\n{row}\nyellow,2,,,\n"
        )
    };
    for (row, event) in [("red,4,0,,", "R4:-"), ("red,4,1,,", "R4:?"), ("red,4", "R4:?")] {
        let ldn = import(log(row), "british", "").expect(0);
        assert_eq!(events(&ldn), [format!("R6:yard-1 R2:1-3 Y3:- {event} Y2:-")]);
    }
}

#[test]
fn places_and_columns_come_in_many_spellings() {
    let game = "R6:yard-1 R4:1-5 Y6:yard-27 Y3:27-30";
    let table = |places: [&str; 5]| {
        let [yard, red, red_on, yellow, yellow_on] = places;
        format!(
            "color,dice,from,to\nred,6,{yard},{red}\nred,4,{red},{red_on}\nyellow,6,{yard},{yellow}\nyellow,3,{yellow},{yellow_on}\n"
        )
    };
    for places in [
        ["base", "R1", "R5", "Y1", "Y4"],
        ["base-2", "T0", "T4", "T26", "T29"],
        ["yard", "cell_1", "cell_5", "cell_1", "cell_4"],
    ] {
        assert_gives(table(places), "british", "", game);
    }
    let cell = |[row, column]: [u8; 2]| format!(r#""{{""row"":{row},""col"":{column}}}""#);
    let grid = [[2, 2], [6, 1], [6, 5], [8, 13], [8, 10]].map(cell);
    assert_gives(table(grid.each_ref().map(String::as_str)), "british", "", game);

    let one_hot = "color,dice,dice_1,dice_2,dice_3,d6,token\nred,6,0,0,0,1,0\nred,2,0,1,0,0,0\nyellow,1,1,0,0,0,\n";
    assert_gives(one_hot, "british", "", "R6:yard-1 R2:1-3 Y1:-");
    let nested = |who, die| {
        format!(r#"{{"who":"{who}","value":50,"d":{{"w":{{"value":{die}}},"piece":null}}}}"#)
    };
    let log = nested("red", 1) + "\n" + &nested("yellow", 2);
    assert_gives(log, "british", "--column roll=d.w.value", "R1:- Y2:-");
}

#[test]
fn players_with_only_ids_are_seated_by_their_starts() {
    let log = "user_id,dice,from,to\n812,6,-1,13\n812,4,13,17\n77,6,-1,26\n77,3,26,29\n";
    let ldn = assert_gives(log, "british", "", "G6:yard-14 G4:14-18 Y6:yard-27 Y3:27-30");
    assert!(ldn.contains("[Green \"812\"]\n[Yellow \"77\"]"), "{ldn}");
}

#[test]
fn a_longer_route_names_its_option() {
    let mut log = "colour,dice,from,to\nred,6,-1,0\n".to_owned();
    for from in (0..=50).step_by(5) {
        log += &format!("red,5,{from},{}\nyellow,1,,\n", from + 5);
    }
    log += "red,1,55,56\nyellow,1,,\nred,1,56,57\n";
    let run = import(&log, "british", "");
    assert_says(&run, "--rules 'british entrance=late'");
    assert_eq!(run.expect(2), "");
    let ldn = import(&log, "british entrance=late", "").expect(0);
    assert!(ldn.ends_with("R1:h5-goal\n"), "{ldn}");
}

#[test]
fn a_roll_and_its_move_may_share_an_id() {
    let log = "move_id,type,player,roll,from,to\nmv-00001,roll,red,6,,\nmv-00001,move,red,,yard,1\n\
               mv-00002,roll,red,4,,\nmv-00002,move,red,,1,5\nmv-00002,move,red,,1,5\n\
               mv-00003,roll,yellow,2,,\nmv-00004,roll,red,3,,\nmv-00004,move,red,,5,8\n";
    assert_gives(log, "british", "", "R6:yard-1 R4:1-5 Y2:- R3:5-8");
}

#[test]
fn a_player_who_leaves_over_and_over_during_a_turn_resigns_once() {
    let leaving = "player_left,green,,,\n".repeat(40_000);
    let log = format!(
        "type,player,roll,from,to\npass,green,2,,\npass,blue,2,,\nroll,red,6,,\n{leaving}\
         move,red,,yard,1\nmove,red,4,1,5\n"
    );
    assert_gives(&log, "british", "", "G2:- B2:- R6:yard-1 G:resign R4:1-5");
}
