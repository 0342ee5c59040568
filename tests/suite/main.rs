//! The product as its users meet it: through the binary and the public API.
//!
//! It is one test program, since each further one would cost a link.

mod api;
mod app_data;
mod board_data;
mod boards;
mod bytes;
mod circles;
mod compare;
mod compare_off_board;
mod compatibility;
mod conformance;
mod convert;
mod detect;
mod dice;
mod doc_commands;
mod doubts;
mod faq;
mod fast_path;
#[cfg(unix)]
mod files;
mod filters;
mod fixtures;
mod gaps;
mod import;
mod layout;
mod off_board;
mod perft;
mod record;
mod reference_data;
mod replay_data;
mod report;
mod report_reading;
mod several_moves;
mod sheets;
mod slips;
mod spec_examples;
mod standings;
mod support;
mod verify;
