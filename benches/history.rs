//! How `stats` and the game's start depend on the size of the history, and the start on
//! the unfinished games. Linux only.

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
    const UNFINISHED: usize = 1000;

    pub fn run() {
        let homes = SIZES.map(|games| Home::new().with("games.pgn", TWO_GAMES.repeat(games / 2)));
        let starts = first_frames(&homes);
        for ((games, home), start) in SIZES.iter().zip(&homes).zip(starts).skip(1) {
            let (seconds, megabytes) = measure(home.game("stats"));
            let ratio = start / starts[0];
            println!(
                "{games:6} games: stats in {seconds:.2} s and {megabytes:.1} MB; start {ratio:.2} times that with none"
            );
        }
        let [without, with] = first_frames(&[Home::new(), with_unfinished_games()]);
        println!("{UNFINISHED} unfinished games: start {:.2} times that with none", with / without);
    }

    /// Each is twenty moves of gomoku.
    fn with_unfinished_games() -> Home {
        let home = Home::new();
        let moves =
            String::from_iter((0..20).map(|ply| format!("{},{}\n", ply % 4 + 1, ply / 4 * 2 + 1)));
        home.run("--variant gomoku", moves + "quit").success();
        let mut saved: serde_json::Value = serde_json::from_str(&home.read("saved.json")).unwrap();
        saved["unfinished"] = vec![saved["unfinished"][0].clone(); UNFINISHED].into();
        home.with("saved.json", serde_json::to_string_pretty(&saved).unwrap())
    }

    /// The median seconds in each folder, taken in turns.
    fn first_frames<const N: usize>(homes: &[Home; N]) -> [f64; N] {
        let mut starts = [(); N].map(|()| Vec::new());
        for _ in 0..101 {
            for (home, times) in homes.iter().zip(&mut starts) {
                let start = Instant::now();
                let mut terminal = Terminal::open(&home.game(""));
                terminal.shows("X to move");
                times.push(start.elapsed().as_secs_f64());
            }
        }
        starts.map(median)
    }
}
