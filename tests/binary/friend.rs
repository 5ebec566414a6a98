//! `host` and `join`, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rustix::process::Signal;
use tictactoe::game::{Game, Position};

use crate::support::pty::Terminal;
use crate::support::relay::{Code, Relay};
use crate::support::{Home, Printed, assert_holds};

pub fn host(home: &Home, args: &str) -> (Terminal, Code) {
    let command = format!("host --name Ada --address 127.0.0.1:0 {args}");
    let mut terminal = Terminal::open(&home.game(&command));
    let code = Code::find(&terminal.shows("Waiting for your friend").screen().contents());
    (terminal, code)
}

pub fn join(home: &Home, code: &Code, args: &str) -> Terminal {
    Terminal::open(&home.game(&format!("join {} --name Ben {args}", code.text)))
}

fn through(relay: &Relay) -> String {
    format!("--address localhost:{}", relay.port)
}

/// The same records, with the other side local.
fn as_the_friend_has_it(records: &str) -> String {
    let [white, black] = ["[Local \"White\"]", "[Local \"Black\"]"];
    Vec::from_iter(records.split(white).map(|part| part.replace(black, white))).join(black)
}

pub fn games_in(home: &Home) -> usize {
    home.read("games.pgn").matches("[Event ").count()
}

/// Sends one line, and gives the answer: nothing, if the connection is closed.
fn knock(code: &Code, line: &str) -> String {
    let mut stream = TcpStream::connect(code.address).unwrap();
    let _ = stream.write_all(format!("{line}\n").as_bytes());
    let mut answer = String::new();
    let _ = BufReader::new(stream).read_line(&mut answer);
    answer
}

/// Each side's moves in a match of two games.
fn match_of(variant: &str, choices: &[usize]) -> [String; 2] {
    let mut typed = [String::new(), String::new()];
    let mut choices = choices.iter().cycle();
    for first in 0..2 {
        let mut game = Game::new(variant.parse().unwrap());
        while game.position().outcome().is_none() {
            let moves = Vec::from_iter(game.position().legal_moves());
            let cell = moves[choices.next().unwrap() % moves.len()];
            typed[(first + game.moves().len()) % 2] += &format!("{cell}\n");
            game.play(cell).unwrap();
        }
    }
    typed
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(1963),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn through_delays_splits_and_cuts_both_sides_record_the_same_match(
        variant in prop::sample::select(&["classic", "4x4-misere", "7x6k4"][..]),
        choices in prop::collection::vec(0..1000usize, 50),
        seed: u64,
    ) {
        let [hosts, guests] = [Home::new(), Home::new()];
        let [by_host, by_guest] = match_of(variant, &choices);
        let (mut host, code) = host(&hosts, &format!("--plain --best-of 2 --variant {variant}"));
        let relay = Relay::to(code.address, seed, 0.04);
        let mut guest = join(&guests, &code, &format!("--plain {}", through(&relay)));
        guest.send(&by_guest);
        // Both are read, so that neither is held up by its output.
        thread::scope(|scope| {
            scope.spawn(|| host.send(&by_host).until("both games", |_| games_in(&guests) == 2));
            guest.until("both games", |_| games_in(&guests) == 2);
        });
        prop_assert_eq!(guest.exit_status(), 0);
        prop_assert_eq!(as_the_friend_has_it(&hosts.read("games.pgn")), guests.read("games.pgn"));
        prop_assert!(relay.cuts() > 0 || variant == "classic");
    }
}

#[test]
fn the_full_screen_plays_line_mode_and_the_saved_game_is_left_alone() {
    let [hosts, guests] = [Home::new(), Home::new()];
    hosts.run("", "5\nquit\n").success();
    let saved = hosts.read("saved.json");
    let (mut host, code) = host(&hosts, "");
    let command = format!("join {} --name 'X wins'", code.text.to_lowercase().replace('-', " "));
    let guest = thread::scope(|scope| {
        let guest = scope.spawn(|| guests.run(&command, "undo\n1\n4\ncentre\n").success().out());
        // A frame may come in parts, and a number that is not drawn yet is no reply.
        host.shows("Your move!").shows(" 4 ").shows(" 5 ").shows(" 9 ");
        for key in ["1", "2", "3"] {
            let marks = |terminal: &mut Terminal| terminal.screen().contents();
            host.until("its turn", |it| marks(it).contains("Your move!")).send(key);
            host.until("the reply", |it| {
                let free = if key == "1" { " 4 " } else { " 5 " };
                !marks(it).contains(free)
            });
        }
        guest.join().unwrap()
    });
    for words in ["You are X-wins (O).", "off until the game ends", "taken", "Ada (X) plays top."] {
        assert_holds(&guest, words);
    }
    assert!(guest.ends_with("X wins! Congratulations, Ada!\n"));
    assert_eq!(host.shows("has left the game").send("q").exit_status(), 0);
    assert_eq!((games_in(&hosts), hosts.read("saved.json")), (1, saved));
    assert_eq!(as_the_friend_has_it(&hosts.read("games.pgn")), guests.read("games.pgn"));
    assert_holds(&guests.run("stats", "").success().out(), "X wins against Ada");
    assert_holds(&guests.run("replay --plain", "").success().out(), "Ada");
}

#[test]
fn a_killed_guest_carries_on_with_the_same_code_and_records_the_game_once() {
    let [hosts, guests] = [Home::new(), Home::new()];
    let (mut host, code) = host(&hosts, "");
    let mut guest = join(&guests, &code, "");
    host.shows("Your move!").send("1");
    guest.shows("Your move!").send("4").shows("Waiting for Ada");
    drop(guest);
    host.shows("Lost the connection").shows(&code.text).send("2");

    let mut guest = join(&guests, &code, "");
    guest.shows("Your move!").send("5").shows("Waiting for Ada");
    drop(guest);
    host.shows("Lost the connection").send("3").shows("X wins");
    for _ in 0..2 {
        let mut guest = join(&guests, &code, "");
        guest.shows("X wins").until("the record", |_| games_in(&guests) == 1);
    }
    let mut guest = join(&guests, &code, "");
    guest.shows("X wins");
    host.send("q");
    assert_eq!(guest.shows("Ada has left the game.").send("q").exit_status(), 0);
    assert_eq!((host.exit_status(), games_in(&guests)), (0, 1));
    assert_holds(&guests.read("games.pgn"), "1. a1 a2 2. b1 b2 3. c1 1-0");
}

#[test]
fn a_pulled_cable_is_shown_on_both_sides_and_loses_no_move() {
    let home = Home::new();
    let (mut host, code) = host(&home, "--plain");
    let relay = Relay::to(code.address, 1, 0.0);
    let mut guest = join(&home, &code, &through(&relay));
    host.send("5\n");
    guest.shows("Your move!");
    relay.unplug(true);
    guest.send("1").shows("Sending your move").shows("Lost the connection to Ada.");
    host.shows("Lost the connection.");
    relay.unplug(false);
    host.shows("Ben (O) plays upper left.");
    guest.shows("Waiting for Ada").signal(Signal::TERM);
    assert_eq!(host.shows("Ben has left the game.").exit_status(), 0);
}

#[test]
fn join_with_no_code_asks_for_it() {
    let home = Home::new();
    let (mut host, code) = host(&home, "");
    let mut guest = Terminal::open(&home.game("join --name Ben"));
    guest.shows("Type your friend's code").send(&code.text).send("\r").shows("Waiting for Ada");
    host.shows("Ben");
    assert_holds(&home.run("join", "").code(2).err(), "tictactoe join CODE");
}

#[test]
fn a_guest_who_cannot_get_in_is_told_why() {
    let home = Home::new();
    let (mut first, code) = host(&home, "");
    let (second, other) = host(&home, "");
    let error = |args: String, status| home.run(&format!("join {args}"), "").code(status).err();
    assert_holds(&error(code.text.replacen('-', "-U", 1), 2), "a slip in the code");
    let at_first = format!("--address {}", code.address);
    assert_holds(&error(format!("{} {at_first}", other.text), 1), "not the code of the game");
    drop(second);
    assert_holds(&error(other.text.clone(), 1), "No game is waiting there");
    let _guest = join(&home, &code, "");
    first.shows("Your move!");
    assert_holds(&error(code.text.clone(), 1), "The game is full");
    let taken = home.run(&format!("host {at_first}"), "").code(1).err();
    assert_holds(&taken, "that port is in use");

    for (answer, cause) in [
        (r#"{"refused":{"why":"version"}}"#, "older version of tictactoe; ask them to upgrade"),
        (r#"{"refused":{"why":"version","protocol":3}}"#, "newer version of tictactoe; upgrade"),
        ("SSH-2.0", "Something else answers"),
    ] {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = listener.local_addr().unwrap();
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let _ = writeln!(stream, "{answer}").and(stream.read_to_end(&mut Vec::new()));
            }
        });
        assert_holds(&error(format!("{} --address {address}", code.text), 1), cause);
    }
}

#[test]
fn strangers_take_no_seat_and_hold_nobody_up_and_the_port_closes_with_the_game() {
    let home = Home::new();
    let (mut host, code) = host(&home, "");
    let silent = Vec::from_iter((0..100).map(|_| TcpStream::connect(code.address).unwrap()));
    let unsealed = r#"{"join":{"name":"Eve"}}"#;
    let keyless = r#"{"hello":{"protocol":2}}"#;
    for rubbish in ["GET / HTTP/1.1", unsealed, keyless, &"[".repeat(4000), &"x".repeat(1 << 20)] {
        assert_eq!(knock(&code, rubbish), "");
    }
    let mut guest = join(&home, &code, "");
    host.shows("Your move!");
    guest.shows("Waiting for Ada").send("q");
    host.shows("Ben has left the game.");
    host.until("a closed port", |_| TcpStream::connect(code.address).is_err());
    drop(silent);
}

#[test]
fn the_secret_owes_nothing_to_the_seed() {
    let home = Home::new().with("config.toml", "seed = 1");
    let secrets = [(); 3].map(|()| host(&home, "").1.secret);
    assert!(secrets[0] != secrets[1] || secrets[1] != secrets[2]);
}

#[test]
fn an_older_copy_is_refused_even_with_the_right_code_and_the_host_is_told() {
    let home = Home::new();
    let (mut host, code) = host(&home, "");
    let hello = format!(r#"{{"hello":{{"protocol":1,"secret":{},"name":"Ben"}}}}"#, code.secret);
    assert_eq!(knock(&code, &hello), "{\"refused\":{\"why\":\"version\",\"protocol\":2}}\n");
    host.shows("Ask them to upgrade").shows("Waiting for your friend");
}

#[test]
fn a_relay_learns_nothing_and_what_it_changes_only_breaks_the_link_for_a_moment() {
    let [hosts, guests] = [Home::new(), Home::new()];
    let (mut host, code) = host(&hosts, "--variant 4x4k3");
    let relay = Relay::to(code.address, 1, 0.0);
    let command = format!("join {} --name Bartholomew {}", code.text, through(&relay));
    let mut guest = Terminal::open(&guests.game(&command));
    host.shows("Your move!").send("a1\r");
    guest.shows("Your move!");
    for (by_guest, by_host) in [("a4\r", "b1\r"), ("d4\r", "c1\r")] {
        let connections = relay.connections();
        relay.change_a_bit();
        guest.shows("Your move!").send(by_guest);
        guest.until("a new connection", |_| relay.connections() > connections);
        host.shows("O to move").shows("Your move!").send(by_host);
        guest.until("the reply", |_| {
            [guests.read("saved.json"), guests.read("games.pgn")].concat().contains(by_host.trim())
        });
    }
    host.until("the record", |_| games_in(&hosts) == 1);
    guest.until("the record", |_| games_in(&guests) == 1);
    assert_holds(&guests.read("games.pgn"), "1. a1 a4 2. b1 d4 3. c1 1-0");
    assert_eq!(as_the_friend_has_it(&hosts.read("games.pgn")), guests.read("games.pgn"));

    let heard = relay.heard();
    let secret = code.secret.to_string();
    let texts =
        ["Bartholomew", "\"Ada\"", "a1 a4", "4x4k3", &secret, &code.text].map(str::as_bytes);
    for private in [&texts[..], &[&code.secret.to_be_bytes()]].concat() {
        assert!(!heard.windows(private.len()).any(|bytes| bytes == private), "{private:?}");
    }
}

#[test]
fn the_guests_statistics_show_its_own_loss_whatever_the_two_are_called() {
    for (name, guests_name) in [("--name Sam", "Sam"), ("", "Player B")] {
        let [hosts, guests] = [Home::new(), Home::new()];
        let mut host =
            Terminal::open(&hosts.game(&format!("host --plain --address 127.0.0.1:0 {name}")));
        let code = Code::find(&host.shows("Waiting for your friend").screen().contents());
        host.send("1\n2\n3\n");
        guests.run(&format!("join {} {name}", code.text), "4\n5\n").success();
        assert_eq!(host.exit_status(), 0);
        let [won, lost] = [hosts, guests].map(|home| home.json("stats")["opponents"][0].clone());
        assert_eq!([&won["wins"], &won["losses"], &lost["wins"], &lost["losses"]], [1, 0, 0, 1]);
        assert_eq!(lost["player"], guests_name);
    }
}

#[test]
fn a_move_that_declines_a_change_brings_the_prompt_for_the_next() {
    let home = Home::new();
    let (mut host, code) = host(&home, "--plain");
    let mut guest = join(&home, &code, "--plain");
    host.send("5\n");
    guest.send("change gomoku\n");
    host.shows("Type yes or no");
    guest.send("1\n");
    host.until("a prompt", |it| it.screen().contents().trim_end().ends_with("cell (1-9):"));
    host.send("yes\n").shows("Nothing is asked of you now.");
}

#[test]
fn line_mode_asks_before_it_leaves_and_can_change_the_game_and_resign() {
    let [hosts, guests] = [Home::new(), Home::new()];
    let (mut host, code) = host(&hosts, "--plain");
    let mut guest = join(&guests, &code, "--plain");
    host.shows("Ada (X)").send("change misere\n");
    guest.shows("Type yes or no").send("yes\n").shows("Ben (X)").send("5\n");
    host.shows("Ben (X) plays centre").send("quit\n").shows("Type leave").send("resign\n");
    assert_eq!((guest.shows("Ada resigned.").exit_status(), host.exit_status()), (0, 0));
    for words in ["misere", "1. b2", "1-0"] {
        assert_holds(&guests.read("games.pgn"), words);
    }
    assert_holds(&hosts.run("replay --plain", "").success().out(), "Ada resigned.");
}
