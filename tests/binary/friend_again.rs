//! A friend's game that is interrupted, and goes on.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use rustix::process::Signal;

use crate::friend::{games_in, host, join};
use crate::support::pty::Terminal;
use crate::support::relay::Code;
use crate::support::{Home, Printed, assert_holds};

const SAVED: &str = include_str!("../fixtures/saved-2-friend.json");
const SECRET: &str = include_str!("../fixtures/friend-1.json");
const SECRETS_NAME: &str = "friend-3085ff08-guest.json";

/// A match of three, in whose second game Ben has played the centre. Ada won the first.
struct MidMatch {
    homes: [Home; 2],
    code: Code,
    host: Terminal,
    guest: Terminal,
}

impl MidMatch {
    fn new() -> Self {
        let homes = [Home::new(), Home::new()];
        let (mut host, code) = host(&homes[0], "--plain --best-of 3");
        let mut guest = join(&homes[1], &code, "--plain");
        host.send("1\n2\n3\n");
        guest.send("4\n5\n5\n");
        host.shows("Ben (X) plays centre");
        guest.until("the saved move", |_| homes[1].read("saved.json").contains("\"b2\""));
        Self { homes, code, host, guest }
    }

    fn resume(&self, side: usize) -> Terminal {
        Terminal::open(&self.homes[side].game("--resume --plain"))
    }

    /// Ada wins the second game too, and nothing is left to continue.
    fn finish(mut self) {
        self.host.send("1\n2\n3\n");
        self.guest.send("9\n8\n");
        for terminal in [&mut self.guest, &mut self.host] {
            assert_eq!(terminal.shows("Ada takes the match, 2-0!").exit_status(), 0);
        }
        for home in &self.homes {
            assert_holds(&home.read("games.pgn"), "1. b2 a1 2. c3 b1 3. b3 c1 0-1");
            let unfinished = home.json("replay --list")["unfinished"].clone();
            assert_eq!((games_in(home), unfinished), (2, serde_json::json!([])));
            assert!(secrets_in(home).is_empty());
        }
    }
}

fn secrets_in(home: &Home) -> Vec<PathBuf> {
    let files = fs::read_dir(home.path()).unwrap().flatten();
    let is_secret = |file: &fs::DirEntry| file.file_name().to_string_lossy().starts_with("friend-");
    files.filter(is_secret).map(|file| file.path()).collect()
}

#[test]
fn after_the_host_is_killed_the_guest_waits_and_the_match_goes_on() {
    let mut game = MidMatch::new();
    game.host.signal(Signal::KILL).exit_status();
    game.guest.shows("Lost the connection to Ada");
    game.host = game.resume(0);
    game.host.shows(&game.code.text);
    game.finish();
}

#[test]
fn after_either_window_is_closed_both_go_on_whoever_comes_back_first() {
    for is_the_hosts in [true, false] {
        let mut game = MidMatch::new();
        let (closed, other) = match is_the_hosts {
            true => (&mut game.host, &mut game.guest),
            false => (&mut game.guest, &mut game.host),
        };
        closed.close().exit_status();
        assert_eq!(other.shows("The game is kept").exit_status(), 0);
        if is_the_hosts {
            game.guest = game.resume(1);
            game.guest.shows("Ask your friend to continue");
            game.host = game.resume(0);
        } else {
            game.host = game.resume(0);
            game.host.shows("Waiting for your friend");
            game.guest = game.resume(1);
        }
        game.finish();
    }
}

#[test]
fn q_asks_first_and_the_game_goes_on_from_games_with_its_score() {
    let mut game = MidMatch::new();
    game.guest.signal(Signal::TERM).exit_status();
    game.host.exit_status();
    let [mut host, mut guest] = game.homes.each_ref().map(|home| Terminal::open(&home.game("")));
    for terminal in [&mut host, &mut guest] {
        terminal.shows("saved game").send("s").shows(", game 2 of 3").send("\r");
    }
    host.shows("Your move!").shows("O Ada                     1").send("q").shows("Leave for now");
    assert_eq!(host.send("l").exit_status(), 0);
    guest.shows("Ada has left the game. It");
    game.host = game.resume(0);
    guest.shows("Waiting for Ada").send("q").shows("Leave for now").send("l").exit_status();
    game.host.exit_status();
    [game.host, game.guest] = [0, 1].map(|side| game.resume(side));
    game.finish();
}

#[test]
fn only_its_owner_can_read_the_code() {
    let game = MidMatch::new();
    for home in &game.homes {
        let [secret] = &secrets_in(home)[..] else { panic!("not one secret") };
        assert_eq!(fs::metadata(secret).unwrap().permissions().mode() & 0o777, 0o600);
        assert_holds(&fs::read_to_string(secret).unwrap(), &game.code.text);
        let shown = home.read("saved.json") + &home.run("replay --list --json", "").success().out();
        assert!(!shown.contains(&game.code.text) && !shown.contains(&game.code.secret.to_string()));
    }
}

#[test]
fn a_stored_game_opens_and_says_so_if_its_code_is_missing() {
    let home = Home::new().with("saved.json", SAVED);
    let listed = &home.json("replay --list")["unfinished"][0];
    assert_eq!([&listed["moves"], &listed["role"]], ["b2 a1", "guest"]);
    assert_holds(&home.run("--resume", "").code(1).err(), "code of that game is not on this");
    assert_holds(&home.run("--resume --game 1 -o easy", "").code(2).err(), "leave out -x and -o");

    let home = home.with(SECRETS_NAME, SECRET);
    Terminal::open(&home.game("--resume")).shows("Ask your friend to continue this game too.");
    assert_eq!([home.read("saved.json"), home.read(SECRETS_NAME)], [SAVED, SECRET]);
}

#[test]
fn the_score_of_single_games_outlives_a_host_that_is_killed_between_them() {
    let [hosts, guests] = [Home::new(), Home::new()];
    let (mut host, code) = host(&hosts, "");
    let mut guest = join(&guests, &code, "");
    host.shows("Your move!").send("1").shows("O to move").send("q").shows("Resign").send("r");
    guest.shows("Ada resigned.");
    host.until("the saved end", |_| hosts.read("saved.json").contains("resigned"));
    host.signal(Signal::KILL).exit_status();
    Terminal::open(&hosts.game("--resume"))
        .shows("Ada resigned.")
        .shows("O Ben                     1");
    assert_eq!([games_in(&hosts), games_in(&guests)], [1, 1]);
}

#[test]
fn a_game_that_is_open_in_another_window_says_so() {
    let game = MidMatch::new();
    assert_holds(&game.homes[0].run("--resume", "").code(1).err(), "close any other tictactoe");
}
