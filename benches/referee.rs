//! How fast tournaments run, and what the referee adds to an outside bot's move. Linux only.

#[cfg(target_os = "linux")]
#[path = "../tests/support/mod.rs"]
mod support;

fn main() {
    // The sandbox starts the running program as its launcher.
    if std::env::args().any(|arg| arg == "--") {
        tictactoe::run();
        return;
    }
    #[cfg(target_os = "linux")]
    linux::run();
    #[cfg(not(target_os = "linux"))]
    eprintln!("The referee benchmark reads /proc, so it runs only on Linux.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    use std::time::Instant;

    use crate::support::{BINARY, Home, measure, median};
    use tictactoe::game::{Cell, Game, Position};
    use tictactoe::internals::{player, program};

    /// Five entries make ten pairs.
    const FIELD: &str = "tournament random easy medium hard best --seed 1";
    /// Nobody makes a line here, so every game is long.
    const LONG_GAME: &str = "15x15k15";

    pub fn run() {
        let home = Home::new();
        for games in [50_000, 500_000] {
            let (seconds, megabytes) =
                measure(home.game(&format!("{FIELD} --games {} --jobs 1", games / 10)));
            println!(
                "{games:6} games on one core: {:.0} a second, in {megabytes:.1} MB",
                f64::from(games) / seconds
            );
        }
        let standings =
            [1, 2, 8].map(|jobs| home.json(&format!("{FIELD} --games 5000 --jobs {jobs}")));
        println!(
            "the same standings at 1, 2 and 8 jobs: {}",
            standings.iter().all(|it| *it == standings[0])
        );

        let mut bare = Vec::new();
        let mut refereed = [Vec::new(), Vec::new()];
        for seed in 0..30 {
            bare.extend(bare_moves(&home, seed));
            for (times, sandbox) in refereed.iter_mut().zip([false, true]) {
                let command =
                    format!("cmd:'{BINARY}' bot random --variant {LONG_GAME} --seed {seed}");
                let mut bot = program(&command, sandbox);
                times.extend(timed_game(seed, |game| {
                    let start = Instant::now();
                    (bot(game), start)
                }));
            }
        }
        let bare = median(bare);
        let [plain, confined] = refereed.map(|times| median(times) - bare);
        println!(
            "a move: {bare:.0} µs bare; the referee adds {plain:.0} µs, or {confined:.0} µs to a submission's"
        );
        sandbox_cost();
    }

    /// Games of one bot as a plain program and as a submission, in turns. The second includes its copy.
    fn sandbox_cost() {
        const GAMES: u32 = 500;
        let home = Home::new();
        home.run("new-bot ada --language cpp", "").success();
        assert!(
            home.program("g++")
                .args(["-O2", "-o", "ada/bot", "ada/bot.cpp"])
                .status()
                .unwrap()
                .success()
        );
        let home = home.with("ada/bot.toml", "run = './bot'");
        let mut milliseconds = [Vec::new(), Vec::new()];
        for _ in 0..5 {
            for (times, entry) in milliseconds.iter_mut().zip(["ada/bot", "ada"]) {
                let (seconds, _) = measure(
                    home.game(&format!("tournament {entry} random --games {GAMES} --jobs 1")),
                );
                times.push(1000.0 * seconds / f64::from(GAMES));
            }
        }
        let [plain, confined] = milliseconds.map(median);
        println!(
            "a game: {plain:.1} ms plain and {confined:.1} ms as a submission; the sandbox adds {:.1} ms",
            confined - plain
        );
    }

    /// The same exchange with nothing but a write and a read.
    fn bare_moves(home: &Home, seed: u64) -> Vec<f64> {
        let mut command = home.game(&format!("bot random --variant {LONG_GAME} --seed {seed}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let times = timed_game(seed, move |game| {
            let pair = |cell: Cell| format!("{} {}\n", cell.row(), cell.column());
            let legal = game.position().legal_moves();
            let last = game.last_move().map_or("-1 -1\n".to_owned(), pair);
            let turn =
                format!("{last}{}\n{}", legal.len(), legal.iter().map(pair).collect::<String>());
            let mut line = String::new();
            let start = Instant::now();
            input.write_all(turn.as_bytes()).unwrap();
            output.read_line(&mut line).unwrap();
            let (row, column) = line.trim().split_once(' ').unwrap();
            (Cell::new(column.parse().unwrap(), row.parse().unwrap()).unwrap(), start)
        });
        child.wait().unwrap();
        times
    }

    /// The microseconds of each of X's moves, from the start that `choose` gives.
    fn timed_game(seed: u64, mut choose: impl FnMut(&Game) -> (Cell, Instant)) -> Vec<f64> {
        let mut game = Game::new(LONG_GAME.parse().unwrap());
        let opponent = player("random");
        let mut times = Vec::new();
        while game.position().outcome().is_none() {
            let (cell, start) = choose(&game);
            times.push(start.elapsed().as_secs_f64() * 1e6);
            game.play(cell).unwrap();
            if let Some(reply) = opponent(&game, seed) {
                game.play(reply).unwrap();
            }
        }
        times
    }
}
