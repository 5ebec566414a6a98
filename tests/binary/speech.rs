//! `--describe`, and the words `board` and `moves`.

use std::process::Command;

use crate::support::{Home, Printed, assert_holds, has};

fn play(args: &str, lines: &str) -> String {
    Home::new().run(args, lines.replace('|', "\n")).success().out()
}

#[test]
fn a_game_is_told_with_no_grid() {
    let classic = play("--describe", "5|1|undo|redo|board|moves|2|3|8");
    let ultimate =
        "top|undo|centre|upper left|5|1|5|top|centre|3|5|5|board|moves|a9|moves|help|quit";
    insta::assert_snapshot!(classic + "\n" + &play("--describe --variant ultimate", ultimate));
}

#[test]
fn no_variant_and_no_puzzle_has_a_grid() {
    for variant in ["classic", "misere", "7x6k4", "gomoku", "ultimate", "ultimate-majority"] {
        let game = play(&format!("--describe --variant {variant} -x easy -o easy --seed 1"), "");
        let is_drawn = game.contains("Draw!");
        assert!(is_drawn || game.contains("has a line:") || game.contains("has these boards:"));
        let mut all =
            game + &play(&format!("analyze --describe --variant {variant} --time 0s b2"), "");
        if variant != "misere" {
            let puzzles = format!("puzzles --describe --variant {variant} --count 1");
            all += &play(&puzzles, "board|moves|hint|skip");
            assert_holds(&all, "Here is an example.");
        }
        assert!(!all.contains('|') && !all.contains("  "), "{all}");
    }
}

#[test]
fn a_tip_in_ultimate_says_where_its_cell_is() {
    let game = play("--describe --variant ultimate", "5|1|tip|quit");
    assert_holds(&game, " in the upper left board.\nO to move in the upper left board.");
    let puzzle = play("puzzles --describe --variant ultimate --count 1", "hint|hint|skip");
    assert!(puzzle.lines().any(|line| line.get(2..6) == Some(" is ")), "{puzzle}");
}

#[test]
fn ultimate_takes_the_words_that_it_says() {
    let lines = "top board|the left board|moves|centre|left board|top in the centre board|quit";
    let game = play("--describe --variant ultimate", lines);
    assert_holds(&game, "In the left board, you may play upper left,");
    assert_holds(&game, "X plays centre in the left board.");
    assert_holds(&game, "sent you to another board.\nO to move in the centre board.\nO plays top.");
}

#[test]
fn a_puzzle_that_goes_wrong_is_told_move_by_move() {
    let puzzle = play("puzzles --describe --kind fork --seed 1 --count 1", "8|quit");
    assert_holds(&puzzle, "X plays bottom. O plays upper left. X plays");
}

#[test]
fn any_line_mode_answers_board_and_moves() {
    let output = play("--variant gomoku", "moves|h8|a1|BOARD|moves|quit");
    assert_holds(&output, "You may play any cell from a1 to o15.");
    assert_holds(&output, "X has h8. O has a1. Last, O played a1.");
    assert_holds(&output, "from a1 to o15, except a1, h8.");
    assert_holds(&play("--variant ultimate", "e5|upper left|board|quit"), "O has upper left.");
}

/// The voice's length depends only on the words, so this is no timed test.
#[test]
fn a_turn_of_ultimate_takes_at_most_eight_seconds_to_speak() {
    const BYTES_A_SECOND: usize = 44_100;
    if !has("espeak-ng") {
        return;
    }
    let mut turns = Vec::new();
    for seed in 0..6 {
        // Each number is tried in turn, so some are refused.
        let lines = "1\n9\n3\n7\n5\n2\n8\n4\n6\n".repeat(100);
        let args = format!("--describe --variant ultimate -o easy --seed {seed}");
        let output = Home::new().run(&args, lines).success().out();
        let mut turn = String::new();
        for line in output.lines().skip_while(|line| !line.contains("to move")) {
            turn += &format!("{line}\n");
            if line.contains("to move") {
                turns.push(std::mem::take(&mut turn));
            }
        }
    }
    turns.sort_by_key(String::len);
    let longest = &turns[turns.len() - 20..];
    assert!(turns.len() > 100 && longest.iter().any(|turn| turn.contains("takes")));
    for turn in longest {
        let voice = Command::new("espeak-ng").args(["--stdout", turn]).output().unwrap().stdout;
        assert!((BYTES_A_SECOND..=8 * BYTES_A_SECOND).contains(&voice.len()), "{turn}");
    }
}
