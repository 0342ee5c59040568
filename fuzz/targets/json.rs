//! Any bytes after a beginning that makes them JSON, and as the events of a record in the layout
//! that the fast path reads.

#![no_main]

const HEADING: &[u8] = br#"{"ldn":1,"players":["R","Y"],"events":["#;
const ENDING: &[u8] = br#"],"verdict":0,"faults":0,"warnings":0,"end":0}"#;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    ludo_replay_fuzz::check_games(&[br#"{"ldn":1,"#, input].concat());
    ludo_replay_fuzz::check_games(&[HEADING, input, ENDING].concat());
});
