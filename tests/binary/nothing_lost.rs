//! Saved games and memories, among other copies, folders, links, locks and encodings.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::support::{Home, Printed, assert_holds};

pub const X_WINS: &str = "1\n4\n2\n5\n3\n";
pub const ANY_MOVES: &str = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
const GAMES: &str = include_str!("../fixtures/games-1.pgn");

pub fn games_in(home: &Home, file: &str) -> u64 {
    let memory: Value = serde_json::from_str(&home.read(file)).unwrap();
    memory["games"].as_object().unwrap().values().filter_map(Value::as_u64).sum()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(to_bytes).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|c| u8::try_from(c).unwrap()).collect()
}

/// A copy in line mode that has played the centre, and waits for O.
pub fn waiting_copy(home: &Home) -> Child {
    let mut copy = home.game("").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    copy.stdin.as_mut().unwrap().write_all(b"5\n").unwrap();
    let mut output = BufReader::new(copy.stdout.as_mut().unwrap()).lines();
    assert!(output.any(|line| line.unwrap().contains("(O), choose")));
    copy
}

#[track_caller]
fn assert_resumes_at_the_centre(home: &Home) {
    assert_holds(&home.run("--resume", "quit").success().out(), " 4 | X | 6");
}

#[test]
fn an_unfinished_game_outlasts_one_that_another_copy_finishes() {
    for (other, ending) in [("", "quit\n"), ("--best-of 1", "quit\n"), ("", "")] {
        let home = Home::new();
        let mut copy = waiting_copy(&home);
        home.run(other, X_WINS).success();
        copy.stdin.take().unwrap().write_all(ending.as_bytes()).unwrap();
        copy.wait().unwrap();
        assert_resumes_at_the_centre(&home);
    }
}

#[test]
fn computers_leave_a_persons_saved_game_alone() {
    let home = Home::new();
    home.run("", "5\nquit").success();
    for args in ["-x easy -o easy", "-x easy -o hard --best-of 3", "-x easy", "-x ./missing"] {
        home.run(args, "quit").success();
        assert_resumes_at_the_centre(&home);
    }
    assert!(home.json("stats")["games"].as_u64().unwrap() >= 4);
}

#[test]
fn a_saved_game_has_the_same_memory_from_any_folder() {
    let home = Home::new().with("elsewhere/notes.txt", "");
    home.run("-o menace:class.json", "5\nquit").success();
    let mut resumed = assert_cmd::Command::from_std(home.game("--resume"));
    resumed.current_dir(home.file("elsewhere")).write_stdin(ANY_MOVES).assert().success();
    assert_eq!(games_in(&home, "class.json"), 1);
    assert!(!home.file("elsewhere/class.json").exists());
}

#[test]
fn a_memory_in_both_seats_counts_the_game_once() {
    for (players, file) in [
        ("-x menace -o menace", "menace.json"),
        ("-x prover -o prover:./prover.json", "prover.json"),
        ("-x menace:m.json -o menace:new/../m.json", "m.json"),
    ] {
        let home = Home::new().with("new/notes.txt", "");
        home.run(players, "").success();
        assert_eq!(games_in(&home, file), 1, "{players}");
        assert_eq!(home.json("stats")["games"], 1);
    }
}

#[test]
fn a_resumed_match_has_a_game_left_and_two_names() {
    let home = Home::new();
    home.run("--best-of 3", format!("{X_WINS}{X_WINS}5\nquit")).success();
    let resumed = home.run("--resume --best-of 1", "quit").success();
    assert_holds(&resumed.out(), "Game 3 of 3");
    assert_holds(&resumed.err(), "best of 3");
    let output = home.run("--resume -x easy -o easy", "").success().out();
    assert_holds(&output, "Computer (easy) (X) plays Computer (easy) 2 (O)");
}

#[test]
fn a_match_that_release_1_0_saved_with_too_few_games_opens_whole() {
    let saved = include_str!("../fixtures/saved-1.json").replace("best_of\": 3", "best_of\": 1");
    let output = Home::new().with("saved.json", saved).run("--resume", "quit").success().out();
    assert_holds(&output, "Zoë: 1, Computer (easy): 0, 1 draw");
    assert_holds(&output, "Game 3 of 3");
}

#[test]
fn utf_16_reads_as_utf_8_and_takes_new_games() {
    let config = "player-x = \"human:Zoë\"\n";
    let clean = Home::new().with("config.toml", config).with("games.pgn", GAMES);
    let stats = clean.json("stats");
    let game = clean.run("", X_WINS).success().out();
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let games = utf16(GAMES, to_bytes);
        let home =
            Home::new().with("config.toml", utf16(config, to_bytes)).with("games.pgn", &games);
        assert_eq!(home.json("stats"), stats);
        let played = home.run("", utf16(X_WINS, to_bytes)).success();
        assert_eq!(played.out(), game);
        assert_eq!(played.err(), "");
        assert!(fs::read(home.file("games.pgn")).unwrap().starts_with(&games));
        assert_eq!(home.json("stats"), clean.json("stats"));
    }
}

#[test]
fn windows_1252_is_named_and_what_is_legible_still_holds() {
    let config = windows_1252("# café\nplayer-x = \"human:Zoë\"\nplayer-o = \"human:Ben\"");
    let played =
        Home::new().with("config.toml", config).run("", windows_1252("Zoë\nquit")).success();
    assert_holds(&played.err(), "save it as UTF-8");
    assert_holds(&played.out(), "Player A (X) plays Ben (O)");
    assert_holds(&played.out(), "save it as UTF-8");

    let saved = windows_1252(include_str!("../fixtures/saved-1.json"));
    let home = Home::new().with("saved.json", &saved);
    assert_holds(&home.run("--resume", X_WINS).success().err(), "save it as UTF-8");
    assert_eq!(fs::read(home.file("saved.damaged-1.json")).unwrap(), saved);
}

#[test]
fn no_name_spells_a_result() {
    for names in [
        "-x 'human:X wins' -o 'human:O wins'",
        "-x human:Draw -o human:Draw!",
        "-x 'human:Ẍ wins' -o 'human:MAX wins' --ascii",
    ] {
        let output = Home::new().run(names, X_WINS).success().out();
        let results = ["X wins", "O wins", "Draw!"].map(|result| output.matches(result).count());
        assert_eq!(results, [1, 0, 0], "{output}");
        assert!(output.lines().last().unwrap().starts_with("X wins"));
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::bots::{bot, each_turn};
    use crate::support::pty::Terminal;

    #[test]
    fn an_unfinished_game_outlasts_another_copys_after_a_signal_and_in_full_screen() {
        let home = Home::new();
        let mut copy = waiting_copy(&home);
        home.run("", X_WINS).success();
        let _open = copy.stdin.take();
        kill_process(Pid::from_child(&copy), Signal::INT).unwrap();
        copy.wait().unwrap();
        assert_resumes_at_the_centre(&home);

        let home = Home::new();
        let mut terminal = Terminal::open(&home.game(""));
        terminal
            .shows("X to move")
            .send("5")
            .until("the save", |_| home.file("saved.json").exists());
        home.run("", X_WINS).success();
        terminal.send("q").exit_status();
        assert_resumes_at_the_centre(&home);
    }

    #[test]
    fn computers_leave_alone_a_game_that_another_copy_saves_while_they_play() {
        // Opening the pipe waits for the program, which then waits until it is closed.
        let script = format!("cat gate; {}", each_turn("echo $r $c"));
        for args in ["-x ./bot -o easy", "-x ./bot -o easy --best-of 1", "-x ./bot"] {
            let home = bot(&script);
            assert!(home.program("mkfifo").arg("gate").status().unwrap().success());
            let mut copy = home
                .game(args)
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            let gate = fs::File::create(home.file("gate")).unwrap();
            home.run("", "5\nquit").success();
            drop(gate);
            copy.wait().unwrap();
            assert_resumes_at_the_centre(&home);
        }
    }

    #[test]
    fn a_history_that_is_out_of_reach_stops_no_move_from_being_saved() {
        let home = Home::new().with("plain", "");
        symlink("plain/games.pgn", home.file("games.pgn")).unwrap();
        let mut copy = waiting_copy(&home);
        copy.kill().unwrap();
        copy.wait().unwrap();
        assert_resumes_at_the_centre(&home);
        assert_holds(&home.run("", X_WINS).success().err(), "Can't save");
    }

    #[test]
    fn a_file_keeps_its_link_and_its_mode() {
        for (args, name) in [
            ("train menace --games 3", "menace.json"),
            ("-x human:Ada", "saved.json"),
            ("tournament easy hard --csv marks.csv", "marks.csv"),
        ] {
            let home = Home::new().with("shared/notes.txt", "");
            let real = home.file("shared/real");
            symlink("shared/real", home.file(name)).unwrap();
            home.run(args, "1\nquit").success();
            let first = fs::read(&real).unwrap();
            fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
            home.run(args, "2\nquit").success();
            assert!(home.file(name).is_symlink(), "{name}");
            assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o664);
            assert!(name == "marks.csv" || fs::read(&real).unwrap() != first);
        }
    }

    #[test]
    fn a_tilde_is_the_home_folder() {
        let home =
            Home::new().with("me/old.pgn", GAMES).with("config.toml", "player-o = 'prover:~/p'");
        for args in ["train menace:~/class.json --csv=~/rows.csv", "replay ~/old.pgn", ""] {
            let mut command = assert_cmd::Command::from_std(home.game(args));
            command.env("HOME", home.file("me")).write_stdin(ANY_MOVES).assert().success();
        }
        let mut command = assert_cmd::Command::from_std(home.game(""));
        command.env("HOME", home.file("me")).env("TICTACTOE_HOME", "~/data");
        command.write_stdin(X_WINS).assert().success();
        for name in ["class.json", "rows.csv", "p", "data/games.pgn"] {
            assert!(home.file("me").join(name).exists(), "{name}");
        }
        assert!(!home.file("~").exists());
    }

    #[test]
    fn a_held_lock_stops_neither_the_screen_nor_quitting() {
        let home = Home::new();
        let held = fs::File::create(home.file("saved.json.lock")).unwrap();
        held.lock().unwrap();
        let mut terminal = Terminal::open(&home.game(""));
        terminal.shows("X to move").send("5").shows("O to move").send("1").shows("X to move");
        assert_eq!(terminal.send("uq").exit_status(), 0);
        terminal.shows("Nothing is lost");
        drop(held);
        assert_resumes_at_the_centre(&home);
    }

    /// The history is a pipe that nobody writes to, so counting it never ends.
    #[test]
    fn counting_a_long_history_delays_neither_saving_nor_quitting() {
        let home = Home::new();
        assert!(home.program("mkfifo").arg("games.pgn").status().unwrap().success());
        let mut terminal = Terminal::open(&home.game(""));
        terminal.shows("X to move").send("s").shows("Counting").send("\x1b");
        terminal.until("the board", |it| !it.screen().contents().contains("Counting"));
        assert_eq!(terminal.send("5q").exit_status(), 0);
        assert_resumes_at_the_centre(&home);
    }
}
