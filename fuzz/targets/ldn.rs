//! Any bytes, as a file of games.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| ludo_replay_fuzz::check_games(input));
