//! How soon a move is on a friend's screen, on loopback, beside how soon it is on one's own.
//! Unix only.

#[cfg(unix)]
#[path = "../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(unix)]
    unix::run();
    #[cfg(not(unix))]
    eprintln!("This benchmark needs a Unix pseudo-terminal.");
}

#[cfg(unix)]
mod unix {
    use std::time::{Duration, Instant};

    use crate::support::pty::Terminal;
    use crate::support::relay::Code;
    use crate::support::{Home, median};

    const GAMES: usize = 30;
    /// A draw but for its last move, after which nobody is asked for another.
    const MOVES: &str = "51374628";
    const QUIET: Duration = Duration::from_millis(10);

    pub fn run() {
        let home = Home::new();
        let mut alone = Vec::new();
        let mut to_guest = Vec::new();
        let mut to_host = Vec::new();
        for _ in 0..GAMES {
            let mut host = Terminal::open(&home.game("host --address 127.0.0.1:0"));
            let code = Code::find(&host.shows("Waiting for your friend").screen().contents());
            let mut guest = Terminal::open(&home.game(&format!("join {}", code.text)));
            let mut own = Terminal::open(&home.game("--no-save"));
            for terminal in [&mut host, &mut guest, &mut own] {
                terminal.shows("X to move");
            }
            for (ply, key) in MOVES.char_indices() {
                for terminal in [&mut host, &mut guest, &mut own] {
                    terminal.drain(QUIET);
                }
                let key = key.to_string();
                let next = if ply % 2 == 0 { "O to move" } else { "X to move" };
                let start = Instant::now();
                alone.push(time_until(own.send(&key), next, start));
                let (mover, watcher, times) = if ply % 2 == 0 {
                    (&mut host, &mut guest, &mut to_guest)
                } else {
                    (&mut guest, &mut host, &mut to_host)
                };
                let start = Instant::now();
                mover.send(&key);
                times.push(time_until(watcher, next, start));
            }
        }
        let alone = median(alone);
        println!("a move on one's own screen, with no friend: {alone:.2} ms");
        for (whose, mut times) in [("guest's", to_guest), ("host's", to_host)] {
            times.sort_by(f64::total_cmp);
            let slowest = times[times.len() - 1];
            let nearly_all = times[times.len() * 95 / 100];
            let usual = median(times);
            println!(
                "on the {whose} screen: {usual:.2} ms, {:.2} times that; 95% within {nearly_all:.2} ms, all within {slowest:.2} ms",
                usual / alone
            );
        }
    }

    /// In milliseconds.
    fn time_until(terminal: &mut Terminal, words: &str, start: Instant) -> f64 {
        while !terminal.screen().contents().contains(words) {
            assert!(terminal.read(Duration::from_secs(5)) > 0, "never saw {words}");
        }
        start.elapsed().as_secs_f64() * 1e3
    }
}
