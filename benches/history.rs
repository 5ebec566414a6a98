//! How `stats` and the game's start depend on the size of the history. Linux only.

#[cfg(target_os = "linux")]
#[path = "../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    linux::run();
    #[cfg(not(target_os = "linux"))]
    eprintln!("The history benchmark reads /proc, so it runs only on Linux.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::time::Instant;

    use crate::support::pty::Terminal;
    use crate::support::{Home, measure, median};

    const TWO_GAMES: &str = include_str!("../tests/fixtures/games-1.pgn");
    const SIZES: [usize; 3] = [0, 10_000, 100_000];

    pub fn run() {
        let homes = SIZES.map(|games| Home::new().with("games.pgn", TWO_GAMES.repeat(games / 2)));
        let mut starts = SIZES.map(|_| Vec::new());
        for _ in 0..101 {
            for (home, times) in homes.iter().zip(&mut starts) {
                let start = Instant::now();
                let mut terminal = Terminal::open(&home.game(""));
                terminal.shows("X to move");
                times.push(start.elapsed().as_secs_f64());
            }
        }
        let starts = starts.map(median);
        for ((games, home), start) in SIZES.iter().zip(&homes).zip(starts).skip(1) {
            let (seconds, megabytes) = measure(home.game("stats"));
            let ratio = start / starts[0];
            println!(
                "{games:6} games: stats in {seconds:.2} s and {megabytes:.1} MB; start {ratio:.2} times that with none"
            );
        }
    }
}
