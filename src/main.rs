//! The `tictactoe` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    tictactoe::run()
}
