use serde_json::json;

use crate::support::{Home, Printed, assert_holds};

#[test]
fn json_holds_every_move_with_its_value_and_distance() {
    let mut analysis = Home::new().json("analyze --position xox/oox/.x.");
    assert!(analysis["nodes"].take().as_u64().unwrap() > 0 && analysis["seconds"].take().is_f64());
    let expected = json!({
        "variant": "classic", "position": "XOX/OOX/.X.", "turn": "O", "result": null, "value": "draw",
        "moves": [{"move": "a3", "value": "loss", "plies": 2, "expected": 0.0}, {"move": "c3", "value": "draw", "plies": 2, "expected": 0.5}],
        "expected": 0.5, "best": ["c3"], "line": ["c3", "a3"], "nodes": null, "seconds": null,
    });
    assert_eq!(analysis, expected);
}

#[test]
fn a_finished_game_has_a_result_and_nothing_else() {
    let analysis = Home::new().json("analyze 1 a2 top 2,2 'upper right'");
    let fields =
        ["result", "turn", "value", "moves", "best", "line"].map(|field| analysis[field].clone());
    assert_eq!(json!(fields), json!(["X", null, null, [], [], []]));
}

#[test]
fn moves_and_positions_are_taken_as_people_write_them() {
    let position =
        |args: &str| Home::new().json(&format!("analyze --time 0s {args}"))["position"].take();
    for args in [
        "1. a1 b1 2. b2",
        "'a1 b1 b2'",
        "1 top 2,2",
        "--position XO_/_X_/___",
        "--position XO-/-X-/---",
        "--position XO..X....",
        "--position 'XO.\n.X.\n...'",
    ] {
        assert_eq!(position(args), "XO./.X./...", "{args}");
    }
    for args in ["--position 3_/_x_/3_", "--position ---/-X-/---", "--position -.-.x----"] {
        assert_eq!(position(args), ".../.X./...", "{args}");
    }
    for args in ["h8,i9,i7", "h8i9i7"] {
        assert_eq!(
            position(&format!("--variant gomoku {args}")),
            position("--variant gomoku h8 i9 i7")
        );
    }
}

#[test]
fn the_board_is_readable_and_needs_no_time() {
    insta::assert_snapshot!(Home::new().run("analyze --time 0s 1 9", "").success().out());
}

#[test]
fn what_no_game_reaches_is_refused_with_the_reason() {
    for (args, reason) in [
        ("--position XX./.../...", "X has 2 marks and O has 0"),
        ("--position XXX/OOO/...", "both sides have a line"),
        ("--position XXX/OO./O..", "play went on after X"),
        ("--position XO./...", "3 rows"),
        ("--position XO./..../...", "row 2 has 4"),
        ("--position XQ./.../...", "'Q' is not a cell"),
        ("5 5", "move 2, 5: that cell is taken"),
        ("-1", "from 1 to 9"),
        ("1 4 2 5 3 6", "the game is over"),
        ("--time 5", "200ms"),
    ] {
        assert_holds(&Home::new().run(&format!("analyze {args}"), "").code(2).err(), reason);
    }
}

#[test]
fn counts_and_plurals_are_spelt_rightly() {
    let said = |args: &str| Home::new().run(&format!("analyze {args}"), "").success().out();
    assert_holds(&said("--variant misere a1 a3 a2 b2 c3 b3"), "you win in 1 move.");
    let sixes = "d8 a1 e8 c1 f8 e1 g8 g1 h8 a15 i3 c15 i4 e15 i5 o1 i6 o15 i7 m15";
    assert_holds(&said(&format!("--variant 15x15k8 --time 300ms {sixes}")), "two open sixes");
}

#[test]
fn a_win_by_threes_is_proved_and_its_line_wins() {
    let home = Home::new();
    let moves = "f8 a1 g8 o1 h9 a15 h10 o15";
    let analysis = home.json(&format!("analyze --variant gomoku --time 60s {moves}"));
    assert_eq!(analysis["value"], "win");
    assert_eq!(analysis["line"][0], analysis["best"][0]);
    let line = analysis["line"].as_array().unwrap().iter().map(|cell| cell.as_str().unwrap());
    let line = Vec::from_iter(line).join(" ");
    assert_eq!(home.json(&format!("analyze --variant gomoku {moves} {line}"))["result"], "X");
}
