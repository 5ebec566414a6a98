//! Stored files, when a lock is busy, a copy is killed, or a file can't be written.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::nothing_lost::{ANY_MOVES, X_WINS, games_in};
use crate::support::{Home, Printed, assert_holds};
use crate::unfinished::unfinished;

const FILES: [&str; 4] = ["saved.json", "games.pgn", "progress.json", "menace.json"];
/// With `A_STAR`, X beats `random`.
const SEED: &str = "-o random --seed 1";
const A_STAR: &str = "1\n2\n3\n";

fn hold_locks(home: &Home) -> [File; 4] {
    FILES.map(|name| {
        let file = File::create(home.file(&format!("{name}.lock"))).unwrap();
        file.lock().unwrap();
        file
    })
}

/// A copy whose game is over, though it may not have ended yet.
fn copy_after_its_game(home: &Home, args: &str, moves: &str) -> Child {
    let mut command = home.game(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut copy = command.spawn().unwrap();
    copy.stdin.take().unwrap().write_all(moves.as_bytes()).unwrap();
    let mut lines = BufReader::new(copy.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains(" wins! ") || line.contains("Draw!")));
    copy
}

fn stars(home: &Home) -> u64 {
    let progress: Value = serde_json::from_str(&home.read("progress.json")).unwrap();
    let people = progress["people"].as_object().unwrap().values();
    people.filter_map(|person| person["ladder"]["classic"]["random"]["stars"].as_u64()).sum()
}

fn names_in(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path()).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.retain(|name| !name.ends_with(".lock"));
    names.sort();
    names
}

#[test]
fn while_the_locks_are_held_play_goes_on_and_nothing_is_written_or_dropped() {
    let home = Home::new();
    let held = hold_locks(&home);
    let mut copies = Vec::new();
    thread::scope(|scope| {
        let home = &home;
        let mut started = Vec::new();
        for pupil in 0..16 {
            let winner = format!("-x human:P{pupil} {SEED}");
            started.push(scope.spawn(move || copy_after_its_game(home, &winner, A_STAR)));
            started.push(scope.spawn(move || copy_after_its_game(home, "-o menace", ANY_MOVES)));
        }
        copies.extend(started.into_iter().map(|copy| copy.join().unwrap()));
    });
    assert!(FILES.iter().all(|name| !home.file(name).exists()));
    drop(held);
    for copy in copies {
        assert!(copy.wait_with_output().unwrap().status.success());
    }
    assert_eq!(home.json("stats")["games"], 32);
    assert_eq!((stars(&home), games_in(&home, "menace.json")), (16, 16));
    assert!(unfinished(&home).is_empty());
    assert_eq!(names_in(&home), ["games.pgn", "menace.json", "progress.json", "saved.json"]);
}

#[test]
fn a_lock_that_is_never_let_go_stops_no_copy_from_ending_and_costs_nothing() {
    let home = Home::new();
    let held = hold_locks(&home);
    thread::scope(|scope| {
        for (args, moves) in [(SEED, A_STAR), ("", "5\nquit"), ("train menace --games 5", "")] {
            let home = &home;
            scope.spawn(move || {
                assert_holds(&home.run(args, moves).success().err(), "Nothing is lost")
            });
        }
    });
    assert_eq!(unfinished(&home), ["b2"]);
    assert_eq!(home.json("stats")["games"], 1);
    assert_eq!(home.json("replay --list")["games"][0]["result"], "X");
    assert!(FILES.iter().all(|name| !home.file(name).exists()));
    drop(held);
    assert_eq!(home.json("stats")["games"], 1);
    assert_eq!((stars(&home), games_in(&home, "menace.json")), (1, 5));
}

#[test]
fn changes_that_were_left_waiting_in_format_1_go_in() {
    let home = Home::new();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/waiting-1");
    for batch in fs::read_dir(fixtures).unwrap().map(Result::unwrap) {
        fs::copy(batch.path(), home.path().join(batch.file_name())).unwrap();
    }
    let stats = home.run("stats --json", "").success();
    assert_eq!(stats.err(), "");
    assert_holds(&stats.out(), "\"games\":2");
    assert_eq!((stars(&home), games_in(&home, "menace.json")), (1, 1));
    assert_eq!(unfinished(&home), ["b2"]);
    assert_holds(&home.read("choices.json"), "Mia");
    assert_holds(&home.read("progress.json"), "\"missed\": [\n");
    assert_holds(&home.read("prover.json"), "bounds");
    assert!(names_in(&home).iter().all(|name| !name.contains("waiting")));
}

#[test]
fn train_saves_as_it_goes_and_a_kill_leaves_nothing_behind_for_good() {
    let home = Home::new();
    let mut command = home.game("train menace --games 1000000000000 --csv rows.csv");
    let mut train = command.spawn().unwrap();
    while !home.file("menace.json").exists() || games_in(&home, "menace.json") == 0 {
        assert_eq!(train.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(20));
    }
    train.kill().unwrap();
    train.wait().unwrap();
    let learned = games_in(&home, "menace.json");
    assert!(home.read("rows.csv").lines().count() as u64 > learned);
    home.run("train menace --games 1", "").success();
    assert_eq!(games_in(&home, "menace.json"), learned + 1);
    assert_eq!(names_in(&home), ["menace.json", "rows.csv"]);
}

#[test]
fn each_file_that_cannot_be_written_gets_its_own_warning() {
    let home = Home::new();
    home.run(SEED, A_STAR).success();
    for name in ["saved.json", "progress.json"] {
        let mut permissions = fs::metadata(home.file(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(home.file(name), permissions).unwrap();
    }
    let warnings = home.run(SEED, A_STAR).success().err();
    let [first, second] = Vec::from_iter(warnings.lines())[..] else { panic!("{warnings}") };
    assert_holds(first, "saved.json: it is read-only");
    assert_holds(second, "progress.json: it is read-only");
}

#[test]
fn a_file_that_has_grown_large_is_never_set_aside() {
    let long = "n".repeat(17 << 20);
    let home = Home::new()
        .with("progress.json", format!(r#"{{"format": 1, "people": {{"{long}": {{}}}}}}"#))
        .with(
            "saved.json",
            include_str!("../fixtures/saved-1.json")
                .replace("\"Zoë", &format!("\"{}", &long[..2 << 20])),
        );
    assert_eq!(home.run(SEED, A_STAR).success().err(), "");
    assert_eq!((stars(&home), unfinished(&home).len()), (1, 1));
    assert!(home.read("progress.json").contains(&long));
}

#[test]
fn no_save_holds_whatever_else_is_wrong_with_the_settings() {
    for (config, words) in [
        ("no-save = true\nplayer-o = easy\n", "line 2, player-o = easy, is skipped"),
        ("numpad yes\r\nno-save = true\r\n", "line 1, numpad yes"),
        ("[settings]\nno-save = true\n", "line 1, [settings]"),
        ("no-save = true\nno-save = true\n", "line 2"),
        ("no-save = True\n", "nothing is saved"),
        ("no-safe = true\n", "nothing is saved"),
        ("nosave: yes\n", "nothing is saved"),
    ] {
        let home = Home::new().with("config.toml", config);
        assert_holds(&home.run("", X_WINS).success().err(), words);
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1, "{config}");
    }
}
