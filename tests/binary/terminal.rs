use std::time::Duration;

use rustix::process::Signal;

use crate::support::pty::Terminal;
use crate::support::{Home, assert_holds};

fn start(home: &Home, args: &str) -> Terminal {
    let mut terminal = Terminal::open(&home.game(args));
    terminal.shows("q quit");
    terminal
}

/// Waits until the saved game has exactly these moves.
#[track_caller]
fn has_played(terminal: &mut Terminal, home: &Home, moves: &str) {
    terminal.until(moves, |_| home.read("saved.json").contains(&format!("\"{moves}\"")));
}

fn under_shell(home: &Home, script: &str) -> Terminal {
    Terminal::open(home.program("sh").args(["-c", script]))
}

#[test]
fn two_people_play_with_numbers_arrows_and_the_mouse() {
    let home = Home::new();
    let mut terminal = start(&home, "-x human:Ada");
    terminal.send("14\x1b[A\x1b[C\r5\x1b[<0;40;5M\x1b[<0;40;5m").shows("X wins! Well done, Ada!");
    assert_eq!(terminal.send("q").exit_status(), 0);
    terminal.assert_given_back();
}

#[test]
fn ctrl_c_and_signals_give_the_terminal_back() {
    let home = Home::new();
    let mut terminal = start(&home, "");
    assert_eq!(terminal.send("\x03").exit_status(), 130);
    terminal.assert_given_back();
    for (signal, status) in [(Signal::TERM, 143), (Signal::INT, 130), (Signal::HUP, 129)] {
        let mut terminal = start(&home, "");
        assert_eq!(terminal.signal(signal).exit_status(), status);
        terminal.assert_given_back();
    }
}

#[test]
fn a_panic_on_any_thread_gives_the_terminal_back() {
    if std::env::var_os("PANIC_ON_SCREEN").is_some() {
        let _screen = tictactoe::internals::open_screen().unwrap();
        std::thread::spawn(|| panic!("a bug")).join().unwrap();
    }
    let home = Home::new();
    let mut this_test = home.program(std::env::current_exe().unwrap().to_str().unwrap());
    this_test.args(["a_panic_on_any_thread", "--nocapture"]).env("PANIC_ON_SCREEN", "1");
    let mut terminal = Terminal::open(&this_test);
    assert_eq!(terminal.exit_status(), 1);
    assert_holds(&String::from_utf8_lossy(&terminal.output), "\x1b[?1049h");
    terminal.shows("a bug").assert_given_back();
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg_even_under_a_wrapper() {
    let home = Home::new();
    let mut terminal =
        under_shell(&home, r#"set -m; sh -c '"$GAME"; true'; echo paused; read _; fg"#);
    terminal.shows("X to move").send("5\x1a").shows("paused").assert_given_back();
    assert_eq!(terminal.send("\n").shows("O to move").send("q").exit_status(), 0);
    terminal.assert_given_back();
}

#[test]
fn a_suspended_game_ends_when_it_is_killed() {
    let home = Home::new();
    let script = r#"set -m; "$GAME"; kill %1; bg; wait %1; echo "ended with $?""#;
    let mut terminal = under_shell(&home, script);
    terminal.shows("X to move").send("\x1a").shows("ended with 143").assert_given_back();
}

#[test]
fn the_game_ends_when_its_terminal_closes_with_or_without_sighup() {
    let home = Home::new();
    assert_eq!(start(&home, "").close().exit_status(), 129);
    let mut terminal = under_shell(&home, r#"trap '' HUP; "$GAME"; exit $?"#);
    assert_eq!(terminal.shows("X to move").close().exit_status(), 129);
}

#[test]
fn pastes_and_unknown_keys_do_nothing() {
    let home = Home::new();
    let mut terminal = start(&home, "");
    terminal.send("\x1b[200~1 2 3 q\x1b[201~\x1bOQ\x1b[2~\x1b[3~\x1b[99~\x1b1\x12\x1b[<35;5;5M9");
    has_played(terminal.shows("O to move"), &home, "c3");
}

#[test]
fn a_long_burst_of_keys_is_read_to_its_end() {
    let home = Home::new();
    has_played(start(&home, "").send(&format!("{} ", "l".repeat(3001))), &home, "c2");
}

#[test]
fn resizing_keeps_the_game_even_after_an_unknown_sequence() {
    let home = Home::new();
    let mut terminal = start(&home, "");
    terminal.send("5").shows("O to move").send("\x1b[99~").resize(10, 11).shows("Too small");
    terminal.resize(480, 154).shows("1 X centre");
}

#[test]
fn a_window_that_is_back_at_its_size_is_painted_again() {
    let home = Home::new();
    let mut terminal = start(&home, "");
    terminal.signal(Signal::WINCH).output.clear();
    terminal.until("a repaint", |it| String::from_utf8_lossy(&it.output).contains("quit"));
}

#[test]
fn ctrl_l_repaints_and_then_all_is_quiet() {
    let home = Home::new();
    let mut terminal = start(&home, "");
    terminal.output.clear();
    terminal
        .send("\x0c")
        .until("a repaint", |it| String::from_utf8_lossy(&it.output).contains("quit"));
    terminal.drain(Duration::from_millis(200));
    assert_eq!(terminal.drain(Duration::from_millis(300)), 0);
}

#[test]
fn the_environment_and_flags_choose_the_look() {
    let home = Home::new();
    let output = |args, name, value| {
        let mut terminal = Terminal::open(home.game(args).env(name, value));
        terminal.shows("X to move").send("14253").shows("X wins").send("q").exit_status();
        String::from_utf8(terminal.output.clone()).unwrap()
    };
    let plain = output("", "NO_COLOR", "1");
    assert!(!plain.contains("38;5") && plain.contains("\x1b[1m") && plain.contains("\x1b[7m"));
    assert!(output("--color always", "NO_COLOR", "1").contains("38;5"));
    assert!(output("--theme Light", "NO_COLOR", "").contains("48;5;231"));
    assert!(!output("--theme light", "NO_COLOR", "1").contains(";5;"));
    assert!(!output("", "TERM", "linux").contains('╭'));
    assert!(output("", "LC_ALL", "C").is_ascii());
    assert!(!output("--no-mouse --color never", "NO_COLOR", "").contains("\x1b[?1000h"));
}

#[test]
fn a_game_stopped_from_outside_takes_the_terminal_again() {
    let home = Home::new();
    let mut terminal = start(&home, "");
    terminal.signal(Signal::STOP).output.clear();
    terminal
        .signal(Signal::CONT)
        .until("a repaint", |it| String::from_utf8_lossy(&it.output).contains("quit"));
    assert_eq!(terminal.send("5").shows("O to move").send("q").exit_status(), 0);
    terminal.assert_given_back();
}

#[test]
fn a_usage_error_does_not_echo_control_characters() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home.game("-x '\x1b]0;title\x07'"));
    assert_eq!(terminal.exit_status(), 2);
    assert!(!terminal.output.contains(&0x07));
}

#[test]
fn the_computer_is_a_few_keys_away_and_answers_after_the_move_shows() {
    let home = Home::new();
    let mut terminal = start(&home, "");
    terminal.resize(120, 36).shows("Moves").send("n\x1b[B\r5").shows("2 O ");
    // Byte by byte, so that no frame is missed however the output was cut into reads.
    let mut replay = vt100::Parser::new(36, 120, 0);
    assert!(terminal.output.iter().any(|&byte| {
        replay.process(&[byte]);
        let screen = replay.screen().contents();
        screen.contains("O to move") && screen.contains("1 X centre") && !screen.contains("2 O ")
    }));
}

#[test]
fn a_killed_game_is_offered_and_continued() {
    let home = Home::new();
    let mut terminal = start(&home, "-x human:Ada");
    terminal.send("14253r1425").until("the save", |_| home.read("saved.json").contains("b2"));
    terminal.signal(Signal::KILL).exit_status();

    let mut terminal = start(&home, "");
    terminal.shows("You have a saved game").send("9c3").shows("Well done, Ada");
    terminal.send("s").shows("2 won, 0 drawn, 0 lost").send("q").exit_status();
    assert_eq!(home.json("stats")["games"], 2);
    start(&home, "replay --game 1")
        .resize(120, 36)
        .send("ll")
        .shows("played left")
        .send("a")
        .shows("wins in");
}

#[test]
fn a_dumb_terminal_gets_line_mode_and_ctrl_c_ends_it() {
    let home = Home::new();
    let mut terminal = Terminal::open(home.game("").env("TERM", "dumb"));
    terminal.shows("Player A (X), choose").send("top\n").shows("Player B (O), choose");
    assert_eq!(terminal.send("\x03").exit_status(), 130);
    assert!(!terminal.output.contains(&0x1b));
}
