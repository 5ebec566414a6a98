use super::*;
use crate::game::testing::random_positions;
use crate::{engine, sentences};

fn counts(root: Board) -> [usize; 2] {
    [Method::Minimax, Method::AlphaBeta].map(|method| Search::new(root, method).positions())
}

#[test]
fn the_counts_are_the_published_ones() {
    assert_eq!(counts(Board::new(Variant::CLASSIC)), [549_946, 18_297]);
    assert_eq!(counts(small_position()), [14, 13]);
}

#[test]
fn all_that_a_search_claims_agrees_with_the_engine() {
    let for_x = |board: Board| {
        let value = match board.outcome() {
            Some(outcome) => Value::of(outcome, board.turn()),
            None => engine::solved(board).unwrap().value().unwrap(),
        };
        if board.turn() == Mark::X { value } else { value.reversed() }
    };
    for root in (0..12).flat_map(|seed| random_positions("classic", seed).into_iter().skip(3)) {
        for search in [Method::Minimax, Method::AlphaBeta].map(|method| Search::new(root, method)) {
            assert_eq!(
                search.knowledge(&[], search.last_step()),
                Knowledge::Worth(Bounds::exactly(for_x(root)))
            );
            for step in 0..=search.last_step() {
                let path = search.path_at(step);
                match search.knowledge(&path, step) {
                    Knowledge::Worth(worth) => assert!(
                        (worth.at_least..=worth.at_most).contains(&for_x(search.board_at(&path)))
                    ),
                    other => assert_eq!(other, Knowledge::Looking),
                }
            }
        }
    }
}

#[test]
fn each_step_has_its_sentence() {
    let search = Search::new(small_position(), Method::AlphaBeta);
    let sentences = (0..=search.last_step()).map(|step| {
        format!(
            "{}: {}",
            search.positions_by(step),
            sentences::search_step(&search, step, Default::default())
        )
    });
    insta::assert_snapshot!(Vec::from_iter(sentences).join("\n"));
}

#[test]
fn the_first_tree_asks_for_each_result_and_has_one_cut_that_needs_a_bound() {
    use Guess::{Cut, NoCut, Result};
    let answers = |search: &Search| {
        let questions = (0..=search.last_step()).filter_map(|step| search.question_after(step));
        Vec::from_iter(questions.map(|it| it.answer))
    };
    let [o_wins, draw] = [Value::Loss, Value::Draw].map(Result);
    let minimax = Search::new(small_position(), Method::Minimax);
    assert_eq!(answers(&minimax), [o_wins, draw, o_wins, draw]);
    let search = Search::new(small_position(), Method::AlphaBeta);
    assert_eq!(answers(&search), [o_wins, NoCut, draw, Cut, draw]);

    let [above, cut] = ["c3", "a3"].map(|name| name.parse().unwrap());
    let worth = Bounds { at_least: Value::Loss, at_most: Value::Draw };
    assert_eq!(search.knowledge(&[above], search.last_step()), Knowledge::Worth(worth));
    assert_eq!(search.knowledge(&[above, cut], search.last_step() - 1), Knowledge::Cut);
    assert_eq!(search.knowledge(&[above, cut], search.last_step() - 2), Knowledge::NotYet);
}
