//! Finds the long chains that the puzzles are shipped with. It takes about half an hour, and gives
//! the same ones on any machine:
//!
//! ```sh
//! cargo run --release --example chains > target/chains.txt && mv target/chains.txt assets
//! ```

const SEARCHES: usize = 500;

fn main() {
    for line in tictactoe::internals::book_of_chains(SEARCHES) {
        println!("{line}");
    }
}
