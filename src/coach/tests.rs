use super::*;
use crate::engine::{Analysis, Budget, analyze, live_lines, solved};
use crate::game::testing::{classic, classic_positions, game_of};
use crate::game::{Board, Mark, Outcome, Position, Value};
use crate::sentences;

fn tip(moves: &str) -> String {
    let board = classic(moves).position();
    sentences::tip(&Tip::new(board, solved(board).unwrap()).unwrap())
}

#[test]
fn a_tip_gives_its_reason() {
    assert_eq!(tip(""), "Tip: centre. It gives you the most ways to make a line.");
    assert_eq!(tip("1425"), "Tip: upper right. It wins the game!");
    assert_eq!(tip("152"), "Tip: upper right. It blocks X's line.");
    assert_eq!(tip("1259"), "Tip: left. It makes two threats at once: a fork!");
    assert_eq!(
        tip("159"),
        "Tip: top. Upper right or lower left would lose: X could then make two threats at once."
    );
    assert_eq!(tip("12594"), "Tip: right. It blocks one line, but X has another.");
    assert_eq!(tip("19"), "Tip: upper right. O must block, and then you make two threats at once.");
}

#[test]
fn every_tip_is_a_best_move_and_a_sure_one() {
    for board in classic_positions() {
        let analysis = solved(board).unwrap();
        let tip = Tip::new(board, analysis);
        assert_eq!(tip.is_some(), board.outcome().is_none());
        assert!(
            tip.is_none_or(|tip| analysis.best.contains(tip.cell) && tip.outlook != Outlook::Guess)
        );
    }
}

#[test]
fn a_cell_is_said_to_have_the_most_lines_only_if_it_has() {
    for board in classic_positions() {
        let Some(Tip { cell, outlook: Outlook::MostLines, board: Board::Grid(grid), .. }) =
            Tip::new(board, solved(board).unwrap())
        else {
            continue;
        };
        let lines =
            |cell| live_lines(&grid, grid.turn()).filter(|line| line.contains(cell)).count();
        assert_eq!(board.legal_moves().iter().map(lines).max(), Some(lines(cell)), "{board}");
    }
}

#[test]
fn a_verdict_counts_ones_own_moves_in_the_room_it_has() {
    let words =
        |value, plies| [14, 7, 3].map(|width| sentences::verdict(Proof { value, plies }, width));
    assert_eq!(words(Value::Win, Some(5)), ["wins in 3", "win 3", "W3"]);
    assert_eq!(words(Value::Loss, Some(2)), ["loses in 1", "lose 1", "L1"]);
    assert_eq!(words(Value::Draw, Some(7)), ["draws", "draw", "="]);
}

#[test]
fn a_tip_in_a_big_game_says_what_the_move_does_and_that_it_is_no_proof() {
    let tip = |variant, moves, choice: &str| {
        let board = game_of(variant, moves).position();
        let unproved = Analysis::unknown(board.legal_moves()).moves;
        sentences::tip(
            &Tip::new(board, &Analysis::new(unproved, choice.parse().into_iter().collect()))
                .unwrap(),
        )
    };
    assert_eq!(
        tip("gomoku", "h8 h9 i8 i9 j8", "g8"),
        "Tip: g8 is probably best. It stops X's open three."
    );
    // Nearly every move there is harmless, and a free move is no reason for one.
    for cell in ["b3", "b2"] {
        assert_eq!(
            tip("ultimate", "e4 e2 e6 e8 e5 a1", cell),
            format!("Tip: {cell} is probably best.")
        );
    }
}

#[test]
fn a_demonstration_plays_a_win_to_its_end_and_a_guess_for_six_moves() {
    let line = |moves| {
        let game = game_of("gomoku", moves);
        let analysis = analyze(game.position(), &mut Budget::unlimited().with_effort(5_000));
        let first = analysis.best.iter().next().unwrap();
        let line = Demonstration { game: game.clone(), first, analysis }.line();
        let end = line.iter().fold(game.position(), |board, &cell| board.play(cell).unwrap());
        (line.len(), end.outcome())
    };
    assert_eq!(line("h8 a1 i8 a15 j9 o15 j10 o1"), (5, Some(Outcome::Win(Mark::X))));
    assert_eq!(line("h8 h9"), (6, None));
}
