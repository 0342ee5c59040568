//! Any bytes after a beginning that makes them JSON.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    ludo_replay_fuzz::check_games(&[br#"{"ldn":1,"#, input].concat());
});
