//! Any text, as the rest of a chat and of a sheet with columns for each player. Then its first line
//! as a pattern for the others.

#![no_main]

use ludo_replay::api::import::Layout;
use ludo_replay_fuzz::check_log;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for opening in ["Red 6 out\nRed 4 piece 1\nYellow 2\n", "Round,Red,Blue dice,Blue move\n1,"] {
        check_log([opening, text].concat().as_bytes(), Layout::default());
    }
    if let Some((pattern, lines)) = text.split_once('\n') {
        check_log(
            lines.as_bytes(),
            Layout { patterns: vec![pattern.to_owned()], ..Layout::default() },
        );
    }
});
