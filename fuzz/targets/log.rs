//! Any bytes, as a server's move log. Its length picks the rules.

#![no_main]

const RULES: [&str; 4] = ["british", "german", "globe-star timeouts=2", "british-long dice=choose"];

libfuzzer_sys::fuzz_target!(|log: &[u8]| {
    for record in ludo_replay::cli::import(log, RULES[log.len() % RULES.len()].parse().unwrap()) {
        ludo_replay_fuzz::check_record(&record);
    }
});
