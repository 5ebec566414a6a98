//! Unfinished games, and cells' names typed on a board whose columns are keys too.

use insta::assert_snapshot;

use super::*;
use crate::tui::request::Room;

fn gomoku() -> Setup {
    Setup { variant: "gomoku".parse().unwrap(), ..setup("human:Ada", "human:Ben") }
}

/// Gomoku has been left for a classic game, and that for an empty board.
fn with_two_games() -> App {
    let mut app = app(gomoku()).forced("h8 i9 i7 g9 h9 h10 j6");
    app.play.apply(Command::Start(setup("human:Mia", "easy")), CLOCK.get());
    app = app.forced("b2 a1");
    app.play.apply(Command::Start(Setup::default()), CLOCK.get());
    app
}

fn unfinished(app: &App) -> usize {
    app.sitting().saved_games().unfinished().count()
}

#[test]
fn games_lists_the_unfinished_ones_first_and_a_click_continues_one() {
    let app = with_two_games().after("s").settled();
    assert_snapshot!(app.screen());
    assert_snapshot!(app.clone().sized(30, 14).screen());
    let app = app.clicked(&["Ada"]);
    assert_eq!((app.layers.len(), app.series().game().moves().len()), (0, 7));
    assert_eq!(app.after("s⏎").board(), "O../.X./...");
}

#[test]
fn a_game_is_removed_only_after_a_second_step() {
    let app = with_two_games().after("s").settled();
    for keys in ["x⎋", "x⏎", "xn", "y", "xx"] {
        assert_eq!(unfinished(&app.clone().after(keys)), 2, "{keys}");
    }
    assert_eq!(unfinished(&app.clone().clicked(&["[Remove]", "[Keep]"])), 2);
    app.clone().after("x").shows("Remove it?");
    assert!(!app.clone().after("xy").screen().contains("Mia"));
    let app = app.clicked(&["[Remove]", "[Yes]"]);
    assert!(app.screen().contains("Mia") && unfinished(&app) == 1);
}

#[test]
fn a_cells_name_puts_the_cursor_there_and_its_letter_is_never_run() {
    for variant in ["gomoku", "ultimate", "7x6k4"] {
        let setup = Setup { variant: variant.parse().unwrap(), ..gomoku() };
        let start = next_day(&two_people().after("5"), setup);
        for name in ["c5", "a1", "C5", "e5", "g6", "n5", "m15", "h12", "l1", "k10"] {
            let cell = name.parse().unwrap();
            if start.series().game().variant().contains(cell) {
                let mut app = start.clone();
                assert_eq!(app.press(name), [], "{name}");
                assert_eq!((app.series(), app.layers.len(), app.task()), (start.series(), 0, None));
                assert_eq!(app.after("⏎").series().game().moves(), [cell]);
            }
        }
    }
}

#[test]
fn what_names_no_cell_plays_nothing() {
    for keys in ["h16⏎", "c0⏎", "5⏎", "z5⏎", "h88⏎"] {
        assert_eq!(app(gomoku()).after(keys).moves(), "[]", "{keys}");
    }
}

#[test]
fn a_letter_that_no_digit_follows_is_a_key() {
    let start = next_day(&two_people().after("5"), gomoku());
    assert_eq!(start.clone().after("c").settled().board(), ".../.X./...");
    assert_eq!(start.clone().after("c→⏎").board(), ".../.XO/...");
    start.after("n").settled().shows("Which game?");
}

#[test]
fn a_digit_after_the_key_of_a_room_belongs_to_that_room() {
    let app = app(gomoku()).after("p").settled().after("⏎").settled().after("⎋p");
    let before = app.screen();
    let app = app.after("5").settled();
    assert_eq!(app.layers[0].room(), Some(Room::Puzzles));
    assert_ne!(app.screen(), before);
}

#[test]
fn a_slip_or_a_slow_digit_harms_no_game() {
    let start = next_day(&two_people().after("1"), gomoku());
    assert_eq!(start.clone().after("c").settled().after("5").board(), "X../.../...");
    for slip in ["r5", "w5", "R4"] {
        let app = start.clone().forced("h8").after(slip).settled();
        assert_eq!(app.series().game().moves().len(), 1, "{slip}");
    }
    assert_eq!(start.forced("h8").after("r").settled().moves(), "[]");
}
