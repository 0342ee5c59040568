//! Any bytes, as the rest of a log that has begun as JSON.

#![no_main]

const OPENINGS: [&str; 3] = [
    r#"{"game":"g","color":"red","dice":6,"from":-1,"to":0}
"#,
    r#"{"games":[{"id":1,"moves":[{"seat":0,"dice":6,"moves":[{"#,
    "seq,type,player,dice,payload\n1,move,red,6,\"{\"\"",
];

libfuzzer_sys::fuzz_target!(|rest: &[u8]| {
    for opening in OPENINGS {
        ludo_replay_fuzz::check_log(&[opening.as_bytes(), rest].concat(), Default::default());
    }
});
