//! The `ludo-replay` command.

fn main() -> std::process::ExitCode {
    ludo_replay::cli::run()
}
