//! What the menu remembers.

use crate::support::pty::Terminal;
use crate::support::{Home, Printed, assert_holds};

const CHOICES: &str = include_str!("../fixtures/choices-1.json");
const DARK: vt100::Color = vt100::Color::Idx(234);
const DOWN: &str = "\x1b[B";

fn start(home: &Home, args: &str) -> Terminal {
    let mut terminal = Terminal::open(&home.game(args));
    terminal.shows("X to move").shows("q quit");
    terminal
}

fn background(terminal: &Terminal) -> vt100::Color {
    terminal.screen().cell(0, 0).unwrap().bgcolor()
}

#[test]
fn the_opponent_the_game_and_a_name_are_there_next_time() {
    let home = Home::new();
    let keys = format!("n{DOWN}\t{DOWN}\t\rMia\r\x1b[A\rq");
    assert_eq!(start(&home, "").send(&keys).exit_status(), 0);
    start(&home, "").shows("Ultimate").shows("X Mia").shows("O Computer (easy)");
}

#[test]
fn choices_of_format_1_open_whole() {
    let home =
        Home::new().with("choices.json", format!("\u{feff}{}", CHOICES.replace('\n', "\r\n")));
    let mut terminal = start(&home, "");
    terminal.shows("Gomoku").shows("X Zoë").shows("O Computer (hard)").shows("Game 1 of 3");
    assert_eq!(background(&terminal), DARK);
    terminal.send("n\t\t\r").shows("○ Ben");
}

#[test]
fn dark_is_the_look_with_256_colours_until_another_is_chosen() {
    let unchosen = Home::new().with("choices.json", include_str!("../fixtures/choices-2.json"));
    assert_eq!(background(start(&unchosen, "").shows("X Zoë")), DARK);
    let chosen = Home::new().with("choices.json", CHOICES.replace("dark", "terminal"));
    assert_eq!(background(&start(&chosen, "")), vt100::Color::Default);

    // Starting a game from the menu chooses no look.
    let home = Home::new();
    start(&home, "").send("n\rq").exit_status();
    let mut command = home.game("");
    command.env("TERM", "linux").env_remove("COLORTERM").env_remove("XTERM_VERSION");
    assert_eq!(background(Terminal::open(&command).shows("X to move")), vt100::Color::Default);
}

#[test]
fn a_flag_or_a_setting_leaves_only_the_theme_and_line_mode_uses_none_of_it() {
    for (args, config) in
        [("-o human", ""), ("--best-of 5", ""), ("--resume", ""), ("", "variant = '3x3'")]
    {
        let home = Home::new().with("choices.json", CHOICES).with("config.toml", config);
        let mut terminal = start(&home, args);
        terminal.shows("three in a row").shows("X Player A").shows("O Player B");
        assert_eq!(background(&terminal), DARK);
    }
    let home = Home::new().with("choices.json", CHOICES);
    assert_eq!(background(&start(&home, "--theme terminal")), vt100::Color::Default);
    assert_holds(&home.run("", "quit").out(), "Player A (X) plays Player B (O)");
}

#[test]
fn no_file_of_choices_runs_a_program_or_is_lost() {
    let home = Home::new().with("choices.json", CHOICES.replace("hard", "cmd:touch ran"));
    start(&home, "").shows("O Player B");

    let newer = CHOICES.replace("format\": 1", "format\": 3");
    for (content, kept_as) in [(&CHOICES[..30], "choices.damaged-1.json"), (&newer, "choices.json")]
    {
        let home = Home::new().with("choices.json", content);
        start(&home, "").shows("choices.json").send("n\rq").exit_status();
        assert_eq!(home.read(kept_as), content);
    }
    let home = Home::new();
    start(&home, "--no-save").send("n\rq").exit_status();
    assert!(!home.file("choices.json").exists());
}
