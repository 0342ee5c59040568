//! Any bytes, as a server's move log or a score sheet in text.

#![no_main]

libfuzzer_sys::fuzz_target!(|log: &[u8]| ludo_replay_fuzz::check_log(log, Default::default()));
