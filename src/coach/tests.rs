use super::tip::Reason;
use super::*;
use crate::engine::{Budget, solved};
use crate::game::Position;
use crate::game::testing::{classic, classic_positions};

fn tip(moves: &str) -> String {
    let board = classic(moves).position();
    Tip::new(board, solved(board).unwrap()).unwrap().to_string()
}

fn turning_point(moves: &str) -> Option<String> {
    let game = classic(moves);
    let review = Review::new(&game, &mut Budget::unlimited());
    review.turning_point(game.position().outcome().unwrap()).map(Mistake::to_string)
}

#[test]
fn a_tip_gives_its_reason() {
    assert_eq!(tip(""), "Tip: centre. It gives you the most ways to make a line.");
    assert_eq!(tip("1425"), "Tip: upper right. It wins the game!");
    assert_eq!(tip("152"), "Tip: upper right. It blocks X's line.");
    assert_eq!(tip("1259"), "Tip: left. It makes two threats at once: a fork!");
    assert_eq!(tip("159"), "Tip: top. It stops a fork: X making two threats at once.");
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
            tip.is_none_or(|tip| analysis.best.contains(tip.cell) && tip.reason != Reason::Guess)
        );
    }
}

#[test]
fn a_review_finds_the_move_that_threw_the_game_away() {
    assert_eq!(
        turning_point("1259467").unwrap(),
        "O lost it at move 2: only centre kept the draw."
    );
    assert_eq!(
        turning_point("142596").unwrap(),
        "X lost it at move 5: only upper right would have won."
    );
    assert_eq!(
        turning_point("123546879").unwrap(),
        "X missed a win at move 7: only lower left would have won."
    );
    assert_eq!(turning_point("513746289"), None);
}

#[test]
fn a_verdict_counts_ones_own_moves_in_the_room_it_has() {
    let words = |value, plies| [14, 7, 3].map(|width| verdict(Proof { value, plies }, width));
    assert_eq!(words(Value::Win, Some(5)), ["wins in 3", "win 3", "W3"]);
    assert_eq!(words(Value::Loss, Some(2)), ["loses in 1", "lose 1", "L1"]);
    assert_eq!(words(Value::Draw, Some(7)), ["draws", "draw", "="]);
}
