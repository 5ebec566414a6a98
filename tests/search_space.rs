//! Searches take at most 256 MiB in all, and make do with what the system gives.

#![cfg(target_os = "linux")]

mod support;

use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use support::pty::Terminal;
use support::{Home, Printed, assert_holds, status_field};

/// One for each search: trees, the threat search, the forcing search and the exact one.
const VARIANTS: [&str; 5] = ["ultimate", "9x9k4-misere", "gomoku", "6x6k4", "5x4k4-misere"];
/// In KiB. The lower leaves no room for even one table of full size.
const LIMITS: [u32; 2] = [100_000, 40_000];

/// The game, with so many KiB of address space.
fn limited(home: &Home, kib: u32, args: &str) -> Command {
    let mut command = home.program("sh");
    command.args(["-c", &format!("ulimit -v {kib} && exec \"$GAME\" {args}")]);
    command
}

fn output(command: Command) -> String {
    assert_cmd::Command::from_std(command).assert().success().out()
}

#[test]
fn the_levels_play_the_same_games_in_little_space() {
    let home = Home::new();
    for variant in VARIANTS {
        let args = format!("-x medium -o hard --variant {variant} --seed 1");
        let usual = output(home.game(&args));
        for kib in LIMITS {
            assert_eq!(output(limited(&home, kib, &args)), usual, "{variant} in {kib} KiB");
        }
    }
}

#[test]
fn a_long_analysis_makes_do_with_little_space() {
    let home = Home::new();
    for variant in VARIANTS {
        let args = format!("analyze --variant {variant} --time 2s --json");
        assert_holds(&output(limited(&home, LIMITS[1], &args)), r#""best":[""#);
    }
}

#[test]
fn a_tournaments_threads_make_do_with_little_space() {
    let home = Home::new();
    for variant in ["ultimate", "6x6k4"] {
        let args = format!("tournament best:20ms hard --variant {variant} --games 4 --jobs 4");
        assert_holds(&output(limited(&home, LIMITS[0], &args)), "best:20ms");
    }
}

#[test]
fn the_full_screen_plays_in_little_space() {
    for variant in VARIANTS {
        for player in ["medium", "best"] {
            let home = Home::new();
            let args = format!("-x {player} --variant {variant}");
            let mut terminal = Terminal::open(&limited(&home, LIMITS[0], &args));
            terminal.shows("O to move").send("t").shows("Tip: ").send("q");
            assert_eq!(terminal.exit_status(), 0, "{args}");
        }
    }
}

#[test]
fn seeded_games_are_the_same_at_any_number_of_jobs() {
    for variant in ["ultimate", "7x7k4-misere", "6x6k4"] {
        let games = |jobs| {
            let home = Home::new();
            let field = format!("tournament medium hard --variant {variant} --games 12 --seed 1");
            home.run(&format!("{field} --jobs {jobs} --pgn games.pgn"), "").success();
            // Games are written as they end, so their order may differ.
            let record = home.read("games.pgn");
            let mut moves: Vec<_> =
                record.split("\n\n").filter(|it| it.starts_with("1.")).collect();
            moves.sort_unstable();
            assert_eq!(moves.len(), 12);
            moves.join("\n")
        };
        assert_eq!(games(1), games(12), "{variant}");
    }
}

/// The peak of the process's resident KiB, once it has stood still for a while above `least`.
fn settled_peak(pid: u32, least: u64) -> u64 {
    let mut before = 0;
    loop {
        thread::sleep(Duration::from_secs(2));
        let peak = status_field(format!("/proc/{pid}"), "VmHWM").expect("a running search");
        if peak >= least && peak == before {
            return peak;
        }
        before = peak;
    }
}

#[test]
fn long_searches_side_by_side_take_256_mib_in_all() {
    let home = Home::new();
    let mut command = home.game("tournament best:600s best:600s --variant ultimate --jobs 4");
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let peak = settled_peak(child.id(), 128 * 1024);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(peak <= 256 * 1024, "{peak} KiB");
}
