//! Every unfinished game is kept.

use serde_json::{Value, json};

use crate::nothing_lost::{X_WINS, waiting_copy};
use crate::support::{Home, Printed, assert_holds};

const SAVED_1: &str = include_str!("../fixtures/saved-1.json");
const SAVED_2: &str = include_str!("../fixtures/saved-2.json");

/// The moves of each.
pub fn unfinished(home: &Home) -> Vec<String> {
    let list = home.json("replay --list");
    let games = list["unfinished"].as_array().unwrap().iter();
    games.map(|game| game["moves"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_new_game_keeps_a_long_one_and_line_mode_says_so() {
    let home = Home::new();
    let moves =
        Vec::from_iter((0..20).map(|ply| format!("{}{}", &"acegi"[ply / 4..][..1], ply % 4 + 1)));
    home.run("--variant gomoku -x human:Pat", moves.join("\n") + "\nquit").success();
    let child = home.run("", "5\nquit").success().out();
    assert_holds(&child, "You have an unfinished game: Pat (X) against Player B (O), gomoku");
    assert_eq!(
        home.json("replay --list")["unfinished"],
        json!([
            {"number": 1, "variant": "classic", "x": "Player A", "o": "Player B", "moves": "b2"},
            {"number": 2, "variant": "gomoku", "x": "Pat", "o": "Player B", "moves": moves.join(" ")},
        ])
    );
    assert_holds(&home.run("replay --list", "").success().out(), "2  Pat (X) against");

    home.run("--resume --game 2", "o15\nquit").success();
    assert_eq!(unfinished(&home), [moves.join(" ") + " o15", "b2".to_owned()]);
    home.run("--resume", "restart\nquit").success();
    assert_eq!(unfinished(&home), ["b2"]);
    assert_holds(&home.run("--resume --game 2", "").code(2).err(), "you have 1 unfinished game");
    assert_holds(&home.run("--game 1", "").code(2).err(), "add --resume");
}

#[test]
fn two_copies_keep_their_games_whichever_quits_first() {
    for first in [0, 1] {
        let home = Home::new();
        let mut copies = [waiting_copy(&home), waiting_copy(&home)];
        for place in [first, 1 - first] {
            drop(copies[place].stdin.take());
            copies[place].wait().unwrap();
        }
        assert_eq!(unfinished(&home), ["b2", "b2"]);
    }
}

#[test]
fn format_1_becomes_format_2_with_nothing_changed_in_its_game() {
    let home = Home::new().with("saved.json", SAVED_1);
    assert_eq!(unfinished(&home), ["a1 a2 b1 b2"]);
    assert_eq!(home.read("saved.json"), SAVED_1);
    home.run("", "5\nquit").success();
    let mut old: Value = serde_json::from_str(SAVED_1).unwrap();
    old.as_object_mut().unwrap().remove("format");
    let new: Value = serde_json::from_str(&home.read("saved.json")).unwrap();
    assert_eq!((&new["format"], &new["unfinished"][1]), (&json!(2), &old));
}

#[test]
fn a_score_in_format_1_is_still_carried_on() {
    let score = SAVED_1.replace("a1 a2 b1 b2", "").replace("best_of\": 3", "best_of\": null");
    let home = Home::new().with("saved.json", score);
    assert!(unfinished(&home).is_empty());
    assert_holds(&home.run("--resume", "quit").success().out(), "Zoë: 1, Computer (easy): 0");
}

#[test]
fn format_2_opens_whole() {
    let home = Home::new().with("saved.json", SAVED_2);
    assert_eq!(unfinished(&home), ["a1 a2 b1", "h8 i9"]);
    home.run("", "5\nrestart\nquit").success();
    assert_eq!(home.read("saved.json"), SAVED_2);
}

#[test]
fn one_damaged_game_costs_no_other_and_stays_in_the_file() {
    let home = Home::new().with("saved.json", SAVED_2.replace("a1 a2 b1", "a1 a1"));
    assert_holds(&home.run("", X_WINS).success().err(), "one of its games is damaged");
    assert_eq!(unfinished(&home), ["h8 i9"]);
    assert_holds(&home.read("saved.json"), "a1 a1");
}

/// X is about to win, against an O who has had the whole game.
fn about_to_win(players: &str) -> Home {
    let home = Home::new();
    home.run(players, "1\nquit").success();
    let mut saved: serde_json::Value = serde_json::from_str(&home.read("saved.json")).unwrap();
    saved["unfinished"][0]["moves"] = "a1 a2 b1 b2".into();
    home.with("saved.json", saved.to_string())
}

#[test]
fn a_name_in_another_case_is_the_same_player() {
    let home = about_to_win("-x human:Mia -o easy");
    assert_holds(&home.run("--resume -x human:mia", "3\n").success().out(), "star");
}

#[test]
fn moves_that_were_undone_are_kept_for_a_redo() {
    let home = Home::new();
    home.run("", "1\n2\nundo\nundo\nquit").success();
    home.run("--resume", "redo\nredo\nquit").success();
    assert_eq!(unfinished(&home), ["a1 b1"]);
}

#[cfg(unix)]
#[test]
fn a_bot_is_led_through_a_game_that_is_resumed() {
    let home = crate::bots::bot(&crate::bots::each_turn("echo $r $c; echo $r $c >>played"));
    home.run("-o ./bot", "1\n8\nquit").success();
    home.run("--resume -o ./bot", "2\nquit").success();
    assert_eq!(unfinished(&home), ["a1 c3 b3 a3 b1 c2"]);
    assert!(home.read("played").starts_with("2 2\n2 0\n2 2\n2 0\n"));
}

#[test]
fn a_player_who_takes_over_gives_no_star_and_is_not_beaten() {
    for (first, then) in
        [("", "-o best"), ("-o best:1ms", "-o best"), ("-x human:Pat -o easy", "-x human:Mia")]
    {
        let home = about_to_win(first);
        let output = home.run(&format!("--resume {then}"), "3\n").success().out();
        assert!(output.contains("X wins") && !output.contains("star"), "{output}");
        let stats = home.json("stats");
        assert_eq!((&stats["games"], &stats["opponents"]), (&json!(1), &json!([])));
        assert_holds(&home.run("replay --list", "").success().out(), "(took over)");
        assert!(!home.file("progress.json").exists());
    }
}

#[cfg(unix)]
#[test]
fn the_full_screen_opens_on_an_empty_board_and_games_has_what_other_copies_left() {
    let home = Home::new().with("saved.json", SAVED_2);
    let mut terminal = crate::support::pty::Terminal::open(&home.game(""));
    terminal.shows("X to move").shows("Press c");
    home.run("-x human:Quentin", "9\nquit").success();
    terminal.send("s").shows("Quentin").send("\r").shows("O to move").send("1");
    assert_eq!(terminal.send("q").exit_status(), 0);
    assert_eq!(unfinished(&home), ["c3 a1", "a1 a2 b1", "h8 i9"]);
}
